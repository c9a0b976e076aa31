// The spaces that play, each with a cursor that the mouse and the arrow keys move by recording inputs.

/** @import { App } from "../types.js" */
/** @import { Space } from "./types.js" */

import { drag, find, make } from "../dom.js";
import { axisNames, explained, heading, inputsFor, stepped } from "./levers.js";
import { Plot, shape } from "./plot.js";
import { fixed } from "./words.js";

/** The presses of a key from one side of the points to the other. */
const STEPS = 20;
/** @type {Record<string, [side: number, sense: number]>} */
const KEYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, -1], ArrowUp: [1, 1] };

const pane = find("#spaces");
const idle = make("p", {}, "No space plays at this tick.");
/** @type {Map<number, Board>} By layer. */
const boards = new Map();

class Board {
  #title = make("figcaption");
  #picture = shape("svg", { tabindex: 0, role: "application" });
  #note = make("small");
  element = make("figure", {}, this.#title, this.#picture, this.#note);
  #app;
  #space;
  /** @type {(number | undefined)[]} Where it has been sent since the last frame that was up to date. */
  #sent = [];
  /** @type {{ tick: number, place?: string } | undefined} Where a cursor that lags is being followed to. */
  #chase;

  /**
   * @param {App} app
   * @param {Space} space
   */
  constructor(app, space) {
    this.#app = app;
    this.#space = space;
    this.#picture.onpointerdown = (down) => this.#grab(down);
    this.#picture.onkeydown = (event) => this.#press(event);
  }

  get #mix() {
    return this.#app.machine.scenery.mixes[this.#space.mix];
  }

  get #plot() {
    return new Plot(this.#mix, this.#picture.clientWidth, this.#picture.clientHeight);
  }

  /** @param {(number | undefined)[]} place */
  #send(place) {
    this.#sent = this.#space.axes.map((_, axis) => place[axis] ?? this.#sent[axis]);
    const inputs = inputsFor(this.#space.axes, this.#sent);
    inputs.forEach((value, name) => this.#app.record(name, value));
    if (inputs.size > 0) this.#chase = { tick: this.#app.transport.tick };
  }

  /** @param {PointerEvent} down */
  #grab(down) {
    if (down.button !== 0) return;
    const move = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const { left, top } = this.#picture.getBoundingClientRect();
      if (this.element.isConnected) this.#send(this.#plot.place([clientX - left, clientY - top]));
    };
    const [start, dragging] = [this.#space.axes.map(heading), new AbortController()];
    const cancel = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && (dragging.abort(), this.#send(start));
    addEventListener("keydown", cancel, dragging);
    addEventListener("pointercancel", () => dragging.abort(), dragging);
    drag(down, (event) => dragging.signal.aborted || move(event), () => dragging.abort());
    this.#picture.focus();
    move(down);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [[side, sense], { axes, ranges }] = [KEYS[event.key], this.#plot];
    const moved = axes[side] ?? axes[0];
    const [low, high] = ranges[moved];
    const step = (sense * (high - low)) / (event.shiftKey ? 5 * STEPS : STEPS);
    this.#send(this.#space.axes.map((axis, own) => (own === moved ? stepped(axis, this.#sent[own] ?? heading(axis), step) : undefined)));
  }

  /** While nothing plays, steps on until the meters have arrived or have stopped. */
  #follow() {
    const [app, { axes }, chase] = [this.#app, this.#space, this.#chase];
    if (!chase) return;
    const place = axes.map(({ now }) => now).join();
    const lags = axes.some((axis) => axis.lever && Math.abs(heading(axis) - axis.now) > 1e-3);
    const goesOn = lags && !app.transport.isPlaying && app.tick === chase.tick && place !== chase.place;
    this.#chase = goesOn ? { tick: app.tick + 1, place } : undefined;
    if (goesOn) app.seek(app.tick + 1);
  }

  /** @param {Space} space */
  draw(space) {
    this.#space = space;
    const [mix, { clips }] = [this.#mix, this.#app.machine];
    const values = axisNames(mix, space.axes.length).map((name, axis) => `${name} ${fixed(space.axes[axis].now, 2)}`);
    this.#title.replaceChildren(make("b", {}, mix.name), ` ${values.join(", ")}`);
    this.#note.textContent = explained(mix, space);
    this.#picture.ariaLabel = `The space ${mix.name}. Arrow keys move its cursor`;
    this.#picture.replaceChildren(...this.#plot.shapes(space, clips));
    if (!this.#app.take.has(this.#app.tick)) return;
    this.#sent = [];
    this.#follow();
  }
}

/** @param {App} app */
export function show(app) {
  boards.clear();
  pane.replaceChildren(...(app.machine.scenery.mixes.length > 0 ? [idle] : []));
}

/** @param {App} app */
export function draw(app) {
  if (pane.hidden || pane.childElementCount === 0) return;
  const shown = (app.frame.sights.spaces ?? []).map((space) => {
    const board = boards.get(space.layer) ?? new Board(app, space);
    boards.set(space.layer, board);
    return { board, space };
  });
  // One that is put in again loses the focus.
  const wanted = shown.length > 0 ? shown.map(({ board }) => board.element) : [idle];
  [...pane.children].filter((own) => !wanted.some((kept) => kept === own)).forEach((own) => own.remove());
  wanted.forEach((own, place) => own.isConnected || pane.insertBefore(own, pane.children[place]));
  shown.forEach(({ board, space }) => board.draw(space));
}
