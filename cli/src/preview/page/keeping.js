// What outlives a reload of the page. Each tab has its own.

/**
 * Keeps a value that JSON can hold. `undefined` forgets it.
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  if (value === undefined) sessionStorage.removeItem(key);
  else sessionStorage.setItem(key, JSON.stringify(value));
}

/**
 * What was last kept under `key`, if anything. Another version of the page may have written it.
 * @param {string} key
 * @returns {unknown}
 */
export function kept(key) {
  const text = sessionStorage.getItem(key);
  return text === null ? undefined : JSON.parse(text);
}
