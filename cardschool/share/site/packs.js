// Puts the site's Python files into Pyodide's file system. cardschool/site/packs.py says how they are packed.
// Every file is listed from the start, but a pack is unpacked only when Python first reads one of its files.
import { gunzipSync } from "./fflate.js";

const INPUT_OUTPUT_ERROR = 29; // Python sees this number as an OSError.

async function download(url) {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url}: ${reply.status}`);
  return new Uint8Array(await reply.arrayBuffer());
}

// Python cannot wait for a promise, so a pack that has not arrived yet is fetched with a request that blocks.
function downloadAtOnce(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url}: ${request.status}`);
  return new Uint8Array(request.response);
}

export class Packs {
  #downloaded = new Map();
  #unpacked = new Map();

  // `onFailure` is told when Python needs a pack that cannot be downloaded.
  constructor({ root, places }, onFailure) {
    this.urlOf = (name) => `${root}${places[name]}${name}.pack`;
    this.index = download(`${root}${places.index}index.json`).then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
    this.onFailure = onFailure;
  }

  async fetch(name) {
    if (this.#downloaded.has(name) || this.#unpacked.has(name)) return;
    const bytes = await download(this.urlOf(name));
    if (!this.#unpacked.has(name)) this.#downloaded.set(name, bytes);
  }

  // A pack that fails here is tried again when Python needs it.
  async fetchTheRest() {
    const names = Object.keys(await this.index).sort(); // This puts the advisors first, and they are needed soonest.
    for (const name of names) await this.fetch(name).catch(() => {});
  }

  async addTo(FS) {
    const folders = new Set();
    for (const [name, sizes] of Object.entries(await this.index)) {
      let end = 0;
      for (const [path, size] of Object.entries(sizes)) {
        const folder = path.slice(0, path.lastIndexOf("/"));
        if (!folders.has(folder)) FS.mkdirTree(folder);
        folders.add(folder);
        const start = end;
        end += size;
        this.#addFile(FS, path, size, () => this.#bytesOf(name, FS).subarray(start, start + size));
      }
    }
  }

  #addFile(FS, path, size, read) {
    const file = FS.create(path);
    const set = (value) => Object.defineProperty(file, "contents", { value, writable: true });
    file.usedBytes = size;
    Object.defineProperty(file, "contents", { get: () => set(read()).contents, set, configurable: true });
  }

  #bytesOf(name, FS) {
    try {
      if (!this.#unpacked.has(name)) this.#unpacked.set(name, gunzipSync(this.#downloaded.get(name) ?? downloadAtOnce(this.urlOf(name))));
    } catch (error) {
      this.onFailure(error);
      throw new FS.ErrnoError(INPUT_OUTPUT_ERROR);
    }
    this.#downloaded.delete(name);
    return this.#unpacked.get(name);
  }
}
