export const playScenes = {
  "the first screen": (user) => user.open(),
  "a game under way, with coach, hint and a chosen cell": async (user) => {
    await user.open("#n=36&moves=9,3&to=500&coach=1");
    await user.press("Hint");
    await user.cell(21).click();
  },
  "a finished game from a damaged link": (user) =>
    user.open(`#n=30&columns=x&moves=2,${Array(27).fill(1)}`),
  "a game that could not be won": (user) => user.open("#n=9&moves=3,3,1,1"),
  "the largest moves, coached": (user) => user.open("#n=8086598962041600&to=1000000&coach=1"),
  "two piles under changed rules, with who wins hidden": (user) =>
    user.open("#n=24,18&min=2&misere=1&table=hidden"),
  "three piles as tokens": (user) => user.open("#n=12,20,8&coach=1"),
  "a move to send": (user) => user.open("#n=36&opponent=friend&you=bob&moves=9,3"),
  "a last move to send": (user) => user.open("#n=2&opponent=friend&you=alice&moves=1"),
  "four piles between friends": (user) => user.open("#n=720720,60,7,1&opponent=friend&to=60"),
};

/** Dialogs, each over the scene that opens it. */
export const playDialogs = {
  "the options": ["#n=12,18,7,9", "Opponent and rules"],
  "every move": ["#n=8086598962041600&coach=1", "More: all 41,471 moves"],
  "the review": [`#n=30&moves=2,${Array(27).fill(1)}`, "Review"],
  "the losers": ["#min=2&misere=1&to=1000", "List the losers", "Losers, range"],
  "the range": ["", "Range and columns", "Losers, range"],
};
