"use strict";
// Follows something at the server, as kernels do: it asks with the version that it has, and is answered on a change.
// `take` is given each answer, or null while there is none, with the status if there was one.
async function follow(url, take) {
  const REST = 1500;
  for (let known = ""; ; await new Promise((wake) => setTimeout(wake, REST))) {
    if (document.hidden) {
      known = "";
      await new Promise((wake) => addEventListener("visibilitychange", wake, { once: true }));
    }
    let reply;
    try {
      reply = await fetch(`${url}${url.includes("?") ? "&" : "?"}known=${known}`, { redirect: "error", signal: AbortSignal.timeout(15000) });
      if (!reply.ok) throw new Error(reply.statusText);
      known = take(await reply.text()) === false ? "" : reply.headers.get("Version");
    } catch {
      known = "";
      take(null, reply?.status);
    }
  }
}
