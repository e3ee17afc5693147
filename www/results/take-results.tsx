import { CopyButton } from "../browser/copy-button.tsx";
import { makeLink } from "../browser/links.ts";
import { QrButton } from "../browser/qr-button.tsx";
import { say } from "../words/say.ts";
import type { ClassList } from "../worksheet/class-list.ts";
import { packCodes } from "./joined-codes.ts";

/** Takes all of this device's results to another device, or into a copy that can be pasted back. */
export function TakeResults({ lists }: { lists: readonly ClassList[] }) {
  const codes = lists.flatMap((list) => Object.values(list));
  if (codes.length === 0) return null;
  const makeLinks = (values: string[]) => values.map((result) => makeLink({ result }));
  return (
    <div class="card stack close collecting">
      <p>{say("results-on-device", { count: codes.length, lists: lists.length })}</p>
      <div class="row">
        <QrButton label={say("results-qr-code")} link={() => makeLinks(packCodes(codes))} />
        <CopyButton
          class="quiet"
          label={say("results-copy")}
          text={() => makeLinks(codes).join("\n")}
        />
      </div>
    </div>
  );
}
