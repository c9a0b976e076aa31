// One space as a picture: its points with their weights, the sides of its cells, and its cursor.

/** @import { Clip } from "../types.js" */
/** @import { Mix, Space } from "./types.js" */

import { clamp, colour } from "../dom.js";
import { heading } from "./levers.js";
import { percent } from "./tracks.js";

/** The pixels around the points, across and down, which leave room for names and for going outside. */
const MARGINS = [46, 22];

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export class Plot {
  #mix;
  #sides;

  /**
   * @param {Mix} mix
   * @param {number} width
   * @param {number} height
   */
  constructor(mix, width, height) {
    const count = mix.points[0].place.length;
    this.#mix = mix;
    this.#sides = [width, height];
    /** The axes that run across and up. A velocity is seen from above, with forward up. */
    this.axes = mix.byMotion && count === 2 ? [1, 0] : [0, 1].slice(0, count);
    /** The least and the greatest of the points, on each axis. */
    this.ranges = mix.points[0].place.map((_, axis) => {
      const places = mix.points.map(({ place }) => place[axis]);
      const [low, high] = [Math.min(...places), Math.max(...places)];
      return low < high ? [low, high] : [low - 1, high + 1];
    });
  }

  /**
   * The pixels at which the range of an axis begins and ends.
   * @param {number} side 0 for across, and 1 for up.
   */
  #ends(side) {
    const ends = [MARGINS[side], Math.max(this.#sides[side] - MARGINS[side], MARGINS[side] + 1)];
    return side === 0 ? ends : ends.reverse();
  }

  /**
   * A place that is too far off is shown at the edge.
   * @param {number[]} place
   */
  pixel(place) {
    return this.#sides.map((length, side) => {
      if (side >= this.axes.length) return length / 2;
      const [[low, high], [from, to]] = [this.ranges[this.axes[side]], this.#ends(side)];
      return clamp(from + ((place[this.axes[side]] - low) / (high - low)) * (to - from), 0, length);
    });
  }

  /**
   * It snaps to a point's own number from a few pixels off.
   * @param {number[]} pixel
   */
  place(pixel) {
    return this.ranges.map(([low, high], axis) => {
      const side = this.axes.indexOf(axis);
      const [from, to] = this.#ends(side);
      const near = this.#mix.points.find(({ place }) => Math.abs(this.pixel(place)[side] - pixel[side]) < 3);
      return near?.place[axis] ?? low + ((clamp(pixel[side], 0, this.#sides[side]) - from) / (to - from)) * (high - low);
    });
  }

  /**
   * @param {Space} space
   * @param {Clip[]} clips
   */
  shapes({ sides, weights, axes }, clips) {
    const pixels = this.#mix.points.map(({ place }) => this.pixel(place));
    const lines = sides.map((ends) => shape("path", { class: "side", d: `M${ends.map((end) => pixels[end]).join("L")}` }));
    const points = this.#mix.points.map(({ clip }, point) => {
      const [[x, y], { name }, weight] = [pixels[point], clips[clip], weights[point]];
      const dot = shape("circle", { cx: x, cy: y, r: 3.5 + 8 * Math.sqrt(weight), fill: colour(name, 62) });
      const label = shape("text", { x, y: y + (this.axes.length === 1 && point % 2 ? -16 : 17) }, weight > 0 ? `${name} ${percent(weight)}` : name);
      return shape("g", { class: weight > 0 ? "point shown" : "point" }, dot, label);
    });
    const ring = (/** @type {string} */ name, /** @type {number[]} */ place) => {
      const [cx, cy] = this.pixel(place);
      return shape("circle", { class: name, cx, cy, r: 6 });
    };
    return [...lines, ...points, ring("goal", axes.map(heading)), ring("cursor", axes.map(({ now }) => now))];
  }
}
