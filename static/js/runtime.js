// Starts PyScript and hands the page over to Python.
import { watched } from "./download.js";
import { START_SECONDS, importAll, startPython } from "./interpreter.js";
import { keepOffline } from "./offline.js";
import { FILES } from "./release.js";

const MAIN = "from ebony_horse.web.main import start; start()";
const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
const WORKER_SCRIPT_SECONDS = 30;

/** Resolves when Python has taken over; rejects with an error whose `kind` is "download", "wasm" or "start". */
export async function boot({ onProgress } = {}) {
  const pyscript = Object.keys(FILES).filter((name) => FILES[name].path.includes("/pyscript-"));
  const python = await startPython(["app.bin", ...pyscript], onProgress);
  const collector = python.pyimport("gc");
  collector.disable(); // what imports make lives for good, so looking for garbage in it is wasted time
  globalThis.ebonyHorse = { startWorker, keepOffline };

  const restoreDatabase = standInForDatabase();
  const plugins = PLUGINS.map((name) => `!${name}`);
  addToHead("py-config", JSON.stringify({ plugins, interpreter: new URL("interpreter.js", import.meta.url) }));
  addToHead("mpy-config", JSON.stringify({ plugins })); // or PyScript fetches them for MicroPython
  const [{ hooks }] = await importAll("core.js");
  hooks.worker.onBeforeRunAsync.clear(); // PyScript would eval this hook, which our policy forbids
  await watched(START_SECONDS, "start", () => runMain(hooks, restoreDatabase));
  collector.enable();
}

function runMain(hooks, beforeMain) {
  return new Promise((resolve, reject) => {
    hooks.main.onReady.add(({ interpreter, io }) => {
      beforeMain();
      io.stderr = reject; // where PyScript sends an exception
      // PyScript is about to write out its package as source and import it. Ours is compiled already.
      try {
        interpreter.pyimport("pyscript");
      } catch (error) {
        reject(error);
      }
    });
    // Without a target PyScript adds an element for output to the body.
    const script = addToHead("script", MAIN, { type: "py", async: "false", target: "py-config" });
    script.addEventListener("py:done", () => resolve());
  });
}

function addToHead(tag, text, attributes = {}) {
  const element = document.createElement(tag);
  element.textContent = text;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return document.head.appendChild(element);
}

/**
 * PyScript opens IndexedDB as it starts and hangs where storage is blocked, as in many embeds. It would store
 * nothing there for us, so it always gets an empty stand-in. Returns the function that undoes this.
 */
function standInForDatabase() {
  const succeed = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB") ?? { value: undefined };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => succeed(database) }, configurable: true });
  return () => Object.defineProperty(globalThis, "indexedDB", real);
}

/** A worker that always answers: with `readyok`, or with `{failed}` if even its script does not arrive. */
function startWorker() {
  const url = new URL("worker.js", import.meta.url).href;
  // A sandboxed frame has no origin of its own, and may only start a worker from a data: address.
  const source = origin === "null" ? `data:text/javascript,${encodeURIComponent(`import "${url}"`)}` : url;
  const worker = new Worker(source, { type: "module" });
  const greeting = new Promise((resolve, reject) => {
    worker.addEventListener("message", (event) => {
      if (event.data === "loaded") event.stopImmediatePropagation(); // it is not part of the protocol
      resolve();
    });
    worker.addEventListener("error", () => reject(new Error("the worker's script did not load")));
  });
  watched(WORKER_SCRIPT_SECONDS, "download", () => greeting).catch(({ message }) => {
    worker.terminate();
    worker.dispatchEvent(new MessageEvent("message", { data: { failed: message } }));
  });
  return worker;
}
