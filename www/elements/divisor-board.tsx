import { type MoveInput, Game as PackageGame } from "divisor-game";
import { SessionBoard } from "../board/session-board.tsx";
import { Button } from "../controls/button.tsx";
import { Switch } from "../controls/fields.tsx";
import type { FieldReader } from "../game/fields.ts";
import {
  findWinner,
  type Game,
  getMover,
  getPiles,
  isComputersTurn,
  isOver,
  resolveMove,
} from "../game/game.ts";
import { readGame, readMoves, writeMoves } from "../game/link.ts";
import { askPackage } from "../game/refusals.ts";
import {
  canRedo,
  canUndo,
  reduceSession,
  type Session,
  type SessionAction,
  startSession,
} from "../game/session.ts";
import type { Setup } from "../game/setup.ts";
import { joinSentences, shortenInput } from "../words/format.ts";
import { say } from "../words/say.ts";
import { type AttributeName, BOARD_ATTRIBUTES, CONTROLS } from "./attributes.ts";
import { BaseElement } from "./base-element.tsx";
import { createEvents } from "./board-events.ts";
import type { DivisorBoardElement } from "./types.d.ts";

function readControls({ fields, problems }: FieldReader): readonly string[] {
  const text = fields.get("controls")?.toLowerCase();
  const words = text === undefined ? CONTROLS : (text.match(/[^\s,]+/g) ?? []);
  const unknown = words.filter((word) => !CONTROLS.some((control) => control === word));
  if (unknown.length > 0) {
    const text = shortenInput(unknown.join(" "));
    problems.push(say("elements-unknown-control", { choices: CONTROLS, text }));
  }
  return words;
}

/** Says why `saved` is not a game of this set-up. */
function explainRefusedSave(saved: string, setup: Setup): string {
  const { game, illegal } = readMoves(saved, setup);
  const move = game.cursor + 1;
  if (!illegal) return say("elements-saved-move-unreadable", { move });
  const { problem } = askPackage(() => resolveMove(game, illegal));
  return joinSentences(say("elements-saved-move-illegal", { move }), problem);
}

interface State {
  /** The game that the attributes describe. Play again and `restart()` go back to it. */
  opening: Game;
  session: Session;
  /** A value of `played` that could not be used. The board says why until the game goes on. */
  refusedSave: string | null;
}

export class DivisorBoard extends BaseElement implements Omit<DivisorBoardElement, AttributeName> {
  static observedAttributes = [...BOARD_ATTRIBUTES, "id"];
  protected readonly keys = BOARD_ATTRIBUTES;

  /** Null until it is needed, so that attributes which are set one by one are read together. */
  private knownState: State | null = null;
  /** The event being sent, and then those that its listeners have caused. */
  private readonly queue: CustomEvent[] = [];

  private get state(): State {
    if (this.knownState) return this.knownState;
    const opening = readGame(this.readAttributes());
    this.knownState = { opening, session: startSession(opening), refusedSave: null };
    return this.knownState;
  }

  get game(): Game {
    return this.state.session.game;
  }

  get position(): number[] {
    return [...getPiles(this.game)];
  }

  get rules() {
    return { ...this.game.setup.rules };
  }

  get turn() {
    return getMover(this.game.cursor);
  }

  get winner() {
    return findWinner(this.game);
  }

  get canUndo(): boolean {
    return canUndo(this.state.session);
  }

  get canRedo(): boolean {
    return canRedo(this.state.session);
  }

  get played(): string {
    return writeMoves(this.game);
  }

  set played(value: string | null | undefined) {
    const { opening, session } = this.state;
    const saved = String(value ?? "").trim();
    // A framework may set `played` to the value from our last event. Keep the session, so Redo works.
    if (value === this.played) this.show(session);
    else if (saved === "") this.show(startSession(opening));
    else {
      const { game, problem } = readMoves(saved, opening.setup);
      if (problem) this.show(session, saved);
      else this.show(startSession(game));
    }
  }

  play(move: MoveInput | null): void {
    const { game } = this;
    if (isComputersTurn(game) && !isOver(game)) {
      // Not prose: an error for the host's programmer.
      throw new DOMException("it is the computer's turn", "InvalidStateError");
    }
    // The package's game reads every form of move, and throws the refusal for a bad one.
    const choice = new PackageGame(this.position, this.rules).play(move);
    this.dispatch({ type: "move", game, choice });
  }

  undo(): void {
    this.dispatch({ type: "undo" });
  }

  redo(): void {
    this.dispatch({ type: "redo" });
  }

  restart(): void {
    this.startOver(startSession(this.state.opening));
  }

  /** Unlike `restart()`, this lets Undo bring the finished game back. */
  private readonly playAgain = (): void => {
    const { opening, session } = this.state;
    const started = reduceSession(session, { type: "start", setup: opening.setup });
    this.startOver({ ...started, game: opening });
  };

  private startOver(session: Session): void {
    const before = this.played;
    this.show(session);
    if (this.played !== before) this.send(createEvents("restart", session.game, 0));
  }

  private show(session: Session, refusedSave: string | null = null): void {
    this.knownState = { ...this.state, session, refusedSave };
    this.update();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    this.update();
    if (name === "id") this.updateTablesFor(before);
    if (name === "id" || name === "coach" || name === "controls") return;
    const game = this.knownState?.session.game;
    this.knownState = null;
    // A new opponent takes over the game as it stands.
    if (name === "opponent" && game) this.show(startSession({ ...game, setup: this.game.setup }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // After the other properties, because a new set-up starts a new game.
    this.adoptEarlyProperty("played");
  }

  override update(): void {
    super.update();
    this.updateTablesFor(this.id);
  }

  override disconnectedCallback(): void {
    this.updateTablesFor(this.id);
    super.disconnectedCallback();
  }

  private updateTablesFor(id: string | null): void {
    for (const table of (id && this.root?.querySelectorAll("divisor-table")) || []) {
      if (table instanceof BaseElement && table.getAttribute("for")?.trim() === id) table.update();
    }
  }

  private readonly dispatch = (action: SessionAction): void => {
    const { session: before, refusedSave } = this.state;
    // The computer may move before the visitor has read why a saved game could not be opened.
    this.show(reduceSession(before, action), action.type === "reply" ? refusedSave : null);
    const { game, id } = this.state.session;
    if (game === before.game) return;
    const cause = action.type === "undo" || action.type === "redo" ? action.type : "move";
    const made = id === before.id ? Math.max(0, game.cursor - before.game.cursor) : 0;
    this.send(createEvents(cause, game, made));
  };

  private send(events: readonly CustomEvent[]): void {
    const isSending = this.queue.length > 0;
    this.queue.push(...events);
    while (!isSending && this.queue[0]) {
      this.dispatchEvent(this.queue[0]);
      this.queue.shift();
    }
  }

  protected draw() {
    const { session, refusedSave } = this.state;
    const reader = this.readAttributes();
    // Read again at each drawing, so that what is wrong is said in the current language.
    const { setup } = readGame(reader);
    if (refusedSave !== null) reader.problems.push(explainRefusedSave(refusedSave, setup));
    const coach = reader.readFlag("coach");
    const controls = readControls(reader);
    const again = (
      <Button class="primary" part="again" data-next-focus onClick={this.playAgain}>
        {say("elements-play-again")}
      </Button>
    );
    const view = (
      <div class="card">
        <SessionBoard
          session={session}
          dispatch={this.dispatch}
          coach={coach}
          offers={controls}
          actions={isOver(session.game) && again}
        >
          {controls.includes("coach") && (
            <Switch
              label={say("elements-coach")}
              value={coach}
              onChange={(on) => Reflect.set(this, "coach", on)}
            />
          )}
        </SessionBoard>
      </div>
    );
    return { view, problems: reader.problems };
  }
}
