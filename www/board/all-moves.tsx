import { limits } from "divisor-game";
import { Dialog } from "../controls/dialog.tsx";
import { NumberForm } from "../controls/line-form.tsx";
import { PagedList } from "../controls/paged-list.tsx";
import { getPiles, resolveMove } from "../game/game.ts";
import { askPackage } from "../game/refusals.ts";
import { say } from "../words/say.ts";
import { MoveButton } from "./move-button.tsx";
import type { MovesProps } from "./moves.tsx";

const MOVES_ON_A_PAGE = 16;

/** Lists every move of a pile, a page at a time. With several pages, a move can also be typed. */
export function AllMoves({ turn, pile, moves }: MovesProps) {
  const isPaged = moves.length > MOVES_ON_A_PAGE;

  function playTyped(subtract: number): string | undefined {
    const { problem } = askPackage(() => resolveMove(turn.game, { pile, subtract }));
    if (problem) return problem;
    turn.onMove({ pile, subtract });
  }

  return (
    <Dialog
      title={say("board-all-moves", { count: moves.length, n: getPiles(turn.game)[pile] ?? 0 })}
      height={isPaged ? 32 : undefined}
    >
      {isPaged && (
        <NumberForm
          label={say("board-type-divisor")}
          subject="divisor"
          action={say("board-take")}
          max={limits.maxPile}
          ignoresMinus
          onSubmit={playTyped}
        />
      )}
      <PagedList noun="moves" class="moves" items={moves} perPage={MOVES_ON_A_PAGE}>
        {(subtract) => <MoveButton key={subtract} turn={turn} choice={{ pile, subtract }} />}
      </PagedList>
    </Dialog>
  );
}
