verbatim = { $text }
list-separator = ,{" "}

## Opponents and values

novice = Novice
gentle = Gentle
casual = Casual
club = Club
veteran = Veteran
expert = Expert
master = Master
perfect = Perfect
value-win = Win in { $moves }
value-loss = Loss in { $moves }
value-draw = Draw
value-unknown = Unknown
estimate = The coach puts { $side }'s chances at { $percent }%
draw-full = There is no cell left to play.
draw-repetition = The same position came up three times.
draw-limit = Nobody won in 50 moves each.
draw-agreement = The players agreed to a draw.

## Refusals

error-at-move = { $side }'s move { $number }, { $text }: { $cause }
error-game-over = the game is already over
error-off-board = that cell is not on the board
error-taken = that cell holds { $side }'s mark
error-not-yet-gone = that cell still holds { $side }'s mark, and nobody can play there until the next move
error-lantern = nobody can play on a lantern
error-home = that cell is { $side }'s home, and only { $side } can play there
error-not-a-cell = that is not a cell; write a letter and one digit, such as b3
error-too-long = a record is at most 4 KiB long
error-link-without-game = that link holds no game after its #
error-several-games = that text has links to more than one game; paste just one
error-move-after-link = “{ $text }” after the link may be a move or only talk; paste just the link
error-wrong-result = these moves do not end in { $text }; add the missing moves, or leave the result out
error-rules-unknown = there are no rules called “{ $name }”; use vanishing, last-chance, classic or a name like 5x5-4-4
error-rules-size = a board is square, with { $least } to { $most } cells a side
error-rules-line = a line on this board is { $least } to { $most } marks long
error-rules-kept = each side keeps { $least } to { $most } marks with this board and line
error-rules-missing-cell = “{ $text }” is not a cell of this board or a kind of cell; write the lists like this: 4x4-3-3-a1a4d1d4-amber-b2
error-rules-too-few-cells = the shape has too few cells; with that many marks, it needs at least { $least }
error-rules-no-line = the shape has no line of { $line } cells, so nobody could win
error-rules-kind-without-cells = no cell follows “{ $kind }”; write it like this: 3x3-3-3-{ $kind }-a1
error-rules-listed-twice = { $cell } is in two lists, but a cell is either missing or of one kind
error-rules-need-three = special cells need lines of three and three marks a side, as in 3x3-3-3-amber-a1
error-rules-lantern-off-line = the lantern at { $cell } is on no line
error-rules-lanterns-share-line = two lanterns share a line, so a single move would win
error-rules-no-line-for = every line passes through the other side's home, so { $side } could never win
error-rules-too-many-cells = the board has too many positions to solve; keep it to { $most } cells, not counting lanterns
error-rules-too-many-positions = the board has too many positions to solve; use fewer cells, or less amber and ice
error-shape-without-colon = put a colon after the missing cells, to show where the moves begin

## Why a move wins

why-head-wins-now = { $cell } wins now.
why-head-win = { $cell } wins in { $moves } moves.
why-head-loss = { $moves ->
    [one] { $cell } loses at once.
   *[other] { $cell } loses in { $moves } moves.
}
why-head-draw = { $cell } leads to a draw.
why-head-unknown = The coach cannot tell who wins after { $cell }.
why-wins-now = It completes { $line }.
why-must-block = { $mover } must block here, or { $defender } completes { $line }.
why-may-block = { $mover } must block here or ring a bell, or else { $defender } completes { $line }.
why-bell-parries = { $cell } rings the bell, so { $defender }'s mark on { $departing } vanishes too soon to complete { $line }.
why-threatens = Then { $mover } could win on { $target }, so { $defender } must block there.
why-double-threat = Then { $mover } could win on { $first } or on { $second }, and { $defender } can block only one.
why-threat-on-departing = Then { $mover } can win on { $target }. { $defender } cannot block, because { $defender }'s old mark is still there.
why-threat-on-home = Then { $mover } can win on { $target }. That is { $mover }'s home, so { $defender } cannot block it.
why-block-or-ring = Then { $mover } could win on { $target }, so { $defender } must block there or ring a bell.
why-must-ring = Then { $mover } could win on { $target }, and { $defender } can hold out only by ringing a bell.
why-false-threat = { $side } cannot finish { $line }, because { $departing } vanishes first.
why-false-threat-on-sand = { $side } cannot finish { $line }, because { $departing } is on sand and sinks first.
why-block-vanishes = In the end { $loser }'s block on { $block } vanishes, and { $winner } completes { $line }.
why-owed-to-cell = { $kind ->
    [amber] The mark on { $cell } is in amber, so it is still there for { $winner }'s winning line.
    [ice] On ice, the mark on { $cell } lasts just long enough for { $winner }'s winning line.
    [sand] { $loser }'s block on { $cell } is on sand, so it sinks in time for { $winner } to play there.
    [lantern] The lantern on { $cell } completes { $winner }'s winning line.
   *[home] The winning move is on { $cell }. That is { $winner }'s home, so { $loser } cannot block it.
}
why-bell-clears = { $winner } rings the bell on { $bell }, so { $loser }'s block on { $block } vanishes in time.
why-forcing-run = { $mover } keeps { $defender } blocking with { $threats }, and then wins on { $last }.
why-quiet = { $defender } has nothing to block yet, but every reply loses. Even the best one, { $defence }, is beaten by { $answer }.
why-allows-win = It lets { $defender } play { $target } and complete { $line }.
why-uncovers = This move makes { $mover }'s mark on { $target } vanish, and { $defender } completes { $line } there.
why-answered = { $defender } answers with { $reply }.
why-loop = If nobody slips, each side repeats the same { $count } moves again and again.
why-fills-board = If nobody slips, the board fills up with no line.
why-drawn-by-rule = The game ends in a draw, by repeating or by running out of moves, before anyone can win.
why-holds-draw = If nobody slips, nobody wins from here.
why-danger = { $defender } wants to play { $start } and then win on { $line }. Every move except { $cells } loses.
why-danger-many = { $defender } wants to play { $start } and then win on { $line }. Most moves lose.
why-builds = That makes { $marks } marks for { $mover } on the line { $line }.
why-awaits-block = That makes { $marks } marks for { $mover } on the line { $line }, ready for when { $defender }'s block on { $block } vanishes.
why-replaces = The mark on { $leaving } will vanish, so this keeps { $marks } marks on the line { $line }.
why-stops = It blocks the line { $line }, where { $defender } has { $marks } marks.
why-opens = { $count ->
    [one] It lies on one line that { $mover } can still finish.
   *[other] It lies on { $count } lines that { $mover } can still finish.
}
why-waits = { $mover } cannot finish any line through it yet, so this is a waiting move.
suggestion = The coach suggests { $cell }.

## Review

grade-best = Best move
grade-good = Good move
grade-inaccuracy = Small slip
grade-loses-sooner = Loses sooner
grade-mistake = Mistake
grade-missed-win = Missed win
grade-blunder = Big mistake
looks-best = { $cell } looks best.
looks-good = { $cell } looks good.
looks-inaccurate = { $cell } looks like a small slip.
looks-mistaken = { $cell } looks like a mistake.
looks-blundered = { $cell } looks like a big mistake.
misses-win = { $cell } misses a chance to win in { $moves }.
review-best-was = Better: { $cells }.
review-fair = Neither side was ever winning.
review-unproved = The coach found no single move that decided the game.
review-missed-win = { $side } could have won, but move { $number }, { $cell }, let the win slip.
review-lost-by = { $side }'s move { $number }, { $cell }, lost the game.
review-turned-on = { $side }'s move { $number }, { $cell }, looks like the turning point.
review-won-after = { $side } had a sure win from move { $number }, { $cell }.
review-lost-after = { $side } could not be saved after move { $number }, { $cell }.
review-unused-win = { $side } was losing after move { $number }, { $cell }, but did not lose the game.
review-losing-after = { $side } was losing on the board after move { $number }, { $cell }.
review-drawn-after = After { $side }'s move { $number }, { $cell }, best play leads to a draw.

## Lessons

lesson-countdown = Marks vanish
lesson-false-threats = False threats
lesson-vanishing-blocks = When the block vanishes
lesson-loop = Holding the draw
lesson-edge = Why the edge wins
lesson-courtyard = Into the Courtyard
# These two are selected by the ids in assets/lessons.json.
step-task = { $id ->
    [watch] Play any empty cell, and watch the X marked 1. Each side keeps three marks. A mark's number is how many moves it has left.
    [lasting] Make three in a row. Your mark with a 1 vanishes when you play, so only the other two can help you.
    [decoy] Find the real win. Two cells seem to win, but one of those lines needs a mark that is about to vanish.
    [ignore] Get two in a row of your own. You need not block b3, because O's mark on a3 vanishes on O's next move.
    [aim] Make a line through the O marked 2, and win in two moves. O cannot play on its own mark, even one about to vanish.
    [force] Win in three moves. When you have two in a row, O must block, so keep O blocking until a block vanishes.
    [corner] Play the green dots, and see each side repeat the same four moves. When X opens in a corner, only the centre is safe.
    [centre] Play the green dots. When X opens in the centre, take a corner, never an edge.
    [hold] Play four moves without losing. X opens in a corner, and this time you are on your own.
    [open-four] Make four with an empty cell at both ends, and win in two moves. Here five in a row wins, and each side keeps eight marks.
    [stop-three] Stop X's three on the long diagonal from becoming four with both ends open.
    [old-block] Make four on a line through the O marked 2, and win in two moves. That O is about to vanish, and O cannot play there again in time.
   *[other] { $id }
}
step-done = { $id ->
    [watch] Your oldest mark vanished, and every number went down by one. A new mark starts at 6.
    [lasting] A winning line is always your last three moves.
    [decoy] Row 1 only looked like a win. Your mark on a1 would have vanished as you played c1.
    [ignore] Now O must block you. Always check the numbers before you block.
    [aim] The block vanished, and O could not put it back. Every sure win ends this way.
    [force] O blocked every time it could, and still lost.
    [corner] That is the loop: four moves each. When the board looks the same three times, the game is a draw.
    [centre] You stayed safe. Block only the lines that can really be finished, and never rely on a block that is about to vanish.
    [hold] Opening in the centre or a corner only draws. The next lesson shows the opening that wins.
    [open-four] O could block only one end. So three in the middle of a long line is already a threat.
    [stop-three] Block three in a row at once. But remember that a block vanishes after eight of your moves.
    [old-block] Vanishing blocks decide games here too. The Puzzles tab has many more positions on this board.
   *[other] { $id }
}
step-edge-guided = Open on any edge, then play the green dots. From your second move on, keep O busy blocking.
step-edge-guided-done = O never had a way out. Now win it without help.
step-edge-unaided = Open on any edge, and win without a wrong move. It is the same defence, but with no help.
step-edge-unaided-done = You have mastered this defence.
defence-centre = Centre
defence-far-edge = Far edge
defence-near-corner = Near corner
defence-near-edge = Near edge
defence-far-corner = Far corner
puzzle-task = { $moves ->
    [one] { $side } can win with this move
   *[other] { $side } can win in { $moves } moves
}

## Navigation and buttons

title = Fleeting
tab-play = Play
tab-journey = Journey
tab-puzzles = Puzzles
tab-games = Games
settings = Settings
undo = Undo
redo = Redo
hints = Hints
play-for-me = Play for me
share = Share
paste = Paste a link
paste-text = Paste
paste-reply = Paste reply
send-move = Send your move
send-invitation = Send invitation
send-result = Send the result
send-again = Send again
resign = Resign
back-to-game = Back to game
export = Export
import = Import
new-game = New game
rematch = Rematch
review = Review
more = More
moves = Moves
read-more = Read more
change-game = Change game
watch-again = Watch it
try-it-yourself = Try it yourself
pause = Pause
resume = Resume
play-on = Play on
show-me = Show me
show-answer = Show answer
go-there = Show that move
try-again = Try again
previous = Previous
next = Next
skip = Skip
back = Back
start = Start
cancel = Cancel
done = Done
ok = OK
step-less = { $label }, { $value }: less
step-more = { $label }, { $value }: more

## The game in progress

you = You
friend = Friend
player-number = Player { $number }
face-name = { $face ->
    [fox] Fox
    [penguin] Penguin
    [cat] Cat
    [frog] Frog
    [owl] Owl
    [bee] Bee
    [crab] Crab
    [goat] Goat
    [bat] Bat
    [mole] Mole
    [knight] Knight
   *[wizard] Wizard
}
person-title = Face and name
person-name = Name
person-add-name = Add a name
person-change = { $name }. Change face and name
person-change-name = Name: { $name }. Change name
first-to-three = First to 3
match-next-game = Next game
match-new = New match
match-won = { $name } wins the match!
match-you-won = You win the match!
match-final-score = The final score is { $most }–{ $fewest }.
match-point = Match point! One more win takes it.
match-decider = Two each! The next win takes the match.
head-start-about = Head start: marks last a turn longer
head-start-nobody = Nobody
score-card = { $first } { $score } { $second }. Change game
score-draws = { $draws ->
    [one] 1 draw
   *[other] { $draws } draws
}
status-your-move = Your move
status-your-move-as = Your move, as { $side }
status-unsent = Now send it
status-unsent-detail = You can undo your move until you send it.
status-invite = Invite your friend
status-invite-detail = They move first, so send them the link.
status-waiting = Your friend's move
status-waiting-detail = Open or paste the link that your friend sends back. The game is saved in Games.
status-thinking = { $name } is thinking…
status-paused = Paused
status-paused-detail = “Play for me”, under More, shows one move at a time.
status-looking = Looking back
status-looking-detail = Press “Play on” to continue from this move.
status-looking-fixed = These moves cannot be changed.
status-dealing = Choosing an opening
status-dealt = The first four moves were made for you. A rematch swaps sides.
status-replayed = The same opening again, with the sides swapped.
no-fair-opening = These rules have no even opening, so the board starts empty.
status-typing = Column { $column }: now type the row.
status-yours-vanishes = Your mark on { $cell } vanishes when you play.
status-theirs-vanishes = { $side }'s mark on { $cell } vanishes when { $side } plays.
status-several-of-yours-vanish = Your marks on { $cell } vanish when you play.
status-several-of-theirs-vanish = { $side }'s marks on { $cell } vanish when { $side } plays.
status-yours-may-win = Your mark on { $cell } still counts for this move, and then vanishes.
status-theirs-may-win = { $side }'s mark on { $cell } still counts for this move, and then vanishes.
status-line-made = The winning line is { $lines }.
status-your-line-broke = Your mark on { $vanished } vanished just as you made the line.
status-their-line-broke = { $side }'s mark on { $vanished } vanished just as the line was made.
board-turn = { $side }'s turn
side-to-move = { $side } to move
side-wins = { $side } wins
drawn-because = Draw. { $reason }
countdown-tip = This mark vanishes when you play.
warning-move-repeats = If you play { $cells }, the game is a draw by repeating.
warning-reply-repeats = If you play { $cells }, { $side } can draw by repeating.
warning-second-time = This position has come up twice. A third time is a draw.
warning-limit = { $moves ->
    [one] This is { $side }'s last move before the game is a draw.
   *[other] { $side } has { $moves } moves left before the game is a draw.
}
result-you-win = You won
result-they-win = { $name } won
result-unfinished = Unfinished
result-you-beat = You beat { $name }!
result-you-beat-helped = You beat { $name }, with help
result-you-drew = You drew with { $name }
result-they-win-this-one = { $name } won this one
result-person-wins = { $name } wins!
result-you-beat-friend = You beat your friend!
result-friend-beat-you = Your friend beat you
result-drew-with-friend = You drew with your friend
result-beat = { $winner } ({ $side }) beat { $loser }
result-drew = { $first } drew with { $second }
result-so-close = So close! Your mark on { $vanished } vanished just as you made the line.
result-resigned = { $side } resigned.
result-out-of-time = { $side } ran out of time.
result-left = { $side } left the game.
ended-by-resignation = by resignation
ended-on-time = on time
ended-by-absence = a player left
result-unsent = You have not sent this to your friend yet.
result-helped = Win without Hints, Undo or Play for me to earn a tick.
result-unscored = This game does not count for the score.
result-beat-strongest = You beat the strongest opponent, with no help!
shared-won = Your friend beat { $name }
shared-won-helped = Your friend beat { $name }, with help
shared-lost = { $name } beat your friend
shared-drew = Your friend drew with { $name }
next-unaided = Try without help
next-opponent = Play { $name }
next-easier = Try { $name }
next-board = Next board: { $size }×{ $size }
next-journey = Next: the Journey
refused-taken = { $cell } is taken.
refused-lantern = Nobody plays on a lantern. It already counts for both sides.
refused-home = That is { $side }'s home. Only { $side } can play there.
refused-not-yet-gone = The mark on { $cell } is still there. Choose an empty cell.
refused-off-board = This board has no { $cell }.
refused-not-your-turn = It is not your turn.
refused-not-connected = This game is not connected.
refused-no-friend = Your friend has not joined yet.
refused-looking-back = This is an earlier position. Press “Back to game” first.
refused-game-over = This game is over.
refused-solved = You solved this one. Press Next for another.
refused-review = The game ends here. Step back, and then press a cell to try another move.
no-help-with-friend = Help is off against a friend. You can review the game after it ends.
moved-on-elsewhere = This game was changed in another window. This is the latest position.
moves-hidden = Memory mode hides the moves until the game ends.
move-name = { $side }'s move { $number }, { $cell }
move-vanished = { $cell } vanished
copied = Copied. Send it to a friend.
copied-result = Result copied. It does not give the answer away.
copy-to-file = Copying failed, so this text was also saved in the file { $path }.
copy-by-typing = Copying failed. Your friend can type in the text below.
loaded = The game is open. Two people can play on from here.
loaded-and-shelved = Your previous game is saved in Games.
link-friend-played = You are { $side }. Your friend played { $cell }.
link-invited = A friend has invited you. You are { $side }, and move first.
link-earlier = That link is from earlier in this game. This is the latest position.
link-seems-own = That link looks like one of your own games, so here is your game.
link-open-as-new = Open as new
link-differs = That link has different moves. Both versions are in Games.
which-side = Which side were you?
which-side-detail = Choose your side to add this game to your score.
i-am-side = I am { $side }
alert-bad-link = That game could not be opened: { $reason }
alert-nothing-to-paste = There is nothing to paste. Copy a game's link first.
alert-cannot-save = Fleeting cannot save, because storage is blocked or full. It will keep trying.
alert-saved-again = Saving works again, and everything is saved.
alert-damaged = The save that held { $contents } is damaged. Fleeting has left it alone and started a new one.
alert-newer = The save that holds { $contents } is from a newer Fleeting. This one has left it alone and started a new one.
save-settings = your settings
save-progress = your lessons and puzzles
save-journey = your stars and daily boards
save-scores = your scores
save-rooms = your live games
save-current = your last game
save-game = some of your games
risk-after-a-week = This browser deletes your saves after a week without a visit. To keep them, install Fleeting from Settings, or use Export.
risk-on-quitting = Inside another site, this browser deletes your saves when it quits. To keep them, use Export in Games.

## The coach's panels

value-win-short = W{ $moves }
value-loss-short = L{ $moves }
value-draw-short = =
value-best-defence = Best
value-holds = OK
engine-failed = The computer cannot think
engine-failed-detail = Check your connection and try again, or reload the page.
coach-working = The coach is thinking…
coach-best = This is { $side }'s best move. Hold any cell to see what it would do.
coach-other = This is what happens if { $side } plays there.
coach-play-this = Play the green dot.
coach-unproved = { $estimate }. Hold any cell to see what it would do.
legend = What the hints mean
legend-ask = Hold an empty cell, or point at it, to see what it would do.
legend-win = Playing there wins in 2 of your moves.
legend-loss = Playing there loses in 2 moves.
legend-holds = Most moves lose, but this one may be safe.
legend-chances = A review ranks the three best moves. This is the chance of winning after one.
legend-dot = A dot is the coach's move. It is green when the coach is sure.
legend-disc = Numbered circles show one side's next moves, in order.
legend-band = A stripe marks an important line, in that side's colour.
legend-dashes = Dashes show a line that cannot be finished, because a mark vanishes first.
demo-title = The best moves
side-plays = { $side } plays { $cell }
demo-threat = The next move could win on { $cell }.
demo-detail = Your game comes back after these moves.
demo-stop = Stop
review-verdict = { $verdict } by { $side }.
review-nothing-better = There was no better move for { $side }.
review-overrules-hint = A hint would have chosen this move too. Only later moves showed its fault.
review-loses-sooner = { $side } had no way to save the game. This move only loses sooner.
review-probably-lost = { $side } was probably lost already.
review-sure-loss = { $cell } leads to a sure loss.
review-sure-win = { $cell } leads to a sure win.
review-proved-later = The later moves prove it.
review-close = Close the review
review-progress = The coach has checked { $done } of { $all } moves…
review-try-moves = Press an empty cell to try it, or a dot to try the better move.
variation-tag = Variation
variation-title = You are trying other moves
variation-detail = It begins at { $side }'s move { $number }. The saved game stays as it was.
ranking = { $side }'s best moves: { $moves }.
ranked-move = { $cell } ({ $worth })
percent = { $percent }%
rank = { $rank ->
    [1] 1st
    [2] 2nd
   *[3] 3rd
}
blunder-at = { $side }'s move { $number }
blunder-find-win = You played { $cell } and let a win slip. Find a move that keeps it.
blunder-find-better = You played { $cell }, which loses. Find a safer move.
blunder-find-stronger = You played { $cell }, which looks like a mistake. Find a stronger move.
blunder-mended = That move looks better.
drill-you-are = You are { $side }
drill-solved = Well done
drill-wrong = Not that one
drill-too-slow = That is too slow: there is a faster win.
drill-vanished = { $vanished } vanished as you played, so { $line } is not a line.
drill-no-win = { $moves ->
    [one] { $cell } does not win.
   *[other] { $cell } does not win in { $moves } moves.
}
drill-weaker = There seems to be a much stronger move than { $cell }.
drill-no-win-found = The coach finds no sure win after { $cell }.
drill-lost-before = The review found that { $cell } loses in the end.
puzzle-one-move = Only one move wins that soon. Find it!
puzzle-go-on = Good. Now finish it.
loading = Loading…
run-rule = Three misses or skips end the run.
run-already-missed = This one counts as a miss.
run-puzzle-number = Run: puzzle { $number }
run-score = Solved: { $solved } · Best: { $best }
run-strikes = Missed: { $misses } of 3
run-over = { $solved ->
    [one] The run is over, and you solved one puzzle.
   *[other] The run is over, and you solved { $solved } puzzles.
}
run-new-best = That is your best run yet!
run-best-is = Your best is { $best }.
run-none-yet = See below how each one is won.
run-again = New run
run-miss-title = Puzzle { $number }: { $task }
run-you-played = Your move: { $verdict }
run-passed = You skipped this one, or asked for the answer.
run-retry-name = Try puzzle { $number } again
run-retry-task = This is where you missed it. Your score will not change.
puzzle-done = You solved it!
lesson-step = Lesson { $lesson } · Step { $step } of { $steps }
lesson-done = { $title }: done
final-test = Beat Perfect
final-test-rule = Open on an edge. A win counts only without Hints, Undo or Play for me.
final-test-passed = You beat Perfect, and passed!
final-test-lost = You have not passed yet. Press Rematch to try again as X.
defences-detail = After X opens on an edge, O has only five different replies. Beat each one with hints, then without.
defence-guided = { $name } · Guided
defence-unaided = { $name } · On your own
defence-slipped = You won. To master this defence, win with no wrong move and no help.
mastery-new = Not tried
mastery-guided = Now try alone
mastery-mastered = Mastered

## The Journey

first-steps = First steps
first-steps-idea = Five short lessons show how to beat the perfect computer.
first-steps-done = { $done } of { $all } done
map-you-are-here = You are here
keeper-game = Beat { $keeper }
map = Map
start-again = Start again
not-now = Not now
hint = Hint
hint-show-cell = Show the cell
hint-line = A good move is on the line { $line }.
hint-cell = Play { $cell }.
land-locked = { $levels ->
    [one] Finish one more level in { $land } to open this land.
   *[other] Finish { $levels } more levels in { $land } to open this land.
}
land-opened = { $land } is now open.
land-completed = You completed { $land }!
journey-end = That was the last land. There is still a new board every day.
level-locked = { $title }: locked
level-not-open = That level is not open yet. Finish some earlier ones first.
level-with-stars = { $title }: { $stars } of 3 stars
level-caption = { $place } · { $moves } of { $par } moves
level-caption-over-par = { $place } · { $moves } moves, par { $par }
level-find-the-win = You have a sure win here. Can you find it?
level-find-the-defence = You can stay safe here. Can you find the way?
level-move-lost-win = Your move { $number }, { $cell }, let the win go.
level-move-too-slow = Your move { $number }, { $cell }, left no way to win in time.
level-move-fell-in = Your move { $number }, { $cell }, fell into the trap.
level-undo-costs = Undo goes back to that move, and costs the third star.
level-undone = This is where it went wrong. Try another move.
level-more-without-undo = For the third star, do it without Undo.
level-goal-win-in-time = Win in { $moves } moves as { $side }
board-for-two = Play with a friend
send-as-level = Send as a level
setup-lands = Boards from the lands
level-par = The fastest win takes { $par } moves.
level-hint-used = You have used a hint, so this win earns one star.
level-lost = Now { $side } can win
level-win-slipped = { $side } gets away
level-drawn-by = After { $cell }, { $side } plays { $reply }, and can hold a draw from there.
level-earned = { $stars ->
    [1] You earned one star
    [2] You earned two stars
   *[other] You earned all three stars!
}
level-more-without-hint = For more stars, do it without a hint.
level-more-within-par = For the third star, win in { $par } moves.
level-won-at-par = Nobody could have won faster.
level-held = You held out against a perfect attack.
todays-board = Today's board
today-no-streak = A new board every day
today-won = Won · { $streak }
daily-board = Daily board
daily-streak = { $days ->
    [one] 1 day in a row
   *[other] { $days } days in a row
}
daily-your-streak = Your streak is { $streak }.
daily-not-today = Only today's board adds to your streak.
daily-counts-tomorrow = It will count for your streak tomorrow.
daily-not-yet = That board opens on { $date }. This is today's.
daily-won = Won on try { $tries } of { $most }.
daily-won-late = Not won in { $most } tries, but on try { $tries }.
daily-not-won = Not won in { $most } tries.
daily-with-help = { $result } A hint was used.
daily-try = Try { $number } of { $most }
daily-out-of-tries = Your tries are used up, but a win today still keeps your streak.
daily-row = Try { $number }: { $kept } of { $moves } moves were right.
daily-first-result = Your first result: { $result }
daily-shared = Fleeting, the board of { $date }
new-board-is-ready = A new day has begun, and its board is ready.
more-boards = More boards
another-board = Another board
extra-board = Extra board
calendar-earlier = Earlier month
calendar-later = Later month
calendar-note = Mondays are easy, and Sundays are hard. A ring marks a day in your streak.
level-goal-win = Win as { $side }
level-goal-hold = Stay safe for { $moves } moves as { $side }
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
maker-title = Make a level
maker-name = Name your level
maker-clear = Clear
maker-clear-question = Go back to a plain 3×3 board with no name?
maker-try = Try it
maker-edit = Edit
maker-brush = Brush
maker-cell = Cell
maker-no-cell = No cell
maker-place = { $cell }: { $things }
maker-about-cell = Tap to add a cell, and again to take it out.
maker-about-mark = Place the marks that the level starts with, oldest first.
maker-wins = { $moves ->
    [one] { $side } wins at once.
   *[other] { $side } wins in { $moves } moves.
}
maker-winning-moves = { $right ->
    [one] 1 of { $all } first moves finds it.
   *[other] { $right } of { $all } first moves find it.
}
maker-drawn = There is no win, so { $side } defends.
maker-safe-moves = { $right ->
    [one] 1 of { $all } first moves is safe.
   *[other] { $right } of { $all } first moves are safe.
}
maker-needs-mark = The sides take turns, X first, so { $side } needs another mark.
maker-too-few-cells = A board needs at least { $least } cells to play on.
maker-lantern-off-line = Every lantern must be on a line of three cells.
maker-not-yet = Not yet: { $reason }.
made-unnamed = A challenge
made-own = Your level
made-shared = Shared level
made-refused = That level cannot be opened. { $reason }
made-long-name = A name can have up to { $most } characters.
made-game-over = The game is already over in this position.
made-lost = The side to move is lost here, whatever it plays.
made-unproved = This board is too large to solve, and the coach finds no short win here.

## The lands and their levels

land-name = { $land ->
    [garden] The Garden
    [shore] The Shore
    [castle] The Castle
    [canyon] The Canyon
    [forest] The Forest
    [summit] The Summit
    [amber] The Amber Wood
    [bell] The Bell Tower
    [ice] Ice and Sand
    [lanterns] The Lantern River
    [homes] The Village
    [crossroads] The Crossroads
    [courtyard] The Courtyard
   *[other] { $land }
}
keeper-name = { $land ->
    [garden] Moss the Mole
    [shore] Pinch the Crab
    [castle] Sir Bolt
    [canyon] Dusty the Fox
    [forest] Hazel the Owl
    [summit] Crag the Goat
    [amber] Honey the Bee
    [bell] Chime the Bat
    [ice] Flurry the Penguin
    [lanterns] Wick the Frog
    [homes] Mitten the Cat
    [crossroads] Sage the Wizard
   *[other] { $land }
}
land-idea = { $land ->
    [garden] Make two threats at once. The other side can block only one.
    [shore] Every block washes away. Aim at one that is about to vanish.
    [castle] Now you defend. See the trap before it closes.
    [canyon] Make a threat with every move, and you choose the other side's moves too.
    [forest] A quiet move, which threatens nothing, can be the strongest.
    [summit] The wins here are long. You will need all that you have learnt.
    [amber] A mark in amber never vanishes.
    [bell] Ring the bell, and all of the other side's marks lose a turn.
    [ice] A mark lasts a turn longer on ice, and a turn less on sand.
    [lanterns] A lantern counts in a line for both sides.
    [homes] Only its owner can play in a home, so nobody can block there.
    [crossroads] The cells of all the lands meet here.
    [courtyard] Five in a row wins on this larger board, and each side keeps eight marks.
   *[other] { $land }
}
# These two are selected by the ids in assets/journey/levels.json.
level-name = { $id ->
    [molehill] The Molehill
    [seedling] The Seedling
    [bench] The Bench
    [pond] The Pond
    [frog] The Frog
    [daisy] The Daisy
    [rock-pool] The Rock Pool
    [pier] The Pier
    [sandglass] The Sandglass
    [crab] The Crab
    [shell] The Shell
    [anchor] The Anchor
    [tower] The Tower
    [battlements] The Battlements
    [crown] The Crown
    [padlock] The Padlock
    [helmet] The Helmet
    [gatehouse] The Gatehouse
    [lizard] The Lizard
    [arch] The Arch
    [water-hole] The Water Hole
    [mesa] The Mesa
    [anvil] The Anvil
    [cactus] The Cactus
    [spider] The Spider
    [hare] The Hare
    [beetle] The Beetle
    [owl] The Owl
    [fir] The Fir
    [clearing] The Clearing
    [pass] The Pass
    [ridge] The Ridge
    [twin-peaks] The Twin Peaks
    [cairn] The Cairn
    [eagle] The Eagle
    [peak] The Peak
    [dewdrop] The Dewdrop
    [old-trunk] The Old Trunk
    [firefly] The Firefly
    [acorn] The Acorn
    [wasp] The Wasp
    [fossil] The Fossil
    [first-chime] The First Chime
    [clapper] The Clapper
    [echo] The Echo
    [belfry] The Belfry
    [alarm] The Alarm
    [great-bell] The Great Bell
    [icicle] The Icicle
    [sandcastle] The Sandcastle
    [quicksand] The Quicksand
    [glacier] The Glacier
    [oasis] The Oasis
    [dune] The Dune
    [mirage] The Mirage
    [first-light] The First Light
    [twin-lamps] The Twin Lamps
    [ferry] The Ferry
    [kite] The Kite
    [moth] The Moth
    [festival] The Festival
    [doorstep] The Doorstep
    [garden-gate] The Gate
    [neighbours] The Neighbours
    [homecoming] The Homecoming
    [fence] The Fence
    [village-green] The Village Green
    [signpost] The Signpost
    [sleigh] The Sleigh
    [beach-hut] The Beach Hut
    [old-clock] The Old Clock
    [night-watch] The Night Watch
    [last-crossing] The Last Crossing
    [open-four] The Open Four
    [double-four] The Double Four
    [fading-block] The Fading Block
    [four-and-three] Four and Three
    [quiet-three] The Quiet Three
    [falling-wall] The Falling Wall
    [false-four] The False Four
    [run-of-fours] The Run of Fours
    [spare-move] The Spare Move
    [fresh-start] The Fresh Start
    [slow-fuse] The Slow Fuse
    [long-chase] The Long Chase
   *[other] { $id }
}
level-sentence = { $id ->
    [molehill] Play next to your X, so that you could win at either end of the pair.
    [seedling] Four moves make one threat each, but two moves make two.
    [bench] Stay close to your mark, and leave an empty cell at each end.
    [pond] First make O block somewhere else. Then the middle row is yours.
    [frog] Make O block first, and then make two threats on the long row.
    [daisy] Keep O busy on the stem, and the long row is left open.
    [rock-pool] O's oldest mark will soon be gone. Build a line through it.
    [pier] Make O block, and then aim at the O in the middle.
    [sandglass] You are O this time. X's first mark will not last for ever.
    [crab] Count the moves until the O vanishes, and be ready when it does.
    [shell] Three threats look good, and fail. Find one that leads on to more.
    [anchor] The newer X is in your way, but not for long.
    [tower] Only one reply keeps X out. Stand between X and the long row.
    [battlements] Only one first move is safe. Which lines does X need?
    [crown] Three first moves are safe, but one of your own threats loses.
    [padlock] Stay in X's row and next to it, or the lock clicks shut.
    [helmet] Two first moves are safe. One is a threat, and the other is quiet.
    [gatehouse] Nothing looks dangerous yet, but most first moves lose.
    [lizard] Make three threats in a row. The last one cannot be blocked.
    [arch] Go over the top of the arch, and come down on the other side.
    [water-hole] Chase X round the rim, one threat at a time.
    [mesa] Four threats in a row will do it. Never let O choose a move.
    [anvil] Start at the bottom and finish at the top, with a threat at every move.
    [cactus] You have two threats to choose from. Only one of them leads on to more.
    [spider] Begin with a threat. Then make a move that threatens nothing.
    [hare] After one threat and one quiet move, X cannot guard everything.
    [beetle] After two threats, the winning move is a quiet one.
    [owl] Both of your threats fail. Wait quietly, as an owl does.
    [fir] Your threats near the top lead nowhere. Look for a quiet move lower down.
    [clearing] Only one move wins, and it threatens nothing at all.
    [pass] Only two first moves win. After that, never let O rest.
    [ridge] Start on the ridge, and mix quiet moves with threats.
    [twin-peaks] Just one of the ten first moves wins.
    [cairn] There are only eight cells, and yet the win takes eight moves.
    [eagle] The win is twelve moves long, and crosses the board more than once.
    [peak] The win is nineteen moves long, and has only one way to begin. Take your time.
    [dewdrop] Your X in amber never vanishes. Use it to make two threats.
    [old-trunk] Your mark in amber can wait for ever. The O beside it cannot.
    [firefly] Take the amber now. It will still be yours when O's mark has gone.
    [acorn] Make O block. Then build a line from the amber through O's oldest mark.
    [wasp] This time O wants the amber, and a threat will not save you.
    [fossil] Make X block first. Then take the amber, and wait for the long row.
    [first-chime] Ring the bell, and O's block crumbles just in time for your line.
    [clapper] Ring before you threaten. The O in the middle will go a turn early.
    [echo] The bell will soon be free again. Get ready, and then ring it.
    [belfry] Make O block, and later ring that block away.
    [alarm] O can ring the bell too. Do not count on your marks to last.
    [great-bell] Let O ring first. Your turn at the bell is the one that counts.
    [icicle] Your X on ice lasts a turn longer, which is long enough for two threats.
    [sandcastle] The O on sand sinks a turn early. Build a line through it.
    [quicksand] Make O block on the sand, and be ready when that block sinks.
    [glacier] A mark on the ice will outlast the O beside it.
    [oasis] Your mark is on ice. Put O's block on sand, and time is on your side.
    [dune] This time your own mark is on sand. Defend as if it had already gone.
    [mirage] Keep the ice for yourself, and drive O on to the sand.
    [first-light] The lantern counts as one of your marks. Make two threats with its help.
    [twin-lamps] Make O block beside one lantern, and then use the other.
    [ferry] The lantern's row is full, but not for long. Prepare somewhere else first.
    [kite] Use the lantern to draw X aside, and then win on the long column.
    [moth] The lantern shines for X too. One X on its line is already a threat.
    [festival] Begin beside the lantern, and come back to it for two threats at once.
    [doorstep] O can never block in your home. Make a line that ends there.
    [garden-gate] One threat keeps O busy, and the next one ends at your door.
    [neighbours] Leave your home empty until the very last move.
    [homecoming] Your mark at home will soon leave. Be ready to come back.
    [fence] You cannot block in O's home. Stop that line before it is a threat.
    [village-green] Keep O blocking until your home is free again.
    [signpost] The lantern and your home share a line. One more O, and X cannot block it.
    [sleigh] The bell hurries X's mark away, and the ice is on the same line.
    [beach-hut] Make O block on the sand beside your home.
    [old-clock] Your mark in amber can wait until the bell is yours.
    [night-watch] O has the lantern's help, and wants the bell too.
    [last-crossing] O has the amber. You have the lantern, the bell, and all that you have learnt.
    [open-four] Make four in a row with room at both ends.
    [double-four] One cell makes four on two lines at once.
    [fading-block] O's oldest mark goes with its next move. Aim at it.
    [four-and-three] Make a four that O must block, and an open three with the same move.
    [quiet-three] Threaten nothing yet. Find the cell where two of your threes meet.
    [falling-wall] O's two oldest marks stand side by side. Build your line through both.
    [false-four] You can make four at once, and it leads nowhere. Count the turns instead.
    [run-of-fours] Each four forces a block, and gives you a mark for the next.
    [spare-move] A threat gains a move, and makes X's oldest mark vanish.
    [fresh-start] Your long row is blocked at both ends. Start again in the row above it.
    [slow-fuse] Fill the line round X's first mark, and be there when it goes.
    [long-chase] Threat follows threat, and each block costs O its oldest mark.
   *[other] { $id }
}

## Live games

live-title = { $news } · Fleeting
live-title-joined = Your friend is here
live-title-asks = Your friend made an offer
live-title-over = Game over
live-watching = Watching
live-watching-detail = This game already has two players, so you are watching.
live-connecting = Connecting
live-connected = One player so far
live-both-connected = Both connected
live-you-offline = You are not connected
live-friend-offline = Friend not connected
live-player-offline = A player is away
reaction = { $reaction ->
    [hello] Hello!
    [thinking] Hmm…
    [oops] Oops!
    [wow] Wow!
    [nice-move] Nice move!
   *[good-game] Good game!
}
react = React
show-reactions = Show a friend's reactions
say-reaction = { $side } says: { $words }
live-next-game-offered = Your friend is ready
live-next-game-sent = You are ready
live-failed = This game cannot be opened
live-reconnecting = Reconnecting
live-reconnecting-detail = The game is saved on the server.
live-clocks-unknown = The clocks may still be running.
live-sending = Sending
live-sending-offline = That has not arrived yet, and will be sent again.
live-waiting = Waiting for your friend
live-waiting-detail = The code is { $code }. It lasts a day, even if you switch apps.
live-invited = A friend has invited you
live-invited-detail = You would be { $side } · { $clock }
live-join = Join
live-leave = Leave
live-leave-title = Leave this game?
live-leave-clock = The clocks keep running while you are away.
live-leave-claim = After a minute, your friend can take the win.
live-leave-unsent = Anything unsent will go when you are connected.
live-leave-return = You can return to it from Games.
live-invite = Invite
live-cancel = Cancel invitation
live-cancelled = Your invitation has been cancelled.
live-send-link = Send the link
live-invite-detail = Send the link, show the QR code, or read out the code below.
live-only-this-device = This address works only on this device. A friend needs a server on the network.
live-other-address = Try another address ({ $number } of { $count })
live-take-back = Take back
live-offer-draw = Offer draw
live-accept-draw = Accept draw
live-accept-takeback = Accept takeback
live-accept-rematch = Accept rematch
live-decline = Decline
live-withdraw = Cancel offer
live-draw-offered = Your friend offers a draw
live-draw-sent = You offered a draw
live-takeback-offered = Your friend asks to take a move back
live-takeback-sent = You asked to take a move back
live-took-back = { $side }'s move has been taken back.
live-rematch-offered = Your friend wants a rematch
live-rematch-sent = You offered a rematch
live-offer-changed = This is a new offer, in place of the last one.
live-offer-declined = Your friend said no to your offer.
live-offer-ended = That offer has ended.
live-move-too-late = Your move, { $cell }, reached the server too late.
live-already-accepted = That offer had already been accepted.
live-friend-away = Your friend is away. After a minute you can take the win.
live-friend-away-early = Your friend is away. You can wait, or call the game off.
live-friend-gone = Your friend has gone
live-friend-gone-detail = You can take the win now, or keep waiting.
live-friend-gone-early = You can call the game off, or keep waiting.
live-claim = Take the win
live-call-off = Call off
live-call-off-in = Called off in { $time }
live-called-off = The game was called off
live-called-off-detail = It had not begun, so it counts for neither side.
live-left-running = Your live game is still running. You can return to it from Games.
live-in-other-game = Live game: { $news }
live-looking = The live game is still running.
live-low-time = Hurry: your time is almost up.
live-make-first-move = Make your first move soon, or the game will be called off.
live-enter-code = Enter a code
live-code-title = Your friend's code
live-erase = Erase
live-wrong-code-length = A game's code has eight digits, but this one has { $count }.
live-code-needs-server = To join with a code, first enter the server's address in Settings. Or paste the whole link.
live-other-server = That game is on another site. Open it at { $link }
live-no-server = This site cannot host live games, but you can still play by link.
reminder-clock = { $time } left.
reminder-offline = Your live game is not connected.
reminder-return = Return
host-title = Host on this network?
host-question = This window can host the game for a friend on the same Wi-Fi. Until you close it, anyone on your network can open Fleeting from it.
host-impossible = No server is set, and this version of Fleeting cannot host games.
host-confirm = Host
host-use-server = Use a server instead
host-failed = This window could not host: { $reason }
host-no-site = This copy has no web version, so your friend must paste the link into their own Fleeting.
settings-server = Server for live games
server-none = None: host games myself
server-detail = For example, https://example.org/ or 192.168.1.5:8417. Leave it empty to host games yourself.
server-invalid = That is not a valid address.
fault-no-answer = { $server } does not answer.
fault-unknown-host = The name in { $server } was not found. Check the address and your network.
fault-not-listening = { $server } has no server running.
fault-insecure = { $server } has no valid certificate, or its address should begin with http.
fault-server-down = { $server } says that its game server is down.
fault-not-a-server = { $server } does not host live games.
refusal-too-old = This Fleeting is too old for the server. Update it, or reload the page.
refusal-too-new = The server is too old for this Fleeting. Ask whoever runs the server to update it.
refusal-too-frequent = That was too much at once. Try again in a moment.
refusal-no-such-room = No game has that code. It may be mistyped, cancelled or too old.
refusal-too-many-wrong-codes = Too many wrong codes have been tried. Wait a minute.
refusal-too-many-rooms = Too many rooms have been opened. Try again later.
refusal-too-many-connections = The server has too many connections.
refusal-too-many-watchers = This room has too many watchers.
refusal-replaced = This game is open in too many of your other tabs.
refusal-seat-taken = Someone else has already joined this game.
refusal-not-seated = You are not a player in this game.
refusal-stale = The game had already moved on.
refusal-not-now = That cannot be done just now.
refusal-offer-too-soon = You have only just asked for that. Play on before you ask again.
refusal-too-many-rematch-offers = You cannot ask again, but your friend can still offer a rematch.
refusal-unknown-proxy = This server is not set up for the proxy in front of it. Please tell whoever runs it.
refusal-cannot-store = The server cannot save games at the moment. Nothing was changed.

## Past games

games-empty = No games yet
games-record = Won { $wins } · Drawn { $draws } · Lost { $losses }
record = Your record
record-about = Stars, streaks and rivals
record-stars = Stars
record-streak = Day streak
record-best-streak = Best streak
record-best-run = Best run
record-ladder = Wins and losses
record-friends = Friends
record-other-friends = Other friends
record-matches = Matches: { $wins }–{ $losses }
record-lands = Stars by land
record-land = { $land }: { $stars } of { $all } stars
record-tries = Average tries to win
decimal = { $whole }.{ $tenths }
games-none = Your games are kept here, to finish or to watch again.
games-count = { $count ->
    [one] One game
   *[other] { $count } games
}
games-unreadable = { $count ->
    [one] One saved game could not be read. It has been left alone.
   *[other] { $count } saved games could not be read. They have been left alone.
}
games-players = { $x } v { $o }
games-imported = From a link
games-live = Live game { $code }
games-invitation = Invitation { $code }
open = Open
games-unreachable = Fleeting cannot reach this game just now.
games-was-helped = With help
games-unsent = Not sent
games-unsaved = Not saved yet
games-delete = Delete: { $game }
games-deleted = Game deleted
date-today = Today, { $time }
date-yesterday = Yesterday
date-weekday = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
date-weekday-short = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
date-in-year = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
date-month-of-year = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
date-with-year = { $date } { $year }
import-refused = Nothing was imported: { $reason }
import-too-large = the file is over { $limit } MiB.
import-not-an-export = the file is damaged, or is not one that Fleeting exported.
import-newer = the file is from a newer version of Fleeting.
progress-link-damaged = This progress link is cut short or damaged. Copy the whole link again.
progress-link-newer = This progress link needs a newer Fleeting.
move-progress = Move to another device
move-progress-scan = Scan this with the other device, or send it the link.
move-progress-paste = Send the link to the other device, and paste it into Fleeting there.
move-progress-holds = It holds your stars, days, streak, lessons, best run and wins. Games travel by Export.
copied-progress = Link copied. Open it on your other device.
add-progress-title = Progress in this link
add-progress = Add it here
add-progress-also = Daily boards won: { $days } · Lessons: { $lessons } · Games against the computer: { $games }
add-progress-keeps = You keep the best of both. Nothing here is lost.
install = Install
install-title = Install Fleeting
install-offer = Keep Fleeting on this device?
install-tap-share = Tap Share
install-tap-add = Tap “Add to Home Screen”
install-keeps-progress = Do it while this is open, and your progress comes too. Share may be under the three dots.
install-by-menu = While this is open, look in your browser's menu for “Install”, “Add to Home Screen” or “Add to Dock”.
import-unreadable = the file could not be read ({ $cause }).
import-no-room = The import stopped, because storage is blocked or full. Import the file again to add the rest.
import-no-file = No file was chosen. You can also drop one on this window, or run “fleeting import FILE”.
import-cut-short = the file ends too soon. It may not have been copied completely.
import-broken-json = the file is damaged at line { $line }, column { $column }.
import-bad-game = game { $number } in the file (id { $id }) is damaged: { $cause }
import-wrong-result = its result does not match its moves.
import-game-too-long = it is far too long to be a game.
import-bad-part = the “{ $name }” part of the file is damaged: { $cause }
importing = Importing your games…
exported = { $count ->
    [one] Exported one game, with your scores, progress and settings, to { $path }
   *[other] Exported { $count } games, with your scores, progress and settings, to { $path }
}
exported-with-gaps = { $exported }. Some saves could not be read, so the file lacks { $names }.
export-failed = The export could not be written ({ $cause }).
imported = Imported: { $parts }.
imported-nothing = You already have all of that.
imported-games = { $count ->
    [one] one game
   *[other] { $count } games
}
imported-stars = { $count ->
    [one] one star
   *[other] { $count } stars
}
imported-days = { $count ->
    [one] one daily board
   *[other] { $count } daily boards
}

## Players and rules

setup-title = Choose a game
setup-friend-title = Play a friend
setup-players = Players
setup-side = Your side
setup-clock = Clock
setup-opponent = Opponent
setup-x-is = X is played by
setup-o-is = O is played by
setup-as-x = I go first
setup-as-o = I go second
setup-rules = Board
setup-fair-start = Fair start
setup-beaten = { $name }, beaten without help
setup-other-opponent = { $chosen } cannot play this board, so { $playing } will.
setup-variants = Variants
setup-variants-chosen = Variants: { $names }
mode-computer = Computer
mode-two-people = Two players
mode-a-friend = A friend
mode-live = Live
mode-friend = By link
mode-watch = Watch two computers
about-novice = Novice forgets that marks vanish.
about-gentle = Gentle often forgets to block you.
about-casual = Casual sets short traps, but walks into yours.
about-club = Club looks two moves ahead.
about-veteran = Veteran looks four moves ahead.
about-casual-larger = Casual often moves without thinking.
about-club-larger = Club sees short attacks coming, but can be hasty.
about-veteran-larger = Veteran plans well, and slips about once a game.
about-expert = Expert looks five moves ahead.
about-expert-larger = Expert sees quick attacks, but can miss a slow plan.
about-master = Master thinks eight times as long as Expert.
about-fair-start = The first four moves are made for you, so nobody is ahead.
about-a-friend = Your friend plays on their own phone or computer.
about-memory-mode = The numbers are hidden. Remember which mark goes next!
about-perfect = Perfect never slips, but if you go first, one kind of opening beats it.
about-perfect-elsewhere = Perfect knows every position, and never slips.
about-friend = After each move, send your friend a link. They send one back.
about-live = Send your friend one link, and play together right now.
setup-no-clock = No clock
setup-clock-name = { $minutes } min + { $seconds } s
about-clock = Each player has { $minutes } min in all, and gains { $seconds } seconds with every move.
about-no-clock = You can both think for as long as you like.
rules-vanishing = Vanishing
rules-last-chance = Last chance
rules-head-start = Head start
rules-classic = Classic
rules-terrace = Terrace { $size }×{ $size }
rules-courtyard = Courtyard { $size }×{ $size }
rules-meadow = Meadow { $size }×{ $size }
rules-custom = Custom
rules-shape = Shape of { $cells } cells
rules-special = { $kind ->
    [amber] Amber board
    [bell] Bell board
    [ice] Ice board
    [sand] Sand board
    [lantern] Lantern board
    [home] Board with homes
   *[mixed] Mixed board
}
kind-name = { $kind ->
    [amber] Amber
    [bell] Bell
    [ice] Ice
    [sand] Sand
    [lantern] Lantern
    [home-x] X's home
   *[home-o] O's home
}
kind-rule = { $kind ->
    [amber] A mark in amber never vanishes.
    [bell] A move on the bell takes a turn from all of the other side's marks.
    [ice] A mark on ice lasts one turn longer.
    [sand] A mark on sand lasts one turn less.
    [lantern] A lantern counts in a line for both sides. Nobody plays on it.
    [home-x] Only X can play in X's home.
   *[home-o] Only O can play in O's home.
}
new-board = A new board
new-board-short = New
about-new-board = Neither side can force a win on this shape. Press it again for another.
shape-title = Shape the board
shape-how-to = Press a cell to take it out or put it back.
shape-take-out = Take out { $cell }
shape-put-back = Put back { $cell }
shape-reset = Put every cell back
shape-make-solvable = Use 3 marks
shape-counts = { $lines ->
    [one] It has { $cells } cells and one line of { $line }, with { $kept } marks kept.
   *[other] It has { $cells } cells and { $lines } lines of { $line }, with { $kept } marks kept.
}
shape-solved = Perfect can play it.
shape-unsolved = Perfect plays shapes of up to 12 cells, with 3 marks kept.
shape-too-few-cells = That cell must stay. With { $kept } marks kept, a board needs at least { $least } cells.
shape-last-line = That cell must stay. Without it, nobody could make a line.
summary-vanishing = Get three in a row, but you keep only your last three marks.
summary-last-chance = Get three in a row. You keep three marks, and the one about to vanish still counts.
summary-classic = Get three in a row. Every mark stays.
summary-head-start = Get three in a row. { $side } has a head start, and keeps four marks. { $other } keeps three.
summary-larger = Get { $line } in a row, but you keep only your last { $kept } marks.
summary-shape = Get { $line } in a row along a track, but you keep only your last { $kept } marks.
summary-special-cells = Get three in a row before your marks vanish. Hold a special cell to see its rule.
custom-line = In a row to win
custom-kept = Marks kept
reset-score = Reset score
reset-title = Reset this score?
reset-question = The score is { $wins } – { $losses }, with { $draws } drawn, in { $rules }. Your games and other scores stay.
resign-title = Resign this game?
resign-question = It counts as a loss, and cannot be undone.

## Settings and shortcuts

settings-language = Language
language-downloading = Downloading { $language }…
language-download-failed = { $language } could not be downloaded. Check your connection, and choose it again in Settings.
follow-system = Automatic
settings-theme = Theme
theme-light = Light
theme-dark = Dark
settings-text-size = Text size
full-screen = Full screen
settings-sound = Sound
settings-volume = Volume
settings-vibration = Vibration
settings-motion = Motion
motion-full = Full
motion-reduced = Reduced
memory-mode = Memory mode
shortcuts = Shortcuts
keys-digits = 1 to 9
does-digits = Play on 3×3, as on a number pad
keys-name = b then 3
does-name = Play a cell by its name
keys-arrows = Arrows, Enter
does-arrows = Choose a cell and play it
does-lines = Read out a cell's lines
keys-tab = Tab, Shift+Tab
does-tab = Move between controls
keys-undo = Ctrl+Z or U
keys-redo = Ctrl+Y or R
keys-ends = Home, End
does-ends = First or last position
does-new = New game, or next exercise
keys-clipboard = Ctrl+C, Ctrl+V
keys-text-size = Ctrl with +, − or 0
keys-scroll = Page Up, Down
does-scroll = Scroll a dialog or a page
does-escape = Close, stop or go back

## For screen readers

board-name = Board
board-keys = The arrows choose a cell, Enter plays it, and L reads out its lines.
say-lines = { $count ->
    [0] No line passes through { $cell }.
    [one] One line passes through { $cell }.
   *[other] { $count } lines pass through { $cell }.
}
say-sentence = { $text }.
say-dialog = Dialog: { $title }
say-vanished = { $side }'s mark on { $cell } vanishes.
say-bell = The bell takes a turn from { $side }'s marks.
say-rule-of-cell = { $cell }: { $rule }
say-empty = { $cell }: empty.
say-mark = { $cell }: { $side }.
say-mark-with-countdown = { $cell }: { $side }, countdown { $plies }.

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-no-webgl = Fleeting needs WebGL2, which this browser does not offer. Try another browser, or turn on hardware acceleration.
page-old-browser = This browser is too old to run Fleeting. Please update it.
page-download-failed = The download failed. Check your connection and try again.
page-crashed = Fleeting has stopped unexpectedly. Reload to go on from your last saved move.
page-copy-by-hand = The clipboard was refused. Select this text and copy it.
page-paste-by-hand = Paste a link or a record here.
page-tab-leaves = Tab now leaves the game.
page-send-text = A game of Fleeting:
