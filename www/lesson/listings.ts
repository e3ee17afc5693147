import type { Line } from "./trace.ts";

export const LISTINGS = {
  JavaScript: `function divisorGame(last) {
  const wins = Array(last + 1).fill(false);
  for (let n = 2; n <= last; n++) {
    for (let x = 1; x < n; x++) {
      if (n % x === 0 && !wins[n - x]) {
        wins[n] = true;
        break;
      }
    }
  }
  return wins[last];
}`,
  Python: `def divisor_game(last):
  wins = [False] * (last + 1)
  for n in range(2, last + 1):
    for x in range(1, n):
      if n % x == 0 and not wins[n - x]:
        wins[n] = True
        break
  return wins[last]`,
  Java: `static boolean divisorGame(int last) {
  boolean[] wins = new boolean[last + 1];
  for (int n = 2; n <= last; n++) {
    for (int x = 1; x < n; x++) {
      if (n % x == 0 && !wins[n - x]) {
        wins[n] = true;
        break;
      }
    }
  }
  return wins[last];
}`,
  "C++": `#include <vector>

bool divisorGame(int last) {
  std::vector<bool> wins(last + 1, false);
  for (int n = 2; n <= last; n++) {
    for (int x = 1; x < n; x++) {
      if (n % x == 0 && !wins[n - x]) {
        wins[n] = true;
        break;
      }
    }
  }
  return wins[last];
}`,
};

export type Language = keyof typeof LISTINGS;

/** Each matches one line of every listing. */
export const LINE_PATTERNS: Record<Line, RegExp> = {
  start: /wins( =|\()/,
  position: /for \W?(\w+ )?n\b/,
  try: /for \W?(\w+ )?x\b/,
  look: /%/,
  win: /= true/i,
  answer: /return/,
};
