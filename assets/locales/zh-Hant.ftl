verbatim = { $text }
list-separator = 、

## Opponents and values

novice = 新手
gentle = 陪練
casual = 業餘
club = 進階
veteran = 老手
expert = 高手
master = 大師
perfect = 完美
value-win = { $moves } 步勝
value-loss = { $moves } 步負
value-draw = 和棋
value-unknown = 未知
estimate = 教練估計 { $side } 有 { $percent }% 的勝算
draw-full = 已經沒有可以落子的格子。
draw-repetition = 同一局面出現了三次。
draw-limit = 雙方都走滿了 50 步，還沒有人獲勝。
draw-agreement = 雙方同意和棋。

## Refusals

error-at-move = { $side } 的第 { $number } 步 { $text }：{ $cause }
error-game-over = 對局已經結束
error-off-board = 棋盤上沒有這一格
error-taken = 這一格已有 { $side } 的棋子
error-not-yet-gone = 這一格上還有 { $side } 的棋子，要到下一步才能下在這裡
error-lantern = 燈籠上不能落子
error-home = 那是 { $side } 的家，只有 { $side } 能在那裡落子
error-not-a-cell = 這不是格子的名稱，請寫一個字母加一位數字，如 b3
error-too-long = 棋譜不能超過 4 KiB
error-link-without-game = 這個連結的 # 後面沒有棋譜
error-several-games = 這段文字裡有不只一局棋的連結，請只貼上一個
error-move-after-link = 連結後面的「{ $text }」可能是著法，也可能只是聊天，請只貼上連結
error-wrong-result = 這些著法的結果不是 { $text }，請補全著法或刪去結果
error-rules-unknown = 沒有名為「{ $name }」的規則，請用 vanishing、last-chance、classic 或 5x5-4-4 這樣的寫法
error-rules-size = 棋盤必須是正方形，每邊 { $least } 至 { $most } 格
error-rules-line = 在這個棋盤上，連線長度須為 { $least } 至 { $most }
error-rules-kept = 按這個棋盤和連線長度，每方須保留 { $least } 至 { $most } 枚棋子
error-rules-missing-cell = 「{ $text }」既不是這個棋盤上的格子，也不是格子的種類，請這樣寫：4x4-3-3-a1a4d1d4-amber-b2
error-rules-too-few-cells = 這個形狀的格子太少，保留這麼多棋子至少需要 { $least } 格
error-rules-no-line = 這個形狀裡沒有 { $line } 格連成的直線，誰也贏不了
error-rules-kind-without-cells = 「{ $kind }」後面沒有格子，請這樣寫：3x3-3-3-{ $kind }-a1
error-rules-listed-twice = { $cell } 被列了兩次，一個格子要麼缺少，要麼只屬於一種
error-rules-need-three = 特殊格子只能用於三子連線、每方三枚棋子的棋盤，例如 3x3-3-3-amber-a1
error-rules-lantern-off-line = { $cell } 的燈籠不在任何一條線上
error-rules-lanterns-share-line = 兩盞燈籠在同一條線上，一步就能獲勝
error-rules-no-line-for = 每條線都經過對方的家，{ $side } 永遠贏不了
error-rules-too-many-cells = 局面太多，無法完全解出，不算燈籠最多只能有 { $most } 格
error-rules-too-many-positions = 局面太多，無法完全解出，請減少格子，或少用琥珀和冰
error-shape-without-colon = 請在缺少的格子後面加一個冒號，表明著法從哪裡開始

## Why a move wins

why-head-wins-now = { $cell } 立即獲勝。
why-head-win = 下 { $cell }，{ $moves } 步獲勝。
why-head-loss = 下 { $cell }，{ $moves } 步落敗。
why-head-draw = 下 { $cell } 是和棋。
why-head-unknown = 教練還算不清下 { $cell } 之後誰會贏。
why-wins-now = 這一步連成 { $line }。
why-must-block = { $mover } 必須擋在這裡，否則 { $defender } 就連成 { $line }。
why-may-block = { $mover } 必須擋在這裡或者敲鐘，否則 { $defender } 就連成 { $line }。
why-bell-parries = { $cell } 敲響了鐘，{ $defender } 在 { $departing } 的棋子會提前消失，連不成 { $line }。
why-threatens = { $mover } 下一步就能在 { $target } 獲勝，{ $defender } 只能去擋。
why-double-threat = { $mover } 下一步在 { $first } 或 { $second } 都能獲勝，{ $defender } 只擋得住一處。
why-threat-on-departing = { $mover } 下一步就在 { $target } 獲勝。那裡正被 { $defender } 自己快要消失的棋子佔著，想擋也下不進去。
why-threat-on-home = { $mover } 下一步就在 { $target } 獲勝。那裡是 { $mover } 的家，{ $defender } 擋不了。
why-block-or-ring = { $mover } 下一步就能在 { $target } 獲勝，{ $defender } 只能去擋或者敲鐘。
why-must-ring = { $mover } 下一步就能在 { $target } 獲勝，{ $defender } 只有敲鐘才能化解。
why-false-threat = { $side } 連不成 { $line }，因為 { $departing } 會先消失。
why-false-threat-on-sand = { $side } 連不成 { $line }，因為 { $departing } 在沙上，會先消失。
why-block-vanishes = 到最後，{ $loser } 擋在 { $block } 的棋子會消失，{ $winner } 隨即連成 { $line }。
why-owed-to-cell = { $kind ->
    [amber] { $cell } 的棋子在琥珀裡，{ $winner } 連成線時它還在。
    [ice] { $cell } 的棋子在冰上，剛好留到 { $winner } 連成線。
    [sand] { $loser } 擋在 { $cell } 的棋子在沙上，會提前消失，{ $winner } 正好下在那裡。
    [lantern] { $cell } 的燈籠幫 { $winner } 連成了線。
   *[home] 獲勝的一步下在 { $cell }。那裡是 { $winner } 的家，{ $loser } 擋不了。
}
why-bell-clears = { $winner } 敲響 { $bell } 的鐘，{ $loser } 擋在 { $block } 的棋子就會提前消失。
why-forcing-run = { $mover } 接連下 { $threats }，讓 { $defender } 只能一直擋，最後下 { $last } 獲勝。
why-quiet = { $defender } 暫時沒有要擋的，但怎麼應都輸。即使下最好的 { $defence }，也會被 { $answer } 破解。
why-allows-win = 這樣 { $defender } 就能下 { $target }，連成 { $line }。
why-uncovers = 這一步會讓 { $mover } 在 { $target } 的棋子消失，{ $defender } 正好下在那裡連成 { $line }。
why-answered = { $defender } 會應 { $reply }。
why-loop = 只要都不出錯，雙方就會一遍遍重複各自的 { $count } 步棋。
why-fills-board = 只要雙方都不出錯，下滿棋盤也連不成線。
why-drawn-by-rule = 還沒人來得及贏，對局就會因為局面重複或步數用完而成和。
why-holds-draw = 只要都不出錯，從這裡起誰也贏不了。
why-danger = { $defender } 想下 { $start }，再連成 { $line }。除了 { $cells }，下哪裡都會輸。
why-danger-many = { $defender } 想下 { $start }，再連成 { $line }。大多數著法都會輸。
why-builds = 這步讓 { $mover } 在 { $line } 線上有了 { $marks } 枚棋子。
why-awaits-block = 這步讓 { $mover } 在 { $line } 線上有了 { $marks } 枚棋子，只等 { $defender } 擋在 { $block } 的棋子消失。
why-replaces = { $leaving } 的棋子快消失了，這步讓 { $line } 線上保持 { $marks } 枚棋子。
why-stops = 這步擋住了 { $line } 線，{ $defender } 在那條線上已有 { $marks } 枚棋子。
why-opens = 這一格在 { $count } 條 { $mover } 還能連成的線上。
why-waits = { $mover } 經過這一格的線暫時都連不成，這步只是等棋子消失。
suggestion = 建議下 { $cell }。

## Review

grade-best = 最佳
grade-good = 不錯
grade-inaccuracy = 小失誤
grade-loses-sooner = 輸得更快
grade-mistake = 失誤
grade-missed-win = 錯過勝機
grade-blunder = 大失誤
looks-best = { $cell } 看來最好。
looks-good = { $cell } 看來不錯。
looks-inaccurate = { $cell } 看來是小失誤。
looks-mistaken = { $cell } 看來是失誤。
looks-blundered = { $cell } 看來是大失誤。
misses-win = { $cell } 錯過了 { $moves } 步勝。
review-best-was = 最好下 { $cells }。
review-fair = 雙方始終都沒有勝機。
review-unproved = 教練沒有找到決定勝負的一步。
review-missed-win = { $side } 本來能贏，但第 { $number } 步 { $cell } 讓勝機溜走了。
review-lost-by = { $side } 的第 { $number } 步 { $cell } 輸掉了這局棋。
review-turned-on = { $side } 的第 { $number } 步 { $cell } 看來是轉折點。
review-won-after = 可以確定，{ $side } 從第 { $number } 步 { $cell } 起已是必勝。
review-lost-after = 可以確定，{ $side } 從第 { $number } 步 { $cell } 起已是輸棋。
review-unused-win = { $side } 在第 { $number } 步 { $cell } 之後已是敗勢，但最終沒有輸。
review-losing-after = { $side } 第 { $number } 步 { $cell } 之後，局面已經要輸了。
review-drawn-after = 可以確定，從 { $side } 的第 { $number } 步 { $cell } 起已是和棋。

## Lessons

lesson-countdown = 棋子會消失
lesson-false-threats = 假威脅
lesson-vanishing-blocks = 等阻擋的棋子消失
lesson-loop = 守住和棋
lesson-edge = 為什麼佔邊必勝
lesson-courtyard = 走進庭院
step-task = { $id ->
    [watch] 任選一個空格落子，留意標著 1 的 X。每方只留三枚棋子，棋子旁的數字是它還剩幾手。
    [lasting] 連成三子。標著 1 的棋子會在你落子時消失，能用的只有另外兩枚。
    [decoy] 找出真正的勝著。看起來有兩格都能贏，但其中一條線要靠即將消失的棋子。
    [ignore] 自己連成兩子吧。不必擋 b3，因為 O 在 a3 的棋子下一步就會消失。
    [aim] 做一條穿過標著 2 的 O 的線，兩步獲勝。即使棋子馬上要消失，O 也不能下在它上面。
    [force] 三步獲勝。你連成兩子，O 就必須來擋，所以讓 O 一直擋，直到有一處阻擋消失。
    [corner] 跟著綠點下，看雙方各自的四步如何周而復始。對方開局佔角，只有應中心才安全。
    [centre] 跟著綠點下。對方開局佔中心，你要佔角，千萬別佔邊。
    [hold] 守住四步，不要輸。X 開局佔角，這次靠你自己。
    [open-four] 做出兩頭都空的四子，兩步獲勝。這裡連成五子才算贏，每方保留八枚棋子。
    [stop-three] 擋住 X 在長對角線上的三子，別讓它變成兩頭都空的四子。
    [old-block] 在穿過標著 2 的 O 的線上做成四子，兩步獲勝。它就要消失，O 來不及再下在那裡。
   *[other] { $id }
}
step-done = { $id ->
    [watch] 你最早的棋子消失了，其餘數字各減一。新棋子從 6 開始倒數。
    [lasting] 獲勝的連線，總是你最近的三步棋。
    [decoy] 第 1 行只是看起來能贏：c1 剛落下，a1 就消失了。
    [ignore] 現在輪到 O 來應你了。擋之前，先看看數字。
    [aim] 阻擋消失了，O 卻補不回去。強行取勝的最後一擊都是如此。
    [force] O 能擋的都擋了，還是輸了。
    [corner] 這就是四步循環：雙方各走四步。同一局面出現三次即為和棋。
    [centre] 守住了。只擋真威脅，也別指望快要消失的阻擋。
    [hold] 開局佔中心或佔角都只是和棋。下一課教你能贏的開局。
    [open-four] O 只能擋住一頭。所以長線中間的三子已經是威脅。
    [stop-three] 見到三子要馬上擋。不過擋的棋子只能撐你的八步。
    [old-block] 在這裡，快消失的擋子同樣決定勝負。這個棋盤上還有很多題目等你來解。
   *[other] { $id }
}
step-edge-guided = 先下任意一條邊的中間，再跟著綠點下。從第二步起，讓 O 忙於招架。
step-edge-guided-done = O 始終無路可逃。現在不靠提示再贏一次。
step-edge-unaided = 從任意一邊開局，一步不錯地贏下來。還是這種防守，但沒有提示。
step-edge-unaided-done = 你已經攻克這種防守。
defence-centre = 中心
defence-far-edge = 對邊
defence-near-corner = 近角
defence-near-edge = 鄰邊
defence-far-corner = 遠角
puzzle-task = { $side } 先走，{ $moves } 步獲勝

## Navigation and buttons

title = Fleeting
tab-play = 對弈
tab-journey = 旅程
tab-puzzles = 解題
tab-games = 棋譜
settings = 設定
undo = 悔棋
redo = 重做
hints = 提示
play-for-me = 替我走
share = 分享
paste = 貼上連結
paste-text = 貼上
paste-reply = 貼上回應
send-move = 傳送這一步
send-invitation = 傳送邀請
send-result = 傳送結果
send-again = 再傳一次
resign = 認輸
back-to-game = 回到對局
export = 全部匯出
import = 匯入
new-game = 新一局
rematch = 再來一局
review = 覆盤
more = 更多
moves = 著法
read-more = 看全文
change-game = 換個玩法
watch-again = 看回放
try-it-yourself = 我也試試
pause = 暫停
resume = 繼續
play-on = 從這裡下
show-me = 示範
show-answer = 看答案
go-there = 看那一步
try-again = 再試一次
previous = 上一步
next = 下一步
skip = 跳過
back = 返回
start = 開始
cancel = 取消
done = 完成
ok = 知道了
step-less = { $label }，{ $value }：減少
step-more = { $label }，{ $value }：增加

## The game in progress

you = 你
friend = 朋友
player-number = 玩家 { $number }
face-name = { $face ->
    [fox] 狐狸
    [penguin] 企鵝
    [cat] 小貓
    [frog] 青蛙
    [owl] 貓頭鷹
    [bee] 蜜蜂
    [crab] 螃蟹
    [goat] 山羊
    [bat] 蝙蝠
    [mole] 鼴鼠
    [knight] 騎士
   *[wizard] 巫師
}
person-title = 頭像和名字
person-name = 名字
person-add-name = 取個名字
person-change = { $name }。更改頭像和名字
person-change-name = 名字：{ $name }。更改名字
first-to-three = 先贏三局
match-next-game = 下一局
match-new = 再比一場
match-won = { $name }贏得比賽！
match-you-won = 你贏得了比賽！
match-final-score = 最終比分 { $most }–{ $fewest }。
match-point = 賽點！再贏一局就獲勝。
match-decider = 二比二！下一局定勝負。
head-start-about = 讓一步：棋子多留一回合
head-start-nobody = 不讓
score-card = { $first } { $score } { $second }。換個玩法
score-draws = { $draws } 局和棋
status-your-move = 輪到你了
status-your-move-as = 輪到你了，你執 { $side }
status-unsent = 把這一步傳出去
status-unsent-detail = 朋友開啟連結才看得到這一步。傳出之前還可以悔棋。
status-invite = 邀請朋友
status-invite-detail = 由朋友先走，請把連結傳給對方。
status-waiting = 輪到朋友了
status-waiting-detail = 開啟對方傳回的連結，或把它貼到這裡。這局會留在「棋譜」裡。
status-thinking = { $name }正在思考…
status-paused = 已暫停
status-paused-detail = 按「繼續」接著看。只想看一步，就用「更多」裡的「替我走」。
status-looking = 正在回看
status-looking-detail = 按「從這裡下」，就從這一步接著下。
status-looking-fixed = 這幾步不能更改。
status-dealing = 正在擺開局
status-dealt = 前四步是擺好的。下一局換邊再下一次。
status-replayed = 同一個開局，這次換邊。
no-fair-opening = 這種規則沒有均勢的開局，所以從空棋盤開始。
status-typing = 已選 { $column }，請再輸入數字。
status-yours-vanishes = 你落子時，{ $cell } 的棋子就會消失。
status-theirs-vanishes = { $side } 落子時，{ $cell } 的棋子就會消失。
status-several-of-yours-vanish = 你落子時，{ $cell } 的棋子都會消失。
status-several-of-theirs-vanish = { $side } 落子時，{ $cell } 的棋子都會消失。
status-yours-may-win = 你在 { $cell } 的棋子還能用來連線。這步不贏，它就會消失。
status-theirs-may-win = { $side } 在 { $cell } 的棋子還能用來連線。這步不贏，它就會消失。
status-line-made = 獲勝的連線是 { $lines }。
status-your-line-broke = 你剛連成線，{ $vanished } 的棋子就消失了。
status-their-line-broke = { $side } 剛連成線，{ $vanished } 的棋子就消失了。
board-turn = 輪到 { $side }
side-to-move = 輪到 { $side }
side-wins = { $side } 獲勝
drawn-because = 和棋。{ $reason }
countdown-tip = 你下新的一步，這顆棋子就會消失。
warning-move-repeats = 下 { $cells } 會讓同一局面第三次出現，判為和棋。
warning-reply-repeats = 下 { $cells } 之後，{ $side } 可以讓同一局面第三次出現而成和。
warning-second-time = 這個局面已出現兩次，第三次出現就判和。
warning-limit = { $side } 還剩 { $moves } 步：雙方各走滿 50 步即判和。
result-you-win = 你贏了
result-they-win = { $name }獲勝
result-unfinished = 未下完
result-you-beat = 你戰勝了「{ $name }」！
result-you-beat-helped = 你靠幫助贏了「{ $name }」
result-you-drew = 你與「{ $name }」下成和棋
result-they-win-this-one = 這局{ $name }贏了
result-person-wins = { $name }贏了！
result-you-beat-friend = 你贏了朋友！
result-friend-beat-you = 朋友贏了你
result-drew-with-friend = 你與朋友下成和棋
result-beat = { $winner }（{ $side }）戰勝了{ $loser }
result-drew = { $first }與{ $second }下成和棋
result-so-close = 就差一點！你剛連成線，{ $vanished } 的棋子就消失了。
result-resigned = { $side } 認輸了。
result-out-of-time = { $side } 超時了。
result-left = { $side } 離開了對局。
ended-by-resignation = 認輸
ended-on-time = 超時
ended-by-absence = 有人離開
result-unsent = 你還沒把結果傳給朋友。
result-helped = 這局用過提示、悔棋或「替我走」。不靠它們贏一局，這位對手旁邊就會打上勾。
result-unscored = 這一局不計入比分。
result-beat-strongest = 你沒靠任何幫助就贏了最強的對手！
shared-won = 你的朋友戰勝了「{ $name }」
shared-won-helped = 你的朋友靠幫助贏了「{ $name }」
shared-lost = 「{ $name }」贏了你的朋友
shared-drew = 你的朋友與「{ $name }」下成和棋
next-unaided = 獨力再戰
next-opponent = 挑戰{ $name }
next-easier = 試試{ $name }
next-board = 下一個棋盤：{ $size }×{ $size }
next-journey = 下一站：旅程
refused-taken = { $cell } 已經有棋子了。
refused-lantern = 燈籠上不能落子，它已經算作雙方的棋子。
refused-home = 那是 { $side } 的家，只有 { $side } 能在那裡落子。
refused-not-yet-gone = { $cell } 上還有棋子，不能下在那裡。請選一個空格。
refused-off-board = 這個棋盤上沒有 { $cell }。
refused-not-your-turn = 還沒輪到你。
refused-not-connected = 這局棋未連線。
refused-no-friend = 朋友還沒加入。
refused-looking-back = 這是之前的局面，請先回到對局。
refused-game-over = 這一局已經結束。
refused-solved = 這題你已經解開了。按「下一步」繼續。
refused-review = 棋局到這裡已經結束。先退回幾步，再點一格試試別的下法。
no-help-with-friend = 和朋友對弈時不能用輔助。終局後可以覆盤。
moved-on-elsewhere = 這局棋已在另一個視窗裡有了變化，這裡是最新的局面。
moves-hidden = 記憶模式下，終局後才顯示著法。
move-name = { $side } 的第 { $number } 步 { $cell }
move-vanished = { $cell } 消失
copied = 已複製，傳給朋友吧。
copied-result = 成績已複製，不會透露答案。
copy-to-file = 無法使用剪貼簿，下面的文字已另存到 { $path }。
copy-by-typing = 無法使用剪貼簿，可以請朋友照著輸入。
loaded = 棋局已開啟，兩個人可以從這裡接著下。
loaded-and-shelved = 剛才那局已留在「棋譜」裡。
link-friend-played = 你執 { $side }。朋友下在了 { $cell }。
link-invited = 朋友邀你下棋。你執 { $side }，先走。
link-earlier = 那個連結是這局棋較早的局面，這裡是最新的局面。
link-seems-own = 那像是你的這局棋，這裡是它最新的局面。
link-open-as-new = 另開一局
link-differs = 那個連結的著法與你的對局不同，兩份都留在「棋譜」裡。
which-side = 你是哪一方？
which-side-detail = 選好你是哪一方，這一局就會計入比分。
i-am-side = 我執 { $side }
alert-bad-link = 無法開啟這局棋：{ $reason }
alert-nothing-to-paste = 沒有可以貼上的內容，請先複製對局的連結。
alert-cannot-save = 儲存空間遭到封鎖或已滿，無法儲存。你可以繼續玩，遊戲會不斷重試。
alert-saved-again = 又可以儲存了，所有內容都已存好。
alert-damaged = 存放{ $contents }的存檔損壞了。它被原樣保留，現在改用新存檔。
alert-newer = 存放{ $contents }的存檔來自更新的版本。它被原樣保留，現在改用新存檔。
save-settings = 你的設定
save-progress = 課程和解題進度
save-journey = 你的星星和每日棋盤
save-scores = 你的比分
save-rooms = 線上對局
save-current = 上一局棋
save-game = 你的部分對局
risk-after-a-week = 如果一週沒有造訪，這個瀏覽器會刪除你的存檔。想保留進度，請在設定中安裝 Fleeting。匯出還能保留對局。
risk-on-quitting = 遊戲嵌在別的網站裡時，這個瀏覽器一結束就會刪除存檔。想留住它們，請在「棋譜」裡匯出。

## The coach's panels

value-win-short = 勝{ $moves }
value-loss-short = 負{ $moves }
value-draw-short = 和
value-best-defence = 最佳
value-holds = 可
engine-failed = 電腦無法思考
engine-failed-detail = 請檢查網路連線後重試，或重新載入頁面。
coach-working = 教練正在計算…
coach-best = 這是 { $side } 的最佳著法。長按任意一格，看下在那裡會怎樣。
coach-other = 如果 { $side } 下在這裡，就會這樣。
coach-play-this = 請下在綠點上。
coach-unproved = { $estimate }。長按任意一格，看下在那裡會怎樣。
legend = 提示的含義
legend-ask = 長按或指向一個空格，不落子也能聽到對這步的講解。
legend-win = 下在這裡，兩步獲勝。
legend-loss = 下在這裡，兩步後輸。
legend-holds = 大多數著法必輸時，這步還沒算出會輸。
legend-chances = 覆盤時會排出最好的三步。這是下了其中一步之後，這一方的勝算。
legend-dot = 圓點是教練建議的著法。教練有把握時，它是綠色的。
legend-disc = 圓圈裡的數字是一方接下來落子的順序。
legend-band = 色帶標出關鍵的線，顏色表示是哪一方的。
legend-dashes = 虛線表示連不成的線：其中一枚棋子會先消失。
demo-title = 最佳走法
side-plays = { $side } 下 { $cell }
demo-threat = 下一步就能在 { $cell } 獲勝。
demo-detail = 示範結束後會回到你的對局。
demo-stop = 停止
review-verdict = { $side } 這一步：{ $verdict }。
review-nothing-better = { $side } 已經沒有更好的著法了。
review-overrules-hint = 提示也會選這一步。看到後面的著法，才知道它的問題。
review-loses-sooner = { $side } 早已輸定了，這一步只是輸得更快。
review-probably-lost = { $side } 大概早已輸定了。
review-sure-loss = 下了 { $cell } 就輸定了。
review-sure-win = 下了 { $cell } 就贏定了。
review-proved-later = 後面的著法證明了這一點。
review-close = 結束覆盤
review-progress = 教練已檢查 { $done } / { $all } 步…
review-try-moves = 點空格試下下一步，點圓點試下更好的一步。
variation-tag = 試下
variation-title = 你正在試別的下法
variation-detail = 試下從 { $side } 的第 { $number } 步開始，儲存的棋局不會改變。
ranking = { $side } 最好的幾步：{ $moves }。
ranked-move = { $cell }（{ $worth }）
percent = { $percent }%
rank = 第{ $rank }
blunder-at = { $side } 的第 { $number } 步
blunder-find-win = 你當時下了 { $cell }，錯過了勝機。找出能贏的一步。
blunder-find-better = 你當時下了 { $cell }，這步會輸。找出更穩的一步。
blunder-find-stronger = 你在這裡下了 { $cell }，看來吃虧了。找一步更好的。
blunder-mended = 這一步看來更好。
drill-you-are = 你執 { $side }
drill-solved = 漂亮
drill-wrong = 這步不對
drill-too-slow = 這樣太慢了，還有更快的贏法。
drill-vanished = 你落子時 { $vanished } 消失了，所以 { $line } 沒有連成。
drill-no-win = { $cell } 不能 { $moves } 步獲勝。
drill-weaker = 按估計，還有明顯比 { $cell } 更好的著法。
drill-no-win-found = 下 { $cell } 之後沒有算出必勝。
drill-lost-before = 覆盤已經算出 { $cell } 必輸。
puzzle-one-move = 只有一步能贏得這麼快，把它找出來！
puzzle-go-on = 很好，接著贏下來。
loading = 正在載入…
run-rule = 答錯或跳過三題，闖關就結束。
run-already-missed = 這題算答錯。
run-puzzle-number = 闖關：第 { $number } 題
run-score = 解開 { $solved } · 最高 { $best }
run-strikes = 已錯 { $misses } / 3 題
run-over = 闖關結束，你解開了 { $solved } 題。
run-new-best = 這是你最好的成績！
run-best-is = 你的最高紀錄是 { $best } 題。
run-none-yet = 下面是每一題的贏法。
run-again = 再闖一次
run-miss-title = 第 { $number } 題：{ $task }
run-you-played = 你的著法：{ $verdict }
run-passed = 這一題你跳過了，或者看了答案。
run-retry-name = 重做第 { $number } 題
run-retry-task = 你就是在這裡錯過的。成績不會改變。
puzzle-done = 解開了！
lesson-step = 第 { $lesson } 課 · { $step } / { $steps }
lesson-done = { $title }：已完成
final-test = 挑戰「完美」
final-test-rule = 開局先佔邊。不用提示、悔棋和「替我走」贏下來才算數。
final-test-passed = 你贏了「完美」，通過了！
final-test-lost = 還沒通過。按「再來一局」，執 X 再試一次。
defences-detail = X 開局佔邊之後，O 只有五種不同的應法。無論哪一種，X 都能不斷威脅，直到 O 的阻擋消失。每種先跟著提示贏一次，再獨立贏一次。
defence-guided = { $name } · 有提示
defence-unaided = { $name } · 獨立完成
defence-slipped = 你贏了。不走錯、不看答案再贏一次，就算攻克。
mastery-new = 未嘗試
mastery-guided = 待獨立完成
mastery-mastered = 已攻克

## The Journey

first-steps = 入門
first-steps-idea = 五節 3×3 小課，教你戰勝「完美」電腦。哪一節都可以跳過。
first-steps-done = 已完成 { $done }/{ $all }
map-you-are-here = 你在這裡
keeper-game = 挑戰「{ $keeper }」
map = 地圖
start-again = 重新開始
not-now = 暫時不用
hint = 提示
hint-show-cell = 指出格子
hint-line = 好棋在 { $line } 這條線上。
hint-cell = 下在 { $cell }。
land-locked = 在{ $land }再過 { $levels } 關，就能開啟這個地方。
land-opened = { $land }已經開啟。
land-completed = { $land }全部通關！
journey-end = 這是旅程的最後一站。每天仍有一個新棋盤等著你。
level-locked = { $title }：未開啟
level-not-open = 這一關還沒開啟，請先通過它前面的幾關。
level-with-stars = { $title }：3 顆星中得了 { $stars } 顆
level-caption = { $place } · { $moves } / { $par } 步
level-caption-over-par = { $place } · { $moves } 步，標準 { $par } 步
level-find-the-win = 這裡你有必勝的下法，找得到嗎？
level-find-the-defence = 這裡你有辦法守住，找得到嗎？
level-move-lost-win = 你的第 { $number } 步 { $cell } 放走了勝利。
level-move-too-slow = 你的第 { $number } 步 { $cell } 太慢了。
level-move-fell-in = 你的第 { $number } 步 { $cell } 落入了陷阱。
level-undo-costs = 悔棋會回到那一步，但拿不到第三顆星。
level-undone = 就是在這裡走錯的，換一步試試。
level-more-without-undo = 不悔棋過關，就能拿到第三顆星。
level-goal-win-in-time = 執 { $side }，{ $moves } 步內獲勝
board-for-two = 和朋友對弈
send-as-level = 作為關卡傳送
setup-lands = 各地的棋盤
level-par = 最快 { $par } 步獲勝。
level-hint-used = 你用過提示，這次獲勝得一顆星。
level-lost = 這下 { $side } 能贏了
level-win-slipped = 讓 { $side } 逃掉了
level-drawn-by = 下 { $cell } 之後，{ $side } 應以 { $reply }，就能守成和棋。
level-earned = 你得到了 { $stars } 顆星
level-more-without-hint = 不用提示再過一次，能得到更多星星。
level-more-within-par = { $par } 步獲勝，就能得到第三顆星。
level-won-at-par = 沒有比這更快的贏法了。
level-held = 你頂住了完美的進攻。
todays-board = 今日棋盤
today-no-streak = 每天一個新棋盤
today-won = 已獲勝 · { $streak }
daily-board = 每日棋盤
daily-streak = 連續 { $days } 天
daily-your-streak = 你已{ $streak }獲勝。
daily-not-today = 只有當天的棋盤才計入連續天數。
daily-counts-tomorrow = 明天它會計入連續天數。
daily-not-yet = 那個棋盤要到{ $date }才開放。這是今天的棋盤。
daily-won = 第 { $tries } 次嘗試過關，共 { $most } 次機會。
daily-won-late = { $most } 次內未過關，第 { $tries } 次才成功。
daily-not-won = { $most } 次內未過關。
daily-with-help = { $result }用了提示。
daily-try = 第 { $number } 次嘗試，共 { $most } 次
daily-out-of-tries = 機會已經用完，但當天過關仍能保住連勝。
daily-row = 第 { $number } 次：{ $moves } 步中有 { $kept } 步正確。
daily-first-result = 你的首次成績：{ $result }
daily-shared = Fleeting { $date }的棋盤
new-board-is-ready = 新的一天開始了，今天的棋盤已經備好。
more-boards = 更多棋盤
another-board = 再來一盤
extra-board = 加練棋盤
calendar-earlier = 上個月
calendar-later = 下個月
calendar-note = 週一最簡單，週日最難。帶圈的日子計入了連續天數。
level-goal-win = 執 { $side } 獲勝
level-goal-hold = 執 { $side } 守住 { $moves } 步
difficulty-easy = 簡單
difficulty-medium = 中等
difficulty-hard = 困難
maker-title = 製作關卡
maker-name = 幫關卡取個名字
maker-clear = 清空
maker-clear-question = 要恢復成沒有名字的普通 3×3 棋盤嗎？
maker-try = 試玩
maker-edit = 編輯
maker-brush = 畫筆
maker-cell = 格子
maker-no-cell = 沒有格子
maker-place = { $cell }：{ $things }
maker-about-cell = 點一下加上格子，再點一下去掉。
maker-about-mark = 按從舊到新的順序，擺上開局時的棋子。
maker-wins = { $side } { $moves } 步獲勝。
maker-winning-moves = { $all } 種第一步中有 { $right } 種能贏。
maker-drawn = 沒有勝路，所以 { $side } 要防守。
maker-safe-moves = { $all } 種第一步中有 { $right } 種安全。
maker-needs-mark = 雙方輪流落子，X 先行，所以 { $side } 還差一枚棋子。
maker-too-few-cells = 棋盤至少需要 { $least } 個可以落子的格子。
maker-lantern-off-line = 每盞燈籠都必須在一條三格的線上。
maker-not-yet = 還不行：{ $reason }。
made-unnamed = 一道挑戰
made-own = 你的關卡
made-shared = 分享的關卡
made-refused = 無法開啟這個關卡。{ $reason }
made-long-name = 名字最多 { $most } 個字元。
made-game-over = 這個局面已經結束了。
made-lost = 輪到的一方怎麼下都會輸。
made-unproved = 這個棋盤太大，無法完全解出，教練也沒找到快速的勝路。

## The lands and their levels

land-name = { $land ->
    [garden] 花園
    [shore] 海岸
    [castle] 城堡
    [canyon] 峽谷
    [forest] 森林
    [summit] 頂峰
    [amber] 琥珀林
    [bell] 鐘樓
    [ice] 冰與沙
    [lanterns] 燈籠河
    [homes] 村莊
    [crossroads] 十字路口
    [courtyard] 庭院
   *[other] { $land }
}
keeper-name = { $land ->
    [garden] 鼴鼠阿苔
    [shore] 螃蟹小夾
    [castle] 鐵甲騎士
    [canyon] 狐狸阿沙
    [forest] 貓頭鷹阿木
    [summit] 山羊老石
    [amber] 蜜蜂小蜜
    [bell] 蝙蝠叮噹
    [ice] 企鵝小雪
    [lanterns] 青蛙小燈
    [homes] 花貓團團
    [crossroads] 白鬍子法師
   *[other] { $land }
}
land-idea = { $land ->
    [garden] 一步做出兩個威脅，對方只能擋住一個。
    [shore] 阻擋的棋子終會消失，瞄準快要消失的那一枚。
    [castle] 輪到你防守了。要在陷阱合攏之前看穿它。
    [canyon] 步步緊逼，對方的著法就全由你決定。
    [forest] 不帶威脅的一步靜棋，也可能是最強的。
    [summit] 這裡的勝路都很漫長，要拿出你學到的全部本領。
    [amber] 琥珀裡的棋子永不消失。
    [bell] 敲響鐘，對方所有棋子都少留一回合。
    [ice] 棋子在冰上多留一回合，在沙上少留一回合。
    [lanterns] 燈籠在連線裡算作雙方的棋子。
    [homes] 只有主人能在家裡落子，所以那裡沒辦法堵。
    [crossroads] 各地的格子都在這裡相遇。
    [courtyard] 棋盤更大，五子連線獲勝，每方保留八枚棋子。
   *[other] { $land }
}
level-name = { $id ->
    [molehill] 小土丘
    [seedling] 幼苗
    [bench] 長椅
    [pond] 池塘
    [frog] 青蛙
    [daisy] 雛菊
    [rock-pool] 潮池
    [pier] 碼頭
    [sandglass] 沙漏
    [crab] 螃蟹
    [shell] 貝殼
    [anchor] 船錨
    [tower] 高塔
    [battlements] 城垛
    [crown] 王冠
    [padlock] 掛鎖
    [helmet] 頭盔
    [gatehouse] 城門
    [lizard] 蜥蜴
    [arch] 石拱
    [water-hole] 水潭
    [mesa] 平頂山
    [anvil] 鐵砧
    [cactus] 仙人掌
    [spider] 蜘蛛
    [hare] 野兔
    [beetle] 甲蟲
    [owl] 貓頭鷹
    [fir] 冷杉
    [clearing] 林間空地
    [pass] 山口
    [ridge] 山脊
    [twin-peaks] 雙峰
    [cairn] 石堆
    [eagle] 雄鷹
    [peak] 絕頂
    [dewdrop] 露珠
    [old-trunk] 老樹幹
    [firefly] 螢火蟲
    [acorn] 橡實
    [wasp] 黃蜂
    [fossil] 化石
    [first-chime] 第一聲鐘
    [clapper] 鐘舌
    [echo] 回聲
    [belfry] 鐘閣
    [alarm] 警鐘
    [great-bell] 大鐘
    [icicle] 冰柱
    [sandcastle] 沙堡
    [quicksand] 流沙
    [glacier] 冰河
    [oasis] 綠洲
    [dune] 沙丘
    [mirage] 海市蜃樓
    [first-light] 第一盞燈
    [twin-lamps] 雙燈
    [ferry] 渡船
    [kite] 風箏
    [moth] 飛蛾
    [festival] 燈會
    [doorstep] 家門口
    [garden-gate] 院門
    [neighbours] 鄰居
    [homecoming] 歸家
    [fence] 籬笆
    [village-green] 村口草地
    [signpost] 路標
    [sleigh] 雪橇
    [beach-hut] 海邊小屋
    [old-clock] 老鐘
    [night-watch] 守夜
    [last-crossing] 最後的路口
    [open-four] 活四
    [double-four] 雙四
    [fading-block] 將逝的阻擋
    [four-and-three] 四三
    [quiet-three] 安靜的三
    [falling-wall] 倒塌的牆
    [false-four] 假四
    [run-of-fours] 連續衝四
    [spare-move] 多出的一步
    [fresh-start] 另起爐灶
    [slow-fuse] 慢引線
    [long-chase] 長追
   *[other] { $id }
}
level-sentence = { $id ->
    [molehill] 緊挨著你的 X 落子，讓兩頭都能連成一線。
    [seedling] 有四步棋各做出一個威脅，另有兩步能做出兩個。
    [bench] 貼著自己的棋子下，兩頭各留一個空格。
    [pond] 先逼 O 去別處阻擋，中間那一行就是你的了。
    [frog] 先逼 O 阻擋，再在長的那一行做出兩個威脅。
    [daisy] 讓 O 忙著守花莖，橫的那一行就空出來了。
    [rock-pool] O 最早的棋子快消失了，做一條穿過它的線。
    [pier] 先逼 O 阻擋，再瞄準中間那枚 O。
    [sandglass] 這次你執 O。X 的第一枚棋子不會永遠留著。
    [crab] 數一數那枚 O 還有幾步消失，到時做好準備。
    [shell] 有三個威脅看著不錯，卻贏不了。找一個能接連不斷的。
    [anchor] 較新的那枚 X 擋了你的路，但擋不了多久。
    [tower] 只有一步能擋住 X。站到 X 和長的那一行之間。
    [battlements] 第一步只有一種下法安全。X 需要哪幾條線？
    [crown] 第一步有三種下法安全，但你自己的某個威脅反而會輸。
    [padlock] 在同一行緊挨著 X，不然鎖就扣上了。
    [helmet] 第一步有兩種下法安全：一步是威脅，一步是靜棋。
    [gatehouse] 眼下看不出危險，可第一步的大多數下法都會輸。
    [lizard] 連做三個威脅，最後一個是擋不住的。
    [arch] 翻過拱頂，再從另一邊下來。
    [water-hole] 一個威脅接一個，繞著潭邊追趕 X。
    [mesa] 連做四個威脅就能贏，別讓 O 有選擇的餘地。
    [anvil] 從底下開始，到頂上結束，每一步都帶著威脅。
    [cactus] 有兩個威脅可選，只有一個能接連不斷。
    [spider] 先做一個威脅，再下一步不帶威脅的棋。
    [hare] 一個威脅加一步靜棋，X 就顧不過來了。
    [beetle] 兩個威脅之後，制勝的是一步靜棋。
    [owl] 你的兩個威脅都不管用。像貓頭鷹那樣靜靜等待吧。
    [fir] 樹梢上的威脅沒有結果，到下面找一步靜棋。
    [clearing] 只有一步能贏，而它什麼也不威脅。
    [pass] 第一步只有兩種下法能贏，之後別讓 O 喘息。
    [ridge] 從山脊起步，靜棋和威脅交替使用。
    [twin-peaks] 第一步有十種下法，只有一種能贏。
    [cairn] 棋盤只有八格，取勝卻要八步。
    [eagle] 取勝需要十二步，要在棋盤上來回不止一趟。
    [peak] 取勝需要十九步，第一步只有一種下法。慢慢來。
    [dewdrop] 琥珀裡的 X 永不消失。用它做出兩個威脅。
    [old-trunk] 你在琥珀裡的棋子可以一直等，旁邊的 O 卻不行。
    [firefly] 現在就佔住琥珀。等 O 的棋子消失，它還是你的。
    [acorn] 先逼 O 阻擋，再從琥珀起，連一條穿過 O 最舊棋子的線。
    [wasp] 這次是 O 想要琥珀，光做威脅救不了你。
    [fossil] 先逼 X 阻擋，再佔住琥珀，等長的那一排空出來。
    [first-chime] 敲響鐘，O 的阻擋正好在你連線之前崩落。
    [clapper] 先敲鐘，再做威脅。中間的 O 會早一回合消失。
    [echo] 鐘很快又會空出來。先做好準備，再去敲它。
    [belfry] 先逼 O 阻擋，之後再用鐘聲把它震掉。
    [alarm] O 也能敲鐘。別指望你的棋子能撐到最後。
    [great-bell] 讓 O 先敲。輪到你敲的那一下才是關鍵。
    [icicle] 冰上的 X 多留一回合，剛好夠做出兩個威脅。
    [sandcastle] 沙上的 O 會早一回合沉下去。連一條穿過它的線。
    [quicksand] 逼 O 在沙上阻擋，等它下沉時你要準備好。
    [glacier] 冰上的棋子會比旁邊的 O 留得更久。
    [oasis] 你的棋子在冰上。讓 O 擋在沙上，時間就站在你這邊。
    [dune] 這次是你的棋子在沙上。防守時就當它已經不在了。
    [mirage] 把冰留給自己，把 O 趕到沙上。
    [first-light] 燈籠也算你的一枚棋子。借它做出兩個威脅。
    [twin-lamps] 逼 O 擋在一盞燈旁邊，再用另一盞。
    [ferry] 燈籠那一排滿了，但很快會空出來。先在別處做準備。
    [kite] 用燈籠把 X 引開，再在長的那一行取勝。
    [moth] 燈籠也幫 X。它的線上只要有一枚 X，就已經是威脅。
    [festival] 從燈籠旁邊開始，最後回到這裡，一步做出兩個威脅。
    [doorstep] O 永遠不能在你的家阻擋。連一條通到家裡的線。
    [garden-gate] 第一個威脅拖住 O，第二個直通你的家門。
    [neighbours] 把你的家空著，留到最後一步。
    [homecoming] 你家裡的棋子快要離開了。準備好再回來。
    [fence] 你不能在 O 的家阻擋。要在那條線成為威脅之前攔住它。
    [village-green] 讓 O 不停地擋，直到你的家再次空出來。
    [signpost] 燈籠和你的家在同一條線上。再下一枚 O，X 就擋不住了。
    [sleigh] 鐘聲會催走 X 的棋子，而冰就在同一條線上。
    [beach-hut] 逼 O 擋在你家旁邊的沙上。
    [old-clock] 你在琥珀裡的棋子可以等，等到鐘歸你。
    [night-watch] O 有燈籠相助，還想要那口鐘。
    [last-crossing] O 有琥珀。你有燈籠、鐘，還有學到的全部本領。
    [open-four] 連成四子，兩頭都留空。
    [double-four] 有一格能同時在兩條線上湊成四子。
    [fading-block] O 最舊的棋子下一步就會消失。瞄準它。
    [four-and-three] 一步棋同時做出 O 必須擋的四子和一個活三。
    [quiet-three] 先不做威脅。找到你的兩個三相交的那一格。
    [falling-wall] O 最舊的兩枚棋子並排站著。連一條穿過它們的線。
    [false-four] 你馬上就能湊成四子，但那沒有用。數一數回合吧。
    [run-of-fours] 每個四都逼對方阻擋，又為下一個四添上一子。
    [spare-move] 一個威脅能賺到一步，還讓 X 最舊的棋子消失。
    [fresh-start] 你的長排兩頭都被擋住了。在它上面一排重新開始。
    [slow-fuse] 把 X 第一枚棋子所在的線填滿，等它消失。
    [long-chase] 威脅一個接一個，O 每擋一次就失去最舊的棋子。
   *[other] { $id }
}

## Live games

live-title = { $news } · Fleeting
live-title-joined = 朋友來了
live-title-asks = 朋友在等你答覆
live-title-over = 對局結束
live-watching = 觀戰中
live-watching-detail = 這局已經有兩位棋手了，你在觀戰。
live-connecting = 正在連線
live-connected = 目前只有一人
live-both-connected = 雙方都在線上
live-you-offline = 你未連線
live-friend-offline = 朋友不在線上
live-player-offline = 有一方不在線上
reaction = { $reaction ->
    [hello] 你好！
    [thinking] 嗯…
    [oops] 哎呀！
    [wow] 哇！
    [nice-move] 好棋！
   *[good-game] 下得真好！
}
react = 表情
show-reactions = 顯示朋友的表情
say-reaction = { $side } 說：{ $words }
live-next-game-offered = 朋友準備好了
live-next-game-sent = 你準備好了
live-failed = 打不開這局棋
live-reconnecting = 正在重新連線
live-reconnecting-detail = 對局儲存在伺服器上，連上後會顯示新的著法。
live-clocks-unknown = 計時可能仍在繼續，連上後會顯示新的著法。
live-sending = 正在傳送
live-sending-offline = 還沒有送達，會再傳一次。
live-waiting = 等朋友加入
live-waiting-detail = 房間號是 { $code }。邀請一天內有效，切到別的應用程式也沒關係。
live-invited = 朋友邀請你對弈
live-invited-detail = 你執 { $side } · { $clock }
live-join = 加入
live-leave = 離開
live-leave-title = 離開這局棋？
live-leave-clock = 你離開後，計時不會停。
live-leave-claim = 一分鐘後，朋友可以判勝。
live-leave-unsent = 還沒送到的操作，會在 Fleeting 連上伺服器後傳送。
live-leave-return = 你可以從「棋譜」回到這局棋。
live-invite = 邀請
live-cancel = 取消邀請
live-cancelled = 邀請已取消。
live-send-link = 傳送連結
live-invite-detail = 傳連結、出示 QR 碼，或者把房間號念給朋友。
live-only-this-device = 這個位址只能在本機開啟。要邀請朋友，伺服器得對網路開放。
live-other-address = 換一個位址（{ $number }/{ $count }）
live-take-back = 請求悔棋
live-offer-draw = 提和
live-accept-draw = 同意和棋
live-accept-takeback = 同意悔棋
live-accept-rematch = 再來一局
live-decline = 拒絕
live-withdraw = 撤回
live-draw-offered = 朋友提議和棋
live-draw-sent = 你提議了和棋
live-takeback-offered = 朋友請求悔棋
live-takeback-sent = 你請求了悔棋
live-took-back = { $side } 的那步棋已經悔掉了。
live-rematch-offered = 朋友想再來一局
live-rematch-sent = 你邀請再來一局
live-offer-changed = 這是新的提議，取代了剛才那個。
live-offer-declined = 朋友拒絕了你的提議。
live-offer-ended = 提議已經結束。
live-move-too-late = 你的著法 { $cell } 送到伺服器時已經晚了。
live-already-accepted = 提議已經被接受了。
live-friend-away = 朋友暫時離開了。一分鐘後你可以判勝。
live-friend-away-early = 朋友暫時離開了。你可以等一等，也可以取消對局。
live-friend-gone = 朋友已經離開
live-friend-gone-detail = 你可以判勝，也可以再等等。
live-friend-gone-early = 你可以取消對局，也可以再等等。
live-claim = 判勝
live-call-off = 取消對局
live-call-off-in = { $time } 後取消
live-called-off = 對局已取消
live-called-off-detail = 對局還沒開始，不計勝負。
live-left-running = 線上對局仍在繼續，可以從「棋譜」回去。
live-in-other-game = 線上對局：{ $news }
live-looking = 對局仍在繼續。
live-low-time = 快點，你的時間快用完了。
live-make-first-move = 請盡快下第一步，否則對局會被取消。
live-enter-code = 重輸房間號
live-code-title = 朋友的房間號
live-erase = 刪除
live-wrong-code-length = 房間號有八位數字，這個卻有 { $count } 位。請再問問朋友。
live-code-needs-server = 用房間號要先在「設定」裡填寫伺服器，也可以直接貼上完整連結。
live-other-server = 這局棋在另一個網站，請開啟 { $link }
live-no-server = 這個網站不能線上對弈，不過你仍然可以用連結對弈。
reminder-clock = 還剩 { $time }。
reminder-offline = 線上對局未連線。
reminder-return = 回去
host-title = 在這個網路上當主機嗎？
host-question = 還沒有設定伺服器。這個視窗可以充當伺服器：關閉之前，同一網路裡的任何人都能從這裡開啟遊戲。朋友只需一支連著同一 Wi-Fi 的手機。
host-impossible = 還沒有設定伺服器，這個版本也不能當主機。
host-confirm = 當主機
host-use-server = 改填一個伺服器
host-failed = 無法當主機：{ $reason }
host-no-site = 這份程式沒有附帶網頁版，朋友得把連結貼到自己的 Fleeting 裡。
settings-server = 線上對弈伺服器
server-none = 不用：自己當主機
server-detail = 例如 https://example.org/ 或 192.168.1.5:8417。留空則自己當主機。
server-invalid = 這還不是有效的位址。
fault-no-answer = { $server } 沒有回應。
fault-unknown-host = 找不到 { $server } 的網域。請檢查位址和網路。
fault-not-listening = { $server } 上沒有伺服器在執行。
fault-insecure = { $server } 沒有有效的憑證，或者位址應以 http 開頭。
fault-server-down = { $server } 的對局伺服器已停止。
fault-not-a-server = { $server } 不提供線上對弈。
refusal-too-old = 這個 Fleeting 版本太舊，請更新或重新載入網頁。
refusal-too-new = 伺服器的版本太舊，請讓執行伺服器的人更新它。
refusal-too-frequent = 操作太頻繁，請稍後再試。
refusal-no-such-room = 沒有這個房間，可能輸錯了，也可能已經取消或過期。
refusal-too-many-wrong-codes = 輸錯房間號的次數太多，請等一分鐘。
refusal-too-many-rooms = 開的房間太多了，請稍後再試。
refusal-too-many-connections = 伺服器的連線太多了。
refusal-too-many-watchers = 這個房間觀戰的人太多了。
refusal-replaced = 這局棋在你太多別的分頁裡開啟了。
refusal-seat-taken = 已經有別人加入這局棋了。
refusal-not-seated = 你沒有加入這局棋。
refusal-stale = 對局已經有了新的變化。
refusal-not-now = 現在不能這樣做。
refusal-offer-too-soon = 你剛剛提過。請先下幾步再提。
refusal-too-many-rematch-offers = 你不能再提了，但朋友仍然可以提出再來一局。
refusal-unknown-proxy = 這個伺服器還沒有為它前面的代理做好設定。請告訴它的管理員。
refusal-cannot-store = 伺服器暫時無法儲存。對局沒有變化。

## Past games

games-empty = 還沒有對局
games-record = { $wins } 勝 · { $draws } 和 · { $losses } 負
record = 你的戰績
record-about = 星星、連續天數和對手
record-stars = 星星
record-streak = 連續天數
record-best-streak = 最長連續
record-best-run = 最高紀錄
record-ladder = 勝負
record-friends = 朋友
record-other-friends = 其他朋友
record-matches = 比賽：{ $wins }–{ $losses }
record-lands = 各地的星星
record-land = { $land }：{ $all } 顆星中得到 { $stars } 顆
record-tries = 平均幾次獲勝
decimal = { $whole }.{ $tenths }
games-none = 你下的每一局都會儲存在這裡，可以接著下，也可以回看。
games-count = 共 { $count } 局
games-unreadable = 有 { $count } 局存檔無法讀取，均已原樣保留。
games-players = { $x } 對 { $o }
games-imported = 來自連結
games-live = 線上對局 { $code }
games-invitation = 邀請 { $code }
open = 開啟
games-unreachable = 現在連不上這局棋。
games-was-helped = 用過輔助
games-unsent = 未傳送
games-unsaved = 尚未儲存
games-delete = 刪除：{ $game }
games-deleted = 已刪除這局棋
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
import-refused = 沒有匯入任何內容：{ $reason }
import-too-large = 檔案超過了 { $limit } MiB。
import-not-an-export = 檔案已損壞，或不是 Fleeting 匯出的。
import-newer = 檔案來自更新版本的 Fleeting。
progress-link-damaged = 這個進度連結不完整或已損壞，所以沒有加入任何內容。請重新複製完整的連結。
progress-link-newer = 這個進度連結來自更新版本的 Fleeting，所以沒有加入任何內容。
move-progress = 轉移到另一台裝置
move-progress-scan = 用另一台裝置掃描，或把連結傳過去。
move-progress-paste = 把連結傳到另一台裝置，再貼到那裡的 Fleeting 中。
move-progress-holds = 連結包含你的星星、每日棋盤、連續天數、課程、最高紀錄和對電腦的戰績。對局請用匯出轉移。
copied-progress = 連結已複製。請在另一台裝置上開啟。
add-progress-title = 連結中的進度
add-progress = 加到這裡
add-progress-also = 每日棋盤獲勝：{ $days } · 課程：{ $lessons } · 與電腦對局：{ $games }
add-progress-keeps = 兩邊都保留最好的成績，這裡的內容不會遺失。
install = 安裝
install-title = 安裝 Fleeting
install-offer = 把 Fleeting 留在這台裝置上？
install-tap-share = 點一下「分享」
install-tap-add = 點一下「加入主畫面」
install-keeps-progress = 請在這個視窗開啟時操作，進度會一起帶過去。「分享」可能在三個點的選單裡。
install-by-menu = 請在這個視窗開啟時，在瀏覽器的選單中尋找「安裝」、「加入主畫面」或「加入 Dock 中」。
import-unreadable = 無法讀取檔案（{ $cause }）。
import-no-room = 儲存空間遭到封鎖或已滿，匯入中斷了。已匯入的內容會保留，再匯入一次就能補齊。
import-no-file = 沒有選擇檔案。也可以把檔案拖進這個視窗，或執行「fleeting import FILE」。
import-cut-short = 檔案不完整，可能沒有複製完。
import-broken-json = 檔案第 { $line } 行第 { $column } 個字元處已損壞。
import-bad-game = 檔案裡的第 { $number } 局（編號 { $id }）已損壞：{ $cause }
import-wrong-result = 它的結果與著法不符。
import-game-too-long = 它太長了，不可能是一局棋。
import-bad-part = 檔案的「{ $name }」部分已損壞：{ $cause }
importing = 正在匯入棋譜…
exported = 已把 { $count } 局棋連同比分、進度和設定匯出到 { $path }
exported-with-gaps = { $exported }。有存檔無法讀取，所以檔案裡缺少{ $names }。
export-failed = 無法寫入匯出檔案（{ $cause }）。
imported = 已匯入：{ $parts }。
imported-nothing = 這些內容你都已經有了。
imported-games = { $count } 局棋
imported-stars = { $count } 顆星
imported-days = { $count } 天的每日棋盤

## Players and rules

setup-title = 選擇玩法
setup-friend-title = 和朋友對弈
setup-players = 玩家
setup-side = 先後手
setup-clock = 計時
setup-opponent = 對手
setup-x-is = 執 X 的是
setup-o-is = 執 O 的是
setup-as-x = 我先走
setup-as-o = 我後走
setup-rules = 棋盤
setup-fair-start = 公平開局
setup-beaten = { $name }，已獨力戰勝
setup-other-opponent = { $chosen }不能下這個棋盤，改由{ $playing }來下。
setup-variants = 更多玩法
setup-variants-chosen = 更多玩法：{ $names }
mode-computer = 電腦
mode-two-people = 兩人同屏
mode-a-friend = 和朋友
mode-live = 線上對弈
mode-friend = 連結對弈
mode-watch = 看兩台電腦對弈
about-novice = 「新手」總忘記棋子會消失。
about-gentle = 「陪練」常常忘了擋你。
about-casual = 「業餘」會設短陷阱，但也會掉進你的陷阱。
about-club = 「進階」往後看兩個回合，更長的陷阱就看不見了。
about-veteran = 「老手」往後看四個回合，只有長陷阱才抓得住它。
about-casual-larger = 「業餘」常常不假思索就落子，於是看漏你的打算。
about-club-larger = 「進階」看得見短促的進攻，但時不時會下得太急。
about-veteran-larger = 「老手」很會謀劃，但一局裡大約會有一步下得太急。
about-expert = 「高手」往後看五個回合，只有最長的陷阱才騙得過它。
about-expert-larger = 「高手」看得見快攻，卻可能漏掉不聲不響的慢棋。
about-master = 「大師」想的時間是「高手」的八倍，但也算不到終局。
about-fair-start = 前四步替你們擺好，讓雙方勢均力敵。
about-a-friend = 朋友用自己的手機或電腦來下。
about-memory-mode = 數字都藏起來，你得自己記住哪一枚先消失。
about-perfect = 「完美」從不失誤，但只要你先走，有一種開局能贏它。
about-perfect-elsewhere = 「完美」熟知每一個局面，從不失誤。
about-friend = 每走一步，用任何通訊軟體把連結傳給朋友，朋友再傳回一個。
about-live = 傳一個連結給朋友，馬上一起下。
setup-no-clock = 不計時
setup-clock-name = { $minutes } 分 + { $seconds } 秒
about-clock = 每人共有 { $minutes } 分鐘，每走一步加 { $seconds } 秒。
about-no-clock = 雙方想多久都可以。
rules-vanishing = 消失棋
rules-last-chance = 最後一搏
rules-head-start = 讓一步
rules-classic = 經典
rules-terrace = 露台 { $size }×{ $size }
rules-courtyard = 庭院 { $size }×{ $size }
rules-meadow = 原野 { $size }×{ $size }
rules-custom = 自訂
rules-shape = { $cells } 格形狀
rules-special = { $kind ->
    [amber] 琥珀棋盤
    [bell] 鐘棋盤
    [ice] 冰棋盤
    [sand] 沙棋盤
    [lantern] 燈籠棋盤
    [home] 有家的棋盤
   *[mixed] 混合棋盤
}
kind-name = { $kind ->
    [amber] 琥珀
    [bell] 鐘
    [ice] 冰
    [sand] 沙
    [lantern] 燈籠
    [home-x] X 的家
   *[home-o] O 的家
}
kind-rule = { $kind ->
    [amber] 琥珀裡的棋子永不消失。
    [bell] 在鐘上落子，對方所有棋子都少留一回合。
    [ice] 冰上的棋子多留一回合。
    [sand] 沙上的棋子少留一回合。
    [lantern] 燈籠算作雙方的棋子，但誰也不能在上面落子。
    [home-x] 只有 X 能在 X 的家落子。
   *[home-o] 只有 O 能在 O 的家落子。
}
new-board = 新棋盤
new-board-short = 新棋盤
about-new-board = 這個形狀雙方都沒有必勝法，誰也沒研究過。再按一次可以換一個。
shape-title = 編輯形狀
shape-how-to = 點一個格子把它拿掉，再點一次放回來。
shape-take-out = 拿掉 { $cell }
shape-put-back = 放回 { $cell }
shape-reset = 放回所有格子
shape-make-solvable = 改用三枚棋子
shape-counts = 它有 { $cells } 格、{ $lines } 條 { $line } 子線，每方保留 { $kept } 枚。
shape-solved = 「完美」能下這個棋盤。
shape-unsolved = 「完美」只下不超過 12 格、每方保留 3 枚棋子的形狀。
shape-too-few-cells = 這一格不能拿掉。每方保留 { $kept } 枚棋子時，棋盤至少要有 { $least } 格。
shape-last-line = 這一格不能拿掉，否則誰也連不成線。
summary-vanishing = 三子連線即勝，但每方只保留最近的三枚棋子。
summary-last-chance = 三子連線即勝。每方保留三枚，即將消失的那枚也算數。
summary-classic = 傳統井字過三關：三子連線即勝，棋子不會消失。
summary-head-start = 三子連成一線即勝。{ $side } 受讓一步，可保留四顆棋子，{ $other } 保留三顆。
summary-larger = { $line } 子連線即勝，但每方只保留最近的 { $kept } 枚棋子。
summary-shape = 沿著軌跡 { $line } 子連線即勝，但每方只保留最近的 { $kept } 枚棋子。
summary-special-cells = 在棋子消失前三子連線即勝。長按特殊的格子可查看規則。
custom-line = 幾子連線
custom-kept = 保留幾子
reset-score = 重設比分
reset-title = 重設這個比分？
reset-question = { $rules }：{ $wins } – { $losses }，和棋 { $draws } 局。其他比分和過去的對局都會保留。
resign-title = 要認輸嗎？
resign-question = 這局會記為負，而且不能復原。

## Settings and shortcuts

settings-language = 語言
language-downloading = 正在下載{ $language }…
language-download-failed = 無法下載{ $language }。請檢查網路連線，然後在設定中重新選擇。
follow-system = 自動
settings-theme = 主題
theme-light = 淺色
theme-dark = 深色
settings-text-size = 文字大小
full-screen = 全螢幕
settings-sound = 聲音
settings-volume = 音量
settings-vibration = 震動
settings-motion = 動畫
motion-full = 完整
motion-reduced = 減少
memory-mode = 記憶模式
shortcuts = 快速鍵
keys-digits = 1 至 9
does-digits = 按數字鍵盤的排列在 3×3 落子
keys-name = 先 b 後 3
does-name = 按格子名稱落子
keys-arrows = 方向鍵、Enter
does-arrows = 選格並落子
does-lines = 讀出經過格子的線
keys-tab = Tab, Shift+Tab
does-tab = 在各按鈕間移動
keys-undo = Ctrl+Z 或 U
keys-redo = Ctrl+Y 或 R
keys-ends = Home, End
does-ends = 跳到開頭或結尾
does-new = 新一局或下一題
keys-clipboard = Ctrl+C、Ctrl+V
keys-text-size = Ctrl 加 +、− 或 0
keys-scroll = Page Up、Down
does-scroll = 捲動對話框或頁面
does-escape = 關閉、停止或返回

## For screen readers

board-name = 棋盤
board-keys = 方向鍵選格子，Enter 鍵落子，L 鍵讀出經過它的線。
say-lines = 有 { $count } 條線經過 { $cell }。
say-sentence = { $text }。
say-dialog = 已開啟：{ $title }
say-vanished = { $side } 在 { $cell } 的棋子消失了。
say-bell = 鐘響了，{ $side } 的棋子都少留一回合。
say-rule-of-cell = { $cell }：{ $rule }
say-empty = { $cell }：空。
say-mark = { $cell }：{ $side }。
say-mark-with-countdown = { $cell }：{ $side }，倒數 { $plies }。

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-no-webgl = Fleeting 需要 WebGL2，但這個瀏覽器不支援。請換一個瀏覽器，或開啟硬體加速。
page-old-browser = 瀏覽器版本太舊，無法執行 Fleeting，請先更新。
page-download-failed = 下載失敗，請檢查網路後重試。
page-crashed = Fleeting 意外停止了。重新載入即可從上次儲存的那一步繼續。
page-copy-by-hand = 無法使用剪貼簿，請選取下面的文字自行複製。
page-paste-by-hand = 請把連結或棋譜貼到這裡。
page-tab-leaves = 現在按 Tab 可離開遊戲。
page-send-text = 一局 Fleeting：
