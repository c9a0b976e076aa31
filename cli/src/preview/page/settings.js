// The recording's rate and seed, and clearing it.

import { find } from "./dom.js";
import { say } from "./status.js";

/** @import { App } from "./types.js" */

const MOST_SEED = 2n ** 64n - 1n;

const [rate, seed] = [find("#hz", HTMLInputElement), find("#seed", HTMLInputElement)];

/** @param {App} app */
export function show({ take }) {
  [rate.value, seed.value] = [String(take.hz), take.recording.seed];
}

/** @param {App} app */
export function listen(app) {
  const { take, transport } = app;
  /** @type {(complaint: string) => void} */
  const settle = (complaint) => {
    say("script", complaint);
    show(app);
    app.redraw();
  };
  rate.onchange = () => {
    if (!rate.checkValidity()) return settle(`A rate is a whole number from ${rate.min} to ${rate.max}.`);
    transport.seek((transport.position * rate.valueAsNumber) / take.hz);
    take.change({ hz: rate.valueAsNumber });
    settle("");
  };
  seed.onchange = () => {
    const text = seed.value.trim();
    if (!/^\d+$/.test(text) || BigInt(text) > MOST_SEED) return settle(`A seed is a whole number from 0 to ${MOST_SEED}.`);
    take.change({ seed: text });
    settle("");
  };
  find("#clear").onclick = () => {
    take.recording.forget(transport.tick);
    take.spoil(transport.tick);
    settle("");
  };
}
