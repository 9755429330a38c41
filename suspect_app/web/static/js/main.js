// Ties the page's controls to what they do.

import { offerComposer } from "./composer.js";
import { catchUp, followHistory, open, showEnding, showLobby } from "./course.js";
import { byId } from "./dom.js";
import { inTurn, whenConnected } from "./exchange.js";
import { moves } from "./moves.js";
import { ignoreRepeatedPresses } from "./presses.js";
import { offerQuestions } from "./questions.js";
import { offerMoves } from "./room.js";
import { show, shown } from "./screens.js";
import { whenSiblingsMove } from "./siblings.js";
import { offerInTranscript } from "./transcript.js";
import { offerReading } from "./voice.js";

byId("hint").onclick = moves.hint;
byId("release").onclick = () => moves.charge(null);
byId("decide").onclick = () => byId("decision").showModal();
byId("to-verdict").onclick = () => inTurn(showEnding);
byId("leave").onclick = byId("again").onclick = () => inTurn(showLobby);
byId("reread").onclick = () => show("room");
byId("take-up").onclick = () => open.resume(shown.view.game);
ignoreRepeatedPresses();
offerMoves(moves);
offerInTranscript(moves);
offerQuestions(moves.suggested);
offerComposer(moves.ask);
offerReading();
whenSiblingsMove(() => shown.screen && inTurn(catchUp));
whenConnected(() => (shown.screen ? catchUp() : followHistory()));
addEventListener("popstate", () => inTurn(followHistory));
