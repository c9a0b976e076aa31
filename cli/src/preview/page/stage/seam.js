// How well one clip's last frame meets its first, and where its movement breaks.

/** @import { App } from "../types.js" */
/** @import { Seam } from "./types.js" */

import { find, make } from "../dom.js";
import { assetsOf } from "./assets.js";
import { angle, distance, travel } from "./words.js";

/** Less than this cannot be seen. */
const DEGREES = 0.5;

const pane = find("#seam");
const [list, body] = [make("select", { ariaLabel: "Clip" }), make("div")];
/** @type {unknown} */
let shown;

/** @param {App} app */
export function show({ machine: { clips }, redraw }) {
  const chosen = list.selectedOptions[0]?.text;
  const options = clips.flatMap((clip, place) => (clip.drawn ? make("option", { value: String(place) }, clip.name) : []));
  list.replaceChildren(...options);
  const first = options.find((option) => option.text === chosen) ?? options.find((option) => clips[Number(option.value)].loops);
  if (first) first.selected = true;
  list.onchange = redraw;
  pane.replaceChildren(...(options.length ? [list, body] : []));
}

/** @type {(label: string, verdict: "good" | "bad" | "", text: string) => HTMLElement} */
const line = (label, verdict, text) => make("tr", {}, make("th", {}, label), make("td", { className: verdict }, text));

/** @param {Seam} seam */
function worstJump({ stretches, leastJump }) {
  const [worst] = stretches.toSorted((one, other) => (other.jump?.[1] ?? 0) - (one.jump?.[1] ?? 0));
  if (!worst.jump) return line("Worst jump", "good", `none of more than ${distance(leastJump)}`);
  const where = worst === stretches[0] ? "at the wrap" : `at ${Math.round(worst.time)} ms`;
  return line("Worst jump", "bad", `${distance(worst.jump[1])}, by ${worst.jump[0]}, ${where}`);
}

/** @param {Seam} seam */
function chart({ stretches, unseen }) {
  const most = Math.max(unseen, ...stretches.map(({ moved }) => moved));
  const bars = stretches.map(({ time, moved, jump }) => {
    const title = `${Math.round(time)} ms: ${jump ? `${jump[0]} jumps ${distance(jump[1])}` : `moves ${distance(moved)}`}`;
    const bar = make("i", { className: jump ? "jump" : "", title });
    bar.style.height = `${(100 * moved) / most}%`;
    return bar;
  });
  return make("figure", {}, make("div", { id: "jumps" }, bars), make("figcaption", {}, "Movement from key to key. Jumps are red."));
}

/**
 * @param {Seam} seam
 * @param {boolean} loops The ends of a clip that plays once need not meet.
 */
function report(seam, loops) {
  const { displaced, twisted, root, declared, unseen } = seam;
  const isPoseOff = displaced[1] > unseen || twisted[1] > DEGREES;
  const isRootOff = Math.hypot(...root.slice(0, 3)) > unseen || Math.abs(root[3]) > DEGREES;
  const pose = `${displaced[0]} is ${distance(displaced[1])} from its first place, and ${twisted[0]} is turned by ${angle(twisted[1])}`;
  const rows = [
    isPoseOff ? line("Last pose", loops ? "bad" : "", pose) : line("Last pose", "good", "the same as the first"),
    isRootOff ? line("Root", "bad", `off by ${travel(root)}`) : line("Root", "good", "ends where its motion says"),
    line("Motion", "", travel(declared)),
    worstJump(seam),
  ];
  return [make("table", {}, rows), chart(seam)];
}

/** @param {App} app */
export function draw(app) {
  pane.ariaBusy = "false";
  if (pane.hidden || !list.value) return;
  const clip = Number(list.value);
  const recording = assetsOf(app).recording(clip);
  pane.ariaBusy = String(recording === undefined);
  if (recording === undefined || recording === shown) return;
  shown = recording;
  const unread = make("p", { className: "bad" }, "This clip cannot be read. The stage says why.");
  body.replaceChildren(...(recording ? report(recording.seam, app.machine.clips[clip].loops) : [unread]));
}
