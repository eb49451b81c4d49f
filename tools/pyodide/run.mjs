// Runs Python in Pyodide, with the checkout at /project and a folder for files in and out at /scratch.
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { source, args, stdlib, project, scratch } = await json(process.stdin);
const pyodide = await loadPyodide({
  stdLibURL: stdlib ?? undefined,
  env: { HOME: "/project", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/project", project);
pyodide.mountNodeFS("/scratch", scratch);
pyodide.pyimport("sys").argv.extend(args);
try {
  await pyodide.runPythonAsync(source);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
