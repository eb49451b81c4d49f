// Prints each court card's picture as SVG. The package has only React components, so they are run on a stand-in.
import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";

const COLOURS = { red: "#c2362f", "#44F": "#24456e", "#FC4": "#eab94d" };
const PICTURE = { width: 164.8, height: 260.8 };
const CAMEL_CASED = new Set(["viewBox", "preserveAspectRatio"]);

const source = await readFile(`node_modules/${await json(process.stdin)}/dist/index.esm.js`, "utf8");
const standIn = `
  const _extends = Object.assign;
  const React = { createElement: (tag, props, ...children) => ({ tag, props, children: children.filter(Boolean) }) };
`;
const pack = await import(`data:text/javascript,${encodeURIComponent(standIn + source.replace(/^import .*$/gm, ""))}`);

function attribute([name, value]) {
  const dashed = CAMEL_CASED.has(name) ? name : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  // A hundredth of a unit in a picture 2,000 high is finer than any screen.
  const shortened = name === "d" ? value.replace(/(\.\d\d)\d+/g, "$1") : (COLOURS[value] ?? value);
  return ` ${name === "xlinkHref" ? "href" : dashed}="${shortened}"`;
}

const markup = ({ tag, props, children }) =>
  `<${tag}${Object.entries(props ?? {})
    .map(attribute)
    .join("")}>${children.map(markup).join("")}</${tag}>`;

// The card's own frame, indices and pips are left behind: ours are drawn to be read on a phone.
function picture(card) {
  const children = card.children.filter(({ tag, props }) => tag === "defs" || props?.height === PICTURE.height);
  const viewBox = [-PICTURE.width / 2, -PICTURE.height / 2, PICTURE.width, PICTURE.height].join(" ");
  return markup({ tag: "svg", props: { xmlns: "http://www.w3.org/2000/svg", viewBox }, children });
}

const courts = [..."KQJ"].flatMap((rank) =>
  [..."SHDC"].map((suit) => [rank + suit, picture(pack[suit + rank.toLowerCase()]({}))]),
);
console.log(JSON.stringify(Object.fromEntries(courts)));
