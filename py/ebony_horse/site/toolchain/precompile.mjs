// Usage: node precompile.mjs FOLDER TASK
// Runs one task of precompile.py inside Pyodide, whose bytecode is the only kind that the browser can load.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, task] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide", "pyodide.mjs")));
  // A fixed seed makes the bytecode the same in every build. Tracebacks keep their lines but lose their
  // columns, which are a large part of the download.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  python.mountNodeFS("/job", folder);
  python.FS.chdir("/job");
  python.runPython(`import precompile; precompile.${task}()`);
} catch (error) {
  console.error(String(error.message).trim().split("\n").at(-1));
  process.exitCode = 1;
}
