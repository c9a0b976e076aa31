// Runs the match as WebAssembly, and gives it the one thing that it lacks there: a way to print.

import { readFileSync } from "node:fs";

const [path] = process.argv.slice(2);
if (path === undefined) {
  console.error("usage: node run-wasm.mjs FILE.wasm");
  process.exit(2);
}

/**
 * @param {NodeJS.WriteStream} stream
 * @returns {(address: number, length: number) => void} Copies the module's memory to `stream`.
 */
function writerTo(stream) {
  return (address, length) => {
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    stream.write(new Uint8Array(memory.buffer, address, length).slice());
  };
}

const host = { write_output: writerTo(process.stdout), write_error: writerTo(process.stderr) };
const { instance } = await WebAssembly.instantiate(readFileSync(path), { host });
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
process.exitCode = main(0, 0);
