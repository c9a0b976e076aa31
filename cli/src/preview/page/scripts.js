// Loads and exports scripts of `sinew run`. The server reads and writes them.

import { ask, find, make } from "./dom.js";
import * as settings from "./settings.js";
import { say } from "./status.js";

/** @import { App } from "./types.js" */

const MOST_MEBIBYTES = 4;
const NANOSECONDS = 1e9;

/**
 * @typedef {object} Script
 * @property {number} item
 * @property {number | null} hz
 * @property {string | null} seed
 * @property {{ count: number, isTime: boolean, name: string, value: string | null }[]} entries
 */

const picker = find("#script", HTMLInputElement);

/**
 * Makes a script the recording of the item that it names. A bad one throws, and changes nothing.
 * @param {App} app
 * @param {File} file
 */
async function load(app, file) {
  const { take, items, transport } = app;
  if (file.size > MOST_MEBIBYTES << 20) throw new Error(`${file.name} is over ${MOST_MEBIBYTES} MiB, which is the most that can be loaded here.`);
  const bytes = [...new Uint8Array(await file.arrayBuffer())];
  /** @type {Script} */
  const script = await ask("/load", { ...items.chosen, name: file.name, bytes });
  await items.choose(script.item);
  const [hz, seed] = [script.hz ?? take.hz, script.seed ?? take.recording.seed];
  take.change({ hz, seed, entries: script.entries.map(({ count, isTime, name, value }) => [count, isTime ? NANOSECONDS : hz, name, value]) });
  settings.show(app);
  transport.stopAt(0);
}

/**
 * Plays the history that breaks a promise.
 * @param {App} app
 * @param {{ item: string, hz: number, seed: number, entries: string[] }} history
 */
export async function replay(app, { item, hz, seed, entries }) {
  await load(app, new File([`# sinew run SPEC ${item} --hz ${hz} --seed ${seed}\n`, entries.join("\n")], "The history"));
  find("#play").focus();
  app.transport.play(true);
}

/** @param {App} app */
async function save({ take, items, transport }) {
  const ticks = Math.min(Math.max(transport.tick, take.recording.end) + take.hz, take.last + 1);
  /** @type {{ name: string, text: string }} */
  const { name, text } = await ask("/export", { ...take.request, ...items.chosen, ticks });
  const href = URL.createObjectURL(new Blob([text]));
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** @param {App} app */
export function listen(app) {
  /** @type {(failure: string, work: Promise<void>) => Promise<void>} */
  const report = (failure, work) => work.then(() => say("script"), (error) => say("script", `${failure}: ${error.message}`));
  find("#export").onclick = () => report("Not exported", save(app));
  find("#load").onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) report("Not loaded", load(app, file));
    picker.value = "";
  };
}
