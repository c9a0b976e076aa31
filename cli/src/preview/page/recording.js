// The input that was given to one item. It outlives a reload of the page.

import { keep, kept } from "./keeping.js";
import { say } from "./status.js";

/**
 * Made `count / per` seconds from the start, so that no change of rate rounds it.
 * @typedef {[count: number, per: number, name: string, value: string | null]} Entry
 */

/** @typedef {{ hz: number, seed: string, entries: Entry[] }} Contents */

/** @param {Entry} entry */
const seconds = ([count, per]) => count / per;

export class Recording {
  #key;
  /** Its entries are in order of time. @type {Contents} */
  #contents;
  /** @type {string | undefined} */
  #script;
  /** @type {Map<string, Entry[]> | undefined} */
  #byName;

  /**
   * @param {string} key What it is kept under.
   * @param {Contents} otherwise What it has if nothing is kept there.
   */
  constructor(key, otherwise) {
    this.#key = key;
    this.#contents = /** @type {Contents | undefined} */ (kept(key)) ?? otherwise;
  }

  get contents() {
    return this.#contents;
  }

  get hz() {
    return this.#contents.hz;
  }

  get seed() {
    return this.#contents.seed;
  }

  /** The tick of its last entry. */
  get end() {
    const last = this.#contents.entries.at(-1);
    return last ? this.#tickOf(last) : 0;
  }

  /** In ticks of the present rate. */
  get script() {
    const line = (/** @type {Entry} */ entry) => `${this.#tickOf(entry)}:${entry[2]}${entry[3] === null ? "" : `=${entry[3]}`}\n`;
    return (this.#script ??= this.#contents.entries.map(line).join(""));
  }

  /**
   * The first that starts no earlier, as in a script.
   * @param {Entry} entry
   */
  #tickOf([count, per]) {
    return Math.ceil((count * this.hz) / per);
  }

  /** @param {Partial<Contents>} changes */
  change(changes) {
    const contents = { ...this.#contents, ...changes };
    this.#contents = { ...contents, entries: contents.entries.toSorted((a, b) => seconds(a) - seconds(b)) };
    [this.#script, this.#byName] = [undefined, undefined];
    if (keep(this.#key, this.#contents)) {
      say("keeping");
    } else {
      keep(this.#key, undefined);
      say("keeping", "The browser has no room for this recording, so a reload would lose it. Export it first.");
    }
  }

  /**
   * A value replaces the one that it was given at that instant, unless a call in between has seen that.
   * @param {number} tick
   * @param {string} name
   * @param {string | null} value
   * @param {(name: string) => boolean} isValue Whether a name is set, and not called.
   */
  add(tick, name, value, isValue) {
    const { entries } = this.#contents;
    const last = entries.findLastIndex((own) => seconds(own) === tick / this.hz && (own[2] === name || !isValue(own[2])));
    const isReplaced = isValue(name) && entries[last]?.[2] === name;
    this.change({ entries: [...(isReplaced ? entries.toSpliced(last, 1) : entries), [tick, this.hz, name, value]] });
  }

  /** @param {number} from */
  forget(from) {
    this.change({ entries: this.#contents.entries.filter((entry) => this.#tickOf(entry) < from) });
  }

  /**
   * What a name was last set to, up to a tick.
   * @param {string} name
   * @param {number} tick
   */
  level(name, tick) {
    if (!this.#byName) {
      this.#byName = new Map(this.#contents.entries.map((entry) => [entry[2], []]));
      for (const entry of this.#contents.entries) this.#byName.get(entry[2])?.push(entry);
    }
    return this.#byName.get(name)?.findLast((entry) => this.#tickOf(entry) <= tick)?.[3] ?? undefined;
  }
}
