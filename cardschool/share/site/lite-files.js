// Runs first in JupyterLite's page, and decides how that page and its Python get their files.
(() => {
  // On the static site, JupyterLite would unregister every service worker on the origin, and then register its own.
  // So we hide the others from it, and do not let it register. It then uses the site's (see service-worker.js).
  const workers = origin === "null" ? undefined : navigator.serviceWorker;
  if (workers) {
    workers.getRegistrations = async () => [];
    workers.register = async () => {
      throw new Error("The site's own service worker is not running, so Python cannot see JupyterLite's files.");
    };
  }
  if (origin !== "null" || parent === window) return;

  // When served, the page is sandboxed, and a browser caches nothing for it. So the page around it fetches its files.
  // This function is also run in Python's worker, from its source text, so it can use nothing from outside itself.
  function fetchThrough(ask, folder) {
    const fetchIt = self.fetch;
    self.fetch = async (wanted, options) => {
      const { url, method } = new Request(wanted, options);
      if (method !== "GET" || !url.startsWith(folder)) return fetchIt(wanted, options);
      const { port1, port2 } = new MessageChannel();
      ask(url, port2);
      const { status, type, bytes } = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
      port1.close();
      return new Response(bytes, { status, headers: { "Content-Type": type } });
    };
  }

  const FOLDER = new URL("..", location).href;
  const askThePage = (url, port) => parent.postMessage({ kind: "fetch", url }, "*", [port]);
  fetchThrough(askThePage, FOLDER);

  // Most of JupyterLite's scripts are numbered chunks, which it loads by adding them to the head of the page.
  const addToTheHead = document.head.appendChild.bind(document.head);
  document.head.appendChild = (element) => {
    if (element.tagName !== "SCRIPT" || !/\/(\d+|jlab_core)\.[0-9a-f]+\.js/.test(element.src)) return addToTheHead(element);
    fetch(element.src)
      .then(async (reply) => reply.ok && (element.src = URL.createObjectURL(await reply.blob())))
      .finally(() => addToTheHead(element));
    return element;
  };

  // A sandboxed page may not start a worker from a file, but it may from a line that imports one.
  const asModule = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
  const inTheWorker = `(${fetchThrough})((url, port) => postMessage({ cardschoolWants: url }, [port]), ${JSON.stringify(FOLDER)});`;
  window.Worker = class extends Worker {
    constructor(url, options) {
      const imports = [asModule(inTheWorker), new URL(url, location)].map((each) => `import ${JSON.stringify(each)};`);
      super(options?.type === "module" ? asModule(imports.join("")) : url, options);
      this.addEventListener("message", (event) => {
        if (!event.data?.cardschoolWants) return;
        event.stopImmediatePropagation();
        askThePage(event.data.cardschoolWants, event.ports[0]);
      });
    }
  };
})();
