// The suspects' claims, day by day in the order of the times that they speak of.

import { DAY_MS, clock, ends, longDay, midnightBefore, shortDay } from "./clock.js";
import { byId, classes, html, redraw, unseen } from "./dom.js";
import { hoursChart } from "./hours.js";
import { pickButton, pickNotice } from "./pair.js";
import { inPlay } from "./server.js";

const MOST_TOKENS = 12;
const UNDATED = "Other claims";
const FINDINGS = { evidence: "Found evidence", nothing: "Nothing found" };

let drawn = new Set();

export function drawNotebook(view, moves) {
  const isNew = (note) => !drawn.has(JSON.stringify(note));
  const someAreOld = !view.notebook.every(isNew);
  const entry = (note) => claim(note, view, moves, someAreOld && isNew(note));
  const page = ([heading, notes]) => html("div", {}, html("h3", {}, heading), html("ol", {}, notes.map(entry)));
  redraw(
    byId("notebook"),
    html("div", { class: "overview" }, tally(view.checks_left), hoursChart(view), pickNotice()),
    view.notebook.length === 0 &&
      html("p", { class: "aside" }, "No claims yet. Ask where the suspect was, and when, and with whom. The answers fill in the hours above."),
    [...byDay(view.notebook)].map(page),
  );
  drawn = new Set(view.notebook.map((note) => JSON.stringify(note)));
  scrollToChanges();
}

/** Claims are filed by time, so those that the last turn touched may be anywhere on the page. */
export function scrollToChanges() {
  const changed = [...byId("notebook").querySelectorAll(".latest")];
  for (const entry of changed.reverse()) entry.scrollIntoView({ block: "nearest" });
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

function hours(span) {
  const [begin, end] = ends(span);
  const length = end - begin;
  if (length === 0) return clock(begin);
  if (length === DAY_MS && begin === midnightBefore(begin)) return "all day";
  return `${clock(begin)}\n–${length < DAY_MS ? clock(end) : shortDay(end)}`;
}

function claim(note, view, moves, latest) {
  const speaker = view.suspects.length > 1 && view.suspects.find(({ id }) => id === note.suspect).name;
  const standing = !note.retracted && inPlay(view);
  const open = standing && !note.finding && view.checks_left > 0;
  return html(
    "li",
    { class: classes("claim", note.retracted && "retracted", latest && "latest") },
    html("span", { class: "when" }, note.span && hours(note.span)),
    html(
      "div",
      { class: "entry" },
      html(
        "p",
        { class: "words" },
        html("b", {}, [`Claim ${note.id}`, speaker].filter(Boolean).join(" · "), unseen(": ")),
        note.retracted ? html("s", {}, note.text) : note.text,
      ),
      note.retracted && html("span", { class: "stamp" }, "Retracted"),
      note.finding && !note.retracted && html("span", { class: `stamp ${note.finding}` }, FINDINGS[note.finding]),
      html(
        "div",
        { class: "actions" },
        open &&
          html(
            "button",
            { type: "button", "data-key": note.id, click: () => moves.check(note.id) },
            "Check",
            unseen(` claim ${note.id}: ${note.text}`),
          ),
        standing && pickButton({ id: note.id, name: `claim ${note.id}`, text: note.text }, view, moves.compare),
      ),
    ),
  );
}
