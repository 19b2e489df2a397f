// Keeps one complete build and answers from it. The build puts this file at the top of the site, with two
// constants before it: VERSION, and HASHES, the SHA-256 of every file by its path.

const SCOPE = registration.scope;
// Copies of the site on one origin share their cache storage, so the names carry the scope.
const PREFIX = `ebony-horse ${SCOPE} `;
const CACHE = PREFIX + VERSION;
const VERSIONED = /^(assets|runtime)\//;

// A build that cannot be stored whole is never installed, and the one before it carries on.
addEventListener("install", (event) => event.waitUntil(storeAll()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const asked = url.slice(SCOPE.length) || "index.html";
  // Some hosts redirect page.html to page.
  const path = Object.hasOwn(HASHES, `${asked}.html`) ? `${asked}.html` : asked;
  if (Object.hasOwn(HASHES, path) || VERSIONED.test(path)) {
    event.respondWith(answer(path, event.request));
  }
});

async function answer(path, request) {
  // The browser keeps the first visit's compiled WebAssembly with its HTTP cache's copy, not with ours.
  // The page checks that copy's hash, and asks again with "reload" if it is bad.
  if (path.endsWith(".wasm") && request.cache !== "reload") {
    const cached = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (cached?.ok && cached.headers.get("Content-Type") === "application/wasm") return cached;
  }
  return (await stored(path).catch(() => null)) ?? fetch(request);
}

addEventListener("message", (event) => {
  const reply = (answer) => event.ports[0].postMessage(answer);
  if (event.data === "activate") skipWaiting();
  if (event.data === "version") reply({ version: VERSION });
  // Browsers, and other pages of the origin, may empty a cache and leave its service worker.
  if (event.data === "store") event.waitUntil(storeAll().then(() => reply({ stored: true }), () => reply({})));
  if (event.data === "tidy") event.waitUntil(dropOtherBuilds());
});

const allBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Tabs that were opened before an update go on asking for the versioned files of their own build. */
async function stored(path) {
  for (const cacheName of VERSIONED.test(path) ? [CACHE, ...(await allBuilds())] : [CACHE]) {
    const response = await caches.match(SCOPE + path, { cacheName });
    if (response) return response;
  }
}

async function storeAll() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(HASHES).filter((path) => !present.has(SCOPE + path));
  await Promise.all(missing.map(async (path) => cache.put(SCOPE + path, await obtain(path))));
}

/** From the nearest place that has the right bytes: another build, the HTTP cache, the host. */
async function obtain(path) {
  const url = SCOPE + path;
  for (const source of [() => stored(path), () => fetch(url), () => fetch(url, { cache: "reload" })]) {
    const response = await source().catch(() => null);
    const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
    if (bytes && (await belongs(path, bytes))) {
      // A new response, because one that was redirected may not answer a navigation.
      const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
      return new Response(bytes, { headers: { "Checked-Hash": HASHES[path], ...(type && { "Content-Type": type }) } });
    }
  }
  throw new Error(`${path} is missing or belongs to another build`);
}

async function belongs(path, bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === HASHES[path]) return true;
  // Some hosts add to every page. Such a page will do if it is whole and names this build.
  const page = path.endsWith(".html") ? new TextDecoder().decode(bytes) : "";
  return page.includes(`assets/${VERSION}/`) && page.includes("</html>");
}

/** Asked for by a page of this build. If it is the only page, nothing can need another build. */
async function dropOtherBuilds() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const others = (await allBuilds()).filter((name) => name !== CACHE);
  const alone = pages.filter(({ url }) => url.startsWith(SCOPE)).length === 1;
  if (alone && !registration.installing && !registration.waiting) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}
