// What each control does, by the name in its `data-do`. A text that it returns is shown as news.

import { lastSearch, refresh, tell } from "./screen.js";
import { ask, forgetToken, keepToken, linkFor } from "./server.js";

export function signIn(form) {
  keepToken(form.elements.token.value);
  form.reset();
  return refresh();
}

export function signOut() {
  forgetToken();
  return refresh();
}

export function search(form) {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  history.replaceState(null, "", `./?${query}`.replace(/\?$/, ""));
  return refresh();
}

export const back = () => location.assign(`./${lastSearch()}`);

async function setReleased(button, released) {
  const interviews = button.dataset.interviews.split(" ");
  await ask("releases", { method: "POST", body: { interviews, released } });
  shut(button.closest("details"));
  await refresh();
  const what = interviews.length > 1 ? `${interviews.length} debriefs` : "Debrief";
  return `${what} ${released ? "released" : "withheld again"}.`;
}

export const release = (button) => setReleased(button, true);

export const withhold = (button) => setReleased(button, false);

async function relabel(form, request) {
  await ask(form.dataset.path, request);
  shut(form.querySelector("details"));
  await refresh();
  form.reset();
}

export async function correct(form, conduct) {
  const chosen = new FormData(form);
  const body = {
    question: chosen.get("question") || null,
    conduct: conduct ?? chosen.getAll("conduct"),
    procedure: chosen.getAll("procedure"),
  };
  await relabel(form, { method: "PUT", body });
  return `Turn ${form.dataset.turn} has your label.`;
}

export const acquit = ({ form }) => correct(form, []);

export async function undo({ form }) {
  await relabel(form, { method: "DELETE" });
  return `Turn ${form.dataset.turn} is back as it was read.`;
}

export const cancel = (button) => shut(button.closest("details"));

export function shut(details) {
  if (!details) return;
  details.open = false;
  details.querySelector("summary").focus();
}

export async function download(button) {
  tell("Making the file…");
  const reply = await ask(button.dataset.path + location.search);
  const name = decodeURIComponent(reply.headers.get("Content-Disposition").split("''")[1]);
  const href = URL.createObjectURL(await reply.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  shut(button.closest("details"));
  return `Downloaded ${name}.`;
}

/** `navigator.clipboard` is missing on plain HTTP, which is what a classroom has. */
function toClipboard(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied ? "Link copied." : "This browser would not copy the link.";
}

export const copy = (button) => toClipboard(button.dataset.text);

export const copyKey = (button) => toClipboard(linkFor(button.dataset.address));
