// A skeleton, posed by the tracks of a frame.

import { blended, transform, within } from "./space.js";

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
 * first, the name of the joint from which it takes over.
 */
export function posed(app, model, masks, base) {
  const tracks = app.frame.tracks.flatMap(([layer, clip, time, weight]) => {
    const recording = app.recording(clip);
    return recording ? { layer, weight, sample: sampler(recording, time) } : [];
  });
  const joints = [];
  model.joints.forEach((joint, place) => {
    const parent = joints[joint.parent];
    const layers = [...(parent?.layers ?? [0]), ...masks.flatMap((name, before) => (name === joint.name ? before + 1 : []))];
    const samples = tracks.map(({ layer, weight, sample }) => layers.includes(layer) && [sample(joint.name), weight, layer]).filter((own) => own?.[0]);
    const top = Math.max(...samples.map(([, , layer]) => layer));
    const local = samples.length ? blended(samples.filter(([, , layer]) => layer === top)) : model.frames[0].joints[place];
    joints.push({ ...joint, layers, above: parent, place: within(parent?.place ?? base, transform(local)) });
  });
  return joints;
}
