import type { TypedRules } from "../game/rules.ts";
import { Switch, TextField } from "./fields.tsx";

interface Props {
  rules: TypedRules;
  onChange: (rules: TypedRules) => void;
}

export function RulesFields({ rules, onChange }: Props) {
  return (
    <div class="row fields">
      <TextField
        label="Smallest divisor"
        value={rules.minDivisor}
        onChange={(minDivisor) => onChange({ ...rules, minDivisor })}
      />
      <Switch
        label="Misère: whoever cannot move wins"
        value={rules.misere}
        onChange={(misere) => onChange({ ...rules, misere })}
      />
    </div>
  );
}
