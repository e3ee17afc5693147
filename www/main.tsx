// Starts the app, or says why it cannot. If not even this runs, the message in index.html stays.
import { CHOSEN_LANGUAGE } from "./browser/chosen-language.ts";
import { Device } from "./browser/device.ts";
import { chooseLanguage, loadLanguage, showLanguage } from "./browser/languages.ts";
import { keepForOffline } from "./browser/offline.ts";
import { waitForNextTask } from "./controls/next-task.ts";
import { readAddress } from "./game/link-fields.ts";
import { joinSentences } from "./words/format.ts";
import { say } from "./words/say.ts";

const device = new Device(() => localStorage);
const container = document.getElementById("app") as HTMLElement;
const message = document.getElementById("not-started") as HTMLElement;

/** Checked at start-up, so that an old browser gets a message now and not a failure mid-game. */
function hasRecentBuiltIns(): boolean {
  const { at, findLast, toReversed, toSorted, toSpliced, with: replaced } = Array.prototype;
  const ofArrays = [at, findLast, toReversed, toSorted, toSpliced, replaced];
  return [...ofArrays, Object.hasOwn, Intl.ListFormat, window.HTMLDialogElement].every(Boolean);
}

function sayWhyNot(why: string) {
  message.textContent = joinSentences(why, say("app-needs"));
  message.removeAttribute("id");
  container.replaceChildren(message);
}

async function start() {
  if (!hasRecentBuiltIns()) return sayWhyNot(say("app-browser-too-old"));
  try {
    // Imported late, because importing the module starts WebAssembly.
    await import("divisor-game");
  } catch (error) {
    return sayWhyNot(say("app-no-webassembly", { error: String(error) }));
  }
  // Yield between the stages, so that a slow phone does not freeze for all of them at once.
  await waitForNextTask();
  const { mount } = await import("./app.tsx");
  await waitForNextTask();
  await mount(container, device);
}

async function speakVisitorsLanguage() {
  const [linked, chosen] = [readAddress(location).get("lang"), device.readOne(CHOSEN_LANGUAGE)];
  showLanguage(await loadLanguage(chooseLanguage(linked, chosen?.tag)));
}

// Wait for the next task before loading the language's script. In Chromium, loading it while this
// bundle is still starting blocks a slow phone for 100 ms.
waitForNextTask()
  .then(speakVisitorsLanguage)
  .then(() =>
    start().catch((error) => sayWhyNot(say("app-start-failed", { error: String(error) }))),
  )
  .finally(keepForOffline);
