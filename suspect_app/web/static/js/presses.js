// One press does one thing. The second half of a double click would often land on something new.

// A touch screen also counts two quick taps on neighbouring buttons as a double one.
const SAME_SPOT_PX = 16;

function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeatedPresses() {
  let last = { x: NaN, y: NaN };
  const onClick = (event) => {
    const repeated = event.detail > 1 && Math.hypot(event.x - last.x, event.y - last.y) < SAME_SPOT_PX;
    last = event;
    if (repeated && event.target.closest("button")) drop(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), true);
}
