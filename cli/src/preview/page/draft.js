// One file as the page has it: its text, the history of that, and how it stands to the disk.

import { keep, kept } from "./keeping.js";
import { diff, EditorState, historyField, isolateHistory, redoDepth, undoDepth } from "./vendor/codemirror.js";

/** @import { ChangeSet, Extension, Transaction, TransactionSpec } from "@codemirror/state" */

/** @typedef {{ path: string, name: string, writable: boolean }} Named */

/** @typedef {{ text: string, hash: string }} OnDisk */

/**
 * A point in the edits of a file, which leads on to the present.
 * @typedef {object} Moment
 * @property {Moment} [next]
 * @property {ChangeSet} [changes] There are none if the next text came from the disk, which says nothing of what moved where.
 */

/** @typedef {{ doc: string, base: string, isEdited: boolean }} Kept */

const FIELDS = { history: historyField };
/** As many as the server keeps builds. */
const KEPT_EDITIONS = 3;
const DIFF_LIMITS = { scanLimit: 5000, timeout: 500 };
const FROM_DISK = "disk";

export class Draft {
  /** @type {OnDisk | null} It is unknown if the spec has not read the file since the page was loaded. */
  disk = null;
  /** Whether the spec read it when it was last compiled. */
  isUsed = false;
  /** Whether its unsaved text would outlive the page. */
  isKept = true;
  /** @type {Moment} */
  now = {};
  /** @type {Moment | undefined} The text that was last compiled. */
  compiled;
  /** @type {Map<string, Moment>} The texts that can be played, by their hashes. */
  #editions = new Map();
  /** The hash of the file that the edits began from. */
  #base;
  #isEdited;
  /** @type {string} */
  #text;
  #onChange;

  /**
   * @param {Named & Partial<OnDisk>} file
   * @param {Extension} extensions
   * @param {(draft: Draft, transactions: readonly Transaction[]) => void} onChange
   */
  constructor({ path, name, writable, text = "", hash = "" }, extensions, onChange) {
    this.path = path;
    this.name = name;
    this.writable = writable;
    const earlier = /** @type {Kept | undefined} */ (kept(`text ${path}`));
    this.state = earlier ? EditorState.fromJSON(earlier, { extensions }, FIELDS) : EditorState.create({ doc: text, extensions });
    this.#text = earlier?.doc ?? text;
    this.#base = earlier?.base ?? hash;
    this.#isEdited = earlier?.isEdited ?? false;
    this.#onChange = onChange;
  }

  get text() {
    return this.#text;
  }

  get base() {
    return this.#base;
  }

  get isEdited() {
    return this.#isEdited;
  }

  get isInConflict() {
    return this.#isEdited && this.disk !== null && this.#base !== this.disk.hash;
  }

  /** @param {readonly Transaction[]} transactions */
  apply(transactions) {
    for (const transaction of transactions) {
      this.state = transaction.state;
      if (!transaction.docChanged) continue;
      if (!transaction.isUserEvent(FROM_DISK)) this.now.changes = transaction.changes;
      this.now = this.now.next = {};
    }
    if (transactions.some(({ docChanged }) => docChanged)) {
      this.#text = this.state.doc.toString();
      this.#settle();
    }
    this.#onChange(this, transactions);
  }

  /** @param {TransactionSpec} spec */
  dispatch(spec) {
    this.apply([this.state.update(spec)]);
  }

  /**
   * Makes a change that is a step of the history on its own.
   * @param {TransactionSpec} spec
   */
  change(spec) {
    this.dispatch({ ...spec, annotations: isolateHistory.of("full") });
  }

  /**
   * Learns what is on disk, and follows it unless there are edits.
   * @param {OnDisk} disk
   */
  see({ text, hash }) {
    if (hash === this.disk?.hash && text === this.disk.text) return;
    // Only the ends of its lines, or its encoding, have changed.
    if (text === this.disk?.text && this.#base === this.disk.hash) this.#base = hash;
    this.disk = { text, hash };
    if (this.#isEdited || text === this.#text) this.#settle();
    else this.revert();
  }

  /**
   * Notes that the text, as it was a moment ago, has been written.
   * @param {OnDisk} disk
   */
  saved(disk) {
    this.disk = disk;
    this.overrule();
  }

  /** Lets the text be saved over what is on disk now. */
  overrule() {
    this.#base = this.disk?.hash ?? this.#base;
    this.#settle();
  }

  /** Takes the text that is on disk, in a step that can be undone. If that is unknown, the edits are given up. */
  revert() {
    const text = this.disk?.text;
    if (text === undefined) {
      this.#isEdited = false;
      return this.#keep();
    }
    const pieces = diff(this.#text, text, DIFF_LIMITS);
    this.change({
      changes: pieces.map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) })),
      userEvent: FROM_DISK,
    });
  }

  /**
   * Notes which text the compiler has just read.
   * @param {Moment | undefined} moment
   * @param {string} edition Its hash.
   * @param {boolean} isPlayed
   */
  noteCompiled(moment, edition, isPlayed) {
    this.compiled = moment;
    if (!moment || !(this.#editions.delete(edition) || isPlayed)) return;
    this.#editions = new Map([...this.#editions.set(edition, moment)].slice(-KEPT_EDITIONS));
  }

  /** @param {string} edition */
  momentOf(edition) {
    return this.#editions.get(edition);
  }

  /**
   * Where a range of an earlier text is now, with whatever was typed at its ends.
   * @param {Moment | undefined} moment
   * @param {{ from: number, to: number }} range
   */
  follow(moment, { from, to }) {
    for (; moment?.changes; moment = moment.next) {
      const { changes } = moment;
      [from, to] = [changes.mapPos(Math.min(from, changes.length), -1), changes.mapPos(Math.min(to, changes.length), 1)];
    }
    const { length } = this.#text;
    return moment === this.now ? { from: Math.min(from, length), to: Math.min(to, length) } : null;
  }

  #settle() {
    this.#isEdited = this.#text !== this.disk?.text;
    if (this.disk && !this.#isEdited) this.#base = this.disk.hash;
    this.#keep();
  }

  /** If the browser is short of room, the history goes first. */
  #keep() {
    const [key, isEdited] = [`text ${this.path}`, this.#isEdited];
    /** @param {typeof FIELDS} [fields] */
    const keepWith = (fields) => keep(key, { ...this.state.toJSON(fields), base: this.#base, isEdited });
    const hasHistory = this.writable && undoDepth(this.state) + redoDepth(this.state) > 0;
    this.isKept = (hasHistory && keepWith(FIELDS)) || (isEdited ? keepWith() : (keep(key, undefined), true));
  }
}
