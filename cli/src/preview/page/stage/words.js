// Distances and angles, for people.

/** @import { Travel } from "../types.js" */

/** @type {(number: number, digits: number) => string} */
export const fixed = (number, digits) => number.toFixed(digits).replace(/^-(?=[0.]*$)/, "");

/** @param {number} metres */
export function distance(metres) {
  const size = Math.abs(metres);
  if (size >= 0.9995) return `${fixed(metres, 2)} m`;
  return size >= 0.00995 || size < 5e-6 ? `${fixed(metres * 100, 1)} cm` : `${fixed(metres * 1000, 2)} mm`;
}

/** @param {number} degrees */
export const angle = (degrees) => `${fixed(degrees, 1)}°`;

/**
 * Leaves out the parts that are zero.
 * @param {Travel} parts
 */
export function travel([forward, right, up, turn]) {
  const lengths = Object.entries({ forward, right, up }).filter(([, metres]) => Math.abs(metres) >= 5e-6);
  const words = lengths.map(([name, metres]) => `${name} ${distance(metres)}`);
  return [...words, ...(Math.abs(turn) >= 0.05 ? [`turn ${angle(turn)}`] : [])].join(", ") || "none";
}
