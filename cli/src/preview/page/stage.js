// The floor, the character on it with its path, and the tracks of its pose.

import { clamp, colour, drag, find, make, surface } from "./dom.js";
import { posed } from "./skeleton.js";
import { add, carried, cross, dot, placed, unit } from "./space.js";

const NEAR = 0.05;
const PATH_SECONDS = 30;
const LIGHT = unit([0.4, 1, 0.6]);
/** The corners of each face of a box, anticlockwise from outside. Bit `n` of a corner is its side on axis `n`. */
const FACES = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
/** Stands in for a character that has no glTF: a body, a head and a nose. */
const DUMMY = [[[-0.22, 0, -0.13], [0.22, 1.35, 0.13]], [[-0.13, 1.42, -0.13], [0.13, 1.7, 0.13]], [[-0.04, 1.5, 0.13], [0.04, 1.58, 0.3]]];

const canvas = find("#stage canvas");
const camera = { around: 0.9, above: 0.3, zoom: 1 };
let [masks, model, height] = [[], null, 1.7];

export function show(app) {
  model = null;
  find("#masks").replaceChildren();
  find("#stage").classList.toggle("flat", !app.view.travels && !app.machine.clips.some((clip) => clip.drawn));
  canvas.onpointerdown = (down) =>
    drag(down, ({ movementX, movementY }) => {
      camera.around -= movementX / 150;
      camera.above = clamp(camera.above + movementY / 150, -0.1, 1.5);
      app.redraw();
    });
  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.zoom = clamp(camera.zoom * Math.exp(event.deltaY / 800), 0.3, 12);
    app.redraw();
  };
}

/** A layer with no `mask` may get one from the engine, so the page offers one for each. */
function adopt(app, recording) {
  model = recording;
  const names = model.joints.map((joint) => joint.name);
  const guess = names.find((name) => /spine|chest|torso/i.test(name)) ?? names[0];
  masks = app.machine.layers.slice(1).map((_, place) => (names.includes(masks[place]) ? masks[place] : app.machine.styles[place + 1].additive ? names[0] : guess));
  const offer = (layer, place) => {
    if (app.machine.styles[place + 1].mask) return [];
    const onchange = ({ target }) => ((masks[place] = target.value), app.redraw());
    return make("label", {}, `${layer} from `, make("select", { onchange }, names.map((name) => make("option", { selected: name === masks[place] }, name))));
  };
  find("#masks").replaceChildren(...app.machine.layers.slice(1).flatMap(offer));
  const resting = posed({ frame: { tracks: [] } }, model, [], placed([0, 0, 0, 0]));
  const points = resting.flatMap((joint) => (joint.bounds ? corners(joint.place, joint.bounds) : [joint.place.origin]));
  height = Math.max(0.1, ...points.map((point) => Math.hypot(...point)));
}

const corners = (place, bounds) => [...Array(8).keys()].map((corner) => carried(place, [0, 1, 2].map((axis) => bounds[(corner >> axis) & 1][axis])));

/** Functions that draw in the scene, seen from the orbiting camera. */
function lens({ pen, width, height: tall }, target) {
  const { around, above, zoom } = camera;
  const back = [Math.sin(around) * Math.cos(above), Math.sin(above), Math.cos(around) * Math.cos(above)];
  const [eye, right] = [add(target, back, 2.8 * height * zoom), unit(cross([0, 1, 0], back))];
  const seen = (point) => [right, cross(back, right), back].map((axis, place) => dot(add(point, eye, -1), axis) * (place < 2 ? 1 : -1));
  const flat = ([x, y, depth]) => [width / 2 + (x / depth) * tall * 1.7, tall / 2 - (y / depth) * tall * 1.7];
  const line = (from, to, style, thickness) => {
    const [a, b] = [seen(from), seen(to)].sort((one, other) => other[2] - one[2]);
    if (a[2] < NEAR) return;
    Object.assign(pen, { strokeStyle: style, lineWidth: thickness, lineCap: "round" });
    pen.stroke(new Path2D(`M${flat(a)}L${flat(b[2] < NEAR ? add(a, add(b, a, -1), (a[2] - NEAR) / (a[2] - b[2])) : b)}`));
  };
  const face = (points, style) => {
    if (points.some((point) => seen(point)[2] < NEAR)) return;
    pen.fillStyle = style;
    pen.fill(new Path2D(`M${points.map((point) => flat(seen(point))).join("L")}z`));
  };
  return { eye, line, face, depth: (point) => seen(point)[2] };
}

function floor({ line }, [x, , z]) {
  const [step, reach] = [10 ** Math.round(Math.log10(height / 1.7)), 12];
  const [middleX, middleZ] = [x, z].map((part) => Math.round(part / step));
  for (let along = -reach; along <= reach; along += 1) {
    for (let part = -reach; part < reach; part += 1) {
      const style = `rgb(89 99 110 / ${0.4 * Math.max(0, 1 - Math.hypot(along, part + 0.5) / reach)})`;
      line([(middleX + along) * step, 0, (middleZ + part) * step], [(middleX + along) * step, 0, (middleZ + part + 1) * step], style, 1);
      line([(middleX + part) * step, 0, (middleZ + along) * step], [(middleX + part + 1) * step, 0, (middleZ + along) * step], style, 1);
    }
  }
}

function boxes({ eye, face, depth }, all) {
  const faces = all.flatMap(([points, hue]) => FACES.map((own) => [own.map((corner) => points[corner]), hue])).map(([points, hue]) => {
    const normal = unit(cross(add(points[1], points[0], -1), add(points[2], points[0], -1)));
    return { points, hue, normal, distance: depth(add(points[0], add(points[2], points[0], -1), 0.5)) };
  });
  const facing = faces.filter(({ points, normal }) => dot(normal, add(eye, points[0], -1)) > 0).sort((a, b) => b.distance - a.distance);
  facing.forEach(({ points, hue, normal }) => face(points, `hsl(${hue} 55% ${66 + 16 * dot(normal, LIGHT)}% / 0.55)`));
}

function figure(view, joints) {
  const hasMesh = joints.some((joint) => joint.bounds);
  boxes(view, joints.filter((joint) => joint.bounds).map((joint) => [corners(joint.place, joint.bounds), joint.layers.length > 1 ? 30 : 212]));
  // Rigs have helper joints that move no part of the mesh.
  for (const { above, place, bounds } of joints.filter((joint) => joint.bounds || !hasMesh)) {
    if (above && (above.bounds || !bounds)) view.line(above.place.origin, place.origin, "#1f2328", 2);
    view.line(place.origin, add(place.origin, [0, 1e-4, 0]), "#1f2328", 6);
  }
}

function tracks({ frame, machine }) {
  const row = ([layer, place, time, weight]) => {
    const [clip, bar] = [machine.clips[place], make("i")];
    Object.assign(bar.style, { width: `${weight * 100}%`, background: colour(clip.name, 84) });
    const share = frame.layers[layer] < 1 ? ` at ${Math.round(frame.layers[layer] * 100)}%` : "";
    const name = layer || share ? `${machine.layers[layer]}${share}: ${clip.name}` : clip.name;
    return make("div", {}, bar, make("span", {}, name), make("span", {}, `${Math.round(time)}/${Math.round(clip.length)} ms · ${Math.round(weight * 100)}%`));
  };
  const [forward, right, , turn] = frame.place;
  const place = `forward ${forward.toFixed(2)} m · right ${right.toFixed(2)} m · turn ${turn.toFixed(0)}°`;
  find("#tracks").replaceChildren(...frame.tracks.map(row), ...(frame.place.some(Boolean) ? [make("div", { id: "place" }, place)] : []));
}

export function draw(app) {
  const { take, tick, frame, machine } = app;
  tracks(app);
  if (!canvas.clientHeight) return;
  const recording = model ?? app.recording(machine.clips.findIndex((clip) => clip.drawn));
  if (recording && !model) adopt(app, recording);
  if (!model) height = 1.7;
  const base = placed(frame.place);
  const view = lens(surface(canvas), add(base.origin, [0, height * 0.55, 0]));
  floor(view, base.origin);
  view.face([[0, 0, 0.42], [0.2, 0, -0.15], [0, 0, -0.04], [-0.2, 0, -0.15]].map((point) => carried(base, point.map((part) => part * height * 0.7))), "#1f232826");
  const stride = Math.ceil(take.hz / 20);
  for (let at = tick; at > 0 && at > tick - PATH_SECONDS * take.hz; at -= stride) {
    const [from, to] = [take.frame(at), take.frame(Math.max(at - stride, 0))];
    if (from && to) view.line(placed(from.place).origin, placed(to.place).origin, "#f59f00", 3);
  }
  const covered = machine.styles.slice(1).map((style, place) => style.mask ?? { joints: [masks[place]], except: [] });
  model ? figure(view, posed(app, model, covered, base)) : boxes(view, DUMMY.map((bounds) => [corners(base, bounds), 212]));
}
