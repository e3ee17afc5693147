import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { NumberForm } from "../controls/number-form.tsx";
import { Pane } from "../controls/pane.tsx";
import { Words } from "../controls/words.tsx";
import { cellsAfter, explain } from "../explainer/cells.ts";
import { type Game, pilesAt } from "../game/game.ts";
import { type GameRules, rulesKey } from "../game/rules.ts";
import { hasMove } from "../game/setup.ts";
import { LONGEST_TABLE, lastPosition, type TableSettings } from "../game/table-settings.ts";
import { numeral } from "../game/words.ts";
import type { Face } from "./cell.tsx";
import { CellButtons } from "./cell-buttons.tsx";
import { gameSentence } from "./game-sentence.ts";
import { Grid, type Target } from "./grid.tsx";
import { facesFor, shownView, VIEW_MEANINGS } from "./values.ts";

interface Props {
  rules: GameRules;
  /** The game whose position is marked, if there is one. */
  game: Game | null;
  settings: TableSettings;
  chosen: number | null;
  onChoose: (n: number) => void;
  onPlay?: (n: number) => void;
  /** Asks for a table that ends at `last`, since the visitor wants to go there. */
  onGrow?: (last: number) => void;
  /** Beside the title. */
  control?: ComponentChildren;
  /** Under the grid and its key. */
  children?: ComponentChildren;
}

/** The solved table, which follows a game and explains the cell that is chosen. */
export function Table({ rules, game, settings, onChoose, control, ...props }: Props) {
  const piles = useMemo(() => (game ? pilesAt(game) : []), [game]);
  const last = lastPosition(settings, game?.setup.piles ?? []);
  const view = shownView(settings.show, rules, piles.length);
  const variant = rulesKey(rules);
  const chosen = props.chosen !== null && props.chosen <= last ? props.chosen : null;

  const faces = useMemo(() => facesFor(view, last, rules), [view, last, variant]);
  const why = useMemo(() => (chosen ? explain(chosen, rules, view, faces) : null), [chosen, faces]);
  const aboutGame = gameSentence(piles, rules, last);
  const reachable = useMemo(
    // No move takes more than half, so a larger pile cannot reach the table.
    () => new Set(piles.flatMap((pile) => (pile > 2 * last ? [] : cellsAfter(pile, rules)))),
    [piles, variant, last],
  );

  const section = useRef<HTMLElement>(null);
  const moved = piles[game?.moves[game.cursor - 1]?.pile ?? 0] ?? 1;
  const followed = [moved, ...piles].find((pile) => pile <= last);
  const [target, setTarget] = useState<Target>({ n: followed ?? 1 });
  useLayoutEffect(() => {
    const isBrowsing = section.current?.querySelector(".grid:focus-within");
    if (followed && !isBrowsing) setTarget({ n: followed });
  }, [piles, followed]);

  function goTo(n: number) {
    setTarget({ n, focus: true });
    onChoose(n);
  }

  // After the effect above, since a longer table may also have reached the game.
  const [awaited, setAwaited] = useState<number | null>(null);
  useLayoutEffect(() => {
    if (awaited !== last) return;
    setAwaited(null);
    goTo(awaited);
  }, [awaited, last]);

  function goToTyped(n: number) {
    if (n <= last) return goTo(n);
    if (!props.onGrow) {
      return `This table ends at ${numeral(last)}. To reach ${numeral(n)}, the page’s author must raise its “to”.`;
    }
    setAwaited(n);
    props.onGrow(n);
  }

  const face = (n: number): Face => ({
    ...faces(n),
    ring: piles.includes(n) ? "current" : reachable.has(n) ? "reachable" : undefined,
    linked: why?.cells.includes(n),
  });

  return (
    <section class="card table stack close" tabIndex={-1} ref={section}>
      <div class="row spread">
        <h2>Win/lose table</h2>
        {control}
      </div>
      <Grid
        above={<Pane>{why?.sentence ?? "Choose a cell to see why."}</Pane>}
        last={last}
        settings={settings}
        target={target}
        chosen={chosen}
        face={face}
        onTarget={setTarget}
        onChoose={onChoose}
      >
        {({ scrolls, width }) => (
          <>
            <p class="note">
              <Words>{VIEW_MEANINGS[view]}</Words>{" "}
              {game && (
                <span class="keys" aria-hidden="true">
                  <span class="key current">now</span>{" "}
                  <span class="key reachable">one move away</span>
                </span>
              )}
            </p>
            <CellButtons
              width={width}
              playable={chosen && hasMove([chosen], rules) ? chosen : null}
              cells={why?.cells ?? []}
              onPlay={props.onPlay}
              onGoTo={goTo}
            />
            {props.children}
            {scrolls && (
              <NumberForm
                label="Go to"
                subject="The position"
                action="Go"
                max={LONGEST_TABLE}
                onSubmit={goToTyped}
              />
            )}
            {aboutGame && (
              <p>
                <Words>{aboutGame}</Words>
              </p>
            )}
          </>
        )}
      </Grid>
    </section>
  );
}
