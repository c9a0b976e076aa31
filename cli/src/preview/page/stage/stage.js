// The stage: the tracks of the pose, the character or its sprite, and why anything cannot be shown.

/** @import { App } from "../types.js" */

import { find, make } from "../dom.js";
import { assetsOf } from "./assets.js";
import { drawCharacter } from "./character.js";
import { steer } from "./lens.js";
import { drawSprite, hideSprite } from "./sprite.js";
import { trackRows } from "./tracks.js";
import { travel } from "./words.js";

const [stage, tracks] = [find("#stage"), find("#tracks")];
const canvas = find("#stage > canvas", HTMLCanvasElement);
const notices = make("ul", { id: "notices", role: "status" });
stage.append(notices);

/** @type {string[]} What was said of the picture that is on the canvas. */
let remarks = [];

/** @param {App} app */
function kindOf({ view, machine }) {
  if (machine.clips.some((clip) => clip.drawn)) return "model";
  if (machine.scenery.reels.some(Boolean)) return "sprite";
  return view.travels ? "dummy" : "flat";
}

/** @param {App} app */
export function show(app) {
  const kind = app.take.chosen ? kindOf(app) : "flat";
  if (kind !== "sprite") hideSprite();
  if (!app.take.chosen) [tracks, notices].forEach((list) => list.replaceChildren());
  Object.assign(stage, { className: kind, ariaBusy: "false" });
  Object.assign(canvas, {
    role: "img",
    tabIndex: kind === "sprite" ? -1 : 0,
    ariaLabel: kind === "sprite" ? "The sprite" : "The character. Arrow keys orbit, and plus and minus zoom",
  });
  steer(canvas, app.redraw);
  remarks = [];
}

/** @param {App} app */
export function draw(app) {
  const [assets, { place, sights }] = [assetsOf(app), app.frame];
  const paint = kindOf(app) === "sprite" ? drawSprite : drawCharacter;
  const said = canvas.clientHeight > 0 ? paint(app, assets, canvas, 0.8 * tracks.offsetWidth) : [];
  remarks = said ?? remarks;
  stage.ariaBusy = String(!said);
  const lines = [
    place.some(Boolean) && make("p", { id: "place" }, travel(place)),
    sights.landing && make("p", { id: "landing" }, `to the warp's target: ${travel(sights.landing)}`),
    ...remarks.map((remark) => make("p", {}, remark)),
  ];
  tracks.replaceChildren(...trackRows(app), ...lines.flatMap((line) => line || []));
  const wanted = [...assets.notices];
  if (notices.textContent !== wanted.join("")) notices.replaceChildren(...wanted.map((notice) => make("li", {}, notice)));
}
