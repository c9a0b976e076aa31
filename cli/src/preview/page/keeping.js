// What outlives a reload of the page, a restart of the server, and the tab itself.
//
// The browser's storage has a shelf for each tab of each spec. A tab holds a lock on its own, and a
// new tab takes over one whose tab has closed.

import { SPEC } from "./identity.js";

/** A shelf that has something under this key is taken over before any other. */
export const UNSAVED = "unsaved";
const LAST_USED = "last used";
const PREFIX = `sinew/${SPEC}/`;
/** How long the page before a reload may take to let go of its lock. */
const HANDOVER_MILLISECONDS = 1000;

/** @type {(shelf: string, key: string) => string} */
const address = (shelf, key) => `${PREFIX}${shelf}/${key}`;

/** @type {(shelf: string, key: string) => unknown} */
const read = (shelf, key) => JSON.parse(localStorage.getItem(address(shelf, key)) ?? "null") ?? undefined;

/** @type {(prefix: string) => string[]} */
const namesAfter = (prefix) => Object.keys(localStorage).flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));

const shelves = () => [...new Set(namesAfter(PREFIX).map((name) => name.split("/")[0]))];

/**
 * Takes the lock of a shelf for as long as the page lives.
 * @param {string} shelf
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function hold(shelf, options) {
  return new Promise((resolve) => {
    /** @param {Lock | null} lock */
    const keepHolding = (lock) => (resolve(lock !== null), lock && new Promise(() => {}));
    navigator.locks.request(PREFIX + shelf, options, keepHolding).catch(() => resolve(false));
  });
}

async function findShelf() {
  const earlier = sessionStorage.getItem(PREFIX);
  if (earlier && (await hold(earlier, { signal: AbortSignal.timeout(HANDOVER_MILLISECONDS) }))) return earlier;
  /** @param {string} shelf */
  const worth = (shelf) => Number(read(shelf, LAST_USED) ?? 0) + (read(shelf, UNSAVED) ? Date.now() : 0);
  for (const shelf of earlier ? [] : shelves().sort((a, b) => worth(b) - worth(a))) {
    if (await hold(shelf, { ifAvailable: true })) return shelf;
  }
  const fresh = crypto.randomUUID();
  await hold(fresh, {});
  // A tab that was duplicated begins as a copy.
  if (earlier) namesAfter(address(earlier, "")).forEach((key) => write(fresh, key, read(earlier, key)));
  return fresh;
}

/** @type {(shelf: string, key: string, value: unknown) => boolean} */
function write(shelf, key, value) {
  try {
    if (value === undefined) localStorage.removeItem(address(shelf, key));
    else localStorage.setItem(address(shelf, key), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** It is `null` if the browser lets the page store nothing. */
const own = await findShelf()
  .then((shelf) => (sessionStorage.setItem(PREFIX, shelf), shelf))
  .catch(() => null);

/** What the server knows this tab by. */
export const TAB = own ?? crypto.randomUUID();

/**
 * Keeps a value that JSON can hold. `undefined` forgets it.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether the browser had room.
 */
export function keep(key, value) {
  if (own === null) return false;
  write(own, LAST_USED, Date.now());
  return write(own, key, value);
}

/**
 * What was last kept under `key`, if anything. Another version of the page may have written it.
 * @param {string} key
 * @returns {unknown}
 */
export function kept(key) {
  return own === null ? undefined : read(own, key);
}

/** Whether other tabs of this spec have unsaved text: some that are open, and some that have closed. */
export async function unsavedElsewhere() {
  const others = own === null ? [] : shelves().filter((shelf) => shelf !== own && read(shelf, UNSAVED));
  const { held = [] } = others.length > 0 ? await navigator.locks.query() : {};
  const open = others.filter((shelf) => held.some(({ name }) => name === PREFIX + shelf));
  return { inOpenTab: open.length > 0, inClosedTab: open.length < others.length };
}
