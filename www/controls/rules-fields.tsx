import type { TypedRules } from "../game/rules.ts";
import { say } from "../words/say.ts";
import { Switch, TextField } from "./fields.tsx";

interface Props {
  rules: TypedRules;
  onChange: (rules: TypedRules) => void;
}

export function RulesFields({ rules, onChange }: Props) {
  return (
    <div class="row fields">
      <TextField
        label={say("controls-smallest-divisor")}
        value={rules.minDivisor}
        onChange={(minDivisor) => onChange({ ...rules, minDivisor })}
      />
      <Switch
        label={say("controls-misere")}
        value={rules.misere}
        onChange={(misere) => onChange({ ...rules, misere })}
      />
    </div>
  );
}
