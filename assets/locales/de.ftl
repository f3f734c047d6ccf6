# German. The player is addressed as "du". Long compounds are avoided, because they cannot wrap.
# The friend in a game is "dein Gegenüber", which fits any gender. A whole sentence after a colon begins with a capital.
#
# mark: Zeichen
# cell: Feld
# line: Linie (row: Reihe; three in a row: drei in einer Reihe)
# move: Zug
# turn (of a mark's life): Runde
# vanish: verschwinden
# board: Brett
# position: Stellung
# game: Spiel (the Games tab: Archiv)
# draw: Remis
# threat: Drohung
# block: Block, blocken
# coach: Coach
# hint: Tipp
# undo: Zurück
# review: Analyse
# puzzle: Rätsel
# level: das Level
# land: Land
# star: Stern
# par: Ziel
# daily board: Tagesbrett
# streak: Serie
# run: Lauf
# match: Match
# rematch: Revanche
# head start: Vorsprung
# amber: Bernstein
# bell: Glocke
# lantern: Laterne
# home: Haus
# settings: Optionen

verbatim = { $text }
list-separator = ,{" "}

## Opponents and values

novice = Neuling
gentle = Lämmchen
casual = Amateur
club = Kenner
veteran = Veteran
expert = Experte
master = Meister
perfect = Perfekt
value-win = Sieg in { $moves }
value-loss = Verlust in { $moves }
value-draw = Remis
value-unknown = Unklar
estimate = Der Coach schätzt die Chancen von { $side } auf { $percent } %
draw-full = Es ist kein Feld mehr frei.
draw-repetition = Dieselbe Stellung kam dreimal vor.
draw-limit = Nach je 50 Zügen hat niemand gewonnen.
draw-agreement = Beide haben sich auf ein Remis geeinigt.

## Refusals

error-at-move = Zug { $number } von { $side }, { $text }: { $cause }
error-game-over = Das Spiel ist schon vorbei
error-off-board = Dieses Feld gibt es auf dem Brett nicht
error-taken = Auf diesem Feld steht ein Zeichen von { $side }
error-not-yet-gone = Auf diesem Feld steht noch ein Zeichen von { $side }; es ist erst im nächsten Zug frei
error-lantern = Auf einer Laterne kann niemand spielen
error-home = Dieses Feld ist das Haus von { $side }, und nur { $side } darf dort spielen
error-not-a-cell = Das ist kein Feld; schreib einen Buchstaben und eine Ziffer, etwa b3
error-too-long = Eine Zugliste darf höchstens 4 KiB lang sein
error-link-without-game = In diesem Link steht nach dem # kein Spiel
error-several-games = Der Text enthält Links zu mehreren Spielen; füge nur einen ein
error-move-after-link = „{ $text }“ hinter dem Link kann ein Zug sein oder nur Text; füge nur den Link ein
error-wrong-result = Diese Züge enden nicht mit { $text }; ergänze die fehlenden Züge oder lass das Ergebnis weg
error-rules-unknown = Es gibt keine Regeln namens „{ $name }“; nimm vanishing, last-chance, classic oder einen Namen wie 5x5-4-4
error-rules-size = Ein Brett ist ein Quadrat mit { $least } bis { $most } Feldern pro Seite
error-rules-line = Eine Linie auf diesem Brett ist { $least } bis { $most } Zeichen lang
error-rules-kept = Bei diesem Brett und dieser Linie behält jede Seite { $least } bis { $most } Zeichen
error-rules-missing-cell = „{ $text }“ ist weder ein Feld dieses Bretts noch eine Feldart; schreib die Listen so: 4x4-3-3-a1a4d1d4-amber-b2
error-rules-too-few-cells = Die Form hat zu wenige Felder; bei so vielen Zeichen braucht sie mindestens { $least }
error-rules-no-line = Die Form hat keine Linie aus { $line } Feldern, also könnte niemand gewinnen
error-rules-kind-without-cells = Nach „{ $kind }“ fehlt ein Feld; schreib es so: 3x3-3-3-{ $kind }-a1
error-rules-listed-twice = { $cell } steht in zwei Listen, aber ein Feld fehlt entweder oder hat genau eine Art
error-rules-need-three = Besondere Felder brauchen Linien aus drei Feldern und drei Zeichen pro Seite, wie in 3x3-3-3-amber-a1
error-rules-lantern-off-line = Die Laterne auf { $cell } liegt auf keiner Linie
error-rules-lanterns-share-line = Zwei Laternen liegen auf einer Linie, also würde ein einziger Zug gewinnen
error-rules-no-line-for = Jede Linie führt durch das Haus der anderen Seite, also könnte { $side } nie gewinnen
error-rules-too-many-cells = Das Brett hat zu viele Stellungen, um es zu lösen; nimm höchstens { $most } Felder, Laternen nicht mitgezählt
error-rules-too-many-positions = Das Brett hat zu viele Stellungen, um es zu lösen; nimm weniger Felder oder weniger Bernstein und Eis
error-shape-without-colon = Setze hinter die fehlenden Felder einen Doppelpunkt, damit klar ist, wo die Züge beginnen

## Why a move wins

why-head-wins-now = { $cell } gewinnt sofort.
why-head-win = { $cell } gewinnt in { $moves } Zügen.
why-head-loss = { $moves ->
    [one] { $cell } verliert sofort.
   *[other] { $cell } verliert in { $moves } Zügen.
}
why-head-draw = { $cell } führt zum Remis.
why-head-unknown = Der Coach kann nicht sagen, wer nach { $cell } gewinnt.
why-wins-now = Der Zug vollendet { $line }.
why-must-block = { $mover } muss hier blocken, sonst vollendet { $defender } die Linie { $line }.
why-may-block = { $mover } muss hier blocken oder eine Glocke läuten, sonst vollendet { $defender } die Linie { $line }.
why-bell-parries = { $cell } läutet die Glocke. So verschwindet das { $defender } auf { $departing } zu früh für die Linie { $line }.
why-threatens = Dann könnte { $mover } auf { $target } gewinnen, also muss { $defender } dort blocken.
why-double-threat = Dann könnte { $mover } auf { $first } oder auf { $second } gewinnen, und { $defender } kann nur eins davon blocken.
why-threat-on-departing = Dann kann { $mover } auf { $target } gewinnen. { $defender } kann nicht blocken, weil dort noch das alte { $defender } steht.
why-threat-on-home = Dann kann { $mover } auf { $target } gewinnen. Das ist das Haus von { $mover }, also kann { $defender } dort nicht blocken.
why-block-or-ring = Dann könnte { $mover } auf { $target } gewinnen, also muss { $defender } dort blocken oder eine Glocke läuten.
why-must-ring = Dann könnte { $mover } auf { $target } gewinnen, und { $defender } kann sich nur noch mit einer Glocke wehren.
why-false-threat = { $side } kann { $line } nicht vollenden, weil { $departing } vorher verschwindet.
why-false-threat-on-sand = { $side } kann { $line } nicht vollenden, weil { $departing } auf Sand steht und vorher versinkt.
why-block-vanishes = Am Ende verschwindet der Block von { $loser } auf { $block }, und { $winner } vollendet { $line }.
why-owed-to-cell = { $kind ->
    [amber] Das Zeichen auf { $cell } steckt in Bernstein. Darum ist es noch da, wenn { $winner } die Linie vollendet.
    [ice] Auf Eis hält das Zeichen auf { $cell } gerade lange genug für die Linie von { $winner }.
    [sand] Der Block von { $loser } auf { $cell } steht auf Sand. Er versinkt rechtzeitig, und { $winner } kann dort spielen.
    [lantern] Die Laterne auf { $cell } vollendet die Linie von { $winner }.
   *[home] Der Siegzug ist { $cell }. Das ist das Haus von { $winner }, also kann { $loser } dort nicht blocken.
}
why-bell-clears = { $winner } läutet die Glocke auf { $bell }. So verschwindet der Block von { $loser } auf { $block } rechtzeitig.
why-forcing-run = { $mover } zwingt { $defender } mit { $threats } zum Blocken und gewinnt dann auf { $last }.
why-quiet = { $defender } muss noch nichts blocken, aber jede Antwort verliert. Selbst die beste, { $defence }, scheitert an { $answer }.
why-allows-win = Danach kann { $defender } auf { $target } spielen und { $line } vollenden.
why-uncovers = Durch diesen Zug verschwindet das { $mover } auf { $target }, und { $defender } vollendet dort { $line }.
why-answered = { $defender } antwortet mit { $reply }.
why-loop = Wenn niemand patzt, wiederholt jede Seite immer dieselben { $count } Züge.
why-fills-board = Wenn niemand patzt, wird das Brett ohne eine Linie voll.
why-drawn-by-rule = Bevor jemand gewinnen kann, endet das Spiel remis: durch Wiederholung oder weil die Züge ausgehen.
why-holds-draw = Wenn niemand patzt, gewinnt von hier aus keine Seite.
why-danger = { $defender } will { $start } spielen und dann mit { $line } gewinnen. Jeder Zug außer { $cells } verliert.
why-danger-many = { $defender } will { $start } spielen und dann mit { $line } gewinnen. Die meisten Züge verlieren.
why-builds = Damit hat { $mover } auf der Linie { $line } schon { $marks } Zeichen.
why-awaits-block = Damit hat { $mover } auf der Linie { $line } schon { $marks } Zeichen und ist bereit, wenn der Block von { $defender } auf { $block } verschwindet.
why-replaces = Das Zeichen auf { $leaving } wird verschwinden. Dieser Zug hält { $marks } Zeichen auf der Linie { $line }.
why-stops = Der Zug blockt die Linie { $line }, auf der { $defender } schon { $marks } Zeichen hat.
why-opens = { $count ->
    [one] Das Feld liegt auf einer Linie, die { $mover } noch vollenden kann.
   *[other] Das Feld liegt auf { $count } Linien, die { $mover } noch vollenden kann.
}
why-waits = { $mover } kann durch dieses Feld noch keine Linie vollenden. Es ist also ein Wartezug.
suggestion = Der Coach empfiehlt { $cell }.

## Review

grade-best = Bester Zug
grade-good = Guter Zug
grade-inaccuracy = Kleiner Fehler
grade-loses-sooner = Verliert früher
grade-mistake = Fehler
grade-missed-win = Verpasster Sieg
grade-blunder = Grober Fehler
looks-best = { $cell } sieht am besten aus.
looks-good = { $cell } sieht gut aus.
looks-inaccurate = { $cell } ist wohl ein kleiner Fehler.
looks-mistaken = { $cell } ist wohl ein Fehler.
looks-blundered = { $cell } ist wohl ein grober Fehler.
misses-win = { $moves ->
    [one] { $cell } verpasst den sofortigen Sieg.
   *[other] { $cell } verpasst einen Sieg in { $moves } Zügen.
}
review-best-was = Besser: { $cells }.
review-fair = Keine Seite hatte je einen sicheren Sieg.
review-unproved = Der Coach fand keinen einzelnen Zug, der das Spiel entschieden hat.
review-missed-win = { $side } hätte gewinnen können, doch Zug { $number } ({ $cell }) hat den Sieg verschenkt.
review-lost-by = Mit Zug { $number } ({ $cell }) hat { $side } das Spiel verloren.
review-turned-on = Zug { $number } von { $side } ({ $cell }) war wohl die Wende.
review-won-after = Ab Zug { $number } ({ $cell }) hatte { $side } einen sicheren Sieg.
review-lost-after = Nach Zug { $number } ({ $cell }) war { $side } nicht mehr zu retten.
review-unused-win = Nach Zug { $number } ({ $cell }) stand { $side } auf Verlust, hat das Spiel aber nicht verloren.
review-losing-after = Nach Zug { $number } ({ $cell }) stand { $side } auf dem Brett auf Verlust.
review-drawn-after = Nach Zug { $number } von { $side } ({ $cell }) führt bestes Spiel zum Remis.

## Lessons

lesson-countdown = Flüchtige Zeichen
lesson-false-threats = Leere Drohungen
lesson-vanishing-blocks = Wenn der Block verschwindet
lesson-loop = Das Remis halten
lesson-edge = Warum der Rand gewinnt
lesson-courtyard = Auf in den Hof
# These two are selected by the ids in assets/lessons.json.
step-task = { $id ->
    [watch] Spiel auf ein freies Feld und achte auf das X mit der 1. Jede Seite behält drei Zeichen. Die Zahl zeigt, wie viele Züge ein Zeichen noch bleibt.
    [lasting] Bilde drei in einer Reihe. Dein Zeichen mit der 1 verschwindet, wenn du ziehst. Nur die anderen beiden helfen dir.
    [decoy] Finde den echten Sieg. Zwei Felder scheinen zu gewinnen, aber eine der Linien braucht ein Zeichen, das gleich verschwindet.
    [ignore] Bilde selbst zwei in einer Reihe. Du musst b3 nicht blocken, denn das O auf a3 verschwindet, sobald O zieht.
    [aim] Bau eine Linie durch das O mit der 2 und gewinne in zwei Zügen. O darf nicht auf sein eigenes Zeichen spielen, auch wenn es gleich verschwindet.
    [force] Gewinne in drei Zügen. Hast du zwei in einer Reihe, muss O blocken. Lass O so lange blocken, bis ein Block verschwindet.
    [corner] Spiel die grünen Punkte: Jede Seite wiederholt dieselben vier Züge. Beginnt X in einer Ecke, ist nur die Mitte sicher.
    [centre] Spiel die grünen Punkte. Beginnt X in der Mitte, nimm eine Ecke und nie ein Randfeld.
    [hold] Mach vier Züge, ohne zu verlieren. X beginnt in einer Ecke, und diesmal hilft dir niemand.
    [open-four] Bilde einen Vierer mit zwei freien Enden und gewinne in zwei Zügen. Hier gewinnen fünf in einer Reihe, und jede Seite behält acht Zeichen.
    [stop-three] X hat drei auf der langen Diagonale. Lass daraus keinen Vierer mit zwei freien Enden werden.
    [old-block] Bilde einen Vierer auf einer Linie durch das O mit der 2 und gewinne in zwei Zügen. Dieses O verschwindet gleich, und O kann dort nicht rechtzeitig neu spielen.
   *[other] { $id }
}
step-done = { $id ->
    [watch] Dein ältestes Zeichen ist verschwunden, und jede Zahl ist um eins gesunken. Ein neues Zeichen beginnt bei 6.
    [lasting] Du gewinnst immer mit der Linie aus deinen letzten drei Zügen.
    [decoy] Reihe 1 sah nur wie ein Sieg aus. Beim Zug auf c1 wäre dein Zeichen auf a1 verschwunden.
    [ignore] Jetzt muss O dich blocken. Schau immer auf die Zahlen, bevor du blockst.
    [aim] Der Block ist verschwunden, und O konnte ihn nicht erneuern. So endet jeder sichere Sieg.
    [force] O hat geblockt, sooft es ging, und trotzdem verloren.
    [corner] Das ist die Schleife: vier Züge pro Seite. Sieht das Brett dreimal gleich aus, endet das Spiel remis, also unentschieden.
    [centre] Du hast standgehalten. Blocke nur Linien, die wirklich fertig werden können, und verlass dich nie auf einen Block, der gleich verschwindet.
    [hold] Wer in der Mitte oder in einer Ecke beginnt, schafft nur ein Remis. Die nächste Lektion zeigt die Eröffnung, die gewinnt.
    [open-four] O konnte nur ein Ende blocken. Ein Dreier mitten auf einer langen Linie ist also schon eine Drohung.
    [stop-three] Blocke drei in einer Reihe sofort. Aber denk daran: Nach acht eigenen Zügen verschwindet dein Block.
    [old-block] Auch hier entscheiden Blocks, die verschwinden. Unter „Rätsel“ findest du viele weitere Stellungen auf diesem Brett.
   *[other] { $id }
}
step-edge-guided = Beginne auf einem Randfeld und spiel dann die grünen Punkte. Ab deinem zweiten Zug lässt du O ständig blocken.
step-edge-guided-done = O hatte nie einen Ausweg. Gewinne jetzt ohne Hilfe.
step-edge-unaided = Beginne auf einem Randfeld und gewinne ohne falschen Zug. Die Abwehr ist dieselbe, aber du hast keine Hilfe.
step-edge-unaided-done = Du hast diese Abwehr gemeistert.
defence-centre = Mitte
defence-far-edge = Ferner Rand
defence-near-corner = Nahe Ecke
defence-near-edge = Naher Rand
defence-far-corner = Ferne Ecke
puzzle-task = { $moves ->
    [one] { $side } kann sofort gewinnen
   *[other] { $side } kann in { $moves } Zügen gewinnen
}

## Navigation and buttons

title = Fleeting
tab-play = Spielen
tab-journey = Reise
tab-puzzles = Rätsel
tab-games = Archiv
settings = Optionen
undo = Zurück
redo = Vor
hints = Tipps
play-for-me = Zieh für mich
share = Teilen
paste = Link einfügen
paste-text = Einfügen
paste-reply = Antwort einfügen
send-move = Zug senden
send-invitation = Einladung senden
send-result = Ergebnis senden
send-again = Erneut senden
resign = Aufgeben
back-to-game = Zum Spiel
export = Export
import = Import
new-game = Neues Spiel
rematch = Revanche
review = Analyse
more = Mehr
moves = Züge
read-more = Mehr lesen
change-game = Spiel ändern
watch-again = Ansehen
try-it-yourself = Selbst versuchen
pause = Pause
resume = Fortsetzen
play-on = Ab hier spielen
show-me = Zeig es mir
show-answer = Lösung zeigen
go-there = Zug zeigen
try-again = Noch mal
previous = Zurück
next = Weiter
skip = Auslassen
back = Zurück
start = Start
cancel = Abbrechen
done = Fertig
ok = OK
step-less = { $label }, { $value }: weniger
step-more = { $label }, { $value }: mehr

## The game in progress

you = Du
friend = Gegenüber
player-number = Spieler { $number }
face-name = { $face ->
    [fox] Fuchs
    [penguin] Pinguin
    [cat] Katze
    [frog] Frosch
    [owl] Eule
    [bee] Biene
    [crab] Krabbe
    [goat] Ziege
    [bat] Fledermaus
    [mole] Maulwurf
    [knight] Ritter
   *[wizard] Zauberer
}
person-title = Figur und Name
person-name = Name
person-add-name = Namen eingeben
person-change = { $name }. Figur und Namen ändern
person-change-name = Name: { $name }. Namen ändern
first-to-three = Bis 3 Siege
match-next-game = Nächstes Spiel
match-new = Neues Match
match-won = { $name } gewinnt das Match!
match-you-won = Du gewinnst das Match!
match-final-score = Der Endstand ist { $most }:{ $fewest }.
match-point = Matchball! Nur noch ein Sieg fehlt.
match-decider = Zwei zu zwei! Der nächste Sieg entscheidet.
head-start-about = Vorsprung: Zeichen halten eine Runde länger
head-start-nobody = Niemand
score-card = { $first } { $score } { $second }. Spiel ändern
score-draws = { $draws } Remis
status-your-move = Du bist dran
status-your-move-as = Du bist dran als { $side }
status-unsent = Jetzt senden
status-unsent-detail = Bis zum Senden kannst du deinen Zug zurücknehmen.
status-invite = Lade jemanden ein
status-invite-detail = Dein Gegenüber fängt an. Sende also den Link.
status-waiting = Dein Gegenüber zieht
status-waiting-detail = Öffne den Link, den du zurückbekommst, oder füge ihn ein. Das Spiel liegt im Archiv.
status-thinking = { $name } überlegt…
status-paused = Pause
status-paused-detail = „Zieh für mich“ unter „Mehr“ zeigt einen Zug nach dem anderen.
status-looking = Rückblick
status-looking-detail = Mit „Ab hier spielen“ geht es von diesem Zug aus weiter.
status-looking-fixed = Diese Züge lassen sich nicht ändern.
status-dealing = Eröffnung wird gewählt
status-dealt = Die ersten vier Züge sind vorgegeben. Bei der Revanche werden die Seiten getauscht.
status-replayed = Dieselbe Eröffnung noch mal, mit getauschten Seiten.
no-fair-opening = Für diese Regeln gibt es keine faire Eröffnung. Das Brett ist darum zu Beginn leer.
status-typing = Spalte { $column }: Gib jetzt die Reihe ein.
status-yours-vanishes = Dein Zeichen auf { $cell } verschwindet, wenn du ziehst.
status-theirs-vanishes = Das { $side } auf { $cell } verschwindet, wenn { $side } zieht.
status-several-of-yours-vanish = Deine Zeichen auf { $cell } verschwinden, wenn du ziehst.
status-several-of-theirs-vanish = Die Zeichen von { $side } auf { $cell } verschwinden, wenn { $side } zieht.
status-yours-may-win = Dein Zeichen auf { $cell } zählt noch für diesen Zug und verschwindet dann.
status-theirs-may-win = Das { $side } auf { $cell } zählt noch für diesen Zug und verschwindet dann.
status-line-made = Gewonnen mit { $lines }.
status-your-line-broke = Dein Zeichen auf { $vanished } verschwand, gerade als du die Linie schließen wolltest.
status-their-line-broke = Das { $side } auf { $vanished } verschwand, gerade als die Linie fertig werden sollte.
board-turn = { $side } ist dran
side-to-move = { $side } ist dran
side-wins = { $side } gewinnt
drawn-because = Remis. { $reason }
countdown-tip = Dieses Zeichen verschwindet, wenn du ein neues setzt.
warning-move-repeats = Spielst du { $cells }, gibt es ein Remis durch Wiederholung.
warning-reply-repeats = Spielst du { $cells }, kann { $side } durch Wiederholung ein Remis holen.
warning-second-time = Diese Stellung kam schon zweimal vor. Beim dritten Mal gibt es ein Remis.
warning-limit = { $moves ->
    [one] Das ist der letzte Zug von { $side } vor dem Remis.
   *[other] { $side } hat noch { $moves } Züge bis zum Remis.
}
result-you-win = Gewonnen
result-they-win = Sieg: { $name }
result-unfinished = Noch offen
result-you-beat = Du hast { $name } besiegt!
result-you-beat-helped = Du hast { $name } mit Hilfe besiegt
result-you-drew = Remis gegen { $name }
result-they-win-this-one = Diesmal gewinnt { $name }
result-person-wins = { $name } gewinnt!
result-you-beat-friend = Du hast gewonnen!
result-friend-beat-you = Dein Gegenüber gewinnt
result-drew-with-friend = Ihr habt remis gespielt
result-beat = { $winner } ({ $side }) besiegt { $loser }
result-drew = { $first } gegen { $second }: Remis
result-so-close = So knapp! Dein Zeichen auf { $vanished } verschwand, gerade als du die Linie schließen wolltest.
result-resigned = { $side } hat aufgegeben.
result-out-of-time = Die Zeit von { $side } ist abgelaufen.
result-left = { $side } hat das Spiel verlassen.
ended-by-resignation = durch Aufgabe
ended-on-time = auf Zeit
ended-by-absence = Spiel verlassen
result-unsent = Du hast das noch nicht an dein Gegenüber gesendet.
result-helped = Einen Haken gibt es für einen Sieg ohne „Tipps“, „Zurück“ und „Zieh für mich“.
result-unscored = Dieses Spiel zählt nicht für den Punktestand.
result-beat-strongest = Du hast den stärksten Gegner besiegt, ganz ohne Hilfe!
shared-won = Dein Gegenüber besiegt { $name }
shared-won-helped = Dein Gegenüber besiegt { $name } mit Hilfe
shared-lost = { $name } besiegt dein Gegenüber
shared-drew = Dein Gegenüber spielt remis gegen { $name }
next-unaided = Jetzt ohne Hilfe
next-opponent = Gegen { $name }
next-easier = Probier { $name }
next-board = Weiter mit { $size }×{ $size }
next-journey = Weiter zur Reise
refused-taken = { $cell } ist besetzt.
refused-lantern = Auf einer Laterne spielt niemand. Sie zählt schon für beide Seiten.
refused-home = Das ist das Haus von { $side }. Nur { $side } darf dort spielen.
refused-not-yet-gone = Das Zeichen auf { $cell } ist noch da. Wähle ein freies Feld.
refused-off-board = Auf diesem Brett gibt es kein { $cell }.
refused-not-your-turn = Du bist nicht dran.
refused-not-connected = Dieses Spiel hat keine Verbindung.
refused-no-friend = Dein Gegenüber ist noch nicht da.
refused-looking-back = Das ist eine frühere Stellung. Drück zuerst auf „Zum Spiel“.
refused-game-over = Dieses Spiel ist vorbei.
refused-solved = Das hast du schon gelöst. Mit „Weiter“ kommt das nächste.
refused-review = Hier endet das Spiel. Geh zurück und drück auf ein Feld, um einen anderen Zug zu probieren.
no-help-with-friend = Gegen Freunde gibt es keine Hilfe. Nach dem Spiel kannst du die Analyse ansehen.
moved-on-elsewhere = Dieses Spiel wurde in einem anderen Fenster geändert. Das ist die neueste Stellung.
moves-hidden = Im Merkmodus bleiben die Züge bis zum Ende verborgen.
move-name = Zug { $number } von { $side }, { $cell }
move-vanished = { $cell } verschwunden
copied = Kopiert. Sende es an Freunde.
copied-result = Ergebnis kopiert. Es verrät die Lösung nicht.
copy-to-file = Das Kopieren hat nicht geklappt. Darum steht der Text auch in der Datei { $path }.
copy-by-typing = Das Kopieren hat nicht geklappt. Dein Gegenüber kann den Text unten abtippen.
loaded = Das Spiel ist geöffnet. Von hier aus könnt ihr zu zweit spielen.
loaded-and-shelved = Dein voriges Spiel liegt im Archiv.
link-friend-played = Du bist { $side }. Dein Gegenüber hat { $cell } gespielt.
link-invited = Du wurdest eingeladen. Du bist { $side } und fängst an.
link-earlier = Dieser Link zeigt einen früheren Stand des Spiels. Das ist die neueste Stellung.
link-seems-own = Der Link gehört wohl zu einem deiner Spiele. Hier ist es.
link-open-as-new = Als neu öffnen
link-differs = Dieser Link enthält andere Züge. Beide Versionen liegen im Archiv.
which-side = Welche Seite warst du?
which-side-detail = Wähle deine Seite, damit das Spiel für deinen Punktestand zählt.
i-am-side = Ich bin { $side }
alert-bad-link = Das Spiel ließ sich nicht öffnen: { $reason }
alert-nothing-to-paste = Es gibt nichts zum Einfügen. Kopiere zuerst den Link zu einem Spiel.
alert-cannot-save = Fleeting kann nicht speichern, weil der Speicher gesperrt oder voll ist. Es versucht es weiter.
alert-saved-again = Das Speichern klappt wieder, und alles ist gesichert.
alert-damaged = Ein Spielstand ist beschädigt (Inhalt: { $contents }). Fleeting lässt ihn, wie er ist, und hat einen neuen angelegt.
alert-newer = Ein Spielstand stammt aus einem neueren Fleeting (Inhalt: { $contents }). Diese Version lässt ihn, wie er ist, und hat einen neuen angelegt.
save-settings = deine Optionen
save-progress = deine Lektionen und Rätsel
save-journey = deine Sterne und Tagesbretter
save-scores = deine Punktestände
save-rooms = deine Live-Spiele
save-current = dein letztes Spiel
save-game = einige deiner Spiele
risk-after-a-week = Dieser Browser löscht deine Spielstände nach einer Woche ohne Besuch. Um sie zu behalten, installiere Fleeting unter „Optionen“ oder nutze „Export“.
risk-on-quitting = In einer fremden Website löscht dieser Browser deine Spielstände beim Beenden. Um sie zu behalten, nutze „Export“ im Archiv.

## The coach's panels

value-win-short = S{ $moves }
value-loss-short = V{ $moves }
value-draw-short = =
value-best-defence = Top
value-holds = OK
engine-failed = Der Computer kann nicht denken
engine-failed-detail = Prüfe deine Verbindung und versuch es noch mal, oder lade die Seite neu.
coach-working = Der Coach überlegt…
coach-best = Das ist der beste Zug für { $side }. Halte ein Feld gedrückt, um zu sehen, was es bringt.
coach-other = Das passiert, wenn { $side } dort spielt.
coach-play-this = Spiel den grünen Punkt.
coach-unproved = { $estimate }. Halte ein Feld gedrückt, um zu sehen, was es bringt.
legend = Was die Tipps bedeuten
legend-ask = Halte ein freies Feld gedrückt oder zeig darauf, um zu sehen, was es bringt.
legend-win = Spielst du dort, gewinnst du in 2 eigenen Zügen.
legend-loss = Spielst du dort, verlierst du in 2 Zügen.
legend-holds = Die meisten Züge verlieren, aber dieser könnte sicher sein.
legend-chances = Die Analyse ordnet die drei besten Züge. Das ist die Siegchance nach einem davon.
legend-dot = Ein Punkt zeigt den Zug, den der Coach empfiehlt. Ist er sich sicher, ist der Punkt grün.
legend-disc = Kreise mit Zahlen zeigen der Reihe nach die nächsten Züge einer Seite.
legend-band = Ein Streifen zeigt eine wichtige Linie, in der Farbe ihrer Seite.
legend-dashes = Striche zeigen eine Linie, die nicht fertig werden kann, weil vorher ein Zeichen verschwindet.
demo-title = Die besten Züge
side-plays = { $side } spielt { $cell }
demo-threat = Der nächste Zug könnte auf { $cell } gewinnen.
demo-detail = Nach diesen Zügen kommt dein Spiel zurück.
demo-stop = Stopp
review-verdict = { $verdict } von { $side }.
review-nothing-better = Für { $side } gab es keinen besseren Zug.
review-overrules-hint = Auch ein Tipp hätte diesen Zug gewählt. Erst spätere Züge zeigten seine Schwäche.
review-loses-sooner = { $side } konnte das Spiel nicht mehr retten. Dieser Zug verliert nur früher.
review-probably-lost = { $side } war wohl schon verloren.
review-sure-loss = { $cell } führt sicher zum Verlust.
review-sure-win = { $cell } führt sicher zum Sieg.
review-proved-later = Die späteren Züge beweisen es.
review-close = Analyse schließen
review-progress = Der Coach hat { $done } von { $all } Zügen geprüft…
review-try-moves = Drück auf ein freies Feld, um es zu probieren, oder auf einen Punkt für den besseren Zug.
variation-tag = Variante
variation-title = Du probierst andere Züge
variation-detail = Sie beginnen bei Zug { $number } von { $side }. Das gespeicherte Spiel bleibt, wie es war.
ranking = Die besten Züge für { $side }: { $moves }.
ranked-move = { $cell } ({ $worth })
percent = { $percent } %
rank = { $rank ->
    [1] 1.
    [2] 2.
   *[3] 3.
}
blunder-at = Zug { $number } von { $side }
blunder-find-win = Mit { $cell } hast du einen Sieg verschenkt. Finde einen Zug, der ihn festhält.
blunder-find-better = Dein Zug { $cell } verliert. Finde einen, der sicherer ist.
blunder-find-stronger = Dein Zug { $cell } war wohl ein Fehler. Finde einen stärkeren.
blunder-mended = Dieser Zug sieht besser aus.
drill-you-are = Du bist { $side }
drill-solved = Gut gemacht
drill-wrong = Leider nicht
drill-too-slow = Das dauert zu lange: Es gibt einen schnelleren Sieg.
drill-vanished = { $vanished } ist bei deinem Zug verschwunden. Darum ist { $line } keine Linie.
drill-no-win = { $moves ->
    [one] { $cell } gewinnt nicht.
   *[other] { $cell } gewinnt nicht in { $moves } Zügen.
}
drill-weaker = Es gibt wohl einen viel stärkeren Zug als { $cell }.
drill-no-win-found = Nach { $cell } findet der Coach keinen sicheren Sieg.
drill-lost-before = Die Analyse hat gezeigt, dass { $cell } am Ende verliert.
puzzle-one-move = Nur ein Zug gewinnt so schnell. Finde ihn!
puzzle-go-on = Gut. Jetzt bring es zu Ende.
loading = Wird geladen…
run-rule = Nach drei Fehlern ist der Lauf vorbei. Auslassen zählt als Fehler.
run-already-missed = Das zählt als Fehler.
run-puzzle-number = Lauf: Rätsel { $number }
run-score = Gelöst: { $solved } · Rekord: { $best }
run-strikes = Fehler: { $misses } von 3
run-over = { $solved ->
    [one] Der Lauf ist vorbei. Du hast ein Rätsel gelöst.
   *[other] Der Lauf ist vorbei. Du hast { $solved } Rätsel gelöst.
}
run-new-best = Das war dein bisher bester Lauf!
run-best-is = Dein Rekord liegt bei { $best }.
run-none-yet = Unten siehst du die Lösungen.
run-again = Neuer Lauf
run-miss-title = Rätsel { $number }: { $task }
run-you-played = Dein Zug: { $verdict }
run-passed = Du hast es ausgelassen oder dir die Lösung zeigen lassen.
run-retry-name = Rätsel { $number } noch mal versuchen
run-retry-task = Hier ging es schief. Dein Ergebnis ändert sich nicht.
puzzle-done = Du hast es gelöst!
lesson-step = Lektion { $lesson } · Schritt { $step } von { $steps }
lesson-done = { $title }: geschafft
final-test = Besiege Perfekt
final-test-rule = Beginne auf einem Randfeld. Der Sieg zählt nur ohne „Tipps“, „Zurück“ und „Zieh für mich“.
final-test-passed = Perfekt besiegt: bestanden!
final-test-lost = Noch nicht bestanden. Drück auf „Revanche“ und versuch es noch mal als X.
defences-detail = Beginnt X am Rand, hat O nur fünf verschiedene Antworten. Besiege jede erst mit Tipps, dann ohne.
defence-guided = { $name } · Mit Hilfe
defence-unaided = { $name } · Allein
defence-slipped = Gewonnen. Um diese Abwehr zu meistern, gewinne ohne falschen Zug und ohne Hilfe.
mastery-new = Noch offen
mastery-guided = Jetzt allein
mastery-mastered = Gemeistert

## The Journey

first-steps = Erste Schritte
first-steps-idea = Fünf kurze Lektionen zeigen, wie du den perfekten Computer besiegst.
first-steps-done = { $done } von { $all } geschafft
map-you-are-here = Du bist hier
keeper-game = Besiege { $keeper }
map = Karte
start-again = Von vorn
not-now = Jetzt nicht
hint = Tipp
hint-show-cell = Feld zeigen
hint-line = Ein guter Zug liegt auf der Linie { $line }.
hint-cell = Spiel { $cell }.
land-locked = { $levels ->
    [one] Schaffe noch ein Level im Land „{ $land }“, um dieses Land zu öffnen.
   *[other] Schaffe noch { $levels } Level im Land „{ $land }“, um dieses Land zu öffnen.
}
land-opened = „{ $land }“ ist jetzt offen.
land-completed = „{ $land }“ ist geschafft!
journey-end = Das war das letzte Land. Aber jeden Tag wartet ein neues Brett.
level-locked = { $title }: gesperrt
level-not-open = Dieses Level ist noch gesperrt. Schaffe zuerst ein paar frühere.
level-with-stars = { $title }: { $stars } von 3 Sternen
level-caption = { $place } · { $moves } von { $par ->
    [one] { $par } Zug
   *[other] { $par } Zügen
}
level-caption-over-par = { $place } · { $moves } Züge, Ziel { $par }
level-find-the-win = Du hast hier einen sicheren Sieg. Findest du ihn?
level-find-the-defence = Du kannst hier standhalten. Findest du den Weg?
level-move-lost-win = Dein { $number }. Zug ({ $cell }) hat den Sieg verschenkt.
level-move-too-slow = Nach deinem { $number }. Zug ({ $cell }) konntest du nicht mehr rechtzeitig gewinnen.
level-move-fell-in = Mit deinem { $number }. Zug ({ $cell }) bist du in die Falle getappt.
level-undo-costs = „Zurück“ führt zu diesem Zug und kostet den dritten Stern.
level-undone = Hier ging es schief. Versuch einen anderen Zug.
level-more-without-undo = Den dritten Stern gibt es nur ohne „Zurück“.
level-goal-win-in-time = { $moves ->
    [one] Gewinne als { $side } in einem Zug
   *[other] Gewinne als { $side } in { $moves } Zügen
}
board-for-two = Zu zweit spielen
send-as-level = Als Level senden
setup-lands = Bretter aus den Ländern
level-par = { $par ->
    [one] Der schnellste Sieg braucht einen Zug.
   *[other] Der schnellste Sieg braucht { $par } Züge.
}
level-hint-used = Du hast einen Tipp genutzt. Darum bringt dieser Sieg einen Stern.
level-lost = Jetzt kann { $side } gewinnen
level-win-slipped = { $side } entkommt
level-drawn-by = Nach { $cell } antwortet { $side } mit { $reply } und kann dann das Remis halten.
level-earned = { $stars ->
    [1] Ein Stern für dich
    [2] Zwei Sterne für dich
   *[other] Alle drei Sterne für dich!
}
level-more-without-hint = Mehr Sterne gibt es ohne Tipp.
level-more-within-par = { $par ->
    [one] Für den dritten Stern musst du in einem Zug gewinnen.
   *[other] Für den dritten Stern musst du in { $par } Zügen gewinnen.
}
level-won-at-par = Schneller hätte niemand gewinnen können.
level-held = Du hast einem perfekten Angriff standgehalten.
todays-board = Brett des Tages
today-no-streak = Jeden Tag ein neues Brett
today-won = Gewonnen · { $streak }
daily-board = Tagesbrett
daily-streak = { $days ->
    [one] 1 Tag in Folge
   *[other] { $days } Tage in Folge
}
daily-your-streak = Deine Serie: { $streak }.
daily-not-today = Nur das Brett von heute zählt für deine Serie.
daily-counts-tomorrow = Es zählt morgen für deine Serie.
daily-not-yet = Das Brett gibt es erst am { $date }. Hier ist das von heute.
daily-won = Gewonnen im { $tries }. von { $most } Versuchen.
daily-won-late = Nicht in { $most } Versuchen gewonnen, aber im { $tries }. Versuch.
daily-not-won = In { $most } Versuchen nicht gewonnen.
daily-with-help = { $result } Ein Tipp wurde genutzt.
daily-try = Versuch { $number } von { $most }
daily-out-of-tries = Deine Versuche sind aufgebraucht, aber ein Sieg heute rettet noch deine Serie.
daily-row = Versuch { $number }, richtige Züge: { $kept } von { $moves }.
daily-first-result = Dein erstes Ergebnis: { $result }
daily-shared = Fleeting, das Brett vom { $date }
new-board-is-ready = Ein neuer Tag ist da, und sein Brett wartet schon.
more-boards = Mehr Bretter
another-board = Noch ein Brett
extra-board = Extra-Brett
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-note = Montags ist es leicht, sonntags schwer. Ein Ring zeigt einen Tag deiner Serie.
level-goal-win = Gewinne als { $side }
level-goal-hold = { $moves ->
    [one] Übersteh einen Zug als { $side }
   *[other] Übersteh { $moves } Züge als { $side }
}
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
maker-title = Level bauen
maker-name = Name des Levels
maker-clear = Leeren
maker-clear-question = Zurück zu einem leeren 3×3-Brett ohne Namen?
maker-try = Testen
maker-edit = Ändern
maker-brush = Pinsel
maker-cell = Feld
maker-no-cell = Kein Feld
maker-place = { $cell }: { $things }
maker-about-cell = Tippe einmal für ein neues Feld und noch mal, um es zu entfernen.
maker-about-mark = Setze die Zeichen, mit denen das Level beginnt, das älteste zuerst.
maker-wins = { $moves ->
    [one] { $side } gewinnt sofort.
   *[other] { $side } gewinnt in { $moves } Zügen.
}
maker-winning-moves = { $right ->
    [one] 1 von { $all } ersten Zügen führt dahin.
   *[other] { $right } von { $all } ersten Zügen führen dahin.
}
maker-drawn = Es gibt keinen Sieg, also verteidigt { $side }.
maker-safe-moves = { $right ->
    [one] 1 von { $all } ersten Zügen ist sicher.
   *[other] { $right } von { $all } ersten Zügen sind sicher.
}
maker-needs-mark = Die Seiten ziehen abwechselnd, X zuerst. Also braucht { $side } noch ein Zeichen.
maker-too-few-cells = Ein Brett braucht mindestens { $least } Felder zum Spielen.
maker-lantern-off-line = Jede Laterne muss auf einer Linie aus drei Feldern liegen.
maker-not-yet = Noch nicht: { $reason }.
made-unnamed = Eine Aufgabe
made-own = Dein Level
made-shared = Geteiltes Level
made-refused = Dieses Level lässt sich nicht öffnen. { $reason }
made-long-name = Ein Name darf bis zu { $most } Zeichen lang sein.
made-game-over = In dieser Stellung ist das Spiel schon vorbei.
made-lost = Die Seite am Zug verliert hier, egal was sie spielt.
made-unproved = Dieses Brett ist zu groß zum Lösen, und der Coach findet hier keinen schnellen Sieg.

## The lands and their levels

land-name = { $land ->
    [garden] Der Garten
    [shore] Die Küste
    [castle] Die Burg
    [canyon] Die Schlucht
    [forest] Der Wald
    [summit] Der Gipfel
    [amber] Der Bernstein-Hain
    [bell] Der Glockenturm
    [ice] Eis und Sand
    [lanterns] Fluss der Laternen
    [homes] Das Dorf
    [crossroads] Die Kreuzung
    [courtyard] Der Hof
   *[other] { $land }
}
# These names have no article, so they are the same in every case.
keeper-name = { $land ->
    [garden] Maulwurf Buddel
    [shore] Krabbe Zwick
    [castle] Ritter Riegel
    [canyon] Fuchs Flitz
    [forest] Eule Hasel
    [summit] Ziege Kraxel
    [amber] Biene Summi
    [bell] Fledermaus Bimmel
    [ice] Pinguin Flocke
    [lanterns] Frosch Funzel
    [homes] Katze Minka
    [crossroads] Zauberer Salbei
   *[other] { $land }
}
land-idea = { $land ->
    [garden] Stell zwei Drohungen zugleich auf. Die andere Seite kann nur eine blocken.
    [shore] Jeder Block wird weggespült. Ziele auf einen, der gleich verschwindet.
    [castle] Jetzt verteidigst du. Erkenne die Falle, bevor sie zuschnappt.
    [canyon] Drohe mit jedem Zug, dann bestimmst du auch die Züge der anderen Seite.
    [forest] Ein stiller Zug, der nichts droht, kann der stärkste sein.
    [summit] Der Weg zum Sieg ist hier lang. Du brauchst alles, was du gelernt hast.
    [amber] Ein Zeichen in Bernstein verschwindet nie.
    [bell] Läute die Glocke, und alle Zeichen der anderen Seite verlieren eine Runde.
    [ice] Auf Eis hält ein Zeichen eine Runde länger, auf Sand eine Runde kürzer.
    [lanterns] Eine Laterne zählt in einer Linie für beide Seiten.
    [homes] In einem Haus spielt nur, wem es gehört. Dort kann also niemand blocken.
    [crossroads] Hier treffen sich die Felder aller Länder.
    [courtyard] Auf diesem größeren Brett gewinnen fünf in einer Reihe, und jede Seite behält acht Zeichen.
   *[other] { $land }
}
# These two are selected by the ids in assets/journey/levels.json.
level-name = { $id ->
    [molehill] Der Erdhügel
    [seedling] Der Keimling
    [bench] Die Bank
    [pond] Der Teich
    [frog] Der Frosch
    [daisy] Die Margerite
    [rock-pool] Der Tümpel
    [pier] Der Steg
    [sandglass] Die Sanduhr
    [crab] Die Krabbe
    [shell] Die Muschel
    [anchor] Der Anker
    [tower] Der Turm
    [battlements] Die Zinnen
    [crown] Die Krone
    [padlock] Das Schloss
    [helmet] Der Helm
    [gatehouse] Das Torhaus
    [lizard] Die Eidechse
    [arch] Der Bogen
    [water-hole] Das Wasserloch
    [mesa] Der Tafelberg
    [anvil] Der Amboss
    [cactus] Der Kaktus
    [spider] Die Spinne
    [hare] Der Hase
    [beetle] Der Käfer
    [owl] Die Eule
    [fir] Die Tanne
    [clearing] Die Lichtung
    [pass] Der Pass
    [ridge] Der Grat
    [twin-peaks] Die zwei Gipfel
    [cairn] Der Steinmann
    [eagle] Der Adler
    [peak] Die Spitze
    [dewdrop] Der Tautropfen
    [old-trunk] Der alte Stamm
    [firefly] Der Glühwurm
    [acorn] Die Eichel
    [wasp] Die Wespe
    [fossil] Das Fossil
    [first-chime] Der erste Klang
    [clapper] Der Klöppel
    [echo] Das Echo
    [belfry] Die Turmstube
    [alarm] Der Alarm
    [great-bell] Die große Glocke
    [icicle] Der Eiszapfen
    [sandcastle] Die Sandburg
    [quicksand] Der Treibsand
    [glacier] Der Gletscher
    [oasis] Die Oase
    [dune] Die Düne
    [mirage] Das Trugbild
    [first-light] Das erste Licht
    [twin-lamps] Die zwei Lampen
    [ferry] Die Fähre
    [kite] Der Drachen
    [moth] Die Motte
    [festival] Das Fest
    [doorstep] Die Schwelle
    [garden-gate] Das Gartentor
    [neighbours] Die Nachbarn
    [homecoming] Die Heimkehr
    [fence] Der Zaun
    [village-green] Der Dorfplatz
    [signpost] Der Wegweiser
    [sleigh] Der Schlitten
    [beach-hut] Die Strandhütte
    [old-clock] Die alte Uhr
    [night-watch] Die Nachtwache
    [last-crossing] Die letzte Kreuzung
    [open-four] Der offene Vierer
    [double-four] Der doppelte Vierer
    [fading-block] Der blasse Block
    [four-and-three] Vier und drei
    [quiet-three] Der stille Dreier
    [falling-wall] Die Mauer fällt
    [false-four] Der falsche Vierer
    [run-of-fours] Vierer um Vierer
    [spare-move] Der Extra-Zug
    [fresh-start] Der Neuanfang
    [slow-fuse] Die lange Lunte
    [long-chase] Die lange Jagd
   *[other] { $id }
}
level-sentence = { $id ->
    [molehill] Spiel so neben dein X, dass du an beiden Enden des Paars gewinnen könntest.
    [seedling] Vier Züge bringen je eine Drohung, aber zwei Züge bringen gleich zwei.
    [bench] Bleib nah bei deinem Zeichen und lass an jedem Ende ein Feld frei.
    [pond] Lass O zuerst woanders blocken. Dann gehört die mittlere Reihe dir.
    [frog] Lass O zuerst blocken. Drohe dann doppelt auf der langen Reihe.
    [daisy] Beschäftige O am Stiel, dann bleibt die lange Reihe offen.
    [rock-pool] Das älteste O ist bald weg. Bau eine Linie durch sein Feld.
    [pier] Lass O blocken und ziele dann auf das O in der Mitte.
    [sandglass] Diesmal bist du O. Das erste X hält nicht ewig.
    [crab] Zähl die Züge, bis das O verschwindet, und sei dann bereit.
    [shell] Drei Drohungen sehen gut aus und scheitern. Finde eine, der weitere folgen.
    [anchor] Das neuere X steht dir im Weg, aber nicht mehr lange.
    [tower] Nur eine Antwort hält X auf. Stell dich zwischen X und die lange Reihe.
    [battlements] Nur ein erster Zug ist sicher. Welche Linien braucht X?
    [crown] Drei erste Züge sind sicher, aber eine deiner eigenen Drohungen verliert.
    [padlock] Bleib in der Reihe von X und gleich daneben, sonst schnappt das Schloss zu.
    [helmet] Zwei erste Züge sind sicher. Der eine droht, der andere ist still.
    [gatehouse] Noch sieht nichts gefährlich aus, aber die meisten ersten Züge verlieren.
    [lizard] Drohe dreimal nacheinander. Die letzte Drohung lässt sich nicht blocken.
    [arch] Geh oben über den Bogen und komm auf der anderen Seite herunter.
    [water-hole] Jage X am Ufer entlang, Drohung für Drohung.
    [mesa] Vier Drohungen nacheinander genügen. Lass O nie die Wahl.
    [anvil] Beginne unten und ende oben, mit einer Drohung in jedem Zug.
    [cactus] Du hast zwei Drohungen zur Wahl. Nur auf eine davon folgen weitere.
    [spider] Beginne mit einer Drohung. Mach dann einen Zug, der nichts droht.
    [hare] Nach einer Drohung und einem stillen Zug kann X nicht mehr alles bewachen.
    [beetle] Nach zwei Drohungen gewinnt ein stiller Zug.
    [owl] Deine beiden Drohungen scheitern. Warte still wie eine Eule.
    [fir] Deine Drohungen oben führen zu nichts. Such weiter unten einen stillen Zug.
    [clearing] Nur ein Zug gewinnt, und der droht gar nichts.
    [pass] Nur zwei erste Züge gewinnen. Gönne O danach keine Pause.
    [ridge] Beginne auf dem Grat und mische stille Züge mit Drohungen.
    [twin-peaks] Nur einer der zehn ersten Züge gewinnt.
    [cairn] Es gibt nur acht Felder, und doch braucht der Sieg acht Züge.
    [eagle] Der Weg zum Sieg ist zwölf Züge lang und führt mehrmals über das Brett.
    [peak] Der Weg zum Sieg ist neunzehn Züge lang und hat nur einen Anfang. Lass dir Zeit.
    [dewdrop] Dein X im Bernstein verschwindet nie. Nutze es für zwei Drohungen.
    [old-trunk] Dein Zeichen im Bernstein kann ewig warten. Das O daneben nicht.
    [firefly] Nimm dir jetzt den Bernstein. Er gehört dir noch, wenn das O weg ist.
    [acorn] Lass O blocken. Bau dann eine Linie vom Bernstein durch das älteste O.
    [wasp] Diesmal will O den Bernstein, und eine Drohung rettet dich nicht.
    [fossil] Lass X zuerst blocken. Nimm dann den Bernstein und warte auf die lange Reihe.
    [first-chime] Läute die Glocke, und der Block von O zerfällt gerade rechtzeitig für deine Linie.
    [clapper] Läute, bevor du drohst. Das O in der Mitte geht dann eine Runde früher.
    [echo] Die Glocke ist bald wieder frei. Mach dich bereit und läute sie dann.
    [belfry] Lass O blocken und läute diesen Block später weg.
    [alarm] Auch O kann die Glocke läuten. Verlass dich nicht darauf, dass deine Zeichen bleiben.
    [great-bell] Lass O zuerst läuten. Es kommt auf dein Läuten an.
    [icicle] Dein X auf dem Eis hält eine Runde länger. Das reicht für zwei Drohungen.
    [sandcastle] Das O auf dem Sand versinkt eine Runde früher. Bau eine Linie durch sein Feld.
    [quicksand] Lass O auf dem Sand blocken und sei bereit, wenn der Block versinkt.
    [glacier] Ein Zeichen auf dem Eis hält länger als das O daneben.
    [oasis] Dein Zeichen steht auf Eis. Lass O auf Sand blocken, dann arbeitet die Zeit für dich.
    [dune] Diesmal steht dein eigenes Zeichen auf Sand. Verteidige so, als wäre es schon weg.
    [mirage] Behalte das Eis für dich und treibe O auf den Sand.
    [first-light] Die Laterne zählt wie eins deiner Zeichen. Drohe mit ihrer Hilfe doppelt.
    [twin-lamps] Lass O neben der einen Laterne blocken und nutze dann die andere.
    [ferry] Die Reihe der Laterne ist voll, aber nicht mehr lange. Bereite zuerst woanders etwas vor.
    [kite] Locke X mit der Laterne weg und gewinne dann in der langen Spalte.
    [moth] Die Laterne leuchtet auch für X. Ein X auf ihrer Linie ist schon eine Drohung.
    [festival] Beginne neben der Laterne und kehre für zwei Drohungen zugleich zu ihr zurück.
    [doorstep] In deinem Haus kann O nie blocken. Bau eine Linie, die dort endet.
    [garden-gate] Eine Drohung beschäftigt O, und die nächste endet an deiner Tür.
    [neighbours] Lass dein Haus bis zum allerletzten Zug leer.
    [homecoming] Dein Zeichen im Haus geht bald fort. Sei bereit für die Heimkehr.
    [fence] Im Haus von O kannst du nicht blocken. Stoppe die Linie, bevor sie zur Drohung wird.
    [village-green] Lass O blocken, bis dein Haus wieder frei ist.
    [signpost] Die Laterne und dein Haus liegen auf einer Linie. Noch ein O, und X kann sie nicht blocken.
    [sleigh] Die Glocke scheucht das X fort, und das Eis liegt auf derselben Linie.
    [beach-hut] Lass O auf dem Sand neben deinem Haus blocken.
    [old-clock] Dein Zeichen im Bernstein kann warten, bis die Glocke dir gehört.
    [night-watch] Die Laterne hilft O, und die Glocke will O auch noch.
    [last-crossing] O hat den Bernstein. Du hast die Laterne, die Glocke und alles, was du gelernt hast.
    [open-four] Bilde vier in einer Reihe, mit Platz an beiden Enden.
    [double-four] Ein Feld bringt Vierer auf zwei Linien zugleich.
    [fading-block] Das älteste O verschwindet, sobald O zieht. Ziele darauf.
    [four-and-three] Bilde einen Vierer, den O blocken muss, und mit demselben Zug einen offenen Dreier.
    [quiet-three] Drohe noch nichts. Finde das Feld, auf dem sich zwei deiner Dreier treffen.
    [falling-wall] Die zwei ältesten Zeichen von O stehen Seite an Seite. Bau deine Linie durch beide.
    [false-four] Du kannst sofort einen Vierer bilden, doch er bringt nichts. Zähl lieber die Züge.
    [run-of-fours] Jeder Vierer erzwingt einen Block und bringt dir ein Zeichen für den nächsten.
    [spare-move] Eine Drohung schenkt dir einen Zug und lässt das älteste X verschwinden.
    [fresh-start] Deine lange Reihe ist an beiden Enden geblockt. Fang in der Reihe darüber neu an.
    [slow-fuse] Fülle die Linie rund um das erste X und sei zur Stelle, wenn es verschwindet.
    [long-chase] Drohung folgt auf Drohung, und jeder Block kostet O sein ältestes Zeichen.
   *[other] { $id }
}

## Live games

live-title = { $news } · Fleeting
live-title-joined = Dein Gegenüber ist da
live-title-asks = Du hast ein Angebot
live-title-over = Spiel vorbei
live-watching = Du schaust zu
live-watching-detail = Hier spielen schon zwei, darum schaust du zu.
live-connecting = Verbinden
live-connected = Bisher eine Person
live-both-connected = Beide verbunden
live-you-offline = Du bist offline
live-friend-offline = Gegenüber offline
live-player-offline = Eine Seite ist weg
reaction = { $reaction ->
    [hello] Hallo!
    [thinking] Hmm…
    [oops] Ups!
    [wow] Wow!
    [nice-move] Guter Zug!
   *[good-game] Gutes Spiel!
}
react = Reagieren
show-reactions = Reaktionen anzeigen
say-reaction = { $side } sagt: { $words }
live-next-game-offered = Dein Gegenüber ist bereit
live-next-game-sent = Du bist bereit
live-failed = Das Spiel lässt sich nicht öffnen
live-reconnecting = Neu verbinden
live-reconnecting-detail = Das Spiel ist auf dem Server gespeichert.
live-clocks-unknown = Die Uhren laufen vielleicht weiter.
live-sending = Wird gesendet
live-sending-offline = Das ist noch nicht angekommen und wird erneut gesendet.
live-waiting = Warten auf dein Gegenüber
live-waiting-detail = Der Code ist { $code }. Er gilt einen Tag, auch wenn du die App wechselst.
live-invited = Du wurdest eingeladen
live-invited-detail = Du wärst { $side } · { $clock }
live-join = Mitspielen
live-leave = Verlassen
live-leave-title = Spiel verlassen?
live-leave-clock = Die Uhren laufen weiter, während du weg bist.
live-leave-claim = Nach einer Minute kann sich dein Gegenüber den Sieg nehmen.
live-leave-unsent = Was noch nicht gesendet ist, geht los, sobald du verbunden bist.
live-leave-return = Über das Archiv kommst du zurück.
live-invite = Einladen
live-cancel = Einladung löschen
live-cancelled = Deine Einladung wurde gelöscht.
live-send-link = Link senden
live-invite-detail = Sende den Link, zeig den QR-Code oder lies den Code unten vor.
live-only-this-device = Diese Adresse geht nur auf diesem Gerät. Für andere braucht es einen Server im Netzwerk.
live-other-address = Andere Adresse ({ $number } von { $count })
live-take-back = Zug zurück
live-offer-draw = Remis anbieten
live-accept-draw = Remis annehmen
live-accept-takeback = Rücknahme erlauben
live-accept-rematch = Revanche annehmen
live-decline = Ablehnen
live-withdraw = Zurückziehen
live-draw-offered = Dein Gegenüber bietet Remis an
live-draw-sent = Du bietest Remis an
live-takeback-offered = Dein Gegenüber möchte einen Zug zurücknehmen
live-takeback-sent = Du möchtest einen Zug zurücknehmen
live-took-back = Der Zug von { $side } wurde zurückgenommen.
live-rematch-offered = Dein Gegenüber will eine Revanche
live-rematch-sent = Du bietest eine Revanche an
live-offer-changed = Das ist ein neues Angebot. Es ersetzt das letzte.
live-offer-declined = Dein Gegenüber hat dein Angebot abgelehnt.
live-offer-ended = Dieses Angebot gilt nicht mehr.
live-move-too-late = Dein Zug { $cell } kam zu spät beim Server an.
live-already-accepted = Dieses Angebot war schon angenommen.
live-friend-away = Dein Gegenüber ist weg. Nach einer Minute kannst du dir den Sieg nehmen.
live-friend-away-early = Dein Gegenüber ist weg. Du kannst warten oder das Spiel absagen.
live-friend-gone = Dein Gegenüber ist fort
live-friend-gone-detail = Du kannst dir jetzt den Sieg nehmen oder weiter warten.
live-friend-gone-early = Du kannst das Spiel absagen oder weiter warten.
live-claim = Sieg nehmen
live-call-off = Absagen
live-call-off-in = Absage in { $time }
live-called-off = Das Spiel wurde abgesagt
live-called-off-detail = Es hatte noch nicht begonnen und zählt darum für keine Seite.
live-left-running = Dein Live-Spiel läuft noch. Über das Archiv kommst du zurück.
live-in-other-game = Live-Spiel: { $news }
live-looking = Das Live-Spiel läuft noch.
live-low-time = Schnell, deine Zeit ist fast um!
live-make-first-move = Mach bald deinen ersten Zug, sonst wird das Spiel abgesagt.
live-enter-code = Code eingeben
live-code-title = Code der Einladung
live-erase = Löschen
live-wrong-code-length = Ein Code hat acht Ziffern, aber dieser hat { $count }.
live-code-needs-server = Für einen Code musst du erst unter „Optionen“ die Adresse des Servers eingeben. Oder füge den ganzen Link ein.
live-other-server = Dieses Spiel läuft auf einer anderen Website. Öffne { $link }
live-no-server = Auf dieser Website gibt es keine Live-Spiele, aber du kannst per Link spielen.
reminder-clock = Noch { $time }.
reminder-offline = Dein Live-Spiel hat keine Verbindung.
reminder-return = Zum Spiel
host-title = In diesem Netzwerk hosten?
host-question = Dieses Fenster kann das Spiel für jemanden im selben WLAN hosten. Bis du es schließt, können alle in deinem Netzwerk Fleeting darüber öffnen.
host-impossible = Es ist kein Server eingetragen, und diese Version von Fleeting kann keine Spiele hosten.
host-confirm = Hosten
host-use-server = Server nutzen
host-failed = Dieses Fenster konnte nicht hosten: { $reason }
host-no-site = Diese Kopie hat keine Web-Version. Dein Gegenüber muss den Link ins eigene Fleeting einfügen.
settings-server = Server für Live-Spiele
server-none = Keiner: selbst hosten
server-detail = Zum Beispiel https://example.org/ oder 192.168.1.5:8417. Trag nichts ein, wenn du selbst hosten willst.
server-invalid = Das ist keine gültige Adresse.
fault-no-answer = { $server } antwortet nicht.
fault-unknown-host = Der Name in { $server } wurde nicht gefunden. Prüfe die Adresse und dein Netzwerk.
fault-not-listening = Auf { $server } läuft kein Server.
fault-insecure = { $server } hat kein gültiges Zertifikat, oder die Adresse muss mit http beginnen.
fault-server-down = { $server } meldet, dass der Spielserver ausgefallen ist.
fault-not-a-server = { $server } bietet keine Live-Spiele an.
refusal-too-old = Dieses Fleeting ist zu alt für den Server. Aktualisiere es oder lade die Seite neu.
refusal-too-new = Der Server ist zu alt für dieses Fleeting. Bitte die Person, die ihn betreibt, um ein Update.
refusal-too-frequent = Das war zu viel auf einmal. Versuch es gleich noch mal.
refusal-no-such-room = Zu diesem Code gibt es kein Spiel. Vielleicht ist er falsch getippt, gelöscht oder zu alt.
refusal-too-many-wrong-codes = Es wurden zu viele falsche Codes probiert. Warte eine Minute.
refusal-too-many-rooms = Es wurden zu viele Räume geöffnet. Versuch es später noch mal.
refusal-too-many-connections = Der Server hat zu viele Verbindungen.
refusal-too-many-watchers = In diesem Raum schauen schon zu viele zu.
refusal-replaced = Dieses Spiel ist in zu vielen deiner anderen Tabs offen.
refusal-seat-taken = Hier spielt schon jemand anderes mit.
refusal-not-seated = Du spielst in diesem Spiel nicht mit.
refusal-stale = Das Spiel war schon weiter.
refusal-not-now = Das geht gerade nicht.
refusal-offer-too-soon = Danach hast du gerade erst gefragt. Spiel weiter, bevor du wieder fragst.
refusal-too-many-rematch-offers = Du kannst nicht noch mal fragen, aber dein Gegenüber kann noch eine Revanche anbieten.
refusal-unknown-proxy = Dieser Server ist nicht für den Proxy davor eingerichtet. Sag bitte der Person Bescheid, die ihn betreibt.
refusal-cannot-store = Der Server kann gerade keine Spiele speichern. Es wurde nichts geändert.

## Past games

games-empty = Noch keine Spiele
games-record = Gewonnen { $wins } · Remis { $draws } · Verloren { $losses }
record = Deine Bilanz
record-about = Sterne, Serien und Rivalen
record-stars = Sterne
record-streak = Tage in Folge
record-best-streak = Beste Serie
record-best-run = Bester Lauf
record-ladder = Sieg und Niederlage
record-friends = Freunde
record-other-friends = Andere Freunde
record-matches = Matches { $wins }:{ $losses }
record-lands = Sterne pro Land
record-land = { $land }: { $stars } von { $all } Sternen
record-tries = Versuche pro Sieg im Schnitt
decimal = { $whole },{ $tenths }
games-none = Hier liegen deine Spiele, zum Fortsetzen oder Ansehen.
games-count = { $count ->
    [one] Ein Spiel
   *[other] { $count } Spiele
}
games-unreadable = { $count ->
    [one] Ein gespeichertes Spiel ließ sich nicht lesen. Es bleibt, wie es ist.
   *[other] { $count } gespeicherte Spiele ließen sich nicht lesen. Sie bleiben, wie sie sind.
}
games-players = { $x } vs. { $o }
games-imported = Aus einem Link
games-live = Live-Spiel { $code }
games-invitation = Einladung { $code }
open = Öffnen
games-unreachable = Fleeting erreicht dieses Spiel gerade nicht.
games-was-helped = Mit Hilfe
games-unsent = Nicht gesendet
games-unsaved = Nicht gespeichert
games-delete = Löschen: { $game }
games-deleted = Spiel gelöscht
date-today = Heute, { $time }
date-yesterday = Gestern
date-weekday = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
date-weekday-short = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
date-in-year = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
date-month-of-year = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
date-with-year = { $date } { $year }
import-refused = Es wurde nichts importiert: { $reason }
import-too-large = Die Datei ist größer als { $limit } MiB.
import-not-an-export = Die Datei ist beschädigt oder kein Export aus Fleeting.
import-newer = Die Datei stammt aus einer neueren Version von Fleeting.
progress-link-damaged = Dieser Link mit Fortschritt ist abgeschnitten oder beschädigt. Kopiere noch mal den ganzen Link.
progress-link-newer = Dieser Link mit Fortschritt braucht ein neueres Fleeting.
move-progress = Gerät wechseln
move-progress-scan = Scanne das mit dem anderen Gerät oder sende den Link dorthin.
move-progress-paste = Sende den Link an das andere Gerät und füge ihn dort in Fleeting ein.
move-progress-holds = Er enthält deine Sterne, Tage, Serie, Lektionen, den besten Lauf und deine Bilanz gegen den Computer. Spiele ziehen per „Export“ um.
copied-progress = Link kopiert. Öffne ihn auf deinem anderen Gerät.
add-progress-title = Fortschritt in diesem Link
add-progress = Übernehmen
add-progress-also = Gewonnene Tagesbretter: { $days } · Lektionen: { $lessons } · Spiele gegen den Computer: { $games }
add-progress-keeps = Du behältst das Beste von beiden. Hier geht nichts verloren.
install = Installieren
install-title = Fleeting installieren
install-offer = Fleeting auf diesem Gerät behalten?
install-tap-share = Tippe auf „Teilen“
install-tap-add = Tippe auf „Zum Home-Bildschirm“
install-keeps-progress = Lass das hier dabei offen, dann kommt dein Fortschritt mit. „Teilen“ steckt vielleicht hinter den drei Punkten.
install-by-menu = Lass das hier offen und such im Menü deines Browsers nach „Installieren“, „Zum Startbildschirm hinzufügen“ oder „Zum Dock hinzufügen“.
import-unreadable = Die Datei ließ sich nicht lesen ({ $cause }).
import-no-room = Der Import wurde gestoppt, weil der Speicher gesperrt oder voll ist. Importiere die Datei noch mal, um den Rest zu holen.
import-no-file = Es wurde keine Datei gewählt. Du kannst auch eine in dieses Fenster ziehen oder „fleeting import DATEI“ ausführen.
import-cut-short = Die Datei endet zu früh. Vielleicht wurde sie nicht ganz kopiert.
import-broken-json = Die Datei ist in Zeile { $line }, Spalte { $column } beschädigt.
import-bad-game = Spiel { $number } in der Datei (ID { $id }) ist beschädigt: { $cause }
import-wrong-result = Sein Ergebnis passt nicht zu seinen Zügen.
import-game-too-long = Es ist viel zu lang für ein Spiel.
import-bad-part = Der Teil „{ $name }“ der Datei ist beschädigt: { $cause }
importing = Deine Spiele werden importiert…
exported = { $count ->
    [one] Ein Spiel wurde samt Punkteständen, Fortschritt und Optionen exportiert nach { $path }
   *[other] { $count } Spiele wurden samt Punkteständen, Fortschritt und Optionen exportiert nach { $path }
}
exported-with-gaps = { $exported }. Einige Spielstände ließen sich nicht lesen. Das fehlt in der Datei: { $names }.
export-failed = Der Export ließ sich nicht speichern ({ $cause }).
imported = Importiert: { $parts }.
imported-nothing = Das hast du alles schon.
imported-games = { $count ->
    [one] ein Spiel
   *[other] { $count } Spiele
}
imported-stars = { $count ->
    [one] ein Stern
   *[other] { $count } Sterne
}
imported-days = { $count ->
    [one] ein Tagesbrett
   *[other] { $count } Tagesbretter
}

## Players and rules

setup-title = Wähle ein Spiel
setup-friend-title = Mit Freunden
setup-players = Spieler
setup-side = Deine Seite
setup-clock = Uhr
setup-opponent = Gegner
setup-x-is = Für X spielt
setup-o-is = Für O spielt
setup-as-x = Ich zuerst
setup-as-o = Gegner zuerst
setup-rules = Brett
setup-fair-start = Fairer Start
setup-beaten = { $name }, ohne Hilfe besiegt
setup-other-opponent = { $chosen } kann dieses Brett nicht spielen, darum springt { $playing } ein.
setup-variants = Varianten
setup-variants-chosen = Varianten: { $names }
mode-computer = Computer
mode-two-people = Zu zweit
mode-a-friend = Mit Freunden
mode-live = Live
mode-friend = Per Link
mode-watch = Computer-Duell
about-novice = Neuling vergisst, dass Zeichen verschwinden.
about-gentle = Lämmchen vergisst oft, dich zu blocken.
about-casual = Amateur stellt kleine Fallen, tappt aber in deine.
about-club = Kenner denkt zwei Züge voraus.
about-veteran = Veteran denkt vier Züge voraus.
about-casual-larger = Amateur zieht oft, ohne zu überlegen.
about-club-larger = Kenner sieht kurze Angriffe kommen, ist aber manchmal hastig.
about-veteran-larger = Veteran plant gut und patzt etwa einmal pro Spiel.
about-expert = Experte denkt fünf Züge voraus.
about-expert-larger = Experte sieht schnelle Angriffe, kann aber einen langsamen Plan übersehen.
about-master = Meister überlegt achtmal so lange wie Experte.
about-fair-start = Die ersten vier Züge sind vorgegeben, damit niemand vorn liegt.
about-a-friend = Dein Gegenüber spielt am eigenen Handy oder Computer.
about-memory-mode = Die Zahlen sind verborgen. Merk dir, welches Zeichen als Nächstes verschwindet!
about-perfect = Perfekt patzt nie. Doch wenn du anfängst, kannst du mit einer Art von Eröffnung gewinnen.
about-perfect-elsewhere = Perfekt kennt jede Stellung und patzt nie.
about-friend = Nach jedem Zug sendest du einen Link. Dein Gegenüber sendet einen zurück.
about-live = Sende einen einzigen Link, und ihr spielt sofort zusammen.
setup-no-clock = Ohne Uhr
setup-clock-name = { $minutes } min + { $seconds } s
about-clock = Jede Seite hat insgesamt { $minutes } min und bekommt pro Zug { $seconds ->
    [one] eine Sekunde
   *[other] { $seconds } Sekunden
} dazu.
about-no-clock = Ihr könnt beide so lange überlegen, wie ihr wollt.
rules-vanishing = Flüchtig
rules-last-chance = Letzte Chance
rules-head-start = Vorsprung
rules-classic = Klassisch
rules-terrace = Terrasse { $size }×{ $size }
rules-courtyard = Hof { $size }×{ $size }
rules-meadow = Wiese { $size }×{ $size }
rules-custom = Eigenes
rules-shape = Form aus { $cells } Feldern
rules-special = { $kind ->
    [amber] Brett mit Bernstein
    [bell] Brett mit Glocke
    [ice] Brett mit Eis
    [sand] Brett mit Sand
    [lantern] Brett mit Laterne
    [home] Brett mit Häusern
   *[mixed] Buntes Brett
}
kind-name = { $kind ->
    [amber] Bernstein
    [bell] Glocke
    [ice] Eis
    [sand] Sand
    [lantern] Laterne
    [home-x] X-Haus
   *[home-o] O-Haus
}
kind-rule = { $kind ->
    [amber] Ein Zeichen in Bernstein verschwindet nie.
    [bell] Ein Zug auf die Glocke nimmt allen Zeichen der anderen Seite eine Runde.
    [ice] Ein Zeichen auf Eis hält eine Runde länger.
    [sand] Ein Zeichen auf Sand hält eine Runde kürzer.
    [lantern] Eine Laterne zählt in einer Linie für beide Seiten. Auf ihr spielt niemand.
    [home-x] Im Haus von X darf nur X spielen.
   *[home-o] Im Haus von O darf nur O spielen.
}
new-board = Ein neues Brett
new-board-short = Neu
about-new-board = Auf dieser Form kann keine Seite einen Sieg erzwingen. Drück noch mal für eine andere.
shape-title = Brett formen
shape-how-to = Drück auf ein Feld, um es zu entfernen oder wieder einzusetzen.
shape-take-out = { $cell } entfernen
shape-put-back = { $cell } einsetzen
shape-reset = Alle Felder zurück
shape-make-solvable = Mit 3 Zeichen
shape-counts = { $lines ->
    [one] Es hat { $cells } Felder und eine Linie der Länge { $line }. Jede Seite behält { $kept } Zeichen.
   *[other] Es hat { $cells } Felder und { $lines } Linien der Länge { $line }. Jede Seite behält { $kept } Zeichen.
}
shape-solved = Perfekt kann darauf spielen.
shape-unsolved = Perfekt spielt Formen mit bis zu 12 Feldern und 3 Zeichen pro Seite.
shape-too-few-cells = Dieses Feld muss bleiben. Bei { $kept } Zeichen pro Seite braucht ein Brett mindestens { $least } Felder.
shape-last-line = Dieses Feld muss bleiben. Sonst könnte niemand eine Linie bilden.
summary-vanishing = Bilde drei in einer Reihe. Aber nur deine letzten drei Zeichen bleiben.
summary-last-chance = Bilde drei in einer Reihe. Du behältst drei Zeichen, und das älteste zählt noch mit, bevor es verschwindet.
summary-classic = Bilde drei in einer Reihe. Alle Zeichen bleiben.
summary-head-start = Bilde drei in einer Reihe. { $side } hat einen Vorsprung und behält vier Zeichen, { $other } behält drei.
summary-larger = Bilde { $line } in einer Reihe. Aber nur deine letzten { $kept } Zeichen bleiben.
summary-shape = Bilde { $line } in einer Reihe entlang einer Spur. Aber nur deine letzten { $kept } Zeichen bleiben.
summary-special-cells = Bilde drei in einer Reihe, bevor deine Zeichen verschwinden. Halte ein besonderes Feld gedrückt, um seine Regel zu sehen.
custom-line = Länge der Linie
custom-kept = Zeichen pro Seite
reset-score = Stand löschen
reset-title = Punktestand löschen?
reset-question = Bei „{ $rules }“ steht es { $wins }:{ $losses }, mit { $draws } Remis. Deine Spiele und die anderen Punktestände bleiben.
resign-title = Spiel aufgeben?
resign-question = Das zählt als Niederlage und lässt sich nicht zurücknehmen.

## Settings and shortcuts

settings-language = Sprache
language-downloading = { $language } wird geladen…
language-download-failed = { $language } ließ sich nicht laden. Prüfe deine Verbindung und wähle die Sprache unter „Optionen“ noch mal.
follow-system = Automatisch
settings-theme = Design
theme-light = Hell
theme-dark = Dunkel
settings-text-size = Textgröße
full-screen = Vollbild
settings-sound = Ton
settings-volume = Lautstärke
settings-vibration = Vibration
settings-motion = Bewegung
motion-full = Voll
motion-reduced = Weniger
memory-mode = Merkmodus
shortcuts = Tasten
keys-digits = 1 bis 9
does-digits = Auf 3×3 spielen, wie am Ziffernblock
keys-name = b, dann 3
does-name = Ein Feld über seinen Namen spielen
keys-arrows = Pfeile, Enter
does-arrows = Ein Feld wählen und spielen
does-lines = Die Linien eines Felds vorlesen
keys-tab = Tab, Umschalt+Tab
does-tab = Zwischen Elementen wechseln
keys-undo = Strg+Z oder U
keys-redo = Strg+Y oder R
keys-ends = Pos1, Ende
does-ends = Erste oder letzte Stellung
does-new = Neues Spiel oder nächste Übung
keys-clipboard = Strg+C, Strg+V
keys-text-size = Strg mit +, − oder 0
keys-scroll = Bild auf, Bild ab
does-scroll = Dialog oder Seite scrollen
does-escape = Schließen, stoppen oder zurück

## For screen readers

board-name = Brett
board-keys = Die Pfeiltasten wählen ein Feld, Enter spielt es, und L liest seine Linien vor.
say-lines = { $count ->
    [0] Durch { $cell } führt keine Linie.
    [one] Durch { $cell } führt eine Linie.
   *[other] Durch { $cell } führen { $count } Linien.
}
say-sentence = { $text }.
say-dialog = Dialog: { $title }
say-vanished = Das { $side } auf { $cell } verschwindet.
say-bell = Die Glocke nimmt den Zeichen von { $side } eine Runde.
say-rule-of-cell = { $cell }: { $rule }
say-empty = { $cell }: frei.
say-mark = { $cell }: { $side }.
say-mark-with-countdown = { $cell }: { $side }, Countdown { $plies }.

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-no-webgl = Fleeting braucht WebGL2, doch dieser Browser bietet es nicht. Nimm einen anderen Browser oder schalte die Hardware-Beschleunigung ein.
page-old-browser = Dieser Browser ist zu alt für Fleeting. Bitte aktualisiere ihn.
page-download-failed = Das Laden hat nicht geklappt. Prüfe deine Verbindung und versuch es noch mal.
page-crashed = Fleeting wurde unerwartet beendet. Lade die Seite neu, dann geht es beim letzten gespeicherten Zug weiter.
page-copy-by-hand = Die Zwischenablage ist gesperrt. Markiere diesen Text und kopiere ihn.
page-paste-by-hand = Füge hier einen Link oder eine Zugliste ein.
page-tab-leaves = Mit Tab verlässt du jetzt das Spiel.
page-send-text = Eine Partie Fleeting:
