// The character on its floor: its mesh where that can be shown, and boxes where it cannot.

/** @import { App } from "../types.js" */
/** @import { Assets } from "./assets.js" */

import { find, make } from "../dom.js";
import { PERSON, measure } from "./build.js";
import { Figure, drawDummy } from "./figure.js";
import { drawFloor, recent } from "./floor.js";
import { Lens } from "./lens.js";
import { offerMasks } from "./masks.js";
import { drawMesh, findRenderer, modelOf } from "./mesh.js";
import { carried, inScene } from "./pose.js";
import { Prints, drawPrints } from "./prints.js";
import { distance } from "./words.js";

const PRINT_SECONDS = 4;
const PRINT_RATE = 60;

/** @typedef {{ assets: Assets, figure: Figure, prints: Prints }} Cast */

const skeleton = make("input", { type: "checkbox", id: "skeleton", checked: true });
const options = find("#masks");
/** @type {Cast | undefined} */
let cast;

/**
 * It is `undefined` until its files have come, and `null` for a machine that has no model.
 * @param {App} app
 * @param {Assets} assets
 * @returns {Cast | null | undefined}
 */
function castOf({ machine, redraw }, assets) {
  if (cast?.assets === assets) return cast;
  const rig = assets.rig();
  if (!rig) return rig;
  const loop = machine.clips.findIndex((clip) => clip.drawn && clip.loops);
  const stance = assets.recording(loop < 0 ? machine.clips.findIndex((clip) => clip.drawn) : loop);
  if (stance === undefined) return undefined;
  const build = measure(rig.joints, stance);
  const dress = () => {
    const { masks, controls } = offerMasks(machine, rig.joints, () => (dress(), redraw()));
    const figure = new Figure(machine, assets, rig, build, masks);
    cast = { assets, figure, prints: new Prints(figure) };
    return controls;
  };
  skeleton.onchange = redraw;
  options.replaceChildren(make("label", {}, skeleton, " Skeleton"), ...dress());
  if (!rig.hasMesh) assets.notices.add(`\`${rig.file}\` has no mesh, so only its skeleton is shown.`);
  else if (!findRenderer()) assets.notices.add("Without WebGL, boxes stand for the mesh.");
  return cast;
}

/**
 * Leaves the canvas as it is until all that it needs has come.
 * @param {App} app
 * @param {Assets} assets
 * @param {HTMLCanvasElement} canvas
 * @param {number} margin
 * @returns {string[] | undefined} What there is to say of the picture.
 */
export function drawCharacter(app, assets, canvas, margin) {
  const [own, base] = [castOf(app, assets), carried(app.frame.place)];
  if (own === null) {
    const lens = new Lens(canvas, base, PERSON, margin);
    options.replaceChildren();
    cast = undefined;
    drawFloor(lens, app, PERSON);
    drawDummy(lens, base);
    return assets.notices.size > 0 ? [] : ["With no `clips from`, a dummy stands in."];
  }
  if (!own) return undefined;
  const { figure, figure: { rig, build } } = own;
  const model = rig.hasMesh && findRenderer() ? modelOf(assets, rig) : null;
  const poses = figure.pose(app.frame);
  if (!poses || model === undefined) return undefined;

  const lens = new Lens(canvas, base, build, margin);
  const prints = app.view.travels ? own.prints.along(recent(app, PRINT_SECONDS, PRINT_RATE)) : [];
  drawFloor(lens, app, build);
  drawPrints(lens, prints, build.size);
  if (app.frame.tracks.length === 0) return ["Nothing plays, so the model is hidden."];
  const places = inScene(rig.joints, poses, base);
  if (model) drawMesh(lens, model, poses, base);
  else figure.drawBoxes(lens, places);
  if (skeleton.checked) figure.drawSkeleton(lens, places);
  const smear = prints.findLast(({ isSmeared }) => isSmeared);
  return smear ? [`${rig.joints[smear.joint].name} slid ${distance(smear.slid)}`] : [];
}
