// A skeleton, posed by the tracks of a frame.

import { blended, overlaid, transform, within } from "./space.js";

/** A joint of a recording at a time, between its two nearest frames. */
function sampler({ joints, frames }, time) {
  const next = frames.findIndex((frame) => frame.time >= time);
  const [before, after] = next < 0 ? [frames.at(-1), frames.at(-1)] : [frames[Math.max(next - 1, 0)], frames[next]];
  const share = after === before ? 0 : (time - before.time) / (after.time - before.time);
  // Clips from several files share their joints' names, and not their order.
  const places = new Map(joints.map((joint, place) => [joint.name, place]));
  return (name) => places.has(name) && blended([[before.joints[places.get(name)], 1 - share], [after.joints[places.get(name)], share]]);
}

/**
 * Each joint of `model` with its transform in the scene. `masks` has, for each layer after the
 * first, the joints from which it takes over and those at which it stops.
 */
export function posed(app, model, masks, base) {
  const tracks = app.frame.tracks.flatMap(([layer, clip, time, weight]) => {
    const { additive, reference } = app.machine.styles[layer];
    const [recording, origin] = [app.recording(clip), additive && app.recording(reference ?? clip)];
    return recording ? { layer, weight, sample: sampler(recording, time), origin: origin && sampler(origin, 0) } : [];
  });
  const joints = [];
  model.joints.forEach((joint, place) => {
    const parent = joints[joint.parent];
    const covering = masks.flatMap((mask, before) =>
      (parent?.layers.includes(before + 1) || mask.joints.includes(joint.name)) && !mask.except.includes(joint.name) ? before + 1 : []);
    const layers = [0, ...covering];
    let local = model.frames[0].joints[place];
    for (const layer of layers) {
      const own = tracks.filter((track) => track.layer === layer && track.sample(joint.name));
      if (own.length === 0) continue;
      const share = app.frame.layers[layer];
      if (app.machine.styles[layer].additive) {
        for (const { sample, origin, weight } of own.filter((track) => track.origin?.(joint.name))) {
          local = overlaid(local, sample(joint.name), origin(joint.name), share * weight);
        }
      } else if (own.some((track) => track.weight > 0)) {
        local = blended([[local, 1 - share], ...own.map(({ sample, weight }) => [sample(joint.name), share * weight])]);
      }
    }
    joints.push({ ...joint, layers, above: parent, place: within(parent?.place ?? base, transform(local)) });
  });
  return joints;
}
