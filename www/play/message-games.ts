// The device remembers its side and the latest moves of each recent game by message. So it does
// not matter which of a game's links is opened. docs/formats.md gives the format.
import type { Delivery } from "../browser/copy-button.tsx";
import type { RecordKind, Records } from "../browser/records.ts";
import { computeChecksum } from "../game/checksum.ts";
import { type FieldReader, writeFields } from "../game/fields.ts";
import { type Game, isWaiting } from "../game/game.ts";
import { readMoves, writeMoves } from "../game/link.ts";
import { makeRandomId } from "../game/random-id.ts";
import { writeRules } from "../game/rules.ts";
import { changeSides, FRIENDS, type Setup } from "../game/setup.ts";
import { say } from "../words/say.ts";

const MOST_REMEMBERED = 50;

interface MessageGame {
  you: NonNullable<Setup["you"]>;
  /** As in a link: "9,3". */
  moves: string;
  /** How the last move was sent. Absent until it is, and if it is the friend's. */
  sent?: Delivery;
  /** Higher for a game that has changed more recently. */
  order: number;
}

const MESSAGE_GAMES: RecordKind<MessageGame> = {
  name: "message-games",
  isSound: (data): data is typeof data & MessageGame =>
    FRIENDS.some((friend) => friend === data.you) &&
    typeof data.moves === "string" &&
    [undefined, "copied", "shared"].some((how) => how === data.sent) &&
    Number.isInteger(data.order),
};

/** The player who starts a new game is Alice, who moves first. The checksum shortens the id. */
export function startByMessage(setup: Setup): Setup {
  return { ...setup, you: "alice", gameId: computeChecksum(makeRandomId()) };
}

/** The new id follows from the old, so both friends get the same game, however often they ask. */
export function makeRematch(setup: Setup): Setup {
  return { ...changeSides(setup), gameId: setup.gameId && computeChecksum(setup.gameId) };
}

/** True in a game by message, if the last move was made at this screen. */
export function hasMoveToSend(game: Game): boolean {
  return game.setup.you !== undefined && isWaiting(game) && game.cursor > 0;
}

/** Adds the link's side and id to `setup`, if it is a game by message. */
export function readSide(reader: FieldReader, setup: Setup): Setup {
  const you = setup.opponent === "friend" && reader.readWord("you", FRIENDS);
  if (!you) return setup;
  const gameId = reader.read(
    "game",
    (refused) => say("play-link-bad-id", refused),
    (text) => (/^[a-z\d]{6}$/i.test(text) ? text.toLowerCase() : null),
  );
  return { ...setup, you, gameId: gameId ?? undefined };
}

/** The start is included, so that a link with a damaged start cannot change the real game. */
function getRecordId({ gameId, piles, rules }: Setup): string | undefined {
  return gameId && writeFields({ game: gameId, n: piles.join(), ...writeRules(rules) });
}

/** The device's version of `game`, if it has one. That is `game` itself if the two agree. */
export function recallGame(game: Game, records: Records): { game: Game; sent?: Delivery } | null {
  const id = getRecordId(game.setup);
  const record = id && records.get(MESSAGE_GAMES, id);
  if (!record) return null;
  const { you, moves, sent } = record;
  const recalled = readMoves(moves, { ...game.setup, you }).game;
  const agrees = you === game.setup.you && writeMoves(recalled) === writeMoves(game);
  return { game: agrees ? game : recalled, sent };
}

/** The game that a link opens: from the device's side, with the link's moves if they go further. */
export function receiveGame(linked: Game, records: Records): Game {
  const known = recallGame(linked, records)?.game;
  if (known && known.cursor >= linked.cursor) return known;
  const game = known ? { ...linked, setup: known.setup } : linked;
  // If the reader has just moved, the link came from an address bar, perhaps the friend's by mistake.
  const mayBeWrongSide = !known && hasMoveToSend(game);
  if (!mayBeWrongSide) rememberGame(game, undefined, records);
  return game;
}

/** Does nothing for a game with no id. To make room, games with no moves go first, then the oldest. */
export function rememberGame(game: Game, sent: Delivery | undefined, records: Records): void {
  const id = getRecordId(game.setup);
  if (!id) return;
  const others = Object.entries(records.all(MESSAGE_GAMES)).filter(([other]) => other !== id);
  const order = 1 + Math.max(0, ...others.map(([, other]) => other.order));
  const changes = { you: game.setup.you, moves: writeMoves(game), sent, order };
  records.set(MESSAGE_GAMES, id, { ...records.get(MESSAGE_GAMES, id), ...changes });

  others.sort(([, a], [, b]) => Number(!a.moves) - Number(!b.moves) || b.order - a.order);
  for (const [old] of others.slice(MOST_REMEMBERED - 1)) records.set(MESSAGE_GAMES, old, {});
}
