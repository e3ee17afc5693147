import type { GameRules } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { formatList, formatNumber } from "../words/format.ts";
import { nameToken, splitIntoTokens } from "./tokens.ts";

interface Props {
  piles: Piles;
  rules: GameRules;
}

/** What the pile at index `pile` is worth. For normal play only. */
export function PileTokens({ piles, rules, pile }: Props & { pile: number }) {
  const tokens = splitIntoTokens(piles, rules)[pile] ?? [];
  const worth = tokens.reduce((sum, { size }) => sum + size, 0);
  const spoken = tokens.map(
    ({ size, isPaired }) => `${nameToken(size)} ${isPaired ? "in a pair" : "with no partner"}`,
  );
  return (
    <span
      class="tokens"
      role="img"
      aria-label={`Worth ${worth}: ${formatList(spoken) || "no token"}`}
    >
      {tokens.map(({ size, isPaired }) => (
        <span key={size} class={isPaired ? "token" : "token unpaired"}>
          {size}
        </span>
      ))}
      {worth === 0 && <span>worth 0</span>}
    </span>
  );
}

/** Each pile's number above its tokens. */
export function TokenSum({ piles, rules }: Props) {
  return (
    <div class="token-sum">
      {[...piles.entries()].map(([pile, size]) => (
        <div key={pile}>
          <span translate={false}>{formatNumber(size)}</span>
          <PileTokens piles={piles} rules={rules} pile={pile} />
        </div>
      ))}
    </div>
  );
}
