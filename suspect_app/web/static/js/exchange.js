// The one line to the server, and what the player is told when it fails.

import { byId } from "./dom.js";
import { Refused, Server } from "./server.js";
import { Disconnected } from "./socket.js";

const OFFLINE = "The server cannot be reached. Trying again…";

let queue = Promise.resolve();
let onConnection;

export const server = new Server({ ready: () => inTurn(onConnection), lost: () => warn(OFFLINE) });

/** `task` runs after every connection, the first included. */
export function whenConnected(task) {
  onConnection = task;
}

export function warn(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

/** Run one exchange with the server at a time, in the order in which the player acted. */
export function inTurn(task) {
  const explain = (error) => {
    if (error instanceof Disconnected) warn(OFFLINE);
    else if (error instanceof Refused) warn(error.message);
    else reportError(error);
  };
  queue = queue.then(() => warn("")).then(task).catch(explain);
  return queue;
}
