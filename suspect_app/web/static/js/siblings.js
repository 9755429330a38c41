// The room in the browser's other tabs, which share this one's games.

const siblings = new BroadcastChannel("virtual-suspect");

export const tellSiblings = () => siblings.postMessage("moved");

/** A tab that the browser has put to sleep hears nothing, so it also looks when it is shown. */
export function whenSiblingsMove(catchUp) {
  siblings.onmessage = catchUp;
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
