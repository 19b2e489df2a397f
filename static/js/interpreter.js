// Starts Pyodide on our precompiled library, for the page and for the worker alike.
import { download, failure, urlOf, watched } from "./download.js";
import { PYODIDE_VERSION } from "./release.js";

export const START_SECONDS = 90;

const MODULES = "/modules";
const WASM = "pyodide.asm.wasm";
const PYODIDE = [WASM, "pyodide.js", "pyodide.asm.js", "pyodide-lock.json", "library.bin"];
// The library goes straight into the file system, so the zip that Pyodide insists on is an empty one.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

let running;

// PyScript takes this module for Pyodide's own, and so gets the interpreter that `startPython` made.
export const version = PYODIDE_VERSION;
export const loadPyodide = async () => running;

/** Downloads Pyodide and the `extras`, and resolves to an interpreter with every archive unpacked. */
export async function startPython(extras, onProgress = () => {}) {
  if (typeof WebAssembly !== "object") throw failure("wasm", "WebAssembly is not available");
  let streamed;
  const files = await download([...PYODIDE, ...extras], onProgress, (name, response) => {
    // Compiling as the bytes arrive is quickest, but is refused if the host gives the wrong MIME type.
    if (name === WASM) streamed = WebAssembly.compileStreaming?.(response.clone()).catch(() => null);
  });
  const archives = Object.keys(files).filter((name) => name.endsWith(".bin"));
  const compile = async () => (await streamed) ?? WebAssembly.compile(files[WASM]);
  const [module, [pyodide, emscripten], contents] = await Promise.all([
    watched(START_SECONDS, "wasm", compile),
    importAll("pyodide.js", "pyodide.asm.js"),
    watched(START_SECONDS, "start", () => Promise.all(archives.map((name) => inflate(files[name])))),
  ]);
  const options = {
    indexURL: new URL(".", urlOf(WASM)).href,
    createPyodideModule: emscripten.default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    env: { PYTHONPATH: MODULES },
    fsInit: async (fileSystem) => contents.forEach((archive) => unpack(archive, fileSystem)),
  };
  running = await watched(START_SECONDS, "start", () => supplying(module, () => pyodide.loadPyodide(options)));
  return running;
}

/** Imports modules that have been downloaded, and so are normally in the HTTP cache. */
export const importAll = (...names) =>
  watched(START_SECONDS, "download", () => Promise.all(names.map((name) => import(urlOf(name)))));

/**
 * Pyodide has no option for a module that is compiled already, and hangs if it cannot instantiate its own.
 * So while `load` runs, its two requests and its instantiation are answered from here.
 */
function supplying(module, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const folder = new URL(".", urlOf(WASM)).href;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url, options) =>
      String(url).startsWith(folder) ? new Response(EMPTY_ZIP) : fetch(url, options);
    WebAssembly.instantiateStreaming = (_, imports) =>
      new Promise((done) => WebAssembly.instantiate(module, imports).then((instance) => done({ instance, module }), reject));
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The format is described in py/ebony_horse/site/archive.py. */
function unpack(archive, fileSystem) {
  let offset = archive.indexOf(0x0a) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, offset)))) {
    fileSystem.mkdirTree(`${MODULES}/${path.replace(/[^/]+$/, "")}`);
    fileSystem.writeFile(`${MODULES}/${path}`, archive.subarray(offset, (offset += size)), { canOwn: true });
  }
}
