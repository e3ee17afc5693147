import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

/** The code blocks of a page that are in one language. */
export function blocksIn(page, language) {
  const fenced = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs");
  return [...readFileSync(join(root, page), "utf8").matchAll(fenced)].map(([, block]) => block);
}

/**
 * The JavaScript blocks of a page as programs. `call(); // value` becomes a check of that value,
 * and `call(); // throws Error: message` a check of that error.
 */
export function examplesIn(page) {
  return blocksIn(page, "js").map((block) => {
    let checks = 0;
    const body = block.replace(/^(\S.*?); +\/\/ (.+)$/gm, (_, call, expected) => {
      checks++;
      if (expected.startsWith("throws ")) {
        return `assert.throws(() => ${call}, (e) => String(e) === ${JSON.stringify(expected.slice(7))});`;
      }
      return `assert.deepEqual(${call}, ${expected.replace(/^(Uint\d+Array) /, "$1.from(") + (/^Uint/.test(expected) ? ")" : "")});`;
    });
    return { checks, source: block, program: `import assert from "node:assert/strict";\n${body}` };
  });
}
