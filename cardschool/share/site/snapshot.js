// Keeps a copy of Python's memory from just after the course was imported, so that the next visit can skip the importing.
// The copy is made before any of the learner's record is read. The site works without it, only more slowly, so no
// failure to keep or read it is an error.
const ROOM_TO_SPARE = 10; // It is kept only if there is room for this many copies, because the record matters more.

export function snapshots({ root, release }) {
  const cacheName = `cardschool's Python ${root}`;
  // Python reads the time zone once, as it starts.
  const key = `${root}snapshot?${new URLSearchParams({ release, zone: Intl.DateTimeFormat().resolvedOptions().timeZone })}`;
  const orNothing = (action) => (...given) => action(...given).catch(() => undefined);

  const find = orNothing(async () => caches.match(key, { cacheName }));
  const forget = orNothing(async () => caches.delete(cacheName));
  const keep = orNothing(async (makeSnapshot) => {
    const bytes = makeSnapshot(); // This comes before any waiting, while Python has still read no record.
    await forget();
    // Safari 16 cannot say how much room there is, and allows about 1 GB.
    const { quota, usage } = (await navigator.storage?.estimate?.()) ?? { quota: Infinity, usage: 0 };
    if (quota - usage > ROOM_TO_SPARE * bytes.length) await (await caches.open(cacheName)).put(key, new Response(bytes));
  });
  return { find, keep, forget };
}
