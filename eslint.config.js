import js from "@eslint/js";
import globals from "globals";

// Safari 15 knows the syntax of 2021, and nothing is compiled for it.
export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021, sourceType: "module", globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
];
