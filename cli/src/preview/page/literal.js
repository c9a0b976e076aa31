// A time as a spec writes it, such as `250ms`, `1.5s` or `8f`, and another in the same unit.

import { clamp } from "./dom.js";

/**
 * How long a frame lasts, or when each of a sprite's ends, in milliseconds. `null` if frames have no meaning.
 * @typedef {number | number[] | null} Frames
 */

/**
 * @typedef {object} Unit
 * @property {(count: number) => number} toTime
 * @property {(time: number) => number} toCount
 * @property {number} grain How many of the steps that a drag goes in make one of the unit.
 */

const WRITTEN = /^(\d[\d_]*(?:\.\d[\d_]*)?)(ms|s|f)(\s*@\s*[\d._]+fps)?$/;
/** What is this near to a step, in steps, is on it. */
const SLACK = 1e-6;

/** @type {(length: number, grain?: number) => Unit} */
const even = (length, grain = 1) => ({ toTime: (count) => count * length, toCount: (time) => time / length, grain });

/**
 * @param {number[]} ends
 * @returns {Unit}
 */
function uneven(ends) {
  const starts = [0, ...ends.slice(0, -1)];
  return {
    toTime(count) {
      const frame = Math.min(Math.floor(count), ends.length - 1);
      return starts[frame] + (count - frame) * (ends[frame] - starts[frame]);
    },
    toCount(time) {
      const frame = Math.max(starts.findLastIndex((start) => start <= time), 0);
      return frame + (time - starts[frame]) / (ends[frame] - starts[frame] || 1);
    },
    grain: 1,
  };
}

export class Literal {
  #unit;

  /**
   * @param {string} digits
   * @param {string} suffix
   * @param {Unit} unit
   */
  constructor(digits, suffix, unit) {
    this.digits = digits;
    this.suffix = suffix;
    this.#unit = unit;
  }

  /**
   * `null` if the text is anything but one number with its unit.
   * @param {string} text
   * @param {Frames} frames
   */
  static read(text, frames) {
    const [, digits, suffix] = WRITTEN.exec(text) ?? [];
    if (suffix === "ms") return new Literal(digits, suffix, even(1));
    if (suffix === "s") return new Literal(digits, suffix, even(1000, 1000));
    if (suffix !== "f" || frames === null) return null;
    return new Literal(digits, suffix, typeof frames === "number" ? even(frames) : uneven(frames));
  }

  get #count() {
    return Number(this.digits.replaceAll("_", ""));
  }

  /** In milliseconds. */
  get time() {
    return this.#unit.toTime(this.#count);
  }

  toString() {
    return this.digits + this.suffix;
  }

  /**
   * The nearest to `time` that lies from `low` to `high`. If there is none, itself.
   * @param {number} time
   * @param {{ low: number, high: number | null }} bounds
   */
  at(time, { low, high }) {
    const { toCount, grain } = this.#unit;
    const first = Math.ceil(toCount(low) * grain - SLACK);
    const last = high === null ? Infinity : Math.floor(toCount(high) * grain + SLACK);
    const count = clamp(Math.round(toCount(time) * grain), first, last) / grain;
    return first > last || count === this.#count ? this : new Literal(`${count}`, this.suffix, this.#unit);
  }

  /**
   * The time so many of its smallest steps later: milliseconds, or frames.
   * @param {number} steps
   */
  stepped(steps) {
    return this.#unit.toTime(Math.max(this.#count + steps / this.#unit.grain, 0));
  }
}
