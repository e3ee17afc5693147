import { CopyButton } from "../browser/copy-button.tsx";
import { Select } from "../controls/fields.tsx";
import { say } from "../words/say.ts";
import { Chart } from "./chart.tsx";
import { Columns } from "./columns.tsx";
import { ContestLink } from "./contest-link.tsx";
import { LEETCODE_URL } from "./contests.ts";
import { CODE_LANGUAGES, LINE_PATTERNS, type Method, writeListing } from "./listings.ts";
import type { PartProps } from "./state.ts";
import type { Line } from "./trace.ts";

type Props = PartProps & { method: Method; line?: Line };

export function CodeAndChart(props: Props) {
  return (
    <Columns beside={<Chart {...props} />}>
      <Listing {...props} />
    </Columns>
  );
}

export function Listing({ method, line, language, onChange }: Props) {
  const code = writeListing(method, language);
  return (
    <>
      <div class="row fields">
        <Select
          label={say("lesson-programming-language")}
          value={language}
          onChange={(language) => onChange({ language })}
          options={CODE_LANGUAGES}
        />
        <CopyButton label={say("lesson-copy-code")} text={() => `${code}\n`} />
      </div>
      <pre translate={false}>
        {[...code.split("\n").entries()].map(([number, text]) => {
          const Tag = line && LINE_PATTERNS[line].test(text) ? "mark" : "span";
          return <Tag key={number} style={{ "--indent": text.search(/\S|$/) }}>{`${text}\n`}</Tag>;
        })}
      </pre>
      {method === "recursion" ? (
        <p class="note">{say("lesson-too-slow")}</p>
      ) : (
        <ContestLink url={LEETCODE_URL}>{say("lesson-submit")}</ContestLink>
      )}
    </>
  );
}
