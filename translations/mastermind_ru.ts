<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name></name>
    <message>
        <source>&amp;Play</source>
        <extracomment>The names of the screens, from here to Progress.</extracomment>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>&amp;Код дня</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>P&amp;rogress</source>
        <translation>У&amp;спехи</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Новая партия</translation>
    </message>
    <message>
        <source>Choose a g&amp;ame…</source>
        <translation>Вы&amp;брать игру…</translation>
    </message>
    <message>
        <source>&amp;Previous game</source>
        <translation>&amp;Предыдущая партия</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>С&amp;даться</translation>
    </message>
    <message>
        <source>Cop&amp;y for a friend</source>
        <translation>&amp;Копировать для друга</translation>
    </message>
    <message>
        <source>Copy as a pic&amp;ture</source>
        <translation>Копировать как ка&amp;ртинку</translation>
    </message>
    <message>
        <source>Open a frien&amp;d’s code…</source>
        <translation>&amp;Открыть ключ партии…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;Export history…</source>
        <translation>&amp;Экспорт истории…</translation>
    </message>
    <message>
        <source>&amp;Import history…</source>
        <translation>Импор&amp;т истории…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>Сделать &amp;ход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>&amp;Previous slot</source>
        <translation>П&amp;редыдущая ячейка</translation>
    </message>
    <message>
        <source>&amp;Next slot</source>
        <translation>&amp;Следующая ячейка</translation>
    </message>
    <message>
        <source>Swap peg to the &amp;left</source>
        <translation>Сдвинуть фишку в&amp;лево</translation>
    </message>
    <message>
        <source>Swap peg to the &amp;right</source>
        <translation>Сдвинуть фишку в&amp;право</translation>
    </message>
    <message>
        <source>Copy last &amp;guess</source>
        <translation>&amp;Копировать последний ход</translation>
    </message>
    <message>
        <source>&amp;Hold peg</source>
        <translation>&amp;Закрепить фишку</translation>
    </message>
    <message>
        <source>Remove &amp;last peg</source>
        <translation>&amp;Убрать последнюю фишку</translation>
    </message>
    <message>
        <source>Clear &amp;slot</source>
        <translation>Очистить &amp;ячейку</translation>
    </message>
    <message>
        <source>Clear ro&amp;w</source>
        <translation>Очистить &amp;ряд</translation>
    </message>
    <message>
        <source>&amp;Note on this peg</source>
        <translation>По&amp;метить эту фишку</translation>
    </message>
    <message>
        <source>&amp;Go to the notebook</source>
        <translation>&amp;Перейти к блокноту</translation>
    </message>
    <message>
        <source>&amp;Suppose</source>
        <translation>П&amp;редположить</translation>
    </message>
    <message>
        <source>&amp;Keep the pencil marks</source>
        <translation>Оставить &amp;карандашные пометки</translation>
    </message>
    <message>
        <source>&amp;Rub out the pencil marks</source>
        <translation>&amp;Стереть карандашные пометки</translation>
    </message>
    <message>
        <source>Rule out &amp;what was supposed</source>
        <translation>&amp;Исключить предположенное</translation>
    </message>
    <message>
        <source>&amp;Undo the last mark</source>
        <translation>&amp;Отменить последнюю пометку</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Wh&amp;y?</source>
        <translation>По&amp;чему?</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Подскажите</translation>
    </message>
    <message>
        <source>&amp;Build a guess</source>
        <translation>Собра&amp;ть ход</translation>
    </message>
    <message>
        <source>&amp;Next line</source>
        <translation>&amp;Следующий шаг</translation>
    </message>
    <message>
        <source>&amp;Previous line</source>
        <translation>&amp;Предыдущий шаг</translation>
    </message>
    <message>
        <source>I’ll &amp;finish it</source>
        <translation>&amp;Дальше я</translation>
    </message>
    <message>
        <source>Try my row &amp;against the others</source>
        <translation>Сверять &amp;мой ряд с остальными</translation>
    </message>
    <message>
        <source>Best &amp;guess</source>
        <translation>&amp;Лучший ход</translation>
    </message>
    <message>
        <source>&amp;Fill in my notebook</source>
        <translation>&amp;Заполнить мой блокнот</translation>
    </message>
    <message>
        <source>&amp;Method card</source>
        <translation>Карточка с &amp;методом</translation>
    </message>
    <message>
        <source>Show me how to &amp;do it</source>
        <translation>Покажите, как &amp;это сделать</translation>
    </message>
    <message>
        <source>&amp;Use the best guess</source>
        <translation>&amp;Взять лучший ход</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>И&amp;гроки…</translation>
    </message>
    <message>
        <source>U&amp;ncover a peg</source>
        <translation>&amp;Открыть фишку</translation>
    </message>
    <message>
        <source>&amp;List of codes</source>
        <translation>&amp;Список кодов</translation>
    </message>
    <message>
        <source>&amp;Explain the next reply</source>
        <translation>О&amp;бъяснить следующий ответ</translation>
    </message>
    <message>
        <source>Ho&amp;w was it scored?</source>
        <translation>&amp;Как получился ответ?</translation>
    </message>
    <message>
        <source>T&amp;ry that turn again</source>
        <translation>Переиграть этот &amp;ход</translation>
    </message>
    <message>
        <source>Show the nu&amp;mbers</source>
        <translation>Пока&amp;зать числа</translation>
    </message>
    <message>
        <source>The &amp;coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;Knuth’s method</source>
        <translation>Метод &amp;Кнута</translation>
    </message>
    <message>
        <source>Analy&amp;se this game</source>
        <translation>&amp;Анализ этой партии</translation>
    </message>
    <message>
        <source>S&amp;ide panel</source>
        <translation>&amp;Боковая панель</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>&amp;Show me how to play</source>
        <translation>Покажите, &amp;как играть</translation>
    </message>
    <message>
        <source>&amp;About Mastermind</source>
        <translation>&amp;Об игре Mastermind</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>Н&amp;ачать</translation>
    </message>
    <message>
        <source>&amp;Keep it in my head</source>
        <translation>&amp;Держать в уме</translation>
    </message>
    <message>
        <source>&amp;Pause or go on</source>
        <translation>&amp;Пауза или дальше</translation>
    </message>
    <message>
        <source>&amp;One step</source>
        <translation>&amp;Один шаг</translation>
    </message>
    <message>
        <source>&amp;Enter my code</source>
        <translation>&amp;Ввести мой код</translation>
    </message>
    <message>
        <source>&amp;Correct the last reply</source>
        <translation>&amp;Исправить последний ответ</translation>
    </message>
    <message>
        <source>&amp;Back to the reply</source>
        <translation>&amp;Назад к ответу</translation>
    </message>
    <message>
        <source>Review the ne&amp;xt round</source>
        <translation>Разбор следующего &amp;раунда</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mastermind</source>
        <translation>Об игре Mastermind</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Версия {version}</translation>
    </message>
    <message>
        <source>Made with Qt {qt} and PySide6, under the GNU LGPL version 3. The typeface is Inter, by The Inter Project Authors, under the SIL Open Font License 1.1.</source>
        <translation>Сделано на Qt {qt} и PySide6, по лицензии GNU LGPL версии 3. Шрифт Inter создан The Inter Project Authors, по лицензии SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>The English words come from SCOWL, Copyright 2000–2018 Kevin Atkinson and others. It includes ENABLE, and the UK Advanced Cryptics Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Their meanings come from WordNet 3.0, Copyright 2006 by Princeton University.</source>
        <translation>Английские слова взяты из SCOWL, Copyright 2000–2018 Kevin Atkinson and others. В него входят ENABLE и UK Advanced Cryptics Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Их значения взяты из WordNet 3.0, Copyright 2006 by Princeton University.</translation>
    </message>
    <message>
        <source>The other words come from the German Wiktionary (CC BY-SA 4.0) and the dictionaries of Santiago Bosio (MPL 2.0), Dicollecte (MPL 2.0) and Alexander I. Lebedev (BSD). They were chosen with Robyn Speer’s wordfreq (CC BY-SA 4.0), which draws on the freely available SUBTLEX of Marc Brysbaert and others, and on OpenSubtitles.</source>
        <translation>Остальные слова взяты из немецкого Викисловаря (CC BY-SA 4.0) и словарей Сантьяго Босио (MPL 2.0), Dicollecte (MPL 2.0) и Александра Лебедева (BSD). Они отобраны с помощью wordfreq Робин Спир (CC BY-SA 4.0), где использованы общедоступные данные SUBTLEX Марка Брисберта и соавторов, а также OpenSubtitles.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
    <message>
        <source>The code-breaking game. It works offline and sends nothing anywhere.</source>
        <translation>Игра, в которой разгадывают код. Работает без интернета и никуда ничего не отправляет.</translation>
    </message>
</context>
<context>
    <name>AdviceView</name>
    <message>
        <source>Codes left after each reply</source>
        <translation>Сколько кодов оставит каждый ответ</translation>
    </message>
</context>
<context>
    <name>AidCard</name>
    <message>
        <source>Use</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>Codes that still fit. Choose one to fill the row.</source>
        <translation>Коды, которые ещё подходят. Выберите один, чтобы заполнить ряд.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>The part of Mastermind that does the thinking has failed. Nothing is lost.</source>
        <translation>В той части Mastermind, которая ведёт расчёты, произошёл сбой. Ничего не потеряно.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
</context>
<context>
    <name>AnalyseScreen</name>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>I know it</source>
        <translation>Ввести</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>The rows do not fit this board. They are kept under Earlier boards.</source>
        <translation>Ряды не подходят к этой доске. Они сохранены в списке «Прежние доски».</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>{name}, digits</source>
        <extracomment>{name} is such as &quot;Custom 4×6, 10 rows&quot;.</extracomment>
        <translation>{name}, цифры</translation>
    </message>
    <message>
        <source>No word that I know gives the reply of row {row}.</source>
        <translation>Ни одно известное мне слово не даёт такого ответа, как в ряду {row}.</translation>
    </message>
    <message>
        <source>No code gives the reply of row {row}.</source>
        <translation>Ни один код не даёт такого ответа, как в ряду {row}.</translation>
    </message>
    <message>
        <source>Rows {rows} cannot all be right.</source>
        <extracomment>{rows} is a list of numbers, such as &quot;1, 2 and 4&quot;.</extracomment>
        <translation>Ряды {rows} не могут быть верны все сразу.</translation>
    </message>
    <message>
        <source>Rows {rows} cannot both be right.</source>
        <translation>Ряды {rows} не могут быть верны одновременно.</translation>
    </message>
    <message>
        <source>No word that I know fits rows {rows}.</source>
        <translation>Ни одно известное мне слово не подходит к рядам {rows}.</translation>
    </message>
    <message numerus="yes">
        <source>Take any code that fits row(s) {others}.</source>
        <extracomment>{others} is a list of numbers, and the plural form follows its length.</extracomment>
        <translation>
            <numerusform>Возьмите любой код, который подходит к ряду {others}.</numerusform>
            <numerusform>Возьмите любой код, который подходит к рядам {others}.</numerusform>
            <numerusform>Возьмите любой код, который подходит к рядам {others}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} no small pegs, and not {given}.</source>
        <extracomment>In all of these, &quot;it&quot; is that code, and {given} the number in the row&apos;s own reply.</extracomment>
        <translation>С ним ряд {row} не получит ни одного колышка, а должен получить {given}.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>С ним ряд {row} получит не меньше %n колышка, а не {given}.</numerusform>
            <numerusform>С ним ряд {row} получит не меньше %n колышков, а не {given}.</numerusform>
            <numerusform>С ним ряд {row} получит не меньше %n колышков, а не {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>С ним ряд {row} получит не больше %n колышка, а не {given}.</numerusform>
            <numerusform>С ним ряд {row} получит не больше %n колышков, а не {given}.</numerusform>
            <numerusform>С ним ряд {row} получит не больше %n колышков, а не {given}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} some other reply than the one that it has.</source>
        <translation>С ним ряд {row} получит не тот ответ, который указан.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>С ним в ряду {row} на месте будет не меньше %n фишки, а не {given}.</numerusform>
            <numerusform>С ним в ряду {row} на месте будет не меньше %n фишек, а не {given}.</numerusform>
            <numerusform>С ним в ряду {row} на месте будет не меньше %n фишек, а не {given}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives row {row} no peg in place, and not {given}.</source>
        <translation>С ним в ряду {row} на месте не будет ни одной фишки, а должно быть {given}.</translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>С ним в ряду {row} на месте будет не больше %n фишки, а не {given}.</numerusform>
            <numerusform>С ним в ряду {row} на месте будет не больше %n фишек, а не {given}.</numerusform>
            <numerusform>С ним в ряду {row} на месте будет не больше %n фишек, а не {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code would give row(s) {rows} another reply, which is drawn on the board.</source>
        <translation>
            <numerusform>Код дал бы ряду {rows} другой ответ. Он показан на доске.</numerusform>
            <numerusform>Код дал бы рядам {rows} другие ответы. Они показаны на доске.</numerusform>
            <numerusform>Код дал бы рядам {rows} другие ответы. Они показаны на доске.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one code is left, so the best guess is that code.</source>
        <translation>Остался только один код, он и есть лучший ход.</translation>
    </message>
    <message numerus="yes">
        <source>The best guess leaves at most %Ln code(s).</source>
        <translation>
            <numerusform>Лучший ход оставляет не больше %Ln кода.</numerusform>
            <numerusform>Лучший ход оставляет не больше %Ln кодов.</numerusform>
            <numerusform>Лучший ход оставляет не больше %Ln кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yours splits the codes just as the best does.</source>
        <translation>Ваш ход делит коды так же, как лучший.</translation>
    </message>
    <message numerus="yes">
        <source>Yours can leave %Ln code(s); the best leaves at most {best}.</source>
        <translation>
            <numerusform>Ваш ход может оставить %Ln код, а лучший&#xa0;— самое большее {best}.</numerusform>
            <numerusform>Ваш ход может оставить %Ln кода, а лучший&#xa0;— самое большее {best}.</numerusform>
            <numerusform>Ваш ход может оставить %Ln кодов, а лучший&#xa0;— самое большее {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play</source>
        <extracomment>The names of strategies, from here to &quot;Most replies&quot;.</extracomment>
        <translation>Идеальная игра</translation>
    </message>
    <message>
        <source>Fewest codes left</source>
        <translation>Меньше всего кодов</translation>
    </message>
    <message>
        <source>Most information</source>
        <translation>Больше информации</translation>
    </message>
    <message>
        <source>Most replies</source>
        <translation>Больше всего ответов</translation>
    </message>
    <message>
        <source>Donald Knuth picks the guess whose worst reply leaves the fewest codes.</source>
        <translation>Дональд Кнут выбирает ход, худший ответ на который оставляет меньше всего кодов.</translation>
    </message>
    <message>
        <source>It plays for the fewest guesses on average.</source>
        <translation>Эта стратегия стремится к наименьшему числу ходов в среднем.</translation>
    </message>
    <message>
        <source>It picks the guess that leaves the fewest codes on average.</source>
        <translation>Эта стратегия выбирает ход, который в среднем оставляет меньше всего кодов.</translation>
    </message>
    <message>
        <source>It picks the guess whose reply is hardest to foresee.</source>
        <translation>Эта стратегия выбирает ход, ответ на который труднее всего предсказать.</translation>
    </message>
    <message>
        <source>It picks the guess that can get the most different replies.</source>
        <translation>Эта стратегия выбирает ход, на который возможно больше всего разных ответов.</translation>
    </message>
    <message>
        <source>With so many codes, its guesses are estimates.</source>
        <translation>Кодов так много, что её ходы выбраны приблизительно.</translation>
    </message>
    <message numerus="yes">
        <source>The last code is cracked in row %n.</source>
        <translation>
            <numerusform>Последний код разгадан в ряду %n.</numerusform>
            <numerusform>Последний код разгадан в ряду %n.</numerusform>
            <numerusform>Последний код разгадан в ряду %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln game(s) take {total} guesses in all: {average} on average, and {most} at most.</source>
        <translation>
            <numerusform>Всего ходов за %Ln партию: {total}. В среднем {average}, самое большее {most}.</numerusform>
            <numerusform>Всего ходов за %Ln партии: {total}. В среднем {average}, самое большее {most}.</numerusform>
            <numerusform>Всего ходов за %Ln партий: {total}. В среднем {average}, самое большее {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Fill in the code, and new rows will score themselves.</source>
        <translation>Введите код, и новые ряды будут получать ответы сами.</translation>
    </message>
    <message>
        <source>This is the moment before row {row}. Enter keeps a change to it.</source>
        <translation>Это позиция перед рядом {row}. Enter сохранит изменение в нём.</translation>
    </message>
    <message>
        <source>This game is won. Click any row to look into it.</source>
        <translation>Эта партия выиграна. Нажмите на любой ряд, чтобы разобрать его.</translation>
    </message>
    <message>
        <source>The board is full. Click any row to look into it.</source>
        <translation>Доска заполнена. Нажмите на любой ряд, чтобы разобрать его.</translation>
    </message>
    <message>
        <source>Set its reply below, or type both numbers, and press Enter.</source>
        <translation>Укажите ответ внизу или наберите оба числа, затем нажмите Enter.</translation>
    </message>
    <message>
        <source>Enter or paste any game, from a real board or another app.</source>
        <translation>Для любой партии: с настоящей доски или из другой программы.</translation>
    </message>
    <message>
        <source>Fill the next row, or click a row to change it.</source>
        <translation>Заполните следующий ряд или нажмите на ряд, чтобы изменить его.</translation>
    </message>
    <message>
        <source>These rows are from a game that you have not finished. Analysing them counts as help, and a win with help sets no record.</source>
        <translation>Эти ряды из партии, которую вы не закончили. Их анализ считается помощью, а победа с помощью не идёт в рекорды.</translation>
    </message>
    <message>
        <source>Just one code fits these rows. Would you like to find it?</source>
        <translation>К этим рядам подходит только один код. Хотите найти его?</translation>
    </message>
    <message>
        <source>Only one code fits: {pegs}.</source>
        <translation>Подходит только один код: {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s).</source>
        <translation>
            <numerusform>Подходит %Ln код.</numerusform>
            <numerusform>Подходят %Ln кода.</numerusform>
            <numerusform>Подходят %Ln кодов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisHeader</name>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Своя доска…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Paste a game, one row to a line, like 1122 1 0</source>
        <translation>Вставить партию, по одному ряду в строке, например 1122 1 0</translation>
    </message>
    <message>
        <source>Copy the rows as text</source>
        <translation>Скопировать ряды как текст</translation>
    </message>
    <message>
        <source>Begin an empty board. This one is kept under Earlier boards.</source>
        <translation>Начать с пустой доски. Эта останется в списке «Прежние доски».</translation>
    </message>
    <message>
        <source>Earlier boards…</source>
        <translation>Прежние доски…</translation>
    </message>
    <message>
        <source>Earlier…</source>
        <extracomment>Short for &quot;Earlier boards…&quot;, in a small window.</extracomment>
        <translation>Прежние…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
</context>
<context>
    <name>AnalysisPanel</name>
    <message>
        <source>Guesses</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Коды</translation>
    </message>
    <message>
        <source>Deductions</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Correct the replies</source>
        <translation>Исправить ответы</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Примерно</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Тренеру не удалось это рассчитать.</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>qwerty</source>
        <extracomment>The keyboard that most who speak this language use: qwerty, qwertz or azerty.</extracomment>
        <translation>qwerty</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Export history</source>
        <translation>Экспорт истории</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>Импорт истории</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Минутку…</translation>
    </message>
    <message>
        <source>Backups (*.json)</source>
        <translation>Резервные копии (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>Games exported: %Ln. They are in {path}.</source>
        <translation>
            <numerusform>Экспортировано партий: %Ln. Они в файле {path}.</numerusform>
            <numerusform>Экспортировано партий: %Ln. Они в файле {path}.</numerusform>
            <numerusform>Экспортировано партий: %Ln. Они в файле {path}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards of Analyse: {count}.</source>
        <translation>Досок из раздела «Анализ»: {count}.</translation>
    </message>
    <message numerus="yes">
        <source>Damaged games left out: %Ln.</source>
        <translation>
            <numerusform>Пропущено повреждённых партий: %Ln.</numerusform>
            <numerusform>Пропущено повреждённых партий: %Ln.</numerusform>
            <numerusform>Пропущено повреждённых партий: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup has your unsaved work but not the rest, as the file of saved games cannot be read. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>В резервной копии есть то, что не было сохранено, но нет остального: файл с партиями не удаётся прочитать. {cause}</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {updated}. Already here: {known}.</source>
        <translation>Добавлено партий: {added}. Обновлено: {updated}. Уже были: {known}.</translation>
    </message>
    <message>
        <source>Your progress in Learn was brought up to date too.</source>
        <translation>Ваши успехи в разделе «Уроки» тоже обновлены.</translation>
    </message>
    <message>
        <source>Nothing was changed. {path} cannot be used. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Ничего не изменилось. Не удаётся использовать {path}. {cause}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>9 and 0</source>
        <extracomment>It ends a range of keys: &quot;1 to 9 and 0&quot;.</extracomment>
        <translation>9 и 0</translation>
    </message>
    <message>
        <source>{last} and 0</source>
        <extracomment>It ends a range of keys: &quot;1 to 6 and 0&quot;.</extracomment>
        <translation>{last} и 0</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>Slot {number}: {peg}</source>
        <translation>Ячейка {number}: {peg}</translation>
    </message>
    <message>
        <source>Guess {number}: not played</source>
        <translation>Ход {number}: не сделан</translation>
    </message>
    <message>
        <source>Guess {number}: {pegs}. {exact} in place, {misplaced} misplaced.</source>
        <translation>Ход {number}: {pegs}. {exact} на месте, {misplaced} не на месте.</translation>
    </message>
    <message>
        <source>Code: hidden</source>
        <translation>Код: скрыт</translation>
    </message>
    <message>
        <source>Code: {pegs}</source>
        <translation>Код: {pegs}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>не отмечено</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>исключено</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>точно есть</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}: {value}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <translation>{words}.</translation>
    </message>
</context>
<context>
    <name>BoardDialog</name>
    <message>
        <source>Custom board</source>
        <translation>Своя доска</translation>
    </message>
    <message>
        <source>The pegs are</source>
        <translation>На фишках</translation>
    </message>
    <message>
        <source>Pegs in a row</source>
        <translation>Фишек в ряду</translation>
    </message>
    <message>
        <source>Kinds of peg</source>
        <translation>Видов фишек</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Рядов</translation>
    </message>
    <message>
        <source>Pegs may repeat in the code</source>
        <translation>Фишки в коде могут повторяться</translation>
    </message>
    <message>
        <source>Suggest only guesses that fit the replies</source>
        <translation>Предлагать только ходы, подходящие к ответам</translation>
    </message>
    <message>
        <source>Use this board</source>
        <translation>Взять эту доску</translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln возможный код.</numerusform>
            <numerusform>%Ln возможных кода.</numerusform>
            <numerusform>%Ln возможных кодов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <extracomment>Lines of play that were tried.</extracomment>
        <translation>
            <numerusform>%Ln ветка</numerusform>
            <numerusform>%Ln ветки</numerusform>
            <numerusform>%Ln веток</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardParts</name>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message numerus="yes">
        <source>%nk</source>
        <extracomment>Thousands of codes, where there is very little room.</extracomment>
        <translation>
            <numerusform>%nт</numerusform>
            <numerusform>%nт</numerusform>
            <numerusform>%nт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%nM</source>
        <extracomment>Millions of codes, where there is very little room.</extracomment>
        <translation>
            <numerusform>%nмлн</numerusform>
            <numerusform>%nмлн</numerusform>
            <numerusform>%nмлн</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <extracomment>Those that still fit.</extracomment>
        <translation>
            <numerusform>%Ln код</numerusform>
            <numerusform>%Ln кода</numerusform>
            <numerusform>%Ln кодов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
</context>
<context>
    <name>Breaking</name>
    <message>
        <source>Break a code</source>
        <translation>Разгадать код</translation>
    </message>
    <message>
        <source>The computer hides it</source>
        <translation>Его загадывает компьютер</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>I checked, and every code that fits has that.</source>
        <translation>Я проверил: так во всех подходящих кодах.</translation>
    </message>
    <message>
        <source>No code that fits has {placed}, so let go of it.</source>
        <extracomment>{placed} is a held peg, such as &quot;red in slot 1&quot;.</extracomment>
        <translation>Нет подходящего кода, где стоит {placed}, поэтому открепите эту фишку.</translation>
    </message>
    <message>
        <source>No code that fits has all that you are holding, so let go of {placed}.</source>
        <translation>Ни в одном подходящем коде нет всего, что вы закрепили, поэтому открепите {placed}.</translation>
    </message>
    <message>
        <source>I tried the other ways, and none fits what you have so far.</source>
        <translation>Я перебрал другие способы: ни один не подходит к тому, что у вас уже есть.</translation>
    </message>
    <message>
        <source>I tried the other ways, and each clashes with row {rows}.</source>
        <extracomment>{rows} is &quot;2&quot;, or a list such as &quot;1, 2 or 4&quot;.</extracomment>
        <translation>Я перебрал другие способы: каждый противоречит ряду {rows}.</translation>
    </message>
    <message>
        <source>I checked, and every word on my list that fits has that.</source>
        <translation>Я проверил: так во всех подходящих словах из моего списка.</translation>
    </message>
    <message>
        <source>No word on my list fits the rows and has {placed}, so let go of it.</source>
        <translation>В моём списке нет подходящего слова, где стоит {placed}, поэтому открепите эту букву.</translation>
    </message>
    <message>
        <source>No word on my list fits the rows and has all that you are holding, so let go of {placed}.</source>
        <translation>Ни в одном подходящем слове из моего списка нет всего, что вы закрепили, поэтому открепите {placed}.</translation>
    </message>
    <message>
        <source>No other way leads to a word on my list that fits.</source>
        <translation>Никакой другой способ не даёт подходящего слова из моего списка.</translation>
    </message>
    <message>
        <source>Fill the gaps to make a word that still fits. Try {code}.</source>
        <translation>Заполните пропуски так, чтобы получилось подходящее слово. Попробуйте {code}.</translation>
    </message>
    <message>
        <source>Only one word on my list fits now: {code}.</source>
        <translation>Теперь подходит только одно слово из моего списка: {code}.</translation>
    </message>
    <message numerus="yes">
        <source>Your row is full, and it fits row(s) {rows} too.</source>
        <translation>
            <numerusform>Ваш ряд заполнен и подходит также к ряду {rows}.</numerusform>
            <numerusform>Ваш ряд заполнен и подходит также к рядам {rows}.</numerusform>
            <numerusform>Ваш ряд заполнен и подходит также к рядам {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with what you uncovered: {placed}.</source>
        <extracomment>In all of these, {placed} is a list such as &quot;red in slot 1 and blue in slot 3&quot;.</extracomment>
        <translation>Начните с того, что вы открыли: {placed}.</translation>
    </message>
    <message>
        <source>Keep what you are holding: {placed}.</source>
        <translation>Оставьте то, что вы закрепили: {placed}.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, so let go of {placed}.</source>
        <translation>Ряд {row} ничего не получил, поэтому открепите {placed}.</translation>
    </message>
    <message>
        <source>Row {row} has none in place, so let go of {placed}.</source>
        <translation>В ряду {row} нет фишек на месте, поэтому открепите {placed}.</translation>
    </message>
    <message>
        <source>No row has been played, so there is nothing to fit yet.</source>
        <translation>Ходов ещё не было, так что подбирать пока не к чему.</translation>
    </message>
    <message>
        <source>Try {code}, which is a good start.</source>
        <translation>Попробуйте {code}: это хорошее начало.</translation>
    </message>
    <message>
        <source>Every row now has what it needs.</source>
        <translation>Теперь каждый ряд получил своё.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in no played row, so every row will still fit.</source>
        <translation>
            <numerusform>{pegs} не встречается ни в одном сыгранном ряду, так что все ответы по-прежнему сойдутся.</numerusform>
            <numerusform>{pegs} не встречаются ни в одном сыгранном ряду, так что все ответы по-прежнему сойдутся.</numerusform>
            <numerusform>{pegs} не встречаются ни в одном сыгранном ряду, так что все ответы по-прежнему сойдутся.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can use {pegs} again, and every row will still fit.</source>
        <translation>Если повторить {pegs}, все ответы по-прежнему сойдутся.</translation>
    </message>
    <message>
        <source>Nothing else would fit, so put {placed}.</source>
        <translation>Ничто другое не подойдёт, поэтому поставьте {placed}.</translation>
    </message>
    <message>
        <source>{peg} to slot {slot}</source>
        <extracomment>One of the {moves} that follow &quot;move&quot;.</extracomment>
        <translation>{peg} в ячейку {slot}</translation>
    </message>
    <message>
        <source>You have {outranked} elsewhere too, but each peg of this row counts only once.</source>
        <translation>У вас есть {outranked} и на другом месте, но каждая фишка этого ряда считается только один раз.</translation>
    </message>
    <message>
        <source>Row {row} has {exact} in place and {misplaced} to move.</source>
        <extracomment>{exact} and {misplaced} are the words for numbers of pegs, such as &quot;one&quot; and &quot;two&quot;.</extracomment>
        <translation>Ряд {row}: {exact} на месте и {misplaced} не на месте.</translation>
    </message>
    <message>
        <source>Row {row} has {exact} in place.</source>
        <translation>Ряд {row}: {exact} на месте.</translation>
    </message>
    <message>
        <source>Row {row} has {misplaced} to move.</source>
        <translation>Ряд {row}: {misplaced} не на месте.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, so drop {dropped}.</source>
        <translation>Ряд {row} ничего не получил, поэтому исключите {dropped}.</translation>
    </message>
    <message>
        <source>Row {row} earned nothing, and all its pegs are dropped already.</source>
        <translation>Ряд {row} ничего не получил, и все его фишки уже исключены.</translation>
    </message>
    <message>
        <source>You already have {same} in place, and {elsewhere} elsewhere.</source>
        <translation>У вас уже есть {same} на том же месте и {elsewhere} на другом.</translation>
    </message>
    <message numerus="yes">
        <source>You already have {same} in the same slot(s).</source>
        <translation>
            <numerusform>У вас уже есть {same} в той же ячейке.</numerusform>
            <numerusform>У вас уже есть {same} в тех же ячейках.</numerusform>
            <numerusform>У вас уже есть {same} в тех же ячейках.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already have {elsewhere} in other slot(s).</source>
        <translation>
            <numerusform>У вас уже есть {elsewhere} в другой ячейке.</numerusform>
            <numerusform>У вас уже есть {elsewhere} в других ячейках.</numerusform>
            <numerusform>У вас уже есть {elsewhere} в других ячейках.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is just right.</source>
        <translation>Это как раз то, что нужно.</translation>
    </message>
    <message>
        <source>That is enough, so do not use {used_up} again.</source>
        <translation>Этого хватает, поэтому больше не ставьте {used_up}.</translation>
    </message>
    <message>
        <source>That is enough, so drop {dropped}.</source>
        <translation>Этого хватает, поэтому исключите {dropped}.</translation>
    </message>
    <message>
        <source>That is enough, so drop {dropped}, and do not use {used_up} again.</source>
        <translation>Этого хватает, поэтому исключите {dropped} и больше не ставьте {used_up}.</translation>
    </message>
    <message>
        <source>You have dropped {pegs}.</source>
        <translation>Вы уже исключили {pegs}.</translation>
    </message>
    <message>
        <source>You cannot use {pegs} again.</source>
        <translation>Повторить {pegs} нельзя.</translation>
    </message>
    <message numerus="yes">
        <source>Only {kept} can still stay in place, so keep it/them.</source>
        <translation>
            <numerusform>На месте может остаться только {kept}: оставьте эту фишку.</numerusform>
            <numerusform>На месте могут остаться только {kept}: оставьте эти фишки.</numerusform>
            <numerusform>На месте могут остаться только {kept}: оставьте эти фишки.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {moving} to move.</source>
        <translation>Остаётся переставить {moving}.</translation>
    </message>
    <message>
        <source>Put {placed}.</source>
        <translation>Поставьте {placed}.</translation>
    </message>
    <message>
        <source>It can only go in slot {slot}.</source>
        <translation>Для этой фишки годится только ячейка {slot}.</translation>
    </message>
    <message>
        <source>There is only one way: {placed}.</source>
        <translation>Способ только один: {placed}.</translation>
    </message>
    <message>
        <source>Drop {dropped}.</source>
        <extracomment>To drop a colour is to leave it out of the guess.</extracomment>
        <translation>Исключите {dropped}.</translation>
    </message>
    <message>
        <source>Move {moves}.</source>
        <translation>Переставьте {moves}.</translation>
    </message>
    <message>
        <source>Move {moves}, and drop {dropped}.</source>
        <translation>Переставьте {moves}, а {dropped} исключите.</translation>
    </message>
    <message>
        <source>Keep {kept}.</source>
        <translation>Оставьте на месте {kept}.</translation>
    </message>
    <message>
        <source>Keep {kept}, and drop {dropped}.</source>
        <translation>Оставьте на месте {kept}, а {dropped} исключите.</translation>
    </message>
    <message>
        <source>Keep {kept}, and move {moves}.</source>
        <translation>Оставьте на месте {kept} и переставьте {moves}.</translation>
    </message>
    <message>
        <source>Keep {kept}, move {moves}, and drop {dropped}.</source>
        <translation>Оставьте на месте {kept}, переставьте {moves}, а {dropped} исключите.</translation>
    </message>
    <message>
        <source>Do not use {used_up} again.</source>
        <translation>Больше не ставьте {used_up}.</translation>
    </message>
    <message>
        <source>Row {row} has none in place, which rules out {placed}.</source>
        <translation>В ряду {row} нет фишек на месте, а это исключает {placed}.</translation>
    </message>
    <message>
        <source>Row {row} has enough in place, which rules out {placed}.</source>
        <translation>В ряду {row} уже хватает фишек на месте, а это исключает {placed}.</translation>
    </message>
    <message>
        <source>Try {placed}.</source>
        <translation>Попробуйте {placed}.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A number of pegs, without the noun.</extracomment>
        <translation>одна</translation>
    </message>
    <message>
        <source>two</source>
        <translation>две</translation>
    </message>
    <message>
        <source>three</source>
        <translation>три</translation>
    </message>
    <message>
        <source>four</source>
        <translation>четыре</translation>
    </message>
    <message>
        <source>five</source>
        <translation>пять</translation>
    </message>
    <message>
        <source>six</source>
        <translation>шесть</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>семь</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>восемь</translation>
    </message>
    <message>
        <source>{peg} (slot {slot})</source>
        <translation>{peg} (ячейка {slot})</translation>
    </message>
    <message numerus="yes">
        <source>{peg} in slot(s) {slots}</source>
        <translation>
            <numerusform>{peg} в ячейке {slots}</numerusform>
            <numerusform>{peg} в ячейках {slots}</numerusform>
            <numerusform>{peg} в ячейках {slots}</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>A label of about six letters, on a line in which the coach chooses among several ways.</extracomment>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>This is a choice.</source>
        <translation>Это выбор.</translation>
    </message>
    <message>
        <source>So</source>
        <extracomment>A label of about six letters, on a line that follows from those before it.</extracomment>
        <translation>Значит</translation>
    </message>
    <message>
        <source>This follows.</source>
        <translation>Это следует из сказанного.</translation>
    </message>
</context>
<context>
    <name>BuildCard</name>
    <message>
        <source>Build a guess that fits</source>
        <translation>Собираем подходящий ход</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} из {total}</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Chosen</source>
        <translation>Выбрано</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>The month before</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Round marks are Classic and square ones are Word, with the guesses that you took. Diamonds are puzzles. Filled marks count for a streak.</source>
        <translation>Круглые метки&#xa0;— «Классика», квадратные&#xa0;— «Слово», а в них число ваших ходов. Ромбы — задачи. Закрашенные идут в счёт серии.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>In pencil</source>
        <translation>Карандашом</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Set a code for a friend</source>
        <translation>Загадать код другу</translation>
    </message>
    <message>
        <source>Send it as a short game code</source>
        <translation>Отправьте его коротким ключом</translation>
    </message>
    <message>
        <source>A code for a friend</source>
        <translation>Код для друга</translation>
    </message>
    <message>
        <source>Fill in the code that they must crack</source>
        <translation>Составьте код, который надо разгадать</translation>
    </message>
    <message>
        <source>Send them the game code</source>
        <translation>Отправьте ключ партии</translation>
    </message>
    <message>
        <source>Your friend copies your message, and pastes it into Mastermind.</source>
        <translation>Друг скопирует ваше сообщение и вставит его в Mastermind.</translation>
    </message>
    <message>
        <source>You hide a code, and a friend tries to find it before the rows run out.</source>
        <translation>Вы загадываете код, а друг пытается найти его, пока не кончатся ряды.</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>Копировать ключ</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Choose a game</source>
        <translation>Выбор игры</translation>
    </message>
    <message>
        <source>3 pegs, 5 colours: a gentle start</source>
        <translation>3 фишки, 5 цветов: для начала</translation>
    </message>
    <message>
        <source>4 pegs, 6 colours, 10 rows</source>
        <translation>4 фишки, 6 цветов, 10 рядов</translation>
    </message>
    <message>
        <source>5 pegs, 8 colours, 12 rows</source>
        <translation>5 фишек, 8 цветов, 12 рядов</translation>
    </message>
    <message>
        <source>Four different digits: the original</source>
        <translation>4 разные цифры: с чего всё началось</translation>
    </message>
    <message>
        <source>Three digits, as in the newspaper</source>
        <translation>Три цифры, как в газете</translation>
    </message>
    <message>
        <source>Up to 8 pegs; holes or digits</source>
        <translation>До 8 фишек; пропуски или цифры</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Режим игры</translation>
    </message>
    <message>
        <source>Open a friend’s code…</source>
        <translation>Открыть ключ партии…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Not available for {name}</source>
        <translation>Нет в варианте «{name}»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln возможный код.</numerusform>
            <numerusform>%Ln возможных кода.</numerusform>
            <numerusform>%Ln возможных кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hole takes the place of the tenth colour.</source>
        <translation>Пропуск занимает место десятого цвета.</translation>
    </message>
    <message>
        <source>With fewer colours than pegs, colours must repeat.</source>
        <translation>Когда цветов меньше, чем фишек, цвета должны повторяться.</translation>
    </message>
    <message>
        <source>With so few colours, something must repeat.</source>
        <translation>Когда цветов так мало, без повторов не обойтись.</translation>
    </message>
    <message>
        <source>With so few digits, some must repeat.</source>
        <translation>Когда цифр так мало, они должны повторяться.</translation>
    </message>
</context>
<context>
    <name>ChooserOptions</name>
    <message>
        <source>Pegs</source>
        <translation>Фишки</translation>
    </message>
    <message>
        <source>Kinds of peg</source>
        <translation>Видов фишек</translation>
    </message>
    <message>
        <source>The pegs are</source>
        <translation>На фишках</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Words</source>
        <extracomment>Before the list of the word game&apos;s languages.</extracomment>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Allow repeats</source>
        <translation>Разрешить повторы</translation>
    </message>
    <message>
        <source>Hard mode: every guess must fit the replies</source>
        <translation>Строгий режим: каждый ход должен подходить</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>Time: {time}</source>
        <translation>Время: {time}</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>The coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Knuth’s method</source>
        <extracomment>Donald Knuth&apos;s method.</extracomment>
        <translation>Метод Кнута</translation>
    </message>
    <message>
        <source>A casual player</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>It is the only code left.</source>
        <translation>Это единственный оставшийся код.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {left} codes stay(s).</source>
        <translation>
            <numerusform>Сейчас кодов {left}, а при любом ответе останется самое большее %Ln.</numerusform>
            <numerusform>Сейчас кодов {left}, а при любом ответе останется самое большее %Ln.</numerusform>
            <numerusform>Сейчас кодов {left}, а при любом ответе останется самое большее %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is simply one of the codes that fit.</source>
        <translation>Это просто один из подходящих кодов.</translation>
    </message>
    <message>
        <source>It could be the code, and its reply will tell you a lot.</source>
        <translation>Он может оказаться кодом, а ответ на него многое прояснит.</translation>
    </message>
    <message>
        <source>It cannot be the code, but its reply will tell you a lot.</source>
        <translation>Он не может быть кодом, но ответ на него многое прояснит.</translation>
    </message>
    <message>
        <source>No other guess can promise fewer.</source>
        <translation>Никакой другой ход не гарантирует меньше.</translation>
    </message>
    <message>
        <source>In the rows left it can crack {winnable} of them.</source>
        <translation>За оставшиеся ряды с ним можно разгадать {winnable} из них.</translation>
    </message>
    <message>
        <source>It needs {average} guesses on average, the fewest.</source>
        <translation>С ним нужно в среднем {average} хода, и это минимум.</translation>
    </message>
    <message>
        <source>It needs about {average} guesses on average.</source>
        <translation>С ним нужно в среднем около {average} хода.</translation>
    </message>
    <message>
        <source>With so many codes, I cannot prove that it is the best.</source>
        <translation>Кодов так много, что я не могу доказать, что он лучший.</translation>
    </message>
    <message>
        <source>Too many codes fit to list them all. Shown: {shown} of {left}.</source>
        <extracomment>Both numbers are in the thousands at least.</extracomment>
        <translation>Подходящих кодов слишком много для списка. Показано: {shown} из {left}.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Лучший</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хороший</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Промах</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Open a friend’s code</source>
        <translation>Открыть ключ партии</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Ключ партии</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Paste the game code, or the whole message that holds it.</source>
        <translation>Вставьте ключ партии или всё сообщение, в котором он есть.</translation>
    </message>
    <message>
        <source>That is over 10,000 characters.</source>
        <translation>Здесь больше 10&#xa0;000 знаков.</translation>
    </message>
    <message>
        <source>There is no game code here. One begins with MM1 or MM2.</source>
        <translation>Здесь нет ключа партии. Ключ начинается с MM1 или MM2.</translation>
    </message>
    <message>
        <source>This game code is mistyped or incomplete.</source>
        <translation>В этом ключе опечатка, или он неполный.</translation>
    </message>
    <message>
        <source>This game code is mistyped, or needs a newer Mastermind.</source>
        <translation>В этом ключе опечатка, или для него нужна более новая версия Mastermind.</translation>
    </message>
</context>
<context>
    <name>CodeGroups</name>
    <message>
        <source>Your guess</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>The better guess</source>
        <translation>Более сильный ход</translation>
    </message>
</context>
<context>
    <name>CodeList</name>
    <message>
        <source>Codes that still fit</source>
        <translation>Коды, которые ещё подходят</translation>
    </message>
</context>
<context>
    <name>CodeRow</name>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
</context>
<context>
    <name>CodesLeft</name>
    <message numerus="yes">
        <source>possible code(s)</source>
        <extracomment>These follow a number in bold, which %n stands for.</extracomment>
        <translation>
            <numerusform>возможный код</numerusform>
            <numerusform>возможных кода</numerusform>
            <numerusform>возможных кодов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of {total} codes still fit(s)</source>
        <translation>
            <numerusform>код из {total} ещё подходит</numerusform>
            <numerusform>кода из {total} ещё подходят</numerusform>
            <numerusform>кодов из {total} ещё подходят</numerusform>
        </translation>
    </message>
    <message>
        <source>Codes left: {count}</source>
        <translation>Осталось кодов: {count}</translation>
    </message>
    <message>
        <source>Counting the codes</source>
        <translation>Идёт подсчёт кодов</translation>
    </message>
</context>
<context>
    <name>CodesPage</name>
    <message>
        <source>These codes give every row its reply.</source>
        <translation>Эти коды дают каждому ряду его ответ.</translation>
    </message>
    <message>
        <source>Choose one to fill the row.</source>
        <translation>Выберите один, чтобы заполнить ряд.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>red</source>
        <extracomment>The colours as labels and in lists. Those in sentences are under Fact.</extracomment>
        <translation>красный</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синий</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёный</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>жёлтый</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>фиолетовый</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>оранжевый</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>голубой</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>розовый</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>коричневый</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>серый</translation>
    </message>
    <message>
        <source>black</source>
        <translation>чёрный</translation>
    </message>
    <message>
        <source>white</source>
        <translation>белый</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>серебристый</translation>
    </message>
    <message>
        <source>hole</source>
        <extracomment>A slot that is left empty on purpose. It must differ from &quot;empty&quot;, for one not filled.</extracomment>
        <translation>пропуск</translation>
    </message>
</context>
<context>
    <name>ConflictPage</name>
    <message>
        <source>A slip is easily made. Open a row to change or delete it.</source>
        <translation>Ошибиться легко. Откройте ряд, чтобы изменить или удалить его.</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>Ряд {row}</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>I am ready</source>
        <translation>Начинаем</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>{variant}, daily</source>
        <translation>{variant}, код дня</translation>
    </message>
    <message>
        <source>Daily {name} {day}</source>
        <extracomment>{name} is that of a variant, and {day} counts the dailies. In a narrow window, whatever comes before a &quot; · &quot; is left out.</extracomment>
        <translation>{name} · Код дня {day}</translation>
    </message>
    <message>
        <source>Daily {name} practice {day}</source>
        <translation>{name} · Тренировка {day}</translation>
    </message>
    <message>
        <source>Give up? A daily has one try, and a streak would end here.</source>
        <translation>Сдаться? Код дня разгадывают один раз, и серия на этом прервётся.</translation>
    </message>
    <message>
        <source>A win with help does not add to your streak.</source>
        <translation>Победа с помощью не продлевает серию.</translation>
    </message>
    <message>
        <source>Take help? A win with help does not add to your streak.</source>
        <translation>Взять помощь? Победа с помощью не продлевает серию.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln</source>
        <translation>
            <numerusform>Серия: %Ln день</numerusform>
            <numerusform>Серия: %Ln дня</numerusform>
            <numerusform>Серия: %Ln дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ещё не сыгран</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Ещё не доигран</translation>
    </message>
    <message>
        <source>It got away</source>
        <translation>Код ускользнул</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Решена с первого раза</translation>
    </message>
    <message>
        <source>Solved, with help</source>
        <translation>Решена с помощью</translation>
    </message>
    <message>
        <source>Solved, as practice</source>
        <translation>Решена в тренировке</translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses, in these three.</extracomment>
        <translation>
            <numerusform>Разгадан за %n ход</numerusform>
            <numerusform>Разгадан за %n хода</numerusform>
            <numerusform>Разгадан за %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, with help</source>
        <translation>
            <numerusform>Разгадан за %n ход, с помощью</numerusform>
            <numerusform>Разгадан за %n хода, с помощью</numerusform>
            <numerusform>Разгадан за %n ходов, с помощью</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, as practice</source>
        <translation>
            <numerusform>Разгадан за %n ход, как тренировка</numerusform>
            <numerusform>Разгадан за %n хода, как тренировка</numerusform>
            <numerusform>Разгадан за %n ходов, как тренировка</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>easy</source>
        <extracomment>These three say how hard the day&apos;s puzzle is.</extracomment>
        <translation>лёгкая</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>средняя</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>трудная</translation>
    </message>
    <message>
        <source>Win today’s to start a streak.</source>
        <translation>Победите сегодня, чтобы начать серию.</translation>
    </message>
    <message>
        <source>Solve today’s to start a streak.</source>
        <translation>Решите сегодняшнюю, чтобы начать серию.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s).</source>
        <translation>
            <numerusform>Серия: %Ln день.</numerusform>
            <numerusform>Серия: %Ln дня.</numerusform>
            <numerusform>Серия: %Ln дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tomorrow is a fresh start.</source>
        <translation>Завтра можно начать заново.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %Ln.</source>
        <translation>
            <numerusform>Ваш рекорд: %Ln.</numerusform>
            <numerusform>Ваш рекорд: %Ln.</numerusform>
            <numerusform>Ваш рекорд: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Play as practice</source>
        <translation>Потренироваться</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Посмотреть</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message>
        <source>Daily</source>
        <translation>Код дня</translation>
    </message>
    <message numerus="yes">
        <source>The next ones come at midnight, in under %n hour(s).</source>
        <translation>
            <numerusform>Новые появятся в полночь, меньше чем через %n час.</numerusform>
            <numerusform>Новые появятся в полночь, меньше чем через %n часа.</numerusform>
            <numerusform>Новые появятся в полночь, меньше чем через %n часов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same codes for everyone.</source>
        <translation>Одни и те же коды для всех.</translation>
    </message>
    <message>
        <source>Today, {date}</source>
        <translation>Сегодня, {date}</translation>
    </message>
</context>
<context>
    <name>DeductionsPage</name>
    <message>
        <source>Enter a row and its reply, and I will show what follows from it.</source>
        <translation>Введите ряд и ответ на него, и я покажу, что из этого следует.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Several codes still fit, so it will take another row to find the code.</source>
        <translation>Подходят ещё несколько кодов, так что понадобится ещё один ряд.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Dodger</name>
    <message>
        <source>It keeps changing its code</source>
        <translation>Он всё время меняет код</translation>
    </message>
    <message>
        <source>The Dodger</source>
        <translation>Хитрец</translation>
    </message>
    <message>
        <source>With so many codes the Dodger cannot look ahead. It only keeps plenty in play.</source>
        <translation>Когда кодов так много, Хитрец не может считать наперёд. Он лишь оставляет их побольше.</translation>
    </message>
    <message>
        <source>The Dodger never lies, but it keeps changing its code. It picks at random among the replies that help you least.</source>
        <translation>Хитрец никогда не лжёт, но всё время меняет свой код. Он наугад выбирает один из ответов, которые помогут вам меньше всего.</translation>
    </message>
    <message>
        <source>{variant}, Dodger</source>
        <translation>{variant}, Хитрец</translation>
    </message>
    <message>
        <source>Leave the Dodger only one code, and play it</source>
        <translation>Оставьте Хитрецу один код и сыграйте его</translation>
    </message>
    <message numerus="yes">
        <source>A win in {perfect} slipped away at guess {row}: after it, the Dodger could force %n more.</source>
        <extracomment>{perfect} and %n are numbers of guesses.</extracomment>
        <translation>
            <numerusform>Победа на ходу {perfect} ускользнула на ходу {row}: после него Хитрец мог заставить вас сделать ещё %n.</numerusform>
            <numerusform>Победа на ходу {perfect} ускользнула на ходу {row}: после него Хитрец мог заставить вас сделать ещё %n.</numerusform>
            <numerusform>Победа на ходу {perfect} ускользнула на ходу {row}: после него Хитрец мог заставить вас сделать ещё %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>That guess is good on average, which is what its grade says, but the Dodger gives you the worst case.</source>
        <translation>В среднем этот ход хорош, о чём и говорит его оценка, но Хитрец выбирает для вас худший случай.</translation>
    </message>
    <message>
        <source>A perfect game: nobody can do it in fewer.</source>
        <translation>Идеальная партия: быстрее не сможет никто.</translation>
    </message>
    <message>
        <source>The grades say how your guesses would do if the code stayed put.</source>
        <translation>Оценки показывают, насколько хороши были бы ваши ходы против неизменного кода.</translation>
    </message>
    <message>
        <source>You left it no other code to run to.</source>
        <translation>Вы не оставили ему ни одного запасного кода.</translation>
    </message>
    <message numerus="yes">
        <source>Cornered in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Пойман за %n ход!</numerusform>
            <numerusform>Пойман за %n хода!</numerusform>
            <numerusform>Пойман за %n ходов!</numerusform>
        </translation>
    </message>
    <message>
        <source>The Dodger got away</source>
        <translation>Хитрец ускользнул</translation>
    </message>
</context>
<context>
    <name>DodgerCard</name>
    <message>
        <source>Take it on</source>
        <translation>Сразиться</translation>
    </message>
    <message>
        <source>The Dodger: take it on</source>
        <translation>Сразиться с Хитрецом</translation>
    </message>
    <message>
        <source>It never lies, but it keeps changing its code. Five guesses is a perfect game.</source>
        <translation>Он никогда не лжёт, но всё время меняет свой код. Пять ходов&#xa0;— идеальная партия.</translation>
    </message>
    <message>
        <source>The final test</source>
        <translation>Последнее испытание</translation>
    </message>
    <message>
        <source>The Dodger</source>
        <translation>Хитрец</translation>
    </message>
</context>
<context>
    <name>DraftRow</name>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Guess {number}, in play</source>
        <translation>Ход {number}, текущий</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Ваш код</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>Enter puts a row on the analysis board.</extracomment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Ход</translation>
    </message>
</context>
<context>
    <name>EarlierBoards</name>
    <message>
        <source>Earlier boards</source>
        <translation>Прежние доски</translation>
    </message>
    <message>
        <source>There are none yet. When you clear or replace a board, it is kept here.</source>
        <translation>Их пока нет. Когда вы очищаете или заменяете доску, она сохраняется здесь.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>The file that holds your boards cannot be read. {cause}</source>
        <extracomment>{cause} is a whole sentence about that file.</extracomment>
        <translation>Не удаётся прочитать файл с вашими досками. {cause}</translation>
    </message>
    <message>
        <source>Delete this board? This cannot be undone.</source>
        <translation>Удалить эту доску? Отменить это будет нельзя.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The file that holds this board cannot be changed. {cause}</source>
        <extracomment>{cause} is a whole sentence about the file of saved games.</extracomment>
        <translation>Не удаётся изменить файл с этой доской. {cause}</translation>
    </message>
</context>
<context>
    <name>EitherOrLine</name>
    <message>
        <source>Rub out this line</source>
        <translation>Стереть эту строку</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The details could not be saved to a file.</source>
        <translation>Подробности не удалось сохранить в файл.</translation>
    </message>
    <message>
        <source>The details were saved in {path}</source>
        <translation>Подробности сохранены в {path}</translation>
    </message>
    <message>
        <source>Something went wrong inside Mastermind.</source>
        <translation>В Mastermind что-то пошло не так.</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Непредвиденная ошибка</translation>
    </message>
    <message>
        <source>Mastermind has been updated. Restart it to carry on where you left off.</source>
        <translation>Программа Mastermind обновлена. Перезапустите её, чтобы продолжить с того же места.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>Mastermind has been moved or removed, so this copy needs to close. Your games are kept.</source>
        <translation>Программа Mastermind перемещена или удалена, поэтому её нужно закрыть. Ваши партии сохранятся.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
</context>
<context>
    <name>ExamplePeg</name>
    <message>
        <source>Code peg {slot}: {peg}</source>
        <translation>Фишка {slot} в коде: {peg}</translation>
    </message>
    <message>
        <source>Guess peg {slot}: {peg}</source>
        <translation>Фишка {slot} в ходе: {peg}</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Show me how</source>
        <translation>Покажите как</translation>
    </message>
    <message>
        <source>Try that turn again</source>
        <translation>Переиграйте этот ход</translation>
    </message>
    <message>
        <source>example, step {number} of {total}</source>
        <translation>пример, шаг {number} из {total}</translation>
    </message>
    <message>
        <source>exercise {number} of {total}</source>
        <translation>задание {number} из {total}</translation>
    </message>
    <message>
        <source>turn {number} of {total}</source>
        <translation>ход {number} из {total}</translation>
    </message>
    <message>
        <source>The pegs have been swapped around, so think it through afresh.</source>
        <translation>Фишки поменялись, так что подумайте заново.</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>Не совсем. Попробуйте ещё раз!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>That was the last lesson. The whole method fits on one card, which you can keep open while you play, or print.</source>
        <translation>Это был последний урок. Весь метод умещается на одной карточке: её можно держать открытой во время игры или распечатать.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>with the coach</source>
        <translation>с тренером</translation>
    </message>
    <message>
        <source>Watch the coach</source>
        <translation>Смотрите</translation>
    </message>
    <message>
        <source>Now together</source>
        <translation>Теперь вместе</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Теперь сами</translation>
    </message>
    <message>
        <source>When you have put that right, check again.</source>
        <translation>Когда исправите это, проверьте ещё раз.</translation>
    </message>
    <message>
        <source>That is it. Now check your answer.</source>
        <translation>Вот и всё. Теперь проверьте решение.</translation>
    </message>
    <message>
        <source>Right at once and without help: {count} of {total}.</source>
        <translation>С первого раза и без помощи: {count} из {total}.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Get your method card</source>
        <translation>Открыть карточку с методом</translation>
    </message>
    <message>
        <source>Help counts against this round’s stars.</source>
        <translation>Помощь стоит звёзд в этом круге.</translation>
    </message>
    <message>
        <source>This is only practice.</source>
        <translation>Это только тренировка.</translation>
    </message>
    <message>
        <source>More help costs nothing in this exercise.</source>
        <translation>В этом задании помощь уже ничего не стоит.</translation>
    </message>
    <message>
        <source>What reply does this guess earn?</source>
        <translation>Какой ответ получит этот ход?</translation>
    </message>
    <message>
        <source>Mark every colour that cannot be in the code</source>
        <translation>Отметьте все цвета, которых не может быть в коде</translation>
    </message>
    <message>
        <source>Mark every colour that cannot be in slot {slot}</source>
        <translation>Отметьте все цвета, которых не может быть в ячейке {slot}</translation>
    </message>
    <message>
        <source>Mark every colour that must be in the code</source>
        <translation>Отметьте все цвета, которые точно есть в коде</translation>
    </message>
    <message>
        <source>Mark the colour that must be in slot {slot}</source>
        <translation>Отметьте цвет, который точно стоит в ячейке {slot}</translation>
    </message>
    <message>
        <source>Find the only code that fits</source>
        <translation>Найдите единственный подходящий код</translation>
    </message>
    <message>
        <source>Make a code that fits every row</source>
        <translation>Составьте код, подходящий ко всем рядам</translation>
    </message>
    <message>
        <source>Choose the best kind of opening</source>
        <translation>Выберите лучший вид первого хода</translation>
    </message>
    <message>
        <source>Choose a good guess</source>
        <translation>Выберите хороший ход</translation>
    </message>
    <message>
        <source>Crack the code with guesses that fit</source>
        <translation>Разгадайте код подходящими ходами</translation>
    </message>
    <message>
        <source>Crack the code by the method</source>
        <translation>Разгадайте код по методу</translation>
    </message>
    <message>
        <source>Pick the code that fits every row</source>
        <translation>Выберите код, который подходит ко всем рядам</translation>
    </message>
    <message>
        <source>Choose the method’s guess</source>
        <translation>Выберите ход по методу</translation>
    </message>
    <message>
        <source>Make sure of a win in five</source>
        <translation>Обеспечьте победу за пять ходов</translation>
    </message>
    <message>
        <source>Split the codes into three groups or more</source>
        <translation>Разбейте коды хотя бы на три группы</translation>
    </message>
    <message>
        <source>Set both numbers under the board, or type them. Then check.</source>
        <translation>Укажите оба числа под доской или наберите их. Затем нажмите «Ход».</translation>
    </message>
    <message>
        <source>Click a box once for no, twice for yes. Or give your answer by clicking a colour by the board.</source>
        <translation>Один щелчок по клетке — «нет», два — «да». Или ответьте, нажав на цвет у доски.</translation>
    </message>
    <message>
        <source>Click a colour by the board, or type its number, to mark it or to clear it.</source>
        <translation>Нажмите на цвет у доски или наберите его номер, чтобы поставить или снять отметку.</translation>
    </message>
    <message>
        <source>Pick one of these, or fill the row yourself. Then check.</source>
        <translation>Выберите один из этих или заполните ряд сами. Затем нажмите «Ход».</translation>
    </message>
    <message>
        <source>Fill the empty row from the pegs by the board. Then check.</source>
        <translation>Заполните пустой ряд фишками, что лежат у доски. Затем нажмите «Ход».</translation>
    </message>
    <message>
        <source>This cannot be the code.</source>
        <translation>Это не может быть кодом.</translation>
    </message>
    <message>
        <source>As the code, it would have given every reply on the board.</source>
        <translation>Будь это код, он дал бы все ответы на доске.</translation>
    </message>
    <message>
        <source>The method allows {code}, for example.</source>
        <translation>Метод разрешает, например, такой ход: {code}.</translation>
    </message>
    <message>
        <source>There is more to mark. These steps show why.</source>
        <translation>Отмечено ещё не всё. Эти шаги показывают почему.</translation>
    </message>
    <message>
        <source>You cannot be sure about {peg}. The code might be {code}, which fits every row.</source>
        <translation>Про {peg} нельзя сказать наверняка. Код может быть и таким: {code}. Он подходит ко всем рядам.</translation>
    </message>
    <message>
        <source>It is not bad, but the best is a pair and two singles, in colours that can be in the code.</source>
        <translation>Неплохо, но лучше всего пара и две одиночные фишки тех цветов, которые могут быть в коде.</translation>
    </message>
    <message>
        <source>This cannot be the code, and a guess that can would do better.</source>
        <translation>Это не может быть кодом, а ход, который может им быть, был бы сильнее.</translation>
    </message>
    <message>
        <source>The card opens with {code}.</source>
        <translation>Первый ход по карточке: {code}.</translation>
    </message>
    <message>
        <source>That has the same shape as the card’s guess, {code}.</source>
        <translation>У него та же форма, что у хода с карточки: {code}.</translation>
    </message>
    <message>
        <source>For this reply, the card’s guess is {code}.</source>
        <translation>На этот ответ карточка советует ход: {code}.</translation>
    </message>
    <message>
        <source>It fits, and no code that fits has more different colours.</source>
        <translation>Он подходит, и ни в одном подходящем коде нет больше разных цветов.</translation>
    </message>
    <message>
        <source>It fits, but so does a code with more different colours.</source>
        <translation>Он подходит, но подходит и код, где разных цветов больше.</translation>
    </message>
    <message>
        <source>No other code that fits tells more of them apart.</source>
        <translation>Никакой другой подходящий код не различает их лучше.</translation>
    </message>
    <message>
        <source>It fits, but another of the codes tells more of them apart.</source>
        <translation>Он подходит, но другой из этих кодов различает их лучше.</translation>
    </message>
    <message>
        <source>Each code gives a different reply, so the next guess cannot miss.</source>
        <translation>Каждый код даёт свой ответ, поэтому следующий ход точно попадёт.</translation>
    </message>
    <message>
        <source>A guess that fits would make only two groups, so this test is quicker.</source>
        <translation>Подходящий ход дал бы только две группы, так что эта проба быстрее.</translation>
    </message>
    <message>
        <source>Too many of the codes would give this guess the same reply.</source>
        <translation>Слишком много кодов дали бы на этот ход одинаковый ответ.</translation>
    </message>
    <message>
        <source>Each code, beside the reply that it would give</source>
        <translation>Каждый код и его ответ</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
</context>
<context>
    <name>Fact</name>
    <message>
        <source>red</source>
        <extracomment>The colours as the subject or object of a sentence, with an article if they need one.</extracomment>
        <translation>красный</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синий</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёный</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>жёлтый</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>фиолетовый</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>оранжевый</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>голубой</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>розовый</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>коричневый</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>серый</translation>
    </message>
    <message>
        <source>black</source>
        <translation>чёрный</translation>
    </message>
    <message>
        <source>white</source>
        <translation>белый</translation>
    </message>
    <message>
        <source>the {digit}</source>
        <translation>«{digit}»</translation>
    </message>
    <message>
        <source>the {letter}</source>
        <translation>«{letter}»</translation>
    </message>
    <message>
        <source>the letters {names}</source>
        <extracomment>{names} is a list of three or more, such as &quot;A, B and C&quot;.</extracomment>
        <translation>буквы {names}</translation>
    </message>
    <message>
        <source>the hole</source>
        <extracomment>It stands where a colour would, so it must be the same as subject and as object.</extracomment>
        <translation>пропуск</translation>
    </message>
    <message>
        <source>the digits {names}</source>
        <translation>цифры {names}</translation>
    </message>
    <message>
        <source>{peg} ({times})</source>
        <extracomment>{times} is &quot;twice&quot; or &quot;3 times&quot;.</extracomment>
        <translation>{peg} ({times})</translation>
    </message>
    <message numerus="yes">
        <source>{peg} (slot(s) {slots})</source>
        <translation>
            <numerusform>{peg} (ячейка {slots})</numerusform>
            <numerusform>{peg} (ячейки {slots})</numerusform>
            <numerusform>{peg} (ячейки {slots})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n раз</numerusform>
            <numerusform>%n раза</numerusform>
            <numerusform>%n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>once</source>
        <translation>один раз</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>дважды</translation>
    </message>
    <message>
        <source>{peg} is in the code exactly {times}.</source>
        <translation>{peg} входит в код ровно {times}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code at least {times}.</source>
        <translation>Допустим, {pegs} входит в код хотя бы {times}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in slot {slots}.</source>
        <translation>Допустим, {pegs} стоит в ячейке {slots}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is not in the code.</source>
        <translation>Допустим, {pegs} не входит в код.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code.</source>
        <translation>Допустим, {pegs} входит в код.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is not in slot {slots}.</source>
        <translation>Допустим, {pegs} не стоит в ячейке {slots}.</translation>
    </message>
    <message>
        <source>Suppose that {pegs} is in the code only {times}.</source>
        <translation>Допустим, {pegs} входит в код только {times}.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code at least {times}.</source>
        <extracomment>In all of these, {pegs} lists colours, digits or letters, and the plural form follows how many it lists, or else the number of slots. {times} is &quot;once&quot;, &quot;twice&quot; or &quot;3 times&quot;.</extracomment>
        <translation>
            <numerusform>{pegs} входит в код хотя бы {times}.</numerusform>
            <numerusform>{pegs} входят в код хотя бы {times}.</numerusform>
            <numerusform>{pegs} входят в код хотя бы {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {others} or {last}.</source>
        <extracomment>&quot;Neither in slot 1 nor in slot 3&quot;. The plural form follows the pegs.</extracomment>
        <translation>
            <numerusform>{pegs} не стоит ни в ячейке {others}, ни в ячейке {last}.</numerusform>
            <numerusform>{pegs} не стоят ни в ячейке {others}, ни в ячейке {last}.</numerusform>
            <numerusform>{pegs} не стоят ни в ячейке {others}, ни в ячейке {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>{pegs} стоит в ячейке {slots}.</numerusform>
            <numerusform>{pegs} стоит в ячейках {slots}.</numerusform>
            <numerusform>{pegs} стоит в ячейках {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in the code.</source>
        <translation>
            <numerusform>{pegs} не входит в код.</numerusform>
            <numerusform>{pegs} не входят в код.</numerusform>
            <numerusform>{pegs} не входят в код.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code.</source>
        <translation>
            <numerusform>{pegs} входит в код.</numerusform>
            <numerusform>{pegs} входят в код.</numerusform>
            <numerusform>{pegs} входят в код.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>{pegs} не стоит в ячейке {slots}.</numerusform>
            <numerusform>{pegs} не стоят в ячейке {slots}.</numerusform>
            <numerusform>{pegs} не стоят в ячейке {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>{pegs} входит в код самое большее {times}.</numerusform>
            <numerusform>{pegs} входят в код самое большее {times}.</numerusform>
            <numerusform>{pegs} входят в код самое большее {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code at least {times}.</source>
        <translation>
            <numerusform>Значит, {pegs} входит в код хотя бы {times}.</numerusform>
            <numerusform>Значит, {pegs} входят в код хотя бы {times}.</numerusform>
            <numerusform>Значит, {pegs} входят в код хотя бы {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {others} or {last}.</source>
        <translation>
            <numerusform>Значит, {pegs} не стоит ни в ячейке {others}, ни в ячейке {last}.</numerusform>
            <numerusform>Значит, {pegs} не стоят ни в ячейке {others}, ни в ячейке {last}.</numerusform>
            <numerusform>Значит, {pegs} не стоят ни в ячейке {others}, ни в ячейке {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>Значит, {pegs} стоит в ячейке {slots}.</numerusform>
            <numerusform>Значит, {pegs} стоит в ячейках {slots}.</numerusform>
            <numerusform>Значит, {pegs} стоит в ячейках {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in the code.</source>
        <translation>
            <numerusform>Значит, {pegs} не входит в код.</numerusform>
            <numerusform>Значит, {pegs} не входят в код.</numerusform>
            <numerusform>Значит, {pegs} не входят в код.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code.</source>
        <translation>
            <numerusform>Значит, {pegs} входит в код.</numerusform>
            <numerusform>Значит, {pegs} входят в код.</numerusform>
            <numerusform>Значит, {pegs} входят в код.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>Значит, {pegs} не стоит в ячейке {slots}.</numerusform>
            <numerusform>Значит, {pegs} не стоят в ячейке {slots}.</numerusform>
            <numerusform>Значит, {pegs} не стоят в ячейке {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>Значит, {pegs} входит в код самое большее {times}.</numerusform>
            <numerusform>Значит, {pegs} входят в код самое большее {times}.</numerusform>
            <numerusform>Значит, {pegs} входят в код самое большее {times}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No peg is {either}.</source>
        <extracomment>In all of these, {either} is one peg or a choice, such as &quot;red, blue or green&quot;.</extracomment>
        <translation>В коде нет таких фишек: {either}.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Ровно %n фишка — {either}.</numerusform>
            <numerusform>Ровно %n фишки — {either}.</numerusform>
            <numerusform>Ровно %n фишек — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Самое большее %n фишка — {either}.</numerusform>
            <numerusform>Самое большее %n фишки — {either}.</numerusform>
            <numerusform>Самое большее %n фишек — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Хотя бы %n фишка — {either}.</numerusform>
            <numerusform>Хотя бы %n фишки — {either}.</numerusform>
            <numerusform>Хотя бы %n фишек — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>От {least} до %n фишки — {either}.</numerusform>
            <numerusform>От {least} до %n фишек — {either}.</numerusform>
            <numerusform>От {least} до %n фишек — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No peg in slot(s) {slots} is {either}.</source>
        <translation>
            <numerusform>В ячейке {slots} нет таких фишек: {either}.</numerusform>
            <numerusform>В ячейках {slots} нет таких фишек: {either}.</numerusform>
            <numerusform>В ячейках {slots} нет таких фишек: {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot {slots} holds {either}.</source>
        <translation>В ячейке {slots} стоит {either}.</translation>
    </message>
    <message>
        <source>{either} is in slot {any_slot}.</source>
        <extracomment>{any_slot} is a choice of numbers, such as &quot;1 or 2&quot;.</extracomment>
        <translation>{either} стоит в ячейке {any_slot}.</translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>В ячейках {slots} ровно %n фишка — {either}.</numerusform>
            <numerusform>В ячейках {slots} ровно %n фишки — {either}.</numerusform>
            <numerusform>В ячейках {slots} ровно %n фишек — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>В ячейках {slots} самое большее %n фишка — {either}.</numerusform>
            <numerusform>В ячейках {slots} самое большее %n фишки — {either}.</numerusform>
            <numerusform>В ячейках {slots} самое большее %n фишек — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>В ячейках {slots} хотя бы %n фишка — {either}.</numerusform>
            <numerusform>В ячейках {slots} хотя бы %n фишки — {either}.</numerusform>
            <numerusform>В ячейках {slots} хотя бы %n фишек — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, from {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>В ячейках {slots} от {least} до %n фишки — {either}.</numerusform>
            <numerusform>В ячейках {slots} от {least} до %n фишек — {either}.</numerusform>
            <numerusform>В ячейках {slots} от {least} до %n фишек — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So in slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Значит, в ячейках {slots} ровно %n фишка — {either}.</numerusform>
            <numerusform>Значит, в ячейках {slots} ровно %n фишки — {either}.</numerusform>
            <numerusform>Значит, в ячейках {slots} ровно %n фишек — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So exactly %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Значит, ровно %n фишка кода — {either}.</numerusform>
            <numerusform>Значит, ровно %n фишки кода — {either}.</numerusform>
            <numerusform>Значит, ровно %n фишек кода — {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So at least %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Значит, хотя бы %n фишка кода — {either}.</numerusform>
            <numerusform>Значит, хотя бы %n фишки кода — {either}.</numerusform>
            <numerusform>Значит, хотя бы %n фишек кода — {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others}, {next}</source>
        <extracomment>Joins the slots in &quot;not in slot 1, 2 or 4&quot;, such as &quot;{others}, nor in slot {next}&quot;.</extracomment>
        <translation>{others}, ни в ячейке {next}</translation>
    </message>
</context>
<context>
    <name>FailedPage</name>
    <message>
        <source>Solve one without help, and it leaves this list.</source>
        <translation>Решите задачу без помощи, и она исчезнет из списка.</translation>
    </message>
    <message>
        <source>There are none. A puzzle that you miss or skip is kept here.</source>
        <translation>Пока пусто. Здесь хранятся задачи, в которых вы ошиблись или которые пропустили.</translation>
    </message>
    <message>
        <source>{name}, rated {rating}</source>
        <extracomment>{name} is that of a puzzle, such as &quot;Puzzle 12&quot;.</extracomment>
        <translation>{name}, рейтинг {rating}</translation>
    </message>
    <message>
        <source>Missed. Another go does not change your rating.</source>
        <translation>Промах. Новая попытка не изменит ваш рейтинг.</translation>
    </message>
    <message>
        <source>Skipped. Your first answer still counts.</source>
        <translation>Пропущена. Ваш первый ответ ещё будет засчитан.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>none yet</source>
        <translation>пока нет</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Тип файлов:</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Any result</source>
        <translation>Любой итог</translation>
    </message>
    <message>
        <source>Any help</source>
        <translation>Помощь неважна</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Any variant</source>
        <translation>Любой вариант</translation>
    </message>
</context>
<context>
    <name>GameCodeCard</name>
    <message>
        <source>Game code</source>
        <translation>Ключ партии</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
</context>
<context>
    <name>GradesPage</name>
    <message>
        <source>Each row that you enter gets a grade here, with its cause.</source>
        <translation>Каждый введённый ряд получит здесь оценку с объяснением.</translation>
    </message>
    <message>
        <source>A row gets a grade only while one of this game’s codes fits the replies.</source>
        <translation>Ряд получает оценку, только пока к ответам подходит хотя бы один код этой игры.</translation>
    </message>
    <message>
        <source>Choose a row to read why it got its grade.</source>
        <translation>Выберите ряд, чтобы узнать, почему у него такая оценка.</translation>
    </message>
</context>
<context>
    <name>GuessDetail</name>
    <message>
        <source>Show me how</source>
        <translation>Покажите как</translation>
    </message>
</context>
<context>
    <name>GuessTable</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the player&apos;s own guess.</extracomment>
        <translation>Ваш</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The headings of a table, each with its short form and then its meaning.</extracomment>
        <translation>Ход</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>Ответов</translation>
    </message>
    <message>
        <source>One guess stands for all that are bound to be as good.</source>
        <translation>Один ход заменяет все, которые заведомо так же хороши.</translation>
    </message>
    <message>
        <source>The guesses still needed on average, counting this one.</source>
        <translation>Сколько ходов ещё нужно в среднем, считая этот.</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Худший случай</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>The most codes that its reply can leave.</source>
        <translation>Наибольшее число кодов, которое может оставить ответ на него.</translation>
    </message>
    <message>
        <source>Replies</source>
        <comment>short</comment>
        <translation>Отв.</translation>
    </message>
    <message>
        <source>How many different replies it can get.</source>
        <translation>Сколько разных ответов он может получить.</translation>
    </message>
    <message>
        <source>Can win</source>
        <translation>Подходит</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Код?</translation>
    </message>
    <message>
        <source>Whether it could be the code.</source>
        <translation>Может ли он оказаться кодом.</translation>
    </message>
</context>
<context>
    <name>GuessesPage</name>
    <message>
        <source>Guesses</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Enter tries a guess, and Space sorts by the column that you are in.</source>
        <translation>Enter пробует ход, а пробел сортирует по текущему столбцу.</translation>
    </message>
    <message>
        <source>Fill a row or click a guess to compare it.</source>
        <translation>Составьте или выберите ход для сравнения.</translation>
    </message>
    <message>
        <source>Codes left after each reply</source>
        <translation>Кодов после ответа</translation>
    </message>
    <message>
        <source>■ Yours</source>
        <extracomment>The keys to a chart&apos;s colours, here and in the next.</extracomment>
        <translation>■ Ваш</translation>
    </message>
    <message>
        <source>■ Best</source>
        <translation>■ Лучший</translation>
    </message>
    <message>
        <source>Click a reply to follow it.</source>
        <translation>Нажмите на ответ, чтобы пойти по нему.</translation>
    </message>
    <message>
        <source>Comparing the guesses…</source>
        <translation>Сравниваю ходы…</translation>
    </message>
    <message numerus="yes">
        <source>Compared {done} of %Ln guess(es) so far…</source>
        <translation>
            <numerusform>Сравнено ходов: {done} из %Ln…</numerusform>
            <numerusform>Сравнено ходов: {done} из %Ln…</numerusform>
            <numerusform>Сравнено ходов: {done} из %Ln…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>≈ is an estimate. These are the likeliest %Ln.</source>
        <translation>
            <numerusform>≈ значит «примерно». Отобрано ходов: %Ln.</numerusform>
            <numerusform>≈ значит «примерно». Отобрано ходов: %Ln.</numerusform>
            <numerusform>≈ значит «примерно». Отобрано ходов: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>≈ is an estimate.</source>
        <translation>≈ значит «примерно».</translation>
    </message>
    <message>
        <source>To go is the guesses still needed, on average.</source>
        <translation>«Ещё»&#xa0;— сколько ходов ещё нужно в среднем.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Change your guess, and compare the replies.</source>
        <translation>Измените ход и сравните ответы.</translation>
    </message>
    <message>
        <source>Go on until every one is in place. Good luck!</source>
        <translation>Продолжайте, пока все не встанут на места. Удачи!</translation>
    </message>
    <message>
        <source>Now press Check, to see how close this guess is.</source>
        <translation>Теперь нажмите «Ход» и узнайте, насколько вы близки.</translation>
    </message>
    <message>
        <source>Click or drag these pegs to fill the row. Any guess will do!</source>
        <translation>Нажимайте на эти фишки или перетащите их в ряд. Годится любой ход!</translation>
    </message>
    <message>
        <source>Click or drag these to fill the row. The dashed ring is a hole.</source>
        <translation>Нажимайте или перетаскивайте, чтобы заполнить ряд. Пунктирное кольцо — это пропуск.</translation>
    </message>
    <message>
        <source>Click or type digits to fill the row.</source>
        <translation>Заполните ряд цифрами, мышью или с клавиатуры.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter English word.</source>
        <translation>Наберите любое английское слово из пяти букв, мышью или с клавиатуры.</translation>
    </message>
    <message>
        <source>Click or type the letters of any four-letter English word.</source>
        <translation>Наберите любое английское слово из четырёх букв, мышью или с клавиатуры.</translation>
    </message>
    <message>
        <source>Click or type the letters of any six-letter English word.</source>
        <translation>Наберите любое английское слово из шести букв, мышью или с клавиатуры.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter German word.</source>
        <translation>Наберите любое немецкое слово из пяти букв, мышью или с клавиатуры.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter Spanish word.</source>
        <translation>Наберите любое испанское слово из пяти букв, мышью или с клавиатуры.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter French word.</source>
        <translation>Наберите любое французское слово из пяти букв, мышью или с клавиатуры.</translation>
    </message>
    <message>
        <source>Click or type the letters of any five-letter Russian word.</source>
        <translation>Наберите любое русское слово из пяти букв, мышью или с клавиатуры.</translation>
    </message>
</context>
<context>
    <name>HabitsPage</name>
    <message numerus="yes">
        <source>How often each slip comes in a game, averaged over %n game(s) at a time.</source>
        <translation>
            <numerusform>Как часто каждая ошибка бывает за партию, в среднем по %n партии.</numerusform>
            <numerusform>Как часто каждая ошибка бывает за партию, в среднем по %n партиям.</numerusform>
            <numerusform>Как часто каждая ошибка бывает за партию, в среднем по %n партиям.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trend needs %n game(s) of one variant, played without help.</source>
        <translation>
            <numerusform>Чтобы увидеть тенденцию, нужно сыграть без помощи %n партию в одном варианте.</numerusform>
            <numerusform>Чтобы увидеть тенденцию, нужно сыграть без помощи %n партии в одном варианте.</numerusform>
            <numerusform>Чтобы увидеть тенденцию, нужно сыграть без помощи %n партий в одном варианте.</numerusform>
        </translation>
    </message>
    <message>
        <source>A trend is named when it is clear in your games without help in {variant}.</source>
        <translation>Тенденция указана, если она ясно видна в ваших партиях без помощи. Вариант: {variant}.</translation>
    </message>
    <message>
        <source>Grading your games…</source>
        <translation>Оцениваю ваши партии…</translation>
    </message>
    <message>
        <source>This appears after two games.</source>
        <translation>Это появится после двух партий.</translation>
    </message>
    <message>
        <source>{count} in a game, of late.</source>
        <translation>В последнее время {count} за партию.</translation>
    </message>
    <message>
        <source>steady</source>
        <extracomment>Of how often a slip is made, in these three.</extracomment>
        <translation>без перемен</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>реже</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>чаще</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>More games</source>
        <translation>Другие игры</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Панель</translation>
    </message>
</context>
<context>
    <name>HelpGuard</name>
    <message>
        <source>This counts as help</source>
        <translation>Это считается помощью</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Take help</source>
        <translation>Взять помощь</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>There is nothing to work out yet. Make any guess, and see.</source>
        <translation>Выводить пока не из чего. Сделайте любой ход и посмотрите.</translation>
    </message>
    <message>
        <source>This one takes several steps. Start here:</source>
        <translation>Здесь нужно несколько шагов. Начните так:</translation>
    </message>
    <message numerus="yes">
        <source>You will need row(s) {rows} too.</source>
        <translation>
            <numerusform>Ещё понадобится ряд {rows}.</numerusform>
            <numerusform>Ещё понадобятся ряды {rows}.</numerusform>
            <numerusform>Ещё понадобятся ряды {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is true of every everyday word that fits:</source>
        <extracomment>A whole sentence follows each of the texts that end with a colon.</extracomment>
        <translation>Для всех подходящих обиходных слов верно вот что:</translation>
    </message>
    <message>
        <source>You marked this, and it cannot be right:</source>
        <translation>Вы отметили это, но так быть не может:</translation>
    </message>
    <message>
        <source>You marked these, and they cannot all be right:</source>
        <translation>Вы отметили это, но всё сразу верным быть не может:</translation>
    </message>
    <message>
        <source>The rows do not say which is wrong, so do not trust any of them.</source>
        <translation>По рядам не понять, какая из этих пометок неверна, так что не полагайтесь ни на одну.</translation>
    </message>
    <message>
        <source>But this is certain:</source>
        <translation>Зато точно известно вот что:</translation>
    </message>
    <message numerus="yes">
        <source>Check your marks against row(s) {rows}.</source>
        <translation>
            <numerusform>Сверьте свои пометки с рядом {rows}.</numerusform>
            <numerusform>Сверьте свои пометки с рядами {rows}.</numerusform>
            <numerusform>Сверьте свои пометки с рядами {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you think of a word that fits both the rows and your marks?</source>
        <translation>Получится ли придумать слово, которое подходит и к рядам, и к вашим пометкам?</translation>
    </message>
    <message>
        <source>Check your marks against each other, and against the board.</source>
        <translation>Сверьте свои пометки друг с другом и с доской.</translation>
    </message>
    <message>
        <source>Something in your notebook cannot be right.</source>
        <translation>Что-то в вашем блокноте не может быть верным.</translation>
    </message>
    <message>
        <source>What can they have in slot {slot}?</source>
        <translation>Что у них может стоять в ячейке {slot}?</translation>
    </message>
    <message>
        <source>Where can they have {peg}?</source>
        <translation>Где у них может стоять {peg}?</translation>
    </message>
    <message>
        <source>Which letters do they need?</source>
        <translation>Какие буквы им нужны?</translation>
    </message>
    <message>
        <source>Which letters can they do without?</source>
        <translation>Без каких букв они обходятся?</translation>
    </message>
    <message>
        <source>Think of words that fit every row.</source>
        <translation>Подумайте о словах, которые подходят ко всем рядам.</translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}.</source>
        <extracomment>In all of these, {rows} is a number or a list of them, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>Посмотрите на ряд {rows}.</numerusform>
            <numerusform>Посмотрите на ряды {rows}.</numerusform>
            <numerusform>Посмотрите на ряды {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>What does a reply with no small pegs tell you?</source>
        <translation>О чём говорит ответ без колышков?</translation>
    </message>
    <message>
        <source>What does “none in place” tell you?</source>
        <translation>О чём говорит то, что ни одна фишка не стоит на месте?</translation>
    </message>
    <message>
        <source>What does “none misplaced” tell you?</source>
        <translation>О чём говорит то, что в нём нет фишек «не на месте»?</translation>
    </message>
    <message>
        <source>Which of its pegs can be in place?</source>
        <translation>Какие его фишки могут стоять на месте?</translation>
    </message>
    <message>
        <source>Look at your notebook.</source>
        <translation>Загляните в свой блокнот.</translation>
    </message>
    <message>
        <source>Compare rows {rows}.</source>
        <translation>Сравните ряды {rows}.</translation>
    </message>
    <message>
        <source>What has one got that the other lacks?</source>
        <translation>Что есть в одном, чего нет в другом?</translation>
    </message>
    <message>
        <source>In which slots do they differ?</source>
        <translation>В каких ячейках они различаются?</translation>
    </message>
    <message numerus="yes">
        <source>Add up the small pegs of row(s) {rows}.</source>
        <translation>
            <numerusform>Сосчитайте колышки ряда {rows}.</numerusform>
            <numerusform>Сложите колышки рядов {rows}.</numerusform>
            <numerusform>Сложите колышки рядов {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>What can the rest of the code be?</source>
        <translation>Чем могут быть остальные фишки кода?</translation>
    </message>
    <message>
        <source>Suppose something about {peg}, and see what follows.</source>
        <translation>Допустите что-нибудь про {peg} и посмотрите, что из этого следует.</translation>
    </message>
    <message numerus="yes">
        <source>Does it fit row(s) {rows}?</source>
        <translation>
            <numerusform>Подходит ли это к ряду {rows}?</numerusform>
            <numerusform>Подходит ли это к рядам {rows}?</numerusform>
            <numerusform>Подходит ли это к рядам {rows}?</numerusform>
        </translation>
    </message>
    <message>
        <source>Does it fit your notebook?</source>
        <translation>Согласуется ли это с вашим блокнотом?</translation>
    </message>
    <message>
        <source>Count the small pegs of row {rows}.</source>
        <translation>Сосчитайте колышки ряда {rows}.</translation>
    </message>
    <message>
        <source>What could have earned them?</source>
        <translation>За какие фишки они могли быть даны?</translation>
    </message>
    <message>
        <source>Is there a slot with only one choice left?</source>
        <translation>Есть ли ячейка, для которой остался один вариант?</translation>
    </message>
    <message>
        <source>What must be in the code, and where can it still go?</source>
        <translation>Что точно есть в коде и где оно ещё может стоять?</translation>
    </message>
    <message>
        <source>What have you placed already? Can it be anywhere else?</source>
        <translation>Для чего вы уже нашли место? Может ли оно стоять где-то ещё?</translation>
    </message>
    <message>
        <source>How many of each does it take to fill the code?</source>
        <translation>Сколько каких фишек нужно, чтобы заполнить код?</translation>
    </message>
    <message>
        <source>Your notebook has the whole code. Play it!</source>
        <translation>В вашем блокноте уже весь код. Сыграйте его!</translation>
    </message>
    <message>
        <source>I can find no new fact in these rows.</source>
        <translation>Ничего нового в этих рядах я не нахожу.</translation>
    </message>
    <message>
        <source>I can find no fact that rules out even a tenth of the words that your notebook allows.</source>
        <translation>Я не нахожу ничего, что исключило бы хотя бы десятую часть слов, которые допускает ваш блокнот.</translation>
    </message>
    <message>
        <source>Shall we build a guess that fits?</source>
        <translation>Построим подходящий ход?</translation>
    </message>
    <message>
        <source>Pick something that your notebook allows, and check it against each row.</source>
        <translation>Выберите то, что допускает ваш блокнот, и сверьте с каждым рядом.</translation>
    </message>
    <message>
        <source>The way here is to try words against each row in turn.</source>
        <translation>Здесь нужно сверять слова с каждым рядом по очереди.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} leaves %Ln everyday word(s).</source>
        <translation>
            <numerusform>После ряда {row} остаётся %Ln обиходное слово.</numerusform>
            <numerusform>После ряда {row} остаются %Ln обиходных слова.</numerusform>
            <numerusform>После ряда {row} остаётся %Ln обиходных слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} leaves only {words}.</source>
        <translation>После ряда {row} остаётся только {words}.</translation>
    </message>
    <message>
        <source>Row {row} leaves these everyday words: {words}.</source>
        <translation>После ряда {row} остаются такие обиходные слова: {words}.</translation>
    </message>
    <message>
        <source>The replies alone take me no further. The rest is a matter of which words fit.</source>
        <translation>Из одних ответов больше ничего не вывести. Остальное зависит от того, какие слова подходят.</translation>
    </message>
    <message>
        <source>My simple steps end here. More can be ruled out, but only by trying the codes one by one.</source>
        <translation>Простыми рассуждениями дальше не продвинуться. Исключить можно и больше, но только перебирая коды по одному.</translation>
    </message>
</context>
<context>
    <name>HintView</name>
    <message>
        <source>Next hint</source>
        <translation>Ещё подсказка</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>No help</source>
        <translation>Без помощи</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Сдана</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Начата</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Время</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
</context>
<context>
    <name>HoldToggle</name>
    <message>
        <source>Hold slot {slot}</source>
        <translation>Закрепить ячейку {slot}</translation>
    </message>
    <message>
        <source>Hold this peg for the next row</source>
        <translation>Закрепить эту фишку для следующего ряда</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>From your first guess to perfect play</source>
        <translation>От первого хода до идеальной игры</translation>
    </message>
    <message>
        <source>Method card</source>
        <extracomment>Beside a chapter&apos;s title, where there is room for one short word.</extracomment>
        <translation>Карточка</translation>
    </message>
</context>
<context>
    <name>KnownGrid</name>
    <message>
        <source>In all</source>
        <extracomment>The heading of a column that says how often a colour is in the code.</extracomment>
        <translation>Всего</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Small black peg</source>
        <translation>Чёрный колышек</translation>
    </message>
    <message>
        <source>Small white peg</source>
        <translation>Белый колышек</translation>
    </message>
    <message>
        <source>Small green peg</source>
        <translation>Зелёный колышек</translation>
    </message>
    <message>
        <source>Small silver peg</source>
        <translation>Серебристый колышек</translation>
    </message>
    <message>
        <source>{peg}: right colour, right place</source>
        <extracomment>{peg} is a label, such as &quot;Small black peg&quot;, in all of these.</extracomment>
        <translation>{peg}: верный цвет на своём месте</translation>
    </message>
    <message>
        <source>{peg}: right colour, wrong place</source>
        <translation>{peg}: верный цвет не на месте</translation>
    </message>
    <message>
        <source>{peg}: right colour or hole, right place</source>
        <translation>{peg}: верный цвет или пропуск на своём месте</translation>
    </message>
    <message>
        <source>{peg}: right colour or hole, wrong place</source>
        <translation>{peg}: верный цвет или пропуск не на месте</translation>
    </message>
    <message>
        <source>{peg}: right letter, right place</source>
        <translation>{peg}: верная буква на своём месте</translation>
    </message>
    <message>
        <source>{peg}: right letter, wrong place</source>
        <translation>{peg}: верная буква не на месте</translation>
    </message>
    <message>
        <source>{peg}, a bull: right digit, right place</source>
        <translation>{peg}, бык: верная цифра на своём месте</translation>
    </message>
    <message>
        <source>{peg}, a cow: right digit, wrong place</source>
        <translation>{peg}, корова: верная цифра не на месте</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Read a reply</source>
        <translation>Читаем ответ</translation>
    </message>
    <message>
        <source>Repeated colours</source>
        <translation>Повторы цветов</translation>
    </message>
    <message>
        <source>A reply with no pegs</source>
        <translation>Ответ без колышков</translation>
    </message>
    <message>
        <source>None in place</source>
        <translation>Ни одной на месте</translation>
    </message>
    <message>
        <source>Keep a notebook</source>
        <translation>Ведите блокнот</translation>
    </message>
    <message>
        <source>Count the colours</source>
        <translation>Считаем цвета</translation>
    </message>
    <message>
        <source>Compare two rows</source>
        <translation>Сравниваем два ряда</translation>
    </message>
    <message>
        <source>Check before you guess</source>
        <translation>Сначала проверьте</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>А что, если?</translation>
    </message>
    <message>
        <source>Keep, move, drop</source>
        <translation>Оставить, сдвинуть, убрать</translation>
    </message>
    <message>
        <source>When a choice fails</source>
        <translation>Если выбор не подошёл</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>Целая партия</translation>
    </message>
    <message>
        <source>Open well</source>
        <translation>Хорошее начало</translation>
    </message>
    <message>
        <source>The second guess</source>
        <translation>Второй ход</translation>
    </message>
    <message>
        <source>Split the codes evenly</source>
        <translation>Делим коды поровну</translation>
    </message>
    <message>
        <source>A guess that cannot win</source>
        <translation>Ход не ради победы</translation>
    </message>
    <message>
        <source>Five guesses, always</source>
        <translation>Пяти ходов хватит</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Урок: {title}</translation>
    </message>
    <message>
        <source>Read the replies</source>
        <translation>Читаем ответы</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Делаем выводы</translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation>Соберите ход</translation>
    </message>
    <message>
        <source>Beat Knuth</source>
        <translation>Обойдите Кнута</translation>
    </message>
    <message>
        <source>Match the pegs in place first. Each peg of the code is matched only once.</source>
        <translation>Сначала найдите фишки на месте. Каждая фишка кода считается только один раз.</translation>
    </message>
    <message>
        <source>For each peg of the guess, look for its colour in the code: straight above it, or in another slot.</source>
        <translation>Для каждой фишки хода поищите её цвет в коде: прямо над ней или в другой ячейке.</translation>
    </message>
    <message>
        <source>The best opening is a pair and two single colours.</source>
        <translation>Лучший первый ход — пара и два одиночных цвета.</translation>
    </message>
    <message>
        <source>Only one of these fits. Pretend that each is the code: would every row get its real reply?</source>
        <translation>Подходит только один. Представьте, что это код: получил бы каждый ряд свой настоящий ответ?</translation>
    </message>
    <message>
        <source>Start with row {row}. Some choices there will fail on another row: then go back, and choose again.</source>
        <translation>Начните с ряда {row}. Иной выбор не подойдёт к другому ряду: тогда вернитесь и выберите заново.</translation>
    </message>
    <message>
        <source>Use only the rows with no peg in place. What do they have in slot {slot}?</source>
        <translation>Смотрите только на ряды без фишек на месте. Что стоит у них в ячейке {slot}?</translation>
    </message>
    <message>
        <source>All four pegs are misplaced. Use the same four, so that no slot has the colour that it had.</source>
        <translation>Все четыре фишки не на месте. Возьмите те же четыре так, чтобы цвет сменился в каждой ячейке.</translation>
    </message>
    <message>
        <source>Cross out what each row rules out, until slot {slot} has one colour left.</source>
        <translation>Вычёркивайте то, что исключает каждый ряд, пока в ячейке {slot} не останется один цвет.</translation>
    </message>
    <message>
        <source>Cross out what each row rules out, until every slot has one colour left.</source>
        <translation>Вычёркивайте то, что исключает каждый ряд, пока в каждой ячейке не останется один цвет.</translation>
    </message>
    <message>
        <source>One row earned nothing. So what is left to earn the small pegs of row {row}?</source>
        <translation>Один ряд ничего не получил. За что же тогда получил колышки ряд {row}?</translation>
    </message>
    <message>
        <source>Which pegs of row {row} can still be in place? The other row rules some out.</source>
        <translation>Какие фишки ряда {row} ещё могут быть на месте? Другой ряд кое-что исключает.</translation>
    </message>
    <message>
        <source>These rows share no colour, so add up their small pegs. Is there room in the code for any other colour?</source>
        <translation>У этих рядов нет общих цветов, поэтому сложите их колышки. Остаётся ли в коде место для другого цвета?</translation>
    </message>
    <message>
        <source>Rows {rows} differ in only one slot. Which of them has more pegs in place?</source>
        <translation>Ряды {rows} различаются только одной ячейкой. В каком больше фишек на месте?</translation>
    </message>
    <message>
        <source>Rows {rows} differ in only one slot. Which of them earned more small pegs?</source>
        <translation>Ряды {rows} различаются только одной ячейкой. Какой получил больше колышков?</translation>
    </message>
    <message>
        <source>Look for rows that differ in only one slot, such as rows {rows}.</source>
        <translation>Ищите ряды, которые различаются одной ячейкой, например ряды {rows}.</translation>
    </message>
    <message>
        <source>Take a colour that a row has in slot {slot}, and suppose that it is not there. If that leads to a clash, you have found it.</source>
        <translation>Возьмите цвет, который стоит в ячейке {slot} одного из рядов, и предположите, что его там нет. Если выйдет противоречие, вы его нашли.</translation>
    </message>
    <message>
        <source>Take one colour at a time, and suppose that it is not in the code. Could the rows still earn their replies? Just one colour leads to a clash.</source>
        <translation>По очереди предполагайте, что цвета нет в коде. Смогли бы ряды получить свои ответы? К противоречию ведёт только один цвет.</translation>
    </message>
    <message>
        <source>Keep as many pegs as are in place, and move as many as are misplaced. Fill the gaps with new colours.</source>
        <translation>Оставьте столько фишек, сколько их на месте, и переставьте столько, сколько не на месте. Пустые ячейки заполните новыми цветами.</translation>
    </message>
    <message>
        <source>Start with row {row}, which has more small pegs. Then count what your guess shares with the other row already.</source>
        <translation>Начните с ряда {row}: у него больше колышков. Потом посчитайте, что у вашего хода уже общего с другим рядом.</translation>
    </message>
    <message>
        <source>Only these codes fit. If each would give your guess a different reply, guess 5 cannot miss.</source>
        <translation>Подходят только эти коды. Если каждый даст на ваш ход свой ответ, ход 5 точно попадёт.</translation>
    </message>
    <message>
        <source>There are no rows yet, so any guess fits.</source>
        <translation>Рядов ещё нет, поэтому подходит любой ход.</translation>
    </message>
    <message>
        <source>Use only the colours that you have not played yet.</source>
        <translation>Берите только те цвета, которых ещё не было.</translation>
    </message>
    <message>
        <source>Keep, move and drop. Start with row {row}, as no row has more small pegs.</source>
        <translation>Оставьте, переставьте, исключите. Начните с ряда {row}: больше колышков нет ни у одного.</translation>
    </message>
    <message>
        <source>Begin with the card’s opening.</source>
        <translation>Начните с первого хода по карточке.</translation>
    </message>
    <message>
        <source>Do you remember the card’s guess for this reply? If not, open the card.</source>
        <translation>Помните ход с карточки на этот ответ? Если нет, откройте карточку.</translation>
    </message>
    <message>
        <source>More than six codes fit. So make it fit, with as many different colours as you can.</source>
        <translation>Подходит больше шести кодов. Соберите подходящий ход, взяв как можно больше разных цветов.</translation>
    </message>
    <message>
        <source>Only these codes fit. Imagine playing each: which one tells most of them apart?</source>
        <translation>Подходят только эти коды. Сыграйте каждый в уме: какой различает их лучше всех?</translation>
    </message>
    <message>
        <source>No more than two codes are left, so just make it fit.</source>
        <translation>Осталось не больше двух кодов, так что достаточно подходящего хода.</translation>
    </message>
    <message>
        <source>Only slot {slot} is unknown: it is {either}. Put {new} in another slot, and one of the others in slot {slot}. Fill the rest with one colour that cannot be there.</source>
        <translation>Неизвестна только ячейка {slot}: там {either}. Поставьте {new} в другую ячейку, а один из остальных цветов — в ячейку {slot}. Остальное заполните одним цветом, которого там быть не может.</translation>
    </message>
    <message>
        <source>In Mastermind you guess a hidden row of pegs, called the code. Each guess gets a reply of small pegs: one for each of your pegs that has a partner in the code.</source>
        <translation>В Mastermind вы отгадываете скрытый ряд фишек&#xa0;— код. В ответ на каждый ход вы получаете маленькие колышки: по одному за каждую вашу фишку, у которой есть пара в коде.</translation>
    </message>
    <message>
        <source>Here you can see the code, at the top, and a guess under it. Let us work out the reply. The four places in a row are called slots, and slot 1 is on the left.</source>
        <translation>Здесь код виден: он наверху, а под ним ход. Давайте найдём ответ. Четыре места в ряду называются ячейками, и ячейка 1 — слева.</translation>
    </message>
    <message>
        <source>The guess has {red} in slot 1, and so has the code. That peg is in place, and it earns one small peg: {reply10}.</source>
        <extracomment>In all of these, a placeholder is drawn as what it names: a peg, a code, a reply or the number of a row.</extracomment>
        <translation>В ячейке 1 и у хода, и у кода стоит {red}. Эта фишка на месте, и за неё дают один колышек: {reply10}.</translation>
    </message>
    <message>
        <source>The code has {green} and {blue} too, but in other slots. They are misplaced, and each earns a small peg of the other kind: {reply02}.</source>
        <translation>В коде есть также {green} и {blue}, но в других ячейках. Они не на месте, и за каждый дают колышек другого вида: {reply02}.</translation>
    </message>
    <message>
        <source>The code does not have {purple}, so that peg earns nothing. The whole reply is {reply12}. It says how many pegs are right, but never which.</source>
        <translation>А {purple} в код не входит, и за эту фишку ничего не дают. Весь ответ: {reply12}. Он говорит, сколько фишек верны, но не говорит, какие.</translation>
    </message>
    <message>
        <source>First count the pegs that are in place: those with the same colour straight above them, in the code. Choose that number under the board, on the left.</source>
        <translation>Сначала посчитайте фишки на месте: прямо над ними в коде тот же цвет. Выберите это число под доской, слева.</translation>
    </message>
    <message>
        <source>Yes: {blue} and {yellow}. Now look at the other two pegs. How many of them does the code have in another slot? Choose that number on the right.</source>
        <translation>Да: {blue} и {yellow}. Теперь посмотрите на две другие фишки. Сколько из них есть в коде в другой ячейке? Выберите это число справа.</translation>
    </message>
    <message>
        <source>First the pegs in place. Both rows have {red} in slot 1, so those two are partners: {reply10}.</source>
        <translation>Сначала фишки на месте. В обоих рядах в ячейке 1 стоит {red}, и эти две фишки — пара: {reply10}.</translation>
    </message>
    <message>
        <source>The guess has {red} again, in slot 2. But the code has only one, and that has its partner. So this peg earns nothing.</source>
        <translation>В ячейке 2 у хода снова {red}. Но в коде такая фишка одна, и пара у неё уже есть. Поэтому за эту фишку ничего не дают.</translation>
    </message>
    <message>
        <source>The guess has {blue} twice, and the code has it once, in another slot. So just one of the two is misplaced. The reply is {reply11}.</source>
        <translation>В ходе {blue} стоит дважды, а в коде один раз, в другой ячейке. Поэтому считается только одна из двух фишек. Ответ: {reply11}.</translation>
    </message>
    <message>
        <source>Begin with the pegs that are in place. How many slots have the same colour in the guess and in the code? Choose that number on the left.</source>
        <translation>Начните с фишек на месте. В скольких ячейках у хода и у кода один цвет? Выберите это число слева.</translation>
    </message>
    <message>
        <source>From now on the code is hidden, as in a real game. Each row shows a guess, and on its right the reply that it got. The replies are your clues.</source>
        <translation>Дальше код скрыт, как в настоящей партии. В каждом ряду — ход, а справа — ответ на него. Ответы и есть ваши улики.</translation>
    </message>
    <message>
        <source>Row {row1} earned no small pegs at all. That is good news: none of its colours is in the code. So I cross out {red} and {blue}.</source>
        <translation>Ряд {row1} не получил ни одного колышка. Это хорошая новость: его цветов в коде нет. Поэтому я вычёркиваю {red} и {blue}.</translation>
    </message>
    <message>
        <source>Row {row2} earned two small pegs, but it does not say for which pegs. Any of its colours might be in the code, so I cross out none of them.</source>
        <translation>Ряд {row2} получил два колышка, но неизвестно, за какие фишки. В коде может быть любой его цвет, поэтому я ничего не вычёркиваю.</translation>
    </message>
    <message>
        <source>Row {row2} earned nothing. Cross out each of its three colours: click them among the six pegs by the board, or type their numbers.</source>
        <translation>Ряд {row2} ничего не получил. Вычеркните три его цвета: нажмите на них среди шести фишек у доски или наберите их номера.</translation>
    </message>
    <message>
        <source>A reply can also tell you where a colour is not. Let us see what cannot be in slot 1, on the left.</source>
        <translation>Ответ может сказать и о том, где цвета нет. Посмотрим, чего не может быть в ячейке 1, слева.</translation>
    </message>
    <message>
        <source>Row {row2} got {reply11}. One of its pegs is in place, and that might be {green} in slot 1. So this row crosses out nothing.</source>
        <translation>Ряд {row2} получил ответ {reply11}. Одна его фишка на месте, и это может быть {green} в ячейке 1. Значит, этот ряд ничего не вычёркивает.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place either. Mark the colour that it has in slot 3 too.</source>
        <translation>В ряду {row2} тоже нет фишек на месте. Отметьте и его цвет из ячейки 3.</translation>
    </message>
    <message>
        <source>Nobody can keep every clue in their head, so you have a notebook. It has a line for each colour, and a box for each slot. The last box says how many pegs of that colour the code has.</source>
        <translation>Всё в голове не удержать, поэтому у вас есть блокнот. В нём строка для каждого цвета и клетка для каждой ячейки. Последняя клетка говорит, сколько в коде фишек этого цвета.</translation>
    </message>
    <message>
        <source>Row {row1} earned nothing. So I write 0 for {red}, {blue} and {green}, which crosses out their whole lines.</source>
        <translation>Ряд {row1} ничего не получил. Поэтому {red}, {blue} и {green} получают 0, и их строки вычёркиваются целиком.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place. So I cross out a box for each of its pegs: {yellow} in slots 1 and 2, {purple} in slot 3 and {orange} in slot 4.</source>
        <translation>В ряду {row2} нет фишек на месте. Я вычёркиваю по клетке на каждую фишку: {yellow} в ячейках 1 и 2, {purple} в ячейке 3 и {orange} в ячейке 4.</translation>
    </message>
    <message>
        <source>If you are stuck, press Hint. First it only says where to look:</source>
        <translation>Если застряли, нажмите «Подсказка». Сначала она только говорит, куда смотреть:</translation>
    </message>
    <message>
        <source>Press it again, and it writes the fact in your notebook:</source>
        <translation>Нажмите ещё раз, и она запишет факт в блокнот:</translation>
    </message>
    <message>
        <source>Now each slot has only one box left, so that must be its colour. The code is {code6564}.</source>
        <translation>Теперь у каждой ячейки осталась одна клетка — это и есть её цвет. Код: {code6564}.</translation>
    </message>
    <message>
        <source>Row {row1} earned nothing. In the notebook, find the lines of {blue}, {purple} and {orange}. Click the last box of each once, to write 0.</source>
        <translation>Ряд {row1} ничего не получил. Найдите в блокноте строки, где стоят {blue}, {purple} и {orange}. Щёлкните по последней клетке каждой один раз, чтобы записать 0.</translation>
    </message>
    <message>
        <source>Row {row2} has no peg in place. Click one box for each of its pegs, to cross it out: {red} in slots 1 and 4, {green} in slot 2 and {yellow} in slot 3.</source>
        <translation>В ряду {row2} нет фишек на месте. Вычеркните щелчком по клетке на каждую фишку: {red} в ячейках 1 и 4, {green} в ячейке 2 и {yellow} в ячейке 3.</translation>
    </message>
    <message>
        <source>Row {row3} has no peg in place either. Cross out its four boxes in the same way.</source>
        <translation>В ряду {row3} тоже нет фишек на месте. Так же вычеркните четыре его клетки.</translation>
    </message>
    <message>
        <source>Each slot has one box left. Fill the empty row with those colours, from the left: click the pegs by the board, or type their numbers.</source>
        <translation>У каждой ячейки осталась одна клетка. Заполните пустой ряд этими цветами слева направо: нажимайте на фишки у доски или набирайте их номера.</translation>
    </message>
    <message>
        <source>Begin with what is easy. Row {row1} earned nothing, so {red} and {blue} are out.</source>
        <translation>Начнём с простого. Ряд {row1} ничего не получил, значит, {red} и {blue} отпадают.</translation>
    </message>
    <message>
        <source>Row {row2} earned two small pegs. They cannot be for {red}, which is out. That leaves only {green} and {yellow}, so both are in the code.</source>
        <translation>Ряд {row2} получил два колышка. Они не за {red}: он отпал. Остаются только {green} и {yellow}, значит, оба есть в коде.</translation>
    </message>
    <message>
        <source>Count the pegs in place in the same way. Row {row3} has three. Its {red} is out, so the other three must be the ones in place.</source>
        <translation>Так же считайте фишки на месте. В ряду {row3} их три. Раз {red} отпал, на месте стоят три остальные.</translation>
    </message>
    <message>
        <source>We know that {green} is in the code, and only slot 2 is left for it. The code is {code4356}.</source>
        <translation>Мы знаем, что {green} есть в коде, и для него осталась только ячейка 2. Код: {code4356}.</translation>
    </message>
    <message>
        <source>Rows {rows12} are the same but for slot 1, where {red} became {purple}.</source>
        <translation>Ряды {rows12} одинаковы, кроме ячейки 1: там был {red}, а стал {purple}.</translation>
    </message>
    <message>
        <source>And the pegs in place went up, from one to two. Only the new peg can have done that, so {purple} is in slot 1.</source>
        <translation>А фишек на месте стало две вместо одной. Причиной может быть только новая фишка, значит, в ячейке 1 стоит {purple}.</translation>
    </message>
    <message>
        <source>It works both ways. Had they gone down, the old peg would have been right. Had they stayed the same, neither colour could be in that slot.</source>
        <translation>Это работает в обе стороны. Стань их меньше, верной была бы старая фишка. Останься столько же, в этой ячейке не было бы ни того, ни другого цвета.</translation>
    </message>
    <message>
        <source>When nothing is plain to see, suppose something, and follow it through. If it clashes with a reply, then the opposite must be true.</source>
        <translation>Когда ничего не видно, предположите что-нибудь и проследите следствия. Если они противоречат ответу, верно обратное.</translation>
    </message>
    <message>
        <source>Row {row2} has three in place, so just one of its pegs is wrong. Suppose that it is the first. I press Suppose in the notebook, and cross that box out in pencil.</source>
        <translation>В ряду {row2} три фишки на месте, значит, неверна только одна. Предположим, первая. Я нажимаю в блокноте «Предположить» и вычёркиваю эту клетку карандашом.</translation>
    </message>
    <message>
        <source>Then the other three pegs of row {row2} must be in place. I pencil them in.</source>
        <translation>Тогда три другие фишки ряда {row2} на месте. Я вписываю их карандашом.</translation>
    </message>
    <message>
        <source>Yes, only slot 2. Leave it out. The code still has {code455}, and the guess {code544}. How many of them can you pair up by colour? Choose that number on the right.</source>
        <translation>Да, только ячейка 2. Отложите её. У кода остались {code455}, а у хода — {code544}. Сколько из них найдут пару своего цвета? Выберите это число справа.</translation>
    </message>
    <message>
        <source>A guess or a code can have a colour more than once. But each peg of the code is matched only once, and pegs in the right place are matched first.</source>
        <translation>Цвет может повторяться и в ходе, и в коде. Но у каждой фишки кода только одна пара, и первыми её получают фишки, стоящие на месте.</translation>
    </message>
    <message>
        <source>Row {row1} got {reply02}. None of its pegs is in place, so I cross out each of them in its slot. The code may still have {red} somewhere, but not in slot 1.</source>
        <translation>Ряд {row1} получил ответ {reply02}. Фишек на месте нет, поэтому я вычёркиваю каждую в её ячейке. В коде может быть {red}, но не в ячейке 1.</translation>
    </message>
    <message>
        <source>Row {row1} has no peg in place. Which colour does it have in slot 3? Click that colour among the six pegs by the board.</source>
        <translation>В ряду {row1} нет фишек на месте. Какой цвет у него в ячейке 3? Нажмите на этот цвет среди шести фишек у доски.</translation>
    </message>
    <message>
        <source>You can add rows up, if they share no colour. Rows {rows12} earned two small pegs each, which makes four: the whole code! So the two colours in neither row are out. Click them by the board.</source>
        <translation>Ряды без общих цветов можно складывать. Ряды {rows12} получили по два колышка, всего четыре — весь код! Значит, два цвета, которых в них нет, отпадают. Нажмите на них у доски.</translation>
    </message>
    <message>
        <source>These rows differ only in their last peg. Row {row2} earned three small pegs, and row {row1} only two. Which new peg earned the extra one? Click its colour by the board.</source>
        <translation>Эти ряды различаются только последней фишкой. Ряд {row2} получил три колышка, а ряд {row1} — два. Какая новая фишка принесла лишний? Нажмите на её цвет у доски.</translation>
    </message>
    <message>
        <source>Now look at row {row1}. It has one peg in place. But the pencil marks cross out all four of its pegs. That is a clash!</source>
        <translation>Теперь посмотрите на ряд {row1}. В нём одна фишка на месте. Но карандаш вычёркивает все четыре. Это противоречие!</translation>
    </message>
    <message>
        <source>So what I supposed was wrong. I rub out the pencil, and write the opposite in ink: {red} is in slot 1.</source>
        <translation>Значит, предположение было неверным. Я стираю карандаш и пишу чернилами обратное: в ячейке 1 стоит {red}.</translation>
    </message>
    <message>
        <source>Suppose that {yellow} is not in slot 4. Press Suppose in the notebook, and then click that box once.</source>
        <translation>Предположите, что {yellow} не стоит в ячейке 4. Нажмите в блокноте «Предположить» и щёлкните по этой клетке один раз.</translation>
    </message>
    <message>
        <source>Then the other three pegs of row {row2} are in place. Click each of their boxes twice, to pencil them in.</source>
        <translation>Тогда три другие фишки ряда {row2} на месте. Щёлкните по клетке каждой дважды, чтобы вписать их карандашом.</translation>
    </message>
    <message>
        <source>Now no peg of row {row1} can be in place, but its reply says that one is. A clash! Press Rub out, and then Write it in.</source>
        <translation>Теперь ни одна фишка ряда {row1} не может быть на месте, а по ответу одна есть. Противоречие! Нажмите «Стереть», а затем «Записать».</translation>
    </message>
    <message>
        <source>Only a guess that fits every row can be the code. To check one, pretend that it is the code. Would each row have got the reply that it did?</source>
        <translation>Кодом может быть только ход, который подходит ко всем рядам. Чтобы проверить его, представьте, что он и есть код. Получил бы каждый ряд свой ответ?</translation>
    </message>
    <message>
        <source>Could the code be {code1356}? Then row {row1} would have {red} in place, and nothing else: {reply10}. That is just what it got.</source>
        <translation>Может ли код быть таким: {code1356}? Тогда в ряду {row1} на месте был бы {red}, и больше ничего: {reply10}. Именно это он и получил.</translation>
    </message>
    <message>
        <source>But row {row2} would have {red} and {green} in place: {reply20}. It really got {reply01}. So this cannot be the code.</source>
        <translation>Но в ряду {row2} на месте были бы {red} и {green}: {reply20}. А на деле ответ такой: {reply01}. Значит, это не код.</translation>
    </message>
    <message>
        <source>With {code3526}, both rows would get their real replies, so it fits. “Try my row against the others” does this check for you, and shows it beside each row.</source>
        <translation>А если код — {code3526}, оба ряда получат свои настоящие ответы: он подходит. «Сверять мой ряд с остальными» делает эту проверку за вас и показывает её у каждого ряда.</translation>
    </message>
    <message>
        <source>Pick {code1325}. Then pretend that it is the code: what would row {row1} get?</source>
        <translation>Выберите {code1325}. Представьте, что это код: что получил бы ряд {row1}?</translation>
    </message>
    <message>
        <source>It would get {reply12}, but it really got {reply11}. So this one does not fit. Pick the other.</source>
        <translation>Ответ был бы {reply12}, а на деле он {reply11}. Значит, этот код не подходит. Выберите другой.</translation>
    </message>
    <message>
        <source>Now row {row1} would have {red} in place and {green} misplaced, and row {row2} would have {orange} in place. Both match their replies, so check your answer.</source>
        <translation>Теперь в ряду {row1} {red} был бы на месте, а {green} — не на месте; в ряду {row2} на месте был бы {orange}. Оба ответа сходятся, так что делайте ход.</translation>
    </message>
    <message>
        <source>You need not hunt for a guess that fits: you can build one. Take a row. Keep as many of its pegs as are in place, move as many as are misplaced, and drop the rest.</source>
        <translation>Подходящий ход не нужно искать: его можно собрать. Возьмите ряд. Оставьте столько фишек, сколько их на месте, переставьте столько, сколько не на месте, а остальные исключите.</translation>
    </message>
    <message>
        <source>The reply does not say which pegs those are, so you just choose. Start with the row that has the most small pegs.</source>
        <translation>Ответ не говорит, какие это фишки, поэтому вы просто выбираете. Начните с ряда, у которого больше всего колышков.</translation>
    </message>
    <message>
        <source>Then take the next row. First count what your guess already shares with it.</source>
        <translation>Затем возьмите следующий ряд. Сначала посчитайте, что у вашего хода с ним уже общего.</translation>
    </message>
    <message>
        <source>Last, fill the gaps.</source>
        <translation>В конце заполните пустые ячейки.</translation>
    </message>
    <message>
        <source>Start with row {row1}. It has two in place, so keep any two. Let us keep the first two: put {red} in slot 1 and {blue} in slot 2.</source>
        <translation>Начните с ряда {row1}. В нём две фишки на месте, так что оставьте любые две. Возьмём первые: поставьте {red} в ячейку 1, а {blue} — в ячейку 2.</translation>
    </message>
    <message>
        <source>It has one misplaced, so move one of the others. Let us move {green} to slot 4, and drop {yellow}. Click slot 4 first, and then the colour.</source>
        <translation>Одна фишка в нём не на месте, так что переставьте одну из остальных. Переставим {green} в ячейку 4, а {yellow} исключим. Нажмите сначала на ячейку 4, потом на цвет.</translation>
    </message>
    <message>
        <source>Row {row2} needs one in place, and you have none of its pegs yet. Only slot 3 is free, so keep its {orange} there.</source>
        <translation>Ряду {row2} нужна одна фишка на месте, а его фишек у вас пока нет. Свободна только ячейка 3, так что оставьте там {orange}.</translation>
    </message>
    <message>
        <source>A choice that suits one row may not suit the next. That is no mistake: go back to your last choice, and choose again.</source>
        <translation>Выбор, который годится для одного ряда, может не подойти к следующему. Это не ошибка: вернитесь к последнему выбору и выберите заново.</translation>
    </message>
    <message>
        <source>Row {row1} has two in place. I choose to keep the first two.</source>
        <translation>В ряду {row1} две фишки на месте. Я решаю оставить первые две.</translation>
    </message>
    <message>
        <source>But row {row2} has those same two pegs, and only one in place. No way of filling the gaps can mend that, so my choice has failed.</source>
        <translation>Но в ряду {row2} те же две фишки, а на месте только одна. Как ни заполняй пустые ячейки, этого не исправить: мой выбор не подошёл.</translation>
    </message>
    <message>
        <source>I go back to row {row1}, and choose again. This time I keep {red} and {green}, and drop {blue} and {yellow}.</source>
        <translation>Я возвращаюсь к ряду {row1} и выбираю заново. На этот раз я оставляю {red} и {green}, а {blue} и {yellow} исключаю.</translation>
    </message>
    <message>
        <source>Now row {row2} has its one in place, so I drop its other colours too. That leaves {red} and {green} to fill the gaps. It fits! If you are ever stuck, “Build a guess” finds a way.</source>
        <translation>Теперь у ряда {row2} есть его фишка на месте, и другие его цвета я тоже исключаю. Для пустых ячеек остаются {red} и {green}. Подходит! Если застрянете, «Собрать ход» найдёт путь.</translation>
    </message>
    <message>
        <source>Row {row1} has two in place. Try keeping the first two: put {green} in slot 1 and {yellow} in slot 2.</source>
        <translation>В ряду {row1} две фишки на месте. Попробуйте оставить первые две: поставьте {green} в ячейку 1, а {yellow} — в ячейку 2.</translation>
    </message>
    <message>
        <source>Row {row2} would now have two in place, but it has only one. Go back: take {yellow} out with Backspace, or drag it away. Keep {purple} in slot 3 instead.</source>
        <translation>Теперь в ряду {row2} было бы две фишки на месте, а там одна. Вернитесь: уберите {yellow} клавишей Backspace или утащите мышью. Вместо него оставьте {purple} в ячейке 3.</translation>
    </message>
    <message>
        <source>Row {row1} also has one to move. Move {yellow} to slot 4, and drop {orange}.</source>
        <translation>В ряду {row1} есть и фишка не на месте. Переставьте {yellow} в ячейку 4, а {orange} исключите.</translation>
    </message>
    <message>
        <source>Row {row2} now has {green} in place and {yellow} misplaced, which is just right. Fill the gap with a colour that changes neither reply: use {purple} again.</source>
        <translation>Теперь в ряду {row2} {green} на месте, а {yellow} не на месте — как раз то, что нужно. В пустую ячейку нужен цвет, который не меняет ответов: снова возьмите {purple}.</translation>
    </message>
    <message>
        <source>Now for a whole game, with one rule: every guess must fit all the rows before it. Players who do just that need fewer than five guesses on average.</source>
        <translation>Теперь целая партия с одним правилом: каждый ход должен подходить ко всем прежним рядам. Уже этого хватает, чтобы в среднем тратить меньше пяти ходов.</translation>
    </message>
    <message>
        <source>There are no rows yet, so any guess fits. I play {code1123}.</source>
        <translation>Рядов ещё нет, поэтому подходит любой ход. Мой ход: {code1123}.</translation>
    </message>
    <message>
        <source>Row {row1} has one in place and one to move. I keep {red} in slot 1, move {blue}, and drop {green}. New colours fill the gaps.</source>
        <translation>В ряду {row1} одна фишка на месте и одна не на месте. Я оставляю {red} в ячейке 1, переставляю {blue} и исключаю {green}. В пустые ячейки идут новые цвета.</translation>
    </message>
    <message>
        <source>Row {row2} has none in place, so that {red} was wrong. From row {row1} I now keep {green} and move {blue}. Row {row2} needs one more, so I move {purple}. The last gap gets {orange}.</source>
        <translation>В ряду {row2} нет фишек на месте, значит, {red} стоял там зря. Из ряда {row1} я теперь оставляю {green} и переставляю {blue}. Ряду {row2} нужна ещё одна, и я переставляю {purple}. В последнюю ячейку идёт {orange}.</translation>
    </message>
    <message>
        <source>Row {row3} has two in place and two to move. I keep {orange} and {green}, and swap the other two. That fits rows {rows12} as well.</source>
        <translation>В ряду {row3} две фишки на месте и две не на месте. Я оставляю {orange} и {green}, а две другие меняю местами. Это подходит и к рядам {rows12}.</translation>
    </message>
    <message>
        <source>Here are all 13, each after its reply. Learn them a few at a time. Looking at the card counts as help, but what you know by heart does not.</source>
        <translation>Вот все 13, каждый после своего ответа. Учите их понемногу. Смотреть в карточку — это помощь, а помнить наизусть — нет.</translation>
    </message>
    <message>
        <source>A guess splits the codes that fit into groups, one for each reply that it could get. More and smaller groups usually mean a quicker win. The card has two rules for that.</source>
        <translation>Ход разбивает подходящие коды на группы, по одной на каждый возможный ответ. Чем групп больше и чем они меньше, тем обычно ближе победа. Для этого в карточке два правила.</translation>
    </message>
    <message>
        <source>With six codes or fewer, list them, and imagine playing each. Now three are left: {code3234}; {code3451}; {code4251}.</source>
        <translation>Когда кодов шесть или меньше, выпишите их и сыграйте каждый в уме. Сейчас их три: {code3234}; {code3451}; {code4251}.</translation>
    </message>
    <message>
        <source>Cracked in four! When it is your turn, “Build a guess” and “Try my row against the others” are there if you need them.</source>
        <translation>Разгадан за четыре хода! Когда будете играть сами, вам помогут «Собрать ход» и «Сверять мой ряд с остальными».</translation>
    </message>
    <message>
        <source>“Build a guess” shows how:</source>
        <translation>«Собрать ход» показывает, как:</translation>
    </message>
    <message>
        <source>The mathematician Donald Knuth found a way for computers to crack the code. In this chapter you learn a method that beats his average, and fits on one card. It begins with the opening.</source>
        <translation>Математик Дональд Кнут придумал, как разгадывать код на компьютере. В этой главе вы выучите метод, который в среднем быстрее и умещается на одной карточке. Он начинается с первого хода.</translation>
    </message>
    <message>
        <source>At the start, 1,296 codes fit. The bars show how many are left after each reply. A row of one colour can get only five replies, and the worst leaves 625 codes.</source>
        <translation>Вначале подходят 1296 кодов. Столбики показывают, сколько остаётся после каждого ответа. У одноцветного ряда всего пять возможных ответов, и худший оставляет 625 кодов.</translation>
    </message>
    <message>
        <source>A pair and two single colours can get 14 replies, and even the worst leaves only 276 codes. No opening wins sooner on average.</source>
        <translation>У пары и двух одиночных цветов 14 возможных ответов, и даже худший оставляет лишь 276 кодов. Никакой первый ход не выигрывает в среднем быстрее.</translation>
    </message>
    <message>
        <source>Any colours will do, in any order. But the card always opens with {code1123}, so that you can learn what comes next by heart.</source>
        <translation>Цвета и порядок могут быть любыми. Но карточка всегда начинает так: {code1123}, чтобы продолжение можно было выучить.</translation>
    </message>
    <message>
        <source>Begin with the pair: put {red} in slots 1 and 2.</source>
        <translation>Начните с пары: поставьте {red} в ячейки 1 и 2.</translation>
    </message>
    <message>
        <source>Now two single colours: {blue}, and then {green}.</source>
        <translation>Теперь два одиночных цвета: {blue}, а затем {green}.</translation>
    </message>
    <message>
        <source>If {code1123} does not win, it gets one of 13 replies. The method card has a good second guess for each, so you need not think.</source>
        <translation>Если ход {code1123} не выиграл, он получает один из 13 ответов. На каждый в карточке есть хороший второй ход, так что думать не нужно.</translation>
    </message>
    <message>
        <source>This is the commonest reply: {reply01}. The card answers it with {code2445}. That fits, since it moves {blue} and drops the rest. And it tries two new colours.</source>
        <translation>Это самый частый ответ: {reply01}. Карточка отвечает на него так: {code2445}. Ход подходит: он переставляет {blue}, а остальное исключает. И пробует два новых цвета.</translation>
    </message>
    <message>
        <source>It does not matter which new colours you try. So {code2664} is just as good: remember the shape.</source>
        <translation>Неважно, какие новые цвета пробовать. Поэтому ход {code2664} ничем не хуже: запоминайте форму.</translation>
    </message>
    <message>
        <source>Press “Method card”, and find the reply {reply10}. Fill the row with the guess that stands beside it.</source>
        <translation>Нажмите «Карточка с методом» и найдите ответ {reply10}. Заполните ряд ходом, который стоит рядом.</translation>
    </message>
    <message>
        <source>While more than six codes fit, make your guess fit, with as many different colours as you can. Here 30 fit, and I can use four colours.</source>
        <translation>Пока подходит больше шести кодов, собирайте подходящий ход, взяв как можно больше разных цветов. Здесь подходят 30, и я могу взять четыре цвета.</translation>
    </message>
    <message>
        <source>If I play {code3234} and miss, both of the others give the same reply. I would still have to guess between them.</source>
        <translation>Если я сыграю {code3234} и не попаду, два других кода дадут одинаковый ответ. Между ними придётся гадать.</translation>
    </message>
    <message>
        <source>If I play {code3451}, each code gives a different reply. So I win now, or next time for sure. Play the code that tells most of them apart.</source>
        <translation>Если я сыграю {code3451}, каждый код даст свой ответ. Я выиграю сейчас или наверняка следующим ходом. Играйте код, который различает их лучше всех.</translation>
    </message>
    <message>
        <source>Only these three codes fit. Pick {code1222}. What reply would it get from each of the other two?</source>
        <translation>Подходят только эти три кода. Выберите {code1222}. Какой ответ дал бы ему каждый из двух других?</translation>
    </message>
    <message>
        <source>Both would give {reply10}, so it cannot tell them apart. Now pick {code1115}, and ask the same.</source>
        <translation>Оба дали бы ответ {reply10}, так что он их не различает. Теперь выберите {code1115} и задайте тот же вопрос.</translation>
    </message>
    <message>
        <source>It would get {reply30} from {code1155}, and {reply10} from {code1222}. That tells them all apart, so check your answer.</source>
        <translation>Код {code1155} дал бы ответ {reply30}, а код {code1222} — ответ {reply10}. Так различаются все, делайте ход.</translation>
    </message>
    <message>
        <source>Here the code begins with {code112}. Only its last peg is unknown: it is {red}, {blue}, {purple} or {orange}.</source>
        <translation>Здесь код начинается так: {code112}. Неизвестна только последняя фишка: это {red}, {blue}, {purple} или {orange}.</translation>
    </message>
    <message>
        <source>A guess that fits tries just one of the four. If it misses, three are still left.</source>
        <translation>Подходящий ход пробует только один цвет из четырёх. Если он не попадёт, останутся ещё три.</translation>
    </message>
    <message>
        <source>So I test two at once: {purple} in slot 4, and {orange} in another slot. The rest is {yellow}, which is out. A peg in place means {purple}, and a misplaced one means {orange}.</source>
        <translation>Поэтому я пробую сразу два: {purple} в ячейке 4 и {orange} в другой. Остальное — {yellow}, который отпал. Фишка на месте будет означать {purple}, а не на месте — {orange}.</translation>
    </message>
    <message>
        <source>This trick is an extra: the card beats Knuth without it. Use it when one slot is open, and four or more colours could fill it.</source>
        <translation>Этот приём — дополнительный: карточка обходит Кнута и без него. Он нужен, когда неизвестна одна ячейка и в ней могут быть четыре цвета или больше.</translation>
    </message>
    <message>
        <source>The code begins with {code225}, and ends with {blue}, {yellow}, {purple} or {orange}. Test one of them in its place: click slot 4, and put {yellow} there.</source>
        <translation>Код начинается так: {code225}, а в конце стоит {blue}, {yellow}, {purple} или {orange}. Проверьте один цвет на его месте: нажмите на ячейку 4 и поставьте туда {yellow}.</translation>
    </message>
    <message>
        <source>Test another in a different slot: put {orange} in slot 1.</source>
        <translation>Другой проверьте в другой ячейке: поставьте {orange} в ячейку 1.</translation>
    </message>
    <message>
        <source>Fill the rest with {red}. It is out, so it cannot muddle the reply.</source>
        <translation>В остальные ячейки поставьте {red}. Он отпал и ответа не спутает.</translation>
    </message>
    <message>
        <source>A computer can always win in five guesses. The card sometimes needs more, but it is quicker on average than Knuth’s way. Watch its four parts in one game.</source>
        <translation>Компьютер всегда может выиграть за пять ходов. Карточке иногда нужно больше, но в среднем она быстрее способа Кнута. Посмотрите на четыре её части в одной партии.</translation>
    </message>
    <message>
        <source>First, the opening: {code1123}.</source>
        <translation>Во-первых, первый ход: {code1123}.</translation>
    </message>
    <message>
        <source>Second, the guess that I know by heart for {reply01}: {code2445}.</source>
        <translation>Во-вторых, ход, который я помню наизусть на ответ {reply01}: {code2445}.</translation>
    </message>
    <message>
        <source>Third, while more than six codes fit: make it fit, with as many different colours as I can.</source>
        <translation>В-третьих, пока подходит больше шести кодов: подходящий ход, где как можно больше разных цветов.</translation>
    </message>
    <message>
        <source>Fourth, with six codes or fewer: the one that tells most of them apart. Each of these three would give a different reply, so guess 5 cannot miss.</source>
        <translation>В-четвёртых, когда кодов шесть или меньше: тот, что различает их лучше всех. Каждый из этих трёх дал бы свой ответ, так что ход 5 точно попадёт.</translation>
    </message>
    <message>
        <source>Cracked in five. That is the whole method!</source>
        <translation>Разгадан за пять ходов. Вот и весь метод!</translation>
    </message>
    <message>
        <source>Look for the row that earned nothing.</source>
        <translation>Найдите ряд, который ничего не получил.</translation>
    </message>
    <message>
        <source>A code fits if it would have given every reply on the board. Use only the colours that are left.</source>
        <translation>Код подходит, если он дал бы все ответы на доске. Берите только оставшиеся цвета.</translation>
    </message>
    <message>
        <source>Count a reply’s small pegs, of both kinds together. That is how many pegs the row shares with the code.</source>
        <translation>Сосчитайте колышки в ответе, обоих видов вместе. Столько у ряда общих фишек с кодом.</translation>
    </message>
    <message>
        <source>Begin with the row that earned nothing.</source>
        <translation>Начните с ряда, который ничего не получил.</translation>
    </message>
    <message>
        <source>When two rows differ in only one slot, any change in their replies comes from that slot.</source>
        <translation>Когда два ряда различаются только одной ячейкой, вся разница в ответах&#xa0;— из-за этой ячейки.</translation>
    </message>
    <message>
        <source>Three colours are out. Open again, with those that are left.</source>
        <translation>Три цвета исключены. Начните снова, с оставшимися.</translation>
    </message>
    <message>
        <source>When the codes that fit are very alike, trying them one by one is slow. A test that cannot win can tell more of them apart at once.</source>
        <translation>Когда подходящие коды очень похожи, перебирать их по одному долго. Проба, которая не может выиграть, различит больше кодов сразу.</translation>
    </message>
</context>
<context>
    <name>LessonButton</name>
    <message>
        <source>Up next</source>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Guessing</source>
        <extracomment>This and the next four name levels on a scale, where there is little room.</extracomment>
        <translation>Наугад</translation>
    </message>
    <message>
        <source>Reading the replies</source>
        <translation>Чтение ответов</translation>
    </message>
    <message>
        <source>Every guess fits</source>
        <translation>Все ходы подходят</translation>
    </message>
    <message>
        <source>Knuth</source>
        <translation>Кнут</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Идеал</translation>
    </message>
    <message>
        <source>Your level in Classic, with luck taken out</source>
        <translation>Ваш уровень в классической игре, без учёта везения</translation>
    </message>
    <message numerus="yes">
        <source>Your level in Classic, from your last %n game(s) without help, with luck taken out</source>
        <translation>
            <numerusform>Ваш уровень в классической игре по %n последней партии без помощи, без учёта везения</numerusform>
            <numerusform>Ваш уровень в классической игре по %n последним партиям без помощи, без учёта везения</numerusform>
            <numerusform>Ваш уровень в классической игре по %n последним партиям без помощи, без учёта везения</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} guesses a game</source>
        <extracomment>The figure always has decimals.</extracomment>
        <translation>{level} хода за партию</translation>
    </message>
    <message numerus="yes">
        <source>Play %n game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Чтобы узнать его, сыграйте без помощи %n партию по обычным правилам</numerusform>
            <numerusform>Чтобы узнать его, сыграйте без помощи %n партии по обычным правилам</numerusform>
            <numerusform>Чтобы узнать его, сыграйте без помощи %n партий по обычным правилам</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Чтобы узнать его, сыграйте без помощи ещё %n партию по обычным правилам</numerusform>
            <numerusform>Чтобы узнать его, сыграйте без помощи ещё %n партии по обычным правилам</numerusform>
            <numerusform>Чтобы узнать его, сыграйте без помощи ещё %n партий по обычным правилам</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games could not be graded</source>
        <translation>Не удалось оценить ваши партии</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Смотрю ваши партии…</translation>
    </message>
    <message>
        <source>Level: {level}</source>
        <translation>Уровень: {level}</translation>
    </message>
    <message>
        <source>Level: not known yet. {reason}</source>
        <translation>Уровень: пока неизвестен. {reason}</translation>
    </message>
    <message>
        <source>{change} better than when you began</source>
        <translation>на {change} лучше, чем вначале</translation>
    </message>
    <message>
        <source>{change} more than when you began</source>
        <translation>на {change} больше, чем вначале</translation>
    </message>
</context>
<context>
    <name>LevelScale</name>
    <message>
        <source>The scale, in guesses a game.</source>
        <translation>Шкала, в ходах за партию.</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Use line {n}</source>
        <translation>Использовать строку {n}</translation>
    </message>
    <message>
        <source>Line {n}</source>
        <translation>Строка {n}</translation>
    </message>
    <message>
        <source>I passed over “{words}”.</source>
        <translation>Не учтено: «{words}».</translation>
    </message>
    <message>
        <source>I took this for the code.</source>
        <translation>Это прочитано как код.</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Исключена</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Не прочитана</translation>
    </message>
    <message>
        <source>Its reply</source>
        <translation>Ответ на ход</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Noted</source>
        <extracomment>A line that is no row, but says something about the rows, such as &quot;No repeats&quot;.</extracomment>
        <translation>Учтена</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Не учтена</translation>
    </message>
</context>
<context>
    <name>LinesCard</name>
    <message numerus="yes">
        <source>%Ln more line(s) passed over</source>
        <translation>
            <numerusform>Не учтена ещё %Ln строка</numerusform>
            <numerusform>Не учтены ещё %Ln строки</numerusform>
            <numerusform>Не учтено ещё %Ln строк</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListPage</name>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Replay as practice</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Your wins are being graded, and will then be sorted: {done} of {total}.</source>
        <translation>Оцениваю ваши победы, а потом отсортирую их: {done} из {total}.</translation>
    </message>
    <message>
        <source>Games: {total}</source>
        <translation>Партий: {total}</translation>
    </message>
    <message>
        <source>{shown} of {total}</source>
        <translation>{shown} из {total}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Доиграть</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? Your statistics will change, and this cannot be undone.</source>
        <translation>
            <numerusform>Удалить %Ln партию? Статистика изменится, и отменить это будет нельзя.</numerusform>
            <numerusform>Удалить %Ln партии? Статистика изменится, и отменить это будет нельзя.</numerusform>
            <numerusform>Удалить %Ln партий? Статистика изменится, и отменить это будет нельзя.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
</context>
<context>
    <name>Making</name>
    <message>
        <source>Watch it think, or give the replies</source>
        <translation>Смотрите или отвечайте ему сами</translation>
    </message>
    <message>
        <source>Computer breaks yours</source>
        <translation>Отгадывает компьютер</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>{variant}, computer</source>
        <translation>{variant}, компьютер</translation>
    </message>
    <message>
        <source>Held out</source>
        <extracomment>Said of the player&apos;s code, here and in &quot;Cracked&quot;.</extracomment>
        <translation>Устоял</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>Разгадан</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Ваш код</translation>
    </message>
    <message>
        <source>The computer ran out of rows.</source>
        <translation>У компьютера кончились ряды.</translation>
    </message>
    <message>
        <source>Your code held out!</source>
        <translation>Ваш код устоял!</translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Компьютер справился за %n ход</numerusform>
            <numerusform>Компьютер справился за %n хода</numerusform>
            <numerusform>Компьютер справился за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>It was {pegs}.</source>
        <translation>Код был такой: {pegs}.</translation>
    </message>
    <message>
        <source>The computer guesses</source>
        <translation>Отгадывает компьютер</translation>
    </message>
    <message>
        <source>You hide a code, and the computer tries to find it before the rows run out.</source>
        <translation>Вы загадываете код, а компьютер пытается найти его, пока не кончатся ряды.</translation>
    </message>
    <message>
        <source>Correct the replies</source>
        <translation>Исправить ответы</translation>
    </message>
    <message>
        <source>Keep it in my head</source>
        <translation>Держать в уме</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Один шаг</translation>
    </message>
    <message>
        <source>The computer is never shown it. Or keep it in your head.</source>
        <translation>Компьютер его не увидит. А можно держать код в уме.</translation>
    </message>
    <message>
        <source>Fill in your code</source>
        <translation>Составьте свой код</translation>
    </message>
    <message>
        <source>Reply to guess {row} again</source>
        <translation>Ответьте на ход {row} заново</translation>
    </message>
    <message>
        <source>Set the reply, then press Check. Esc leaves it as it was.</source>
        <translation>Укажите ответ и нажмите «Ход». Esc оставит его прежним.</translation>
    </message>
    <message>
        <source>No code fits replies {rows}</source>
        <extracomment>{rows} is a list of numbers, such as &quot;1, 2 and 4&quot;.</extracomment>
        <translation>Ни один код не подходит к ответам {rows}</translation>
    </message>
    <message>
        <source>No word that I know fits replies {rows}</source>
        <translation>Ни одно известное мне слово не подходит к ответам {rows}</translation>
    </message>
    <message>
        <source>Click one to correct it, or enter your code to find the slip.</source>
        <translation>Нажмите на ответ, чтобы исправить его, или введите свой код, чтобы найти ошибку.</translation>
    </message>
    <message>
        <source>The computer could not choose a guess</source>
        <translation>Компьютер не смог выбрать ход</translation>
    </message>
    <message>
        <source>One step scores this guess, and waits again.</source>
        <translation>«Один шаг» даёт ответ на этот ход и снова ждёт.</translation>
    </message>
    <message>
        <source>The computer is waiting</source>
        <translation>Компьютер ждёт</translation>
    </message>
    <message>
        <source>Pause it to read why it chose each guess.</source>
        <translation>Поставьте на паузу, чтобы прочитать, почему он так ходит.</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>Компьютер играет</translation>
    </message>
    <message>
        <source>Use the numbers below the board, or type both.</source>
        <translation>Выберите числа под доской или наберите оба.</translation>
    </message>
    <message>
        <source>Set the reply, then press Check</source>
        <translation>Укажите ответ и нажмите «Ход»</translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) were wrong</source>
        <translation>
            <numerusform>%n ответ был неверным</numerusform>
            <numerusform>%n ответа были неверными</numerusform>
            <numerusform>%n ответов были неверными</numerusform>
        </translation>
    </message>
    <message>
        <source>Each marked row shows what it should have been.</source>
        <translation>В каждом отмеченном ряду показан верный ответ.</translation>
    </message>
    <message>
        <source>For your code it should be {exact} in place, {misplaced} misplaced.</source>
        <translation>При вашем коде должно быть так: {exact} на месте, {misplaced} не на месте.</translation>
    </message>
    <message>
        <source>The reply to guess {row} was wrong</source>
        <translation>Ответ на ход {row} был неверным</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>Take turns at this computer</source>
        <translation>По очереди за этим компьютером</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раундов</translation>
    </message>
    <message>
        <source>{variant}, match</source>
        <translation>{variant}, матч</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Окончен</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} — {second}</translation>
    </message>
    <message>
        <source>No handicap</source>
        <translation>Без форы</translation>
    </message>
    <message>
        <source>First: {gift}</source>
        <extracomment>{gift} is what that player is given: hints, or points to start with.</extracomment>
        <translation>Первому: {gift}</translation>
    </message>
    <message>
        <source>Second: {gift}</source>
        <translation>Второму: {gift}</translation>
    </message>
    <message numerus="yes">
        <source>+%n point(s)</source>
        <translation>
            <numerusform>+%n очко</numerusform>
            <numerusform>+%n очка</numerusform>
            <numerusform>+%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>hints</source>
        <translation>подсказки</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Раунд {round} из {rounds}</translation>
    </message>
    <message>
        <source>{maker} makes the code</source>
        <extracomment>{maker}, {breaker} and {winner} are names that the players have typed.</extracomment>
        <translation>Загадывает {maker}</translation>
    </message>
    <message>
        <source>{breaker} is guessing</source>
        <translation>Отгадывает {breaker}</translation>
    </message>
    <message>
        <source>{breaker}, look away.</source>
        <translation>{breaker}, не подглядывайте.</translation>
    </message>
    <message>
        <source>{maker}, set your code</source>
        <translation>{maker}, составьте свой код</translation>
    </message>
    <message>
        <source>The code is set and hidden.</source>
        <translation>Код загадан и скрыт.</translation>
    </message>
    <message>
        <source>Over to {breaker}</source>
        <translation>{breaker}, ваша очередь</translation>
    </message>
    <message>
        <source>{maker}’s code held out!</source>
        <translation>{maker}, ваш код устоял!</translation>
    </message>
    <message numerus="yes">
        <source>{breaker} cracked it in %n!</source>
        <translation>
            <numerusform>{breaker} разгадывает его за %n ход!</numerusform>
            <numerusform>{breaker} разгадывает его за %n хода!</numerusform>
            <numerusform>{breaker} разгадывает его за %n ходов!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{maker} scores %n point(s) for the code.</source>
        <translation>
            <numerusform>{maker} получает за код %n очко.</numerusform>
            <numerusform>{maker} получает за код %n очка.</numerusform>
            <numerusform>{maker} получает за код %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is a draw, at {more} each.</source>
        <translation>В матче ничья, {more}:{more}.</translation>
    </message>
    <message>
        <source>{winner} wins the match, {more} to {fewer}!</source>
        <translation>{winner} побеждает в матче со счётом {more}:{fewer}!</translation>
    </message>
    <message>
        <source>Hints cost you no points.</source>
        <translation>Подсказки не отнимают у вас очков.</translation>
    </message>
    <message>
        <source>One thing for {breaker} to take away</source>
        <translation>{breaker}, вам на заметку</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>One player hides a code, and the other tries to find it before the rows run out. Then they swap.</source>
        <translation>Один игрок загадывает код, а другой пытается найти его, пока не кончатся ряды. Потом они меняются ролями.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Следующий раунд</translation>
    </message>
</context>
<context>
    <name>MatchCard</name>
    <message>
        <source>Round {number}</source>
        <translation>Раунд {number}</translation>
    </message>
    <message>
        <source>Review round</source>
        <translation>Разбор раунда</translation>
    </message>
    <message>
        <source>The maker scores 1 for each row used, and 1 more if the code holds.</source>
        <translation>Загадавший получает по 1 очку за каждый сыгранный ряд и ещё 1, если код устоял.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has a head start of %n point(s).</source>
        <translation>
            <numerusform>{name} получает фору в %n очко.</numerusform>
            <numerusform>{name} получает фору в %n очка.</numerusform>
            <numerusform>{name} получает фору в %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} may ask for hints.</source>
        <translation>{name} может просить подсказки.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Computer breaks your code</source>
        <translation>Отгадывает ко&amp;мпьютер</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>C&amp;ompare with</source>
        <translation>Срав&amp;нить с</translation>
    </message>
    <message>
        <source>&amp;Row</source>
        <translation>&amp;Ряд</translation>
    </message>
    <message>
        <source>&amp;Place a peg</source>
        <translation>&amp;Поставить фишку</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>П&amp;ереместить</translation>
    </message>
    <message>
        <source>Cop&amp;y guess</source>
        <translation>Коп&amp;ировать ход</translation>
    </message>
    <message>
        <source>Wh&amp;ile building</source>
        <translation>Пр&amp;и сборке хода</translation>
    </message>
    <message>
        <source>More he&amp;lp</source>
        <translation>Другая помо&amp;щь</translation>
    </message>
    <message>
        <source>&amp;Notebook</source>
        <translation>&amp;Блокнот</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>{command} ({key})</source>
        <translation>{command} ({key})</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Give it as many different colours as you can.</source>
        <translation>Возьмите как можно больше разных цветов.</translation>
    </message>
    <message>
        <source>Give it as many different colours as you can. The hole counts as one.</source>
        <translation>Возьмите как можно больше разных цветов. Пропуск тоже считается цветом.</translation>
    </message>
    <message>
        <source>Give it as many different digits as you can.</source>
        <translation>Возьмите как можно больше разных цифр.</translation>
    </message>
    <message>
        <source>Give it as many different letters as you can.</source>
        <translation>Возьмите как можно больше разных букв.</translation>
    </message>
    <message>
        <source>The method on one card</source>
        <translation>Метод на одной карточке</translation>
    </message>
    <message>
        <source>In Classic, this method needs {average} guesses a game on average. Knuth’s method, which takes a computer, needs {knuth}.</source>
        <translation>В классической игре этому методу нужно в среднем {average} хода за партию. Методу Кнута, которому не обойтись без компьютера, — {knuth}.</translation>
    </message>
    <message>
        <source>The card’s opening and second guesses are for Classic with repeats. Here, use the rest of it from your first guess.</source>
        <translation>Первый и второй ходы с карточки годятся для классической игры с повторами. Здесь с первого же хода следуйте остальным шагам.</translation>
    </message>
    <message>
        <source>Playing with the card open counts as help.</source>
        <translation>Игра с открытой карточкой считается игрой с помощью.</translation>
    </message>
    <message>
        <source>Open with a pair and two singles</source>
        <translation>Начните с пары и двух одиночных</translation>
    </message>
    <message>
        <source>Play {code}.</source>
        <translation>Сыграйте {code}.</translation>
    </message>
    <message>
        <source>Look up your second guess</source>
        <translation>Найдите второй ход в таблице</translation>
    </message>
    <message>
        <source>Find the reply to that opening, and play the guess beside it.</source>
        <translation>Найдите ответ на этот первый ход и сыграйте ход рядом с ним.</translation>
    </message>
    <message>
        <source>Play a guess that fits: if it were the code, every row would get the reply that it got.</source>
        <translation>Сделайте подходящий ход: будь он кодом, каждый ряд получил бы тот же ответ.</translation>
    </message>
    <message>
        <source>To find such a guess, go through the rows: keep as many pegs as were in place, move as many as were misplaced, and drop the rest.</source>
        <translation>Чтобы найти такой ход, пройдите по рядам: оставьте столько фишек, сколько было на месте, сдвиньте столько, сколько было не на месте, а остальные уберите.</translation>
    </message>
    <message>
        <source>Make it fit</source>
        <translation>Ход должен подходить</translation>
    </message>
    <message>
        <source>With six codes or fewer, tell them apart</source>
        <translation>Шесть кодов или меньше: различите их</translation>
    </message>
    <message>
        <source>List the codes that fit. Take one, and work out the reply that it would get from each of the others. If those all differ, play it. If not, try the rest, and play one that gets the most different replies.</source>
        <translation>Выпишите подходящие коды. Возьмите один и посчитайте, какой ответ он получил бы от каждого из остальных. Если все ответы разные, сыграйте его. Если нет, проверьте остальные и сыграйте тот, у которого больше всего разных ответов.</translation>
    </message>
    <message>
        <source>After {reply}, play {code}.</source>
        <extracomment>{reply} is such as &quot;1 in place, 2 misplaced&quot;.</extracomment>
        <translation>После ответа {reply} сыграйте {code}.</translation>
    </message>
    <message>
        <source>Only one code fits now. Find it, and play it.</source>
        <translation>Подходит только один код. Найдите и сыграйте его.</translation>
    </message>
    <message>
        <source>Two codes fit now. Find either, and play it.</source>
        <translation>Подходят два кода. Найдите любой и сыграйте его.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) now.</source>
        <translation>
            <numerusform>Сейчас подходит %Ln код.</numerusform>
            <numerusform>Сейчас подходят %Ln кода.</numerusform>
            <numerusform>Сейчас подходят %Ln кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Method card: {part}</source>
        <translation>Карточка с методом: {part}</translation>
    </message>
</context>
<context>
    <name>MethodCard</name>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Close the card</source>
        <translation>Закрыть карточку</translation>
    </message>
</context>
<context>
    <name>MethodDialog</name>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Play with it</source>
        <translation>Играть с ней</translation>
    </message>
</context>
<context>
    <name>Misfit</name>
    <message>
        <source>It has {peg} in slot {slot}, where you uncovered another peg.</source>
        <translation>В ячейке {slot} у него стоит {peg}, а вы открыли там другую фишку.</translation>
    </message>
    <message>
        <source>It has {pegs}, and nothing is in the code twice.</source>
        <extracomment>In all of these, &quot;it&quot; is a guess, and {pegs} is a list of colours, digits or letters.</extracomment>
        <translation>В нём есть {pegs}, а в коде ничего не повторяется.</translation>
    </message>
    <message>
        <source>It has {pegs}.</source>
        <translation>В нём есть {pegs}.</translation>
    </message>
    <message>
        <source>It has {kept}, just as row {row} does.</source>
        <extracomment>{kept} is a list such as &quot;red (slot 1) and blue (slot 3)&quot;.</extracomment>
        <translation>В нём есть {kept}, как и в ряду {row}.</translation>
    </message>
    <message>
        <source>But no peg of that row is in place.</source>
        <translation>Но ни одна фишка того ряда не стоит на месте.</translation>
    </message>
    <message numerus="yes">
        <source>But only %n peg(s) of that row is/are in place.</source>
        <translation>
            <numerusform>Но в том ряду на месте только %n фишка.</numerusform>
            <numerusform>Но в том ряду на месте только %n фишки.</numerusform>
            <numerusform>Но в том ряду на месте только %n фишек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so only %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Ряд {row} получил %n колышек, значит, в коде только %n фишка&#xa0;— это {either}.</numerusform>
            <numerusform>Ряд {row} получил %n колышка, значит, в коде только %n фишки&#xa0;— это {either}.</numerusform>
            <numerusform>Ряд {row} получил %n колышков, значит, в коде только %n фишек&#xa0;— это {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shares {pegs} with row {row}. That row earned %n small peg(s), so the code shares only %n peg(s) with it.</source>
        <translation>
            <numerusform>Общее у него с рядом {row}: {pegs}. Тот ряд получил %n колышек, значит, у кода с ним только %n общая фишка.</numerusform>
            <numerusform>Общее у него с рядом {row}: {pegs}. Тот ряд получил %n колышка, значит, у кода с ним только %n общие фишки.</numerusform>
            <numerusform>Общее у него с рядом {row}: {pegs}. Тот ряд получил %n колышков, значит, у кода с ним только %n общих фишек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so the code shares %n peg(s) with it.</source>
        <translation>
            <numerusform>Ряд {row} получил %n колышек, значит, у кода с ним %n общая фишка.</numerusform>
            <numerusform>Ряд {row} получил %n колышка, значит, у кода с ним %n общие фишки.</numerusform>
            <numerusform>Ряд {row} получил %n колышков, значит, у кода с ним %n общих фишек.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess shares only {pegs}.</source>
        <translation>А в этом ходе из них есть только {pegs}.</translation>
    </message>
    <message>
        <source>This guess shares none.</source>
        <translation>А у этого хода с ним нет общих фишек.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, so the code has %n of its pegs in the same slot(s).</source>
        <translation>
            <numerusform>В ряду {row} на месте %n фишка, значит, у кода %n его фишка стоит в той же ячейке.</numerusform>
            <numerusform>В ряду {row} на месте %n фишки, значит, у кода %n его фишки стоят в тех же ячейках.</numerusform>
            <numerusform>В ряду {row} на месте %n фишек, значит, у кода %n его фишек стоят в тех же ячейках.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess keeps only {kept}.</source>
        <translation>А этот ход сохраняет только {kept}.</translation>
    </message>
    <message>
        <source>This guess keeps none in the same slot.</source>
        <translation>А этот ход ни одну не оставляет в той же ячейке.</translation>
    </message>
    <message>
        <source>Your row fits every reply, so it could be the code.</source>
        <translation>Ваш ряд подходит ко всем ответам, так что он может быть кодом.</translation>
    </message>
    <message>
        <source>Your row cannot be the code.</source>
        <translation>Ваш ряд не может быть кодом.</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Add a player</source>
        <translation>Добавить игрока</translation>
    </message>
    <message>
        <source>Each player has their own games, lessons, streaks and settings.</source>
        <translation>У каждого игрока свои партии, уроки, серии и настройки.</translation>
    </message>
    <message>
        <source>Rename this player</source>
        <translation>Переименовать игрока</translation>
    </message>
    <message>
        <source>Their games and all that they have learnt stay with them.</source>
        <translation>Его партии и всё изученное останутся при нём.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>The file for this name cannot be written. {cause}</source>
        <extracomment>{cause} is a whole sentence about the file, such as &quot;The disk is full.&quot;</extracomment>
        <translation>Не удаётся записать файл для этого имени. {cause}</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Сначала введите имя.</translation>
    </message>
    <message>
        <source>A name can have up to {most} characters.</source>
        <translation>В имени может быть до {most} знаков.</translation>
    </message>
    <message>
        <source>This name holds a character that cannot be shown.</source>
        <translation>В этом имени есть знак, который нельзя показать.</translation>
    </message>
    <message>
        <source>Another player has this name already.</source>
        <translation>Это имя уже у другого игрока.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Slot {slot} held.</source>
        <translation>Ячейка {slot} закреплена.</translation>
    </message>
    <message>
        <source>Slot {slot} released.</source>
        <translation>Ячейка {slot} откреплена.</translation>
    </message>
    <message>
        <source>The code was {pegs}.</source>
        <translation>Код был такой: {pegs}.</translation>
    </message>
    <message>
        <source>Uncovered.</source>
        <translation>Открыто.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>The card stays closed here. This one is for you to work out.</source>
        <translation>Здесь карточка остаётся закрытой. Решите это самостоятельно.</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>Next: {step}</source>
        <translation>Дальше: {step}</translation>
    </message>
    <message numerus="yes">
        <source>That is from %n recent game(s).</source>
        <translation>
            <numerusform>Это по %n недавней партии.</numerusform>
            <numerusform>Это по %n недавним партиям.</numerusform>
            <numerusform>Это по %n недавним партиям.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put your own turns right</source>
        <extracomment>This and the next two follow &quot;Next:&quot;.</extracomment>
        <translation>Исправьте свои ходы</translation>
    </message>
    <message>
        <source>Try it in a game</source>
        <translation>Проверьте себя в партии</translation>
    </message>
    <message>
        <source>Corner the Dodger in five</source>
        <translation>Поймайте Хитреца за пять ходов</translation>
    </message>
    <message>
        <source>Use what you have practised on turns from your own games.</source>
        <translation>Примените выученное к ходам из своих партий.</translation>
    </message>
    <message>
        <source>A few games without help will show what to practise after this.</source>
        <translation>Несколько партий без помощи покажут, что тренировать дальше.</translation>
    </message>
    <message>
        <source>Your recent play is close to Knuth’s method, or better.</source>
        <translation>Ваша недавняя игра близка к методу Кнута или лучше него.</translation>
    </message>
    <message>
        <source>No habit of yours costs you as much as {cost} a game.</source>
        <translation>Ни одна привычка не стоит вам и {cost} хода за партию.</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}. You see an example, and then it is your turn.</source>
        <translation>Урок {number} из {total}. Сначала пример, а потом ваша очередь.</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}. Go on from where you stopped.</source>
        <translation>Урок {number} из {total}. Продолжите с того же места.</translation>
    </message>
    <message>
        <source>Guesses that went against an earlier row cost you most: {cost} a game.</source>
        <extracomment>In these six, the cost is a number of guesses, with decimals.</extracomment>
        <translation>Дороже всего вам обошлись ходы вразрез с прежними рядами: {cost} хода за партию.</translation>
    </message>
    <message>
        <source>Your first guess cost you most: {cost} a game.</source>
        <translation>Дороже всего вам обошёлся первый ход: {cost} хода за партию.</translation>
    </message>
    <message>
        <source>Second guesses that fit, but were not the best, cost you most: {cost} a game.</source>
        <translation>Дороже всего вам обошлись подходящие, но не лучшие вторые ходы: {cost} хода за партию.</translation>
    </message>
    <message>
        <source>Trying to win when a test was better cost you most: {cost} a game.</source>
        <translation>Дороже всего вам обошлись попытки выиграть там, где проба была лучше: {cost} хода за партию.</translation>
    </message>
    <message>
        <source>Later guesses that fit, but were not the best, cost you most: {cost} a game.</source>
        <translation>Дороже всего вам обошлись подходящие, но не лучшие ходы после второго: {cost} хода за партию.</translation>
    </message>
    <message>
        <source>Giving up or running out of rows cost you most: {cost} a game.</source>
        <translation>Дороже всего вам обошлись сданные и проигранные партии: {cost} хода за партию.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Пройти урок</translation>
    </message>
    <message numerus="yes">
        <source>Do %n exercise(s)</source>
        <translation>
            <numerusform>Решить %n задание</numerusform>
            <numerusform>Решить %n задания</numerusform>
            <numerusform>Решить %n заданий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n turn(s)</source>
        <translation>
            <numerusform>Переиграть %n ход</numerusform>
            <numerusform>Переиграть %n хода</numerusform>
            <numerusform>Переиграть %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Сыграть партию</translation>
    </message>
    <message>
        <source>Take it on</source>
        <translation>Сразиться</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>That is over 100 kB, far more than any game.</source>
        <translation>Здесь больше 100 кБ, а это намного больше любой партии.</translation>
    </message>
    <message>
        <source>That file cannot be opened.</source>
        <translation>Этот файл не удаётся открыть.</translation>
    </message>
    <message>
        <source>That file’s encoding is not UTF-8. Paste its text, or save it as UTF-8.</source>
        <translation>Кодировка этого файла — не UTF-8. Вставьте его текст или сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>I found no rows. Write each guess with its reply, like {example}.</source>
        <extracomment>{example} is &quot;1122 1 0&quot;.</extracomment>
        <translation>Я не вижу ни одного ряда. Запишите каждый ход с ответом, например {example}.</translation>
    </message>
    <message>
        <source>This guess needs a reply, like {example}.</source>
        <translation>Этому ходу нужен ответ, например {example}.</translation>
    </message>
    <message>
        <source>I cannot make out this reply. Write the pegs in place and then the misplaced ones, like {example}.</source>
        <translation>Я не понимаю этот ответ. Напишите, сколько колышков на месте, а затем сколько не на месте, например {example}.</translation>
    </message>
    <message>
        <source>This reply has a sign that I do not know. Choose what it stands for.</source>
        <translation>В этом ответе есть незнакомый мне знак. Выберите, что он означает.</translation>
    </message>
    <message>
        <source>This says how many are right, but not how many of them are in place.</source>
        <translation>Здесь сказано, сколько угадано, но не сказано, сколько из них на месте.</translation>
    </message>
    <message>
        <source>The other rows have another kind of peg.</source>
        <translation>В остальных рядах фишки другого вида.</translation>
    </message>
    <message>
        <source>The other rows have another number of pegs.</source>
        <translation>В остальных рядах другое число фишек.</translation>
    </message>
    <message>
        <source>No code would give this guess that reply.</source>
        <translation>Ни один код не дал бы на этот ход такой ответ.</translation>
    </message>
    <message>
        <source>This comes after the winning row. Bring one game at a time.</source>
        <translation>Это идёт после победного ряда. Вставляйте по одной партии.</translation>
    </message>
    <message>
        <source>That has far more rows than a board’s {rows}. Bring one game at a time.</source>
        <translation>Рядов здесь намного больше, чем {rows} на доске. Вставляйте по одной партии.</translation>
    </message>
    <message>
        <source>I cannot make out a guess here. Write digits, colours or a word.</source>
        <translation>Не могу разобрать здесь ход. Напишите цифры, цвета или слово.</translation>
    </message>
    <message>
        <source>This word has a letter that the other rows’ language lacks.</source>
        <translation>В этом слове есть буква, которой нет в языке остальных рядов.</translation>
    </message>
    <message>
        <source>A guess has from {least} to {most} pegs.</source>
        <translation>В ходе бывает от {least} до {most} фишек.</translation>
    </message>
    <message>
        <source>A board has {most} colours at most.</source>
        <translation>На доске не больше {most} цветов.</translation>
    </message>
    <message>
        <source>A board has {most} rows at most.</source>
        <translation>На доске не больше {most} рядов.</translation>
    </message>
    <message>
        <source>This gives the code a second time.</source>
        <translation>Здесь код указан второй раз.</translation>
    </message>
    <message>
        <source>Which colour is “{name}”?</source>
        <extracomment>{name} is an initial, such as B.</extracomment>
        <translation>Какой цвет обозначает «{name}»?</translation>
    </message>
    <message>
        <source>The board lacks the colour “{name}”. Which stands in?</source>
        <extracomment>{name} is a colour that no peg has, such as silver.</extracomment>
        <translation>Цвета «{name}» на доске нет. Каким его заменить?</translation>
    </message>
    <message>
        <source>How many pegs has a guess?</source>
        <translation>Сколько фишек в ходе?</translation>
    </message>
    <message>
        <source>Which count comes first?</source>
        <translation>Какое число идёт первым?</translation>
    </message>
    <message>
        <source>What does “{name}” stand for?</source>
        <extracomment>{name} is a sign in a reply, such as + or &quot;white&quot;.</extracomment>
        <translation>Что означает «{name}»?</translation>
    </message>
    <message>
        <source>Where there is only one count, what does it count?</source>
        <translation>Что означает число, если оно одно?</translation>
    </message>
    <message>
        <source>Do the “right” pegs include the other count?</source>
        <translation>Входит ли второе число в число «верных»?</translation>
    </message>
    <message>
        <source>Which words are these?</source>
        <extracomment>The answers are such as &quot;Word (German)&quot;.</extracomment>
        <translation>Что это за слова?</translation>
    </message>
    <message>
        <source>What are the pegs?</source>
        <translation>Какие здесь фишки?</translation>
    </message>
    <message>
        <source>May pegs repeat in the code?</source>
        <translation>Могут ли фишки в коде повторяться?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n фишка</numerusform>
            <numerusform>%n фишки</numerusform>
            <numerusform>%n фишек</numerusform>
        </translation>
    </message>
    <message>
        <source>The initials of colours</source>
        <translation>Первые буквы цветов</translation>
    </message>
    <message>
        <source>In place, none misplaced</source>
        <translation>На месте, других нет</translation>
    </message>
    <message>
        <source>Misplaced, none in place</source>
        <translation>Не на месте, других нет</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>На месте</translation>
    </message>
    <message>
        <source>Misplaced</source>
        <translation>Не на месте</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>What a sign stands for, when it only fills a gap in the reply.</extracomment>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Digits from 0 to 9</source>
        <translation>Цифры от 0 до 9</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n цвет</numerusform>
            <numerusform>%n цвета</numerusform>
            <numerusform>%n цветов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s), from {first}</source>
        <extracomment>{first} is 0 or 1, the number of the first colour.</extracomment>
        <translation>
            <numerusform>%n цвет, счёт с {first}</numerusform>
            <numerusform>%n цвета, счёт с {first}</numerusform>
            <numerusform>%n цветов, счёт с {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause} The board is as it was.</source>
        <extracomment>{cause} is one or two whole sentences.</extracomment>
        <translation>{cause} Доска осталась прежней.</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>{peg}, slot {slot}: {note}</source>
        <extracomment>{note} is &quot;open&quot;, &quot;ruled out&quot; or &quot;certain&quot;.</extracomment>
        <translation>{peg}, ячейка {slot}: {note}</translation>
    </message>
    <message>
        <source>{peg}, how many: from {least} to {most}</source>
        <translation>{peg}, сколько: от {least} до {most}</translation>
    </message>
    <message>
        <source>{peg}, how many: not known</source>
        <translation>{peg}, сколько: неизвестно</translation>
    </message>
    <message>
        <source>{peg}, how many: {least}</source>
        <translation>{peg}, сколько: {least}</translation>
    </message>
    <message>
        <source>{peg}, how many: at least {least}</source>
        <translation>{peg}, сколько: не меньше {least}</translation>
    </message>
    <message>
        <source>{peg}, how many: at most {most}</source>
        <translation>{peg}, сколько: не больше {most}</translation>
    </message>
</context>
<context>
    <name>NotebookGrid</name>
    <message>
        <source>Your notebook</source>
        <translation>Ваш блокнот</translation>
    </message>
    <message>
        <source>Slot {number}</source>
        <extracomment>The heading of a column.</extracomment>
        <translation>Ячейка {number}</translation>
    </message>
    <message>
        <source>How many</source>
        <extracomment>The heading of a narrow column that says how often a colour is in the code.</extracomment>
        <translation>Сколько</translation>
    </message>
</context>
<context>
    <name>NotebookView</name>
    <message>
        <source>Your notebook</source>
        <translation>Ваш блокнот</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Write it in</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Click a box once for no, twice for yes.</source>
        <translation>Один щелчок — «нет», два — «да».</translation>
    </message>
    <message>
        <source>Dashed marks are only supposed.</source>
        <translation>Пунктир — только предположение.</translation>
    </message>
    <message>
        <source>If that led to a clash, you know this:</source>
        <translation>Если это привело к противоречию, теперь вы знаете:</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} и {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} или {last}</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>not solved yet</source>
        <translation>ещё не решена</translation>
    </message>
    <message>
        <source>solved with help</source>
        <translation>решена с помощью</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>решена</translation>
    </message>
</context>
<context>
    <name>NumberedPage</name>
    <message numerus="yes">
        <source>%Ln of {total} solved, {unaided} without help</source>
        <translation>
            <numerusform>Решена %Ln из {total}, без помощи: {unaided}</numerusform>
            <numerusform>Решено %Ln из {total}, без помощи: {unaided}</numerusform>
            <numerusform>Решено %Ln из {total}, без помощи: {unaided}</numerusform>
        </translation>
    </message>
    <message>
        <source>Filled ones were solved without help, and ringed ones with.</source>
        <translation>Закрашенные решены без помощи, обведённые — с помощью.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>How would the computer have done?</source>
        <translation>А как сыграл бы компьютер?</translation>
    </message>
    <message>
        <source>Codes left: {counts}</source>
        <translation>Осталось кодов: {counts}</translation>
    </message>
    <message>
        <source>Codes left after each guess</source>
        <translation>Сколько кодов осталось после каждого хода</translation>
    </message>
    <message>
        <source>{name} runs out of rows</source>
        <translation>{name} не успевает</translation>
    </message>
    <message numerus="yes">
        <source>{name} cracks it in %n</source>
        <translation>
            <numerusform>{name} разгадывает за %n ход</numerusform>
            <numerusform>{name} разгадывает за %n хода</numerusform>
            <numerusform>{name} разгадывает за %n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>It plays for the fewest guesses on average.</source>
        <translation>Он стремится к наименьшему числу ходов в среднем.</translation>
    </message>
    <message>
        <source>Donald Knuth’s method: it picks the guess whose worst reply leaves the fewest codes.</source>
        <translation>Метод Дональда Кнута: он выбирает ход, худший ответ на который оставляет меньше всего кодов.</translation>
    </message>
    <message>
        <source>It plays any code that fits the replies.</source>
        <translation>Он играет любой код, который подходит к ответам.</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Your level is the guesses that your choices take on average, with good and bad luck taken out. A game that you lose or give up counts as {guesses} or more. Practice, hard mode, games without repeats and unfinished games do not count.</source>
        <translation>Уровень — это среднее число ходов при вашей игре, без учёта везения и невезения. Проигранная или сданная партия считается за {guesses} ходов или больше. Тренировки, строгий режим, партии без повторов и незаконченные партии не учитываются.</translation>
    </message>
    <message>
        <source>Your level, game by game: lower is better</source>
        <translation>Ваш уровень от партии к партии: чем меньше, тем лучше</translation>
    </message>
    <message>
        <source>Here it lies between {best} and {worst}, and ends at {level}.</source>
        <translation>Здесь он лежит между {best} и {worst}, а в конце равен {level}.</translation>
    </message>
    <message>
        <source>This appears once your games are graded.</source>
        <translation>Появится после оценки ваших партий.</translation>
    </message>
    <message numerus="yes">
        <source>This appears after %n game(s).</source>
        <translation>
            <numerusform>Появится после %n партии.</numerusform>
            <numerusform>Появится после %n партий.</numerusform>
            <numerusform>Появится после %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play: {average}</source>
        <translation>Идеальная игра: {average}</translation>
    </message>
</context>
<context>
    <name>PaletteEditor</name>
    <message>
        <source>Peg colours</source>
        <translation>Цвета фишек</translation>
    </message>
    <message>
        <source>Pick a peg to change it, and match a set that you own.</source>
        <translation>Выберите фишку и задайте ей цвет, как в вашем наборе.</translation>
    </message>
    <message>
        <source>Usual colours</source>
        <translation>Обычные цвета</translation>
    </message>
    <message>
        <source>The pegs have their usual colours again.</source>
        <translation>У фишек снова обычные цвета.</translation>
    </message>
</context>
<context>
    <name>PalettePeg</name>
    <message>
        <source>Opens the list of colours.</source>
        <translation>Открывает список цветов.</translation>
    </message>
    <message>
        <source>Colour {key}: {colour}</source>
        <extracomment>{key} is the digit that places the peg.</extracomment>
        <translation>Цвет {key}: {colour}</translation>
    </message>
    <message>
        <source>swap with {key}</source>
        <extracomment>Beside a colour that another peg has. {key} is that peg&apos;s digit.</extracomment>
        <translation>поменять с {key}</translation>
    </message>
</context>
<context>
    <name>PartView</name>
    <message>
        <source>This is the step to take now.</source>
        <translation>Сейчас нужен этот шаг.</translation>
    </message>
</context>
<context>
    <name>Passes</name>
    <message>
        <source>{peg} in slot {slot}</source>
        <translation>{peg} в ячейке {slot}</translation>
    </message>
    <message>
        <source>{earned}, for what is in the right place: {pegs}.</source>
        <extracomment>{earned} is such as &quot;2 small black pegs&quot;, and {pegs} a list such as &quot;red in slot 1&quot;.</extracomment>
        <translation>{earned} за то, что стоит на своём месте: {pegs}.</translation>
    </message>
    <message>
        <source>{earned}, for what belongs in another place: {pegs}.</source>
        <translation>{earned} за то, что должно стоять в другом месте: {pegs}.</translation>
    </message>
    <message>
        <source>Nothing for {pegs}: each peg of the code is matched only once.</source>
        <translation>Остаётся без колышка: {pegs}. Каждая фишка кода засчитывается только один раз.</translation>
    </message>
    <message>
        <source>Nothing is in the right place.</source>
        <translation>На своём месте ничего не стоит.</translation>
    </message>
    <message>
        <source>Nothing belongs in another place.</source>
        <translation>Переставлять нечего.</translation>
    </message>
</context>
<context>
    <name>PassesDiagram</name>
    <message>
        <source>Code: {secret}. Guess: {guess}.</source>
        <translation>Код: {secret}. Ход: {guess}.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Ход</translation>
    </message>
</context>
<context>
    <name>PastPeg</name>
    <message>
        <source>Your note: {note}.</source>
        <translation>Ваша пометка: {note}.</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Take help</source>
        <translation>Взять помощь</translation>
    </message>
    <message>
        <source>Open the method card? It counts as help in this game.</source>
        <translation>Открыть карточку с методом? В этой партии она засчитается как помощь.</translation>
    </message>
    <message>
        <source>Copied! Paste it into a message to a friend.</source>
        <translation>Скопировано! Вставьте это в сообщение другу.</translation>
    </message>
</context>
<context>
    <name>PlayedRow</name>
    <message>
        <source>fits</source>
        <extracomment>Said of the row in play, beside a played row whose reply it would have given.</extracomment>
        <translation>подходит</translation>
    </message>
    <message>
        <source>would get</source>
        <extracomment>It stands before a picture of a reply.</extracomment>
        <translation>было бы</translation>
    </message>
    <message>
        <source>Copy this guess into the row in play</source>
        <translation>Скопировать этот ход в текущий ряд</translation>
    </message>
    <message>
        <source>Look into this guess</source>
        <translation>Разобрать этот ход</translation>
    </message>
    <message>
        <source>Look into this row, or change it</source>
        <translation>Разобрать или изменить этот ряд</translation>
    </message>
    <message>
        <source>Correct this reply</source>
        <translation>Исправить этот ответ</translation>
    </message>
    <message>
        <source>It should be {exact} in place, {misplaced} misplaced</source>
        <translation>Должно быть так: {exact} на месте, {misplaced} не на месте</translation>
    </message>
    <message>
        <source>Your row fits this one</source>
        <translation>Ваш ряд подходит к этому</translation>
    </message>
    <message>
        <source>With your row as the code, it would get {exact} in place, {misplaced} misplaced</source>
        <translation>Будь ваш ряд кодом, ответ был бы таким: {exact} на месте, {misplaced} не на месте</translation>
    </message>
    <message>
        <source>Guess {number}, slot {slot}: {peg}</source>
        <translation>Ход {number}, ячейка {slot}: {peg}</translation>
    </message>
</context>
<context>
    <name>PlayerButton</name>
    <message>
        <source>Player: {name}</source>
        <translation>Игрок: {name}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Добавить игрока…</translation>
    </message>
    <message>
        <source>Re&amp;name this player…</source>
        <translation>&amp;Переименовать этого игрока…</translation>
    </message>
    <message>
        <source>&amp;Remove this player…</source>
        <translation>&amp;Удалить этого игрока…</translation>
    </message>
</context>
<context>
    <name>PlayerQuestion</name>
    <message>
        <source>Export and remove…</source>
        <translation>Сохранить копию и удалить…</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Удалить игрока «{name}»?</translation>
    </message>
    <message>
        <source>Their games, lessons, streaks and settings are deleted for good. A backup keeps all but the settings, and can bring the player back.</source>
        <translation>Его партии, уроки, серии и настройки будут удалены навсегда. Резервная копия хранит всё, кроме настроек, и позволяет вернуть игрока.</translation>
    </message>
    <message>
        <source>Remove without a backup</source>
        <translation>Удалить без копии</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Merging gives its games and lessons to {name}, and cannot be undone.</source>
        <extracomment>{name} is the player who is importing a backup, and {owner} the one who made it.</extracomment>
        <translation>При объединении её партии и уроки получит игрок «{name}», и отменить это нельзя.</translation>
    </message>
    <message>
        <source>This backup does not say whose it is.</source>
        <translation>В этой резервной копии не указано, чья она.</translation>
    </message>
    <message>
        <source>Import it for that player</source>
        <translation>Импортировать тому игроку</translation>
    </message>
    <message>
        <source>Add that player</source>
        <translation>Добавить того игрока</translation>
    </message>
    <message>
        <source>This backup belongs to another player: {owner}</source>
        <translation>Эта резервная копия принадлежит другому игроку: {owner}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>This player is open in another window. Close that one first.</source>
        <translation>Этот игрок открыт в другом окне. Сначала закройте его.</translation>
    </message>
    <message>
        <source>The file for this name cannot be written. {cause}</source>
        <translation>Не удаётся записать файл для этого имени. {cause}</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
</context>
<context>
    <name>PointerNote</name>
    <message>
        <source>Hide these pointers</source>
        <translation>Скрыть эти советы</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Count its small pegs</source>
        <translation>Считайте его колышки</translation>
    </message>
    <message>
        <source>Compare them, or add them up</source>
        <translation>Сравните или сложите их</translation>
    </message>
    <message>
        <source>Try an idea until a row breaks</source>
        <translation>Проверьте догадку по рядам</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Приём</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Тренироваться</translation>
    </message>
    <message>
        <source>Practice does not change your rating.</source>
        <translation>Тренировка не меняет ваш рейтинг.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Is this the game?</source>
        <translation>Это та партия?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Use these rows</source>
        <translation>Взять эти ряды</translation>
    </message>
    <message>
        <source>Check how I read each line. You can correct a line, or untick it.</source>
        <translation>Проверьте, как прочитана каждая строка. Строку можно исправить или снять с неё галочку.</translation>
    </message>
    <message>
        <source>No code fits the usual reading of this text, so here is another.</source>
        <translation>При обычном прочтении этого текста не подходит ни один код, поэтому вот другое.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) cannot be read yet.</source>
        <translation>
            <numerusform>%n строка пока не читается.</numerusform>
            <numerusform>%n строки пока не читаются.</numerusform>
            <numerusform>%n строк пока не читаются.</numerusform>
        </translation>
    </message>
    <message>
        <source>No line is a row.</source>
        <translation>Ни в одной строке нет хода.</translation>
    </message>
    <message numerus="yes">
        <source>{board}: %Ln code(s) fit(s).</source>
        <extracomment>{board} is the name of a board, such as Classic.</extracomment>
        <translation>
            <numerusform>{board}: подходит %Ln код.</numerusform>
            <numerusform>{board}: подходят %Ln кода.</numerusform>
            <numerusform>{board}: подходят %Ln кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{board}: no code fits.</source>
        <translation>{board}: не подходит ни один код.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Page {number}</source>
        <translation>Страница {number}</translation>
    </message>
    <message>
        <source>Save as a PDF to print</source>
        <translation>Сохранить в PDF для печати</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Файлы PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Mastermind puzzles</source>
        <translation>Задачи Mastermind</translation>
    </message>
    <message>
        <source>In each puzzle, just one code fits all the rows. Work it out, and write it in the empty row. The small pegs do not say which pegs earned them. Use the grid as your notebook: it has a column for each slot, so cross out what cannot be there.</source>
        <translation>В каждой задаче ко всем рядам подходит только один код. Найдите его и впишите в пустой ряд. Колышки не говорят, за какие фишки они даны. Таблица — ваш блокнот: в ней по столбцу на ячейку. Вычёркивайте то, чего там быть не может.</translation>
    </message>
    <message>
        <source>Each colour has its own digit, so write digits.</source>
        <translation>У каждого цвета своя цифра, так что пишите цифры.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>The code is {code}.</source>
        <translation>Код: {code}.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
    <message>
        <source>Every game that you begin is kept here, to look at, resume or replay. To bring your games from another computer, choose Import.</source>
        <translation>Каждая начатая партия хранится здесь: её можно посмотреть, доиграть или переиграть. Чтобы перенести партии с другого компьютера, выберите «Импорт».</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Finish a game to start your statistics</source>
        <translation>Закончите партию, и появится статистика</translation>
    </message>
    <message>
        <source>Your wins and streaks will appear here. Most people crack the classic code in 6 to 8 guesses.</source>
        <translation>Здесь будут ваши победы и серии. Обычно классический код разгадывают за 6–8 ходов.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Привычки</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Saved games that are damaged, and so not shown: {count}.</source>
        <translation>Повреждённых партий, которые поэтому не показаны: {count}.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Easy</source>
        <translation>Лёгкая</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудная</translation>
    </message>
    <message>
        <source>A few rows, and only one answer</source>
        <translation>Несколько рядов и одно решение</translation>
    </message>
    <message>
        <source>{variant}, puzzle</source>
        <translation>{variant}, задача</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Не решена</translation>
    </message>
    <message>
        <source>{name} puzzle</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>Задача: {name}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Задача {number}</translation>
    </message>
    <message>
        <source>One row at a time</source>
        <translation>По одному ряду</translation>
    </message>
    <message>
        <source>Two rows together</source>
        <translation>Два ряда вместе</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>А что, если?</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Ваш рейтинг: {rating}</translation>
    </message>
    <message>
        <source>Exactly one code fits these rows</source>
        <translation>К этим рядам подходит ровно один код</translation>
    </message>
    <message>
        <source>You found the only code that fits every row.</source>
        <translation>Вы нашли единственный код, который подходит ко всем рядам.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>After a miss</source>
        <translation>После промаха</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Your answer does not fit row {row}.</source>
        <translation>Ваше решение не подходит к ряду {row}.</translation>
    </message>
    <message>
        <source>Your answer breaks the rules of this code.</source>
        <translation>Ваше решение нарушает правила этого кода.</translation>
    </message>
    <message>
        <source>Daily puzzle {day}</source>
        <extracomment>{day} counts the dailies.</extracomment>
        <translation>Задача дня {day}</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Ваша задача</translation>
    </message>
    <message>
        <source>rated {rating}</source>
        <extracomment>How hard a puzzle is, on the scale of the player&apos;s rating.</extracomment>
        <translation>рейтинг {rating}</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>без рейтинга</translation>
    </message>
    <message>
        <source>The coach is making a puzzle…</source>
        <translation>Тренер составляет задачу…</translation>
    </message>
    <message>
        <source>This one does not change your rating.</source>
        <translation>Эта задача не меняет ваш рейтинг.</translation>
    </message>
    <message>
        <source>Only your first answer counts. Skipping it counts as a miss.</source>
        <translation>Засчитывается только первый ответ. Пропуск считается промахом.</translation>
    </message>
    <message>
        <source>It counts as a miss, but you can still solve it.</source>
        <translation>Засчитан промах, но задачу ещё можно решить.</translation>
    </message>
    <message>
        <source>Hints cost nothing now.</source>
        <translation>Подсказки уже ничего не стоят.</translation>
    </message>
    <message>
        <source>A hint counts as a miss.</source>
        <translation>Подсказка считается промахом.</translation>
    </message>
    <message>
        <source>Take a hint? It counts as a miss, and not for your streak.</source>
        <translation>Взять подсказку? Это будет промах, и серия не вырастет.</translation>
    </message>
    <message>
        <source>Give up, and see the code? It counts as a miss.</source>
        <translation>Сдаться и увидеть код? Это будет промах.</translation>
    </message>
    <message>
        <source>See below how the rows lead to it.</source>
        <translation>Ниже показано, как к нему ведут ряды.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Не в этот раз</translation>
    </message>
    <message>
        <source>Your first puzzles</source>
        <translation>Ваши первые задачи</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Exactly one code fits the rows on the board. Try to name it with your first answer.</source>
        <translation>К рядам на доске подходит ровно один код. Постарайтесь назвать его с первого раза.</translation>
    </message>
</context>
<context>
    <name>PuzzleChooser</name>
    <message>
        <source>Choose a puzzle</source>
        <translation>Выбор задачи</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>По номерам</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
</context>
<context>
    <name>PuzzleOffer</name>
    <message>
        <source>Let me solve it</source>
        <translation>Хочу решить</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать решение</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Practice, numbered puzzles, or one to try again</source>
        <translation>Тренировка, задачи по номерам или ещё одна попытка</translation>
    </message>
    <message>
        <source>A sheet of puzzles, with their solutions</source>
        <translation>Лист с задачами и их решениями</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Each one is chosen to stretch you a little.</source>
        <translation>Каждая подобрана так, чтобы немного подумать.</translation>
    </message>
    <message>
        <source>One is waiting for your answer.</source>
        <translation>Одна задача ждёт вашего ответа.</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>Some of your work is not saved. Export it first?</source>
        <translation>Сохранено не всё. Сначала экспортировать?</translation>
    </message>
    <message>
        <source>Export and quit…</source>
        <translation>Экспортировать и выйти…</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Выйти без сохранения</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>The file of saved games cannot be written. {why} Export to another place, and bring your work back later with Game ▸ Import history.</source>
        <extracomment>{why} is a whole sentence about the file, such as &quot;The disk is full.&quot;</extracomment>
        <translation>Не удаётся записать файл с партиями. {why} Экспортируйте всё в другое место, а потом верните командой Игра ▸ Импорт истории.</translation>
    </message>
</context>
<context>
    <name>RailButton</name>
    <message>
        <source>Chosen</source>
        <translation>Выбрано</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>That mark is in ink. Stop supposing to change it.</source>
        <translation>Эта пометка сделана чернилами. Чтобы изменить её, закончите предположение.</translation>
    </message>
    <message>
        <source>Mark a colour first.</source>
        <translation>Сначала отметьте цвет.</translation>
    </message>
    <message>
        <source>This guess earns at least one small peg.</source>
        <translation>За этот ход положен хотя бы один колышек.</translation>
    </message>
    <message>
        <source>You played that in row {row}.</source>
        <translation>Так вы уже ходили в ряду {row}.</translation>
    </message>
    <message>
        <source>That is row {row}, and its reply shows that it is not the code.</source>
        <translation>Это ряд {row}, и по ответу видно, что он не код.</translation>
    </message>
    <message>
        <source>I do not know the word {word}. Try another.</source>
        <translation>Я не знаю английского слова {word}. Попробуйте другое.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday words that can be the code.</source>
        <translation>{word}&#xa0;— не из тех обиходных английских слов, которые могут быть кодом.</translation>
    </message>
    <message>
        <source>I do not know {word} as a German word. Try another.</source>
        <translation>Я не знаю немецкого слова {word}. Попробуйте другое.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday German words that can be the code.</source>
        <translation>{word}&#xa0;— не из тех обиходных немецких слов, которые могут быть кодом.</translation>
    </message>
    <message>
        <source>I do not know {word} as a Spanish word. Try another.</source>
        <translation>Я не знаю испанского слова {word}. Попробуйте другое.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday Spanish words that can be the code.</source>
        <translation>{word}&#xa0;— не из тех обиходных испанских слов, которые могут быть кодом.</translation>
    </message>
    <message>
        <source>I do not know {word} as a French word. Try another.</source>
        <translation>Я не знаю французского слова {word}. Попробуйте другое.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday French words that can be the code.</source>
        <translation>{word}&#xa0;— не из тех обиходных французских слов, которые могут быть кодом.</translation>
    </message>
    <message>
        <source>I do not know {word} as a Russian word. Try another.</source>
        <translation>Я не знаю русского слова {word}. Попробуйте другое.</translation>
    </message>
    <message>
        <source>{word} is not one of the everyday Russian words that can be the code.</source>
        <translation>{word}&#xa0;— не из тех обиходных русских слов, которые могут быть кодом.</translation>
    </message>
    <message>
        <source>The computer would never guess {word}. Try another.</source>
        <translation>Компьютер никогда не назовёт {word}. Попробуйте другое слово.</translation>
    </message>
    <message>
        <source>Slot {slot} is still empty.</source>
        <translation>Ячейка {slot} ещё пуста.</translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s) are still empty.</source>
        <translation>
            <numerusform>Ещё %n ячейка пуста.</numerusform>
            <numerusform>Ещё %n ячейки пусты.</numerusform>
            <numerusform>Ещё %n ячеек пусты.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row is full. Check it, or choose a slot.</source>
        <translation>Ряд заполнен. Сделайте ход или выберите ячейку.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a digit.</source>
        <translation>В этой игре цифры в ходе не могут повторяться.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a colour.</source>
        <translation>В этой игре цвета в ходе не могут повторяться.</translation>
    </message>
    <message>
        <source>A hole is placed like a peg, with key 0.</source>
        <translation>Пропуск ставится как фишка, клавишей 0.</translation>
    </message>
    <message>
        <source>In this game a guess may not repeat a colour or the hole.</source>
        <translation>В этой игре ни цвета, ни пропуск в ходе не могут повторяться.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a colour or the hole.</source>
        <translation>В этой игре ни цвета, ни пропуск в коде не могут повторяться.</translation>
    </message>
    <message>
        <source>The colours and the hole are on keys {first} to {last}.</source>
        <extracomment>{last} is such as &quot;6 and 0&quot;.</extracomment>
        <translation>Цвета и пропуск — на клавишах от {first} до {last}.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a digit.</source>
        <translation>В этой игре цифры в коде не могут повторяться.</translation>
    </message>
    <message>
        <source>In this game the code may not repeat a colour.</source>
        <translation>В этой игре цвета в коде не могут повторяться.</translation>
    </message>
    <message>
        <source>The digits run from {first} to {last}.</source>
        <translation>Цифры идут от {first} до {last}.</translation>
    </message>
    <message>
        <source>The colours are on keys {first} to {last}.</source>
        <translation>Цвета&#xa0;— на клавишах от {first} до {last}.</translation>
    </message>
    <message>
        <source>Place a peg first.</source>
        <translation>Сначала поставьте фишку.</translation>
    </message>
    <message>
        <source>Only held pegs are left. Release one first.</source>
        <translation>Остались только закреплённые фишки. Сначала открепите одну.</translation>
    </message>
    <message>
        <source>That would replace a held peg. Release it first.</source>
        <translation>Так заменится закреплённая фишка. Сначала открепите её.</translation>
    </message>
    <message>
        <source>This cannot be the code, so hard mode does not allow it. {reason}</source>
        <extracomment>{reason} is some whole sentences.</extracomment>
        <translation>Это не может быть кодом, поэтому в строгом режиме так ходить нельзя. {reason}</translation>
    </message>
    <message numerus="yes">
        <source>A reply has %n peg(s) at most.</source>
        <translation>
            <numerusform>В ответе не больше %n колышка.</numerusform>
            <numerusform>В ответе не больше %n колышков.</numerusform>
            <numerusform>В ответе не больше %n колышков.</numerusform>
        </translation>
    </message>
    <message>
        <source>If all the others are in place, the last peg has nowhere else to go.</source>
        <translation>Если все остальные на месте, последней фишке больше некуда встать.</translation>
    </message>
    <message>
        <source>No code would give that reply to this guess.</source>
        <translation>Ни один код не даст такого ответа на этот ход.</translation>
    </message>
    <message>
        <source>These words have no letter {letter}.</source>
        <translation>В этих словах нет буквы {letter}.</translation>
    </message>
    <message>
        <source>{letter} is a Latin letter, and these words are in Cyrillic. Switch your keyboard’s layout, or click the letters.</source>
        <translation>{letter} — латинская буква, а эти слова пишутся кириллицей. Переключите раскладку или нажимайте на буквы на экране.</translation>
    </message>
</context>
<context>
    <name>RepliesCard</name>
    <message>
        <source>An example, from another game</source>
        <translation>Пример из другой партии</translation>
    </message>
    <message>
        <source>Reading a reply</source>
        <translation>Как читать ответ</translation>
    </message>
    <message>
        <source>How guess {number} was scored</source>
        <translation>Как получился ответ на ход {number}</translation>
    </message>
    <message>
        <source>Click any row to see how its reply came about.</source>
        <translation>Нажмите на любой ряд, чтобы увидеть, как получился ответ.</translation>
    </message>
</context>
<context>
    <name>Reply</name>
    <message>
        <source>{exact} in place, {misplaced} misplaced.</source>
        <translation>{exact} на месте, {misplaced} не на месте.</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} misplaced</source>
        <translation>{exact} на месте, {misplaced} не на месте</translation>
    </message>
    <message>
        <source>Nothing in that guess is in the code</source>
        <translation>Ничего из этого хода в коде нет</translation>
    </message>
    <message numerus="yes">
        <source>%n bull(s)</source>
        <translation>
            <numerusform>%n бык</numerusform>
            <numerusform>%n быка</numerusform>
            <numerusform>%n быков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cow(s)</source>
        <translation>
            <numerusform>%n корова</numerusform>
            <numerusform>%n коровы</numerusform>
            <numerusform>%n коров</numerusform>
        </translation>
    </message>
    <message>
        <source>{bulls} and {cows}</source>
        <extracomment>Such as &quot;1 bull and 2 cows&quot;.</extracomment>
        <translation>{bulls} и {cows}</translation>
    </message>
    <message>
        <source>None of those letters is in the code</source>
        <translation>Ни одной из этих букв в коде нет</translation>
    </message>
    <message>
        <source>None of those colours is in the code</source>
        <translation>Ни одного из этих цветов в коде нет</translation>
    </message>
    <message>
        <source>None in place, {misplaced} in the wrong place</source>
        <translation>На месте ни одной, {misplaced} не на месте</translation>
    </message>
    <message>
        <source>{exact} in place, none in the wrong place</source>
        <translation>{exact} на месте, переставлять нечего</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} in the wrong place</source>
        <translation>{exact} на месте, {misplaced} не на месте</translation>
    </message>
    <message>
        <source>Guess {row} earned no small pegs, which is good to know.</source>
        <translation>Ход {row} не получил ни одного колышка, и это полезно знать.</translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the right place.</source>
        <extracomment>{pegs} is such as &quot;2 small black pegs&quot;, and &quot;yours&quot; are the pegs of a guess.</extracomment>
        <translation>
            <numerusform>{pegs}: %n ваша фишка стоит на своём месте.</numerusform>
            <numerusform>{pegs}: %n ваши фишки стоят на своих местах.</numerusform>
            <numerusform>{pegs}: %n ваших фишек стоят на своих местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the code, but in another place.</source>
        <translation>
            <numerusform>{pegs}: %n ваша фишка есть в коде, но в другом месте.</numerusform>
            <numerusform>{pegs}: %n ваши фишки есть в коде, но в других местах.</numerusform>
            <numerusform>{pegs}: %n ваших фишек есть в коде, но в других местах.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reply does not say which of yours.</source>
        <translation>О каких фишках речь, ответ не говорит.</translation>
    </message>
    <message numerus="yes">
        <source>%n small green peg(s)</source>
        <extracomment>These four begin a sentence. They must not be taken for pegs of the guess.</extracomment>
        <translation>
            <numerusform>%n зелёный колышек</numerusform>
            <numerusform>%n зелёных колышка</numerusform>
            <numerusform>%n зелёных колышков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small silver peg(s)</source>
        <translation>
            <numerusform>%n серебристый колышек</numerusform>
            <numerusform>%n серебристых колышка</numerusform>
            <numerusform>%n серебристых колышков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small black peg(s)</source>
        <translation>
            <numerusform>%n чёрный колышек</numerusform>
            <numerusform>%n чёрных колышка</numerusform>
            <numerusform>%n чёрных колышков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small white peg(s)</source>
        <translation>
            <numerusform>%n белый колышек</numerusform>
            <numerusform>%n белых колышка</numerusform>
            <numerusform>%n белых колышков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplyChart</name>
    <message numerus="yes">
        <source>Follow {exact} in place, {misplaced} misplaced: %Ln code(s)</source>
        <translation>
            <numerusform>Пойти по ответу «{exact} на месте, {misplaced} не на месте»: %Ln код</numerusform>
            <numerusform>Пойти по ответу «{exact} на месте, {misplaced} не на месте»: %Ln кода</numerusform>
            <numerusform>Пойти по ответу «{exact} на месте, {misplaced} не на месте»: %Ln кодов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>What a shot! You picked the right code out of %Ln.</source>
        <translation>
            <numerusform>Вот это попадание! Вы выбрали верный код из %Ln.</numerusform>
            <numerusform>Вот это попадание! Вы выбрали верный код из %Ln.</numerusform>
            <numerusform>Вот это попадание! Вы выбрали верный код из %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess was the best there was.</source>
        <translation>Каждый ход был лучшим из возможных.</translation>
    </message>
    <message numerus="yes">
        <source>%n good guess(es) took {before} codes down to {after}.</source>
        <extracomment>{before} and {after} are numbers of codes.</extracomment>
        <translation>
            <numerusform>%n хороший ход сократил число кодов с {before} до {after}.</numerusform>
            <numerusform>%n хороших хода сократили число кодов с {before} до {after}.</numerusform>
            <numerusform>%n хороших ходов сократили число кодов с {before} до {after}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the code.</source>
        <translation>Вы нашли код.</translation>
    </message>
    <message numerus="yes">
        <source>You kept at it, and found the one code in %Ln.</source>
        <translation>
            <numerusform>Вы не сдались и нашли единственный код из %Ln.</numerusform>
            <numerusform>Вы не сдались и нашли единственный код из %Ln.</numerusform>
            <numerusform>Вы не сдались и нашли единственный код из %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is always another one.</source>
        <translation>Впереди всегда есть новый код.</translation>
    </message>
    <message numerus="yes">
        <source>Guess {row} had %n in place.</source>
        <translation>
            <numerusform>На ходу {row} на месте стояла %n фишка.</numerusform>
            <numerusform>На ходу {row} на месте стояли %n фишки.</numerusform>
            <numerusform>На ходу {row} на месте стояли %n фишек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You narrowed {codes} codes down to %Ln.</source>
        <translation>
            <numerusform>Вы сократили число кодов с {codes} до %Ln.</numerusform>
            <numerusform>Вы сократили число кодов с {codes} до %Ln.</numerusform>
            <numerusform>Вы сократили число кодов с {codes} до %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 stars.</source>
        <translation>
            <numerusform>%n из 3 звёзд.</numerusform>
            <numerusform>%n из 3 звёзд.</numerusform>
            <numerusform>%n из 3 звёзд.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win earns one star. Well-chosen guesses earn a second and a third, whatever your luck.</source>
        <translation>За победу даётся одна звезда. Вторую и третью приносят хорошо выбранные ходы, как бы вам ни везло.</translation>
    </message>
    <message>
        <source>{variant}: your first win without help</source>
        <extracomment>In these four, {variant} is a name such as Classic.</extracomment>
        <translation>{variant}: ваша первая победа без помощи</translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a new record, and a streak of %Ln</source>
        <translation>
            <numerusform>{variant}: новый рекорд и серия из %Ln победы</numerusform>
            <numerusform>{variant}: новый рекорд и серия из %Ln побед</numerusform>
            <numerusform>{variant}: новый рекорд и серия из %Ln побед</numerusform>
        </translation>
    </message>
    <message>
        <source>{variant}: a new record</source>
        <translation>{variant}: новый рекорд</translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a streak of %Ln</source>
        <translation>
            <numerusform>{variant}: серия из %Ln победы</numerusform>
            <numerusform>{variant}: серия из %Ln побед</numerusform>
            <numerusform>{variant}: серия из %Ln побед</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>У друга %n ход</numerusform>
            <numerusform>У друга %n хода</numerusform>
            <numerusform>У друга %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend did not crack it</source>
        <translation>Другу код не поддался</translation>
    </message>
    <message>
        <source>It beat your friend, but not you</source>
        <translation>Другу код не поддался, а вам&#xa0;— да</translation>
    </message>
    <message>
        <source>It beat your friend too</source>
        <translation>Другу код тоже не поддался</translation>
    </message>
    <message>
        <source>A draw with your friend</source>
        <translation>У вас с другом ничья</translation>
    </message>
    <message numerus="yes">
        <source>You beat your friend’s %n</source>
        <translation>
            <numerusform>Вы быстрее: у друга %n ход</numerusform>
            <numerusform>Вы быстрее: у друга %n хода</numerusform>
            <numerusform>Вы быстрее: у друга %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was {word}.</source>
        <translation>Загаданное слово — {word}.</translation>
    </message>
    <message>
        <source>Meaning: {meaning}</source>
        <extracomment>{meaning} is in English. In any other language, say so.</extracomment>
        <translation>Значение на английском: {meaning}</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Бросить вызов другу</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>A sound opening</source>
        <translation>Надёжное начало</translation>
    </message>
    <message>
        <source>Split the codes well</source>
        <translation>Хорошо разделил коды</translation>
    </message>
    <message>
        <source>A good test</source>
        <translation>Хорошая проба</translation>
    </message>
    <message numerus="yes">
        <source>One of the last %n</source>
        <translation>
            <numerusform>Один из последних %n</numerusform>
            <numerusform>Один из последних %n</numerusform>
            <numerusform>Один из последних %n</numerusform>
        </translation>
    </message>
    <message>
        <source>The only code left</source>
        <translation>Последний код</translation>
    </message>
    <message>
        <source>The best chance left</source>
        <translation>Лучший шанс</translation>
    </message>
    <message>
        <source>A lucky shot</source>
        <translation>Удачное попадание</translation>
    </message>
    <message>
        <source>Fitted, but never a secret</source>
        <translation>Подходит, но не загадывается</translation>
    </message>
    <message>
        <source>Could not fit row {row}</source>
        <translation>Не подходил к ряду {row}</translation>
    </message>
    <message>
        <source>The code could be worked out</source>
        <translation>Код можно было вычислить</translation>
    </message>
    <message>
        <source>Told too little</source>
        <translation>Дал мало сведений</translation>
    </message>
    <message>
        <source>A test would tell more</source>
        <translation>Проба дала бы больше</translation>
    </message>
    <message>
        <source>Gave away a chance</source>
        <translation>Упущен шанс</translation>
    </message>
    <message>
        <source>Had no chance to win</source>
        <translation>Не мог выиграть</translation>
    </message>
    <message>
        <source>Left a longer way to go</source>
        <translation>Удлинил путь к коду</translation>
    </message>
    <message>
        <source>Guess {row} was a sound opening</source>
        <translation>Ход {row} был надёжным началом</translation>
    </message>
    <message>
        <source>Guess {row} split the codes well</source>
        <translation>Ход {row} хорошо разделил коды</translation>
    </message>
    <message>
        <source>Guess {row} was a good test</source>
        <translation>Ход {row} был хорошей пробой</translation>
    </message>
    <message>
        <source>Guess {row} was a fair try</source>
        <translation>Ход {row} был разумной попыткой</translation>
    </message>
    <message>
        <source>Guess {row} was the only code left</source>
        <translation>Ход {row} был единственным оставшимся кодом</translation>
    </message>
    <message>
        <source>Guess {row} was your best chance</source>
        <translation>Ход {row} был вашим лучшим шансом</translation>
    </message>
    <message>
        <source>Guess {row} was a lucky shot</source>
        <translation>Ход {row} был удачным попаданием</translation>
    </message>
    <message>
        <source>Guess {row} was not your mistake</source>
        <translation>Ход {row}&#xa0;— не ваша ошибка</translation>
    </message>
    <message>
        <source>Guess {row} could not have been the code</source>
        <translation>Ход {row} не мог быть кодом</translation>
    </message>
    <message>
        <source>Before guess {row}, only one code was left</source>
        <translation>Перед ходом {row} оставался только один код</translation>
    </message>
    <message>
        <source>Guess {row} could have told you more</source>
        <translation>Ход {row} мог дать больше сведений</translation>
    </message>
    <message>
        <source>Guess {row} was a moment for a test</source>
        <translation>На ходу {row} стоило сделать пробу</translation>
    </message>
    <message>
        <source>Guess {row} gave away a chance of winning</source>
        <translation>На ходу {row} упущен шанс на победу</translation>
    </message>
    <message>
        <source>Guess {row} had no chance to win</source>
        <translation>Ход {row} не мог выиграть</translation>
    </message>
    <message>
        <source>Guess {row} left a longer way to go</source>
        <translation>Ход {row} удлинил путь к коду</translation>
    </message>
    <message>
        <source>It fits the replies, but that word is never a secret. You could not have known.</source>
        <translation>Это слово подходит к ответам, но его никогда не загадывают. Вы не могли этого знать.</translation>
    </message>
    <message>
        <source>This guess could not have been the code.</source>
        <translation>Этот ход не мог быть кодом.</translation>
    </message>
    <message numerus="yes">
        <source>It is judged with slot(s) {slots} uncovered.</source>
        <translation>
            <numerusform>Оценка учитывает открытую ячейку {slots}.</numerusform>
            <numerusform>Оценка учитывает открытые ячейки {slots}.</numerusform>
            <numerusform>Оценка учитывает открытые ячейки {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {codes} codes could be left.</source>
        <extracomment>In all of these, &quot;it&quot; is a guess, and {codes} is the number that fitted before it.</extracomment>
        <translation>
            <numerusform>Кодов было {codes}, а при любом ответе осталось бы самое большее %Ln.</numerusform>
            <numerusform>Кодов было {codes}, а при любом ответе осталось бы самое большее %Ln.</numerusform>
            <numerusform>Кодов было {codes}, а при любом ответе осталось бы самое большее %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rows were left to be sure of winning, and I found no guess with a better chance.</source>
        <translation>Для верной победы оставалось слишком мало рядов, и мне не удалось найти ход с лучшими шансами.</translation>
    </message>
    <message>
        <source>No other guess would have done much better.</source>
        <translation>Никакой другой ход не был бы намного лучше.</translation>
    </message>
    <message>
        <source>Following the coach is never marked down.</source>
        <translation>За ход по совету тренера оценка не снижается.</translation>
    </message>
    <message>
        <source>It could not be the code, but it was a good way to tell the codes apart.</source>
        <translation>Он не мог быть кодом, зато хорошо различал коды.</translation>
    </message>
    <message numerus="yes">
        <source>It fitted all that you knew, and so did only %n other code(s).</source>
        <translation>
            <numerusform>Он подходил ко всему, что вы знали, а кроме него — только %n код.</numerusform>
            <numerusform>Он подходил ко всему, что вы знали, а кроме него — только %n кода.</numerusform>
            <numerusform>Он подходил ко всему, что вы знали, а кроме него — только %n кодов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It fitted every reply, and so did only %n other code(s).</source>
        <translation>
            <numerusform>Он подходил ко всем ответам, а кроме него&#xa0;— только %n код.</numerusform>
            <numerusform>Он подходил ко всем ответам, а кроме него&#xa0;— только %n кода.</numerusform>
            <numerusform>Он подходил ко всем ответам, а кроме него&#xa0;— только %n кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other code fitted all that you knew, and you found it.</source>
        <translation>Только этот код подходил ко всему, что вы знали, и вы его нашли.</translation>
    </message>
    <message>
        <source>No other code fitted every reply, and you found it.</source>
        <translation>Никакой другой код не подходил ко всем ответам, и вы его нашли.</translation>
    </message>
    <message>
        <source>Too few rows were left to be sure of winning, and no guess had a better chance.</source>
        <translation>Для верной победы оставалось слишком мало рядов, и ни у одного хода не было больше шансов.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one, though %Ln code(s) still fitted.</source>
        <translation>
            <numerusform>Вы выбрали верный, хотя подходил ещё %Ln код.</numerusform>
            <numerusform>Вы выбрали верный, хотя подходящих было %Ln кода.</numerusform>
            <numerusform>Вы выбрали верный, хотя подходящих было %Ln кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you knew was enough to work out the code.</source>
        <translation>Того, что вы знали, хватало, чтобы вычислить код.</translation>
    </message>
    <message>
        <source>The rows above it were enough to work out the code.</source>
        <translation>Рядов выше хватало, чтобы вычислить код.</translation>
    </message>
    <message>
        <source>Another guess tells as much, and could also win.</source>
        <translation>Другой ход даёт столько же сведений, а ещё может выиграть.</translation>
    </message>
    <message>
        <source>It won by luck, but it was a weak guess.</source>
        <translation>Вам повезло, но сам ход был слабым.</translation>
    </message>
    <message numerus="yes">
        <source>With it, you could crack {wins} of the %Ln code(s) before the rows ran out. A better guess could crack {most}.</source>
        <translation>
            <numerusform>Кодов было %Ln. За оставшиеся ряды с ним можно было разгадать {wins}, а с более сильным ходом&#xa0;— {most}.</numerusform>
            <numerusform>Кодов было %Ln. За оставшиеся ряды с ним можно было разгадать {wins}, а с более сильным ходом&#xa0;— {most}.</numerusform>
            <numerusform>Кодов было %Ln. За оставшиеся ряды с ним можно было разгадать {wins}, а с более сильным ходом&#xa0;— {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed up a chance to win</source>
        <translation>Ход без шанса на победу</translation>
    </message>
    <message>
        <source>It might have won, but a guess that cannot win would have told you more.</source>
        <translation>Он мог выиграть, но проба без шанса на победу дала бы больше сведений.</translation>
    </message>
    <message>
        <source>With the coach’s help</source>
        <translation>С помощью тренера</translation>
    </message>
    <message>
        <source>One colour at a time</source>
        <translation>По одному цвету за ход</translation>
    </message>
    <message>
        <source>Dropped a known peg</source>
        <translation>Убрана известная фишка</translation>
    </message>
    <message>
        <source>Played what was ruled out</source>
        <translation>Сыграна исключённая фишка</translation>
    </message>
    <message>
        <source>Guess {row} had the coach’s help</source>
        <translation>Ход {row} сделан с помощью тренера</translation>
    </message>
    <message>
        <source>Guess {row} tested one colour at a time</source>
        <translation>Ход {row} проверял только один цвет</translation>
    </message>
    <message>
        <source>Guess {row} dropped a peg that was known</source>
        <translation>В ходе {row} убрана уже известная фишка</translation>
    </message>
    <message>
        <source>It fits every row, so it could have been the code.</source>
        <translation>Он подходит ко всем рядам, а значит, мог быть кодом.</translation>
    </message>
    <message numerus="yes">
        <source>It tests whether {pegs} is/are in the code.</source>
        <extracomment>In these five, {pegs} lists colours, digits or letters, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>Он проверяет, входит ли {pegs} в код.</numerusform>
            <numerusform>Он проверяет, входят ли {pegs} в код.</numerusform>
            <numerusform>Он проверяет, входят ли {pegs} в код.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Он проверяет, где стоит {pegs}.</numerusform>
            <numerusform>Он проверяет, где стоят {pegs}.</numerusform>
            <numerusform>Он проверяет, где стоят {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests whether {pegs} is/are in the code.</source>
        <translation>
            <numerusform>Более сильный ход проверяет, входит ли {pegs} в код.</numerusform>
            <numerusform>Более сильный ход проверяет, входят ли {pegs} в код.</numerusform>
            <numerusform>Более сильный ход проверяет, входят ли {pegs} в код.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Более сильный ход проверяет, где стоит {pegs}.</numerusform>
            <numerusform>Более сильный ход проверяет, где стоят {pegs}.</numerusform>
            <numerusform>Более сильный ход проверяет, где стоят {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>Ещё он проверяет, где стоит {pegs}.</numerusform>
            <numerusform>Ещё он проверяет, где стоят {pegs}.</numerusform>
            <numerusform>Ещё он проверяет, где стоят {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It repeats {pegs}, which leaves less room to test others.</source>
        <translation>В нём есть повторы ({pegs}), и для проверки других фишек остаётся меньше места.</translation>
    </message>
    <message>
        <source>It tries only one new colour: {peg}.</source>
        <translation>В нём только один новый цвет: {peg}.</translation>
    </message>
    <message>
        <source>Every peg is {peg}, so the reply can count just one colour.</source>
        <translation>В нём только {peg}, поэтому ответ расскажет лишь об одном цвете.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is in slot {slot}.</source>
        <extracomment>The plural form follows the number of rows, in both of these.</extracomment>
        <translation>
            <numerusform>Ряд {rows} показывает, что {peg} стоит в ячейке {slot}.</numerusform>
            <numerusform>Ряды {rows} показывают, что {peg} стоит в ячейке {slot}.</numerusform>
            <numerusform>Ряды {rows} показывают, что {peg} стоит в ячейке {slot}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess has {other} there, so it could not be the code.</source>
        <translation>В этом ходе там стоит {other}, поэтому он не мог быть кодом.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is not in the code.</source>
        <translation>
            <numerusform>Ряд {rows} показывает, что {peg} не входит в код.</numerusform>
            <numerusform>Ряды {rows} показывают, что {peg} не входит в код.</numerusform>
            <numerusform>Ряды {rows} показывают, что {peg} не входит в код.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess uses it again, so it could not be the code.</source>
        <translation>В этом ходе снова есть эта фишка, поэтому он не мог быть кодом.</translation>
    </message>
    <message>
        <source>Too many codes would have given it the same reply.</source>
        <translation>Слишком много кодов дали бы на него один и тот же ответ.</translation>
    </message>
    <message>
        <source>A better guess was {better}.</source>
        <extracomment>{better} is a guess, such as &quot;red, red, blue, green&quot;.</extracomment>
        <translation>Более сильный ход: {better}.</translation>
    </message>
    <message>
        <source>The only code left would have won.</source>
        <translation>Единственный оставшийся код принёс бы победу.</translation>
    </message>
    <message>
        <source>The codes that it leaves take longer to crack than a better guess’s.</source>
        <translation>Оставшиеся после него коды разгадывать дольше, чем после более сильного хода.</translation>
    </message>
    <message numerus="yes">
        <source>Yours could leave %Ln code(s), and the better guess at most {best_worst}.</source>
        <translation>
            <numerusform>Ваш ход мог оставить %Ln код, а более сильный&#xa0;— самое большее {best_worst}.</numerusform>
            <numerusform>Ваш ход мог оставить %Ln кода, а более сильный&#xa0;— самое большее {best_worst}.</numerusform>
            <numerusform>Ваш ход мог оставить %Ln кодов, а более сильный&#xa0;— самое большее {best_worst}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yours could get only %n different reply(s), and the better guess {best_replies}.</source>
        <translation>
            <numerusform>Ваш ход мог получить только %n ответ, а более сильный&#xa0;— {best_replies}.</numerusform>
            <numerusform>Ваш ход мог получить только %n разных ответа, а более сильный&#xa0;— {best_replies}.</numerusform>
            <numerusform>Ваш ход мог получить только %n разных ответов, а более сильный&#xa0;— {best_replies}.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average yours leaves {left} codes, and the better guess {best_left}.</source>
        <translation>В среднем ваш ход оставляет {left} кода, а более сильный&#xa0;— {best_left}.</translation>
    </message>
    <message>
        <source>I found no guess that would have done much better.</source>
        <translation>Мне не удалось найти ход, который был бы намного лучше.</translation>
    </message>
    <message>
        <source>Your guess was sound</source>
        <translation>Ваш ход был надёжным</translation>
    </message>
    <message>
        <source>Every guess was sound</source>
        <translation>Все ходы были надёжными</translation>
    </message>
    <message>
        <source>At no turn would another guess have done much better.</source>
        <translation>Ни разу другой ход не был бы намного лучше.</translation>
    </message>
    <message>
        <source>The coach helped with guess {row}, and it fitted every row above it. To do that yourself, pretend that your guess is the code: would each row get the same reply?</source>
        <translation>Тренер помог сделать ход {row}, и он подходил ко всем рядам выше. Чтобы справиться самостоятельно, представьте, что ваш ход и есть код: получил бы каждый ряд тот же ответ?</translation>
    </message>
    <message>
        <source>A guess that fits every row can win</source>
        <translation>Ход, который подходит ко всем рядам, может выиграть</translation>
    </message>
    <message>
        <source>The coach helped with guess {row}.</source>
        <translation>Тренер помог сделать ход {row}.</translation>
    </message>
    <message>
        <source>Before you guess, ask what it will test</source>
        <translation>Перед ходом спросите себя, что он проверит</translation>
    </message>
    <message>
        <source>It cost no extra guesses.</source>
        <translation>Он не стоил лишних ходов.</translation>
    </message>
    <message>
        <source>By my estimate, it cost no extra guesses.</source>
        <translation>По моей оценке, он не стоил лишних ходов.</translation>
    </message>
    <message>
        <source>On average it needs {cost} more guesses than the best one.</source>
        <translation>В среднем с ним нужно на {cost} хода больше, чем с лучшим.</translation>
    </message>
    <message>
        <source>It needs an estimated {cost} more guesses than the best one.</source>
        <translation>С ним нужно примерно на {cost} хода больше, чем с лучшим.</translation>
    </message>
    <message>
        <source>It was the only code left.</source>
        <translation>Это был единственный оставшийся код.</translation>
    </message>
    <message>
        <source>Its reply ruled out nothing.</source>
        <translation>Ответ ничего не исключил.</translation>
    </message>
    <message numerus="yes">
        <source>It hit the code, a chance of 1 in %Ln.</source>
        <translation>
            <numerusform>Он совпал с кодом, а шанс был 1 из %Ln.</numerusform>
            <numerusform>Он совпал с кодом, а шанс был 1 из %Ln.</numerusform>
            <numerusform>Он совпал с кодом, а шанс был 1 из %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were lucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Вам повезло: ответ сократил число кодов с %Ln до {after}.</numerusform>
            <numerusform>Вам повезло: ответ сократил число кодов с %Ln до {after}.</numerusform>
            <numerusform>Вам повезло: ответ сократил число кодов с %Ln до {after}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were unlucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Вам не повезло: кодов было %Ln, а после ответа осталось {after}.</numerusform>
            <numerusform>Вам не повезло: кодов было %Ln, а после ответа осталось {after}.</numerusform>
            <numerusform>Вам не повезло: кодов было %Ln, а после ответа осталось {after}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had a 1 in %Ln chance, and missed.</source>
        <translation>
            <numerusform>У него был шанс 1 из %Ln, но он не попал.</numerusform>
            <numerusform>У него был шанс 1 из %Ln, но он не попал.</numerusform>
            <numerusform>У него был шанс 1 из %Ln, но он не попал.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Кодов было %Ln, а после ответа осталось {after}.</numerusform>
            <numerusform>Кодов было %Ln, а после ответа осталось {after}.</numerusform>
            <numerusform>Кодов было %Ln, а после ответа осталось {after}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play averages {par} guesses.</source>
        <extracomment>All the figures are numbers of guesses.</extracomment>
        <translation>Идеальной игре нужно в среднем {par} хода.</translation>
    </message>
    <message>
        <source>The coach averages about {par} guesses.</source>
        <translation>Тренеру нужно в среднем около {par} хода.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and luck added {luck}.</source>
        <translation>Ваши решения добавили {cost}, а невезение&#xa0;— {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and luck saved {luck}.</source>
        <translation>Ваши решения добавили {cost}, а везение сберегло {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and the Dodger’s replies added {luck}.</source>
        <translation>Ваши решения добавили {cost}, а ответы Хитреца добавили {luck}.</translation>
    </message>
    <message>
        <source>Your choices added {cost}, and the Dodger’s replies saved {luck}.</source>
        <translation>Ваши решения добавили {cost}, а ответы Хитреца сберегли {luck}.</translation>
    </message>
    <message>
        <source>The figures are guesses, given the pegs that you uncovered.</source>
        <translation>Числа даны в ходах, с учётом открытых вами фишек.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n.</source>
        <translation>
            <numerusform>Итого %n.</numerusform>
            <numerusform>Итого %n.</numerusform>
            <numerusform>Итого %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Figures marked ≈ are estimates.</source>
        <translation>Числа со знаком ≈ приблизительны.</translation>
    </message>
    <message>
        <source>Forgot an earlier row</source>
        <translation>Забыт прошлый ряд</translation>
    </message>
    <message>
        <source>Split the codes unevenly</source>
        <translation>Коды поделены неровно</translation>
    </message>
    <message>
        <source>Missed the only code left</source>
        <translation>Не замечен последний код</translation>
    </message>
    <message>
        <source>Missed a good test</source>
        <translation>Упущена хорошая проба</translation>
    </message>
    <message>
        <source>Gave away a last chance</source>
        <translation>Упущен последний шанс</translation>
    </message>
    <message>
        <source>One thing to take away</source>
        <translation>На заметку</translation>
    </message>
    <message>
        <source>Your guesses could not be graded.</source>
        <translation>Не удалось оценить ваши ходы.</translation>
    </message>
    <message>
        <source>No review yet</source>
        <translation>Разбора пока нет</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Минутку</translation>
    </message>
    <message>
        <source>I am looking at your guesses.</source>
        <translation>Смотрю ваши ходы.</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out colour</source>
        <translation>В ходе {row} был исключённый цвет</translation>
    </message>
    <message>
        <source>Guess {row} played what was ruled out</source>
        <translation>В ходе {row} было то, что уже исключено</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out digit</source>
        <translation>В ходе {row} была исключённая цифра</translation>
    </message>
    <message>
        <source>Guess {row} played a ruled-out letter</source>
        <translation>В ходе {row} была исключённая буква</translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Hide the numbers</source>
        <translation>Скрыть числа</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Показать числа</translation>
    </message>
</context>
<context>
    <name>ReviewRow</name>
    <message>
        <source>Guess {number}: being graded</source>
        <translation>Ход {number}: оценивается</translation>
    </message>
    <message>
        <source>Guess {number}: {grade}, cost {cost}</source>
        <translation>Ход {number}: {grade}, цена {cost}</translation>
    </message>
    <message>
        <source>Guess {number}: {grade}, estimated cost {cost}</source>
        <translation>Ход {number}: {grade}, примерная цена {cost}</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>In place of a grade: the same slip as in an earlier guess.</extracomment>
        <translation>Снова</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Five more</source>
        <translation>Ещё пять</translation>
    </message>
</context>
<context>
    <name>RowTools</name>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Forget the code</source>
        <translation>Забыть код</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>The lines of play that you have tried</source>
        <translation>Ветки игры, которые вы пробовали</translation>
    </message>
    <message>
        <source>Delete row {row}</source>
        <translation>Удалить ряд {row}</translation>
    </message>
    <message>
        <source>Delete row</source>
        <translation>Удалить ряд</translation>
    </message>
    <message>
        <source>Lines ({count})</source>
        <translation>Ветки ({count})</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>From row {row}: {rows}</source>
        <extracomment>{rows} is such as &quot;1122 1 0, 1344 0 1&quot;.</extracomment>
        <translation>С ряда {row}: {rows}</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>That makes %Ln possible code(s).</source>
        <translation>
            <numerusform>Всего получается %Ln возможный код.</numerusform>
            <numerusform>Всего получается %Ln возможных кода.</numerusform>
            <numerusform>Всего получается %Ln возможных кодов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n different digit(s), and the first may be 0.</source>
        <translation>
            <numerusform>Код&#xa0;— это %n цифра, и она может быть нулём.</numerusform>
            <numerusform>Код&#xa0;— это %n разные цифры, и первой может быть 0.</numerusform>
            <numerusform>Код&#xa0;— это %n разных цифр, и первой может быть 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n digit(s). A digit may repeat, and the first may be 0.</source>
        <translation>
            <numerusform>В коде %n цифра. Цифры могут повторяться, а первой может быть 0.</numerusform>
            <numerusform>В коде %n цифры. Цифры могут повторяться, а первой может быть 0.</numerusform>
            <numerusform>В коде %n цифр. Цифры могут повторяться, а первой может быть 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>The digits of a guess must differ too.</source>
        <translation>Цифры в ходе тоже должны быть разными.</translation>
    </message>
    <message>
        <source>A colour may appear in it more than once.</source>
        <translation>Цвет может встречаться в нём несколько раз.</translation>
    </message>
    <message>
        <source>No colour appears twice, in the code or in a guess.</source>
        <translation>Цвета не повторяются ни в коде, ни в ходе.</translation>
    </message>
    <message>
        <source>No colour appears in it twice.</source>
        <translation>Цвета в нём не повторяются.</translation>
    </message>
    <message>
        <source>No colour appears in it twice, but a guess may repeat one.</source>
        <translation>Цвета в нём не повторяются, но в ходе повторять их можно.</translation>
    </message>
    <message>
        <source>The code is a row of {length} pegs, chosen from these {symbols} colours.</source>
        <translation>Код&#xa0;— это ряд из {length} фишек, выбранных из этих {symbols} цветов.</translation>
    </message>
    <message>
        <source>The code has no repeats, so a colour or the hole earns one small peg at most, however often you play it.</source>
        <translation>В коде нет повторов, поэтому цвет или пропуск получает не больше одного колышка, сколько бы раз вы его ни поставили.</translation>
    </message>
    <message numerus="yes">
        <source>The code has %n slot(s), each with a peg of one of these colours or with a hole, where the peg is left out. A hole is placed and scored like a peg of one more colour.</source>
        <translation>
            <numerusform>В коде %n ячейка, и в каждой либо фишка одного из этих цветов, либо пропуск — место без фишки. Пропуск ставится и засчитывается как фишка ещё одного цвета.</numerusform>
            <numerusform>В коде %n ячейки, и в каждой либо фишка одного из этих цветов, либо пропуск — место без фишки. Пропуск ставится и засчитывается как фишка ещё одного цвета.</numerusform>
            <numerusform>В коде %n ячеек, и в каждой либо фишка одного из этих цветов, либо пропуск — место без фишки. Пропуск ставится и засчитывается как фишка ещё одного цвета.</numerusform>
        </translation>
    </message>
    <message>
        <source>The code has no repeats, so a digit earns one small peg at most, however often you play it.</source>
        <translation>В коде нет повторов, поэтому цифра получает не больше одного колышка, сколько бы раз вы её ни поставили.</translation>
    </message>
    <message>
        <source>Unlike Wordle, the reply only counts your letters, and never says which ones are right.</source>
        <translation>В отличие от Wordle, ответ только считает ваши буквы и не говорит, какие из них верны.</translation>
    </message>
    <message>
        <source>Each guess must be an English word.</source>
        <translation>Каждый ход должен быть английским словом.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of five letters: no names and no plurals.</source>
        <translation>
            <numerusform>Код&#xa0;— одно из %Ln обиходного английского слова из пяти букв, без имён и множественного числа.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных английских слов из пяти букв, без имён и множественного числа.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных английских слов из пяти букв, без имён и множественного числа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of four letters: no names and no plurals.</source>
        <translation>
            <numerusform>Код&#xa0;— одно из %Ln обиходного английского слова из четырёх букв, без имён и множественного числа.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных английских слов из четырёх букв, без имён и множественного числа.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных английских слов из четырёх букв, без имён и множественного числа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of six letters: no names and no plurals.</source>
        <translation>
            <numerusform>Код&#xa0;— одно из %Ln обиходного английского слова из шести букв, без имён и множественного числа.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных английских слов из шести букв, без имён и множественного числа.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных английских слов из шести букв, без имён и множественного числа.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a German word, in any form. Ä, Ö and Ü are letters of their own, and ß is written SS.</source>
        <translation>Каждый ход должен быть немецким словом в любой форме. Ä, Ö и Ü&#xa0;— отдельные буквы, а ß пишется как SS.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday German word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Код&#xa0;— одно из %Ln обиходного немецкого слова из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных немецких слов из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных немецких слов из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a Spanish word, in any form. Accents are left out, and Ñ is a letter of its own.</source>
        <translation>Каждый ход должен быть испанским словом в любой форме. Знаки над буквами опускаются, но Ñ&#xa0;— отдельная буква.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Spanish word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Код&#xa0;— одно из %Ln обиходного испанского слова из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных испанских слов из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных испанских слов из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a French word, in any form. Accents are left out, and Œ is written OE.</source>
        <translation>Каждый ход должен быть французским словом в любой форме. Знаки над буквами опускаются, а Œ пишется как OE.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday French word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Код&#xa0;— одно из %Ln обиходного французского слова из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных французских слов из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных французских слов из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess must be a Russian word, in any form. Ё is written Е.</source>
        <translation>Каждый ход должен быть русским словом в любой форме. Вместо Ё пишется Е.</translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Russian noun(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>Код&#xa0;— одно из %Ln обиходного русского существительного из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных русских существительных из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
            <numerusform>Код&#xa0;— одно из %Ln обиходных русских существительных из пяти букв, в начальной форме. Имён собственных среди них нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation>Найдите скрытый код</translation>
    </message>
    <message>
        <source>In hard mode, each guess must fit every reply so far.</source>
        <translation>В строгом режиме каждый ход должен подходить ко всем прошлым ответам.</translation>
    </message>
    <message>
        <source>Guess, and read the reply</source>
        <translation>Сделайте ход и прочтите ответ</translation>
    </message>
    <message>
        <source>Fill the row and press Check. Small pegs tell you how close you came.</source>
        <translation>Заполните ряд и нажмите «Ход». Маленькие колышки покажут, насколько вы близки.</translation>
    </message>
    <message>
        <source>The order of the small pegs means nothing: they never say which of your pegs earned them. You win when every peg is in place.</source>
        <translation>Порядок колышков ничего не значит: они не говорят, за какие фишки получены. Вы побеждаете, когда все фишки на месте.</translation>
    </message>
    <message>
        <source>No small pegs at all: nothing in this guess is in the code.</source>
        <translation>Ни одного колышка: ничего из этого хода в коде нет.</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Например</translation>
    </message>
    <message>
        <source>Say this is the code.</source>
        <translation>Пусть код будет таким.</translation>
    </message>
    <message>
        <source>Stars and help</source>
        <translation>Звёзды и помощь</translation>
    </message>
    <message>
        <source>Ask for a hint whenever you like. A win with help still counts, but sets no record.</source>
        <translation>Берите подсказку, когда захотите. Победа с помощью тоже засчитывается, но не идёт в рекорды.</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>Откуда эта игра</translation>
    </message>
    <message>
        <source>Mastermind descends from Bulls and Cows, a pencil-and-paper game of guessing digits. Mordecai Meirowitz gave it coloured pegs and a board in 1970.</source>
        <translation>Mastermind происходит от «Быков и коров»&#xa0;— игры с карандашом и бумагой, где отгадывают цифры. В 1970 году Мордехай Меировиц придумал для неё цветные фишки и доску.</translation>
    </message>
    <message>
        <source>No peg is counted twice</source>
        <translation>Ни одна фишка не считается дважды</translation>
    </message>
    <message>
        <source>Each peg of the code can be matched only once. Pegs in the right place are matched first. Each of the others then looks for a spare peg like itself in the code, and earns nothing if there is none. Click a peg to change it.</source>
        <translation>У каждой фишки кода может быть только одна пара. Первыми её получают фишки, стоящие на месте. Затем каждая из остальных ищет в коде такую же свободную фишку и ничего не получает, если такой нет. Нажмите на фишку, чтобы изменить её.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>В этой игре</translation>
    </message>
    <message>
        <source>The code has no repeats, so a colour earns one small peg at most, however often you play it.</source>
        <translation>В коде нет повторов, поэтому цвет получает не больше одного колышка, сколько бы раз вы его ни поставили.</translation>
    </message>
    <message>
        <source>Open with a pair and two singles</source>
        <translation>Начните с пары и двух одиночных</translation>
    </message>
    <message>
        <source>No opening needs fewer guesses on average. Any colours will do, in any order.</source>
        <translation>Ни одному началу не нужно меньше ходов в среднем. Цвета и их порядок могут быть любыми.</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>Keep only the codes that fit</source>
        <translation>Оставляйте только подходящие коды</translation>
    </message>
    <message>
        <source>Before you check, pretend that your guess is the code. Would every earlier row have earned the reply it got? If not, this guess cannot win.</source>
        <translation>Перед ходом представьте, что он и есть код. Получил бы тогда каждый прошлый ряд свой ответ? Если нет, этот ход выиграть не может.</translation>
    </message>
    <message>
        <source>Guess to learn</source>
        <translation>Ходите, чтобы узнать больше</translation>
    </message>
    <message>
        <source>While you have rows to spare, a guess that cannot win may still be the best one, if its reply will tell the remaining codes apart.</source>
        <translation>Пока рядов в запасе много, лучшим может быть и ход, который не может выиграть, если ответ на него различит оставшиеся коды.</translation>
    </message>
    <message>
        <source>Plan for the worst reply</source>
        <translation>Готовьтесь к худшему ответу</translation>
    </message>
    <message>
        <source>Think of the least helpful reply that a guess could get, and prefer the guess that would leave the fewest codes even then.</source>
        <translation>Подумайте о самом бесполезном ответе на ход и выберите ход, который даже тогда оставит меньше всего кодов.</translation>
    </message>
    <message>
        <source>Try untested pegs early</source>
        <translation>Пробуйте новые фишки пораньше</translation>
    </message>
    <message>
        <source>Learn what is in the code before you fuss over the order.</source>
        <translation>Сначала узнайте, что есть в коде, а уж потом думайте о порядке.</translation>
    </message>
    <message>
        <source>A misplaced peg says what, not where</source>
        <translation>«Не на месте» говорит «что», но не «где»</translation>
    </message>
    <message>
        <source>One of your pegs is in the code, but you are not told which, or where it belongs. Only a reply with no pegs at all rules out everything in a guess.</source>
        <translation>Одна из ваших фишек есть в коде, но неизвестно, какая и где её место. Только ответ совсем без колышков исключает всё, что есть в ходе.</translation>
    </message>
    <message>
        <source>Most people take 6 to 8 guesses. In 1977 the mathematician Donald Knuth showed that 5 are always enough, if each guess makes the worst reply as good as it can be. Perfect play needs 4.34 on average.</source>
        <translation>Обычно людям нужно 6–8 ходов. В 1977 году математик Дональд Кнут показал, что 5 хватает всегда, если каждый ход делает худший ответ как можно лучше. Идеальной игре нужно в среднем 4,34.</translation>
    </message>
    <message>
        <source>How good is good?</source>
        <translation>Что значит играть хорошо?</translation>
    </message>
    <message>
        <source>These figures are for the classic game, with repeats allowed.</source>
        <translation>Эти числа верны для классической игры с повторами.</translation>
    </message>
    <message>
        <source>In this one, the computer averages {average}.</source>
        <translation>В этой компьютеру нужно в среднем {average}.</translation>
    </message>
    <message>
        <source>Click a tray peg</source>
        <translation>Щелчок по фишке в лотке</translation>
    </message>
    <message>
        <source>Fill the next slot</source>
        <translation>Заполнить следующую ячейку</translation>
    </message>
    <message>
        <source>Click a slot</source>
        <translation>Щелчок по ячейке</translation>
    </message>
    <message>
        <source>Choose where the next peg goes</source>
        <translation>Выбрать, куда встанет следующая фишка</translation>
    </message>
    <message>
        <source>Drag a peg</source>
        <translation>Перетащить фишку</translation>
    </message>
    <message>
        <source>Copy it from the tray or an earlier row, or swap two slots</source>
        <translation>Скопировать её из лотка или прошлого ряда либо поменять две ячейки местами</translation>
    </message>
    <message>
        <source>Drag it off the row</source>
        <translation>Вытащить её из ряда</translation>
    </message>
    <message>
        <source>Clear the slot</source>
        <translation>Очистить ячейку</translation>
    </message>
    <message>
        <source>Right-click, or touch and hold</source>
        <translation>Правый щелчок или долгое касание</translation>
    </message>
    <message>
        <source>Clear a slot, or mark any other peg as ruled out or certain</source>
        <translation>Очистить ячейку или пометить другую фишку как исключённую или точную</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Буква</translation>
    </message>
    <message>
        <source>Go to the notebook; Esc leads back</source>
        <translation>Перейти к блокноту; Esc — обратно</translation>
    </message>
    <message>
        <source>A hint: where to look, and again for the fact</source>
        <translation>Подсказка: куда смотреть; ещё раз — сам факт</translation>
    </message>
    <message>
        <source>Why the hint is true</source>
        <translation>Почему подсказка верна</translation>
    </message>
    <message>
        <source>Build a guess / its next line</source>
        <translation>Собрать ход / следующий шаг</translation>
    </message>
    <message>
        <source>Try my row against the others</source>
        <translation>Сверять мой ряд с остальными</translation>
    </message>
    <message>
        <source>Click a padlock</source>
        <translation>Щелчок по замку</translation>
    </message>
    <message>
        <source>Hold the peg for the next row</source>
        <translation>Закрепить фишку для следующего ряда</translation>
    </message>
    <message>
        <source>Click a row’s number</source>
        <translation>Щелчок по номеру ряда</translation>
    </message>
    <message>
        <source>Copy that guess</source>
        <translation>Скопировать этот ход</translation>
    </message>
    <message>
        <source>Drag across the notebook</source>
        <translation>Провести по блокноту</translation>
    </message>
    <message>
        <source>Cross out several boxes</source>
        <translation>Зачеркнуть несколько клеток</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>от {first} до {last}</translation>
    </message>
    <message>
        <source>Place a peg and move on</source>
        <translation>Поставить фишку и перейти дальше</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Check the row</source>
        <translation>Сделать ход</translation>
    </message>
    <message>
        <source>Remove the last peg / clear the slot</source>
        <translation>Убрать последнюю фишку / очистить ячейку</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <translation>Стрелки, Tab</translation>
    </message>
    <message>
        <source>Move; Space presses</source>
        <translation>Перейти; пробел нажимает</translation>
    </message>
    <message>
        <source>Swap the peg with its neighbour</source>
        <translation>Поменять фишку с соседней</translation>
    </message>
    <message>
        <source>Undo / redo, within the row</source>
        <translation>Отменить / вернуть, в пределах ряда</translation>
    </message>
    <message>
        <source>Note it as ruled out or certain</source>
        <translation>Пометить: исключено или точно есть</translation>
    </message>
    <message>
        <source>Copy the last guess</source>
        <translation>Скопировать последний ход</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Отменить перетаскивание</translation>
    </message>
    <message>
        <source>After a game, see how each reply came about</source>
        <translation>После партии посмотреть, как получился каждый ответ</translation>
    </message>
    <message>
        <source>Open or close the method card</source>
        <translation>Открыть или закрыть карточку с методом</translation>
    </message>
    <message>
        <source>Choose another variant or way to play</source>
        <translation>Выбрать другой вариант или режим игры</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Mouse, touch and pen</source>
        <translation>Мышь, касание и перо</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message numerus="yes">
        <source>The computer has hidden a code. You have %n guess(es).</source>
        <translation>
            <numerusform>Компьютер загадал код. У вас %n ход.</numerusform>
            <numerusform>Компьютер загадал код. У вас %n хода.</numerusform>
            <numerusform>Компьютер загадал код. У вас %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Ответы</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Open it</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Try again…</source>
        <translation>Ещё раз…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Готовлю страницы…</translation>
    </message>
    <message>
        <source>Nothing was saved, because the coach could not work out the solutions.</source>
        <translation>Ничего не сохранено: тренер не смог найти решения.</translation>
    </message>
    <message>
        <source>Nothing was saved. {path} cannot be written. {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Ничего не сохранено. Не удаётся записать {path}. {cause}</translation>
    </message>
    <message>
        <source>It is ready to print, in {path}</source>
        <translation>Можно печатать. Файл: {path}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>No program could be found to open it. It is in {path}</source>
        <translation>Не нашлось программы, чтобы открыть файл. Он здесь: {path}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Цифры</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Чёрные и белые</translation>
    </message>
    <message>
        <source>Green and silver</source>
        <translation>Зелёные и серебристые</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Крупный</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Самый крупный</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Высокий</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The word game’s words are chosen under More games.</source>
        <translation>Язык слов выбирается в окне «Другие игры».</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>A light window, or a dark one.</source>
        <translation>Светлое окно или тёмное.</translation>
    </message>
    <message>
        <source>Marks on pegs</source>
        <translation>Знаки на фишках</translation>
    </message>
    <message>
        <source>They tell the pegs apart without their colours.</source>
        <translation>По ним фишки можно различить без цвета.</translation>
    </message>
    <message>
        <source>Reply pegs</source>
        <translation>Колышки ответа</translation>
    </message>
    <message>
        <source>The colours for right place and wrong place.</source>
        <translation>Цвета для «на месте» и «не на месте».</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>For the words and buttons around the board.</source>
        <translation>Для надписей и кнопок вокруг доски.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Контраст</translation>
    </message>
    <message>
        <source>High gives stronger text and outlines.</source>
        <translation>Высокий делает текст и контуры чётче.</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Pegs settle, and a win is celebrated.</source>
        <translation>Фишки мягко встают на место, а после победы сыплется конфетти.</translation>
    </message>
    <message>
        <source>As the language</source>
        <extracomment>The keyboard that is usual for the language in use.</extracomment>
        <translation>По языку</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Shows how long a game has taken. There is no time limit.</source>
        <translation>Показывают, сколько длится партия. Время не ограничено.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Counts the codes that fit, gives hints, and reviews your games.</source>
        <translation>Считает подходящие коды, даёт подсказки и разбирает ваши партии.</translation>
    </message>
    <message>
        <source>Try my row against the others</source>
        <translation>Сверять мой ряд с остальными</translation>
    </message>
    <message>
        <source>Each new game begins with this switched on, except a daily. It counts as help.</source>
        <translation>Включается в каждой новой игре, кроме кода дня. Считается помощью.</translation>
    </message>
    <message>
        <source>Best guesses from</source>
        <translation>Лучшие ходы выбирает</translation>
    </message>
    <message>
        <source>The coach aims at the fewest guesses on average. Knuth’s method makes the worst reply as good as it can be.</source>
        <translation>Тренер стремится к наименьшему числу ходов в среднем. Метод Кнута делает худший ответ как можно лучше.</translation>
    </message>
    <message>
        <source>Word keyboard</source>
        <translation>Клавиатура для слов</translation>
    </message>
    <message>
        <source>The order of the letters for English and French words. The others have their own.</source>
        <translation>Порядок букв для английских и французских слов. У остальных он свой.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Can you crack my Mastermind code? ({name})</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>Получится разгадать мой код в Mastermind? ({name})</translation>
    </message>
    <message>
        <source>Mastermind, {name}: {count}/{rows}</source>
        <translation>Mastermind, {name}: {count}/{rows}</translation>
    </message>
    <message>
        <source>Mastermind, {name}: {count}/{rows}, with help</source>
        <translation>Mastermind, {name}: {count}/{rows}, с помощью</translation>
    </message>
    <message>
        <source>Mastermind, {name}: not cracked</source>
        <translation>Mastermind, {name}: не разгадан</translation>
    </message>
    <message>
        <source>Mastermind, {name}: not cracked, with help</source>
        <translation>Mastermind, {name}: не разгадан, с помощью</translation>
    </message>
    <message>
        <source>To play it, copy this message and paste it into Mastermind: {code}</source>
        <translation>Чтобы сыграть, нужно скопировать это сообщение и вставить его в Mastermind: {code}</translation>
    </message>
    <message>
        <source>Copied as a picture! Paste it into a message or a document.</source>
        <translation>Картинка скопирована! Вставьте её в сообщение или документ.</translation>
    </message>
</context>
<context>
    <name>SlipsCard</name>
    <message>
        <source>A turn that went wrong comes back until you get it right three times.</source>
        <translation>Неудачный ход возвращается, пока вы трижды не сделаете его верно.</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <translation>Работа над ошибками</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) to try again</source>
        <translation>
            <numerusform>%Ln ход для повторения</numerusform>
            <numerusform>%Ln хода для повторения</numerusform>
            <numerusform>%Ln ходов для повторения</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games could not be graded</source>
        <translation>Не удалось оценить ваши партии</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Смотрю ваши партии…</translation>
    </message>
    <message>
        <source>Nothing to put right today</source>
        <translation>Сегодня исправлять нечего</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Practise typical turns</source>
        <translation>Отработать типичные ходы</translation>
    </message>
</context>
<context>
    <name>Slot</name>
    <message>
        <source>Held for the next row</source>
        <translation>Закреплена для следующего ряда</translation>
    </message>
</context>
<context>
    <name>SolutionCard</name>
    <message>
        <source>The solution, step by step</source>
        <translation>Решение по шагам</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Покажите как</translation>
    </message>
</context>
<context>
    <name>SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Тихо</translation>
    </message>
    <message>
        <source>Sound: on</source>
        <translation>Звук: включён</translation>
    </message>
    <message>
        <source>Sound: muted</source>
        <translation>Звук: выключен</translation>
    </message>
</context>
<context>
    <name>SplitChart</name>
    <message>
        <source>With the better guess:</source>
        <translation>С более сильным ходом:</translation>
    </message>
    <message>
        <source>{exact} in place, {misplaced} misplaced: {size}.</source>
        <extracomment>A reply, and the number of codes that would give it.</extracomment>
        <translation>{exact} на месте, {misplaced} не на месте: {size}.</translation>
    </message>
</context>
<context>
    <name>StageLine</name>
    <message>
        <source>To the exercises</source>
        <translation>К заданиям</translation>
    </message>
    <message>
        <source>See the example</source>
        <translation>Открыть пример</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Average guesses</source>
        <translation>Ходов в среднем</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message numerus="yes">
        <source>Guesses to win, averaged over %n win(s)</source>
        <translation>
            <numerusform>Ходов до победы, в среднем по %n победе</numerusform>
            <numerusform>Ходов до победы, в среднем по %n победам</numerusform>
            <numerusform>Ходов до победы, в среднем по %n победам</numerusform>
        </translation>
    </message>
    <message>
        <source>Games by number of guesses</source>
        <translation>Партии по числу ходов</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) played.</source>
        <translation>
            <numerusform>Сыграна %Ln партия.</numerusform>
            <numerusform>Сыграно %Ln партии.</numerusform>
            <numerusform>Сыграно %Ln партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice games are not counted.</source>
        <translation>Тренировки не учитываются.</translation>
    </message>
    <message numerus="yes">
        <source>Wins with help: %Ln. These are drawn hollow and set no records.</source>
        <translation>
            <numerusform>Побед с помощью: %Ln. Они нарисованы контуром и не идут в рекорды.</numerusform>
            <numerusform>Побед с помощью: %Ln. Они нарисованы контуром и не идут в рекорды.</numerusform>
            <numerusform>Побед с помощью: %Ln. Они нарисованы контуром и не идут в рекорды.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect play: {average}</source>
        <translation>Идеальная игра: {average}</translation>
    </message>
    <message>
        <source>Won in {label}: {value}.</source>
        <translation>Побед на ходу {label}: {value}.</translation>
    </message>
    <message>
        <source>Won in {label}: {value}, and {apart} with help.</source>
        <translation>Побед на ходу {label}: {value}, и ещё {apart} с помощью.</translation>
    </message>
    <message>
        <source>Lost: {count}.</source>
        <translation>Поражений: {count}.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Пораж.</translation>
    </message>
    <message>
        <source>Your trend appears here after two wins without help.</source>
        <translation>График появится здесь после двух побед без помощи.</translation>
    </message>
    <message>
        <source>Your average began at {first} guesses and is now {last}.</source>
        <translation>Ваше среднее число ходов сначала было {first}, а теперь {last}.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>{name} practice</source>
        <extracomment>{name} is that of a variant, such as Classic.</extracomment>
        <translation>{name}, тренировка</translation>
    </message>
    <message>
        <source>five-letter English words</source>
        <translation>английские слова из пяти букв</translation>
    </message>
    <message numerus="yes">
        <source>%n different digit(s)</source>
        <translation>
            <numerusform>%n цифра</numerusform>
            <numerusform>%n разные цифры</numerusform>
            <numerusform>%n разных цифр</numerusform>
        </translation>
    </message>
    <message>
        <source>repeats allowed</source>
        <translation>с повторами</translation>
    </message>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n фишка</numerusform>
            <numerusform>%n фишки</numerusform>
            <numerusform>%n фишек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n цвет</numerusform>
            <numerusform>%n цвета</numerusform>
            <numerusform>%n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>без повторов</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) and a hole</source>
        <translation>
            <numerusform>%n цвет и пропуск</numerusform>
            <numerusform>%n цвета и пропуск</numerusform>
            <numerusform>%n цветов и пропуск</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden row, holes and all</source>
        <translation>Найдите ряд вместе с пропусками</translation>
    </message>
    <message>
        <source>four-letter English words</source>
        <translation>английские слова из четырёх букв</translation>
    </message>
    <message>
        <source>six-letter English words</source>
        <translation>английские слова из шести букв</translation>
    </message>
    <message>
        <source>five-letter German words</source>
        <translation>немецкие слова из пяти букв</translation>
    </message>
    <message>
        <source>Find the hidden German word</source>
        <translation>Найдите немецкое слово</translation>
    </message>
    <message>
        <source>five-letter Spanish words</source>
        <translation>испанские слова из пяти букв</translation>
    </message>
    <message>
        <source>Find the hidden Spanish word</source>
        <translation>Найдите испанское слово</translation>
    </message>
    <message>
        <source>five-letter French words</source>
        <translation>французские слова из пяти букв</translation>
    </message>
    <message>
        <source>Find the hidden French word</source>
        <translation>Найдите французское слово</translation>
    </message>
    <message>
        <source>five-letter Russian words</source>
        <translation>русские слова из пяти букв</translation>
    </message>
    <message>
        <source>Find the hidden Russian word</source>
        <translation>Найдите русское слово</translation>
    </message>
    <message>
        <source>guesses must fit</source>
        <translation>ходы должны подходить</translation>
    </message>
    <message>
        <source>guess {row} of {rows}</source>
        <translation>ход {row} из {rows}</translation>
    </message>
    <message>
        <source>A reply with no pegs tells you a lot.</source>
        <translation>Ответ без колышков говорит о многом.</translation>
    </message>
    <message>
        <source>The small peg does not say which one.</source>
        <translation>Колышек не говорит, какая именно.</translation>
    </message>
    <message>
        <source>The order of the small pegs means nothing.</source>
        <translation>Порядок колышков ничего не значит.</translation>
    </message>
    <message>
        <source>Last reply</source>
        <translation>Последний ответ</translation>
    </message>
    <message numerus="yes">
        <source>Find the hidden row of %n peg(s)</source>
        <translation>
            <numerusform>Найдите скрытый ряд из %n фишки</numerusform>
            <numerusform>Найдите скрытый ряд из %n фишек</numerusform>
            <numerusform>Найдите скрытый ряд из %n фишек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n цифра</numerusform>
            <numerusform>%n цифры</numerusform>
            <numerusform>%n цифр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the %n hidden digit(s)</source>
        <translation>
            <numerusform>Найдите %n скрытую цифру</numerusform>
            <numerusform>Найдите %n скрытые цифры</numerusform>
            <numerusform>Найдите %n скрытых цифр</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden word</source>
        <extracomment>In any other language, say that the word is English, here and in the next two.</extracomment>
        <translation>Найдите английское слово</translation>
    </message>
    <message>
        <source>Make a guess, and small pegs will tell you how close it is.</source>
        <translation>Сделайте ход, и колышки покажут, насколько он близок.</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Ваша цель</translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Разгадан за %n ход!</numerusform>
            <numerusform>Разгадан за %n хода!</numerusform>
            <numerusform>Разгадан за %n ходов!</numerusform>
        </translation>
    </message>
    <message>
        <source>This one got away</source>
        <translation>Этот код ускользнул</translation>
    </message>
    <message>
        <source>Here is the code</source>
        <translation>Вот каким был код</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Совсем близко!</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>This game has had help.</source>
        <translation>В этой партии была помощь.</translation>
    </message>
    <message>
        <source>History notes which games had help.</source>
        <translation>В истории отмечено, в каких партиях была помощь.</translation>
    </message>
    <message>
        <source>A win with help sets no record.</source>
        <translation>Победа с помощью не идёт в рекорды.</translation>
    </message>
    <message>
        <source>Give up, and see the code?</source>
        <translation>Сдаться и увидеть код?</translation>
    </message>
    <message>
        <source>Take help? A win with help sets no record.</source>
        <translation>Взять помощь? Победа с помощью не идёт в рекорды.</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>That cannot be.</source>
        <translation>Так быть не может.</translation>
    </message>
    <message>
        <source>Row {row} earned no small pegs.</source>
        <translation>Ряд {row} не получил ни одного колышка.</translation>
    </message>
    <message>
        <source>Row {row} has no peg in place.</source>
        <translation>В ряду {row} ни одна фишка не стоит на месте.</translation>
    </message>
    <message>
        <source>Nothing is in the code twice.</source>
        <translation>В коде ничего не повторяется.</translation>
    </message>
    <message>
        <source>Remember:</source>
        <extracomment>A whole sentence follows.</extracomment>
        <translation>Вспомним:</translation>
    </message>
    <message>
        <source>No short chain of steps shows this, so I tried every code.</source>
        <translation>В несколько шагов этого не показать, поэтому пришлось перебрать все коды.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) the rows.</source>
        <translation>
            <numerusform>К рядам подходит %Ln код.</numerusform>
            <numerusform>К рядам подходят %Ln кода.</numerusform>
            <numerusform>К рядам подходят %Ln кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>They include {words}.</source>
        <extracomment>{words} is a list, such as &quot;CRANE, PLANT and SHAME&quot;.</extracomment>
        <translation>Среди них {words}.</translation>
    </message>
    <message>
        <source>They are {words}.</source>
        <translation>Это {words}.</translation>
    </message>
    <message>
        <source>I tried all the game’s everyday words against the rows.</source>
        <translation>Все обиходные слова игры сверены с рядами.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fit(s).</source>
        <translation>
            <numerusform>Подходит %Ln слово.</numerusform>
            <numerusform>Подходят %Ln слова.</numerusform>
            <numerusform>Подходят %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that fits agrees with all you marked.</source>
        <translation>Ничто из подходящего не согласуется со всеми вашими пометками.</translation>
    </message>
    <message>
        <source>This is true of every one:</source>
        <extracomment>A whole sentence follows.</extracomment>
        <translation>Для каждого верно вот что:</translation>
    </message>
    <message>
        <source>This is true of it:</source>
        <translation>Для него верно вот что:</translation>
    </message>
    <message>
        <source>No slot is left for {pegs}.</source>
        <translation>Все ячейки исключены, так что поставить {pegs} некуда.</translation>
    </message>
    <message>
        <source>The slots that are left have room for {peg} only {times}.</source>
        <translation>В оставшихся ячейках {peg} поместится только {times}.</translation>
    </message>
    <message>
        <source>You uncovered slot {slot}.</source>
        <translation>Вы открыли ячейку {slot}.</translation>
    </message>
    <message numerus="yes">
        <source>Slot(s) {slots} is/are taken.</source>
        <translation>
            <numerusform>Ячейка {slots} занята.</numerusform>
            <numerusform>Ячейки {slots} заняты.</numerusform>
            <numerusform>Ячейки {slots} заняты.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the slots that are left for {about}.</source>
        <extracomment>{about} is a list of colours, digits or letters.</extracomment>
        <translation>Сосчитайте, сколько осталось ячеек, куда можно поставить {about}.</translation>
    </message>
    <message>
        <source>That leaves no slot for {about}.</source>
        <translation>Тогда поставить {about} некуда.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place.</source>
        <translation>
            <numerusform>В ряду {row} на месте %n фишка.</numerusform>
            <numerusform>В ряду {row} на месте %n фишки.</numerusform>
            <numerusform>В ряду {row} на месте %n фишек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s).</source>
        <extracomment>In all of these, {peg} is a colour, a digit or a letter, and {pegs} is a list of them.</extracomment>
        <translation>
            <numerusform>Ряд {row} получил %n колышек.</numerusform>
            <numerusform>Ряд {row} получил %n колышка.</numerusform>
            <numerusform>Ряд {row} получил %n колышков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n small peg(s) for {either}.</source>
        <extracomment>{either} is a choice, such as &quot;red, blue or green&quot;.</extracomment>
        <translation>
            <numerusform>Остаётся %n колышек — за {either}.</numerusform>
            <numerusform>Остаются %n колышка — за {either}.</numerusform>
            <numerusform>Остаются %n колышков — за {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It/They must be for {either}.</source>
        <translation>
            <numerusform>Он — за {either}.</numerusform>
            <numerusform>Каждый — за {either}.</numerusform>
            <numerusform>Каждый — за {either}.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the code had more of those, the row would have earned more.</source>
        <translation>Будь таких фишек в коде больше, ряд получил бы больше колышков.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned only %n small peg(s), and it/they must be for {pegs}.</source>
        <translation>
            <numerusform>Ряд {row} получил только %n колышек, и он точно за {pegs}.</numerusform>
            <numerusform>Ряд {row} получил только %n колышка, и они точно за {pegs}.</numerusform>
            <numerusform>Ряд {row} получил только %n колышков, и они точно за {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We know what earned %n of them: {pegs}.</source>
        <translation>
            <numerusform>Мы знаем, что %n из них&#xa0;— за {pegs}.</numerusform>
            <numerusform>Мы знаем, что %n из них&#xa0;— за {pegs}.</numerusform>
            <numerusform>Мы знаем, что %n из них&#xa0;— за {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {pegs}, but earned only %n small peg(s).</source>
        <translation>
            <numerusform>В ряду {row} есть {pegs}, но он получил только %n колышек.</numerusform>
            <numerusform>В ряду {row} есть {pegs}, но он получил только %n колышка.</numerusform>
            <numerusform>В ряду {row} есть {pegs}, но он получил только %n колышков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves just %n peg(s) of the row to earn it/them.</source>
        <translation>
            <numerusform>В ряду остаётся только %n фишка, которая могла его получить.</numerusform>
            <numerusform>В ряду остаются только %n фишки, которые могли их получить.</numerusform>
            <numerusform>В ряду остаются только %n фишек, которые могли их получить.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every peg of row {row} earned a small peg.</source>
        <translation>Каждая фишка ряда {row} получила колышек.</translation>
    </message>
    <message numerus="yes">
        <source>Without {peg}, that row could earn only %n.</source>
        <translation>
            <numerusform>Если не считать {peg}, этот ряд мог бы получить только %n.</numerusform>
            <numerusform>Если не считать {peg}, этот ряд мог бы получить только %n.</numerusform>
            <numerusform>Если не считать {peg}, этот ряд мог бы получить только %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without {peg}, that row could earn none.</source>
        <translation>Если не считать {peg}, этот ряд не мог бы получить ни одного.</translation>
    </message>
    <message numerus="yes">
        <source>But row {row} earned only %n small peg(s), and {pegs} would earn more.</source>
        <translation>
            <numerusform>Но ряд {row} получил только %n колышек, а за {pegs} их было бы больше.</numerusform>
            <numerusform>Но ряд {row} получил только %n колышка, а за {pegs} их было бы больше.</numerusform>
            <numerusform>Но ряд {row} получил только %n колышков, а за {pegs} их было бы больше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then row {row} could not have earned its %n small peg(s).</source>
        <translation>
            <numerusform>Но тогда ряд {row} не мог бы получить %n колышек.</numerusform>
            <numerusform>Но тогда ряд {row} не мог бы получить %n колышка.</numerusform>
            <numerusform>Но тогда ряд {row} не мог бы получить %n колышков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has only %n peg(s) in place: {pegs}.</source>
        <translation>
            <numerusform>В ряду {row} на месте только %n фишка: {pegs}.</numerusform>
            <numerusform>В ряду {row} на месте только %n фишки: {pegs}.</numerusform>
            <numerusform>В ряду {row} на месте только %n фишек: {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, and it/they cannot be {others} or {last}.</source>
        <extracomment>&quot;Neither red (slot 1) nor blue (slot 3)&quot;.</extracomment>
        <translation>
            <numerusform>В ряду {row} на месте %n фишка, и это не может быть ни {others}, ни {last}.</numerusform>
            <numerusform>В ряду {row} на месте %n фишки, и среди них не может оказаться ни {others}, ни {last}.</numerusform>
            <numerusform>В ряду {row} на месте %n фишек, и среди них не может оказаться ни {others}, ни {last}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others}, {next}</source>
        <extracomment>Joins the pegs in &quot;cannot be red, blue or green&quot;, such as &quot;{others}, nor {next}&quot;.</extracomment>
        <translation>{others}, ни {next}</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, and it/they cannot be {pegs}.</source>
        <translation>
            <numerusform>В ряду {row} на месте %n фишка, и это не может быть {pegs}.</numerusform>
            <numerusform>В ряду {row} на месте %n фишки, и среди них не может оказаться {pegs}.</numerusform>
            <numerusform>В ряду {row} на месте %n фишек, и среди них не может оказаться {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} has every peg in place.</source>
        <translation>В ряду {row} все фишки на месте.</translation>
    </message>
    <message>
        <source>Row {row} has no misplaced pegs: whatever it shares with the code is in place.</source>
        <translation>В ряду {row} нет фишек «не на месте»: всё общее с кодом стоит на своих местах.</translation>
    </message>
    <message>
        <source>In row {row}, {pegs} is not in place.</source>
        <extracomment>Here {pegs} is one, with its slot or slots: &quot;red (slots 1 and 3)&quot;.</extracomment>
        <translation>В ряду {row} {pegs} не стоит на своём месте.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {peg} {times}, but only %n peg(s) in place.</source>
        <translation>
            <numerusform>В ряду {row} {peg} встречается {times}, но на месте только %n фишка.</numerusform>
            <numerusform>В ряду {row} {peg} встречается {times}, но на месте только %n фишки.</numerusform>
            <numerusform>В ряду {row} {peg} встречается {times}, но на месте только %n фишек.</numerusform>
        </translation>
    </message>
    <message>
        <source>With {peg} anywhere else in the code, the row would have a misplaced peg, and it has none.</source>
        <translation>Будь {peg} где-то ещё в коде, в ряду была бы фишка «не на месте», а таких там нет.</translation>
    </message>
    <message numerus="yes">
        <source>But row {row} has only %n peg(s) in place, and {pegs} would make more.</source>
        <translation>
            <numerusform>Но в ряду {row} на месте только %n фишка, а если считать {pegs}, их будет больше.</numerusform>
            <numerusform>Но в ряду {row} на месте только %n фишки, а если считать {pegs}, их будет больше.</numerusform>
            <numerusform>Но в ряду {row} на месте только %n фишек, а если считать {pegs}, их будет больше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then these pegs of row {row} are all wrong: {pegs}. But that leaves too few to have %n in place.</source>
        <translation>
            <numerusform>Тогда все эти фишки ряда {row} неверны: {pegs}. Но остальных не хватит, ведь на месте должно быть %n.</numerusform>
            <numerusform>Тогда все эти фишки ряда {row} неверны: {pegs}. Но остальных не хватит, ведь на месте должно быть %n.</numerusform>
            <numerusform>Тогда все эти фишки ряда {row} неверны: {pegs}. Но остальных не хватит, ведь на месте должно быть %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then {pegs} would be misplaced in row {row}, which has no misplaced pegs.</source>
        <translation>Но тогда ряд {row} получил бы «не на месте» за {pegs}, а таких фишек в нём нет.</translation>
    </message>
    <message numerus="yes">
        <source>But then {pegs} would earn row {row} more than its %n misplaced peg(s).</source>
        <translation>
            <numerusform>Но тогда за {pegs} ряд {row} получил бы больше «не на месте», а у него их только %n.</numerusform>
            <numerusform>Но тогда за {pegs} ряд {row} получил бы больше «не на месте», а у него их только %n.</numerusform>
            <numerusform>Но тогда за {pegs} ряд {row} получил бы больше «не на месте», а у него их только %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then nothing is left for slot {slot}.</source>
        <translation>Но тогда для ячейки {slot} ничего не остаётся.</translation>
    </message>
    <message>
        <source>Everything else is ruled out for slot {slot}.</source>
        <translation>Всё остальное для ячейки {slot} исключено.</translation>
    </message>
    <message>
        <source>But {peg} has to be somewhere in the code.</source>
        <translation>Но ведь {peg} точно входит в код.</translation>
    </message>
    <message>
        <source>But that leaves it no room.</source>
        <translation>Но тогда для этой фишки не остаётся места.</translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} can still be in the code.</source>
        <translation>
            <numerusform>В код может входить только {pegs}.</numerusform>
            <numerusform>В код могут входить только {pegs}.</numerusform>
            <numerusform>В код могут входить только {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n slot(s) to fill.</source>
        <translation>
            <numerusform>Заполнить нужно %n ячейку.</numerusform>
            <numerusform>Заполнить нужно %n ячейки.</numerusform>
            <numerusform>Заполнить нужно %n ячеек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But that is too little to fill %n slot(s).</source>
        <translation>
            <numerusform>Но этого мало, чтобы заполнить %n ячейку.</numerusform>
            <numerusform>Но этого мало, чтобы заполнить %n ячейки.</numerusform>
            <numerusform>Но этого мало, чтобы заполнить %n ячеек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} differ only in slot(s) {slots}.</source>
        <translation>
            <numerusform>Ряды {row} и {other} различаются только ячейкой {slots}.</numerusform>
            <numerusform>Ряды {row} и {other} различаются только ячейками {slots}.</numerusform>
            <numerusform>Ряды {row} и {other} различаются только ячейками {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} has %n more peg(s) in place.</source>
        <translation>
            <numerusform>В ряду {ahead} на месте стоит на %n фишку больше.</numerusform>
            <numerusform>В ряду {ahead} на месте стоит на %n фишки больше.</numerusform>
            <numerusform>В ряду {ahead} на месте стоит на %n фишек больше.</numerusform>
        </translation>
    </message>
    <message>
        <source>They have the same number of pegs in place.</source>
        <translation>Фишек на месте у них поровну.</translation>
    </message>
    <message>
        <source>Rows {row} and {other} have the same pegs in some order, except for {first} in row {row} and {second} in row {other}.</source>
        <translation>В рядах {row} и {other} одни и те же фишки, пусть и в разном порядке, только в ряду {row} есть {first}, а в ряду {other}&#xa0;— {second}.</translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} earned %n more small peg(s).</source>
        <translation>
            <numerusform>Ряд {ahead} получил на %n колышек больше.</numerusform>
            <numerusform>Ряд {ahead} получил на %n колышка больше.</numerusform>
            <numerusform>Ряд {ahead} получил на %n колышков больше.</numerusform>
        </translation>
    </message>
    <message>
        <source>They earned the same number of small pegs.</source>
        <translation>Колышков они получили поровну.</translation>
    </message>
    <message>
        <source>If row {row} were right in slot {any_slot}, row {other} would be wrong there, and would have too few pegs in place.</source>
        <extracomment>{any_slot} is a number or a choice, such as &quot;1 or 2&quot;.</extracomment>
        <translation>Если бы ряд {row} угадал в ячейке {any_slot}, ряд {other} там ошибся бы, и фишек на месте у него было бы слишком мало.</translation>
    </message>
    <message>
        <source>There is only one way to explain that.</source>
        <translation>Объяснение тут только одно.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} got %n small peg(s) for {pegs}.</source>
        <translation>
            <numerusform>Ряд {row} получил за {pegs} %n колышек.</numerusform>
            <numerusform>Ряд {row} получил за {pegs} %n колышка.</numerusform>
            <numerusform>Ряд {row} получил за {pegs} %n колышков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row} got nothing for {pegs}.</source>
        <translation>Ряд {row} не получил за {pegs} ничего.</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so %n of its pegs is/are in the code.</source>
        <translation>
            <numerusform>Ряд {row} получил %n колышек, значит, в нём %n фишка кода.</numerusform>
            <numerusform>Ряд {row} получил %n колышка, значит, в нём %n фишки кода.</numerusform>
            <numerusform>Ряд {row} получил %n колышков, значит, в нём %n фишек кода.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} have nothing in common, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>У рядов {row} и {other} нет ничего общего, а вместе они получили %n колышек.</numerusform>
            <numerusform>У рядов {row} и {other} нет ничего общего, а вместе они получили %n колышка.</numerusform>
            <numerusform>У рядов {row} и {other} нет ничего общего, а вместе они получили %n колышков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} share only what is not in the code, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>У рядов {row} и {other} общее только то, чего нет в коде, а вместе они получили %n колышек.</numerusform>
            <numerusform>У рядов {row} и {other} общее только то, чего нет в коде, а вместе они получили %n колышка.</numerusform>
            <numerusform>У рядов {row} и {other} общее только то, чего нет в коде, а вместе они получили %n колышков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n peg(s) of the code to be something else.</source>
        <translation>
            <numerusform>Остаётся %n фишка кода, и это что-то другое.</numerusform>
            <numerusform>Остаются %n фишки кода, и это что-то другое.</numerusform>
            <numerusform>Остаются %n фишек кода, и это что-то другое.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} is/are left for that.</source>
        <translation>
            <numerusform>Для этого остаётся только {pegs}.</numerusform>
            <numerusform>Для этого остаются только {pegs}.</numerusform>
            <numerusform>Для этого остаются только {pegs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That accounts for every peg of the code.</source>
        <translation>Это уже все фишки кода.</translation>
    </message>
    <message>
        <source>But that makes more pegs than the code has.</source>
        <translation>Но тогда фишек выходит больше, чем в коде.</translation>
    </message>
</context>
<context>
    <name>StepsView</name>
    <message>
        <source>What is known so far</source>
        <translation>Что уже известно</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>It has no “{field}”.</source>
        <translation>Не хватает поля «{field}».</translation>
    </message>
    <message>
        <source>It has an unknown field, “{value}”.</source>
        <translation>Есть неизвестное поле «{value}».</translation>
    </message>
    <message>
        <source>“{field}” cannot be “{value}”.</source>
        <translation>В поле «{field}» не может быть «{value}».</translation>
    </message>
    <message>
        <source>“{value}” in “{field}” does not fit its pegs and colours.</source>
        <translation>«{value}» в поле «{field}» не подходит к её фишкам и цветам.</translation>
    </message>
    <message>
        <source>It has more guesses ({value}) than rows.</source>
        <translation>Ходов в ней ({value}) больше, чем рядов.</translation>
    </message>
    <message>
        <source>It goes on after it has ended.</source>
        <translation>Она продолжается после своего конца.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Файл доступен только для чтения.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Диск заполнен.</translation>
    </message>
    <message>
        <source>Another program is using it.</source>
        <translation>Файл занят другой программой.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mastermind, and has been left untouched.</source>
        <translation>Файл создан более новой версией Mastermind и оставлен без изменений.</translation>
    </message>
    <message>
        <source>The system says “{detail}”.</source>
        <translation>Система сообщает: «{detail}».</translation>
    </message>
    <message>
        <source>It is larger than the limit of {detail} MB.</source>
        <translation>Файл больше допустимых {detail} МБ.</translation>
    </message>
    <message>
        <source>It is nested too deeply to be a backup.</source>
        <translation>В файле слишком глубокая вложенность для резервной копии.</translation>
    </message>
    <message>
        <source>It holds more values than a backup may.</source>
        <translation>В файле слишком много значений для резервной копии.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>Файл обрывается, не дойдя до конца.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line {detail}.</source>
        <translation>В строке {detail} нарушен формат JSON.</translation>
    </message>
    <message>
        <source>It is not a Mastermind backup.</source>
        <translation>Это не резервная копия Mastermind.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mastermind.</source>
        <translation>Файл создан более новой версией Mastermind.</translation>
    </message>
    <message>
        <source>Its game {detail} is impossible. {why}</source>
        <translation>Партия {detail} в нём невозможна. {why}</translation>
    </message>
    <message>
        <source>Entry {detail} of its “learning” list is damaged.</source>
        <translation>Запись {detail} в списке «learning» повреждена.</translation>
    </message>
    <message>
        <source>Entry {detail} of its “spoiled” list is damaged.</source>
        <translation>Запись {detail} в списке «spoiled» повреждена.</translation>
    </message>
    <message>
        <source>Entry {detail} of its “boards” list is damaged.</source>
        <translation>Запись {detail} в списке «boards» повреждена.</translation>
    </message>
    <message>
        <source>That is where your games are kept.</source>
        <translation>Там хранятся ваши партии.</translation>
    </message>
    <message>
        <source>Your games, learning and boards are not being saved to {path}. {why} You can play on, and keep them with Game ▸ Export history.</source>
        <extracomment>{why} is a whole sentence, here and below.</extracomment>
        <translation>Ваши партии, успехи в уроках и доски не сохраняются в {path}. {why} Можно играть дальше, а сохранить их командой Игра ▸ Экспорт истории.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. Any games that could be read were rescued, and the file was set aside as {path}</source>
        <translation>Файл с партиями был повреждён. Всё, что удалось прочитать, спасено, а сам файл отложен как {path}</translation>
    </message>
    <message>
        <source>The saved board could not be read, so it was set aside as {path}</source>
        <translation>Сохранённую доску не удалось прочитать, поэтому она отложена в файл {path}</translation>
    </message>
    <message>
        <source>The preferences file was damaged, so it was set aside as {path}</source>
        <translation>Файл настроек был повреждён, поэтому он отложен как {path}</translation>
    </message>
    <message>
        <source>Preferences cannot be saved to {path}</source>
        <translation>Не удаётся сохранить настройки в {path}</translation>
    </message>
    <message>
        <source>A saved game cannot be opened. {why} Your other games are safe.</source>
        <translation>Не удаётся открыть сохранённую партию. {why} Остальные партии целы.</translation>
    </message>
    <message>
        <source>A saved game cannot be opened: it is damaged, or from a newer version.</source>
        <translation>Не удаётся открыть сохранённую партию: она повреждена или создана более новой версией.</translation>
    </message>
    <message>
        <source>Your unfinished game is open in another Mastermind window.</source>
        <translation>Ваша неоконченная партия открыта в другом окне Mastermind.</translation>
    </message>
    <message>
        <source>This game went on differently somewhere else. Both are kept, this one as practice.</source>
        <translation>В другом месте эта партия продолжилась иначе. Сохранены обе, эта&#xa0;— как тренировка.</translation>
    </message>
    <message>
        <source>Changing players now would lose work that is not saved. Keep it with Game ▸ Export history, and then try again.</source>
        <translation>Если сменить игрока сейчас, несохранённое пропадёт. Сохраните его через «Игра ▸ Экспорт истории» и попробуйте снова.</translation>
    </message>
    <message>
        <source>The player could not be removed from {path}. {why}</source>
        <translation>Не удалось удалить игрока из {path}. {why}</translation>
    </message>
</context>
<context>
    <name>StrategyTree</name>
    <message>
        <source>Strategy tree</source>
        <translation>Стратегии</translation>
    </message>
    <message>
        <source>Guess {number}: {pegs}.</source>
        <translation>Ход {number}: {pegs}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln код</numerusform>
            <numerusform>%Ln кода</numerusform>
            <numerusform>%Ln кодов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>За %n ход</numerusform>
            <numerusform>За %n хода</numerusform>
            <numerusform>За %n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SwitchBox</name>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln код</numerusform>
            <numerusform>%Ln кода</numerusform>
            <numerusform>%Ln кодов</numerusform>
        </translation>
    </message>
    <message>
        <source>no code</source>
        <translation>нет кодов</translation>
    </message>
</context>
<context>
    <name>SymbolGrid</name>
    <message>
        <source>Slot {number}</source>
        <extracomment>The heading of a column.</extracomment>
        <translation>Ячейка {number}</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
</context>
<context>
    <name>TaskBar</name>
    <message>
        <source>{count} in place</source>
        <extracomment>Buttons that give the small pegs of a reply.</extracomment>
        <translation>{count} на месте</translation>
    </message>
    <message>
        <source>{count} misplaced</source>
        <translation>{count} не на месте</translation>
    </message>
</context>
<context>
    <name>TextTransfer</name>
    <message numerus="yes">
        <source>Copied %n row(s).</source>
        <translation>
            <numerusform>Скопирован %n ряд.</numerusform>
            <numerusform>Скопировано %n ряда.</numerusform>
            <numerusform>Скопировано %n рядов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring one file at a time. The board is as it was.</source>
        <translation>Переносите файлы по одному. Доска осталась прежней.</translation>
    </message>
    <message>
        <source>That is a game code, which holds no guesses. To play it, choose Game ▸ Open a friend’s code.</source>
        <translation>Это ключ партии, ходов в нём нет. Чтобы сыграть её, выберите Игра ▸ Открыть ключ партии.</translation>
    </message>
    <message>
        <source>The board was {before}. For these rows it is now {after}.</source>
        <extracomment>Both are the names of boards, such as Classic.</extracomment>
        <translation>Была доска «{before}». Для этих рядов теперь выбрана «{after}».</translation>
    </message>
    <message numerus="yes">
        <source>Read %n row(s).</source>
        <translation>
            <numerusform>Прочитан %n ряд.</numerusform>
            <numerusform>Прочитано %n ряда.</numerusform>
            <numerusform>Прочитано %n рядов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Opening with more than one digit usually tells you more.</source>
        <translation>Первый ход из нескольких разных цифр обычно даёт больше сведений.</translation>
    </message>
    <message>
        <source>Open with five different, common letters.</source>
        <translation>Начните с пяти разных частых букв.</translation>
    </message>
    <message>
        <source>Open with four different, common letters.</source>
        <translation>Начните с четырёх разных частых букв.</translation>
    </message>
    <message>
        <source>Open with six different, common letters.</source>
        <translation>Начните с шести разных частых букв.</translation>
    </message>
    <message>
        <source>Every opening is as good as any other.</source>
        <translation>Любое начало не хуже другого.</translation>
    </message>
    <message>
        <source>The best opening is a pair and two singles: {guess}.</source>
        <extracomment>{guess} is such as &quot;red, red, blue, green&quot;.</extracomment>
        <translation>Лучшее начало&#xa0;— пара и два одиночных: {guess}.</translation>
    </message>
    <message>
        <source>Opening with more than one colour usually tells you more.</source>
        <translation>Первый ход из нескольких цветов обычно даёт больше сведений.</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Pegs to choose from</source>
        <translation>Фишки на выбор</translation>
    </message>
    <message>
        <source>Remove the last peg</source>
        <translation>Убрать последнюю фишку</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
</context>
<context>
    <name>TrayPeg</name>
    <message>
        <source>Key {key}. Your note: {note}.</source>
        <translation>Клавиша {key}. Ваша пометка: {note}.</translation>
    </message>
    <message>
        <source>It is not in the code.</source>
        <translation>В коде этого нет.</translation>
    </message>
    <message>
        <source>You have tried it.</source>
        <translation>Вы её уже пробовали.</translation>
    </message>
    <message>
        <source>{peg}: {note}. Right-click to change this note.</source>
        <translation>{peg}: {note}. Правый щелчок меняет эту пометку.</translation>
    </message>
</context>
<context>
    <name>TreePage</name>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>Поставить на доску</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Too many codes fit to work out a tree. Put replies on the board until at most {most} are left.</source>
        <translation>Подходящих кодов слишком много, чтобы построить дерево. Ставьте на доску ответы, пока их не останется не больше {most}.</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Тренеру не удалось это рассчитать.</translation>
    </message>
    <message>
        <source>Playing it against every code…</source>
        <translation>Играю ею против каждого кода…</translation>
    </message>
    <message>
        <source>There are too many codes to play them all. Put a reply on the board to see how long its games are.</source>
        <translation>Кодов слишком много, чтобы сыграть против всех. Поставьте на доску ответ, чтобы увидеть, сколько длятся партии.</translation>
    </message>
    <message numerus="yes">
        <source>in %n</source>
        <extracomment>Under a bar that counts the codes which are cracked in so many guesses.</extracomment>
        <translation>
            <numerusform>за %n</numerusform>
            <numerusform>за %n</numerusform>
            <numerusform>за %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {row}: %Ln code(s).</source>
        <translation>
            <numerusform>На ходу {row} разгадан %Ln код.</numerusform>
            <numerusform>На ходу {row} разгадано %Ln кода.</numerusform>
            <numerusform>На ходу {row} разгадано %Ln кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Knuth’s own example: {guesses}.</source>
        <extracomment>{guesses} is such as &quot;1122, 1344, 3526&quot;.</extracomment>
        <translation>Пример самого Кнута: {guesses}.</translation>
    </message>
    <message>
        <source>Its way to your code: {guesses}.</source>
        <translation>Её путь к вашему коду: {guesses}.</translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message numerus="yes">
        <source>%n still to play today</source>
        <translation>
            <numerusform>На сегодня осталось: %n</numerusform>
            <numerusform>На сегодня осталось: %n</numerusform>
            <numerusform>На сегодня осталось: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>Starter</source>
        <extracomment>The small board, for a first game.</extracomment>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>The word game, whatever its words.</extracomment>
        <translation>Слово</translation>
    </message>
    <message>
        <source>Super</source>
        <extracomment>The larger board: Super Mastermind.</extracomment>
        <translation>Супер</translation>
    </message>
    <message>
        <source>Bulls and Cows</source>
        <translation>Быки и коровы</translation>
    </message>
    <message>
        <source>Number lock</source>
        <translation>Кодовый замок</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Своя доска</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Colours and a hole</source>
        <translation>Цвета и пропуск</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Цифры</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n row(s)</source>
        <extracomment>{name} is that of a word game, such as &quot;Word (German)&quot;.</extracomment>
        <translation>
            <numerusform>{name}, %n ряд</numerusform>
            <numerusform>{name}, %n ряда</numerusform>
            <numerusform>{name}, %n рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Custom {pegs}×{colours}, %n row(s)</source>
        <translation>
            <numerusform>Своя доска {pegs}×{colours}, %n ряд</numerusform>
            <numerusform>Своя доска {pegs}×{colours}, %n ряда</numerusform>
            <numerusform>Своя доска {pegs}×{colours}, %n рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, no repeats</source>
        <extracomment>{name} is that of a variant, such as Classic, here and in the next two.</extracomment>
        <translation>{name}, без повторов</translation>
    </message>
    <message>
        <source>{name}, hard</source>
        <translation>{name}, строго</translation>
    </message>
    <message>
        <source>{name}, no repeats, hard</source>
        <translation>{name}, без повторов, строго</translation>
    </message>
    <message>
        <source>{name}, with holes</source>
        <extracomment>{name} is such as &quot;Custom 4×6, 10 rows&quot;.</extracomment>
        <translation>{name}, с пропусками</translation>
    </message>
    <message>
        <source>Word (English)</source>
        <translation>Слово (английское)</translation>
    </message>
    <message>
        <source>Word (English, 4 letters)</source>
        <translation>Слово (английское, 4 буквы)</translation>
    </message>
    <message>
        <source>Word (English, 6 letters)</source>
        <translation>Слово (английское, 6 букв)</translation>
    </message>
    <message>
        <source>Word (German)</source>
        <translation>Слово (немецкое)</translation>
    </message>
    <message>
        <source>Word (Spanish)</source>
        <translation>Слово (испанское)</translation>
    </message>
    <message>
        <source>Word (French)</source>
        <translation>Слово (французское)</translation>
    </message>
    <message>
        <source>Word (Russian)</source>
        <translation>Слово (русское)</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>It could not tell these apart:</source>
        <translation>Эти коды он не различал:</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>These codes still fitted. A guess cannot tell apart those that give it the same reply.</source>
        <translation>Эти коды ещё подходили. Ход не различает те из них, что дают на него одинаковый ответ.</translation>
    </message>
    <message>
        <source>Codes left after each reply: yours first, then the better guess in blue.</source>
        <translation>Кодов после каждого ответа: сначала ваш ход, затем синим — более сильный.</translation>
    </message>
    <message>
        <source>Codes left after each reply</source>
        <translation>Кодов после ответа</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>The coach is thinking</source>
        <translation>Тренер думает</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Тренеру не удалось это рассчитать.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>English</source>
        <translation>Английские</translation>
    </message>
    <message>
        <source>An English word of five letters</source>
        <translation>Английское слово из пяти букв</translation>
    </message>
    <message>
        <source>English, 4 letters</source>
        <translation>Английские, 4 буквы</translation>
    </message>
    <message>
        <source>An English word of four letters</source>
        <translation>Английское слово из 4 букв</translation>
    </message>
    <message>
        <source>English, 6 letters</source>
        <translation>Английские, 6 букв</translation>
    </message>
    <message>
        <source>An English word of six letters</source>
        <translation>Английское слово из 6 букв</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Немецкие</translation>
    </message>
    <message>
        <source>A German word of five letters</source>
        <translation>Немецкое слово из пяти букв</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Испанские</translation>
    </message>
    <message>
        <source>A Spanish word of five letters</source>
        <translation>Испанское слово из пяти букв</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Французские</translation>
    </message>
    <message>
        <source>A French word of five letters</source>
        <translation>Французское слово из 5 букв</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Русские</translation>
    </message>
    <message>
        <source>A Russian word of five letters</source>
        <translation>Русское слово из пяти букв</translation>
    </message>
</context>
</TS>
