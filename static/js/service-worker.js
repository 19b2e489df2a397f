// Keeps one complete build and answers from it. The build puts this file at the top of the site, with two
// constants before it: VERSION, and HASHES, the SHA-256 of every file to keep by its path.

const SCOPE = registration.scope;
// Copies of the site on one origin share their cache storage, so the names carry the scope.
// offline.js knows this name too.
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
  // If the cache has lost a file, the host may have moved on and lost it too. Its own page is then the safer one.
  if (request.mode === "navigate" && (await missing().catch(() => [])).length) {
    const page = await fetch(request).catch(() => null);
    if (page && page.status < 400) return page;
  }
  // The browser keeps the first visit's compiled WebAssembly with its HTTP cache's copy, not with ours.
  // The page checks that copy's hash, and asks again with "reload" if it is bad.
  if (path.endsWith(".wasm") && request.cache !== "reload") {
    const cached = await fromHttpCache(request.url).catch(() => null);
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

const fromHttpCache = (url) => fetch(url, { cache: "only-if-cached", mode: "same-origin" });
const allBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Tabs that were opened before an update go on asking for the versioned files of their own build. */
async function stored(path) {
  for (const cacheName of VERSIONED.test(path) ? [CACHE, ...(await allBuilds())] : [CACHE]) {
    const response = await caches.match(SCOPE + path, { cacheName });
    if (response) return response;
  }
}

async function missing() {
  const present = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  return Object.keys(HASHES).filter((path) => !present.has(SCOPE + path));
}

async function storeAll() {
  const cache = await caches.open(CACHE);
  await Promise.all((await missing()).map(async (path) => cache.put(SCOPE + path, await obtain(path))));
}

/** From the nearest place that has the right bytes: another build, the HTTP cache, the host. */
async function obtain(path) {
  const url = SCOPE + path;
  const fromHost = path.endsWith(".wasm") ? unpacked : fetch;
  for (const source of [() => stored(path), () => fromHost(url), () => fromHost(url, { cache: "reload" })]) {
    const response = await source().catch(() => null);
    const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
    const type = response?.headers.get("Content-Type");
    if (bytes && (await belongs(path, bytes, type))) {
      // A new response, because one that was redirected may not answer a navigation.
      return new Response(bytes, { headers: { "Checked-Hash": HASHES[path], ...(type && { "Content-Type": type }) } });
    }
  }
  throw new Error(`No offline play: the host lacks or has changed ${path}`);
}

/** Every host takes the packed copy of the WebAssembly, and none sends it larger than it is. */
async function unpacked(url, options) {
  const { body } = await fetch(url.replace(/wasm$/, "bin"), options);
  return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
}

/** Some hosts add to pages, minify scripts and styles, or shrink pictures. Such a file will do if it is whole. */
async function belongs(path, bytes, type) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === HASHES[path]) return true;
  const text = new TextDecoder().decode(bytes);
  const namesThisBuild = text.includes(`assets/${VERSION}/`);
  if (path.endsWith(".html")) return namesThisBuild && text.includes("</html>");
  if (path.endsWith(".webmanifest")) return namesThisBuild && text.trimEnd().endsWith("}");
  if (/\.(js|css)$/.test(path)) return text.includes("endOfFile"); // which the build appends
  return VERSIONED.test(path) && Boolean(type?.startsWith("image/"));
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
