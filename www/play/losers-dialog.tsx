import { useMemo, useState } from "preact/hooks";
import { CopyButton } from "../browser/copy-button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Switch } from "../controls/fields.tsx";
import { PagedList } from "../controls/paged-list.tsx";
import { factorise, formatProduct } from "../game/factors.ts";
import { type GameRules, nameRules } from "../game/rules.ts";
import { formatCount } from "../game/words.ts";
import { listLosers } from "../table/values.ts";
import { formatNumber } from "../words/format.ts";

const ON_A_PAGE = 40;

export function LosersDialog({ last, rules }: { last: number; rules: GameRules }) {
  const [evenOnly, setEvenOnly] = useState(false);
  const all = useMemo(() => listLosers(last, rules), [last, rules]);
  const losers = useMemo(() => (evenOnly ? all.filter((n) => n % 2 === 0) : all), [all, evenOnly]);
  const count = formatCount(losers.length, evenOnly ? "even loser" : "loser");

  return (
    <Dialog title={`The losers: ${nameRules(rules)}`} height={38}>
      <div class="row spread">
        <Switch label="Leave out the odd ones" value={evenOnly} onChange={setEvenOnly} />
        <CopyButton label="Copy the list" text={() => losers.join(", ")} />
      </div>
      <p aria-live="polite">{`${count} from 1 to ${formatNumber(last)}.`}</p>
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
      {factors.length === 1 && <span class="note">prime</span>}
    </li>
  );
}
