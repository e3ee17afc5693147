import { join } from "node:path";
import { makeModule } from "./pipeline.js";
import { WASM_TARGET } from "./setup/rust.js";
import { main, npm, root, run, Stop, say } from "./shell.js";
import { findTooNew } from "./supported-browsers.js";

await main(async () => {
  // The page is type-checked against the built package.
  await makeModule();
  say("rustfmt");
  run("cargo", ["fmt", "--check"]);
  for (const target of [[], ["--target", WASM_TARGET, "--features", "bindings"]]) {
    say(["clippy and rustdoc", ...target].join(" "));
    run("cargo", ["clippy", "--all-targets", ...target, "--", "-D", "warnings"]);
    run("cargo", ["doc", "--no-deps", ...target], {
      env: { ...process.env, RUSTDOCFLAGS: "-D warnings" },
    });
  }
  say("Biome");
  run(...npm("exec", "--", "biome", "check", "--error-on-warnings"));
  say("tsc");
  for (const project of [".", "www/worker", "benches"]) {
    run(...npm("exec", "--", "tsc", "--project", project));
  }
  say("Messages, and English in the code");
  const mistakes = (await import("./check-words.js")).findWordMistakes(join(root, "www"));
  if (mistakes.length > 0) throw new Stop(`In www/:\n${mistakes.join("\n")}`);
  say("The oldest supported browsers");
  const tooNew = findTooNew(join(root, "www"));
  if (tooNew.length > 0) throw new Stop(`Too new for one of them, in www/:\n${tooNew.join("\n")}`);
});
