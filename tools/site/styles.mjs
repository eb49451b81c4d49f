// Two things that style sheets may say and no browser understands: named breakpoints, and every sheet in a folder.
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";

// Used as `@media (--short)`. They are in rem, so that a browser with a larger font gets a smaller screen's layout.
// After `@container` they measure that container, and follow large print as well.
const rem = (pixels) => `${pixels / 16}rem`;
const BREAKPOINTS = {
  narrow: `(max-width: ${rem(350)})`,
  phone: `(max-width: ${rem(599)})`,
  upright: `(max-width: ${rem(460)}) and (min-height: ${rem(520)})`,
  wide: `(min-width: ${rem(760)})`,
  vast: `(min-width: ${rem(1140)})`,
  short: `(max-height: ${rem(560)})`,
  sideways: `(max-height: ${rem(560)}) and (min-width: ${rem(480)}) and (min-aspect-ratio: 7 / 5)`,
  landscape: `(min-width: ${rem(560)}) and (min-aspect-ratio: 1)`,
  roomy: `(min-width: ${rem(760)}) and (min-height: ${rem(561)})`,
  tall: `(min-width: ${rem(600)}) and (min-height: ${rem(720)})`,
};

const NAMED_QUERY = /(?<=@(?:media|container)[^{]*)\(--([a-z]+)\)/g;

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
      contents: (await readFile(sheet.path, "utf8")).replace(NAMED_QUERY, breakpoint),
      loader: "css",
    }));
  },
};
