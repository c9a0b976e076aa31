// Poses a rig by the tracks of a frame, with the arithmetic of the Bevy plugin and in its order.

/** @import { Frame, LayerStyle, Travel } from "../types.js" */
/** @import { Joint, Pose, Recording } from "./types.js" */

import { Matrix4, Quaternion, Vector3 } from "../vendor/three.js";

const ROTATION = 3;
const SCALE = 7;
export const MORPHS = 10;
/** Times are rounded, and a key that steps must not be missed by that. */
const NUDGE = 1e-3;

/** @typedef {(joint: number) => Pose} Sampler */
/** @typedef {{ weight: number, sample: Sampler }} Share */

/** @param {Pose} pose */
const rotation = (pose) => new Quaternion().fromArray(pose, ROTATION).normalize();

/**
 * @param {Pose} pose
 * @param {Quaternion} turn
 */
function turned(pose, turn) {
  turn.toArray(pose, ROTATION);
  return pose;
}

/**
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} share
 */
function mix(from, to, share) {
  return turned(from.map((part, place) => part + (to[place] - part) * share), rotation(from).slerp(rotation(to), share));
}

/**
 * @param {Pose} own
 * @param {Pose} reference
 */
function difference(own, reference) {
  return turned(own.map((part, place) => part - reference[place]), rotation(own).multiply(rotation(reference).invert()));
}

/**
 * @param {Pose} base
 * @param {Pose} change
 * @param {number} share
 */
function added(base, change, share) {
  const turn = new Quaternion().slerp(rotation(change), share).multiply(rotation(base));
  return turned(base.map((part, place) => part + change[place] * share), turn);
}

/**
 * With three rotations or more, their order matters.
 * @param {Share[]} shares
 * @param {number} joint
 */
function mean(shares, joint) {
  let [pose, total] = [shares[0].sample(joint), shares[0].weight];
  for (const { weight, sample } of shares.slice(1)) {
    total += weight;
    pose = mix(pose, sample(joint), weight / total);
  }
  return pose;
}

/**
 * @param {Joint[]} joints
 * @param {Recording} recording
 * @param {number} time
 * @returns {Sampler}
 */
export function sampler(joints, { frames }, time) {
  const place = Math.max(frames.findLastIndex((frame) => frame.time <= time + NUDGE), 0);
  const [before, after = before] = frames.slice(place, place + 2);
  const share = after === before ? 0 : Math.max(time - before.time, 0) / (after.time - before.time);
  return (joint) => {
    const { rest } = joints[joint];
    const [from, to] = [before, after].map((frame) => rest.map((part, own) => frame.joints[joint]?.[own] ?? part));
    return mix(from, to, share);
  };
}

/**
 * Whether a mask has each joint. The nearest that it names, at or above the joint, decides.
 * @param {Joint[]} joints
 * @param {LayerStyle["mask"]} mask
 */
export function coverage(joints, mask) {
  /** @type {boolean[]} */
  const covers = [];
  for (const { name, parent } of joints) {
    const above = parent === null ? !mask?.joints.length : covers[parent];
    covers.push(!mask?.except.includes(name) && (above || Boolean(mask?.joints.includes(name))));
  }
  return covers;
}

/**
 * Each joint in its parent, or `undefined` until every recording that it needs has come.
 * @param {Joint[]} joints
 * @param {(LayerStyle & { covers: boolean[] })[]} layers
 * @param {Frame} frame
 * @param {(clip: number) => Recording | null | undefined} recordingOf A clip that has none lets what is under it show.
 * @param {Set<number>} [only] The joints that matter, if not all do. The others are left at rest.
 * @returns {Pose[] | undefined}
 */
export function posed(joints, layers, frame, recordingOf, only) {
  const needed = frame.tracks.flatMap(([layer, clip]) => [clip, layers[layer].reference ?? clip]);
  if (needed.map(recordingOf).includes(undefined)) return undefined;
  /** @type {Sampler} */
  const rest = (joint) => joints[joint].rest;
  /** @type {Share[][]} */
  const lanes = layers.map(() => []);
  for (const [layer, clip, time, weight] of frame.tracks) {
    const [recording, reference] = [clip, layers[layer].reference ?? clip].map(recordingOf);
    if (!recording || weight * frame.layers[layer] === 0) continue;
    const [own, origin] = [sampler(joints, recording, time), reference ? sampler(joints, reference, 0) : rest];
    lanes[layer].push({ weight, sample: layers[layer].additive ? (joint) => difference(own(joint), origin(joint)) : own });
  }

  /** @type {(joint: number, top: number) => Pose} */
  const upTo = (joint, top) => {
    /** @type {Share[]} */
    const shares = [];
    let [uncovered, under] = [1, rest];
    for (let layer = top; layer >= 0 && uncovered > 0; layer -= 1) {
      const [lane, strength] = [lanes[layer], frame.layers[layer]];
      if (!layers[layer].covers[joint] || lane.length === 0) continue;
      const solid = strength * lane.reduce((sum, { weight }) => sum + weight, 0);
      if (layers[layer].additive) {
        under = () => added(upTo(joint, layer - 1), mean(lane, joint), solid);
        break;
      }
      shares.push(...lane.map(({ weight, sample }) => ({ weight: weight * strength * uncovered, sample })));
      uncovered *= 1 - solid;
    }
    return mean(uncovered > 0 ? [...shares, { weight: uncovered, sample: under }] : shares, joint);
  };
  return joints.map((_, joint) => (only?.has(joint) === false ? rest(joint) : upTo(joint, layers.length - 1)));
}

/**
 * A joint and each one above it.
 * @param {Joint[]} joints
 * @param {number | null} joint
 * @returns {number[]}
 */
export const upward = (joints, joint) => (joint === null ? [] : [joint, ...upward(joints, joints[joint].parent)]);

/** @param {Pose} pose */
export const parted = (pose) =>
  /** @type {const} */ ([new Vector3().fromArray(pose), rotation(pose), new Vector3().fromArray(pose, SCALE)]);

/**
 * Each joint's transform in the scene.
 * @param {Joint[]} joints
 * @param {Pose[]} poses
 */
export function inScene(joints, poses, base = new Matrix4()) {
  /** @type {Matrix4[]} */
  const places = [];
  for (const [joint, { parent }] of joints.entries()) {
    places.push(new Matrix4().compose(...parted(poses[joint])).premultiply(parent === null ? base : places[parent]));
  }
  return places;
}

/**
 * Where root motion has taken a character. Y is up, and it faces +Z.
 * @param {Travel} travel
 */
export function carried([forward, right, up, turn]) {
  return new Matrix4().makeRotationY((-turn * Math.PI) / 180).setPosition(-right, up, forward);
}

/** @param {Matrix4} place */
export const origin = (place) => new Vector3().setFromMatrixPosition(place);

/**
 * Bit `n` of a corner's number is its side on axis `n`.
 * @param {Matrix4} place
 * @param {import("./types.js").Bounds} bounds
 */
export function corners(place, bounds) {
  const corner = (/** @type {number} */ number) => [0, 1, 2].map((axis) => bounds[(number >> axis) & 1][axis]);
  return [...Array(8).keys()].map((number) => new Vector3().fromArray(corner(number)).applyMatrix4(place));
}
