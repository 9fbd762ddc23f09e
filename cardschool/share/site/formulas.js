// MathJax's settings. It finds formulas as it does in JupyterLab, and only in the parts of a page that are marked.
window.MathJax = {
  tex: { inlineMath: [["$", "$"], ["\\(", "\\)"]] },
  startup: { elements: ["[data-formulas]"] },
  options: { enableMenu: false }, // Some of its choices would fetch files from another host.
};
