import js from "@eslint/js";
import { readFileSync } from "node:fs";

/** @type {{ exclude: string[] }} */
const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));

/** @type {import("eslint").Linter.Config[]} */
export default [
  { ignores: exclude },
  js.configs.recommended,
  // `tsc` knows the globals of Node and of browsers, and reports any other name.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
];
