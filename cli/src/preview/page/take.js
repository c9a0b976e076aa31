// The frames that the server makes of a recording. Only those near the cursor are held.

import { ask } from "./dom.js";
import { Recording } from "./recording.js";
import { say } from "./status.js";

/** @import { Chosen, Frame } from "./types.js" */
/** @import { Contents } from "./recording.js" */

const MOST_TICKS = 100000;
/** Frames come in stretches of this many, each from one of the server's checkpoints. */
const STRETCH = 200;
/** More than are ever wanted at once. */
const MOST_STRETCHES = 120;

/** @param {number} tick */
const stretchOf = (tick) => Math.floor(tick / STRETCH);

export class Take {
  recording = new Recording("", { hz: 60, seed: "0", entries: [] });
  /** The build and the item that are played. @type {Chosen | null} */
  chosen = null;
  /** Counts the changes to what is played. */
  edition = 0;
  /** A stale one stays in sight until it is replaced. @type {Map<number, { frames: Frame[], isStale: boolean }>} */
  #stretches = new Map();
  /** Counts the changes after which no old frame will do, even for a moment. */
  #run = 0;
  #isLoading = false;

  get hz() {
    return this.recording.hz;
  }

  get last() {
    return MOST_TICKS - 1;
  }

  /** What the server needs in order to play it. */
  get request() {
    const { hz, seed, script } = this.recording;
    return { ...this.chosen, hz, seed, script };
  }

  /**
   * @param {Chosen | null} chosen
   * @param {Recording} recording
   */
  play(chosen, recording) {
    [this.chosen, this.recording] = [chosen, recording];
    this.#stretches.clear();
    this.#run += 1;
    this.edition += 1;
    say("recording");
  }

  /** @param {Partial<Contents>} changes */
  change(changes) {
    this.recording.change(changes);
    this.play(this.chosen, this.recording);
  }

  /**
   * Notes that the recording has changed from a tick on.
   * @param {number} from
   */
  spoil(from) {
    this.#stretches.forEach((stretch, place) => (stretch.isStale ||= place >= stretchOf(from)));
    this.edition += 1;
  }

  /**
   * Whether a tick's frame is held and up to date.
   * @param {number} tick
   */
  has(tick) {
    return this.#stretches.get(stretchOf(tick))?.isStale === false;
  }

  /**
   * What can be seen after a tick, if that is held.
   * @param {number} tick
   */
  frame(tick) {
    return this.#stretches.get(stretchOf(tick))?.frames[tick % STRETCH];
  }

  /**
   * The frames that are held from one tick up to another, each with its tick.
   * @param {number} from
   * @param {number} to
   */
  frames(from, to) {
    /** @type {[number, Frame][]} */
    const held = [];
    for (let tick = Math.max(Math.floor(from), 0); tick < Math.min(to, MOST_TICKS); tick += 1) {
      const frame = this.frame(tick);
      if (frame) held.push([tick, frame]);
    }
    return held;
  }

  /**
   * The frames of a tick's stretch, up to and with its own. They are held together, and the first
   * has every table's last choice.
   * @param {number} tick
   */
  leadingTo(tick) {
    return this.frames(stretchOf(tick) * STRETCH, tick + 1);
  }

  /**
   * The first tick of the stretch that is wanted next: the nearest to the cursor that is missing.
   * @param {number} cursor
   * @param {[from: number, to: number][]} ranges
   */
  missing(cursor, ranges) {
    const starts = ranges.flatMap(([from, to]) => {
      const [first, last] = [Math.max(from, 0), Math.min(to, this.last)].map(stretchOf);
      return Array.from({ length: last - first + 1 }, (_, place) => (first + place) * STRETCH);
    });
    const distance = (/** @type {number} */ start) => Math.abs(stretchOf(start) - stretchOf(cursor));
    return starts.filter((start) => !this.has(start)).sort((a, b) => distance(a) - distance(b)).at(0);
  }

  /**
   * Fetches a stretch, unless one is on its way. Resolves to whether it did.
   * @param {number} from
   */
  async fetch(from) {
    if (this.#isLoading) return false;
    const [run, edition] = [this.#run, this.edition];
    this.#isLoading = true;
    try {
      /** @type {{ frames: Frame[], skipped: string | null }} */
      const answer = await ask("/frames", { ...this.request, from, to: from + STRETCH });
      if (run !== this.#run) return false;
      this.#hold(stretchOf(from), answer.frames, edition !== this.edition);
      say("recording", answer.skipped ? `Left out of the recording: ${answer.skipped}` : "");
      return true;
    } finally {
      this.#isLoading = false;
    }
  }

  /**
   * @param {number} place
   * @param {Frame[]} frames
   * @param {boolean} isStale
   */
  #hold(place, frames, isStale) {
    this.#stretches.set(place, { frames, isStale });
    const nearestFirst = [...this.#stretches.keys()].sort((a, b) => Math.abs(a - place) - Math.abs(b - place));
    nearestFirst.slice(MOST_STRETCHES).forEach((far) => this.#stretches.delete(far));
  }
}
