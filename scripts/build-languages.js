// www/languages/ → a script and a guide for each language.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES_FOLDER, listLanguages, packLanguage } from "./messages.js";

/** @typedef {import("../www/browser/languages.ts").SiteLanguage} SiteLanguage */

/**
 * A classic script, because a page on `file://` cannot fetch. `getLoadedLanguages` reads what it adds.
 * @param {import("../www/words/language.ts").Language} language
 */
export function writeLanguageScript(language) {
  return `(globalThis.divisorGameLanguages ??= {})["${language.tag}"] = ${JSON.stringify(language)};`;
}

/** @param {string} tag */
function nameInItself(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** @param {string} tag */
const findGuide = (tag) => join(LANGUAGES_FOLDER, tag, "teach.html");

/**
 * Writes each language's script. A language with no guide of its own gets the English one.
 * @param {string} dist
 * @returns {SiteLanguage[]}
 */
export function buildSiteLanguages(dist) {
  return listLanguages().map((tag) => {
    const code = writeLanguageScript(packLanguage(tag));
    const script = `language-${tag}-${createHash("sha256").update(code).digest("hex").slice(0, 8)}.js`;
    writeFileSync(join(dist, script), code);
    const guide = tag !== "en" && existsSync(findGuide(tag)) ? `teach-${tag}.html` : "teach.html";
    return { tag, name: nameInItself(tag), script, guide };
  });
}

/**
 * Each guide's file name and HTML. Its links get its language, and it gets links to the other guides.
 * @param {SiteLanguage[]} languages
 * @returns {[file: string, html: string][]}
 */
export function listGuides(languages) {
  const withGuides = languages.filter(({ tag }) => existsSync(findGuide(tag)));
  return withGuides.map(({ tag, guide }) => {
    const menu = withGuides.map((other) => {
      const current = other.tag === tag ? ' aria-current="page"' : "";
      return `<a href="${other.guide}" lang="${other.tag}"${current}>${other.name}</a>`;
    });
    const html = readFileSync(findGuide(tag), "utf8")
      .replace(/href="index\.html(?:#(.*?))?"/g, (_, fields) => {
        return `href="index.html#${fields ? `${fields}&amp;` : ""}lang=${tag}"`;
      })
      .replace("<!-- languages -->", menu.join(" "));
    return [guide, html];
  });
}
