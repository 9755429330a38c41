// Speaking and listening through the browser's speech API. Each button shows only where it works.

import { byId } from "./dom.js";

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const LANGUAGE = navigator.language.startsWith("en") ? navigator.language : "en-US";
const PITCH = { male: 0.85, female: 1.2 };
const TROUBLES = {
  "not-allowed": "The browser may not use the microphone. Allow it, or type your question.",
  "no-speech": "Nothing was heard. Try again, or type your question.",
};
const OTHER_TROUBLE = "The browser could not recognise speech just now. Type your question.";

const isOn = (button) => button.getAttribute("aria-pressed") === "true";

export function offerReading() {
  const button = byId("aloud");
  button.hidden = !window.speechSynthesis;
  button.onclick = () => {
    button.setAttribute("aria-pressed", !isOn(button));
    speechSynthesis.cancel();
  };
}

/** Read a turn's lines, if the player wants that. An agitated suspect talks faster. */
export function readAloud(lines, suspect) {
  if (!isOn(byId("aloud"))) return;
  speechSynthesis.cancel();
  for (const { voice, text } of lines) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = LANGUAGE;
    if (voice === "suspect") {
      utterance.pitch = PITCH[suspect.gender] ?? 1;
      utterance.rate = 1 + 0.2 * suspect.feeling.arousal;
    }
    speechSynthesis.speak(utterance);
  }
}

/** Words appear in `field` as they are heard, and `done` is called when the speaker stops. */
export function offerDictation(field, done, trouble) {
  const button = byId("dictate");
  button.hidden = !Recognition;
  if (!Recognition) return;
  const ear = Object.assign(new Recognition(), { lang: LANGUAGE, interimResults: true });
  ear.onresult = ({ results }) => {
    field.value = Array.from(results, (result) => result[0].transcript).join("");
    if (results[results.length - 1].isFinal) done();
  };
  ear.onerror = ({ error }) => error === "aborted" || trouble(TROUBLES[error] ?? OTHER_TROUBLE);
  ear.onend = () => button.setAttribute("aria-pressed", false);
  button.onclick = () => {
    if (isOn(button)) return ear.stop();
    // Or the microphone would hear the suspect.
    window.speechSynthesis?.cancel();
    button.setAttribute("aria-pressed", true);
    ear.start();
  };
}
