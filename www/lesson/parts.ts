// The parts of the lesson, in order, with the ids of their messages.

export const PARTS = {
  problem: { name: "lesson-problem-name", title: "lesson-problem-title" },
  tree: { name: "lesson-tree-name", title: "lesson-tree-title" },
  recursion: { name: "lesson-recursion-name", title: "lesson-recursion-title" },
  memo: { name: "lesson-memo-name", title: "lesson-memo-title" },
  table: { name: "lesson-table-name", title: "lesson-table-title" },
  proof: { name: "lesson-proof-name", title: "lesson-proof-title" },
} as const;

export type Part = keyof typeof PARTS;
export const PART_ORDER = Object.keys(PARTS) as Part[];
