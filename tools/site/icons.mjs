// Draws an SVG as a square PNG on stdout.
import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const { svg, size } = await json(process.stdin);
await initWasm(readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
process.stdout.write(new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng());
