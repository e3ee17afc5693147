### An AI model made this translation, and no native speaker has checked it.
### No space stands between Chinese characters and digits or Latin letters, as in the lists and dates that the browser writes.
###
### Divisor Game = 因数游戏, divisor = 因数 (never 除数), goes exactly into = 整除, prime = 质数
### smallest divisor (the setting) = 至少减几 (in the schoolbook, 最小因数 is always 1)
### W = 胜, L = 负, a number that wins = 必胜数, a number that loses (a loser) = 必败数, position = 局面
### a move = 一步 or 走法, cannot move = 不能走, subtract = 减去, take = 拿走, leave = 留下 or 剩下
### go first = 先走, go second = 后走, reply = 应对, perfect play = 最佳走法, slip or mistake = 失误
### pile = 堆, counter = 棋子, worth = 分值, token = 分值牌 (a 2 = 2分牌), halve = 对半分, remoteness = 剩余步数
### board = 黑板, table = 表格 or 胜负表, hint = 提示, Coach = 教练, Review = 复盘, puzzle = 谜题, ladder = 闯关阶梯
### worksheet = 学习单, sheet = 答题纸, key = 参考答案, mark = 标记 or 标, hand in = 提交, result = 成绩, first try = 首次作答
### memo = 备忘录, memoisation = 记忆化, call = 调用

game-win-letter = 胜
game-lose-letter = 负

game-rules-classic = 经典玩法
game-rules-misere = 反常玩法
game-rules-no-ones = 不许减1
game-rules-wild = 古怪玩法
game-rules-from =
    { $misere ->
        [yes] 反常玩法，至少减{ $min }
       *[no] 至少减{ $min }
    }

game-how-to-move = 两人轮流走，每步从剩下的数里减去它的一个因数，但不能减去它本身。
game-subtract-at-least = 每步至少减去{ $min }。
game-ending =
    { $misere ->
        [yes] 谁不能走，谁就赢。
       *[no] 谁不能走，谁就输。
    }
game-changed-smallest-divisor = 至少拿走{ $min }
game-changed-ending = 谁不能走，谁就赢！

game-not-a-divisor = { $subtract }不是{ $n }的因数。
game-whole-pile = 不能一步把{ $n }全部拿走。
game-below-smallest-divisor = { $subtract }小于规则允许的最小因数。
game-unsolved = 这一局的数太大，在这种规则下算不出谁会赢。请选一个不超过{ $max }的数；如果有多堆，各堆的乘积不能超过这个上限。
game-no-first-move =
    { $count ->
        [1] 从{ $piles }开始一步也不能走：它没有可以减去的因数。
       *[other] 从{ $piles }开始一步也不能走：每一堆都没有可以减去的因数。
    }

game-typed-field =
    { $field ->
        [pile] 第{ $pile }堆的数
        [divisor] 因数
        [min] “至少减几”里的数
        [position] 要找的数
        [cell] 这张表格里的数
        [last] 最后一个数
        [columns] 列数
       *[start] 起始数
    }
game-number-too-long = { game-typed-field }太长了：最大只能是{ $max }。
game-number-empty = { game-typed-field }还没有填：请输入一个整数。
game-number-not-a-number = { game-typed-field }必须用数字写，“{ $typed }”不是数字。
game-number-not-whole = { game-typed-field }必须是整数，“{ $typed }”不是整数。
game-number-unclear = { game-typed-field }“{ $typed }”写得不清楚：请只写数字，或者从个位起每三位分一节。
game-number-too-small = { game-typed-field }最小是1，不能是“{ $typed }”。
game-number-too-large = { game-typed-field }最大是{ $max }，“{ $typed }”太大了。

game-field-empty =
    { $source ->
        [element] 元素中的“{ $key }”是空的或不完整，已忽略。
       *[link] 链接中的“{ $key }”是空的或不完整，已忽略。
    }
game-field-not-a-number =
    { $source ->
        [element] 元素中的“{ $key }”必须是1到{ $max }的整数，已忽略“{ $text }”。
       *[link] 链接中的“{ $key }”必须是1到{ $max }的整数，已忽略“{ $text }”。
    }
game-field-not-a-choice =
    { $source ->
        [element] 元素中的“{ $key }”必须是{ $choices }，已忽略“{ $text }”。
       *[link] 链接中的“{ $key }”必须是{ $choices }，已忽略“{ $text }”。
    }
game-field-not-piles =
    { $source ->
        [element] 元素中的“{ $key }”最多有{ $piles }堆，每堆必须是1到{ $max }的整数，已忽略“{ $text }”。
       *[link] 链接中的“{ $key }”最多有{ $piles }堆，每堆必须是1到{ $max }的整数，已忽略“{ $text }”。
    }
game-cannot-start =
    { $source ->
        [element] 元素中的这一局无法开始。
       *[link] 链接中的这一局无法开始。
    }
game-other-start = 已换成从{ $piles }开始的一局。
game-other-start-and-rules = 已换成经典玩法，从{ $piles }开始。
game-too-many-moves =
    { $source ->
        [element] 元素最多能记录{ $max }步。
       *[link] 链接最多能记录{ $max }步。
    }
game-move-unreadable =
    { $piles ->
        [1]
            { $source ->
                [element] 元素中的第{ $move }步必须是一个因数，不能是“{ $text }”。
               *[link] 链接中的第{ $move }步必须是一个因数，不能是“{ $text }”。
            }
       *[other]
            { $source ->
                [element] 元素中的第{ $move }步必须写明堆号（1到{ $piles }）和因数，例如2:5，不能是“{ $text }”。
               *[link] 链接中的第{ $move }步必须写明堆号（1到{ $piles }）和因数，例如2:5，不能是“{ $text }”。
            }
    }
game-move-illegal =
    { $source ->
        [element] 元素中的第{ $move }步不符合规则：
       *[link] 链接中的第{ $move }步不符合规则：
    }
game-shown-after = 黑板上是走了{ $count }步之后的局面。
