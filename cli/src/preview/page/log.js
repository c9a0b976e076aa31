// What has happened up to the cursor, newest last. Earlier lines come as it is scrolled up.

import { ask, find, make } from "./dom.js";

/** @import { App, Frame, Line } from "./types.js" */
/** @typedef {[tick: number, line: Line]} Stamped */

const FIRST_LINES = 200;

const [pane, list, moreButton] = [find("#log"), find("#log ol"), find("#log button")];
/** How many lines are wanted. */
let count = FIRST_LINES;
/** The lines before a frame that begins a stretch. @type {{ before?: Frame, count: number, lines: Stamped[], more: boolean }} */
let earlier = { count, lines: [], more: false };
let isLoading = false;
/** Each line's element, so that only new ones are made. @type {Map<Line, HTMLElement>} */
let elements = new Map();
/** The last line that is shown. @type {string | undefined} */
let newest;

/** @param {App} app */
export function listen(app) {
  const showMore = () => {
    if (moreButton.hidden || count > elements.size) return;
    count *= 2;
    app.redraw();
  };
  moreButton.onclick = showMore;
  pane.onscroll = () => pane.scrollTop === 0 && showMore();
}

/**
 * @param {App} app
 * @param {Stamped} stamped
 */
function element(app, [tick, [at, kind, text]]) {
  const parts = [String(tick), (tick / app.take.hz + at / 1000).toFixed(3), kind].map((part) => make("span", {}, part));
  const onclick = () => app.transport.stopAt(tick);
  return make("li", { className: kind.split(" ")[0], onclick }, parts, make("b", {}, text));
}

/**
 * @param {App} app
 * @param {[number, Frame]} first
 */
async function fetchEarlier(app, [tick, before]) {
  const wanted = count;
  isLoading = true;
  try {
    /** @type {{ lines: Stamped[], more: boolean }} */
    const answer = await ask("/log", { ...app.take.request, before: tick, count: wanted });
    earlier = { ...answer, before, count: wanted };
    app.redraw();
  } finally {
    isLoading = false;
  }
}

/** @param {App} app */
export function draw(app) {
  const frames = app.take.leadingTo(app.tick);
  const [[firstTick, before]] = frames;
  if (firstTick === 0) earlier = { before, count, lines: [], more: false };
  const isMissing = earlier.before !== before || earlier.count < count;
  pane.ariaBusy = String(isMissing);
  if (isMissing) return void (isLoading || fetchEarlier(app, frames[0]).catch(app.complain));

  const all = earlier.lines.concat(frames.flatMap(([tick, { log }]) => log.map((line) => /** @type {Stamped} */ ([tick, line]))));
  const last = JSON.stringify(all.at(-1));
  const hasMoved = last !== newest;
  if (hasMoved) [newest, count] = [last, FIRST_LINES];
  const lines = all.slice(-count);
  if (lines.length === elements.size && lines.every(([, line]) => elements.has(line))) return;
  const fromBottom = hasMoved ? 0 : pane.scrollHeight - pane.scrollTop;
  elements = new Map(lines.map((own) => [own[1], elements.get(own[1]) ?? element(app, own)]));
  moreButton.hidden = !earlier.more && lines.length === all.length;
  list.replaceChildren(...elements.values());
  pane.scrollTop = pane.scrollHeight - fromBottom;
}

/** @param {App} app */
export function show({ take }) {
  newest = undefined;
  if (take.chosen) return;
  [elements, moreButton.hidden] = [new Map(), true];
  list.replaceChildren();
}
