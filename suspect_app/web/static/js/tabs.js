// Which part of the case file is open. On a phone the conversation is one of the parts.

import { byId } from "./dom.js";
import { scrollToChanges } from "./notebook.js";
import { scrollToLatest } from "./transcript.js";

// As in css/phone.css.
export const phone = matchMedia("(max-width: 46rem), (max-height: 30rem)");

const buttons = [...byId("tabs").querySelectorAll("button")];
let filePanel = "notebook";

export function openPanel(name) {
  if (name !== "talk") filePanel = name;
  const current = phone.matches ? name : filePanel;
  byId("room").dataset.panel = name;
  for (const button of buttons) button.setAttribute("aria-current", button.dataset.panel === current);
  for (const section of document.querySelectorAll(".file > section")) section.hidden = section.id !== filePanel;
  byId(`${current}-count`)?.classList.remove("fresh");
  if (name === "talk") scrollToLatest();
  if (name === "notebook") scrollToChanges();
}

/** Show how much a panel holds, and mark a rise that happens out of sight. */
export function setCount(name, count) {
  const badge = byId(`${name}-count`);
  const rose = count > Number(badge.textContent);
  const inSight = badge.parentElement.getAttribute("aria-current") === "true";
  if (count !== Number(badge.textContent)) badge.classList.toggle("fresh", rose && !inSight);
  badge.textContent = count || "";
}

for (const button of buttons) button.onclick = () => openPanel(button.dataset.panel);
phone.onchange = () => openPanel("talk");
