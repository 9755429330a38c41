// The player's moves, each of which takes a turn.

import { argument } from "./argument.js";
import { arrive, catchUp, showEnding } from "./course.js";
import { byId } from "./dom.js";
import { inTurn, server } from "./exchange.js";
import { drawRoom, seated } from "./room.js";
import { focusConversation, show, shown } from "./screens.js";
import { intent } from "./server.js";
import { tellSiblings } from "./siblings.js";
import { phone } from "./tabs.js";
import { addLines } from "./transcript.js";
import { readAloud } from "./voice.js";

export const moves = {
  ask: (text) => play(text, [{ voice: "player", text }]),
  suggested: (text) => moves.ask(text).then(focusConversation),
  hint: () => play(intent("hint")),
  present: (evidence) => play(intent("present_evidence", { evidence })),
  check: (claim) => play(intent("check_claim", { claim })),
  compare: (one, other) => play(intent("compare", { one, other })),
  interview: (suspect) => play(intent("interview", { suspect })).then(focusConversation),
  charge: (suspect) => play(intent("charge", { suspect, ...argument() })),
};

/** Take a turn, and tell whether it counted. `echo` shows the player's words meanwhile. */
function play(message, echo = []) {
  const seen = shown.view;
  return inTurn(async () => {
    if (phone.matches && byId("room").dataset.panel !== "talk") show("room");
    addLines(echo);
    byId("room").classList.add("waiting");
    try {
      return await follow(await server.say(message, seen), echo.length > 0);
    } finally {
      byId("room").classList.remove("waiting");
    }
  });
}

async function follow(reply, echoed) {
  if (reply.custom.notice) {
    await catchUp();
    addLines([{ voice: "notice", text: reply.text }]);
    return false;
  }
  tellSiblings();
  const { view } = shown;
  const stored = await server.read("view");
  const sameGame = stored?.view.game === view.game;
  if (sameGame && stored.view.turn === view.turn) {
    // The player asked about their games, which takes no turn.
    addLines([{ voice: "narrator", text: reply.text }]);
  } else if (sameGame && stored.view.turn === view.turn + 1) {
    await advance(stored.view, stored.lines.filter(({ voice }) => !echoed || voice !== "player"));
  } else {
    // The player has started or resumed another game in words, or has also moved in another tab.
    await arrive();
  }
  return true;
}

async function advance(view, lines) {
  shown.view = view;
  drawRoom(view, lines);
  addLines(lines);
  readAloud(lines.filter(({ voice }) => voice !== "player"), seated(view));
  if (view.ending) await showEnding();
}
