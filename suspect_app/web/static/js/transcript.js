// One transcript for each suspect. The open one is a live log, so each new line is read out once.

import { announce, byId, classes, html, unseen } from "./dom.js";

const pane = byId("transcript");
const log = () => pane.querySelector("[role=log]");

let record = [];
let open = null;

/** An item is shown from where it was found, and a hint is followed from where it was given. */
export function offerInTranscript({ present, suggested }) {
  pane.onclick = ({ target: { dataset } }) => {
    if (dataset.evidence) present(dataset.evidence);
    if (dataset.advised) suggested(dataset.advised);
  };
}

/** Take the lines of a whole game. None is shown until a transcript is opened. */
export function restartTranscript(lines) {
  record = [...lines];
  open = null;
}

export const whoseTranscript = () => open;

/** What the player has said, to anyone, oldest first. */
export const playersWords = () => record.filter(({ voice, move }) => voice === "player" && !move);

/** The log is a new element, or a screen reader would read all of it out. */
export function openTranscript({ id, name }) {
  if (open === id) return;
  open = id;
  const lines = record.filter(({ suspect }) => suspect === id);
  const attributes = { role: "log", "aria-label": `Transcript of ${name}`, "data-empty": `${name} has not been questioned.` };
  log().replaceWith(html("div", attributes, lines.map(line)));
  scrollToLatest();
}

/** A line that names no suspect goes into the open transcript. */
export function addLines(lines) {
  for (const button of pane.querySelectorAll(".advice")) button.remove();
  const filed = lines.map((entry) => ({ suspect: open, ...entry }));
  record.push(...filed);
  log().append(...filed.filter(({ suspect }) => suspect === open).map(line));
  const elsewhere = filed.filter(({ suspect }) => suspect !== open);
  if (elsewhere.length) announce(elsewhere.map(({ text }) => text).join(" "));
  scrollToLatest();
}

/** Show the end of the conversation, or the start of a last reply that is too long to fit. */
export function scrollToLatest() {
  const replies = [...log().children];
  const asked = replies.findLastIndex(({ classList }) => classList.contains("player"));
  const latest = asked < 0 ? replies.at(-1) : replies[asked + 1];
  const awaited = Boolean(pane.querySelector(":scope > .line:not([hidden])"));
  const margin = parseFloat(getComputedStyle(pane).paddingTop);
  pane.scrollTop = latest && !awaited ? latest.offsetTop - margin : pane.scrollHeight;
  // What a line offers to press matters more than its first words.
  if (!awaited) replies.at(-1)?.querySelector(".actions")?.scrollIntoView({ block: "nearest" });
}

function line(entry) {
  const { voice, text, name, move, stamp, found = [], advised } = entry;
  const offer = (item) => html("button", { type: "button", "data-evidence": item.id }, `Show ${item.name}`);
  return html(
    "p",
    { class: classes("line", voice, move && "move", stamp && "concede") },
    voice === "player" && !move && unseen("You: "),
    name && html("span", { class: "label" }, name, unseen(": ")),
    text,
    stamp && [html("br", {}), html("span", { class: "stamp" }, stamp)],
    found.length > 0 && html("span", { class: "actions" }, found.map(offer)),
    // A hint holds only until the next turn.
    advised &&
      entry === record.at(-1) &&
      html("span", { class: "actions advice" }, html("button", { type: "button", "data-advised": advised }, advised)),
  );
}

// A turn of the phone, or its keyboard, must not leave the latest reply out of sight.
new ResizeObserver(scrollToLatest).observe(pane);
