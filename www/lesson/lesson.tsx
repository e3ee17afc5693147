import { Disclosure } from "../controls/disclosure.tsx";
import { GameFromFour } from "./game-from-four.tsx";
import { Proof } from "./proof.tsx";
import { Stepper } from "./stepper.tsx";

export function Lesson() {
  return (
    <section class="card stack lesson">
      <h2>Why the table is right</h2>
      <h3>1. Fill it in, one position at a time</h3>
      <p>
        In the classic game a position wins when some move leaves the other player a losing one.
        Moves only go down, so if we work upwards from 1, every answer that we need is already in
        the table. That is dynamic programming.
      </p>
      <Stepper />
      <h3>2. How can 4 be a win, when it can be lost?</h3>
      <GameFromFour />
      <h3>3. The pattern, and why it never breaks</h3>
      <p>Look at which positions win. Can you say why that must go on for ever?</p>
      <Disclosure summary="Show the proof">
        <Proof />
      </Disclosure>
    </section>
  );
}
