import { useState } from "preact/hooks";
import { Select } from "../controls/fields.tsx";
import { type Language, LINE_PATTERNS, LISTINGS } from "./listings.ts";
import type { Line } from "./trace.ts";

const LANGUAGES = Object.keys(LISTINGS) as Language[];

export function Listing({ line }: { line: Line }) {
  const [language, setLanguage] = useState<Language>("JavaScript");
  return (
    <>
      <pre>
        <code>
          {[...LISTINGS[language].split("\n").entries()].map(([number, text]) => {
            const Tag = LINE_PATTERNS[line].test(text) ? "mark" : "span";
            return (
              <Tag key={number} style={{ "--indent": text.search(/\S|$/) }}>{`${text}\n`}</Tag>
            );
          })}
        </code>
      </pre>
      <Select label="Language" value={language} onChange={setLanguage} options={LANGUAGES} />
    </>
  );
}
