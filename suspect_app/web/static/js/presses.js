// One press does one thing. The second half of a double click would often land on something new.

export function ignoreRepeatedPresses() {
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && drop(event), true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), true);
}
