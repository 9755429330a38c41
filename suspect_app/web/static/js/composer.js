// The field in which a question is typed or dictated.

import { byId } from "./dom.js";
import { addLines } from "./transcript.js";
import { offerDictation } from "./voice.js";

const question = byId("question");

/** `ask` is given the words, and tells whether they counted. */
export function offerComposer(ask) {
  const askTyped = async () => {
    const text = question.value.trim();
    if (!text) return;
    question.value = "";
    // A question that did not get through is handed back.
    if (!(await ask(text))) question.value ||= text;
  };
  byId("composer").onsubmit = (event) => {
    event.preventDefault();
    askTyped();
  };
  offerDictation(question, askTyped, (text) => addLines([{ voice: "notice", text }]));
}
