import { useMemo } from "preact/hooks";
import { CallStart, CallTree } from "./call-tree.tsx";
import { callsFrom, narrated } from "./calls.ts";
import { Chart } from "./chart.tsx";
import { Columns } from "./columns.tsx";
import { Listing } from "./listing.tsx";
import type { PartProps } from "./state.ts";
import { Transport } from "./transport.tsx";

export function Recursion(props: PartProps) {
  const { place, onChange } = props;
  const calls = useMemo(() => callsFrom(place.callsFrom), [place.callsFrom]);
  const current = calls[place.call] ?? calls[0];
  return (
    <>
      <Columns
        beside={
          <>
            <CallTree calls={calls} current={current} />
            <p class="note">A dashed ring is a position that is solved again, from scratch.</p>
          </>
        }
      >
        <p>
          To judge a position, you asked the same question about smaller ones. That is recursion,
          and each question is a call. We stop at the first winning move, and still work gets
          repeated.
        </p>
        <Transport
          at={current.id}
          end={calls.length - 1}
          sentence={narrated(current, calls)}
          onChange={(call) => onChange({ call })}
        >
          <CallStart {...props} />
        </Transport>
      </Columns>
      <p class="question">Why work out the same answer twice?</p>
      <Columns beside={<Chart {...props} method="recursion" />}>
        <Listing {...props} method="recursion" />
      </Columns>
    </>
  );
}
