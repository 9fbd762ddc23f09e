"use strict";
// Voilà typesets every page. One with no formula in it is given this in place of MathJax.
window.MathJax = { Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } } };
