import { makeModule, makeSite } from "./pipeline.js";
import { main } from "./shell.js";

await main(process.argv.includes("--module-only") ? makeModule : makeSite);
