// The interrogation room, drawn from the server's view of the interview.

import { drawArgument } from "./argument.js";
import { byId, html, redraw, unseen } from "./dom.js";
import { drawEvidence } from "./evidence.js";
import { lookOf } from "./figure/looks.js";
import { poseOf } from "./figure/poses.js";
import { Scene, portrait } from "./figure/scene.js";
import { drawNotebook } from "./notebook.js";
import { keepPick, showPick } from "./pair.js";
import { inPlay } from "./server.js";
import { drawLimit } from "./study/limit.js";
import { setCount } from "./tabs.js";

const scene = new Scene();
let moves;

/** `given` has a function for each thing that the player can do. */
export function offerMoves(given) {
  moves = given;
}

export const seated = (view) => view.suspects.find(({ id }) => id === view.suspect);

export const photo = (view, id) => portrait(lookOf(view.case, view.suspects, id));

/** `lines` are the last turn's. */
export function drawRoom(view, lines) {
  byId("case-title").textContent = view.title;
  byId("briefing-text").textContent = view.briefing;
  drawStage(view, lines.find(({ voice }) => voice === "suspect"));
  keepPick(view);
  drawEvidence(view, moves);
  drawNotebook(view, moves);
  showPick();
  drawControls(view);
  drawArgument(view);
  drawLimit(view);
  setCount("evidence", view.evidence.length);
  setCount("notebook", view.notebook.length);
}

function drawStage(view, spoken) {
  const { id, name, feeling, lawyer, confessed, witness } = seated(view);
  const caughtOut = Boolean(spoken?.stamp) && !confessed;
  const state = [witness && "is a witness", caughtOut ? "is caught out" : `seems ${feeling.word}`, confessed && "has confessed", lawyer && "wants a lawyer"];
  const bearing = state.filter(Boolean).join(", ");
  scene.show(lookOf(view.case, view.suspects, id), poseOf(feeling, caughtOut), spoken?.text);
  byId("scene").setAttribute("aria-label", `${name} sits across the table, and ${bearing}.`);
  byId("suspect-name").textContent = name;
  // The mood is a live region, so it is touched only when it changes.
  if (byId("mood").textContent !== bearing) byId("mood").textContent = bearing;

  const waiting = !inPlay(view) ? [] : view.suspects.filter((suspect) => suspect.id !== id);
  const call = (suspect) =>
    html(
      "button",
      { type: "button", click: () => moves.interview(suspect.id) },
      photo(view, suspect.id),
      unseen("Bring in "),
      suspect.name,
    );
  redraw(byId("others"), waiting.map(call));
}

function drawControls(view) {
  const prompt = (text) => html("button", { type: "button", click: () => moves.suggested(text) }, text);
  const charge = ({ id, name }) =>
    html("button", { click: () => moves.charge(id) }, photo(view, id), `Charge ${name}`);
  redraw(byId("prompts"), inPlay(view) ? view.suggestions.map(prompt) : []);
  redraw(byId("charges"), view.suspects.filter(({ witness }) => !witness).map(charge));
  byId("question").placeholder = `Ask ${seated(view).name}…`;
  byId("composer").hidden = !inPlay(view);
  byId("set-aside").hidden = view.current || Boolean(view.ending);
  byId("release").textContent = view.suspects.length > 1 ? "Release everyone" : "Release without charge";
  byId("decide").hidden = !inPlay(view);
  byId("to-verdict").hidden = !view.ending;
  byId("room").classList.toggle("closed", !inPlay(view));
}
