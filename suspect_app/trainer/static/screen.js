// Shows the class or one interview, as the address says, and keeps it up to date.

import { morph } from "./morph.js";
import { ask, forgetToken, token } from "./server.js";

const PAUSE = 2000;
const PAUSE_WHILE_LOADING = 300;
const NEWS_LASTS = 5000;
const SEARCH = "virtual-suspect.search";

const byId = (id) => document.getElementById(id);

let seen; // the ETag of what is shown
let looks = 0;
let timer;
let newsTimer;

/** The filters that the class was last shown with. */
export const lastSearch = () => sessionStorage.getItem(SEARCH) ?? "";

export function tell(news) {
  byId("news").textContent = news;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => (byId("news").textContent = ""), NEWS_LASTS);
}

function warn(trouble) {
  if (byId("trouble").textContent !== trouble) byId("trouble").textContent = trouble;
}

function show(part) {
  for (const id of ["sign-in", "dead-end", "screen"]) byId(id).hidden = id !== part;
  if (part === "screen") return;
  byId("screen").replaceChildren();
  document.title = "Trainer's page";
  seen = undefined;
}

function path() {
  const query = new URLSearchParams(location.search);
  if (query.get("interview")) return `interviews/${encodeURIComponent(query.get("interview"))}`;
  sessionStorage.setItem(SEARCH, location.search);
  query.set("at", new URL("..", location).href.slice(0, -1));
  return `class?${query}`;
}

/** Only the latest look counts, so that a slow reply cannot undo a newer one. */
export async function refresh() {
  const look = ++looks;
  clearTimeout(timer);
  if (!token()) return show("sign-in");
  try {
    const reply = await ask(path(), { seen });
    const markup = await reply.text();
    if (look !== looks) return;
    if (reply.ok) draw(markup, reply.headers.get("ETag"));
    warn("");
  } catch (refusal) {
    if (look !== looks) return;
    if (refusal.status >= 400 && refusal.status < 500) return giveUp(refusal);
    warn(`${refusal.message} What you see may be out of date. Trying again…`);
  }
  const pause = byId("main")?.hasAttribute("data-loading") ? PAUSE_WHILE_LOADING : PAUSE;
  timer = setTimeout(() => document.hidden || refresh(), pause);
}

function draw(markup, tag) {
  const first = !byId("main");
  seen = tag;
  show("screen");
  morph(byId("screen"), markup);
  document.title = byId("main").dataset.title;
  if (first && location.hash) location.replace(location.hash); // its turn was not there before
}

function giveUp({ status, message }) {
  if (status === 401) {
    forgetToken();
    show("sign-in");
    return warn(`${message} A new one is made each time that the server starts.`);
  }
  show("dead-end");
  byId("dead-end").querySelector("p").textContent = message;
}
