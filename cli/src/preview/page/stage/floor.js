// The floor, with the path that the character has taken and the place that it warps to.

/** @import { App } from "../types.js" */
/** @import { Build } from "./build.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Matrix4 } from "../vendor/three.js" */

import { Vector3 } from "../vendor/three.js";
import { chain, circle } from "./lens.js";
import { carried, origin } from "./pose.js";

const PATH_SECONDS = 30;
/** The squares from the character to the horizon. */
const REACH = 10;
const ARROW = [[0, 0, 0.3], [0.14, 0, -0.1], [0, 0, -0.03], [-0.14, 0, -0.1]];
const TARGET = "#8250df";

/**
 * @param {Lens} lens
 * @param {Vector3} under
 * @param {Build} build
 */
function grid(lens, under, { size, floor }) {
  const side = 10 ** Math.round(Math.log10(size / 1.7));
  const [x, z] = [under.x, under.z].map((part) => Math.round(part / side));
  /** @type {(across: number, along: number) => Vector3} */
  const at = (across, along) => new Vector3((x + across) * side, floor, (z + along) * side);
  // Ever smaller discs, one over another, make it fade with distance.
  for (let radius = REACH; radius > 0; radius -= 2) {
    const lines = [...Array(2 * radius + 1).keys()].flatMap((line) => {
      const [across, half] = [line - radius, Math.sqrt(line * (2 * radius - line))];
      return [[at(across, -half), at(across, half)], [at(-half, across), at(half, across)]];
    });
    lens.lines(lines, "rgb(89 99 110 / 0.08)", 1);
  }
}

/**
 * @param {Matrix4} place
 * @param {Build} build
 */
const arrow = (place, { size, floor }) =>
  ARROW.map((point) => new Vector3().fromArray(point).multiplyScalar(size).setY(floor).applyMatrix4(place));

/**
 * The frames of the last seconds that are in the page, at about a rate, and the one that is shown.
 * @param {App} app
 * @param {number} seconds
 * @param {number} rate
 */
export function recent({ take, tick, frame }, seconds, rate) {
  const stride = Math.ceil(take.hz / rate);
  const frames = [frame];
  for (let at = stride * Math.floor((tick - 1) / stride); at >= 0 && at > tick - seconds * take.hz; at -= stride) {
    const earlier = take.frame(at);
    if (earlier?.machine !== frame.machine) break;
    frames.push(earlier);
  }
  return frames.reverse();
}

/**
 * @param {Lens} lens
 * @param {App} app
 * @param {Build} build
 */
export function drawFloor(lens, app, build) {
  const base = carried(app.frame.place);
  const lift = new Vector3(0, build.floor, 0);
  grid(lens, origin(base), build);
  if (!app.view.travels) return;
  lens.faces([arrow(base, build)], "#1f23281a");
  lens.lines(chain(recent(app, PATH_SECONDS, 20).map(({ place }) => origin(carried(place)).add(lift))), "#f59f00", 2);

  const { landing } = app.frame.sights;
  if (!landing) return;
  const place = base.clone().multiply(carried(landing));
  const target = origin(place).add(lift);
  const foot = target.clone().setY(build.floor);
  const rings = [target, foot].map((middle) => circle(middle, 0.2 * build.size, 24));
  lens.faces([arrow(place, build)], `${TARGET}60`);
  lens.lines([[foot, target], ...rings.flatMap((ring) => chain([...ring, ring[0]]))], TARGET, 2);
}
