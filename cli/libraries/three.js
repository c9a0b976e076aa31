// What the page uses of three.js. After a change here, `npm run bundle`.

export {
  Box3,
  DirectionalLight,
  Group,
  HemisphereLight,
  Material,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  Object3D,
  PerspectiveCamera,
  Quaternion,
  Scene,
  SkinnedMesh,
  Texture,
  Triangle,
  Vector3,
  WebGLRenderer,
} from "three";
export { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

// The usual decoder is WebAssembly, which the page's content security policy forbids.
// @ts-expect-error It comes without types, and has the usual one's interface.
import { MeshoptDecoder as plain } from "../../node_modules/meshoptimizer/meshopt_decoder_reference.js";

/** @type {typeof import("three/addons/libs/meshopt_decoder.module.js").MeshoptDecoder} */
export const MeshoptDecoder = plain;
