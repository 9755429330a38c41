// The conversation. It is a live log, so lines are only ever added, and each is read out once.

import { byId, classes, html, unseen } from "./dom.js";

const log = byId("transcript");

/** `present` is given the id of an item that the player shows straight from where it was found. */
export function offerFinds(present) {
  log.onclick = ({ target }) => target.dataset.evidence && present(target.dataset.evidence);
}

export function restartTranscript(lines) {
  log.replaceChildren();
  addLines(lines);
}

export function addLines(lines) {
  for (const entry of lines) log.append(line(entry));
  scrollToLatest();
}

/** Show the end of the conversation, or the start of a last line that is too long to fit. */
export function scrollToLatest() {
  const margin = parseFloat(getComputedStyle(log).paddingTop);
  log.scrollTop = (log.lastElementChild?.offsetTop ?? 0) - margin;
}

function line({ voice, text, name, move, stamp, found = [] }) {
  const offer = (item) => html("button", { type: "button", "data-evidence": item.id }, `Show ${item.name}`);
  return html(
    "p",
    { class: classes("line", voice, move && "move", stamp && "concede") },
    voice === "player" && !move && unseen("You: "),
    name && html("span", { class: "label" }, name, unseen(": ")),
    text,
    stamp && [html("br", {}), html("span", { class: "stamp" }, stamp)],
    found.length > 0 && html("span", { class: "actions" }, found.map(offer)),
  );
}
