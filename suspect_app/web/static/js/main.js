// The course of a game: the lobby, the room, the ending. The server holds all of its state.

import { argument } from "./argument.js";
import { byId } from "./dom.js";
import { drawDebrief, drawEnding } from "./ending.js";
import { drawGames } from "./games.js";
import { drawLobby } from "./lobby.js";
import { drawRoom, seated } from "./room.js";
import { Refused, Server, inPlay, intent } from "./server.js";
import { tellSiblings, whenSiblingsMove } from "./siblings.js";
import { Disconnected } from "./socket.js";
import { openPanel, phone } from "./tabs.js";
import { addLines, offerFinds, restartTranscript, scrollToLatest } from "./transcript.js";
import { offerDictation, offerReading, readAloud } from "./voice.js";

const OFFLINE = "The server cannot be reached. Trying again…";

const question = byId("question");
let view = null;
let screen = null;
let queue = Promise.resolve();

const server = new Server({ ready: () => inTurn(screen ? catchUp : arrive), lost: () => warn(OFFLINE) });

const moves = {
  present: (evidence) => play(intent("present_evidence", { evidence })),
  check: (claim) => play(intent("check_claim", { claim })),
  compare: (one, other) => play(intent("compare", { one, other })),
  interview: (suspect) => play(intent("interview", { suspect })).then(focusConversation),
  charge: (suspect) => play(intent("charge", { suspect, ...argument() })),
  suggested: (text) => ask(text).then(focusConversation),
};

const lookBack = (game, showIt) =>
  inTurn(async () => {
    await load(game);
    if (view) await showIt();
  });

const open = {
  resume: (game) => inTurn(() => resume(game)),
  transcript: (game) => lookBack(game, () => show("room")),
  debrief: (game) => lookBack(game, showEnding),
};

function warn(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

/** Run one exchange with the server at a time, in the order in which the player acted. */
function inTurn(task) {
  const explain = (error) => {
    if (error instanceof Disconnected) warn(OFFLINE);
    else if (error instanceof Refused) warn(error.message);
    else reportError(error);
  };
  queue = queue.then(() => warn("")).then(task).catch(explain);
  return queue;
}

function show(name) {
  screen = name;
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== name;
  document.title = name === "lobby" ? "Virtual Suspect" : `${view.title} · Virtual Suspect`;
  scrollTo(0, 0);
  if (name !== "room") return byId(name).querySelector("h1").focus();
  openPanel("talk");
  focusConversation();
}

// On a phone, focus in the text field would bring up a keyboard over the reply.
function focusConversation() {
  (phone.matches || !inPlay(view) ? byId("transcript") : question).focus();
}

/** Go to the game in play, or to the lobby if there is none. */
async function arrive() {
  await load();
  if (!view) return showLobby();
  if (view.ending) return showEnding();
  if (screen !== "room") show("room");
}

/** Show what has happened in other tabs. This one stays with its game, so no click goes astray. */
async function catchUp() {
  if (screen === "lobby") return drawGames(await server.read("games"), open);
  const now = (await server.read("view", view.game))?.view;
  if (now?.turn === view.turn && now.current === view.current) return;
  byId("decision").close();
  await load(view.game);
  if (!view) await showLobby();
}

/** Draw a game's room, by default that of the game in play. */
async function load(game) {
  const stored = await server.read("view", game).catch(startAfresh);
  view = stored?.view ?? null;
  if (!view) return;
  restartTranscript(await server.read("transcript", view.game));
  drawRoom(view, moves, stored.lines);
  scrollToLatest();
}

// An interview that cannot be opened must not keep its player out of the lobby.
function startAfresh(error) {
  if (!(error instanceof Refused)) throw error;
  warn(error.message);
}

async function showLobby() {
  drawLobby(await server.read("cases"), (settings) => inTurn(() => begin(settings)));
  drawGames(await server.read("games"), open);
  show("lobby");
}

async function showEnding() {
  const debrief = await server.read("debrief", view.game);
  // The result is released with the debrief.
  if (debrief.report && !view.ending.outcome) await load(view.game);
  drawEnding(view);
  drawDebrief(debrief, () => inTurn(showEnding));
  if (screen !== "ending") show("ending");
}

async function begin(settings) {
  if (screen !== "lobby") return;
  const [seed] = crypto.getRandomValues(new Uint16Array(1));
  await enter(intent("start_case", { ...settings, seed }));
}

const resume = (game) => enter(intent("resume_game", { game }));

async function enter(message) {
  const reply = await server.say(message);
  if (reply.custom.notice) throw new Refused(reply.text);
  tellSiblings();
  await load(reply.custom.game);
  if (!view) return;
  openPanel("notebook");
  show("room");
}

/** Take a turn, and tell whether it counted. `echo` shows the player's words meanwhile. */
function play(message, echo = []) {
  const seen = view;
  return inTurn(async () => {
    if (phone.matches && byId("room").dataset.panel !== "talk") show("room");
    addLines(echo);
    byId("room").classList.add("waiting");
    try {
      return await follow(await server.say(message, seen), echo.length > 0);
    } finally {
      byId("room").classList.remove("waiting");
    }
  });
}

async function follow(reply, echoed) {
  if (reply.custom.notice) {
    await catchUp();
    addLines([{ voice: "notice", text: reply.text }]);
    return false;
  }
  tellSiblings();
  const stored = await server.read("view");
  const sameGame = stored?.view.game === view.game;
  if (sameGame && stored.view.turn === view.turn) {
    // The player asked about their games, which takes no turn.
    addLines([{ voice: "narrator", text: reply.text }]);
  } else if (sameGame && stored.view.turn === view.turn + 1) {
    await advance(stored.view, stored.lines.filter(({ voice }) => !echoed || voice !== "player"));
  } else {
    // The player has started or resumed another game in words, or has also moved in another tab.
    await arrive();
  }
  return true;
}

async function advance(next, lines) {
  view = next;
  drawRoom(view, moves, lines);
  addLines(lines);
  readAloud(lines.filter(({ voice }) => voice !== "player"), seated(view));
  if (view.ending) await showEnding();
}

const ask = (text) => play(text, [{ voice: "player", text }]);

async function askTyped() {
  const text = question.value.trim();
  if (!text) return;
  question.value = "";
  // A question that did not get through is handed back.
  if (!(await ask(text))) question.value ||= text;
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  askTyped();
};
byId("hint").onclick = () => play(intent("hint"));
byId("release").onclick = () => moves.charge(null);
byId("decide").onclick = () => byId("decision").showModal();
byId("to-verdict").onclick = () => inTurn(showEnding);
byId("leave").onclick = byId("again").onclick = () => inTurn(showLobby);
byId("reread").onclick = () => show("room");
byId("take-up").onclick = () => open.resume(view.game);
whenSiblingsMove(() => screen && inTurn(catchUp));
offerFinds(moves.present);
offerReading();
offerDictation(question, askTyped, (text) => addLines([{ voice: "notice", text }]));
