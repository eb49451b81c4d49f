// Sweeps Emscripten's JavaScript of what nothing reaches: SDL, OpenGL, and a wrapper for each of 8,000 exports.
//
// The script is one function, which esbuild will not look into. Names are matched without regard to scope or to
// the object that a property is on, so a doubt keeps code.
import { parse } from "acorn";
import { full, recursive } from "acorn-walk";

/**
 * The script for a module that imports only `imports`, and the names of the exports that it uses.
 * `users` are the other scripts that handle Emscripten's `Module`.
 */
export function sweep(source, imports, users) {
  const factory = tree(source).body.find(({ type }) => type === "FunctionDeclaration");
  const text = (node) => source.slice(node.start, node.end);
  const pieces = factory.body.body.flatMap((statement) => piecesOf(statement, text, imports));
  // SDL hooks itself in, and others ask whether it is there, though it does nothing until a program initialises it.
  for (const piece of pieces)
    if (/^(var SDL=|registerPostMainLoop\(\(\)=>SDL\.)/.test(piece.code)) piece.gives = ["_SDL_Init"];
  for (const landmark of ["wasmImports", "assignWasmExports"]) {
    if (!pieces.some(({ gives }) => gives?.includes(landmark))) throw new Error(`Emscripten has no ${landmark} now.`);
  }

  const used = new Set(users.flatMap((user) => [...namesIn(tree(user))].filter((name) => name.startsWith("."))));
  const kept = new Set();
  for (let before = -1; before < kept.size; ) {
    before = kept.size;
    for (const piece of pieces) {
      if (kept.has(piece) || (piece.gives && !piece.gives.some((name) => used.has(name)))) continue;
      kept.add(piece);
      for (const node of piece.reads) for (const name of namesIn(node)) used.add(name);
      for (const name of piece.declared ?? []) used.add(name);
    }
  }
  const body = pieces.filter((piece) => kept.has(piece)).map(({ code }) => code);
  return {
    script: [source.slice(0, factory.body.start + 1), ...body, source.slice(factory.body.end - 1)].join("\n"),
    usesExport: (name) => used.has(`.${name}`),
  };
}

const tree = (source) => parse(source, { ecmaVersion: "latest", sourceType: "module" });

/** A statement as pieces of `code`. One that `gives` names is needed only if one of them is used. */
function piecesOf(node, text, imports) {
  if (node.type === "VariableDeclaration") {
    return node.declarations.map((one) => variable(node.kind, one, text, imports));
  }
  if (node.id?.name === "assignWasmExports") {
    const brace = (code) => ({ code, gives: [node.id.name], reads: [] });
    const assignments = node.body.body.flatMap((statement) => piecesOf(statement, text, imports));
    return [brace(text({ start: node.start, end: node.body.start + 1 })), ...assignments, brace("}")];
  }
  if (node.type === "FunctionDeclaration") return [{ code: text(node), gives: [node.id.name], reads: [node] }];
  return [{ code: `${text(node)};`, reads: [node], ...assignment(node.expression) }];
}

function variable(kind, node, text, imports) {
  const { id, init } = node;
  if (id.name === "wasmImports") {
    const wanted = init.properties.filter(({ key }) => imports.has(key.name ?? key.value));
    return {
      code: `var wasmImports={${wanted.map(text)}};`,
      gives: [id.name],
      reads: wanted.map(({ value }) => value),
    };
  }
  const isInert = id.type === "Identifier" && !(init && hasEffects(init));
  return { code: `${kind} ${text(node)};`, gives: isInert ? [id.name] : undefined, reads: [node] };
}

/** What `a = Module["b"] = value` or `a.sig = value` gives. Any other statement is always kept. */
function assignment(expression) {
  const targets = [];
  let value = expression;
  for (; value?.type === "AssignmentExpression"; value = value.right) targets.push(value.left);
  const gives = targets.map((target) => {
    if (target.object?.name === "Module") return target.computed ? property(target) : undefined;
    return target.name ?? (property(target) === ".sig" ? target.object.name : undefined);
  });
  if (!gives.length || gives.includes(undefined) || hasEffects(value)) return {};
  return { gives, reads: [value], declared: targets.flatMap(({ name }) => name ?? []) };
}

function hasEffects(expression) {
  let found = false;
  const effect = () => (found = true);
  const effects = ["CallExpression", "NewExpression", "AssignmentExpression", "UpdateExpression", "AwaitExpression"];
  recursive(expression, null, { Function() {}, ...Object.fromEntries(effects.map((type) => [type, effect])) });
  return found;
}

const property = (node) => (node.property ? `.${node.computed ? node.property.value : node.property.name}` : undefined);

/** Variables as "name", and as ".name" properties, and strings, which may name one. */
function namesIn(root) {
  const names = new Set();
  full(root, (node) => {
    if (node.type === "Identifier") names.add(node.name);
    if (node.type === "MemberExpression") names.add(property(node));
    if (node.type === "Literal" && typeof node.value === "string") names.add(`.${node.value}`);
    if (node.type === "ObjectPattern") for (const { key } of node.properties) names.add(`.${key?.name}`);
  });
  return names;
}
