// The field in which a question is typed or dictated. Each game keeps its own unsent words.

import { byId } from "./dom.js";
import { addLines } from "./transcript.js";
import { offerDictation } from "./voice.js";

const question = byId("question");
let key = null;
let turn = 0;
let handedBack = null;

/** `ask` is given the words, and tells whether they counted. */
export function offerComposer(ask) {
  const askTyped = async () => {
    const sent = { text: question.value.trim(), key, turn };
    if (!sent.text) return;
    write("");
    if ((await ask(sent.text)) || sent.key !== key) return;
    handedBack = sent;
    write(`${sent.text} ${question.value}`.trim());
  };
  question.oninput = keep;
  byId("composer").onsubmit = (event) => {
    event.preventDefault();
    askTyped();
  };
  offerDictation(question, askTyped, (text) => addLines([{ voice: "notice", text }]));
}

/** `lines` are the last turn's. */
export function restoreDraft(view, lines) {
  const before = key;
  key = `virtual-suspect-draft ${view.game} ${view.case}`;
  turn = view.turn;
  if (key !== before) question.value = stored((storage) => storage.getItem(key)) ?? "";
  // The line may have broken after the question had got through.
  const counted = handedBack?.key === key && turn > handedBack.turn && lines[0].text === handedBack.text;
  if (counted && question.value === handedBack.text) write("");
  if (counted) handedBack = null;
}

function write(text) {
  question.value = text;
  keep();
}

const keep = () => stored((storage) => storage.setItem(key, question.value));

// A browser may forbid storage. The words then last as long as the page.
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
