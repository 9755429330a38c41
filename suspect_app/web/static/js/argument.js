// The case that goes with a charge: how, why and on what evidence, typed or picked.

import { byId, html, redraw } from "./dom.js";

const ASPECTS = ["how", "why"];

let game;

/** What the player has filled in is kept until another game is drawn. */
export function drawArgument(view) {
  if (game !== view.game) {
    game = view.game;
    byId("argument").open = false;
    for (const aspect of ASPECTS) byId(aspect).value = "";
    redraw(byId("cited"));
  }
  for (const aspect of ASPECTS) drawPicks(aspect, view.picks[aspect]);
  const confession = view.suspects.some(({ confessed }) => confessed) && { id: "confession", name: "the confession" };
  const items = [...view.evidence, confession].filter(Boolean);
  const { evidence } = argument();
  const box = ({ id, name }) =>
    html("label", { class: "pick" }, html("input", { type: "checkbox", value: id, checked: evidence.includes(id) }), name);
  redraw(byId("cited"), items.length ? items.map(box) : html("p", {}, "You hold no evidence."));
}

/** As the keys of /charge. */
export const argument = () => ({
  ...Object.fromEntries(ASPECTS.map((aspect) => [aspect, byId(aspect).value.trim()])),
  evidence: [...byId("cited").querySelectorAll(":checked")].map(({ value }) => value),
});

function drawPicks(aspect, answers) {
  const field = byId(aspect);
  const mark = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", button.textContent === field.value);
  };
  const pick = (answer) => {
    field.value = field.value === answer ? "" : answer;
    mark();
  };
  const buttons = answers.map((answer) => html("button", { type: "button", class: "pick", click: () => pick(answer) }, answer));
  field.oninput = mark;
  mark();
  redraw(byId(`${aspect}-picks`), buttons);
}
