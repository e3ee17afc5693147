// The package's entry. It starts the engine as it loads, so there is no init call and no await.
import { initSync, readLimits } from "#glue";
import wasm from "#wasm";

initSync({ module: wasm });

export const limits = readLimits();
export {
  analyze,
  applyMove,
  computerMove,
  divisorGame,
  grundyTable,
  isWinning,
  legalMoves,
  remotenessTable,
  winTable,
} from "#glue";
