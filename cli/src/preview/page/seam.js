// How well one clip's last frame meets its first.

import { find, make } from "./dom.js";

/** Less than this cannot be seen. */
const [METRES, DEGREES] = [0.005, 0.5];

const pane = find("#seam");
const [list, body] = [make("select", { ariaLabel: "Clip" }), make("div")];
let shown = null;

export function show(app) {
  const [chosen, clips] = [list.selectedOptions[0]?.text, app.machine.clips];
  const options = clips.map((clip, place) => clip.drawn && make("option", { value: place }, clip.name)).filter(Boolean);
  list.replaceChildren(...options);
  const first = options.find((option) => option.text === chosen) ?? options.find((option) => clips[option.value].loops);
  if (first) first.selected = true;
  list.onchange = app.redraw;
  pane.replaceChildren(...(options.length ? [list, body] : []));
}

const centimetres = (metres) => `${(metres * 100).toFixed(1).replace("-0.0", "0.0")} cm`;
const angle = (degrees) => `${degrees.toFixed(1).replace("-0.0", "0.0")}°`;

export function draw(app) {
  const recording = !pane.hidden && app.recording(Number(list.value));
  if (!recording || recording === shown) return;
  shown = recording;
  const { displaced, twisted, root, declared, jumps } = recording.seam;
  const travel = ([forward, right, up, turn]) => `forward ${centimetres(forward)}, right ${centimetres(right)}, up ${centimetres(up)}, turn ${angle(turn)}`;
  const line = (label, isOff, text) => make("tr", {}, make("th", {}, label), make("td", { className: isOff ? "bad" : "good" }, text));
  const posed = displaced[1] > METRES || twisted[1] > DEGREES;
  const moved = Math.hypot(...root.slice(0, 3)) > METRES || Math.abs(root[3]) > DEGREES;
  const worst = jumps.reduce((best, [, metres], frame) => (metres > jumps[best][1] ? frame : best), 0);
  const bars = jumps.map(([joint, metres], frame) => {
    const bar = make("i", { className: frame === worst ? "worst" : "", title: `frame ${frame}: ${joint}, ${centimetres(metres)}` });
    bar.style.height = `${(100 * metres) / (jumps[worst][1] || 1)}%`;
    return bar;
  });
  const where = worst === 0 ? "at the wrap, from the last frame to frame 0" : `into frame ${worst} of ${jumps.length - 1}, at ${Math.round(recording.frames[worst].time)} ms`;
  body.replaceChildren(
    make("table", {},
      line("Last pose", posed, posed ? `${displaced[0]} is ${centimetres(displaced[1])} from its first place, and ${twisted[0]} is turned by ${angle(twisted[1])}` : "the same as the first"),
      line("Root", moved, moved ? `off by ${travel(root)}` : "ends where its motion says"),
      make("tr", {}, make("th", {}, "Motion"), make("td", {}, travel(declared)))),
    make("p", {}, `The worst jump is ${centimetres(jumps[worst][1])}, by ${jumps[worst][0]}, ${where}.`),
    make("div", { id: "jumps" }, bars),
  );
}
