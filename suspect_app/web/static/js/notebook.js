// One suspect's claims, day by day in the order of the times that they speak of, or else everyone's.

import { abreast } from "./abreast.js";
import { castButtons, personOf } from "./cast.js";
import { entry, hours } from "./claim.js";
import { ends, longDay } from "./clock.js";
import { byId, classes, html, redraw } from "./dom.js";
import { hoursChart } from "./hours.js";
import { pickNotice, showPick } from "./pair.js";

const MOST_TOKENS = 12;
const UNDATED = "Other claims";
const EVERYONE = Symbol("everyone");

let drawn = null;
let changed = new Set();
let whose;

/** The page follows the suspect in the room, unless it shows everyone. */
export function drawNotebook(view, moves) {
  const sameGame = drawn?.game === view.game;
  const before = new Set(sameGame ? drawn.notebook.map((note) => JSON.stringify(note)) : []);
  changed = new Set(view.notebook.filter((note) => before.size > 0 && !before.has(JSON.stringify(note))));
  if (!sameGame || whose !== EVERYONE) whose = view.suspect;
  drawn = view;
  drawPage(view, moves);
  scrollToChanges();
}

/** Claims are filed by time, so those that the last turn touched may be anywhere on the page. */
export function scrollToChanges() {
  const latest = [...byId("notebook").querySelectorAll(".latest")];
  for (const each of latest.reverse()) each.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function drawPage(view, moves) {
  const turnTo = (next) => {
    whose = next;
    drawPage(view, moves);
    showPick();
    byId("notebook").scrollTo(0, 0);
  };
  const everyone = whose === EVERYONE;
  const all = { type: "button", class: "all", "data-key": "everyone", "aria-pressed": String(everyone), click: () => turnTo(EVERYONE) };
  byId("room").classList.toggle("spread", everyone);
  redraw(
    byId("notebook"),
    html(
      "div",
      { class: "overview" },
      view.suspects.length > 1 &&
        html(
          "div",
          { class: "cast", role: "group", "aria-label": "Whose claims" },
          castButtons(view, whose, "Claims", turnTo),
          html("button", all, "Side by side"),
        ),
      tally(view.checks_left),
      !everyone && hoursChart(view, whose),
    ),
    everyone ? allClaims(view, moves) : ownClaims(view, moves),
    pickNotice(),
  );
}

const marks = (note) => classes("claim", note.retracted && "retracted", changed.has(note) && "latest");

function ownClaims(view, moves) {
  const notes = view.notebook.filter(({ suspect }) => suspect === whose);
  if (notes.length === 0) {
    const advice = "Ask where they were, and when, and with whom. The answers fill in the hours above.";
    return html("p", { class: "aside" }, `No claims by ${personOf(view, whose).name} yet. ${advice}`);
  }
  const item = (note) =>
    html("li", { class: marks(note) }, html("span", { class: "when" }, note.span && hours(note.span)), entry(note, view, moves));
  return [...byDay(notes)].map(([heading, ofDay]) => html("div", {}, html("h3", {}, heading), html("ol", {}, ofDay.map(item))));
}

function allClaims(view, moves) {
  if (view.notebook.length === 0) {
    return html("p", { class: "aside" }, "No claims yet. Ask each of them about the same time, and their answers will stand side by side.");
  }
  const end = ({ span }) => span && hours(span).split("–")[1];
  const card = (note) => html("div", { class: marks(note) }, entry(note, view, moves, end(note) && `until ${end(note)}`));
  return abreast(view, byDay(view.notebook), card, moves.suggested);
}

function tally(left) {
  const tokens = Array.from({ length: Math.min(left, MOST_TOKENS) }, () => html("i", {}));
  return html(
    "div",
    { class: "tally" },
    html("h2", { class: "label" }, `${left || "No"} ${left === 1 ? "check" : "checks"} left`),
    html("span", { class: "tokens" }, tokens),
  );
}

function byDay(notes) {
  const dated = notes.filter(({ span }) => span).sort((a, b) => ends(a.span)[0] - ends(b.span)[0]);
  const days = new Map();
  for (const note of [...dated, ...notes.filter(({ span }) => !span)]) {
    const heading = note.span ? longDay(ends(note.span)[0]) : UNDATED;
    days.set(heading, [...(days.get(heading) ?? []), note]);
  }
  return days;
}
