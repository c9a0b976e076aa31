// Which item and variant is played. Each item has its own recording and cursor, which its variants share.

import { ask, find, make } from "./dom.js";
import { keep, kept } from "./keeping.js";
import { Recording } from "./recording.js";
import { say } from "./status.js";

/** @import { App, Build, View } from "./types.js" */

const [itemList, variantList] = [find("#item", HTMLSelectElement), find("#variant", HTMLSelectElement)];

/** @param {string} name */
const familyOf = (name) => name.split("::")[0];

export class Items {
  #app;
  #onShown;
  /** The last good one. @type {Build | undefined} */
  #build;
  /** The place of the chosen item in that. */
  #place = 0;
  /** By key. @type {Map<string, Recording>} */
  #recordings = new Map();
  /** That of the recording that plays. */
  #key = "";
  #turn = 0;

  /**
   * @param {Pick<App, "take" | "transport" | "complain">} app
   * @param {(view: View) => void} onShown
   */
  constructor(app, onShown) {
    this.#app = app;
    this.#onShown = onShown;
    for (const list of [itemList, variantList]) {
      list.onchange = () => this.choose(Number(list.selectedOptions[0].dataset.place)).catch(app.complain);
    }
    addEventListener("pagehide", () => this.#keepCursor());
  }

  get chosen() {
    return { build: this.#build?.build, item: this.#place };
  }

  /**
   * Goes on with the same item in a new build.
   * @param {Build} build
   */
  async update(build) {
    const names = build.items.map(({ name }) => name);
    const old = this.#build?.items[this.#place]?.name;
    const isRenamed = old !== undefined && !names.includes(old) && names.length === this.#build?.items.length;
    const wanted = old ?? new URLSearchParams(location.search).get("item") ?? kept("item");
    const named = names.findIndex((name) => name === wanted);
    const first = Math.max(build.items.findIndex(({ runs }) => runs), 0);
    this.#build = build;
    say("item", names.length ? "" : "The spec has no weapon, character, loadout or roster.");
    if (!names.length) return;
    await this.choose(isRenamed || names[this.#place] === wanted ? this.#place : named < 0 ? first : named, isRenamed);
  }

  /**
   * @param {number} place
   * @param {boolean} isRenamed Whether it is the item that plays, and so keeps its recording.
   */
  async choose(place, isRenamed = false) {
    if (!this.#build) return;
    const [{ build, items }, { take, transport }, turn] = [this.#build, this.#app, (this.#turn += 1)];
    const [{ name, runs }, chosen] = [items[place], { build, item: place }];
    this.#place = place;
    this.#list(items.map((item) => item.name));
    /** @type {View} */
    const view = await ask("/item", chosen);
    if (turn !== this.#turn) return;
    keep("item", name);
    document.title = `${name} – Sinew`;

    const key = familyOf(name);
    const recording = this.#recordings.get(key) ?? new Recording(`recording of ${key}`, { ...take.recording.contents, entries: [] });
    this.#recordings.set(key, recording);
    // While a new name is typed, the item has many, and none of them should fill the browser's store.
    if (isRenamed && recording !== take.recording && recording.contents.entries.length === 0) {
      recording.change(take.recording.contents);
      take.recording.change({ entries: [] });
    } else if (key !== this.#key) {
      this.#keepCursor();
      transport.seek(Number(kept(`cursor of ${key}`) ?? 0));
    }
    this.#key = key;
    take.play(runs ? chosen : null, recording);
    say("item", runs ? "" : "This item has no `machine`, so there is nothing to play.");
    this.#onShown(view);
  }

  #keepCursor() {
    if (this.#key) keep(`cursor of ${this.#key}`, this.#app.transport.tick);
  }

  /**
   * An item's variants come right after it.
   * @param {string[]} names
   */
  #list(names) {
    const option = (/** @type {number} */ place, /** @type {string} */ text, /** @type {boolean} */ selected) => {
      const made = make("option", { selected }, text);
      made.dataset.place = String(place);
      return made;
    };
    const isItem = (/** @type {string} */ name) => name === familyOf(name);
    const base = names.findLastIndex((name, place) => place <= this.#place && isItem(name));
    const rows = [...names.keys()].filter((place) => names[place].startsWith(`${names[base]}::`));
    itemList.replaceChildren(...names.flatMap((name, place) => (isItem(name) ? option(place, name, place === base) : [])));
    variantList.replaceChildren(
      option(base, "as written", base === this.#place),
      ...rows.map((place) => option(place, names[place].slice(`${names[base]}::`.length), place === this.#place)),
    );
    find("#variants").hidden = rows.length === 0;
  }
}
