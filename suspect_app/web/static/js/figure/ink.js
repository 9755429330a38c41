// The few strokes that the drawing is made of.

import { svg } from "../dom.js";

export const INK = "#1b1416";

export const shape = (d, fill, more = {}) =>
  svg("path", { d, fill, stroke: INK, "stroke-width": 2, ...more });

export const wash = (d, fill, opacity = 1) => svg("path", { d, fill, opacity });

export const line = (d, width = 2, stroke = INK, opacity = 1) =>
  svg("path", { d, fill: "none", stroke, "stroke-width": width, opacity });

export const group = (transform, ...children) => svg("g", { transform }, children);

/** Draw something on the right, and again in mirror image. `draw` is told the side, 1 or -1. */
export const bothSides = (draw) => [1, -1].map((side) => group(`scale(${side} 1)`, draw(side)));

let clips = 0;

export function clipped(outline, ...children) {
  const id = `clip-${clips++}`;
  return [
    svg("clipPath", { id }, svg("path", { d: outline })),
    svg("g", { "clip-path": `url(#${id})` }, children),
  ];
}
