import js from "@eslint/js";
import globals from "globals";

// Paths are from the repository's root, where scripts/test runs this.
export default [
  js.configs.recommended,
  { files: ["web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/pack-site.js"], languageOptions: { globals: globals.node } },
  // These run in Node, and hand functions to the page.
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
