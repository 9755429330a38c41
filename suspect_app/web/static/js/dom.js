// Every element is built here, from nodes and never from markup, so that text stays text.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

export const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(SVG, tag), attributes, children);

export const classes = (...names) => names.filter(Boolean).join(" ");

/** Text that only a screen reader meets. */
export const unseen = (text) => html("span", { class: "unseen" }, text);

/** Tell a screen reader of something that no other live region shows. */
export function announce(text) {
  byId("news").textContent = text;
}

/** Replace an element's children, and keep the keyboard on the control with the same data-key. */
export function redraw(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(children));
  if (!focused) return;
  const twin = parent.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  (twin ?? parent.closest("[tabindex]"))?.focus({ preventScroll: true });
}

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter(Boolean);
