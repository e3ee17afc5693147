lesson-parts = 各部分
lesson-problem-name = 问题
lesson-tree-name = 树
lesson-recursion-name = 递归
lesson-memo-name = 备忘录
lesson-table-name = 表格
lesson-proof-name = 证明
lesson-problem-title = 问题
lesson-tree-title = 博弈树
lesson-recursion-title = 普通递归
lesson-memo-title = 记忆化
lesson-table-title = 表格
lesson-proof-title = 证明
lesson-page-title = 讲解：{ $title }
lesson-next = 下一节：{ $title }
lesson-classic-only = 这里讲的是经典玩法。

lesson-start-from = 起始数
lesson-not-known = 还不知道
lesson-table-so-far = 目前填好的表格

lesson-step = 步骤
lesson-step-value = 第{ $step }步，共{ $total }步
lesson-step-of = 第{ $step }步，共{ $total }步
lesson-back = 上一步
lesson-play = 播放
lesson-pause = 暂停
lesson-forward = 下一步

lesson-problem-players = Alice和Bob面前有一堆棋子，共n个。Alice先走。
lesson-problem-question = 如果两人都按最佳走法走，Alice会赢吗？
lesson-problem-plan = 我们先用笨办法找出答案，再找更快的办法。你可以跳过所有代码，只看图。程序员熟悉的力扣（LeetCode）第1025题“除数博弈”，就是这个问题。
lesson-open-leetcode = 在LeetCode上打开这道题
lesson-divisor-heading = 什么是因数？
lesson-divisor-meaning = 如果一个数能整除棋子总数，它就是总数的因数。把棋子摆成几行，每行一样多。如果正好摆完，没有剩余，每行的个数就是一个因数。走一步，就是拿走一行。
lesson-row-size = 每行的棋子数
lesson-rows-picture = { $pile }个棋子，每行{ $size }个，摆成{ $rows }行
lesson-rows-divisor = { $pile }个棋子，每行{ $size }个，正好摆成{ $rows }行，所以{ $size }是因数。拿走一行，还剩{ $leaves }个。
lesson-rows-whole-pile = { $pile }个棋子，每行{ $pile }个，正好摆成1行。这个数也是因数，但不能把整堆都拿走。
lesson-rows-not-a-divisor = { $pile }个棋子，每行{ $size }个，摆成{ $rows }行还余{ $spare }个，所以{ $size }不是因数。
lesson-moves-from-pile = 所以从{ $pile }里可以拿走{ $moves }。只剩1时，一步也不能走。

lesson-exact-heading = 问题的准确表述
lesson-exact-input-term = 输入
lesson-exact-input = 一个不小于1的整数<code>n</code>。在LeetCode上，它不超过1000。
lesson-exact-move-term = 走一步
lesson-exact-move = 用<code>n - x</code>替换<code>n</code>，其中<code>x</code>是同时满足下面两个条件的任意整数：
lesson-exact-end-term = 结束
lesson-exact-end = Alice先走，之后两人轮流走。谁不能走，谁就输。
lesson-exact-output-term = 输出
lesson-exact-output = 如果Alice总能赢（不管Bob怎么走），就返回<code>true</code>，否则返回<code>false</code>。例如：

lesson-tree-intro = 我们把所有走法都试一遍。每个数是一个局面，表示这堆棋子有多少个。点一个数，看看它有哪些走法。一直往下点到1，再看“{ game-win-letter }”和“{ game-lose-letter }”的标记怎样一层层传回来。
lesson-tree-caption = 圆圈里轮到Alice走，方框里轮到Bob走。“{ game-win-letter }”表示轮到走的人只要选得好就能赢，“{ game-lose-letter }”表示只要对手不失误，这个人就会输。粗线是必胜的走法。
lesson-open-all = 全部展开
lesson-close-all = 全部收起
lesson-tree-rule = 能不能走到一个标着“{ game-lose-letter }”的数？能，你的数就标“{ game-win-letter }”；不能，就标“{ game-lose-letter }”。
lesson-tree-picture = 从{ $n }开始的博弈树
lesson-tree-top = { $n }，轮到Alice走，{ $outcome }
lesson-tree-node =
    { $who ->
       *[alice] { $n }，拿走{ $subtract }后得到，轮到Alice走，{ $outcome }
        [bob] { $n }，拿走{ $subtract }后得到，轮到Bob走，{ $outcome }
    }

lesson-node-no-move =
    { $who ->
       *[alice] Alice面对{ $n }，不能走，输了。
        [bob] Bob面对{ $n }，不能走，输了。
    }
lesson-node-closed =
    { $who ->
       *[alice] 现在是{ $n }，轮到Alice走。展开它，看看有哪些走法。
        [bob] 现在是{ $n }，轮到Bob走。展开它，看看有哪些走法。
    }
lesson-node-winning-move =
    { $who ->
       *[alice] Alice面对{ $n }必胜：只要把必败数{ $leaves }留给Bob。
        [bob] Bob面对{ $n }必胜：只要把必败数{ $leaves }留给Alice。
    }
lesson-node-every-move-loses =
    { $who ->
       *[alice] Alice面对{ $n }必败：不管怎么走，Bob都能赢。
        [bob] Bob面对{ $n }必败：不管怎么走，Alice都能赢。
    }
lesson-node-undecided =
    { $who ->
       *[alice] Alice面对{ $n }，可以留下{ $leaves }。继续展开，看看谁会赢。
        [bob] Bob面对{ $n }，可以留下{ $leaves }。继续展开，看看谁会赢。
    }
lesson-top-outcome =
    { $wins ->
        [yes] 看最上面：从{ $n }开始，Alice必胜。
       *[no] 看最上面：从{ $n }开始，Alice必败。
    }

lesson-four-heading = 从4开始Alice也可能输，为什么4还标“{ game-win-letter }”？
lesson-four-answer = “{ game-win-letter }”表示轮到走的人只要选得好，就<em>能</em>赢。有一种好的走法就够了，因为怎么走由Alice来选。
lesson-four-opening =
    { $wins ->
        [yes] 细心的走法：减去{ $subtract }
       *[no] 粗心的走法：减去{ $subtract }
    }
lesson-four-move =
    { $who ->
       *[alice] Alice留下{ $leaves }。
        [bob] Bob留下{ $leaves }。
    }
lesson-four-end =
    { $who ->
       *[alice] Alice不能走了，所以<b>Bob赢</b>。
        [bob] Bob不能走了，所以<b>Alice赢</b>。
    }

lesson-recursion-intro = 一个数是不是必胜数？对它能留下的每个数，都问同样的问题，直到找出一个必败数。这种方法叫作递归。每问一次，就是一次调用。
lesson-recursion-caption = “{ game-win-letter }”表示必胜，“{ game-lose-letter }”表示必败。虚线圈表示这个局面又被从头算了一遍。
lesson-recursion-question = 同一个答案，何必算两遍呢？
lesson-calls-picture = 从{ $n }开始的调用树，共{ $calls }次调用，其中{ $repeats }次是重复的

lesson-call-number = 第{ $number }次调用，共{ $total }次。
lesson-call-move = 从{ $from }出发，试着留下{ $n }。
lesson-call-question = { $n }是必胜数吗？
lesson-call-repeat = 这个数已经算过了！
lesson-call-winning-move = 留下{ $leaves }，对方就必败，所以{ $n }是必胜数。
lesson-call-every-move-loses = 怎么走对方都能赢，所以{ $n }是必败数。
lesson-call-no-move = 一步也不能走，所以{ $n }是必败数。
lesson-call-returns =
    { $wins ->
        [yes] 把“{ game-win-letter }”传回上面的{ $from }。
       *[no] 把“{ game-lose-letter }”传回上面的{ $from }。
    }
lesson-call-last =
    { $wins ->
        [yes] 先走的是Alice，所以她赢。
       *[no] 先走的是Alice，所以Bob赢。
    }

lesson-memo-intro = 同一个局面，不管是怎么走到的，答案都一样。所以第一次算出答案就记下来，以后直接查。这份记录叫作备忘录。
lesson-memo-caption = 虚线圈是重复的调用。合并后的树里，虚线表示从备忘录里查到的答案。
lesson-fold = 合并重复部分
lesson-without-memo = 不用备忘录，{ $calls }次调用只算出了{ $positions }个不同的局面。把重复的合并起来吧。
lesson-with-memo = 用了备忘录，共{ $calls }次调用：{ $positions }个局面各算一次，另有{ $answers }次直接查答案。
lesson-folded-picture = 连成一串的局面，从{ $n }一直到1
lesson-memo-question = 每个答案都只用到更小的数的答案。为什么不从1开始算呢？

lesson-table-intro = 每走一步，这堆棋子都会变少。所以只要从1开始，从小到大算，要用的答案就都已经在表格里了。这种方法叫作动态规划。
lesson-table-size = 表格填到
lesson-table-question = 把表格填完。你发现什么规律了吗？

lesson-fill-start = 从1开始。它一步也不能走，所以是必败数。
lesson-fill-position = 现在i = { $n }。能不能走到一个标着“{ game-lose-letter }”的数？
lesson-fill-not-a-divisor = x = { $x }不能整除{ $n }，所以不能这样走。
lesson-fill-look =
    { $wins ->
        [yes] x = { $x }能整除{ $n }，留下的{ $leaves }标着“{ game-win-letter }”。继续找。
       *[no] x = { $x }能整除{ $n }，留下的{ $leaves }标着“{ game-lose-letter }”。对方面对它必败。
    }
lesson-fill-write =
    { $wins ->
        [yes] 所以{ $n }是必胜数。写上“{ game-win-letter }”，别的走法不用再试了。
       *[no] 怎么走都到不了标着“{ game-lose-letter }”的数，所以{ $n }是必败数。写上“{ game-lose-letter }”。
    }
lesson-fill-answer =
    { $wins ->
        [yes] 表格填完了：面对{ $n }，轮到走的人必胜。
       *[no] 表格填完了：面对{ $n }，轮到走的人必败。
    }

lesson-method-heading = 方法的准确表述
lesson-method-state-term = 状态
lesson-method-state = 如果面对<code>i</code>时，轮到走的人有必胜的走法，<code>wins[i]</code>就是<code>true</code>。两人可选的走法相同，所以状态里不必记录轮到谁。
lesson-method-base-term = 边界条件
lesson-method-base = 从1出发，一步也不能走，所以轮到走的人输：
lesson-method-recurrence-term = 状态转移
lesson-method-recurrence = 如果有一种走法能留下必败局面，当前局面就是必胜局面。所以，<code>wins[i]</code>为<code>true</code>，当且仅当至少有一个整数<code>x</code>同时满足下面三个条件：
lesson-method-answer-term = 答案
lesson-method-answer = 把表格从2填到<code>n</code>。Alice先走，所以答案就是<code>wins[n]</code>。

lesson-programming-language = 编程语言
lesson-copy-code = 复制代码
lesson-too-slow = 这段代码是对的，但LeetCode上的n最大到1000，它会超时。
lesson-submit = 到LeetCode提交这段代码

lesson-chart-heading = 计算量有多大？
lesson-chart-size = 尝试次数：n =
lesson-chart = 各种方法的尝试次数
lesson-one-line = 一行代码
lesson-cost-exponential = 时间指数级，空间O(n)
lesson-cost-quadratic = 时间O(n²)，空间O(n)
lesson-cost-constant = 时间O(1)，空间O(1)
lesson-chart-note = 一次尝试，就是判断一个数能否整除另一个数。图中用的是对数刻度：直条长度翻倍，次数的位数也大约翻倍。

lesson-proof-intro = 看看哪些局面是必胜的。表格只能验证一部分数。你能说说为什么这个规律永远成立吗？
lesson-show-proof = 显示证明
lesson-hide-proof = 隐藏证明
lesson-odd-rows-claim = 奇数个棋子要正好摆完，每行只能是奇数个。
lesson-odd-rows-picture = 9个棋子，每行4个：配成四对，还余一个
lesson-odd-rows-reason = 把奇数个棋子两两配对，总有一个落单。如果每行是偶数个，每行就都是成对的棋子，落单的那个没处放。所以只有每行是奇数个，才可能正好摆完。
lesson-from-odd-claim = 从奇数出发，不管怎么走，留下的都是偶数。
lesson-from-odd-picture = 9个棋子，每行3个。拿走一行，剩下三对
lesson-from-odd-reason = 一行有奇数个，可以看成几对棋子加上落单的那一个。拿走这一行，剩下的就都成对了：奇数减奇数，得偶数。
lesson-from-even-claim = 从偶数出发，总有办法留下奇数。
lesson-from-even-picture = 6个棋子两两配对。拿走一个，和它配对的那个就落单了
lesson-from-even-reason = 1是每个数的因数。拿走一个棋子，和它配对的那个就落单了。
lesson-proof-heading = 把三条合起来看。
lesson-proof-even = 如果Alice面对的是偶数，她就拿走1，留给Bob奇数。不管Bob怎么走，回到她手里的又是偶数，她再照这样走。棋子越来越少，最后总有人面对1，不能再走。只有Bob会遇到奇数，所以不能走的一定是Bob。
lesson-proof-odd = 如果Alice一开始面对的是奇数，她只能留给Bob偶数（如果是1，她一开始就不能走）。接下来，Bob就能用同样的办法赢她。
lesson-proof-answer = n是偶数，Alice赢；n是奇数，Alice输。
lesson-proof-induction = 数学家把这种方法叫作数学归纳法。规律对1成立。假设它对所有小于n的数都成立。如果n是偶数，就有一种走法能留下奇数，所以n是必胜数。如果n是奇数，每种走法都留下偶数，所以n是必败数。因此规律对n也成立。
lesson-proof-one-line = 不管n有多大，一行代码就能得出答案。不过这行代码只适用于经典玩法，而填表的方法在任何规则下都能用。
lesson-code-and-chart = 代码和统计图

lesson-further-heading = 继续挑战
lesson-codeforces = 还是这个游戏，但不许减去1。这里的n可以大到十亿，所以得找规律。大部分数的“{ game-win-letter }”“{ game-lose-letter }”标记都和原来一样。你能找出哪些数变了吗？
lesson-codeforces-table = 打开“不许减1”的胜负表
lesson-euler = 有三堆棋子，每步从其中一堆里拿。有多少种起始局面是必胜的？这回只看“{ game-win-letter }”和“{ game-lose-letter }”就不够了。单独一堆时，{ $piles }都标“{ game-win-letter }”。可是轮到你走时，三堆是{ $winner }，你必胜；三堆是{ $loser }，你却必败。你需要知道每堆的分值，也就是Grundy值。
lesson-euler-table = 打开Grundy值表
