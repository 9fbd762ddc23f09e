// Finds CSS that the browsers in package.json do not have. `npm run lint` runs it.
const HARMLESS_IF_MISSING = [
  "css-content-visibility", // It only makes a long worksheet quicker to draw.
  "css-paged-media", // It only sets the margins of a printed page.
  "css-touch-action", // Only Safari on a Mac lacks it, and a Mac has no touch screen.
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: HARMLESS_IF_MISSING }],
    // Before version 26.2, Safari drops this shorthand if it has a style, a color or a thickness.
    "declaration-property-value-allowed-list": { "text-decoration": ["none", "underline", "line-through"] },
  },
};
