// The messages in the header, each whole.

import { find } from "./dom.js";

/** @typedef {"server" | "errors" | "spec" | "item" | "script" | "recording" | "keeping"} Topic */

/** @type {Map<Topic, string>} */
const messages = new Map();

/**
 * Replaces what was said on a topic. Without a text, that is only taken back.
 * @param {Topic} topic
 * @param {string} text
 */
export function say(topic, text = "") {
  if ((messages.get(topic) ?? "") === text) return;
  messages.set(topic, text);
  find("#status").textContent = [...messages.values()].filter(Boolean).join("\n");
}
