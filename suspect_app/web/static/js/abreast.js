// Everyone's claims side by side: a column for each suspect, and a row for each time that one begins.

import { hours } from "./claim.js";
import { DAY_MS, clock, ends, whereQuestion } from "./clock.js";
import { html, unseen } from "./dom.js";
import { inPlay } from "./server.js";

/** `days` maps headings to claims in order of time, and `draw` gives a claim's element. */
export function abreast(view, days, draw, ask) {
  const columns = view.suspects.map(({ name }) => html("th", { scope: "col" }, name));
  const day = ([heading, notes]) =>
    html(
      "tbody",
      {},
      html("tr", {}, html("th", { scope: "rowgroup", colspan: columns.length + 1 }, html("span", {}, heading))),
      [...byStart(notes)].map(([label, starting]) =>
        html(
          "tr",
          {},
          html("th", { scope: "row" }, label || unseen("No time")),
          view.suspects.map(({ id }) => html("td", {}, cell(view, id, starting, draw, ask))),
        ),
      ),
    );
  return html(
    "table",
    { class: "abreast" },
    html("caption", { class: "unseen" }, "Everyone's claims, side by side in time"),
    html("thead", {}, html("tr", {}, html("th", { scope: "col" }, unseen("Time")), columns)),
    [...days].map(day),
  );
}

// A claim about a whole day, such as a denial, does not say where the hours went.
const isTimed = ({ span }) => span && ends(span)[1] - ends(span)[0] < DAY_MS;

function byStart(notes) {
  const rows = new Map();
  for (const note of notes) {
    const label = isTimed(note) ? clock(ends(note.span)[0]) : note.span && hours(note.span);
    rows.set(label, [...(rows.get(label) ?? []), note]);
  }
  return rows;
}

/** What a suspect says of the row's time: new claims, earlier ones that run on, or nothing yet. */
function cell(view, suspect, starting, draw, ask) {
  const own = starting.filter((note) => note.suspect === suspect);
  if (!isTimed(starting[0])) return own.map(draw);
  const [time] = ends(starting[0].span);
  const running = view.notebook.filter(
    (note) => note.suspect === suspect && !note.retracted && isTimed(note) && ends(note.span)[0] < time && time < ends(note.span)[1],
  );
  const still = ({ id, text }) => html("p", { class: "still" }, html("b", {}, `Still claim ${id}`, unseen(": ")), text);
  const gap = running.length === 0 && own.every(({ retracted }) => retracted);
  const question = whereQuestion(time);
  return [
    running.map(still),
    own.map(draw),
    gap &&
      suspect === view.suspect &&
      inPlay(view) &&
      html("button", { type: "button", class: "gap", "aria-label": `Ask: ${question}`, click: () => ask(question) }, "Ask"),
  ];
}
