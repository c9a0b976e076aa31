// Bundles each library of the previewer's page into one module, with its types and its licences.
// With `--check` it writes nothing, and fails if the committed files are stale.

import { build } from "esbuild";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const LIBRARIES = ["codemirror", "three"];
const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const VENDOR = join(ROOT, "cli/src/preview/page/vendor");
const NOTICE = "// Written by `npm run bundle`.";

/** @param {string[]} parts */
const read = (...parts) => readFileSync(join(...parts), "utf8");

/** @param {string} name That of a package. */
function licence(name) {
  const folder = join(ROOT, "node_modules", name);
  const file = readdirSync(folder).find((own) => /^licen[cs]e/i.test(own));
  if (!file) throw new Error(`${name} has no licence file`);
  const { version } = JSON.parse(read(folder, "package.json"));
  return `${name} ${version}\n\n${read(folder, file).replaceAll("\r\n", "\n").trim()}\n`;
}

/** @type {Map<string, string>} */
const files = new Map();
/** @type {Set<string>} */
const packages = new Set();
for (const library of LIBRARIES) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`cli/libraries/${library}.js`],
    banner: { js: `${NOTICE} The licences are in LICENSES.txt, beside this file.` },
    bundle: true,
    format: "esm",
    legalComments: "none",
    metafile: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  files.set(`${library}.js`, outputFiles[0].text);
  files.set(`${library}.d.ts`, `${NOTICE}\nexport * from "../../../../libraries/${library}.js";\n`);
  for (const input of Object.keys(metafile.inputs)) {
    const name = /^node_modules\/(.*\/node_modules\/)?(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (name) packages.add(name.slice("node_modules/".length));
  }
}
files.set("LICENSES.txt", [...packages].sort().map(licence).join(`\n${"-".repeat(80)}\n\n`));

if (process.argv.includes("--check")) {
  const present = readdirSync(VENDOR);
  const isStale = (/** @type {string} */ name) => !present.includes(name) || read(VENDOR, name) !== files.get(name);
  const stale = [...new Set([...present, ...files.keys()])].filter(isStale);
  if (stale.length > 0) {
    console.error(`stale in ${VENDOR}: ${stale.join(", ")}. Run \`npm run bundle\``);
    process.exitCode = 1;
  }
} else {
  rmSync(VENDOR, { recursive: true, force: true });
  mkdirSync(VENDOR);
  files.forEach((text, name) => writeFileSync(join(VENDOR, name), text));
}
