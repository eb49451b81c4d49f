// Runs Python in Pyodide, with the checkout at /project and a folder for files in and out at /scratch.
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

// Node would print the whole line at fault, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { source, args, stdlib, project, scratch } = await json(process.stdin);
const pyodide = await loadPyodide({
  stdLibURL: stdlib ?? undefined,
  // Bytecode without column numbers is much smaller, and its tracebacks still have their lines.
  env: { HOME: "/project", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/project", project);
pyodide.mountNodeFS("/scratch", scratch);
pyodide.pyimport("sys").argv.extend(args);
pyodide.pyimport("gc").enable();
await pyodide.runPythonAsync(source);
