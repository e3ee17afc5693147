### Why a position wins or loses. A number "loses" if the player who must move from it loses, and "wins" if that player can win.

## Tokens. With several piles, each pile has a "worth" (its Grundy value), drawn as round tokens of size 1, 2, 4, 8 and so on.
## A token is not one of the counters that make up a pile, so use a different word.

# This and the next are the items of $tokens below. The first begins the sentence. English needs "an" before 8.
explainer-first-token =
    { $size ->
        [8] An { $size }
       *[other] A { $size }
    }
explainer-later-token =
    { $size ->
        [8] an { $size }
       *[other] a { $size }
    }
# $tokens is a list of $count tokens, such as "A 2 and a 1". $who is the player to move.
explainer-tokens-unpaired =
    { $count ->
        [one]
            { $who ->
                [computer] { $tokens } has no partner, so the computer can win. Leave every token in a pair.
                [alice] { $tokens } has no partner, so Alice can win. Leave every token in a pair.
                [bob] { $tokens } has no partner, so Bob can win. Leave every token in a pair.
               *[you] { $tokens } has no partner, so you can win. Leave every token in a pair.
            }
       *[other]
            { $who ->
                [computer] { $tokens } have no partner, so the computer can win. Leave every token in a pair.
                [alice] { $tokens } have no partner, so Alice can win. Leave every token in a pair.
                [bob] { $tokens } have no partner, so Bob can win. Leave every token in a pair.
               *[you] { $tokens } have no partner, so you can win. Leave every token in a pair.
            }
    }
# $who is the player to move.
explainer-tokens-all-paired =
    { $who ->
        [computer] No token is left over, so the computer cannot force a win.
        [alice] No token is left over, so Alice cannot force a win.
        [bob] No token is left over, so Bob cannot force a win.
       *[you] No token is left over, so you cannot force a win.
    }
# Shown in place of a pile’s tokens. Each word must fit about 7 letters.
explainer-worth-nothing = worth 0
# What a screen reader says for a pile’s tokens. $tokens is a list of the next message.
explainer-spoken-worth =
    { $worth ->
        [0] Worth 0: no token
       *[other] Worth { $worth }: { $tokens }
    }
explainer-spoken-token =
    { $isPaired ->
        [yes]
            { $size ->
                [8] an { $size } in a pair
               *[other] a { $size } in a pair
            }
       *[no]
            { $size ->
                [8] an { $size } with no partner
               *[other] a { $size } with no partner
            }
    }

## Rules of thumb for one pile. The first three are also hints on the board, which has room for about 130 letters.

explainer-what-losing-means = We say that a number loses if the player who must move from it cannot beat a careful player.
# You leave an odd number for the other player, and their move then leaves you an even one.
explainer-rule-parity = Odd numbers lose and even numbers win. Leave an odd number, and you get an even number back.
# The numbers are 2, 8, 32 and 128, and $factor is 4.
explainer-rule-odd-or-power = Odd numbers lose. So do { $first }, { $second }, { $third }, { $fourth } and so on (keep multiplying by { $factor }). All other numbers win.
# $winners is "1 and 3", $loser is 2 and $parityFrom is 4.
explainer-rule-misere = With one pile, { $winners } win and { $loser } loses. From { $parityFrom } up, odd numbers lose and even numbers win.
# $winners is "6 and 34", and $losers is a list of four numbers. "Twice a prime" is a prime multiplied by 2.
explainer-rule-twice-a-prime = Up to { $largest }, twice a prime loses, except { $winners }. An odd number loses, unless it is 1, a prime or three times a prime. The numbers { $losers } also lose. All other numbers win.

## Rules of thumb for several piles

# The halves must be whole numbers, so an odd pile is worth 0.
explainer-worth-halving = A pile is worth the number of times it can be halved. For example, 12 halves to 6 and then to 3, so 12 is worth 2. Halving works only if you may take 1.
# $piles is "2 and 8". The next message follows, once for each worth.
explainer-worth-list-opening = Nobody may take 1, so halving does not give a pile’s worth. Here are the worths up to { $largest }. Odd piles are worth 0, and so are { $piles }.
# $piles is a size, or a list such as "6, 16 or 28".
explainer-worth-of-piles = A pile of { $piles } is worth { $worth }.
explainer-worth-definition = Nobody may take 1, so halving does not give a pile’s worth. A pile with no move is worth 0. For any other pile, list the worths of the piles that it can leave. Its own worth is the first of 0, 1, 2 and so on that is not in your list.
explainer-rule-equal-worth = Leave two piles of equal worth, and you can win.
explainer-rule-paired-tokens = Split each pile’s worth into tokens of 1, 2, 4, 8 and so on, using each size at most once. For example, a pile worth 3 has a 2 and a 1. Two tokens of the same size make a pair. Leave every token in a pair, and you can win.
# "Play" is the name of a screen: app-play in app.ftl.
explainer-grundy = Mathematicians call a pile’s worth its Grundy value, and pairing the tokens is called the nim-sum. The table on the Play screen can show why each pile has its worth.

## Games that have no rule of thumb

explainer-no-tokens-in-misere = Worths and tokens work only if whoever cannot move loses, so do not use them here. The rules for one pile do not work either.
explainer-no-rule =
    { $misere ->
        [yes] We know no short rule for this game, so start at the end: a player who has no move wins.
       *[no] We know no short rule for this game, so start at the end: a player who has no move loses.
    }
explainer-work-upwards = Then work up to larger numbers. Can you make a move after which the other player loses? Then you win. If you have moves but none like that, you lose.
