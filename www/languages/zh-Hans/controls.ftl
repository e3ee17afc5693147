controls-cancel = 取消
controls-close = 关闭
controls-smallest-divisor = 至少减几
controls-misere = 反常玩法：谁不能走，谁就赢

controls-previous-page =
    { $noun ->
        [losers] 上一页必败数
       *[moves] 上一页走法
    }
controls-next-page =
    { $noun ->
        [losers] 下一页必败数
       *[moves] 下一页走法
    }
controls-browse =
    { $noun ->
        [losers] 翻看必败数
       *[moves] 翻看走法
    }
controls-page-range = 第{ $first }～{ $last }个，共{ $total }个
