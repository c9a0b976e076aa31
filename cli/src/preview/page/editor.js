// The source pane: unsaved text, findings, and saving.

import { ask, find, make } from "./dom.js";

const TYPING_MILLISECONDS = 120;
const LINE_PIXELS = 18;

const area = find("textarea");

export class Editor {
  /** That of the files on disk. */
  version = null;
  #files = [];
  #findings = [];
  /** By path: the text, and the hash of the file that it began from. */
  #edits = new Map();
  /** Whether the places that the last build gave still fit the text. */
  #isBuilt = false;
  #timer;

  constructor(compile, complain, replay) {
    this.compile = () => compile().catch(complain);
    this.complain = complain;
    this.replay = replay;
    find("#file").onchange = () => this.#show();
    find("#save").onclick = () => this.#save(this.#file);
    find("#conflict button").onclick = () => (this.#edits.delete(this.#file.path), this.#show(), this.compile());
    area.onscroll = () => {
      find("#underlay").style.translate = `${-area.scrollLeft}px ${-area.scrollTop}px`;
      find("#gutter").style.translate = `0 ${-area.scrollTop}px`;
    };
    area.oninput = () => {
      this.#edit(this.#file, area.value);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(this.compile, TYPING_MILLISECONDS);
    };
    addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save(this.#file);
    });
    addEventListener("beforeunload", (event) => this.#edits.size && event.preventDefault());
  }

  get unsaved() {
    return Object.fromEntries([...this.#edits].map(([path, { text }]) => [path, text]));
  }

  get #file() {
    return this.#files[find("#file").selectedIndex];
  }

  #text(file) {
    return this.#edits.get(file.path)?.text ?? file.text;
  }

  update({ version, files, findings, items }) {
    // A file with unsaved text stays, even if the spec has stopped using it.
    const kept = this.#files.filter((old) => this.#edits.has(old.path) && files.every((file) => file.path !== old.path));
    const open = this.#file?.path;
    [this.version, this.#files, this.#findings, this.#isBuilt] = [version, [...files, ...kept], findings, Boolean(items)];
    find("#file").replaceChildren(...this.#files.map(({ name, path }) => make("option", { selected: path === open }, name)));
    const entry = ({ level, code, message, notes, place, script }) =>
      make("li", { className: level, onclick: () => this.#go(place) }, message,
        script ? make("button", { className: "replay", onclick: () => this.replay(script).catch(this.complain) }, "Play this history") : [],
        notes.map((note) => make("small", {}, note)),
        make("small", {}, `${code} · ${place.path.split(/[\\/]/).at(-1)}:${place.line}:${place.column}`));
    find("#findings").replaceChildren(...findings.toSorted((a, b) => a.level.localeCompare(b.level)).map(entry));
    this.#show();
  }

  /** The number that a place holds, if it is one that a drag can write again. */
  literal(place) {
    const file = place && this.#isBuilt && this.#files.find(({ path, writable }) => writable && path === place.path);
    const match = file && /^(\d[\d_]*(?:\.\d+)?)(ms|s|f)(\s*@.*)?$/.exec(this.#text(file).slice(place.from, place.to));
    return match ? { file, number: Number(match[1].replaceAll("_", "")), unit: match[2], length: match[1].length } : null;
  }

  /** Changes a time from `old` milliseconds to `wanted`, in the unit that it has. */
  async retime(place, old, wanted) {
    const { file, number, unit, length } = this.literal(place);
    const [text, wasSaved, whole] = [this.#text(file), !this.#edits.has(file.path), Math.round(wanted)];
    const isInFrames = unit === "f" && old > 0;
    const written = isInFrames ? Math.round((number * wanted) / old) : unit === "s" ? whole / 1000 : whole;
    const [literal, end] = unit === "f" && !isInFrames ? [`${whole}ms`, place.to] : [`${written}`, place.from + length];
    this.#edit(file, text.slice(0, place.from) + literal + text.slice(end));
    this.#go({ ...place, to: place.from + literal.length });
    area.blur();
    await this.compile();
    // A drag that breaks the spec, or that would save other typing with it, waits for the button.
    const isSound = this.#isBuilt && this.#findings.every(({ level }) => level !== "error");
    if (wasSaved && isSound) await this.#save(this.#files.find(({ path }) => path === file.path));
  }

  #edit(file, text) {
    const base = this.#edits.get(file.path)?.base ?? file.hash;
    text === file.text ? this.#edits.delete(file.path) : this.#edits.set(file.path, { text, base });
    [this.#isBuilt, this.#findings] = [false, []];
    this.#show();
  }

  async #save(file) {
    const edit = this.#edits.get(file?.path);
    if (!edit) return;
    try {
      const hash = await ask("/save", { path: file.path, ...edit });
      Object.assign(file, { text: edit.text, hash });
      const now = this.#edits.get(file.path);
      now.text === edit.text ? this.#edits.delete(file.path) : (now.base = hash);
      await this.compile();
    } catch (error) {
      this.complain(error);
    }
  }

  #go({ path, from, to, line }) {
    find("#file").selectedIndex = Math.max(this.#files.findIndex((file) => file.path === path), 0);
    this.#show();
    area.focus();
    area.setSelectionRange(from, to);
    area.scrollTop = line * LINE_PIXELS - area.clientHeight / 2;
  }

  #show() {
    const file = this.#file;
    if (!file) return;
    const [text, edit] = [this.#text(file), this.#edits.get(file.path)];
    if (area.value !== text) {
      const [top, caret] = [area.scrollTop, area.selectionStart];
      area.value = text;
      area.setSelectionRange(caret, caret);
      area.scrollTop = top;
    }
    area.readOnly = !file.writable;
    find("#saved").textContent = !file.writable ? "read only" : edit ? "not saved" : "saved";
    find("#save").disabled = !edit;
    find("#conflict").hidden = !edit || edit.base === file.hash;
    find("#gutter").textContent = text.split("\n").map((_, line) => line + 1).join("\n");
    const pieces = [];
    let done = 0;
    for (const { level, place: { path, from, to } } of this.#findings) {
      if (path !== file.path || from < done) continue;
      pieces.push(text.slice(done, from), make("mark", { className: level }, text.slice(from, (done = Math.max(to, from + 1)))));
    }
    find("#underlay").replaceChildren(...pieces);
  }
}
