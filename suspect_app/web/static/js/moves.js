// The player's moves, each of which takes a turn.

import { argument } from "./argument.js";
import { seated } from "./cast.js";
import { arrive, catchUp, showEnding } from "./course.js";
import { byId } from "./dom.js";
import { inTurn, server } from "./exchange.js";
import { drawRoom, turnTo } from "./room.js";
import { focusConversation, shown } from "./screens.js";
import { intent } from "./server.js";
import { tellSiblings } from "./siblings.js";
import { Disconnected } from "./socket.js";
import { openPanel, phone } from "./tabs.js";
import { addLines, whoseTranscript } from "./transcript.js";
import { readAloud } from "./voice.js";
import { awaiting } from "./waiting.js";

const NOT_SENT = "That did not get through. Try again once the server is back.";

const awaited = new Map();

export const moves = {
  ask: (words) => play(words, { words, answered: true }),
  suggested: (words) => moves.ask(words).then(focusConversation),
  hint: () => play(intent("hint")),
  present: (evidence) => play(intent("present_evidence", { evidence }), { answered: true }),
  check: (claim) => play(intent("check_claim", { claim })),
  compare: (one, other) => play(intent("compare", { one, other })),
  interview: (suspect) => play(intent("interview", { suspect }), { moving: true }).then(focusConversation),
  charge: (suspect) => play(intent("charge", { suspect, ...argument() })),
};

/**
 * Take a turn, and tell whether it counted. A move that is made again before its reply is one move.
 * It may have the player's `words`, be `answered` by the suspect in the room, or be `moving` to another.
 */
function play(message, manner = {}) {
  const seen = shown.view;
  const once = () => take(message, seen, manner).finally(() => awaited.delete(message));
  if (!awaited.has(message)) awaited.set(message, inTurn(once));
  return awaited.get(message);
}

async function take(message, seen, { words, answered, moving }) {
  if (!moving && whoseTranscript() !== shown.view.suspect) turnTo(shown.view, shown.view.suspect);
  if (phone.matches && byId("room").dataset.panel !== "talk") {
    openPanel("talk");
    focusConversation();
  }
  try {
    const outcome = await awaiting(send(message, seen), { words, thinker: answered && seated(seen).name });
    return await follow(outcome, words);
  } catch (error) {
    if (error instanceof Disconnected) addLines([{ voice: "notice", text: NOT_SENT }]);
    throw error;
  }
}

async function send(message, seen) {
  const reply = await server.say(message, seen);
  if (reply.custom.notice) return { reply };
  tellSiblings();
  return { reply, stored: await server.read("view") };
}

async function follow({ reply, stored }, words) {
  if (reply.custom.notice) {
    await catchUp();
    addLines([{ voice: "notice", text: reply.text }]);
    return false;
  }
  const { view } = shown;
  const sameGame = stored?.view.game === view.game;
  if (sameGame && stored.view.turn === view.turn) {
    // The player asked about their games, which takes no turn.
    addLines([{ voice: "player", text: words, move: true }, { voice: "narrator", text: reply.text }]);
  } else if (sameGame && stored.view.turn === view.turn + 1) {
    await advance(stored);
  } else {
    // The player has started or resumed another game in words, or has also moved in another tab.
    await arrive();
  }
  return true;
}

async function advance({ view, lines }) {
  shown.view = view;
  addLines(lines);
  drawRoom(view, lines);
  readAloud(lines.filter(({ voice }) => voice !== "player"), seated(view));
  if (view.ending) await showEnding();
}
