board-how-to-move = 拿走{ $n }的一个因数，但不能全部拿走。
board-how-to-move-long = 拿走这个数的一个因数，但不能全部拿走。
board-how-to-move-piles = 选一堆，拿走它的一个因数，但不能整堆拿走。

board-goal-one =
    { $wins ->
        [yes] 留下1就赢。
       *[no] 留下1就输。
    }
board-goal-ones =
    { $wins ->
        [yes] 让每堆都只剩1就赢。
       *[no] 让每堆都只剩1就输。
    }
board-goal-last-move =
    { $wins ->
        [yes] 走最后一步的人赢。
       *[no] 走最后一步的人输。
    }

board-opponent =
    { $opponent ->
        [easy] 你的对手是初级电脑。
        [medium] 你的对手是中级电脑。
        [alice] 你的对手是Alice。
        [bob] 你的对手是Bob。
       *[perfect] 你的对手是顶级电脑。
    }
board-two-friends = Alice和Bob轮流走。
board-starter =
    { $who ->
        [computer] 电脑先走。
        [alice] Alice先走。
        [bob] Bob先走。
       *[you] 你先走。
    }
board-you-are =
    { $who ->
        [bob] 你是Bob。
       *[alice] 你是Alice。
    }

board-turn =
    { $who ->
        [computer] 轮到电脑了。
        [alice] 轮到Alice了。
        [bob] 轮到Bob了。
       *[you] 轮到你了。
    }
board-winner =
    { $who ->
        [computer] 电脑赢了。
        [alice] Alice赢了。
        [bob] Bob赢了。
       *[you] 你赢了。
    }

board-took =
    { $who ->
        [computer] 电脑拿走了{ $subtract }，还剩{ $left }。
        [alice] Alice拿走了{ $subtract }，还剩{ $left }。
        [bob] Bob拿走了{ $subtract }，还剩{ $left }。
       *[you] 你拿走了{ $subtract }，还剩{ $left }。
    }
board-took-from-pile =
    { $who ->
        [computer] 电脑从第{ $pile }堆拿走了{ $subtract }，还剩{ $left }。
        [alice] Alice从第{ $pile }堆拿走了{ $subtract }，还剩{ $left }。
        [bob] Bob从第{ $pile }堆拿走了{ $subtract }，还剩{ $left }。
       *[you] 你从第{ $pile }堆拿走了{ $subtract }，还剩{ $left }。
    }
board-cannot-move =
    { $who ->
        [computer] 电脑不能走了。
        [alice] Alice不能走了。
        [bob] Bob不能走了。
       *[you] 你不能走了。
    }
board-undone = 已撤销。
board-restored = 已回到上一局。
board-number-is = 现在的数是{ $n }。
board-piles-are = 各堆分别是{ $piles }。

board-hint-win =
    { $piles ->
        [1] 减去{ $subtract }：
       *[other] 从第{ $pile }堆减去{ $subtract }：
    }
board-hint-hold-out =
    { $piles ->
        [1] 没有必胜的走法。想坚持得最久，就减去{ $subtract }：
       *[other] 没有必胜的走法。想坚持得最久，就从第{ $pile }堆减去{ $subtract }：
    }
board-hint-play-on =
    { $piles ->
        [1] 没有必胜的走法。想继续玩，可以减去{ $subtract }：
       *[other] 没有必胜的走法。想继续玩，可以从第{ $pile }堆减去{ $subtract }：
    }

board-move-wins =
    { $who ->
        [computer] 电脑就能赢。
        [alice] Alice就能赢。
        [bob] Bob就能赢。
       *[you] 你就能赢。
    }
board-move-wins-at-once =
    { $who ->
        [computer] 电脑马上就赢。
        [alice] Alice马上就赢。
        [bob] Bob马上就赢。
       *[you] 你马上就赢。
    }
board-move-wins-in =
    { $who ->
        [computer] 电脑用{ $moves }步就能赢。
        [alice] Alice用{ $moves }步就能赢。
        [bob] Bob用{ $moves }步就能赢。
       *[you] 你用{ $moves }步就能赢。
    }
board-move-loses =
    { $who ->
        [computer] 之后电脑能赢。
        [alice] 之后Alice能赢。
        [bob] 之后Bob能赢。
       *[you] 之后你能赢。
    }
board-move-loses-at-once =
    { $who ->
        [computer] 之后电脑马上就赢。
        [alice] 之后Alice马上就赢。
        [bob] 之后Bob马上就赢。
       *[you] 之后你马上就赢。
    }
board-move-loses-in =
    { $who ->
        [computer] 之后电脑用{ $moves }步就能赢。
        [alice] 之后Alice用{ $moves }步就能赢。
        [bob] 之后Bob用{ $moves }步就能赢。
       *[you] 之后你用{ $moves }步就能赢。
    }

board-label =
    { $wins ->
        [yes] 能赢
       *[no] 会输
    }
board-label-counted =
    { $wins ->
        [yes] { $moves }步赢
       *[no] { $moves }步输
    }
board-label-explained = “3步赢”指赢的一方走3步。

board-counters-tip = 点一点棋子，看看每种走法。
board-rows = { $n }摆成{ $count }行，每行{ $subtract }个。拿走一行，还剩{ $left }。
board-groups = { $n }分成{ $count }组，每组{ $subtract }个。拿走一组，还剩{ $left }。
board-counters = { $n }个棋子
board-counters-in-rows = { $n }个棋子摆成{ $count }行，每行{ $subtract }个；拿走一行
board-counters-in-groups = { $n }个棋子分成{ $count }组，每组{ $subtract }个；拿走一组

board-name = 黑板
board-pile = 第{ $pile }堆
board-pile-holds = 第{ $pile }堆有{ $n }个
board-subtract = 减去{ $subtract }
board-subtract-from-pile = 从第{ $pile }堆减去{ $subtract }
board-more = 更多
board-more-moves = { board-more }：全部{ $count }种走法
board-more-moves-of-pile = { board-more }：第{ $pile }堆的全部{ $count }种走法
board-all-moves = { $n }的{ $count }种走法
board-type-divisor = 输入一个因数
board-take = 拿走

board-undo = 撤销
board-redo = 恢复
board-hint = 提示
