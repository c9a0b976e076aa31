// The types of what the server gives the stage. Only `tsc` reads this. Times are in milliseconds.

/** @typedef {number[]} Pose A joint's translation, quaternion and scale in its parent, and then its morph weights. */

/** @typedef {[low: number[], high: number[]]} Bounds */

/**
 * @typedef {object} Joint
 * @property {string} name
 * @property {number | null} parent It comes earlier.
 * @property {number} node Its place among the nodes of its file.
 * @property {Bounds | null} bounds A box around the part of the mesh that it moves.
 * @property {Pose} rest
 */

/**
 * @typedef {object} Rig
 * @property {string} file
 * @property {string} edition Changes with the file, its buffers and its textures.
 * @property {boolean} hasMesh
 * @property {Joint[]} joints
 */

/**
 * A clip on a rig.
 * @typedef {object} Recording
 * @property {{ time: number, joints: (Pose | null)[] }[]} frames A joint that its file lacks is `null`.
 * @property {Seam} seam
 * @property {string | null} notice
 */

/**
 * @typedef {object} Seam
 * @property {[joint: string, metres: number]} displaced
 * @property {[joint: string, degrees: number]} twisted
 * @property {import("../types.js").Travel} root
 * @property {import("../types.js").Travel} declared
 * @property {number} unseen The metres below which nothing can be seen.
 * @property {number} leastJump
 * @property {{ time: number, moved: number, jump: [joint: string, metres: number] | null }[]} stretches
 */

/**
 * What holds for any run of a machine.
 * @typedef {object} Scenery
 * @property {(Reel | null)[]} reels One for each clip.
 * @property {Mix[]} mixes
 */

/**
 * The frames of a sprite's clip.
 * @typedef {object} Reel
 * @property {number} source The first clip from the same file.
 * @property {[number: number, end: number][]} frames
 */

/** @typedef {{ name: string, caption: string, byMotion: boolean, points: { clip: number, place: number[] }[] }} Mix */

/**
 * What can be seen after one tick, besides the pose.
 * @typedef {object} Sights
 * @property {import("../types.js").Travel} [landing] The way to where a warp will end.
 * @property {Space[]} [spaces]
 * @property {(number | null)[]} [frames] For each track, the frame of its sprite.
 * @property {[window: string, from: number, to: number][][]} [spans] For each layer, the windows in its clip.
 */

/**
 * @typedef {object} Space
 * @property {number} layer
 * @property {number} mix
 * @property {[number, number][]} sides
 * @property {number[]} weights
 * @property {boolean} frozen Whether a warp holds its parameters.
 * @property {Axis[]} axes
 */

/**
 * @typedef {object} Axis
 * @property {number} now
 * @property {number | null} goal Where the meters that it reads are taking it.
 * @property {Slide | Stops | null} lever The input that moves it.
 */

/**
 * The parameter is `scale` times the input, plus `offset`.
 * @typedef {object} Slide
 * @property {string} input
 * @property {number} scale
 * @property {number} offset
 * @property {[low: number, high: number]} [whole] The range of an integer.
 * @property {number[]} [vector] What a `vec3` is now.
 * @property {number | null} [part] Of that. Without one, its length counts.
 */

/** @typedef {{ input: string, stops: [value: string, parameter: number][] }} Stops */

export {};
