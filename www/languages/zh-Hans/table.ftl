table-title = 胜负表
table-title-one-pile = 只有一堆时的胜负
table-title-worth = 一堆的分值

table-view-wins = 胜负
table-view-remoteness = 剩余步数
table-view-grundy = Grundy值
table-view-meaning =
    { $view ->
       *[wins] { game-win-letter }：轮到走的人有必胜的走法。{ game-lose-letter }：没有必胜的走法。
        [remoteness] 剩余步数指双方一共还要走几步才结束，假定赢的一方尽量快，输的一方尽量拖。加粗、带底色的格子表示轮到走的人必胜。
        [grundy] 求一堆的分值（Grundy值）：先看走一步能留下哪些数，列出它们的分值；0、1、2……中第一个没列出的，就是这堆的分值。只有一堆时，分值是0才必败。
    }

table-cell =
    { $ring ->
        [current] { $n }，{ $content }，当前局面
        [reachable] { $n }，{ $content }，一步可到
       *[none] { $n }，{ $content }
    }
table-cell-outcome =
    { $wins ->
        [yes] 必胜
       *[no] 必败
    }
table-cell-remoteness =
    { $wins ->
        [yes] 必胜，剩余步数{ $remoteness }
       *[no] 必败，剩余步数{ $remoteness }
    }
table-cell-grundy = Grundy值{ $grundy }

table-choose-a-cell = 选一个格子，看看为什么。
table-no-move =
    { $wins ->
        [yes] { $n }是必胜数：一步也不能走，在反常玩法中这就算赢。
       *[no] { $n }是必败数：一步也不能走。
    }
table-winning-move = { $n }是必胜数：减去{ $subtract }，把必败数{ $leaves }留给对方。
table-every-move-loses =
    { $count ->
        [1] { $n }是必败数：只有一种走法，会把必胜数{ $leaves }留给对方。
       *[other] { $n }是必败数：只能留给对方{ $leaves }，它们都是必胜数。
    }
table-worth =
    { $count ->
        [0] { $n }的分值（Grundy值）是{ $worth }：一步也不能走。
       *[other] { $n }的分值（Grundy值）是{ $worth }：它能留下{ $leaves }，分值有{ $worths }，没出现的最小分值是{ $worth }。
    }
table-more-numbers = 另外{ $count }个数
table-perfect-play-lasts = 按最佳走法，双方共走{ $moves }步。
table-prime = { $n }是质数。
table-factors = { $n } = { $product }。

table-play-from-here = 从这里开始玩
table-look-at = 查看{ $n }
table-key-current = 当前
table-key-reachable = 一步可到
table-misere-piles = 反常玩法有多堆时，从这张表看不出谁会赢。“教练”可以告诉你。
table-game-beyond = 现在的局面是{ $piles }，超出了表格的范围，表格只到{ $last }。
table-go-to = 跳到
table-go = 确定
table-ends-before = 这张表格只到{ $last }。要看到{ $n }，需要网页作者调大“to”的值。

table-last-position = 最后一个数
table-columns = 列数
table-automatic = 自动
table-range-note = 屏幕较窄时，显示的列数可能会少一些。打印时只印前{ $max }格。
table-apply = 应用
