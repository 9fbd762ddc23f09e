// MathJax's settings. It finds formulas as it does in JupyterLab, and only in the parts of a page that are marked.
// If a page has any MathJax, widgets send their labels to MathJax 2's `Hub`. The one here leaves them as plain text.
window.MathJax = {
  Hub: { Queue() {} },
  tex: { inlineMath: [["$", "$"], ["\\(", "\\)"]] },
  startup: {
    elements: ["[data-formulas]"],
    ready() {
      MathJax.Hub = MathJax.config.Hub; // On loading, MathJax moves these settings to `config`.
      MathJax.startup.defaultReady();
    },
  },
  options: { enableMenu: false }, // Some of its choices would fetch files from another host.
};
