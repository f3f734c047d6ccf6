# Russian. The player is addressed as "вы", in lower case, and ё is always written.
# X and O are Latin letters. Typed names stay in the nominative and take the present
# tense, which has no gender. In plural selectors, "other" covers "many".
#
# mark: знак
# cell: клетка
# edge: боковая клетка
# line: линия
# row: ряд
# move, turn: ход
# vanish: исчезать
# board: поле
# game: партия
# live game: онлайн-партия
# draw: ничья
# threat: угроза
# block: блок, ставить блок
# coach: тренер
# hint: совет
# review: разбор
# puzzle: задача
# Journey: Поход
# level: уровень
# land: мир
# star: звезда
# par: норма
# daily board: поле дня
# streak: серия
# run: забег
# miss: промах
# match: матч
# rematch: реванш
# head start: фора
# amber: янтарь
# bell: колокол
# lantern: фонарь
# home: дом

verbatim = { $text }
list-separator = ,{" "}

## Opponents and values

novice = Новичок
gentle = Добряк
casual = Любитель
club = Знаток
veteran = Ветеран
expert = Эксперт
master = Мастер
perfect = Гений
value-win = { $moves ->
    [one] Выигрыш за { $moves } ход
    [few] Выигрыш за { $moves } хода
   *[other] Выигрыш за { $moves } ходов
}
value-loss = { $moves ->
    [one] Проигрыш за { $moves } ход
    [few] Проигрыш за { $moves } хода
   *[other] Проигрыш за { $moves } ходов
}
value-draw = Ничья
value-unknown = Неизвестно
estimate = Тренер оценивает шансы { $side } в { $percent }%
draw-full = Ходить больше некуда.
draw-repetition = Одна и та же позиция возникла трижды.
draw-limit = По 50 ходов сделано, а победителя нет.
draw-agreement = Игроки согласились на ничью.

## Refusals

error-at-move = { $number }-й ход { $side }, { $text }: { $cause }
error-game-over = партия уже окончена
error-off-board = такой клетки на поле нет
error-taken = в этой клетке стоит знак { $side }
error-not-yet-gone = в этой клетке ещё стоит знак { $side }, и до следующего хода туда ходить нельзя
error-lantern = на фонарь ходить нельзя
error-home = эта клетка — дом { $side }, и ходить туда может только { $side }
error-not-a-cell = это не клетка; напишите латинскую букву и одну цифру, например b3
error-too-long = запись партии должна быть не больше 4 КиБ
error-link-without-game = в этой ссылке после # нет партии
error-several-games = в тексте есть ссылки на несколько партий; вставьте только одну
error-move-after-link = «{ $text }» после ссылки может быть и ходом, и просто текстом; вставьте только ссылку
error-wrong-result = эти ходы не приводят к результату { $text }; добавьте недостающие ходы или уберите результат
error-rules-unknown = правил «{ $name }» нет; укажите vanishing, last-chance, classic или название вида 5x5-4-4
error-rules-size = поле должно быть квадратным, со стороной от { $least } до { $most } клеток
error-rules-line = длина линии на этом поле — от { $least } до { $most } знаков
error-rules-kept = { $most ->
    [one] при таком поле и такой линии у каждой стороны остаётся от { $least } до { $most } знака
    [few] при таком поле и такой линии у каждой стороны остаётся от { $least } до { $most } знаков
   *[other] при таком поле и такой линии у каждой стороны остаётся от { $least } до { $most } знаков
}
error-rules-missing-cell = «{ $text }» — не клетка этого поля и не вид клетки; пишите списки так: 4x4-3-3-a1a4d1d4-amber-b2
error-rules-too-few-cells = в фигуре мало клеток; при таком числе знаков их нужно не меньше { $least }
error-rules-no-line = в фигуре нет линии из { $line } клеток, так что выиграть невозможно
error-rules-kind-without-cells = после «{ $kind }» не указана клетка; пишите так: 3x3-3-3-{ $kind }-a1
error-rules-listed-twice = клетка { $cell } есть в двух списках, но она может либо отсутствовать, либо быть одного вида
error-rules-need-three = для особых клеток нужны линии из трёх и по три знака у каждой стороны, как в 3x3-3-3-amber-a1
error-rules-lantern-off-line = через фонарь на { $cell } не проходит ни одна линия
error-rules-lanterns-share-line = два фонаря стоят на одной линии, так что для победы хватило бы одного хода
error-rules-no-line-for = все линии проходят через дом соперника, так что { $side } не сможет выиграть
error-rules-too-many-cells = { $most ->
    [one] на поле слишком много позиций для расчёта; оставьте не больше { $most } клетки, не считая фонарей
    [few] на поле слишком много позиций для расчёта; оставьте не больше { $most } клеток, не считая фонарей
   *[other] на поле слишком много позиций для расчёта; оставьте не больше { $most } клеток, не считая фонарей
}
error-rules-too-many-positions = на поле слишком много позиций для расчёта; уберите часть клеток или часть янтаря и льда
error-shape-without-colon = после убранных клеток поставьте двоеточие, чтобы показать, где начинаются ходы

## Why a move wins

why-head-wins-now = Ход { $cell } сразу выигрывает.
why-head-win = { $moves ->
    [one] Ход { $cell } выигрывает за { $moves } ход.
    [few] Ход { $cell } выигрывает за { $moves } хода.
   *[other] Ход { $cell } выигрывает за { $moves } ходов.
}
why-head-loss = { $moves ->
    [1] Ход { $cell } сразу проигрывает.
    [one] Ход { $cell } проигрывает за { $moves } ход.
    [few] Ход { $cell } проигрывает за { $moves } хода.
   *[other] Ход { $cell } проигрывает за { $moves } ходов.
}
why-head-draw = Ход { $cell } ведёт к ничьей.
why-head-unknown = Тренер не знает, кто выиграет после { $cell }.
why-wins-now = Он завершает линию { $line }.
why-must-block = { $mover } должен поставить здесь блок, иначе { $defender } соберёт линию { $line }.
why-may-block = { $mover } должен поставить здесь блок или позвонить в колокол, иначе { $defender } соберёт линию { $line }.
why-bell-parries = После хода { $cell } звонит колокол, и знак { $defender } на { $departing } исчезнет раньше, чем сложится линия { $line }.
why-threatens = Тогда { $mover } грозит выиграть на { $target }, и { $defender } должен поставить там блок.
why-double-threat = Тогда { $mover } грозит выиграть на { $first } или на { $second }, а { $defender } может поставить только один блок.
why-threat-on-departing = Тогда { $mover } может выиграть на { $target }. { $defender } не поставит блок: там ещё стоит его старый знак.
why-threat-on-home = Тогда { $mover } может выиграть на { $target }. Это дом { $mover }, и { $defender } не поставит там блок.
why-block-or-ring = Тогда { $mover } грозит выиграть на { $target }, и { $defender } должен поставить там блок или позвонить в колокол.
why-must-ring = Тогда { $mover } грозит выиграть на { $target }, и { $defender } продержится, только если позвонит в колокол.
why-false-threat = { $side } не соберёт линию { $line }: знак на { $departing } исчезнет раньше.
why-false-threat-on-sand = { $side } не соберёт линию { $line }: знак на { $departing } стоит на песке и утонет раньше.
why-block-vanishes = В конце блок { $loser } на { $block } исчезает, и { $winner } собирает линию { $line }.
why-owed-to-cell = { $kind ->
    [amber] Знак на { $cell } застыл в янтаре, поэтому дождётся победной линии { $winner }.
    [ice] На льду знак на { $cell } продержится как раз до победной линии { $winner }.
    [sand] Блок { $loser } на { $cell } стоит на песке и утонет как раз к ходу { $winner } в эту клетку.
    [lantern] Фонарь на { $cell } дополняет победную линию { $winner }.
   *[home] Победный ход — на { $cell }. Это дом { $winner }, и { $loser } не поставит там блок.
}
why-bell-clears = { $winner } звонит в колокол на { $bell }, и блок { $loser } на { $block } исчезает как раз вовремя.
why-forcing-run = { $mover } заставляет { $defender } защищаться, играя { $threats }, а затем выигрывает на { $last }.
why-quiet = Угроз пока нет, но любой ответ { $defender } проигрывает. Даже на лучший из них, { $defence }, найдётся ход { $answer }.
why-allows-win = После него { $defender } может пойти на { $target } и собрать линию { $line }.
why-uncovers = После этого хода знак { $mover } на { $target } исчезает, а { $defender } ходит туда и собирает линию { $line }.
why-answered = { $defender } отвечает ходом { $reply }.
why-loop = { $count ->
    [one] Если никто не ошибётся, каждая сторона будет повторять по кругу { $count } ход.
    [few] Если никто не ошибётся, каждая сторона будет повторять по кругу { $count } хода.
   *[other] Если никто не ошибётся, каждая сторона будет повторять по кругу { $count } ходов.
}
why-fills-board = Если никто не ошибётся, поле заполнится, а линии не будет.
why-drawn-by-rule = Выиграть никто не успеет: будет ничья из-за повторения или потому, что кончатся ходы.
why-holds-draw = Если никто не ошибётся, победителя уже не будет.
why-danger = { $defender } хочет пойти на { $start }, а потом собрать линию { $line }. Проигрывают все ходы, кроме { $cells }.
why-danger-many = { $defender } хочет пойти на { $start }, а потом собрать линию { $line }. Большинство ходов проигрывает.
why-builds = { $marks ->
    [one] Так у { $mover } будет { $marks } знак на линии { $line }.
    [few] Так у { $mover } будет { $marks } знака на линии { $line }.
   *[other] Так у { $mover } будет { $marks } знаков на линии { $line }.
}
why-awaits-block = { $marks ->
    [one] Так у { $mover } будет { $marks } знак на линии { $line }. Останется дождаться, когда исчезнет блок { $defender } на { $block }.
    [few] Так у { $mover } будет { $marks } знака на линии { $line }. Останется дождаться, когда исчезнет блок { $defender } на { $block }.
   *[other] Так у { $mover } будет { $marks } знаков на линии { $line }. Останется дождаться, когда исчезнет блок { $defender } на { $block }.
}
why-replaces = { $marks ->
    [one] Знак на { $leaving } исчезнет, а этот ход сохранит { $marks } знак на линии { $line }.
    [few] Знак на { $leaving } исчезнет, а этот ход сохранит { $marks } знака на линии { $line }.
   *[other] Знак на { $leaving } исчезнет, а этот ход сохранит { $marks } знаков на линии { $line }.
}
why-stops = { $marks ->
    [one] Это блок на линии { $line }, где у { $defender } { $marks } знак.
    [few] Это блок на линии { $line }, где у { $defender } { $marks } знака.
   *[other] Это блок на линии { $line }, где у { $defender } { $marks } знаков.
}
why-opens = { $count ->
    [1] Клетка лежит на одной линии, которую { $mover } ещё может собрать.
    [one] Клетка лежит на { $count } линии, которую { $mover } ещё может собрать.
    [few] Клетка лежит на { $count } линиях, которые { $mover } ещё может собрать.
   *[other] Клетка лежит на { $count } линиях, которые { $mover } ещё может собрать.
}
why-waits = { $mover } пока не может собрать ни одной линии через эту клетку, так что это выжидательный ход.
suggestion = Тренер советует { $cell }.

## Review

grade-best = Лучший ход
grade-good = Хороший ход
grade-inaccuracy = Неточность
grade-loses-sooner = Проигрыш ближе
grade-mistake = Ошибка
grade-missed-win = Победа упущена
grade-blunder = Грубая ошибка
looks-best = Похоже, { $cell } — лучший ход.
looks-good = Похоже, { $cell } — хороший ход.
looks-inaccurate = Похоже, { $cell } — неточность.
looks-mistaken = Похоже, { $cell } — ошибка.
looks-blundered = Похоже, { $cell } — грубая ошибка.
misses-win = { $moves ->
    [one] Ход { $cell } упускает победу за { $moves } ход.
    [few] Ход { $cell } упускает победу за { $moves } хода.
   *[other] Ход { $cell } упускает победу за { $moves } ходов.
}
review-best-was = Лучше: { $cells }.
review-fair = Выигрышной позиции не было ни у кого.
review-unproved = Тренер не нашёл хода, который решил бы исход партии.
review-missed-win = { $side } мог выиграть, но упустил победу на { $number }-м ходу ({ $cell }).
review-lost-by = { $number }-й ход { $side } ({ $cell }) привёл к поражению.
review-turned-on = Похоже, { $number }-й ход { $side } ({ $cell }) стал переломным.
review-won-after = После { $number }-го хода ({ $cell }) у { $side } была верная победа.
review-lost-after = После { $number }-го хода ({ $cell }) { $side } уже не мог спастись.
review-unused-win = После { $number }-го хода ({ $cell }) { $side } проигрывал, но всё же избежал поражения.
review-losing-after = После { $number }-го хода ({ $cell }) позиция { $side } была проигранной.
review-drawn-after = После { $number }-го хода { $side } ({ $cell }) лучшая игра ведёт к ничьей.

## Lessons

lesson-countdown = Знаки исчезают
lesson-false-threats = Ложные угрозы
lesson-vanishing-blocks = Когда исчезает блок
lesson-loop = Как удержать ничью
lesson-edge = Секрет хода сбоку
lesson-courtyard = Выходим во Двор
# These two are selected by the ids in assets/lessons.json.
step-task = { $id ->
    [watch] Займите любую пустую клетку и следите за X с цифрой 1. У каждой стороны остаётся три знака. Цифра показывает, через сколько ходов знак исчезнет.
    [lasting] Соберите три в ряд. Ваш знак с цифрой 1 исчезнет, как только вы сделаете ход, так что помогут лишь два других.
    [decoy] Найдите настоящую победу. Кажется, что выигрывают две клетки, но одной из линий нужен знак, который вот-вот исчезнет.
    [ignore] Поставьте два своих знака в ряд. Блок на b3 не нужен: знак O на a3 исчезнет со следующим ходом O.
    [aim] Стройте линию через O с цифрой 2 и выиграйте за два хода. O не может пойти на свой знак, даже если тот вот-вот исчезнет.
    [force] Выиграйте за три хода. Когда у вас два в ряд, O должен ставить блок. Угрожайте, пока один из блоков не исчезнет.
    [corner] Ходите по зелёным точкам: каждая сторона будет повторять одни и те же четыре хода. Если X начинает с угла, спасает только центр.
    [centre] Ходите по зелёным точкам. Если X начинает с центра, занимайте угол, но не боковую клетку.
    [hold] Сделайте четыре хода и не проиграйте. X начинает с угла, и на этот раз помощи не будет.
    [open-four] Соберите четвёрку с пустыми клетками на обоих концах и выиграйте за два хода. Здесь нужно пять в ряд, а у каждой стороны остаётся восемь знаков.
    [stop-three] Не дайте тройке X на длинной диагонали стать четвёркой, открытой с двух концов.
    [old-block] Соберите четвёрку на линии, где стоит O с цифрой 2, и выиграйте за два хода. Этот знак вот-вот исчезнет, и O не успеет пойти туда снова.
   *[other] { $id }
}
step-done = { $id ->
    [watch] Ваш самый старый знак исчез, а все цифры уменьшились на один. Новый знак получает цифру 6.
    [lasting] Победная линия — это всегда три ваших последних хода.
    [decoy] Ряд 1 только казался победным. При ходе на c1 ваш знак на a1 исчез бы.
    [ignore] Теперь защищаться должен O. Всегда смотрите на цифры, прежде чем ставить блок.
    [aim] Блок исчез, и O не смог его вернуть. Так заканчивается любая верная победа.
    [force] O ставил блок всякий раз, когда мог, и всё равно проиграл.
    [corner] Вот и круг: по четыре хода у каждого. Когда позиция возникает в третий раз, это ничья.
    [centre] Вы устояли. Закрывайте только те линии, которые и правда можно собрать, и не надейтесь на блок, который вот-вот исчезнет.
    [hold] Первый ход в центр или в угол даёт лишь ничью. В следующем уроке — начало, которое выигрывает.
    [open-four] O смог закрыть только один конец. Значит, тройка посреди длинной линии — уже угроза.
    [stop-three] Закрывайте тройку сразу. Но помните: блок исчезнет через восемь ваших ходов.
    [old-block] Исчезающие блоки решают исход и здесь. На вкладке «Задачи» ещё много позиций на этом поле.
   *[other] { $id }
}
step-edge-guided = Начните с любой боковой клетки, потом ходите по зелёным точкам. Со второго хода заставляйте O ставить блоки.
step-edge-guided-done = У O не было ни шанса. Теперь выиграйте без помощи.
step-edge-unaided = Начните с любой боковой клетки и выиграйте без ошибок. Защита та же, но помощи не будет.
step-edge-unaided-done = Вы научились побеждать эту защиту.
defence-centre = Центр
defence-far-edge = Дальний бок
defence-near-corner = Ближний угол
defence-near-edge = Ближний бок
defence-far-corner = Дальний угол
puzzle-task = { $moves ->
    [1] { $side } выигрывает одним ходом
    [one] { $side } выигрывает за { $moves } ход
    [few] { $side } выигрывает за { $moves } хода
   *[other] { $side } выигрывает за { $moves } ходов
}

## Navigation and buttons

title = Fleeting
tab-play = Игра
tab-journey = Поход
tab-puzzles = Задачи
tab-games = Партии
settings = Настройки
undo = Отменить
redo = Вернуть
hints = Советы
play-for-me = Ход за меня
share = Поделиться
paste = Вставить ссылку
paste-text = Вставить
paste-reply = Вставить ответ
send-move = Отправить ход
send-invitation = Пригласить
send-result = Отправить итог
send-again = Отправить снова
resign = Сдаться
back-to-game = К партии
export = Экспорт
import = Импорт
new-game = Новая партия
rematch = Реванш
review = Разбор
more = Ещё
moves = Ходы
read-more = Подробнее
change-game = Сменить игру
watch-again = Посмотреть
try-it-yourself = Попробовать
pause = Пауза
resume = Продолжить
play-on = Играть дальше
show-me = Показать
show-answer = Показать ответ
go-there = К этому ходу
try-again = Ещё раз
previous = Назад
next = Далее
skip = Пропуск
back = Назад
start = Начать
cancel = Отмена
done = Готово
ok = ОК
step-less = { $label }, { $value }: меньше
step-more = { $label }, { $value }: больше

## The game in progress

you = Вы
friend = Друг
player-number = Игрок { $number }
face-name = { $face ->
    [fox] Лис
    [penguin] Пингвин
    [cat] Кошка
    [frog] Лягушка
    [owl] Сова
    [bee] Пчела
    [crab] Краб
    [goat] Козлик
    [bat] Летучая мышь
    [mole] Крот
    [knight] Рыцарь
   *[wizard] Маг
}
person-title = Герой и имя
person-name = Имя
person-add-name = Добавить имя
person-change = { $name }. Сменить героя и имя
person-change-name = Имя: { $name }. Сменить имя
first-to-three = До 3 побед
match-next-game = Следующая партия
match-new = Новый матч
match-won = { $name } выигрывает матч!
match-you-won = Вы выиграли матч!
match-final-score = Итоговый счёт — { $most }:{ $fewest }.
match-point = Матчбол! Осталась одна победа.
match-decider = Два — два! Следующая победа решит всё.
head-start-about = Фора: знаки держатся на ход дольше
head-start-nobody = Никому
score-card = { $first } { $score } { $second }. Сменить игру
score-draws = { $draws ->
    [one] { $draws } ничья
    [few] { $draws } ничьи
   *[other] { $draws } ничьих
}
status-your-move = Ваш ход
status-your-move-as = Ваш ход за { $side }
status-unsent = Отправьте ход
status-unsent-detail = Пока ход не отправлен, его можно отменить.
status-invite = Пригласите друга
status-invite-detail = Друг ходит первым — отправьте ему ссылку.
status-waiting = Ход друга
status-waiting-detail = Откройте или вставьте ссылку, которую пришлёт друг. Игра сохранена в «Партиях».
status-thinking = { $name } думает…
status-paused = Пауза
status-paused-detail = «Ход за меня» в меню «Ещё» показывает по одному ходу.
status-looking = Прошлые ходы
status-looking-detail = Нажмите «Играть дальше», чтобы продолжить с этого хода.
status-looking-fixed = Эти ходы изменить нельзя.
status-dealing = Выбираем начало
status-dealt = Первые четыре хода сделаны за вас. В реванше вы поменяетесь сторонами.
status-replayed = Начало то же, но вы поменялись сторонами.
no-fair-opening = В этих правилах нет равного начала, поэтому поле пустое.
status-typing = Столбец { $column }: теперь введите ряд.
status-yours-vanishes = Ваш знак на { $cell } исчезнет с вашим ходом.
status-theirs-vanishes = Знак { $side } на { $cell } исчезнет с ходом { $side }.
status-several-of-yours-vanish = Ваши знаки на { $cell } исчезнут с вашим ходом.
status-several-of-theirs-vanish = Знаки { $side } на { $cell } исчезнут с ходом { $side }.
status-yours-may-win = Ваш знак на { $cell } на этом ходу ещё в игре, а потом исчезнет.
status-theirs-may-win = Знак { $side } на { $cell } на этом ходу ещё в игре, а потом исчезнет.
status-line-made = Победная линия: { $lines }.
status-your-line-broke = Ваш знак на { $vanished } исчез, как раз когда вы достроили линию.
status-their-line-broke = Знак { $side } на { $vanished } исчез, как раз когда линия была достроена.
board-turn = Ход { $side }
side-to-move = Ходит { $side }
side-wins = Победа { $side }
drawn-because = Ничья. { $reason }
countdown-tip = Этот знак исчезнет, когда вы поставите новый.
warning-move-repeats = Если пойти на { $cells }, будет ничья из-за повторения.
warning-reply-repeats = Если пойти на { $cells }, { $side } сможет сделать ничью повторением.
warning-second-time = Эта позиция возникла дважды. На третий раз будет ничья.
warning-limit = { $moves ->
    [1] У { $side } последний ход до ничьей.
    [one] До ничьей у { $side } ещё { $moves } ход.
    [few] До ничьей у { $side } ещё { $moves } хода.
   *[other] До ничьей у { $side } ещё { $moves } ходов.
}
result-you-win = Вы победили
result-they-win = Побеждает { $name }
result-unfinished = Не окончена
result-you-beat = Вы сильнее, чем { $name }!
result-you-beat-helped = { $name } побеждён, но не без помощи
result-you-drew = Вы и { $name }: ничья
result-they-win-this-one = На этот раз побеждает { $name }
result-person-wins = Побеждает { $name }!
result-you-beat-friend = Вы обыграли друга!
result-friend-beat-you = Побеждает друг
result-drew-with-friend = У вас с другом ничья
result-beat = { $winner } ({ $side }) побеждает, { $loser } проигрывает
result-drew = { $first } и { $second }: ничья
result-so-close = Почти! Ваш знак на { $vanished } исчез, как раз когда вы достроили линию.
result-resigned = { $side } сдаётся.
result-out-of-time = У { $side } кончилось время.
result-left = { $side } покидает партию.
ended-by-resignation = игрок сдался
ended-on-time = по времени
ended-by-absence = игрок ушёл
result-unsent = Вы ещё не отправили это другу.
result-helped = Чтобы получить галочку, победите без советов, отмен и ходов за вас.
result-unscored = Эта партия не идёт в счёт.
result-beat-strongest = Вы обыграли сильнейшего соперника без помощи!
shared-won = Ваш друг сильнее, чем { $name }
shared-won-helped = { $name } побеждён вашим другом, но не без помощи
shared-lost = { $name } обыграл вашего друга
shared-drew = Ваш друг и { $name }: ничья
next-unaided = Теперь без помощи
next-opponent = Далее: { $name }
next-easier = Полегче: { $name }
next-board = Далее: поле { $size }×{ $size }
next-journey = Далее: Поход
refused-taken = Клетка { $cell } занята.
refused-lantern = На фонарь не ходят. Он и так считается за обе стороны.
refused-home = Это дом { $side }. Ходить сюда может только { $side }.
refused-not-yet-gone = Знак на { $cell } ещё не исчез. Выберите пустую клетку.
refused-off-board = На этом поле нет клетки { $cell }.
refused-not-your-turn = Сейчас не ваш ход.
refused-not-connected = Нет связи с этой партией.
refused-no-friend = Друга ещё нет в игре.
refused-looking-back = Это прошлая позиция. Сначала нажмите «К партии».
refused-game-over = Эта партия окончена.
refused-solved = Здесь всё решено. Нажмите «Далее».
refused-review = Здесь партия кончается. Вернитесь назад и нажмите на клетку, чтобы попробовать другой ход.
no-help-with-friend = В игре с другом помощи нет. Партию можно разобрать, когда она закончится.
moved-on-elsewhere = Партия изменилась в другом окне. Это последняя позиция.
moves-hidden = В игре на память ходы скрыты до конца партии.
move-name = { $number }-й ход { $side }, { $cell }
move-vanished = исчезло: { $cell }
copied = Скопировано. Отправьте другу.
copied-result = Результат скопирован. Решения он не выдаёт.
copy-to-file = Скопировать не удалось, поэтому текст сохранён ещё и в файле { $path }.
copy-by-typing = Скопировать не удалось. Друг может набрать текст, который показан ниже.
loaded = Партия открыта. Её можно доиграть вдвоём.
loaded-and-shelved = Ваша прошлая игра сохранена в «Партиях».
link-friend-played = Вы играете за { $side }. Ход друга: { $cell }.
link-invited = Друг зовёт вас сыграть. Вы играете за { $side }, первый ход ваш.
link-earlier = Эта ссылка ведёт на один из прошлых ходов. Перед вами последняя позиция.
link-seems-own = Похоже, это ссылка на вашу же партию. Вот она.
link-open-as-new = Открыть как новую
link-differs = В этой ссылке другие ходы. Обе версии есть в «Партиях».
which-side = За кого вы играли?
which-side-detail = Выберите свою сторону, чтобы партия пошла в счёт.
i-am-side = Я за { $side }
alert-bad-link = Не удалось открыть партию: { $reason }
alert-nothing-to-paste = Вставлять нечего. Сначала скопируйте ссылку на партию.
alert-cannot-save = Не удаётся сохранить игру: хранилище недоступно или заполнено. Fleeting будет пробовать снова.
alert-saved-again = Сохранение снова работает, всё сохранено.
alert-damaged = Сохранение ({ $contents }) повреждено. Оно осталось как есть, а вместо него создано новое.
alert-newer = Сохранение ({ $contents }) сделано в более новой версии Fleeting. Оно осталось как есть, а вместо него создано новое.
save-settings = ваши настройки
save-progress = ваши уроки и задачи
save-journey = ваши звёзды и поля дня
save-scores = ваши результаты
save-rooms = ваши онлайн-партии
save-current = ваша последняя партия
save-game = некоторые ваши партии
risk-after-a-week = Этот браузер удалит сохранения, если не заходить неделю. Чтобы сберечь их, установите Fleeting в «Настройках» или нажмите «Экспорт».
risk-on-quitting = Игра открыта внутри другого сайта, и при закрытии браузер удалит сохранения. Чтобы сберечь их, нажмите «Экспорт» в «Партиях».

## The coach's panels

value-win-short = +{ $moves }
value-loss-short = −{ $moves }
value-draw-short = =
value-best-defence = Лучше
value-holds = Шанс
engine-failed = Компьютер не может думать
engine-failed-detail = Проверьте связь и попробуйте ещё раз или обновите страницу.
coach-working = Тренер думает…
coach-best = Это лучший ход { $side }. Удерживайте любую клетку, чтобы проверить её.
coach-other = Вот что будет, если { $side } пойдёт сюда.
coach-play-this = Ходите на зелёную точку.
coach-unproved = { $estimate }. Удерживайте любую клетку, чтобы проверить её.
legend = Как читать советы
legend-ask = Удерживайте пустую клетку или наведите на неё курсор, чтобы узнать, что даст этот ход.
legend-win = Ход сюда выигрывает за 2 ваших хода.
legend-loss = Ход сюда проигрывает за 2 хода.
legend-holds = Большинство ходов проигрывает, но этот может спасти.
legend-chances = Разбор показывает три лучших хода. Это шанс на победу после такого хода.
legend-dot = Точка — ход тренера. Она зелёная, когда тренер уверен.
legend-disc = Кружки с номерами — следующие ходы одной стороны по порядку.
legend-band = Полоса цвета стороны отмечает её важную линию.
legend-dashes = Пунктир — линия, которую не собрать: один из знаков исчезнет раньше.
demo-title = Лучшие ходы
side-plays = { $side } ходит на { $cell }
demo-threat = Следующим ходом можно выиграть на { $cell }.
demo-detail = После этих ходов вы вернётесь к своей партии.
demo-stop = Стоп
review-verdict = Оценка хода { $side }: «{ $verdict }».
review-nothing-better = Хода лучше у { $side } не было.
review-overrules-hint = Тренер посоветовал бы этот же ход. Его слабость показали лишь следующие ходы.
review-loses-sooner = { $side } уже не мог спасти партию. Этот ход лишь приближает проигрыш.
review-probably-lost = Скорее всего, { $side } уже проигрывал.
review-sure-loss = Ход { $cell } ведёт к верному поражению.
review-sure-win = Ход { $cell } ведёт к верной победе.
review-proved-later = Это доказывают следующие ходы.
review-close = Закрыть разбор
review-progress = Тренер проверяет ходы: { $done } из { $all }…
review-try-moves = Нажмите на пустую клетку, чтобы попробовать этот ход, или на точку — там ход лучше.
variation-tag = Вариант
variation-title = Вы пробуете другие ходы
variation-detail = Вариант начинается на { $number }-м ходу { $side }. Сохранённая партия не изменится.
ranking = Лучшие ходы { $side }: { $moves }.
ranked-move = { $cell } ({ $worth })
percent = { $percent }%
rank = { $rank ->
    [1] 1-й
    [2] 2-й
   *[3] 3-й
}
blunder-at = { $number }-й ход { $side }
blunder-find-win = Вы пошли на { $cell } и упустили победу. Найдите ход, который её сохранит.
blunder-find-better = Ваш ход { $cell } проигрывает. Найдите ход надёжнее.
blunder-find-stronger = Ваш ход { $cell } похож на ошибку. Найдите ход сильнее.
blunder-mended = Похоже, этот ход лучше.
drill-you-are = Вы играете за { $side }
drill-solved = Отлично
drill-wrong = Не тот ход
drill-too-slow = Слишком долго: можно выиграть быстрее.
drill-vanished = С вашим ходом знак на { $vanished } исчез, и линия { $line } не сложилась.
drill-no-win = { $moves ->
    [1] Ход { $cell } не выигрывает.
    [one] Ход { $cell } не выигрывает за { $moves } ход.
    [few] Ход { $cell } не выигрывает за { $moves } хода.
   *[other] Ход { $cell } не выигрывает за { $moves } ходов.
}
drill-weaker = Похоже, есть ход намного сильнее, чем { $cell }.
drill-no-win-found = После { $cell } тренер не видит верной победы.
drill-lost-before = Разбор показал, что ход { $cell } в итоге проигрывает.
puzzle-one-move = Так быстро выигрывает лишь один ход. Найдите его!
puzzle-go-on = Верно. Теперь доведите дело до конца.
loading = Загрузка…
run-rule = Три промаха или пропуска — и забег окончен.
run-already-missed = Эта задача считается промахом.
run-puzzle-number = Забег: задача { $number }
run-score = Решено: { $solved } · Рекорд: { $best }
run-strikes = Промахи: { $misses } из 3
run-over = { $solved ->
    [one] Забег окончен. Вы решили { $solved } задачу.
    [few] Забег окончен. Вы решили { $solved } задачи.
   *[other] Забег окончен. Вы решили { $solved } задач.
}
run-new-best = Это ваш новый рекорд!
run-best-is = Ваш рекорд — { $best }.
run-none-yet = Решения задач показаны ниже.
run-again = Новый забег
run-miss-title = Задача { $number }: { $task }
run-you-played = Ваш ответ. { $verdict }
run-passed = Вы пропустили эту задачу или посмотрели ответ.
run-retry-name = Решить задачу { $number } ещё раз
run-retry-task = Здесь был промах. Ваш счёт не изменится.
puzzle-done = Получилось!
lesson-step = Урок { $lesson } · Шаг { $step } из { $steps }
lesson-done = { $title }: пройдено
final-test = Обыграйте Гения
final-test-rule = Начните с боковой клетки. Победа засчитывается только без советов, отмен и ходов за вас.
final-test-passed = Гений побеждён, экзамен сдан!
final-test-lost = Экзамен пока не сдан. Нажмите «Реванш», чтобы снова сыграть за X.
defences-detail = Если X начинает сбоку, у O всего пять разных ответов. Справьтесь с каждым: сначала с советами, потом без них.
defence-guided = { $name } · С тренером
defence-unaided = { $name } · Без помощи
defence-slipped = Вы победили. Чтобы освоить эту защиту, выиграйте без ошибок и без помощи.
mastery-new = Не начато
mastery-guided = Теперь сами
mastery-mastered = Освоено

## The Journey

first-steps = Первые шаги
first-steps-idea = Пять коротких уроков научат побеждать компьютер, который не ошибается.
first-steps-done = Пройдено { $done } из { $all }
map-you-are-here = Вы здесь
keeper-game = Поединок: { $keeper }
map = Карта
start-again = Заново
not-now = Не сейчас
hint = Совет
hint-show-cell = Показать клетку
hint-line = Хороший ход есть на линии { $line }.
hint-cell = Ходите на { $cell }.
land-locked = { $levels ->
    [one] Чтобы попасть сюда, пройдите ещё { $levels } уровень в мире «{ $land }».
    [few] Чтобы попасть сюда, пройдите ещё { $levels } уровня в мире «{ $land }».
   *[other] Чтобы попасть сюда, пройдите ещё { $levels } уровней в мире «{ $land }».
}
land-opened = Открыт мир «{ $land }».
land-completed = Мир «{ $land }» пройден!
journey-end = Это был последний мир. Но каждый день вас ждёт новое поле.
level-locked = { $title }: закрыто
level-not-open = Этот уровень ещё закрыт. Сначала пройдите несколько предыдущих.
level-with-stars = { $title }: { $stars } из 3 звёзд
level-caption = { $place } · ходы: { $moves } из { $par }
level-caption-over-par = { $place } · ходы: { $moves }, норма { $par }
level-find-the-win = Здесь у вас есть верная победа. Найдёте её?
level-find-the-defence = Здесь можно устоять. Найдёте способ?
level-move-lost-win = На { $number }-м ходу ({ $cell }) вы упустили победу.
level-move-too-slow = После вашего { $number }-го хода ({ $cell }) уже не успеть выиграть.
level-move-fell-in = На { $number }-м ходу ({ $cell }) вы попали в ловушку.
level-undo-costs = Кнопка «Отменить» вернёт к этому ходу, но отнимет третью звезду.
level-undone = Ошибка была здесь. Попробуйте другой ход.
level-more-without-undo = Ради третьей звезды пройдите без отмены ходов.
level-goal-win-in-time = { $moves ->
    [one] Вы — { $side }: выиграйте за { $moves } ход
    [few] Вы — { $side }: выиграйте за { $moves } хода
   *[other] Вы — { $side }: выиграйте за { $moves } ходов
}
board-for-two = Сыграть с другом
send-as-level = Отправить уровень
setup-lands = Поля из Похода
level-par = { $par ->
    [one] Самая быстрая победа — за { $par } ход.
    [few] Самая быстрая победа — за { $par } хода.
   *[other] Самая быстрая победа — за { $par } ходов.
}
level-hint-used = Вам помог совет, поэтому за эту победу — одна звезда.
level-lost = Теперь { $side } может выиграть
level-win-slipped = { $side } ускользает
level-drawn-by = На ход { $cell } у { $side } есть ответ { $reply }, который позволяет удержать ничью.
level-earned = { $stars ->
    [1] У вас одна звезда
    [2] У вас две звезды
   *[other] У вас все три звезды!
}
level-more-without-hint = Пройдите без совета, и звёзд будет больше.
level-more-within-par = { $par ->
    [one] Ради третьей звезды выиграйте за { $par } ход.
    [few] Ради третьей звезды выиграйте за { $par } хода.
   *[other] Ради третьей звезды выиграйте за { $par } ходов.
}
level-won-at-par = Быстрее выиграть невозможно.
level-held = Вы устояли против безупречной атаки.
todays-board = Поле на сегодня
today-no-streak = Каждый день новое поле
today-won = Победа · { $streak }
daily-board = Поле дня
daily-streak = { $days ->
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[other] { $days } дней подряд
}
daily-your-streak = Ваша серия: { $streak }.
daily-not-today = Серию продлевает только сегодняшнее поле.
daily-counts-tomorrow = Эта победа войдёт в серию завтра.
daily-not-yet = То поле откроется { $date }. А это — сегодняшнее.
daily-won = Победа на { $tries }-й попытке из { $most }.
daily-won-late = { $most ->
    [one] За { $most } попытку не вышло, победа — на { $tries }-й.
    [few] За { $most } попытки не вышло, победа — на { $tries }-й.
   *[other] За { $most } попыток не вышло, победа — на { $tries }-й.
}
daily-not-won = { $most ->
    [one] За { $most } попытку выиграть не удалось.
    [few] За { $most } попытки выиграть не удалось.
   *[other] За { $most } попыток выиграть не удалось.
}
daily-with-help = { $result } Понадобился совет.
daily-try = Попытка { $number } из { $most }
daily-out-of-tries = Попытки кончились, но победа сегодня всё равно сохранит серию.
daily-row = Попытка { $number }: верных ходов — { $kept } из { $moves }.
daily-first-result = Ваш первый результат: { $result }
daily-shared = Fleeting, поле за { $date }
new-board-is-ready = Настал новый день, и его поле уже готово.
more-boards = Другие поля
another-board = Ещё поле
extra-board = Бонусное поле
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-note = По понедельникам легко, по воскресеньям трудно. Дни вашей серии обведены.
level-goal-win = Выиграйте за { $side }
level-goal-hold = { $moves ->
    [one] Продержитесь { $moves } ход за { $side }
    [few] Продержитесь { $moves } хода за { $side }
   *[other] Продержитесь { $moves } ходов за { $side }
}
difficulty-easy = Легко
difficulty-medium = Средне
difficulty-hard = Трудно
maker-title = Создать уровень
maker-name = Название уровня
maker-clear = Очистить
maker-clear-question = Вернуться к пустому полю 3×3 без названия?
maker-try = Сыграть
maker-edit = Изменить
maker-brush = Кисть
maker-cell = Клетка
maker-no-cell = Нет клетки
maker-place = { $cell }: { $things }
maker-about-cell = Нажмите, чтобы добавить клетку, и ещё раз, чтобы убрать.
maker-about-mark = Расставьте начальные знаки, от старых к новым.
maker-wins = { $moves ->
    [1] { $side } сразу выигрывает.
    [one] { $side } выигрывает за { $moves } ход.
    [few] { $side } выигрывает за { $moves } хода.
   *[other] { $side } выигрывает за { $moves } ходов.
}
maker-winning-moves = Верных первых ходов: { $right } из { $all }.
maker-drawn = Выигрыша нет, поэтому { $side } защищается.
maker-safe-moves = Безопасных первых ходов: { $right } из { $all }.
maker-needs-mark = Стороны ходят по очереди, начиная с X, поэтому нужен ещё один знак { $side }.
maker-too-few-cells = { $least ->
    [one] На поле нужно не меньше { $least } клетки для ходов.
    [few] На поле нужно не меньше { $least } клеток для ходов.
   *[other] На поле нужно не меньше { $least } клеток для ходов.
}
maker-lantern-off-line = Каждый фонарь должен стоять на линии из трёх клеток.
maker-not-yet = Пока не готово: { $reason }.
made-unnamed = Испытание
made-own = Ваш уровень
made-shared = Уровень по ссылке
made-refused = Этот уровень не открыть. { $reason }
made-long-name = { $most ->
    [one] Можно ввести не больше { $most } символа.
    [few] Можно ввести не больше { $most } символов.
   *[other] Можно ввести не больше { $most } символов.
}
made-game-over = В этой позиции партия уже окончена.
made-lost = Тот, чья очередь ходить, здесь проигрывает при любом ходе.
made-unproved = Поле слишком велико для полного расчёта, а быстрой победы тренер здесь не видит.

## The lands and their levels

land-name = { $land ->
    [garden] Сад
    [shore] Берег
    [castle] Замок
    [canyon] Каньон
    [forest] Лес
    [summit] Вершина
    [amber] Янтарная роща
    [bell] Колокольня
    [ice] Лёд и песок
    [lanterns] Река фонарей
    [homes] Деревня
    [crossroads] Перекрёсток
    [courtyard] Двор
   *[other] { $land }
}
keeper-name = { $land ->
    [garden] Крот Копуша
    [shore] Краб Щипун
    [castle] Сэр Засов
    [canyon] Лис Рыжик
    [forest] Сова Угуша
    [summit] Козлик Скок
    [amber] Пчела Медуница
    [bell] Летучая мышь Динь
    [ice] Пингвин Снежок
    [lanterns] Лягушка Искорка
    [homes] Кошка Варежка
    [crossroads] Маг Всевед
   *[other] { $land }
}
land-idea = { $land ->
    [garden] Создайте две угрозы сразу. Соперник закроет только одну.
    [shore] Любой блок смоет волной. Цельтесь в тот, что вот-вот исчезнет.
    [castle] Теперь защищаетесь вы. Заметьте ловушку, пока она не захлопнулась.
    [canyon] Угрожайте каждым ходом, и ходы соперника тоже будете выбирать вы.
    [forest] Тихий ход, который ничем не грозит, бывает самым сильным.
    [summit] Путь к победе здесь долог. Пригодится всё, чему вы научились.
    [amber] Знак в янтаре никогда не исчезает.
    [bell] Позвоните в колокол, и все знаки соперника исчезнут на ход раньше.
    [ice] На льду знак держится на ход дольше, а на песке — на ход меньше.
    [lanterns] Фонарь в линии считается за обе стороны.
    [homes] В дом может ходить только хозяин, так что блок там не поставить.
    [crossroads] Здесь встречаются клетки всех миров.
    [courtyard] На этом большом поле нужно пять в ряд, а у каждой стороны остаётся восемь знаков.
   *[other] { $land }
}
# These two are selected by the ids in assets/journey/levels.json.
level-name = { $id ->
    [molehill] Норка крота
    [seedling] Росток
    [bench] Скамейка
    [pond] Пруд
    [frog] Лягушка
    [daisy] Ромашка
    [rock-pool] Заводь
    [pier] Причал
    [sandglass] Песочные часы
    [crab] Краб
    [shell] Ракушка
    [anchor] Якорь
    [tower] Башня
    [battlements] Зубчатая стена
    [crown] Корона
    [padlock] Висячий замок
    [helmet] Шлем
    [gatehouse] Ворота
    [lizard] Ящерица
    [arch] Арка
    [water-hole] Водопой
    [mesa] Плато
    [anvil] Наковальня
    [cactus] Кактус
    [spider] Паук
    [hare] Заяц
    [beetle] Жук
    [owl] Сова
    [fir] Ёлка
    [clearing] Поляна
    [pass] Перевал
    [ridge] Хребет
    [twin-peaks] Две вершины
    [cairn] Горка камней
    [eagle] Орёл
    [peak] Пик
    [dewdrop] Росинка
    [old-trunk] Старый ствол
    [firefly] Светлячок
    [acorn] Жёлудь
    [wasp] Оса
    [fossil] Окаменелость
    [first-chime] Первый звон
    [clapper] Язык колокола
    [echo] Эхо
    [belfry] Звонница
    [alarm] Набат
    [great-bell] Большой колокол
    [icicle] Сосулька
    [sandcastle] Замок из песка
    [quicksand] Зыбучий песок
    [glacier] Ледник
    [oasis] Оазис
    [dune] Дюна
    [mirage] Мираж
    [first-light] Первый огонёк
    [twin-lamps] Два фонаря
    [ferry] Паром
    [kite] Воздушный змей
    [moth] Мотылёк
    [festival] Праздник
    [doorstep] Порог
    [garden-gate] Калитка
    [neighbours] Соседи
    [homecoming] Снова дома
    [fence] Забор
    [village-green] Лужайка
    [signpost] Указатель
    [sleigh] Сани
    [beach-hut] Домик у моря
    [old-clock] Старые часы
    [night-watch] Ночной дозор
    [last-crossing] Конец пути
    [open-four] Открытая четвёрка
    [double-four] Две четвёрки
    [fading-block] Тающий блок
    [four-and-three] Четыре и три
    [quiet-three] Тихая тройка
    [falling-wall] Шаткая стена
    [false-four] Ложная четвёрка
    [run-of-fours] Цепочка четвёрок
    [spare-move] Ход в запасе
    [fresh-start] С чистого листа
    [slow-fuse] Длинный фитиль
    [long-chase] Долгая погоня
   *[other] { $id }
}
level-sentence = { $id ->
    [molehill] Пойдите рядом со своим X так, чтобы можно было выиграть с любого конца пары.
    [seedling] Четыре хода создают по одной угрозе, а два хода — сразу по две.
    [bench] Держитесь рядом со своим знаком и оставьте по пустой клетке с каждого конца.
    [pond] Сначала заставьте O поставить блок в другом месте. Тогда средний ряд ваш.
    [frog] Сначала заставьте O поставить блок, а потом создайте две угрозы в длинном ряду.
    [daisy] Отвлеките O на стебель, и длинный ряд останется без защиты.
    [rock-pool] Самый старый знак O скоро исчезнет. Стройте линию через него.
    [pier] Заставьте O поставить блок, а потом цельтесь в O посередине.
    [sandglass] На этот раз вы играете за O. Первый знак X не вечен.
    [crab] Сосчитайте, через сколько ходов исчезнет O, и приготовьтесь.
    [shell] Три угрозы хороши только на вид. Найдите ту, за которой последуют новые.
    [anchor] Тот X, что поновее, вам мешает, но это ненадолго.
    [tower] Только один ответ остановит X. Встаньте между X и длинным рядом.
    [battlements] Безопасен лишь один первый ход. Какие линии нужны X?
    [crown] Безопасны три первых хода, но одна из ваших угроз ведёт к проигрышу.
    [padlock] Встаньте в один ряд с X и вплотную к нему, иначе замок защёлкнется.
    [helmet] Безопасны два первых хода. Один — с угрозой, другой — тихий.
    [gatehouse] Опасности пока не видно, но большинство первых ходов проигрывает.
    [lizard] Создайте три угрозы подряд. Последнюю уже не закрыть.
    [arch] Пройдите по верху арки и спуститесь с другой стороны.
    [water-hole] Гоните X вдоль берега, угроза за угрозой.
    [mesa] Хватит четырёх угроз подряд. Не оставляйте O выбора.
    [anvil] Начните внизу и закончите наверху, угрожая каждым ходом.
    [cactus] У вас две угрозы на выбор. Только за одной из них последуют новые.
    [spider] Начните с угрозы. Потом сделайте ход, который ничем не грозит.
    [hare] Одна угроза, один тихий ход — и X за всем не уследит.
    [beetle] После двух угроз выигрывает тихий ход.
    [owl] Обе ваши угрозы ничего не дают. Ждите тихо, как сова.
    [fir] Угрозы у макушки ни к чему не ведут. Поищите тихий ход пониже.
    [clearing] Выигрывает лишь один ход, и он совсем ничем не грозит.
    [pass] Выигрывают лишь два первых хода. А дальше не давайте O передышки.
    [ridge] Начните на хребте и сочетайте тихие ходы с угрозами.
    [twin-peaks] Из десяти первых ходов выигрывает только один.
    [cairn] Клеток всего восемь, а для победы нужно целых восемь ходов.
    [eagle] До победы двенадцать ходов, и поле придётся пересечь не раз.
    [peak] До победы девятнадцать ходов, и верное начало лишь одно. Не спешите.
    [dewdrop] Ваш X в янтаре никогда не исчезнет. Создайте с ним две угрозы.
    [old-trunk] Ваш знак в янтаре может ждать вечно. А соседний O — нет.
    [firefly] Займите янтарь сейчас. Он останется вашим, когда знак O исчезнет.
    [acorn] Заставьте O поставить блок. Потом стройте линию от янтаря через самый старый знак O.
    [wasp] На этот раз к янтарю рвётся O, и угроза вас не спасёт.
    [fossil] Сначала заставьте X поставить блок. Потом займите янтарь и дождитесь длинного ряда.
    [first-chime] Позвоните в колокол, и блок O рассыплется как раз вовремя.
    [clapper] Сначала звоните, потом угрожайте. O посередине исчезнет на ход раньше.
    [echo] Колокол скоро освободится. Приготовьтесь, а потом звоните.
    [belfry] Заставьте O поставить блок, а позже уберите этот блок звоном.
    [alarm] O тоже может позвонить в колокол. Не надейтесь, что ваши знаки простоят долго.
    [great-bell] Пусть сначала позвонит O. Всё решит ваш удар в колокол.
    [icicle] Ваш X на льду держится на ход дольше. Этого хватит для двух угроз.
    [sandcastle] O на песке утонет на ход раньше. Стройте линию через него.
    [quicksand] Заставьте O поставить блок на песке и приготовьтесь: скоро он утонет.
    [glacier] Знак на льду простоит дольше, чем соседний O.
    [oasis] Ваш знак на льду. Заманите блок O на песок, и время будет за вас.
    [dune] На этот раз на песке ваш знак. Защищайтесь так, будто его уже нет.
    [mirage] Лёд оставьте себе, а O загоните на песок.
    [first-light] Фонарь считается вашим знаком. Создайте с его помощью две угрозы.
    [twin-lamps] Заставьте O поставить блок у одного фонаря, а потом используйте другой.
    [ferry] Ряд с фонарём занят, но это ненадолго. Сначала подготовьтесь в другом месте.
    [kite] Отвлеките X с помощью фонаря, а потом выиграйте в длинном столбце.
    [moth] Фонарь светит и для X. Один X на его линии — уже угроза.
    [festival] Начните у фонаря, а потом вернитесь к нему и создайте две угрозы сразу.
    [doorstep] O не может поставить блок в вашем доме. Стройте линию, которая там кончается.
    [garden-gate] Одна угроза отвлечёт O, а следующая приведёт к вашей двери.
    [neighbours] Оставьте свой дом пустым до самого последнего хода.
    [homecoming] Ваш знак скоро покинет дом. Готовьтесь вернуться.
    [fence] В доме O блок не поставить. Закройте эту линию, пока она не стала угрозой.
    [village-green] Заставляйте O ставить блоки, пока ваш дом не освободится.
    [signpost] Фонарь и ваш дом — на одной линии. Ещё один O, и X её не закроет.
    [sleigh] Колокол поторопит знак X, а лёд лежит на той же линии.
    [beach-hut] Заставьте O поставить блок на песке у вашего дома.
    [old-clock] Ваш знак в янтаре подождёт, пока колокол не станет вашим.
    [night-watch] O уже пользуется фонарём, а теперь хочет и колокол.
    [last-crossing] У O есть янтарь. А у вас — фонарь, колокол и всё, чему вы научились.
    [open-four] Соберите четыре в ряд так, чтобы оба конца были свободны.
    [double-four] Одна клетка даёт четвёрки сразу на двух линиях.
    [fading-block] Самый старый знак O исчезнет со следующим ходом O. Цельтесь в него.
    [four-and-three] Одним ходом соберите четвёрку, которую O должен закрыть, и открытую тройку.
    [quiet-three] Пока не угрожайте. Найдите клетку, где сходятся две ваши тройки.
    [falling-wall] Два самых старых знака O стоят рядом. Стройте линию через оба.
    [false-four] Четвёрку можно собрать сразу, но это ничего не даст. Лучше посчитайте ходы.
    [run-of-fours] Каждая четвёрка требует блока и даёт вам знак для следующей.
    [spare-move] Угроза даст вам лишний ход, а самый старый знак X исчезнет.
    [fresh-start] Ваш длинный ряд закрыт с обоих концов. Начните заново на один ряд выше.
    [slow-fuse] Заполните линию вокруг первого знака X и не упустите миг, когда он исчезнет.
    [long-chase] Угроза за угрозой, и с каждым блоком O теряет самый старый знак.
   *[other] { $id }
}

## Live games

live-title = { $news } · Fleeting
live-title-joined = Друг уже здесь
live-title-asks = Предложение от друга
live-title-over = Партия окончена
live-watching = Вы зритель
live-watching-detail = В этой партии уже два игрока, поэтому вы смотрите.
live-connecting = Подключение
live-connected = Пока один игрок
live-both-connected = Оба на связи
live-you-offline = Вы не на связи
live-friend-offline = Друг не на связи
live-player-offline = Игрок не на связи
reaction = { $reaction ->
    [hello] Привет!
    [thinking] Хм…
    [oops] Ой!
    [wow] Ого!
    [nice-move] Вот это ход!
   *[good-game] Хорошая игра!
}
react = Реакция
show-reactions = Показывать реакции друга
say-reaction = { $side } говорит: { $words }
live-next-game-offered = Друг ждёт вас
live-next-game-sent = Вы готовы
live-failed = Эту партию не открыть
live-reconnecting = Подключаемся снова
live-reconnecting-detail = Партия сохранена на сервере.
live-clocks-unknown = Возможно, часы всё ещё идут.
live-sending = Отправка
live-sending-offline = Пока не дошло. Отправим ещё раз.
live-waiting = Ждём друга
live-waiting-detail = Код: { $code }. Он действует сутки, даже если открыть другое приложение.
live-invited = Друг зовёт вас сыграть
live-invited-detail = Вы будете играть за { $side } · { $clock }
live-join = Войти
live-leave = Выйти
live-leave-title = Выйти из партии?
live-leave-clock = Пока вас нет, часы идут.
live-leave-claim = Через минуту друг сможет забрать победу.
live-leave-unsent = Всё, что не отправлено, уйдёт, когда появится связь.
live-leave-return = Вернуться можно с вкладки «Партии».
live-invite = Пригласить
live-cancel = Отозвать
live-cancelled = Ваше приглашение отменено.
live-send-link = Отправить ссылку
live-invite-detail = Отправьте ссылку, покажите QR-код или продиктуйте код ниже.
live-only-this-device = Этот адрес работает только на этом устройстве. Для друга нужен сервер в сети.
live-other-address = Другой адрес ({ $number } из { $count })
live-take-back = Отменить ход
live-offer-draw = Предложить ничью
live-accept-draw = Принять ничью
live-accept-takeback = Разрешить отмену
live-accept-rematch = Принять реванш
live-decline = Отказаться
live-withdraw = Отозвать
live-draw-offered = Друг предлагает ничью
live-draw-sent = Вы предложили ничью
live-takeback-offered = Друг просит отменить ход
live-takeback-sent = Вы попросили отменить ход
live-took-back = Ход { $side } отменён.
live-rematch-offered = Друг предлагает реванш
live-rematch-sent = Вы предложили реванш
live-offer-changed = Это новое предложение вместо прежнего.
live-offer-declined = Ваше предложение отклонено.
live-offer-ended = Это предложение больше не действует.
live-move-too-late = Ваш ход { $cell } дошёл до сервера слишком поздно.
live-already-accepted = Это предложение уже принято.
live-friend-away = Друг не на связи. Через минуту можно будет забрать победу.
live-friend-away-early = Друг не на связи. Можно подождать или отменить партию.
live-friend-gone = Друга нет в игре
live-friend-gone-detail = Можно забрать победу или подождать ещё.
live-friend-gone-early = Можно отменить партию или подождать ещё.
live-claim = Забрать победу
live-call-off = Отменить партию
live-call-off-in = Отмена через { $time }
live-called-off = Партия отменена
live-called-off-detail = Она не успела начаться и никому не засчитана.
live-left-running = Ваша онлайн-партия продолжается. Вернуться можно с вкладки «Партии».
live-in-other-game = Онлайн-партия: { $news }
live-looking = Онлайн-партия продолжается.
live-low-time = Поспешите: время на исходе.
live-make-first-move = Скорее сделайте первый ход, иначе партия будет отменена.
live-enter-code = Ввести код
live-code-title = Код от друга
live-erase = Стереть
live-wrong-code-length = В коде партии восемь цифр, а здесь — { $count }.
live-code-needs-server = Чтобы войти по коду, сначала укажите адрес сервера в «Настройках». Или вставьте ссылку целиком.
live-other-server = Эта партия идёт на другом сайте. Откройте { $link }
live-no-server = На этом сайте нет онлайн-партий, но можно играть по ссылке.
reminder-clock = Осталось { $time }.
reminder-offline = Нет связи с онлайн-партией.
reminder-return = Вернуться
host-title = Создать игру в этой сети?
host-question = Это окно может стать сервером для игры с другом в той же сети Wi-Fi. Пока оно не закрыто, любой в вашей сети сможет открыть через него Fleeting.
host-impossible = Сервер не указан, а эта версия Fleeting не может быть сервером.
host-confirm = Создать
host-use-server = Указать сервер
host-failed = Не удалось создать игру в этом окне: { $reason }
host-no-site = В этой копии нет веб-версии, поэтому другу нужно вставить ссылку в свой Fleeting.
settings-server = Сервер для онлайн-партий
server-none = Нет: сервер у меня
server-detail = Например, https://example.org/ или 192.168.1.5:8417. Оставьте пустым, чтобы сервером было это устройство.
server-invalid = Это неверный адрес.
fault-no-answer = { $server } не отвечает.
fault-unknown-host = Имя из адреса { $server } не найдено. Проверьте адрес и сеть.
fault-not-listening = По адресу { $server } сервер не запущен.
fault-insecure = У { $server } нет действительного сертификата, или адрес должен начинаться с http.
fault-server-down = { $server } сообщает, что игровой сервер не работает.
fault-not-a-server = По адресу { $server } нет онлайн-партий.
refusal-too-old = Эта версия Fleeting слишком стара для сервера. Обновите игру или страницу.
refusal-too-new = Сервер слишком стар для этой версии Fleeting. Попросите владельца обновить его.
refusal-too-frequent = Слишком много всего сразу. Попробуйте чуть позже.
refusal-no-such-room = Партии с таким кодом нет. Возможно, он введён с ошибкой, отменён или устарел.
refusal-too-many-wrong-codes = Слишком много неверных кодов. Подождите минуту.
refusal-too-many-rooms = Открыто слишком много комнат. Попробуйте позже.
refusal-too-many-connections = На сервере слишком много подключений.
refusal-too-many-watchers = В этой комнате слишком много зрителей.
refusal-replaced = Эта партия открыта у вас в слишком многих вкладках.
refusal-seat-taken = В эту партию уже вошёл кто-то другой.
refusal-not-seated = Вы не играете в этой партии.
refusal-stale = Партия уже ушла вперёд.
refusal-not-now = Сейчас так сделать нельзя.
refusal-offer-too-soon = Вы только что об этом просили. Поиграйте ещё, прежде чем просить снова.
refusal-too-many-rematch-offers = Больше просить нельзя, но реванш может предложить друг.
refusal-unknown-proxy = Сервер не настроен для работы через этот прокси. Пожалуйста, сообщите владельцу.
refusal-cannot-store = Сервер сейчас не может сохранять партии. Ничего не изменилось.

## Past games

games-empty = Партий пока нет
games-record = Побед: { $wins } · Ничьих: { $draws } · Поражений: { $losses }
record = Ваши успехи
record-about = Звёзды, серии и соперники
record-stars = Звёзды
record-streak = Дней подряд
record-best-streak = Лучшая серия
record-best-run = Лучший забег
record-ladder = Победы и поражения
record-friends = Друзья
record-other-friends = Другие друзья
record-matches = Матчи: { $wins }–{ $losses }
record-lands = Звёзды по мирам
record-land = { $all ->
    [one] { $land }: { $stars } из { $all } звезды
    [few] { $land }: { $stars } из { $all } звёзд
   *[other] { $land }: { $stars } из { $all } звёзд
}
record-tries = Попыток до победы в среднем
decimal = { $whole },{ $tenths }
games-none = Здесь хранятся ваши партии: их можно доиграть или пересмотреть.
games-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
}
games-unreadable = { $count ->
    [one] Не удалось прочитать { $count } сохранённую партию. Она осталась как есть.
    [few] Не удалось прочитать { $count } сохранённые партии. Они остались как есть.
   *[other] Не удалось прочитать { $count } сохранённых партий. Они остались как есть.
}
games-players = { $x } — { $o }
games-imported = Из ссылки
games-live = Онлайн-партия { $code }
games-invitation = Приглашение { $code }
open = Открыть
games-unreachable = Сейчас нет связи с этой партией.
games-was-helped = Не без помощи
games-unsent = Не отправлено
games-unsaved = Не сохранено
games-delete = Удалить: { $game }
games-deleted = Партия удалена
date-today = Сегодня, { $time }
date-yesterday = Вчера
date-weekday = { $weekday ->
    [1] Понедельник
    [2] Вторник
    [3] Среда
    [4] Четверг
    [5] Пятница
    [6] Суббота
   *[7] Воскресенье
}
date-weekday-short = { $weekday ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
}
date-in-year = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
date-month-of-year = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
} { $year }
date-with-year = { $date } { $year } года
import-refused = Ничего не импортировано: { $reason }
import-too-large = файл больше { $limit } МиБ.
import-not-an-export = файл повреждён или создан не экспортом из Fleeting.
import-newer = файл создан в более новой версии Fleeting.
progress-link-damaged = Ссылка с прогрессом обрезана или повреждена. Скопируйте её ещё раз целиком.
progress-link-newer = Для этой ссылки с прогрессом нужна более новая версия Fleeting.
move-progress = Перенести прогресс
move-progress-scan = Отсканируйте код другим устройством или отправьте туда ссылку.
move-progress-paste = Отправьте ссылку на другое устройство и вставьте её там во Fleeting.
move-progress-holds = В ссылке ваши звёзды, дни, серия, уроки, лучший забег и счёт с соперниками. Для партий есть «Экспорт».
copied-progress = Ссылка скопирована. Откройте её на другом устройстве.
add-progress-title = Прогресс из ссылки
add-progress = Добавить сюда
add-progress-also = Выиграно полей дня: { $days } · Уроков: { $lessons } · Партий с компьютером: { $games }
add-progress-keeps = Останутся лучшие результаты с обоих устройств. Здесь ничего не пропадёт.
install = Установить
install-title = Установить Fleeting
install-offer = Установить Fleeting на это устройство?
install-tap-share = Нажмите «Поделиться»
install-tap-add = Нажмите «На экран „Домой“»
install-keeps-progress = Не закрывайте это окно, и прогресс тоже перенесётся. «Поделиться» может быть в меню с тремя точками.
install-by-menu = Не закрывая это окно, найдите в меню браузера «Установить», «Добавить на главный экран» или «Добавить в Dock».
import-unreadable = не удалось прочитать файл ({ $cause }).
import-no-room = Импорт остановлен: хранилище недоступно или заполнено. Импортируйте файл ещё раз, чтобы добавить остальное.
import-no-file = Файл не выбран. Его можно также перетащить в это окно или выполнить команду «fleeting import ФАЙЛ».
import-cut-short = файл обрывается. Возможно, он скопирован не полностью.
import-broken-json = файл повреждён: строка { $line }, столбец { $column }.
import-bad-game = партия { $number } в файле (id { $id }) повреждена: { $cause }
import-wrong-result = её результат не сходится с ходами.
import-game-too-long = запись слишком длинная для партии.
import-bad-part = часть файла «{ $name }» повреждена: { $cause }
importing = Импортируем ваши партии…
exported = { $count ->
    [one] Ваши результаты, прогресс, настройки и { $count } партия сохранены в { $path }
    [few] Ваши результаты, прогресс, настройки и { $count } партии сохранены в { $path }
   *[other] Ваши результаты, прогресс, настройки и { $count } партий сохранены в { $path }
}
exported-with-gaps = { $exported }. Часть сохранений не удалось прочитать, и вот чего нет в файле: { $names }.
export-failed = Не удалось записать файл экспорта ({ $cause }).
imported = Импортировано: { $parts }.
imported-nothing = Всё это у вас уже есть.
imported-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
}
imported-stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[other] { $count } звёзд
}
imported-days = { $count ->
    [one] { $count } поле дня
    [few] { $count } поля дня
   *[other] { $count } полей дня
}

## Players and rules

setup-title = Выбор игры
setup-friend-title = Игра с другом
setup-players = Игроки
setup-side = Ваша сторона
setup-clock = Часы
setup-opponent = Соперник
setup-x-is = За X играет
setup-o-is = За O играет
setup-as-x = Начинаю я
setup-as-o = Начинаю не я
setup-rules = Поле
setup-fair-start = Равный старт
setup-beaten = { $name }, побеждён без помощи
setup-other-opponent = { $chosen } не играет на этом поле, его заменит { $playing }.
setup-variants = Варианты
setup-variants-chosen = Варианты: { $names }
mode-computer = Компьютер
mode-two-people = Вдвоём
mode-a-friend = Друг
mode-live = Онлайн
mode-friend = По ссылке
mode-watch = Игра двух компьютеров
about-novice = Новичок забывает, что знаки исчезают.
about-gentle = Добряк часто забывает ставить блок.
about-casual = Любитель ставит простые ловушки, но попадается в ваши.
about-club = Знаток считает на два хода вперёд.
about-veteran = Ветеран считает на четыре хода вперёд.
about-casual-larger = Любитель часто ходит не думая.
about-club-larger = Знаток замечает короткие атаки, но порой спешит.
about-veteran-larger = Ветеран хорошо строит планы и ошибается примерно раз за партию.
about-expert = Эксперт считает на пять ходов вперёд.
about-expert-larger = Эксперт видит быстрые атаки, но может проглядеть долгий план.
about-master = Мастер думает в восемь раз дольше Эксперта.
about-fair-start = Первые четыре хода делаются за вас так, чтобы шансы были равны.
about-a-friend = Друг играет на своём телефоне или компьютере.
about-memory-mode = Цифры скрыты. Помните, какой знак исчезнет следующим!
about-perfect = Гений не ошибается, но если начинаете вы, есть начало, против которого он бессилен.
about-perfect-elsewhere = Гений знает все позиции и не ошибается.
about-friend = После каждого хода отправляйте другу ссылку. В ответ придёт другая.
about-live = Отправьте другу одну ссылку и играйте прямо сейчас.
setup-no-clock = Без часов
setup-clock-name = { $minutes } мин + { $seconds } с
about-clock = { $seconds ->
    [one] У каждого { $minutes } мин на партию и ещё { $seconds } секунда за каждый ход.
    [few] У каждого { $minutes } мин на партию и ещё { $seconds } секунды за каждый ход.
   *[other] У каждого { $minutes } мин на партию и ещё { $seconds } секунд за каждый ход.
}
about-no-clock = Думать можно сколько угодно.
rules-vanishing = Исчезание
rules-last-chance = Последний шанс
rules-head-start = Фора
rules-classic = Классика
rules-terrace = Терраса { $size }×{ $size }
rules-courtyard = Двор { $size }×{ $size }
rules-meadow = Луг { $size }×{ $size }
rules-custom = Своё поле
rules-shape = { $cells ->
    [one] Фигура из { $cells } клетки
    [few] Фигура из { $cells } клеток
   *[other] Фигура из { $cells } клеток
}
rules-special = { $kind ->
    [amber] Поле с янтарём
    [bell] Поле с колоколом
    [ice] Поле со льдом
    [sand] Поле с песком
    [lantern] Поле с фонарём
    [home] Поле с домами
   *[mixed] Смешанное поле
}
kind-name = { $kind ->
    [amber] Янтарь
    [bell] Колокол
    [ice] Лёд
    [sand] Песок
    [lantern] Фонарь
    [home-x] Дом X
   *[home-o] Дом O
}
kind-rule = { $kind ->
    [amber] Знак в янтаре никогда не исчезает.
    [bell] После хода на колокол все знаки соперника исчезнут на ход раньше.
    [ice] Знак на льду держится на ход дольше.
    [sand] Знак на песке держится на ход меньше.
    [lantern] Фонарь в линии считается за обе стороны. На него не ходят.
    [home-x] В дом X может ходить только X.
   *[home-o] В дом O может ходить только O.
}
new-board = Новое поле
new-board-short = Новое
about-new-board = На этой фигуре ни у кого нет верной победы. Нажмите ещё раз, чтобы получить другую.
shape-title = Форма поля
shape-how-to = Нажмите на клетку, чтобы убрать или вернуть её.
shape-take-out = Убрать { $cell }
shape-put-back = Вернуть { $cell }
shape-reset = Вернуть все клетки
shape-make-solvable = Оставить 3 знака
shape-counts = Клеток: { $cells }. Линий длиной { $line }: { $lines }. Знаков у каждой стороны: { $kept }.
shape-solved = Гений умеет здесь играть.
shape-unsolved = Гений играет на фигурах до 12 клеток, когда у каждой стороны 3 знака.
shape-too-few-cells = Эту клетку убрать нельзя. Для игры с { $kept } { $kept ->
    [one] знаком
    [few] знаками
   *[other] знаками
} нужно не меньше { $least } { $least ->
    [one] клетки
    [few] клеток
   *[other] клеток
}.
shape-last-line = Эту клетку убрать нельзя. Без неё не собрать ни одной линии.
summary-vanishing = Нужно собрать три в ряд, но у вас остаются только три последних знака.
summary-last-chance = Соберите три в ряд. У вас остаются три знака, а тот, что вот-вот исчезнет, ещё в игре.
summary-classic = Соберите три в ряд. Знаки не исчезают.
summary-head-start = Соберите три в ряд. У { $side } фора: остаётся четыре знака, а у { $other } — три.
summary-larger = { $kept ->
    [one] Нужно собрать { $line } в ряд, но у вас остаётся только { $kept } последний знак.
    [few] Нужно собрать { $line } в ряд, но у вас остаётся только { $kept } последних знака.
   *[other] Нужно собрать { $line } в ряд, но у вас остаётся только { $kept } последних знаков.
}
summary-shape = { $kept ->
    [one] Нужно собрать { $line } в ряд вдоль дорожки, но у вас остаётся только { $kept } последний знак.
    [few] Нужно собрать { $line } в ряд вдоль дорожки, но у вас остаётся только { $kept } последних знака.
   *[other] Нужно собрать { $line } в ряд вдоль дорожки, но у вас остаётся только { $kept } последних знаков.
}
summary-special-cells = Соберите три в ряд, пока знаки не исчезли. Удерживайте особую клетку, чтобы узнать её правило.
custom-line = В ряд для победы
custom-kept = Остаётся знаков
reset-score = Сбросить счёт
reset-title = Сбросить счёт?
reset-question = В игре «{ $rules }» счёт { $wins }:{ $losses }, ничьих — { $draws }. Партии и другие результаты останутся.
resign-title = Сдаться?
resign-question = Это поражение, и отменить его нельзя.

## Settings and shortcuts

settings-language = Язык
language-downloading = Загрузка языка: { $language }…
language-download-failed = Не удалось загрузить язык «{ $language }». Проверьте связь и снова выберите его в «Настройках».
follow-system = Авто
settings-theme = Тема
theme-light = Светлая
theme-dark = Тёмная
settings-text-size = Размер текста
full-screen = Полный экран
settings-sound = Звук
settings-volume = Громкость
settings-vibration = Вибрация
settings-motion = Анимация
motion-full = Полная
motion-reduced = Простая
memory-mode = Игра на память
shortcuts = Клавиши
keys-digits = От 1 до 9
does-digits = Ход на поле 3×3, как на цифровой клавиатуре
keys-name = b, затем 3
does-name = Ход по названию клетки
keys-arrows = Стрелки, Enter
does-arrows = Выбрать клетку и сделать ход
does-lines = Озвучить линии клетки
keys-tab = Tab, Shift+Tab
does-tab = Переход между кнопками
keys-undo = Ctrl+Z или U
keys-redo = Ctrl+Y или R
keys-ends = Home, End
does-ends = Первая или последняя позиция
does-new = Новая партия или следующее задание
keys-clipboard = Ctrl+C, Ctrl+V
keys-text-size = Ctrl и +, − или 0
keys-scroll = Page Up, Down
does-scroll = Прокрутить окно или страницу
does-escape = Закрыть, остановить или вернуться

## For screen readers

board-name = Поле
board-keys = Стрелки выбирают клетку, Enter делает ход, а L озвучивает её линии.
say-lines = { $count ->
    [0] Через { $cell } не проходит ни одна линия.
    [1] Через { $cell } проходит одна линия.
    [one] Через { $cell } проходит { $count } линия.
    [few] Через { $cell } проходят { $count } линии.
   *[other] Через { $cell } проходит { $count } линий.
}
say-sentence = { $text }.
say-dialog = Диалог: { $title }
say-vanished = Знак { $side } на { $cell } исчезает.
say-bell = Звонит колокол: знаки { $side } исчезнут на ход раньше.
say-rule-of-cell = { $cell }: { $rule }
say-empty = { $cell }: пусто.
say-mark = { $cell }: { $side }.
say-mark-with-countdown = { $plies ->
    [one] { $cell }: { $side }, исчезнет через { $plies } ход.
    [few] { $cell }: { $side }, исчезнет через { $plies } хода.
   *[other] { $cell }: { $side }, исчезнет через { $plies } ходов.
}

## The web page, which reads these before the game has loaded. Each is one line of plain text.

page-no-webgl = Для Fleeting нужен WebGL2, а в этом браузере его нет. Попробуйте другой браузер или включите аппаратное ускорение.
page-old-browser = Этот браузер слишком стар для Fleeting. Пожалуйста, обновите его.
page-download-failed = Загрузка не удалась. Проверьте связь и попробуйте ещё раз.
page-crashed = Игра неожиданно остановилась. Обновите страницу, чтобы продолжить с последнего сохранённого хода.
page-copy-by-hand = Нет доступа к буферу обмена. Выделите этот текст и скопируйте его.
page-paste-by-hand = Вставьте сюда ссылку или запись партии.
page-tab-leaves = Теперь Tab выводит из игры.
page-send-text = Партия во Fleeting:
