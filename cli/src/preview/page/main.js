// Joins the panes to one take and one cursor, and keeps them up with the spec.

import * as behavior from "./behavior.js";
import * as controls from "./controls.js";
import { ask, find } from "./dom.js";
import { Editor } from "./editor.js";
import * as graph from "./graph.js";
import { Items } from "./items.js";
import * as keys from "./keys.js";
import * as log from "./log.js";
import * as readout from "./readout.js";
import * as scripts from "./scripts.js";
import * as settings from "./settings.js";
import * as seam from "./stage/seam.js";
import * as spaces from "./stage/spaces.js";
import * as stage from "./stage/stage.js";
import { say } from "./status.js";
import * as tables from "./tables.js";
import * as tabs from "./tabs.js";
import { Take } from "./take.js";
import * as timeline from "./timeline.js";
import * as transport from "./transport.js";

/** @import { App, Machine, Pane, View } from "./types.js" */

/** The tabs come last, since they go by what the others have shown. @type {Pane[]} */
const PANES = [transport, controls, readout, graph, behavior, tables, spaces, seam, stage, timeline, log, tabs];
const WATCH_MILLISECONDS = 200;
/** The stage draws the way that has been come, for so many seconds but at most so many ticks. */
const [TRAIL_SECONDS, TRAIL_TICKS] = [30, 4000];

let [isDirty, isStuck, isLost] = [true, false, false];

/** What is missing here comes below, or with the first build and its first frame. */
const app = /** @type {App} */ ({
  take: new Take(),
  editor: new Editor(compile, complain, (history) => scripts.replay(app, history)),
  tick: 0,
  complain,
  seek: (tick) => app.transport.seek(tick),
  pause: () => app.transport.play(false),
  record(name, value) {
    const { take, transport, view } = app;
    const isValue = (/** @type {string} */ name) => view.controls.some((own) => own.name === name && own.does !== "call");
    take.recording.add(transport.tick, name, value ?? null, isValue);
    take.spoil(transport.tick);
    app.redraw();
  },
  redraw() {
    isDirty = true;
    find("main").ariaBusy = "true";
  },
});
app.transport = new transport.Transport(app);
app.items = new Items(app, showItem);

/** @param {Error} error */
function complain(error) {
  say("server", error instanceof TypeError ? "The previewer has stopped." : error.message);
}

async function compile() {
  const { build, items, isBroken, failure } = await app.editor.compile();
  isLost = false;
  say("server", failure);
  const isNew = isStuck || build !== app.take.chosen?.build;
  if (build !== undefined && items && isNew) await app.items.update({ build, items });
  say("errors", isBroken ? `The spec has errors.${items ? " Playing its last good version." : ""}` : "");
  app.redraw();
}

async function watch() {
  try {
    if ((await ask("/version")) !== app.editor.version || isLost) await compile();
  } catch (error) {
    isLost = true;
    complain(/** @type {Error} */ (error));
  }
  setTimeout(watch, WATCH_MILLISECONDS);
}

/** @param {View} view */
function showItem(view) {
  [app.view, isStuck] = [view, false];
  say("script");
  settings.show(app);
  if (!app.take.chosen) showMachine(view.machines[0]);
  app.redraw();
}

/** @param {Machine} machine */
function showMachine(machine) {
  app.machine = machine;
  PANES.forEach((pane) => pane.show?.(app));
}

function draw() {
  const { take, transport: { tick } } = app;
  const frame = take.frame(tick);
  // While a control is dragged, no frame is ever quite up to date.
  if (!frame || !(take.has(tick) || tick === app.tick)) return;
  [isDirty, app.tick, app.frame] = [false, tick, frame];
  const machine = app.view.machines[frame.machine];
  if (machine !== app.machine) showMachine(machine);
  PANES.forEach((pane) => pane.draw?.(app));
}

function fetchFrames() {
  const { take, transport: { tick } } = app;
  const behind = Math.min(TRAIL_SECONDS * take.hz, TRAIL_TICKS);
  const from = take.missing(tick, [[tick - behind, tick + Math.min(take.hz, TRAIL_TICKS)], timeline.ticksInSight(app)]);
  if (from === undefined) return void (find("main").ariaBusy = String(isDirty));
  /** @param {Error & { status?: number }} error */
  const fail = (error) => {
    isStuck = true;
    return error.status === 410 ? compile().catch(complain) : complain(error);
  };
  take.fetch(from).then((came) => came && app.redraw(), fail);
}

/** @param {number} now */
function animate(now) {
  requestAnimationFrame(animate);
  app.transport.advance(now);
  if (isDirty) draw();
  if (app.take.chosen && !isStuck) fetchFrames();
}

[keys, scripts, settings, timeline, log].forEach((part) => part.listen(app));
addEventListener("resize", app.redraw);
watch();
requestAnimationFrame(animate);
