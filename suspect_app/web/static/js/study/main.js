// A participant's way through a study. The server knows where they stand, and this draws it.

import { byId, html, redraw } from "../dom.js";
import { remember, remembered } from "../server.js";
import { answersIn, drawQuestion } from "./questions.js";

const OFFLINE = "The server cannot be reached. Please try again.";
const NO_STORAGE = "This browser will not let the study remember you. Allow this site to store data, and try again.";
const DECLINED = "You have chosen not to take part, and nothing about you has been stored. You can close this page.";
const FINISHED = "You have finished, and your answers are saved.";

const STAGES = {
  consent: { heading: "Will you take part?", onward: "I agree to take part" },
  before: { heading: "Before the interview", onward: "Continue" },
  instructions: { heading: "The interview", onward: "Enter the room" },
  after: { heading: "After the interview", onward: "Finish" },
  done: { heading: "Thank you" },
};

const warn = (text) => (byId("trouble").textContent = text);

async function step(body) {
  warn("");
  let screen;
  try {
    const request = { method: "POST", body: JSON.stringify({ session: remembered(), ...body }) };
    screen = await (await fetch("study/step", request)).json();
  } catch {
    return warn(OFFLINE);
  }
  if (screen.error) warn(screen.error);
  else if (screen.stage === "interview") location.replace("./");
  else draw(screen);
}

function draw(screen) {
  const { stage, title, code, questions } = screen;
  const { heading, onward } = STAGES[stage];
  document.title = `${heading} · ${title}`;
  byId("study-title").textContent = title;
  byId("heading").textContent = heading;
  byId("code").textContent = code;
  byId("withdrawal").hidden = !code;
  redraw(byId("text"), paragraphs(screen).map((text) => html("p", {}, text)));
  redraw(byId("questions"), questions.map(drawQuestion));
  const decline = () => draw({ ...screen, stage: "done", text: [DECLINED] });
  redraw(
    byId("actions"),
    onward && html("button", { class: "primary" }, onward),
    stage === "consent" && html("button", { type: "button", click: decline }, "No, thank you"),
  );
  byId("form").onsubmit = (event) => {
    event.preventDefault();
    if (stage === "consent" && !hasSession()) return warn(NO_STORAGE);
    step({ finish: stage, answers: answersIn(event.target, questions) });
  };
  byId("study").hidden = false;
  scrollTo(0, 0);
  byId("heading").focus();
}

function paragraphs({ stage, text, limit, code }) {
  if (stage === "done" && code) return [FINISHED, ...text];
  if (stage !== "instructions") return text;
  const count = (number, unit) => number && `${number} ${unit}${number === 1 ? "" : "s"}`;
  const allowed = [count(limit.minutes, "minute"), count(limit.turns, "turn")].filter(Boolean);
  return [
    ...text,
    allowed.length && `You have ${allowed.join(" or ")}${allowed.length > 1 ? ", whichever ends first" : ""}.`,
    limit.turns && "Each question or other move is a turn.",
    limit.minutes && "The clock starts when you enter, and runs on if you leave.",
    !text.length && "Question the suspect in your own words. End the interview with a charge or a release.",
  ].filter(Boolean);
}

/** The browser is given its secret only now, so that one who declines is left as they came. */
function hasSession() {
  const random = crypto.getRandomValues(new Uint8Array(16));
  if (!remembered()) remember([...random].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  return Boolean(remembered());
}

step({});
