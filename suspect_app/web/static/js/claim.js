// One claim, with what can be done about it.

import { DAY_MS, clock, ends, midnightBefore, shortDay } from "./clock.js";
import { html, unseen } from "./dom.js";
import { pickButton } from "./pair.js";
import { inPlay } from "./server.js";

const FINDINGS = { evidence: "Found evidence", nothing: "Nothing found" };

export function hours(span) {
  const [begin, end] = ends(span);
  const length = end - begin;
  if (length === 0) return clock(begin);
  if (length === DAY_MS && begin === midnightBefore(begin)) return "all day";
  return `${clock(begin)}\n–${length < DAY_MS ? clock(end) : shortDay(end)}`;
}

/**
 * `aside` stands beside its number. Any claim that stands can be checked again, since to offer that
 * only where it pays would be a hint.
 */
export function entry(note, view, moves, aside) {
  const standing = !note.retracted && inPlay(view);
  return html(
    "div",
    { class: "entry" },
    html(
      "p",
      { class: "words" },
      html("b", {}, `Claim ${note.id}`, aside && [" ", html("span", {}, aside)], unseen(": ")),
      note.retracted ? html("s", {}, note.text) : note.text,
    ),
    note.retracted && html("span", { class: "stamp" }, "Retracted"),
    note.finding && !note.retracted && html("span", { class: `stamp ${note.finding}` }, FINDINGS[note.finding]),
    html(
      "div",
      { class: "actions" },
      standing &&
        view.checks_left > 0 &&
        html(
          "button",
          { type: "button", "data-key": note.id, click: () => moves.check(note.id) },
          note.finding ? "Check again" : "Check",
          unseen(` claim ${note.id}: ${note.text}`),
        ),
      standing && pickButton({ id: note.id, name: `claim ${note.id}`, text: note.text }, view, moves.compare),
    ),
  );
}
