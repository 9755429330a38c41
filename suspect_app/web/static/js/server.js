// The room's side of Rasa's Socket.IO channel.

import { Socket } from "./socket.js";

const SESSION_KEY = "virtual-suspect-session";

/** The server could not do what was asked. The message is for the player. */
export class Refused extends Error {}

export class Server {
  #socket;
  #session = remembered();
  #reply;

  /** `ready` is called after every connection, once the session is confirmed. */
  constructor({ ready, lost }) {
    this.#socket = new Socket("socket.io", {
      connect: () => this.#socket.call("session_request", { session_id: this.#session }).then(ready, lost),
      disconnect: lost,
      session_confirm: (session) => remember((this.#session = session)),
      bot_uttered: (reply) => (this.#reply = reply),
    });
  }

  /**
   * Take a turn. Resolves with the reply: its `text` and its `custom` object. The server refuses
   * the turn if the `game` or the `suspect` that it is meant for is no longer the one in play.
   */
  async say(message, { game, suspect } = {}) {
    await this.#socket.call("user_uttered", { message, game, suspect, session_id: this.#session });
    return this.#reply;
  }

  /** Read `cases` or `games`, or a game's `view`, `transcript` or `debrief`. */
  async read(subject, game) {
    const { result, error } = await this.#socket.call(`room_${subject}`, { game });
    if (error) throw new Refused(error);
    return result;
  }
}

/** Whether the game of this view takes moves: it has not ended, nor been set aside. */
export const inPlay = (view) => view.current && !view.ending;

/** A game move as a slash intent. */
export const intent = (name, entities) => `/${name}${entities ? JSON.stringify(entities) : ""}`;

// A browser may forbid storage. The interview then lasts as long as the page.
export function remembered() {
  try {
    return localStorage.getItem(SESSION_KEY);
  } catch {
    return null;
  }
}

export function remember(session) {
  try {
    localStorage.setItem(SESSION_KEY, session);
  } catch {
    // See above.
  }
}
