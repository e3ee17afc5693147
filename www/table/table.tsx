import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { NumberForm } from "../controls/line-form.tsx";
import { Pane } from "../controls/pane.tsx";
import { findOutcomeReason, findWorthReason, listCellsAfter } from "../explainer/cells.ts";
import { type Game, getPiles } from "../game/game.ts";
import { type GameRules, getRulesKey, nameRules } from "../game/rules.ts";
import { hasMove } from "../game/setup.ts";
import {
  getLastPosition,
  LONGEST_TABLE,
  type TableSettings,
  type View,
} from "../game/table-settings.ts";
import { formatNumber } from "../words/format.ts";
import { say } from "../words/say.ts";
import type { CellContent } from "./cell.tsx";
import { Grid, type Target } from "./grid.tsx";
import { describeCell, describeView, nameTable } from "./sentences.ts";
import { chooseView, solveCells } from "./values.ts";

const MOST_CELL_BUTTONS = 3;

interface Props {
  rules: GameRules;
  /** The game whose position is marked, if there is one. */
  game: Game | null;
  settings: TableSettings;
  chosen: number | null;
  onChoose: (n: number) => void;
  onPlay?: (n: number) => void;
  /** If true, Go to accepts a number past the end, and `onChoose` must lengthen the table. */
  grows?: boolean;
  /** Shown in place of the grid, while who wins is hidden. */
  instead?: string | false;
  /** Beside the title. */
  control?: ComponentChildren;
  /** Beside Go to. */
  field?: ComponentChildren;
  /** At the bottom. */
  children?: ComponentChildren;
}

/** The solved table, which follows a game and explains the cell that is chosen. */
export function Table(props: Props) {
  const { rules, game, settings, instead, control } = props;
  const pileCount = game?.setup.piles.length ?? 1;
  const view = chooseView(settings.show, rules, pileCount);
  return (
    <section class="card table" tabIndex={-1}>
      <div class="row spread">
        <h2>
          <span>{nameTable(view, pileCount)}</span>{" "}
          {getRulesKey(rules) && <span class="note">{nameRules(rules)}</span>}
        </h2>
        {control}
      </div>
      {instead ? <p>{instead}</p> : <Cells {...props} view={view} />}
    </section>
  );
}

function Cells(props: Props & { view: View }) {
  const { rules, game, settings, view, grows, onChoose, onPlay } = props;
  const piles = useMemo(() => (game ? getPiles(game) : []), [game]);
  const last = getLastPosition(settings, game?.setup.piles ?? []);
  const variant = getRulesKey(rules);
  const chosen = props.chosen !== null && props.chosen <= last ? props.chosen : null;

  const getSolved = useMemo(() => solveCells(view, last, rules), [view, last, variant]);
  const reason = useMemo(() => {
    if (!chosen) return null;
    return view === "grundy"
      ? findWorthReason(chosen, rules, (n) => getSolved(n).grundy ?? 0)
      : findOutcomeReason(chosen, rules);
  }, [chosen, getSolved]);
  const reachable = useMemo(
    // No move takes more than half, so a larger pile cannot reach the table.
    () => new Set(piles.flatMap((pile) => (pile > 2 * last ? [] : listCellsAfter(pile, rules)))),
    [piles, variant, last],
  );

  const room = useRef<HTMLDivElement>(null);
  const moved = piles[game?.moves[game.cursor - 1]?.pile ?? 0] ?? 1;
  const followed = [moved, ...piles].find((pile) => pile <= last);
  // A chosen cell opens in view. From then on the grid follows the game.
  const [target, setTarget] = useState<Target>({ n: chosen ?? followed ?? 1 });
  const shownPiles = useRef(piles);
  useLayoutEffect(() => {
    const isBrowsing = room.current?.querySelector(".grid:focus-within");
    // Follow after a move. Also follow if the range now reaches the game and no cell is chosen.
    const mustFollow = shownPiles.current !== piles || (!chosen && followed !== target.n);
    if (followed && mustFollow && !isBrowsing) setTarget({ n: followed });
    shownPiles.current = piles;
  }, [piles, followed]);

  // On a short phone, the first choice opens the reason's box (play.css). Keep the grid where it was.
  const measureTop = () => room.current?.querySelector(".grid")?.getBoundingClientRect().top ?? NaN;
  const topBefore = useMemo(measureTop, [!chosen]);
  useLayoutEffect(() => {
    const shift = measureTop() - topBefore;
    if (chosen && shift) scrollBy(0, shift);
  }, [!chosen]);

  function goTo(n: number) {
    if (n > last && !grows) return say("table-ends-before", { last, n });
    setTarget({ n, focus: true });
    onChoose(n);
  }

  const getContent = (n: number): CellContent => ({
    ...getSolved(n),
    ring: piles.includes(n) ? "current" : reachable.has(n) ? "reachable" : undefined,
    linked: reason?.cells.includes(n),
  });
  const beyond = piles.filter((pile) => pile > last);

  return (
    <div class={`cells stack close ${chosen ? "" : "unchosen"}`} data-view={view} ref={room}>
      {piles.length > 1 && view !== "grundy" && <p class="note">{say("table-misere-piles")}</p>}
      <Grid
        above={<Pane>{reason ? describeCell(reason, view) : say("table-choose-a-cell")}</Pane>}
        last={last}
        settings={settings}
        target={target}
        chosen={chosen}
        getContent={getContent}
        onTarget={setTarget}
        onChoose={onChoose}
      />
      <div class="row">
        {onPlay && (
          <Button
            unavailable={!chosen || !hasMove([chosen], rules)}
            onClick={() => chosen && onPlay(chosen)}
          >
            {say("table-play-from-here")}
          </Button>
        )}
        {reason?.cells.slice(0, MOST_CELL_BUTTONS).map((n) => (
          <Button
            key={n}
            class="linked"
            aria-label={say("table-look-at", { n })}
            onClick={() => goTo(n)}
          >
            {formatNumber(n)}
          </Button>
        ))}
      </div>
      <p class="note">
        <span>{describeView(view)}</span>{" "}
        {game && (
          <span class="keys" aria-hidden="true">
            <span class="key current">{say("table-key-current")}</span>{" "}
            <span class="key reachable">{say("table-key-reachable")}</span>
          </span>
        )}{" "}
        {beyond.length > 0 && (
          <span>{say("table-game-beyond", { piles: beyond, count: beyond.length, last })}</span>
        )}
      </p>
      <div class="row fields">
        {props.field}
        <NumberForm
          label={say("table-go-to")}
          subject="position"
          action={say("table-go")}
          max={LONGEST_TABLE}
          onSubmit={goTo}
        />
      </div>
      {props.children}
    </div>
  );
}
