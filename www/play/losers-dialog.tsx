import { useMemo, useState } from "preact/hooks";
import { CopyButton } from "../browser/copy-button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Switch } from "../controls/fields.tsx";
import { PagedList } from "../controls/paged-list.tsx";
import { factorise, formatProduct } from "../game/factors.ts";
import { type GameRules, nameRules } from "../game/rules.ts";
import { listLosers } from "../table/values.ts";
import { formatNumber } from "../words/format.ts";
import { say } from "../words/say.ts";

const ON_A_PAGE = 40;

export function LosersDialog({ last, rules }: { last: number; rules: GameRules }) {
  const [evenOnly, setEvenOnly] = useState(false);
  const all = useMemo(() => listLosers(last, rules), [last, rules]);
  const losers = useMemo(() => (evenOnly ? all.filter((n) => n % 2 === 0) : all), [all, evenOnly]);

  return (
    <Dialog title={say("play-losers-title", { rules: nameRules(rules) })} height={38}>
      <div class="row spread">
        <Switch label={say("play-losers-even-only")} value={evenOnly} onChange={setEvenOnly} />
        <CopyButton label={say("play-losers-copy")} text={() => losers.join(", ")} />
      </div>
      <p aria-live="polite">{say("play-losers-count", { evenOnly, count: losers.length, last })}</p>
      <PagedList noun="losers" class="losers" items={losers} perPage={ON_A_PAGE}>
        {(n) => <Loser key={n} n={n} />}
      </PagedList>
    </Dialog>
  );
}

function Loser({ n }: { n: number }) {
  const factors = factorise(n);
  return (
    <li>
      <b translate={false}>{formatNumber(n)}</b>{" "}
      {factors.length > 1 && <span translate={false}>{`= ${formatProduct(factors)}`}</span>}
      {factors.length === 1 && <span class="note">{say("play-losers-prime")}</span>}
    </li>
  );
}
