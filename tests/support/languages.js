// For browser tests in other languages.
import { Transformer } from "@fluent/syntax";
import { writeLanguageScript } from "../../scripts/build-languages.js";
import { packLanguage, readMessages } from "../../scripts/messages.js";

/** Uses the menu, even while a dialog covers it, and waits until the page is drawn again. */
export async function chooseLanguage(page, tag) {
  await page.locator("footer select").selectOption(tag, { force: true });
  await page.locator(`html[lang=${tag}]`).waitFor();
}

/** No English word ends in this letter. */
const PADDING = "ñ";

class Lengthener extends Transformer {
  visitTextElement(element) {
    const pad = (word) => word + PADDING.repeat(Math.max(1, Math.round(word.length / 3)));
    element.value = element.value.replace(/(?<!<\/?|\p{L})\p{L}+/gu, pad);
    return element;
  }
}

/** English with every word a third longer. It is served in place of the language `tag`. */
export function servePseudoLanguage(page, tag) {
  const messages = readMessages("en");
  for (const [id, message] of messages) {
    if (!id.endsWith("-letter")) new Lengthener().visit(message);
  }
  const body = writeLanguageScript(packLanguage(tag, undefined, messages));
  const contentType = "text/javascript; charset=utf-8";
  return page.route(`**/language-${tag}-*.js`, (route) => route.fulfill({ body, contentType }));
}

/** Runs in the page: the title, each text, and each name that a screen reader speaks. */
function collectTexts() {
  const texts = [document.title];
  for (const element of document.querySelectorAll("body *")) {
    if (element.closest("noscript, bdi, pre, code, textarea, footer select")) continue;
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    for (const node of element.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    }
  }
  return texts.filter((text) => text.trim());
}

/** The words on a page in the pseudo-language that no message supplied. */
export async function listUnpaddedWords(page) {
  const text = (await page.evaluate(collectTexts)).join(" ").replace(/http\S+/g, "");
  return [...new Set(text.match(/\p{Script=Latin}{2,}/gu))].filter(
    (word) => !word.endsWith(PADDING),
  );
}

/** Runs in the page: the words that are split over two lines, because their box is too narrow. */
export function listSplitWords() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const split = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(".spoken, [translate=no]")) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{Script=Latin}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) split.push(`"${word}" is split`);
    }
  }
  return split;
}
