// A chart of the hours that a suspect has accounted for, so that the gaps stand out.
// It only repeats the notebook's times, and so is hidden from screen readers.

import { DAY_MS, daysOf, ends, midnightBefore, shortDay, weekday } from "./clock.js";
import { html } from "./dom.js";

const MOST_DAYS = 8;
const SCALE = ["6 am", "noon", "6 pm"];

export function hoursChart({ period, notebook }, suspect) {
  // A claim about a whole day, such as a denial, does not say where the hours went.
  const notes = notebook.filter((note) => note.suspect === suspect && note.span && lengthOf(note.span) < DAY_MS);
  const row = (day) => [
    html("span", {}, `${weekday(day)}, ${shortDay(day)}`),
    html("span", { class: "strip" }, notes.map((note) => block(note, day))),
  ];
  return html(
    "div",
    { class: "hours", "aria-hidden": "true" },
    daysShown(period, notes).map(row),
    html("span", { class: "scale" }, SCALE.map((hour) => html("span", {}, hour))),
  );
}

const lengthOf = (span) => ends(span)[1] - ends(span)[0];

/** Every day of a short case. Of a long one, the days most lately spoken of, or else its last. */
function daysShown(period, notes) {
  const days = daysOf(period);
  if (days.length <= MOST_DAYS) return days;
  const times = notes.length ? notes.map(({ span }) => ends(span)[0]) : days.slice(-1);
  const spokenOf = new Set(times.map(midnightBefore));
  return [...spokenOf].slice(-MOST_DAYS).sort((a, b) => a - b);
}

function block({ span, text, retracted }, day) {
  const [begin, end] = ends(span).map((time) => (100 * (time - day)) / DAY_MS);
  if (begin >= 100 || (begin < 0 && end <= 0)) return null;
  return html("i", { class: retracted && "retracted", style: `left: ${begin}%; width: ${end - begin}%`, title: text });
}
