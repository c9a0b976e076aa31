// The timeline: which seconds are in sight, scrubbing, and where each lane goes.

import { clamp, drag, find, make, surface } from "./dom.js";
import { placeHandles } from "./handles.js";
import { lanes } from "./lanes.js";

/** @import { App } from "./types.js" */
/** @import { Lane, Sheet } from "./lanes.js" */

const [LEFT, RULER, TALLEST] = [84, 20, 60];
/** The least and the most that can be in sight. */
const [FEWEST_TICKS, MOST_TICKS, MOST_SECONDS] = [8, 12000, 60];
/** The share of the way across at which the cursor begins to push the view along. */
const EDGE = 0.9;

const [pane, canvas, labels] = [find("#timeline"), find("#timeline canvas", HTMLCanvasElement), find("#lanes")];
/** In seconds. */
let [start, wantedSpan] = [0, 8];
let isScrubbing = false;

/** @param {App} app */
const spanOf = ({ take: { hz } }) => clamp(wantedSpan, FEWEST_TICKS / hz, Math.min(MOST_TICKS / hz, MOST_SECONDS));
/** @param {App} app */
const pixelsPerSecond = (app) => (canvas.clientWidth - LEFT) / spanOf(app);

/**
 * @param {App} app
 * @returns {[from: number, to: number]}
 */
export const ticksInSight = (app) => [Math.floor(start * app.take.hz), Math.ceil((start + spanOf(app)) * app.take.hz)];

/** @param {App} app */
export function listen(app) {
  const scrub = (/** @type {PointerEvent} */ { clientX }) => {
    const seconds = start + (clientX - canvas.getBoundingClientRect().left - LEFT) / pixelsPerSecond(app);
    const [first, end] = ticksInSight(app);
    app.transport.stopAt(clamp(Math.floor(seconds * app.take.hz), first, end - 1));
  };
  const zoom = (/** @type {number} */ factor) => {
    const [now, before] = [app.tick / app.take.hz, spanOf(app)];
    wantedSpan = before * factor;
    start = Math.max(0, now - ((now - start) * spanOf(app)) / before);
    app.redraw();
  };
  const letGo = () => {
    isScrubbing = false;
    app.redraw();
  };
  canvas.onpointerdown = (down) => {
    if (down.button !== 0) return;
    isScrubbing = true;
    drag(down, scrub, letGo);
    scrub(down);
  };
  addEventListener("pointercancel", letGo);
  canvas.onwheel = (event) => {
    // Over the labels, the wheel scrolls the lanes.
    if (event.offsetX < LEFT) return;
    event.preventDefault();
    zoom(Math.exp(event.deltaY / 600));
  };
  find("#zoom-in").onclick = () => zoom(0.5);
  find("#zoom-out").onclick = () => zoom(2);
}

/**
 * @param {Sheet} sheet
 * @param {App} app
 * @param {number} height
 */
function ruler({ pen, across }, app, height) {
  const least = 70 / pixelsPerSecond(app);
  const step = [1, 2, 5].map((digit) => digit * 10 ** Math.floor(Math.log10(least))).find((own) => own >= least) ?? 10 ** Math.ceil(Math.log10(least));
  for (let place = Math.ceil(start / step); place * step < start + spanOf(app); place += 1) {
    const x = across(0, place * step * 1000);
    pen.fillStyle = "#e4e8ec";
    pen.fillRect(x, 4, 1, height);
    pen.fillStyle = "#59636e";
    pen.fillText(`${Number((place * step).toFixed(6))} s`, x + 4, RULER / 2);
  }
}

/**
 * Gives each lane its top and height. If they do not fit, the pane scrolls.
 * @param {Lane[]} all
 */
function stack(all) {
  const spare = pane.clientHeight - all.reduce((sum, lane) => sum + lane.least, RULER + 2);
  const growth = Math.floor(Math.max(spare, 0) / all.filter((lane) => lane.grows).length);
  let bottom = RULER;
  return all.map((lane) => {
    const height = lane.grows ? Math.min(lane.least + growth, TALLEST) : lane.least;
    bottom += height;
    return { ...lane, top: bottom - height, height };
  });
}

/** @param {App} app */
export function show({ take }) {
  pane.hidden = !take.chosen;
}

/** @param {App} app */
export function draw(app) {
  const { take, tick } = app;
  const [now, span] = [(tick + 1) / take.hz, spanOf(app)];
  // A view that moved under the pointer would carry the cursor on without end.
  if (!isScrubbing && (now < start || now > start + span * EDGE)) start = Math.max(0, now - span * (now < start ? 1 - EDGE : EDGE));

  const scale = pixelsPerSecond(app);
  /** @type {Sheet} */
  const sheet = {
    pen: /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")),
    frames: take.frames(...ticksInSight(app)),
    across: (tick, milliseconds = 0) => LEFT + (tick / take.hz + milliseconds / 1000 - start) * scale,
    left: LEFT,
    right: canvas.clientWidth,
  };
  const placed = stack(lanes(sheet, app));
  canvas.style.minHeight = `${placed.reduce((sum, lane) => sum + lane.height, RULER)}px`;
  const { pen, width, height } = surface(canvas);
  Object.assign(pen, { font: "11px system-ui, sans-serif", textBaseline: "middle" });
  ruler(sheet, app, height);
  placed.forEach((lane) => lane.draw(lane.top, lane.height));

  const cursor = sheet.across(tick + 1);
  pen.fillStyle = "#ffffff66";
  pen.fillRect(cursor, RULER, width, height);
  pen.fillStyle = "#cf222e";
  pen.fillRect(cursor - 1, 0, 2, height);
  pen.clearRect(0, 0, LEFT - 1, height);
  labels.replaceChildren(...placed.map(({ id, label, top, height }) => {
    const element = make("div", {}, label);
    Object.assign(element.style, { top: `${top}px`, lineHeight: `${height}px`, height: `${height}px` });
    element.dataset.lane = id;
    return element;
  }));

  const marks = placed.find(({ id }) => id === "marks");
  placeHandles(app, {
    ticks: sheet.frames,
    across: (/** @type {number} */ seconds) => sheet.across(0, seconds * 1000),
    left: LEFT,
    marks: marks ? marks.top + marks.height / 2 : 0,
    blends: placed.filter(({ id }) => id.startsWith("weights ")).map(({ top }) => top + 2),
  });
}
