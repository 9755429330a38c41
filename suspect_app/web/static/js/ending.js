// How the case ended, and the debrief.

import { photo } from "./cast.js";
import { byId, classes, html, redraw } from "./dom.js";

const VERDICTS = {
  convicted: "Convicted",
  unproven: "Not proven",
  wrongly_charged: "Wrong suspect",
  wrongly_released: "Got away",
  rightly_released: "Rightly released",
};

const MARKS = { right: "Right", partly: "Partly", wrong: "Wrong", missing: "Not said" };

let reportAddress;

/** An ending whose result the host withholds has no outcome. */
export const verdictOf = (outcome) => VERDICTS[outcome] ?? "Case closed";

export const isWin = (outcome) => outcome === "convicted" || outcome === "rightly_released";

export function drawEnding(view) {
  const { outcome, charged, text, percent_found: found, points = [], story } = view.ending;
  redraw(byId("verdict-photo"), photo(view, charged ?? view.suspect));
  byId("verdict-case").textContent = `Game ${view.game} · ${view.title}`;
  byId("verdict").textContent = verdictOf(outcome);
  byId("verdict").className = classes("stamp", isWin(outcome) && "good", !outcome && "neutral");
  byId("verdict-text").textContent = text;
  redraw(
    byId("truth-found"),
    outcome && [html("progress", { max: 100, value: found, "aria-hidden": "true" }), `${found}% of the truth found`],
  );
  const made = points.filter(({ mark }) => mark === "right").length;
  drawPart("grades", `Your case: ${made} of ${points.length}`, points.length && html("ul", {}, points.map(grade)));
  drawPart("story", "What really happened", story && html("p", { class: "prose" }, story));
}

function grade({ mark, text }) {
  const tone = classes("stamp", mark === "right" && "good", (mark === "partly" || mark === "missing") && "neutral");
  return html("li", {}, html("b", { class: tone }, MARKS[mark]), html("span", {}, text));
}

function drawPart(id, heading, body) {
  byId(id).hidden = !body;
  redraw(byId(id), body && [html("h2", { class: "label" }, heading), body]);
}

/** Show the report, or else the notice that says why there is none, with a way to ask again. */
export function drawDebrief({ report, notice }, retry) {
  const heading = (control) => html("div", { class: "actions" }, html("h2", {}, "Debrief"), control);
  if (!report) {
    const again = html("button", { type: "button", "data-key": "retry", click: retry }, "Look again");
    return redraw(byId("debrief"), heading(again), html("p", { role: "status" }, notice));
  }
  URL.revokeObjectURL(reportAddress);
  reportAddress = URL.createObjectURL(new Blob([report], { type: "text/html;charset=utf-8" }));
  redraw(
    byId("debrief"),
    heading(html("a", { class: "button", href: reportAddress, download: "debrief.html" }, "Download")),
    // No script may run in the frame. It keeps our origin only so that its own links work.
    html("iframe", { title: "Debrief", src: reportAddress, sandbox: "allow-same-origin" }),
  );
}
