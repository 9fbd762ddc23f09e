// Finds JavaScript that the browsers in package.json do not have. `npm run lint` runs it.
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";

export default [
  { ignores: ["**/compile.mjs"] },
  { ...compat.configs["flat/recommended"], settings: { lintAllEsApis: true, ignoreConditionalChecks: true } },
  esX.configs["flat/restrict-to-es2023"], // Safari 16.4 has all of ECMAScript 2023.
  { files: ["**/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
