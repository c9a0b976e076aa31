// The frames of a sprite, as pictures.

/** @import { Assets } from "./assets.js" */

/** @typedef {{ area: [number, number, number, number], offset: [number, number], size: [number, number] }} Cell */
/** @typedef {Cell & { image: ImageBitmap }} Picture */

/**
 * It is `undefined` until it has come, and `null` if it cannot be shown.
 * @param {Assets} assets
 * @param {number} clip Any from its file.
 * @param {number} frame
 * @returns {Picture | null | undefined}
 */
export function pictureOf(assets, clip, frame) {
  const sprite = assets.once(`sprite ${clip}`, async () => {
    /** @type {Cell[] | null} */
    const cells = await (await assets.fetch("cells", { clip })).json();
    const undecoded = () => Promise.reject(new Error("The sprite's sheet is not a picture that this browser can decode."));
    return { sheet: cells && { cells, image: await createImageBitmap(await (await assets.fetch("sheet", { clip })).blob()).catch(undecoded) } };
  });
  if (!sprite) return sprite;
  const { sheet } = sprite;
  if (sheet) return sheet.cells[frame] ? { ...sheet.cells[frame], image: sheet.image } : null;
  return assets.once(`frame ${clip} ${frame}`, async () => {
    const bytes = await (await assets.fetch("pixels", { clip, frame })).arrayBuffer();
    const image = await createImageBitmap(new ImageData(new Uint8ClampedArray(bytes, 2), new DataView(bytes).getUint16(0, true)));
    /** @type {Picture} */
    const picture = { image, area: [0, 0, image.width, image.height], offset: [0, 0], size: [image.width, image.height] };
    return picture;
  });
}

/**
 * The largest scale at which sizes fit a space. Above 1 it is whole, so that all pixels are alike.
 * @param {Picture[]} pictures
 * @param {number} width
 * @param {number} height
 */
export function fit(pictures, width, height) {
  const scale = Math.min(...pictures.flatMap(({ size }) => [width / size[0], height / size[1]]));
  return scale < 1 ? scale : Math.floor(scale);
}

/**
 * Draws it around a middle, and gives its left, top, width and height.
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {number[]} middle
 * @param {number} scale
 * @returns {[number, number, number, number]}
 */
export function drawPicture(pen, { image, area, offset, size }, middle, scale) {
  const [left, top] = [0, 1].map((axis) => Math.round(middle[axis] - (size[axis] * scale) / 2));
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(image, ...area, left + offset[0] * scale, top + offset[1] * scale, area[2] * scale, area[3] * scale);
  return [left, top, size[0] * scale, size[1] * scale];
}
