import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";

const readout = (user) => user.page.getByRole("definition").allInnerTexts();
const markedLine = async (user) => (await user.page.locator("code mark").innerText()).trim();

pageTest("the lesson steps forwards, back, by itself and by the scrubber", async (user) => {
  await user.open("#misere=1");
  await user.unfold("Lesson");
  await user.press("Forward");
  await user.press("Forward");
  await user.sees("1 divides 2 and leaves 1, which loses for the other player.");
  assert.deepEqual(await readout(user), ["2", "1", "1", "1"]);
  await user.field("Language").selectOption("Python");
  assert.equal(await markedLine(user), "if n % x == 0 and not wins[n - x]:");
  await user.press("Back");
  assert.equal(await markedLine(user), "for n in range(2, last + 1):");

  await user.press("Play");
  await user.wait(3000);
  await user.press("Pause");
  const paused = await user.field("Step").inputValue();
  assert.ok(paused > 1);
  await user.wait(5000);
  assert.equal(await user.field("Step").inputValue(), paused);

  await user.field("Step").press("End");
  assert.equal((await readout(user)).at(-1), "25");
  assert.equal((await user.page.locator(".so-far b").allInnerTexts()).join(""), "LWLWLWLWLW");
});

pageTest(
  "the game from 4 shows both openings, and the proof waits to be asked for",
  async (user) => {
    await user.open();
    await user.unfold("Lesson");
    const opening = (name) => user.page.getByRole("heading", { name }).locator("..").innerText();
    assert.match(await opening("careful move: subtract 1"), /Alice wins/);
    assert.match(await opening("careless move: subtract 2"), /Bob wins/);
    assert.doesNotMatch(await user.page.content(), /odd minus odd/);
    await user.unfold("Show the proof");
    await user.sees("odd minus odd is even");
    await user.sees("n % 2 === 0");
  },
);
