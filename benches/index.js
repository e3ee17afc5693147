import { cpus } from "node:os";
import { benchCost } from "./cost.js";
import { benchPage } from "./page.js";
import { benchSize } from "./size.js";
import { benchSpeed } from "./speed.js";

console.log(
  `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}. This takes five minutes.`,
);
benchSpeed();
benchCost();
benchSize();
await benchPage();
