// Which screen this tab shows, and of which game.

import { byId } from "./dom.js";
import { inPlay } from "./server.js";
import { openPanel, phone } from "./tabs.js";

/** `screen` is the id of a <main>, and `view` is the server's view of the game. */
export const shown = { screen: null, view: null };

export function show(name) {
  shown.screen = name;
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== name;
  const ofGame = name === "room" || name === "ending";
  document.title = ofGame ? `${shown.view.title} · Virtual Suspect` : "Virtual Suspect";
  scrollTo(0, 0);
  if (name !== "room") return byId(name).querySelector("h1").focus();
  openPanel("talk");
  focusConversation();
}

// On a phone, focus in the text field would bring up a keyboard over the reply.
export function focusConversation() {
  byId(phone.matches || !inPlay(shown.view) ? "transcript" : "question").focus();
}
