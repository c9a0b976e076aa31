// All the files of the spec, and their way to the compiler and to the disk.

import { assistance } from "./assist.js";
import { editing } from "./code.js";
import { ask } from "./dom.js";
import { Draft } from "./draft.js";
import { keep, kept, TAB, UNSAVED } from "./keeping.js";

/** @import { Named, OnDisk } from "./draft.js" */
/** @import { Build } from "./types.js" */

/**
 * @typedef {object} Answer
 * @property {number} version That of the files on disk.
 * @property {(Named & OnDisk & { edition: string })[]} files `edition` is the hash of the text that was compiled.
 * @property {import("./findings.js").Finding[]} findings
 * @property {string} [failure] Why the spec could not be read.
 */

/**
 * If the text `isBroken`, what can be played is its last good version.
 * @typedef {Answer & Partial<Build> & { isBroken: boolean }} Compiled
 */

export class Drafts {
  /** @type {number | null} That of the files on disk, as last seen. */
  version = null;
  /** @type {Map<string, Draft>} By path. One that the spec has stopped using stays, with its history. */
  #drafts = new Map();
  /** @type {Record<string, string>} The last texts without errors, for a server that has forgotten them. */
  #good = {};
  /** @type {Promise<unknown>} An answer from before a save must not come after it, so requests take turns. */
  #queue = Promise.resolve();
  /** @type {Promise<Compiled> | null} */
  #waiting = null;
  #onChange;

  /** @param {ConstructorParameters<typeof Draft>[2]} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    /** @type {Named[] | undefined} */ (kept(UNSAVED))?.forEach((file) => this.#add(file));
  }

  get all() {
    return [...this.#drafts.values()];
  }

  get edited() {
    return this.all.filter((draft) => draft.isEdited);
  }

  get areCompiled() {
    return this.all.every(({ isUsed, compiled, now }) => !isUsed || compiled === now);
  }

  /** @param {string} path */
  get(path) {
    return this.#drafts.get(path);
  }

  /** Keeps the list of edited files. Returns whether all their text would outlive the page. */
  keep() {
    const { edited } = this;
    const isListed = keep(UNSAVED, edited.length > 0 ? edited.map(({ path, name, writable }) => ({ path, name, writable })) : undefined);
    return edited.every((draft) => isListed && draft.isKept);
  }

  /** Compiles the text as it is when its turn comes. */
  compile() {
    return (this.#waiting ??= this.#inTurn(() => ((this.#waiting = null), this.#compile())));
  }

  /**
   * Saves each edited file that can be saved.
   * @returns {Promise<Map<Draft, Error>>} Why the others could not.
   */
  save() {
    return this.#inTurn(async () => {
      /** @type {Map<Draft, Error>} */
      const failures = new Map();
      try {
        // A server that has just started knows nothing of this page's files.
        if ((await ask("/version")) !== this.version) await this.#compile();
      } catch (error) {
        return new Map(this.edited.map((draft) => [draft, /** @type {Error} */ (error)]));
      }
      for (const draft of this.edited) {
        const { path, base, text } = draft;
        try {
          draft.saved({ text, hash: await ask("/save", { path, base, text }) });
        } catch (error) {
          failures.set(draft, /** @type {Error} */ (error));
        }
      }
      return failures;
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Named & Partial<OnDisk>} file */
  #add(file) {
    const draft = new Draft(file, [editing(file), assistance(file.path)], this.#onChange);
    this.#drafts.set(file.path, draft);
    return draft;
  }

  /** @returns {Promise<Compiled>} */
  async #compile() {
    const before = new Map(this.all.map(({ path, text, now }) => [path, { text, now }]));
    const unsaved = Object.fromEntries(this.edited.map(({ path, text }) => [path, text]));
    /** @type {Answer & Partial<Build>} */
    const answer = await ask("/compile", { tab: TAB, unsaved });
    const isBroken = !answer.items;
    const texts = Object.fromEntries(answer.files.map(({ path, text }) => [path, unsaved[path] ?? text]));
    for (const file of answer.files) {
      const draft = this.get(file.path) ?? this.#add(file);
      draft.see(file);
      const compiled = [draft, before.get(file.path)].find((own) => own?.text === texts[file.path]);
      draft.noteCompiled(compiled?.now, file.edition, !isBroken);
    }
    this.all.forEach((draft) => (draft.isUsed = draft.path in texts));
    if (!isBroken) this.#good = texts;
    /** @type {Build | null} */
    const fallback = isBroken ? await ask("/fallback", { tab: TAB, unsaved: this.#good }) : null;
    this.version = answer.version;
    return { ...answer, ...fallback, isBroken };
  }
}
