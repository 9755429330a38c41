// Choosing a case, a suspect and a difficulty.

import { byId, html, redraw } from "./dom.js";
import { lookOf } from "./figure/looks.js";
import { portrait } from "./figure/scene.js";

// A trainer's link can name the case and the trainee.
const link = new URLSearchParams(location.search);
export const linkedCase = link.get("case");
byId("label").value = link.get("label")?.slice(0, byId("label").maxLength) ?? "";

/** `begin` is given the settings of a new one. */
export function drawLobby({ cases, default: usual, difficulty: locked }, begin) {
  const named = (wanted) => cases.find(({ id }) => id === wanted);
  const chosen = named(linkedCase) ?? named(usual) ?? cases[0];
  byId("dossier").hidden = !chosen;
  if (!chosen) return redraw(byId("cases"), html("p", {}, "This server has no case that can be played."));
  const others = cases.filter((file) => file !== chosen);
  redraw(byId("cases"), [chosen, ...others].map((file) => folder(file, file === chosen, cases)));
  drawDossier(chosen);
  // A disabled field is left out of the form, and the server then applies the host's choice.
  byId("levels").hidden = byId("levels").disabled = Boolean(locked);
  byId("setup").onsubmit = (event) => {
    event.preventDefault();
    const filled = [...new FormData(event.target)].filter(([, value]) => value.trim());
    begin(Object.fromEntries(filled));
  };
}

const photo = (file, suspect) => portrait(lookOf(file.id, file.suspects, suspect.id));

function folder(file, checked, cases) {
  const witnesses = file.suspects.filter(({ witness }) => witness).length;
  const count = file.suspects.length - witnesses;
  const heard = witnesses ? `, ${witnesses} ${witnesses === 1 ? "witness" : "witnesses"}` : "";
  // Two drafts of a case often share a title.
  const twin = cases.some((other) => other !== file && other.title === file.title);
  const caption = `${count} ${count === 1 ? "suspect" : "suspects"}${heard}${twin ? ` · ${file.id}` : ""}`;
  return html(
    "label",
    { class: "folder" },
    html("input", { type: "radio", name: "case", value: file.id, checked, change: () => drawDossier(file) }),
    html("span", {}, html("b", {}, file.title), " ", caption),
    html("span", { class: "photos" }, file.suspects.map((suspect) => photo(file, suspect))),
  );
}

function drawDossier(file) {
  byId("dossier-title").textContent = file.title;
  byId("dossier-text").textContent = file.briefing;
  const mugshot = (suspect, place) =>
    html(
      "label",
      { class: "mugshot" },
      html("input", { type: "radio", name: "suspect", value: suspect.id, checked: place === 0 }),
      photo(file, suspect),
      suspect.name,
    );
  redraw(byId("lineup"), file.suspects.map(mugshot));
}
