results-title = 成绩
results-one-title = 学生成绩
results-link-damaged = 这份成绩的链接在传送中被截断或改动，无法评分。
results-link-partly-damaged = 这个链接在传送中被截断或改动，缺少了部分成绩。

results-paste-advice = 聊天记录、电子表格的一列、邮件，只要含有学生的链接，都可以粘贴进来。
results-paste = 粘贴成绩
results-no-pasting-needed = 在这台设备上提交的答题纸无需粘贴。
results-none-found = 没有找到成绩。请粘贴学生的消息，其中的链接要完整。
results-added = 已添加{ $count }份成绩。
results-updated = 已用较新的作答更新了{ $count }份成绩。
results-skipped = 已跳过{ $count }份重复的成绩。
results-in-several-lists = 这些成绩按学习单和班级分属{ $count }张成绩单。
results-paste-too-long = 未添加任何成绩：一次最多粘贴{ $max }个字符。
results-device-full = 未添加任何成绩：这台设备最多保存{ $max }份成绩。
results-quoted = “{ $text }”
results-clash = { $names }的成绩与成绩单上的不同，且无法判断哪份较新。已保留成绩单上的记录，请让学生重新提交。
results-damaged = 部分文字在传送中被截断或改动，有{ $count }个链接无法评分。
results-look-for = 请查找{ $quotes }。
results-ask-again = 请让这些学生重新发送成绩。

results-shared-device = 这台设备有学生使用。全班成绩仅供教师查看。
results-show = 显示全班成绩
results-on-device =
    { $lists ->
        [1] 这台设备上有{ $count }份成绩。
       *[other] 这台设备上有{ $count }份成绩，分属{ $lists }张成绩单。
    }
results-qr-code = 这些成绩的二维码
results-copy = 复制这些成绩
results-offered = 这个链接含有{ $count }份成绩
results-offered-names = { $worksheet }：{ $names }
results-add-all = 全部添加
results-see-class = 查看全班成绩

results-worksheet = 学习单
results-list-title = { $worksheet }：{ $count }名学生
results-table = 全班成绩
results-first-try-note = 首次作答的得分按学生检查之前的答案计算。
results-most-missed =
    { $how ->
        [blank] 首次作答时最常漏填的数
       *[wrong] 首次作答时最常答错的数
    }
results-none-missed =
    { $how ->
        [blank] 首次作答时没有漏填的数。
       *[wrong] 首次作答时没有答错的数。
    }
results-pupils = { $count }人
results-download = 下载CSV
results-download-advice = 请点“{ results-copy }”，在新标签页中打开“{ results-title }”页面，再粘贴进去。
results-erase = 删除这些成绩
results-erase-question = 要删除这些成绩吗？
results-erase-consequence = 这会从这台设备上删除成绩单“{ $worksheet }”，以及对应的所有学生答题纸，无论是否已提交。删除后无法恢复。
results-erase-yes = 确定删除

results-unfinished = 有{ $count }份答题纸已开始作答，但还未提交：
results-changed-sheet = { $name }（提交后有改动）
results-nameless-sheet = 没写名字的答题纸
results-unfinished-title = 尚未提交
results-nameless-advice = 学生可以在学习单首页为它补上名字，然后提交。
results-remove-sheet = 移除这份答题纸
results-remove-sheet-question = 要移除这份答题纸吗？
results-remove-sheet-consequence = 这会从这台设备上删除这份答题纸；如果它已有成绩，也会一并删除。删除后无法恢复。

results-add = 加入成绩单
results-listed =
    { $comparison ->
        [older] 成绩单上已有这名学生较新的成绩。
        [differs] 成绩单上已有这名学生的另一份成绩。
       *[same] ✓ 已在成绩单上
    }
results-grid-note = 红色格子表示目前答错，或首次作答时答错。划掉的字是首次作答的答案。
results-grid-note-key = 划掉的“?”表示学生看到参考答案时，这一格还空着。
results-remove = 从成绩单中移除
results-remove-question = 要移除这份成绩吗？
results-remove-consequence = 这会把这份成绩从成绩单中移除。如果这名学生的答题纸在这台设备上，也会一并删除。
results-remove-yes = 确定移除

results-cell-changed =
    { $isRight ->
        [yes] 标了“{ $letter }”，正确，最初标的是“{ $first }”
       *[no] 标了“{ $letter }”，错误，最初标的是“{ $first }”
    }
results-cell-added =
    { $isRight ->
        [yes] 标了“{ $letter }”，正确，最初未填
       *[no] 标了“{ $letter }”，错误，最初未填
    }
results-cell-erased = 未填，最初标的是“{ $first }”
