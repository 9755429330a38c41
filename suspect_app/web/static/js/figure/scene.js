// Puts a suspect in the room's chair and moves them from one pose to the next.

import { byId, stillness, svg } from "../dom.js";
import { arms, trunk } from "./body.js";
import { blend, restingPose } from "./poses.js";

const SHIFT_MS = 650;
const SYLLABLE_MS = 190;
const MS_PER_LETTER = 28;
const LONGEST_SPEECH_MS = 2200;

export class Scene {
  #look;
  #pose = restingPose();
  #frame;

  /** Show `look` in the pose `to`. The lips move for about as long as it takes to read `words`. */
  show(look, to, words = "") {
    const from = this.#pose;
    const speech = Math.min(words.length * MS_PER_LETTER, LONGEST_SPEECH_MS);
    const newcomer = JSON.stringify(look) !== JSON.stringify(this.#look);
    this.#look = look;
    cancelAnimationFrame(this.#frame);
    if (newcomer || stillness.matches) return this.#draw(to);

    const began = performance.now();
    const step = () => {
      const elapsed = performance.now() - began;
      const pose = blend(from, to, 1 - (1 - Math.min(1, elapsed / SHIFT_MS)) ** 3);
      if (elapsed < speech) pose.gape += 0.3 * Math.sin((elapsed / SYLLABLE_MS) * Math.PI) ** 2;
      this.#draw(pose);
      if (elapsed < Math.max(SHIFT_MS, speech)) this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  #draw(pose) {
    this.#pose = pose;
    byId("trunk").replaceChildren(trunk(this.#look, pose));
    byId("arms").replaceChildren(arms(this.#look, pose));
  }
}

/** Head and shoulders, as on a file photograph. The name always stands beside it. */
export const portrait = (look) =>
  svg("svg", { class: "portrait", viewBox: "-92 56 184 224", "aria-hidden": "true" }, trunk(look, restingPose()));
