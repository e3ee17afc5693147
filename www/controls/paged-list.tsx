import type { ComponentChild } from "preact";
import { say } from "../words/say.ts";
import { Button } from "./button.tsx";
import { Slider } from "./fields.tsx";
import { useStateFor } from "./use-state-for.ts";

interface Props<Item> {
  /** What is listed. */
  noun: "moves" | "losers";
  class: string;
  items: readonly Item[];
  perPage: number;
  /** The index of an item on the page that opens first. */
  opensAt?: number;
  children: (item: Item, index: number) => ComponentChild;
}

/** A list, a page at a time. The buttons are above it, where its height cannot move them. */
export function PagedList<Item>({ noun, items, perPage, opensAt = 0, ...list }: Props<Item>) {
  const [turnedTo, turnTo] = useStateFor<number>(items);
  const [page, lastPage] = [
    turnedTo ?? Math.floor(opensAt / perPage),
    Math.ceil(items.length / perPage) - 1,
  ];
  const from = page * perPage;
  const shown = items.slice(from, from + perPage);
  const range = say("controls-page-range", {
    first: from + 1,
    last: from + shown.length,
    total: items.length,
  });
  const drawArrow = (name: string, sign: string, to: number) => (
    <Button aria-label={name} unavailable={to < 0 || to > lastPage} onClick={() => turnTo(to)}>
      {sign}
    </Button>
  );
  return (
    <>
      {lastPage > 0 && (
        <div class="pager">
          {drawArrow(say("controls-previous-page", { noun }), "‹", page - 1)}
          <Slider
            label={say("controls-browse", { noun })}
            value={page}
            max={lastPage}
            valueText={range}
            onChange={turnTo}
          />
          {drawArrow(say("controls-next-page", { noun }), "›", page + 1)}
          <p class="note" aria-live="polite">
            {range}
          </p>
        </div>
      )}
      <ul class={list.class}>{shown.map((item, offset) => list.children(item, from + offset))}</ul>
    </>
  );
}
