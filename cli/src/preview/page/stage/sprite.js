// A sprite's frame, over a strip of its clip's frames and windows.

/** @import { App, Frame, Track } from "../types.js" */
/** @import { Assets } from "./assets.js" */
/** @import { Reel } from "./types.js" */

import { clamp, find, make, surface } from "../dom.js";
import { drawPicture, fit, pictureOf } from "./pictures.js";

/** A longer clip is shown so many frames at a time. */
const STRIP_FRAMES = 16;
const THUMBNAIL = 64;

const strips = make("div", { id: "reels" });
find("#stage").append(strips);
/** The most pixels that they have taken, so that the sprite keeps its size as windows come and go. */
let tallest = 0;

/** @param {Track[]} tracks */
const heaviest = (tracks) => tracks.toSorted((one, other) => one[3] - other[3]).at(-1);

/**
 * Frames cannot be mixed, so each layer shows its heaviest track, as a `Flipbook` does.
 * @param {Frame} frame
 */
function shownTracks({ tracks, layers }) {
  return layers.flatMap((weight, layer) => {
    const track = heaviest(tracks.filter((own) => own[0] === layer));
    return track && weight >= 0.5 ? [track] : [];
  });
}

/**
 * @param {App} app
 * @param {Assets} assets
 * @param {Track} track
 * @param {Reel} reel
 */
function strip({ frame }, assets, [layer, , time], { source, frames }) {
  const next = frames.findIndex(([, end]) => end > time);
  const current = next < 0 ? frames.length - 1 : next;
  const first = current - (current % STRIP_FRAMES);
  const page = frames.slice(first, first + STRIP_FRAMES);
  const [start, length] = [frames[first - 1]?.[1] ?? 0, page[page.length - 1][1]];
  /** @type {<T extends HTMLElement>(element: T, from: number, to: number) => T} */
  const spanning = (element, from, to) => {
    const [left, right] = [from, to].map((end) => 100 * clamp((end - start) / (length - start), 0, 1));
    Object.assign(element.style, { left: `${left}%`, width: `${right - left}%` });
    return element;
  };
  const cells = page.map(([number, end], place) => {
    const [from, picture] = [page[place - 1]?.[1] ?? start, pictureOf(assets, source, number)];
    const canvas = make("canvas", { width: THUMBNAIL, height: THUMBNAIL });
    const pen = canvas.getContext("2d");
    if (picture && pen) drawPicture(pen, picture, [THUMBNAIL / 2, THUMBNAIL / 2], THUMBNAIL / Math.max(...picture.size));
    const title = `${first + place}f is frame ${number} of the file, and lasts ${Math.round(end - from)} ms`;
    const cell = make("li", { title, ariaCurrent: first + place === current ? "true" : null }, canvas, make("span", {}, `${first + place}f`));
    return spanning(cell, from, end);
  });
  const windows = (frame.sights.spans?.[layer] ?? []).map(([name, from, to]) => {
    const isOpen = frame.windows.includes(name);
    return make("p", {}, spanning(make("span", { className: isOpen ? "open" : "", title: isOpen ? `${name} is open` : name }, name), from, to));
  });
  return make("div", {}, make("ol", { ariaLabel: "Frames" }, cells), windows);
}

export function hideSprite() {
  tallest = 0;
  strips.replaceChildren();
}

/**
 * Leaves the canvas as it is until all that it needs has come.
 * @param {App} app
 * @param {Assets} assets
 * @param {HTMLCanvasElement} canvas
 * @param {number} margin
 * @returns {string[] | undefined} What there is to say of the picture.
 */
export function drawSprite(app, assets, canvas, margin) {
  const { frame, machine: { scenery: { reels } } } = app;
  const shown = shownTracks(frame).flatMap((track) => {
    const [reel, number] = [reels[track[1]], frame.sights.frames?.[frame.tracks.indexOf(track)]];
    return reel && typeof number === "number" ? { number, picture: pictureOf(assets, reel.source, number) } : [];
  });
  if (shown.some(({ picture }) => picture === undefined)) return undefined;

  // Windows are those of the newest play, even while an older one outweighs it.
  const playing = frame.layers.flatMap((_, layer) => {
    const tracks = frame.tracks.filter((track) => track[0] === layer);
    const track = heaviest(tracks.filter((own) => own[4] === tracks[tracks.length - 1][4]));
    const reel = track && reels[track[1]];
    return reel ? { track, reel } : [];
  });
  const wanted = playing.filter(({ track }, place) => place === 0 || frame.sights.spans?.[track[0]].length);
  strips.replaceChildren(...wanted.map(({ track, reel }) => strip(app, assets, track, reel)));

  const { pen, width, height } = surface(canvas);
  const pictures = shown.flatMap(({ picture }) => picture ?? []);
  tallest = Math.max(tallest, strips.offsetHeight);
  const [across, down] = [width - margin, height - tallest];
  const scale = fit(pictures, across - 16, Math.max(down - 16, 16));
  for (const picture of pictures) {
    const area = drawPicture(pen, picture, [margin + across / 2, down / 2], scale);
    Object.assign(pen, { strokeStyle: "#d1d9e0" }).strokeRect(...area);
  }
  return shown.map(({ number }) => `frame ${number}`);
}
