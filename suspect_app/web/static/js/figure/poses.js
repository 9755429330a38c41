// A pose is a flat set of numbers, so that any two can be blended.

// The elbow and the hand of each arm: across from the spine, then down from the top of the scene.
const arms = (left, right = left) => ({
  leftElbowX: left[0], leftElbowY: left[1], leftHandX: left[2], leftHandY: left[3],
  rightElbowX: right[0], rightElbowY: right[1], rightHandX: right[2], rightHandY: right[3],
});
const CLASPED = [108, 372, 13, 392];
const APART = [112, 368, 74, 398];
const FOLDED = arms([102, 352, -56, 330], [102, 356, -50, 348]);

const NEUTRAL = {
  worry: 0, brows: 0, doubt: 0, eyes: 0.8, gazeX: 0, gazeY: 0,
  smile: 0, smirk: 0, gape: 0, sweat: 0, flush: 0,
  tilt: 0, droop: 0, hunch: 0, lean: 0,
  ...arms(CLASPED),
};

// Keyed by the words that the game has for moods. Any other word shows as neutral.
const MOODS = {
  confident: { smile: 1, gape: 0.35, brows: 0.6, eyes: 0.9, tilt: -4, lean: 0.4,
    ...arms(APART, [112, 372, 140, 306]) },
  friendly: { smile: 1, worry: 0.35, brows: 0.7, eyes: 1.05, tilt: 6, lean: 0.7, hunch: 0.5,
    ...arms([92, 378, 11, 322]) },
  relaxed: { smile: 0.6, smirk: 0.5, eyes: 0.62, tilt: -5, lean: -0.7, hunch: -0.4, ...arms(APART) },
  meek: { smile: 0.35, worry: 0.35, eyes: 0.68, gazeY: 0.4, tilt: 5, droop: 0.3 },
  angry: { smile: -0.8, gape: 0.4, worry: -1, brows: -0.6, eyes: 0.72, flush: 1, lean: 1,
    droop: 0.4, hunch: 0.6, ...arms([128, 352, 78, 396]) },
  anxious: { smile: -0.55, gape: 0.25, worry: 1, brows: 0.6, eyes: 1.15, gazeX: -0.9, sweat: 1,
    tilt: 4, hunch: 1, ...arms([100, 374, -10, 392], [92, 372, 30, 268]) },
  scornful: { smile: -0.4, smirk: -0.6, doubt: 1, worry: -0.35, eyes: 0.5, gazeX: 0.7, tilt: -6,
    droop: -0.4, lean: -0.8, ...FOLDED },
  dejected: { smile: -0.8, worry: 0.9, eyes: 0.42, gazeY: 1, tilt: 9, droop: 1.5, hunch: -0.5,
    lean: 0.3, ...arms([96, 380, -20, 394], [104, 376, 62, 232]) },
};

// A mood this far from zero shows in full. Even the mildest shows enough to be read.
const FULL_STRENGTH = 0.7;
const LEAST_SHOWN = 0.55;

// A mood moves slowly, but the face shows at once that a story has just broken.
const CAUGHT_OUT = { smile: -0.5, smirk: 0, gape: 0.3, worry: 0.9, brows: 0.9, eyes: 1.15, gazeX: -0.8,
  sweat: 1, flush: 0.6, hunch: 0.8, tilt: 3 };

export function poseOf({ word, pleasure, arousal, dominance }, caughtOut) {
  const target = { ...NEUTRAL, ...MOODS[word] };
  const strength = Math.hypot(pleasure, arousal, dominance) / FULL_STRENGTH;
  const pose = blend(NEUTRAL, target, Math.min(1, Math.max(LEAST_SHOWN, strength)));
  // Half a gesture looks like none that people make, so the arms go all the way.
  for (const joint of Object.keys(FOLDED)) pose[joint] = target[joint];
  return caughtOut ? { ...pose, ...CAUGHT_OUT } : pose;
}

/** The same for every question, since the room knows nothing of the answer yet. */
export const inThought = (pose) => ({ ...pose, gazeX: 0.8, gazeY: -0.9, gape: 0, tilt: pose.tilt - 3 });

export const restingPose = () => ({ ...NEUTRAL });

export const blend = (from, to, share) =>
  Object.fromEntries(Object.keys(from).map((key) => [key, from[key] + (to[key] - from[key]) * share]));
