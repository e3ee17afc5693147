import { chromium } from "playwright-core";

/** Starts the browser that set-up found, with its own background traffic off. */
export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROME_PATH,
    args: [
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
