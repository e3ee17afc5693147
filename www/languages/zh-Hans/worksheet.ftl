worksheet-label = { $rules }，1到{ $last }
worksheet-label-with-class = { $rules }，1到{ $last }（{ $class }）
worksheet-title = 谁会赢？{ $worksheet }
worksheet-task = 对每个数都想一想：如果现在轮到你走，你有必胜的办法吗？有就标“{ game-win-letter }”，没有就标“{ game-lose-letter }”。从1开始，从小到大做。
worksheet-too-long-to-send = 这份学习单的成绩可以给老师看，但不能发送。一个链接最多能记录{ $max }个数。
worksheet-link-class-too-long = 链接中的“class”超过了{ $max }个字符，已忽略。

worksheet-your-name = 你的名字
worksheet-start = 开始
worksheet-cover-advice = 先输入名字，再点“{ worksheet-start }”，就可以给这些数做标记了。
worksheet-name-missing = 请先输入你的名字。
worksheet-name-too-long = 名字最多{ $max }个字符。
worksheet-go-on-as = 我是{ $name }，继续做
worksheet-namesake-title = 你以前做过吗？
worksheet-namesake-question = 这台设备上已经有一份{ $name }的答题纸。是你的吗？
worksheet-namesake-another = 我是另一个{ $name }
worksheet-nameless-sheet = 没写名字的答题纸（已标{ $count }格）
worksheet-nameless-title = 这是谁的答题纸？
worksheet-nameless-advice = 如果是你的，请输入名字，好让老师知道是谁做的。
worksheet-go-on = 继续做
worksheet-other-worksheets = 这台设备上的其他学习单：
worksheet-other-worksheet = { $worksheet }：{ $count }份答题纸

worksheet-owner = { $name }的答题纸
worksheet-not-owner = 不是{ $name }？
worksheet-fix-spelling = 改正名字
worksheet-fix-spelling-advice = 这是别人的答题纸吗？请先点“取消”，再点“{ worksheet-not-owner }”
worksheet-name = 名字
worksheet-save-name = 保存

worksheet-moves = 从{ $n }走一步，会留下{ $leaves }。
worksheet-no-move = 从{ $n }出发，一步也不能走。
worksheet-mark = 标“{ $letter }”
worksheet-erase = 擦掉
worksheet-check = 检查
worksheet-how-to-mark = 先选一个数，再点按钮标记；也可以按W键写“{ game-win-letter }”，按L键写“{ game-lose-letter }”。带<dashed>虚线框</dashed>的数走一步就能到。
worksheet-nothing-marked = 还没有做标记。先选一个数，再标“{ game-win-letter }”或标“{ game-lose-letter }”。
worksheet-clear = 清空
worksheet-clear-question = 要清空这份答题纸吗？
worksheet-clear-consequence = 这会擦掉所有标记，名字和首次作答的得分会保留。如果这些标记是别人做的，请取消，再点“{ worksheet-not-owner }”
worksheet-clear-yes = 清空答题纸

worksheet-cell-blank = 未填
worksheet-cell-marked = 标了“{ $letter }”
worksheet-cell-checked =
    { $isRight ->
        [yes] 标了“{ $letter }”，正确
       *[no] 标了“{ $letter }”，错误
    }

worksheet-score-unchecked = 已标{ $marked }格，未填{ $blank }格。
worksheet-score-checked = 对{ $right }格，错{ $wrong }格，未填{ $blank }格。
worksheet-score-partly-checked = 对{ $right }格，错{ $wrong }格，未检查{ $unchecked }格，未填{ $blank }格。
worksheet-score-all-right = { $right }格全对，真棒！

worksheet-try = 在黑板上试试{ $n }
worksheet-undo = 撤销

worksheet-think = 想一想
worksheet-an-example = 举个例子：
worksheet-example-mark = 所以给它标“{ $letter }”。
worksheet-example-method = 每个能走的数都这样想：能不能走到一个标着“{ game-lose-letter }”的数？能就写“{ game-win-letter }”，不能就写“{ game-lose-letter }”。
worksheet-pattern-question = 观察{ $last }以内你标了“{ game-lose-letter }”的数。它们有什么规律？有没有不符合规律的数？
worksheet-guess-question = 假如现在的数是{ $n }，轮到你走。根据规律猜一猜，你能赢吗？如果能，你打算怎么走？

worksheet-winning-moves = { $n }是必胜数：减去{ $subtract }，留给对方{ $leaves }，它们都是必败数。
worksheet-no-losers = { $last }以内没有必败数。
worksheet-no-pattern =
    { $count ->
        [1] 标“{ game-lose-letter }”的数没有简单的规律，学生的描述符合事实即可。必败数只有{ $losers }。
       *[other] 标“{ game-lose-letter }”的数没有简单的规律，学生的描述符合事实即可。必败数有{ $losers }。
    }
worksheet-no-pattern-many = 标“{ game-lose-letter }”的数没有简单的规律，学生的描述符合事实即可。共{ $count }个，见表格。
worksheet-exact-pattern =
    { $pattern ->
        [wild] 标“{ game-lose-letter }”的数有两类：一类是质数的两倍；另一类是奇数，但质数和质数的三倍除外。所有的数都符合这个规律。
       *[odd] 标“{ game-lose-letter }”的数正好是所有奇数，没有例外。
    }
worksheet-rough-pattern =
    { $pattern ->
        [wild] 标“{ game-lose-letter }”的数大体有两类：一类是质数的两倍；另一类是奇数，但质数和质数的三倍除外。
       *[odd] 标“{ game-lose-letter }”的数大体上就是奇数。
    }
worksheet-some-break = 例外：{ $numbers }标“{ $letter }”。
worksheet-both-break = 例外：{ $losers }标“{ game-lose-letter }”，{ $winners }标“{ game-win-letter }”。

worksheet-finished = 做完了吗？
worksheet-hand-in = 提交
worksheet-hand-in-note = 提交后，系统会批改并收起你的答题纸。点你的名字可以重新打开。
worksheet-first-try = 首次作答
worksheet-now = 目前
worksheet-score = { $right }/{ $last }
worksheet-saw-key = 看过参考答案
worksheet-result-advice = 把成绩给老师看，或者复制后发给老师。
worksheet-copy-result = 复制我的成绩
worksheet-result-qr-code = 二维码
worksheet-result-message = { $name }：{ $worksheet }。首次作答{ $first }/{ $last }，目前{ $now }/{ $last }。
worksheet-result-saw-key = 看过参考答案。

worksheet-for-teacher = 教师专区
worksheet-class = 班级
worksheet-class-note = 班级名称（如6A）会写入学生链接，使各班的成绩分开保存。
worksheet-class-too-long = 班级名称最多{ $max }个字符。
worksheet-rules-and-range = 规则和范围
worksheet-no-number-has-move = 在这种规则下，{ $last }以内的数都一步也不能走。
worksheet-most-sent = 学习单不超过{ $max }个数时，学生才能把成绩发给您。
worksheet-copy-pupils-link = 复制学生链接
worksheet-pupils-qr-code = 给学生的二维码
worksheet-most-printed = 打印的答题纸和参考答案只包含1到{ $max }。
worksheet-print-sheet = 打印答题纸
worksheet-print-key = 打印参考答案
worksheet-print-key-question = 要打印全部答案吗？
worksheet-print-key-consequence = 参考答案包括每个数标“{ game-win-letter }”还是标“{ game-lose-letter }”，以及各个问题的答案。
worksheet-print-key-yes = 打印答案
worksheet-reveal = 揭晓答案
worksheet-reveal-question = 要揭晓全部答案吗？
worksheet-reveal-consequence = 表格将显示参考答案，即每个数标“{ game-win-letter }”还是标“{ game-lose-letter }”。学生打开答题纸时，答案会自动隐藏。
worksheet-reveal-yes = 显示答案
worksheet-hide-answers = 隐藏答案
worksheet-collect-results = 收集全班成绩

worksheet-key-title = 参考答案：谁会赢？{ $worksheet }
worksheet-paper-name = 姓名：
worksheet-paper-rules = 规则：
worksheet-paper-task = 任务：
worksheet-paper-example = 例子：
