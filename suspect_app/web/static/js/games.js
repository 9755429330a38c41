// The player's games, in the lobby: the open ones to resume, and the closed ones to look back on.

import { byId, classes, html, redraw, unseen } from "./dom.js";
import { isWin, verdictOf } from "./ending.js";

const moment = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** `open` has `resume`, `transcript` and `debrief`, each of which is given a game's number. */
export function drawGames(games, open) {
  const current = games.find((game) => game.current && !game.over);
  byId("resume").hidden = byId("unfinished").hidden = !current;
  if (current) {
    byId("resume").textContent = `Back to ${current.title}`;
    byId("resume").onclick = () => open.resume(current.number);
    byId("unfinished").textContent = `Your interview in ${current.title} will be kept under Your games.`;
  }
  byId("games").hidden = byId("to-games").hidden = games.length === 0;
  redraw(byId("game-list"), games.map((game) => row(game, open)).reverse());
}

function row({ number, title, played, turns, over, outcome }, open) {
  const action = (name, act) =>
    html(
      "button",
      { type: "button", "data-key": `${name} ${number}`, click: () => act(number) },
      name,
      unseen(` game ${number}, ${title}`),
    );
  const facts = [`Game ${number}`, `${turns} ${turns === 1 ? "turn" : "turns"}`, moment.format(1000 * played)];
  return html(
    "li",
    {},
    html("div", {}, html("h3", {}, title), html("p", {}, facts.join(" · "))),
    html(
      "span",
      { class: classes("stamp", isWin(outcome) && "good", !outcome && "neutral") },
      over ? verdictOf(outcome) : "Open",
    ),
    html(
      "div",
      { class: "actions" },
      over ? [action("Transcript", open.transcript), action("Debrief", open.debrief)] : action("Resume", open.resume),
    ),
  );
}

byId("to-games").onclick = () => byId("games-title").focus();
