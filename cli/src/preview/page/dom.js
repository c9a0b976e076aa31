// What the other modules share. Text only ever reaches the page as text nodes, through `make`.

export const find = (selector) => document.querySelector(selector);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child != null && child !== false));
  return element;
}

export async function ask(path, body = {}) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

/** The same name always gets the same colour. */
export function colour(name, lightness = 72) {
  let hue = 0;
  for (const letter of name) hue = (hue * 47 + letter.codePointAt(0) * 13) % 360;
  return `hsl(${hue} 48% ${lightness}%)`;
}

/** A cleared context that draws in CSS pixels, and the canvas's size in those. */
export function surface(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}

/** Calls `move` with each pointer event of a drag that begins with `down`, and `end` with the last. */
export function drag(down, move, end = () => {}) {
  down.preventDefault();
  const listening = new AbortController();
  addEventListener("pointermove", move, listening);
  addEventListener("pointercancel", () => listening.abort(), listening);
  addEventListener("pointerup", (up) => (listening.abort(), end(up)), listening);
}

/** Scrolls `pane` just enough to show `element`. */
export function reveal(pane, element) {
  const [outer, inner] = [pane, element].map((box) => box.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom - 12) {
    pane.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
  if (inner.width < outer.width && (inner.left < outer.left || inner.right > outer.right)) {
    pane.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
