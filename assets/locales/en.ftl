verbatim = { $text }
list-separator = ,{" "}

## Opponents and values

novice = Novice
casual = Casual
club = Club
expert = Expert
perfect = Perfect
value-win = Win in { $moves }
value-loss = Loss in { $moves }
value-draw = Draw
value-unknown = Unknown
draw-full = The board is full.
draw-repetition = The same position stood three times.
draw-limit = Each side has played 50 moves.

## Refusals

error-at-move = { $side }'s move { $number }, { $text }: { $cause }
error-game-over = the game is already over
error-off-board = that cell is not on the board
error-taken = that cell holds { $side }'s mark
error-not-yet-gone = that cell holds { $side }'s mark until this move is over
error-not-a-cell = that is not a cell; write a letter and one digit, such as b3
error-too-long = a record is at most 4 KiB long
error-link-without-game = that link holds no game after its #
error-rules-unknown = there are no rules called “{ $name }”; use vanishing, last-chance, classic or a name like 5x5-4-4
error-rules-size = a board is square, with { $least } to { $most } cells a side
error-rules-line = a line on this board is { $least } to { $most } marks long
error-rules-kept = each side keeps { $least } to { $most } marks with this board and line
error-no-table = { $rules } has no solved table: only the 3×3 games do. Expert is the strongest opponent there.
error-no-window = this build has no window; build it with the default features to play

## Why a move wins

why-head-wins-now = { $cell } wins now.
why-head-win = { $cell } wins in { $moves }.
why-head-loss = { $cell } loses in { $moves }.
why-head-draw = { $cell } draws.
why-head-unknown = Nothing is proved about { $cell }.
why-wins-now = It completes { $line }.
why-must-block = { $mover } must block here, or { $defender } completes { $line }.
why-threatens = It threatens { $target }, and { $defender } must block there.
why-double-threat = It threatens both { $first } and { $second }, and { $defender } can block only one.
why-threat-on-departing = It threatens { $target }, where { $defender }'s own mark is about to vanish, so { $defender } cannot block there.
why-false-threat = { $side }'s line { $line } is a false threat: { $departing } vanishes first.
why-block-vanishes = With best play { $loser }'s block on { $block } vanishes too early, and { $winner } completes { $line }.
why-forcing-run = A run of threats ({ $threats }) leaves { $defender } no choice, and then { $last } wins.
why-quiet = It threatens nothing yet, but every reply loses: even the toughest, { $defence }, is beaten by { $answer }.
why-allows-win = It lets { $defender } play { $target } and complete { $line }.
why-uncovers = { $mover }'s mark on { $target } vanishes with this move, and { $defender } completes { $line } there.
why-answered = { $defender } answers with { $reply }.
why-loop = With care on both sides, the game settles into a loop: { $moves }.
why-fills-board = With care on both sides, the board fills up with no line.
why-drawn-by-rule = Repetition or the move limit ends the game before a win can be forced.
why-holds-draw = Neither side can force a win from here.
suggestion = Search suggests { $cell }.

## Review

verdict-best = Best
verdict-inaccuracy = Inaccuracy
verdict-blunder = Blunder
verdict-unknown = Unknown
review-best-was = Best was { $cells }.
review-level = Neither side was ever winning.
review-unproved = Search proved no deciding move.
review-missed-win = { $side }'s move { $number }, { $cell }, decided the game: it let the win slip.
review-lost-by = { $side }'s move { $number }, { $cell }, decided the game: it turned it into a loss.
review-won-by = { $side }'s move { $number }, { $cell }, decided the game: from there the win was forced.
review-lost-after = { $side } is proved lost from move { $number }, { $cell }.
review-drawn-after = The draw is proved from { $side }'s move { $number }, { $cell }.

## Lessons

lesson-countdown = Marks vanish
lesson-false-threats = False threats
lesson-vanishing-blocks = When the block vanishes
lesson-loop = Holding the draw
lesson-edge = Why the edge wins
step-watch = Each side keeps three marks. A red number counts the moves, by both sides, until that mark goes. Play any empty cell and watch the X marked 1.
step-watch-done = Your oldest mark went, and every number fell by one. A new mark starts at 6.
step-lasting = Your mark with a 1 goes as you play, so only the other two can help you. Use them to make three in a row.
step-lasting-done = A winning line is always your last three moves.
step-decoy = Two cells seem to win, but one of those lines needs a mark that is leaving. Find the real win.
step-decoy-done = Row 1 was a false threat: a1 would have gone just as c1 landed.
step-ignore = O has a1 and a3, but a1 goes on O's next move. You need not block a2, so make a threat of your own.
step-ignore-done = Now O must answer you. Before you block, look at the numbers.
step-aim = O cannot play on its own mark, even one that is leaving. Make a line through the O marked 2, and win in 2.
step-aim-done = The block vanished, and O could not put it back. Most games are won this way.
step-force = Each threat tells O where to play. Keep threatening until one of O's blocks runs out, and win in 3.
step-force-done = O blocked every time it could, and still lost.
step-corner = You are O. Against a corner only the centre is safe. Follow the ring, and see the same four moves come round again.
step-corner-done = That is the four-move loop. When a position stands for the third time, the game is drawn.
step-centre = You are O. Against the centre take a corner, never an edge. Then follow the ring.
step-centre-done = You held. Block the real threats, and never rely on a block that is about to go.
step-hold = Now on your own: X opens in a corner. Hold the draw for four moves.
step-hold-done = Centre and corner openings only draw. One kind of opening does better.
step-edge-guided = Open on any edge, then follow the ring. From your second move on, keep O busy blocking.
step-edge-guided-done = O never had a way out. Now win it without help.
step-edge-unaided = The same defence, with no help. Open on any edge, and win without a wrong move.
step-edge-unaided-done = You have mastered this defence.
defence-centre = Centre
defence-far-edge = Far edge
defence-near-corner = Near corner
defence-near-edge = Near edge
defence-far-corner = Far corner
puzzle-task = { $side } to play and win in { $moves }

## The command line

side-to-move = { $side } to move
side-wins = { $side } wins
cli-drawn = Draw. { $reason }
cli-plays = { $opponent } plays { $cell }.
cli-match = { $a } against { $b }, { $rules }
cli-match-side = as { $side }: { $wins } won { $draws } drawn { $losses } lost
cli-match-score = { $a } scores { $score }%. Games last { $plies } plies on average.
cli-solve-positions = unfinished positions
cli-solve-wins = won by the side to move
cli-solve-draws = drawn
cli-solve-losses = lost by the side to move
cli-solve-longest = plies in the longest forced result
cli-solution = Solution: { $moves }
cli-no-more-puzzles = there are no more such puzzles than { $count }
