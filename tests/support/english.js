// Runs before each test file, so that the page's functions speak English.
import { listLanguages, packLanguage } from "../../scripts/messages.js";
import { setLanguage } from "../../www/words/language.ts";

setLanguage(packLanguage("en"));
// The build fills this in for the site.
globalThis.SITE_LANGUAGES = listLanguages().map((tag) => ({ tag }));
