import { divisorGame, limits } from "divisor-game";
import { numeral } from "../game/words.ts";

export function Proof() {
  return (
    <>
      <p>
        <strong>Even numbers win and odd numbers lose.</strong> It holds for 1, which is odd and has
        no move. Suppose that it holds below n.
      </p>
      <ul class="played">
        <li>If n is even, subtract 1. That leaves an odd number, which loses, so n wins.</li>
        <li>
          If n is odd, all its divisors are odd, and odd minus odd is even. Every move leaves a
          winning number, so n loses.
        </li>
      </ul>
      <p>
        So it holds for n too, and step by step for every number. The answer takes constant time,
        and no table:
      </p>
      <pre>
        <code>{"const divisorGame = (n) => n % 2 === 0;"}</code>
      </pre>
      <p>
        The largest number on this page, {numeral(limits.maxPile)}, is settled at a glance: it{" "}
        {divisorGame(limits.maxPile) ? "wins" : "loses"}.
      </p>
    </>
  );
}
