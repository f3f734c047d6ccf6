# Brazilian Portuguese. The player is addressed as "você", and no word about the player shows a gender.
# "Amigo" is the generic noun for a friend. X, O and inserted names take no article.
# The plural category "one" includes 0, so a count that can be 0 selects on [1].
#
# mark: peça
# cell: casa
# line: linha
# row: fileira
# edge, corner: lateral, canto
# three, four (on a line): trinca, quadra
# move: jogada
# quiet move: jogada calma
# turn: turno (of a mark's life), vez (to play)
# vanish: sumir
# board: tabuleiro
# game: partida
# draw: empate
# threat: ameaça
# block: bloqueio, bloquear
# coach: treinador
# hint: dica
# review: análise, analisar
# puzzle: desafio
# level: fase
# land: mundo
# star: estrela
# par: meta
# streak: sequência
# run: maratona
# match: duelo
# rematch: revanche
# head start: vantagem
# amber: âmbar
# bell: sino
# lantern: lanterna
# home: cabana ("casa" is a cell)

verbatim = { $text }
list-separator = ,{" "}

## Opponents and values

novice = Novato
gentle = Gentil
casual = Amador
club = Esperto
veteran = Veterano
expert = Craque
master = Mestre
perfect = Perfeito
value-win = Vitória em { $moves }
value-loss = Derrota em { $moves }
value-draw = Empate
value-unknown = Incerto
estimate = Para o treinador, { $side } tem { $percent }% de chance
draw-full = Não sobrou casa para jogar.
draw-repetition = A mesma posição apareceu três vezes.
draw-limit = Ninguém venceu em 50 jogadas de cada lado.
draw-agreement = Os jogadores combinaram o empate.

## Refusals

error-at-move = Jogada { $number } de { $side }, { $text }: { $cause }
error-game-over = a partida já acabou
error-off-board = essa casa não está no tabuleiro
error-taken = essa casa tem uma peça de { $side }
error-not-yet-gone = essa casa ainda tem uma peça de { $side }, e ninguém pode jogar ali até a próxima jogada
error-lantern = ninguém pode jogar em uma lanterna
error-home = essa é a cabana de { $side }, e só { $side } pode jogar ali
error-not-a-cell = isso não é uma casa; escreva uma letra e um algarismo, como b3
error-too-long = um registro pode ter no máximo 4 KiB
error-link-without-game = esse link não traz uma partida depois do #
error-several-games = esse texto tem links de mais de uma partida; cole só um
error-move-after-link = “{ $text }” depois do link pode ser uma jogada ou só conversa; cole apenas o link
error-wrong-result = essas jogadas não terminam em { $text }; inclua as que faltam ou tire o resultado
error-rules-unknown = não há regras com o nome “{ $name }”; use vanishing, last-chance, classic ou um nome como 5x5-4-4
error-rules-size = o tabuleiro é quadrado, com { $least } a { $most } casas de lado
error-rules-line = neste tabuleiro, uma linha tem de { $least } a { $most } peças
error-rules-kept = com este tabuleiro e esta linha, cada lado mantém de { $least } a { $most } peças
error-rules-missing-cell = “{ $text }” não é uma casa deste tabuleiro nem um tipo de casa; escreva as listas assim: 4x4-3-3-a1a4d1d4-amber-b2
error-rules-too-few-cells = o formato tem poucas casas; com tantas peças, precisa de pelo menos { $least }
error-rules-no-line = o formato não tem linha de { $line } casas, então ninguém poderia vencer
error-rules-kind-without-cells = falta uma casa depois de “{ $kind }”; escreva assim: 3x3-3-3-{ $kind }-a1
error-rules-listed-twice = { $cell } está em duas listas, mas uma casa ou fica de fora ou é de um só tipo
error-rules-need-three = casas especiais exigem linhas de três e três peças por lado, como em 3x3-3-3-amber-a1
error-rules-lantern-off-line = a lanterna em { $cell } não está em nenhuma linha
error-rules-lanterns-share-line = há duas lanternas na mesma linha, então bastaria uma jogada para vencer
error-rules-no-line-for = toda linha passa pela cabana do outro lado, então { $side } nunca poderia vencer
error-rules-too-many-cells = o tabuleiro tem posições demais para resolver; use até { $most } casas, sem contar as lanternas
error-rules-too-many-positions = o tabuleiro tem posições demais para resolver; use menos casas, ou menos âmbar e gelo
error-shape-without-colon = ponha dois-pontos depois das casas retiradas, para mostrar onde começam as jogadas

## Why a move wins

why-head-wins-now = { $cell } vence agora.
why-head-win = { $cell } vence em { $moves ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.
why-head-loss = { $moves ->
    [one] { $cell } perde na hora.
   *[other] { $cell } perde em { $moves } jogadas.
}
why-head-draw = { $cell } leva ao empate.
why-head-unknown = O treinador não sabe dizer quem vence depois de { $cell }.
why-wins-now = Ela completa { $line }.
why-must-block = Aqui { $mover } precisa bloquear, senão { $defender } completa { $line }.
why-may-block = { $mover } precisa bloquear aqui ou tocar um sino, senão { $defender } completa { $line }.
why-bell-parries = { $cell } toca o sino, e a peça de { $defender } em { $departing } some cedo demais para completar { $line }.
why-threatens = Aí { $mover } ameaça vencer em { $target }, e { $defender } precisa bloquear ali.
why-double-threat = Aí { $mover } ameaça vencer em { $first } ou em { $second }, e { $defender } só pode bloquear uma das casas.
why-threat-on-departing = Aí { $mover } pode vencer em { $target }. Não dá para { $defender } bloquear, porque a peça antiga de { $defender } ainda está lá.
why-threat-on-home = Aí { $mover } pode vencer em { $target }. É a cabana de { $mover }, então { $defender } não pode bloquear.
why-block-or-ring = Aí { $mover } ameaça vencer em { $target }, e { $defender } precisa bloquear ali ou tocar um sino.
why-must-ring = Aí { $mover } ameaça vencer em { $target }, e { $defender } só resiste se tocar um sino.
why-false-threat = Não dá para { $side } completar { $line }, porque { $departing } some antes.
why-false-threat-on-sand = Não dá para { $side } completar { $line }, porque { $departing } está na areia e afunda antes.
why-block-vanishes = No fim, o bloqueio de { $loser } em { $block } some, e { $winner } completa { $line }.
why-owed-to-cell = { $kind ->
    [amber] A peça em { $cell } está no âmbar, por isso continua lá para a linha da vitória de { $winner }.
    [ice] No gelo, a peça em { $cell } dura o tempo exato para a linha da vitória de { $winner }.
    [sand] O bloqueio de { $loser } em { $cell } está na areia, por isso afunda a tempo de { $winner } jogar ali.
    [lantern] A lanterna em { $cell } completa a linha da vitória de { $winner }.
   *[home] A jogada da vitória é em { $cell }. É a cabana de { $winner }, então { $loser } não pode bloquear.
}
why-bell-clears = Quando { $winner } toca o sino em { $bell }, o bloqueio de { $loser } em { $block } some a tempo.
why-forcing-run = Com { $threats }, { $mover } obriga { $defender } a bloquear sem parar e depois vence em { $last }.
why-quiet = Por enquanto { $defender } não tem o que bloquear, mas toda resposta perde. Até a melhor, { $defence }, perde para { $answer }.
why-allows-win = Isso deixa { $defender } jogar em { $target } e completar { $line }.
why-uncovers = Esta jogada faz sumir a peça de { $mover } em { $target }, e ali { $defender } completa { $line }.
why-answered = A resposta de { $defender } é { $reply }.
why-loop = Se ninguém errar, cada lado repete as mesmas { $count } jogadas sem parar.
why-fills-board = Se ninguém errar, o tabuleiro fica cheio sem nenhuma linha.
why-drawn-by-rule = A partida empata, por repetição ou pelo limite de jogadas, antes que alguém consiga vencer.
why-holds-draw = Se ninguém errar, ninguém vence a partir daqui.
why-danger = O plano de { $defender } é jogar em { $start } e depois vencer em { $line }. Todas as jogadas perdem, menos { $cells }.
why-danger-many = O plano de { $defender } é jogar em { $start } e depois vencer em { $line }. A maioria das jogadas perde.
why-builds = Assim { $mover } fica com { $marks ->
    [one] { $marks } peça
   *[other] { $marks } peças
} na linha { $line }.
why-awaits-block = Assim { $mover } fica com { $marks ->
    [one] { $marks } peça
   *[other] { $marks } peças
} na linha { $line }, só esperando o bloqueio de { $defender } em { $block } sumir.
why-replaces = A peça em { $leaving } vai sumir, e esta jogada mantém { $marks ->
    [one] { $marks } peça
   *[other] { $marks } peças
} na linha { $line }.
why-stops = Ela bloqueia a linha { $line }, onde { $defender } tem { $marks ->
    [one] { $marks } peça
   *[other] { $marks } peças
}.
why-opens = { $count ->
    [1] Ela fica em uma linha que { $mover } ainda pode completar.
   *[other] Ela fica em { $count } linhas que { $mover } ainda pode completar.
}
why-waits = Por enquanto { $mover } não pode completar nenhuma linha por ali, então é uma jogada de espera.
suggestion = O treinador sugere { $cell }.

## Review

grade-best = Melhor jogada
grade-good = Boa jogada
grade-inaccuracy = Deslize
grade-loses-sooner = Derrota mais rápida
grade-mistake = Erro
grade-missed-win = Vitória perdida
grade-blunder = Erro grave
looks-best = { $cell } parece a melhor jogada.
looks-good = { $cell } parece uma boa jogada.
looks-inaccurate = { $cell } parece um deslize.
looks-mistaken = { $cell } parece um erro.
looks-blundered = { $cell } parece um erro grave.
misses-win = { $cell } perde a chance de vencer em { $moves }.
review-best-was = Melhor: { $cells }.
review-fair = Nenhum lado chegou a ter vitória certa.
review-unproved = O treinador não achou uma jogada que sozinha decidisse a partida.
review-missed-win = Dava para { $side } vencer, mas a jogada { $number }, { $cell }, deixou a vitória escapar.
review-lost-by = A jogada { $number } de { $side }, { $cell }, custou a partida.
review-turned-on = A jogada { $number } de { $side }, { $cell }, parece ter sido a decisiva.
review-won-after = A vitória de { $side } era certa desde a jogada { $number }, { $cell }.
review-lost-after = Depois da jogada { $number }, { $cell }, { $side } não tinha mais salvação.
review-unused-win = Depois da jogada { $number }, { $cell }, { $side } estava perdendo, mas não perdeu a partida.
review-losing-after = Depois da jogada { $number }, { $cell }, { $side } estava perdendo no tabuleiro.
review-drawn-after = Depois da jogada { $number } de { $side }, { $cell }, as melhores jogadas levam ao empate.

## Lessons

lesson-countdown = As peças somem
lesson-false-threats = Ameaças falsas
lesson-vanishing-blocks = Quando o bloqueio some
lesson-loop = Segurando o empate
lesson-edge = Por que a lateral vence
lesson-courtyard = Entrando no Pátio
# These two are selected by the ids in assets/lessons.json.
step-task = { $id ->
    [watch] Jogue em qualquer casa vazia e observe o X com o número 1. Cada lado mantém três peças. O número diz quantos turnos a peça ainda dura.
    [lasting] Faça três em linha. Sua peça com o número 1 some quando você joga, então só as outras duas ajudam.
    [decoy] Ache a vitória de verdade. Duas casas parecem vencer, mas uma das linhas depende de uma peça que já vai sumir.
    [ignore] Alinhe duas peças suas. Não precisa bloquear b3, porque a peça em a3 some na próxima jogada de O.
    [aim] Faça uma linha passando pelo O com o número 2 e vença em duas jogadas. Não dá para O jogar sobre a própria peça, nem se ela já for sumir.
    [force] Vença em três jogadas. Quando você alinha duas peças, O precisa bloquear. Continue ameaçando até um bloqueio sumir.
    [corner] Jogue nos pontos verdes e veja cada lado repetir as mesmas quatro jogadas. Quando X abre no canto, só o centro é seguro.
    [centre] Jogue nos pontos verdes. Quando X abre no centro, escolha um canto, nunca uma lateral.
    [hold] Faça quatro jogadas sem perder. X abre no canto, e desta vez é só com você.
    [open-four] Alinhe quatro peças com uma casa vazia em cada ponta e vença em duas jogadas. Aqui vence quem faz cinco em linha, e cada lado mantém oito peças.
    [stop-three] Não deixe a trinca de X na diagonal longa virar uma quadra com as duas pontas livres.
    [old-block] Ponha quatro peças em uma linha que passe pelo O com o número 2 e vença em duas jogadas. Essa peça já vai sumir, e O não consegue jogar ali de novo a tempo.
   *[other] { $id }
}
step-done = { $id ->
    [watch] Sua peça mais antiga sumiu, e cada número baixou um. Uma peça nova começa com 6.
    [lasting] A linha da vitória é sempre feita das suas três últimas jogadas.
    [decoy] A fileira 1 só parecia vencer. Sua peça em a1 sumiria quando você jogasse em c1.
    [ignore] Agora é O que precisa bloquear você. Confira sempre os números antes de bloquear.
    [aim] O bloqueio sumiu, e O não conseguiu refazê-lo. Toda vitória certa termina assim.
    [force] Mesmo bloqueando sempre que podia, O perdeu.
    [corner] Esse é o ciclo: quatro jogadas de cada lado. Quando o tabuleiro fica igual três vezes, dá empate.
    [centre] Você se defendeu bem. Bloqueie só as linhas que podem mesmo ser completadas e nunca confie em um bloqueio que já vai sumir.
    [hold] Abrir no centro ou no canto só dá empate. A próxima lição mostra a abertura que vence.
    [open-four] Só dava para O bloquear uma ponta. Por isso, uma trinca no meio de uma linha longa já é uma ameaça.
    [stop-three] Bloqueie uma trinca na hora. Mas lembre que o bloqueio some depois de oito jogadas suas.
    [old-block] Aqui também os bloqueios que somem decidem a partida. A aba Desafios tem muitas outras posições neste tabuleiro.
   *[other] { $id }
}
step-edge-guided = Abra em qualquer lateral e depois jogue nos pontos verdes. Da segunda jogada em diante, obrigue O a bloquear sempre.
step-edge-guided-done = Nunca houve saída para O. Agora vença sem ajuda.
step-edge-unaided = Abra em qualquer lateral e vença sem errar nenhuma jogada. A defesa é a mesma, mas agora não há ajuda.
step-edge-unaided-done = Você dominou esta defesa.
defence-centre = Centro
defence-far-edge = Lateral oposta
defence-near-corner = Canto vizinho
defence-near-edge = Lateral vizinha
defence-far-corner = Canto distante
puzzle-task = { $moves ->
    [one] { $side } pode vencer nesta jogada
   *[other] { $side } pode vencer em { $moves } jogadas
}

## Navigation and buttons

title = Fleeting
tab-play = Jogar
tab-journey = Jornada
tab-puzzles = Desafios
tab-games = Partidas
settings = Ajustes
undo = Desfazer
redo = Refazer
hints = Dicas
play-for-me = Jogue por mim
share = Enviar
paste = Colar um link
paste-text = Colar
paste-reply = Colar resposta
send-move = Enviar jogada
send-invitation = Enviar convite
send-result = Enviar resultado
send-again = Enviar de novo
resign = Desistir
back-to-game = Voltar à partida
export = Exportar
import = Importar
new-game = Nova partida
rematch = Revanche
review = Análise
more = Mais
moves = Jogadas
read-more = Ler mais
change-game = Mudar o jogo
watch-again = Assistir
try-it-yourself = Tente você
pause = Pausar
resume = Retomar
play-on = Continuar
show-me = Mostrar
show-answer = Ver resposta
go-there = Ver a jogada
try-again = Tentar de novo
previous = Anterior
next = Próximo
skip = Pular
back = Voltar
start = Começar
cancel = Cancelar
done = Pronto
ok = OK
step-less = { $label }, { $value }: menos
step-more = { $label }, { $value }: mais

## The game in progress

you = Você
friend = Amigo
player-number = Jogador { $number }
face-name = { $face ->
    [fox] Raposa
    [penguin] Pinguim
    [cat] Gato
    [frog] Sapo
    [owl] Coruja
    [bee] Abelha
    [crab] Siri
    [goat] Bode
    [bat] Morcego
    [mole] Toupeira
    [knight] Cavaleiro
   *[wizard] Mago
}
person-title = Avatar e nome
person-name = Nome
person-add-name = Pôr um nome
person-change = { $name }. Mudar avatar e nome
person-change-name = Nome: { $name }. Mudar nome
first-to-three = Até 3 vitórias
match-next-game = Próxima partida
match-new = Novo duelo
match-won = { $name } venceu o duelo!
match-you-won = Você venceu o duelo!
match-final-score = O placar final é { $most } a { $fewest }.
match-point = Falta só uma vitória para fechar o duelo!
match-decider = Dois a dois! Quem vencer agora leva o duelo.
head-start-about = Vantagem: as peças duram um turno a mais
head-start-nobody = Ninguém
score-card = { $first } { $score } { $second }. Mudar o jogo
score-draws = { $draws ->
    [1] 1 empate
   *[other] { $draws } empates
}
status-your-move = Sua vez
status-your-move-as = Sua vez, com { $side }
status-unsent = Agora envie
status-unsent-detail = Você pode desfazer a jogada enquanto não enviar.
status-invite = Convide seu amigo
status-invite-detail = Seu amigo começa, então envie o link.
status-waiting = Vez do seu amigo
status-waiting-detail = Abra ou cole o link que seu amigo mandar de volta. A partida fica salva em Partidas.
status-thinking = { $name } está pensando…
status-paused = Em pausa
status-paused-detail = “Jogue por mim”, em Mais, mostra uma jogada de cada vez.
status-looking = Revendo
status-looking-detail = Toque em “Continuar” para seguir a partir desta jogada.
status-looking-fixed = Não dá para mudar estas jogadas.
status-dealing = Escolhendo a abertura
status-dealt = As quatro primeiras jogadas já vêm feitas. Na revanche, os lados se invertem.
status-replayed = A mesma abertura, com os lados invertidos.
no-fair-opening = Estas regras não têm abertura equilibrada, então o tabuleiro começa vazio.
status-typing = Coluna { $column }: agora digite a fileira.
status-yours-vanishes = Sua peça em { $cell } some quando você jogar.
status-theirs-vanishes = A peça de { $side } em { $cell } some quando { $side } jogar.
status-several-of-yours-vanish = Suas peças em { $cell } somem quando você jogar.
status-several-of-theirs-vanish = As peças de { $side } em { $cell } somem quando { $side } jogar.
status-yours-may-win = Sua peça em { $cell } ainda vale nesta jogada e depois some.
status-theirs-may-win = A peça de { $side } em { $cell } ainda vale nesta jogada e depois some.
status-line-made = Linha da vitória: { $lines }.
status-your-line-broke = Sua peça em { $vanished } sumiu bem na hora de fechar a linha.
status-their-line-broke = A peça de { $side } em { $vanished } sumiu bem na hora de fechar a linha.
board-turn = Vez de { $side }
side-to-move = Vez de { $side }
side-wins = Vitória de { $side }
drawn-because = Empate. { $reason }
countdown-tip = Esta peça some quando você joga uma nova.
warning-move-repeats = Se você jogar em { $cells }, dá empate por repetição.
warning-reply-repeats = Se você jogar em { $cells }, { $side } pode empatar por repetição.
warning-second-time = Esta posição já apareceu duas vezes. Na terceira, dá empate.
warning-limit = { $moves ->
    [one] Esta é a última jogada de { $side } antes do empate.
   *[other] Restam { $moves } jogadas para { $side } antes do empate.
}
result-you-win = Você venceu
result-they-win = { $name } venceu
result-unfinished = Inacabada
result-you-beat = Você venceu { $name }!
result-you-beat-helped = Você venceu { $name }, com ajuda
result-you-drew = Você empatou com { $name }
result-they-win-this-one = { $name } venceu desta vez
result-person-wins = { $name } venceu!
result-you-beat-friend = Você venceu seu amigo!
result-friend-beat-you = Seu amigo venceu
result-drew-with-friend = Você empatou com seu amigo
result-beat = { $winner } ({ $side }) venceu { $loser }
result-drew = { $first } empatou com { $second }
result-so-close = Foi por pouco! Sua peça em { $vanished } sumiu bem na hora de fechar a linha.
result-resigned = { $side } desistiu.
result-out-of-time = O tempo de { $side } acabou.
result-left = { $side } saiu da partida.
ended-by-resignation = por desistência
ended-on-time = por tempo
ended-by-absence = por abandono
result-unsent = Você ainda não enviou isto ao seu amigo.
result-helped = Vença sem Dicas, Desfazer ou “Jogue por mim” para ganhar um selo.
result-unscored = Esta partida não conta para o placar.
result-beat-strongest = Você venceu o adversário mais forte, e sem ajuda!
shared-won = Seu amigo venceu { $name }
shared-won-helped = Seu amigo venceu { $name }, com ajuda
shared-lost = { $name } venceu seu amigo
shared-drew = Seu amigo empatou com { $name }
next-unaided = Tentar sem ajuda
next-opponent = Encarar { $name }
next-easier = Tentar { $name }
next-board = A seguir: { $size }×{ $size }
next-journey = A seguir: Jornada
refused-taken = A casa { $cell } está ocupada.
refused-lantern = Ninguém joga na lanterna. Ela já conta para os dois lados.
refused-home = Essa é a cabana de { $side }. Só { $side } pode jogar ali.
refused-not-yet-gone = A peça em { $cell } ainda está lá. Escolha uma casa vazia.
refused-off-board = Este tabuleiro não tem a casa { $cell }.
refused-not-your-turn = Não é a sua vez.
refused-not-connected = Esta partida está sem conexão.
refused-no-friend = Seu amigo ainda não entrou.
refused-looking-back = Esta é uma posição anterior. Primeiro toque em “Voltar à partida”.
refused-game-over = Esta partida acabou.
refused-solved = Você já resolveu este. Toque em Próximo para ver outro.
refused-review = A partida acaba aqui. Volte um passo e toque em uma casa para testar outra jogada.
no-help-with-friend = Não há ajuda contra um amigo. Você pode analisar a partida quando ela acabar.
moved-on-elsewhere = Esta partida mudou em outra janela. Esta é a posição mais recente.
moves-hidden = O modo memória esconde as jogadas até o fim da partida.
move-name = Jogada { $number } de { $side }, { $cell }
move-vanished = { $cell } sumiu
copied = Copiado. Envie a um amigo.
copied-result = Resultado copiado. Ele não revela a resposta.
copy-to-file = Não deu para copiar, então este texto também foi salvo no arquivo { $path }.
copy-by-typing = Não deu para copiar. Seu amigo pode digitar o texto abaixo.
loaded = Partida aberta. Duas pessoas podem continuar daqui.
loaded-and-shelved = Sua partida anterior está salva em Partidas.
link-friend-played = Você é { $side }. Seu amigo jogou em { $cell }.
link-invited = Um amigo convidou você. Você é { $side } e começa.
link-earlier = Esse link é de um momento anterior da partida. Esta é a posição mais recente.
link-seems-own = Esse link parece ser de uma partida sua, então aqui está ela.
link-open-as-new = Abrir como nova
link-differs = Esse link tem jogadas diferentes. As duas versões estão em Partidas.
which-side = Qual era o seu lado?
which-side-detail = Escolha seu lado para somar esta partida ao seu placar.
i-am-side = Eu sou { $side }
alert-bad-link = Não deu para abrir essa partida: { $reason }
alert-nothing-to-paste = Não há nada para colar. Primeiro copie o link de uma partida.
alert-cannot-save = O Fleeting não consegue salvar, porque o armazenamento está bloqueado ou cheio. Ele vai continuar tentando.
alert-saved-again = Já dá para salvar de novo, e está tudo salvo.
alert-damaged = O arquivo que guardava { $contents } está danificado. O Fleeting não mexeu nele e criou um novo.
alert-newer = O arquivo que guarda { $contents } é de um Fleeting mais recente. Esta versão não mexeu nele e criou um novo.
save-settings = seus ajustes
save-progress = suas lições e desafios
save-journey = suas estrelas e tabuleiros do dia
save-scores = seus placares
save-rooms = suas partidas ao vivo
save-current = sua última partida
save-game = algumas das suas partidas
risk-after-a-week = Este navegador apaga seus dados salvos após uma semana sem visitas. Para não perdê-los, instale o Fleeting em Ajustes ou use Exportar.
risk-on-quitting = Dentro de outro site, este navegador apaga seus dados salvos ao fechar. Para não perdê-los, use Exportar em Partidas.

## The coach's panels

value-win-short = V{ $moves }
value-loss-short = D{ $moves }
value-draw-short = =
value-best-defence = Ideal
value-holds = OK
engine-failed = O computador não consegue pensar
engine-failed-detail = Confira sua conexão e tente de novo, ou recarregue a página.
coach-working = O treinador está pensando…
coach-best = Esta é a melhor jogada de { $side }. Segure uma casa para ver o que aconteceria.
coach-other = É isto que acontece se { $side } jogar ali.
coach-play-this = Jogue no ponto verde.
coach-unproved = { $estimate }. Segure uma casa para ver o que aconteceria.
legend = Entenda as dicas
legend-ask = Segure uma casa vazia, ou aponte para ela, para ver o que aconteceria.
legend-win = Jogando ali, você vence em 2 jogadas suas.
legend-loss = Jogando ali, você perde em 2 jogadas.
legend-holds = A maioria das jogadas perde, mas esta pode ser segura.
legend-chances = A análise ordena as três melhores jogadas. Esta é a chance de vencer com uma delas.
legend-dot = O ponto é a jogada do treinador. Fica verde quando ele tem certeza.
legend-disc = Os círculos numerados mostram, em ordem, as próximas jogadas de um lado.
legend-band = A faixa destaca uma linha importante, na cor daquele lado.
legend-dashes = O tracejado mostra uma linha que não dá para completar, porque uma peça some antes.
demo-title = As melhores jogadas
side-plays = { $side } joga em { $cell }
demo-threat = A próxima jogada poderia vencer em { $cell }.
demo-detail = Sua partida volta depois destas jogadas.
demo-stop = Parar
review-verdict = { $verdict } de { $side }.
review-nothing-better = Não havia jogada melhor para { $side }.
review-overrules-hint = A dica também escolheria esta jogada. A falha só apareceu nas jogadas seguintes.
review-loses-sooner = Não havia como { $side } salvar a partida. Esta jogada só apressa a derrota.
review-probably-lost = Provavelmente { $side } já não tinha salvação.
review-sure-loss = { $cell } leva a uma derrota certa.
review-sure-win = { $cell } leva a uma vitória certa.
review-proved-later = As jogadas seguintes provam isso.
review-close = Fechar a análise
review-progress = Jogadas que o treinador já conferiu: { $done } de { $all }…
review-try-moves = Toque em uma casa vazia para testá-la, ou em um ponto para testar a jogada melhor.
variation-tag = Variação
variation-title = Você está testando outras jogadas
variation-detail = Começa na jogada { $number } de { $side }. A partida salva fica como estava.
ranking = Melhores jogadas de { $side }: { $moves }.
ranked-move = { $cell } ({ $worth })
percent = { $percent }%
rank = { $rank ->
    [1] 1ª
    [2] 2ª
   *[3] 3ª
}
blunder-at = Jogada { $number } de { $side }
blunder-find-win = Você jogou em { $cell } e deixou a vitória escapar. Ache uma jogada que a mantenha.
blunder-find-better = Você jogou em { $cell }, e isso perde. Ache uma jogada mais segura.
blunder-find-stronger = Você jogou em { $cell }, o que parece um erro. Ache uma jogada mais forte.
blunder-mended = Essa jogada parece melhor.
drill-you-are = Você é { $side }
drill-solved = Muito bem
drill-wrong = Essa não
drill-too-slow = Assim demora demais: dá para vencer mais rápido.
drill-vanished = { $vanished } sumiu quando você jogou, então { $line } não forma uma linha.
drill-no-win = { $moves ->
    [one] { $cell } não vence.
   *[other] { $cell } não vence em { $moves } jogadas.
}
drill-weaker = Parece haver uma jogada bem mais forte que { $cell }.
drill-no-win-found = O treinador não vê vitória certa depois de { $cell }.
drill-lost-before = A análise mostrou que { $cell } acaba perdendo.
puzzle-one-move = Só uma jogada vence tão rápido. Descubra qual!
puzzle-go-on = Boa. Agora termine.
loading = Carregando…
run-rule = Errou ou pulou três vezes, acaba a maratona.
run-already-missed = Este conta como erro.
run-puzzle-number = Maratona: desafio { $number }
run-score = Acertos: { $solved } · Recorde: { $best }
run-strikes = Erros: { $misses } de 3
run-over = { $solved ->
    [0] A maratona acabou sem nenhum desafio resolvido.
    [one] A maratona acabou, e você resolveu um desafio.
   *[other] A maratona acabou, e você resolveu { $solved } desafios.
}
run-new-best = É o seu novo recorde!
run-best-is = Seu recorde é { $best }.
run-none-yet = Veja abaixo como vencer cada um.
run-again = Nova maratona
run-miss-title = Desafio { $number }: { $task }
run-you-played = Sua jogada: { $verdict }
run-passed = Você pulou este ou pediu a resposta.
run-retry-name = Tentar o desafio { $number } de novo
run-retry-task = Foi aqui que você errou. Sua pontuação não vai mudar.
puzzle-done = Você resolveu!
lesson-step = Lição { $lesson } · Passo { $step } de { $steps }
lesson-done = { $title }: concluído
final-test = Vença o Perfeito
final-test-rule = Abra em uma lateral. A vitória só vale sem Dicas, Desfazer ou “Jogue por mim”.
final-test-passed = Você venceu o Perfeito e passou!
final-test-lost = Você ainda não passou. Toque em Revanche para tentar de novo com X.
defences-detail = Quando X abre na lateral, O só tem cinco respostas diferentes. Vença cada uma com dicas e depois sem elas.
defence-guided = { $name } · Com dicas
defence-unaided = { $name } · Sem ajuda
defence-slipped = Você venceu. Para dominar esta defesa, vença sem erros e sem ajuda.
mastery-new = Falta tentar
mastery-guided = Agora sem ajuda
mastery-mastered = Dominada

## The Journey

first-steps = Primeiros passos
first-steps-idea = Cinco lições curtas ensinam a vencer o computador perfeito.
first-steps-done = Feitas: { $done } de { $all }
map-you-are-here = Você está aqui
keeper-game = Vença { $keeper }
map = Mapa
start-again = Recomeçar
not-now = Agora não
hint = Dica
hint-show-cell = Mostrar a casa
hint-line = Há uma boa jogada na linha { $line }.
hint-cell = Jogue em { $cell }.
land-locked = { $levels ->
    [one] Para abrir este mundo, termine mais uma fase do mundo { $land }.
   *[other] Para abrir este mundo, termine mais { $levels } fases do mundo { $land }.
}
land-opened = Você abriu o mundo { $land }.
land-completed = Você completou o mundo { $land }!
journey-end = Esse foi o último mundo. Mas todo dia tem um tabuleiro novo.
level-locked = { $title }: ainda não abriu
level-not-open = Essa fase ainda não abriu. Primeiro termine algumas das anteriores.
level-with-stars = { $title }: { $stars } de 3 estrelas
level-caption = { $place } · { $moves } de { $par ->
    [one] { $par } jogada
   *[other] { $par } jogadas
}
level-caption-over-par = { $place } · { $moves } jogadas, meta { $par }
level-find-the-win = Você tem uma vitória certa aqui. Consegue achar?
level-find-the-defence = Dá para se defender aqui. Consegue descobrir como?
level-move-lost-win = Sua jogada { $number }, { $cell }, deixou a vitória escapar.
level-move-too-slow = Depois da sua jogada { $number }, { $cell }, não dava mais para vencer a tempo.
level-move-fell-in = Na jogada { $number }, { $cell }, você caiu na armadilha.
level-undo-costs = Desfazer volta a essa jogada, mas custa a terceira estrela.
level-undone = Foi aqui que deu errado. Tente outra jogada.
level-more-without-undo = Para ganhar a terceira estrela, não use Desfazer.
level-goal-win-in-time = Vença em { $moves ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
} com { $side }
board-for-two = Jogar com um amigo
send-as-level = Enviar como fase
setup-lands = Tabuleiros dos mundos
level-par = A vitória mais rápida leva { $par ->
    [one] { $par } jogada
   *[other] { $par } jogadas
}.
level-hint-used = Você usou uma dica, então esta vitória vale uma estrela.
level-lost = Agora { $side } pode vencer
level-win-slipped = Assim { $side } escapa
level-drawn-by = Depois de { $cell }, { $side } joga em { $reply } e consegue segurar o empate.
level-earned = { $stars ->
    [1] Você ganhou uma estrela
    [2] Você ganhou duas estrelas
   *[other] Você ganhou as três estrelas!
}
level-more-without-hint = Para ganhar mais estrelas, não use dicas.
level-more-within-par = Para ganhar a terceira estrela, vença em { $par ->
    [one] { $par } jogada
   *[other] { $par } jogadas
}.
level-won-at-par = Ninguém venceria mais rápido.
level-held = Você resistiu a um ataque perfeito.
todays-board = Tabuleiro de hoje
today-no-streak = Todo dia um tabuleiro novo
today-won = Vencido · { $streak }
daily-board = Tabuleiro do dia
daily-streak = { $days ->
    [1] 1 dia seguido
   *[other] { $days } dias seguidos
}
daily-your-streak = Sua sequência: { $streak }.
daily-not-today = Só o tabuleiro de hoje aumenta sua sequência.
daily-counts-tomorrow = Ele vai contar para a sua sequência amanhã.
daily-not-yet = Esse tabuleiro abre em { $date }. Este é o de hoje.
daily-won = Vitória na tentativa { $tries } de { $most }.
daily-won-late = A vitória não veio em { $most } tentativas, mas veio na { $tries }ª.
daily-not-won = Sem vitória em { $most } tentativas.
daily-with-help = { $result } Com uso de dica.
daily-try = Tentativa { $number } de { $most }
daily-out-of-tries = Suas tentativas acabaram, mas vencer hoje ainda mantém sua sequência.
daily-row = Tentativa { $number }. Jogadas certas: { $kept } de { $moves }.
daily-first-result = Seu primeiro resultado: { $result }
daily-shared = Fleeting, tabuleiro de { $date }
new-board-is-ready = Começou um novo dia, e o tabuleiro dele está pronto.
more-boards = Mais tabuleiros
another-board = Outro tabuleiro
extra-board = Tabuleiro extra
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-note = Segunda é fácil, domingo é difícil. O anel indica um dia da sua sequência.
level-goal-win = Vença com { $side }
level-goal-hold = Resista por { $moves ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
} com { $side }
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
maker-title = Criar uma fase
maker-name = Dê um nome à fase
maker-clear = Limpar
maker-clear-question = Voltar a um tabuleiro 3×3 simples e sem nome?
maker-try = Testar
maker-edit = Editar
maker-brush = Pincel
maker-cell = Casa
maker-no-cell = Sem casa
maker-place = { $cell }: { $things }
maker-about-cell = Toque para pôr uma casa, e de novo para tirar.
maker-about-mark = Coloque as peças iniciais da fase, começando pela mais antiga.
maker-wins = { $moves ->
    [one] Vitória de { $side } na hora.
   *[other] Vitória de { $side } em { $moves } jogadas.
}
maker-winning-moves = Jogadas iniciais que levam a ela: { $right } de { $all }.
maker-drawn = Não dá para vencer, então { $side } se defende.
maker-safe-moves = Jogadas iniciais seguras: { $right } de { $all }.
maker-needs-mark = Os lados se alternam, começando por X, então falta uma peça de { $side }.
maker-too-few-cells = O tabuleiro precisa de pelo menos { $least } casas onde jogar.
maker-lantern-off-line = Toda lanterna precisa estar em uma linha de três casas.
maker-not-yet = Ainda não: { $reason }.
made-unnamed = Um desafio
made-own = Sua fase
made-shared = Fase recebida
made-refused = Não dá para abrir essa fase. { $reason }
made-long-name = O nome pode ter até { $most } caracteres.
made-game-over = Nesta posição, a partida já acabou.
made-lost = Aqui, quem está na vez perde, jogue o que jogar.
made-unproved = Este tabuleiro é grande demais para resolver, e o treinador não vê vitória rápida aqui.

## The lands and their levels

land-name = { $land ->
    [garden] Jardim
    [shore] Praia
    [castle] Castelo
    [canyon] Cânion
    [forest] Floresta
    [summit] Montanha
    [amber] Bosque de Âmbar
    [bell] Torre do Sino
    [ice] Gelo e Areia
    [lanterns] Rio das Lanternas
    [homes] Vila
    [crossroads] Encruzilhada
    [courtyard] Pátio
   *[other] { $land }
}
keeper-name = { $land ->
    [garden] Toupeira Tuca
    [shore] Siri Beliscão
    [castle] Dom Ferrolho
    [canyon] Raposa Poeira
    [forest] Coruja Avelã
    [summit] Bode Pedroso
    [amber] Abelha Mel
    [bell] Morcego Tilim
    [ice] Pinguim Floquinho
    [lanterns] Sapo Pavio
    [homes] Gato Novelo
    [crossroads] Mago Sabino
   *[other] { $land }
}
land-idea = { $land ->
    [garden] Faça duas ameaças de uma vez. O outro lado só pode bloquear uma.
    [shore] A maré leva todo bloqueio. Mire em um que já vai sumir.
    [castle] Agora você defende. Veja a armadilha antes que ela se feche.
    [canyon] Ameace a cada jogada, e você escolhe também as jogadas do outro lado.
    [forest] Uma jogada calma, que não ameaça nada, pode ser a mais forte.
    [summit] Aqui as vitórias são longas. Você vai precisar de tudo o que aprendeu.
    [amber] Uma peça no âmbar nunca some.
    [bell] Toque o sino, e todas as peças do outro lado perdem um turno.
    [ice] Uma peça dura um turno a mais no gelo e um a menos na areia.
    [lanterns] A lanterna conta na linha para os dois lados.
    [homes] Só o dono joga na cabana, então ninguém pode bloquear ali.
    [crossroads] As casas de todos os mundos se encontram aqui.
    [courtyard] Neste tabuleiro maior, vence quem faz cinco em linha, e cada lado mantém oito peças.
   *[other] { $land }
}
# These two are selected by the ids in assets/journey/levels.json.
level-name = { $id ->
    [molehill] A Toca
    [seedling] O Broto
    [bench] O Banco
    [pond] O Laguinho
    [frog] O Sapo
    [daisy] A Margarida
    [rock-pool] A Piscina Natural
    [pier] O Píer
    [sandglass] A Ampulheta
    [crab] O Siri
    [shell] A Concha
    [anchor] A Âncora
    [tower] A Torre
    [battlements] As Muralhas
    [crown] A Coroa
    [padlock] O Cadeado
    [helmet] O Elmo
    [gatehouse] A Guarita
    [lizard] O Lagarto
    [arch] O Arco
    [water-hole] O Olho-d’Água
    [mesa] A Chapada
    [anvil] A Bigorna
    [cactus] O Cacto
    [spider] A Aranha
    [hare] A Lebre
    [beetle] O Besouro
    [owl] A Coruja
    [fir] O Pinheiro
    [clearing] A Clareira
    [pass] A Passagem
    [ridge] A Crista
    [twin-peaks] Os Picos Gêmeos
    [cairn] O Marco de Pedras
    [eagle] A Águia
    [peak] O Pico
    [dewdrop] A Gota de Orvalho
    [old-trunk] O Tronco Velho
    [firefly] O Vaga-Lume
    [acorn] A Castanha
    [wasp] A Vespa
    [fossil] O Fóssil
    [first-chime] O Primeiro Toque
    [clapper] O Badalo
    [echo] O Eco
    [belfry] O Campanário
    [alarm] O Alarme
    [great-bell] O Grande Sino
    [icicle] O Pingente de Gelo
    [sandcastle] O Castelo de Areia
    [quicksand] A Areia Movediça
    [glacier] A Geleira
    [oasis] O Oásis
    [dune] A Duna
    [mirage] A Miragem
    [first-light] A Primeira Luz
    [twin-lamps] As Luzes Gêmeas
    [ferry] A Balsa
    [kite] A Pipa
    [moth] A Mariposa
    [festival] O Festival
    [doorstep] A Soleira
    [garden-gate] O Portão
    [neighbours] Os Vizinhos
    [homecoming] A Volta ao Lar
    [fence] A Cerca
    [village-green] A Pracinha
    [signpost] A Placa
    [sleigh] O Trenó
    [beach-hut] A Cabana de Praia
    [old-clock] O Relógio Antigo
    [night-watch] A Ronda Noturna
    [last-crossing] A Última Travessia
    [open-four] A Quadra Aberta
    [double-four] A Quadra Dupla
    [fading-block] O Bloqueio que Some
    [four-and-three] Quadra e Trinca
    [quiet-three] A Trinca Calma
    [falling-wall] O Muro que Cai
    [false-four] A Quadra Falsa
    [run-of-fours] Quadras em Série
    [spare-move] A Jogada Extra
    [fresh-start] O Recomeço
    [slow-fuse] O Pavio Longo
    [long-chase] A Longa Caçada
   *[other] { $id }
}
level-sentence = { $id ->
    [molehill] Jogue ao lado do seu X, para poder vencer em qualquer ponta do par.
    [seedling] Quatro jogadas fazem uma ameaça cada, mas duas jogadas fazem duas.
    [bench] Fique perto da sua peça e deixe uma casa vazia em cada ponta.
    [pond] Primeiro faça O bloquear em outro lugar. Aí a fileira do meio é sua.
    [frog] Primeiro faça O bloquear, depois crie duas ameaças na fileira longa.
    [daisy] Distraia O no caule, e a fileira longa fica livre.
    [rock-pool] A peça mais antiga de O logo vai sumir. Monte uma linha que passe por ela.
    [pier] Faça O bloquear e depois mire no O do meio.
    [sandglass] Desta vez você é O. A primeira peça de X não dura para sempre.
    [crab] Conte as jogadas até a peça de O sumir e prepare-se para essa hora.
    [shell] Três ameaças parecem boas, mas falham. Ache uma que leve a outras.
    [anchor] O X mais novo está no seu caminho, mas não por muito tempo.
    [tower] Só uma resposta segura X. Fique entre X e a fileira longa.
    [battlements] Só uma jogada inicial é segura. De que linhas X precisa?
    [crown] Três jogadas iniciais são seguras, mas uma das suas próprias ameaças perde.
    [padlock] Fique na fileira de X, bem ao lado dele, ou o cadeado se fecha.
    [helmet] Duas jogadas iniciais são seguras. Uma é ameaça, a outra é calma.
    [gatehouse] Nada parece perigoso ainda, mas a maioria das jogadas iniciais perde.
    [lizard] Faça três ameaças seguidas. A última não dá para bloquear.
    [arch] Passe por cima do arco e desça do outro lado.
    [water-hole] Persiga X pela margem, uma ameaça de cada vez.
    [mesa] Quatro ameaças seguidas resolvem. Nunca deixe O escolher a jogada.
    [anvil] Comece embaixo e termine em cima, com uma ameaça a cada jogada.
    [cactus] Você tem duas ameaças para escolher. Só uma delas leva a outras.
    [spider] Comece com uma ameaça. Depois faça uma jogada que não ameace nada.
    [hare] Depois de uma ameaça e uma jogada calma, X não consegue defender tudo.
    [beetle] Depois de duas ameaças, a jogada que vence é calma.
    [owl] Suas duas ameaças falham. Espere com calma, como faz a coruja.
    [fir] Suas ameaças lá no alto não dão em nada. Procure uma jogada calma mais embaixo.
    [clearing] Só uma jogada vence, e ela não ameaça nada.
    [pass] Só duas jogadas iniciais vencem. Depois, não deixe O descansar.
    [ridge] Comece pela crista e misture jogadas calmas com ameaças.
    [twin-peaks] Só uma das dez jogadas iniciais vence.
    [cairn] São só oito casas, e mesmo assim a vitória leva oito jogadas.
    [eagle] A vitória leva doze jogadas e cruza o tabuleiro mais de uma vez.
    [peak] A vitória leva dezenove jogadas, e só há um jeito de começar. Vá sem pressa.
    [dewdrop] Seu X no âmbar nunca some. Use-o para fazer duas ameaças.
    [old-trunk] Sua peça no âmbar pode esperar para sempre. A de O, ao lado, não pode.
    [firefly] Pegue o âmbar agora. Ele ainda será seu quando a peça de O sumir.
    [acorn] Faça O bloquear. Depois monte uma linha que saia do âmbar e passe pela peça mais antiga de O.
    [wasp] Desta vez O quer o âmbar, e uma ameaça não vai salvar você.
    [fossil] Primeiro faça X bloquear. Depois pegue o âmbar e espere pela fileira longa.
    [first-chime] Toque o sino, e o bloqueio de O se desfaz bem a tempo para a sua linha.
    [clapper] Toque o sino antes de ameaçar. A peça de O no meio vai sumir um turno antes.
    [echo] Logo o sino fica livre de novo. Prepare-se e então toque.
    [belfry] Faça O bloquear e, mais tarde, tire esse bloqueio com o sino.
    [alarm] Cuidado: O também pode tocar o sino. Suas peças talvez não durem.
    [great-bell] Deixe O tocar primeiro. A sua vez no sino é a que vale.
    [icicle] Seu X no gelo dura um turno a mais, o bastante para duas ameaças.
    [sandcastle] A peça de O na areia afunda um turno antes. Monte uma linha que passe por ela.
    [quicksand] Faça O bloquear na areia e prepare-se para quando o bloqueio afundar.
    [glacier] Uma peça no gelo vai durar mais que a de O, ao lado.
    [oasis] Sua peça está no gelo. Faça O bloquear na areia, e o tempo fica a seu favor.
    [dune] Desta vez é a sua peça que está na areia. Defenda como se ela já tivesse sumido.
    [mirage] Fique com o gelo e empurre O para a areia.
    [first-light] A lanterna conta como uma peça sua. Faça duas ameaças com a ajuda dela.
    [twin-lamps] Faça O bloquear ao lado de uma lanterna e depois use a outra.
    [ferry] A fileira da lanterna está cheia, mas não por muito tempo. Antes, prepare-se em outro lugar.
    [kite] Use a lanterna para desviar X e depois vença na coluna longa.
    [moth] A lanterna também brilha para X. Um X na linha dela já é uma ameaça.
    [festival] Comece ao lado da lanterna e volte a ela para fazer duas ameaças de uma vez.
    [doorstep] Na sua cabana, O nunca pode bloquear. Faça uma linha que termine nela.
    [garden-gate] Uma ameaça distrai O, e a seguinte termina na sua porta.
    [neighbours] Deixe sua cabana vazia até a última jogada.
    [homecoming] Sua peça logo vai sair da cabana. Prepare-se para voltar.
    [fence] Você não pode bloquear na cabana de O. Corte essa linha antes que vire ameaça.
    [village-green] Faça O bloquear sem parar até sua cabana ficar livre de novo.
    [signpost] A lanterna e sua cabana estão na mesma linha. Mais um O, e X não consegue bloquear.
    [sleigh] O sino apressa a saída da peça de X, e o gelo está na mesma linha.
    [beach-hut] Faça O bloquear na areia ao lado da sua cabana.
    [old-clock] Sua peça no âmbar pode esperar até o sino ser seu.
    [night-watch] Além de ter a ajuda da lanterna, O quer o sino.
    [last-crossing] O âmbar é de O. Você tem a lanterna, o sino e tudo o que aprendeu.
    [open-four] Faça quatro em linha com espaço nas duas pontas.
    [double-four] Uma só casa faz quadra em duas linhas de uma vez.
    [fading-block] Na próxima jogada, O perde a peça mais antiga. Mire nela.
    [four-and-three] Na mesma jogada, faça uma trinca aberta e uma quadra que O precise bloquear.
    [quiet-three] Não ameace nada ainda. Ache a casa onde duas trincas suas se cruzam.
    [falling-wall] As duas peças mais antigas de O estão lado a lado. Monte sua linha passando pelas duas.
    [false-four] Dá para fazer uma quadra já, mas ela não leva a nada. É melhor contar os turnos.
    [run-of-fours] Cada quadra força um bloqueio e dá a você uma peça para a próxima.
    [spare-move] Uma ameaça ganha uma jogada e faz sumir a peça mais antiga de X.
    [fresh-start] Sua fileira longa está bloqueada nas duas pontas. Recomece na fileira de cima.
    [slow-fuse] Preencha a linha em volta da primeira peça de X e esteja lá quando ela sumir.
    [long-chase] É ameaça atrás de ameaça, e a cada bloqueio O perde a peça mais antiga.
   *[other] { $id }
}

## Live games

live-title = { $news } · Fleeting
live-title-joined = Seu amigo chegou
live-title-asks = Seu amigo fez uma proposta
live-title-over = Fim da partida
live-watching = Assistindo
live-watching-detail = Esta partida já tem dois jogadores, então você está assistindo.
live-connecting = Conectando
live-connected = Só um jogador até agora
live-both-connected = Os dois on-line
live-you-offline = Você está sem conexão
live-friend-offline = Amigo sem conexão
live-player-offline = Um jogador está ausente
reaction = { $reaction ->
    [hello] Oi!
    [thinking] Hum…
    [oops] Ops!
    [wow] Uau!
    [nice-move] Boa jogada!
   *[good-game] Bom jogo!
}
react = Reagir
show-reactions = Mostrar reações do amigo
say-reaction = { $side } diz: { $words }
live-next-game-offered = Seu amigo já confirmou
live-next-game-sent = Você já confirmou
live-failed = Não dá para abrir esta partida
live-reconnecting = Reconectando
live-reconnecting-detail = A partida está salva no servidor.
live-clocks-unknown = Os relógios ainda podem estar correndo.
live-sending = Enviando
live-sending-offline = Isso ainda não chegou e será enviado de novo.
live-waiting = Esperando seu amigo
live-waiting-detail = O código é { $code }. Ele vale por um dia, mesmo se você trocar de app.
live-invited = Um amigo convidou você
live-invited-detail = Você jogaria com { $side } · { $clock }
live-join = Entrar
live-leave = Sair
live-leave-title = Sair desta partida?
live-leave-clock = Os relógios continuam correndo enquanto você estiver fora.
live-leave-claim = Depois de um minuto, seu amigo pode levar a vitória.
live-leave-unsent = O que ficou pendente será enviado quando houver conexão.
live-leave-return = Você pode voltar a ela em Partidas.
live-invite = Convidar
live-cancel = Cancelar convite
live-cancelled = Seu convite foi cancelado.
live-send-link = Enviar o link
live-invite-detail = Envie o link, mostre o QR code ou dite o código abaixo.
live-only-this-device = Este endereço só funciona neste aparelho. Seu amigo precisa de um servidor na rede.
live-other-address = Outro endereço ({ $number } de { $count })
live-take-back = Voltar jogada
live-offer-draw = Propor empate
live-accept-draw = Aceitar empate
live-accept-takeback = Deixar voltar
live-accept-rematch = Aceitar revanche
live-decline = Recusar
live-withdraw = Retirar proposta
live-draw-offered = Seu amigo propõe empate
live-draw-sent = Você propôs empate
live-takeback-offered = Seu amigo pede para voltar uma jogada
live-takeback-sent = Você pediu para voltar uma jogada
live-took-back = A jogada de { $side } foi desfeita.
live-rematch-offered = Seu amigo quer revanche
live-rematch-sent = Você propôs revanche
live-offer-changed = Esta é uma nova proposta, no lugar da anterior.
live-offer-declined = Seu amigo recusou sua proposta.
live-offer-ended = Essa proposta não vale mais.
live-move-too-late = Sua jogada, { $cell }, chegou tarde demais ao servidor.
live-already-accepted = Essa proposta já tinha sido aceita.
live-friend-away = Seu amigo está ausente. Depois de um minuto, você pode levar a vitória.
live-friend-away-early = Seu amigo está ausente. Você pode esperar ou anular a partida.
live-friend-gone = Seu amigo saiu
live-friend-gone-detail = Você pode levar a vitória agora ou continuar esperando.
live-friend-gone-early = Você pode anular a partida ou continuar esperando.
live-claim = Levar a vitória
live-call-off = Anular
live-call-off-in = Será anulada em { $time }
live-called-off = A partida foi anulada
live-called-off-detail = Ela não tinha começado, então não conta para ninguém.
live-left-running = Sua partida ao vivo continua. Você pode voltar a ela em Partidas.
live-in-other-game = Partida ao vivo: { $news }
live-looking = A partida ao vivo continua.
live-low-time = Rápido: seu tempo está acabando.
live-make-first-move = Faça logo sua primeira jogada, ou a partida será anulada.
live-enter-code = Digitar código
live-code-title = Código do seu amigo
live-erase = Apagar
live-wrong-code-length = O código de uma partida tem oito dígitos, mas este tem { $count }.
live-code-needs-server = Para entrar com um código, informe antes o endereço do servidor em Ajustes. Ou cole o link inteiro.
live-other-server = Essa partida está em outro site. Abra-a em { $link }
live-no-server = Este site não hospeda partidas ao vivo, mas você ainda pode jogar por link.
reminder-clock = Tempo restante: { $time }.
reminder-offline = Sua partida ao vivo está sem conexão.
reminder-return = Voltar
host-title = Hospedar nesta rede?
host-question = Esta janela pode hospedar a partida para um amigo no mesmo Wi-Fi. Até você fechá-la, qualquer pessoa na sua rede pode abrir o Fleeting por ela.
host-impossible = Não há servidor definido, e esta versão do Fleeting não hospeda partidas.
host-confirm = Hospedar
host-use-server = Usar um servidor
host-failed = Esta janela não conseguiu hospedar: { $reason }
host-no-site = Esta cópia não tem versão web, então seu amigo precisa colar o link no próprio Fleeting.
settings-server = Servidor de partidas ao vivo
server-none = Nenhum: eu hospedo
server-detail = Por exemplo, https://example.org/ ou 192.168.1.5:8417. Deixe em branco para você hospedar as partidas.
server-invalid = Esse endereço não é válido.
fault-no-answer = { $server } não responde.
fault-unknown-host = O nome em { $server } não foi encontrado. Confira o endereço e sua rede.
fault-not-listening = Não há servidor ativo em { $server }.
fault-insecure = { $server } não tem certificado válido, ou o endereço deveria começar com http.
fault-server-down = { $server } informa que o servidor do jogo está fora do ar.
fault-not-a-server = { $server } não hospeda partidas ao vivo.
refusal-too-old = Este Fleeting é antigo demais para o servidor. Atualize-o ou recarregue a página.
refusal-too-new = O servidor é antigo demais para este Fleeting. Peça uma atualização a quem cuida do servidor.
refusal-too-frequent = Foi muita coisa de uma vez. Tente de novo daqui a pouco.
refusal-no-such-room = Nenhuma partida tem esse código. Ele pode estar errado, cancelado ou vencido.
refusal-too-many-wrong-codes = Foram muitos códigos errados. Espere um minuto.
refusal-too-many-rooms = Foram abertas salas demais. Tente mais tarde.
refusal-too-many-connections = O servidor está com conexões demais.
refusal-too-many-watchers = Há gente demais assistindo nesta sala.
refusal-replaced = Você está com esta partida aberta em abas demais.
refusal-seat-taken = Outra pessoa já entrou nesta partida.
refusal-not-seated = Você não está jogando esta partida.
refusal-stale = A partida já tinha avançado.
refusal-not-now = Não dá para fazer isso agora.
refusal-offer-too-soon = Você acabou de pedir isso. Jogue mais um pouco antes de pedir de novo.
refusal-too-many-rematch-offers = Você não pode pedir de novo, mas seu amigo ainda pode propor revanche.
refusal-unknown-proxy = Este servidor não está configurado para o proxy que fica na frente dele. Avise quem cuida do servidor.
refusal-cannot-store = O servidor não consegue salvar partidas agora. Nada foi alterado.

## Past games

games-empty = Nenhuma partida ainda
games-record = { $wins ->
    [1] 1 vitória
   *[other] { $wins } vitórias
} · { $draws ->
    [1] 1 empate
   *[other] { $draws } empates
} · { $losses ->
    [1] 1 derrota
   *[other] { $losses } derrotas
}
record = Seu histórico
record-about = Estrelas, sequências e rivais
record-stars = Estrelas
record-streak = Dias seguidos
record-best-streak = Maior sequência
record-best-run = Maior maratona
record-ladder = Vitórias e derrotas
record-friends = Amigos
record-other-friends = Outros amigos
record-matches = Duelos: { $wins }–{ $losses }
record-lands = Estrelas por mundo
record-land = { $land }: { $stars } de { $all } estrelas
record-tries = Média de tentativas até vencer
decimal = { $whole },{ $tenths }
games-none = Suas partidas ficam aqui, para você terminar ou rever.
games-count = { $count ->
    [1] Uma partida
   *[other] { $count } partidas
}
games-unreadable = { $count ->
    [1] Não deu para ler uma partida salva. Ela ficou como estava.
   *[other] Não deu para ler { $count } partidas salvas. Elas ficaram como estavam.
}
games-players = { $x } vs. { $o }
games-imported = De um link
games-live = Partida ao vivo { $code }
games-invitation = Convite { $code }
open = Abrir
games-unreachable = O Fleeting não consegue acessar esta partida agora.
games-was-helped = Com ajuda
games-unsent = Não enviada
games-unsaved = Ainda não salva
games-delete = Excluir: { $game }
games-deleted = Partida excluída
date-today = Hoje, { $time }
date-yesterday = Ontem
date-weekday = { $weekday ->
    [1] Segunda
    [2] Terça
    [3] Quarta
    [4] Quinta
    [5] Sexta
    [6] Sábado
   *[7] Domingo
}
date-weekday-short = { $weekday ->
    [1] Seg
    [2] Ter
    [3] Qua
    [4] Qui
    [5] Sex
    [6] Sáb
   *[7] Dom
}
date-in-year = { $day ->
    [1] 1º
   *[other] { $day }
} de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
date-month-of-year = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[12] Dezembro
} de { $year }
date-with-year = { $date } de { $year }
import-refused = Nada foi importado: { $reason }
import-too-large = o arquivo tem mais de { $limit } MiB.
import-not-an-export = o arquivo está danificado ou não foi exportado pelo Fleeting.
import-newer = o arquivo é de uma versão mais recente do Fleeting.
progress-link-damaged = Este link de progresso está cortado ou danificado. Copie de novo o link inteiro.
progress-link-newer = Este link de progresso precisa de um Fleeting mais recente.
move-progress = Mudar de aparelho
move-progress-scan = Escaneie com o outro aparelho ou envie o link para ele.
move-progress-paste = Envie o link para o outro aparelho e cole no Fleeting de lá.
move-progress-holds = Ele leva estrelas, dias, sequência, lições, maior maratona e placares contra o computador. Para levar as partidas, use Exportar.
copied-progress = Link copiado. Abra no seu outro aparelho.
add-progress-title = Progresso neste link
add-progress = Adicionar aqui
add-progress-also = Tabuleiros do dia vencidos: { $days } · Lições: { $lessons } · Partidas contra o computador: { $games }
add-progress-keeps = Você fica com o melhor dos dois. Nada daqui se perde.
install = Instalar
install-title = Instalar o Fleeting
install-offer = Quer o Fleeting neste aparelho?
install-tap-share = Toque em Compartilhar
install-tap-add = Toque em “Adicionar à Tela de Início”
install-keeps-progress = Faça isso com esta tela aberta, e seu progresso vai junto. Compartilhar pode estar nos três pontinhos.
install-by-menu = Com esta tela aberta, procure “Instalar”, “Adicionar à tela inicial” ou “Adicionar ao Dock” no menu do navegador.
import-unreadable = não deu para ler o arquivo ({ $cause }).
import-no-room = A importação parou, porque o armazenamento está bloqueado ou cheio. Importe o arquivo de novo para trazer o resto.
import-no-file = Nenhum arquivo foi escolhido. Você também pode arrastar um para esta janela ou executar “fleeting import ARQUIVO”.
import-cut-short = o arquivo termina antes da hora. Talvez não tenha sido copiado por inteiro.
import-broken-json = o arquivo está danificado na linha { $line }, coluna { $column }.
import-bad-game = a partida { $number } do arquivo (id { $id }) está danificada: { $cause }
import-wrong-result = o resultado não bate com as jogadas.
import-game-too-long = é longa demais para ser uma partida.
import-bad-part = a parte “{ $name }” do arquivo está danificada: { $cause }
importing = Importando suas partidas…
exported = { $count ->
    [1] Uma partida exportada, com seus placares, progresso e ajustes, para { $path }
   *[other] { $count } partidas exportadas, com seus placares, progresso e ajustes, para { $path }
}
exported-with-gaps = { $exported }. Não deu para ler alguns dados salvos, então o arquivo não inclui { $names }.
export-failed = Não deu para gravar a exportação ({ $cause }).
imported = Você importou: { $parts }.
imported-nothing = Você já tem tudo isso.
imported-games = { $count ->
    [1] uma partida
   *[other] { $count } partidas
}
imported-stars = { $count ->
    [1] uma estrela
   *[other] { $count } estrelas
}
imported-days = { $count ->
    [1] um tabuleiro do dia
   *[other] { $count } tabuleiros do dia
}

## Players and rules

setup-title = Escolha o jogo
setup-friend-title = Jogar com amigo
setup-players = Jogadores
setup-side = Seu lado
setup-clock = Relógio
setup-opponent = Adversário
setup-x-is = Quem joga com X
setup-o-is = Quem joga com O
setup-as-x = Eu começo
setup-as-o = Jogo depois
setup-rules = Tabuleiro
setup-fair-start = Início justo
setup-beaten = { $name }, vencido sem ajuda
setup-other-opponent = { $chosen } não joga neste tabuleiro, então quem joga é { $playing }.
setup-variants = Variantes
setup-variants-chosen = Variantes: { $names }
mode-computer = Computador
mode-two-people = Duas pessoas
mode-a-friend = Um amigo
mode-live = Ao vivo
mode-friend = Por link
mode-watch = Ver 2 computadores
about-novice = Novato esquece que as peças somem.
about-gentle = Gentil vive esquecendo de bloquear você.
about-casual = Amador monta armadilhas curtas, mas cai nas suas.
about-club = Esperto pensa duas jogadas à frente.
about-veteran = Veterano pensa quatro jogadas à frente.
about-casual-larger = Amador muitas vezes joga sem pensar.
about-club-larger = Esperto percebe ataques curtos, mas às vezes se apressa.
about-veteran-larger = Veterano planeja bem e erra mais ou menos uma vez por partida.
about-expert = Craque pensa cinco jogadas à frente.
about-expert-larger = Craque vê ataques rápidos, mas pode não notar um plano lento.
about-master = Mestre pensa oito vezes mais que Craque.
about-fair-start = As quatro primeiras jogadas já vêm feitas, e ninguém sai na frente.
about-a-friend = Seu amigo joga no próprio celular ou computador.
about-memory-mode = Os números ficam escondidos. Lembre qual peça é a próxima a sumir!
about-perfect = Perfeito nunca erra, mas, se você começar, há um tipo de abertura que o vence.
about-perfect-elsewhere = Perfeito conhece todas as posições e nunca erra.
about-friend = A cada jogada, envie um link ao seu amigo e receba outro de volta.
about-live = Envie um só link ao seu amigo, e joguem agora mesmo.
setup-no-clock = Sem relógio
setup-clock-name = { $minutes } min + { $seconds } s
about-clock = Cada jogador tem { $minutes } min no total e ganha { $seconds ->
    [1] 1 segundo
   *[other] { $seconds } segundos
} a cada jogada.
about-no-clock = Vocês podem pensar o tempo que quiserem.
rules-vanishing = Sumiço
rules-last-chance = Última chance
rules-head-start = Vantagem
rules-classic = Clássico
rules-terrace = Terraço { $size }×{ $size }
rules-courtyard = Pátio { $size }×{ $size }
rules-meadow = Campo { $size }×{ $size }
rules-custom = Sob medida
rules-shape = Formato de { $cells } casas
rules-special = { $kind ->
    [amber] Com âmbar
    [bell] Com sino
    [ice] Com gelo
    [sand] Com areia
    [lantern] Com lanterna
    [home] Com cabanas
   *[mixed] Misto
}
kind-name = { $kind ->
    [amber] Âmbar
    [bell] Sino
    [ice] Gelo
    [sand] Areia
    [lantern] Lanterna
    [home-x] Cabana de X
   *[home-o] Cabana de O
}
kind-rule = { $kind ->
    [amber] Uma peça no âmbar nunca some.
    [bell] Jogar no sino tira um turno de todas as peças do outro lado.
    [ice] Uma peça no gelo dura um turno a mais.
    [sand] Uma peça na areia dura um turno a menos.
    [lantern] A lanterna conta na linha para os dois lados. Ninguém joga nela.
    [home-x] Só X pode jogar na cabana de X.
   *[home-o] Só O pode jogar na cabana de O.
}
new-board = Um tabuleiro novo
new-board-short = Novo
about-new-board = Neste formato, nenhum lado consegue forçar a vitória. Toque de novo para ver outro.
shape-title = Molde o tabuleiro
shape-how-to = Toque em uma casa para tirá-la ou devolvê-la.
shape-take-out = Tirar { $cell }
shape-put-back = Devolver { $cell }
shape-reset = Devolver todas
shape-make-solvable = Usar 3 peças
shape-counts = { $lines ->
    [1] Tem { $cells } casas e uma linha de { $line }, com { $kept } peças por lado.
   *[other] Tem { $cells } casas e { $lines } linhas de { $line }, com { $kept } peças por lado.
}
shape-solved = Perfeito sabe jogar nele.
shape-unsolved = Perfeito joga em formatos de até 12 casas, com 3 peças por lado.
shape-too-few-cells = Essa casa precisa ficar. Com { $kept } peças por lado, o tabuleiro precisa de pelo menos { $least } casas.
shape-last-line = Essa casa precisa ficar. Sem ela, ninguém conseguiria fazer uma linha.
summary-vanishing = Faça três em linha, mas só as suas três últimas peças ficam.
summary-last-chance = Faça três em linha. Você mantém três peças, e a que já vai sumir ainda vale.
summary-classic = Faça três em linha. Todas as peças ficam.
summary-head-start = Faça três em linha. Com a vantagem, { $side } mantém quatro peças, e { $other } mantém três.
summary-larger = Faça { $line } em linha, mas só as suas { $kept } últimas peças ficam.
summary-shape = Faça { $line } em linha ao longo de uma trilha, mas só as suas { $kept } últimas peças ficam.
summary-special-cells = Faça três em linha antes que suas peças sumam. Segure uma casa especial para ver a regra dela.
custom-line = Em linha para vencer
custom-kept = Peças por lado
reset-score = Zerar placar
reset-title = Zerar este placar?
reset-question = O placar em “{ $rules }” é { $wins } a { $losses }, { $draws ->
    [0] sem empates
    [one] com 1 empate
   *[other] com { $draws } empates
}. Suas partidas e os outros placares ficam.
resign-title = Desistir da partida?
resign-question = Conta como derrota, e não dá para desfazer.

## Settings and shortcuts

settings-language = Idioma
language-downloading = Baixando { $language }…
language-download-failed = Não deu para baixar o idioma { $language }. Confira sua conexão e escolha-o de novo em Ajustes.
follow-system = Automático
settings-theme = Tema
theme-light = Claro
theme-dark = Escuro
settings-text-size = Tamanho do texto
full-screen = Tela cheia
settings-sound = Som
settings-volume = Volume
settings-vibration = Vibração
settings-motion = Animação
motion-full = Completa
motion-reduced = Reduzida
memory-mode = Modo memória
shortcuts = Atalhos
keys-digits = 1 a 9
does-digits = Jogar no 3×3, como no teclado numérico
keys-name = b, depois 3
does-name = Jogar em uma casa pelo nome
keys-arrows = Setas, Enter
does-arrows = Escolher uma casa e jogar nela
does-lines = Ouvir as linhas de uma casa
keys-tab = Tab, Shift+Tab
does-tab = Passar de um controle a outro
keys-undo = Ctrl+Z ou U
keys-redo = Ctrl+Y ou R
keys-ends = Home, End
does-ends = Primeira ou última posição
does-new = Nova partida ou próximo exercício
keys-clipboard = Ctrl+C, Ctrl+V
keys-text-size = Ctrl com +, − ou 0
keys-scroll = Page Up, Down
does-scroll = Rolar uma janela ou página
does-escape = Fechar, parar ou voltar

## For screen readers

board-name = Tabuleiro
board-keys = As setas escolhem uma casa, Enter joga nela e L lê as linhas dela.
say-lines = { $count ->
    [0] Nenhuma linha passa por { $cell }.
    [one] Uma linha passa por { $cell }.
   *[other] { $count } linhas passam por { $cell }.
}
say-sentence = { $text }.
say-dialog = Caixa de diálogo: { $title }
say-vanished = A peça de { $side } em { $cell } some.
say-bell = O sino tira um turno das peças de { $side }.
say-rule-of-cell = { $cell }: { $rule }
say-empty = { $cell }: vazia.
say-mark = { $cell }: { $side }.
say-mark-with-countdown = { $cell }: { $side }, contagem { $plies }.

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-no-webgl = O Fleeting precisa de WebGL2, que este navegador não oferece. Tente outro navegador ou ative a aceleração de hardware.
page-old-browser = Este navegador é antigo demais para rodar o Fleeting. Atualize-o.
page-download-failed = O download falhou. Confira sua conexão e tente de novo.
page-crashed = O Fleeting parou de repente. Recarregue a página para continuar da última jogada salva.
page-copy-by-hand = Sem acesso à área de transferência. Selecione e copie este texto.
page-paste-by-hand = Cole aqui um link ou o registro de uma partida.
page-tab-leaves = Agora Tab sai do jogo.
page-send-text = Uma partida de Fleeting:
