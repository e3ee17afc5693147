import { say } from "../words/say.ts";

/** Warns that a shared link will not open elsewhere, if the page is on file:// or localhost. */
export function LocalWarning() {
  const { protocol, hostname } = location;
  if (protocol !== "file:" && !/^(localhost|127\.[\d.]+|\[::1])$/.test(hostname)) return null;
  return <p class="problem">{say("browser-local-link")}</p>;
}
