// A layer with no `mask` may get one from the engine, so the stage asks where each takes over.

/** @import { LayerStyle, Machine } from "../types.js" */
/** @import { Joint } from "./types.js" */

import { make } from "../dom.js";

const EVERY_JOINT = "every joint";

/** @type {Map<string, string | null>} The joint that was chosen, by the layer's name. */
const chosen = new Map();

/**
 * A mask for each layer, and a dropdown for each that the spec leaves open.
 * @param {Machine} machine
 * @param {Joint[]} joints
 * @param {() => void} changed
 * @returns {{ masks: LayerStyle["mask"][], controls: HTMLElement[] }}
 */
export function offerMasks({ layers, styles }, joints, changed) {
  const names = [null, ...new Set(joints.map(({ name }) => name))];
  const guess = names.find((name) => name && /spine|chest|torso/i.test(name)) ?? null;
  /** @type {HTMLElement[]} */
  const controls = [];
  const masks = styles.map(({ mask, additive }, layer) => {
    if (mask || layer === 0) return mask;
    const wanted = names.find((name) => name === chosen.get(layers[layer]));
    const joint = wanted === undefined ? (additive ? null : guess) : wanted;
    const onchange = () => (chosen.set(layers[layer], names[list.selectedIndex]), changed());
    const list = make("select", { onchange }, names.map((name) => make("option", { selected: name === joint }, name ?? EVERY_JOINT)));
    controls.push(make("label", {}, `${layers[layer]} from `, list));
    return joint === null ? null : { joints: [joint], except: [] };
  });
  return { masks, controls };
}
