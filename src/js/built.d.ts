// The imports that scripts/build-module.js supplies to the entry.

/** wasm-bindgen's output for src/bindings. */
declare module "#glue" {
  import type { Analysis, limits, Move } from "divisor-game";

  type RuleArguments = [minDivisor: number, misere: boolean];
  export type OfNumber<Result> = (n: number, ...rules: RuleArguments) => Result;
  type OfPiles<Result> = (piles: number[], ...rules: RuleArguments) => Result;

  export function initSync(source: { module: Uint8Array | WebAssembly.Module }): void;
  export function readLimits(): typeof limits;
  export function divisorGame(n: number): boolean;
  export const winTable: OfNumber<Uint8Array>;
  export const remotenessTable: OfNumber<Uint16Array>;
  export const grundyTable: OfNumber<Uint16Array>;
  export const legalMoves: OfNumber<number[]>;
  export const isWinning: OfPiles<boolean>;
  export const analyze: OfPiles<Analysis>;
  export const hasMoverWon: OfPiles<boolean | undefined>;
  export function applyMove(
    piles: number[],
    pile: number,
    subtract: number,
    ...rules: RuleArguments
  ): number[];
  export function computerMove(
    piles: number[],
    ...options: [...RuleArguments, levelIndex: number, seed: number | undefined]
  ): Move | null;
}

declare module "#wasm" {
  const wasm: Uint8Array | WebAssembly.Module;
  export default wasm;
}

declare module "*.wasm?module" {
  const wasm: WebAssembly.Module;
  export default wasm;
}
