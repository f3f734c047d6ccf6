# What only the command line and the server say. A language that has no file here uses English for it.

cli-plays = { $opponent } plays { $cell }.
cli-match = { $a } against { $b }, { $rules }
cli-match-side = as { $side }: { $wins } won { $draws } drawn { $losses } lost
cli-match-score = { $a } scores { $score }%. Games last { $plies } plies on average.
cli-forfeit = { $player } forfeits game { $number }, at “{ $record }”: { $reason }
cli-forfeits-the-rest = { $player } keeps failing, and forfeits every game after that one
cli-forfeits = Games forfeited by { $player }: { $count }
cli-solve-positions = unfinished positions
cli-solve-wins = won by the side to move
cli-solve-draws = drawn
cli-solve-losses = lost by the side to move
cli-solve-longest = plies in the longest forced result
cli-solution = Solution: { $moves }
cli-no-more-puzzles = there are no more such puzzles than { $count }
cli-no-puzzles = { $rules } has no puzzles; use vanishing or 6x6-5-8
cli-puzzles-too-long = the puzzles of { $rules } are won in at most { $moves } moves
cli-no-fair-start = { $rules } has no even opening to deal; leave out --fair, or choose other rules
cli-move-count = { $count } moves
cli-level = { $land }: { $name }
cli-level-task = { $goal }. Par is { $par } moves.
cli-line = line { $line }
cli-line-of-file = { $path }, line { $line }
cli-error-at = { $place }: { $reason }
cli-game-on-several-lines = this line goes on with the game above it, but standard input is answered a line at a time; put the game on one line, or give its file's name
cli-wrong-move-number = this line is numbered { $found }, but the game above it has reached { $side }'s move { $expected }; correct the number, or leave it out if the line starts a new game
cli-file-missing = there is no file called { $path }
cli-file-without-games = { $path } holds no games
cli-file-unreadable = { $path } could not be read ({ $cause })
cli-file-unwritable = { $path } could not be written ({ $cause })
cli-file-in-the-way = { $path } was not written by a match, so it was left as it is; choose another name
serve-open = Open { $address }
serve-other-address = If that does not open, try { $address }
serve-without-site = Serving games, but no site (see --site), at { $address }
serve-no-site = { $path } has no index.html; scripts/web --build makes the site
serve-cannot-listen = cannot listen on { $address } ({ $cause })
serve-no-database = cannot open { $path } ({ $cause })
serve-newer-database = { $path } is from a newer version, and has been left untouched
serve-database-in-use = another server is using { $path }
serve-damaged-database = { $path } is damaged, and has been left untouched; restore a backup, or move its folder away to start with no rooms
serve-bad-address = give an IP address, a port or both, such as 0.0.0.0:8417
serve-no-data-folder = this user has no folder for data; choose one with --data or FLEETING_DATA_DIR
serve-data-in-site = { $path } is inside the site { $site }, where anyone could download the players' secrets; choose a place outside it
backup-done = { $rooms ->
    [one] Copied one room to { $path }
   *[other] Copied { $rooms } rooms to { $path }
}
backup-no-database = there is no { $path }; give the server's folder with --data
backup-exists = { $path } already exists, and has been left untouched
backup-failed = cannot back up to { $path } ({ $cause })
backup-damaged = { $path } is damaged, so no backup was made
restore-done = { $rooms ->
    [one] Restored one room to { $path }
   *[other] Restored { $rooms } rooms to { $path }
}
restore-expired = { $rooms ->
    [0] No room in the backup has expired
    [one] One room in the backup has expired, and was left out
   *[other] { $rooms } rooms in the backup have expired, and were left out
}
restore-replaced = The previous database has been moved to { $path }
restore-in-use = a server is using { $path }; stop it first
restore-not-a-backup = { $path } is damaged or is not a backup, so nothing was restored
restore-failed = cannot restore { $path } ({ $cause })
join-invite = Waiting for a player at { $link }
join-bad-address = “{ $text }” is neither a server's address nor an invitation
join-other-rules = that room plays { $rules }
join-other-clock = --clock has no effect, because the room was opened with another clock or none
join-not-fair = --fair has no effect, because the room was opened without a fair start
join-resigned = { $player } resigned: { $reason }
join-seat-not-saved = the seat cannot be saved ({ $cause }), so it cannot be taken back after a restart
cli-export-gaps = { $report } Repair or remove: { $files }
cli-nothing-to-export = no saves could be read in { $path }, so nothing was exported
fault-cannot-start = it could not be started ({ $cause })
fault-too-slow = it gave no answer in { $seconds } s; check that it flushes each line, or raise --move-time
fault-ended = it ended without an answer
fault-unreadable = it answered “{ $text }”, which is not JSON with one move as its “cell”
fault-other-record = its answer is for another record
value-unproved = Not known yet
grade-estimated = { $grade }, probably
error-no-window = this build has no window; build it with the default features to play
error-no-table = { $rules } has no solved table. Only the 3×3 games do, and shapes of up to 12 cells with three marks a side. Master is the strongest opponent there.
error-solved = Master plays only the larger boards. { $rules } is solved, and Perfect is the strongest opponent there.
error-no-display = there is no display to open a window on; the other commands (see --help) need none
error-no-graphics = the window needs a Vulkan, Metal or DirectX 12 driver, and none worked ({ $cause })
error-window-failed = the window closed because of an error
export-would-lose = { $count ->
    [0] { $path } holds scores or progress that this device does not have, so it was left as it is.
    [one] { $path } holds a game that this device does not have, so it was left as it is.
   *[other] { $path } holds { $count } games that this device does not have, so it was left as it is.
} Did you mean “fleeting import”? To replace the file anyway, add --force.
export-in-the-way = { $path } is not an earlier export, so it was left as it is. Choose another name, or add --force to replace it.
host-bad-address = FLEETING_LISTEN cannot be “{ $text }”; { $reason }
refusal-malformed = The server did not understand that message.
refusal-too-large = A message is at most 4 KiB long.
refusal-code-taken = Another room has that code.
refusal-illegal-move = That cell cannot be played.
