import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
    {
        files: ["resources/player/*.js"],
        languageOptions: { globals: globals.browser },
        // Users' text must never be read as HTML.
        rules: {
            "no-restricted-properties": ["error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
        },
    },
    // A test's functions run partly in Node.js and partly in the page.
    { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
