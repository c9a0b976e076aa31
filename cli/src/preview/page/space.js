// Vectors, and transforms as a position and three axes. Y is up, and a character faces +Z.

export const add = (a, b, scale = 1) => a.map((part, axis) => part + b[axis] * scale);
export const dot = (a, b) => a.reduce((sum, part, axis) => sum + part * b[axis], 0);
export const cross = (a, b) => [0, 1, 2].map((axis) => a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3]);
export const unit = (vector) => vector.map((part) => part / (Math.hypot(...vector) || 1));

const turned = ({ axes }, [x, y, z]) => add(add(axes[0].map((part) => part * x), axes[1], y), axes[2], z);
export const carried = (transform, point) => add(transform.origin, turned(transform, point));
export const within = (parent, own) => ({ origin: carried(parent, own.origin), axes: own.axes.map((axis) => turned(parent, axis)) });

/** From a translation, a quaternion and a scale, in one list. */
export function transform(parts) {
  const [x, y, z, w] = unit(parts.slice(3, 7));
  const axes = [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  ];
  return { origin: parts.slice(0, 3), axes: axes.map((axis, place) => axis.map((part) => part * parts[7 + place])) };
}

/** The weighted mean of such lists. A quaternion and its negative are one rotation. */
export function blended(weighted) {
  const [[first]] = weighted;
  const total = weighted.reduce((sum, [, weight]) => sum + weight, 0) || 1;
  return weighted.reduce((sum, [parts, weight]) => {
    const sign = dot(parts.slice(3, 7), first.slice(3, 7)) < 0 ? -1 : 1;
    return add(sum, parts.map((part, place) => (place >= 3 && place < 7 ? part * sign : part)), weight / total);
  }, Array(10).fill(0));
}

/**
 * The rotation `b`, and then `a`.
 * @param {number[]} a
 * @param {number[]} b
 */
const product = (a, b) => [...add(add(cross(a, b), b, a[3]), a, b[3]), a[3] * b[3] - dot(a.slice(0, 3), b)];

/**
 * `base` with a share of how `own` differs from `reference`. All three are lists as for `transform`.
 * @param {number[]} base
 * @param {number[]} own
 * @param {number[]} reference
 * @param {number} share
 */
export function overlaid(base, own, reference, share) {
  const rotation = (/** @type {number[]} */ parts) => unit(parts.slice(3, 7));
  const whole = add(add(base, own), reference, -1);
  const inverse = rotation(reference).map((part, place) => (place < 3 ? -part : part));
  whole.splice(3, 4, ...product(product(rotation(own), inverse), rotation(base)));
  return blended([[base, 1 - share], [whole, share]]);
}

/** Where root motion has taken a character. */
export function placed([forward, right, up, turn]) {
  const half = (-turn * Math.PI) / 360;
  return transform([-right, up, forward, 0, Math.sin(half), 0, Math.cos(half), 1, 1, 1]);
}
