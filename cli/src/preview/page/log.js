// What has happened up to the cursor, newest last.

import { find, make } from "./dom.js";

const MOST_LINES = 200;

const pane = find("#log");
let newest;

export function draw(app) {
  const { take } = app;
  const last = take.latest(app.tick, (frame) => frame.log.length && frame);
  if (last === newest) return;
  newest = last;
  const lines = [];
  for (let tick = app.tick; tick >= 0 && lines.length < MOST_LINES; tick -= 1) {
    const line = ([at, kind, text]) =>
      make("li", { className: kind.split(" ")[0], title: text, onclick: () => (app.pause(), app.seek(tick)) },
        make("span", {}, (tick / take.hz + at / 1000).toFixed(3)), make("span", {}, kind), make("b", {}, text));
    // A service that runs on every tick would drown the rest.
    const repeats = ([, kind, text]) => kind === "action" && take.frame(tick - 1)?.log.some(([, own, old]) => own === kind && old === text);
    lines.unshift(...take.frame(tick).log.filter((entry) => !repeats(entry)).slice(-MOST_LINES).map(line));
  }
  pane.replaceChildren(...lines);
  pane.scrollTop = pane.scrollHeight;
}
