// The people of a case: their photographs, and a row of them to choose from.

import { html } from "./dom.js";
import { lookOf } from "./figure/looks.js";
import { portrait } from "./figure/scene.js";

export const personOf = (view, id) => view.suspects.find((suspect) => suspect.id === id);

export const seated = (view) => personOf(view, view.suspect);

export const photo = (view, id) => portrait(lookOf(view.case, view.suspects, id));

/** A button for each of them. `what` names, for a screen reader, the thing that it opens. */
export const castButtons = (view, chosen, what, choose) =>
  view.suspects.map(({ id, name }) =>
    html(
      "button",
      {
        type: "button",
        class: id === view.suspect && "seated",
        "aria-label": `${what} of ${name}${id === view.suspect ? ", who is in the room" : ""}`,
        "aria-pressed": String(id === chosen),
        "data-key": `cast ${id}`,
        click: () => choose(id),
      },
      photo(view, id),
      html("span", {}, name),
    ),
  );
