import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

/**
 * The JavaScript blocks of a page as programs. `call(); // value` becomes a check of that value,
 * and `call(); // throws Error: message` a check of that error.
 */
export function examplesIn(page) {
  const blocks = readFileSync(join(root, page), "utf8").matchAll(/```js\n(.*?)```/gs);
  return [...blocks].map(([, block]) => {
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
