// The static site's way to save a lab: it writes the same rows that Python does (cardschool/progress/rows.py).
import { rows } from "./rows.js";

export function inThisBrowser({ root, saving }, asGiven) {
  const name = `cardschool ${new URL(root, location).pathname}`;
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

  function savedCells(all, lab) {
    const data = JSON.parse(all[saving.rows[lab]] ?? "null");
    if (data && data.version !== saving.version) throw new Error("This lab was saved by a newer Cardschool.");
    return data?.cells;
  }

  function passedChecks(all, passed) {
    const known = Object.keys(all).filter((key) => key.startsWith("lessons/")).map((key) => JSON.parse(all[key])?.name);
    return passed.filter((check) => !known.includes(`check/${check}`)).map((check, number) => {
      const at = new Date(Date.now() + number).toISOString().replace("Z", "000+00:00");
      return [`lessons/${at}`, JSON.stringify({ at, imported: false, name: `check/${check}` })];
    });
  }

  // A browser that stores nothing has no saved code either, so its labs still open.
  async function forEachLab(find) {
    let all = {};
    await rows(name)((stored) => ((all = stored), {}));
    return Object.fromEntries(Object.keys(saving.rows).map((lab) => [lab, find(all, lab)]).filter(([, cells]) => cells));
  }

  const read = () => forEachLab(savedCells);
  // What a lab's page last saved. If the record has other code, a progress file has brought it since.
  const lastSavedHere = () => forEachLab((all, lab) => JSON.parse(all[`lab-page/${lab}`] ?? "null")?.cells);

  async function save({ work, passed }) {
    const reply = { notice: "", stale: [], refused: [] };
    const trouble = await rows(name)((all) => {
      const written = passedChecks(all, passed);
      for (const [lab, { before, after }] of Object.entries(work)) {
        const [stored, row] = [savedCells(all, lab) ?? asGiven(lab), JSON.stringify({ version: saving.version, cells: after })];
        const pastLimit = after.length > saving.limits.cells ? "cells" : row.length > saving.limits.characters && "characters";
        if (pastLimit) reply.refused.push(lab), (reply.notice = saving.refusals[pastLimit]);
        else if (!same(stored, before) && !same(stored, after)) reply.stale.push(lab);
        else written.push([saving.rows[lab], row], [`lab-page/${lab}`, row]);
      }
      return Object.fromEntries([...written, ...(all["format/version"] ? [] : [["format/version", "1"]])]);
    });
    if (trouble) throw new Error(trouble);
    return reply;
  }

  return { read, lastSavedHere, save };
}
