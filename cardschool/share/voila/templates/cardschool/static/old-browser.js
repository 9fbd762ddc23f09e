// Tells someone whose browser cannot run the course why not, because reloading would never help them.
// It is written in the JavaScript of 2009, so that any browser can run it. It tests for features that
// Safari has had since version 16.4. The static site and the labs also need WebAssembly.
(function () {
  var script = document.currentScript;

  function isNewEnough() {
    try {
      return Boolean(new RegExp("(?<=a)b") && CSS.supports("selector(:has(*))") && CSS.supports("container-type", "size"));
    } catch (error) {
      return false;
    }
  }

  function cause() {
    if (!isNewEnough()) return script.getAttribute("data-too-old");
    return typeof WebAssembly === "undefined" ? script.getAttribute("data-no-webassembly") : null;
  }

  var words = cause();
  if (!words) return;
  document.documentElement.className += " cannot-run";
  addEventListener("DOMContentLoaded", function () {
    var notice = document.createElement("p");
    notice.id = "cannot-run";
    notice.setAttribute("role", "alert");
    notice.textContent = words;
    document.body.insertBefore(notice, document.body.firstChild);
  });
})();
