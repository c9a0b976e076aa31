// The marks and blends on the timeline that can be dragged.

import { drag, find, make } from "./dom.js";

/**
 * Where the timeline has drawn things, in pixels from the top left of `#handles`.
 * @typedef {object} Layout
 * @property {[tick: number, frame: import("./types.js").Frame][]} ticks Those in sight.
 * @property {(seconds: number) => number} across
 * @property {number} left Where the labels end.
 * @property {number} marks The middle of the row of marks.
 * @property {number[]} blends For each layer, the top of its weights.
 */

let isDragging = false;

function handle(app, kind, number, x, y, pixelsPerSecond) {
  const isMovable = Boolean(app.editor.literal(number.place));
  const title = `${number.name ?? "blend"}: ${Math.round(number.value)} ms${isMovable ? ". Drag to change it." : ""}`;
  const element = make("div", { className: `handle ${kind}${isMovable ? " movable" : ""}`, title });
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  element.onpointerdown = (down) => {
    if (!isMovable) return;
    app.pause();
    isDragging = true;
    const value = ({ clientX }) => Math.max(0, number.value + (((clientX - down.clientX) * 1000) / pixelsPerSecond) * (number.rate ?? 1));
    const move = (event) => {
      element.style.left = `${x + event.clientX - down.clientX}px`;
      find("#clock").value = `${number.name ?? "blend"} ${Math.round(value(event))} ms`;
    };
    drag(down, move, (up) => {
      isDragging = false;
      if (up.clientX !== down.clientX && app.editor.literal(number.place)) app.editor.retime(number.place, number.value, value(up));
      app.redraw();
    });
  };
  return element;
}

export function placeHandles(app, { ticks, across, left, marks, blends }) {
  if (isDragging) return;
  const { hz } = app.take;
  const all = ticks.flatMap(([tick, frame]) => [
    ...frame.fades.map((fade) => ["blend", fade, across((tick + 1) / hz + fade.left / 1000), blends[fade.layer]]),
    ...frame.marks.map((mark) => ["mark", mark, across(tick / hz + mark.at / 1000), marks]),
  ]);
  find("#handles").replaceChildren(...all.filter(([, , x]) => x >= left).map((parts) => handle(app, ...parts, across(1) - across(0))));
}
