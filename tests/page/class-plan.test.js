// The guide's whole plan, for two classes on two tablets. Every device is set to English, and one
// pupil works in Chinese.
import { makeTablets, PLAN_OPTIONS, runClassPlan } from "../support/class-plan.js";
import { pageTest, stopHost } from "../support/page.js";

for (const tag of ["en", "es"]) {
  pageTest(
    `the guide's whole plan, in ${tag}`,
    async (teacher) => runClassPlan(teacher, await makeTablets(teacher), tag),
    PLAN_OPTIONS,
  );
}

// This is last, because it stops the host.
pageTest(
  "the same in es, offline, after one visit in English from each device",
  async (teacher) => {
    const tablets = await makeTablets(teacher, { serviceWorkers: "allow" });
    for (const user of [teacher, ...tablets]) {
      await user.open();
      await user.page.waitForFunction(() => navigator.serviceWorker.controller);
    }
    stopHost();
    await runClassPlan(teacher, tablets, "es");
  },
  { ...PLAN_OPTIONS, serviceWorkers: "allow" },
);
