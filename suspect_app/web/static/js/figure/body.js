// The seated figure. Its spine is at x = 0, and the table's far edge at y = 372.

import { svg } from "../dom.js";
import { hairBehind, head } from "./head.js";
import { INK, bothSides, clipped, group, line, shape, wash } from "./ink.js";

const OUTFITS = {
  jacket: (look) => [
    shape("M-30 240Q0 276 30 240L24 400H-24Z", look.shirt),
    bothSides(() => [
      shape("M24 232L50 246L54 276L38 272L42 290L22 330Z", look.coat),
      line("M44 326h26", 2, INK, 0.5),
    ]),
  ],
  suit: (look) => [
    shape("M-28 238L0 258L28 238L20 300L0 362L-20 300Z", "#e9e2d0"),
    shape("M0 258L8 268L4 275L10 326L0 350L-10 326L-4 275L-8 268Z", "#6e2430"),
    bothSides(() => [
      shape("M21 230L0 258L15 272L29 242Z", "#f6f1e3"),
      shape("M27 238L50 252L52 280L41 284L46 294L0 366Q22 300 27 238Z", look.coat),
    ]),
  ],
  jumper: (look) => [
    shape("M-24 226Q0 242 24 226L28 254Q0 280-28 254Z", look.coat),
    line("M-16 238v18M-6 240v20M6 240v20M16 238v18", 1.4, INK, 0.35),
    line("M-70 304Q0 316 70 304M-70 320Q0 332 70 320", 5, look.shirt, 0.45),
  ],
  shirt: (look) => [
    shape("M-22 238L0 274L22 238Z", look.shade, { stroke: "none" }),
    line("M0 274V400"),
    bothSides(() => shape("M21 230L0 274L26 266L30 274L38 244Z", look.coat)),
    [296, 324, 352].map((cy) => svg("circle", { cx: 6, cy, r: 2.4, fill: "#e9e2d0" })),
    line("M30 304h28v26l-14 6l-14-6Z", 1.6, INK, 0.5),
  ],
};

/** All that is behind the table. */
export function trunk(look, pose) {
  const { breadth } = look;
  const shoulder = 262 - pose.hunch * 10;
  const outline = `M-24 236L${20 - breadth} ${shoulder - 8}Q${-breadth} ${shoulder} ${-breadth} ${shoulder + 30}
    L${14 - breadth} 400H${breadth - 14}L${breadth} ${shoulder + 30}Q${breadth} ${shoulder} ${breadth - 20} ${shoulder - 8}L24 236Z`;
  const neck = `translate(0 ${164 + pose.droop * 10}) rotate(${pose.tilt} 0 60)`;
  return leaning(
    pose,
    group(neck, hairBehind(look)),
    shape(outline, look.coat),
    clipped(outline, wash("M70 296Q62 350 40 400H120V296Z", INK, 0.2)),
    shape("M-20 200V238Q-20 262 0 264Q20 262 20 238V200Z", look.shade),
    OUTFITS[look.outfit](look),
    svg("g", { class: "head" }, group(neck, head(look, pose))),
  );
}

/** The arms, which rest on the table and so are drawn after it. */
export function arms(look, pose) {
  const limbs = [["left", -1], ["right", 1]].map(([name, side]) => ({
    side,
    shoulder: [look.breadth - 19, 284 - pose.hunch * 10],
    elbow: [pose[`${name}ElbowX`] + look.breadth - 90, pose[`${name}ElbowY`]],
    hand: [pose[`${name}HandX`], pose[`${name}HandY`]],
  }));
  const each = (draw) => limbs.map((limb) => group(`scale(${limb.side} 1)`, draw(look, limb)));
  return leaning(pose, each(upperArm), each(forearm));
}

const leaning = (pose, ...parts) =>
  group(`translate(0 380) scale(${1 + pose.lean * 0.06}) translate(0 -380)`, parts);

function upperArm(look, { shoulder, elbow }) {
  const bone = `M${shoulder}L${elbow}`;
  // The sleeve's outline stops short of the shoulder, where it joins the coat.
  const seam = `M${shoulder[0] + 1} ${shoulder[1] + 3}L${elbow}`;
  return [line(seam, 42), line(bone, 38, look.coat)];
}

function forearm(look, { elbow, hand }) {
  const [across, down] = [hand[0] - elbow[0], hand[1] - elbow[1]];
  const wrist = Math.max(10, Math.hypot(across, down) - 16);
  return group(
    `translate(${elbow}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
    group(
      `translate(${wrist} 0)`,
      shape("M-2-11C8-15 20-16 30-13C39-10 39 8 31 12C20 16 8 14-2 11Z", look.skin),
      line("M22-7L35-6M23-1L36 0M22 6L34 6", 1.3, INK, 0.55),
      shape("M6 9C12 8 20 12 22 17C20 22 10 20 4 13", look.skin, { "stroke-width": 1.6 }),
      shape("M-7-13H1V13H-7Z", look.shirt),
    ),
    shape(`M0-20L${wrist - 5}-15V15L0 20A20 20 0 0 1 0-20Z`, look.coat),
    line("M6-9q8 8 2 17", 1.4, INK, 0.3),
  );
}
