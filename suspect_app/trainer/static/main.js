// Signs in from the link, and hands each event to its action.

import * as actions from "./actions.js";
import { refresh, tell } from "./screen.js";
import { keepToken } from "./server.js";

const busy = new Set();

function takeToken() {
  if (!location.hash.startsWith("#token=")) return;
  const link = location.hash;
  history.replaceState(null, "", location.pathname + location.search); // off a shared screen
  keepToken(link);
}

async function act(control) {
  if (busy.has(control)) return;
  busy.add(control);
  try {
    const news = await actions[control.dataset.do](control);
    if (news) tell(news);
  } catch (refusal) {
    tell(`That did not work. ${refusal.message}`);
  } finally {
    busy.delete(control);
  }
}

addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(event.target);
  // The second click of a double one would land on the opposite action, and take the first back.
  if (event.detail > 1 && event.target.closest("button")) return event.preventDefault();
  const control = event.target.closest("[data-do]:not(form)");
  if (!control) return;
  event.preventDefault();
  act(control);
});

addEventListener("submit", (event) => {
  event.preventDefault();
  act(event.target);
});

addEventListener("input", ({ target }) => target.form?.id === "search" && actions.search(target.form));

addEventListener("keydown", ({ key, target }) => key === "Escape" && actions.shut(target.closest("details[open]")));

function toggled({ target }) {
  if (target.open) target.querySelector(".menu > div")?.scrollIntoView({ block: "nearest" });
  else target.closest("form")?.reset(); // or a later "Confirm" would send the abandoned choices
}

addEventListener("toggle", toggled, { capture: true });

for (const event of ["pageshow", "hashchange", "visibilitychange", "storage"]) {
  addEventListener(event, () => {
    takeToken();
    refresh();
  });
}
