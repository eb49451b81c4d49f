// Two things that style sheets may say and no browser understands: named breakpoints, and every sheet in a folder.
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";

// Used as `@media (--short)`. A part that depends on its own size takes a container query.
const BREAKPOINTS = {
  narrow: "(max-width: 350px)",
  phone: "(max-width: 599px)",
  upright: "(max-width: 460px) and (min-height: 520px)",
  wide: "(min-width: 760px)",
  vast: "(min-width: 1140px)",
  short: "(max-height: 560px)",
  sideways: "(max-height: 560px) and (min-width: 480px) and (min-aspect-ratio: 7 / 5)",
  landscape: "(min-width: 560px) and (min-aspect-ratio: 1)",
  roomy: "(min-width: 760px) and (min-height: 561px)",
  tall: "(min-width: 600px) and (min-height: 720px)",
};

function breakpoint(_, name) {
  if (!(name in BREAKPOINTS)) throw new Error(`There is no breakpoint --${name}.`);
  return BREAKPOINTS[name];
}

export const styles = {
  name: "styles",
  setup(bundler) {
    bundler.onResolve({ filter: /^every:/ }, ({ path }) => ({ path: path.slice(6), namespace: "folder" }));
    bundler.onLoad({ filter: /./, namespace: "folder" }, async (folder) => {
      const sheets = (await readdir(folder.path, { recursive: true })).filter((name) => name.endsWith(".css"));
      const imports = sheets.sort().map((name) => `@import "./${name.replaceAll(path.sep, "/")}";`);
      return { contents: imports.join(""), loader: "css", resolveDir: path.resolve(folder.path) };
    });
    bundler.onLoad({ filter: /\.css$/, namespace: "file" }, async (sheet) => ({
      contents: (await readFile(sheet.path, "utf8")).replace(/(?<=@media[^{]*)\(--([a-z]+)\)/g, breakpoint),
      loader: "css",
    }));
  },
};
