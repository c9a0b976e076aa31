// Joins the panes to one take and one cursor, and runs the transport.

import * as behavior from "./behavior.js";
import * as controls from "./controls.js";
import { ask, clamp, find, make } from "./dom.js";
import { Editor } from "./editor.js";
import * as graph from "./graph.js";
import * as log from "./log.js";
import * as seam from "./seam.js";
import * as stage from "./stage.js";
import * as tables from "./tables.js";
import { Take } from "./take.js";
import * as timeline from "./timeline.js";

const PANES = [controls, graph, behavior, tables, seam, stage, timeline, log];
const WATCH_MILLISECONDS = 200;

/** What the panes see and can do. */
const app = {
  take: new Take(),
  editor: new Editor(compile, complain, replay),
  /** The chosen item, and the machine of it that is shown: for a loadout, the weapon in hand. */
  view: null,
  machine: null,
  tick: 0,
  frame: null,
  seek(tick) {
    position = clamp(tick, 0, app.take.last);
    app.redraw();
  },
  pause: () => play(false),
  record(name, value) {
    app.take.record(Math.floor(position), name, value);
    app.redraw();
  },
  redraw() {
    isDirty = true;
  },
  /** A clip's skeleton and frames, or `undefined` until they have come. */
  recording(clip) {
    const machine = app.view.machines.indexOf(app.machine);
    const key = `${machine} ${clip}`;
    if (!recordings.has(key) && app.machine.clips[clip]?.drawn) {
      const wanted = recordings.set(key, undefined);
      const keep = (recording) => (wanted.set(key, recording), app.redraw());
      ask("/clip", { ...app.take.chosen, machine, clip }).then(keep, complain);
    }
    return recordings.get(key);
  },
};

let [position, isPlaying, isDirty, isStuck, lastDrawn] = [0, false, true, false, 0];
let [built, recordings, compiles, complaint, isBroken] = [null, new Map(), 0, "", false];

function complain(error) {
  complaint = error instanceof TypeError ? "The previewer has stopped." : error.message;
  showStatus();
}

function showStatus() {
  const [skipped] = app.take.skipped;
  const broken = isBroken && `The spec has errors.${app.view ? " Playing its last good version." : ""}`;
  const text = complaint || broken || (skipped ? `Left out of the recording: ${skipped}` : "");
  Object.assign(find("#status"), { textContent: text, title: text });
}

async function compile() {
  const turn = (compiles += 1);
  const answer = await ask("/compile", { unsaved: app.editor.unsaved });
  if (turn !== compiles) return;
  [complaint, isBroken] = [answer.failure ?? "", !answer.items];
  app.editor.update(answer);
  showStatus();
  if (!answer.items) return app.redraw();
  const names = answer.items.map((item) => item.name);
  const wanted = find("#item").value || new URLSearchParams(location.search).get("item");
  find("#item").replaceChildren(...names.map((name) => make("option", {}, name)));
  const first = Math.max(answer.items.findIndex((item) => item.runs), 0);
  find("#item").selectedIndex = names.includes(wanted) ? names.indexOf(wanted) : first;
  built = answer;
  await choose();
}

async function choose() {
  const chosen = { build: built.build, item: find("#item").selectedIndex };
  if (chosen.item < 0) return complain(new Error("The spec has no weapon, character, loadout or roster."));
  const view = await ask("/item", chosen);
  if (chosen.build !== built.build || chosen.item !== find("#item").selectedIndex) return;
  document.title = `${find("#item").value} – Sinew`;
  [app.view, app.machine, app.take.chosen, recordings, isStuck] = [view, null, chosen, new Map(), false];
  app.take.spoil();
  if (!built.items[chosen.item].runs) showMachine(view.machines[0]);
  app.redraw();
}

function showMachine(machine) {
  app.machine = machine;
  PANES.forEach((pane) => pane.show?.(app));
  const shown = [...document.querySelectorAll("[data-tab]")].filter((pane) => pane.childElementCount > 0);
  const open = (pane) => {
    document.querySelectorAll("[data-tab]").forEach((other) => (other.hidden = other !== pane));
    tabs.forEach((tab, place) => (tab.ariaSelected = shown[place] === pane));
    app.redraw();
  };
  const tabs = shown.map((pane) => make("button", { onclick: () => open(pane) }, pane.dataset.tab));
  tabs.forEach((tab) => (tab.dataset.opens = tab.textContent));
  find("#views nav").replaceChildren(...tabs, make("span", { id: "rule" }));
  open(shown.find((pane) => !pane.hidden) ?? shown[0]);
}

function play(playing) {
  isPlaying = playing;
  find("#play").textContent = playing ? "Pause" : "Play";
}

function animate(now) {
  const { take } = app;
  if (isPlaying && take.has(Math.floor(position))) {
    app.seek(position + (Math.min(now - lastDrawn, 100) / 1000) * take.hz * Number(find("#speed").value));
  }
  lastDrawn = now;
  const tick = Math.floor(position);
  if (!isStuck) {
    const fail = (error) => (error.status === 410 && !isBroken ? compile() : ((isStuck = true), complain(error)));
    take.reach(Math.max(tick + take.hz, timeline.lastTick(app))).then((came) => came && (showStatus(), app.redraw()), fail);
  }
  if (isDirty && take.has(tick)) {
    [isDirty, app.tick, app.frame] = [false, tick, take.frame(tick)];
    const machine = app.view.machines[app.frame.machine];
    if (machine !== app.machine) showMachine(machine);
    find("#clock").value = `${((tick + 1) / take.hz).toFixed(3)} s · tick ${tick}`;
    PANES.forEach((pane) => pane.draw(app));
  }
  requestAnimationFrame(animate);
}

function step(ticks) {
  play(false);
  app.seek(Math.floor(position) + ticks);
}

function restart() {
  [isStuck, complaint, find("#hz").value, find("#seed").value] = [false, "", app.take.hz, app.take.seed];
  app.take.spoil();
  app.redraw();
}

/** Loads the history that breaks a promise. */
async function replay({ item, hz, seed, entries }) {
  document.activeElement.blur();
  find("#item").value = item;
  app.take.load([`# --hz ${hz} --seed ${seed}`, ...entries].join("\n"));
  await choose();
  restart();
  app.seek(0);
  play(true);
}

function exportScript() {
  const { take } = app;
  const [item, ticks] = [find("#item").value, Math.max(app.tick, take.entries.at(-1)?.tick ?? 0) + take.hz];
  // A variant has colons in its name, which the name of a file cannot.
  const file = `${item.replace("::", "-")}.txt`;
  const call = `# sinew run ${built.command} ${item} --hz ${take.hz} --ticks ${ticks} --seed ${take.seed} --script ${file}\n`;
  make("a", { href: URL.createObjectURL(new Blob([call, take.script])), download: file }).click();
}

async function watch() {
  try {
    if ((await ask("/version")) !== app.editor.version) await compile();
  } catch (error) {
    complain(error);
  }
  setTimeout(watch, WATCH_MILLISECONDS);
}

const KEYS = { " ": () => play(!isPlaying), ArrowLeft: () => step(-1), ArrowRight: () => step(1), Home: () => app.seek(0) };
find("#play").onclick = KEYS[" "];
find("#back").onclick = KEYS.ArrowLeft;
find("#forward").onclick = KEYS.ArrowRight;
find("#rewind").onclick = KEYS.Home;
find("#clear").onclick = () => (app.take.forget(app.tick), app.redraw());
find("#export").onclick = exportScript;
find("#load").onclick = () => find("#script").click();
find("#script").onchange = async ({ target }) => {
  try {
    app.take.load(await target.files[0].text());
    restart();
    app.seek(0);
  } catch (error) {
    complain(error);
  }
  target.value = "";
};
find("#item").onchange = () => (app.take.forget(0), app.seek(0), choose().catch(complain));
find("#seed").onchange = ({ target }) => ((app.take.seed = target.value.trim()), restart());
find("#hz").onchange = ({ target }) => {
  const [take, hz] = [app.take, clamp(Math.round(target.value) || 60, 1, 1000)];
  take.entries.forEach((entry) => (entry.tick = Math.round((entry.tick * hz) / take.hz)));
  app.seek((position * hz) / take.hz);
  take.hz = hz;
  restart();
};
addEventListener("keydown", (event) => {
  if (KEYS[event.key] && !event.target.matches("textarea, select, input:not([type=checkbox])")) {
    event.preventDefault();
    event.target.blur();
    KEYS[event.key]();
  }
});
addEventListener("resize", app.redraw);

watch();
requestAnimationFrame(animate);
