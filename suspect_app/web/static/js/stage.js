// The suspect across the table.

import { seated } from "./cast.js";
import { byId } from "./dom.js";
import { lookOf } from "./figure/looks.js";
import { inThought, poseOf } from "./figure/poses.js";
import { Scene } from "./figure/scene.js";

const scene = new Scene();
let look;
let pose;

/** `spoken` is the suspect's line of the last turn, if there was one. */
export function drawStage(view, spoken) {
  const { id, name, feeling, lawyer, confessed, witness } = seated(view);
  const caughtOut = Boolean(spoken?.stamp) && !confessed;
  const state = [witness && "is a witness", caughtOut ? "is caught out" : `seems ${feeling.word}`, confessed && "has confessed", lawyer && "wants a lawyer"];
  const bearing = state.filter(Boolean).join(", ");
  look = lookOf(view.case, view.suspects, id);
  pose = poseOf(feeling, caughtOut);
  scene.show(look, pose, spoken?.text);
  byId("scene").setAttribute("aria-label", `${name} sits across the table, and ${bearing}.`);
  byId("suspect-name").textContent = name;
  // The mood is a live region, so it is touched only when it changes.
  if (byId("mood").textContent !== bearing) byId("mood").textContent = bearing;
}

export const ponder = (thinking) => scene.show(look, thinking ? inThought(pose) : pose);
