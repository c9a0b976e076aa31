// The cursor, and the buttons that move it.

import { clamp, find } from "./dom.js";

/** @import { App } from "./types.js" */

/** A page that was hidden or busy does not catch up. */
const LONGEST_STEP_MILLISECONDS = 100;
/** Lets a cursor come back to its tick from another rate. */
const SLACK = 1e-6;

const [playButton, clock] = [find("#play"), find("#clock")];
const [speed, goal] = [find("#speed", HTMLSelectElement), find("#goal", HTMLInputElement)];

export class Transport {
  isPlaying = false;
  /** In ticks, with a part of one. */
  position = 0;
  #app;
  #lastAdvanced = 0;

  /** @param {Pick<App, "take" | "redraw">} app */
  constructor(app) {
    this.#app = app;
    playButton.onclick = () => this.play(!this.isPlaying);
    find("#back").onclick = () => this.step(-1);
    find("#forward").onclick = () => this.step(1);
    find("#rewind").onclick = () => this.seek(0);
    find("#end").onclick = () => this.stopAt(app.take.recording.end);
    goal.max = String(app.take.last);
    goal.onchange = () => {
      if (!goal.value || !goal.reportValidity()) return;
      this.stopAt(goal.valueAsNumber);
      goal.value = "";
    };
  }

  get tick() {
    return Math.floor(this.position + SLACK);
  }

  /** @param {number} position */
  seek(position) {
    this.position = clamp(position, 0, this.#app.take.last);
    this.#app.redraw();
  }

  /** @param {boolean} isPlaying */
  play(isPlaying) {
    this.isPlaying = isPlaying;
    playButton.textContent = isPlaying ? "Pause" : "Play";
  }

  /** @param {number} tick */
  stopAt(tick) {
    this.play(false);
    this.seek(tick);
  }

  /** @param {number} ticks */
  step(ticks) {
    this.stopAt(this.tick + ticks);
  }

  /**
   * Plays on to a moment of the page's clock, but waits for frames.
   * @param {number} now
   */
  advance(now) {
    const { take } = this.#app;
    const seconds = Math.min(now - this.#lastAdvanced, LONGEST_STEP_MILLISECONDS) / 1000;
    this.#lastAdvanced = now;
    if (!this.isPlaying || !take.has(this.tick)) return;
    this.seek(this.position + seconds * take.hz * Number(speed.value));
    if (this.tick === take.last) this.play(false);
  }
}

/** @param {App} app */
export function show({ take }) {
  if (!take.chosen) clock.textContent = "";
}

/** @param {App} app */
export function draw({ tick, take }) {
  clock.textContent = `${((tick + 1) / take.hz).toFixed(3)} s · tick ${tick}`;
}
