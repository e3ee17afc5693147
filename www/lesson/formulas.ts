// The lines of code in the exact statements. tests/page-logic/lesson-formulas.test.js runs them.

const writeMoveConditions = (pile: string) => [`0 < x < ${pile}`, `${pile} % x == 0`];

export const MOVE_CONDITIONS = writeMoveConditions("n");
export const EXAMPLES = ["divisorGame(1) == false", "divisorGame(4) == true"];
export const BASE_CASE = "wins[1] = false";
export const WIN_CONDITIONS = [...writeMoveConditions("i"), "wins[i - x] == false"];
