// The English messages → www/words/messages.d.ts, so that tsc refuses a wrong id or variable.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Contents, readMessages } from "./messages.js";
import { root } from "./shell.js";

/** @param {string[]} names */
const writeUnion = (names) => names.map((name) => JSON.stringify(name)).join(" | ");

/** @param {string[] | undefined} keys those of a selector */
function chooseType(keys) {
  if (!keys) return "Variable";
  if (keys.some((key) => /^(\d+|one)$/.test(key))) return "number";
  if (keys.includes("yes")) return "boolean";
  return keys.includes("other") ? "string" : writeUnion(keys);
}

export function buildMessageTypes() {
  const messages = readMessages("en");
  const [variableLines, tagLines] = /** @type {[string[], string[]]} */ ([[], []]);
  for (const [id, message] of messages) {
    const { shown, selectors, tags } = new Contents(message, messages);
    const names = [...new Set([...selectors.keys(), ...shown])];
    const fields = names.map((name) => `${name}: ${chooseType(selectors.get(name))}`);
    variableLines.push(`  "${id}": { ${fields.join("; ")} };`);
    const drawnByCaller = [...tags].filter((tag) => tag !== "b" && tag !== "code");
    if (drawnByCaller.length > 0) tagLines.push(`  "${id}": ${writeUnion(drawnByCaller)};`);
  }
  const types = [
    "// Made by scripts/build-message-types.js.",
    'import type { Variable } from "./say.ts";',
    ...["export interface Messages {", ...variableLines, "}"],
    ...["export interface Tags {", ...tagLines, "}"],
  ].join("\n");
  const file = join(root, "www", "words", "messages.d.ts");
  // `npm start` watches this folder, and would build again after every write.
  if (!existsSync(file) || readFileSync(file, "utf8") !== types) writeFileSync(file, types);
}
