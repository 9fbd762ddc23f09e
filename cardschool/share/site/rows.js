// The learner's record in IndexedDB. Each row has the number of the change that wrote it, so a tab reads only what is new.
export function rows(name) {
  const held = new Map(); // Written by Python, and not yet stored.
  let [database, seen] = [null, 0];

  const opened = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("rows", { keyPath: "key" }).createIndex("change", "change");
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  // `act` is given what other tabs have written, and whether earlier writes are still held. It returns what to write.
  // No other tab can come in between.
  // It is called once, whatever the browser refuses. The result names the trouble, if anything is not stored.
  return async function exchange(act) {
    let acted = false;
    const once = (news) => ((acted = true), Object.entries(act(news, held.size > 0)).forEach((row) => held.set(...row)));
    try {
      database ??= await opened();
      database.onversionchange = () => database?.close();
      const transaction = database.transaction("rows", "readwrite");
      const store = transaction.objectStore("rows");
      let latest = seen;
      store.index("change").getAll(IDBKeyRange.lowerBound(seen, true)).onsuccess = ({ target: { result } }) => {
        latest = seen = result.at(-1)?.change ?? seen;
        once(Object.fromEntries(result.map(({ key, value }) => [key, value])));
        if (held.size) latest += 1;
        for (const [key, value] of held) store.put({ key, value, change: latest });
      };
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      seen = latest;
      held.clear();
      return "";
    } catch (error) {
      database?.close();
      database = null;
      if (!acted) once({});
      return error?.name === "QuotaExceededError" ? "full" : "refused";
    }
  };
}
