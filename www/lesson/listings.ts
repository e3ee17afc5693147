// Every method in every language, each a whole program that can be pasted and run.
import type { Line } from "./trace.ts";

export const LANGUAGES = ["JavaScript", "Python", "Java", "C++"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Method = "recursion" | "memo" | "table" | "formula";

const FUNCTIONS: Record<Method, Record<Language, string>> = {
  recursion: {
    JavaScript: `function divisorGame(n) {
  for (let x = 1; x < n; x++) {
    if (n % x === 0 && !divisorGame(n - x)) {
      return true;
    }
  }
  return false;
}`,
    Python: `def divisor_game(n):
  for x in range(1, n):
    if n % x == 0 and not divisor_game(n - x):
      return True
  return False`,
    Java: `static boolean divisorGame(int n) {
  for (int x = 1; x < n; x++) {
    if (n % x == 0 && !divisorGame(n - x)) {
      return true;
    }
  }
  return false;
}`,
    "C++": `bool divisorGame(int n) {
  for (int x = 1; x < n; x++) {
    if (n % x == 0 && !divisorGame(n - x)) {
      return true;
    }
  }
  return false;
}`,
  },
  memo: {
    JavaScript: `const memo = new Map();

function divisorGame(n) {
  if (memo.has(n)) return memo.get(n);
  for (let x = 1; x < n; x++) {
    if (n % x === 0 && !divisorGame(n - x)) {
      memo.set(n, true);
      return true;
    }
  }
  memo.set(n, false);
  return false;
}`,
    Python: `memo = {}

def divisor_game(n):
  if n in memo:
    return memo[n]
  for x in range(1, n):
    if n % x == 0 and not divisor_game(n - x):
      memo[n] = True
      return True
  memo[n] = False
  return False`,
    Java: `static Map<Integer, Boolean> memo = new HashMap<>();

static boolean divisorGame(int n) {
  if (memo.containsKey(n)) return memo.get(n);
  for (int x = 1; x < n; x++) {
    if (n % x == 0 && !divisorGame(n - x)) {
      memo.put(n, true);
      return true;
    }
  }
  memo.put(n, false);
  return false;
}`,
    "C++": `std::unordered_map<int, bool> memo;

bool divisorGame(int n) {
  if (memo.count(n)) return memo[n];
  for (int x = 1; x < n; x++) {
    if (n % x == 0 && !divisorGame(n - x)) {
      memo[n] = true;
      return true;
    }
  }
  memo[n] = false;
  return false;
}`,
  },
  table: {
    JavaScript: `function divisorGame(n) {
  const wins = Array(n + 1).fill(false);
  for (let i = 2; i <= n; i++) {
    for (let x = 1; x < i; x++) {
      if (i % x === 0 && !wins[i - x]) {
        wins[i] = true;
        break;
      }
    }
  }
  return wins[n];
}`,
    Python: `def divisor_game(n):
  wins = [False] * (n + 1)
  for i in range(2, n + 1):
    for x in range(1, i):
      if i % x == 0 and not wins[i - x]:
        wins[i] = True
        break
  return wins[n]`,
    Java: `static boolean divisorGame(int n) {
  boolean[] wins = new boolean[n + 1];
  for (int i = 2; i <= n; i++) {
    for (int x = 1; x < i; x++) {
      if (i % x == 0 && !wins[i - x]) {
        wins[i] = true;
        break;
      }
    }
  }
  return wins[n];
}`,
    "C++": `bool divisorGame(int n) {
  std::vector<bool> wins(n + 1, false);
  for (int i = 2; i <= n; i++) {
    for (int x = 1; x < i; x++) {
      if (i % x == 0 && !wins[i - x]) {
        wins[i] = true;
        break;
      }
    }
  }
  return wins[n];
}`,
  },
  formula: {
    JavaScript: `function divisorGame(n) {
  return n % 2 === 0;
}`,
    Python: `def divisor_game(n):
  return n % 2 == 0`,
    Java: `static boolean divisorGame(int n) {
  return n % 2 == 0;
}`,
    "C++": `bool divisorGame(int n) {
  return n % 2 == 0;
}`,
  },
};

/** What must come before a function, where it needs anything. */
const PREAMBLES: Partial<Record<`${Method} ${Language}`, string>> = {
  "recursion Python": "# Calls go n deep, so n = 1000\n# exceeds Python's recursion limit.\n",
  "memo Python": "import sys\nsys.setrecursionlimit(5000)  # calls go n deep\n\n",
  "memo Java": "import java.util.*;\n\n",
  "memo C++": "#include <unordered_map>\n",
  "table C++": "#include <vector>\n",
};

const PROGRAMS: Record<Language, (code: string) => string> = {
  JavaScript: (code) => `${code}

console.log(divisorGame(10));`,
  Python: (code) => `${code}

print(divisor_game(10))`,
  Java: (code) => `public class Main {
${code.replace(/^(?=.)/gm, "  ")}

  public static void main(String[] args) {
    System.out.println(divisorGame(10));
  }
}`,
  "C++": (code) => `#include <iostream>

${code}

int main() {
  std::cout << std::boolalpha << divisorGame(10) << "\\n";
}`,
};

export function listingOf(method: Method, language: Language): string {
  const preamble = PREAMBLES[`${method} ${language}`] ?? "";
  const fileName = language === "Java" ? "// Save this as Main.java\n" : "";
  return fileName + preamble + PROGRAMS[language](FUNCTIONS[method][language]);
}

/** Each matches one line of every listing of the table. */
export const LINE_PATTERNS: Record<Line, RegExp> = {
  start: /wins( =|\()/,
  position: /for \W?(\w+ )?i\b/,
  try: /for \W?(\w+ )?x\b/,
  look: /%/,
  win: /= true/i,
  answer: /return/,
};
