// The course of a game: the lobby, the room, the ending. The server holds all of its state.

import { byId } from "./dom.js";
import { drawDebrief, drawEnding } from "./ending.js";
import { drawLobby } from "./lobby.js";
import { drawRoom, seated } from "./room.js";
import { Refused, Server, intent } from "./server.js";
import { Disconnected } from "./socket.js";
import { openPanel, phone } from "./tabs.js";
import { addLines, offerFinds, restartTranscript, scrollToLatest } from "./transcript.js";
import { offerDictation, offerReading, readAloud } from "./voice.js";

const OFFLINE = "The server cannot be reached. Trying again…";

const question = byId("question");
let view = null;
let screen = null;
let queue = Promise.resolve();

const server = new Server({ ready: () => inTurn(resume), lost: () => warn(OFFLINE) });

const moves = {
  present: (evidence) => play(intent("present_evidence", { evidence })),
  check: (claim) => play(intent("check_claim", { claim })),
  interview: (suspect) => play(intent("interview", { suspect })).then(focusConversation),
  charge: (suspect) => play(intent("charge", { suspect })),
  suggested: (text) => ask(text).then(focusConversation),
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
  (phone.matches || view.ending ? byId("transcript") : question).focus();
}

async function resume() {
  await reload();
  if (screen === "lobby" || !view) return showLobby();
  if (view.ending) return showEnding();
  if (screen !== "room") show("room");
}

async function reload() {
  const current = await server.read("view").catch(startAfresh);
  view = current?.view ?? null;
  if (!view) return;
  restartTranscript(await server.read("transcript"));
  drawRoom(view, moves, current.lines);
  scrollToLatest();
}

// An interview that cannot be opened must not keep its player out of the lobby.
function startAfresh(error) {
  if (!(error instanceof Refused)) throw error;
  warn(error.message);
}

async function showLobby() {
  drawLobby(await server.read("cases"), view, (settings) => inTurn(() => begin(settings)));
  show("lobby");
}

async function showEnding() {
  const fetchDebrief = async () => drawDebrief(await server.read("debrief"), () => inTurn(fetchDebrief));
  drawEnding(view);
  show("ending");
  await fetchDebrief();
}

async function begin(settings) {
  if (screen !== "lobby") return;
  const [seed] = crypto.getRandomValues(new Uint16Array(1));
  const reply = await server.say(intent("start_case", { ...settings, seed }));
  if (reply.custom.notice) throw new Refused(reply.text);
  await reload();
  openPanel("notebook");
  show("room");
}

/** Take a turn, and tell whether it counted. `echo` shows the player's words meanwhile. */
function play(message, echo = []) {
  return inTurn(async () => {
    if (phone.matches && byId("room").dataset.panel !== "talk") show("room");
    addLines(echo);
    byId("room").classList.add("waiting");
    try {
      return await follow(await server.say(message), echo.length > 0);
    } finally {
      byId("room").classList.remove("waiting");
    }
  });
}

async function follow(reply, echoed) {
  const current = await server.read("view");
  const lines = current?.lines.filter(({ voice }) => !echoed || voice !== "player");
  const sameCase = current?.view.case === view.case;
  if (sameCase && current.view.turn === view.turn) {
    // The message was turned away, and only the reply says why.
    addLines([{ voice: "notice", text: reply.text }]);
    return false;
  }
  if (!sameCase || current.view.turn !== view.turn + 1) {
    // The player began again, or moved in another tab.
    await resume();
    return true;
  }
  view = current.view;
  drawRoom(view, moves, lines);
  addLines(lines);
  readAloud(lines.filter(({ voice }) => voice !== "player"), seated(view));
  if (view.ending) await showEnding();
  return true;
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
byId("release").onclick = () => play(intent("charge", { suspect: null }));
byId("decide").onclick = () => byId("decision").showModal();
byId("to-verdict").onclick = () => inTurn(showEnding);
byId("leave").onclick = byId("again").onclick = () => inTurn(showLobby);
byId("resume").onclick = byId("reread").onclick = () => show("room");
offerFinds(moves.present);
offerReading();
offerDictation(question, askTyped, (text) => addLines([{ voice: "notice", text }]));
