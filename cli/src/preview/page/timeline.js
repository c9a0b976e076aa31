// States, blend weights, marks and windows over time. Marks and blends can be dragged.

import { clamp, colour, drag, find, surface } from "./dom.js";
import { placeHandles } from "./handles.js";

const [LEFT, RULER, STRIP] = [78, 22, 20];
const [INK, FAINT, LINE] = ["#1f2328", "#59636e", "#e4e8ec"];

const canvas = find("#timeline canvas");
/** The seconds that are in sight. */
let [start, span] = [0, 8];

export const lastTick = ({ take }) => Math.ceil((start + span) * take.hz);
const pixelsPerSecond = () => (canvas.clientWidth - LEFT) / span;
const across = (seconds) => LEFT + (seconds - start) * pixelsPerSecond();

export function show(app) {
  const seek = ({ clientX }) =>
    app.seek(Math.floor((start + (clientX - canvas.getBoundingClientRect().left - LEFT) / pixelsPerSecond()) * app.take.hz));
  canvas.onpointerdown = (down) => (app.pause(), seek(down), drag(down, seek));
  canvas.onwheel = (event) => {
    event.preventDefault();
    const [now, wanted] = [app.tick / app.take.hz, clamp(span * Math.exp(event.deltaY / 600), 0.5, 60)];
    [start, span] = [Math.max(0, now - ((now - start) * wanted) / span), wanted];
    app.redraw();
  };
}

/** The stretches in which `key` stays the same, each as its key and its two ends. */
function runs(ticks, hz, key) {
  const found = [];
  for (const [tick, frame] of ticks) {
    const own = key(frame);
    if (found.at(-1)?.[0] !== own || found.length === 0) found.push([own, across(tick / hz), 0]);
    found.at(-1)[2] = across((tick + 1) / hz);
  }
  return found.filter(([own]) => own);
}

function caption(pen, text, from, to, y) {
  if (to - from < 22) return;
  pen.save();
  pen.clip(new Path2D(`M${from} ${y - 10}H${to - 3}v20H${from}z`));
  pen.fillStyle = INK;
  pen.fillText(text, from + 4, y);
  pen.restore();
}

function strip(pen, stretches, top, height) {
  for (const [name, from, to] of stretches) {
    pen.fillStyle = colour(name, 82);
    pen.fillRect(from, top + 1, Math.max(to - from - 1, 1), height - 2);
    caption(pen, name, Math.max(from, LEFT), to, top + height / 2);
  }
}

function weights(pen, { view, take }, ticks, layer, top, height) {
  const nameOf = (frame, track) => view.machines[frame.machine].clips[track[1]].name;
  for (const [tick, frame] of ticks) {
    const [from, to] = [Math.round(across(tick / take.hz)), Math.round(across((tick + 1) / take.hz))];
    let y = top + 1;
    for (const track of frame.tracks.filter(([own]) => own === layer)) {
      pen.fillStyle = colour(nameOf(frame, track), track[4] % 2 ? 66 : 74);
      const own = track[3] * frame.layers[layer] * (height - 2);
      pen.fillRect(from, y, to - from, own);
      y += own;
    }
  }
  const heaviest = (frame) => {
    const track = frame.tracks.find(([own, , , weight]) => own === layer && weight > 0.5);
    return track && frame.layers[layer] > 0 && nameOf(frame, track);
  };
  runs(ticks, take.hz, heaviest).forEach(([name, from, to]) => caption(pen, name, Math.max(from, LEFT), to, top + height / 2));
}

function pins(pen, labelled, top) {
  labelled.forEach(([x, text, tint], place) => {
    pen.fillStyle = tint;
    pen.fillRect(x - 1, top + 3, 2, STRIP - 6);
    caption(pen, text, x + 4, labelled.slice(place + 1).find(([next]) => next > x + 1)?.[0] ?? canvas.clientWidth, top + STRIP / 2);
  });
}

/** What happened at one instant shares one pin. */
function logged(ticks, hz, kinds, tint) {
  const texts = new Map();
  for (const [tick, frame] of ticks) {
    for (const [at, , text] of frame.log.filter(([, kind]) => kinds.includes(kind))) {
      const x = across(tick / hz + at / 1000);
      texts.set(x, [...(texts.get(x) ?? []), text]);
    }
  }
  return [...texts].map(([x, all]) => [x, all.join(", "), tint]);
}

function ruler(pen, height) {
  const step = [0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10].find((seconds) => seconds * pixelsPerSecond() > 60) ?? 20;
  for (let place = Math.ceil(start / step); place * step < start + span; place += 1) {
    pen.fillStyle = LINE;
    pen.fillRect(across(place * step), 4, 1, height);
    pen.fillStyle = FAINT;
    pen.fillText(`${Number((place * step).toFixed(2))} s`, across(place * step) + 4, RULER / 2);
  }
}

export function draw(app) {
  const { take, machine } = app;
  const [{ pen, height }, now] = [surface(canvas), (app.tick + 1) / take.hz];
  if (now < start || now > start + span * 0.9) start = Math.max(0, now - span * (now < start ? 0.1 : 0.9));
  const first = Math.floor(start * take.hz);
  const ticks = take.frames(first, lastTick(app));
  Object.assign(pen, { font: "11px system-ui, sans-serif", textBaseline: "middle" });
  ruler(pen, height);

  const layers = machine.layers.length ? machine.layers : ["machine"];
  const windows = [...new Set(ticks.flatMap(([, frame]) => frame.windows))];
  const share = (height - RULER - STRIP * (3 + Math.min(windows.length, 1)) - 4) / layers.length;
  const [labels, blends, named] = [[], [], Math.min(STRIP + 2, share / 2)];
  let top = RULER;
  const row = (label, size) => (labels.push([label, top + size / 2]), (top += size) - size);
  layers.forEach((name, layer) => {
    strip(pen, runs(ticks, take.hz, (frame) => frame.states[layer]), row(layer ? name : "State", named), named);
    const y = row(layer ? "" : "Weights", share - named);
    weights(pen, app, ticks, layer, y, share - named);
    blends.push(y + 2);
  });
  const marks = row("Marks", STRIP);
  pins(pen, logged(ticks, take.hz, ["mark"], FAINT), marks);
  if (windows.length) strip(pen, runs(ticks, take.hz, (frame) => frame.windows.join(" + ")), row("Windows", STRIP), STRIP);
  pins(pen, logged(ticks, take.hz, ["event", "refused"], "#0969da"), row("Events", STRIP));
  pins(pen, logged(ticks, take.hz, ["input", "request", "goal", "start", "skin", "call"], "#1a7f37"), row("Input", STRIP));

  pen.fillStyle = "#ffffff66";
  pen.fillRect(across(now), RULER, canvas.clientWidth, height);
  pen.fillStyle = "#cf222e";
  pen.fillRect(across(now) - 1, 0, 2, height);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, LEFT - 1, height);
  pen.fillStyle = FAINT;
  labels.forEach(([label, y]) => pen.fillText(label, 12, y, LEFT - 16));
  placeHandles(app, { ticks, across, left: LEFT, marks: marks + STRIP / 2, blends });
}
