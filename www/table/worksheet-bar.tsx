import { Button } from "../controls/button.tsx";
import { type Marks, score } from "../state/worksheet.ts";

interface Props {
  marks: Marks;
  last: number;
  onCheck: () => void;
  onClear: () => void;
  onReveal: () => void;
}

export function WorksheetBar({ marks, last, onCheck, onClear, onReveal }: Props) {
  return (
    <div class="row">
      <Button class="primary" unavailable={marks.size === 0} onClick={onCheck}>
        Check
      </Button>
      <Button unavailable={marks.size === 0} onClick={onClear}>
        Clear
      </Button>
      <Button onClick={onReveal}>Reveal</Button>
      <p aria-live="polite">{score(marks, last)}</p>
    </div>
  );
}
