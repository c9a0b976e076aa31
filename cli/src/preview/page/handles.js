// The marks and blends on the timeline. Moving one rewrites its number in the editor.

import { clamp, drag, find, make } from "./dom.js";
import { Literal } from "./literal.js";

/** @import { App, Frame, Place } from "./types.js" */

/**
 * A mark that was passed, or a blend that began. Times are in milliseconds.
 * @typedef {object} Handle
 * @property {"mark" | "blend"} kind
 * @property {number | null} slot In a loadout, that of its weapon.
 * @property {number} layer
 * @property {string} key Tells it from the others of its kind and slot, and stays when a number changes.
 * @property {string} label
 * @property {number} at Where it stands, from the start of its tick. For a blend, that is its end.
 * @property {number} value What its number was when it was compiled.
 * @property {number} speed How much `value` changes for each millisecond that it is moved.
 * @property {number} low
 * @property {number | null} high
 * @property {import("./literal.js").Frames} frames
 * @property {(Place & { edition: string }) | null} place `edition` is the hash of the text that it is a place in.
 */

/**
 * Where the timeline has drawn things, in pixels from the top left of `#handles`.
 * @typedef {object} Layout
 * @property {[tick: number, frame: Frame][]} ticks Those in sight.
 * @property {(seconds: number) => number} across
 * @property {number} left Where the labels end.
 * @property {number} marks The middle of the row of marks.
 * @property {number[]} blends For each layer, the top of its weights.
 */

/** @typedef {{ handle: Handle, tick: number, x: number, y: number, pixelsPerMillisecond: number }} Spot */

/** A press that moves less far than this is a click. */
const SLIP_PIXELS = 4;
/** What an arrow key changes a time by, unless Shift is held or the time is in frames. */
const KEY_MILLISECONDS = 10;

const layer = find("#handles");
/** @type {Map<string, Knob>} */
const knobs = new Map();

/** What stands for one handle on the page. It lasts from build to build, and so keeps the focus. */
class Knob {
  #readout = make("span");
  element = make("div", { role: "slider" }, this.#readout);
  /** @type {Literal | null} Where a drag has taken it. */
  #held = null;
  #isPressed = false;
  #app;

  /**
   * @param {App} app
   * @param {Spot} spot
   */
  constructor(app, spot) {
    this.#app = app;
    this.spot = spot;
    this.element.onpointerdown = (down) => this.#press(down);
    this.element.onkeydown = (event) => this.#key(event);
    // It may have stayed only because it had the focus.
    this.element.onblur = () => app.redraw();
  }

  get isInUse() {
    return this.#isPressed || document.activeElement === this.element;
  }

  /** Its number as the editor has it now, which may be ahead of what is played. */
  #written({ place, frames } = this.spot.handle) {
    const text = place && this.#app.editor.textAt(place);
    return text ? Literal.read(text, frames) : null;
  }

  draw() {
    const { handle, x, y, pixelsPerMillisecond } = this.spot;
    const literal = this.#held ?? this.#written();
    const time = clamp(literal?.time ?? handle.value, handle.low, handle.high ?? Infinity);
    const text = literal?.toString() ?? `${Math.round(handle.value)}ms`;
    Object.assign(this.element, {
      className: `handle ${handle.kind}${literal ? " movable" : ""}${this.#held ? " held" : ""}`,
      ariaLabel: handle.label,
      ariaReadOnly: `${!literal}`,
      ariaValueNow: `${Math.round(time)}`,
      ariaValueMin: `${Math.round(handle.low)}`,
      ariaValueMax: `${Math.round(handle.high ?? Math.max(time, 1000))}`,
      ariaValueText: text,
    });
    const left = x + ((time - handle.value) / handle.speed) * pixelsPerMillisecond;
    Object.assign(this.element.style, { left: `${left}px`, top: `${y}px` });
    this.#readout.textContent = `${handle.label}: ${text}`;
    this.#readout.className = left > layer.clientWidth / 2 ? "before" : "";
  }

  /**
   * @param {Handle} handle
   * @param {number} time
   */
  #move(handle, time) {
    const old = this.#written(handle);
    const wanted = old?.at(time, handle);
    if (handle.place && old && wanted && wanted !== old) this.#app.editor.rewrite(handle.place, old.digits.length, wanted.digits);
    knobs.forEach((knob) => knob.draw());
  }

  #showSource() {
    const { place } = this.spot.handle;
    if (place) this.#app.editor.show(place);
  }

  /** @param {PointerEvent} down */
  #press(down) {
    if (down.button !== 0 || down.ctrlKey) return;
    this.#app.pause();
    const { handle, pixelsPerMillisecond } = this.spot;
    const start = this.#written();
    const from = clamp(start?.time ?? 0, handle.low, handle.high ?? Infinity);
    const pressed = new AbortController();
    const release = () => {
      pressed.abort();
      [this.#isPressed, this.#held] = [false, null];
      this.draw();
    };
    this.#isPressed = true;
    /** @param {KeyboardEvent} event */
    const escape = (event) => event.key === "Escape" && (event.stopPropagation(), release());
    addEventListener("keydown", escape, { capture: true, signal: pressed.signal });
    for (const interruption of ["pointercancel", "blur"]) addEventListener(interruption, release, pressed);

    /** @param {PointerEvent} event */
    const follow = ({ clientX }) => {
      const pixels = clientX - down.clientX;
      if (pressed.signal.aborted || !start || (!this.#held && Math.abs(pixels) < SLIP_PIXELS)) return;
      this.#held = pixels === 0 ? start : start.at(from + (pixels / pixelsPerMillisecond) * handle.speed, handle);
      this.draw();
    };
    drag(down, follow, () => {
      if (pressed.signal.aborted) return;
      const held = this.#held;
      release();
      if (held === null) {
        this.element.focus({ preventScroll: true });
        this.#showSource();
      } else if (held !== start) {
        this.#move(handle, held.time);
      }
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { handle } = this.spot;
    const literal = this.#written();
    const [isForward, isFine] = [handle.speed > 0, event.shiftKey || literal?.suffix === "f"];
    const later = (isForward ? 1 : -1) * (isFine ? 1 : KEY_MILLISECONDS);
    /** @type {Record<string, number | null | undefined>} */
    const times = {
      ArrowLeft: literal?.stepped(-later),
      ArrowRight: literal?.stepped(later),
      Home: isForward ? handle.low : handle.high,
      End: isForward ? handle.high : handle.low,
      Enter: null,
    };
    if (!Object.hasOwn(times, event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#app.pause();
    this.#showSource();
    const time = times[event.key];
    if (typeof time === "number") this.#move(handle, time);
  }
}

/**
 * @param {App} app
 * @param {Layout} layout
 */
export function placeHandles(app, { ticks, across, left, marks, blends }) {
  const [pixelsPerMillisecond, right] = [(across(1) - across(0)) / 1000, layer.clientWidth];
  /** @type {Map<string, number>} How often each has been in sight so far. */
  const counts = new Map();
  const unseen = new Map(knobs);
  /** @type {(tick: number, handle: Handle) => number} */
  const placeOf = (tick, { at }) => across(tick / app.take.hz + at / 1000);
  /** @type {Element | undefined} */
  let previous;
  for (const [tick, frame] of ticks) {
    for (const handle of frame.handles) {
      const x = placeOf(tick, handle);
      const y = handle.kind === "mark" ? marks : blends.at(handle.layer);
      if (x < left || x > right || y === undefined) continue;
      const name = `${handle.kind} ${handle.slot} ${handle.key}`;
      const count = counts.get(name) ?? 0;
      counts.set(name, count + 1);
      const [key, spot] = [`${name} ${count}`, { handle, tick, x, y, pixelsPerMillisecond }];
      const knob = knobs.get(key) ?? new Knob(app, spot);
      if (!unseen.delete(key)) layer.insertBefore(knob.element, previous ? previous.nextSibling : layer.firstChild);
      previous = knob.element;
      knobs.set(key, Object.assign(knob, { spot }));
      // Each lap of a loop has the same marks, and one stop for Tab is enough.
      knob.element.tabIndex = count === 0 ? 0 : -1;
    }
  }
  for (const [key, knob] of unseen) {
    const { tick, handle, x } = knob.spot;
    // The frames of a new build come bit by bit.
    const isAwaited = !app.take.frame(tick) && x === placeOf(tick, handle);
    if (knob.isInUse || isAwaited) continue;
    knob.element.remove();
    knobs.delete(key);
  }
  knobs.forEach((knob) => knob.draw());
}
