import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/pkg/"] },
  js.configs.recommended,
  { files: ["examples/web/page/*.js", "tests/web/*.test.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
