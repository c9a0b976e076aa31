// What the other modules share. Text only ever reaches the page as text nodes, through `make`.

import { SPEC } from "./identity.js";

/**
 * An element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof (kind ?? Element))) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (element);
}

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

/**
 * The server's response. A refusal is thrown, with its `status`.
 * @param {string} path
 * @param {object} body
 */
export async function post(path, body) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", "Sinew-Spec": SPEC },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw Object.assign(new Error((await response.json()).error), { status: response.status });
  return response;
}

/**
 * The same, for an answer in JSON.
 * @template T
 * @param {string} path
 * @param {object} body
 * @returns {Promise<T>}
 */
export async function ask(path, body = {}) {
  return (await post(path, body)).json();
}

/**
 * The same name always gets the same colour.
 * @param {string} name
 */
export function colour(name, lightness = 72) {
  let hue = 0;
  for (const letter of name) hue = (hue * 47 + letter.charCodeAt(0) * 13) % 360;
  return `hsl(${hue} 48% ${lightness}%)`;
}

/**
 * A cleared context that draws in CSS pixels, and the canvas's size in those.
 * @param {HTMLCanvasElement} canvas
 */
export function surface(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}

/**
 * Calls `move` with each pointer event of a drag that begins with `down`, and `end` with the last.
 * @param {PointerEvent} down
 * @param {(event: PointerEvent) => void} move
 * @param {(event: PointerEvent) => void} end
 */
export function drag(down, move, end = () => {}) {
  down.preventDefault();
  // That would also leave the focus where it was, to take the next key.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const listening = new AbortController();
  addEventListener("pointermove", move, listening);
  addEventListener("pointercancel", () => listening.abort(), listening);
  addEventListener("pointerup", (up) => (listening.abort(), end(up)), listening);
}

/**
 * Scrolls `pane` just enough to show `element`.
 * @param {Element} pane
 * @param {Element} element
 */
export function reveal(pane, element) {
  const [outer, inner] = [pane, element].map((box) => box.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom - 12) {
    pane.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
  if (inner.width < outer.width && (inner.left < outer.left || inner.right > outer.right)) {
    pane.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
