// What a suspect looks like. It follows from ids and the age that they give, so it cannot hint at guilt.

const SKINS = [
  ["#f0c7a6", "#d39d7b"],
  ["#c68d63", "#a36b46"],
  ["#e6b48f", "#c58d69"],
  ["#96623f", "#754729"],
  ["#dcab7c", "#b98556"],
];
const HAIR_COLOURS = ["#4a2f1f", "#8d4424", "#282225", "#6b5138", "#a47c3d"];
const GREY = "#d9d6d0";
const USUAL_DECADE = 30;
const COATS = ["#3f6274", "#843d38", "#596b43", "#a9792f", "#5d4c78", "#55606b"];
const SHIRTS = ["#e9e2d0", "#c7d3d6", "#2c3036"];
const IRISES = ["#4b2f1b", "#3f6470", "#52622f"];
const OUTFITS = ["jacket", "jumper", "suit", "shirt"];
const CUTS = {
  male: ["parted", "curly", "swept", "tousled", "cropped"],
  female: ["bob", "bun", "long", "curls"],
  unstated: ["tousled", "swept", "curly", "parted"],
};
const WHISKERS = ["moustache", "none", "beard", "none", "stubble"];

/** Each feature steps along its list by the suspect's place, so that no two in a case match. */
export function lookOf(caseId, suspects, id) {
  const place = suspects.findIndex((suspect) => suspect.id === id);
  const gender = suspects[place].gender ?? "unstated";
  const pick = (feature, list) => list[(hash(feature + caseId) + place) % list.length];
  const [skin, shade] = pick("skin", SKINS);
  const female = gender === "female";
  const decade = suspects[place].decade ?? USUAL_DECADE;
  const aged = (from, to) => Math.min(1, Math.max(0, (decade - from) / (to - from)));
  return {
    skin,
    shade,
    female,
    hair: mixed(pick("hair", HAIR_COLOURS), GREY, aged(38, 66)),
    wrinkles: aged(30, 60),
    cut: pick("cut", CUTS[gender]),
    coat: pick("coat", COATS),
    shirt: pick("shirt", SHIRTS),
    iris: pick("iris", IRISES),
    outfit: pick("outfit", OUTFITS),
    whiskers: gender === "male" && decade >= USUAL_DECADE ? pick("whiskers", WHISKERS) : "none",
    glasses: pick("glasses", [false, true, false]),
    nose: pick("nose", [7, 9, 8]) - (female ? 2 : 0),
    jaw: pick("jaw", [42, 47, 38]) - (female ? 6 : 0),
    breadth: pick("breadth", [88, 96, 84]) - (female ? 10 : 0),
  };
}

function mixed(one, other, share) {
  const channel = (colour, at) => parseInt(colour.slice(at, at + 2), 16);
  const blended = [1, 3, 5].map((at) => Math.round(channel(one, at) * (1 - share) + channel(other, at) * share));
  return `rgb(${blended})`;
}

function hash(text) {
  let value = 2166136261;
  for (const letter of text) value = Math.imul(value ^ letter.codePointAt(0), 16777619);
  return value >>> 8;
}
