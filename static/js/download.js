// Downloads the files that release.js lists. Every download ends: whole and checked, or with an error.
import { FILES } from "./release.js";

const STALL_SECONDS = 20;

export const SITE = new URL("../../../", import.meta.url);
export const urlOf = (name) => new URL(FILES[name].path, SITE).href;

/** An error whose `kind` is "download", "wasm" or "start". One that has a kind already keeps it. */
export function failure(kind, cause) {
  if (cause?.kind) return cause;
  return Object.assign(new Error(cause?.message ?? String(cause), { cause }), { kind });
}

/**
 * Runs `work(alive)`, and rejects if `seconds` pass without a call of `alive`.
 * It counts ticks, not time, so a device that slept is not taken for a stall.
 */
export function watched(seconds, kind, work) {
  let idle = 0;
  let timer;
  return new Promise((resolve, reject) => {
    timer = setInterval(() => ++idle > seconds && reject(failure(kind, `no progress in ${seconds} s`)), 1000);
    work(() => (idle = 0)).then(resolve, (error) => reject(failure(kind, error)));
  }).finally(() => clearInterval(timer));
}

/**
 * Resolves to the bytes of each named file. `onProgress` gets the fraction received so far, and
 * `onResponse(name, response)` may clone a response to work on it as it arrives.
 */
export function download(names, onProgress, onResponse) {
  const total = names.reduce((sum, name) => sum + FILES[name].size, 0);
  const received = new Map();
  const abandon = new AbortController();

  return watched(STALL_SECONDS, "download", async (alive) => {
    async function attempt(name, cache) {
      const response = await fetch(urlOf(name), { cache, signal: abandon.signal });
      if (!response.ok) throw new Error(`status ${response.status}`);
      onResponse(name, response);
      return read(response, FILES[name], (count) => {
        alive();
        received.set(name, Math.max(count, received.get(name) ?? 0));
        onProgress([...received.values()].reduce((sum, part) => sum + part) / total);
      });
    }
    // The second attempt goes past the HTTP cache, which may be holding a bad copy.
    const obtain = (name) =>
      attempt(name, "default")
        .catch(() => attempt(name, "reload"))
        .then(
          (bytes) => [name, bytes],
          (error) => Promise.reject(new Error(`${name}: ${error.message}`)),
        );
    return Object.fromEntries(await Promise.all(names.map(obtain)));
  }).catch((error) => {
    abandon.abort();
    throw error;
  });
}

async function read(response, { size, sha256 }, onCount) {
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let count = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    if (count + chunk.value.length > size) throw new Error("too long");
    bytes.set(chunk.value, count);
    onCount((count += chunk.value.length));
  }
  if (count < size) throw new Error("cut short");
  // The service worker has checked what it stores. Plain HTTP has no crypto.subtle, and makes do with the size.
  const check = crypto.subtle && response.headers.get("Checked-Hash") !== sha256;
  if (check && hex(await crypto.subtle.digest("SHA-256", bytes)) !== sha256) throw new Error("corrupt");
  return bytes;
}

const hex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
