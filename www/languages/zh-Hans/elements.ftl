elements-play-again = 再玩一次
elements-coach = 教练

elements-printed-part = 共{ $total }个数，这里是前{ $printed }个。

elements-saved-move-illegal = 无法打开保存的对局，因为其中第{ $move }步不符合这里的规则。
elements-saved-move-unreadable = 无法打开保存的对局，因为其中第{ $move }步无法读取。

elements-unknown-control = 元素中的“controls”只能包含{ $choices }，已忽略“{ $text }”。
elements-no-such-board = 元素中的“for”必须是某块黑板的id，但没有id为“{ $id }”的黑板。
elements-view-does-not-apply = “{ $view }”不适用于这一局。
