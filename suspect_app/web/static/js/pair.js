// Picking two entries of the file, to set them against each other.

import { html, unseen } from "./dom.js";

let first = null;

/** Forget a pick that the new view no longer offers. Call it before the entries are drawn. */
export function keepPick(view) {
  const offered = first?.isItem ? view.evidence : view.notebook.filter(({ retracted }) => !retracted);
  if (first?.game !== view.game || !offered.some(({ id }) => id === first.id)) first = null;
}

/** `entry` has an `id`, a `name`, its `text`, and `isItem`. The second pick makes the move. */
export function pickButton(entry, view, compare) {
  const pick = () => {
    const other = first;
    const same = other?.id === entry.id;
    const completes = other && !same && !(other.isItem && entry.isItem);
    first = same || completes ? null : { ...entry, game: view.game };
    showPick();
    if (completes) compare(other.id, entry.id);
  };
  const attributes = { type: "button", class: "pair", "data-key": `pick ${entry.id}`, "data-entry": entry.id, click: pick };
  return html("button", attributes, "Compare", unseen(` ${entry.name}: ${entry.text}`));
}

/** Keeps the first pick in sight while the player looks for the second. */
export const pickNotice = () => html("p", { class: "picked", role: "status" });

export function showPick() {
  for (const button of document.querySelectorAll("button.pair")) {
    button.setAttribute("aria-pressed", button.dataset.entry === first?.id);
  }
  const words = () => [
    html("span", {}, `Pick what to set against ${first.name}: `, html("q", {}, first.text)),
    html("button", { type: "button", click: letGo }, "Cancel"),
  ];
  for (const notice of document.querySelectorAll(".picked")) notice.replaceChildren(...(first ? words() : []));
}

function letGo({ target }) {
  target.closest("[tabindex]").focus({ preventScroll: true });
  first = null;
  showPick();
}
