// The course of a game: the lobby, the room, the ending. The server holds all of its state.

import { drawDebrief, drawEnding } from "./ending.js";
import { inTurn, server, warn } from "./exchange.js";
import { drawGames } from "./games.js";
import { drawLobby, linkedCase } from "./lobby.js";
import { drawRoom } from "./room.js";
import { closeDialogs, show, shown } from "./screens.js";
import { Refused, intent } from "./server.js";
import { tellSiblings } from "./siblings.js";
import { toStudy } from "./study/limit.js";
import { openPanel } from "./tabs.js";
import { restartTranscript } from "./transcript.js";

const lookBack = (game, showIt) =>
  inTurn(async () => {
    await load(game);
    if (shown.view) await showIt();
  });

export const open = {
  resume: (game) => inTurn(() => enter(intent("resume_game", { game }))),
  transcript: (game) => lookBack(game, () => show("room")),
  debrief: (game) => lookBack(game, showEnding),
};

/** Go to the game in play, or to the lobby if there is none. */
export async function arrive() {
  await load();
  if (!shown.view) return showLobby();
  if (shown.view.ending) return showEnding();
  show("room");
}

/** Go where the browser's history points, after a reload, Back or Forward. */
export async function followHistory() {
  if (!history.state) return firstVisit();
  const { screen, game } = history.state;
  if (screen === "lobby") return showLobby();
  await load(game);
  if (!shown.view) return showLobby();
  return screen === "ending" && shown.view.ending ? showEnding() : show("room");
}

/** A link to a case opens that case's briefing, unless the player is in the middle of it. */
async function firstVisit() {
  if (!linkedCase) return arrive();
  const playing = (await server.read("games")).find(({ current, over }) => current && !over);
  return playing?.case === linkedCase ? arrive() : showLobby();
}

/** Show what has happened in other tabs. This one stays with its game, so no click goes astray. */
export async function catchUp() {
  if (shown.screen === "lobby") return drawGames(await server.read("games"), open);
  const { view } = shown;
  const now = (await server.read("view", view.game))?.view;
  if (now?.turn === view.turn && now.current === view.current) return;
  closeDialogs();
  await load(view.game);
  if (!shown.view) await showLobby();
}

export async function showLobby() {
  const offer = await server.read("cases");
  if (offer.study) return toStudy();
  drawLobby(offer, (settings) => inTurn(() => begin(settings)));
  drawGames(await server.read("games"), open);
  show("lobby");
}

export async function showEnding() {
  if (shown.view.study) return toStudy();
  const debrief = await server.read("debrief", shown.view.game);
  // The result is released with the debrief.
  if (debrief.report && !shown.view.ending.outcome) await load(shown.view.game);
  drawEnding(shown.view);
  drawDebrief(debrief, () => inTurn(showEnding));
  if (shown.screen !== "ending") show("ending");
}

/** Send a message that starts or resumes a game, and go to its room. */
export async function enter(message) {
  const reply = await server.say(message);
  if (reply.custom.notice) throw new Refused(reply.text);
  tellSiblings();
  await load(reply.custom.game);
  if (!shown.view) return;
  openPanel("notebook");
  show("room");
}

async function begin(settings) {
  if (shown.screen !== "lobby") return;
  const [seed] = crypto.getRandomValues(new Uint16Array(1));
  await enter(intent("start_case", { ...settings, seed }));
}

/** Draw a game's room, by default that of the game in play. */
async function load(game) {
  const stored = await server.read("view", game).catch(startAfresh);
  shown.view = stored?.view ?? null;
  if (!stored) return;
  restartTranscript(await server.read("transcript", stored.view.game));
  drawRoom(stored.view, stored.lines);
}

// An interview that cannot be opened must not keep its player out of the lobby.
function startAfresh(error) {
  if (!(error instanceof Refused)) throw error;
  warn(error.message);
}
