// The interrogation room, drawn from the server's view of the interview.

import { drawArgument } from "./argument.js";
import { castButtons, personOf, photo, seated } from "./cast.js";
import { restoreDraft } from "./composer.js";
import { byId, html, redraw } from "./dom.js";
import { drawEvidence } from "./evidence.js";
import { drawNotebook } from "./notebook.js";
import { keepPick, showPick } from "./pair.js";
import { drawQuestions } from "./questions.js";
import { inPlay } from "./server.js";
import { drawStage } from "./stage.js";
import { drawLimit } from "./study/limit.js";
import { setCount } from "./tabs.js";
import { openTranscript } from "./transcript.js";

let moves;

/** `given` has a function for each thing that the player can do. */
export function offerMoves(given) {
  moves = given;
}

/** `lines` are the last turn's, which the transcript already has. */
export function drawRoom(view, lines) {
  byId("case-title").textContent = view.title;
  byId("briefing-text").textContent = view.briefing;
  drawStage(view, lines.find(({ voice }) => voice === "suspect"));
  keepPick(view);
  drawEvidence(view, moves);
  drawNotebook(view, moves);
  showPick();
  drawControls(view);
  drawQuestions(view);
  drawArgument(view);
  drawLimit(view);
  restoreDraft(view, lines);
  turnTo(view, view.suspect);
  setCount("evidence", view.evidence.length);
  setCount("notebook", view.notebook.length);
}

/** Open anyone's transcript. That takes no turn, and to question them they must be brought in. */
export function turnTo(view, id) {
  const person = personOf(view, id);
  const absent = inPlay(view) && id !== view.suspect;
  openTranscript(person);
  byId("cast").hidden = view.suspects.length < 2;
  redraw(byId("cast"), castButtons(view, id, "Transcript", (other) => turnTo(view, other)));
  byId("absent").hidden = !absent;
  byId("absent-note").textContent = `${seated(view).name} is in the room.`;
  byId("bring-in").textContent = `Bring in ${person.name}`;
  byId("bring-in").onclick = () => moves.interview(id);
  byId("room").classList.toggle("listening", inPlay(view) && !absent);
}

function drawControls(view) {
  const charge = ({ id, name }) =>
    html("button", { click: () => moves.charge(id) }, photo(view, id), `Charge ${name}`);
  redraw(byId("charges"), view.suspects.filter(({ witness }) => !witness).map(charge));
  byId("question").placeholder = `Ask ${seated(view).name}…`;
  byId("composer").hidden = byId("prompts").hidden = !inPlay(view);
  byId("set-aside").hidden = view.current || Boolean(view.ending);
  byId("release").textContent = view.suspects.length > 1 ? "Release everyone" : "Release without charge";
  byId("decide").hidden = !inPlay(view);
  byId("to-verdict").hidden = !view.ending;
}
