import type { GameRules } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { formatNumber } from "../words/format.ts";
import { say } from "../words/say.ts";
import { splitIntoTokens } from "./tokens.ts";

interface Props {
  piles: Piles;
  rules: GameRules;
}

/** What the pile at index `pile` is worth. For normal play only. */
export function PileTokens({ piles, rules, pile }: Props & { pile: number }) {
  const tokens = splitIntoTokens(piles, rules)[pile] ?? [];
  const worth = tokens.reduce((sum, { size }) => sum + size, 0);
  const spoken = tokens.map((token) => say("explainer-spoken-token", token));
  return (
    <span
      class="tokens"
      role="img"
      aria-label={say("explainer-spoken-worth", { worth, tokens: spoken })}
    >
      {tokens.map(({ size, isPaired }) => (
        <span key={size} class={isPaired ? "token" : "token unpaired"}>
          {size}
        </span>
      ))}
      {worth === 0 && <span>{say("explainer-worth-nothing")}</span>}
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
