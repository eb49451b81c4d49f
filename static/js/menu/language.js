// Translates HTML. Its English text is the catalogue's key; tools/strings/markup.py extracts by the same rules.
import { strings, translatedAttributes } from "alkort:menu";

/** Every text and labelling attribute under `root`, as [node, English], unless marked translate="no". */
function* phrases(root) {
  for (const node of root.childNodes) {
    if (node.nodeType === Node.TEXT_NODE && /\p{L}/u.test(node.data)) yield [node, node.data];
    if (node.nodeType !== Node.ELEMENT_NODE || node.getAttribute("translate") === "no") continue;
    for (const name of translatedAttributes) {
      if (node.getAttribute(name)) yield [node.getAttributeNode(name), node.getAttribute(name)];
    }
    yield* phrases(node instanceof HTMLTemplateElement ? node.content : node);
  }
}

function rewrite(found, lookUp) {
  for (const [node, english] of found) {
    node.nodeValue = english.replace(/\S.*\S|\S/s, (words) => lookUp(words.replace(/\s+/g, " ")));
  }
}

export const translate = (root, lookUp) => rewrite([...phrases(root)], lookUp);

// Gathered before anything is added, so that what a player typed is never mistaken for a phrase.
const pagePhrases = [...phrases(document.documentElement)];

export function showLanguage(lang) {
  if (document.documentElement.lang === lang) return;
  document.documentElement.lang = lang;
  rewrite(pagePhrases, (english) => strings[lang]?.[english] ?? english);
}
