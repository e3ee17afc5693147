import assert from "node:assert/strict";
import { pageTest, siteUrl } from "../support/page.js";
import { assertInSight } from "../support/sight.js";

const PHONE = {
  permissions: ["clipboard-read", "clipboard-write"],
  viewport: { width: 360, height: 560 },
};
const TO_SEND = "#n=36&opponent=friend&you=alice&moves=9";
const FOR_BOB = `${siteUrl}?#n=36&opponent=friend&you=bob&moves=9`;

const readClipboard = ({ page }) => page.evaluate(() => navigator.clipboard.readText());
const countButtons = ({ page }, name) => page.getByRole("button", { name }).count();

pageTest(
  "two friends play from the dialog to a rematch, one by clipboard and one by share sheet",
  async (ann) => {
    const ben = await ann.otherVisitor(PHONE);
    await ben.page.addInitScript(() => {
      navigator.share = async ({ text }) => Object.assign(window, { shared: text });
    });
    async function sendMove(user, subtract) {
      await user.press(`Subtract ${subtract}`);
      assert.equal(await countButtons(user, /^Subtract/), 0);
      assert.ok(await user.button("Undo").isEnabled());
      await assertInSight(user.button("Send this move"));
      await user.press("Send this move");
      await user.button("Send it again").waitFor();
      assert.ok(await user.button("Undo").isDisabled());
      return user === ann ? readClipboard(ann) : ben.page.evaluate(() => window.shared);
    }

    await ann.open();
    await ann.press("Opponent and rules");
    await ann.field("Opponent").selectOption({ label: "A friend, by message" });
    await ann.enter("Number", "4");
    assert.match(await ann.status(), /^You are Alice\..* Your turn\.$/);
    assert.equal(await countButtons(ann, /^Send/), 0);

    await ben.open("", await sendMove(ann, 1));
    assert.equal(await ann.status(), "You are Alice. You took 1, leaving 3. Waiting for Bob.");
    assert.equal(await ben.status(), "You are Bob. Alice took 1, leaving 3. Your turn.");
    await ann.open("", await sendMove(ben, 1));
    assert.match(await ben.status(), /Sent\. Waiting for Alice\.$/);
    await ben.open("", await sendMove(ann, 1));
    assert.match(await ann.status(), /You win\.$/);
    assert.match(await ben.status(), /Alice wins\.$/);

    for (const user of [ann, ben]) {
      await user.settle(0);
      await user.press("Review");
      await user.sees("No move gave the win away");
      await user.press("Close");
      await user.press("Rematch");
    }
    assert.match(await ann.status(), /^You are Bob\..* Waiting for Alice\.$/);
    assert.equal(await countButtons(ann, /^Send/), 0);
    await ann.open("", await sendMove(ben, 2));
    assert.equal(await ann.status(), "You are Bob. Alice took 2, leaving 2. Your turn.");
  },
  PHONE,
);

pageTest(
  "a move that is made and sent in a new tab shows in the old one",
  async (user) => {
    const link = "#n=36&opponent=friend&you=bob&game=abc123&moves=9";
    await user.open(link);
    const other = await user.otherTab();
    await other.open(link);
    await other.press("Subtract 3");
    await user.sees("Now send it to Alice.");
    await other.press("Send this move");
    await user.sees("Waiting for Alice.");
    assert.ok(await user.button("Undo").isDisabled());
  },
  PHONE,
);

pageTest(
  "Rematch waits until the last move is sent",
  async (user) => {
    await user.open("#n=2&opponent=friend&you=alice&game=abc123");
    await user.press("Subtract 1");
    assert.ok(await user.button("Rematch").isDisabled());
    await user.press("Send this move");
    await user.press("Rematch");
    await user.sees("Waiting for Alice.");
  },
  PHONE,
);

pageTest("the opponent stays as it was chosen, and friends here send nothing", async (user) => {
  await user.open("#n=36&opponent=friend&you=bob&moves=9");
  await user.press("Opponent and rules");
  await user.press("Start");
  assert.match(await user.hash(), /^#n=36&opponent=friend&you=alice&game=\w{6}$/);
  await user.press("Opponent and rules");
  await user.field("Opponent").selectOption({ label: "A friend, here" });
  await user.press("Start");
  await user.play(9);
  assert.equal(await user.status(), "Alice took 9, leaving 27. Bob’s turn.");
  assert.equal(await countButtons(user, /^Send/), 0);
});

pageTest(
  "a move can be sent when the share sheet is cancelled, missing or forbidden",
  async (user) => {
    for (const name of ["AbortError", "NotAllowedError"]) {
      await user.open(TO_SEND);
      await user.page.evaluate(async (error) => {
        await navigator.clipboard.writeText("");
        navigator.share = () => Promise.reject(new DOMException("", error));
      }, name);
      await user.press("Undo");
      await user.press("Redo");
      await user.press("Send this move");
      if (name === "AbortError") {
        await user.press("Cancel");
        assert.match(await user.status(), /Now send it to Bob\.$/);
        await user.press("Send this move");
        await user.press("Copy");
      }
      await user.sees("Waiting for Bob.");
      assert.equal(await readClipboard(user), FOR_BOB);
    }
  },
  PHONE,
);

pageTest(
  "the header's Copy link gives the friend's side, and the address keeps your own",
  async (user) => {
    await user.open(TO_SEND);
    await user.press("Copy link");
    await user.sees("Copied");
    assert.deepEqual([await readClipboard(user), await user.hash()], [FOR_BOB, TO_SEND]);
  },
  PHONE,
);

pageTest("with no share sheet and no clipboard, the link is copied by hand", async (user) => {
  await user.page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await user.open(TO_SEND);
  await user.press("Send this move");
  await user.press("Copy");
  await user.sees("Copy it by hand");
  assert.equal(await user.field("Text to copy").inputValue(), FOR_BOB);
  await user.field("Text to copy").press("ControlOrMeta+c");
  await user.press("Close");
  assert.match(await user.status(), /Waiting for Bob\.$/);
});

pageTest(
  "Copy link sends a move too, so that it cannot be taken back",
  async (user) => {
    await user.open("#n=36&opponent=friend&you=alice");
    await user.press("Copy link");
    await user.sees("Copied");
    await user.press("Subtract 9");
    assert.ok(await user.button("Undo").isEnabled());
    await user.press("Copy link");
    await user.sees("Waiting for Bob");
    assert.ok(await user.button("Undo").isDisabled());
    assert.equal(await readClipboard(user), FOR_BOB);
  },
  PHONE,
);
