// `npm --prefix tools/web run lint` runs this from the project's root, so paths start there.

import js from "@eslint/js";
import globals from "globals";

const IN_THE_BROWSER = ["tools/web/**/*.js", "host_tests/tools/web/**"];

export default [
  { ignores: [".*/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: IN_THE_BROWSER, languageOptions: { globals: globals.browser } },
  { ignores: IN_THE_BROWSER, languageOptions: { globals: globals.node } },
];
