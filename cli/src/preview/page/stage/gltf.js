// Has three.js build a model's meshes. It gets every byte from the server, and follows no URI.

/** @import { Assets } from "./assets.js" */
/** @import { Rig } from "./types.js" */
/** @import { Object3D } from "../vendor/three.js" */

import { GLTFLoader, MeshoptDecoder } from "../vendor/three.js";
import { isPassing } from "./assets.js";

const DRACO = "KHR_draco_mesh_compression";
const BASIS = "KHR_texture_basisu";

/**
 * The parts of a glTF file's JSON that are changed here.
 * @typedef {object} Description
 * @property {number} [scene]
 * @property {{ nodes?: number[] }[]} [scenes]
 * @property {{ children?: number[], camera?: number }[]} nodes
 * @property {{ source?: number }[]} [textures]
 * @property {string[]} [extensionsUsed]
 * @property {string[]} [extensionsRequired]
 */

/**
 * @typedef {object} Model
 * @property {Object3D} scene
 * @property {Object3D[]} joints One for each of the rig's.
 * @property {string[]} notices
 */

/**
 * Leaves one scene, with no camera, no light and nothing that needs another decoder.
 * @param {Description} json
 */
function simplify(json) {
  const children = new Set(json.nodes.flatMap((node) => node.children ?? []));
  const nodes = json.scenes?.[json.scene ?? 0]?.nodes ?? [...json.nodes.keys()].filter((node) => !children.has(node));
  Object.assign(json, { scene: 0, scenes: [{ nodes }], cameras: [], extensions: {} });
  for (const node of json.nodes) Object.assign(node, { camera: undefined, extensions: undefined });
  for (const list of /** @type {const} */ (["extensionsUsed", "extensionsRequired"])) {
    json[list] = json[list]?.filter((name) => name !== DRACO && name !== BASIS);
  }
}

/**
 * A loader of three.js, for which a URI is the place of a buffer or an image.
 * @template T
 * @param {(place: number) => Promise<T>} get
 */
const loaderOf = (get) => ({
  /** @type {(uri: string, onLoad: (value: T) => void, onProgress: unknown, onError: (error: unknown) => void) => void} */
  load: (uri, onLoad, _, onError) => void get(Number(uri)).then(onLoad, onError),
});

/**
 * @param {Assets} assets
 * @param {Rig} rig
 * @returns {Promise<Model>}
 */
export async function loadModel(assets, { file, joints }) {
  /** @type {Description} */
  const json = await (await assets.fetch("meshes")).json();
  if (json.extensionsRequired?.includes(DRACO)) throw new Error(`\`${file}\` has meshes that Draco has compressed, which cannot be shown.`);
  /** @type {Set<string>} */
  const notices = new Set();
  /** @type {Error | undefined} */
  let interruption;
  const white = () => createImageBitmap(new ImageData(new Uint8ClampedArray(4).fill(255), 1));
  const image = async (/** @type {number} */ place) => {
    try {
      const bytes = await (await assets.fetch("image", { place })).blob();
      return await createImageBitmap(bytes, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
    } catch (caught) {
      const error = /** @type {Error} */ (caught);
      if (isPassing(error)) interruption = error;
      notices.add("status" in error ? error.message : `\`${file}\` has a texture that this browser cannot decode: image ${place}.`);
      return white();
    }
  };
  const buffer = async (/** @type {number} */ place) => {
    const noted = (/** @type {Error} */ error) => Promise.reject(isPassing(error) ? (interruption = error) : error);
    return (await assets.fetch("buffer", { place }).catch(noted)).arrayBuffer();
  };
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register((parser) => {
    Object.assign(parser, { fileLoader: loaderOf(buffer), textureLoader: { ...loaderOf(image), isImageBitmapLoader: true } });
    const loadTexture = (/** @type {number} */ place) => {
      if (json.textures?.[place].source !== undefined) return null;
      notices.add(`\`${file}\` has textures in a form that cannot be shown, such as KTX2.`);
      return Promise.resolve(/** @type {never} */ (null));
    };
    return { name: "sinew", loadTexture };
  });
  try {
    simplify(json);
    const { scene, parser } = await loader.parseAsync(JSON.stringify(json), "");
    const objects = await Promise.all(joints.map(({ node }) => parser.getDependency("node", node)));
    if (interruption) throw interruption;
    return { scene, joints: objects, notices: [...notices] };
  } catch (error) {
    throw interruption ?? new Error(`\`${file}\` has meshes that cannot be shown: ${/** @type {Error} */ (error).message}`);
  }
}
