import { makeSite } from "./pipeline.js";
import { ensureBrowser } from "./setup/browser.js";
import { main, run } from "./shell.js";

await main(async () => {
  await makeSite();
  await ensureBrowser();
  run(process.execPath, ["benches/index.js", ...process.argv.slice(2)]);
});
