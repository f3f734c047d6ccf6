verbatim = { $text }
list-separator = 、

## Opponents and values

novice = 新手
casual = 業餘
club = 進階
expert = 高手
perfect = 完美
value-win = { $moves } 步勝
value-loss = { $moves } 步負
value-draw = 和棋
value-unknown = 未知
draw-full = 棋盤已下滿。
draw-repetition = 同一局面出現了三次。
draw-limit = 雙方都已走滿 50 步。

## Refusals

error-at-move = { $side } 的第 { $number } 步 { $text }：{ $cause }
error-game-over = 對局已經結束
error-off-board = 棋盤上沒有這一格
error-taken = 這一格已有 { $side } 的棋子
error-not-yet-gone = 這一格上 { $side } 的棋子要等這步走完才消失
error-not-a-cell = 這不是格子的名稱，請寫一個字母加一位數字，如 b3
error-too-long = 棋譜不能超過 4 KiB
error-link-without-game = 這個連結的 # 後面沒有棋譜
error-rules-unknown = 沒有名為「{ $name }」的規則，請用 vanishing、last-chance、classic 或 5x5-4-4 這樣的寫法
error-rules-size = 棋盤必須是正方形，每邊 { $least } 至 { $most } 格
error-rules-line = 在這個棋盤上，連線長度須為 { $least } 至 { $most }
error-rules-kept = 按這個棋盤和連線長度，每方須保留 { $least } 至 { $most } 枚棋子
error-no-table = { $rules } 尚未完全解出，只有 3×3 的玩法才有完整解。這裡最強的對手是「高手」。
error-no-window = 這個版本不含視窗，請用預設功能重新編譯

## Why a move wins

why-head-wins-now = { $cell } 立即獲勝。
why-head-win = 下 { $cell }，{ $moves } 步獲勝。
why-head-loss = 下 { $cell }，{ $moves } 步落敗。
why-head-draw = 下 { $cell } 是和棋。
why-head-unknown = { $cell } 的勝負還算不清。
why-wins-now = 這一步連成 { $line }。
why-must-block = { $mover } 必須擋在這裡，否則 { $defender } 就連成 { $line }。
why-threatens = 這一步威脅 { $target }，{ $defender } 只能去擋。
why-double-threat = 這一步同時威脅 { $first } 和 { $second }，{ $defender } 只擋得住一處。
why-threat-on-departing = 這一步威脅 { $target }，那裡正被 { $defender } 自己即將消失的棋子佔著，想擋也下不進去。
why-false-threat = { $side } 的 { $line } 是假威脅：{ $departing } 會先消失。
why-block-vanishes = 雙方都走最佳時，{ $loser } 擋在 { $block } 的棋子會過早消失，{ $winner } 隨即連成 { $line }。
why-forcing-run = 連續威脅（{ $threats }）讓 { $defender } 別無選擇，{ $mover } 最後下 { $last } 獲勝。
why-quiet = 這一步暫時沒有威脅，但對方怎麼應都輸：即使最頑強地下 { $defence }，也會被 { $answer } 破解。
why-allows-win = 這樣 { $defender } 就能下 { $target }，連成 { $line }。
why-uncovers = 這一步會讓 { $mover } 在 { $target } 的棋子消失，{ $defender } 正好下在那裡連成 { $line }。
why-answered = { $defender } 會應 { $reply }。
why-loop = 只要都不出錯，雙方就會這樣繞圈：{ $moves }。
why-fills-board = 只要雙方都不出錯，下滿棋盤也連不成線。
why-drawn-by-rule = 還沒來得及取勝，對局就會因重複局面或步數上限而結束。
why-holds-draw = 從這裡起，雙方都無法強行取勝。
suggestion = 建議下 { $cell }。

## Review

verdict-best = 最佳
verdict-inaccuracy = 欠佳
verdict-blunder = 敗著
verdict-unknown = 未知
review-best-was = 最好下 { $cells }。
review-level = 雙方始終都沒有勝機。
review-unproved = 沒有找到決定勝負的一步。
review-missed-win = { $side } 的第 { $number } 步 { $cell } 是關鍵：勝機就此溜走。
review-lost-by = { $side } 的第 { $number } 步 { $cell } 是關鍵：從此成了輸棋。
review-won-by = { $side } 的第 { $number } 步 { $cell } 是關鍵：從此已是必勝。
review-won-after = 可以確定，{ $side } 從第 { $number } 步 { $cell } 起已是必勝。
review-lost-after = 可以確定，{ $side } 從第 { $number } 步 { $cell } 起已是輸棋。
review-drawn-after = 可以確定，從 { $side } 的第 { $number } 步 { $cell } 起已是和棋。

## Lessons

lesson-countdown = 棋子會消失
lesson-false-threats = 假威脅
lesson-vanishing-blocks = 等阻擋的棋子消失
lesson-loop = 守住和棋
lesson-edge = 為什麼佔邊必勝
step-watch = 每方只留三枚棋子。棋子旁的數字表示雙方合計再走幾步，這枚棋子就會消失。任選一個空格落子，留意標著 1 的 X。
step-watch-done = 你最早的棋子消失了，其餘數字各減一。新棋子從 6 開始倒數。
step-lasting = 標著 1 的棋子會在你落子時消失，能用的只有另外兩枚。用它們連成一線吧。
step-lasting-done = 獲勝的連線，總是你最近的三步棋。
step-decoy = 看起來有兩格都能贏，但其中一條線要靠即將消失的棋子。找出真正的勝著。
step-decoy-done = 最下面一排是假威脅：c1 剛落下，a1 就沒了。
step-ignore = O 佔著 a1 和 a3，但 a1 在 O 下一步就會消失。不必擋 a2，自己製造威脅吧。
step-ignore-done = 現在輪到 O 來應你了。擋之前，先看看數字。
step-aim = 即使棋子馬上要消失，O 也不能下在它上面。做一條穿過標著 2 的 O 的線，你只要走兩步就能贏。
step-aim-done = 阻擋消失了，O 卻補不回去。強行取勝的最後一擊都是如此。
step-force = 每個威脅都在指揮 O 往哪裡下。不斷威脅，直到 O 的某處阻擋到期，三步獲勝。
step-force-done = O 能擋的都擋了，還是輸了。
step-corner = 對方開局佔角，只有應中心才安全。跟著綠點下，看雙方各自的四步如何周而復始。
step-corner-done = 這就是四步循環：雙方各走四步。同一局面出現三次即為和棋。
step-centre = 對方開局佔中心，你要佔角，千萬別佔邊。跟著綠點下。
step-centre-done = 守住了。只擋真威脅，也別指望快要消失的阻擋。
step-hold = 這次靠自己：X 開局佔角，請守住四步。
step-hold-done = 開局佔中心或佔角都只是和棋。還有一種開局更厲害。
step-edge-guided = 先下任意一條邊的中間，再跟著綠點下。從第二步起，讓 O 忙於招架。
step-edge-guided-done = O 始終無路可逃。現在不靠提示再贏一次。
step-edge-unaided = 還是這種防守，但沒有提示。從任意一邊開局，一步不錯地贏下來。
step-edge-unaided-done = 你已經攻克這種防守。
defence-centre = 中心
defence-far-edge = 對邊
defence-near-corner = 近角
defence-near-edge = 鄰邊
defence-far-corner = 遠角
puzzle-task = { $side } 先走，{ $moves } 步獲勝

## The command line

side-to-move = 輪到 { $side }
side-wins = { $side } 獲勝
drawn-because = 和棋。{ $reason }
cli-plays = { $opponent }下 { $cell }。
cli-match = { $a }對{ $b }，{ $rules }
cli-match-side = 執 { $side }：{ $wins } 勝 { $draws } 和 { $losses } 負
cli-match-score = { $a }得分率 { $score }%。每局雙方平均共走 { $plies } 步。
cli-solve-positions = 個未結束的局面
cli-solve-wins = 個走棋方必勝
cli-solve-draws = 個和棋
cli-solve-losses = 個走棋方必敗
cli-solve-longest = 步（雙方合計）是最長的必勝過程
cli-solution = 答案：{ $moves }
cli-no-more-puzzles = 這樣的題目只有 { $count } 道

## Starting up

error-no-display = 沒有可用的顯示器，無法開啟視窗；其他指令（見 --help）不需要顯示器
error-no-graphics = 視窗需要 Vulkan、Metal 或 DirectX 12 驅動程式，但都無法使用（{ $cause }）
error-window-failed = 視窗因出錯而關閉

## Navigation and buttons

title = Fleeting
tab-play = 對弈
tab-learn = 學習
tab-puzzles = 解題
tab-games = 棋譜
settings = 設定
undo = 悔棋
redo = 重做
hints = 提示
play-for-me = 替我走
share = 分享
paste = 貼上棋譜
new-game = 新一局
rematch = 再來一局
review = 覆盤
more = 更多
pause = 暫停
resume = 繼續
play-on = 從這裡下
show-me = 示範
show-answer = 看答案
go-there = 去看看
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
player-number = 玩家 { $number }
score-card = { $first } { $score } { $second }。選擇玩家和規則
score-draws = { $rules } · { $draws } 和
score-change = 換個玩法
offer-opponents = 選擇對手
offer-opponents-detail = 從新手到完美，任你挑選
offer-two-people-detail = 兩人在同一螢幕上輪流下
offer-larger = 大棋盤
offer-larger-detail = 在 6×6 或 7×7 上連成五子
status-your-move = 輪到你了
status-thinking = { $name }正在思考
status-paused = 已暫停
status-paused-detail = 按「替我走」可以一步一步看。
status-looking = 正在回看
status-looking-detail = 電腦會等你決定是否從這裡下。
status-typing = 已選 { $column }，請再輸入數字。
status-yours-vanishes = 你落子時，{ $cell } 的棋子就會消失。
status-theirs-vanishes = 這步一走，{ $side } 在 { $cell } 的棋子就會消失。
status-line-made = 獲勝的連線是 { $lines }。
warning-move-repeats = 下 { $cells } 會讓同一局面第三次出現，判為和棋。
warning-reply-repeats = 下 { $cells } 之後，{ $side } 可以讓同一局面第三次出現而成和。
warning-second-time = 這個局面已出現兩次，第三次出現就判和。
warning-limit = { $side } 還剩 { $moves } 步：雙方各走滿 50 步即判和。
result-you-win = 你贏了
result-they-win = { $name }獲勝
result-unfinished = 未下完
result-you-beat = 你獨力戰勝了「{ $name }」
result-you-beat-helped = 你藉助輔助戰勝了「{ $name }」
result-beat-you = 「{ $name }」贏了你
result-you-drew = 你與「{ $name }」下成和棋
result-beat = { $winner }（{ $side }）戰勝了{ $loser }
result-drew = { $first }與{ $second }下成和棋
result-helped = 這局用過提示、悔棋或「替我走」，記為輔助勝。
result-unscored-again = 不計分：這局在悔棋之前已經結束過。
result-unscored-imported = 不計分：這局來自連結或棋譜。
next-unaided = 獨力再戰
next-opponent = 挑戰{ $name }
next-board = 試試 { $size }×{ $size }
refused-taken = { $cell } 已經有棋子了。
refused-not-yet-gone = { $cell } 的棋子要等這步走完才消失。
refused-off-board = 這個棋盤上沒有 { $cell }。
refused-not-your-turn = 還沒輪到你。
refused-game-over = 這一局已經結束。
refused-review = 現在是重播，請用「上一步」和「下一步」查看。
moves-none = 著法會列在這裡。
moves-hidden = 記憶模式下，終局後才顯示著法。
move-name = { $side } 的第 { $number } 步 { $cell }
copied-link = 連結已複製，傳給朋友吧。
copied-record = 棋譜已複製，傳給朋友吧。
copy-by-hand = { page-copy-by-hand }
loaded = 棋譜已載入。
loaded-and-shelved = 已載入。剛才那局留在「棋譜」裡。
alert-bad-link = 無法開啟這局棋：{ $reason }
alert-nothing-to-paste = 剪貼簿裡沒有文字，請先複製棋譜或連結。
alert-cannot-save = 儲存空間遭到封鎖或已滿，無法儲存。你仍然可以繼續玩。
alert-damaged = 存檔 { $name } 已損壞。它被原樣保留，現在改用新存檔。
alert-newer = 存檔 { $name } 來自更新的版本。它被原樣保留，現在改用新存檔。

## The coach's panels

value-win-short = 勝{ $moves }
value-loss-short = 負{ $moves }
value-draw-short = 和
coach-working = 教練正在計算…
coach-best = { $side } 的最佳著法
coach-other = 如果 { $side } 下在這裡
coach-play-this = 請下在綠點上
coach-unproved = 尚未算出 { $side } 的勝負
demo-title = 最佳走法
demo-move = { $side } 下 { $cell }
demo-threat = 威脅 { $cell }。
demo-detail = 示範結束後會回到你的對局。
demo-stop = 停止
review-verdict = { $side } 這一步：{ $verdict }。
review-close = 結束覆盤
review-progress = 正在從終局往前覆盤：{ $done } / { $all }…
blunder-at = { $side } 的第 { $number } 步
blunder-find-win = 你當時下了 { $cell }，錯過了勝機。找出能贏的一步。
blunder-find-draw = 你當時下了 { $cell }，成了輸棋。找出能守和的一步。
blunder-find-better = 你當時下了 { $cell }，已是必敗。找出還能周旋的一步。
blunder-kept-win = 這一步保住了勝勢。
blunder-kept-draw = 這一步守住了和棋。
blunder-kept-open = 這一步之後，沒有算出必敗的變化。
drill-you-are = 你執 { $side }
drill-solved = 漂亮
drill-wrong = 這步不對，看看為什麼
drill-too-slow = 這樣太慢了，還有更快的贏法。
puzzle-one-move = 只有一步能贏。
puzzle-go-on = 很好，接著贏下來。
puzzle-done = 一次就解開了。
puzzle-done-with-help = 解開了。一次答對才計入連對。
puzzle-streak = 連對 { $streak } · 最高 { $best }
puzzles-loading = 正在出題…
puzzle-level = 你的程度：{ $moves } 步勝
puzzle-level-detail = 連續答對三題，題目會變長；答錯則會變短。
daily-puzzle = 每日一題
daily-solved = { $date } · 已解開
learn-title = 學會戰勝「完美」電腦
learn-detail = 這種棋先手必勝。五節小課教你怎麼贏，哪一節都可以跳過。
lesson-step = 第 { $lesson } 課 · { $step } / { $steps }
lesson-done = { $title }：已完成
lesson-countdown-summary = 看懂倒數的數字
lesson-false-threats-summary = 永遠連不成三子的兩子
lesson-vanishing-blocks-summary = 瞄準快要消失的阻擋
lesson-loop-summary = 執 O 走四步循環
lesson-edge-summary = 一種開局，五種防守
final-test = 挑戰「完美」
final-test-detail = 不靠幫助，真正下一局
final-test-rule = 開局先佔邊。不用提示、悔棋和「替我走」贏下來才算數。
defences-detail = X 開局佔邊之後，O 只有五種不同的應法。無論哪一種，X 都能不斷威脅，直到 O 的阻擋消失。每種先跟著提示贏一次，再獨立贏一次。
defence-guided = { $name } · 有提示
defence-unaided = { $name } · 獨立完成
defence-slipped = 你贏了。不走錯、不看答案再贏一次，就算攻克。
mastery-new = 未嘗試
mastery-guided = 待獨立完成
mastery-mastered = 已攻克

## Past games

games-title = 你的對局
games-none = 下完的棋會儲存在這裡，供你重播和覆盤。
games-loading = 正在讀取對局…
games-count = 共 { $count } 局，點選即可重播。
games-unreadable = 有 { $count } 局存檔已損壞或來自更新的版本，均已原樣保留。
games-against = 對手
games-won = 勝
games-drawn = 和
games-lost = 負
games-helped = 輔助勝
games-players = { $x } 對 { $o }
games-imported = 匯入的對局
games-was-helped = 用過輔助

## Players and rules

setup-title = 玩家和規則
setup-opponent = 對手
setup-x-is = 執 X 的是
setup-o-is = 執 O 的是
setup-as-x = 我執 X，先走
setup-as-o = 我執 O，後走
setup-rules = 規則
setup-no-perfect = 大棋盤尚未完全解出，所以「完美」只下 3×3。
mode-computer = 人機對弈
mode-two-people = 雙人對弈
mode-watch = 觀戰
about-novice = 和初學者一樣，總忘記棋子會消失。
about-casual = 只算一個回合。
about-club = 能算兩個回合，識得破簡單的陷阱。
about-expert = 能算五個回合，只有很深的陷阱才騙得過它。
about-expert-larger = 大棋盤上最強的對手，能把連續威脅算得很遠。
about-perfect = 它先走必勝。它後走時可以被擊敗，但只有一種開局做得到。
about-perfect-elsewhere = 熟知每一個局面，從不失誤。
rules-vanishing = 消失棋
rules-last-chance = 最後一搏
rules-classic = 經典
rules-courtyard = 庭院 { $size }×{ $size }
rules-meadow = 原野 { $size }×{ $size }
rules-custom = 自訂
summary-vanishing = 三子連線即勝，但每方只保留最近的三枚棋子。
summary-last-chance = 三子連線即勝。每方保留三枚，即將消失的那枚也算數。
summary-classic = 傳統井字過三關：三子連線即勝，棋子不會消失。
summary-larger = { $line } 子連線即勝，但每方只保留最近的 { $kept } 枚棋子。
custom-size = 棋盤
custom-line = 幾子連線
custom-kept = 保留幾子
reset-score = 重設目前比分
reset-title = 重設這個比分？
reset-question = { $rules }：{ $first } { $wins } – { $losses } { $second }，和棋 { $draws } 局。其他比分和過去的對局都會保留。
reset-keep = 保留
reset-confirm = 重設

## Settings and shortcuts

settings-language = 語言
language-name = 繁體中文
follow-system = 自動
settings-theme = 主題
theme-light = 淺色
theme-dark = 深色
settings-text-size = 文字大小
full-screen = 全螢幕
settings-sound = 聲音
settings-volume = 音量
settings-sound-on = 開啟聲音
settings-mute = 靜音
settings-motion = 動畫
motion-full = 完整
motion-reduced = 減少
memory-mode = 記憶模式
memory-mode-off = 關
memory-mode-on = 開：隱藏新舊
shortcuts = 快速鍵
keys-digits = 1 至 9
does-digits = 按數字鍵盤的排列在 3×3 落子
keys-name = 先 b 後 3
does-name = 按格子名稱落子
keys-arrows = 方向鍵、Enter
does-arrows = 選格並落子
keys-tab = Tab、Shift+Tab
does-tab = 在各按鈕間移動
keys-undo = Ctrl+Z 或 U
keys-redo = Ctrl+Y 或 R
keys-ends = Home、End
does-ends = 跳到開頭或結尾
keys-new = N
does-new = 新一局或下一題
keys-hints = H、W
does-hints = 提示、示範
keys-stand-in = P、K
does-stand-in = 替我走、暫停
keys-review = V
keys-setup = O
keys-settings = S、M
does-settings = 設定、靜音
keys-clipboard = Ctrl+C、Ctrl+V
does-clipboard = 分享、貼上棋譜
keys-text-size = Ctrl 加 +、− 或 0
keys-full-screen = F11
keys-scroll = Page Up、Down
does-scroll = 捲動較長的卡片或清單
keys-help = ?
keys-escape = Esc
does-escape = 關閉、停止或返回

## For screen readers

board-name = 棋盤。用方向鍵選格，按 Enter 落子。
say-sentence = { $text }。
say-move = { $side } 下在 { $cell }。
say-vanished = { $side } 在 { $cell } 的棋子消失了。
say-win = { $side } 獲勝。
say-turn = 輪到 { $side }。
say-empty = { $cell }：空。
say-mark = { $cell }：{ $side }。
say-mark-with-countdown = { $cell }：{ $side }，倒數 { $plies }。

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-loading = 正在載入…
page-no-webgl = Fleeting 需要 WebGL2，但這個瀏覽器不支援。請換一個瀏覽器，或開啟硬體加速。
page-old-browser = 瀏覽器版本太舊，無法執行 Fleeting，請先更新。
page-download-failed = 下載失敗，請檢查網路後重試。
page-crashed = Fleeting 意外停止了。重新載入即可從上次儲存的那一步繼續。
page-retry = 重試
page-copy-by-hand = 無法使用剪貼簿，請選取下面的文字自行複製。
page-paste-by-hand = 請把連結或棋譜貼到這裡。
page-open = 開啟
page-close = 關閉
page-tab-leaves = 現在按 Tab 可離開遊戲。
