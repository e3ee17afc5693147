import { makeSite } from "./pipeline.js";
import { ensureBrowser } from "./setup/browser.js";
import { main, run } from "./shell.js";

await main(async () => {
  await makeSite();
  await ensureBrowser();
  run(process.execPath, ["--expose-gc", "benches/index.js"]);
});
