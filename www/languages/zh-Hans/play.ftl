play-title = 对战
play-coach = 教练
play-link-limit = 链接只能记录前{ $max }步。刷新本页面，每一步都还在。

play-starting-number = 起始数
play-new-game = 新一局
play-options = 对手和规则
play-random = 随机
play-present-opponent =
    { $opponent ->
        [easy] 初级电脑
        [medium] 中级电脑
        [friend] 朋友（面对面）
        [message] 朋友（发消息）
       *[perfect] 顶级电脑
    }
play-too-many-piles = 一局最多有{ $max }堆。
play-how-to-list-piles = 想玩多堆，可以这样写：12, 18, 7。
play-no-random-start = 在这种规则下，“{ play-random }”没找到你能赢的起始数。请自己输入一个。

play-opponent = 对手
play-opponent-easy = 初级
play-opponent-medium = 中级
play-opponent-perfect = 顶级
play-opponent-friend = 朋友（面对面）
play-opponent-by-message = 朋友（发消息）
play-starter = 谁先走
play-starter-you = 你
play-starter-computer = 电脑
play-variants = 试试其他玩法
play-three-piles = 三堆
play-pile-count = 堆数
play-pile = 第{ $pile }堆
play-only-pile = 起始数
play-options-start = 开始

play-again = 再玩一次
play-another = 换个数再玩
play-retry = 从失误处重来
play-let-computer-start = 让电脑先走
play-go-first = 这次我先走
play-win-faster = 用更少的步数赢
play-easier-opponent = 换个弱一点的对手
play-try-first-puzzle = 试试第一道谜题
play-try-daily-puzzle = 试试今日谜题
play-challenge = 向朋友挑战
play-challenge-text =
    { $opponent ->
        [easy]
            { $moves ->
                [0] 因数游戏：从{ $piles }开始，我一步没走就赢了初级电脑。你能做到吗？
               *[other] 因数游戏：从{ $piles }开始，我用{ $moves }步赢了初级电脑。你能做到吗？
            }
        [medium]
            { $moves ->
                [0] 因数游戏：从{ $piles }开始，我一步没走就赢了中级电脑。你能做到吗？
               *[other] 因数游戏：从{ $piles }开始，我用{ $moves }步赢了中级电脑。你能做到吗？
            }
       *[perfect]
            { $moves ->
                [0] 因数游戏：从{ $piles }开始，我一步没走就赢了顶级电脑。你能做到吗？
               *[other] 因数游戏：从{ $piles }开始，我用{ $moves }步赢了顶级电脑。你能做到吗？
            }
    }

play-won =
    { $moves ->
        [0]
            { $who ->
                [alice] Alice一步没走就赢了。
                [bob] Bob一步没走就赢了。
               *[you] 你一步没走就赢了。
            }
       *[other]
            { $who ->
                [alice] Alice用{ $moves }步赢了。
                [bob] Bob用{ $moves }步赢了。
               *[you] 你用{ $moves }步赢了。
            }
    }
play-won-fast =
    { $who ->
        [alice] Alice用{ $moves }步赢了，和最佳走法一样快。
        [bob] Bob用{ $moves }步赢了，和最佳走法一样快。
       *[you] 你用{ $moves }步赢了，和最佳走法一样快。
    }
play-fewest-moves = 其实总有办法在{ $moves }步内赢。
play-no-mistake =
    { $youStarted ->
        [yes] 你没有失误：这一局只要对手按最佳走法走，先走的人一定输。
       *[no] 你没有失误：这一局只要对手按最佳走法走，后走的人一定输。
    }
play-slip =
    { $hasPiles ->
        [yes]
            { $who ->
                [computer] 剩{ $position }时，电脑从第{ $pile }堆拿走了{ $subtract }，错过了赢的机会。
                [alice] 剩{ $position }时，Alice从第{ $pile }堆拿走了{ $subtract }，错过了赢的机会。
                [bob] 剩{ $position }时，Bob从第{ $pile }堆拿走了{ $subtract }，错过了赢的机会。
               *[you] 剩{ $position }时，你从第{ $pile }堆拿走了{ $subtract }，错过了赢的机会。
            }
       *[no]
            { $who ->
                [computer] 剩{ $position }时，电脑拿走了{ $subtract }，错过了赢的机会。
                [alice] 剩{ $position }时，Alice拿走了{ $subtract }，错过了赢的机会。
                [bob] 剩{ $position }时，Bob拿走了{ $subtract }，错过了赢的机会。
               *[you] 剩{ $position }时，你拿走了{ $subtract }，错过了赢的机会。
            }
    }

play-review = 复盘
play-better-move =
    { $hasPiles ->
        [yes] 从第{ $pile }堆拿走{ $subtract }更好：这样用{ $moves }步就能赢。
       *[no] 拿走{ $subtract }更好：这样用{ $moves }步就能赢。
    }
play-winning-move =
    { $hasPiles ->
        [yes] 从第{ $pile }堆拿走{ $subtract }更好：这样仍然必胜。
       *[no] 拿走{ $subtract }更好：这样仍然必胜。
    }
play-no-slip =
    { $who ->
        [computer] 谁都没有失误：电脑从一开始就有必胜的走法。
        [alice] 谁都没有失误：Alice从一开始就有必胜的走法。
        [bob] 谁都没有失误：Bob从一开始就有必胜的走法。
       *[you] 谁都没有失误：你从一开始就有必胜的走法。
    }
play-perfect-play =
    { $who ->
        [computer] 如果双方都按最佳走法走，电脑会用{ $moves }步获胜。
        [alice] 如果双方都按最佳走法走，Alice会用{ $moves }步获胜。
        [bob] 如果双方都按最佳走法走，Bob会用{ $moves }步获胜。
       *[you] 如果双方都按最佳走法走，你会用{ $moves }步获胜。
    }
play-perfect-play-unknown = 这一局的数太大，算不出最佳走法要多少步。
play-slow-move =
    { $hasPiles ->
        [yes]
            { $who ->
                [alice] 剩{ $position }时，Alice从第{ $pile }堆拿走了{ $subtract }。
                [bob] 剩{ $position }时，Bob从第{ $pile }堆拿走了{ $subtract }。
               *[you] 剩{ $position }时，你从第{ $pile }堆拿走了{ $subtract }。
            }
       *[no]
            { $who ->
                [alice] 剩{ $position }时，Alice拿走了{ $subtract }。
                [bob] 剩{ $position }时，Bob拿走了{ $subtract }。
               *[you] 剩{ $position }时，你拿走了{ $subtract }。
            }
    }
play-faster-move =
    { $hasPiles ->
        [yes] 从第{ $pile }堆拿走{ $subtract }更快：这样用{ $moves }步就能赢。
       *[no] 拿走{ $subtract }更快：这样用{ $moves }步就能赢。
    }
play-how-to-win = 怎样才能赢
play-every-move = 每一步的记录
play-slip-label = 错失了胜局。

play-now-send =
    { $friend ->
        [alice] 把这步发给Alice吧。
       *[bob] 把这步发给Bob吧。
    }
play-send = 发送这一步
play-send-again = 再发一次
play-sent = 已发送。
play-waiting =
    { $friend ->
        [alice] 等Alice走。
       *[bob] 等Bob走。
    }
play-paste-link =
    { $friend ->
        [alice] 把链接粘贴到消息里，发给Alice。
       *[bob] 把链接粘贴到消息里，发给Bob。
    }
play-open-reply =
    { $friend ->
        [alice] 等Alice发来链接，再打开它。
       *[bob] 等Bob发来链接，再打开它。
    }
play-friend-starts = 你的朋友先走，走完会发链接给你。如果你们要再比一局，请朋友也点一下“{ play-rematch }”。
play-friend-sees-result =
    { $friend ->
        [alice] Alice打开你的链接，就能看到谁赢了。
       *[bob] Bob打开你的链接，就能看到谁赢了。
    }
play-rematch = 再比一局
play-rematch-order =
    { $youStart ->
        [yes] 再比一局时，你们互换名字，由你先走。
       *[no] 再比一局时，你们互换名字，由朋友先走。
    }
play-link-bad-id = 链接中的“{ $key }”必须是六位字母或数字，已忽略“{ $text }”。

play-hide-wins = 隐藏胜负
play-show-wins = 显示胜负
play-wins-hidden = 表格、“{ $hint }”、“{ play-coach }”和“{ play-review }”都藏起来了。换几个不同的数玩一玩，你能看出什么时候先走的人会赢吗？
play-table-view = 显示
play-table-tools = 必败数、范围、下载和打印
play-table-range = 表格的范围是1到{ $last }。
play-printed-range = 只会打印1到{ $last }。
play-range = 范围和列数
play-download = 下载CSV
play-print = 打印
play-print-title = 胜负表：{ $rules }

play-losers = 列出必败数
play-losers-title = 必败数：{ $rules }
play-losers-even-only = 不显示奇数
play-losers-copy = 复制列表
play-losers-count =
    { $evenOnly ->
        [yes] 1到{ $last }的偶数中，有{ $count }个必败数。
       *[no] 1到{ $last }中，有{ $count }个必败数。
    }
play-losers-prime = 质数
