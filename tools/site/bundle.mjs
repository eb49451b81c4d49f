// Bundles scripts or style sheets with esbuild, and prints the files that it made as JSON.
import path from "node:path";
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import { styles } from "./styles.mjs";

const { options, modules, art } = await json(process.stdin);

// "alkort:NAME" is data from the build, and "art:NAME" an image that it drew.
const generated = {
  name: "generated",
  setup(bundler) {
    bundler.onResolve({ filter: /^alkort:/ }, ({ path }) =>
      path in modules ? { path, namespace: "data" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "data" }, ({ path }) => ({
      contents: JSON.stringify(modules[path]),
      loader: "json",
    }));
    bundler.onResolve({ filter: /^art:/ }, (image) => ({ path: path.join(art, image.path.slice(4)) }));
  },
};

const files = [".svg", ".png", ".webp", ".jpg", ".woff2"];
const result = await build({
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none",
  target: ["chrome115", "firefox115", "safari16.4"],
  loader: Object.fromEntries(files.map((suffix) => [suffix, "file"])),
  outdir: "assets",
  write: false,
  metafile: true,
  logLevel: "error",
  plugins: [generated, styles],
  ...options,
}).catch((error) => {
  if (!error.errors) console.error(error); // esbuild has printed its own.
  process.exit(1);
});

const made = result.outputFiles.map((file) => {
  const address = `assets/${path.basename(file.path)}`;
  const { entryPoint } = result.metafile.outputs[address];
  return {
    name: entryPoint ? path.basename(entryPoint) : path.basename(address).replace(/-\w+(?=\.\w+$)/, ""),
    address: entryPoint ? null : address,
    content: Buffer.from(file.contents).toString("base64"),
  };
});
console.log(JSON.stringify(made));
