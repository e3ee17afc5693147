puzzles-ladder-name = 第{ $number }题
puzzles-daily-name = { $date }的谜题
puzzles-place = 第{ $number }题 · { $chapter }
puzzles-goal-fast = { $moves }步获胜
puzzles-goal-only = 唯一的走法
puzzles-goal-side = 先走还是后走？
puzzles-todays-puzzle = 今日谜题

puzzles-go-first = 先走
puzzles-go-second = 后走
puzzles-take-it-back = 退回一步
puzzles-next = 下一题

puzzles-restart = 重来
puzzles-hint = 提示
puzzles-skip = 跳过
puzzles-idea = 思路
puzzles-idea-spoken = 这道谜题的{ puzzles-idea }
puzzles-copy-result = 复制成绩
puzzles-share-result = 分享成绩
puzzles-hint-costs-star = 用了提示，这道题就得不到星星。
puzzles-why-no-star = 第一次就解出，没用提示也没失误，才能得到星星。
puzzles-shared-result =
    { $star ->
        [yes] { $game }，{ $puzzle }（{ $goal }）：已解出，没用提示也没失误★ { $link }
       *[no] { $game }，{ $puzzle }（{ $goal }）：已解出。 { $link }
    }

puzzles-who-starts = 应该谁先走？
puzzles-right-choice = 选对了。
puzzles-right-to-start = 选对了，轮到你了。
puzzles-choice-loses = 这样选会输。
puzzles-your-turn = 轮到你了。
puzzles-moves-left = 轮到你了，还剩{ $moves }步。
puzzles-good-move = 走得好。
puzzles-move-loses = 这样走会输。
puzzles-too-slow = 这样步数太多。
puzzles-solved =
    { $star ->
        [yes] 解出来了，得一颗星！
       *[no] 解出来了！
    }

puzzles-task =
    { $task ->
        [fast] 只算你走的步数，不算电脑的。
        [only] 第一步只有一种走法能赢。找出它，再赢下这一局。
       *[side] 选择先走还是后走，再赢下这一局。
    }
puzzles-method-fails =
    { $method ->
        [halving] 现在不许拿走1，不能用对半分的方法求分值。看看“{ puzzles-idea }”吧。
       *[worths] 规则是“谁不能走，谁就赢”时，分值和分值牌就不管用了。
    }

puzzles-hint-find-unpaired-token = 分值牌表示每堆的分值。有没有落单的牌？有就先走，没有就后走。
puzzles-hint-find-reachable-target =
    { $piles ->
        [1] 你第一步能留下{ $targets }吗？能就先走，不能就后走。
       *[other] 你第一步能让各堆变成{ $targets }吗？能就先走，不能就后走。
    }
puzzles-two-piles = ({ $first },{ "\u00A0" }{ $second })
puzzles-three-piles = ({ $first },{ "\u00A0" }{ $second },{ "\u00A0" }{ $third })
puzzles-hint-go-first = 选先走：有必胜的走法。
puzzles-hint-go-second = 选后走。点“{ puzzles-idea }”，看看怎样应对每种走法。

puzzles-hint-pair-tokens = 分值牌表示每堆的分值。走完后要让所有牌都成对，或者一张也不剩。
puzzles-hint-leave-any =
    { $piles ->
        [1] 想办法留下{ $targets }。这时轮到谁走，谁就必败。
       *[other] 想办法让各堆变成{ $targets }。这时轮到谁走，谁就必败。
    }
puzzles-hint-targets-lose =
    { $piles ->
        [1] 剩{ $targets }时，轮到谁走，谁就必败。
       *[other] 各堆是{ $targets }时，轮到谁走，谁就必败。
    }
puzzles-hint-reachable-targets =
    { $reachable ->
        [1] 其中只有一个能一步走到，找出它。
       *[other] 其中只有{ $reachable }个能一步走到，找出一个。
    }
puzzles-hint-some-are-slow = 不过有的走法虽然能赢，步数却太多。

puzzles-hint-make-worth = 让第{ $pile }堆的分值变成{ $worth }。点“{ puzzles-idea }”，看看每个数的分值。
puzzles-hint-two-moves =
    { $piles ->
        [1] 减去{ $first }或{ $second }。
       *[other] 从第{ $secondPile }堆减去{ $first }或{ $second }。
    }
puzzles-hint-moves-in-two-piles = 从第{ $firstPile }堆减去{ $first }，或从第{ $secondPile }堆减去{ $second }。
puzzles-hint-trap = 其中一种是陷阱：电脑接着可以留下{ $reply }，你就会输。
puzzles-hint-trap-no-move = 其中一种是陷阱：走完后电脑不能走，电脑就赢了。
puzzles-hint-too-slow = 其中一种步数太多：电脑可以留下{ $reply }，你一共要走{ $total }步，而不是{ $goal }步。

puzzles-hint-answer =
    { $piles ->
        [1] 减去{ $subtract }，留下{ $loser }。
       *[other] 从第{ $pile }堆减去{ $subtract }，留下{ $loser }。
    }
puzzles-hint-see-answers = 点“{ puzzles-idea }”，看看怎样应对电脑的每种走法。

puzzles-wrong-side =
    { $wentSecond ->
        [yes] 电脑第一步就有必胜的走法。
       *[no] 不管你第一步怎么走，电脑都有办法赢。
    }
puzzles-losing-move = 电脑会留给你{ $reply }，最后赢下这一局。
puzzles-losing-last-move = 电脑不能走了。按现在的规则，算电脑赢。
puzzles-slow-move = 你还是能赢，但要用{ $total }步，而不是{ $goal }步。

puzzles-left-no-move = 你第一步留给电脑{ $loser }，它就不能走了。
puzzles-left-losing-number =
    { $wentSecond ->
        [yes]
            { $trait ->
                [odd] 你选了后走，把{ $loser }留给了电脑，这个数是奇数。
                [twicePrime] 你选了后走，把{ $loser }留给了电脑，这个数是质数的两倍。
                [wildOdd] 你选了后走，把{ $loser }留给了电脑，这个数是奇数，而且既不是质数，也不是质数的三倍。
               *[other] 你选了后走，把{ $loser }留给了电脑，这是必败数。
            }
       *[no]
            { $trait ->
                [odd] 你第一步把{ $loser }留给了电脑，这个数是奇数。
                [twicePrime] 你第一步把{ $loser }留给了电脑，这个数是质数的两倍。
                [wildOdd] 你第一步把{ $loser }留给了电脑，这个数是奇数，而且既不是质数，也不是质数的三倍。
               *[other] 你第一步把{ $loser }留给了电脑，这是必败数。
            }
    }
puzzles-left-losing-piles =
    { $wentSecond ->
        [yes] 你选了后走，把{ $loser }留给了电脑，这是必败局面。
       *[no] 你第一步把{ $loser }留给了电脑，这是必败局面。
    }
puzzles-left-equal-worths =
    { $wentSecond ->
        [yes] 你选了后走，把{ $loser }留给了电脑，两堆的分值都是{ $worth }。
       *[no] 你第一步把{ $loser }留给了电脑，两堆的分值都是{ $worth }。
    }
puzzles-left-worths =
    { $wentSecond ->
        [yes] 你选了后走，把{ $loser }留给了电脑，分值分别是{ $worths }。
       *[no] 你第一步把{ $loser }留给了电脑，分值分别是{ $worths }。
    }
puzzles-pair-tokens-again = 所有分值牌都成对。电脑怎么走都会有牌落单，而你总能让它们重新成对。
puzzles-make-worthless-again = 电脑怎么走都会让一堆的分值变大，而你总能让它变回0。
puzzles-answer = 如果电脑留下{ $reply }，你就留下{ $answer }。
puzzles-answer-no-move = 如果电脑留下{ $reply }，你不能走，你就赢了。
puzzles-see-all-answers = 电脑共有{ $count }种应对，点“{ puzzles-idea }”看一看。

puzzles-you-took =
    { $count ->
        [1] 剩{ $piles }时，你拿走了{ $subtract }。
       *[other] 剩{ $piles }时，你从第{ $pile }堆拿走了{ $subtract }。
    }
puzzles-best-reply = 电脑的最佳应对是留下{ $reply }，你还要走{ $movesNeeded }步。
puzzles-that-ends-the-game = 这一局就结束了。
puzzles-slower-move =
    { $count ->
        [1] 如果改成拿走{ $subtract }，电脑可以留下{ $reply }，你还要走{ $movesNeeded }步。
       *[other] 如果改成从第{ $pile }堆拿走{ $subtract }，电脑可以留下{ $reply }，你还要走{ $movesNeeded }步。
    }

puzzles-race-advice = 怎样赢得最快，我们还不知道有什么简单的规律。先找出必胜的走法，再一种一种地看电脑接下来能怎么走。
puzzles-why-leaving-wins = 为什么留下{ $loser }就能赢
puzzles-learn-it = 到“{ $chapter }”一章学一学

puzzles-chapter-divisors = 因数
puzzles-chapter-divisors-opening = 把棋子摆成几行，每行一样多，再拿走一行。谁走完后只剩1个棋子，谁就赢。
puzzles-chapter-divisors-discovery = 像3、5、7这样的质数，要分成几行，每行只能是1个。所以遇到质数，只能拿走1。
puzzles-chapter-who-wins = 谁会赢？
puzzles-chapter-who-wins-opening = 有些数，只要对手不失误，谁先走谁就输。这个数是不是这样？
puzzles-chapter-fast = 快速获胜
puzzles-chapter-fast-opening = 从偶数开始，每次都拿走1就能赢，但这样可能很慢。找一个更快的办法吧。
puzzles-chapter-fast-discovery = 必胜的走法中，拿得最多的不一定最快。还要看电脑接下来能怎么走。
puzzles-chapter-no-ones = { game-rules-no-ones }
puzzles-chapter-no-ones-opening = 新规则：谁都不许拿走1。现在哪些数一步也不能走？
puzzles-chapter-misere = { game-rules-misere }
puzzles-chapter-misere-opening = 又可以拿走1了。不过现在谁不能走，谁就赢。这叫作反常玩法。
puzzles-chapter-piles = 多堆棋子
puzzles-chapter-piles-opening = 每步任选一堆来拿。允许拿走1时，一堆能连续对半分几次，分值就是几。这两堆的分值相等吗？
puzzles-chapter-piles-discovery = 一堆能连续对半分几次，分值就是几，但这只在允许拿走1时成立。
puzzles-chapter-wild = { game-rules-wild }
puzzles-chapter-wild-opening = 不许拿走1，而且谁不能走，谁就赢。只有一堆时，千万别留下质数：遇到质数就不能走了。
puzzles-chapter-summit = 勇攀高峰
puzzles-chapter-summit-opening = 三堆！把每堆的分值拆成分值牌：分值3就是一张2分牌和一张1分牌。所有牌都成对吗？
puzzles-chapter-summit-discovery = 有一个思路，每道谜题都用得上：找到这样一步，让对方接下来无论怎么走都会输。

puzzles-one-a-day = 每日一题
puzzles-last-week = 最近7天
puzzles-today = 今天
puzzles-days-in-a-row = 连续{ $days }天
puzzles-new-every-day = 每天都有一道新谜题。
puzzles-ladder = 闯关阶梯
puzzles-ladder-tally = 已解出{ $solved }题，共{ $total }题
puzzles-solved-tile =
    { $star ->
        [yes] { $puzzle }，已解出，没用提示也没失误
       *[no] { $puzzle }，已解出
    }
puzzles-legend = ✓表示已解出。★表示已解出，而且没用提示也没失误。
puzzles-star-kept = 你以前得到的星星还在。

puzzles-your-progress = 你的进度
puzzles-how-to-move-progress = 你的进度保存在这个浏览器里。想转到另一台设备上，就点“{ puzzles-copy-progress }”，把链接发给自己。再在另一台设备上打开链接，或者把它粘贴到这个框里。
puzzles-copy-progress = 复制我的进度
puzzles-paste-link = 粘贴进度链接
puzzles-add-question = 要添加这份进度吗？
puzzles-add-yes = 添加
puzzles-nothing-to-add = 没有可添加的进度
puzzles-item-puzzles = { $puzzles }道已解出的闯关谜题
puzzles-item-days = { $days }天的每日一题
puzzles-item-stars = { $stars }颗星
puzzles-link-holds = 这个链接里有{ $items }。
puzzles-link-holds-nothing = 这个链接里没有已解出的谜题。
puzzles-link-adds = 它会添加{ $items }，原有的进度不会减少。
puzzles-link-adds-nothing = 这些进度你这里都有了。
puzzles-added = 已添加{ $items }。
puzzles-link-problem =
    { $problem ->
        [notALink] 这不是进度链接。请在另一台设备上点“{ puzzles-copy-progress }”，再把链接粘贴到这里。
        [tooLong] 这个进度链接太长，无法添加。链接最多{ $max }个字符。
       *[damaged] 有一个进度链接在传送中被截断或改动，无法添加。请重新复制完整的链接。
    }

puzzles-clear = 清除进度
puzzles-clear-question = 要清除你的进度吗？
puzzles-clear-consequence = 这会清除你的解题记录、星星、连续天数，以及做到一半的谜题。清除后无法恢复。
puzzles-clear-yes = 确定清除

puzzles-link-not-a-puzzle = 链接中的“{ $key }”必须是1到{ $max }的整数，或者像2026-12-25这样的日期，已忽略“{ $text }”。
