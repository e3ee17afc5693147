import { makeModule, makeSite } from "./pipeline.js";
import { main } from "./shell.js";

// scripts/test.js sets this while it packs what it has just built.
if (!process.env.DIVISOR_GAME_BUILT) {
  await main(process.argv.includes("--module-only") ? makeModule : makeSite);
}
