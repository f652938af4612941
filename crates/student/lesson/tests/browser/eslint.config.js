// Paths start from the repository's root, where .ci/browser runs the linter.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  {
    files: [
      "crates/student/lesson/assets/*.js",
      "checks/maps/player/*.js",
      "crates/teaching/class/src/page/*.js",
    ],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: {
      // The scripts share their top-level names, which the type checker follows.
      "no-undef": "off",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text from a film must stay text.",
        })),
      ],
    },
  },
  {
    files: ["crates/student/lesson/tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
