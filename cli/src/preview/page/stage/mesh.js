// Draws a model's meshes with WebGL, on a canvas of their own that is then copied to the stage.

/** @import { Assets } from "./assets.js" */
/** @import { Model } from "./gltf.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Pose, Rig } from "./types.js" */
/** @import { Matrix4 } from "../vendor/three.js" */

import * as three from "../vendor/three.js";
import { loadModel } from "./gltf.js";
import { MORPHS, parted } from "./pose.js";

/** A metal with nothing around it to mirror is black. */
const MOST_METALNESS = 0.3;
/** A loadout has a model for each weapon. */
const KEPT_MODELS = 4;

export const scene = new three.Scene();
const carrier = new three.Group();
const lamp = new three.DirectionalLight(0xffffff, 1.8);
scene.add(carrier, lamp, lamp.target, new three.HemisphereLight(0xffffff, 0x8a8f99, 1.7));

/** @type {three.WebGLRenderer | null | undefined} */
let renderer;
/** What its canvas shows. */
let painted = "";
/** @type {Map<string, Promise<Model>>} By edition, so that an edit of the spec loads none again. */
const models = new Map();

/** It is `null` in a browser without WebGL. */
export function findRenderer() {
  if (renderer === undefined) {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true });
    renderer = context && new three.WebGLRenderer({ canvas, context, alpha: true });
    canvas.addEventListener("webglcontextrestored", () => (painted = ""));
  }
  return renderer?.getContext().isContextLost() ? null : renderer;
}

/**
 * @param {three.Object3D} top
 * @param {(mesh: three.Mesh, materials: three.Material[]) => void} visit
 */
function eachMesh(top, visit) {
  top.traverse((own) => own instanceof three.Mesh && visit(own, [own.material].flat()));
}

/** @param {Model} model */
function prepare(model) {
  eachMesh(model.scene, (mesh, materials) => {
    // Its bounds are those of the pose that it was bound in.
    mesh.frustumCulled = false;
    for (const own of materials) {
      if (own instanceof three.MeshStandardMaterial) own.metalness = Math.min(own.metalness, MOST_METALNESS);
    }
  });
  return model;
}

/** @param {Model} model */
function dispose(model) {
  eachMesh(model.scene, (mesh, materials) => {
    const textures = materials.flatMap(Object.values).filter((own) => own instanceof three.Texture);
    const bones = mesh instanceof three.SkinnedMesh ? [mesh.skeleton] : [];
    [mesh.geometry, ...materials, ...textures, ...bones].forEach((own) => own.dispose());
  });
}

/**
 * It is `undefined` until it has come, and `null` if it cannot be shown.
 * @param {Assets} assets
 * @param {Rig} rig
 */
export function modelOf(assets, rig) {
  const key = `${rig.edition} ${rig.joints.map(({ node }) => node)}`;
  return assets.once("model", async () => {
    const loading = models.get(key) ?? loadModel(assets, rig).then(prepare);
    models.delete(key);
    models.set(key, loading);
    for (const [old, model] of [...models].slice(0, -KEPT_MODELS)) {
      models.delete(old);
      model.then(dispose, () => {});
    }
    loading.catch(() => models.delete(key));
    const model = await loading;
    model.notices.forEach((notice) => assets.notices.add(notice));
    return model;
  });
}

/**
 * Those of each part of a node's mesh. With several materials, the parts are among its children.
 * @param {three.Object3D} node
 * @param {three.Object3D[]} joints
 */
function morphWeights(node, joints) {
  const parts = node instanceof three.Mesh ? [node] : node.children.filter((own) => !joints.includes(own));
  return parts.filter((own) => own instanceof three.Mesh).map((own) => own.morphTargetInfluences ?? []);
}

/**
 * @param {Lens} lens
 * @param {Model} model
 * @param {Pose[]} poses
 * @param {Matrix4} base
 */
export function drawMesh({ pen, camera, width, height }, model, poses, base) {
  if (!renderer) return;
  const size = [width, height].map((side) => Math.round(side * devicePixelRatio));
  const wanted = [model.scene.id, size, poses, base.elements, camera.matrixWorld.elements, camera.projectionMatrix.elements].join();
  if (wanted !== painted) {
    for (const [joint, node] of model.joints.entries()) {
      const [[position, rotation, scale], weights] = [parted(poses[joint]), poses[joint].slice(MORPHS)];
      node.position.copy(position);
      node.quaternion.copy(rotation);
      node.scale.copy(scale);
      if (weights.length > 0) morphWeights(node, model.joints).forEach((own) => own.length === weights.length && Object.assign(own, weights));
    }
    base.decompose(carrier.position, carrier.quaternion, carrier.scale);
    carrier.clear().add(model.scene);
    lamp.position.set(-0.5, 0.8, 1).applyQuaternion(camera.quaternion);
    if (renderer.domElement.width !== size[0] || renderer.domElement.height !== size[1]) renderer.setSize(size[0], size[1], false);
    renderer.render(scene, camera);
    painted = wanted;
  }
  pen.drawImage(renderer.domElement, 0, 0, width, height);
}
