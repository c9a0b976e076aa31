// The recorded input, and the frames that the server makes of it.

import { ask } from "./dom.js";

const MOST_TICKS = 100000;
const MOST_FRAMES = 20000;

export class Take {
  /** Each is `{ tick, name, value }`, in order of ticks. */
  entries = [];
  #frames = [];
  skipped = [];
  hz = 60;
  seed = "0";
  /** The build and the item that are played. */
  chosen = null;
  /** The frames before this one are up to date. Later ones stay in sight until they are replaced. */
  #sound = 0;
  #edition = 0;
  #isLoading = false;

  get last() {
    return MOST_TICKS - 1;
  }

  get script() {
    const line = ({ tick, name, value }) => `${tick}:${name}${value === undefined ? "" : `=${value}`}\n`;
    return this.entries.map(line).join("");
  }

  has(tick) {
    return tick < this.#sound;
  }

  /**
   * What can be seen after a tick. Only frames near the cursor are held, and they come bit by bit.
   * @param {number} tick
   * @returns {import("./types.js").Frame | undefined}
   */
  frame(tick) {
    return this.has(tick) ? this.#frames[tick] : undefined;
  }

  /**
   * The frames that are held from one tick up to another, each with its tick.
   * @param {number} from
   * @param {number} to
   * @returns {[number, import("./types.js").Frame][]}
   */
  frames(from, to) {
    const first = Math.max(from, 0);
    return this.#frames.slice(first, Math.min(to, this.#sound)).map((frame, place) => [first + place, frame]);
  }

  spoil(from = 0) {
    this.#sound = Math.min(this.#sound, from);
    this.#edition += 1;
  }

  /** A level replaces what was said of it at that tick, and so does a press. */
  record(tick, name, value) {
    this.entries = this.entries.filter((entry) => entry.tick !== tick || entry.name !== name);
    this.entries.push({ tick, name, value });
    this.entries.sort((a, b) => a.tick - b.tick);
    this.spoil(tick);
  }

  forget(from) {
    this.entries = this.entries.filter((entry) => entry.tick < from);
    this.spoil(from);
  }

  /** Takes a script of `sinew run`, with the rate and the seed from its first comment. */
  load(text) {
    this.hz = Number(/--hz (\d+)/.exec(text)?.[1] ?? this.hz);
    this.seed = /--seed (\d+)/.exec(text)?.[1] ?? this.seed;
    const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/(#|\/\/).*/, "").trim());
    const entries = lines.filter(Boolean).map((line) => {
      const [, tick, time, unit, name, value] = /^(?:(\d+)|(\d*\.?\d+)\s*(m?s))\s*:\s*([^=]+?)\s*(?:=\s*(.*))?$/i.exec(line) ?? [];
      if (name === undefined) throw new Error(`expected TICK:NAME or TICK:NAME=VALUE, found ${line.slice(0, 60)}`);
      const nanoseconds = Math.round(time * (unit?.length === 2 ? 1e6 : 1e9));
      return { tick: unit ? (nanoseconds * this.hz) / 1e9 : Number(tick), name, value };
    });
    this.entries = entries.sort((a, b) => a.tick - b.tick).map((entry) => ({ ...entry, tick: Math.ceil(entry.tick) }));
    this.spoil();
  }

  /** The value of each level at a tick. */
  levels(tick) {
    return new Map(this.entries.filter((entry) => entry.tick <= tick).map(({ name, value }) => [name, value]));
  }

  /** The last thing that `pick` finds in the frames up to a tick. */
  latest(tick, pick) {
    for (let before = tick; before >= 0; before -= 1) {
      const found = this.#frames[before] && pick(this.#frames[before]);
      if (found) return found;
    }
  }

  /** Fetches frames if those up to `tick` are not all there. Resolves to whether it did. */
  async reach(tick) {
    if (this.#isLoading || !this.chosen || this.has(Math.min(tick, this.last))) return false;
    const [from, edition] = [this.#sound, this.#edition];
    const to = Math.min(tick + 2 * this.hz, from + MOST_FRAMES, MOST_TICKS);
    this.#isLoading = true;
    try {
      const answer = await ask("/frames", { ...this.chosen, hz: this.hz, seed: this.seed, script: this.script, from, to });
      if (edition !== this.#edition) return false;
      for (const number of answer.frames.flatMap((frame) => [...frame.marks, ...frame.fades])) {
        number.place = answer.handles[number.handle];
      }
      this.#frames = this.#frames.slice(0, from).concat(answer.frames);
      [this.#sound, this.skipped] = [to, answer.skipped];
      return true;
    } finally {
      this.#isLoading = false;
    }
  }
}
