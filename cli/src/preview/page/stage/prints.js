// The prints that feet leave while they are on the floor. One that slides leaves a smear.

/** @import { Frame } from "../types.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Vector3 } from "../vendor/three.js" */

import { circle } from "./lens.js";
import { carried, inScene, origin, upward } from "./pose.js";

/** These are shares of the model's size. */
const [CLEARANCE, RADIUS, SLIDE] = [0.008, 0.035, 0.04];

/**
 * @typedef {object} Print
 * @property {number} joint
 * @property {Vector3[]} places
 * @property {number} slid In metres.
 * @property {boolean} isSmeared
 */

export class Prints {
  /** @type {WeakMap<Frame, (Vector3 | null)[]>} */
  #contacts = new WeakMap();
  #figure;
  #legs;

  /** @param {Figure} figure */
  constructor(figure) {
    this.#figure = figure;
    this.#legs = new Set(figure.build.feet.flatMap(({ joint }) => upward(figure.rig.joints, joint)));
  }

  /**
   * Where each foot touches the floor, if it does.
   * @param {Frame} frame
   */
  #touching(frame) {
    const { rig, build } = this.#figure;
    const poses = !this.#contacts.has(frame) && frame.tracks.length > 0 && this.#figure.pose(frame, this.#legs);
    if (poses) {
      const [places, base] = [inScene(rig.joints, poses), carried(frame.place)];
      const contact = (/** @type {(typeof build.feet)[number]} */ { joint, height }) => {
        const foot = origin(places[joint]);
        return foot.y <= height + CLEARANCE * build.size ? foot.setY(build.floor).applyMatrix4(base) : null;
      };
      this.#contacts.set(frame, build.feet.map(contact));
    }
    return this.#contacts.get(frame);
  }

  /**
   * In the order in which they were begun.
   * @param {Frame[]} frames
   * @returns {Print[]}
   */
  along(frames) {
    const { feet, size } = this.#figure.build;
    /** @type {{ joint: number, places: Vector3[] }[]} */
    const prints = [];
    /** @type {(Vector3[] | undefined)[]} */
    const open = [];
    for (const [place, frame] of frames.entries()) {
      const isRising = place > 0 && Math.abs(frame.place[2] - frames[place - 1].place[2]) > CLEARANCE * size;
      const contacts = isRising ? undefined : this.#touching(frame);
      for (const [foot, { joint }] of feet.entries()) {
        const contact = contacts?.[foot];
        if (contact && !open[foot]) prints.push({ joint, places: (open[foot] = []) });
        if (contact) open[foot]?.push(contact);
        else open[foot] = undefined;
      }
    }
    return prints.map(({ joint, places: all }) => {
      // A foot is still in its swing as it comes near the floor, and again as it leaves.
      const places = all.length > 2 ? all.slice(1, -1) : all.slice(-1);
      const slid = Math.max(...places.map((own) => own.distanceTo(places[0])));
      return { joint, places, slid, isSmeared: slid > SLIDE * size };
    });
  }
}

/**
 * @param {Lens} lens
 * @param {Print[]} prints
 * @param {number} size
 */
export function drawPrints(lens, prints, size) {
  for (const { places, isSmeared } of prints) {
    const spots = [places[0]];
    for (const place of places) {
      const last = spots[spots.length - 1];
      const count = Math.min(Math.floor(last.distanceTo(place) / (0.5 * RADIUS * size)), 8);
      for (let spot = 1; spot <= count; spot += 1) spots.push(last.clone().lerp(place, spot / count));
    }
    lens.faces(spots.map((spot) => circle(spot, RADIUS * size, 10)), isSmeared ? "#e5534b" : "#57ab5a");
  }
}
