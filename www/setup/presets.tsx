import { Button } from "../controls/button.tsx";
import { PRESETS, type Preset } from "../state/presets.ts";

export function Presets({ onChoose }: { onChoose: (preset: Preset) => void }) {
  return (
    <ul class="presets">
      {PRESETS.map((preset, index) => (
        <li key={preset.name}>
          <Button aria-describedby={`preset-${index}`} onClick={() => onChoose(preset)}>
            {preset.name}
          </Button>
          <span id={`preset-${index}`}>{preset.about}</span>
        </li>
      ))}
    </ul>
  );
}
