verbatim = { $text }
list-separator = 、

## Opponents and values

novice = 新手
casual = 业余
club = 进阶
expert = 高手
perfect = 完美
value-win = { $moves } 步胜
value-loss = { $moves } 步负
value-draw = 和棋
value-unknown = 未知
draw-full = 棋盘已下满。
draw-repetition = 同一局面出现了三次。
draw-limit = 双方都已走满 50 步。

## Refusals

error-at-move = { $side } 的第 { $number } 步 { $text }：{ $cause }
error-game-over = 对局已经结束
error-off-board = 棋盘上没有这一格
error-taken = 这一格已有 { $side } 的棋子
error-not-yet-gone = 这一格上 { $side } 的棋子要等这步走完才消失
error-not-a-cell = 这不是格子的名称，请写一个字母加一位数字，如 b3
error-too-long = 棋谱不能超过 4 KiB
error-link-without-game = 这个链接的 # 后面没有棋谱
error-rules-unknown = 没有名为“{ $name }”的规则，请用 vanishing、last-chance、classic 或 5x5-4-4 这样的写法
error-rules-size = 棋盘必须是正方形，每边 { $least } 至 { $most } 格
error-rules-line = 在这个棋盘上，连线长度须为 { $least } 至 { $most }
error-rules-kept = 按这个棋盘和连线长度，每方须保留 { $least } 至 { $most } 枚棋子
error-no-table = { $rules } 尚未完全解出，只有 3×3 的玩法才有完整解。这里最强的对手是“高手”。
error-no-window = 这个版本不含窗口，请用默认功能重新编译

## Why a move wins

why-head-wins-now = { $cell } 立即获胜。
why-head-win = 下 { $cell }，{ $moves } 步获胜。
why-head-loss = 下 { $cell }，{ $moves } 步落败。
why-head-draw = 下 { $cell } 是和棋。
why-head-unknown = { $cell } 的胜负还算不清。
why-wins-now = 这一步连成 { $line }。
why-must-block = { $mover } 必须挡在这里，否则 { $defender } 就连成 { $line }。
why-threatens = 这一步威胁 { $target }，{ $defender } 只能去挡。
why-double-threat = 这一步同时威胁 { $first } 和 { $second }，{ $defender } 只挡得住一处。
why-threat-on-departing = 这一步威胁 { $target }，那里正被 { $defender } 自己即将消失的棋子占着，想挡也下不进去。
why-false-threat = { $side } 的 { $line } 是假威胁：{ $departing } 会先消失。
why-block-vanishes = 双方都走最佳时，{ $loser } 挡在 { $block } 的棋子会过早消失，{ $winner } 随即连成 { $line }。
why-forcing-run = 连续威胁（{ $threats }）让 { $defender } 别无选择，{ $mover } 最后下 { $last } 获胜。
why-quiet = 这一步暂时没有威胁，但对方怎么应都输：即使最顽强地下 { $defence }，也会被 { $answer } 破解。
why-allows-win = 这样 { $defender } 就能下 { $target }，连成 { $line }。
why-uncovers = 这一步会让 { $mover } 在 { $target } 的棋子消失，{ $defender } 正好下在那里连成 { $line }。
why-answered = { $defender } 会应 { $reply }。
why-loop = 只要都不出错，双方就会这样绕圈：{ $moves }。
why-fills-board = 只要双方都不出错，下满棋盘也连不成线。
why-drawn-by-rule = 还没来得及取胜，对局就会因重复局面或步数上限而结束。
why-holds-draw = 从这里起，双方都无法强行取胜。
suggestion = 建议下 { $cell }。

## Review

verdict-best = 最佳
verdict-inaccuracy = 欠佳
verdict-blunder = 败着
verdict-unknown = 未知
review-best-was = 最好下 { $cells }。
review-level = 双方始终都没有胜机。
review-unproved = 没有找到决定胜负的一步。
review-missed-win = { $side } 的第 { $number } 步 { $cell } 是关键：胜机就此溜走。
review-lost-by = { $side } 的第 { $number } 步 { $cell } 是关键：从此成了输棋。
review-won-by = { $side } 的第 { $number } 步 { $cell } 是关键：从此已是必胜。
review-won-after = 可以确定，{ $side } 从第 { $number } 步 { $cell } 起已是必胜。
review-lost-after = 可以确定，{ $side } 从第 { $number } 步 { $cell } 起已是输棋。
review-drawn-after = 可以确定，从 { $side } 的第 { $number } 步 { $cell } 起已是和棋。

## Lessons

lesson-countdown = 棋子会消失
lesson-false-threats = 假威胁
lesson-vanishing-blocks = 等阻挡的棋子消失
lesson-loop = 守住和棋
lesson-edge = 为什么占边必胜
step-watch = 每方只留三枚棋子。棋子旁的数字表示双方合计再走几步，这枚棋子就会消失。任选一个空格落子，留意标着 1 的 X。
step-watch-done = 你最早的棋子消失了，其余数字各减一。新棋子从 6 开始倒数。
step-lasting = 标着 1 的棋子会在你落子时消失，能用的只有另外两枚。用它们连成一线吧。
step-lasting-done = 获胜的连线，总是你最近的三步棋。
step-decoy = 看起来有两格都能赢，但其中一条线要靠即将消失的棋子。找出真正的胜着。
step-decoy-done = 第 1 行是假威胁：c1 刚落下，a1 就没了。
step-ignore = O 占着 a1 和 a3，但 a1 在 O 下一步就会消失。不必挡 a2，自己制造威胁吧。
step-ignore-done = 现在轮到 O 来应你了。挡之前，先看看数字。
step-aim = 即使棋子马上要消失，O 也不能下在它上面。做一条穿过标着 2 的 O 的线，你只要走两步就能赢。
step-aim-done = 阻挡消失了，O 却补不回去。强行取胜的最后一击都是如此。
step-force = 每个威胁都在指挥 O 往哪里下。不断威胁，直到 O 的某处阻挡到期，三步获胜。
step-force-done = O 能挡的都挡了，还是输了。
step-corner = 对方开局占角，只有应中心才安全。跟着绿点下，看双方各自的四步如何周而复始。
step-corner-done = 这就是四步循环：双方各走四步。同一局面出现三次即为和棋。
step-centre = 对方开局占中心，你要占角，千万别占边。跟着绿点下。
step-centre-done = 守住了。只挡真威胁，也别指望快要消失的阻挡。
step-hold = 这次靠自己：X 开局占角，请守住四步。
step-hold-done = 开局占中心或占角都只是和棋。还有一种开局更厉害。
step-edge-guided = 先下任意一条边的中间，再跟着绿点下。从第二步起，让 O 忙于招架。
step-edge-guided-done = O 始终无路可逃。现在不靠提示再赢一次。
step-edge-unaided = 还是这种防守，但没有提示。从任意一边开局，一步不错地赢下来。
step-edge-unaided-done = 你已经攻克这种防守。
defence-centre = 中心
defence-far-edge = 对边
defence-near-corner = 近角
defence-near-edge = 邻边
defence-far-corner = 远角
puzzle-task = { $side } 先走，{ $moves } 步获胜

## The command line

side-to-move = 轮到 { $side }
side-wins = { $side } 获胜
drawn-because = 和棋。{ $reason }
cli-plays = { $opponent }下 { $cell }。
cli-match = { $a }对{ $b }，{ $rules }
cli-match-side = 执 { $side }：{ $wins } 胜 { $draws } 和 { $losses } 负
cli-match-score = { $a }得分率 { $score }%。每局双方平均共走 { $plies } 步。
cli-solve-positions = 个未结束的局面
cli-solve-wins = 个走棋方必胜
cli-solve-draws = 个和棋
cli-solve-losses = 个走棋方必败
cli-solve-longest = 步（双方合计）是最长的必胜过程
cli-solution = 答案：{ $moves }
cli-no-more-puzzles = 这样的题目只有 { $count } 道

## Starting up

error-no-display = 没有可用的显示器，无法打开窗口；其他命令（见 --help）不需要显示器
error-no-graphics = 窗口需要 Vulkan、Metal 或 DirectX 12 驱动程序，但都无法使用（{ $cause }）
error-window-failed = 窗口因出错而关闭

## Navigation and buttons

title = Fleeting
tab-play = 对弈
tab-learn = 学习
tab-puzzles = 解题
tab-games = 棋谱
settings = 设置
undo = 悔棋
redo = 重做
hints = 提示
play-for-me = 替我走
share = 分享
paste = 粘贴棋谱
new-game = 新一局
rematch = 再来一局
review = 复盘
more = 更多
pause = 暂停
resume = 继续
play-on = 从这里下
show-me = 演示
show-answer = 看答案
go-there = 去看看
try-again = 再试一次
previous = 上一步
next = 下一步
skip = 跳过
back = 返回
start = 开始
cancel = 取消
done = 完成
ok = 知道了
step-less = { $label }，{ $value }：减少
step-more = { $label }，{ $value }：增加

## The game in progress

you = 你
player-number = 玩家 { $number }
score-card = { $first } { $score } { $second }。选择玩家和规则
score-draws = { $rules } · { $draws } 和
score-change = 换个玩法
offer-opponents = 选择对手
offer-opponents-detail = 从新手到完美，任你挑选
offer-two-people-detail = 两人在同一屏幕上轮流下
offer-larger = 大棋盘
offer-larger-detail = 在 6×6 或 7×7 上连成五子
status-your-move = 轮到你了
status-thinking = { $name }正在思考
status-paused = 已暂停
status-paused-detail = 按“替我走”可以一步一步看。
status-looking = 正在回看
status-looking-detail = 电脑会等你决定是否从这里下。
status-typing = 已选 { $column }，请再输入数字。
status-yours-vanishes = 你落子时，{ $cell } 的棋子就会消失。
status-theirs-vanishes = 这步一走，{ $side } 在 { $cell } 的棋子就会消失。
status-line-made = 获胜的连线是 { $lines }。
warning-move-repeats = 下 { $cells } 会让同一局面第三次出现，判为和棋。
warning-reply-repeats = 下 { $cells } 之后，{ $side } 可以让同一局面第三次出现而成和。
warning-second-time = 这个局面已出现两次，第三次出现就判和。
warning-limit = { $side } 还剩 { $moves } 步：双方各走满 50 步即判和。
result-you-win = 你赢了
result-they-win = { $name }获胜
result-unfinished = 未下完
result-you-beat = 你独力战胜了“{ $name }”
result-you-beat-helped = 你借助辅助战胜了“{ $name }”
result-beat-you = “{ $name }”赢了你
result-you-drew = 你与“{ $name }”下成和棋
result-beat = { $winner }（{ $side }）战胜了{ $loser }
result-drew = { $first }与{ $second }下成和棋
result-helped = 这局用过提示、悔棋或“替我走”，记为辅助胜。
result-unscored-again = 不计分：这局在悔棋之前已经结束过。
result-unscored-imported = 不计分：这局来自链接或棋谱。
next-unaided = 独力再战
next-opponent = 挑战{ $name }
next-board = 试试 { $size }×{ $size }
refused-taken = { $cell } 已经有棋子了。
refused-not-yet-gone = { $cell } 的棋子要等这步走完才消失。
refused-off-board = 这个棋盘上没有 { $cell }。
refused-not-your-turn = 还没轮到你。
refused-game-over = 这一局已经结束。
refused-review = 现在是回放，请用“上一步”和“下一步”查看。
moves-none = 着法会列在这里。
moves-hidden = 记忆模式下，终局后才显示着法。
move-name = { $side } 的第 { $number } 步 { $cell }
copied-link = 链接已复制，发给朋友吧。
copied-record = 棋谱已复制，发给朋友吧。
copy-by-hand = { page-copy-by-hand }
loaded = 棋谱已载入。
loaded-and-shelved = 已载入。刚才那局留在“棋谱”里。
alert-bad-link = 打不开这局棋：{ $reason }
alert-nothing-to-paste = 剪贴板里没有文字，请先复制棋谱或链接。
alert-cannot-save = 存储空间被禁用或已满，无法保存。你仍然可以继续玩。
alert-damaged = 存档 { $name } 已损坏。它被原样保留，现在改用新存档。
alert-newer = 存档 { $name } 来自更新的版本。它被原样保留，现在改用新存档。

## The coach's panels

value-win-short = 胜{ $moves }
value-loss-short = 负{ $moves }
value-draw-short = 和
coach-working = 教练正在计算…
coach-best = { $side } 的最佳着法
coach-other = 如果 { $side } 下在这里
coach-play-this = 请下在绿点上
coach-unproved = 尚未算出 { $side } 的胜负
demo-title = 最佳走法
demo-move = { $side } 下 { $cell }
demo-threat = 威胁 { $cell }。
demo-detail = 演示结束后会回到你的对局。
demo-stop = 停止
review-verdict = { $side } 这一步：{ $verdict }。
review-close = 结束复盘
review-progress = 正在从终局往前复盘：{ $done } / { $all }…
blunder-at = { $side } 的第 { $number } 步
blunder-find-win = 你当时下了 { $cell }，错过了胜机。找出能赢的一步。
blunder-find-draw = 你当时下了 { $cell }，成了输棋。找出能守和的一步。
blunder-find-better = 你当时下了 { $cell }，已是必败。找出还能周旋的一步。
blunder-kept-win = 这一步保住了胜势。
blunder-kept-draw = 这一步守住了和棋。
blunder-kept-open = 这一步之后，没有算出必败的变化。
drill-you-are = 你执 { $side }
drill-solved = 漂亮
drill-wrong = 这步不对，看看为什么
drill-too-slow = 这样太慢了，还有更快的赢法。
puzzle-one-move = 只有一步能赢。
puzzle-go-on = 很好，接着赢下来。
puzzle-done = 一次就解开了。
puzzle-done-with-help = 解开了。一次答对才计入连对。
puzzle-streak = 连对 { $streak } · 最高 { $best }
puzzles-loading = 正在出题…
puzzle-level = 你的水平：{ $moves } 步胜
puzzle-level-detail = 连续答对三题，题目会变长；答错则会变短。
daily-puzzle = 每日一题
daily-solved = { $date } · 已解开
learn-title = 学会战胜“完美”电脑
learn-detail = 这种棋先手必胜。五节小课教你怎么赢，哪一节都可以跳过。
lesson-step = 第 { $lesson } 课 · { $step } / { $steps }
lesson-done = { $title }：已完成
lesson-countdown-summary = 看懂倒数的数字
lesson-false-threats-summary = 永远连不成三子的两子
lesson-vanishing-blocks-summary = 瞄准快要消失的阻挡
lesson-loop-summary = 执 O 走四步循环
lesson-edge-summary = 一种开局，五种防守
final-test = 挑战“完美”
final-test-detail = 不靠帮助，真正下一局
final-test-rule = 开局先占边。不用提示、悔棋和“替我走”赢下来才算数。
defences-detail = X 开局占边之后，O 只有五种不同的应法。无论哪一种，X 都能不断威胁，直到 O 的阻挡消失。每种先跟着提示赢一次，再独立赢一次。
defence-guided = { $name } · 有提示
defence-unaided = { $name } · 独立完成
defence-slipped = 你赢了。不走错、不看答案再赢一次，就算攻克。
mastery-new = 未尝试
mastery-guided = 待独立完成
mastery-mastered = 已攻克

## Past games

games-title = 你的对局
games-none = 下完的棋会保存在这里，供你回放和复盘。
games-loading = 正在读取对局…
games-count = 共 { $count } 局，点选即可回放。
games-unreadable = 有 { $count } 局存档已损坏或来自更新的版本，均已原样保留。
games-against = 对手
games-won = 胜
games-drawn = 和
games-lost = 负
games-helped = 辅助胜
games-players = { $x } 对 { $o }
games-imported = 导入的对局
games-was-helped = 用过辅助

## Players and rules

setup-title = 玩家和规则
setup-opponent = 对手
setup-x-is = 执 X 的是
setup-o-is = 执 O 的是
setup-as-x = 我执 X，先走
setup-as-o = 我执 O，后走
setup-rules = 规则
setup-no-perfect = 大棋盘尚未完全解出，所以“完美”只下 3×3。
mode-computer = 人机对弈
mode-two-people = 双人对弈
mode-watch = 观战
about-novice = 和初学者一样，总忘记棋子会消失。
about-casual = 只算一个回合。
about-club = 能算两个回合，识得破简单的陷阱。
about-expert = 能算五个回合，只有很深的陷阱才骗得过它。
about-expert-larger = 大棋盘上最强的对手，能把连续威胁算得很远。
about-perfect = 它先走必胜。它后走时可以被击败，但只有一种开局做得到。
about-perfect-elsewhere = 熟知每一个局面，从不失误。
rules-vanishing = 消失棋
rules-last-chance = 最后一搏
rules-classic = 经典
rules-courtyard = 庭院 { $size }×{ $size }
rules-meadow = 原野 { $size }×{ $size }
rules-custom = 自定义
summary-vanishing = 三子连线即胜，但每方只保留最近的三枚棋子。
summary-last-chance = 三子连线即胜。每方保留三枚，即将消失的那枚也算数。
summary-classic = 传统井字棋：三子连线即胜，棋子不会消失。
summary-larger = { $line } 子连线即胜，但每方只保留最近的 { $kept } 枚棋子。
custom-size = 棋盘
custom-line = 几子连线
custom-kept = 保留几子
reset-score = 重置当前比分
reset-title = 重置这个比分？
reset-question = { $rules }：{ $first } { $wins } – { $losses } { $second }，和棋 { $draws } 局。其他比分和过去的对局都会保留。
reset-keep = 保留
reset-confirm = 重置

## Settings and shortcuts

settings-language = 语言
language-name = 简体中文
follow-system = 自动
settings-theme = 主题
theme-light = 浅色
theme-dark = 深色
settings-text-size = 文字大小
full-screen = 全屏
settings-sound = 声音
settings-volume = 音量
settings-sound-on = 开启声音
settings-mute = 静音
settings-motion = 动画
motion-full = 完整
motion-reduced = 减少
memory-mode = 记忆模式
memory-mode-off = 关
memory-mode-on = 开：隐藏新旧
shortcuts = 快捷键
keys-digits = 1 至 9
does-digits = 按数字小键盘的排列在 3×3 落子
keys-name = 先 b 后 3
does-name = 按格子名称落子
keys-arrows = 方向键、Enter
does-arrows = 选格并落子
keys-tab = Tab、Shift+Tab
does-tab = 在各按钮间移动
keys-undo = Ctrl+Z 或 U
keys-redo = Ctrl+Y 或 R
keys-ends = Home、End
does-ends = 跳到开头或结尾
keys-new = N
does-new = 新一局或下一题
keys-hints = H、W
does-hints = 提示、演示
keys-stand-in = P、K
does-stand-in = 替我走、暂停
keys-review = V
keys-setup = O
keys-settings = S、M
does-settings = 设置、静音
keys-clipboard = Ctrl+C、Ctrl+V
does-clipboard = 分享、粘贴棋谱
keys-text-size = Ctrl 加 +、− 或 0
keys-full-screen = F11
keys-scroll = Page Up、Down
does-scroll = 滚动较长的卡片或列表
keys-help = ?
keys-escape = Esc
does-escape = 关闭、停止或返回

## For screen readers

board-name = 棋盘。用方向键选格，按 Enter 落子。
say-sentence = { $text }。
say-move = { $side } 下在 { $cell }。
say-vanished = { $side } 在 { $cell } 的棋子消失了。
say-win = { $side } 获胜。
say-turn = 轮到 { $side }。
say-empty = { $cell }：空。
say-mark = { $cell }：{ $side }。
say-mark-with-countdown = { $cell }：{ $side }，倒数 { $plies }。

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-loading = 正在加载…
page-no-webgl = Fleeting 需要 WebGL2，但这个浏览器不支持。请换一个浏览器，或开启硬件加速。
page-old-browser = 浏览器版本太旧，无法运行 Fleeting，请先更新。
page-download-failed = 下载失败，请检查网络后重试。
page-crashed = Fleeting 意外停止了。重新加载即可从上次保存的那一步继续。
page-retry = 重试
page-copy-by-hand = 无法使用剪贴板，请选中下面的文字自行复制。
page-paste-by-hand = 请把链接或棋谱粘贴到这里。
page-open = 打开
page-close = 关闭
page-tab-leaves = 现在按 Tab 可离开游戏。
