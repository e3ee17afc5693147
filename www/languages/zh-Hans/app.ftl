app-name = 因数游戏
app-title = { $screen } · { app-name }

app-screens = 栏目
app-play = 对战
app-puzzles = 谜题
app-worksheet = 学习单
app-lesson = 讲解

app-qr-code = 本页二维码
app-for-teachers = 教师指南
app-embed = 嵌入
app-licences = 许可协议
app-language = 页面语言
app-language-not-loaded = 无法加载{ $language }。请检查网络，再刷新页面。
app-on-this-device = 所有内容都在这台设备上运行。
app-who-translated = 本译文由AI模型翻译，未经中文母语者校对。

app-dismiss = 知道了
app-answers-damaged = 链接中的“answers”是“{ $text }”，而不是“hidden”。为保险起见，答案已隐藏。
app-not-saved =
    { $trouble ->
        [full] 浏览器的存储空间已满，你刚做的内容无法保存。
       *[refused] 浏览器不允许存储，你刚做的内容无法保存。
    }你可以继续，但关闭或刷新页面后，这些内容就会丢失。
app-browser-too-old = 浏览器版本太旧，游戏无法运行。
app-no-webassembly = WebAssembly未能启动，游戏无法运行。可能是浏览器关闭了这项功能，也可能是网站的安全策略阻止了它（{ $error }）。
app-start-failed = 游戏启动时出错（{ $error }）。
app-needs = 游戏需要JavaScript和WebAssembly，请使用Chrome 115、Edge 115、Firefox 115、Safari 16.4或更新的版本。
