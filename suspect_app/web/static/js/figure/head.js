// The head, drawn around the origin.

import { svg } from "../dom.js";
import { CUTS } from "./hair.js";
import { INK, bothSides, clipped, group, line, shape, wash } from "./ink.js";

export function hairBehind(look) {
  const { back } = CUTS[look.cut];
  return back && [shape(back, look.hair), wash(back, INK, 0.25)];
}

export function head(look, pose) {
  const { front, strands } = CUTS[look.cut];
  const chin = look.jaw * 0.42;
  const outline = `M-48-15C-48-58-28-72 0-72C28-72 48-58 48-15C48 18 ${look.jaw} 46 ${chin} 62
    Q0 70 ${-chin} 62C${-look.jaw} 46-48 18-48-15Z`;
  return [
    bothSides(() => ear(look)),
    wash(outline, look.skin),
    clipped(outline, shading(look, pose), whiskers(look)),
    line(outline),
    // The features slide down the face as the head drops, which reads as a nod.
    group(`translate(0 ${pose.droop * 3})`, features(look, pose)),
    shape(front, look.hair),
    line(strands, 2, "#fff", 0.2),
    sweat(pose),
  ];
}

const features = (look, pose) => [
  bothSides((side) => [eye(look, pose, side), brow(look, pose, side)]),
  line(`M-3-20l${-pose.worry} -8M3-20l${pose.worry} -8`, 1.3, INK, Math.abs(pose.worry) * 0.35),
  wrinkles(look),
  nose(look),
  mouth(look, pose),
  ["moustache", "beard"].includes(look.whiskers) &&
    shape("M0 27C8 24 18 28 21 37C12 35 5 34 0 32C-5 34-12 35-21 37C-18 28-8 24 0 27Z", look.hair, {
      "stroke-width": 1,
    }),
  look.glasses && glasses(),
];

const wrinkles = ({ wrinkles: depth }) =>
  depth > 0 &&
  svg(
    "g",
    { class: "wrinkles", opacity: depth * 0.55 },
    line("M-20-33Q0-37 20-33M-15-39Q0-42 15-39", 1.2),
    bothSides(() => line("M36-1l6-2M36 2l5 3M14 11Q22 15 30 10M13 22Q22 30 23 42", 1.2)),
  );

const ear = (look) => [
  shape("M45-8C56-16 60-2 55 10C53 18 48 20 44 17Z", look.shade),
  look.female && svg("circle", { cx: 51, cy: 21, r: 3.2, fill: "#e6bd62", stroke: INK }),
];

const shading = (look, pose) => [
  wash("M30-72C44-30 44 24 8 70H60V-72Z", look.shade, 0.6),
  svg("g", { transform: "translate(0 6)" }, wash(CUTS[look.cut].front, look.shade, 0.7)),
  bothSides(() =>
    svg("ellipse", { cx: 29, cy: 19, rx: 13, ry: 8, fill: "#d2402f", opacity: 0.08 + pose.flush * 0.25 }),
  ),
];

function whiskers(look) {
  const jawline = "M-50 4C-42 22-32 32-20 30Q0 22 20 30C32 32 42 22 50 4V80H-50Z";
  const density = { stubble: 0.22, beard: 0.92 }[look.whiskers];
  return density && wash(jawline, look.hair, density);
}

function eye(look, pose, side) {
  const top = 2 - 15 * pose.eyes;
  const lid = `M10-2C14 ${top - pose.worry * 2} 27 ${top + pose.worry * 2} 33-2`;
  const outline = `${lid}C28 5 15 5 10-2Z`;
  // The eye is mirrored, but both pupils look the same way.
  const pupil = { cx: 21 + pose.gazeX * side * 4.5, cy: -4 + pose.gazeY * 3.5 };
  return [
    line("M13 7Q22 11 31 5", 1.5, look.shade),
    svg(
      "g",
      { class: "eye" },
      wash(outline, "#fbf5ea"),
      clipped(
        outline,
        svg("circle", { ...pupil, r: 5.4, fill: look.iris }),
        svg("circle", { ...pupil, r: 2.7, fill: INK }),
        svg("circle", { cx: pupil.cx - 1.6 * side, cy: pupil.cy - 1.8, r: 1.3, fill: "#fff" }),
      ),
      line(outline, 0.8),
      line(look.female ? `${lid}l3-2.5` : lid, 2.4),
    ),
  ];
}

function brow(look, pose, side) {
  const level = -19 - pose.brows * 4 - (side > 0 ? pose.doubt * 7 : 0);
  const arch = `M9 ${level - pose.worry * 6}Q22 ${level - 6 + pose.worry * 3} 35 ${level + pose.worry * 3}`;
  const width = look.female ? 3.2 : 5;
  return [line(arch, width, look.hair), line(arch, width, INK, 0.45)];
}

const nose = ({ nose: width, shade }) => [
  wash(`M2-6L${width + 1} 18Q2 26-4 22Q6 18 2-6Z`, shade),
  line(`M${-width} 18Q${-width + 1} 22-3 22Q0 24 3 22Q${width - 1} 22 ${width} 18`, 1.7, INK, 0.75),
];

function mouth(look, { smile, smirk, gape }) {
  const half = 14 + Math.max(0, smile) * 4;
  const left = `${-half} ${40 - smile * 4 + smirk * 2}`;
  const right = `${half} ${40 - smile * 4 - smirk * 4}`;
  const middle = 40 + smile * 6;
  const lower = middle + gape * 22;
  const outline = `M${left}Q0 ${middle - gape * 5} ${right}Q0 ${lower} ${left}Z`;
  const lips = `M${left}Q-5 ${middle - 9} 0 ${middle / 2 + 16}Q5 ${middle - 9} ${right}Q0 ${lower + 13} ${left}Z`;
  return [
    look.female ? wash(lips, "#a8433f", 0.85) : line(`M-6 ${lower / 2 + 28}q6 2 12 0`, 2.4, look.shade),
    wash(outline, "#4a1a1c"),
    clipped(outline, line(`M${left}Q0 ${middle - gape * 5} ${right}`, 7, "#fbf5ea")),
    line(outline, 2),
  ];
}

const glasses = () => [
  bothSides(() => [
    shape("M6-9Q6-15 12-15H33Q39-15 39-9V-2Q38 10 26 10H18Q6 10 6-2Z", "#ffffff1a", { "stroke-width": 2.4 }),
    line("M39-9L48-11", 2.4),
  ]),
  line("M-6-7Q0-11 6-7", 2.4),
];

const sweat = (pose) =>
  svg(
    "g",
    { opacity: Math.max(0, pose.sweat * 2 - 1) },
    ["M-38-26", "M39 6"].map((start) =>
      shape(`${start}c-6 9-4 13 0 13s6-4 0-13Z`, "#cfeaf5", { "stroke-width": 1, class: "sweat" }),
    ),
  );
