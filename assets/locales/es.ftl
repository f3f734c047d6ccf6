# Spanish, neutral between Spain and Latin America. The player is addressed as tú, and no
# adjective agrees with the player. "Amigo" and "jugador" are used generically.
#
# mark: ficha
# cell: casilla
# line: línea (in a row: en línea)
# edge: borde
# side: bando
# move: jugada (quiet move: jugada tranquila)
# turn: turno
# vanish: desaparecer
# board: tablero
# game: partida
# draw: empate
# threat: amenaza
# block: bloquear, bloqueo
# computer: la máquina
# opponent: rival
# coach: entrenador
# hint: pista
# review: analizar, análisis
# puzzle: reto
# level: nivel
# land: mundo
# star: estrella
# par: meta
# streak: racha
# run: serie
# match: duelo
# rematch: revancha
# head start: ventaja
# live: en vivo
# link: enlace
# amber: ámbar
# bell: campana
# lantern: farol
# home: casa

verbatim = { $text }
list-separator = ,{" "}

## Opponents and values

novice = Novato
gentle = Amable
casual = Relajado
club = Astuto
veteran = Veterano
expert = Experto
master = Maestro
perfect = Perfecto
value-win = Gana en { $moves }
value-loss = Pierde en { $moves }
value-draw = Empate
value-unknown = No se sabe
estimate = El entrenador le da a { $side } un { $percent } % de probabilidad de ganar
draw-full = No quedan casillas libres.
draw-repetition = La misma posición apareció tres veces.
draw-limit = Nadie ganó en 50 jugadas por bando.
draw-agreement = Los jugadores acordaron un empate.

## Refusals

error-at-move = jugada { $number } de { $side }, { $text }: { $cause }
error-game-over = la partida ya terminó
error-off-board = esa casilla no está en el tablero
error-taken = en esa casilla hay una ficha de { $side }
error-not-yet-gone = en esa casilla aún hay una ficha de { $side }, y nadie puede jugar ahí hasta la próxima jugada
error-lantern = nadie puede jugar en un farol
error-home = esa casilla es la casa de { $side }, y solo { $side } puede jugar ahí
error-not-a-cell = eso no es una casilla; escribe una letra y una cifra, como b3
error-too-long = el registro de una partida ocupa 4 KiB como máximo
error-link-without-game = ese enlace no tiene ninguna partida después del signo #
error-several-games = ese texto tiene enlaces a varias partidas; pega solo uno
error-move-after-link = “{ $text }”, tras el enlace, puede ser una jugada o un comentario; pega solo el enlace
error-wrong-result = estas jugadas no terminan en { $text }; añade las que faltan o quita el resultado
error-rules-unknown = no hay reglas llamadas “{ $name }”; usa vanishing, last-chance, classic o un nombre como 5x5-4-4
error-rules-size = el tablero es cuadrado y tiene de { $least } a { $most } casillas por lado
error-rules-line = en este tablero, una línea tiene de { $least } a { $most } fichas
error-rules-kept = con este tablero y esta línea, cada bando conserva de { $least } a { $most } fichas
error-rules-missing-cell = “{ $text }” no es una casilla de este tablero ni un tipo de casilla; escribe las listas así: 4x4-3-3-a1a4d1d4-amber-b2
error-rules-too-few-cells = la forma tiene muy pocas casillas; con tantas fichas, necesita al menos { $least }
error-rules-no-line = la forma no tiene ninguna línea de { $line } casillas, así que nadie podría ganar
error-rules-kind-without-cells = falta una casilla después de “{ $kind }”; escríbelo así: 3x3-3-3-{ $kind }-a1
error-rules-listed-twice = { $cell } está en dos listas, pero una casilla o se quita o es de un solo tipo
error-rules-need-three = las casillas especiales necesitan líneas de tres y tres fichas por bando, como en 3x3-3-3-amber-a1
error-rules-lantern-off-line = el farol de { $cell } no está en ninguna línea
error-rules-lanterns-share-line = dos faroles comparten línea, así que bastaría una jugada para ganar
error-rules-no-line-for = todas las líneas pasan por la casa del otro bando, así que { $side } nunca podría ganar
error-rules-too-many-cells = el tablero tiene demasiadas posiciones para resolverlo; no pases de { $most } casillas, sin contar los faroles
error-rules-too-many-positions = el tablero tiene demasiadas posiciones para resolverlo; usa menos casillas, o menos ámbar y hielo
error-shape-without-colon = pon dos puntos tras las casillas quitadas, para indicar dónde empiezan las jugadas

## Why a move wins

why-head-wins-now = { $cell } gana ya.
why-head-win = { $cell } gana en { $moves } jugadas.
why-head-loss = { $moves ->
    [one] { $cell } pierde enseguida.
   *[other] { $cell } pierde en { $moves } jugadas.
}
why-head-draw = { $cell } lleva al empate.
why-head-unknown = El entrenador no sabe quién gana después de { $cell }.
why-wins-now = Completa { $line }.
why-must-block = { $mover } debe bloquear aquí; si no, { $defender } completa { $line }.
why-may-block = { $mover } debe bloquear aquí o tocar una campana; si no, { $defender } completa { $line }.
why-bell-parries = { $cell } toca la campana, y la ficha de { $defender } en { $departing } desaparece antes de poder completar { $line }.
why-threatens = Luego { $mover } podría ganar en { $target }, así que { $defender } debe bloquear ahí.
why-double-threat = Luego { $mover } podría ganar en { $first } o en { $second }, y { $defender } solo puede bloquear una.
why-threat-on-departing = Luego { $mover } puede ganar en { $target }. { $defender } no puede bloquear, porque su ficha vieja sigue ahí.
why-threat-on-home = Luego { $mover } puede ganar en { $target }. Es la casa de { $mover }, así que { $defender } no puede bloquearla.
why-block-or-ring = Luego { $mover } podría ganar en { $target }, así que { $defender } debe bloquear ahí o tocar una campana.
why-must-ring = Luego { $mover } podría ganar en { $target }, y { $defender } solo puede resistir si toca una campana.
why-false-threat = { $side } no puede completar { $line }, porque { $departing } desaparece antes.
why-false-threat-on-sand = { $side } no puede completar { $line }, porque { $departing } está en la arena y se hunde antes.
why-block-vanishes = Al final, el bloqueo de { $loser } en { $block } desaparece y { $winner } completa { $line }.
why-owed-to-cell = { $kind ->
    [amber] La ficha de { $cell } está en ámbar, así que sigue ahí para la línea ganadora de { $winner }.
    [ice] En el hielo, la ficha de { $cell } dura lo justo para la línea ganadora de { $winner }.
    [sand] El bloqueo de { $loser } en { $cell } está en la arena, y se hunde a tiempo para que { $winner } juegue ahí.
    [lantern] El farol de { $cell } completa la línea ganadora de { $winner }.
   *[home] La jugada ganadora es { $cell }. Es la casa de { $winner }, así que { $loser } no puede bloquearla.
}
why-bell-clears = { $winner } toca la campana en { $bell }, y el bloqueo de { $loser } en { $block } desaparece a tiempo.
why-forcing-run = Con { $threats }, { $mover } obliga a { $defender } a bloquear sin parar, y luego gana en { $last }.
why-quiet = { $defender } aún no tiene nada que bloquear, pero todas sus respuestas pierden. Hasta la mejor, { $defence }, pierde ante { $answer }.
why-allows-win = Deja que { $defender } juegue en { $target } y complete { $line }.
why-uncovers = Esta jugada hace desaparecer la ficha de { $mover } en { $target }, y { $defender } completa ahí { $line }.
why-answered = { $defender } responde con { $reply }.
why-loop = Si nadie falla, cada bando repite las mismas { $count } jugadas una y otra vez.
why-fills-board = Si nadie falla, el tablero se llena sin ninguna línea.
why-drawn-by-rule = La partida acaba en empate, por repetición o por límite de jugadas, antes de que nadie pueda ganar.
why-holds-draw = Desde aquí, si nadie falla, nadie gana.
why-danger = { $defender } quiere jugar en { $start } y luego ganar con { $line }. Todas las jugadas pierden, salvo { $cells }.
why-danger-many = { $defender } quiere jugar en { $start } y luego ganar con { $line }. La mayoría de las jugadas pierden.
why-builds = Así, { $mover } tiene { $marks } fichas en la línea { $line }.
why-awaits-block = Así, { $mover } tiene { $marks } fichas en la línea { $line }, listas para cuando desaparezca el bloqueo de { $defender } en { $block }.
why-replaces = La ficha de { $leaving } va a desaparecer, y esta jugada mantiene { $marks } fichas en la línea { $line }.
why-stops = Bloquea la línea { $line }, donde { $defender } tiene { $marks ->
    [one] una ficha.
   *[other] { $marks } fichas.
}
why-opens = { $count ->
    [one] Está en una línea que { $mover } aún puede completar.
   *[other] Está en { $count } líneas que { $mover } aún puede completar.
}
why-waits = { $mover } aún no puede completar ninguna línea por ahí, así que es una jugada de espera.
suggestion = El entrenador sugiere { $cell }.

## Review

grade-best = Mejor jugada
grade-good = Buena jugada
grade-inaccuracy = Descuido
grade-loses-sooner = Pierde antes
grade-mistake = Error
grade-missed-win = Ocasión perdida
grade-blunder = Error grave
looks-best = { $cell } parece la mejor.
looks-good = { $cell } parece buena.
looks-inaccurate = { $cell } parece un descuido.
looks-mistaken = { $cell } parece un error.
looks-blundered = { $cell } parece un error grave.
misses-win = { $cell } deja pasar la ocasión de ganar en { $moves }.
review-best-was = Mejor: { $cells }.
review-fair = Ningún bando llegó a tener la partida ganada.
review-unproved = El entrenador no encontró una jugada que decidiera la partida.
review-missed-win = { $side } pudo ganar, pero su jugada { $number }, { $cell }, dejó escapar la victoria.
review-lost-by = { $side } perdió la partida por su jugada { $number }, { $cell }.
review-turned-on = La jugada { $number } de { $side }, { $cell }, parece el momento clave.
review-won-after = { $side } tenía la victoria segura desde su jugada { $number }, { $cell }.
review-lost-after = { $side } ya no podía salvarse tras su jugada { $number }, { $cell }.
review-unused-win = { $side } iba perdiendo tras su jugada { $number }, { $cell }, pero no perdió la partida.
review-losing-after = { $side } iba perdiendo en el tablero tras su jugada { $number }, { $cell }.
review-drawn-after = Tras la jugada { $number } de { $side }, { $cell }, es empate si nadie falla.

## Lessons

lesson-countdown = Fichas que se van
lesson-false-threats = Amenazas falsas
lesson-vanishing-blocks = Cuando el bloqueo desaparece
lesson-loop = Mantener el empate
lesson-edge = Por qué gana el borde
lesson-courtyard = Salimos al Patio
# These two are selected by the ids in assets/lessons.json.
step-task = { $id ->
    [watch] Juega en cualquier casilla vacía y mira la X que tiene un 1. Cada bando conserva tres fichas. El número de una ficha dice cuántos turnos le quedan.
    [lasting] Haz tres en línea. Tu ficha con un 1 desaparece cuando juegas, así que solo te sirven las otras dos.
    [decoy] Busca la victoria de verdad. Dos casillas parecen ganar, pero una de esas líneas necesita una ficha que está a punto de desaparecer.
    [ignore] Pon dos fichas tuyas en línea. No hace falta bloquear b3, porque la ficha de O en a3 desaparece en la próxima jugada de O.
    [aim] Haz una línea que pase por la O que tiene un 2 y gana en dos jugadas. O no puede jugar sobre su propia ficha, aunque esté a punto de desaparecer.
    [force] Gana en tres jugadas. Si tienes dos en línea, O debe bloquear. Haz que siga bloqueando hasta que un bloqueo desaparezca.
    [corner] Juega en los puntos verdes y mira cómo cada bando repite las mismas cuatro jugadas. Si X abre en una esquina, solo el centro es seguro.
    [centre] Juega en los puntos verdes. Si X abre en el centro, ocupa una esquina, nunca un borde.
    [hold] Haz cuatro jugadas sin perder. X abre en una esquina, y esta vez no tienes ayuda.
    [open-four] Haz cuatro en línea con una casilla vacía en cada extremo y gana en dos jugadas. Aquí se gana con cinco en línea, y cada bando conserva ocho fichas.
    [stop-three] Evita que las tres X de la diagonal larga pasen a ser cuatro con los dos extremos libres.
    [old-block] Pon cuatro fichas en una línea que pase por la O que tiene un 2 y gana en dos jugadas. Esa ficha va a desaparecer, y O no podrá volver a jugar ahí a tiempo.
   *[other] { $id }
}
step-done = { $id ->
    [watch] Tu ficha más vieja desapareció y todos los números bajaron uno. Una ficha nueva empieza en 6.
    [lasting] La línea ganadora siempre la forman tus tres últimas jugadas.
    [decoy] La fila 1 solo parecía ganar. Tu ficha de a1 habría desaparecido al jugar en c1.
    [ignore] Ahora O debe bloquearte. Mira siempre los números antes de bloquear.
    [aim] El bloqueo desapareció y O no pudo volver a ponerlo. Así terminan todas las victorias seguras.
    [force] O bloqueó siempre que pudo y, aun así, perdió.
    [corner] Ese es el ciclo: cuatro jugadas por bando. Si el tablero queda igual tres veces, es empate.
    [centre] Te mantuviste a salvo. Bloquea solo las líneas que de verdad se pueden completar, y no confíes en un bloqueo a punto de desaparecer.
    [hold] Abrir en el centro o en una esquina solo da un empate. La próxima lección enseña la apertura que gana.
    [open-four] O solo podía bloquear un extremo. Por eso, tres fichas en medio de una línea larga ya son una amenaza.
    [stop-three] Si ves tres en línea, bloquea enseguida. Pero recuerda que un bloqueo desaparece tras ocho jugadas tuyas.
    [old-block] Aquí también deciden los bloqueos que desaparecen. En la pestaña Retos hay muchas más posiciones en este tablero.
   *[other] { $id }
}
step-edge-guided = Abre en cualquier borde y luego juega en los puntos verdes. Desde tu segunda jugada, haz que O no pare de bloquear.
step-edge-guided-done = O nunca tuvo salida. Ahora gana sin ayuda.
step-edge-unaided = Abre en cualquier borde y gana sin fallar ni una jugada. Es la misma defensa, pero sin ayuda.
step-edge-unaided-done = Ya dominas esta defensa.
defence-centre = Centro
defence-far-edge = Borde lejano
defence-near-corner = Esquina cercana
defence-near-edge = Borde cercano
defence-far-corner = Esquina lejana
puzzle-task = { $moves ->
    [one] { $side } juega y gana
   *[other] { $side } puede ganar en { $moves } jugadas
}

## Navigation and buttons

title = Fleeting
tab-play = Jugar
tab-journey = Viaje
tab-puzzles = Retos
tab-games = Partidas
settings = Ajustes
undo = Deshacer
redo = Rehacer
hints = Pistas
play-for-me = Juega por mí
share = Compartir
paste = Pegar enlace
paste-text = Pegar
paste-reply = Pegar respuesta
send-move = Enviar jugada
send-invitation = Enviar invitación
send-result = Enviar resultado
send-again = Reenviar
resign = Rendirse
back-to-game = Volver al juego
export = Exportar
import = Importar
new-game = Nueva partida
rematch = Revancha
review = Analizar
more = Más
moves = Jugadas
read-more = Leer más
change-game = Cambiar juego
watch-again = Ver partida
try-it-yourself = Inténtalo tú
pause = Pausar
resume = Reanudar
play-on = Seguir jugando
show-me = Muéstrame
show-answer = Ver solución
go-there = Ver esa jugada
try-again = Reintentar
previous = Anterior
next = Siguiente
skip = Saltar
back = Atrás
start = Empezar
cancel = Cancelar
done = Listo
ok = Aceptar
step-less = { $label }, { $value }: menos
step-more = { $label }, { $value }: más

## The game in progress

you = Tú
friend = Amigo
player-number = Jugador { $number }
face-name = { $face ->
    [fox] Zorro
    [penguin] Pingüino
    [cat] Gato
    [frog] Rana
    [owl] Búho
    [bee] Abeja
    [crab] Cangrejo
    [goat] Cabra
    [bat] Murciélago
    [mole] Topo
    [knight] Caballero
   *[wizard] Mago
}
person-title = Cara y nombre
person-name = Nombre
person-add-name = Añadir nombre
person-change = { $name }. Cambiar cara y nombre
person-change-name = Nombre: { $name }. Cambiar nombre
first-to-three = A 3 victorias
match-next-game = Siguiente partida
match-new = Nuevo duelo
match-won = ¡{ $name } gana el duelo!
match-you-won = ¡Ganaste el duelo!
match-final-score = El marcador final es { $most }–{ $fewest }.
match-point = ¡Una victoria más puede cerrar el duelo!
match-decider = ¡Dos a dos! Quien gane ahora se lleva el duelo.
head-start-about = Ventaja: las fichas duran un turno más
head-start-nobody = Nadie
score-card = { $first } { $score } { $second }. Cambiar juego
score-draws = { $draws ->
    [one] 1 empate
   *[other] { $draws } empates
}
status-your-move = Te toca
status-your-move-as = Te toca, con { $side }
status-unsent = Ahora envíala
status-unsent-detail = Puedes deshacer tu jugada mientras no la envíes.
status-invite = Invita a tu amigo
status-invite-detail = Le toca empezar, así que envíale el enlace.
status-waiting = Le toca a tu amigo
status-waiting-detail = Abre o pega el enlace que te envíe tu amigo. La partida queda guardada en Partidas.
status-thinking = { $name } está pensando…
status-paused = En pausa
status-paused-detail = “Juega por mí”, en Más, muestra las jugadas una a una.
status-looking = Jugada anterior
status-looking-detail = Pulsa “Seguir jugando” para continuar desde aquí.
status-looking-fixed = Estas jugadas no se pueden cambiar.
status-dealing = Eligiendo una apertura
status-dealt = Las cuatro primeras jugadas ya están hechas. En la revancha se cambia de bando.
status-replayed = La misma apertura, con los bandos cambiados.
no-fair-opening = Con estas reglas no hay aperturas equilibradas, así que el tablero empieza vacío.
status-typing = Columna { $column }: ahora escribe la fila.
status-yours-vanishes = Tu ficha de { $cell } desaparecerá cuando juegues.
status-theirs-vanishes = La ficha de { $side } en { $cell } desaparecerá cuando juegue { $side }.
status-several-of-yours-vanish = Tus fichas de { $cell } desaparecerán cuando juegues.
status-several-of-theirs-vanish = Las fichas de { $side } en { $cell } desaparecerán cuando juegue { $side }.
status-yours-may-win = Tu ficha de { $cell } aún cuenta en esta jugada, y luego desaparece.
status-theirs-may-win = La ficha de { $side } en { $cell } aún cuenta en esta jugada, y luego desaparece.
status-line-made = La línea ganadora es { $lines }.
status-your-line-broke = Tu ficha de { $vanished } desapareció justo al hacer la línea.
status-their-line-broke = La ficha de { $side } en { $vanished } desapareció justo al formarse la línea.
board-turn = Turno de { $side }
side-to-move = Juega { $side }
side-wins = Gana { $side }
drawn-because = Empate. { $reason }
countdown-tip = Esta ficha desaparece cuando pones otra.
warning-move-repeats = Si juegas en { $cells }, es empate por repetición.
warning-reply-repeats = Si juegas en { $cells }, { $side } puede empatar por repetición.
warning-second-time = Esta posición ya apareció dos veces. A la tercera, es empate.
warning-limit = { $moves ->
    [one] Es la última jugada de { $side } antes del empate.
   *[other] A { $side } le quedan { $moves } jugadas antes del empate.
}
result-you-win = Ganaste
result-they-win = Ganó { $name }
result-unfinished = Sin terminar
result-you-beat = ¡Venciste a { $name }!
result-you-beat-helped = Venciste a { $name }, con ayuda
result-you-drew = Empataste con { $name }
result-they-win-this-one = Esta vez ganó { $name }
result-person-wins = ¡Gana { $name }!
result-you-beat-friend = ¡Venciste a tu amigo!
result-friend-beat-you = Te ganó tu amigo
result-drew-with-friend = Empataste con tu amigo
result-beat = { $winner } ({ $side }) venció a { $loser }
result-drew = { $first } empató con { $second }
result-so-close = ¡Casi! Tu ficha de { $vanished } desapareció justo al hacer la línea.
result-resigned = { $side } se rindió.
result-out-of-time = { $side } se quedó sin tiempo.
result-left = { $side } abandonó la partida.
ended-by-resignation = por rendición
ended-on-time = por tiempo
ended-by-absence = por abandono
result-unsent = Aún no se lo has enviado a tu amigo.
result-helped = Para superar a este rival, gana sin Pistas, Deshacer ni “Juega por mí”.
result-unscored = Esta partida no cuenta para el marcador.
result-beat-strongest = ¡Venciste al rival más fuerte, y sin ayuda!
shared-won = Tu amigo venció a { $name }
shared-won-helped = Tu amigo venció a { $name }, con ayuda
shared-lost = { $name } venció a tu amigo
shared-drew = Tu amigo empató con { $name }
next-unaided = Probar sin ayuda
next-opponent = Retar a { $name }
next-easier = Jugar con { $name }
next-board = Pasar al { $size }×{ $size }
next-journey = Ahora, el Viaje
refused-taken = { $cell } está ocupada.
refused-lantern = En un farol no se juega. Ya cuenta para los dos bandos.
refused-home = Esa es la casa de { $side }. Solo { $side } puede jugar ahí.
refused-not-yet-gone = La ficha de { $cell } sigue ahí. Elige una casilla vacía.
refused-off-board = En este tablero no existe { $cell }.
refused-not-your-turn = No es tu turno.
refused-not-connected = Esta partida no tiene conexión.
refused-no-friend = Tu amigo aún no ha entrado.
refused-looking-back = Esta es una posición anterior. Primero pulsa “Volver al juego”.
refused-game-over = Esta partida ya terminó.
refused-solved = Ya lo resolviste. Pulsa Siguiente para ver otro.
refused-review = La partida termina aquí. Retrocede y pulsa una casilla para probar otra jugada.
no-help-with-friend = Contra un amigo no hay ayuda. Podrás analizar la partida cuando termine.
moved-on-elsewhere = Esta partida cambió en otra ventana. Esta es la última posición.
moves-hidden = El modo memoria oculta las jugadas hasta el final de la partida.
move-name = Jugada { $number } de { $side }, { $cell }
move-vanished = desapareció { $cell }
copied = Copiado. Envíaselo a un amigo.
copied-result = Resultado copiado. No revela la solución.
copy-to-file = No se pudo copiar, así que este texto se guardó también en el archivo { $path }.
copy-by-typing = No se pudo copiar. Tu amigo puede teclear el texto de abajo.
loaded = Partida abierta. Dos personas pueden seguir jugando desde aquí.
loaded-and-shelved = Tu partida anterior quedó guardada en Partidas.
link-friend-played = Juegas con { $side }. Tu amigo jugó en { $cell }.
link-invited = Un amigo te invita. Juegas con { $side } y empiezas tú.
link-earlier = Ese enlace es de un momento anterior de la partida. Esta es la última posición.
link-seems-own = Ese enlace parece de una partida tuya, así que aquí la tienes.
link-open-as-new = Abrir como nueva
link-differs = Ese enlace tiene otras jugadas. Las dos versiones están en Partidas.
which-side = ¿Cuál era tu bando?
which-side-detail = Elige tu bando para sumar esta partida a tu marcador.
i-am-side = Soy { $side }
alert-bad-link = No se pudo abrir esa partida: { $reason }
alert-nothing-to-paste = No hay nada que pegar. Primero copia el enlace de una partida.
alert-cannot-save = Fleeting no puede guardar: el almacenamiento está bloqueado o lleno. Seguirá intentándolo.
alert-saved-again = Ya se puede guardar otra vez, y todo está guardado.
alert-damaged = El archivo que guardaba { $contents } está dañado. Fleeting lo dejó como estaba y creó uno nuevo.
alert-newer = El archivo que guarda { $contents } es de un Fleeting más reciente. Esta versión lo dejó como estaba y creó uno nuevo.
save-settings = tus ajustes
save-progress = tus lecciones y retos
save-journey = tus estrellas y tableros diarios
save-scores = tus marcadores
save-rooms = tus partidas en vivo
save-current = tu última partida
save-game = algunas de tus partidas
risk-after-a-week = Este navegador borra tus datos si pasas una semana sin entrar. Para conservarlos, instala Fleeting desde Ajustes o usa Exportar.
risk-on-quitting = Dentro de otro sitio, este navegador borra tus datos al cerrarse. Para conservarlos, usa Exportar en Partidas.

## The coach's panels

value-win-short = G{ $moves }
value-loss-short = P{ $moves }
value-draw-short = =
value-best-defence = Mejor
value-holds = OK
engine-failed = La máquina no puede pensar
engine-failed-detail = Revisa tu conexión y vuelve a intentarlo, o recarga la página.
coach-working = El entrenador está pensando…
coach-best = Es la mejor jugada de { $side }. Mantén pulsada una casilla para ver qué pasaría.
coach-other = Esto es lo que pasa si { $side } juega ahí.
coach-play-this = Juega en el punto verde.
coach-unproved = { $estimate }. Mantén pulsada una casilla para ver qué pasaría.
legend = Qué indican las pistas
legend-ask = Mantén pulsada una casilla vacía, o señálala, para ver qué pasaría.
legend-win = Si juegas ahí, ganas en 2 jugadas tuyas.
legend-loss = Si juegas ahí, pierdes en 2 jugadas.
legend-holds = La mayoría de las jugadas pierden, pero esta puede ser segura.
legend-chances = El análisis ordena las tres mejores jugadas. Esta es la probabilidad de ganar tras una de ellas.
legend-dot = El punto es la jugada del entrenador. Es verde cuando está seguro.
legend-disc = Los círculos con número son las próximas jugadas de un bando, en orden.
legend-band = Una franja señala una línea importante, con el color de su bando.
legend-dashes = Las rayitas señalan una línea que no se puede completar, porque antes desaparece una ficha.
demo-title = Las mejores jugadas
side-plays = { $side } juega en { $cell }
demo-threat = La próxima jugada podría ganar en { $cell }.
demo-detail = Después de estas jugadas, vuelves a tu partida.
demo-stop = Parar
review-verdict = Jugó { $side }. { $verdict }.
review-nothing-better = { $side } no tenía una jugada mejor.
review-overrules-hint = Una pista también habría elegido esta jugada. El error solo se vio más tarde.
review-loses-sooner = { $side } ya no podía salvar la partida. Esta jugada solo adelanta la derrota.
review-probably-lost = Es probable que { $side } ya tuviera la partida perdida.
review-sure-loss = { $cell } lleva a una derrota segura.
review-sure-win = { $cell } lleva a una victoria segura.
review-proved-later = Las jugadas siguientes lo demuestran.
review-close = Cerrar análisis
review-progress = Jugadas analizadas: { $done } de { $all }…
review-try-moves = Pulsa una casilla vacía para probarla, o un punto para probar una jugada mejor.
variation-tag = Alternativa
variation-title = Estás probando otras jugadas
variation-detail = Empieza en la jugada { $number } de { $side }. La partida guardada no cambia.
ranking = Mejores jugadas de { $side }: { $moves }.
ranked-move = { $cell } ({ $worth })
percent = { $percent } %
rank = { $rank ->
    [1] 1.ª
    [2] 2.ª
   *[3] 3.ª
}
blunder-at = Jugada { $number } de { $side }
blunder-find-win = Jugaste en { $cell } y se te escapó la victoria. Busca una jugada que la conserve.
blunder-find-better = Jugaste en { $cell }, que pierde. Busca una jugada más segura.
blunder-find-stronger = Jugaste en { $cell }, y parece un error. Busca una jugada más fuerte.
blunder-mended = Esa jugada parece mejor.
drill-you-are = Juegas con { $side }
drill-solved = Muy bien
drill-wrong = Esa no es
drill-too-slow = Así tardas demasiado: se puede ganar antes.
drill-vanished = { $vanished } desapareció cuando jugaste, así que { $line } no es una línea.
drill-no-win = { $moves ->
    [one] { $cell } no gana.
   *[other] { $cell } no gana en { $moves } jugadas.
}
drill-weaker = Parece que hay una jugada mucho más fuerte que { $cell }.
drill-no-win-found = El entrenador no ve una victoria segura tras { $cell }.
drill-lost-before = Según el análisis, { $cell } acaba perdiendo.
puzzle-one-move = Solo una jugada gana tan rápido. ¡Encuéntrala!
puzzle-go-on = Bien. Ahora termínalo.
loading = Cargando…
run-rule = Si fallas o saltas tres retos, se acaba la serie.
run-already-missed = Este cuenta como fallo.
run-puzzle-number = Serie: reto { $number }
run-score = Resueltos: { $solved } · Récord: { $best }
run-strikes = Fallos: { $misses } de 3
run-over = { $solved ->
    [one] Fin de la serie: resolviste un reto.
   *[other] Fin de la serie: resolviste { $solved } retos.
}
run-new-best = ¡Es tu mejor serie hasta ahora!
run-best-is = Tu récord es { $best }.
run-none-yet = Mira abajo cómo se gana cada uno.
run-again = Nueva serie
run-miss-title = Reto { $number }: { $task }
run-you-played = Tu jugada: { $verdict }
run-passed = Saltaste este reto o pediste la solución.
run-retry-name = Reintentar el reto { $number }
run-retry-task = Aquí es donde fallaste. Tu resultado no cambiará.
puzzle-done = ¡Lo resolviste!
lesson-step = Lección { $lesson } · Paso { $step } de { $steps }
lesson-done = { $title }: lección superada
final-test = Vence a Perfecto
final-test-rule = Abre en un borde. La victoria solo cuenta sin Pistas, Deshacer ni “Juega por mí”.
final-test-passed = ¡Venciste a Perfecto y aprobaste!
final-test-lost = Aún no has aprobado. Pulsa Revancha para intentarlo de nuevo con X.
defences-detail = Si X abre en un borde, O solo tiene cinco respuestas distintas. Vence cada una con pistas y luego sin ellas.
defence-guided = { $name } · Con ayuda
defence-unaided = { $name } · Sin ayuda
defence-slipped = Ganaste. Para dominar esta defensa, gana sin fallos y sin ayuda.
mastery-new = Sin probar
mastery-guided = Ahora sin ayuda
mastery-mastered = Dominada

## The Journey

first-steps = Primeros pasos
first-steps-idea = Cinco lecciones cortas te enseñan a vencer a la máquina perfecta.
first-steps-done = Llevas { $done } de { $all }
map-you-are-here = Estás aquí
keeper-game = Vence a { $keeper }
map = Mapa
start-again = Reiniciar
not-now = Ahora no
hint = Pista
hint-show-cell = Ver la casilla
hint-line = Hay una buena jugada en la línea { $line }.
hint-cell = Juega en { $cell }.
land-locked = { $levels ->
    [one] Para abrir este mundo, supera un nivel más en { $land }.
   *[other] Para abrir este mundo, supera { $levels } niveles más en { $land }.
}
land-opened = Se abrió otro mundo: { $land }.
land-completed = ¡Completaste { $land }!
journey-end = Ese era el último mundo. Pero cada día sigue habiendo un tablero nuevo.
level-locked = { $title }: nivel cerrado
level-not-open = Ese nivel aún está cerrado. Primero supera algunos de los anteriores.
level-with-stars = { $title }: { $stars } de 3 estrellas
level-caption = { $place } · { $moves } de { $par ->
    [one] { $par } jugada
   *[other] { $par } jugadas
}
level-caption-over-par = { $place } · { $moves } jugadas, meta: { $par }
level-find-the-win = Aquí tienes una victoria segura. ¿La encuentras?
level-find-the-defence = Aquí puedes salvarte. ¿Descubres cómo?
level-move-lost-win = Tu jugada { $number }, { $cell }, dejó escapar la victoria.
level-move-too-slow = Tras tu jugada { $number }, { $cell }, ya no podías ganar a tiempo.
level-move-fell-in = Con tu jugada { $number }, { $cell }, caíste en la trampa.
level-undo-costs = Deshacer te lleva a esa jugada, pero te cuesta la tercera estrella.
level-undone = Aquí estuvo el error. Prueba otra jugada.
level-more-without-undo = Para la tercera estrella, lógralo sin Deshacer.
level-goal-win-in-time = { $moves ->
    [one] Gana con { $side } en una jugada
   *[other] Gana con { $side } en { $moves } jugadas
}
board-for-two = Jugar con un amigo
send-as-level = Enviar como nivel
setup-lands = Tableros de los mundos
level-par = { $par ->
    [one] La victoria más rápida es en una jugada.
   *[other] La victoria más rápida es en { $par } jugadas.
}
level-hint-used = Usaste una pista, así que esta victoria vale una estrella.
level-lost = Ahora { $side } puede ganar
level-win-slipped = { $side } se escapa
level-drawn-by = Tras { $cell }, { $side } juega en { $reply } y ya puede mantener el empate.
level-earned = { $stars ->
    [1] Ganaste una estrella
    [2] Ganaste dos estrellas
   *[other] ¡Ganaste las tres estrellas!
}
level-more-without-hint = Para ganar más estrellas, lógralo sin pistas.
level-more-within-par = { $par ->
    [one] Para la tercera estrella, gana en una jugada.
   *[other] Para la tercera estrella, gana en { $par } jugadas.
}
level-won-at-par = Nadie habría ganado más rápido.
level-held = Resististe un ataque perfecto.
todays-board = Tablero de hoy
today-no-streak = Cada día, un tablero nuevo
today-won = Ganado · { $streak }
daily-board = Tablero diario
daily-streak = { $days ->
    [one] 1 día
   *[other] { $days } días seguidos
}
daily-your-streak = Tu racha es de { $streak }.
daily-not-today = Solo el tablero de hoy suma a tu racha.
daily-counts-tomorrow = Contará para tu racha mañana.
daily-not-yet = Ese tablero se abre el { $date }. Este es el de hoy.
daily-won = Ganado en el intento { $tries } de { $most }.
daily-won-late = Ganado en el intento { $tries }, pasado el límite de { $most }.
daily-not-won = Sin victoria en { $most } intentos.
daily-with-help = { $result } Se usó una pista.
daily-try = Intento { $number } de { $most }
daily-out-of-tries = No te quedan intentos, pero si ganas hoy conservas tu racha.
daily-row = Intento { $number }. Jugadas correctas: { $kept } de { $moves }.
daily-first-result = Tu primer resultado: { $result }
daily-shared = Fleeting, tablero del { $date }
new-board-is-ready = Empieza un nuevo día, y su tablero ya está listo.
more-boards = Más tableros
another-board = Otro tablero
extra-board = Tablero extra
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-note = Los lunes son fáciles y los domingos, difíciles. Un aro señala cada día de tu racha.
level-goal-win = Gana con { $side }
level-goal-hold = { $moves ->
    [one] Resiste una jugada con { $side }
   *[other] Resiste { $moves } jugadas con { $side }
}
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
maker-title = Crear un nivel
maker-name = Nombre del nivel
maker-clear = Vaciar
maker-clear-question = ¿Volver a un tablero normal de 3×3, sin nombre?
maker-try = Probar
maker-edit = Editar
maker-brush = Pincel
maker-cell = Casilla
maker-no-cell = Hueco
maker-place = { $cell }: { $things }
maker-about-cell = Toca para añadir una casilla, y otra vez para quitarla.
maker-about-mark = Pon las fichas con las que empieza el nivel, de la más vieja a la más nueva.
maker-wins = { $moves ->
    [one] { $side } gana enseguida.
   *[other] { $side } gana en { $moves } jugadas.
}
maker-winning-moves = Primeras jugadas que lo logran: { $right } de { $all }.
maker-drawn = No hay victoria, así que { $side } se defiende.
maker-safe-moves = Primeras jugadas seguras: { $right } de { $all }.
maker-needs-mark = Se juega por turnos y empieza X, así que a { $side } le falta una ficha.
maker-too-few-cells = Un tablero necesita al menos { $least } casillas donde jugar.
maker-lantern-off-line = Cada farol debe estar en una línea de tres casillas.
maker-not-yet = Todavía no: { $reason }.
made-unnamed = Un desafío
made-own = Tu nivel
made-shared = Nivel compartido
made-refused = No se puede abrir ese nivel. { $reason }
made-long-name = Un nombre puede tener hasta { $most } caracteres.
made-game-over = En esta posición, la partida ya terminó.
made-lost = El bando al que le toca pierde, juegue lo que juegue.
made-unproved = Este tablero es demasiado grande para resolverlo, y el entrenador no ve una victoria rápida.

## The lands and their levels

land-name = { $land ->
    [garden] El Jardín
    [shore] La Playa
    [castle] El Castillo
    [canyon] El Cañón
    [forest] El Bosque
    [summit] La Cumbre
    [amber] El Pinar de Ámbar
    [bell] El Campanario
    [ice] Hielo y Arena
    [lanterns] El Río de los Faroles
    [homes] La Aldea
    [crossroads] La Encrucijada
    [courtyard] El Patio
   *[other] { $land }
}
keeper-name = { $land ->
    [garden] Musgo el Topo
    [shore] Pinzas el Cangrejo
    [castle] Don Cerrojo
    [canyon] Canelo el Zorro
    [forest] Castaño el Búho
    [summit] Roca la Cabra
    [amber] Miel la Abeja
    [bell] Tilín el Murciélago
    [ice] Copito el Pingüino
    [lanterns] Chispa la Rana
    [homes] Ovillo el Gato
    [crossroads] Romero el Mago
   *[other] { $land }
}
land-idea = { $land ->
    [garden] Haz dos amenazas a la vez. El otro bando solo puede bloquear una.
    [shore] Las olas se llevan todos los bloqueos. Apunta a uno que vaya a desaparecer.
    [castle] Ahora te toca defender. Descubre la trampa antes de que se cierre.
    [canyon] Amenaza en cada jugada, y elegirás también las del otro bando.
    [forest] Una jugada tranquila, que no amenaza nada, puede ser la más fuerte.
    [summit] Aquí se tarda en ganar. Necesitarás todo lo que has aprendido.
    [amber] Una ficha en ámbar nunca desaparece.
    [bell] Toca la campana y todas las fichas del otro bando pierden un turno.
    [ice] Una ficha dura un turno más en el hielo y uno menos en la arena.
    [lanterns] Un farol cuenta en las líneas de los dos bandos.
    [homes] En una casa solo juega su dueño, así que nadie puede bloquear ahí.
    [crossroads] Aquí se juntan las casillas de todos los mundos.
    [courtyard] En este tablero más grande se gana con cinco en línea, y cada bando conserva ocho fichas.
   *[other] { $land }
}
# These two are selected by the ids in assets/journey/levels.json.
level-name = { $id ->
    [molehill] La Madriguera
    [seedling] El Brote
    [bench] El Banco
    [pond] El Estanque
    [frog] La Rana
    [daisy] La Margarita
    [rock-pool] La Poza
    [pier] El Muelle
    [sandglass] El Reloj de Arena
    [crab] El Cangrejo
    [shell] La Caracola
    [anchor] El Ancla
    [tower] La Torre
    [battlements] Las Almenas
    [crown] La Corona
    [padlock] El Candado
    [helmet] El Casco
    [gatehouse] El Portón
    [lizard] La Lagartija
    [arch] El Arco
    [water-hole] La Charca
    [mesa] La Meseta
    [anvil] El Yunque
    [cactus] El Cactus
    [spider] La Araña
    [hare] La Liebre
    [beetle] El Escarabajo
    [owl] El Búho
    [fir] El Abeto
    [clearing] El Claro
    [pass] El Paso
    [ridge] La Cresta
    [twin-peaks] Las Cimas Gemelas
    [cairn] El Hito
    [eagle] El Águila
    [peak] La Cima
    [dewdrop] El Rocío
    [old-trunk] El Viejo Tronco
    [firefly] La Luciérnaga
    [acorn] La Bellota
    [wasp] La Avispa
    [fossil] El Fósil
    [first-chime] El Primer Toque
    [clapper] El Badajo
    [echo] El Eco
    [belfry] El Carillón
    [alarm] La Alarma
    [great-bell] La Gran Campana
    [icicle] El Carámbano
    [sandcastle] El Castillo de Arena
    [quicksand] Arenas Movedizas
    [glacier] El Glaciar
    [oasis] El Oasis
    [dune] La Duna
    [mirage] El Espejismo
    [first-light] La Primera Luz
    [twin-lamps] Los Dos Faroles
    [ferry] La Barca
    [kite] La Cometa
    [moth] La Polilla
    [festival] La Fiesta
    [doorstep] El Umbral
    [garden-gate] La Verja
    [neighbours] Los Vecinos
    [homecoming] La Vuelta a Casa
    [fence] La Cerca
    [village-green] La Plaza
    [signpost] El Letrero
    [sleigh] El Trineo
    [beach-hut] La Cabaña
    [old-clock] El Viejo Reloj
    [night-watch] La Ronda Nocturna
    [last-crossing] El Último Cruce
    [open-four] El Cuatro Abierto
    [double-four] El Doble Cuatro
    [fading-block] El Bloqueo Fugaz
    [four-and-three] Cuatro y Tres
    [quiet-three] El Tres Tranquilo
    [falling-wall] El Muro que Cae
    [false-four] El Falso Cuatro
    [run-of-fours] Lluvia de Cuatros
    [spare-move] La Jugada Extra
    [fresh-start] Vuelta a Empezar
    [slow-fuse] La Mecha Lenta
    [long-chase] La Gran Persecución
   *[other] { $id }
}
level-sentence = { $id ->
    [molehill] Juega junto a tu X, para poder ganar por cualquiera de los dos extremos.
    [seedling] Hay cuatro jugadas que crean una amenaza, y dos que crean dos.
    [bench] Quédate cerca de tu ficha y deja una casilla vacía en cada extremo.
    [pond] Primero haz que O bloquee en otro sitio. Luego, la fila del medio es tuya.
    [frog] Haz que O bloquee primero, y luego crea dos amenazas en la fila larga.
    [daisy] Entretén a O en el tallo, y la fila larga quedará libre.
    [rock-pool] La ficha más vieja de O se irá pronto. Prepara una línea que pase por ella.
    [pier] Haz que O bloquee, y luego apunta a la O del medio.
    [sandglass] Esta vez juegas con O. La primera ficha de X no durará para siempre.
    [crab] Cuenta las jugadas que faltan para que desaparezca la O, y prepárate.
    [shell] Tres amenazas parecen buenas, pero fallan. Busca una que lleve a otras.
    [anchor] La X más nueva te estorba, pero no por mucho tiempo.
    [tower] Solo una respuesta frena a X. Ponte entre X y la fila larga.
    [battlements] Solo hay una primera jugada segura. ¿Qué líneas necesita X?
    [crown] Hay tres primeras jugadas seguras, pero una de tus propias amenazas pierde.
    [padlock] Quédate en la fila de X y a su lado, o el candado se cerrará.
    [helmet] Hay dos primeras jugadas seguras. Una es una amenaza y la otra es tranquila.
    [gatehouse] Aún no se ve peligro, pero la mayoría de las primeras jugadas pierden.
    [lizard] Haz tres amenazas seguidas. La última no se puede bloquear.
    [arch] Pasa por lo alto del arco y baja por el otro lado.
    [water-hole] Persigue a X por la orilla, amenaza tras amenaza.
    [mesa] Bastan cuatro amenazas seguidas. No dejes que O elija ni una jugada.
    [anvil] Empieza abajo y termina arriba, con una amenaza en cada jugada.
    [cactus] Puedes elegir entre dos amenazas. Solo una lleva a otras.
    [spider] Empieza con una amenaza. Luego haz una jugada que no amenace nada.
    [hare] Tras una amenaza y una jugada tranquila, X no puede cubrirlo todo.
    [beetle] Tras dos amenazas, la jugada que gana es tranquila.
    [owl] Tus dos amenazas fallan. Espera en silencio, como un búho.
    [fir] Tus amenazas de arriba no llevan a nada. Busca una jugada tranquila más abajo.
    [clearing] Solo gana una jugada, y no amenaza nada de nada.
    [pass] Solo ganan dos primeras jugadas. Después, no dejes descansar a O.
    [ridge] Empieza en la cresta y mezcla jugadas tranquilas con amenazas.
    [twin-peaks] De las diez primeras jugadas posibles, solo gana una.
    [cairn] Solo hay ocho casillas, pero hacen falta ocho jugadas para ganar.
    [eagle] Se gana en doce jugadas, cruzando el tablero más de una vez.
    [peak] Se gana en diecinueve jugadas, y solo hay una forma de empezar. Tómate tu tiempo.
    [dewdrop] Tu X en ámbar nunca desaparece. Úsala para crear dos amenazas.
    [old-trunk] Tu ficha en ámbar puede esperar para siempre. La O de al lado, no.
    [firefly] Ocupa ya el ámbar. Seguirá siendo tuyo cuando se vaya la ficha de O.
    [acorn] Haz que O bloquee. Luego prepara una línea desde el ámbar que pase por la O más vieja.
    [wasp] Esta vez O quiere el ámbar, y una amenaza no te salvará.
    [fossil] Primero haz que X bloquee. Luego ocupa el ámbar y espera a la fila larga.
    [first-chime] Toca la campana, y el bloqueo de O caerá justo a tiempo para tu línea.
    [clapper] Toca la campana antes de amenazar. La O del medio se irá un turno antes.
    [echo] La campana pronto quedará libre. Prepárate y luego tócala.
    [belfry] Haz que O bloquee, y más tarde quita ese bloqueo con la campana.
    [alarm] La campana también la puede tocar O. No confíes en que tus fichas duren.
    [great-bell] Deja que O toque primero la campana. Tu toque es el que cuenta.
    [icicle] Tu X en el hielo dura un turno más: lo justo para dos amenazas.
    [sandcastle] La O de la arena se hunde un turno antes. Prepara una línea que pase por ella.
    [quicksand] Haz que O bloquee en la arena, y prepárate para cuando se hunda.
    [glacier] Una ficha en el hielo durará más que la O de al lado.
    [oasis] Tu ficha está en el hielo. Haz que O bloquee en la arena y el tiempo jugará a tu favor.
    [dune] Esta vez es tu ficha la que está en la arena. Defiende como si ya no estuviera.
    [mirage] Quédate con el hielo y empuja a O hacia la arena.
    [first-light] El farol cuenta como una ficha tuya. Crea dos amenazas con su ayuda.
    [twin-lamps] Haz que O bloquee junto a un farol, y luego usa el otro.
    [ferry] La fila del farol está llena, pero por poco tiempo. Prepárate antes en otro sitio.
    [kite] Usa el farol para desviar a X, y luego gana en la columna larga.
    [moth] El farol también brilla para X. Una sola X en su línea ya es una amenaza.
    [festival] Empieza junto al farol, y vuelve a él para crear dos amenazas a la vez.
    [doorstep] En tu casa, O nunca puede bloquear. Haz una línea que termine ahí.
    [garden-gate] Una amenaza entretiene a O, y la siguiente termina en tu puerta.
    [neighbours] Deja tu casa vacía hasta la última jugada.
    [homecoming] La ficha de tu casa se irá pronto. Prepárate para volver.
    [fence] No puedes bloquear en la casa de O. Corta esa línea antes de que sea una amenaza.
    [village-green] Haz que O siga bloqueando hasta que tu casa quede libre.
    [signpost] El farol y tu casa comparten línea. Una O más, y X no podrá bloquearla.
    [sleigh] La campana echa antes a la ficha de X, y el hielo está en la misma línea.
    [beach-hut] Haz que O bloquee en la arena, junto a tu casa.
    [old-clock] Tu ficha en ámbar puede esperar a que la campana sea tuya.
    [night-watch] El farol ayuda a O, que también quiere la campana.
    [last-crossing] El ámbar es de O. Tú tienes el farol, la campana y todo lo que has aprendido.
    [open-four] Haz cuatro en línea con espacio en los dos extremos.
    [double-four] Una casilla forma cuatro en dos líneas a la vez.
    [fading-block] La ficha más vieja de O se va en su próxima jugada. Apunta a ella.
    [four-and-three] Con una sola jugada, haz un cuatro que O deba bloquear y un tres abierto.
    [quiet-three] No amenaces todavía. Busca la casilla donde se cruzan dos de tus tríos.
    [falling-wall] Las dos fichas más viejas de O están juntas. Haz pasar tu línea por las dos.
    [false-four] Puedes hacer un cuatro ya, pero no lleva a nada. Mejor cuenta los turnos.
    [run-of-fours] Cada cuatro obliga a bloquear y te da una ficha para el siguiente.
    [spare-move] Con una amenaza ganas una jugada y haces desaparecer la ficha más vieja de X.
    [fresh-start] Tu fila larga está bloqueada por los dos extremos. Empieza de nuevo en la de encima.
    [slow-fuse] Llena la línea a los lados de la primera ficha de X, y aprovecha cuando se vaya.
    [long-chase] Amenaza tras amenaza, cada bloqueo le cuesta a O su ficha más vieja.
   *[other] { $id }
}

## Live games

live-title = { $news } · Fleeting
live-title-joined = Llegó tu amigo
live-title-asks = Tu amigo te propone algo
live-title-over = Fin de la partida
live-watching = Mirando
live-watching-detail = Esta partida ya tiene dos jugadores, así que solo puedes mirar.
live-connecting = Conectando
live-connected = Un jugador por ahora
live-both-connected = Ambos conectados
live-you-offline = No tienes conexión
live-friend-offline = Amigo sin conexión
live-player-offline = Falta un jugador
reaction = { $reaction ->
    [hello] ¡Hola!
    [thinking] Mmm…
    [oops] ¡Uy!
    [wow] ¡Guau!
    [nice-move] ¡Qué jugada!
   *[good-game] ¡Buena partida!
}
react = Reacción
show-reactions = Ver reacciones de amigos
say-reaction = { $side } dice: { $words }
live-next-game-offered = Tu amigo quiere seguir
live-next-game-sent = Quieres seguir
live-failed = No se puede abrir esta partida
live-reconnecting = Reconectando
live-reconnecting-detail = La partida está guardada en el servidor.
live-clocks-unknown = Puede que los relojes sigan en marcha.
live-sending = Enviando
live-sending-offline = Aún no ha llegado, y se enviará de nuevo.
live-waiting = Esperando a tu amigo
live-waiting-detail = El código es { $code }. Dura un día, aunque cambies de aplicación.
live-invited = Un amigo te invita
live-invited-detail = Jugarías con { $side } · { $clock }
live-join = Entrar
live-leave = Salir
live-leave-title = ¿Salir de la partida?
live-leave-clock = Los relojes siguen en marcha mientras no estás.
live-leave-claim = Pasado un minuto, tu amigo puede reclamar la victoria.
live-leave-unsent = Lo que falte por enviar saldrá cuando tengas conexión.
live-leave-return = Puedes volver a ella desde Partidas.
live-invite = Invitar
live-cancel = Anular invitación
live-cancelled = Se anuló tu invitación.
live-send-link = Enviar enlace
live-invite-detail = Envía el enlace, muestra el QR o dicta el código de abajo.
live-only-this-device = Esta dirección solo funciona en este dispositivo. Tu amigo necesita un servidor en la red.
live-other-address = Otra dirección ({ $number } de { $count })
live-take-back = Pedir deshacer
live-offer-draw = Proponer empate
live-accept-draw = Aceptar empate
live-accept-takeback = Dejar deshacer
live-accept-rematch = Aceptar revancha
live-decline = Rechazar
live-withdraw = Retirar propuesta
live-draw-offered = Tu amigo propone un empate
live-draw-sent = Propusiste un empate
live-takeback-offered = Tu amigo pide deshacer una jugada
live-takeback-sent = Pediste deshacer una jugada
live-took-back = Se deshizo la jugada de { $side }.
live-rematch-offered = Tu amigo quiere la revancha
live-rematch-sent = Propusiste la revancha
live-offer-changed = Esta propuesta es nueva y sustituye a la anterior.
live-offer-declined = Tu amigo rechazó tu propuesta.
live-offer-ended = Esa propuesta ya no vale.
live-move-too-late = Tu jugada, { $cell }, llegó demasiado tarde al servidor.
live-already-accepted = Esa propuesta ya se había aceptado.
live-friend-away = Tu amigo no está. Pasado un minuto, puedes reclamar la victoria.
live-friend-away-early = Tu amigo no está. Puedes esperar o anular la partida.
live-friend-gone = Tu amigo se fue
live-friend-gone-detail = Puedes reclamar ya la victoria o seguir esperando.
live-friend-gone-early = Puedes anular la partida o seguir esperando.
live-claim = Reclamar victoria
live-call-off = Anular
live-call-off-in = Se anula en { $time }
live-called-off = Se anuló la partida
live-called-off-detail = No había empezado, así que no cuenta para nadie.
live-left-running = Tu partida en vivo sigue en marcha. Puedes volver a ella desde Partidas.
live-in-other-game = Partida en vivo: { $news }
live-looking = La partida en vivo sigue en marcha.
live-low-time = ¡Rápido! Se te acaba el tiempo.
live-make-first-move = Haz pronto tu primera jugada o se anulará la partida.
live-enter-code = Escribir código
live-code-title = El código de tu amigo
live-erase = Borrar
live-wrong-code-length = El código de una partida tiene ocho cifras, y este tiene { $count }.
live-code-needs-server = Para entrar con un código, escribe antes la dirección del servidor en Ajustes. También puedes pegar el enlace completo.
live-other-server = Esa partida está en otro sitio. Ábrela en { $link }
live-no-server = Este sitio no ofrece partidas en vivo, pero puedes jugar por enlace.
reminder-clock = Tiempo restante: { $time }.
reminder-offline = Tu partida en vivo no tiene conexión.
reminder-return = Volver
host-title = ¿Alojar en esta red?
host-question = Esta ventana puede alojar la partida para un amigo que use el mismo wifi. Hasta que la cierres, cualquiera en tu red podrá abrir Fleeting desde ella.
host-impossible = No hay ningún servidor configurado, y esta versión de Fleeting no puede alojar partidas.
host-confirm = Alojar
host-use-server = Usar un servidor
host-failed = Esta ventana no pudo alojar la partida: { $reason }
host-no-site = Esta copia no tiene versión web, así que tu amigo debe pegar el enlace en su propio Fleeting.
settings-server = Servidor de partidas en vivo
server-none = Ninguno: las alojo yo
server-detail = Por ejemplo, https://example.org/ o 192.168.1.5:8417. Déjalo vacío para alojar tú las partidas.
server-invalid = Esa dirección no es válida.
fault-no-answer = { $server } no responde.
fault-unknown-host = No se encontró el nombre de { $server }. Revisa la dirección y tu red.
fault-not-listening = En { $server } no hay ningún servidor en marcha.
fault-insecure = { $server } no tiene un certificado válido, o su dirección debería empezar por http.
fault-server-down = { $server } indica que su servidor de partidas no funciona.
fault-not-a-server = { $server } no aloja partidas en vivo.
refusal-too-old = Este Fleeting es demasiado antiguo para el servidor. Actualízalo o recarga la página.
refusal-too-new = El servidor es demasiado antiguo para este Fleeting. Pide a quien lo administra que lo actualice.
refusal-too-frequent = Demasiadas cosas a la vez. Vuelve a intentarlo en un momento.
refusal-no-such-room = Ninguna partida tiene ese código. Puede que esté mal escrito, se haya anulado o sea muy antiguo.
refusal-too-many-wrong-codes = Se probaron demasiados códigos incorrectos. Espera un minuto.
refusal-too-many-rooms = Se abrieron demasiadas salas. Inténtalo más tarde.
refusal-too-many-connections = El servidor tiene demasiadas conexiones.
refusal-too-many-watchers = Hay demasiada gente mirando en esta sala.
refusal-replaced = Tienes esta partida abierta en demasiadas pestañas.
refusal-seat-taken = Otra persona ya entró en esta partida.
refusal-not-seated = Tú no juegas en esta partida.
refusal-stale = La partida ya había avanzado.
refusal-not-now = Ahora no se puede hacer eso.
refusal-offer-too-soon = Acabas de pedirlo. Sigue jugando antes de pedirlo otra vez.
refusal-too-many-rematch-offers = No puedes volver a pedirla, pero tu amigo aún puede proponer la revancha.
refusal-unknown-proxy = Este servidor no está configurado para el proxy que tiene delante. Avisa a quien lo administra.
refusal-cannot-store = El servidor no puede guardar partidas ahora. No se cambió nada.

## Past games

games-empty = Aún no hay partidas
games-record = Ganadas { $wins } · Empates { $draws } · Perdidas { $losses }
record = Tu historial
record-about = Estrellas, rachas y rivales
record-stars = Estrellas
record-streak = Racha actual
record-best-streak = Mejor racha
record-best-run = Mejor serie
record-ladder = Victorias y derrotas
record-friends = Amigos
record-other-friends = Otros amigos
record-matches = Duelos: { $wins }–{ $losses }
record-lands = Estrellas por mundo
record-land = { $land }: { $stars } de { $all } estrellas
record-tries = Promedio de intentos
decimal = { $whole },{ $tenths }
games-none = Aquí se guardan tus partidas, para terminarlas o volver a verlas.
games-count = { $count ->
    [one] Una partida
   *[other] { $count } partidas
}
games-unreadable = { $count ->
    [one] No se pudo leer una partida guardada. Se dejó como estaba.
   *[other] No se pudieron leer { $count } partidas guardadas. Se dejaron como estaban.
}
games-players = { $x } vs. { $o }
games-imported = De un enlace
games-live = En vivo: { $code }
games-invitation = Invitación { $code }
open = Abrir
games-unreachable = Fleeting no puede acceder ahora a esta partida.
games-was-helped = Con ayuda
games-unsent = Sin enviar
games-unsaved = Aún sin guardar
games-delete = Eliminar: { $game }
games-deleted = Partida eliminada
date-today = Hoy, { $time }
date-yesterday = Ayer
date-weekday = { $weekday ->
    [1] Lunes
    [2] Martes
    [3] Miércoles
    [4] Jueves
    [5] Viernes
    [6] Sábado
   *[7] Domingo
}
date-weekday-short = { $weekday ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
date-in-year = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
date-month-of-year = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year }
date-with-year = { $date } de { $year }
import-refused = No se importó nada: { $reason }
import-too-large = el archivo ocupa más de { $limit } MiB.
import-not-an-export = el archivo está dañado o no lo exportó Fleeting.
import-newer = el archivo es de una versión más reciente de Fleeting.
progress-link-damaged = Este enlace de progreso está cortado o dañado. Vuelve a copiarlo entero.
progress-link-newer = Este enlace de progreso necesita un Fleeting más reciente.
move-progress = Pasar a otro dispositivo
move-progress-scan = Escanea esto con el otro dispositivo, o envíale el enlace.
move-progress-paste = Envía el enlace al otro dispositivo y pégalo allí en Fleeting.
move-progress-holds = Lleva tus estrellas, días, racha, lecciones, mejor serie y resultados contra la máquina. Para las partidas, usa Exportar.
copied-progress = Enlace copiado. Ábrelo en tu otro dispositivo.
add-progress-title = Progreso de este enlace
add-progress = Añadirlo aquí
add-progress-also = Tableros diarios ganados: { $days } · Lecciones: { $lessons } · Partidas contra la máquina: { $games }
add-progress-keeps = Te quedas con lo mejor de los dos. No pierdes nada de lo que hay aquí.
install = Instalar
install-title = Instalar Fleeting
install-offer = ¿Quieres Fleeting en este dispositivo?
install-tap-share = Toca Compartir
install-tap-add = Toca “Añadir a pantalla de inicio” o “Agregar a Inicio”
install-keeps-progress = Hazlo con esto abierto y te llevarás también tu progreso. Compartir puede estar en los tres puntos.
install-by-menu = Con esto abierto, busca en el menú del navegador “Instalar”, “Añadir a pantalla de inicio” o “Añadir al Dock”. También puede decir “Agregar”.
import-unreadable = no se pudo leer el archivo ({ $cause }).
import-no-room = La importación se detuvo: el almacenamiento está bloqueado o lleno. Importa el archivo otra vez para añadir el resto.
import-no-file = No se eligió ningún archivo. También puedes soltar uno en esta ventana o ejecutar “fleeting import ARCHIVO”.
import-cut-short = el archivo está cortado. Puede que no se haya copiado entero.
import-broken-json = el archivo está dañado en la línea { $line }, columna { $column }.
import-bad-game = la partida { $number } del archivo (id { $id }) está dañada: { $cause }
import-wrong-result = su resultado no coincide con sus jugadas.
import-game-too-long = es demasiado larga para ser una partida.
import-bad-part = la parte “{ $name }” del archivo está dañada: { $cause }
importing = Importando tus partidas…
exported = { $count ->
    [one] Se exportó una partida, con tus marcadores, progreso y ajustes, a { $path }
   *[other] Se exportaron { $count } partidas, con tus marcadores, progreso y ajustes, a { $path }
}
exported-with-gaps = { $exported }. Algunos datos no se pudieron leer, así que el archivo no incluye { $names }.
export-failed = No se pudo guardar la exportación ({ $cause }).
imported = Importaste { $parts }.
imported-nothing = Ya tienes todo eso.
imported-games = { $count ->
    [one] una partida
   *[other] { $count } partidas
}
imported-stars = { $count ->
    [one] una estrella
   *[other] { $count } estrellas
}
imported-days = { $count ->
    [one] un tablero diario
   *[other] { $count } tableros diarios
}

## Players and rules

setup-title = Elige un juego
setup-friend-title = Jugar con un amigo
setup-players = Jugadores
setup-side = Tu bando
setup-clock = Reloj
setup-opponent = Rival
setup-x-is = Con X juega
setup-o-is = Con O juega
setup-as-x = Empiezo yo
setup-as-o = Voy después
setup-rules = Tablero
setup-fair-start = Inicio justo
setup-beaten = { $name }, vencido sin ayuda
setup-other-opponent = { $chosen } no sabe jugar en este tablero, así que jugará { $playing }.
setup-variants = Variantes
setup-variants-chosen = Variantes: { $names }
mode-computer = Máquina
mode-two-people = Dos jugadores
mode-a-friend = Un amigo
mode-live = En vivo
mode-friend = Por enlace
mode-watch = Ver a dos máquinas
about-novice = Novato olvida que las fichas desaparecen.
about-gentle = Amable suele olvidarse de bloquearte.
about-casual = Relajado pone trampas sencillas, pero cae en las tuyas.
about-club = Astuto piensa dos jugadas por adelantado.
about-veteran = Veterano piensa cuatro jugadas por adelantado.
about-casual-larger = Relajado suele jugar sin pensar.
about-club-larger = Astuto ve venir los ataques cortos, pero a veces se precipita.
about-veteran-larger = Veterano planea bien, y falla más o menos una vez por partida.
about-expert = Experto piensa cinco jugadas por adelantado.
about-expert-larger = Experto ve los ataques rápidos, pero se le puede escapar un plan lento.
about-master = Maestro piensa ocho veces más tiempo que Experto.
about-fair-start = Las cuatro primeras jugadas vienen hechas, para que nadie vaya por delante.
about-a-friend = Tu amigo juega en su propio dispositivo.
about-memory-mode = Los números están ocultos. ¡Recuerda qué ficha será la próxima en irse!
about-perfect = Perfecto nunca falla, pero si empiezas tú, hay un tipo de apertura que lo vence.
about-perfect-elsewhere = Perfecto conoce todas las posiciones y nunca falla.
about-friend = Tras cada jugada, envía un enlace a tu amigo. Te responderá con otro.
about-live = Envía un solo enlace y juega con tu amigo ahora mismo.
setup-no-clock = Sin reloj
setup-clock-name = { $minutes } min + { $seconds } s
about-clock = Cada jugador tiene { $minutes } min en total y gana { $seconds } segundos con cada jugada.
about-no-clock = Hay todo el tiempo del mundo para pensar.
rules-vanishing = Fugaz
rules-last-chance = Última ocasión
rules-head-start = Ventaja
rules-classic = Clásico
rules-terrace = Terraza { $size }×{ $size }
rules-courtyard = Patio { $size }×{ $size }
rules-meadow = Pradera { $size }×{ $size }
rules-custom = A medida
rules-shape = Forma de { $cells } casillas
rules-special = { $kind ->
    [amber] Tablero con ámbar
    [bell] Tablero con campana
    [ice] Tablero con hielo
    [sand] Tablero con arena
    [lantern] Tablero con farol
    [home] Tablero con casas
   *[mixed] Tablero mixto
}
kind-name = { $kind ->
    [amber] Ámbar
    [bell] Campana
    [ice] Hielo
    [sand] Arena
    [lantern] Farol
    [home-x] Casa de X
   *[home-o] Casa de O
}
kind-rule = { $kind ->
    [amber] Una ficha en ámbar nunca desaparece.
    [bell] Jugar en la campana quita un turno a todas las fichas del otro bando.
    [ice] Una ficha en el hielo dura un turno más.
    [sand] Una ficha en la arena dura un turno menos.
    [lantern] Un farol cuenta en las líneas de los dos bandos. Nadie juega en él.
    [home-x] En la casa de X solo puede jugar X.
   *[home-o] En la casa de O solo puede jugar O.
}
new-board = Un tablero nuevo
new-board-short = Nuevo
about-new-board = En esta forma, ningún bando puede forzar la victoria. Pulsa de nuevo para ver otra.
shape-title = Da forma al tablero
shape-how-to = Pulsa una casilla para quitarla o volver a ponerla.
shape-take-out = Quitar { $cell }
shape-put-back = Poner { $cell }
shape-reset = Ponerlas todas
shape-make-solvable = Usar 3 fichas
shape-counts = { $lines ->
    [one] Tiene { $cells } casillas y una línea de { $line }, con { $kept } fichas por bando.
   *[other] Tiene { $cells } casillas y { $lines } líneas de { $line }, con { $kept } fichas por bando.
}
shape-solved = Perfecto sabe jugar aquí.
shape-unsolved = Perfecto juega en formas de hasta 12 casillas, con 3 fichas por bando.
shape-too-few-cells = Esa casilla debe quedarse. Con { $kept } fichas por bando, hacen falta al menos { $least } casillas.
shape-last-line = Esa casilla debe quedarse. Sin ella, nadie podría hacer una línea.
summary-vanishing = Haz tres en línea, pero solo conservas tus tres últimas fichas.
summary-last-chance = Haz tres en línea. Conservas tres fichas, y la que va a desaparecer aún cuenta.
summary-classic = Haz tres en línea. Todas las fichas se quedan.
summary-head-start = Haz tres en línea. { $side } tiene ventaja y conserva cuatro fichas. { $other } conserva tres.
summary-larger = Haz { $line } en línea, pero solo conservas tus { $kept } últimas fichas.
summary-shape = Haz { $line } en línea sobre un camino, pero solo conservas tus { $kept } últimas fichas.
summary-special-cells = Haz tres en línea antes de que desaparezcan tus fichas. Mantén pulsada una casilla especial para ver su regla.
custom-line = En línea para ganar
custom-kept = Fichas por bando
reset-score = Borrar marcador
reset-title = ¿Borrar el marcador?
reset-question = El marcador en “{ $rules }” es { $wins } – { $losses }, con { $draws ->
    [one] un empate
   *[other] { $draws } empates
}. Tus partidas y los demás marcadores no se borran.
resign-title = ¿Quieres rendirte?
resign-question = Cuenta como derrota y no se puede deshacer.

## Settings and shortcuts

settings-language = Idioma
language-downloading = Descargando { $language }…
language-download-failed = No se pudo descargar el idioma ({ $language }). Revisa tu conexión y vuelve a elegirlo en Ajustes.
follow-system = Automático
settings-theme = Tema
theme-light = Claro
theme-dark = Oscuro
settings-text-size = Tamaño de letra
full-screen = Pantalla completa
settings-sound = Sonido
settings-volume = Volumen
settings-vibration = Vibración
settings-motion = Animación
motion-full = Completa
motion-reduced = Reducida
memory-mode = Modo memoria
shortcuts = Atajos
keys-digits = 1 a 9
does-digits = Jugar en 3×3, como en el teclado numérico
keys-name = b y luego 3
does-name = Jugar en una casilla por su nombre
keys-arrows = Flechas, Intro
does-arrows = Elegir una casilla y jugar
does-lines = Leer las líneas de una casilla
keys-tab = Tab, Mayús+Tab
does-tab = Moverse entre controles
keys-undo = Ctrl+Z o U
keys-redo = Ctrl+Y o R
keys-ends = Inicio, Fin
does-ends = Primera o última posición
does-new = Nueva partida o siguiente ejercicio
keys-clipboard = Ctrl+C, Ctrl+V
keys-text-size = Ctrl con +, − o 0
keys-scroll = Re Pág, Av Pág
does-scroll = Desplazar un diálogo o una página
does-escape = Cerrar, parar o volver

## For screen readers

board-name = Tablero
board-keys = Las flechas eligen una casilla, Intro juega en ella y L lee sus líneas.
say-lines = { $count ->
    [0] Por { $cell } no pasa ninguna línea.
    [one] Por { $cell } pasa una línea.
   *[other] Por { $cell } pasan { $count } líneas.
}
say-sentence = { $text }.
say-dialog = Diálogo: { $title }
say-vanished = La ficha de { $side } en { $cell } desaparece.
say-bell = La campana quita un turno a las fichas de { $side }.
say-rule-of-cell = { $cell }: { $rule }
say-empty = { $cell }: vacía.
say-mark = { $cell }: { $side }.
say-mark-with-countdown = { $cell }: { $side }, contador en { $plies }.

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-no-webgl = Fleeting necesita WebGL2, y este navegador no lo ofrece. Prueba con otro o activa la aceleración por hardware.
page-old-browser = Este navegador es demasiado antiguo para Fleeting. Actualízalo, por favor.
page-download-failed = La descarga falló. Revisa tu conexión y vuelve a intentarlo.
page-crashed = Fleeting se detuvo de repente. Recarga la página para seguir desde tu última jugada guardada.
page-copy-by-hand = No se pudo usar el portapapeles. Selecciona este texto y cópialo.
page-paste-by-hand = Pega aquí un enlace o el registro de una partida.
page-tab-leaves = Ahora Tab sale del juego.
page-send-text = Una partida de Fleeting:
