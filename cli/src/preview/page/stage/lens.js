// A camera that orbits the character, and a pen that draws in the scene as that sees it.

/** @import { Build } from "./build.js" */

import { clamp, drag, surface } from "../dom.js";
import { PerspectiveCamera, Vector3 } from "../vendor/three.js";

const FIELD_OF_VIEW = 30;
/** In sizes of the model. */
const DISTANCE = 2.9;
const orbit = { around: 0.9, above: 0.3, zoom: 1 };

/** @type {Record<string, [around: number, above: number, zoom: number]>} */
const KEYS = {
  ArrowLeft: [0.2, 0, 0],
  ArrowRight: [-0.2, 0, 0],
  ArrowUp: [0, 0.1, 0],
  ArrowDown: [0, -0.1, 0],
  "+": [0, 0, -0.2],
  "=": [0, 0, -0.2],
  "-": [0, 0, 0.2],
};

/**
 * Lets the mouse and the keys move the camera.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} redraw
 */
export function steer(canvas, redraw) {
  /** @type {(around: number, above: number, zoom: number) => void} */
  const move = (around, above, zoom) => {
    orbit.around += around;
    orbit.above = clamp(orbit.above + above, -0.1, 1.5);
    orbit.zoom = clamp(orbit.zoom * Math.exp(zoom), 0.2, 12);
    redraw();
  };
  canvas.onpointerdown = (down) => drag(down, ({ movementX, movementY }) => move(-movementX / 150, movementY / 150, 0));
  canvas.onwheel = (event) => (event.preventDefault(), move(0, 0, event.deltaY / 800));
  canvas.onkeydown = (event) => {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(...KEYS[event.key]);
  };
}

export class Lens {
  /**
   * Clears the canvas.
   * @param {HTMLCanvasElement} canvas
   * @param {import("../vendor/three.js").Matrix4} base Where the character is.
   * @param {Build} build
   * @param {number} margin The pixels on the left that something else covers.
   */
  constructor(canvas, base, { middle, size }, margin) {
    const { pen, width, height } = surface(canvas);
    this.pen = pen;
    this.width = width;
    this.height = height;
    const distance = DISTANCE * size * orbit.zoom * Math.max(1, height / (width - margin));
    const target = middle.clone().applyMatrix4(base);
    this.camera = new PerspectiveCamera(FIELD_OF_VIEW, width / height, distance / 50, distance * 50);
    this.camera.position.setFromSphericalCoords(distance, Math.PI / 2 - orbit.above, orbit.around).add(target);
    this.camera.lookAt(target);
    this.camera.setViewOffset(width, height, -margin / 2, 0, width, height);
    this.camera.updateMatrixWorld();
    pen.lineCap = pen.lineJoin = "round";
  }

  /**
   * How far a point is beyond the nearest that can be seen.
   * @param {Vector3} point
   */
  depth(point) {
    return -point.clone().applyMatrix4(this.camera.matrixWorldInverse).z - this.camera.near;
  }

  /**
   * @param {Vector3} point
   * @returns {[number, number]}
   */
  flat(point) {
    const { x, y } = point.clone().project(this.camera);
    return [((1 + x) * this.width) / 2, ((1 - y) * this.height) / 2];
  }

  /**
   * @param {Vector3[][]} pairs
   * @param {string} style
   * @param {number} thickness
   */
  lines(pairs, style, thickness) {
    const { pen } = this;
    pen.beginPath();
    for (const pair of pairs) {
      const [far, near] = pair.toSorted((one, other) => this.depth(other) - this.depth(one));
      const [most, least] = [this.depth(far), this.depth(near)];
      if (most < 0) continue;
      pen.moveTo(...this.flat(far));
      pen.lineTo(...this.flat(least < 0 ? new Vector3().lerpVectors(far, near, most / (most - least)) : near));
    }
    Object.assign(pen, { strokeStyle: style, lineWidth: thickness }).stroke();
  }

  /**
   * Where faces overlap, they are no darker.
   * @param {Vector3[][]} faces
   * @param {string} style
   */
  faces(faces, style) {
    const { pen } = this;
    pen.beginPath();
    for (const face of faces.filter((points) => points.every((point) => this.depth(point) > 0))) {
      pen.moveTo(...this.flat(face[0]));
      face.forEach((point) => pen.lineTo(...this.flat(point)));
    }
    Object.assign(pen, { fillStyle: style }).fill();
  }
}

/**
 * A level circle, or a regular shape with fewer corners.
 * @param {Vector3} middle
 * @param {number} radius
 */
export function circle(middle, radius, count = 16) {
  const at = (/** @type {number} */ corner) => new Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * corner) / count, 0);
  return [...Array(count).keys()].map((corner) => at(corner).add(middle));
}

/**
 * Each point with the next.
 * @param {Vector3[]} points
 */
export const chain = (points) => points.slice(1).map((point, before) => [points[before], point]);
