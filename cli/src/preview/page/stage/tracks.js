// The tracks of the pose, with their weights and those of their layers.

/** @import { App, Track } from "../types.js" */

import { colour, make } from "../dom.js";

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {App} app */
export function trackRows({ frame, machine }) {
  const row = (/** @type {Track} */ [layer, place, time, weight]) => {
    const [clip, bar] = [machine.clips[place], make("i")];
    Object.assign(bar.style, { width: percent(weight), background: colour(clip.name, 84) });
    const share = frame.layers[layer] < 1 ? ` at ${percent(frame.layers[layer])}` : "";
    const name = layer || share ? `${machine.layers[layer]}${share}: ${clip.name}` : clip.name;
    return make("div", {}, bar, make("span", {}, name), make("span", {}, `${Math.round(time)}/${Math.round(clip.length)} ms · ${percent(weight)}`));
  };
  return frame.tracks.map(row);
}
