// The room during a study: what is left of the limit, and the way back to the study's pages.
// The server enforces the limit. This only shows it.

import { byId, html } from "../dom.js";

let clock;

export const toStudy = () => location.replace("study");

export function drawLimit({ study, ending }) {
  clearInterval(clock);
  if (!study || ending) return;
  byId("room").classList.add("in-study");
  byId("limit").setAttribute("role", "timer"); // which a screen reader does not read out each second
  const deadline = study.seconds === null ? null : Date.now() + 1000 * study.seconds;
  const tick = () => {
    const seconds = deadline && Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    if (study.turns === 0) stop("No turns left", "You have used all your turns.");
    else if (seconds === 0) stop("No time left", "Your time is up.");
    else byId("limit").textContent = left(study.turns, seconds);
  };
  clock = setInterval(tick, 500);
  tick();
}

function left(turns, seconds) {
  const time = seconds && `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const parts = [time, turns && `${turns} ${turns === 1 ? "turn" : "turns"}`].filter(Boolean);
  return parts.length ? `${parts.join(" and ")} left` : "";
}

// The decision does not open by itself, since it would cover the last reply or take a stray tap.
function stop(counter, reason) {
  clearInterval(clock);
  byId("limit").textContent = counter;
  if (byId("room").classList.contains("spent")) return;
  byId("room").classList.add("spent");
  byId("decision").querySelector("[autofocus]").textContent = "Not yet";
  const click = () => byId("decide").click();
  const decide = html("button", { type: "button", class: "primary", click }, "Make your decision");
  byId("composer").after(html("div", { id: "spent" }, html("p", { role: "alert" }, reason), decide));
}
