// Problems on other sites that are about this game. tests/page-logic/lesson-contests.test.js checks them.

export const LEETCODE_URL = "https://leetcode.com/problems/divisor-game/";

export interface Contest {
  name: string;
  url: string;
  /** Opens our own table, under that problem's rules. */
  tableLink: string;
}

// Not prose: a problem has the same name in every language.
export const CODEFORCES = {
  name: "Codeforces 1537D",
  url: "https://codeforces.com/problemset/problem/1537/D",
  tableLink: "#n=32&min=2",
};

// Not prose: a problem has the same name in every language.
export const EULER = {
  name: "Project Euler 509",
  url: "https://projecteuler.net/problem=509",
  tableLink: "#n=2,4,6&show=grundy",
  /** Two starts that end differently, although each of their piles would win alone. */
  winner: [2, 4, 6],
  loser: [2, 4, 8],
};
