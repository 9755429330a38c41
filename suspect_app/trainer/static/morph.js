// Brings the page up to date in place, so that focus, scroll, open menus and half-made choices stay.

export function morph(target, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  const held = document.activeElement;
  const before = held.getBoundingClientRect();
  mendChildren(target, template.content);
  if (held === document.body) return;
  if (held !== document.activeElement) document.getElementById(held.id)?.focus({ preventScroll: true });
  // Not every browser makes up for what has grown or shrunk above.
  const inSight = held.isConnected && before.height && before.bottom > 0 && before.top < innerHeight;
  if (inSight && scrollY) scrollBy(0, held.getBoundingClientRect().top - before.top);
}

/** Nodes are paired by their id, or else by their order among those of their kind. */
function mendChildren(parent, model) {
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(kind(node), [...(spare.get(kind(node)) ?? []), node]);
  const pairs = [...model.childNodes].map((wanted) => [spare.get(kind(wanted))?.shift(), wanted]);
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const [kept, wanted] of pairs) {
    if (kept) mend(kept, wanted);
    while (next && next !== kept && kept?.nodeType === Node.ELEMENT_NODE && next.nodeType === Node.TEXT_NODE) {
      next = next.nextSibling; // moving an element would take the focus from it, so text gives way
    }
    if (kept && kept === next) next = next.nextSibling;
    else parent.insertBefore(kept ?? wanted, next);
  }
}

const kind = (node) => `${node.nodeName} ${node.id ?? ""}`;

function mend(node, model) {
  if (node.isEqualNode(model)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) return void (node.nodeValue = model.nodeValue);
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  mendChildren(node, model);
}
