import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  {
    files: ["src/**/*.js"],
    extends: [js.configs.recommended, typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // The type checker knows the browser's globals.
      "no-undef": "off",
      eqeqeq: "error",
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
      // Card names and text come from a designer's file, and must stay text.
      "no-restricted-syntax": [
        "error",
        { selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/]" },
      ],
    },
  },
  { ignores: ["target"] },
);
