// The evidence that the player holds.

import { byId, html, redraw, unseen } from "./dom.js";
import { pickButton, pickNotice } from "./pair.js";
import { inPlay } from "./server.js";

export function drawEvidence(view, moves) {
  const exhibit = ({ id, name, text, shown }, place) =>
    html(
      "li",
      { class: "exhibit" },
      html("p", { class: "label" }, `Exhibit ${place + 1}`),
      html("h3", {}, name),
      html("p", {}, text),
      html(
        "div",
        { class: "actions" },
        inPlay(view) &&
          html(
            "button",
            { type: "button", class: !shown && "primary", "data-key": id, click: () => moves.present(id) },
            shown ? "Show again" : "Show",
            unseen(` ${name}`),
          ),
        inPlay(view) && view.notebook.length > 0 && pickButton({ id, name, text, isItem: true }, view, moves.compare),
        shown && html("span", { class: "stamp" }, "Shown"),
      ),
    );
  redraw(
    byId("evidence"),
    html("h2", { class: "unseen" }, "Evidence"),
    // The newest find goes on top of the pile.
    view.evidence.length > 0 && html("ul", { class: "exhibits" }, view.evidence.map(exhibit).reverse()),
    inPlay(view) &&
      view.checks_left > 0 &&
      html("p", { class: "aside" }, "To find evidence, check a claim in your notebook that you doubt."),
    pickNotice(),
  );
}
