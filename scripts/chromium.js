import { chromium } from "playwright-core";

/** The browser that set-up found, with its own background traffic off. */
const settings = () => ({
  executablePath: process.env.CHROME_PATH,
  args: [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});

export const launchChromium = () => chromium.launch(settings());

/** One ordinary window on a temporary profile, where the contexts of the other are private. */
export const launchChromiumProfile = () => chromium.launchPersistentContext("", settings());
