import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "packages"] },
  js.configs.recommended,
  { files: ["web/*.js"], languageOptions: { globals: globals.browser } },
  // These run in Node, and hand functions to the page.
  {
    files: ["tests/**/*.js", "scripts/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
