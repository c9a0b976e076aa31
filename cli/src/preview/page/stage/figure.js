// A rig that can be posed and drawn with a pen: as its skeleton, and as a box for each part of its mesh.

/** @import { Frame, LayerStyle, Machine } from "../types.js" */
/** @import { Assets } from "./assets.js" */
/** @import { Build } from "./build.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Bounds, Rig } from "./types.js" */
/** @import { Matrix4 } from "../vendor/three.js" */

import { Triangle, Vector3 } from "../vendor/three.js";
import { corners, coverage, origin, posed } from "./pose.js";

const LIGHT = new Vector3(0.4, 1, 0.6).normalize();
/** The corners of each face of a box, anticlockwise from outside. */
const FACES = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
/** @type {Bounds[]} Stands in for a character that has no glTF: a body, a head and a nose. */
const DUMMY = [
  [[-0.22, 0, -0.13], [0.22, 1.35, 0.13]],
  [[-0.13, 1.42, -0.13], [0.13, 1.7, 0.13]],
  [[-0.04, 1.5, 0.13], [0.04, 1.58, 0.3]],
];
const [BLUE, ORANGE] = [212, 30];

/**
 * @param {Lens} lens
 * @param {{ points: Vector3[], hue: number }[]} boxes
 */
function drawBoxes(lens, boxes) {
  const faces = boxes.flatMap(({ points, hue }) =>
    FACES.map((face) => {
      const [a, b, c, d] = face.map((corner) => points[corner]);
      return { points: [a, b, c, d], hue, normal: Triangle.getNormal(a, b, c, new Vector3()), depth: lens.depth(a) + lens.depth(c) };
    }));
  const facing = faces.filter(({ points, normal }) => normal.dot(lens.camera.position) > normal.dot(points[0]));
  for (const { points, hue, normal } of facing.sort((one, other) => other.depth - one.depth)) {
    lens.faces([points], `hsl(${hue} 55% ${66 + 16 * normal.dot(LIGHT)}% / 0.55)`);
  }
}

/**
 * @param {Lens} lens
 * @param {Matrix4} base
 */
export function drawDummy(lens, base) {
  drawBoxes(lens, DUMMY.map((bounds) => ({ points: corners(base, bounds), hue: BLUE })));
}

export class Figure {
  #assets;
  #layers;

  /**
   * @param {Machine} machine
   * @param {Assets} assets
   * @param {Rig} rig
   * @param {Build} build
   * @param {LayerStyle["mask"][]} masks One for each layer.
   */
  constructor(machine, assets, rig, build, masks) {
    this.rig = rig;
    this.build = build;
    this.#assets = assets;
    this.#layers = machine.styles.map((style, layer) => ({ ...style, covers: coverage(rig.joints, masks[layer]) }));
  }

  /**
   * @param {Frame} frame
   * @param {Set<number>} [only]
   */
  pose(frame, only) {
    return posed(this.rig.joints, this.#layers, frame, (clip) => this.#assets.recording(clip), only);
  }

  /**
   * Those that a further layer has are orange.
   * @param {Lens} lens
   * @param {Matrix4[]} places
   */
  drawBoxes(lens, places) {
    const hue = (/** @type {number} */ joint) => (this.#layers.slice(1).some(({ covers }) => covers[joint]) ? ORANGE : BLUE);
    drawBoxes(lens, this.rig.joints.flatMap(({ bounds }, joint) => (bounds ? { points: corners(places[joint], bounds), hue: hue(joint) } : [])));
  }

  /**
   * Rigs have helper joints that move no part of the mesh, and those are left out.
   * @param {Lens} lens
   * @param {Matrix4[]} places
   */
  drawSkeleton(lens, places) {
    const [{ joints }, seen] = [this.rig, new Set(this.build.seen)];
    const bones = [...seen].map((joint) => {
      let above = joints[joint].parent;
      while (above !== null && !seen.has(above)) above = joints[above].parent;
      return [joint, above ?? joint].map((own) => origin(places[own]));
    });
    // A line of no length is not drawn.
    const dots = bones.map(([end]) => [end, end.clone().addScalar(1e-4 * this.build.size)]);
    lens.lines(bones, "#ffffffb0", 3.5);
    lens.lines(dots, "#ffffffb0", 7);
    lens.lines(bones, "#1f2328", 1.5);
    lens.lines(dots, "#1f2328", 5);
  }
}
