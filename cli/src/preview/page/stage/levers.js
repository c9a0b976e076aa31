// Turns a place in a space into the inputs that lead there.

/** @import { Axis, Mix, Slide, Space } from "./types.js" */

import { clamp } from "../dom.js";

/** @param {number} number */
const short = (number) => Number(number.toPrecision(4));

/**
 * Where an axis is, or soon will be.
 * @param {Axis} axis
 */
export const heading = ({ now, goal }) => goal ?? now;

/**
 * @param {Slide} lever
 * @param {number[]} vector
 * @param {number} value
 */
function withPart({ part }, vector, value) {
  if (typeof part === "number") return vector.with(part, short(value));
  const length = Math.hypot(...vector);
  return (length > 0 ? vector : [1, 0, 0]).map((own) => short((own * Math.max(value, 0)) / (length || 1)));
}

/**
 * The value of each input, as a script has it, that brings the axes nearest to a place.
 * @param {Axis[]} axes
 * @param {(number | undefined)[]} place An axis without a number stays as it is.
 */
export function inputsFor(axes, place) {
  /** @type {Map<string, string>} */
  const inputs = new Map();
  for (const [axis, { lever }] of axes.entries()) {
    const wanted = place[axis];
    if (!lever || wanted === undefined) continue;
    if ("stops" in lever) {
      const [[nearest]] = lever.stops.toSorted((one, other) => Math.abs(one[1] - wanted) - Math.abs(other[1] - wanted));
      inputs.set(lever.input, nearest);
      continue;
    }
    const value = (wanted - lever.offset) / lever.scale;
    // Both axes can be parts of one vector.
    const vector = lever.vector && (inputs.get(lever.input)?.split(",").map(Number) ?? lever.vector);
    const number = lever.whole ? clamp(Math.round(value), ...lever.whole) : short(value);
    inputs.set(lever.input, (vector ? withPart(lever, vector, value) : [number]).map(spelt).join());
  }
  return inputs;
}

/** @param {number} number */
const spelt = (number) => (number + 0).toLocaleString("en", { useGrouping: false, maximumFractionDigits: 6 });

/**
 * The next place along an axis, by about `step`.
 * @param {Axis} axis
 * @param {number} from
 * @param {number} step
 */
export function stepped({ lever }, from, step) {
  const sense = Math.sign(step);
  if (lever && "stops" in lever) {
    const beyond = lever.stops.map(([, place]) => place).filter((place) => (place - from) * sense > 1e-3);
    return beyond.sort((one, other) => (one - other) * sense)[0] ?? from;
  }
  return from + sense * Math.max(Math.abs(step), lever?.whole ? Math.abs(lever.scale) : 0);
}

/**
 * What each parameter is called.
 * @param {Mix} mix
 * @param {number} count
 */
export function axisNames({ caption, byMotion }, count) {
  const written = count === 1 ? [caption] : caption.split(", ");
  if (written.length === count) return written;
  return byMotion ? ["forward", "right"] : ["the first", "the second"];
}

/**
 * What dragging does, in words.
 * @param {Mix} mix
 * @param {Space} space
 */
export function explained(mix, { axes, frozen }) {
  if (frozen) return "A warp holds the cursor until this play is over.";
  const inputs = [...new Set(axes.flatMap(({ lever }) => lever?.input ?? []))];
  const stuck = axisNames(mix, axes.length).filter((_, axis) => !axes[axis].lever);
  return [
    inputs.length > 0 && `Dragging sets ${inputs.join(" and ")}.`,
    axes.some(({ lever, goal }) => lever && goal !== null) && "A meter follows, so time runs until it arrives.",
    stuck.length > 0 && `No input moves ${stuck.join(" or ")} now, so that cannot be dragged.`,
  ].filter(Boolean).join(" ");
}
