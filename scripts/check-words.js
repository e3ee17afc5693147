// Finds what tsc cannot: a message that nothing uses or that would not be loaded, and English in code.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
// @ts-expect-error The analyser declares types only for its plugins.
import { ts } from "@custom-elements-manifest/analyzer";
import { Contents, ELEMENT_AREAS, getArea, readMessages } from "./messages.js";

/** @typedef {any} Node of a syntax tree. TypeScript 7 has no parser for scripts, so this is the analyser's. */

const WORD = /\p{L}{2}/u;
/** A capitalised word, or two words in a row. */
const PROSE = /(^|\s)\p{Lu}\p{Ll}+\b(?![-(])|\p{L}{2}[,.:]? \p{L}|\p{L} \p{L}{2}/u;
const SHOWN_ATTRIBUTE = /^(aria-)?(label|valuetext|title|placeholder|alt|summary|action|question)$/;
const CALL_WITH_CODE = /(Error|querySelector(All)?|closest|matches|matchMedia|supports)$/;
/** A comment that begins like this exempts the code after it, and says why. */
const EXEMPTION = "// Not prose:";

/** @param {Node} node */
function isCode(node) {
  const { parent } = node;
  if (node.getFullText().slice(0, node.getLeadingTriviaWidth()).includes(EXEMPTION)) return true;
  if (ts.isJsxAttribute(node)) return /^(class|style|d|rel)$/.test(node.name.getText());
  if (ts.isCallOrNewExpression(node)) return CALL_WITH_CODE.test(node.expression.getText());
  if (!ts.isStringLiteral(node)) return ts.isTypeNode(node) || ts.isImportDeclaration(node);
  return ts.isCaseClause(parent) || /^[!=]==$/.test(parent.operatorToken?.getText() ?? "");
}

/**
 * Whether a text goes straight onto the page, as a child or as an attribute such as `title`.
 * @type {(text: Node) => boolean}
 */
function isShown({ parent }) {
  if (ts.isJsxAttribute(parent)) return SHOWN_ATTRIBUTE.test(parent.name.getText());
  if (ts.isJsxElement(parent) || ts.isJsxFragment(parent)) return true;
  const passesItOn = /^(Jsx|Conditional|Binary|Parenthesized|Template)(Expression|Span)$/;
  return passesItOn.test(ts.SyntaxKind[parent.kind]) && isShown(parent);
}

/** @type {(node: Node) => Node[]} */
function findEnglish(node) {
  if (!ts.isSourceFile(node) && !ts.isJsxText(node) && isCode(node)) return [];
  if (ts.isJsxText(node) || ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
    return (isShown(node) ? WORD : PROSE).test(node.text) ? [node] : [];
  }
  /** @type {Node[]} */
  const found = [];
  ts.forEachChild(node, (/** @type {Node} */ child) => void found.push(...findEnglish(child)));
  return found;
}

/**
 * Each mistake, as a line to print.
 * @param {string} www the page's source
 */
export function findWordMistakes(www) {
  const messages = readMessages("en", join(www, "languages", "en"));
  const unused = new Set(messages.keys());
  const mistakes = [];
  for (const [id, message] of messages) {
    for (const other of new Contents(message, messages).references) {
      unused.delete(other);
      if (!messages.has(other) || ![getArea(id), "game"].includes(getArea(other))) {
        mistakes.push(`${id} refers to ${other}, which is neither in its file nor in game.ftl`);
      }
    }
  }
  const files = readdirSync(www, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => /(?<!\.d)\.tsx?$/.test(name))) {
    const code = readFileSync(join(www, file), "utf8");
    const isInElements = ELEMENT_AREAS.some((area) => file.startsWith(area + sep));
    for (const id of code.match(/(?<=")\w+-[\w-]+(?=")/g) ?? []) {
      unused.delete(id);
      if (isInElements && messages.has(id) && !ELEMENT_AREAS.includes(getArea(id))) {
        mistakes.push(`${file}: the elements do not load ${id}`);
      }
    }
    const tree = ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true);
    for (const text of findEnglish(tree)) {
      const { line } = tree.getLineAndCharacterOfPosition(text.getStart());
      mistakes.push(`${file}:${line + 1}: English in code: ${text.text.trim().slice(0, 60)}`);
    }
  }
  return [...mistakes, ...[...unused].map((id) => `nothing uses ${id}`)];
}
