# French. The player is addressed as "tu", with wording that suits any gender.
# A friend is "ton ami", and no pronoun or participle agrees with it.
# A no-break space (U+00A0) stands before : ; ! ? % and inside guillemets.
#
# mark: pion
# cell: case
# line: ligne (a row is a rangée)
# move: coup (a quiet move is a coup calme)
# turn: tour
# vanish: disparaître
# board: grille
# game: partie
# side: camp
# draw: match nul, nul
# threat: menace
# block: bloquer, blocage
# edge: bord
# coach: coach
# hint: indice
# review: analyse
# puzzle: énigme
# Journey: Voyage
# level: niveau
# land: monde
# star: étoile
# par: objectif
# streak: série
# run: parcours
# match: duel
# rematch: revanche
# head start: avantage
# live: en direct
# clock: chrono
# amber: ambre
# bell: cloche
# home: maison

verbatim = { $text }
list-separator = ,{" "}

## Opponents and values

novice = Novice
gentle = Gentil
casual = Amateur
club = Confirmé
veteran = Vétéran
expert = Expert
master = Maître
perfect = Parfait
value-win = Gagne en { $moves }
value-loss = Perd en { $moves }
value-draw = Match nul
value-unknown = Incertain
estimate = Le coach estime les chances de { $side } à { $percent } %
draw-full = Il ne reste aucune case à jouer.
draw-repetition = La même position est apparue trois fois.
draw-limit = Personne n’a gagné en 50 coups chacun.
draw-agreement = Les deux camps ont accepté le match nul.

## Refusals

error-at-move = Coup { $number } de { $side }, { $text } : { $cause }
error-game-over = la partie est déjà finie
error-off-board = cette case n’est pas sur la grille
error-taken = il y a un pion de { $side } sur cette case
error-not-yet-gone = le pion de { $side } est encore sur cette case, et personne ne peut y jouer avant le coup suivant
error-lantern = personne ne peut jouer sur une lanterne
error-home = cette case est la maison de { $side }, et seul { $side } peut y jouer
error-not-a-cell = ce n’est pas une case ; écris une lettre et un chiffre, comme b3
error-too-long = une partie notée ne peut pas dépasser 4 Kio
error-link-without-game = ce lien ne contient aucune partie après le #
error-several-games = ce texte contient des liens vers plusieurs parties ; n’en colle qu’un
error-move-after-link = après le lien, « { $text } » peut être un coup ou un simple mot ; ne colle que le lien
error-wrong-result = ces coups ne mènent pas au résultat { $text } ; ajoute les coups manquants ou enlève le résultat
error-rules-unknown = aucune règle ne s’appelle « { $name } » ; utilise vanishing, last-chance, classic ou un nom comme 5x5-4-4
error-rules-size = une grille est un carré de { $least } à { $most } cases de côté
error-rules-line = sur cette grille, une ligne compte de { $least } à { $most } pions
error-rules-kept = avec cette grille et cette ligne, chaque camp garde de { $least } à { $most } pions
error-rules-missing-cell = « { $text } » n’est ni une case de cette grille ni un type de case ; écris les listes ainsi : 4x4-3-3-a1a4d1d4-amber-b2
error-rules-too-few-cells = la forme a trop peu de cases ; avec autant de pions, il en faut au moins { $least }
error-rules-no-line = la forme n’a aucune ligne de { $line } cases, donc personne ne pourrait gagner
error-rules-kind-without-cells = il manque une case après « { $kind } » ; écris par exemple : 3x3-3-3-{ $kind }-a1
error-rules-listed-twice = { $cell } est dans deux listes, mais une case est soit absente, soit d’un seul type
error-rules-need-three = les cases spéciales demandent des lignes de trois et trois pions par camp, comme dans 3x3-3-3-amber-a1
error-rules-lantern-off-line = la lanterne en { $cell } n’est sur aucune ligne
error-rules-lanterns-share-line = deux lanternes sont sur la même ligne, donc un seul coup suffirait pour gagner
error-rules-no-line-for = toutes les lignes passent par la maison de l’autre camp, donc { $side } ne pourrait jamais gagner
error-rules-too-many-cells = la grille a trop de positions à calculer ; limite-la à { $most } cases, sans compter les lanternes
error-rules-too-many-positions = la grille a trop de positions à calculer ; mets moins de cases, ou moins d’ambre et de glace
error-shape-without-colon = mets deux-points après les cases absentes, pour montrer où commencent les coups

## Why a move wins

why-head-wins-now = { $cell } gagne tout de suite.
why-head-win = { $cell } gagne en { $moves } coups.
why-head-loss = { $moves ->
    [one] { $cell } perd tout de suite.
   *[other] { $cell } perd en { $moves } coups.
}
why-head-draw = { $cell } mène au match nul.
why-head-unknown = Le coach ne sait pas qui gagne après { $cell }.
why-wins-now = Ce coup complète { $line }.
why-must-block = { $mover } doit bloquer ici, sinon { $defender } complète { $line }.
why-may-block = { $mover } doit bloquer ici ou sonner une cloche, sinon { $defender } complète { $line }.
why-bell-parries = { $cell } fait sonner la cloche : le pion de { $defender } en { $departing } disparaît trop tôt pour compléter { $line }.
why-threatens = { $mover } menace alors de gagner en { $target }, donc { $defender } doit y bloquer.
why-double-threat = { $mover } menace alors de gagner en { $first } ou en { $second }, et { $defender } ne peut bloquer qu’une case.
why-threat-on-departing = { $mover } peut alors gagner en { $target }. { $defender } ne peut pas bloquer, car son ancien pion y est encore.
why-threat-on-home = { $mover } peut alors gagner en { $target }. C’est la maison de { $mover }, donc { $defender } ne peut pas bloquer.
why-block-or-ring = { $mover } menace alors de gagner en { $target }, donc { $defender } doit y bloquer ou sonner une cloche.
why-must-ring = { $mover } menace alors de gagner en { $target }, et { $defender } ne peut résister qu’en sonnant une cloche.
why-false-threat = { $side } ne peut pas compléter { $line }, car { $departing } disparaît avant.
why-false-threat-on-sand = { $side } ne peut pas compléter { $line }, car { $departing } est sur le sable et s’enfonce avant.
why-block-vanishes = À la fin, le blocage de { $loser } en { $block } disparaît, et { $winner } complète { $line }.
why-owed-to-cell = { $kind ->
    [amber] Le pion en { $cell } est dans l’ambre : il est donc encore là pour la ligne gagnante de { $winner }.
    [ice] Sur la glace, le pion en { $cell } dure juste assez pour la ligne gagnante de { $winner }.
    [sand] Le blocage de { $loser } en { $cell } est sur le sable : il s’enfonce à temps pour que { $winner } y joue.
    [lantern] La lanterne en { $cell } complète la ligne gagnante de { $winner }.
   *[home] Le coup gagnant est en { $cell }. C’est la maison de { $winner }, donc { $loser } ne peut pas bloquer.
}
why-bell-clears = { $winner } sonne la cloche en { $bell } : le blocage de { $loser } en { $block } disparaît donc à temps.
why-forcing-run = En jouant { $threats }, { $mover } force { $defender } à bloquer, puis gagne en { $last }.
why-quiet = { $defender } n’a encore rien à bloquer, mais toutes ses réponses perdent. Même la meilleure, { $defence }, échoue contre { $answer }.
why-allows-win = Ce coup laisse { $defender } jouer { $target } et compléter { $line }.
why-uncovers = Ce coup fait disparaître le pion de { $mover } en { $target }, et { $defender } y joue pour compléter { $line }.
why-answered = { $defender } répond par { $reply }.
why-loop = Si personne ne se trompe, chaque camp répète sans fin les { $count } mêmes coups.
why-fills-board = Si personne ne se trompe, la grille se remplit sans aucune ligne.
why-drawn-by-rule = Avant que quelqu’un puisse gagner, c’est match nul, par répétition ou à la limite de coups.
why-holds-draw = Si personne ne se trompe, aucun camp ne gagnera.
why-danger = { $defender } veut jouer { $start }, puis gagner avec { $line }. Tous les coups perdent, sauf { $cells }.
why-danger-many = { $defender } veut jouer { $start }, puis gagner avec { $line }. La plupart des coups perdent.
why-builds = { $marks ->
    [one] { $mover } a ainsi { $marks } pion sur la ligne { $line }.
   *[other] { $mover } a ainsi { $marks } pions sur la ligne { $line }.
}
why-awaits-block = { $marks ->
    [one] { $mover } a ainsi { $marks } pion sur la ligne { $line }, en attendant que le blocage de { $defender } en { $block } disparaisse.
   *[other] { $mover } a ainsi { $marks } pions sur la ligne { $line }, en attendant que le blocage de { $defender } en { $block } disparaisse.
}
why-replaces = { $marks ->
    [one] Le pion en { $leaving } va disparaître : ce coup garde donc { $marks } pion sur la ligne { $line }.
   *[other] Le pion en { $leaving } va disparaître : ce coup garde donc { $marks } pions sur la ligne { $line }.
}
why-stops = { $marks ->
    [one] Ce coup bloque la ligne { $line }, où { $defender } a { $marks } pion.
   *[other] Ce coup bloque la ligne { $line }, où { $defender } a { $marks } pions.
}
why-opens = { $count ->
    [one] Cette case est sur une ligne que { $mover } peut encore compléter.
   *[other] Cette case est sur { $count } lignes que { $mover } peut encore compléter.
}
why-waits = { $mover } ne peut encore compléter aucune ligne par cette case : c’est un coup d’attente.
suggestion = Le coach propose { $cell }.

## Review

grade-best = Meilleur coup
grade-good = Bon coup
grade-inaccuracy = Petite erreur
grade-loses-sooner = Défaite accélérée
grade-mistake = Erreur
grade-missed-win = Victoire ratée
grade-blunder = Grosse erreur
looks-best = { $cell } semble être le meilleur coup.
looks-good = { $cell } semble être un bon coup.
looks-inaccurate = { $cell } semble être une petite erreur.
looks-mistaken = { $cell } semble être une erreur.
looks-blundered = { $cell } semble être une grosse erreur.
misses-win = { $moves ->
    [one] { $cell } rate une victoire en { $moves } coup.
   *[other] { $cell } rate une victoire en { $moves } coups.
}
review-best-was = Mieux : { $cells }.
review-fair = Aucun camp n’a jamais eu de position gagnante.
review-unproved = Le coach n’a trouvé aucun coup décisif à lui seul.
review-missed-win = { $side } pouvait gagner, mais son coup { $number }, { $cell }, a laissé filer la victoire.
review-lost-by = Le coup { $number } de { $side }, { $cell }, lui a coûté la partie.
review-turned-on = Le coup { $number } de { $side }, { $cell }, semble être le tournant de la partie.
review-won-after = { $side } avait une victoire assurée dès le coup { $number }, { $cell }.
review-lost-after = Plus rien ne pouvait sauver { $side } après le coup { $number }, { $cell }.
review-unused-win = { $side } avait une position perdante après le coup { $number }, { $cell }, mais n’a pas perdu.
review-losing-after = { $side } avait une position perdante après le coup { $number }, { $cell }.
review-drawn-after = Après le coup { $number } de { $side }, { $cell }, les meilleurs coups mènent au match nul.

## Lessons

lesson-countdown = Pions éphémères
lesson-false-threats = Fausses menaces
lesson-vanishing-blocks = Quand le blocage disparaît
lesson-loop = Assurer le nul
lesson-edge = Pourquoi le bord gagne
lesson-courtyard = Entrée dans la Cour
# These two are selected by the ids in assets/lessons.json.
step-task = { $id ->
    [watch] Joue sur une case vide et regarde le X marqué 1. Chaque camp garde trois pions. Le chiffre d’un pion dit combien de tours il lui reste.
    [lasting] Aligne trois pions. Ton pion marqué 1 disparaît quand tu joues : seuls les deux autres peuvent t’aider.
    [decoy] Trouve le vrai coup gagnant. Deux cases semblent gagner, mais l’une des lignes a besoin d’un pion qui va disparaître.
    [ignore] Aligne deux de tes pions. Pas besoin de bloquer b3 : le pion de O en a3 disparaît dès que O joue.
    [aim] Prépare une ligne qui passe par le O marqué 2, et gagne en deux coups. O ne peut pas jouer sur son pion, même s’il va disparaître.
    [force] Gagne en trois coups. Quand tu alignes deux pions, O doit bloquer. Force-le à bloquer jusqu’à ce qu’un blocage disparaisse.
    [corner] Joue les points verts : chaque camp répète les quatre mêmes coups. Quand X ouvre dans un coin, seul le centre est sûr.
    [centre] Joue les points verts. Quand X ouvre au centre, prends un coin, jamais un bord.
    [hold] Joue quatre coups sans perdre. X ouvre dans un coin, et cette fois, personne ne t’aide.
    [open-four] Aligne quatre pions avec une case vide à chaque bout, et gagne en deux coups. Ici, il faut en aligner cinq, et chaque camp en garde huit.
    [stop-three] X a trois pions sur la grande diagonale. Empêche-le d’en aligner quatre avec les deux bouts libres.
    [old-block] Mets quatre pions sur une ligne qui passe par le O marqué 2, et gagne en deux coups. Ce pion va disparaître, et O ne pourra pas y rejouer à temps.
   *[other] { $id }
}
step-done = { $id ->
    [watch] Ton plus ancien pion a disparu, et tous les chiffres ont baissé de un. Un nouveau pion commence à 6.
    [lasting] Une ligne gagnante est toujours faite de tes trois derniers coups.
    [decoy] La rangée 1 avait seulement l’air de gagner. Ton pion en a1 aurait disparu au moment où tu jouais c1.
    [ignore] Maintenant, c’est O qui doit te bloquer. Regarde toujours les chiffres avant de bloquer.
    [aim] Le blocage a disparu, et O n’a pas pu le remettre. Toute victoire assurée finit ainsi.
    [force] O a bloqué chaque fois que c’était possible, et a perdu quand même.
    [corner] Voilà la boucle : quatre coups chacun. Quand la même position apparaît trois fois, c’est match nul.
    [centre] Tu as tenu bon. Ne bloque que les lignes qui peuvent vraiment être complétées, et ne compte jamais sur un blocage qui va disparaître.
    [hold] Ouvrir au centre ou dans un coin ne donne qu’un match nul. La prochaine leçon montre l’ouverture qui gagne.
    [open-four] O ne pouvait bloquer qu’un bout. Trois pions au milieu d’une longue ligne, c’est donc déjà une menace.
    [stop-three] Bloque tout de suite trois pions alignés. Mais n’oublie pas qu’un blocage disparaît après huit de tes coups.
    [old-block] Ici aussi, les blocages qui disparaissent décident des parties. L’onglet Énigmes a bien d’autres positions sur cette grille.
   *[other] { $id }
}
step-edge-guided = Ouvre sur un bord, puis joue les points verts. Dès ton deuxième coup, force O à bloquer sans arrêt.
step-edge-guided-done = O n’a jamais pu s’en sortir. Maintenant, gagne sans aide.
step-edge-unaided = Ouvre sur un bord et gagne sans te tromper. C’est la même défense, mais sans aide.
step-edge-unaided-done = Cette défense n’a plus de secret pour toi.
defence-centre = Centre
defence-far-edge = Bord opposé
defence-near-corner = Coin proche
defence-near-edge = Bord proche
defence-far-corner = Coin éloigné
puzzle-task = { $moves ->
    [one] { $side } peut gagner en un coup
   *[other] { $side } peut gagner en { $moves } coups
}

## Navigation and buttons

title = Fleeting
tab-play = Jouer
tab-journey = Voyage
tab-puzzles = Énigmes
tab-games = Parties
settings = Réglages
undo = Annuler
redo = Rétablir
hints = Indices
play-for-me = Joue pour moi
share = Partager
paste = Coller un lien
paste-text = Coller
paste-reply = Coller la réponse
send-move = Envoyer le coup
send-invitation = Inviter par lien
send-result = Envoyer le résultat
send-again = Renvoyer
resign = Abandon
back-to-game = Retour au jeu
export = Exporter
import = Importer
new-game = Nouvelle partie
rematch = Revanche
review = Analyse
more = Plus
moves = Coups
read-more = Lire la suite
change-game = Changer de jeu
watch-again = Regarder
try-it-yourself = À toi d’essayer
pause = Pause
resume = Reprendre
play-on = Continuer
show-me = Montre-moi
show-answer = Solution
go-there = Voir ce coup
try-again = Réessayer
previous = Précédent
next = Suivant
skip = Passer
back = Retour
start = Jouer
cancel = Annuler
done = Terminé
ok = OK
step-less = { $label }, { $value } : moins
step-more = { $label }, { $value } : plus

## The game in progress

you = Toi
friend = Ami
player-number = Joueur { $number }
face-name = { $face ->
    [fox] Renard
    [penguin] Pingouin
    [cat] Chat
    [frog] Grenouille
    [owl] Hibou
    [bee] Abeille
    [crab] Crabe
    [goat] Chèvre
    [bat] Chauve-souris
    [mole] Taupe
    [knight] Chevalier
   *[wizard] Mage
}
person-title = Avatar et nom
person-name = Nom
person-add-name = Ajouter un nom
person-change = { $name }. Changer d’avatar et de nom
person-change-name = Nom : { $name }. Changer de nom
first-to-three = Premier à 3
match-next-game = Partie suivante
match-new = Nouveau duel
match-won = { $name } gagne le duel !
match-you-won = Tu gagnes le duel !
match-final-score = Le score final est de { $most } à { $fewest }.
match-point = Balle de match ! Une victoire de plus suffit.
match-decider = Deux partout ! La prochaine victoire décide du duel.
head-start-about = Avantage : les pions durent un tour de plus
head-start-nobody = Personne
score-card = { $first } { $score } { $second }. Changer de jeu
score-draws = { $draws ->
    [one] { $draws } nul
   *[other] { $draws } nuls
}
status-your-move = À toi de jouer
status-your-move-as = À toi, avec { $side }
status-unsent = Envoie ton coup
status-unsent-detail = Tu peux annuler ton coup tant qu’il n’est pas envoyé.
status-invite = Invite ton ami
status-invite-detail = C’est ton ami qui commence : envoie-lui le lien.
status-waiting = À ton ami de jouer
status-waiting-detail = Ouvre ou colle le lien que ton ami te renvoie. La partie est gardée dans Parties.
status-thinking = { $name } réfléchit…
status-paused = En pause
status-paused-detail = « Joue pour moi », dans Plus, montre un coup à la fois.
status-looking = Retour en arrière
status-looking-detail = Appuie sur « Continuer » pour reprendre à partir de ce coup.
status-looking-fixed = Ces coups ne peuvent pas être changés.
status-dealing = Choix de l’ouverture
status-dealt = Les quatre premiers coups sont déjà joués. La revanche inverse les camps.
status-replayed = La même ouverture, avec les camps inversés.
no-fair-opening = Ces règles n’ont pas d’ouverture équilibrée : la grille est donc vide au départ.
status-typing = Colonne { $column } : tape maintenant la rangée.
status-yours-vanishes = Ton pion en { $cell } disparaît quand tu joues.
status-theirs-vanishes = Le pion de { $side } en { $cell } disparaît quand { $side } joue.
status-several-of-yours-vanish = Tes pions en { $cell } disparaissent quand tu joues.
status-several-of-theirs-vanish = Les pions de { $side } en { $cell } disparaissent quand { $side } joue.
status-yours-may-win = Ton pion en { $cell } compte encore pour ce coup, puis disparaît.
status-theirs-may-win = Le pion de { $side } en { $cell } compte encore pour ce coup, puis disparaît.
status-line-made = La ligne gagnante est { $lines }.
status-your-line-broke = Ton pion en { $vanished } a disparu juste quand tu complétais la ligne.
status-their-line-broke = Le pion de { $side } en { $vanished } a disparu juste au moment de compléter la ligne.
board-turn = Tour de { $side }
side-to-move = À { $side } de jouer
side-wins = { $side } gagne
drawn-because = Match nul. { $reason }
countdown-tip = Ce pion disparaît quand tu en poses un nouveau.
warning-move-repeats = Si tu joues { $cells }, c’est match nul par répétition.
warning-reply-repeats = Si tu joues { $cells }, { $side } peut faire match nul par répétition.
warning-second-time = Cette position est apparue deux fois. À la troisième, c’est match nul.
warning-limit = { $moves ->
    [one] C’est le dernier coup de { $side } avant le match nul.
   *[other] Il reste { $moves } coups à { $side } avant le match nul.
}
result-you-win = Tu as gagné
result-they-win = { $name } a gagné
result-unfinished = Inachevée
result-you-beat = Tu as battu { $name } !
result-you-beat-helped = Tu as battu { $name }, avec de l’aide
result-you-drew = Match nul contre { $name }
result-they-win-this-one = { $name } gagne cette fois
result-person-wins = { $name } gagne !
result-you-beat-friend = Tu as battu ton ami !
result-friend-beat-you = Ton ami a gagné
result-drew-with-friend = Match nul contre ton ami
result-beat = { $winner } ({ $side }) a battu { $loser }
result-drew = Match nul entre { $first } et { $second }
result-so-close = Presque ! Ton pion en { $vanished } a disparu juste quand tu complétais la ligne.
result-resigned = { $side } a abandonné.
result-out-of-time = Le temps de { $side } est écoulé.
result-left = { $side } a quitté la partie.
ended-by-resignation = par abandon
ended-on-time = au temps
ended-by-absence = par forfait
result-unsent = Tu n’as pas encore envoyé ce résultat à ton ami.
result-helped = Pour avoir la coche, gagne sans « Indices », « Annuler » ni « Joue pour moi ».
result-unscored = Cette partie ne compte pas dans le score.
result-beat-strongest = Tu as battu l’adversaire le plus fort, sans aide !
shared-won = Ton ami a battu { $name }
shared-won-helped = Ton ami a battu { $name }, avec de l’aide
shared-lost = { $name } a battu ton ami
shared-drew = Match nul entre ton ami et { $name }
next-unaided = Essayer sans aide
next-opponent = Défier { $name }
next-easier = Essayer { $name }
next-board = Passer en { $size }×{ $size }
next-journey = Place au Voyage
refused-taken = La case { $cell } est prise.
refused-lantern = On ne joue pas sur une lanterne. Elle compte déjà pour les deux camps.
refused-home = C’est la maison de { $side }. Seul { $side } peut y jouer.
refused-not-yet-gone = Le pion en { $cell } est encore là. Choisis une case vide.
refused-off-board = Cette grille n’a pas de case { $cell }.
refused-not-your-turn = Ce n’est pas ton tour.
refused-not-connected = Cette partie est hors ligne.
refused-no-friend = Ton ami n’est pas encore là.
refused-looking-back = C’est une position passée. Appuie d’abord sur « Retour au jeu ».
refused-game-over = Cette partie est finie.
refused-solved = Tu as déjà trouvé. Appuie sur « Suivant » pour continuer.
refused-review = La partie s’arrête ici. Reviens en arrière, puis appuie sur une case pour essayer un autre coup.
no-help-with-friend = Pas d’aide contre un ami. Tu pourras analyser la partie quand elle sera finie.
moved-on-elsewhere = Cette partie a changé dans une autre fenêtre. Voici la dernière position.
moves-hidden = Le mode mémoire cache les coups jusqu’à la fin de la partie.
move-name = Coup { $number } de { $side }, { $cell }
move-vanished = { $cell } a disparu
copied = C’est copié. Envoie-le à un ami.
copied-result = Résultat copié. Il ne révèle pas la solution.
copy-to-file = La copie a échoué. Ce texte a donc aussi été enregistré dans le fichier { $path }.
copy-by-typing = La copie a échoué. Ton ami peut taper le texte ci-dessous.
loaded = La partie est ouverte. Vous pouvez la continuer à deux.
loaded-and-shelved = Ta partie précédente est gardée dans Parties.
link-friend-played = Tu as les { $side }. Ton ami a joué { $cell }.
link-invited = Un ami t’invite. Tu as les { $side } et tu commences.
link-earlier = Ce lien date d’un coup précédent. Voici la dernière position.
link-seems-own = Ce lien semble venir d’une de tes parties : la voici.
link-open-as-new = Ouvrir à part
link-differs = Ce lien contient des coups différents. Les deux versions sont dans Parties.
which-side = Quel était ton camp ?
which-side-detail = Choisis ton camp pour ajouter cette partie à ton score.
i-am-side = J’ai les { $side }
alert-bad-link = Impossible d’ouvrir cette partie : { $reason }
alert-nothing-to-paste = Il n’y a rien à coller. Copie d’abord le lien d’une partie.
alert-cannot-save = Fleeting ne peut pas sauvegarder : le stockage est bloqué ou plein. Il va continuer d’essayer.
alert-saved-again = La sauvegarde fonctionne à nouveau, et tout est enregistré.
alert-damaged = La sauvegarde qui contenait { $contents } est abîmée. Fleeting n’y a pas touché et en a créé une autre.
alert-newer = La sauvegarde qui contient { $contents } vient d’un Fleeting plus récent. Cette version n’y a pas touché et en a créé une autre.
save-settings = tes réglages
save-progress = tes leçons et tes énigmes
save-journey = tes étoiles et tes grilles du jour
save-scores = tes scores
save-rooms = tes parties en direct
save-current = ta dernière partie
save-game = certaines de tes parties
risk-after-a-week = Ce navigateur efface tes sauvegardes après une semaine sans visite. Pour les garder, installe Fleeting depuis les Réglages, ou utilise « Exporter ».
risk-on-quitting = Quand le jeu est dans un autre site, ce navigateur efface tes sauvegardes en se fermant. Pour les garder, utilise « Exporter » dans Parties.

## The coach's panels

value-win-short = G{ $moves }
value-loss-short = P{ $moves }
value-draw-short = =
value-best-defence = Mieux
value-holds = OK
engine-failed = L’ordinateur est en panne
engine-failed-detail = Vérifie ta connexion et réessaie, ou recharge la page.
coach-working = Le coach réfléchit…
coach-best = C’est le meilleur coup de { $side }. Appuie longtemps sur une case pour voir son effet.
coach-other = Voici ce qui arrive si { $side } joue là.
coach-play-this = Joue le point vert.
coach-unproved = { $estimate }. Appuie longtemps sur une case pour voir son effet.
legend = Comprendre les indices
legend-ask = Appuie longtemps sur une case vide, ou survole-la, pour voir son effet.
legend-win = En jouant là, tu gagnes en 2 de tes coups.
legend-loss = En jouant là, tu perds en 2 coups.
legend-holds = La plupart des coups perdent, mais celui-ci est peut-être sûr.
legend-chances = L’analyse classe les trois meilleurs coups. Voici les chances de gagner après l’un d’eux.
legend-dot = Le point montre le coup du coach. Il est vert quand le coach est sûr de lui.
legend-disc = Les ronds numérotés montrent les prochains coups d’un camp, dans l’ordre.
legend-band = Une bande montre une ligne importante, dans la couleur de son camp.
legend-dashes = Les pointillés montrent une ligne impossible à compléter, car un pion disparaît avant.
demo-title = Les meilleurs coups
side-plays = { $side } joue { $cell }
demo-threat = Le prochain coup pourrait gagner en { $cell }.
demo-detail = Tu retrouveras ta partie après ces coups.
demo-stop = Stop
review-verdict = { $verdict } de { $side }.
review-nothing-better = { $side } n’avait pas de meilleur coup.
review-overrules-hint = Un indice aurait aussi proposé ce coup. Seule la suite a révélé son défaut.
review-loses-sooner = { $side } ne pouvait plus sauver la partie. Ce coup perd seulement plus vite.
review-probably-lost = { $side } avait sans doute déjà perdu.
review-sure-loss = { $cell } mène à une défaite assurée.
review-sure-win = { $cell } mène à une victoire assurée.
review-proved-later = Les coups suivants le prouvent.
review-close = Fermer l’analyse
review-progress = { $done ->
    [one] Le coach a vérifié { $done } coup sur { $all }…
   *[other] Le coach a vérifié { $done } coups sur { $all }…
}
review-try-moves = Appuie sur une case vide pour l’essayer, ou sur un point pour essayer un meilleur coup.
variation-tag = Variante
variation-title = Tu essaies d’autres coups
variation-detail = La variante commence au coup { $number } de { $side }. La partie enregistrée ne change pas.
ranking = Meilleurs coups de { $side } : { $moves }.
ranked-move = { $cell } ({ $worth })
percent = { $percent } %
rank = { $rank ->
    [1] 1er
    [2] 2e
   *[3] 3e
}
blunder-at = Coup { $number } de { $side }
blunder-find-win = Tu as joué { $cell } et laissé filer la victoire. Trouve un coup qui la garde.
blunder-find-better = Tu as joué { $cell }, qui perd. Trouve un coup plus sûr.
blunder-find-stronger = Tu as joué { $cell }, qui semble être une erreur. Trouve un coup plus fort.
blunder-mended = Ce coup semble meilleur.
drill-you-are = Tu as les { $side }
drill-solved = Bravo
drill-wrong = Pas ce coup-là
drill-too-slow = C’est trop lent : on peut gagner plus vite.
drill-vanished = { $vanished } a disparu quand tu as joué : la ligne { $line } n’est donc pas complète.
drill-no-win = { $moves ->
    [one] { $cell } ne gagne pas.
   *[other] { $cell } ne gagne pas en { $moves } coups.
}
drill-weaker = Il semble y avoir un coup bien plus fort que { $cell }.
drill-no-win-found = Le coach ne trouve pas de victoire assurée après { $cell }.
drill-lost-before = L’analyse a montré que { $cell } finit par perdre.
puzzle-one-move = Un seul coup gagne aussi vite. Trouve-le !
puzzle-go-on = Bien. À toi de finir.
loading = Chargement…
run-rule = Trois énigmes ratées ou passées, et le parcours s’arrête.
run-already-missed = Cette énigme compte comme ratée.
run-puzzle-number = Parcours : énigme { $number }
run-score = Résolues : { $solved } · Record : { $best }
run-strikes = Ratées : { $misses } sur 3
run-over = { $solved ->
    [0] Le parcours est fini, sans énigme résolue.
    [one] Le parcours est fini : tu as résolu une énigme.
   *[other] Le parcours est fini : tu as résolu { $solved } énigmes.
}
run-new-best = C’est ton meilleur parcours !
run-best-is = Ton record est de { $best }.
run-none-yet = Regarde la solution de chacune ci-dessous.
run-again = Nouveau parcours
run-miss-title = Énigme { $number } : { $task }
run-you-played = Ton coup : { $verdict }
run-passed = Tu as passé cette énigme ou demandé la solution.
run-retry-name = Réessayer l’énigme { $number }
run-retry-task = C’est ici que tu as raté. Ton score ne changera pas.
puzzle-done = Tu as trouvé !
lesson-step = Leçon { $lesson } · Étape { $step } sur { $steps }
lesson-done = { $title } : terminé
final-test = Bats Parfait
final-test-rule = Ouvre sur un bord. La victoire ne compte que sans « Indices », « Annuler » ni « Joue pour moi ».
final-test-passed = Tu as battu Parfait : test réussi !
final-test-lost = Le test n’est pas encore réussi. Appuie sur « Revanche » pour réessayer avec X.
defences-detail = Quand X ouvre sur un bord, O n’a que cinq réponses différentes. Bats chacune avec des indices, puis sans.
defence-guided = { $name } · Avec aide
defence-unaided = { $name } · Sans aide
defence-slipped = Tu as gagné. Pour maîtriser cette défense, gagne sans erreur et sans aide.
mastery-new = À essayer
mastery-guided = Essaie sans aide
mastery-mastered = Maîtrisée

## The Journey

first-steps = Premiers pas
first-steps-idea = Cinq petites leçons pour battre l’ordinateur parfait.
first-steps-done = Terminé : { $done } sur { $all }
map-you-are-here = Tu es ici
keeper-game = Bats { $keeper }
map = Carte
start-again = Recommencer
not-now = Plus tard
hint = Indice
hint-show-cell = Voir la case
hint-line = Il y a un bon coup sur la ligne { $line }.
hint-cell = Joue { $cell }.
land-locked = { $levels ->
    [one] Pour ouvrir ce monde, finis encore un niveau du monde « { $land } ».
   *[other] Pour ouvrir ce monde, finis encore { $levels } niveaux du monde « { $land } ».
}
land-opened = Nouveau monde ouvert : { $land }.
land-completed = Tu as fini le monde « { $land } » !
journey-end = C’était le dernier monde. Mais une nouvelle grille t’attend chaque jour.
level-locked = { $title } : pas encore accessible
level-not-open = Ce niveau n’est pas encore ouvert. Finis d’abord des niveaux précédents.
level-with-stars = { $stars ->
    [one] { $title } : { $stars } étoile sur 3
   *[other] { $title } : { $stars } étoiles sur 3
}
level-caption = { $moves ->
    [one] { $place } · { $moves } coup sur { $par }
   *[other] { $place } · { $moves } coups sur { $par }
}
level-caption-over-par = { $place } · { $moves } coups, objectif { $par }
level-find-the-win = Tu peux gagner à coup sûr. Trouveras-tu comment ?
level-find-the-defence = Tu peux tenir bon. Trouveras-tu comment ?
level-move-lost-win = Ton coup { $number }, { $cell }, a laissé filer la victoire.
level-move-too-slow = Après ton coup { $number }, { $cell }, impossible de gagner à temps.
level-move-fell-in = Ton coup { $number }, { $cell }, t’a fait tomber dans le piège.
level-undo-costs = « Annuler » te ramène à ce coup, mais coûte la troisième étoile.
level-undone = C’est ici que ça a mal tourné. Essaie un autre coup.
level-more-without-undo = Pour la troisième étoile, réussis sans « Annuler ».
level-goal-win-in-time = { $moves ->
    [one] Gagne en { $moves } coup avec { $side }
   *[other] Gagne en { $moves } coups avec { $side }
}
board-for-two = Jouer avec un ami
send-as-level = En faire un niveau
setup-lands = Grilles des mondes
level-par = { $par ->
    [one] La victoire la plus rapide prend { $par } coup.
   *[other] La victoire la plus rapide prend { $par } coups.
}
level-hint-used = Tu as utilisé un indice : cette victoire vaut donc une étoile.
level-lost = { $side } peut gagner
level-win-slipped = { $side } s’en sort
level-drawn-by = Après { $cell }, { $side } joue { $reply } et peut assurer le nul.
level-earned = { $stars ->
    [1] Tu gagnes une étoile
    [2] Tu gagnes deux étoiles
   *[other] Tu gagnes les trois étoiles !
}
level-more-without-hint = Pour plus d’étoiles, réussis sans indice.
level-more-within-par = { $par ->
    [one] Pour la troisième étoile, gagne en { $par } coup.
   *[other] Pour la troisième étoile, gagne en { $par } coups.
}
level-won-at-par = Personne n’aurait pu gagner plus vite.
level-held = Tu as résisté à une attaque parfaite.
todays-board = Grille du jour
today-no-streak = Une nouvelle grille par jour
today-won = Gagnée · { $streak }
daily-board = Grille du jour
daily-streak = { $days ->
    [one] { $days } jour
   *[other] { $days } jours de suite
}
daily-your-streak = Ta série : { $streak }.
daily-not-today = Seule la grille d’aujourd’hui compte pour ta série.
daily-counts-tomorrow = Elle comptera pour ta série demain.
daily-not-yet = Cette grille ouvrira le { $date }. Voici celle d’aujourd’hui.
daily-won = Gagnée à l’essai { $tries } sur { $most }.
daily-won-late = Gagnée à l’essai { $tries }, après les { $most } essais prévus.
daily-not-won = Pas de victoire en { $most } essais.
daily-with-help = { $result } Un indice a été utilisé.
daily-try = Essai { $number } sur { $most }
daily-out-of-tries = Tes essais sont épuisés, mais gagner aujourd’hui prolonge quand même ta série.
daily-row = { $kept ->
    [one] Essai { $number } : { $kept } bon coup sur { $moves }.
   *[other] Essai { $number } : { $kept } bons coups sur { $moves }.
}
daily-first-result = Ton premier résultat : { $result }
daily-shared = Fleeting, la grille du { $date }
new-board-is-ready = Un nouveau jour commence, et sa grille est prête.
more-boards = Plus de grilles
another-board = Autre grille
extra-board = Grille bonus
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-note = Le lundi, c’est facile ; le dimanche, c’est difficile. Les jours de ta série sont entourés.
level-goal-win = Gagne avec { $side }
level-goal-hold = { $moves ->
    [one] Tiens bon { $moves } coup avec { $side }
   *[other] Tiens bon { $moves } coups avec { $side }
}
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
maker-title = Créer un niveau
maker-name = Nom de ton niveau
maker-clear = Effacer
maker-clear-question = Revenir à une simple grille 3×3 sans nom ?
maker-try = Essayer
maker-edit = Modifier
maker-brush = Pinceau
maker-cell = Case
maker-no-cell = Pas de case
maker-place = { $cell } : { $things }
maker-about-cell = Appuie pour ajouter une case, et encore une fois pour l’enlever.
maker-about-mark = Pose les pions de départ, du plus ancien au plus récent.
maker-wins = { $moves ->
    [one] { $side } gagne tout de suite.
   *[other] { $side } gagne en { $moves } coups.
}
maker-winning-moves = { $right ->
    [one] { $right } premier coup sur { $all } y parvient.
   *[other] { $right } premiers coups sur { $all } y parviennent.
}
maker-drawn = Pas de victoire assurée : { $side } doit se défendre.
maker-safe-moves = { $right ->
    [one] { $right } premier coup sur { $all } est sans danger.
   *[other] { $right } premiers coups sur { $all } sont sans danger.
}
maker-needs-mark = On joue chacun son tour, et X commence : il manque donc un pion à { $side }.
maker-too-few-cells = Il faut au moins { $least } cases où jouer.
maker-lantern-off-line = Chaque lanterne doit être sur une ligne de trois cases.
maker-not-yet = Pas encore : { $reason }.
made-unnamed = Un défi
made-own = Ton niveau
made-shared = Niveau partagé
made-refused = Impossible d’ouvrir ce niveau. { $reason }
made-long-name = Un nom ne peut pas dépasser { $most } caractères.
made-game-over = Dans cette position, la partie est déjà finie.
made-lost = Ici, le camp qui doit jouer perd quoi qu’il fasse.
made-unproved = Cette grille est trop grande pour tout calculer, et le coach n’y trouve pas de victoire rapide.

## The lands and their levels

land-name = { $land ->
    [garden] Le Jardin
    [shore] Le Rivage
    [castle] Le Château
    [canyon] Le Canyon
    [forest] La Forêt
    [summit] Le Sommet
    [amber] Le Bois d’ambre
    [bell] Le Clocher
    [ice] Glace et Sable
    [lanterns] Le Fleuve aux lanternes
    [homes] Le Village
    [crossroads] Le Carrefour
    [courtyard] La Cour
   *[other] { $land }
}
keeper-name = { $land ->
    [garden] Mousse la Taupe
    [shore] Pinçon le Crabe
    [castle] Sire Verrou
    [canyon] Rouquin le Renard
    [forest] Noisette le Hibou
    [summit] Rocaille la Chèvre
    [amber] Mielle l’Abeille
    [bell] Ding la Chauve-souris
    [ice] Flocon le Pingouin
    [lanterns] Mèche la Grenouille
    [homes] Mitaine le Chat
    [crossroads] Sage le Mage
   *[other] { $land }
}
land-idea = { $land ->
    [garden] Crée deux menaces à la fois. L’autre camp ne peut en bloquer qu’une.
    [shore] La mer emporte tous les blocages. Vise celui qui va disparaître.
    [castle] À toi de te défendre. Repère le piège avant qu’il se referme.
    [canyon] Menace à chaque coup, et c’est toi qui choisis les coups de l’autre camp.
    [forest] Un coup calme, qui ne menace rien, est parfois le plus fort.
    [summit] Ici, la victoire est loin. Tout ce que tu as appris va te servir.
    [amber] Un pion dans l’ambre ne disparaît jamais.
    [bell] Sonne la cloche, et tous les pions de l’autre camp perdent un tour.
    [ice] Un pion dure un tour de plus sur la glace, et un de moins sur le sable.
    [lanterns] Dans une ligne, une lanterne compte pour les deux camps.
    [homes] Seul son propriétaire joue dans une maison : impossible d’y bloquer.
    [crossroads] Les cases de tous les mondes se retrouvent ici.
    [courtyard] Sur cette grande grille, il faut aligner cinq pions, et chaque camp en garde huit.
   *[other] { $land }
}
# These two are selected by the ids in assets/journey/levels.json.
level-name = { $id ->
    [molehill] La Taupinière
    [seedling] La Pousse
    [bench] Le Banc
    [pond] La Mare
    [frog] La Grenouille
    [daisy] La Marguerite
    [rock-pool] La Flaque
    [pier] La Jetée
    [sandglass] Le Sablier
    [crab] Le Crabe
    [shell] Le Coquillage
    [anchor] L’Ancre
    [tower] La Tour
    [battlements] Les Créneaux
    [crown] La Couronne
    [padlock] Le Cadenas
    [helmet] Le Casque
    [gatehouse] La Grande Porte
    [lizard] Le Lézard
    [arch] L’Arche
    [water-hole] Le Point d’eau
    [mesa] Le Plateau
    [anvil] L’Enclume
    [cactus] Le Cactus
    [spider] L’Araignée
    [hare] Le Lièvre
    [beetle] Le Scarabée
    [owl] Le Hibou
    [fir] Le Sapin
    [clearing] La Clairière
    [pass] Le Col
    [ridge] La Crête
    [twin-peaks] Les Pics jumeaux
    [cairn] Le Cairn
    [eagle] L’Aigle
    [peak] La Cime
    [dewdrop] La Rosée
    [old-trunk] Le Vieux Tronc
    [firefly] La Luciole
    [acorn] Le Gland
    [wasp] La Guêpe
    [fossil] Le Fossile
    [first-chime] Le Carillon
    [clapper] Le Battant
    [echo] L’Écho
    [belfry] Le Beffroi
    [alarm] L’Alarme
    [great-bell] La Grosse Cloche
    [icicle] Le Glaçon
    [sandcastle] Le Château de sable
    [quicksand] Les Sables mouvants
    [glacier] Le Glacier
    [oasis] L’Oasis
    [dune] La Dune
    [mirage] Le Mirage
    [first-light] La Première Lueur
    [twin-lamps] Les Deux Lampes
    [ferry] Le Bac
    [kite] Le Cerf-volant
    [moth] Le Papillon de nuit
    [festival] La Fête
    [doorstep] Le Seuil
    [garden-gate] Le Portillon
    [neighbours] Les Voisins
    [homecoming] Le Retour
    [fence] La Clôture
    [village-green] La Grand-Place
    [signpost] Le Panneau
    [sleigh] Le Traîneau
    [beach-hut] Le Cabanon
    [old-clock] La Vieille Horloge
    [night-watch] La Ronde de nuit
    [last-crossing] Le Dernier Passage
    [open-four] Le Quatre ouvert
    [double-four] Le Double Quatre
    [fading-block] Le Blocage fragile
    [four-and-three] Quatre et Trois
    [quiet-three] Le Trois calme
    [falling-wall] Le Mur qui tombe
    [false-four] Le Faux Quatre
    [run-of-fours] La Pluie de quatre
    [spare-move] Le Coup d’avance
    [fresh-start] Le Nouveau Départ
    [slow-fuse] La Mèche lente
    [long-chase] La Longue Poursuite
   *[other] { $id }
}
level-sentence = { $id ->
    [molehill] Joue à côté de ton X, pour pouvoir gagner d’un côté comme de l’autre.
    [seedling] Quatre coups créent une seule menace, mais deux coups en créent deux.
    [bench] Reste près de ton pion, et laisse une case vide à chaque bout.
    [pond] Force d’abord O à bloquer ailleurs. Ensuite, la rangée du milieu est à toi.
    [frog] Force d’abord O à bloquer, puis crée deux menaces sur la grande rangée.
    [daisy] Occupe O sur la tige, et la grande rangée restera libre.
    [rock-pool] Le plus ancien pion de O va bientôt disparaître. Fais passer ta ligne par là.
    [pier] Force O à bloquer, puis vise le O du milieu.
    [sandglass] Cette fois, tu as les O. Le premier pion de X ne durera pas toujours.
    [crab] Compte les coups avant que le O disparaisse, et prépare-toi.
    [shell] Trois menaces semblent bonnes, mais échouent. Trouves-en une qui en amène d’autres.
    [anchor] Le X le plus récent te gêne, mais pas pour longtemps.
    [tower] Une seule réponse arrête X. Place-toi entre X et la grande rangée.
    [battlements] Un seul premier coup est sûr. De quelles lignes X a-t-il besoin ?
    [crown] Trois premiers coups sont sûrs, mais l’une de tes menaces te fait perdre.
    [padlock] Reste dans la rangée de X, juste à côté de lui, ou le cadenas se referme.
    [helmet] Deux premiers coups sont sûrs : une menace et un coup calme.
    [gatehouse] Rien ne semble encore dangereux, mais la plupart des premiers coups perdent.
    [lizard] Enchaîne trois menaces. La dernière est impossible à bloquer.
    [arch] Passe par le haut de l’arche, et redescends de l’autre côté.
    [water-hole] Poursuis X tout autour de l’eau, une menace après l’autre.
    [mesa] Quatre menaces de suite suffiront. Ne laisse jamais O choisir son coup.
    [anvil] Commence en bas et finis en haut, avec une menace à chaque coup.
    [cactus] Tu as le choix entre deux menaces. Une seule en amène d’autres.
    [spider] Commence par une menace. Puis joue un coup qui ne menace rien.
    [hare] Après une menace et un coup calme, X ne peut pas tout défendre.
    [beetle] Après deux menaces, le coup gagnant est un coup calme.
    [owl] Tes deux menaces échouent. Attends calmement, comme le hibou.
    [fir] Tes menaces du haut ne mènent à rien. Cherche un coup calme plus bas.
    [clearing] Un seul coup gagne, et il ne menace rien du tout.
    [pass] Seuls deux premiers coups gagnent. Ensuite, ne laisse jamais O souffler.
    [ridge] Commence sur la crête, et mélange coups calmes et menaces.
    [twin-peaks] Sur les dix premiers coups possibles, un seul gagne.
    [cairn] Il n’y a que huit cases, et pourtant il faut huit coups pour gagner.
    [eagle] Il faut douze coups pour gagner, en traversant la grille plus d’une fois.
    [peak] Il faut dix-neuf coups pour gagner, et un seul début est le bon. Prends ton temps.
    [dewdrop] Ton X dans l’ambre ne disparaît jamais. Sers-t’en pour créer deux menaces.
    [old-trunk] Ton pion dans l’ambre a tout son temps. Pas le O d’à côté.
    [firefly] Prends l’ambre maintenant. Il sera encore à toi quand le pion de O aura disparu.
    [acorn] Force O à bloquer. Puis fais une ligne qui part de l’ambre et passe par son plus ancien pion.
    [wasp] Cette fois, O veut l’ambre, et une menace ne te sauvera pas.
    [fossil] Force d’abord X à bloquer. Puis prends l’ambre et attends la grande rangée.
    [first-chime] Sonne la cloche, et le blocage de O s’effrite juste à temps pour ta ligne.
    [clapper] Sonne avant de menacer. Le O du milieu partira un tour plus tôt.
    [echo] La cloche sera bientôt libre à nouveau. Prépare-toi, puis sonne-la.
    [belfry] Force O à bloquer, et plus tard, chasse ce blocage d’un coup de cloche.
    [alarm] O aussi peut sonner la cloche. Tes pions risquent de ne pas durer.
    [great-bell] Laisse O sonner d’abord. C’est ton coup de cloche qui comptera.
    [icicle] Ton X sur la glace dure un tour de plus : assez pour créer deux menaces.
    [sandcastle] Le O sur le sable s’enfonce un tour plus tôt. Fais passer ta ligne par là.
    [quicksand] Force O à bloquer sur le sable, et prépare-toi : ce blocage va s’enfoncer.
    [glacier] Un pion sur la glace durera plus longtemps que le O d’à côté.
    [oasis] Ton pion est sur la glace. Fais bloquer O sur le sable, et le temps jouera pour toi.
    [dune] Cette fois, c’est ton pion qui est sur le sable. Défends-toi comme s’il avait déjà disparu.
    [mirage] Garde la glace pour toi, et pousse O sur le sable.
    [first-light] La lanterne compte comme un de tes pions. Sers-t’en pour créer deux menaces.
    [twin-lamps] Force O à bloquer près d’une lanterne, puis utilise l’autre.
    [ferry] La rangée de la lanterne est pleine, mais pas pour longtemps. Prépare-toi d’abord ailleurs.
    [kite] Attire X à l’écart grâce à la lanterne, puis gagne sur la grande colonne.
    [moth] La lanterne brille aussi pour X. Un seul X sur sa ligne, c’est déjà une menace.
    [festival] Commence près de la lanterne, puis reviens-y pour créer deux menaces à la fois.
    [doorstep] O ne peut jamais bloquer dans ta maison. Fais une ligne qui s’y termine.
    [garden-gate] Une menace occupe O, et la suivante mène à ta porte.
    [neighbours] Laisse ta maison vide jusqu’au tout dernier coup.
    [homecoming] Ton pion va bientôt quitter ta maison. Prépare ton retour.
    [fence] Tu ne peux pas bloquer dans la maison de O. Coupe cette ligne avant qu’elle devienne une menace.
    [village-green] Force O à bloquer jusqu’à ce que ta maison se libère.
    [signpost] La lanterne et ta maison sont sur la même ligne. Un O de plus, et X ne peut pas la bloquer.
    [sleigh] La cloche chasse le pion de X plus vite, et la glace est sur la même ligne.
    [beach-hut] Force O à bloquer sur le sable, à côté de ta maison.
    [old-clock] Ton pion dans l’ambre peut attendre que la cloche soit à toi.
    [night-watch] O a l’aide de la lanterne, et veut aussi la cloche.
    [last-crossing] O a l’ambre. Toi, tu as la lanterne, la cloche et tout ce que tu as appris.
    [open-four] Aligne quatre pions avec de la place aux deux bouts.
    [double-four] Une même case te donne quatre pions sur deux lignes à la fois.
    [fading-block] Le plus ancien pion de O disparaît à son prochain coup. Vise-le.
    [four-and-three] D’un seul coup, fais un quatre que O doit bloquer et un trois aux bouts libres.
    [quiet-three] Ne menace rien pour l’instant. Trouve la case où deux de tes lignes de trois se croisent.
    [falling-wall] Les deux plus anciens pions de O sont côte à côte. Fais passer ta ligne par les deux.
    [false-four] Tu peux aligner quatre pions tout de suite, mais ça ne mène à rien. Compte plutôt les tours.
    [run-of-fours] Chaque quatre force un blocage, et te donne un pion pour le suivant.
    [spare-move] Une menace te fait gagner un coup, et le plus ancien pion de X disparaît.
    [fresh-start] Ta grande rangée est bloquée aux deux bouts. Recommence dans celle du dessus.
    [slow-fuse] Remplis la ligne autour du premier pion de X, et sois là quand il disparaît.
    [long-chase] Les menaces s’enchaînent, et chaque blocage coûte à O son plus ancien pion.
   *[other] { $id }
}

## Live games

live-title = { $news } · Fleeting
live-title-joined = Ton ami est là
live-title-asks = Ton ami fait une demande
live-title-over = Partie finie
live-watching = Tu regardes
live-watching-detail = Cette partie a déjà deux joueurs, donc tu la regardes.
live-connecting = Connexion
live-connected = Un joueur pour l’instant
live-both-connected = Tous deux en ligne
live-you-offline = Tu es hors ligne
live-friend-offline = Ami hors ligne
live-player-offline = Un joueur est absent
reaction = { $reaction ->
    [hello] Salut !
    [thinking] Hum…
    [oops] Oups !
    [wow] Waouh !
    [nice-move] Joli coup !
   *[good-game] Belle partie !
}
react = Réagir
show-reactions = Voir les réactions d’un ami
say-reaction = { $side } dit : { $words }
live-next-game-offered = Ton ami veut continuer
live-next-game-sent = Tu attends ton ami
live-failed = Impossible d’ouvrir cette partie
live-reconnecting = Reconnexion
live-reconnecting-detail = La partie est gardée sur le serveur.
live-clocks-unknown = Les chronos tournent peut-être encore.
live-sending = Envoi
live-sending-offline = Ce n’est pas encore arrivé. L’envoi va recommencer.
live-waiting = En attente de ton ami
live-waiting-detail = Le code est { $code }. Il reste valable un jour, même si tu changes d’appli.
live-invited = Un ami t’invite
live-invited-detail = Tu aurais les { $side } · { $clock }
live-join = Rejoindre
live-leave = Quitter
live-leave-title = Quitter la partie ?
live-leave-clock = Les chronos tournent pendant ton absence.
live-leave-claim = Au bout d’une minute, ton ami peut gagner par forfait.
live-leave-unsent = Ce qui n’est pas envoyé partira dès que tu seras en ligne.
live-leave-return = Tu peux y revenir depuis Parties.
live-invite = Inviter
live-cancel = Ne plus inviter
live-cancelled = Ton invitation est annulée.
live-send-link = Envoyer le lien
live-invite-detail = Envoie le lien, montre le QR code ou dicte le code ci-dessous.
live-only-this-device = Cette adresse ne marche que sur cet appareil. Pour un ami, il faut un serveur sur le réseau.
live-other-address = Autre adresse ({ $number } sur { $count })
live-take-back = Reprendre le coup
live-offer-draw = Proposer le nul
live-accept-draw = Accepter le nul
live-accept-takeback = Rendre le coup
live-accept-rematch = Jouer la revanche
live-decline = Refuser
live-withdraw = Retirer ma demande
live-draw-offered = Ton ami propose le nul
live-draw-sent = Tu as proposé le nul
live-takeback-offered = Ton ami demande à reprendre un coup
live-takeback-sent = Tu as demandé à reprendre un coup
live-took-back = Le coup de { $side } a été repris.
live-rematch-offered = Ton ami veut une revanche
live-rematch-sent = Tu as proposé une revanche
live-offer-changed = Cette nouvelle demande remplace la précédente.
live-offer-declined = Ton ami a refusé ta demande.
live-offer-ended = Cette demande n’est plus valable.
live-move-too-late = Ton coup, { $cell }, est arrivé trop tard au serveur.
live-already-accepted = Cette demande avait déjà été acceptée.
live-friend-away = Ton ami n’est plus là. Au bout d’une minute, tu peux gagner par forfait.
live-friend-away-early = Ton ami n’est plus là. Tu peux attendre ou annuler la partie.
live-friend-gone = Ton ami a quitté le jeu
live-friend-gone-detail = Tu peux gagner par forfait maintenant, ou attendre encore.
live-friend-gone-early = Tu peux annuler la partie, ou attendre encore.
live-claim = Gagner par forfait
live-call-off = Annuler la partie
live-call-off-in = Annulée dans { $time }
live-called-off = La partie est annulée
live-called-off-detail = Elle n’avait pas commencé, donc elle ne compte pour personne.
live-left-running = Ta partie en direct continue. Tu peux y revenir depuis Parties.
live-in-other-game = Partie en direct : { $news }
live-looking = La partie en direct continue.
live-low-time = Vite, ton temps est presque écoulé !
live-make-first-move = Joue vite ton premier coup, sinon la partie sera annulée.
live-enter-code = Entrer un code
live-code-title = Le code de ton ami
live-erase = Effacer
live-wrong-code-length = Le code d’une partie a huit chiffres, mais celui-ci en a { $count }.
live-code-needs-server = Pour utiliser un code, entre d’abord l’adresse du serveur dans les Réglages. Ou colle le lien entier.
live-other-server = Cette partie est sur un autre site. Ouvre { $link }
live-no-server = Ce site ne peut pas héberger de parties en direct, mais tu peux jouer par lien.
reminder-clock = Il reste { $time }.
reminder-offline = Ta partie en direct est hors ligne.
reminder-return = Y aller
host-title = Héberger sur ce réseau ?
host-question = Cette fenêtre peut héberger la partie pour un ami sur le même Wi-Fi. Tant qu’elle est ouverte, tout le monde sur ton réseau peut s’en servir pour ouvrir Fleeting.
host-impossible = Aucun serveur n’est indiqué, et cette version de Fleeting ne peut pas héberger de parties.
host-confirm = Héberger
host-use-server = Choisir un serveur
host-failed = Cette fenêtre n’a pas pu héberger la partie : { $reason }
host-no-site = Ce Fleeting n’inclut pas la version web : ton ami doit coller le lien dans le sien.
settings-server = Serveur pour le direct
server-none = Aucun : j’héberge mes parties
server-detail = Par exemple, https://example.org/ ou 192.168.1.5:8417. Laisse vide pour héberger les parties toi-même.
server-invalid = Cette adresse n’est pas valide.
fault-no-answer = { $server } ne répond pas.
fault-unknown-host = Le nom dans { $server } est introuvable. Vérifie l’adresse et ton réseau.
fault-not-listening = Aucun serveur n’est lancé sur { $server }.
fault-insecure = { $server } n’a pas de certificat valide, ou son adresse devrait commencer par http.
fault-server-down = { $server } indique que son serveur de jeu est en panne.
fault-not-a-server = { $server } n’héberge pas de parties en direct.
refusal-too-old = Ce Fleeting est trop ancien pour le serveur. Mets-le à jour ou recharge la page.
refusal-too-new = Le serveur est trop ancien pour ce Fleeting. Demande à la personne qui le gère de le mettre à jour.
refusal-too-frequent = Ça fait trop à la fois. Réessaie dans un instant.
refusal-no-such-room = Aucune partie n’a ce code. Il est peut-être mal tapé, annulé ou trop ancien.
refusal-too-many-wrong-codes = Trop de mauvais codes ont été essayés. Attends une minute.
refusal-too-many-rooms = Trop de parties ont été ouvertes. Réessaie plus tard.
refusal-too-many-connections = Le serveur a trop de connexions.
refusal-too-many-watchers = Cette partie a trop de spectateurs.
refusal-replaced = Tu as ouvert cette partie dans trop d’autres onglets.
refusal-seat-taken = Quelqu’un d’autre a déjà rejoint cette partie.
refusal-not-seated = Tu ne joues pas dans cette partie.
refusal-stale = La partie avait déjà avancé.
refusal-not-now = Ce n’est pas possible pour l’instant.
refusal-offer-too-soon = Tu viens de le demander. Continue à jouer avant de redemander.
refusal-too-many-rematch-offers = Tu ne peux plus redemander, mais ton ami peut encore proposer une revanche.
refusal-unknown-proxy = Ce serveur n’est pas réglé pour le proxy placé devant lui. Préviens la personne qui le gère.
refusal-cannot-store = Le serveur ne peut pas enregistrer de parties pour l’instant. Rien n’a changé.

## Past games

games-empty = Aucune partie
games-record = Gagnées { $wins } · Nulles { $draws } · Perdues { $losses }
record = Ton palmarès
record-about = Étoiles, séries et rivaux
record-stars = Étoiles
record-streak = Jours de suite
record-best-streak = Meilleure série
record-best-run = Meilleur parcours
record-ladder = Victoires et défaites
record-friends = Amis
record-other-friends = Autres amis
record-matches = Duels : { $wins }–{ $losses }
record-lands = Étoiles par monde
record-land = { $stars ->
    [one] { $land } : { $stars } étoile sur { $all }
   *[other] { $land } : { $stars } étoiles sur { $all }
}
record-tries = Essais moyens pour gagner
decimal = { $whole },{ $tenths }
games-none = Tes parties sont gardées ici, pour les finir ou les revoir.
games-count = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
games-unreadable = { $count ->
    [one] Une partie enregistrée est illisible. Elle a été laissée telle quelle.
   *[other] { $count } parties enregistrées sont illisibles. Elles ont été laissées telles quelles.
}
games-players = { $x } contre { $o }
games-imported = Reçue par lien
games-live = En direct { $code }
games-invitation = Invitation { $code }
open = Ouvrir
games-unreachable = Fleeting ne peut pas accéder à cette partie pour l’instant.
games-was-helped = Avec aide
games-unsent = À envoyer
games-unsaved = Pas enregistrée
games-delete = Supprimer : { $game }
games-deleted = Partie supprimée
date-today = Aujourd’hui, { $time }
date-yesterday = Hier
date-weekday = { $weekday ->
    [1] Lundi
    [2] Mardi
    [3] Mercredi
    [4] Jeudi
    [5] Vendredi
    [6] Samedi
   *[7] Dimanche
}
date-weekday-short = { $weekday ->
    [1] Lun
    [2] Mar
    [3] Mer
    [4] Jeu
    [5] Ven
    [6] Sam
   *[7] Dim
}
date-in-year = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
date-month-of-year = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
} { $year }
date-with-year = { $date } { $year }
import-refused = Rien n’a été importé : { $reason }
import-too-large = le fichier dépasse { $limit } Mio.
import-not-an-export = le fichier est abîmé, ou n’a pas été exporté par Fleeting.
import-newer = le fichier vient d’une version plus récente de Fleeting.
progress-link-damaged = Ce lien de progression est incomplet ou abîmé. Recopie-le en entier.
progress-link-newer = Ce lien de progression demande un Fleeting plus récent.
move-progress = Changer d’appareil
move-progress-scan = Scanne ce code avec l’autre appareil, ou envoie-lui le lien.
move-progress-paste = Envoie le lien à l’autre appareil, puis colle-le là-bas dans Fleeting.
move-progress-holds = Il contient tes étoiles, tes grilles du jour, ta série, tes leçons, ton meilleur parcours et tes résultats contre l’ordinateur. Pour les parties, utilise « Exporter ».
copied-progress = Lien copié. Ouvre-le sur ton autre appareil.
add-progress-title = Progression dans ce lien
add-progress = Ajouter ici
add-progress-also = Grilles du jour gagnées : { $days } · Leçons : { $lessons } · Parties contre l’ordinateur : { $games }
add-progress-keeps = Tu gardes le meilleur des deux. Rien n’est perdu ici.
install = Installer
install-title = Installer Fleeting
install-offer = Garder Fleeting sur cet appareil ?
install-tap-share = Touche « Partager »
install-tap-add = Touche « Sur l’écran d’accueil »
install-keeps-progress = Fais-le sans fermer ce message, et ta progression suivra. « Partager » est peut-être sous les trois points.
install-by-menu = Sans fermer ce message, cherche « Installer », « Ajouter à l’écran d’accueil » ou « Ajouter au Dock » dans le menu de ton navigateur.
import-unreadable = le fichier est illisible ({ $cause }).
import-no-room = L’import s’est arrêté, car le stockage est bloqué ou plein. Importe à nouveau le fichier pour ajouter le reste.
import-no-file = Aucun fichier choisi. Tu peux aussi en déposer un sur cette fenêtre, ou lancer « fleeting import FICHIER ».
import-cut-short = le fichier s’arrête trop tôt. Il n’a peut-être pas été copié en entier.
import-broken-json = le fichier est abîmé à la ligne { $line }, colonne { $column }.
import-bad-game = la partie { $number } du fichier (id { $id }) est abîmée : { $cause }
import-wrong-result = son résultat ne correspond pas à ses coups.
import-game-too-long = elle est bien trop longue pour une vraie partie.
import-bad-part = la section « { $name } » du fichier est abîmée : { $cause }
importing = Import de tes parties…
exported = { $count ->
    [one] { $count } partie exportée, avec tes scores, ta progression et tes réglages, vers { $path }
   *[other] { $count } parties exportées, avec tes scores, ta progression et tes réglages, vers { $path }
}
exported-with-gaps = { $exported }. Certaines sauvegardes sont illisibles : il manque donc { $names } dans le fichier.
export-failed = Impossible d’écrire le fichier d’export ({ $cause }).
imported = Import terminé : { $parts }.
imported-nothing = Tu as déjà tout ça.
imported-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
imported-stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
imported-days = { $count ->
    [one] { $count } grille du jour
   *[other] { $count } grilles du jour
}

## Players and rules

setup-title = Choisis un jeu
setup-friend-title = Jouer avec un ami
setup-players = Joueurs
setup-side = Ton camp
setup-clock = Chrono
setup-opponent = Adversaire
setup-x-is = X est joué par
setup-o-is = O est joué par
setup-as-x = Je commence
setup-as-o = Je joue après
setup-rules = Grille
setup-fair-start = Départ égal
setup-beaten = { $name }, battu sans aide
setup-other-opponent = { $chosen } ne joue pas sur cette grille : { $playing } le remplace.
setup-variants = Variantes
setup-variants-chosen = Variantes : { $names }
mode-computer = Ordinateur
mode-two-people = À deux
mode-a-friend = Un ami
mode-live = En direct
mode-friend = Par lien
mode-watch = Ordi contre ordi
about-novice = Novice oublie que les pions disparaissent.
about-gentle = Gentil oublie souvent de te bloquer.
about-casual = Amateur tend de petits pièges, mais tombe dans les tiens.
about-club = Confirmé prévoit deux coups à l’avance.
about-veteran = Vétéran prévoit quatre coups à l’avance.
about-casual-larger = Amateur joue souvent sans réfléchir.
about-club-larger = Confirmé voit venir les attaques courtes, mais joue parfois trop vite.
about-veteran-larger = Vétéran a de bons plans, et se trompe environ une fois par partie.
about-expert = Expert prévoit cinq coups à l’avance.
about-expert-larger = Expert voit les attaques rapides, mais un plan lent peut lui échapper.
about-master = Maître réfléchit huit fois plus longtemps qu’Expert.
about-fair-start = Les quatre premiers coups sont déjà joués, pour que personne ne soit favori.
about-a-friend = Ton ami joue sur son propre téléphone ou ordinateur.
about-memory-mode = Les chiffres sont cachés. Retiens quel pion va disparaître !
about-perfect = Parfait ne se trompe jamais, mais si tu commences, un type d’ouverture le bat.
about-perfect-elsewhere = Parfait connaît toutes les positions et ne se trompe jamais.
about-friend = Après chaque coup, envoie un lien à ton ami, qui t’en renvoie un.
about-live = Envoie un seul lien à ton ami, et jouez ensemble tout de suite.
setup-no-clock = Sans chrono
setup-clock-name = { $minutes } min + { $seconds } s
about-clock = { $seconds ->
    [one] Chaque joueur a { $minutes } min en tout, et gagne { $seconds } seconde à chaque coup.
   *[other] Chaque joueur a { $minutes } min en tout, et gagne { $seconds } secondes à chaque coup.
}
about-no-clock = Vous pouvez réfléchir aussi longtemps que vous voulez.
rules-vanishing = Éphémère
rules-last-chance = Dernière chance
rules-head-start = Avantage
rules-classic = Classique
rules-terrace = Terrasse { $size }×{ $size }
rules-courtyard = Cour { $size }×{ $size }
rules-meadow = Prairie { $size }×{ $size }
rules-custom = Sur mesure
rules-shape = Forme de { $cells } cases
rules-special = { $kind ->
    [amber] Grille d’ambre
    [bell] Grille à cloche
    [ice] Grille de glace
    [sand] Grille de sable
    [lantern] Grille à lanterne
    [home] Grille à maisons
   *[mixed] Grille mixte
}
kind-name = { $kind ->
    [amber] Ambre
    [bell] Cloche
    [ice] Glace
    [sand] Sable
    [lantern] Lanterne
    [home-x] Maison X
   *[home-o] Maison O
}
kind-rule = { $kind ->
    [amber] Un pion dans l’ambre ne disparaît jamais.
    [bell] Jouer sur la cloche enlève un tour à tous les pions de l’autre camp.
    [ice] Un pion sur la glace dure un tour de plus.
    [sand] Un pion sur le sable dure un tour de moins.
    [lantern] Dans une ligne, une lanterne compte pour les deux camps. Personne ne joue dessus.
    [home-x] Seul X peut jouer dans la maison de X.
   *[home-o] Seul O peut jouer dans la maison de O.
}
new-board = Une nouvelle grille
new-board-short = Inédite
about-new-board = Sur cette forme, aucun camp ne peut gagner à coup sûr. Appuie encore pour en changer.
shape-title = Dessine la grille
shape-how-to = Appuie sur une case pour l’enlever ou la remettre.
shape-take-out = Enlever { $cell }
shape-put-back = Remettre { $cell }
shape-reset = Tout remettre
shape-make-solvable = Passer à 3 pions
shape-counts = { $lines ->
    [one] Elle a { $cells } cases et { $lines } ligne de { $line }, avec { $kept } pions par camp.
   *[other] Elle a { $cells } cases et { $lines } lignes de { $line }, avec { $kept } pions par camp.
}
shape-solved = Parfait peut y jouer.
shape-unsolved = Parfait joue sur les formes de 12 cases au plus, avec 3 pions par camp.
shape-too-few-cells = Cette case doit rester. Avec { $kept } pions par camp, il faut au moins { $least } cases.
shape-last-line = Cette case doit rester. Sans elle, personne ne pourrait faire de ligne.
summary-vanishing = Aligne trois pions, mais tu ne gardes que tes trois derniers.
summary-last-chance = Aligne trois pions. Tu en gardes trois, et celui qui va disparaître compte encore.
summary-classic = Aligne trois pions. Aucun ne disparaît.
summary-head-start = Aligne trois pions. { $side } a un avantage et en garde quatre. { $other } en garde trois.
summary-larger = Aligne { $line } pions, mais tu ne gardes que tes { $kept } derniers.
summary-shape = Aligne { $line } pions le long d’un trait, mais tu ne gardes que tes { $kept } derniers.
summary-special-cells = Aligne trois pions avant qu’ils disparaissent. Appuie longtemps sur une case spéciale pour voir sa règle.
custom-line = Pions à aligner
custom-kept = Pions gardés
reset-score = Effacer le score
reset-title = Effacer ce score ?
reset-question = { $draws ->
    [one] Le score est de { $wins } à { $losses }, avec { $draws } nul, en mode « { $rules } ». Tes parties et tes autres scores sont gardés.
   *[other] Le score est de { $wins } à { $losses }, avec { $draws } nuls, en mode « { $rules } ». Tes parties et tes autres scores sont gardés.
}
resign-title = Abandonner la partie ?
resign-question = Cela compte comme une défaite, et tu ne pourras pas revenir en arrière.

## Settings and shortcuts

settings-language = Langue
language-downloading = Téléchargement : { $language }…
language-download-failed = Impossible de télécharger la langue « { $language } ». Vérifie ta connexion, puis choisis-la à nouveau dans les Réglages.
follow-system = Auto
settings-theme = Thème
theme-light = Clair
theme-dark = Sombre
settings-text-size = Taille du texte
full-screen = Plein écran
settings-sound = Son
settings-volume = Volume
settings-vibration = Vibration
settings-motion = Animations
motion-full = Normales
motion-reduced = Réduites
memory-mode = Mode mémoire
shortcuts = Raccourcis
keys-digits = 1 à 9
does-digits = Jouer en 3×3, comme sur un pavé numérique
keys-name = b puis 3
does-name = Jouer une case par son nom
keys-arrows = Flèches, Entrée
does-arrows = Choisir une case et la jouer
does-lines = Lire les lignes d’une case
keys-tab = Tab, Maj+Tab
does-tab = Passer d’un bouton à l’autre
keys-undo = Ctrl+Z ou U
keys-redo = Ctrl+Y ou R
keys-ends = Début, Fin
does-ends = Première ou dernière position
does-new = Nouvelle partie ou exercice suivant
keys-clipboard = Ctrl+C, Ctrl+V
keys-text-size = Ctrl et +, − ou 0
keys-scroll = Page préc., suiv.
does-scroll = Faire défiler une fenêtre ou une page
does-escape = Fermer, arrêter ou revenir

## For screen readers

board-name = Grille
board-keys = Les flèches choisissent une case, Entrée la joue et L lit ses lignes.
say-lines = { $count ->
    [0] Aucune ligne ne passe par { $cell }.
    [one] Une ligne passe par { $cell }.
   *[other] { $count } lignes passent par { $cell }.
}
say-sentence = { $text }.
say-dialog = Boîte de dialogue : { $title }
say-vanished = Le pion de { $side } en { $cell } disparaît.
say-bell = La cloche enlève un tour aux pions de { $side }.
say-rule-of-cell = { $cell } : { $rule }
say-empty = { $cell } : vide.
say-mark = { $cell } : { $side }.
say-mark-with-countdown = { $cell } : { $side }, compte à rebours { $plies }.

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-no-webgl = Fleeting a besoin de WebGL2, que ce navigateur ne propose pas. Essaie un autre navigateur ou active l’accélération matérielle.
page-old-browser = Ce navigateur est trop ancien pour Fleeting. Mets-le à jour.
page-download-failed = Le téléchargement a échoué. Vérifie ta connexion et réessaie.
page-crashed = Fleeting s’est arrêté sans prévenir. Recharge la page pour reprendre à ton dernier coup enregistré.
page-copy-by-hand = L’accès au presse-papiers a été refusé. Sélectionne ce texte et copie-le.
page-paste-by-hand = Colle ici un lien ou une partie notée.
page-tab-leaves = La touche Tab fait maintenant sortir du jeu.
page-send-text = Une partie de Fleeting :
