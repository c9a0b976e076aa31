// How large a model is and what it stands on, whatever its units and its joints' names.

/** @import { Joint, Recording } from "./types.js" */

import { Box3, Vector3 } from "../vendor/three.js";
import { corners, inScene, origin, sampler, upward } from "./pose.js";

const SAMPLES = 12;
/** A foot comes at least this near to the lowest point, as a share of the height. */
const ANKLE = 0.2;

/**
 * In metres, in the character's own frame.
 * @typedef {object} Build
 * @property {Vector3} middle
 * @property {number} size Its longest side.
 * @property {number} floor
 * @property {number[]} seen The joints that move a part of the mesh, or all if none does.
 * @property {{ joint: number, height: number }[]} feet Each with how high it is when it is planted.
 */

/** @type {Build} */
export const PERSON = { middle: new Vector3(0, 0.85, 0), size: 1.7, floor: 0, seen: [], feet: [] };

/**
 * It goes by a clip where there is one, since a rest pose can lie on its back or have another scale.
 * @param {Joint[]} joints
 * @param {Recording | null} recording
 * @returns {Build}
 */
export function measure(joints, recording) {
  const length = recording?.frames.at(-1)?.time ?? 0;
  const samples = [...Array(SAMPLES).keys()].map((sample) => {
    const own = recording && sampler(joints, recording, (length * sample) / SAMPLES);
    return inScene(joints, joints.map(({ rest }, joint) => (own ? own(joint) : rest)));
  });
  const all = [...joints.keys()];
  const seen = joints.some(({ bounds }) => bounds) ? all.filter((joint) => joints[joint].bounds) : all;
  const points = samples.flatMap((places) =>
    seen.flatMap((joint) => {
      const { bounds } = joints[joint];
      return bounds ? corners(places[joint], bounds) : origin(places[joint]);
    }));
  const box = new Box3().setFromPoints(points);
  const sides = box.getSize(new Vector3());
  const size = Math.max(...sides);
  if (!(size > 0 && size < Infinity)) return { ...PERSON, seen };

  const heights = all.map((joint) => Math.min(...samples.map((places) => origin(places[joint]).y)));
  const inner = new Set(seen.flatMap((joint) => upward(joints, joints[joint].parent)));
  const ends = seen.length > 1 ? seen.filter((joint) => !inner.has(joint)) : [];
  const feet = ends.filter((joint) => heights[joint] <= box.min.y + ANKLE * sides.y);
  return {
    middle: box.getCenter(new Vector3()),
    size,
    floor: Math.abs(box.min.y) < ANKLE * size ? 0 : box.min.y,
    seen,
    feet: feet.map((joint) => ({ joint, height: heights[joint] })),
  };
}
