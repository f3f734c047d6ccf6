verbatim = { $text }
list-separator = 、

## Opponents and values

novice = 新手
gentle = 陪练
casual = 业余
club = 进阶
veteran = 老手
expert = 高手
master = 大师
perfect = 完美
value-win = { $moves } 步胜
value-loss = { $moves } 步负
value-draw = 和棋
value-unknown = 未知
estimate = 教练估计 { $side } 有 { $percent }% 的胜算
draw-full = 已经没有可以落子的格子。
draw-repetition = 同一局面出现了三次。
draw-limit = 双方都走满了 50 步，还没有人获胜。
draw-agreement = 双方同意和棋。

## Refusals

error-at-move = { $side } 的第 { $number } 步 { $text }：{ $cause }
error-game-over = 对局已经结束
error-off-board = 棋盘上没有这一格
error-taken = 这一格已有 { $side } 的棋子
error-not-yet-gone = 这一格上还有 { $side } 的棋子，要到下一步才能下在这里
error-lantern = 灯笼上不能落子
error-home = 那是 { $side } 的家，只有 { $side } 能在那里落子
error-not-a-cell = 这不是格子的名称，请写一个字母加一位数字，如 b3
error-too-long = 棋谱不能超过 4 KiB
error-link-without-game = 这个链接的 # 后面没有棋谱
error-several-games = 这段文字里有不止一局棋的链接，请只粘贴一个
error-move-after-link = 链接后面的“{ $text }”可能是着法，也可能只是聊天，请只粘贴链接
error-wrong-result = 这些着法的结果不是 { $text }，请补全着法或删去结果
error-rules-unknown = 没有名为“{ $name }”的规则，请用 vanishing、last-chance、classic 或 5x5-4-4 这样的写法
error-rules-size = 棋盘必须是正方形，每边 { $least } 至 { $most } 格
error-rules-line = 在这个棋盘上，连线长度须为 { $least } 至 { $most }
error-rules-kept = 按这个棋盘和连线长度，每方须保留 { $least } 至 { $most } 枚棋子
error-rules-missing-cell = “{ $text }”既不是这个棋盘上的格子，也不是格子的种类，请这样写：4x4-3-3-a1a4d1d4-amber-b2
error-rules-too-few-cells = 这个形状的格子太少，保留这么多棋子至少需要 { $least } 格
error-rules-no-line = 这个形状里没有 { $line } 格连成的直线，谁也赢不了
error-rules-kind-without-cells = “{ $kind }”后面没有格子，请这样写：3x3-3-3-{ $kind }-a1
error-rules-listed-twice = { $cell } 被列了两次，一个格子要么缺少，要么只属于一种
error-rules-need-three = 特殊格子只能用于三子连线、每方三枚棋子的棋盘，例如 3x3-3-3-amber-a1
error-rules-lantern-off-line = { $cell } 的灯笼不在任何一条线上
error-rules-lanterns-share-line = 两盏灯笼在同一条线上，一步就能获胜
error-rules-no-line-for = 每条线都经过对方的家，{ $side } 永远赢不了
error-rules-too-many-cells = 局面太多，无法完全解出，不算灯笼最多只能有 { $most } 格
error-rules-too-many-positions = 局面太多，无法完全解出，请减少格子，或少用琥珀和冰
error-shape-without-colon = 请在缺少的格子后面加一个冒号，表明着法从哪里开始

## Why a move wins

why-head-wins-now = { $cell } 立即获胜。
why-head-win = 下 { $cell }，{ $moves } 步获胜。
why-head-loss = 下 { $cell }，{ $moves } 步落败。
why-head-draw = 下 { $cell } 是和棋。
why-head-unknown = 教练还算不清下 { $cell } 之后谁会赢。
why-wins-now = 这一步连成 { $line }。
why-must-block = { $mover } 必须挡在这里，否则 { $defender } 就连成 { $line }。
why-may-block = { $mover } 必须挡在这里或者敲钟，否则 { $defender } 就连成 { $line }。
why-bell-parries = { $cell } 敲响了钟，{ $defender } 在 { $departing } 的棋子会提前消失，连不成 { $line }。
why-threatens = { $mover } 下一步就能在 { $target } 获胜，{ $defender } 只能去挡。
why-double-threat = { $mover } 下一步在 { $first } 或 { $second } 都能获胜，{ $defender } 只挡得住一处。
why-threat-on-departing = { $mover } 下一步就在 { $target } 获胜。那里正被 { $defender } 自己快要消失的棋子占着，想挡也下不进去。
why-threat-on-home = { $mover } 下一步就在 { $target } 获胜。那里是 { $mover } 的家，{ $defender } 挡不了。
why-block-or-ring = { $mover } 下一步就能在 { $target } 获胜，{ $defender } 只能去挡或者敲钟。
why-must-ring = { $mover } 下一步就能在 { $target } 获胜，{ $defender } 只有敲钟才能化解。
why-false-threat = { $side } 连不成 { $line }，因为 { $departing } 会先消失。
why-false-threat-on-sand = { $side } 连不成 { $line }，因为 { $departing } 在沙上，会先消失。
why-block-vanishes = 到最后，{ $loser } 挡在 { $block } 的棋子会消失，{ $winner } 随即连成 { $line }。
why-owed-to-cell = { $kind ->
    [amber] { $cell } 的棋子在琥珀里，{ $winner } 连成线时它还在。
    [ice] { $cell } 的棋子在冰上，刚好留到 { $winner } 连成线。
    [sand] { $loser } 挡在 { $cell } 的棋子在沙上，会提前消失，{ $winner } 正好下在那里。
    [lantern] { $cell } 的灯笼帮 { $winner } 连成了线。
   *[home] 获胜的一步下在 { $cell }。那里是 { $winner } 的家，{ $loser } 挡不了。
}
why-bell-clears = { $winner } 敲响 { $bell } 的钟，{ $loser } 挡在 { $block } 的棋子就会提前消失。
why-forcing-run = { $mover } 接连下 { $threats }，让 { $defender } 只能一直挡，最后下 { $last } 获胜。
why-quiet = { $defender } 暂时没有要挡的，但怎么应都输。即使下最好的 { $defence }，也会被 { $answer } 破解。
why-allows-win = 这样 { $defender } 就能下 { $target }，连成 { $line }。
why-uncovers = 这一步会让 { $mover } 在 { $target } 的棋子消失，{ $defender } 正好下在那里连成 { $line }。
why-answered = { $defender } 会应 { $reply }。
why-loop = 只要都不出错，双方就会一遍遍重复各自的 { $count } 步棋。
why-fills-board = 只要双方都不出错，下满棋盘也连不成线。
why-drawn-by-rule = 还没人来得及赢，对局就会因为局面重复或步数用完而成和。
why-holds-draw = 只要都不出错，从这里起谁也赢不了。
why-danger = { $defender } 想下 { $start }，再连成 { $line }。除了 { $cells }，下哪里都会输。
why-danger-many = { $defender } 想下 { $start }，再连成 { $line }。大多数着法都会输。
why-builds = 这步让 { $mover } 在 { $line } 线上有了 { $marks } 枚棋子。
why-awaits-block = 这步让 { $mover } 在 { $line } 线上有了 { $marks } 枚棋子，只等 { $defender } 挡在 { $block } 的棋子消失。
why-replaces = { $leaving } 的棋子快消失了，这步让 { $line } 线上保持 { $marks } 枚棋子。
why-stops = 这步挡住了 { $line } 线，{ $defender } 在那条线上已有 { $marks } 枚棋子。
why-opens = 这一格在 { $count } 条 { $mover } 还能连成的线上。
why-waits = { $mover } 经过这一格的线暂时都连不成，这步只是等棋子消失。
suggestion = 建议下 { $cell }。

## Review

grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 小失误
grade-loses-sooner = 输得更快
grade-mistake = 失误
grade-missed-win = 错过胜机
grade-blunder = 大失误
looks-best = { $cell } 看来最好。
looks-good = { $cell } 看来不错。
looks-inaccurate = { $cell } 看来是小失误。
looks-mistaken = { $cell } 看来是失误。
looks-blundered = { $cell } 看来是大失误。
misses-win = { $cell } 错过了 { $moves } 步胜。
review-best-was = 最好下 { $cells }。
review-fair = 双方始终都没有胜机。
review-unproved = 教练没有找到决定胜负的一步。
review-missed-win = { $side } 本来能赢，但第 { $number } 步 { $cell } 让胜机溜走了。
review-lost-by = { $side } 的第 { $number } 步 { $cell } 输掉了这局棋。
review-turned-on = { $side } 的第 { $number } 步 { $cell } 看来是转折点。
review-won-after = 可以确定，{ $side } 从第 { $number } 步 { $cell } 起已是必胜。
review-lost-after = 可以确定，{ $side } 从第 { $number } 步 { $cell } 起已是输棋。
review-unused-win = { $side } 在第 { $number } 步 { $cell } 之后已是败势，但最终没有输。
review-losing-after = { $side } 第 { $number } 步 { $cell } 之后，局面已经要输了。
review-drawn-after = 可以确定，从 { $side } 的第 { $number } 步 { $cell } 起已是和棋。

## Lessons

lesson-countdown = 棋子会消失
lesson-false-threats = 假威胁
lesson-vanishing-blocks = 等阻挡的棋子消失
lesson-loop = 守住和棋
lesson-edge = 为什么占边必胜
lesson-courtyard = 走进庭院
step-task = { $id ->
    [watch] 任选一个空格落子，留意标着 1 的 X。每方只留三枚棋子，棋子旁的数字是它还剩几手。
    [lasting] 连成三子。标着 1 的棋子会在你落子时消失，能用的只有另外两枚。
    [decoy] 找出真正的胜着。看起来有两格都能赢，但其中一条线要靠即将消失的棋子。
    [ignore] 自己连成两子吧。不必挡 b3，因为 O 在 a3 的棋子下一步就会消失。
    [aim] 做一条穿过标着 2 的 O 的线，两步获胜。即使棋子马上要消失，O 也不能下在它上面。
    [force] 三步获胜。你连成两子，O 就必须来挡，所以让 O 一直挡，直到有一处阻挡消失。
    [corner] 跟着绿点下，看双方各自的四步如何周而复始。对方开局占角，只有应中心才安全。
    [centre] 跟着绿点下。对方开局占中心，你要占角，千万别占边。
    [hold] 守住四步，不要输。X 开局占角，这次靠你自己。
    [open-four] 做出两头都空的四子，两步获胜。这里连成五子才算赢，每方保留八枚棋子。
    [stop-three] 挡住 X 在长对角线上的三子，别让它变成两头都空的四子。
    [old-block] 在穿过标着 2 的 O 的线上做成四子，两步获胜。它就要消失，O 来不及再下在那里。
   *[other] { $id }
}
step-done = { $id ->
    [watch] 你最早的棋子消失了，其余数字各减一。新棋子从 6 开始倒数。
    [lasting] 获胜的连线，总是你最近的三步棋。
    [decoy] 第 1 行只是看起来能赢：c1 刚落下，a1 就消失了。
    [ignore] 现在轮到 O 来应你了。挡之前，先看看数字。
    [aim] 阻挡消失了，O 却补不回去。强行取胜的最后一击都是如此。
    [force] O 能挡的都挡了，还是输了。
    [corner] 这就是四步循环：双方各走四步。同一局面出现三次即为和棋。
    [centre] 守住了。只挡真威胁，也别指望快要消失的阻挡。
    [hold] 开局占中心或占角都只是和棋。下一课教你能赢的开局。
    [open-four] O 只能挡住一头。所以长线中间的三子已经是威胁。
    [stop-three] 见到三子要马上挡。不过挡的棋子只能撑你的八步。
    [old-block] 在这里，快消失的挡子同样决定胜负。这个棋盘上还有很多题目等你来解。
   *[other] { $id }
}
step-edge-guided = 先下任意一条边的中间，再跟着绿点下。从第二步起，让 O 忙于招架。
step-edge-guided-done = O 始终无路可逃。现在不靠提示再赢一次。
step-edge-unaided = 从任意一边开局，一步不错地赢下来。还是这种防守，但没有提示。
step-edge-unaided-done = 你已经攻克这种防守。
defence-centre = 中心
defence-far-edge = 对边
defence-near-corner = 近角
defence-near-edge = 邻边
defence-far-corner = 远角
puzzle-task = { $side } 先走，{ $moves } 步获胜

## Navigation and buttons

title = Fleeting
tab-play = 对弈
tab-journey = 旅程
tab-puzzles = 解题
tab-games = 棋谱
settings = 设置
undo = 悔棋
redo = 重做
hints = 提示
play-for-me = 替我走
share = 分享
paste = 粘贴链接
paste-text = 粘贴
paste-reply = 粘贴回应
send-move = 发送这一步
send-invitation = 发送邀请
send-result = 发送结果
send-again = 再发一次
resign = 认输
back-to-game = 回到对局
export = 全部导出
import = 导入
new-game = 新一局
rematch = 再来一局
review = 复盘
more = 更多
moves = 着法
read-more = 看全文
change-game = 换个玩法
watch-again = 看回放
try-it-yourself = 我也试试
pause = 暂停
resume = 继续
play-on = 从这里下
show-me = 演示
show-answer = 看答案
go-there = 看那一步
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
friend = 朋友
player-number = 玩家 { $number }
face-name = { $face ->
    [fox] 狐狸
    [penguin] 企鹅
    [cat] 小猫
    [frog] 青蛙
    [owl] 猫头鹰
    [bee] 蜜蜂
    [crab] 螃蟹
    [goat] 山羊
    [bat] 蝙蝠
    [mole] 鼹鼠
    [knight] 骑士
   *[wizard] 巫师
}
person-title = 头像和名字
person-name = 名字
person-add-name = 起个名字
person-change = { $name }。更改头像和名字
person-change-name = 名字：{ $name }。更改名字
first-to-three = 先赢三局
match-next-game = 下一局
match-new = 再比一场
match-won = { $name }赢得比赛！
match-you-won = 你赢得了比赛！
match-final-score = 最终比分 { $most }–{ $fewest }。
match-point = 赛点！再赢一局就获胜。
match-decider = 二比二！下一局定胜负。
head-start-about = 让一步：棋子多留一回合
head-start-nobody = 不让
score-card = { $first } { $score } { $second }。换个玩法
score-draws = { $draws } 局和棋
status-your-move = 轮到你了
status-your-move-as = 轮到你了，你执 { $side }
status-unsent = 把这一步发出去
status-unsent-detail = 朋友打开链接才能看到这一步。发出之前还可以悔棋。
status-invite = 邀请朋友
status-invite-detail = 由朋友先走，请把链接发给对方。
status-waiting = 轮到朋友了
status-waiting-detail = 打开对方发回的链接，或把它粘贴到这里。这局会留在“棋谱”里。
status-thinking = { $name }正在思考…
status-paused = 已暂停
status-paused-detail = 按“继续”接着看。只想看一步，就用“更多”里的“替我走”。
status-looking = 正在回看
status-looking-detail = 按“从这里下”，就从这一步接着下。
status-looking-fixed = 这几步不能更改。
status-dealing = 正在摆开局
status-dealt = 前四步是摆好的。下一局换边再下一次。
status-replayed = 同一个开局，这次换边。
no-fair-opening = 这种规则没有均势的开局，所以从空棋盘开始。
status-typing = 已选 { $column }，请再输入数字。
status-yours-vanishes = 你落子时，{ $cell } 的棋子就会消失。
status-theirs-vanishes = { $side } 落子时，{ $cell } 的棋子就会消失。
status-several-of-yours-vanish = 你落子时，{ $cell } 的棋子都会消失。
status-several-of-theirs-vanish = { $side } 落子时，{ $cell } 的棋子都会消失。
status-yours-may-win = 你在 { $cell } 的棋子还能用来连线。这步不赢，它就会消失。
status-theirs-may-win = { $side } 在 { $cell } 的棋子还能用来连线。这步不赢，它就会消失。
status-line-made = 获胜的连线是 { $lines }。
status-your-line-broke = 你刚连成线，{ $vanished } 的棋子就消失了。
status-their-line-broke = { $side } 刚连成线，{ $vanished } 的棋子就消失了。
board-turn = 轮到 { $side }
side-to-move = 轮到 { $side }
side-wins = { $side } 获胜
drawn-because = 和棋。{ $reason }
countdown-tip = 你下新的一步，这颗棋子就会消失。
warning-move-repeats = 下 { $cells } 会让同一局面第三次出现，判为和棋。
warning-reply-repeats = 下 { $cells } 之后，{ $side } 可以让同一局面第三次出现而成和。
warning-second-time = 这个局面已出现两次，第三次出现就判和。
warning-limit = { $side } 还剩 { $moves } 步：双方各走满 50 步即判和。
result-you-win = 你赢了
result-they-win = { $name }获胜
result-unfinished = 未下完
result-you-beat = 你战胜了“{ $name }”！
result-you-beat-helped = 你靠帮助赢了“{ $name }”
result-you-drew = 你与“{ $name }”下成和棋
result-they-win-this-one = 这局{ $name }赢了
result-person-wins = { $name }赢了！
result-you-beat-friend = 你赢了朋友！
result-friend-beat-you = 朋友赢了你
result-drew-with-friend = 你与朋友下成和棋
result-beat = { $winner }（{ $side }）战胜了{ $loser }
result-drew = { $first }与{ $second }下成和棋
result-so-close = 就差一点！你刚连成线，{ $vanished } 的棋子就消失了。
result-resigned = { $side } 认输了。
result-out-of-time = { $side } 超时了。
result-left = { $side } 离开了对局。
ended-by-resignation = 认输
ended-on-time = 超时
ended-by-absence = 有人离开
result-unsent = 你还没把结果发给朋友。
result-helped = 这局用过提示、悔棋或“替我走”。不靠它们赢一局，这位对手旁边就会打上勾。
result-unscored = 这一局不计入比分。
result-beat-strongest = 你没靠任何帮助就赢了最强的对手！
shared-won = 你的朋友战胜了“{ $name }”
shared-won-helped = 你的朋友靠帮助赢了“{ $name }”
shared-lost = “{ $name }”赢了你的朋友
shared-drew = 你的朋友与“{ $name }”下成和棋
next-unaided = 独力再战
next-opponent = 挑战{ $name }
next-easier = 试试{ $name }
next-board = 下一个棋盘：{ $size }×{ $size }
next-journey = 下一站：旅程
refused-taken = { $cell } 已经有棋子了。
refused-lantern = 灯笼上不能落子，它已经算作双方的棋子。
refused-home = 那是 { $side } 的家，只有 { $side } 能在那里落子。
refused-not-yet-gone = { $cell } 上还有棋子，不能下在那里。请选一个空格。
refused-off-board = 这个棋盘上没有 { $cell }。
refused-not-your-turn = 还没轮到你。
refused-not-connected = 这局棋未连接。
refused-no-friend = 朋友还没加入。
refused-looking-back = 这是之前的局面，请先回到对局。
refused-game-over = 这一局已经结束。
refused-solved = 这题你已经解开了。按“下一步”继续。
refused-review = 棋局到这里已经结束。先退回几步，再点一格试试别的下法。
no-help-with-friend = 和朋友对弈时不能用辅助。终局后可以复盘。
moved-on-elsewhere = 这局棋已在另一个窗口里有了变化，这里是最新的局面。
moves-hidden = 记忆模式下，终局后才显示着法。
move-name = { $side } 的第 { $number } 步 { $cell }
move-vanished = { $cell } 消失
copied = 已复制，发给朋友吧。
copied-result = 成绩已复制，不会透露答案。
copy-to-file = 无法使用剪贴板，下面的文字已另存到 { $path }。
copy-by-typing = 无法使用剪贴板，可以请朋友照着输入。
loaded = 棋局已打开，两个人可以从这里接着下。
loaded-and-shelved = 刚才那局已留在“棋谱”里。
link-friend-played = 你执 { $side }。朋友下在了 { $cell }。
link-invited = 朋友邀你下棋。你执 { $side }，先走。
link-earlier = 那个链接是这局棋较早的局面，这里是最新的局面。
link-seems-own = 那像是你的这局棋，这里是它最新的局面。
link-open-as-new = 另开一局
link-differs = 那个链接的着法与你的对局不同，两份都留在“棋谱”里。
which-side = 你是哪一方？
which-side-detail = 选好你是哪一方，这一局就会计入比分。
i-am-side = 我执 { $side }
alert-bad-link = 打不开这局棋：{ $reason }
alert-nothing-to-paste = 没有可以粘贴的内容，请先复制对局的链接。
alert-cannot-save = 存储空间被禁用或已满，无法保存。你可以继续玩，游戏会不断重试。
alert-saved-again = 又可以保存了，所有内容都已存好。
alert-damaged = 保存{ $contents }的存档损坏了。它被原样保留，现在改用新存档。
alert-newer = 保存{ $contents }的存档来自更新的版本。它被原样保留，现在改用新存档。
save-settings = 你的设置
save-progress = 课程和解题进度
save-journey = 你的星星和每日棋盘
save-scores = 你的比分
save-rooms = 在线对局
save-current = 上一局棋
save-game = 你的部分对局
risk-after-a-week = 如果一周没有访问，这个浏览器会删除你的存档。想保留进度，请在设置中安装 Fleeting。导出还能保留对局。
risk-on-quitting = 游戏嵌在别的网站里时，这个浏览器一退出就会删除存档。想留住它们，请在“棋谱”里导出。

## The coach's panels

value-win-short = 胜{ $moves }
value-loss-short = 负{ $moves }
value-draw-short = 和
value-best-defence = 最佳
value-holds = 可
engine-failed = 电脑无法思考
engine-failed-detail = 请检查网络连接后重试，或重新加载页面。
coach-working = 教练正在计算…
coach-best = 这是 { $side } 的最佳着法。长按任意一格，看下在那里会怎样。
coach-other = 如果 { $side } 下在这里，就会这样。
coach-play-this = 请下在绿点上。
coach-unproved = { $estimate }。长按任意一格，看下在那里会怎样。
legend = 提示的含义
legend-ask = 长按或指向一个空格，不落子也能听到对这步的讲解。
legend-win = 下在这里，两步获胜。
legend-loss = 下在这里，两步后输。
legend-holds = 大多数着法必输时，这步还没算出会输。
legend-chances = 复盘时会排出最好的三步。这是下了其中一步之后，这一方的胜算。
legend-dot = 圆点是教练建议的着法。教练有把握时，它是绿色的。
legend-disc = 圆圈里的数字是一方接下来落子的顺序。
legend-band = 色带标出关键的线，颜色表示是哪一方的。
legend-dashes = 虚线表示连不成的线：其中一枚棋子会先消失。
demo-title = 最佳走法
side-plays = { $side } 下 { $cell }
demo-threat = 下一步就能在 { $cell } 获胜。
demo-detail = 演示结束后会回到你的对局。
demo-stop = 停止
review-verdict = { $side } 这一步：{ $verdict }。
review-nothing-better = { $side } 已经没有更好的着法了。
review-overrules-hint = 提示也会选这一步。看到后面的着法，才知道它的问题。
review-loses-sooner = { $side } 早已输定了，这一步只是输得更快。
review-probably-lost = { $side } 大概早已输定了。
review-sure-loss = 下了 { $cell } 就输定了。
review-sure-win = 下了 { $cell } 就赢定了。
review-proved-later = 后面的着法证明了这一点。
review-close = 结束复盘
review-progress = 教练已检查 { $done } / { $all } 步…
review-try-moves = 点空格试下下一步，点圆点试下更好的一步。
variation-tag = 试下
variation-title = 你正在试别的下法
variation-detail = 试下从 { $side } 的第 { $number } 步开始，保存的棋局不会改变。
ranking = { $side } 最好的几步：{ $moves }。
ranked-move = { $cell }（{ $worth }）
percent = { $percent }%
rank = 第{ $rank }
blunder-at = { $side } 的第 { $number } 步
blunder-find-win = 你当时下了 { $cell }，错过了胜机。找出能赢的一步。
blunder-find-better = 你当时下了 { $cell }，这步会输。找出更稳的一步。
blunder-find-stronger = 你在这里下了 { $cell }，看来吃亏了。找一步更好的。
blunder-mended = 这一步看来更好。
drill-you-are = 你执 { $side }
drill-solved = 漂亮
drill-wrong = 这步不对
drill-too-slow = 这样太慢了，还有更快的赢法。
drill-vanished = 你落子时 { $vanished } 消失了，所以 { $line } 没有连成。
drill-no-win = { $cell } 不能 { $moves } 步获胜。
drill-weaker = 按估计，还有明显比 { $cell } 更好的着法。
drill-no-win-found = 下 { $cell } 之后没有算出必胜。
drill-lost-before = 复盘已经算出 { $cell } 必输。
puzzle-one-move = 只有一步能赢得这么快，把它找出来！
puzzle-go-on = 很好，接着赢下来。
loading = 正在加载…
run-rule = 答错或跳过三题，闯关就结束。
run-already-missed = 这题算答错。
run-puzzle-number = 闯关：第 { $number } 题
run-score = 解开 { $solved } · 最高 { $best }
run-strikes = 已错 { $misses } / 3 题
run-over = 闯关结束，你解开了 { $solved } 题。
run-new-best = 这是你最好的成绩！
run-best-is = 你的最高纪录是 { $best } 题。
run-none-yet = 下面是每一题的赢法。
run-again = 再闯一次
run-miss-title = 第 { $number } 题：{ $task }
run-you-played = 你的着法：{ $verdict }
run-passed = 这一题你跳过了，或者看了答案。
run-retry-name = 重做第 { $number } 题
run-retry-task = 你就是在这里错过的。成绩不会改变。
puzzle-done = 解开了！
lesson-step = 第 { $lesson } 课 · { $step } / { $steps }
lesson-done = { $title }：已完成
final-test = 挑战“完美”
final-test-rule = 开局先占边。不用提示、悔棋和“替我走”赢下来才算数。
final-test-passed = 你赢了“完美”，通过了！
final-test-lost = 还没通过。按“再来一局”，执 X 再试一次。
defences-detail = X 开局占边之后，O 只有五种不同的应法。无论哪一种，X 都能不断威胁，直到 O 的阻挡消失。每种先跟着提示赢一次，再独立赢一次。
defence-guided = { $name } · 有提示
defence-unaided = { $name } · 独立完成
defence-slipped = 你赢了。不走错、不看答案再赢一次，就算攻克。
mastery-new = 未尝试
mastery-guided = 待独立完成
mastery-mastered = 已攻克

## The Journey

first-steps = 入门
first-steps-idea = 五节 3×3 小课，教你战胜“完美”电脑。哪一节都可以跳过。
first-steps-done = 已完成 { $done }/{ $all }
map-you-are-here = 你在这里
keeper-game = 挑战“{ $keeper }”
map = 地图
start-again = 重新开始
not-now = 暂时不用
hint = 提示
hint-show-cell = 指出格子
hint-line = 好棋在 { $line } 这条线上。
hint-cell = 下在 { $cell }。
land-locked = 在{ $land }再过 { $levels } 关，就能开启这个地方。
land-opened = { $land }已经开启。
land-completed = { $land }全部通关！
journey-end = 这是旅程的最后一站。每天仍有一个新棋盘等着你。
level-locked = { $title }：未开启
level-not-open = 这一关还没开启，请先通过它前面的几关。
level-with-stars = { $title }：3 颗星中得了 { $stars } 颗
level-caption = { $place } · { $moves } / { $par } 步
level-caption-over-par = { $place } · { $moves } 步，标准 { $par } 步
level-find-the-win = 这里你有必胜的下法，找得到吗？
level-find-the-defence = 这里你有办法守住，找得到吗？
level-move-lost-win = 你的第 { $number } 步 { $cell } 放走了胜利。
level-move-too-slow = 你的第 { $number } 步 { $cell } 太慢了。
level-move-fell-in = 你的第 { $number } 步 { $cell } 落入了陷阱。
level-undo-costs = 悔棋会回到那一步，但拿不到第三颗星。
level-undone = 就是在这里走错的，换一步试试。
level-more-without-undo = 不悔棋过关，就能拿到第三颗星。
level-goal-win-in-time = 执 { $side }，{ $moves } 步内获胜
board-for-two = 和朋友对弈
send-as-level = 作为关卡发送
setup-lands = 各地的棋盘
level-par = 最快 { $par } 步获胜。
level-hint-used = 你用过提示，这次获胜得一颗星。
level-lost = 这下 { $side } 能赢了
level-win-slipped = 让 { $side } 逃掉了
level-drawn-by = 下 { $cell } 之后，{ $side } 应以 { $reply }，就能守成和棋。
level-earned = 你得到了 { $stars } 颗星
level-more-without-hint = 不用提示再过一次，能得到更多星星。
level-more-within-par = { $par } 步获胜，就能得到第三颗星。
level-won-at-par = 没有比这更快的赢法了。
level-held = 你顶住了完美的进攻。
todays-board = 今日棋盘
today-no-streak = 每天一个新棋盘
today-won = 已获胜 · { $streak }
daily-board = 每日棋盘
daily-streak = 连续 { $days } 天
daily-your-streak = 你已{ $streak }获胜。
daily-not-today = 只有当天的棋盘才计入连续天数。
daily-counts-tomorrow = 明天它会计入连续天数。
daily-not-yet = 那个棋盘要到{ $date }才开放。这是今天的棋盘。
daily-won = 第 { $tries } 次尝试过关，共 { $most } 次机会。
daily-won-late = { $most } 次内未过关，第 { $tries } 次才成功。
daily-not-won = { $most } 次内未过关。
daily-with-help = { $result }用了提示。
daily-try = 第 { $number } 次尝试，共 { $most } 次
daily-out-of-tries = 机会已经用完，但当天过关仍能保住连胜。
daily-row = 第 { $number } 次：{ $moves } 步中有 { $kept } 步正确。
daily-first-result = 你的首次成绩：{ $result }
daily-shared = Fleeting { $date }的棋盘
new-board-is-ready = 新的一天开始了，今天的棋盘已经备好。
more-boards = 更多棋盘
another-board = 再来一盘
extra-board = 加练棋盘
calendar-earlier = 上个月
calendar-later = 下个月
calendar-note = 周一最简单，周日最难。带圈的日子计入了连续天数。
level-goal-win = 执 { $side } 获胜
level-goal-hold = 执 { $side } 守住 { $moves } 步
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
maker-title = 制作关卡
maker-name = 给关卡起个名字
maker-clear = 清空
maker-clear-question = 要恢复成没有名字的普通 3×3 棋盘吗？
maker-try = 试玩
maker-edit = 编辑
maker-brush = 画笔
maker-cell = 格子
maker-no-cell = 没有格子
maker-place = { $cell }：{ $things }
maker-about-cell = 点一下加上格子，再点一下去掉。
maker-about-mark = 按从旧到新的顺序，摆上开局时的棋子。
maker-wins = { $side } { $moves } 步获胜。
maker-winning-moves = { $all } 种第一步中有 { $right } 种能赢。
maker-drawn = 没有胜路，所以 { $side } 要防守。
maker-safe-moves = { $all } 种第一步中有 { $right } 种安全。
maker-needs-mark = 双方轮流落子，X 先行，所以 { $side } 还差一枚棋子。
maker-too-few-cells = 棋盘至少需要 { $least } 个可以落子的格子。
maker-lantern-off-line = 每盏灯笼都必须在一条三格的线上。
maker-not-yet = 还不行：{ $reason }。
made-unnamed = 一道挑战
made-own = 你的关卡
made-shared = 分享的关卡
made-refused = 无法打开这个关卡。{ $reason }
made-long-name = 名字最多 { $most } 个字符。
made-game-over = 这个局面已经结束了。
made-lost = 轮到的一方怎么下都会输。
made-unproved = 这个棋盘太大，无法完全解出，教练也没找到快速的胜路。

## The lands and their levels

land-name = { $land ->
    [garden] 花园
    [shore] 海岸
    [castle] 城堡
    [canyon] 峡谷
    [forest] 森林
    [summit] 顶峰
    [amber] 琥珀林
    [bell] 钟楼
    [ice] 冰与沙
    [lanterns] 灯笼河
    [homes] 村庄
    [crossroads] 十字路口
    [courtyard] 庭院
   *[other] { $land }
}
keeper-name = { $land ->
    [garden] 鼹鼠阿苔
    [shore] 螃蟹小夹
    [castle] 铁甲骑士
    [canyon] 狐狸阿沙
    [forest] 猫头鹰阿木
    [summit] 山羊老石
    [amber] 蜜蜂小蜜
    [bell] 蝙蝠叮当
    [ice] 企鹅小雪
    [lanterns] 青蛙小灯
    [homes] 花猫团团
    [crossroads] 白胡子法师
   *[other] { $land }
}
land-idea = { $land ->
    [garden] 一步做出两个威胁，对方只能挡住一个。
    [shore] 阻挡的棋子终会消失，瞄准快要消失的那一枚。
    [castle] 轮到你防守了。要在陷阱合拢之前看穿它。
    [canyon] 步步紧逼，对方的着法就全由你决定。
    [forest] 不带威胁的一步静棋，也可能是最强的。
    [summit] 这里的胜路都很漫长，要拿出你学到的全部本领。
    [amber] 琥珀里的棋子永不消失。
    [bell] 敲响钟，对方所有棋子都少留一回合。
    [ice] 棋子在冰上多留一回合，在沙上少留一回合。
    [lanterns] 灯笼在连线里算作双方的棋子。
    [homes] 只有主人能在家里落子，所以那里没法堵。
    [crossroads] 各地的格子都在这里相遇。
    [courtyard] 棋盘更大，五子连线获胜，每方保留八枚棋子。
   *[other] { $land }
}
level-name = { $id ->
    [molehill] 小土丘
    [seedling] 幼苗
    [bench] 长椅
    [pond] 池塘
    [frog] 青蛙
    [daisy] 雏菊
    [rock-pool] 潮池
    [pier] 码头
    [sandglass] 沙漏
    [crab] 螃蟹
    [shell] 贝壳
    [anchor] 船锚
    [tower] 高塔
    [battlements] 城垛
    [crown] 王冠
    [padlock] 挂锁
    [helmet] 头盔
    [gatehouse] 城门
    [lizard] 蜥蜴
    [arch] 石拱
    [water-hole] 水潭
    [mesa] 平顶山
    [anvil] 铁砧
    [cactus] 仙人掌
    [spider] 蜘蛛
    [hare] 野兔
    [beetle] 甲虫
    [owl] 猫头鹰
    [fir] 冷杉
    [clearing] 林间空地
    [pass] 山口
    [ridge] 山脊
    [twin-peaks] 双峰
    [cairn] 石堆
    [eagle] 雄鹰
    [peak] 绝顶
    [dewdrop] 露珠
    [old-trunk] 老树干
    [firefly] 萤火虫
    [acorn] 橡果
    [wasp] 黄蜂
    [fossil] 化石
    [first-chime] 第一声钟
    [clapper] 钟舌
    [echo] 回声
    [belfry] 钟阁
    [alarm] 警钟
    [great-bell] 大钟
    [icicle] 冰柱
    [sandcastle] 沙堡
    [quicksand] 流沙
    [glacier] 冰川
    [oasis] 绿洲
    [dune] 沙丘
    [mirage] 海市蜃楼
    [first-light] 第一盏灯
    [twin-lamps] 双灯
    [ferry] 渡船
    [kite] 风筝
    [moth] 飞蛾
    [festival] 灯会
    [doorstep] 家门口
    [garden-gate] 院门
    [neighbours] 邻居
    [homecoming] 归家
    [fence] 篱笆
    [village-green] 村口草地
    [signpost] 路标
    [sleigh] 雪橇
    [beach-hut] 海边小屋
    [old-clock] 老钟
    [night-watch] 守夜
    [last-crossing] 最后的路口
    [open-four] 活四
    [double-four] 双四
    [fading-block] 将逝的阻挡
    [four-and-three] 四三
    [quiet-three] 安静的三
    [falling-wall] 倒塌的墙
    [false-four] 假四
    [run-of-fours] 连续冲四
    [spare-move] 多出的一步
    [fresh-start] 另起炉灶
    [slow-fuse] 慢引线
    [long-chase] 长追
   *[other] { $id }
}
level-sentence = { $id ->
    [molehill] 紧挨着你的 X 落子，让两头都能连成一线。
    [seedling] 有四步棋各做出一个威胁，另有两步能做出两个。
    [bench] 贴着自己的棋子下，两头各留一个空格。
    [pond] 先逼 O 去别处阻挡，中间那一行就是你的了。
    [frog] 先逼 O 阻挡，再在长的那一行做出两个威胁。
    [daisy] 让 O 忙着守花茎，横的那一行就空出来了。
    [rock-pool] O 最早的棋子快消失了，做一条穿过它的线。
    [pier] 先逼 O 阻挡，再瞄准中间那枚 O。
    [sandglass] 这次你执 O。X 的第一枚棋子不会永远留着。
    [crab] 数一数那枚 O 还有几步消失，到时做好准备。
    [shell] 有三个威胁看着不错，却赢不了。找一个能接连不断的。
    [anchor] 较新的那枚 X 挡了你的路，但挡不了多久。
    [tower] 只有一步能挡住 X。站到 X 和长的那一行之间。
    [battlements] 第一步只有一种下法安全。X 需要哪几条线？
    [crown] 第一步有三种下法安全，但你自己的某个威胁反而会输。
    [padlock] 在同一行紧挨着 X，不然锁就扣上了。
    [helmet] 第一步有两种下法安全：一步是威胁，一步是静棋。
    [gatehouse] 眼下看不出危险，可第一步的大多数下法都会输。
    [lizard] 连做三个威胁，最后一个是挡不住的。
    [arch] 翻过拱顶，再从另一边下来。
    [water-hole] 一个威胁接一个，绕着潭边追赶 X。
    [mesa] 连做四个威胁就能赢，别让 O 有选择的余地。
    [anvil] 从底下开始，到顶上结束，每一步都带着威胁。
    [cactus] 有两个威胁可选，只有一个能接连不断。
    [spider] 先做一个威胁，再下一步不带威胁的棋。
    [hare] 一个威胁加一步静棋，X 就顾不过来了。
    [beetle] 两个威胁之后，制胜的是一步静棋。
    [owl] 你的两个威胁都不管用。像猫头鹰那样静静等待吧。
    [fir] 树梢上的威胁没有结果，到下面找一步静棋。
    [clearing] 只有一步能赢，而它什么也不威胁。
    [pass] 第一步只有两种下法能赢，之后别让 O 喘息。
    [ridge] 从山脊起步，静棋和威胁交替使用。
    [twin-peaks] 第一步有十种下法，只有一种能赢。
    [cairn] 棋盘只有八格，取胜却要八步。
    [eagle] 取胜需要十二步，要在棋盘上来回不止一趟。
    [peak] 取胜需要十九步，第一步只有一种下法。慢慢来。
    [dewdrop] 琥珀里的 X 永不消失。用它做出两个威胁。
    [old-trunk] 你在琥珀里的棋子可以一直等，旁边的 O 却不行。
    [firefly] 现在就占住琥珀。等 O 的棋子消失，它还是你的。
    [acorn] 先逼 O 阻挡，再从琥珀起，连一条穿过 O 最旧棋子的线。
    [wasp] 这次是 O 想要琥珀，光做威胁救不了你。
    [fossil] 先逼 X 阻挡，再占住琥珀，等长的那一排空出来。
    [first-chime] 敲响钟，O 的阻挡正好在你连线之前崩落。
    [clapper] 先敲钟，再做威胁。中间的 O 会早一回合消失。
    [echo] 钟很快又会空出来。先做好准备，再去敲它。
    [belfry] 先逼 O 阻挡，之后再用钟声把它震掉。
    [alarm] O 也能敲钟。别指望你的棋子能撑到最后。
    [great-bell] 让 O 先敲。轮到你敲的那一下才是关键。
    [icicle] 冰上的 X 多留一回合，刚好够做出两个威胁。
    [sandcastle] 沙上的 O 会早一回合沉下去。连一条穿过它的线。
    [quicksand] 逼 O 在沙上阻挡，等它下沉时你要准备好。
    [glacier] 冰上的棋子会比旁边的 O 留得更久。
    [oasis] 你的棋子在冰上。让 O 挡在沙上，时间就站在你这边。
    [dune] 这次是你的棋子在沙上。防守时就当它已经不在了。
    [mirage] 把冰留给自己，把 O 赶到沙上。
    [first-light] 灯笼也算你的一枚棋子。借它做出两个威胁。
    [twin-lamps] 逼 O 挡在一盏灯旁边，再用另一盏。
    [ferry] 灯笼那一排满了，但很快会空出来。先在别处做准备。
    [kite] 用灯笼把 X 引开，再在长的那一列取胜。
    [moth] 灯笼也帮 X。它的线上只要有一枚 X，就已经是威胁。
    [festival] 从灯笼旁边开始，最后回到这里，一步做出两个威胁。
    [doorstep] O 永远不能在你的家阻挡。连一条通到家里的线。
    [garden-gate] 第一个威胁拖住 O，第二个直通你的家门。
    [neighbours] 把你的家空着，留到最后一步。
    [homecoming] 你家里的棋子快要离开了。准备好再回来。
    [fence] 你不能在 O 的家阻挡。要在那条线成为威胁之前拦住它。
    [village-green] 让 O 不停地挡，直到你的家再次空出来。
    [signpost] 灯笼和你的家在同一条线上。再下一枚 O，X 就挡不住了。
    [sleigh] 钟声会催走 X 的棋子，而冰就在同一条线上。
    [beach-hut] 逼 O 挡在你家旁边的沙上。
    [old-clock] 你在琥珀里的棋子可以等，等到钟归你。
    [night-watch] O 有灯笼相助，还想要那口钟。
    [last-crossing] O 有琥珀。你有灯笼、钟，还有学到的全部本领。
    [open-four] 连成四子，两头都留空。
    [double-four] 有一格能同时在两条线上凑成四子。
    [fading-block] O 最旧的棋子下一步就会消失。瞄准它。
    [four-and-three] 一步棋同时做出 O 必须挡的四子和一个活三。
    [quiet-three] 先不做威胁。找到你的两个三相交的那一格。
    [falling-wall] O 最旧的两枚棋子并排站着。连一条穿过它们的线。
    [false-four] 你马上就能凑成四子，但那没有用。数一数回合吧。
    [run-of-fours] 每个四都逼对方阻挡，又为下一个四添上一子。
    [spare-move] 一个威胁能赚到一步，还让 X 最旧的棋子消失。
    [fresh-start] 你的长排两头都被挡住了。在它上面一排重新开始。
    [slow-fuse] 把 X 第一枚棋子所在的线填满，等它消失。
    [long-chase] 威胁一个接一个，O 每挡一次就失去最旧的棋子。
   *[other] { $id }
}

## Live games

live-title = { $news } · Fleeting
live-title-joined = 朋友来了
live-title-asks = 朋友在等你答复
live-title-over = 对局结束
live-watching = 观战中
live-watching-detail = 这局已经有两位棋手了，你在观战。
live-connecting = 正在连接
live-connected = 目前只有一人
live-both-connected = 双方都在线
live-you-offline = 你未连接
live-friend-offline = 朋友不在线
live-player-offline = 有一方不在线
reaction = { $reaction ->
    [hello] 你好！
    [thinking] 嗯…
    [oops] 哎呀！
    [wow] 哇！
    [nice-move] 好棋！
   *[good-game] 下得真好！
}
react = 表情
show-reactions = 显示朋友的表情
say-reaction = { $side } 说：{ $words }
live-next-game-offered = 朋友准备好了
live-next-game-sent = 你准备好了
live-failed = 打不开这局棋
live-reconnecting = 正在重新连接
live-reconnecting-detail = 对局保存在服务器上，连上后会显示新的着法。
live-clocks-unknown = 计时可能仍在继续，连上后会显示新的着法。
live-sending = 正在发送
live-sending-offline = 还没有送达，会再发一次。
live-waiting = 等朋友加入
live-waiting-detail = 房间号是 { $code }。邀请一天内有效，切到别的应用也没关系。
live-invited = 朋友邀请你对弈
live-invited-detail = 你执 { $side } · { $clock }
live-join = 加入
live-leave = 离开
live-leave-title = 离开这局棋？
live-leave-clock = 你离开后，计时不会停。
live-leave-claim = 一分钟后，朋友可以判胜。
live-leave-unsent = 还没送到的操作，会在 Fleeting 连上服务器后发送。
live-leave-return = 你可以从“棋谱”回到这局棋。
live-invite = 邀请
live-cancel = 取消邀请
live-cancelled = 邀请已取消。
live-send-link = 发送链接
live-invite-detail = 发链接、出示二维码，或者把房间号念给朋友。
live-only-this-device = 这个地址只能在本机打开。要邀请朋友，服务器得对网络开放。
live-other-address = 换一个地址（{ $number }/{ $count }）
live-take-back = 请求悔棋
live-offer-draw = 提和
live-accept-draw = 同意和棋
live-accept-takeback = 同意悔棋
live-accept-rematch = 再来一局
live-decline = 拒绝
live-withdraw = 撤回
live-draw-offered = 朋友提议和棋
live-draw-sent = 你提议了和棋
live-takeback-offered = 朋友请求悔棋
live-takeback-sent = 你请求了悔棋
live-took-back = { $side } 的那步棋已经悔掉了。
live-rematch-offered = 朋友想再来一局
live-rematch-sent = 你邀请再来一局
live-offer-changed = 这是新的提议，取代了刚才那个。
live-offer-declined = 朋友拒绝了你的提议。
live-offer-ended = 提议已经结束。
live-move-too-late = 你的着法 { $cell } 送到服务器时已经晚了。
live-already-accepted = 提议已经被接受了。
live-friend-away = 朋友暂时离开了。一分钟后你可以判胜。
live-friend-away-early = 朋友暂时离开了。你可以等一等，也可以取消对局。
live-friend-gone = 朋友已经离开
live-friend-gone-detail = 你可以判胜，也可以再等等。
live-friend-gone-early = 你可以取消对局，也可以再等等。
live-claim = 判胜
live-call-off = 取消对局
live-call-off-in = { $time } 后取消
live-called-off = 对局已取消
live-called-off-detail = 对局还没开始，不计胜负。
live-left-running = 在线对局仍在继续，可以从“棋谱”回去。
live-in-other-game = 在线对局：{ $news }
live-looking = 对局仍在继续。
live-low-time = 快点，你的时间快用完了。
live-make-first-move = 请尽快下第一步，否则对局会被取消。
live-enter-code = 重输房间号
live-code-title = 朋友的房间号
live-erase = 删除
live-wrong-code-length = 房间号有八位数字，这个却有 { $count } 位。请再问问朋友。
live-code-needs-server = 用房间号要先在“设置”里填写服务器，也可以直接粘贴完整链接。
live-other-server = 这局棋在另一个网站，请打开 { $link }
live-no-server = 这个网站不能在线对弈，不过你仍然可以用链接对弈。
reminder-clock = 还剩 { $time }。
reminder-offline = 在线对局未连接。
reminder-return = 回去
host-title = 在这个网络上做主机吗？
host-question = 还没有设置服务器。这个窗口可以充当服务器：关闭之前，同一网络里的任何人都能从这里打开游戏。朋友只需一部连着同一 Wi-Fi 的手机。
host-impossible = 还没有设置服务器，这个版本也不能做主机。
host-confirm = 做主机
host-use-server = 改填一个服务器
host-failed = 无法做主机：{ $reason }
host-no-site = 这份程序没有附带网页版，朋友得把链接粘贴到自己的 Fleeting 里。
settings-server = 在线对弈服务器
server-none = 不用：自己做主机
server-detail = 例如 https://example.org/ 或 192.168.1.5:8417。留空则自己做主机。
server-invalid = 这还不是有效的地址。
fault-no-answer = { $server } 没有回应。
fault-unknown-host = 找不到 { $server } 的域名。请检查地址和网络。
fault-not-listening = { $server } 上没有服务器在运行。
fault-insecure = { $server } 没有有效的证书，或者地址应以 http 开头。
fault-server-down = { $server } 的对局服务器已停止。
fault-not-a-server = { $server } 不提供在线对弈。
refusal-too-old = 这个 Fleeting 版本太旧，请更新或重新加载网页。
refusal-too-new = 服务器的版本太旧，请让运行服务器的人更新它。
refusal-too-frequent = 操作太频繁，请稍后再试。
refusal-no-such-room = 没有这个房间，可能输错了，也可能已经取消或过期。
refusal-too-many-wrong-codes = 输错房间号的次数太多，请等一分钟。
refusal-too-many-rooms = 开的房间太多了，请稍后再试。
refusal-too-many-connections = 服务器的连接太多了。
refusal-too-many-watchers = 这个房间观战的人太多了。
refusal-replaced = 这局棋在你太多别的标签页里打开了。
refusal-seat-taken = 已经有别人加入这局棋了。
refusal-not-seated = 你没有加入这局棋。
refusal-stale = 对局已经有了新的变化。
refusal-not-now = 现在不能这样做。
refusal-offer-too-soon = 你刚刚提过。请先下几步再提。
refusal-too-many-rematch-offers = 你不能再提了，但朋友仍然可以提出再来一局。
refusal-unknown-proxy = 这个服务器还没有为它前面的代理做好设置。请告诉它的管理员。
refusal-cannot-store = 服务器暂时无法保存。对局没有变化。

## Past games

games-empty = 还没有对局
games-record = { $wins } 胜 · { $draws } 和 · { $losses } 负
record = 你的战绩
record-about = 星星、连续天数和对手
record-stars = 星星
record-streak = 连续天数
record-best-streak = 最长连续
record-best-run = 最高纪录
record-ladder = 胜负
record-friends = 朋友
record-other-friends = 其他朋友
record-matches = 比赛：{ $wins }–{ $losses }
record-lands = 各地的星星
record-land = { $land }：{ $all } 颗星中得到 { $stars } 颗
record-tries = 平均几次获胜
decimal = { $whole }.{ $tenths }
games-none = 你下的每一局都会保存在这里，可以接着下，也可以回看。
games-count = 共 { $count } 局
games-unreadable = 有 { $count } 局存档无法读取，均已原样保留。
games-players = { $x } 对 { $o }
games-imported = 来自链接
games-live = 在线对局 { $code }
games-invitation = 邀请 { $code }
open = 打开
games-unreachable = 现在连不上这局棋。
games-was-helped = 用过辅助
games-unsent = 未发送
games-unsaved = 尚未保存
games-delete = 删除：{ $game }
games-deleted = 已删除这局棋
date-today = 今天 { $time }
date-yesterday = 昨天
date-weekday = { $weekday ->
    [1] 星期一
    [2] 星期二
    [3] 星期三
    [4] 星期四
    [5] 星期五
    [6] 星期六
   *[7] 星期日
}
date-weekday-short = { $weekday ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
date-in-year = { $month }月{ $day }日
date-month-of-year = { $year }年{ $month }月
date-with-year = { $year }年{ $date }
import-refused = 没有导入任何内容：{ $reason }
import-too-large = 文件超过了 { $limit } MiB。
import-not-an-export = 文件已损坏，或不是 Fleeting 导出的。
import-newer = 文件来自更新版本的 Fleeting。
progress-link-damaged = 这个进度链接不完整或已损坏，所以没有添加任何内容。请重新复制完整的链接。
progress-link-newer = 这个进度链接来自更新版本的 Fleeting，所以没有添加任何内容。
move-progress = 转移到另一台设备
move-progress-scan = 用另一台设备扫描，或把链接发过去。
move-progress-paste = 把链接发到另一台设备，再粘贴到那里的 Fleeting 中。
move-progress-holds = 链接包含你的星星、每日棋盘、连续天数、课程、最高纪录和对电脑的战绩。对局请用导出转移。
copied-progress = 链接已复制。请在另一台设备上打开。
add-progress-title = 链接中的进度
add-progress = 添加到这里
add-progress-also = 每日棋盘获胜：{ $days } · 课程：{ $lessons } · 与电脑对局：{ $games }
add-progress-keeps = 两边都保留最好的成绩，这里的内容不会丢失。
install = 安装
install-title = 安装 Fleeting
install-offer = 把 Fleeting 留在这台设备上？
install-tap-share = 轻点“共享”
install-tap-add = 轻点“添加到主屏幕”
install-keeps-progress = 请在这个窗口打开时操作，进度会一起带过去。“共享”可能在三个点的菜单里。
install-by-menu = 请在这个窗口打开时，在浏览器的菜单中寻找“安装”“添加到主屏幕”或“添加到程序坞”。
import-unreadable = 无法读取文件（{ $cause }）。
import-no-room = 存储空间被禁用或已满，导入中断了。已导入的内容会保留，再导入一次就能补齐。
import-no-file = 没有选择文件。也可以把文件拖进这个窗口，或运行“fleeting import FILE”。
import-cut-short = 文件不完整，可能没有复制完。
import-broken-json = 文件第 { $line } 行第 { $column } 列已损坏。
import-bad-game = 文件里的第 { $number } 局（编号 { $id }）已损坏：{ $cause }
import-wrong-result = 它的结果与着法不符。
import-game-too-long = 它太长了，不可能是一局棋。
import-bad-part = 文件的“{ $name }”部分已损坏：{ $cause }
importing = 正在导入棋谱…
exported = 已把 { $count } 局棋连同比分、进度和设置导出到 { $path }
exported-with-gaps = { $exported }。有存档无法读取，所以文件里缺少{ $names }。
export-failed = 无法写入导出文件（{ $cause }）。
imported = 已导入：{ $parts }。
imported-nothing = 这些内容你都已经有了。
imported-games = { $count } 局棋
imported-stars = { $count } 颗星
imported-days = { $count } 天的每日棋盘

## Players and rules

setup-title = 选择玩法
setup-friend-title = 和朋友对弈
setup-players = 玩家
setup-side = 先后手
setup-clock = 计时
setup-opponent = 对手
setup-x-is = 执 X 的是
setup-o-is = 执 O 的是
setup-as-x = 我先走
setup-as-o = 我后走
setup-rules = 棋盘
setup-fair-start = 公平开局
setup-beaten = { $name }，已独力战胜
setup-other-opponent = { $chosen }不能下这个棋盘，改由{ $playing }来下。
setup-variants = 更多玩法
setup-variants-chosen = 更多玩法：{ $names }
mode-computer = 电脑
mode-two-people = 两人同屏
mode-a-friend = 和朋友
mode-live = 在线对弈
mode-friend = 链接对弈
mode-watch = 看两台电脑对弈
about-novice = “新手”总忘记棋子会消失。
about-gentle = “陪练”常常忘了挡你。
about-casual = “业余”会设短陷阱，但也会掉进你的陷阱。
about-club = “进阶”往后看两个回合，更长的陷阱就看不见了。
about-veteran = “老手”往后看四个回合，只有长陷阱才抓得住它。
about-casual-larger = “业余”常常不假思索就落子，于是看漏你的打算。
about-club-larger = “进阶”看得见短促的进攻，但时不时会下得太急。
about-veteran-larger = “老手”很会谋划，但一局里大约会有一步下得太急。
about-expert = “高手”往后看五个回合，只有最长的陷阱才骗得过它。
about-expert-larger = “高手”看得见快攻，却可能漏掉不声不响的慢棋。
about-master = “大师”想的时间是“高手”的八倍，但也算不到终局。
about-fair-start = 前四步替你们摆好，让双方势均力敌。
about-a-friend = 朋友用自己的手机或电脑来下。
about-memory-mode = 数字都藏起来，你得自己记住哪一枚先消失。
about-perfect = “完美”从不失误，但只要你先走，有一种开局能赢它。
about-perfect-elsewhere = “完美”熟知每一个局面，从不失误。
about-friend = 每走一步，用任何聊天软件把链接发给朋友，朋友再发回一个。
about-live = 给朋友发一个链接，马上一起下。
setup-no-clock = 不计时
setup-clock-name = { $minutes } 分 + { $seconds } 秒
about-clock = 每人共有 { $minutes } 分钟，每走一步加 { $seconds } 秒。
about-no-clock = 双方想多久都可以。
rules-vanishing = 消失棋
rules-last-chance = 最后一搏
rules-head-start = 让一步
rules-classic = 经典
rules-terrace = 露台 { $size }×{ $size }
rules-courtyard = 庭院 { $size }×{ $size }
rules-meadow = 原野 { $size }×{ $size }
rules-custom = 自定义
rules-shape = { $cells } 格形状
rules-special = { $kind ->
    [amber] 琥珀棋盘
    [bell] 钟棋盘
    [ice] 冰棋盘
    [sand] 沙棋盘
    [lantern] 灯笼棋盘
    [home] 有家的棋盘
   *[mixed] 混合棋盘
}
kind-name = { $kind ->
    [amber] 琥珀
    [bell] 钟
    [ice] 冰
    [sand] 沙
    [lantern] 灯笼
    [home-x] X 的家
   *[home-o] O 的家
}
kind-rule = { $kind ->
    [amber] 琥珀里的棋子永不消失。
    [bell] 在钟上落子，对方所有棋子都少留一回合。
    [ice] 冰上的棋子多留一回合。
    [sand] 沙上的棋子少留一回合。
    [lantern] 灯笼算作双方的棋子，但谁也不能在上面落子。
    [home-x] 只有 X 能在 X 的家落子。
   *[home-o] 只有 O 能在 O 的家落子。
}
new-board = 新棋盘
new-board-short = 新棋盘
about-new-board = 这个形状双方都没有必胜法，谁也没研究过。再按一次可以换一个。
shape-title = 编辑形状
shape-how-to = 点一个格子把它拿掉，再点一次放回来。
shape-take-out = 拿掉 { $cell }
shape-put-back = 放回 { $cell }
shape-reset = 放回所有格子
shape-make-solvable = 改用三枚棋子
shape-counts = 它有 { $cells } 格、{ $lines } 条 { $line } 子线，每方保留 { $kept } 枚。
shape-solved = “完美”能下这个棋盘。
shape-unsolved = “完美”只下不超过 12 格、每方保留 3 枚棋子的形状。
shape-too-few-cells = 这一格不能拿掉。每方保留 { $kept } 枚棋子时，棋盘至少要有 { $least } 格。
shape-last-line = 这一格不能拿掉，否则谁也连不成线。
summary-vanishing = 三子连线即胜，但每方只保留最近的三枚棋子。
summary-last-chance = 三子连线即胜。每方保留三枚，即将消失的那枚也算数。
summary-classic = 传统井字棋：三子连线即胜，棋子不会消失。
summary-head-start = 三子连成一线即胜。{ $side } 受让一步，可保留四颗棋子，{ $other } 保留三颗。
summary-larger = { $line } 子连线即胜，但每方只保留最近的 { $kept } 枚棋子。
summary-shape = 沿着轨迹 { $line } 子连线即胜，但每方只保留最近的 { $kept } 枚棋子。
summary-special-cells = 在棋子消失前三子连线即胜。长按特殊的格子可查看规则。
custom-line = 几子连线
custom-kept = 保留几子
reset-score = 重置比分
reset-title = 重置这个比分？
reset-question = { $rules }：{ $wins } – { $losses }，和棋 { $draws } 局。其他比分和过去的对局都会保留。
resign-title = 要认输吗？
resign-question = 这局会记为负，而且不能撤销。

## Settings and shortcuts

settings-language = 语言
language-downloading = 正在下载{ $language }…
language-download-failed = 无法下载{ $language }。请检查网络连接，然后在设置中重新选择。
follow-system = 自动
settings-theme = 主题
theme-light = 浅色
theme-dark = 深色
settings-text-size = 文字大小
full-screen = 全屏
settings-sound = 声音
settings-volume = 音量
settings-vibration = 振动
settings-motion = 动画
motion-full = 完整
motion-reduced = 减少
memory-mode = 记忆模式
shortcuts = 快捷键
keys-digits = 1 至 9
does-digits = 按数字小键盘的排列在 3×3 落子
keys-name = 先 b 后 3
does-name = 按格子名称落子
keys-arrows = 方向键、Enter
does-arrows = 选格并落子
does-lines = 读出经过格子的线
keys-tab = Tab, Shift+Tab
does-tab = 在各按钮间移动
keys-undo = Ctrl+Z 或 U
keys-redo = Ctrl+Y 或 R
keys-ends = Home, End
does-ends = 跳到开头或结尾
does-new = 新一局或下一题
keys-clipboard = Ctrl+C、Ctrl+V
keys-text-size = Ctrl 加 +、− 或 0
keys-scroll = Page Up、Down
does-scroll = 滚动对话框或页面
does-escape = 关闭、停止或返回

## For screen readers

board-name = 棋盘
board-keys = 方向键选格子，回车键落子，L 键读出经过它的线。
say-lines = 有 { $count } 条线经过 { $cell }。
say-sentence = { $text }。
say-dialog = 已打开：{ $title }
say-vanished = { $side } 在 { $cell } 的棋子消失了。
say-bell = 钟响了，{ $side } 的棋子都少留一回合。
say-rule-of-cell = { $cell }：{ $rule }
say-empty = { $cell }：空。
say-mark = { $cell }：{ $side }。
say-mark-with-countdown = { $cell }：{ $side }，倒数 { $plies }。

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-no-webgl = Fleeting 需要 WebGL2，但这个浏览器不支持。请换一个浏览器，或开启硬件加速。
page-old-browser = 浏览器版本太旧，无法运行 Fleeting，请先更新。
page-download-failed = 下载失败，请检查网络后重试。
page-crashed = Fleeting 意外停止了。重新加载即可从上次保存的那一步继续。
page-copy-by-hand = 无法使用剪贴板，请选中下面的文字自行复制。
page-paste-by-hand = 请把链接或棋谱粘贴到这里。
page-tab-leaves = 现在按 Tab 可离开游戏。
page-send-text = 一局 Fleeting：
