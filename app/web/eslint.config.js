import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, createEngine: "readonly" } } },
  { files: ["**/drivers/*.js"], languageOptions: { sourceType: "script", globals: globals.node } },
  { files: ["app/web/tools/**", "app/web/tests/**"], languageOptions: { globals: { ...globals.node, graze: "readonly" } } },
];
