explainer-first-token = { $size }分牌
explainer-later-token = { $size }分牌
explainer-tokens-unpaired =
    { $who ->
        [computer] 有{ $tokens }落单，所以电脑能赢。想办法让所有分值牌成对。
        [alice] 有{ $tokens }落单，所以Alice能赢。想办法让所有分值牌成对。
        [bob] 有{ $tokens }落单，所以Bob能赢。想办法让所有分值牌成对。
       *[you] 有{ $tokens }落单，所以你能赢。想办法让所有分值牌成对。
    }
explainer-tokens-all-paired =
    { $who ->
        [computer] 没有落单的分值牌，所以电脑没有必胜的走法。
        [alice] 没有落单的分值牌，所以Alice没有必胜的走法。
        [bob] 没有落单的分值牌，所以Bob没有必胜的走法。
       *[you] 没有落单的分值牌，所以你没有必胜的走法。
    }
explainer-worth-nothing = 分值0
explainer-spoken-worth =
    { $worth ->
        [0] 分值0：没有分值牌
       *[other] 分值{ $worth }：{ $tokens }
    }
explainer-spoken-token =
    { $isPaired ->
        [yes] 一张已成对的{ $size }分牌
       *[no] 一张落单的{ $size }分牌
    }

explainer-what-losing-means = 如果从一个数开始，只要对手不失误，先走的人就赢不了，这个数就叫作必败数；如果先走的人一定有办法赢，就叫作必胜数。
explainer-rule-parity = 奇数是必败数，偶数是必胜数。留给对方奇数，回到你手里的一定是偶数。
explainer-rule-odd-or-power = 奇数是必败数。{ $first }、{ $second }、{ $third }、{ $fourth }……（依次乘{ $factor }）也是。其他的数都是必胜数。
explainer-rule-misere = 只有一堆时，{ $winners }是必胜数，{ $loser }是必败数。从{ $parityFrom }起，奇数是必败数，偶数是必胜数。
explainer-rule-twice-a-prime = 在{ $largest }以内，质数的两倍是必败数，但{ $winners }除外。奇数也是必败数，但1、质数和质数的三倍除外。{ $losers }也是必败数。其他的数都是必胜数。

explainer-worth-halving = 一堆能连续对半分几次，它的分值就是几。例如，12对半分得6，再对半分得3，所以12的分值是2。只有允许拿走1时，才能用这个方法。
explainer-worth-list-opening = 现在不许拿走1，所以不能用对半分的方法求分值。下面是{ $largest }以内各数的分值。奇数的分值是0，{ $piles }的分值也是0。
explainer-worth-of-piles = 一堆有{ $piles }个时，分值是{ $worth }。
explainer-worth-definition = 现在不许拿走1，所以不能用对半分的方法求分值。不能走的一堆，分值是0。对于其他的堆，先看它走一步能留下哪些数，列出这些数的分值。再按0、1、2……的顺序找，第一个没列出的数就是它的分值。
explainer-rule-equal-worth = 留给对方分值相等的两堆，你就能赢。
explainer-rule-paired-tokens = 把每堆的分值拆成1分、2分、4分、8分……的分值牌，每种最多用一张。例如，分值是3的一堆有一张2分牌和一张1分牌。两张相同的牌配成一对。走完后让所有分值牌都成对，你就能赢。
explainer-grundy = 数学家把一堆的分值叫作Grundy值，把分值牌配对的算法叫作尼姆和。“对战”页面的表格可以告诉你每堆的分值是怎么来的。

explainer-no-tokens-in-misere = 分值和分值牌只适用于“谁不能走，谁就输”的规则，这里不能用。只有一堆时的规律，这里也不能用。
explainer-no-rule =
    { $misere ->
        [yes] 我们还不知道这种玩法有什么简单的规律，那就从结局倒着想：谁不能走，谁就赢。
       *[no] 我们还不知道这种玩法有什么简单的规律，那就从结局倒着想：谁不能走，谁就输。
    }
explainer-work-upwards = 再一步步推到更大的数。你能不能走一步，让对方必败？能，你就必胜。如果你可以走，却没有这样的走法，你就必败。
