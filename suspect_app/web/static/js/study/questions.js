// A questionnaire's fields, and the answers in them.

import { html } from "../dom.js";

export function drawQuestion(question) {
  const { id, kind, ask, optional } = question;
  const asked = [ask, optional && html("span", { class: "optional" }, " (optional)")];
  const field = { name: id, required: !optional, autocomplete: "off" };
  const typed = (input) => html("label", { class: "question" }, html("span", { class: "ask" }, asked), input);
  if (kind === "text") return typed(html("textarea", { ...field, rows: 4, maxlength: question.longest }));
  if (kind === "number") {
    const range = { min: question.least, max: question.most, step: question.whole ? 1 : "any" };
    return typed(html("input", { ...field, ...range, type: "number" }));
  }
  const body = kind === "choice" ? choices(question) : question.items.map((item) => rating(question, item));
  return html("fieldset", { class: "question" }, html("legend", { class: "ask" }, asked), body);
}

export function answersIn(form, questions) {
  const sent = new FormData(form);
  const answers = questions.flatMap(({ kind, items }) =>
    items
      .filter(({ id }) => sent.get(id))
      .map(({ id }) => [id, kind === "rating" || kind === "number" ? Number(sent.get(id)) : sent.get(id)]),
  );
  return Object.fromEntries(answers);
}

const radio = (name, value, optional, ...words) =>
  html("label", { class: "option" }, html("input", { type: "radio", name, value, required: !optional }), words);

const choices = ({ id, options, optional }) =>
  html("div", { class: "options" }, options.map((option) => radio(id, option, optional, option)));

/** With only its ends labelled, a scale stays in one row on a phone, and they go beneath it. */
function rating({ labels, optional }, { id, text }) {
  const worded = labels.every(Boolean);
  const point = (label, index) =>
    radio(id, index + 1, optional, !worded && `${index + 1} `, html("span", { class: !worded && "unseen" }, label));
  const ends = [labels[0], labels.at(-1)].map((label) => html("span", {}, label));
  const scale = [
    html("div", { class: worded ? "scale worded" : "scale" }, labels.map(point)),
    !worded && html("p", { class: "ends", "aria-hidden": "true" }, ends),
  ];
  return text ? html("fieldset", { class: "item" }, html("legend", {}, text), scale) : scale;
}
