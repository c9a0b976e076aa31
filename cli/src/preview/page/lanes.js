// The lanes of the timeline: which there are, and what each draws.

import { colour } from "./dom.js";

/** @import { App, Frame, Meter } from "./types.js" */

const STRIP = 18;
const [INK, FAINT, BLUE, GREEN, PURPLE] = ["#1f2328", "#59636e", "#0969da", "#1a7f37", "#8250df"];

/**
 * What lanes draw on, and of what.
 * @typedef {object} Sheet
 * @property {CanvasRenderingContext2D} pen
 * @property {[number, Frame][]} frames Those in sight.
 * @property {(tick: number, milliseconds?: number) => number} across Where a tick starts, or a time after that.
 * @property {number} left
 * @property {number} right
 */

/**
 * @typedef {object} Lane
 * @property {string} id
 * @property {string} label
 * @property {number} least Its height.
 * @property {boolean} [grows] Whether it takes a share of the height that is left over.
 * @property {(top: number, height: number) => void} draw
 */

/**
 * The stretches in which `key` stays the same, each as its key and its two ends.
 * @param {Sheet} sheet
 * @param {(frame: Frame) => string | false | undefined} key
 */
function runs({ frames, across }, key) {
  /** @type {[string, number, number][]} */
  const found = [];
  for (const [tick, frame] of frames) {
    const [own, last] = [key(frame), found.at(-1)];
    if (own && last?.[0] === own && last[2] === across(tick)) last[2] = across(tick + 1);
    else if (own) found.push([own, across(tick), across(tick + 1)]);
  }
  return found;
}

/** @type {(sheet: Sheet, text: string, from: number, to: number, y: number) => void} */
function caption({ pen, left }, text, from, to, y) {
  const start = Math.max(from, left);
  if (to - start < 22) return;
  pen.save();
  pen.clip(new Path2D(`M${start} ${y - 10}H${to - 3}v20H${start}z`));
  pen.fillStyle = INK;
  pen.fillText(text, start + 4, y);
  pen.restore();
}

/**
 * @param {Sheet} sheet
 * @param {ReturnType<typeof runs>} stretches
 * @param {(name: string) => string} tint
 * @returns {Lane["draw"]}
 */
const strip = (sheet, stretches, tint = (name) => colour(name, 82)) => (top, height) => {
  for (const [name, from, to] of stretches) {
    sheet.pen.fillStyle = tint(name);
    sheet.pen.fillRect(from, top + 1, Math.max(to - from - 1, 1), height - 2);
    caption(sheet, name, from, to, top + height / 2);
  }
};

/** @type {(sheet: Sheet, app: App, layer: number) => Lane["draw"]} */
const weights = (sheet, { view }, layer) => (top, height) => {
  const nameOf = (/** @type {Frame} */ frame, /** @type {number} */ clip) => view.machines[frame.machine].clips[clip].name;
  for (const [tick, frame] of sheet.frames) {
    const [from, to] = [Math.round(sheet.across(tick)), Math.round(sheet.across(tick + 1))];
    if (from === to) continue;
    let y = top + 1;
    for (const [, clip, , weight, play] of frame.tracks.filter(([own]) => own === layer)) {
      const share = weight * frame.layers[layer] * (height - 2);
      sheet.pen.fillStyle = colour(nameOf(frame, clip), play % 2 ? 66 : 74);
      sheet.pen.fillRect(from, y, to - from, share);
      y += share;
    }
  }
  const heaviest = runs(sheet, (frame) => {
    const track = frame.tracks.find(([own, , , weight]) => own === layer && weight > 0.5);
    return track && frame.layers[layer] > 0 && nameOf(frame, track[1]);
  });
  heaviest.forEach(([name, from, to]) => caption(sheet, name, from, to, top + height / 2));
};

/**
 * The lines of the log that are of some kinds. Those in one pixel share a pin.
 * @type {(sheet: Sheet, kinds: string[], tint: string) => Lane["draw"]}
 */
const pins = (sheet, kinds, tint) => (top, height) => {
  /** @type {Map<number, string[]>} */
  const texts = new Map();
  for (const [tick, { log }] of sheet.frames) {
    for (const [at, , text] of log.filter(([, kind]) => kinds.includes(kind))) {
      const x = Math.round(sheet.across(tick, at));
      texts.set(x, [...(texts.get(x) ?? []), text]);
    }
  }
  [...texts].forEach(([x, all], place, each) => {
    sheet.pen.fillStyle = tint;
    sheet.pen.fillRect(x - 1, top + 2, 2, height - 4);
    caption(sheet, all.join(", "), x + 4, each[place + 1]?.[0] ?? sheet.right, top + height / 2);
  });
};

/** @type {(sheet: Sheet, meter: Meter, place: number) => Lane["draw"]} */
const curve = ({ pen, frames, across }, { low, high }, place) => (top, height) => {
  pen.fillStyle = "#0969da0d";
  pen.fillRect(0, top + 1, pen.canvas.width, height - 2);
  pen.beginPath();
  frames.forEach(([tick, { meters }], index) => {
    const y = top + 2 + (height - 4) * (1 - (meters[place] - low) / (high - low || 1));
    if (frames[index - 1]?.[0] === tick - 1) pen.lineTo(across(tick + 1), y);
    else pen.moveTo(across(tick + 1), y);
  });
  Object.assign(pen, { strokeStyle: BLUE, lineWidth: 2, lineJoin: "round" }).stroke();
};

/** @param {Frame} frame */
function pace({ pause, rates = [] }) {
  if (pause !== undefined) return "pause";
  return rates.some((rate) => rate !== 1) && rates.map((rate) => `${Number(rate.toFixed(2))}×`).join(" ");
}

/** @type {(sheet: Sheet, app: App) => Lane[]} */
function ofLayers(sheet, app) {
  const layers = app.machine.layers.length ? app.machine.layers : ["machine"];
  return layers.flatMap((name, layer) => [
    { id: `state ${layer}`, label: layer ? name : "State", least: STRIP, draw: strip(sheet, runs(sheet, (frame) => frame.states[layer])) },
    { id: `weights ${layer}`, label: layer ? "" : "Weights", least: STRIP, grows: true, draw: weights(sheet, app, layer) },
  ]);
}

/** @type {(sheet: Sheet) => Lane[]} */
function ofSeats(sheet) {
  const seats = new Set(sheet.frames.flatMap(([, { seats = [] }]) => seats.map(([seat]) => seat)));
  return [...seats].sort((a, b) => a - b).map((seat) => {
    const holders = runs(sheet, ({ states, seats = [] }) => states[seats.findIndex(([own]) => own === seat)]?.replace(`${seat}: `, ""));
    return { id: `seat ${seat}`, label: `Seat ${seat}`, least: STRIP, draw: strip(sheet, holders) };
  });
}

/**
 * @param {Sheet} sheet
 * @param {App} app
 * @returns {Lane[]}
 */
export function lanes(sheet, app) {
  /** @type {(label: string, draw: Lane["draw"], isWanted?: boolean) => Lane[]} */
  const lane = (label, draw, isWanted = true) => (isWanted ? [{ id: label.toLowerCase(), label, least: STRIP, draw }] : []);
  const [windows, paces] = [runs(sheet, (frame) => frame.windows.join(" + ")), runs(sheet, pace)];
  const isRoster = app.frame.seats !== undefined;
  return [
    ...(isRoster ? ofSeats(sheet) : ofLayers(sheet, app)),
    ...lane("Pace", strip(sheet, paces, (name) => (name === "pause" ? `${PURPLE}99` : "#ffdf8f")), paces.length > 0),
    ...lane("Marks", pins(sheet, ["mark"], FAINT), !isRoster),
    ...lane("Windows", strip(sheet, windows), windows.length > 0),
    ...lane("Events", pins(sheet, ["event", "refused"], BLUE)),
    ...lane("Input", pins(sheet, ["input", "request", "goal", "start", "skin", "call"], GREEN)),
    ...app.view.meters.map((meter, place) => ({ id: `meter ${meter.name}`, label: meter.name, least: STRIP, grows: true, draw: curve(sheet, meter, place) })),
  ];
}
