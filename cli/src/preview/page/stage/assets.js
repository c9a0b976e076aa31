// A machine's models and sprites, each fetched once and when it is first needed.

/** @import { App, Machine } from "../types.js" */
/** @import { Recording, Rig } from "./types.js" */

import { post } from "../dom.js";

/** @type {WeakMap<Machine, Assets>} */
const byMachine = new WeakMap();

/**
 * Those of the machine that is shown.
 * @param {App} app
 */
export function assetsOf(app) {
  const assets = byMachine.get(app.machine) ?? new Assets(app);
  byMachine.set(app.machine, assets);
  return assets;
}

export class Assets {
  /** @type {Set<string>} Why something cannot be shown. */
  notices = new Set();
  /** @type {Map<string, unknown>} */
  #kept = new Map();
  #machine;
  #address;
  #redraw;

  /** @param {App} app */
  constructor(app) {
    this.#machine = app.machine;
    this.#address = { ...(app.take.chosen ?? app.items.chosen), machine: app.view.machines.indexOf(app.machine) };
    this.#redraw = app.redraw;
  }

  /**
   * @param {string} want
   * @param {{ clip?: number, place?: number, frame?: number }} which
   */
  fetch(want, which = {}) {
    return post("/asset", { ...this.#address, want, ...which });
  }

  /**
   * What `load` gives. It is `undefined` until then, and `null` if it has failed.
   * @template T
   * @param {string} key
   * @param {() => Promise<T>} load
   * @returns {T | null | undefined}
   */
  once(key, load) {
    if (!this.#kept.has(key)) {
      const keep = (/** @type {T | null} */ value) => (this.#kept.set(key, value), this.#redraw());
      this.#kept.set(key, undefined);
      load().then(keep, (error) => {
        if (isPassing(error)) return void this.#kept.delete(key);
        this.notices.add(error.message);
        keep(null);
      });
    }
    return /** @type {T | null | undefined} */ (this.#kept.get(key));
  }

  /** @returns {Rig | null | undefined} */
  rig() {
    if (!this.#machine.clips.some((clip) => clip.drawn)) return null;
    return this.once("rig", async () => (await this.fetch("rig")).json());
  }

  /**
   * @param {number} clip
   * @returns {Recording | null | undefined}
   */
  recording(clip) {
    if (!this.#machine.clips[clip].drawn) return null;
    return this.once(`clip ${clip}`, async () => {
      /** @type {Recording} */
      const recording = await (await this.fetch("clip", { clip })).json();
      if (recording.notice) this.notices.add(recording.notice);
      return recording;
    });
  }
}

/**
 * Whether the server has stopped or has dropped the build, which is no fault of an asset.
 * @param {Error & { status?: number }} error
 */
export const isPassing = (error) => error.status === 410 || error instanceof TypeError;
