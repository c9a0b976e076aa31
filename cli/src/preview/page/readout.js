// What the item is at the cursor, in words and numbers.

import { find, make } from "./dom.js";

/** @import { App } from "./types.js" */

const pane = find("#vars");
let shown = "";

/** @param {[name: string, value: string]} pair */
const row = ([name, value]) => make("div", { className: "row" }, make("span", {}, name), make("b", {}, value));

/** @type {(heading: string, rows: HTMLElement[]) => HTMLElement[]} */
const section = (heading, rows) => (rows.length ? [make("h2", {}, heading), ...rows] : []);

/**
 * What keeps it from playing as it is written.
 * @param {App} app
 */
function pace({ frame: { pause, rates = [] }, machine }) {
  /** @type {[string, string][]} */
  const rows = pause === undefined ? [] : [["paused", `${Math.round(pause)} ms left`]];
  rates.forEach((rate, layer) => rate !== 1 && rows.push([layer ? `rate of ${machine.layers[layer]}` : "rate", `${Number(rate.toFixed(2))}×`]));
  return rows;
}

export function show() {
  shown = "";
  pane.replaceChildren();
}

/** @param {App} app */
export function draw(app) {
  const { states, seats, slots = [], vars } = app.frame;
  const paces = pace(app);
  // Text that is left alone can be selected.
  const wanted = JSON.stringify([states, seats, slots, vars, paces]);
  if (wanted === shown) return;
  shown = wanted;
  const lines = states.flatMap((state, place) => [
    make("div", { className: "state" }, make("b", {}, state)),
    ...(seats?.[place][1] ?? []).map(row),
  ]);
  pane.replaceChildren(
    ...section(seats ? "Seats" : "State", [...lines, ...paces.map(row)]),
    ...section("Weapons", slots.map(row)),
    ...section("Variables", vars.map(row)),
  );
}
