import { RulesLine } from "../board/rules-line.tsx";
import { SessionBoard } from "../board/session-board.tsx";
import { Button } from "../controls/button.tsx";
import { Switch } from "../controls/fields.tsx";
import { favouredAt, type Game, isOver, moverAt, pilesAt } from "../game/game.ts";
import { readGame } from "../game/link.ts";
import { reduceSession, type Session, type SessionAction, sessionOf } from "../game/session.ts";
import type { DivisorEndDetail, DivisorMoveDetail } from "./elements.d.cts";
import { Guest } from "./guest.tsx";

/** The tables in the page. Any change to any board is told to all, and each looks for its own. */
export const followers = new Set<Guest>();

function tellFollowers(): void {
  for (const follower of followers) follower.update();
}

export class DivisorBoard extends Guest {
  static override keys = ["n", "opponent", "first", "min", "misere", "moves", "coach"];
  static observedAttributes = [...DivisorBoard.keys, "id"];

  /** Null until it is needed, so that attributes which are set one by one are read together. */
  private opened: { session: Session; problems: readonly string[] } | null = null;

  private open() {
    if (this.opened) return this.opened;
    const reader = this.reader();
    this.opened = { session: sessionOf(readGame(reader)), problems: reader.problems };
    return this.opened;
  }

  get game(): Game {
    return this.open().session.game;
  }

  get position(): number[] {
    return [...pilesAt(this.game)];
  }

  restart(): void {
    this.opened = null;
    this.update();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    this.update();
    if (name === "id" || name === "coach") return;
    const played = name === "opponent" ? this.opened?.session.game : undefined;
    this.opened = null;
    // A new opponent takes over the game as it stands.
    if (played) this.open().session = sessionOf({ ...played, setup: this.game.setup });
  }

  override update(): void {
    super.update();
    tellFollowers();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    tellFollowers();
  }

  private readonly dispatch = (action: SessionAction): void => {
    const opened = this.open();
    const before = opened.session;
    opened.session = reduceSession(before, action);
    this.update();
    const { game, round } = opened.session;
    if (round !== before.round || game.cursor <= before.game.cursor) return;
    for (const [index, { pile, subtract, after }] of game.moves.entries()) {
      if (index < before.game.cursor || index >= game.cursor) continue;
      this.fire("divisor-move", { player: moverAt(index), pile, subtract, position: [...after] });
    }
    if (isOver(game)) this.fire("divisor-end", { winner: favouredAt(game) });
  };

  private fire(type: string, detail: DivisorMoveDetail | DivisorEndDetail): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  protected draw() {
    const { session, problems } = this.open();
    const reader = this.reader();
    const coach = reader.flag("coach");
    const again = (
      <Button
        class="primary"
        onClick={() => this.dispatch({ type: "start", setup: session.game.setup })}
      >
        Play again
      </Button>
    );
    const view = (
      <div class="card stack close">
        <RulesLine setup={session.game.setup} />
        <SessionBoard
          session={session}
          dispatch={this.dispatch}
          coach={coach}
          actions={isOver(session.game) && again}
        >
          <Switch label="Coach" value={coach} onChange={(on) => Reflect.set(this, "coach", on)} />
        </SessionBoard>
      </div>
    );
    return { view, problems: [...problems, ...reader.problems] };
  }
}
