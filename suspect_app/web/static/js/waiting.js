// What the room shows between a move and its reply.

import { announce, byId } from "./dom.js";
import { ponder } from "./stage.js";
import { scrollToLatest } from "./transcript.js";

// A quick reply comes with no sign of waiting, and a sign that has come stays long enough to be read.
const PATIENCE_MS = 600;
const LEAST_SHOWN_MS = 400;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Resolves as `reply` does. Meanwhile the player's `words` stand apart from the transcript, which
 * they join only once they have counted, and `thinker` is the name of whoever owes the answer.
 */
export async function awaiting(reply, { words, thinker }) {
  let held;
  const timer = setTimeout(() => {
    const sign = thinker ? `${thinker} is thinking` : "One moment";
    held = pause(LEAST_SHOWN_MS);
    write("thinking", sign);
    announce(sign);
    if (thinker) ponder(true);
  }, PATIENCE_MS);
  write("echo", words);
  byId("room").classList.add("waiting");
  try {
    return await reply;
  } finally {
    clearTimeout(timer);
    await held;
    write("echo");
    write("thinking");
    byId("room").classList.remove("waiting");
    if (held) {
      announce("");
      ponder(false);
    }
  }
}

function write(id, text = "") {
  byId(id).textContent = text;
  byId(id).hidden = !text;
  if (text) scrollToLatest();
}
