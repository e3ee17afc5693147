import { Fragment } from "preact";
import { type Game, isOver } from "../game/game.ts";
import type { Cause } from "../game/session.ts";
import { recentSentences, turnSentence } from "./narration.ts";

interface Props {
  game: Game;
  cause: Cause;
  headline: string | undefined;
}

export function Status({ game, cause, headline }: Props) {
  const turn = headline ?? turnSentence(game);
  return (
    // Not atomic, so that a reply is announced without the move before it over again.
    <p role="status" aria-atomic="false" class={isOver(game) ? "status over" : "status"}>
      {recentSentences(game, cause).map(({ text, spokenOnly }) => (
        <Fragment key={text}>
          <span class={spokenOnly ? "spoken" : "told"}>{text}</span>{" "}
        </Fragment>
      ))}
      <strong key={`${game.cursor} ${turn}`}>{turn}</strong>
    </p>
  );
}
