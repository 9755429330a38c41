// Which screen this tab shows, and of which game.

import { byId } from "./dom.js";
import { inPlay } from "./server.js";
import { openPanel, phone } from "./tabs.js";

const touch = matchMedia("(pointer: coarse)");

/** `screen` is the id of a <main>, and `view` is the server's view of the game. */
export const shown = { screen: null, view: null };

export function show(name) {
  shown.screen = name;
  closeDialogs();
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== name;
  const ofGame = name === "room" || name === "ending";
  document.title = ofGame ? `${shown.view.title} · Virtual Suspect` : "Virtual Suspect";
  // A study has no lobby to go back to.
  if (!shown.view?.study) record({ screen: name, game: ofGame ? shown.view.game : null });
  scrollTo(0, 0);
  if (name !== "room") return byId(name).querySelector("h1").focus();
  openPanel("talk");
  focusConversation();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Each screen is an entry in the browser's history, and the first of them is the lobby. */
function record(place) {
  if (!history.state) history.replaceState({ screen: "lobby", game: null }, "");
  if (history.state.screen !== place.screen || history.state.game !== place.game) history.pushState(place, "");
}

// On a touch screen, focus in the text field would bring up a keyboard over the reply.
export function focusConversation() {
  byId(phone.matches || touch.matches || !inPlay(shown.view) ? "transcript" : "question").focus();
}
