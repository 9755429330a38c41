// Questions to pick instead of typing: a few under the transcript, and the rest on a sheet.

import { seated } from "./cast.js";
import { HOUR_MS, MINUTE_MS, daysOf, hourOf, longDay, whereQuestion } from "./clock.js";
import { byId, html, redraw } from "./dom.js";
import { playersWords } from "./transcript.js";

const MOST_SUGGESTED = 3;
const MOST_RECALLED = 6;
const MINUTES_APART = 5;

const sheet = byId("question-sheet");
let game;

export function offerQuestions(ask) {
  const choose = (words) => {
    sheet.close();
    ask(words);
  };
  byId("more").onclick = () => sheet.showModal();
  byId("suggestions").addEventListener("click", ({ target }) => target.matches("button") && ask(target.textContent));
  sheet.addEventListener("click", ({ target }) => target.matches(".pick") && choose(target.textContent));
  byId("moment").onsubmit = (event) => {
    event.preventDefault();
    const parts = ["day", "hour", "minute"].map((part) => Number(byId(`moment-${part}`).value));
    choose(whereQuestion(parts.reduce((sum, part) => sum + part)));
  };
}

export function drawQuestions(view) {
  const questions = playersWords().filter(({ text }) => text.endsWith("?"));
  const asked = new Set(questions.filter(({ suspect }) => suspect === view.suspect).map(({ text }) => text.toLowerCase()));
  const fresh = (texts) => [...new Set(texts)].filter((text) => !asked.has(text.toLowerCase()));
  const suggested = fresh([...view.suggestions, ...view.questions]).slice(0, MOST_SUGGESTED);
  redraw(byId("suggestions"), suggested.map((text) => html("button", { type: "button", "data-key": text }, text)));

  const others = view.suspects.filter(({ id }) => id !== view.suspect);
  byId("questions-title").textContent = `Ask ${seated(view).name}`;
  drawPicks("asked-before", fresh(questions.map(({ text }) => text)).slice(-MOST_RECALLED));
  drawPicks("own-story", fresh([...view.suggestions, ...view.questions]).filter((text) => text.endsWith("?")));
  redraw(byId("about-others"), others.map(({ name }) => pick(`What do you know about ${name}?`)));
  if (game !== view.game) drawMoment(view);
  game = view.game;
}

const pick = (text) => html("button", { class: "pick" }, text);

function drawPicks(id, texts) {
  byId(id).parentElement.hidden = texts.length === 0;
  redraw(byId(id), texts.map(pick));
}

/** The time that was picked stays, so that it can be put to the next suspect. */
function drawMoment({ period }) {
  const option = (value, text, selected) => html("option", { value, selected }, text);
  const upTo = (count) => [...Array(count).keys()];
  const minutes = upTo(60 / MINUTES_APART).map((step) => step * MINUTES_APART);
  redraw(byId("moment-day"), daysOf(period).map((day) => option(day, longDay(day))));
  redraw(byId("moment-hour"), upTo(24).map((hour) => option(hour * HOUR_MS, hourOf(hour * HOUR_MS), hour === 12)));
  redraw(byId("moment-minute"), minutes.map((past) => option(past * MINUTE_MS, `:${String(past).padStart(2, "0")}`)));
}
