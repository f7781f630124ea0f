<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>After %L1 s, pins down: %2 of %3.</source>
        <translation>Через %L1 с сбито кеглей: %2 из %3.</translation>
    </message>
    <message>
        <source>The scene is cleared.</source>
        <translation>Сцена пройдена.</translation>
    </message>
    <message>
        <source>Throws tried: %1.</source>
        <translation>Испробовано бросков: %1.</translation>
    </message>
    <message>
        <source>To play the best throw: --velocity %1,%2</source>
        <translation>Чтобы сыграть лучший бросок: --velocity %1,%2</translation>
    </message>
    <message>
        <source>Pins that no throw reached: %1.</source>
        <translation>Кегли, до которых не достал ни один бросок: %1.</translation>
    </message>
    <message>
        <source>The time ran out before the search was done.</source>
        <translation>Время вышло до окончания поиска.</translation>
    </message>
    <message>
        <source>%1 s  ball %2: %3</source>
        <translation>%1 с  шар %2: %3</translation>
    </message>
    <message>
        <source>After %1 s:</source>
        <translation>Через %1 с:</translation>
    </message>
    <message>
        <source>is in a pocket</source>
        <translation>в лузе</translation>
    </message>
    <message>
        <source>is at %1, %2</source>
        <translation>в точке %1, %2</translation>
    </message>
    <message>
        <source>  ball %1, of player %2, %3</source>
        <translation>  шар %1 игрока %2 — %3</translation>
    </message>
    <message numerus="yes">
        <source>An almostBowling mesh with %n face(s).</source>
        <translation>
            <numerusform>Меш almostBowling: %n грань.</numerusform>
            <numerusform>Меш almostBowling: %n грани.</numerusform>
            <numerusform>Меш almostBowling: %n граней.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>От %1 до %2.</translation>
    </message>
    <message numerus="yes">
        <source>An almostBowling scene with %n pin(s).</source>
        <translation>
            <numerusform>Сцена almostBowling: %n кегля.</numerusform>
            <numerusform>Сцена almostBowling: %n кегли.</numerusform>
            <numerusform>Сцена almostBowling: %n кеглей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Meshes: %1</source>
        <translation>Меши: %1</translation>
    </message>
    <message>
        <source>New Collection</source>
        <translation>Новая коллекция</translation>
    </message>
    <message>
        <source>New Sokoban Levels</source>
        <translation>Новые уровни Sokoban</translation>
    </message>
    <message>
        <source>New Album</source>
        <translation>Новый альбом</translation>
    </message>
    <message>
        <source>Sokoban XML</source>
        <translation>Sokoban XML</translation>
    </message>
    <message>
        <source>First Lessons</source>
        <translation>Первые уроки</translation>
    </message>
    <message>
        <source>UltraPool table: %1 rows, %2 columns, %3 pixels to a cell</source>
        <translation>Стол UltraPool: строк — %1, столбцов — %2, пикселей на клетку — %3</translation>
    </message>
    <message>
        <source>  %1 at %2, %3, of %4 × %5 cells</source>
        <translation>  %1 в %2, %3, размером %4 × %5</translation>
    </message>
    <message>
        <source>  %1 at %2, %3</source>
        <translation>  %1 в %2, %3</translation>
    </message>
    <message>
        <source>The axis that is up in a modeller&apos;s file.</source>
        <translation>Ось, направленная вверх в файле 3D-редактора.</translation>
    </message>
    <message>
        <source>Multiply the coordinates by this.</source>
        <translation>Умножить координаты на это число.</translation>
    </message>
    <message>
        <source>Play one throw until all is still.</source>
        <translation>Сыграть один бросок, пока всё не остановится.</translation>
    </message>
    <message>
        <source>The speed that the ball starts with.</source>
        <translation>Начальная скорость шара.</translation>
    </message>
    <message>
        <source>Stop after this time.</source>
        <translation>Остановиться через это время.</translation>
    </message>
    <message>
        <source>Judge a scene by trying many throws.</source>
        <translation>Оценить сцену, испробовав много бросков.</translation>
    </message>
    <message>
        <source>How many first throws to try.</source>
        <translation>Сколько первых бросков испробовать.</translation>
    </message>
    <message>
        <source>Draw this scene of the list, counted from 1.</source>
        <translation>Нарисовать эту сцену из списка, считая с 1.</translation>
    </message>
    <message>
        <source>Give up on a map after about this many positions, in place of a time.</source>
        <translation>Прекращать поиск для карты примерно после стольких позиций, а не по времени.</translation>
    </message>
    <message>
        <source>Say how hard each map is and what it does not need, or why it cannot be won.</source>
        <translation>Сообщить, насколько трудна каждая карта и что в ней лишнее, или почему её нельзя выиграть.</translation>
    </message>
    <message>
        <source>map %1: %2 × %3, difficulty %4, %5</source>
        <translation>карта %1: %2 × %3, трудность %4, %5</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n серия</numerusform>
            <numerusform>%n серии</numerusform>
            <numerusform>%n серий</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 of %2 levels were found. Allow more time, or a larger size.</source>
        <translation>Найдено уровней: только %1 из %2. Дайте больше времени или увеличьте размер.</translation>
    </message>
    <message>
        <source>Not all levels have the difficulty that was asked for. These are the nearest.</source>
        <translation>Не у всех уровней заданная трудность. Эти к ней ближе всего.</translation>
    </message>
    <message>
        <source>Make levels for this album or game. The default is sokoban.</source>
        <translation>Создать уровни для этого альбома или игры. По умолчанию sokoban.</translation>
    </message>
    <message>
        <source>Take the game from this collection, which may define its own.</source>
        <translation>Взять игру из этой коллекции; в ней может быть определена своя.</translation>
    </message>
    <message>
        <source>Colorban&apos;s data folder: the one that holds “def”.</source>
        <translation>Папка данных Colorban: та, в которой лежит «def».</translation>
    </message>
    <message>
        <source>The largest size, with the walls. The default is 9x9.</source>
        <translation>Наибольший размер вместе со стенами. По умолчанию 9x9.</translation>
    </message>
    <message>
        <source>How many boxes. The default is 4.</source>
        <translation>Число ящиков. По умолчанию 4.</translation>
    </message>
    <message>
        <source>How many colours of box. The default is the fewest that show the game&apos;s rules.</source>
        <translation>Число цветов ящиков. По умолчанию наименьшее, при котором видны правила игры.</translation>
    </message>
    <message>
        <source>Aim at this difficulty, from 0 to 100. Without it, the harder the better.</source>
        <translation>Стремиться к этой трудности, от 0 до 100. Иначе чем труднее, тем лучше.</translation>
    </message>
    <message>
        <source>Make the walls symmetric.</source>
        <translation>Сделать стены симметричными.</translation>
    </message>
    <message>
        <source>How many levels. The default is 10.</source>
        <translation>Число уровней. По умолчанию 10.</translation>
    </message>
    <message>
        <source>Look at about this many positions in all, so that a seed repeats exactly.</source>
        <translation>Просмотреть всего примерно столько позиций, чтобы результат для зерна точно повторялся.</translation>
    </message>
    <message>
        <source>Make a collection of new levels.</source>
        <translation>Создать коллекцию новых уровней.</translation>
    </message>
    <message>
        <source>Take one map of a collection: its number, from 1, or its key.</source>
        <translation>Взять одну карту коллекции: по номеру, начиная с 1, или по ключу.</translation>
    </message>
    <message>
        <source>Play a collection in this album or game.</source>
        <translation>Играть коллекцию в этом альбоме или игре.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
    <message>
        <source>Its address is %1</source>
        <translation>Адрес: %1</translation>
    </message>
    <message>
        <source>List the collection in this album, which is made if need be.</source>
        <translation>Включить коллекцию в этот альбом; при необходимости он создаётся.</translation>
    </message>
    <message>
        <source>Define a new album in def/albums/album.jwon.txt, so that the game&apos;s page offers it.</source>
        <translation>Определить новый альбом в def/albums/album.jwon.txt, чтобы страница игры его предлагала.</translation>
    </message>
    <message>
        <source>Replace a collection that was published under the same name.</source>
        <translation>Заменить коллекцию, опубликованную под тем же именем.</translation>
    </message>
    <message>
        <source>Put a collection and its images into the real game&apos;s folder.</source>
        <translation>Поместить коллекцию и её изображения в папку настоящей игры.</translation>
    </message>
    <message>
        <source>Draw the map in this dress.</source>
        <translation>Нарисовать карту в этом оформлении.</translation>
    </message>
    <message>
        <source>Draw all maps side by side.</source>
        <translation>Нарисовать все карты рядом.</translation>
    </message>
    <message>
        <source>Replay these moves, in place of the stored ones.</source>
        <translation>Воспроизвести эти ходы вместо записанных.</translation>
    </message>
    <message>
        <source>Replay the playpaths of a collection.</source>
        <translation>Воспроизвести прохождения коллекции.</translation>
    </message>
    <message>
        <source>Give up on a map at this many megabytes.</source>
        <translation>Оставить карту по достижении стольких мегабайт.</translation>
    </message>
    <message>
        <source>Prove that the solution has the fewest of these.</source>
        <translation>Доказать, что в решении их меньше всего.</translation>
    </message>
    <message>
        <source>Store the solutions in the file.</source>
        <translation>Записать решения в файл.</translation>
    </message>
    <message>
        <source>Find out whether the maps of a collection can be won, and how.</source>
        <translation>Выяснить, можно ли выиграть карты коллекции и как.</translation>
    </message>
    <message>
        <source>What a change should do. The default is winnable for a map that cannot be won, else harder.</source>
        <translation>Что должно дать изменение. По умолчанию winnable для карты, которую нельзя выиграть, иначе harder.</translation>
    </message>
    <message>
        <source>How many suggestions for each map. The default is 10.</source>
        <translation>Сколько предложений для каждой карты. По умолчанию 10.</translation>
    </message>
    <message>
        <source>Write variants of a map that are winnable, harder or easier by one change.</source>
        <translation>Записать варианты карты, которые от одного изменения становятся решаемыми, труднее или легче.</translation>
    </message>
    <message>
        <source>Generate Levels…</source>
        <translation>Сгенерировать уровни…</translation>
    </message>
    <message>
        <source>Bred by the Generator</source>
        <translation>Созданы генератором</translation>
    </message>
    <message>
        <source>Judge a table by playing it many times.</source>
        <translation>Оценить стол, сыграв много раз.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Сколько партий сыграть.</translation>
    </message>
    <message>
        <source>Before: %1.</source>
        <translation>До: %1.</translation>
    </message>
    <message>
        <source>After: %1.</source>
        <translation>После: %1.</translation>
    </message>
    <message>
        <source>No fair table was found. This one is the nearest.</source>
        <translation>Честный стол не найден. Этот ближе всего к нему.</translation>
    </message>
    <message>
        <source>The table is fair as it is.</source>
        <translation>Стол и так честный.</translation>
    </message>
    <message>
        <source>Place balls for this many players on a table that has none.</source>
        <translation>Расставить на столе без шаров шары для стольких игроков.</translation>
    </message>
    <message>
        <source>Place this many balls for each player on a table that has none.</source>
        <translation>Расставить на столе без шаров столько шаров каждому игроку.</translation>
    </message>
    <message>
        <source>Move as few balls as it takes to make a table fair.</source>
        <translation>Переставить как можно меньше шаров, чтобы стол стал честным.</translation>
    </message>
    <message>
        <source>Draw the table with the images of the config beside it.</source>
        <translation>Рисовать стол изображениями из соседней конфигурации.</translation>
    </message>
    <message>
        <source>Play one shot until all is still.</source>
        <translation>Сыграть один удар, пока всё не остановится.</translation>
    </message>
    <message>
        <source>The cell of the ball to shoot.</source>
        <translation>Клетка шара, по которому бить.</translation>
    </message>
    <message>
        <source>How well the computer plays: beginner, good or expert.</source>
        <translation>Сила игры компьютера: beginner, good или expert.</translation>
    </message>
    <message>
        <source>Build over files that were changed by hand.</source>
        <translation>Заменить и файлы, изменённые вручную.</translation>
    </message>
    <message>
        <source>To throw as a good player aims: --velocity %1,%2</source>
        <translation>Так целится хороший игрок: --velocity %1,%2</translation>
    </message>
    <message>
        <source>Say how hard each scene of the list is.</source>
        <translation>Оценить сложность каждой сцены списка.</translation>
    </message>
    <message>
        <source>List the levels that play the same, in files and folders.</source>
        <translation>Перечислить одинаковые по игре уровни в файлах и папках.</translation>
    </message>
    <message>
        <source>Put the solutions into a web page.</source>
        <translation>Включить решения в веб-страницу.</translation>
    </message>
    <message>
        <source>Show a web page&apos;s maps in this dress.</source>
        <translation>Показать карты веб-страницы в этом оформлении.</translation>
    </message>
    <message>
        <source>Animate these moves, in place of the solution.</source>
        <translation>Анимировать эти ходы вместо решения.</translation>
    </message>
    <message>
        <source>Make the solutions of a collection shorter. Ctrl+C keeps the best so far.</source>
        <translation>Сократить решения сборника. Ctrl+C сохраняет лучшее из найденного.</translation>
    </message>
    <message>
        <source>Look for the fewest of these. The default is moves.</source>
        <translation>Искать наименьшее число этого. По умолчанию — moves.</translation>
    </message>
    <message>
        <source>Draw Sokoban levels in this skin: an image that is four tiles wide.</source>
        <translation>Рисовать уровни Sokoban в этом скине: изображении шириной в четыре плитки.</translation>
    </message>
    <message>
        <source>Have Sokoban levels made, improve them, and share a page that plays on a phone.</source>
        <translation>Создайте уровни Sokoban, улучшите их и поделитесь страницей для игры на телефоне.</translation>
    </message>
    <message>
        <source>Invent a Game</source>
        <translation>Придумать игру</translation>
    </message>
    <message>
        <source>Change Colorban&apos;s rules, dress the pieces, and play it in the real game.</source>
        <translation>Измените правила Colorban, оформите фигуры и сыграйте в настоящей игре.</translation>
    </message>
</context>
<context>
    <name>triptych::Analysis</name>
    <message>
        <source>Not decided. %1</source>
        <translation>Не решено. %1</translation>
    </message>
</context>
<context>
    <name>triptych::BrushPalette</name>
    <message>
        <source>&amp;Keep as Stamp</source>
        <translation>Сохранить как &amp;штамп</translation>
    </message>
    <message>
        <source>Add the selection to the palette, for all levels of this game.</source>
        <translation>Добавить выделенное в палитру для всех уровней этой игры.</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Штампы</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2 cells</source>
        <translation>Штамп %1 × %2</translation>
    </message>
    <message>
        <source>The right button offers to remove it.</source>
        <translation>Правой кнопкой его можно удалить.</translation>
    </message>
    <message>
        <source>Remove Stamp</source>
        <translation>Удалить штамп</translation>
    </message>
    <message>
        <source>Next Piece</source>
        <translation>Следующая фигура</translation>
    </message>
    <message>
        <source>The one below in the palette.</source>
        <translation>Та, что ниже в палитре.</translation>
    </message>
    <message>
        <source>Previous Piece</source>
        <translation>Предыдущая фигура</translation>
    </message>
    <message>
        <source>The one above in the palette.</source>
        <translation>Та, что выше в палитре.</translation>
    </message>
    <message>
        <source>Palette: %1</source>
        <translation>Палитра: %1</translation>
    </message>
</context>
<context>
    <name>triptych::CommandPalette</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Words may come in any order.</source>
        <translation>Порядок слов не важен.</translation>
    </message>
    <message>
        <source>Type the name of an action or a level</source>
        <translation>Введите название действия или уровня</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Найденное</translation>
    </message>
    <message>
        <source>Enter takes the marked one.</source>
        <translation>Enter выбирает отмеченное.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>triptych::DiskLink</name>
    <message>
        <source>Reload</source>
        <translation>Перезагрузка</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение %1…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение %1…</translation>
    </message>
    <message>
        <source>%1 was not read again.</source>
        <translation>Файл %1 не был перечитан.</translation>
    </message>
</context>
<context>
    <name>triptych::Document</name>
    <message>
        <source>This file could not be checked. %1</source>
        <translation>Этот файл не удалось проверить. %1</translation>
    </message>
</context>
<context>
    <name>triptych::Editor</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Go to &amp;Source</source>
        <translation>К &amp;тексту файла</translation>
    </message>
    <message>
        <source>Type in the file&apos;s own text.</source>
        <translation>Править сам текст файла.</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Следующая проблема</translation>
    </message>
    <message>
        <source>Previous Problem</source>
        <translation>Предыдущая проблема</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Проблемы (%1)</translation>
    </message>
    <message>
        <source>Source (round the selection)</source>
        <translation>Текст (около выделенного)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
</context>
<context>
    <name>triptych::FaultReporter</name>
    <message>
        <source>The next start offers your unsaved work back.</source>
        <translation>При следующем запуске будет предложено восстановить несохранённую работу.</translation>
    </message>
    <message>
        <source>All unsaved work has a copy, which is offered back if Triptych ends.</source>
        <translation>У всей несохранённой работы есть копия; если Triptych завершится, её можно будет восстановить.</translation>
    </message>
    <message>
        <source>Some unsaved work could not be copied. Save it now.</source>
        <translation>Часть несохранённой работы не удалось скопировать. Сохраните её сейчас.</translation>
    </message>
    <message>
        <source>Closing other tabs frees memory.</source>
        <translation>Закройте другие вкладки, чтобы освободить память.</translation>
    </message>
    <message>
        <source>It is safest to save your work, and to start Triptych again.</source>
        <translation>Надёжнее всего сохранить работу и запустить Triptych заново.</translation>
    </message>
    <message>
        <source>The details are in %1.</source>
        <translation>Подробности записаны в %1.</translation>
    </message>
    <message>
        <source>The last step may not have been done.</source>
        <translation>Последний шаг мог не выполниться.</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>Сохранить вс&amp;е</translation>
    </message>
</context>
<context>
    <name>triptych::GeneralPage</name>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (машинный перевод)</translation>
    </message>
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
        <source>The language changes at the next start.</source>
        <translation>Язык сменится при следующем запуске.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Of menus, problems and messages. The manual is in English.</source>
        <translation>Язык меню, проблем и сообщений. Руководство — на английском.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>Цвета окна.</translation>
    </message>
</context>
<context>
    <name>triptych::GridCanvas</name>
    <message>
        <source>Canvas</source>
        <translation>Холст</translation>
    </message>
    <message>
        <source>%1 columns, %2 rows</source>
        <translation>Столбцов: %1, строк: %2</translation>
    </message>
    <message>
        <source>%1 × %2 selected</source>
        <translation>Выделено %1 × %2</translation>
    </message>
    <message>
        <source>There is nothing to draw on. Problems says why.</source>
        <translation>Рисовать не на чем. Причина — на панели «Проблемы».</translation>
    </message>
    <message>
        <source>%1 at column %2, row %3</source>
        <translation>%1: столбец %2, строка %3</translation>
    </message>
</context>
<context>
    <name>triptych::GridEditor</name>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Кисть</translation>
    </message>
    <message>
        <source>Drag to draw. The right button erases, and Alt+click picks.</source>
        <translation>Ведите мышью, чтобы рисовать. Правая кнопка стирает, Alt+щелчок берёт образец.</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Ластик</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Ведите мышью, чтобы стирать.</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Заливка</translation>
    </message>
    <message>
        <source>Click to fill the like cells that touch. The right button erases them.</source>
        <translation>Щелчок заливает смежные одинаковые клетки. Правая кнопка стирает их.</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>Л&amp;иния</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases.</source>
        <translation>Ведите от одного конца к другому. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Прямоугольник</translation>
    </message>
    <message>
        <source>Drag from corner to corner; with Shift, only the outline. The right button erases.</source>
        <translation>Ведите от угла к углу; с Shift — только контур. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Выделение</translation>
    </message>
    <message>
        <source>Drag to select; Shift adds and Ctrl subtracts. Drag a selection to move it.</source>
        <translation>Ведите, чтобы выделить; Shift добавляет, Ctrl вычитает. Выделенное можно перетащить.</translation>
    </message>
    <message>
        <source>Select S&amp;ame</source>
        <translation>Выделить &amp;одинаковые</translation>
    </message>
    <message>
        <source>Click to select all like cells; Shift adds and Ctrl subtracts.</source>
        <translation>Щелчок выделяет все такие же клетки; Shift добавляет, Ctrl вычитает.</translation>
    </message>
    <message>
        <source>&amp;Pick</source>
        <translation>Пип&amp;етка</translation>
    </message>
    <message>
        <source>Click a cell to draw with what is in it.</source>
        <translation>Щёлкните клетку, чтобы рисовать её содержимым.</translation>
    </message>
    <message>
        <source>Stamp: Click to put it down. X and Y flip it, Z turns it, and Esc drops it.</source>
        <translation>Штамп: щелчок ставит его. X и Y отражают, Z поворачивает, Esc убирает.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Симметрия слева и справа</translation>
    </message>
    <message>
        <source>Draw on both sides at once.</source>
        <translation>Рисовать сразу с обеих сторон.</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Симметрия сверху и снизу</translation>
    </message>
    <message>
        <source>Draw in both halves at once.</source>
        <translation>Рисовать сразу в обеих половинах.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Copy the selection as the game&apos;s text, and make it the brush&apos;s stamp.</source>
        <translation>Копировать выделенное как текст игры и сделать его штампом кисти.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Take the clipboard&apos;s cells as a stamp, to put down with a click.</source>
        <translation>Взять клетки из буфера обмена как штамп, который ставится щелчком.</translation>
    </message>
    <message>
        <source>The clipboard holds no cells of this game.</source>
        <translation>В буфере обмена нет клеток этой игры.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить вс&amp;ё</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Снять выделение</translation>
    </message>
    <message>
        <source>Acts on the stamp in hand, else on the selection, else on the whole level.</source>
        <translation>Действует на взятый штамп, иначе на выделенное, иначе на весь уровень.</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Отразить слева направо</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Отразить сверху вниз</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>Повернуть по часовой стрелке</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>Повернуть против часовой стрелки</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Изменить &amp;размер…</translation>
    </message>
    <message>
        <source>Give a new size in numbers. The edges can be dragged too.</source>
        <translation>Задать новый размер числами. Края можно и перетаскивать.</translation>
    </message>
    <message>
        <source>Crop to the Selection</source>
        <translation>Обрезать по выделению</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>The wheel zooms at the pointer.</source>
        <translation>Колесо меняет масштаб у указателя.</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Вписать</translation>
    </message>
    <message>
        <source>Show the whole level. The middle button, or Space, pans.</source>
        <translation>Показать весь уровень. Средняя кнопка или пробел сдвигают вид.</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>С&amp;етка</translation>
    </message>
    <message>
        <source>Select: Click an object, then drag it or its handles. Drag from an empty cell to select an area.</source>
        <translation>Выделение: щёлкните объект и тяните его или его маркеры. Чтобы выделить область, тяните с пустой клетки.</translation>
    </message>
    <message>
        <source>Repeat by a Half Turn</source>
        <translation>Повторять с поворотом на 180°</translation>
    </message>
    <message>
        <source>Draw twice at once, on opposite sides of the middle.</source>
        <translation>Рисовать сразу дважды, по разные стороны от центра.</translation>
    </message>
    <message>
        <source>Repeat by Quarter Turns</source>
        <translation>Повторять с поворотами на 90°</translation>
    </message>
    <message>
        <source>Draw four times at once, all round the middle. It suits a square level.</source>
        <translation>Рисовать сразу четыре раза вокруг центра. Подходит для квадратного уровня.</translation>
    </message>
</context>
<context>
    <name>triptych::GridSession</name>
    <message>
        <source>Cut</source>
        <translation>Вырезание</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
</context>
<context>
    <name>triptych::KeysPage</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Lists the actions that have these words or keys.</source>
        <translation>Показывает действия с этими словами или клавишами.</translation>
    </message>
    <message>
        <source>Find an action or a key</source>
        <translation>Найти действие или клавишу</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>Choose an action, and press Enter to give it new keys.</source>
        <translation>Выберите действие и нажмите Enter, чтобы назначить ему новые клавиши.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Новые клавиши</translation>
    </message>
    <message>
        <source>Press the keys that the action is to have.</source>
        <translation>Нажмите клавиши, которые нужно назначить действию.</translation>
    </message>
    <message>
        <source>No Keys</source>
        <translation>Без клавиш</translation>
    </message>
    <message>
        <source>Leave this action with no keys.</source>
        <translation>Оставить это действие без клавиш.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартные</translation>
    </message>
    <message>
        <source>Give this action its standard keys.</source>
        <translation>Вернуть этому действию стандартные клавиши.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Сбросить все</translation>
    </message>
    <message>
        <source>Give every action its standard keys.</source>
        <translation>Вернуть всем действиям стандартные клавиши.</translation>
    </message>
    <message>
        <source>%1 was taken from: %2.</source>
        <translation>Сочетание %1 снято с действий: %2.</translation>
    </message>
</context>
<context>
    <name>triptych::LevelPicker</name>
    <message>
        <source>In progress</source>
        <translation>Начат</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>Пройдено %1 из %2</translation>
    </message>
</context>
<context>
    <name>triptych::MainWindow</name>
    <message>
        <source>Drop a file or a folder here to open it.</source>
        <translation>Перетащите сюда файл или папку, чтобы открыть.</translation>
    </message>
</context>
<context>
    <name>triptych::ManualWindow</name>
    <message>
        <source>Triptych Manual</source>
        <translation>Руководство Triptych</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Lists the pages that have these words.</source>
        <translation>Показывает страницы с этими словами.</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск в руководстве (на английском)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>The pages of the manual.</source>
        <translation>Страницы руководства.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>triptych::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Созд&amp;ать</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Создать…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Открыть п&amp;ример</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>Сохранить вс&amp;е</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>Вернуть сохранённ&amp;ый</translation>
    </message>
    <message>
        <source>Go back to the saved file. This can be undone.</source>
        <translation>Вернуться к сохранённому файлу. Это можно отменить.</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding…</source>
        <translation>Открыть в &amp;другой кодировке…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Отменить %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Повторить %1</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;История…</translation>
    </message>
    <message>
        <source>List all steps, and go back to any.</source>
        <translation>Показать все шаги и вернуться к любому.</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Как при открытии</translation>
    </message>
    <message>
        <source>Choose a step to go back or forward to it.</source>
        <translation>Выберите шаг, чтобы перейти к нему назад или вперёд.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>Палитра &amp;команд…</translation>
    </message>
    <message>
        <source>Find any action or level.</source>
        <translation>Найти любое действие или уровень.</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Панели</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Сбросить &amp;расположение</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Т&amp;ёмная тема</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Клавиши</translation>
    </message>
    <message>
        <source>&amp;About Triptych</source>
        <translation>&amp;О Triptych</translation>
    </message>
    <message>
        <source>Open tab</source>
        <translation>Открытая вкладка</translation>
    </message>
    <message>
        <source>Recent file</source>
        <translation>Недавний файл</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Открыть &amp;папку…</translation>
    </message>
    <message>
        <source>Show all levels of a folder in the project panel.</source>
        <translation>Показать все уровни папки на панели проекта.</translation>
    </message>
</context>
<context>
    <name>triptych::PanelButtons</name>
    <message>
        <source>Show or hide this panel.</source>
        <translation>Показать или скрыть эту панель.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln проблема</numerusform>
            <numerusform>%Ln проблемы</numerusform>
            <numerusform>%Ln проблем</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::PhysicsPane</name>
    <message>
        <source>Physics</source>
        <translation>Физика</translation>
    </message>
    <message>
        <source>In the play-test, Ctrl+Z does this too.</source>
        <translation>В пробной игре это делает и Ctrl+Z.</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Начать заново</translation>
    </message>
    <message>
        <source>Tune the Ph&amp;ysics</source>
        <translation>Настроить &amp;физику</translation>
    </message>
</context>
<context>
    <name>triptych::PickerModel</name>
    <message>
        <source>Won</source>
        <translation>Пройден</translation>
    </message>
</context>
<context>
    <name>triptych::PlayClock</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Slow Motion</source>
        <translation>&amp;Замедление</translation>
    </message>
    <message>
        <source>Play at a quarter of the speed.</source>
        <translation>Играть вчетверо медленнее.</translation>
    </message>
</context>
<context>
    <name>triptych::PlayMode</name>
    <message>
        <source>%1 has no level to play.</source>
        <translation>В %1 нет уровня для игры.</translation>
    </message>
    <message>
        <source>Play &amp;Mode</source>
        <translation>Режим и&amp;гры</translation>
    </message>
    <message>
        <source>Give the level the whole window. Esc comes back.</source>
        <translation>Отдать уровню всё окно. Esc — вернуться.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Play on the Whole Scr&amp;een</source>
        <translation>Играть во весь &amp;экран</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>Открытие отменено.</translation>
    </message>
</context>
<context>
    <name>triptych::PlayPane</name>
    <message>
        <source>Play-test</source>
        <translation>Пробная игра</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Иг&amp;ра</translation>
    </message>
    <message>
        <source>&amp;Go to the Play-Test</source>
        <translation>&amp;К пробной игре</translation>
    </message>
</context>
<context>
    <name>triptych::PlayScreen</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Предыдущий уровень</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Choose a level, and see which are won.</source>
        <translation>Выбрать уровень и увидеть, какие пройдены.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Отменить (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Restart (Shift+F5)</source>
        <translation>Начать заново (Shift+F5)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Whole Screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Go back to the editor. So does Esc.</source>
        <translation>Вернуться в редактор. То же делает Esc.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>Следующий уровень (Enter)</translation>
    </message>
    <message>
        <source>Choose a Level (Enter)</source>
        <translation>Выбрать уровень (Enter)</translation>
    </message>
    <message>
        <source>Play Again (Enter)</source>
        <translation>Сыграть ещё раз (Enter)</translation>
    </message>
    <message>
        <source>Click a level, or choose one with the arrows and press Enter. Esc goes back to the game.</source>
        <translation>Щёлкните уровень или выберите его стрелками и нажмите Enter. Esc — назад к игре.</translation>
    </message>
</context>
<context>
    <name>triptych::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>A change holds at once.</source>
        <translation>Изменения действуют сразу.</translation>
    </message>
</context>
<context>
    <name>triptych::PreviewDialog</name>
    <message>
        <source>and %L1 more</source>
        <translation>и ещё %L1</translation>
    </message>
    <message>
        <source>What will happen to each file.</source>
        <translation>Что произойдёт с каждым файлом.</translation>
    </message>
</context>
<context>
    <name>triptych::ProblemsModel</name>
    <message>
        <source>Choose this row to fix it.</source>
        <translation>Выберите эту строку, чтобы исправить.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
</context>
<context>
    <name>triptych::ProblemsPanel</name>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Choose a problem to see its place, and its fixes.</source>
        <translation>Выберите проблему, чтобы увидеть её место и исправления.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation>Открыть в другой кодировке…</translation>
    </message>
    <message>
        <source>Fix it:</source>
        <translation>Исправить:</translation>
    </message>
    <message>
        <source>Use Plain UTF-8</source>
        <translation>Использовать простой UTF-8</translation>
    </message>
    <message>
        <source>Nothing so far. The judge is still at work.</source>
        <translation>Пока ничего. Оценка ещё идёт.</translation>
    </message>
</context>
<context>
    <name>triptych::ProgressStore</name>
    <message>
        <source>Your progress cannot be written to %1 (%2). It is tried again as you play.</source>
        <translation>Не удаётся записать ваши достижения в %1 (%2). Попытки продолжатся по ходу игры.</translation>
    </message>
    <message>
        <source>Your progress was stored by a newer Triptych. It has been set aside as %1, and a new record has begun.</source>
        <translation>Ваши достижения записаны более новой версией Triptych. Файл отложен под именем %1, и запись начата заново.</translation>
    </message>
    <message>
        <source>The file of your progress is damaged. It has been set aside as %1, and a new record has begun.</source>
        <translation>Файл ваших достижений повреждён. Он отложен под именем %1, и запись начата заново.</translation>
    </message>
</context>
<context>
    <name>triptych::ProjectDock</name>
    <message>
        <source>&amp;Project</source>
        <translation>П&amp;роект</translation>
    </message>
    <message>
        <source>Pro&amp;ject Panel</source>
        <translation>Панель про&amp;екта</translation>
    </message>
    <message>
        <source>&amp;Find by Title</source>
        <translation>&amp;Найти по названию</translation>
    </message>
    <message>
        <source>All files are checked. %1</source>
        <translation>Все файлы проверены. %1</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>Check &amp;All</source>
        <translation>Проверить &amp;всё</translation>
    </message>
    <message>
        <source>Check every file, and judge every level thoroughly.</source>
        <translation>Проверить каждый файл и тщательно оценить каждый уровень.</translation>
    </message>
    <message>
        <source>&amp;Export Many…</source>
        <translation>&amp;Экспортировать несколько…</translation>
    </message>
    <message>
        <source>Export what is selected, or else the whole folder.</source>
        <translation>Экспортировать выделенное, иначе — всю папку.</translation>
    </message>
    <message>
        <source>Close Fol&amp;der</source>
        <translation>&amp;Закрыть папку</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Созд&amp;ать</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>Новая папка…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Пере&amp;именовать…</translation>
    </message>
    <message>
        <source>The files that refer to it are mended.</source>
        <translation>Ссылки в других файлах будут исправлены.</translation>
    </message>
    <message>
        <source>&amp;Move to Folder…</source>
        <translation>Пере&amp;местить в папку…</translation>
    </message>
    <message>
        <source>Move to Folder</source>
        <translation>Перемещение в папку</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>В &amp;корзину…</translation>
    </message>
    <message>
        <source>&amp;Show in Folder</source>
        <translation>Показать в п&amp;апке</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>Копировать п&amp;уть</translation>
    </message>
    <message>
        <source>%1 is not a level. It is listed because a level uses it.</source>
        <translation>%1 — не уровень. Файл в списке, потому что его использует уровень.</translation>
    </message>
</context>
<context>
    <name>triptych::ProjectPanel</name>
    <message>
        <source>Only What Needs Attention</source>
        <translation>Только то, что требует внимания</translation>
    </message>
    <message>
        <source>Show only the levels with a problem or a bad verdict.</source>
        <translation>Показывать только уровни с проблемой или плохой оценкой.</translation>
    </message>
    <message>
        <source>Stop Checking</source>
        <translation>Остановить проверку</translation>
    </message>
    <message>
        <source>Find by title</source>
        <translation>Поиск по названию</translation>
    </message>
    <message>
        <source>Finds levels by their titles, and files by name.</source>
        <translation>Находит уровни по названию, а файлы — по имени.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>New, rename, move, check and export.</source>
        <translation>Создать, переименовать, переместить, проверить, экспортировать.</translation>
    </message>
    <message>
        <source>Check All</source>
        <translation>Проверить всё</translation>
    </message>
    <message>
        <source>How much has been checked.</source>
        <translation>Сколько уже проверено.</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Чтение папки…</translation>
    </message>
    <message>
        <source>This folder has no levels yet. Right-click to make one.</source>
        <translation>В этой папке пока нет уровней. Создайте уровень правой кнопкой мыши.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln файл</numerusform>
            <numerusform>%Ln файла</numerusform>
            <numerusform>%Ln файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>triptych::ProjectProblems</name>
    <message>
        <source>Problems of the selection</source>
        <translation>Проблемы выделенного</translation>
    </message>
    <message>
        <source>Click a problem to go to its place.</source>
        <translation>Щёлкните проблему, чтобы перейти к её месту.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
</context>
<context>
    <name>triptych::ProjectView</name>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Double-click a level to open it.</source>
        <translation>Двойной щелчок открывает уровень.</translation>
    </message>
</context>
<context>
    <name>triptych::ShareDialog</name>
    <message>
        <source>This file, all that it needs, and a picture: for someone who has Triptych or the game.</source>
        <translation>Этот файл, всё, что ему нужно, и картинка: для того, у кого есть Triptych или игра.</translation>
    </message>
    <message>
        <source>A GIF that repeats, to post in a forum or a chat.</source>
        <translation>Повторяющийся GIF для форума или чата.</translation>
    </message>
    <message>
        <source>One file that plays in any browser, on a phone too. It needs no network and no Triptych.</source>
        <translation>Один файл, в который можно играть в любом браузере, даже на телефоне. Ему не нужны ни сеть, ни Triptych.</translation>
    </message>
    <message>
        <source>&amp;Include the solutions</source>
        <translation>&amp;Включить решения</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Вид файла</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>Файл создаётся…</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Маленький</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Большой</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>What the file is to hold.</source>
        <translation>Что должно быть в файле.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>A smaller picture gives a smaller file.</source>
        <translation>Чем меньше картинка, тем меньше файл.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>How many times as fast as usual it plays.</source>
        <translation>Во сколько раз быстрее обычного идёт показ.</translation>
    </message>
    <message>
        <source>Include the solutions</source>
        <translation>Включить решения</translation>
    </message>
    <message>
        <source>Players can then watch them.</source>
        <translation>Тогда игроки смогут их посмотреть.</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
    <message>
        <source>&amp;Open in the Browser</source>
        <translation>&amp;Открыть в браузере</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Сохранить…</translation>
    </message>
    <message>
        <source>Not in it: %1</source>
        <translation>Не войдёт: %1</translation>
    </message>
    <message>
        <source>The file will be incomplete.</source>
        <translation>Файл будет неполным.</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
    <message>
        <source>No browser could be started. Save the file, and open it in one.</source>
        <translation>Не удалось запустить браузер. Сохраните файл и откройте его в браузере.</translation>
    </message>
</context>
<context>
    <name>triptych::SharePreview</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
</context>
<context>
    <name>triptych::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Ввод</translation>
    </message>
</context>
<context>
    <name>triptych::Tab</name>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that tab first, or choose another name.</source>
        <translation>Файл %1 открыт в другой вкладке. Сначала закройте её или выберите другое имя.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Другая программа изменила %1.</translation>
    </message>
    <message>
        <source>Saving now replaces its changes with yours.</source>
        <translation>Сохранение заменит её изменения вашими.</translation>
    </message>
    <message>
        <source>Replace Its Changes</source>
        <translation>Заменить её изменения</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Сохранить в UTF-8</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Сохранить изменения в %1?</translation>
    </message>
    <message>
        <source>If you do not, they are lost.</source>
        <translation>Иначе они будут потеряны.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>От&amp;бросить</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Возврат к сохранённому</translation>
    </message>
    <message>
        <source>Reopen with Encoding</source>
        <translation>Открыть в другой кодировке</translation>
    </message>
    <message>
        <source>Read the file as:</source>
        <translation>Читать файл как:</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Повторное открытие</translation>
    </message>
    <message>
        <source>Another program has changed %1, and your version differs.</source>
        <translation>Другая программа изменила %1, и ваша версия отличается.</translation>
    </message>
    <message>
        <source>Load Its Version</source>
        <translation>Загрузить её версию</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузка</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Оставить мою</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Save it to keep it.</source>
        <translation>Файла %1 больше нет на диске. Сохраните его, чтобы не потерять.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
</context>
<context>
    <name>triptych::Tabs</name>
    <message>
        <source>Open documents</source>
        <translation>Открытые документы</translation>
    </message>
    <message>
        <source>Ctrl+Tab goes to the next one.</source>
        <translation>Ctrl+Tab переходит к следующему.</translation>
    </message>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>Несохранённая работа не защищена от сбоя. %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Сохранено: %1.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>This is your own copy, in %1.</source>
        <translation>Это ваша собственная копия в %1.</translation>
    </message>
    <message>
        <source>Save %1 first?</source>
        <translation>Сначала сохранить %1?</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Сохранить…</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ещё не сохранён</translation>
    </message>
    <message>
        <source>Triptych ended before this work was saved. Do you want it back?</source>
        <translation>Triptych завершился до того, как эта работа была сохранена. Вернуть её?</translation>
    </message>
    <message>
        <source>Cancel keeps it for the next start.</source>
        <translation>«Отмена» оставит её до следующего запуска.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>От&amp;бросить</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>Восстановление несохранённой работы</translation>
    </message>
    <message>
        <source>Other files go beside it, so it needs a folder.</source>
        <translation>Рядом с ним будут лежать другие файлы, поэтому ему нужна папка.</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Открыть папку</translation>
    </message>
</context>
<context>
    <name>triptych::Tr</name>
    <message>
        <source>Write %1</source>
        <translation>Записать %1</translation>
    </message>
    <message>
        <source>Take it out of the list</source>
        <translation>Убрать из списка</translation>
    </message>
    <message>
        <source>%1: %2 Rename the file, or export the level set.</source>
        <translation>%1: %2 Переименуйте файл или экспортируйте набор уровней.</translation>
    </message>
    <message>
        <source>There is no file %1 in this folder. Put it there, or name another.</source>
        <translation>В этой папке нет файла %1. Поместите его туда или укажите другой.</translation>
    </message>
    <message>
        <source>The file is called %1. Only on Windows will the game find it as %2.</source>
        <translation>Файл называется %1. Под именем %2 игра найдёт его только в Windows.</translation>
    </message>
    <message>
        <source>The list has no scenes. Add one.</source>
        <translation>В списке нет сцен. Добавьте сцену.</translation>
    </message>
    <message>
        <source>Work out this normal again</source>
        <translation>Пересчитать эту нормаль</translation>
    </message>
    <message>
        <source>Work out all %L1 again</source>
        <translation>Пересчитать все (%L1)</translation>
    </message>
    <message>
        <source>Face %1 has no area, so it is neither seen nor hit. Delete it.</source>
        <translation>У грани %1 нет площади: её не видно, и в неё нельзя попасть. Удалите её.</translation>
    </message>
    <message>
        <source>Delete this face</source>
        <translation>Удалить эту грань</translation>
    </message>
    <message>
        <source>Delete all %L1</source>
        <translation>Удалить все (%L1)</translation>
    </message>
    <message>
        <source>The NORM of face %1 is not a unit vector, and the game collides by it.</source>
        <translation>NORM грани %1 — не единичный вектор, а игра считает по нему столкновения.</translation>
    </message>
    <message>
        <source>The NORM of face %1 opposes its winding: it is seen from one side and solid from the other.</source>
        <translation>NORM грани %1 противоречит порядку её вершин: она видна с одной стороны, а твёрдая с другой.</translation>
    </message>
    <message>
        <source>Turn the face to its NORM</source>
        <translation>Развернуть грань по её NORM</translation>
    </message>
    <message>
        <source>Turn all %L1 to their NORM</source>
        <translation>Развернуть все (%L1) по их NORM</translation>
    </message>
    <message>
        <source>The NORM of face %1 is not at a right angle to it, and the game collides by it.</source>
        <translation>NORM грани %1 не перпендикулярен ей, а игра считает по нему столкновения.</translation>
    </message>
    <message>
        <source>A scene&apos;s colours go from 0.0 to 1.0.</source>
        <translation>Цвета сцены задаются от 0.0 до 1.0.</translation>
    </message>
    <message>
        <source>%1 has errors. Open it to see them.</source>
        <translation>В %1 есть ошибки. Откройте файл, чтобы их увидеть.</translation>
    </message>
    <message>
        <source>%1 has no faces. Open it and add some.</source>
        <translation>В %1 нет граней. Откройте файл и добавьте их.</translation>
    </message>
    <message>
        <source>Make it %L1</source>
        <translation>Задать %L1</translation>
    </message>
    <message>
        <source>%1 needs a radius above 0.</source>
        <translation>%1: радиус должен быть больше 0.</translation>
    </message>
    <message>
        <source>%1 needs a mass above 0.</source>
        <translation>%1: масса должна быть больше 0.</translation>
    </message>
    <message>
        <source>%1 collides with a radius of %L2, but its mesh is drawn with one of %L3. Change the radius, or use a scaled copy of the mesh.</source>
        <translation>%1: радиус столкновений — %L2, а меш рисуется с радиусом %L3. Измените радиус или возьмите масштабированную копию меша.</translation>
    </message>
    <message>
        <source>Make the radius %L1</source>
        <translation>Задать радиус %L1</translation>
    </message>
    <message>
        <source>Put it on the surface</source>
        <translation>Поставить на поверхность</translation>
    </message>
    <message>
        <source>%1 starts below lowerBound, so it is off the field at once. Raise it, or lower the bound.</source>
        <translation>%1 начинает ниже lowerBound и сразу выбывает. Поднимите тело или опустите границу.</translation>
    </message>
    <message>
        <source>%1 is sunk in the collision mesh. Move it out.</source>
        <translation>%1 утопает в меше столкновений. Выдвиньте тело наружу.</translation>
    </message>
    <message>
        <source>%1 has nothing under it. Move it over the collision mesh.</source>
        <translation>%1 висит над пустотой. Поместите тело над мешем столкновений.</translation>
    </message>
    <message>
        <source>Move %1 aside</source>
        <translation>Отодвинуть: %1</translation>
    </message>
    <message>
        <source>%1 overlaps %2. Move them apart.</source>
        <translation>%1 и %2 пересекаются. Раздвиньте их.</translation>
    </message>
    <message>
        <source>%1 falls off before any throw. Put it on level ground.</source>
        <translation>%1 падает ещё до броска. Поставьте тело на ровное место.</translation>
    </message>
    <message numerus="yes">
        <source>Throws that reach %1: none found in %n.</source>
        <translation>
            <numerusform>%1: за %n попытку не найдено броска, который достаёт до неё.</numerusform>
            <numerusform>%1: за %n попытки не найдено броска, который достаёт до неё.</numerusform>
            <numerusform>%1: за %n попыток не найдено броска, который достаёт до неё.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throws that clear the scene: none found.</source>
        <translation>Бросков, проходящих сцену, не найдено.</translation>
    </message>
    <message>
        <source>A COLOR takes whole numbers from 0 to 255.</source>
        <translation>COLOR принимает целые числа от 0 до 255.</translation>
    </message>
    <message>
        <source>Use the nearest colour</source>
        <translation>Взять ближайший цвет</translation>
    </message>
    <message>
        <source>This face needs %1 here. A face is NORM, then three times COLOR and COORD.</source>
        <translation>Здесь грани нужно %1. Грань — это NORM, затем трижды COLOR и COORD.</translation>
    </message>
    <message>
        <source>almostBowling scene</source>
        <translation>Сцена almostBowling</translation>
    </message>
    <message>
        <source>almostBowling level set</source>
        <translation>Набор уровней almostBowling</translation>
    </message>
    <message>
        <source>almostBowling mesh</source>
        <translation>Меш almostBowling</translation>
    </message>
    <message>
        <source>The game reads files from its own folder only, so a name cannot have a slash.</source>
        <translation>Игра читает файлы только из своей папки, поэтому в имени не может быть косой черты.</translation>
    </message>
    <message>
        <source>The game cannot read a file name that has a space.</source>
        <translation>Игра не может прочитать имя файла с пробелом.</translation>
    </message>
    <message>
        <source>The game also runs on Windows, where a file name cannot have any of * ? : &quot; &lt; &gt; |.</source>
        <translation>Игра работает и в Windows, где в имени файла не может быть знаков * ? : &quot; &lt; &gt; |.</translation>
    </message>
    <message>
        <source>A mesh starts with numfaces. Add it.</source>
        <translation>Меш начинается с numfaces. Добавьте это слово.</translation>
    </message>
    <message>
        <source>Add numfaces</source>
        <translation>Добавить numfaces</translation>
    </message>
    <message>
        <source>A mesh may have %L1 faces at most.</source>
        <translation>Число граней в меше не может превышать %L1.</translation>
    </message>
    <message>
        <source>A vertex is not a finite number.</source>
        <translation>Координата вершины — не конечное число.</translation>
    </message>
    <message>
        <source>Cannot import %1: %2</source>
        <translation>Не удаётся импортировать %1: %2</translation>
    </message>
    <message>
        <source>It is not OBJ, PLY, glTF, Collada or STL.</source>
        <translation>Это не OBJ, PLY, glTF, Collada или STL.</translation>
    </message>
    <message>
        <source>A mesh may be %1 MB at most.</source>
        <translation>Меш может занимать не более %1 МБ.</translation>
    </message>
    <message>
        <source>It has no faces.</source>
        <translation>В нём нет граней.</translation>
    </message>
    <message>
        <source>The mesh has no faces to export.</source>
        <translation>В меше нет граней для экспорта.</translation>
    </message>
    <message>
        <source>Cannot export %1: %2</source>
        <translation>Не удаётся экспортировать %1: %2</translation>
    </message>
    <message>
        <source>The level set needs %1, which is not in %2.</source>
        <translation>Набору уровней нужен файл %1, а в %2 его нет.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Тяготение</translation>
    </message>
    <message>
        <source>How fast things fall, in units a second squared.</source>
        <translation>Как быстро падают тела, в единицах на секунду в квадрате.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Трение</translation>
    </message>
    <message>
        <source>How well a body grips the ground. At 0 it slides and never rolls.</source>
        <translation>Сцепление тела с землёй. При 0 оно скользит и не катится.</translation>
    </message>
    <message>
        <source>Ground bounce</source>
        <translation>Отскок от земли</translation>
    </message>
    <message>
        <source>The share of its speed that a body keeps when it hits a floor or a wall.</source>
        <translation>Доля скорости, которую тело сохраняет при ударе о пол или стену.</translation>
    </message>
    <message>
        <source>Pin bounce</source>
        <translation>Отскок от кеглей</translation>
    </message>
    <message>
        <source>How lively a hit between the ball and the pins is.</source>
        <translation>Насколько упруг удар шара о кегли.</translation>
    </message>
    <message>
        <source>Rolling drag</source>
        <translation>Трение качения</translation>
    </message>
    <message>
        <source>How fast a rolling body slows, as a share of gravity.</source>
        <translation>Как быстро замедляется катящееся тело, в долях тяготения.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Предел скорости</translation>
    </message>
    <message>
        <source>The fastest throw, in units a second.</source>
        <translation>Самый быстрый бросок, в единицах в секунду.</translation>
    </message>
    <message>
        <source>Time for a throw</source>
        <translation>Время на бросок</translation>
    </message>
    <message>
        <source>The seconds until the ball is put back.</source>
        <translation>Через сколько секунд шар возвращается на место.</translation>
    </message>
    <message>
        <source>The scene has no collision mesh to play on.</source>
        <translation>У сцены нет меша столкновений, играть не на чем.</translation>
    </message>
    <message>
        <source>The collision mesh %1 is missing, so there is nothing to play on.</source>
        <translation>Меш столкновений %1 отсутствует, играть не на чем.</translation>
    </message>
    <message>
        <source>The collision mesh %1 is empty, so there is nothing to play on.</source>
        <translation>Меш столкновений %1 пуст, играть не на чем.</translation>
    </message>
    <message>
        <source>%1 needs a radius of at least 0.01, and a mass from 0.00001 to 100000.</source>
        <translation>%1: нужен радиус не меньше 0.01 и масса от 0.00001 до 100000.</translation>
    </message>
    <message>
        <source>The scene is too large to play: all of it must lie within 100000 of the origin.</source>
        <translation>Сцена слишком велика для игры: всё должно лежать не дальше 100000 от начала координат.</translation>
    </message>
    <message>
        <source>Too many pins start inside each other. Move them apart to play.</source>
        <translation>Слишком много кеглей стоят друг в друге. Раздвиньте их, чтобы играть.</translation>
    </message>
    <message>
        <source>The scene has no pins, so it is never cleared.</source>
        <translation>В сцене нет кеглей, поэтому её нельзя пройти.</translation>
    </message>
    <message>
        <source>Throws that down a pin: none found.</source>
        <translation>Бросков, сбивающих кеглю, не найдено.</translation>
    </message>
    <message>
        <source>Fewest throws found that clear the scene: %1.</source>
        <translation>Наименьшее найденное число бросков для прохождения: %1.</translation>
    </message>
    <message>
        <source>%1 takes numbers, such as 1.5, and not “%2”.</source>
        <translation>%1 принимает числа, например 1.5, а не «%2».</translation>
    </message>
    <message>
        <source>%1 has “%2”. The game cannot use nan or inf: give a finite number.</source>
        <translation>В %1 стоит «%2». Игра не понимает nan и inf: укажите конечное число.</translation>
    </message>
    <message>
        <source>%1 takes three numbers, and has “%2”.</source>
        <translation>%1 принимает три числа, а здесь «%2».</translation>
    </message>
    <message>
        <source>%1 has “%2”. Put three numbers in brackets: [1.0, 2.0, 3.0].</source>
        <translation>В %1 стоит «%2». Запишите три числа в скобках: [1.0, 2.0, 3.0].</translation>
    </message>
    <message>
        <source>%1 has a decimal comma in “%2”. Write a point.</source>
        <translation>В %1 десятичная запятая: «%2». Поставьте точку.</translation>
    </message>
    <message>
        <source>%1 has no value. Write one after it.</source>
        <translation>У %1 нет значения. Запишите его следом.</translation>
    </message>
    <message>
        <source>The game does not expect “%1” here. Correct it or remove it.</source>
        <translation>Игра не ожидает здесь «%1». Исправьте или удалите это.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>%1 says “%2”, but must be %3: the number that follow.</source>
        <translation>В %1 указано «%2», а должно быть %3 — столько идёт следом.</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>Задать для %1 значение %2</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>Кегля %1</translation>
    </message>
    <message>
        <source>This keyword is spelt %1.</source>
        <translation>Это ключевое слово пишется так: %1.</translation>
    </message>
    <message>
        <source>The game reads keywords in a fixed order. Put %1 before %2.</source>
        <translation>Игра читает ключевые слова в строгом порядке. Поставьте %1 перед %2.</translation>
    </message>
    <message>
        <source>A scene may have %1 pins at most. The rest are not read.</source>
        <translation>Число кеглей в сцене не может превышать %1. Остальные не читаются.</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>%1 has no %2. Add it.</source>
        <translation>%1: нет %2. Добавьте это слово.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить %1</translation>
    </message>
    <message>
        <source>A scene list starts with numscenes. Add it.</source>
        <translation>Список сцен начинается с numscenes. Добавьте это слово.</translation>
    </message>
    <message>
        <source>Add numscenes</source>
        <translation>Добавить numscenes</translation>
    </message>
    <message>
        <source>There is no such scene.</source>
        <translation>Такой сцены нет.</translation>
    </message>
    <message>
        <source>Turn %L1°</source>
        <translation>Поворот %L1°</translation>
    </message>
    <message>
        <source>Scale × %L1</source>
        <translation>Масштаб × %L1</translation>
    </message>
    <message>
        <source>Move X %L1  Y %L2  Z %L3</source>
        <translation>Сдвиг X %L1  Y %L2  Z %L3</translation>
    </message>
    <message>
        <source>There is no game “%1”.</source>
        <translation>Игры «%1» нет.</translation>
    </message>
    <message>
        <source>The game “%1” is based on itself.</source>
        <translation>Игра «%1» основана на самой себе.</translation>
    </message>
    <message>
        <source>The game “%1” has more bases than the limit of %2.</source>
        <translation>У игры «%1» больше основ, чем допускает предел (%2).</translation>
    </message>
    <message>
        <source>This map has no hero. Place one.</source>
        <translation>На этой карте нет героя. Поставьте его.</translation>
    </message>
    <message>
        <source>This map has no target, so it cannot be won.</source>
        <translation>На этой карте нет целей, поэтому её нельзя выиграть.</translation>
    </message>
    <message numerus="yes">
        <source>A win takes %n piece(s) at home, and by their kinds and colours only %1 can be.</source>
        <translation>
            <numerusform>Для победы нужна %n фигура на цели, а по видам и цветам возможно только %1.</numerusform>
            <numerusform>Для победы нужны %n фигуры на целях, а по видам и цветам возможно только %1.</numerusform>
            <numerusform>Для победы нужно %n фигур на целях, а по видам и цветам возможно только %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boxes and targets differ in number: %1 and %2.</source>
        <translation>Число ящиков и целей различается: %1 и %2.</translation>
    </message>
    <message>
        <source>This %1 is out of play, and still counts toward a win.</source>
        <translation>«%1» находится вне игры, но учитывается для победы.</translation>
    </message>
    <message>
        <source>The wall has a gap here. Close it.</source>
        <translation>Здесь в стене брешь. Закройте её.</translation>
    </message>
    <message>
        <source>Add a wall</source>
        <translation>Добавить стену</translation>
    </message>
    <message>
        <source>A reference needs :::akey too.</source>
        <translation>Ссылке нужен ещё и :::akey.</translation>
    </message>
    <message>
        <source>This blank line cuts a board into two maps. Remove it.</source>
        <translation>Эта пустая строка делит поле на две карты. Удалите её.</translation>
    </message>
    <message>
        <source>Join the two boards</source>
        <translation>Соединить два поля</translation>
    </message>
    <message>
        <source>Map %1 has the key “%2” too.</source>
        <translation>У карты %1 тоже ключ «%2».</translation>
    </message>
    <message>
        <source>Number the key</source>
        <translation>Пронумеровать ключ</translation>
    </message>
    <message>
        <source>After the limit of %1, no more problems of the kind “%2” are listed.</source>
        <translation>Достигнут предел (%1): другие проблемы вида «%2» не показаны.</translation>
    </message>
    <message>
        <source>This file holds no map.</source>
        <translation>В этом файле нет карт.</translation>
    </message>
    <message>
        <source>Write :::image=WHAT=FILE, where WHAT is a symbol, a breed or BREED_X_Y.</source>
        <translation>Пишите :::image=ЧТО=ФАЙЛ, где ЧТО — символ, вид или ВИД_X_Y.</translation>
    </message>
    <message>
        <source>The album has no dress “%1”, so this one starts from the base dress.</source>
        <translation>В альбоме нет оформления «%1», поэтому это строится на базовом.</translation>
    </message>
    <message>
        <source>The image %1 lies on the web, and Triptych fetches nothing.</source>
        <translation>Изображение %1 находится в сети, а Triptych ничего не скачивает.</translation>
    </message>
    <message>
        <source>The image %1 is missing.</source>
        <translation>Изображение %1 отсутствует.</translation>
    </message>
    <message>
        <source>“%1” is no breed, such as box_a.</source>
        <translation>«%1» — не вид (такой, как box_a).</translation>
    </message>
    <message>
        <source>There is no post_definition “%1”. There are: %2.</source>
        <translation>Нет post_definition «%1». Есть: %2.</translation>
    </message>
    <message>
        <source>%1 takes a whole number, 0 or more.</source>
        <translation>%1 принимает целое число от 0.</translation>
    </message>
    <message>
        <source>An entry is push, pull, swap, leap, jump, pass or block.</source>
        <translation>Допустимы push, pull, swap, leap, jump, pass и block.</translation>
    </message>
    <message>
        <source>The game keeps its own “%1”, and ignores this one. Give it another key.</source>
        <translation>Игра оставит своё «%1», а это пропустит. Дайте ему другой ключ.</translation>
    </message>
    <message>
        <source>With herding, or with pull or swap and a limit above 1, the original game may play a home-made game otherwise.</source>
        <translation>При стадности, а также при pull или swap с пределом больше 1 оригинал может вести самодельную игру иначе.</translation>
    </message>
    <message>
        <source>There is no game “%1”. Name this album&apos;s game with gkey.</source>
        <translation>Игры «%1» нет. Укажите игру этого альбома через gkey.</translation>
    </message>
    <message>
        <source>There is no album “%1”.</source>
        <translation>Альбома «%1» нет.</translation>
    </message>
    <message>
        <source>There is no album or game “%1”.</source>
        <translation>Нет ни альбома, ни игры «%1».</translation>
    </message>
    <message>
        <source>These counts are wrong: the playpath makes %1.</source>
        <translation>Эти числа неверны: прохождение даёт %1.</translation>
    </message>
    <message>
        <source>Correct the counts</source>
        <translation>Исправить числа</translation>
    </message>
    <message>
        <source>Playpath %1 is stored as a solution, and does not win.</source>
        <translation>Прохождение %1 записано как решение, но не выигрывает.</translation>
    </message>
    <message>
        <source>Playpath %1 stops at move %2. %3</source>
        <translation>Прохождение %1 обрывается на ходу %2. %3</translation>
    </message>
    <message>
        <source>Remove the playpath</source>
        <translation>Удалить прохождение</translation>
    </message>
    <message>
        <source>Map %1: %2</source>
        <translation>Карта %1: %2</translation>
    </message>
    <message>
        <source>characters that are not UTF-8 (read the file in its own encoding)</source>
        <translation>символы не в UTF-8 (прочитайте файл в его кодировке)</translation>
    </message>
    <message>
        <source>%1 (map %2)</source>
        <translation>%1 (карта %2)</translation>
    </message>
    <message>
        <source>the rules of the game “%1”</source>
        <translation>правила игры «%1»</translation>
    </message>
    <message>
        <source>colours, hero targets or a second hero</source>
        <translation>цвета, цели героев или второй герой</translation>
    </message>
    <message>
        <source>dresses</source>
        <translation>оформления</translation>
    </message>
    <message>
        <source>playpaths</source>
        <translation>прохождения</translation>
    </message>
    <message>
        <source>notes and credits</source>
        <translation>заметки и сведения об авторах</translation>
    </message>
    <message>
        <source>The game drops a row that has only one #. Add a second.</source>
        <translation>Игра отбрасывает строку с единственным #. Добавьте второй.</translation>
    </message>
    <message>
        <source>Between spaces a dot is bare ground. For a target, write 0.</source>
        <translation>Точка между пробелами — пустой пол. Для цели пишите 0.</translation>
    </message>
    <message>
        <source>Make it a target</source>
        <translation>Сделать целью</translation>
    </message>
    <message>
        <source>A cell holds one ground, one wall or target, and one hero or box at most.</source>
        <translation>В клетке может быть не более одного пола, одной стены или цели и одного героя или ящика.</translation>
    </message>
    <message>
        <source>Keep the last of each</source>
        <translation>Оставить последнее из каждого</translation>
    </message>
    <message>
        <source>Write the ground first, or the game can miss a target on it.</source>
        <translation>Пишите пол первым, иначе игра может не заметить цель на нём.</translation>
    </message>
    <message>
        <source>Put the ground first</source>
        <translation>Поставить пол первым</translation>
    </message>
    <message>
        <source>The game reads the space before a compact row as a wall.</source>
        <translation>Пробел перед компактной строкой игра читает как стену.</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>Удалить пробел</translation>
    </message>
    <message>
        <source>“%1” is no symbol of a board, and is read as a wall.</source>
        <translation>«%1» — не символ поля и читается как стена.</translation>
    </message>
    <message>
        <source>Colorban or Sokoban collection</source>
        <translation>Коллекция Colorban или Sokoban</translation>
    </message>
    <message>
        <source>The game does not read a directive in this form. Write “%1”.</source>
        <translation>В таком виде игра не читает директиву. Пишите «%1».</translation>
    </message>
    <message>
        <source>Rewrite the directive</source>
        <translation>Переписать директиву</translation>
    </message>
    <message>
        <source>This map has no :::board_end, so its notes are read as rows.</source>
        <translation>У этой карты нет :::board_end, поэтому её заметки читаются как строки поля.</translation>
    </message>
    <message>
        <source>End the board</source>
        <translation>Завершить поле</translation>
    </message>
    <message>
        <source>The game reads a credit only after :::board_end.</source>
        <translation>Сведения об авторе игра читает только после :::board_end.</translation>
    </message>
    <message>
        <source>Move it below the board</source>
        <translation>Перенести под поле</translation>
    </message>
    <message>
        <source>multiplayer takes a whole number above 0.</source>
        <translation>multiplayer принимает целое число больше 0.</translation>
    </message>
    <message>
        <source>This counts only between :::map and :::board_end.</source>
        <translation>Это действует только между :::map и :::board_end.</translation>
    </message>
    <message>
        <source>Put a blank line before it</source>
        <translation>Вставить перед ней пустую строку</translation>
    </message>
    <message>
        <source>The game reads this line as moves: only a blank line ends a playpath.</source>
        <translation>Игра читает эту строку как ходы: прохождение заканчивает только пустая строка.</translation>
    </message>
    <message>
        <source>A value belongs here.</source>
        <translation>Здесь должно быть значение.</translation>
    </message>
    <message>
        <source>It nests deeper than the limit of %1 levels.</source>
        <translation>Вложенность больше предела (%1).</translation>
    </message>
    <message>
        <source>It has no closing /}.</source>
        <translation>Нет закрывающего /}.</translation>
    </message>
    <message>
        <source>The envelope cannot be read. %1</source>
        <translation>Не удаётся прочитать оболочку. %1</translation>
    </message>
    <message>
        <source>A comma or %1 belongs before this.</source>
        <translation>Перед этим нужна запятая или %1.</translation>
    </message>
    <message>
        <source>The game drops the whole envelope for this last comma. Remove it.</source>
        <translation>Из-за этой последней запятой игра отбрасывает всю оболочку. Удалите её.</translation>
    </message>
    <message>
        <source>Remove the comma</source>
        <translation>Удалить запятую</translation>
    </message>
    <message>
        <source>A key in double quotes belongs here.</source>
        <translation>Здесь должен быть ключ в двойных кавычках.</translation>
    </message>
    <message>
        <source>“%1” stands here twice, and only this one counts.</source>
        <translation>«%1» встречается здесь дважды, и действует только это.</translation>
    </message>
    <message>
        <source>A colon belongs after the key.</source>
        <translation>После ключа нужно двоеточие.</translation>
    </message>
    <message>
        <source>This text has no closing %1.</source>
        <translation>У этого текста нет закрывающего %1.</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>У этого текста нет закрывающей кавычки.</translation>
    </message>
    <message>
        <source>Text needs double quotes round it, and a comment a line of its own.</source>
        <translation>Тексту нужны двойные кавычки, а комментарию — отдельная строка.</translation>
    </message>
    <message>
        <source>A backslash here starts no escape. Write two for one.</source>
        <translation>Эта обратная косая черта ничего не экранирует. Пишите две вместо одной.</translation>
    </message>
    <message>
        <source>The envelope cannot be read. Mend its error first.</source>
        <translation>Не удаётся прочитать оболочку. Сначала исправьте ошибку в ней.</translation>
    </message>
    <message>
        <source>It cannot be read, or its hero is not on the board.</source>
        <translation>Ход не читается, или его героя нет на поле.</translation>
    </message>
    <message>
        <source>The album “%1” has no collection “%2”.</source>
        <translation>В альбоме «%1» нет коллекции «%2».</translation>
    </message>
    <message>
        <source>Its collection lies on the web, and Triptych fetches nothing.</source>
        <translation>Его коллекция находится в сети, а Triptych ничего не скачивает.</translation>
    </message>
    <message>
        <source>The game&apos;s data folder is not known. Name the root: the folder that holds “def”.</source>
        <translation>Папка данных игры неизвестна. Укажите корень — папку, в которой лежит «def».</translation>
    </message>
    <message>
        <source>%1 has no map “%2”.</source>
        <translation>В %1 нет карты «%2».</translation>
    </message>
    <message>
        <source>The references go round in a circle.</source>
        <translation>Ссылки замыкаются в круг.</translation>
    </message>
    <message>
        <source>The chain of references is longer than the limit of %1.</source>
        <translation>Цепочка ссылок длиннее предела (%1).</translation>
    </message>
    <message>
        <source>The board cannot be borrowed. %1</source>
        <translation>Не удаётся заимствовать поле. %1</translation>
    </message>
    <message>
        <source>black</source>
        <translation>чёрный</translation>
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
        <source>red</source>
        <translation>красный</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>жёлтый</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>голубой</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>пурпурный</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>салатовый</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>оранжевый</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>коричневый</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>герой</translation>
    </message>
    <message>
        <source>box</source>
        <translation>ящик</translation>
    </message>
    <message>
        <source>target</source>
        <translation>цель</translation>
    </message>
    <message>
        <source>hero target</source>
        <translation>цель героя</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>стена</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>пол</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A colour and a kind of piece, such as &quot;blue box&quot;.</extracomment>
        <translation>%2 (%1)</translation>
    </message>
    <message>
        <source>The %1 cannot leave the cells in play.</source>
        <translation>«%1» не может покинуть игровые клетки.</translation>
    </message>
    <message>
        <source>The %1 stops the %2.</source>
        <translation>«%1» не пропускает фигуру «%2».</translation>
    </message>
    <message>
        <source>The %1 stops %2 pieces.</source>
        <translation>«%1» не пропускает фигуры этого цвета: %2.</translation>
    </message>
    <message>
        <source>The %1 carries only %2 pieces.</source>
        <translation>«%1» держит только фигуры этого цвета: %2.</translation>
    </message>
    <message>
        <source>The %1 is in the way of the %2, and this game moves no more pieces at once.</source>
        <translation>«%1» мешает фигуре «%2», а больше фигур за раз эта игра не двигает.</translation>
    </message>
    <message>
        <source>The %1 leaves the %2 no room to pull.</source>
        <translation>«%1» не оставляет фигуре «%2» места, чтобы тянуть.</translation>
    </message>
    <message>
        <source>The %1 would end in one cell with another piece.</source>
        <translation>«%1» окажется в одной клетке с другой фигурой.</translation>
    </message>
    <message>
        <source>Its root is not SokobanLevels.</source>
        <translation>Корневой элемент — не SokobanLevels.</translation>
    </message>
    <message>
        <source>This map borrows its board. Change the original, or make a copy here.</source>
        <translation>Эта карта заимствует поле. Измените оригинал или сделайте здесь копию.</translation>
    </message>
    <message>
        <source>A board cannot be over the limit of %1 × %1 cells.</source>
        <translation>Поле не может быть больше предела %1 × %1.</translation>
    </message>
    <message>
        <source>A board has from 1 cell to the limit of %1 on each side.</source>
        <translation>Сторона поля — от 1 клетки до предела %1.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стирание</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Штамп</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменение размера</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>Строка %1 — не JSON: %2.</translation>
    </message>
    <message>
        <source>The constants must be one JSON object of names and numbers.</source>
        <translation>Константы должны быть одним объектом JSON из имён и чисел.</translation>
    </message>
    <message>
        <source>There is no constant “%1”. There are: %2.</source>
        <translation>Константы «%1» нет. Есть: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>«%1» должно быть числом от %2 до %3.</translation>
    </message>
    <message>
        <source>%1 cannot hold the character “%2” on line %3. Save the file as UTF-8.</source>
        <translation>В %1 нет символа «%2» из строки %3. Сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”.</source>
        <translation>Кодировки «%1» нет.</translation>
    </message>
    <message>
        <source>The file is not valid %1.</source>
        <translation>Файл не соответствует кодировке %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8. The bytes are kept as they are. To read them, reopen the file in its own encoding (--encoding on the command line).</source>
        <translation>Это не UTF-8. Байты остаются как есть. Чтобы прочитать их, откройте файл в его кодировке (--encoding в командной строке).</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удаётся прочитать %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не удаётся записать %1: %2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Это папка.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Это не обычный файл.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Файл больше предела в %1 МБ.</translation>
    </message>
    <message>
        <source>%1 is not in a format that Triptych knows.</source>
        <translation>Формат файла %1 неизвестен Triptych.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Active image</source>
        <translation>Активное изображение</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Recharging image</source>
        <translation>Изображение перезарядки</translation>
    </message>
    <message>
        <source>Recharge sound</source>
        <translation>Звук перезарядки</translation>
    </message>
    <message>
        <source>UltraPool config</source>
        <translation>Конфигурация UltraPool</translation>
    </message>
    <message>
        <source>A file name must follow a keyword, such as player.</source>
        <translation>Имя файла должно идти после ключевого слова, например player.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n file(s), not %2: %3.</source>
        <translation>
            <numerusform>%1 принимает %n файл, а не %2: %3.</numerusform>
            <numerusform>%1 принимает %n файла, а не %2: %3.</numerusform>
            <numerusform>%1 принимает %n файлов, а не %2: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1 указано дважды. Оставьте одно.</translation>
    </message>
    <message>
        <source>Remove This One</source>
        <translation>Удалить это</translation>
    </message>
    <message>
        <source>The game&apos;s images are BMP files. Convert “%1”.</source>
        <translation>Изображения игры — файлы BMP. Преобразуйте «%1».</translation>
    </message>
    <message>
        <source>There is no file “%1” beside the config. Put it there, or choose another.</source>
        <translation>Рядом с конфигурацией нет файла «%1». Поместите его туда или выберите другой.</translation>
    </message>
    <message>
        <source>The file is called “%1”. Only Windows overlooks the difference.</source>
        <translation>Файл называется «%1». Разницы не замечает только Windows.</translation>
    </message>
    <message>
        <source>Use the File&apos;s Own Name</source>
        <translation>Взять настоящее имя файла</translation>
    </message>
    <message>
        <source>All that follows map is read as a table, “%1” too. Move it above map.</source>
        <translation>Всё после map читается как стол, и «%1» тоже. Перенесите это выше map.</translation>
    </message>
    <message>
        <source>Take It off the List</source>
        <translation>Убрать из списка</translation>
    </message>
    <message>
        <source>“%1” has errors. Open it to see them.</source>
        <translation>В «%1» есть ошибки. Откройте файл, чтобы их увидеть.</translation>
    </message>
    <message>
        <source>“%1” has a player %2, whom the game leaves out. Add a player here.</source>
        <translation>В «%1» есть игрок %2, которого игра пропустит. Добавьте здесь игрока.</translation>
    </message>
    <message>
        <source>A game needs two players or more. Add one.</source>
        <translation>Для игры нужно не меньше двух игроков. Добавьте игрока.</translation>
    </message>
    <message>
        <source>A table can have nine players at most, so this one never plays.</source>
        <translation>За столом не больше девяти игроков, поэтому этот никогда не играет.</translation>
    </message>
    <message>
        <source>No table is listed after map, so there is nothing to play. Add one.</source>
        <translation>После map не указано ни одного стола, играть не на чем. Добавьте стол.</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Добавить игрока</translation>
    </message>
    <message>
        <source>The game cannot read a file name with a space in it. Rename “%1”.</source>
        <translation>Игра не может прочитать имя файла с пробелом. Переименуйте «%1».</translation>
    </message>
    <message>
        <source>“%1” has no ending, so it would be read as a keyword. Rename it.</source>
        <translation>У «%1» нет расширения, и имя будет прочитано как ключевое слово. Переименуйте файл.</translation>
    </message>
    <message>
        <source>The speed that a ball loses each second.</source>
        <translation>Скорость, которую шар теряет за секунду.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Затухание</translation>
    </message>
    <message>
        <source>The share of its speed that a ball also loses each second.</source>
        <translation>Доля скорости, которую шар дополнительно теряет за секунду.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Отскок</translation>
    </message>
    <message>
        <source>The share of its speed that a ball keeps at a cushion.</source>
        <translation>Доля скорости, которую шар сохраняет при ударе о борт.</translation>
    </message>
    <message>
        <source>In cells a second. No ball goes faster.</source>
        <translation>В клетках в секунду. Быстрее шары не движутся.</translation>
    </message>
    <message>
        <source>Pulse force</source>
        <translation>Сила импульса</translation>
    </message>
    <message>
        <source>The speed that a well or a repulser gives a ball each second.</source>
        <translation>Скорость, которую колодец или отталкиватель придаёт шару за секунду.</translation>
    </message>
    <message>
        <source>Pulse length</source>
        <translation>Длина импульса</translation>
    </message>
    <message>
        <source>How many seconds a well pulls, or a repulser pushes.</source>
        <translation>Сколько секунд колодец притягивает, а отталкиватель отталкивает.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>What an enlarger multiplies a ball&apos;s radius by, and a shrinker divides it by.</source>
        <translation>На что увеличитель умножает радиус шара, а уменьшитель делит.</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>Наим. радиус</translation>
    </message>
    <message>
        <source>In cells. A ball starts at one half.</source>
        <translation>В клетках. Вначале радиус шара — половина клетки.</translation>
    </message>
    <message>
        <source>Greatest radius</source>
        <translation>Наиб. радиус</translation>
    </message>
    <message>
        <source>In cells. From 1 on, a ball no longer fits a corner pocket of one cell.</source>
        <translation>В клетках. Начиная с 1 шар не входит в угловую лузу из одной клетки.</translation>
    </message>
    <message>
        <source>%1% of the computer&apos;s games never end. Add pockets, or clear the way to them.</source>
        <translation>%1% партий компьютера не заканчиваются. Добавьте лузы или освободите путь к ним.</translation>
    </message>
    <message>
        <source>Correct the First Line</source>
        <translation>Исправить первую строку</translation>
    </message>
    <message>
        <source>The first line must be three whole numbers: rows, columns and resolution.</source>
        <translation>В первой строке должны быть три целых числа: строки, столбцы и разрешение.</translation>
    </message>
    <message>
        <source>The first line says %1 × %2 (rows × columns), but the drawing is %3 × %4. Correct the first line.</source>
        <translation>В первой строке указано %1 × %2 (строки × столбцы), а рисунок — %3 × %4. Исправьте первую строку.</translation>
    </message>
    <message>
        <source>The resolution is the pixels to a cell, and must be 1 or more.</source>
        <translation>Разрешение — это число пикселей на клетку, оно должно быть не меньше 1.</translation>
    </message>
    <message>
        <source>The game expects nothing after the resolution. Move this below the drawing.</source>
        <translation>После разрешения игра ничего не ожидает. Перенесите это под рисунок.</translation>
    </message>
    <message>
        <source>Mend the Border</source>
        <translation>Исправить рамку</translation>
    </message>
    <message>
        <source>The top border is missing. Add a line of * above the first row.</source>
        <translation>Нет верхней рамки. Добавьте строку из * над первой строкой.</translation>
    </message>
    <message>
        <source>The bottom border is missing. Add a line of * below the last row.</source>
        <translation>Нет нижней рамки. Добавьте строку из * под последней строкой.</translation>
    </message>
    <message>
        <source>The border must be a line of %1 * and nothing else.</source>
        <translation>Рамка должна быть строкой только из знаков * (%1 шт.).</translation>
    </message>
    <message>
        <source>A row must start and end with *. Add it.</source>
        <translation>Строка должна начинаться и кончаться знаком *. Добавьте его.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and the table is %1 wide. Fill it up with _.</source>
        <translation>
            <numerusform>В этой строке %n клетка, а ширина стола — %1. Дополните её знаками _.</numerusform>
            <numerusform>В этой строке %n клетки, а ширина стола — %1. Дополните её знаками _.</numerusform>
            <numerusform>В этой строке %n клеток, а ширина стола — %1. Дополните её знаками _.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill Up the Row</source>
        <translation>Дополнить строку</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and the table is %1 wide. Shorten it.</source>
        <translation>
            <numerusform>В этой строке %n клетка, а ширина стола — %1. Укоротите её.</numerusform>
            <numerusform>В этой строке %n клетки, а ширина стола — %1. Укоротите её.</numerusform>
            <numerusform>В этой строке %n клеток, а ширина стола — %1. Укоротите её.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut Off the End of the Row</source>
        <translation>Отрезать конец строки</translation>
    </message>
    <message>
        <source>“%1” is not a symbol of the game. Use _ P R B G g + - or 1 to 9.</source>
        <translation>«%1» — не символ игры. Используйте _ P R B G g + - или цифры от 1 до 9.</translation>
    </message>
    <message>
        <source>Make the Cell Empty</source>
        <translation>Очистить клетку</translation>
    </message>
    <message>
        <source>Spaces are read as empty cells here, but the game knows only _. Replace them.</source>
        <translation>Здесь пробелы читаются как пустые клетки, но игра знает только _. Замените их.</translation>
    </message>
    <message>
        <source>Replace All Spaces with _</source>
        <translation>Заменить все пробелы на _</translation>
    </message>
    <message>
        <source>There is a blank line inside the drawing. Remove it.</source>
        <translation>Внутри рисунка есть пустая строка. Удалите её.</translation>
    </message>
    <message>
        <source>Remove the Blank Lines</source>
        <translation>Удалить пустые строки</translation>
    </message>
    <message>
        <source>The game may not read a drawing that is indented. Start each line with *.</source>
        <translation>Рисунок с отступом игра может не прочитать. Начинайте каждую строку с *.</translation>
    </message>
    <message>
        <source>Remove the Indent</source>
        <translation>Убрать отступ</translation>
    </message>
    <message>
        <source>There is no table here. After the first line, draw rows of cells inside a border of *.</source>
        <translation>Здесь нет стола. После первой строки нарисуйте строки клеток в рамке из *.</translation>
    </message>
    <message>
        <source>Start a Table Above</source>
        <translation>Начать стол выше</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Луза</translation>
    </message>
    <message>
        <source>Takes a ball whose centre rolls into it.</source>
        <translation>Забирает шар, центр которого в неё вкатился.</translation>
    </message>
    <message>
        <source>Reflecter</source>
        <translation>Отражатель</translation>
    </message>
    <message>
        <source>Sends a ball straight back the way it came.</source>
        <translation>Отправляет шар точно туда, откуда он пришёл.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Бампер</translation>
    </message>
    <message>
        <source>A ball bounces off it as off another ball.</source>
        <translation>Шар отскакивает от него, как от другого шара.</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Колодец</translation>
    </message>
    <message>
        <source>When a ball rolls over it, pulls all balls for a moment.</source>
        <translation>Когда по нему катится шар, ненадолго притягивает все шары.</translation>
    </message>
    <message>
        <source>Repulser</source>
        <translation>Отталкиватель</translation>
    </message>
    <message>
        <source>When a ball rolls over it, pushes all balls away for a moment.</source>
        <translation>Когда по нему катится шар, ненадолго отталкивает все шары.</translation>
    </message>
    <message>
        <source>Enlarger</source>
        <translation>Увеличитель</translation>
    </message>
    <message>
        <source>A ball that rolls over it gains size and mass.</source>
        <translation>Прокатившийся по нему шар становится больше и тяжелее.</translation>
    </message>
    <message>
        <source>Shrinker</source>
        <translation>Уменьшитель</translation>
    </message>
    <message>
        <source>A ball that rolls over it loses size and mass.</source>
        <translation>Прокатившийся по нему шар становится меньше и легче.</translation>
    </message>
    <message>
        <source>Ball of player %1</source>
        <translation>Шар игрока %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Unknown symbol “%1”</source>
        <translation>Неизвестный символ «%1»</translation>
    </message>
    <message>
        <source>UltraPool table</source>
        <translation>Стол UltraPool</translation>
    </message>
    <message>
        <source>A game needs two players or more. Add balls for another player.</source>
        <translation>Для игры нужно не меньше двух игроков. Добавьте шары ещё одного.</translation>
    </message>
    <message>
        <source>Player %1 has balls, but player %2 has none. Number the players without a gap.</source>
        <translation>У игрока %1 есть шары, а у игрока %2 нет. Нумеруйте игроков без пропусков.</translation>
    </message>
    <message>
        <source>Renumber the Players</source>
        <translation>Перенумеровать игроков</translation>
    </message>
    <message>
        <source>There is no pocket, so no game can end. Add one.</source>
        <translation>Нет ни одной лузы, и партия не может закончиться. Добавьте лузу.</translation>
    </message>
    <message numerus="yes">
        <source>Player %1 has %n ball(s), and player %2 only %3. Give all the same number, unless this is a handicap.</source>
        <translation>
            <numerusform>У игрока %1 %n шар, а у игрока %2 только %3. Дайте всем поровну, если это не фора.</numerusform>
            <numerusform>У игрока %1 %n шара, а у игрока %2 только %3. Дайте всем поровну, если это не фора.</numerusform>
            <numerusform>У игрока %1 %n шаров, а у игрока %2 только %3. Дайте всем поровну, если это не фора.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: this clump is not a rectangle, so it plays as %n objects. Make it one, or set its parts apart.</source>
        <translation>
            <numerusform>%1: эта группа — не прямоугольник и играет как %n объект. Сделайте её прямоугольной или разнесите части.</numerusform>
            <numerusform>%1: эта группа — не прямоугольник и играет как %n объекта. Сделайте её прямоугольной или разнесите части.</numerusform>
            <numerusform>%1: эта группа — не прямоугольник и играет как %n объектов. Сделайте её прямоугольной или разнесите части.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The config has %n player(s), so the game leaves out player %1. Add a player to the config.</source>
        <translation>
            <numerusform>В конфигурации %n игрок, поэтому игра пропустит игрока %1. Добавьте игрока в конфигурацию.</numerusform>
            <numerusform>В конфигурации %n игрока, поэтому игра пропустит игрока %1. Добавьте игрока в конфигурацию.</numerusform>
            <numerusform>В конфигурации %n игроков, поэтому игра пропустит игрока %1. Добавьте игрока в конфигурацию.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no drawing that can be changed. See Problems.</source>
        <translation>В файле нет рисунка, который можно изменить. См. «Проблемы».</translation>
    </message>
    <message>
        <source>A row is longer than the table, and its end would be lost. Mend it first: see Problems.</source>
        <translation>Одна строка длиннее стола, и её конец будет потерян. Сначала исправьте её: см. «Проблемы».</translation>
    </message>
    <message>
        <source>A level editor that plays and judges a level while you draw it.</source>
        <translation>Редактор, который играет и оценивает уровень, пока вы его рисуете.</translation>
    </message>
    <message>
        <source>--up takes y or z.</source>
        <translation>--up принимает y или z.</translation>
    </message>
    <message>
        <source>%1 has values that are missing or cannot be read. Run check on it.</source>
        <translation>В %1 есть пропущенные или нечитаемые значения. Запустите для него check.</translation>
    </message>
    <message>
        <source>--view takes overview or game.</source>
        <translation>--view принимает overview или game.</translation>
    </message>
    <message>
        <source>The top speed is %1. Throw slower, or raise top_speed with --physics.</source>
        <translation>Предел скорости — %1. Бросайте слабее или увеличьте top_speed через --physics.</translation>
    </message>
    <message numerus="yes">
        <source>An almostBowling level set with %n scene(s).</source>
        <translation>
            <numerusform>Набор уровней almostBowling: %n сцена.</numerusform>
            <numerusform>Набор уровней almostBowling: %n сцены.</numerusform>
            <numerusform>Набор уровней almostBowling: %n сцен.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list has no scenes to draw.</source>
        <translation>В списке нет сцен, рисовать нечего.</translation>
    </message>
    <message>
        <source>There is no file %1 beside the list.</source>
        <translation>Рядом со списком нет файла %1.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Level Set</source>
        <translation>Выберите папку для набора уровней</translation>
    </message>
    <message>
        <source>That folder has a level set already, and this is it.</source>
        <translation>В этой папке уже есть набор уровней — вот он.</translation>
    </message>
    <message>
        <source>New Scene…</source>
        <translation>Новая сцена…</translation>
    </message>
    <message>
        <source>New Level Set…</source>
        <translation>Новый набор уровней…</translation>
    </message>
    <message>
        <source>New Mesh</source>
        <translation>Новый меш</translation>
    </message>
    <message>
        <source>3D model</source>
        <translation>3D-модель</translation>
    </message>
    <message>
        <source>All Five Scenes</source>
        <translation>Все пять сцен</translation>
    </message>
    <message>
        <source>The Bend</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>The Leap</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>The Gorge</source>
        <translation>Ущелье</translation>
    </message>
    <message>
        <source>As is usual for %1 (%2)</source>
        <translation>Как принято для %1 (%2)</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Ось вверх</translation>
    </message>
    <message>
        <source>The axis that is up in the modeller&apos;s file. In the game it is Z.</source>
        <translation>Ось, направленная вверх в файле 3D-редактора. В игре это Z.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>All coordinates are multiplied by this.</source>
        <translation>На это умножаются все координаты.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Импорт модели</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>Чтение модели…</translation>
    </message>
    <message>
        <source>That mesh has no faces, or some that cannot be read. Open it to see why.</source>
        <translation>В этом меше нет граней, или некоторые не читаются. Откройте его, чтобы узнать причину.</translation>
    </message>
    <message>
        <source>Export a Model</source>
        <translation>Экспорт модели</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>A brush that is too small to reach a vertex paints the face under it.</source>
        <translation>Кисть, не достающая до вершины, красит грань под собой.</translation>
    </message>
    <message>
        <source>Strength %</source>
        <translation>Сила, %</translation>
    </message>
    <message>
        <source>How much of the old colour one stroke covers.</source>
        <translation>Насколько один мазок закрывает прежний цвет.</translation>
    </message>
    <message>
        <source>Drag to paint the vertices under the brush. Alt+click picks a colour. Subdivide faces to paint finer.</source>
        <translation>Ведите, чтобы красить вершины под кистью. Alt+щелчок берёт цвет. Для мелких деталей разбейте грани.</translation>
    </message>
    <message>
        <source>Colour %1, %2, %3</source>
        <translation>Цвет %1, %2, %3</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Дорожка</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Трамплин</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Брусок</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Чаша</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Сфера</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>Add at the Origin</source>
        <translation>Добавить в начало координат</translation>
    </message>
    <message>
        <source>Add a shape</source>
        <translation>Добавить фигуру</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>What to add. It gets the colour in the tool bar.</source>
        <translation>Что добавить. Цвет берётся с панели инструментов.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Along X; the diameter of a round shape.</source>
        <translation>Вдоль X; для круглой фигуры — диаметр.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Along Y, the way that the ball is thrown.</source>
        <translation>Вдоль Y, куда бросают шар.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>A lane&apos;s thickness, a ramp&apos;s rise, a bowl&apos;s depth.</source>
        <translation>Толщина дорожки, подъём трамплина, глубина чаши.</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Деления</translation>
    </message>
    <message>
        <source>More make a round shape smoother, and let a flat one be painted finer.</source>
        <translation>Чем больше, тем глаже круглая фигура и тем тоньше можно раскрасить плоскую.</translation>
    </message>
    <message>
        <source>Or click in the view to put it there.</source>
        <translation>Или щёлкните в окне вида, чтобы поставить её там.</translation>
    </message>
    <message>
        <source>Give the shape&apos;s measures in the inspector, and click where it should stand. Esc goes back to Move.</source>
        <translation>Задайте размеры в инспекторе и щёлкните, где поставить фигуру. Esc возвращает к перемещению.</translation>
    </message>
    <message>
        <source>Add a Shape</source>
        <translation>Добавление фигуры</translation>
    </message>
    <message>
        <source>Drawing in 3D needs OpenGL 3.3 through EGL. Install Mesa (on Debian, libegl-mesa0).</source>
        <translation>Для 3D нужен OpenGL 3.3 через EGL. Установите Mesa (в Debian — libegl-mesa0).</translation>
    </message>
    <message>
        <source>The OpenGL driver cannot draw an image of %1 × %2.</source>
        <translation>Драйвер OpenGL не может нарисовать изображение %1 × %2.</translation>
    </message>
    <message>
        <source>One pin</source>
        <translation>Одна кегля</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>What a click puts down.</source>
        <translation>Что ставится щелчком.</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Кегли</translation>
    </message>
    <message>
        <source>How many pins a rack has.</source>
        <translation>Сколько кеглей в расстановке.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Зазор</translation>
    </message>
    <message>
        <source>The room between neighbours.</source>
        <translation>Расстояние между соседями.</translation>
    </message>
    <message>
        <source>Click a surface to put a pin or a rack on it. New pins are like the scene&apos;s last. Esc goes back to Move.</source>
        <translation>Щёлкните поверхность, чтобы поставить кегли. Новые — как последняя в сцене. Esc возвращает к перемещению.</translation>
    </message>
    <message>
        <source>Add a Pin</source>
        <translation>Добавление кегли</translation>
    </message>
    <message>
        <source>Add a Rack</source>
        <translation>Добавление расстановки</translation>
    </message>
    <message>
        <source>The clipboard holds no pins.</source>
        <translation>В буфере обмена нет кеглей.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Use a Scaled Mesh</source>
        <translation>Замена на масштабированный меш</translation>
    </message>
    <message>
        <source>The meshes are the right size already.</source>
        <translation>Меши уже нужного размера.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
    <message>
        <source>The scene has no world mesh to make it from.</source>
        <translation>У сцены нет меша мира, из которого его можно сделать.</translation>
    </message>
    <message>
        <source>Make the Collision Mesh</source>
        <translation>Создание меша столкновений</translation>
    </message>
    <message>
        <source>Drag an arrow or the centre to move.</source>
        <translation>Тяните стрелку или центр, чтобы сдвинуть.</translation>
    </message>
    <message>
        <source>Drag a ring to turn.</source>
        <translation>Тяните кольцо, чтобы повернуть.</translation>
    </message>
    <message>
        <source>Drag the centre to resize, or an arm to stretch.</source>
        <translation>Центр меняет размер, луч растягивает.</translation>
    </message>
    <message>
        <source>Click or drag a box to select; Shift adds, Ctrl subtracts. %1 Right drag orbits, middle drag pans.</source>
        <translation>Щелчок или рамка выделяют; Shift добавляет, Ctrl вычитает. %1 Правая кнопка вращает вид, средняя сдвигает.</translation>
    </message>
    <message>
        <source>Make from the World Mesh</source>
        <translation>Создать из меша мира</translation>
    </message>
    <message>
        <source>The collision mesh now has the world mesh&apos;s faces. Save it to keep them.</source>
        <translation>Теперь в меше столкновений грани меша мира. Сохраните его, чтобы не потерять их.</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Новая сцена</translation>
    </message>
    <message>
        <source>%1 cannot hold: %2. Give --lossy to go on without.</source>
        <translation>В %1 не поместятся: %2. Укажите --lossy, чтобы продолжить без них.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Отброшено: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 × %3, %n playpath(s)</source>
        <translation>
            <numerusform>%1, %2 × %3, %n прохождение</numerusform>
            <numerusform>%1, %2 × %3, %n прохождения</numerusform>
            <numerusform>%1, %2 × %3, %n прохождений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n map(s)</source>
        <translation>
            <numerusform>%1: %n карта</numerusform>
            <numerusform>%1: %n карты</numerusform>
            <numerusform>%1: %n карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no map “%2”. It has %n map(s).</source>
        <translation>
            <numerusform>В %1 нет карты «%2». В файле %n карта.</numerusform>
            <numerusform>В %1 нет карты «%2». В файле %n карты.</numerusform>
            <numerusform>В %1 нет карты «%2». В файле %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>--root takes the folder that holds “def”, which %1 does not.</source>
        <translation>--root принимает папку, в которой лежит «def», а в %1 её нет.</translation>
    </message>
    <message>
        <source>There is no album or game “%1”. The games are: %2.</source>
        <translation>Нет ни альбома, ни игры «%1». Есть игры: %2.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>выигрывает</translation>
    </message>
    <message>
        <source>does not win</source>
        <translation>не выигрывает</translation>
    </message>
    <message>
        <source>stops at move %1. %2</source>
        <translation>обрывается на ходу %1. %2</translation>
    </message>
    <message>
        <source>map %1, playpath %2 (%3): %4</source>
        <translation>карта %1, прохождение %2 (%3): %4</translation>
    </message>
    <message>
        <source>--moves is for one map. Name it with --map.</source>
        <translation>--moves относится к одной карте. Укажите её через --map.</translation>
    </message>
    <message>
        <source>There is no playpath to replay.</source>
        <translation>Нет прохождений для воспроизведения.</translation>
    </message>
    <message>
        <source>map %1: %2</source>
        <translation>карта %1: %2</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>выиграть нельзя</translation>
    </message>
    <message>
        <source>not decided within the limits</source>
        <translation>не решена в заданных пределах</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n interaction(s)</source>
        <translation>
            <numerusform>%n взаимодействие</numerusform>
            <numerusform>%n взаимодействия</numerusform>
            <numerusform>%n взаимодействий</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, the fewest moves</source>
        <translation>%1, наименьшее число ходов</translation>
    </message>
    <message>
        <source>%1, the fewest interactions</source>
        <translation>%1, наименьшее число взаимодействий</translation>
    </message>
    <message>
        <source>map %1: %2 (%3 s)</source>
        <translation>карта %1: %2 (%3 с)</translation>
    </message>
    <message>
        <source>An SLC file cannot hold solutions. Convert it to .sok first.</source>
        <translation>Файл SLC не хранит решения. Сначала преобразуйте его в .sok.</translation>
    </message>
    <message>
        <source>There is no map to solve.</source>
        <translation>Нет карт для решения.</translation>
    </message>
    <message>
        <source>%1 changed during the search, so the solutions were not stored.</source>
        <translation>Файл %1 изменился во время поиска, поэтому решения не записаны.</translation>
    </message>
    <message>
        <source>There is no format “%1”. There are: %2.</source>
        <translation>Формата «%1» нет. Есть: %2.</translation>
    </message>
    <message>
        <source>List the problems of files, and of the levels in folders.</source>
        <translation>Перечислить проблемы файлов и уровней в папках.</translation>
    </message>
    <message>
        <source>Say what a file holds.</source>
        <translation>Показать, что содержит файл.</translation>
    </message>
    <message>
        <source>Write a file in another format.</source>
        <translation>Записать файл в другом формате.</translation>
    </message>
    <message>
        <source>Draw a level.</source>
        <translation>Нарисовать уровень.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Answer with one JSON object.</source>
        <translation>Ответить одним объектом JSON.</translation>
    </message>
    <message>
        <source>Read the file as this format.</source>
        <translation>Читать файл в этом формате.</translation>
    </message>
    <message>
        <source>Read a file that has no byte-order mark in this encoding, not UTF-8.</source>
        <translation>Читать файл без метки порядка байтов в этой кодировке, а не в UTF-8.</translation>
    </message>
    <message>
        <source>Stop searching after this time.</source>
        <translation>Прекратить поиск через это время.</translation>
    </message>
    <message>
        <source>How many threads to search with.</source>
        <translation>Во сколько потоков искать.</translation>
    </message>
    <message>
        <source>A JSON file of physics constants to use.</source>
        <translation>Файл JSON с физическими константами.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 принимает число от %2 до %3.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 принимает целое число от %2 до %3.</translation>
    </message>
    <message>
        <source>Give --%1 two numbers with a comma between them, such as 3,4.</source>
        <translation>Укажите для --%1 два числа через запятую, например 3,4.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to the limit of %1, such as 800x600.</source>
        <translation>--size принимает ширину и высоту от 1 до предела %1, например 800x600.</translation>
    </message>
    <message>
        <source>%1 has no use for --%2 with this file.</source>
        <translation>Для этого файла %1 не использует --%2.</translation>
    </message>
    <message>
        <source>%1 does not work on this kind of file (%2).</source>
        <translation>%1 не работает с файлами этого вида (%2).</translation>
    </message>
    <message>
        <source>There is no command “%1”. There are: %2.</source>
        <translation>Команды «%1» нет. Есть: %2.</translation>
    </message>
    <message>
        <source>The new number.</source>
        <translation>Новое число.</translation>
    </message>
    <message>
        <source>Where cells are added or taken away.</source>
        <translation>Где добавляются или убираются клетки.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Change on</source>
        <translation>Менять</translation>
    </message>
    <message>
        <source>The right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>С обеих сторон</translation>
    </message>
    <message>
        <source>The left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Change at</source>
        <translation>Менять</translation>
    </message>
    <message>
        <source>The bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Both ends</source>
        <translation>Сверху и снизу</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>An image of %1 × %2 pixels is beyond the limit of %3 a side.</source>
        <translation>Изображение %1 × %2 больше предела: %3 пикс. на сторону.</translation>
    </message>
    <message>
        <source>Cannot show %1: %2</source>
        <translation>Не удаётся показать %1: %2</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>The image cannot be turned into a PNG.</source>
        <translation>Не удаётся преобразовать изображение в PNG.</translation>
    </message>
    <message>
        <source>There is not enough memory for the image.</source>
        <translation>Для изображения не хватает памяти.</translation>
    </message>
    <message>
        <source>Power %1%</source>
        <translation>Сила %1%</translation>
    </message>
    <message>
        <source>%1 is needed to move about in the panes.</source>
        <translation>Клавиша %1 нужна для перемещения в панелях.</translation>
    </message>
    <message>
        <source>%1 always belongs to “%2”.</source>
        <translation>Сочетание %1 закреплено за действием «%2».</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Keys belong to the pane that has the focus.</source>
        <translation>Клавиши действуют в той панели, где фокус.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Choose other keys, in Preferences.</source>
        <translation>Выбрать другие клавиши в настройках.</translation>
    </message>
    <message>
        <source>Mouse and Arrows</source>
        <translation>Мышь и стрелки</translation>
    </message>
    <message>
        <source>Open the manual&apos;s page of keys.</source>
        <translation>Открыть страницу руководства о клавишах.</translation>
    </message>
    <message>
        <source>About Triptych</source>
        <translation>О Triptych</translation>
    </message>
    <message>
        <source>Triptych %1

A level editor that plays and judges a level while you draw it.
Free software, under the MIT licence.</source>
        <translation>Triptych %1

Редактор, который играет и оценивает уровень, пока вы его рисуете.
Свободная программа под лицензией MIT.

Русский текст — машинный перевод.</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Все уровни</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открывается %1…</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message numerus="yes">
        <source>UltraPool config for %n player(s)</source>
        <translation>
            <numerusform>Конфигурация UltraPool: %n игрок</numerusform>
            <numerusform>Конфигурация UltraPool: %n игрока</numerusform>
            <numerusform>Конфигурация UltraPool: %n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>--sprites needs a config beside the table.</source>
        <translation>Для --sprites рядом со столом нужна конфигурация.</translation>
    </message>
    <message>
        <source>There is no ball at %1. `info` lists the balls.</source>
        <translation>В %1 нет шара. Шары перечисляет `info`.</translation>
    </message>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1% (от %2 до %3)</translation>
    </message>
    <message>
        <source>The shot is played at the top speed, %1.</source>
        <translation>Удар сыгран с предельной скоростью, %1.</translation>
    </message>
    <message>
        <source>No game was played: that takes two players with balls.</source>
        <translation>Не сыграно ни одной партии: нужны два игрока с шарами.</translation>
    </message>
    <message>
        <source>New Table</source>
        <translation>Новый стол</translation>
    </message>
    <message>
        <source>New Config</source>
        <translation>Новая конфигурация</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Перекрёстный огонь</translation>
    </message>
    <message>
        <source>Event Horizon</source>
        <translation>Горизонт событий</translation>
    </message>
    <message>
        <source>Heavyweights</source>
        <translation>Тяжеловесы</translation>
    </message>
    <message>
        <source>The file holds no table to draw.</source>
        <translation>В файле нет стола, рисовать нечего.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Players&apos; balls</source>
        <translation>Шары игроков</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Клавиша %1</translation>
    </message>
    <message>
        <source>No face of this mesh looks up, so a ball has nothing to lie on. Flip the faces, or import the model with another up axis.</source>
        <translation>Ни одна грань этого меша не обращена вверх, и шару не на чем лежать. Разверните грани или импортируйте модель с другой осью вверх.</translation>
    </message>
    <message>
        <source>A scene may have %L1 pins at most, and this would make %L2.</source>
        <translation>Предел числа кеглей в сцене — %L1, а получилось бы %L2.</translation>
    </message>
    <message>
        <source>The key “%1” is taken.</source>
        <translation>Ключ «%1» занят.</translation>
    </message>
    <message>
        <source>An album can list only files at a place such as %1 in the game&apos;s folder.</source>
        <translation>В альбом можно включить только файлы из папки игры с путём вида %1.</translation>
    </message>
    <message>
        <source>The album “%1” lists this collection already.</source>
        <translation>Эта коллекция уже есть в альбоме «%1».</translation>
    </message>
    <message>
        <source>Place a piece on the floor that you mean, or select it.</source>
        <translation>Поставьте фигуру на нужный участок пола или выделите его.</translation>
    </message>
    <message>
        <source>The reverse map starts from a won position. Win the map first.</source>
        <translation>Обратная карта начинается с выигранной позиции. Сначала выиграйте карту.</translation>
    </message>
    <message>
        <source>%1, reversed</source>
        <translation>%1, наоборот</translation>
    </message>
    <message>
        <source>First map</source>
        <translation>Первая карта</translation>
    </message>
    <message>
        <source>The clipboard holds no level.</source>
        <translation>В буфере обмена нет уровня.</translation>
    </message>
    <message>
        <source>%1, map %2</source>
        <translation>%1, карта %2</translation>
    </message>
    <message>
        <source>There is a dress “%1” already.</source>
        <translation>Оформление «%1» уже есть.</translation>
    </message>
    <message>
        <source>Base dress</source>
        <translation>Базовое оформление</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Игра %1</translation>
    </message>
    <message>
        <source>Album %1</source>
        <translation>Альбом %1</translation>
    </message>
    <message>
        <source>Parent %1</source>
        <translation>Родитель %1</translation>
    </message>
    <message>
        <source>This map</source>
        <translation>Эта карта</translation>
    </message>
    <message>
        <source>This piece treats everyone alike: %1. Let it follow the matrix first.</source>
        <translation>Эта фигура ведёт себя со всеми одинаково: %1. Сначала подчините её матрице.</translation>
    </message>
    <message>
        <source>“%1” cannot be a key. Use letters, digits, “_” and “-”.</source>
        <translation>«%1» не может быть ключом. Используйте буквы, цифры, «_» и «-».</translation>
    </message>
    <message>
        <source>These macros nest over %1 deep, or grow the map over %2 times or by over %3 MB.</source>
        <translation>Вложенность этих макросов больше %1, либо они увеличивают карту более чем в %2 раз или более чем на %3 МБ.</translation>
    </message>
    <message>
        <source>Its run lengths nest over %1 deep, or grow over %2 times or by over %L3 moves.</source>
        <translation>Вложенность повторов больше %1, либо они удлиняют запись более чем в %2 раз или более чем на %L3 ходов.</translation>
    </message>
    <message>
        <source>This table is over the limit of %1 × %1 cells.</source>
        <translation>Этот стол больше предела %1 × %1.</translation>
    </message>
    <message>
        <source>faces that cannot be read (check lists them)</source>
        <translation>нечитаемые грани (их перечисляет check)</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>цвета</translation>
    </message>
    <message>
        <source>A scene may have %1 pins at most.</source>
        <translation>Предел числа кеглей в сцене — %1.</translation>
    </message>
    <message>
        <source>The level set has %1 already.</source>
        <translation>В наборе уровней уже есть %1.</translation>
    </message>
    <message>
        <source>Add Scenes</source>
        <translation>Добавление сцен</translation>
    </message>
    <message>
        <source>New Album</source>
        <translation>Новый альбом</translation>
    </message>
    <message>
        <source>Its key:</source>
        <translation>Ключ:</translation>
    </message>
    <message>
        <source>A new album…</source>
        <translation>Новый альбом…</translation>
    </message>
    <message>
        <source>Add to Album</source>
        <translation>Добавление в альбом</translation>
    </message>
    <message>
        <source>An album can list only files in its own part of the game&apos;s folder.</source>
        <translation>В альбом можно включить только файлы из его собственной части папки игры.</translation>
    </message>
    <message>
        <source>Add Collection</source>
        <translation>Добавление коллекции</translation>
    </message>
    <message>
        <source>Listed in “%1”. Save this tab to keep that.</source>
        <translation>Включено в «%1». Сохраните эту вкладку, чтобы не потерять изменение.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Герой</translation>
    </message>
    <message>
        <source>Key %1 picks this colour.</source>
        <translation>Клавиша %1 выбирает этот цвет.</translation>
    </message>
    <message>
        <source>Sokoban&apos;s rows cannot hold this board, so it is now written as a Colorban map.</source>
        <translation>Строками Sokoban это поле не записать, поэтому теперь оно записано как карта Colorban.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n wall(s), to keep the same cells in play.</source>
        <translation>
            <numerusform>Добавлена %n стена, чтобы в игре остались те же клетки.</numerusform>
            <numerusform>Добавлены %n стены, чтобы в игре остались те же клетки.</numerusform>
            <numerusform>Добавлено %n стен, чтобы в игре остались те же клетки.</numerusform>
        </translation>
    </message>
    <message>
        <source>floor</source>
        <translation>пол</translation>
    </message>
    <message>
        <source>out of play</source>
        <translation>вне игры</translation>
    </message>
    <message>
        <source>There is no map to draw.</source>
        <translation>Нет карты, которую можно нарисовать.</translation>
    </message>
    <message>
        <source>--sheet takes neither --dress nor --size.</source>
        <translation>--sheet не сочетается ни с --dress, ни с --size.</translation>
    </message>
    <message>
        <source>Dress</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Скин</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Выбрано</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ширина плитки</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Высота плитки</translation>
    </message>
    <message>
        <source>Board image</source>
        <translation>Фон поля</translation>
    </message>
    <message>
        <source>Board colour</source>
        <translation>Цвет поля</translation>
    </message>
    <message>
        <source>Page image</source>
        <translation>Фон страницы</translation>
    </message>
    <message>
        <source>Page colour</source>
        <translation>Цвет страницы</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Сюжет</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Родитель</translation>
    </message>
    <message>
        <source>Images on this map</source>
        <translation>Изображения этой карты</translation>
    </message>
    <message>
        <source>Other images</source>
        <translation>Другие изображения</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Имена</translation>
    </message>
    <message>
        <source>Credits and other fields</source>
        <translation>Сведения об авторах и прочее</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 в %2, %3</translation>
    </message>
    <message>
        <source>%1 is open in a tab. Export to another name.</source>
        <translation>Файл %1 открыт во вкладке. Экспортируйте под другим именем.</translation>
    </message>
    <message>
        <source>Gamion</source>
        <translation>Gamion</translation>
    </message>
    <message>
        <source>Sokoban, with solutions</source>
        <translation>Sokoban, с решениями</translation>
    </message>
    <message>
        <source>Sokoban, boards alone</source>
        <translation>Sokoban, только поля</translation>
    </message>
    <message>
        <source>Sokoban XML</source>
        <translation>Sokoban XML</translation>
    </message>
    <message>
        <source>This format cannot hold all of it.</source>
        <translation>Этот формат не может сохранить всё.</translation>
    </message>
    <message>
        <source>Export Without</source>
        <translation>Экспортировать без этого</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Не закончено, %1</translation>
    </message>
    <message>
        <source>Save Playpath</source>
        <translation>Сохранение прохождения</translation>
    </message>
    <message>
        <source>Rename Playpath</source>
        <translation>Переименование прохождения</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Название:</translation>
    </message>
    <message>
        <source>&amp;Save the Moves as a Playpath</source>
        <translation>&amp;Сохранить ходы как прохождение</translation>
    </message>
    <message>
        <source>Store the moves so far in the map&apos;s notes, with their counts.</source>
        <translation>Записать сделанные ходы и их счёт в заметки карты.</translation>
    </message>
    <message>
        <source>Rename the Playpath…</source>
        <translation>Переименовать прохождение…</translation>
    </message>
    <message>
        <source>&amp;Delete the Playpath</source>
        <translation>&amp;Удалить прохождение</translation>
    </message>
    <message>
        <source>Delete Playpath</source>
        <translation>Удаление прохождения</translation>
    </message>
    <message>
        <source>&amp;Copy the Moves</source>
        <translation>Коп&amp;ировать ходы</translation>
    </message>
    <message>
        <source>Paste &amp;Moves</source>
        <translation>Вс&amp;тавить ходы</translation>
    </message>
    <message>
        <source>The clipboard holds no moves for this map.</source>
        <translation>В буфере обмена нет ходов для этой карты.</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another name.</source>
        <translation>%1 уже существует. Выберите другое имя.</translation>
    </message>
    <message>
        <source>The map has no dress “%1”. It has: %2.</source>
        <translation>У карты нет оформления «%1». Есть такие: %2.</translation>
    </message>
    <message>
        <source>Neon (built in)</source>
        <translation>Неон (встроенный)</translation>
    </message>
    <message>
        <source>Workshop (built in)</source>
        <translation>Мастерская (встроенный)</translation>
    </message>
    <message>
        <source>Cannot make %1: %2</source>
        <translation>Не удаётся создать %1: %2</translation>
    </message>
    <message>
        <source>Cannot make %1.</source>
        <translation>Не удаётся создать %1.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Megabytes</source>
        <translation>Мегабайты</translation>
    </message>
    <message>
        <source>For the positions that one search keeps.</source>
        <translation>На позиции, которые хранит один поиск.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>How many cores one search uses.</source>
        <translation>Сколько ядер занимает один поиск.</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>Все ядра</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, GIF, BMP, WebP, SVG or ICO image.</source>
        <translation>Это не изображение PNG, JPEG, GIF, BMP, WebP, SVG или ICO.</translation>
    </message>
    <message>
        <source>A coordinate is too large for %1.</source>
        <translation>Координата слишком велика для %1.</translation>
    </message>
    <message>
        <source>The level set names %1, which is not of the kind “%2”.</source>
        <translation>В наборе уровней назван файл %1, но это не файл вида «%2».</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2</source>
        <translation>Не удаётся создать папку %1: %2</translation>
    </message>
    <message>
        <source>This line has something that no row can have, so it cuts the board in two.</source>
        <translation>В этой строке есть то, чего не может быть в ряду, поэтому она делит поле надвое.</translation>
    </message>
    <message>
        <source>The skin %1 is missing.</source>
        <translation>Скин %1 отсутствует.</translation>
    </message>
    <message>
        <source>The game expects the counts on the first line. Move this below the drawing.</source>
        <translation>Игра ожидает числа в первой строке. Перенесите это под рисунок.</translation>
    </message>
    <message>
        <source>Move It Below</source>
        <translation>Перенести вниз</translation>
    </message>
    <message>
        <source>Paint Daylight</source>
        <translation>Нанести дневной свет</translation>
    </message>
    <message>
        <source>The model has one colour, so daylight was painted on. Undo takes it off.</source>
        <translation>Модель одноцветная, поэтому нанесён дневной свет. Отмена убирает его.</translation>
    </message>
    <message>
        <source>This model is %L1 units long, and a lane about 40.</source>
        <translation>Длина этой модели — %L1, а дорожки — около 40.</translation>
    </message>
    <message>
        <source>Scale It by %L1</source>
        <translation>Умножить на %L1</translation>
    </message>
    <message>
        <source>Keep Its Size</source>
        <translation>Оставить размер</translation>
    </message>
    <message>
        <source>The scene&apos;s meshes are not in its new folder.</source>
        <translation>В новой папке сцены нет её мешей.</translation>
    </message>
    <message>
        <source>Copy Them</source>
        <translation>Скопировать</translation>
    </message>
    <message>
        <source>The built-in albums are part of the game&apos;s program, and take no more.
List this collection in:</source>
        <translation>Встроенные альбомы — часть программы игры, в них ничего не добавить.
Включить эту коллекцию в:</translation>
    </message>
    <message>
        <source>This collection is played as “%1”, and the album as “%2”.</source>
        <translation>Эта коллекция играется как «%1», а альбом — как «%2».</translation>
    </message>
    <message>
        <source>Keep Its Rules</source>
        <translation>Оставить её правила</translation>
    </message>
    <message>
        <source>Take the Album&apos;s</source>
        <translation>Взять правила альбома</translation>
    </message>
    <message>
        <source>Set Game</source>
        <translation>Смена игры</translation>
    </message>
    <message>
        <source>Save this collection as %1? The old file stays as it is.</source>
        <translation>Сохранить эту коллекцию как %1? Старый файл останется как есть.</translation>
    </message>
    <message>
        <source>Save It There</source>
        <translation>Сохранить там</translation>
    </message>
    <message>
        <source>%1 holds no map.</source>
        <translation>В файле %1 нет карт.</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 уже существует.</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Alt and a letter open a menu.</source>
        <translation>Alt с буквой открывает меню.</translation>
    </message>
    <message>
        <source>The digits pick a colour, a player or a view.</source>
        <translation>Цифры выбирают цвет, игрока или вид.</translation>
    </message>
    <message>
        <source>These run lengths nest over %1 deep, or grow over %2 times or beyond the largest board.</source>
        <translation>Вложенность этих повторов больше %1, либо они увеличивают строку более чем в %2 раз или сверх наибольшего поля.</translation>
    </message>
    <message>
        <source>This board is over the limit of %1 × %1 cells.</source>
        <translation>Это поле больше предела %1 × %1.</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Этот файл пуст.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Действие отменено.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Файл обрывается.</translation>
    </message>
    <message>
        <source>bufferViews[%1] does not hold the numbers that are asked of it.</source>
        <translation>В bufferViews[%1] нет запрошенных чисел.</translation>
    </message>
    <message>
        <source>%1[%2] is missing or faulty.</source>
        <translation>%1[%2] отсутствует или содержит ошибку.</translation>
    </message>
    <message>
        <source>Its compressed data cannot be read.</source>
        <translation>Не удаётся прочитать сжатые данные.</translation>
    </message>
    <message>
        <source>It uses the extension %1, which is not read. Export it without that.</source>
        <translation>Модель использует расширение %1, которое не поддерживается. Экспортируйте её без него.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Не хватает числа.</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>«%1» — не конечное число.</translation>
    </message>
    <message>
        <source>The texture %1 is left out. %2</source>
        <translation>Текстура %1 пропущена. %2</translation>
    </message>
    <message>
        <source>The file is cut short at byte %1.</source>
        <translation>Файл обрывается на байте %1.</translation>
    </message>
    <message>
        <source>A face names vertex %1, and the number of vertices is %2.</source>
        <translation>Грань ссылается на вершину %1, а число вершин — %2.</translation>
    </message>
    <message>
        <source>The materials of %1 are left out. %2</source>
        <translation>Материалы из %1 пропущены. %2</translation>
    </message>
    <message>
        <source>The material %1 is in none of the model&apos;s MTL files.</source>
        <translation>Материала %1 нет ни в одном MTL-файле модели.</translation>
    </message>
    <message>
        <source>A face&apos;s corners must be whole numbers.</source>
        <translation>Углы грани должны быть целыми числами.</translation>
    </message>
    <message>
        <source>The file goes on after all that its header counts. The rest is left out.</source>
        <translation>В файле больше данных, чем указано в заголовке. Остальное пропущено.</translation>
    </message>
    <message>
        <source>It does not start with “ply”.</source>
        <translation>Файл не начинается с «ply».</translation>
    </message>
    <message>
        <source>This line of the header cannot be read.</source>
        <translation>Не удаётся прочитать эту строку заголовка.</translation>
    </message>
    <message>
        <source>Its vertices lack x, y or z.</source>
        <translation>У вершин нет x, y или z.</translation>
    </message>
    <message>
        <source>Face %1: %2</source>
        <translation>Грань %1: %2</translation>
    </message>
    <message>
        <source>The file does not end with “endsolid”, so it may be cut short.</source>
        <translation>Файл не заканчивается на «endsolid» и, возможно, оборван.</translation>
    </message>
    <message>
        <source>The facet before this one has no end.</source>
        <translation>У предыдущей грани нет конца.</translation>
    </message>
    <message>
        <source>A face has fewer than three corners.</source>
        <translation>У грани меньше трёх углов.</translation>
    </message>
    <message>
        <source>It is over %1 pixels wide or high.</source>
        <translation>Её ширина или высота больше %1 пикселей.</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, TGA, BMP or GIF image.</source>
        <translation>Это не целое изображение PNG, JPEG, TGA, BMP или GIF.</translation>
    </message>
    <message>
        <source>Replace all with plain spaces</source>
        <translation>Заменить все обычными пробелами</translation>
    </message>
    <message>
        <source>This is a no-break space (U+%1). The game parts words only at plain spaces, tabs and line ends.</source>
        <translation>Это неразрывный пробел (U+%1). Игра разделяет слова только обычными пробелами, табуляцией и концами строк.</translation>
    </message>
    <message>
        <source>This is an invisible character (U+%1). The game parts words only at plain spaces, tabs and line ends.</source>
        <translation>Это невидимый символ (U+%1). Игра разделяет слова только обычными пробелами, табуляцией и концами строк.</translation>
    </message>
    <message>
        <source>The game opens this album at index_dev.htm%1</source>
        <translation>Игра открывает этот альбом по адресу index_dev.htm%1</translation>
    </message>
    <message>
        <source>Sokoban programs play this cell, but the Colorban player will not, since it does not lie between two walls of its row.</source>
        <translation>В программах для Sokoban эта клетка в игре, а в Colorban — нет, так как она не лежит между двумя стенами своей строки.</translation>
    </message>
    <message>
        <source>Close the rows with walls</source>
        <translation>Закрыть строки стенами</translation>
    </message>
    <message>
        <source>This file is in the early format that starts with :::colorban, and the game misreads its colours. Put each board between :::map and :::board_end.</source>
        <translation>Этот файл в раннем формате, который начинается с :::colorban, и игра неверно читает его цвета. Поместите каждое поле между :::map и :::board_end.</translation>
    </message>
    <message>
        <source>Rewrite it in the current format</source>
        <translation>Переписать в нынешнем формате</translation>
    </message>
    <message>
        <source>This collection names no game, so the real game plays it as Whirly. Name “%1”.</source>
        <translation>В коллекции не указана игра, поэтому настоящая игра запустит её как Whirly. Укажите «%1».</translation>
    </message>
    <message>
        <source>Name the game</source>
        <translation>Указать игру</translation>
    </message>
    <message>
        <source>The real game has not loaded an album “%1”, and halts here. Define it in this file.</source>
        <translation>Настоящая игра не загружает альбом «%1» и здесь остановится. Определите его в этом файле.</translation>
    </message>
    <message>
        <source>Define the album</source>
        <translation>Определить альбом</translation>
    </message>
    <message>
        <source>The album “%1” lists this collection, which moves itself to “%2”. The real game fails on that unless the collection is marked as chosen.</source>
        <translation>Коллекция включена в альбом «%1», но переходит в «%2». Настоящая игра даст сбой, если она не отмечена как выбранная.</translation>
    </message>
    <message>
        <source>Mark it as chosen</source>
        <translation>Отметить как выбранную</translation>
    </message>
    <message>
        <source>The dress “%1” does not say its rules, so the real game shows those of another game.</source>
        <translation>В оформлении «%1» не описаны правила, поэтому настоящая игра покажет правила другой игры.</translation>
    </message>
    <message>
        <source>The dress “%1” has no title for the real game to show.</source>
        <translation>У оформления «%1» нет названия, которое показала бы настоящая игра.</translation>
    </message>
    <message>
        <source>In the dress “%1”, the board&apos;s background hides the page&apos;s image.</source>
        <translation>В оформлении «%1» фон доски закрывает изображение страницы.</translation>
    </message>
    <message>
        <source>Write the rules in words</source>
        <translation>Описать правила словами</translation>
    </message>
    <message>
        <source>Give it a title</source>
        <translation>Дать название</translation>
    </message>
    <message>
        <source>Show the image on the board</source>
        <translation>Показать изображение на доске</translation>
    </message>
    <message>
        <source>The real game&apos;s front page does not offer this album. Its address is index_dev.htm%1</source>
        <translation>Главная страница настоящей игры не предлагает этот альбом. Его адрес: index_dev.htm%1</translation>
    </message>
    <message>
        <source>Note the address in the file</source>
        <translation>Записать адрес в файл</translation>
    </message>
    <message>
        <source>In a collection that an album lists, the real game does not find %1. Write %2.</source>
        <translation>В коллекции из альбома настоящая игра не найдёт %1. Напишите %2.</translation>
    </message>
    <message>
        <source>Name it from the root</source>
        <translation>Указать путь от папки игры</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>Ходы %1</translation>
    </message>
    <message>
        <source>This has no title, so the real game lists it as “Playpath %1”.</source>
        <translation>Названия нет, поэтому настоящая игра покажет «Playpath %1».</translation>
    </message>
    <message>
        <source>The real game turns a backslash and an “n” into a line break, even when escaped.</source>
        <translation>Настоящая игра превращает обратную косую черту с «n» в перенос строки, даже экранированную.</translation>
    </message>
    <message>
        <source>Keep the two apart</source>
        <translation>Разделить их</translation>
    </message>
    <message>
        <source>%1 (maps %2)</source>
        <translation>%1 (карты %2)</translation>
    </message>
    <message>
        <source>%1 (maps %2 and %3 more)</source>
        <translation>%1 (карты %2 и ещё %3)</translation>
    </message>
    <message>
        <source>line breaks in titles and credits</source>
        <translation>переводы строк в названиях и сведениях</translation>
    </message>
    <message>
        <source>the envelope&apos;s games, albums and other definitions</source>
        <translation>игры, альбомы и другие определения оболочки</translation>
    </message>
    <message>
        <source>the keys of maps</source>
        <translation>ключи карт</translation>
    </message>
    <message>
        <source>There are more targets for heroes than heroes.</source>
        <translation>Целей для героев больше, чем героев.</translation>
    </message>
    <message>
        <source>No hero can get in here.</source>
        <translation>Ни один герой не может сюда попасть.</translation>
    </message>
    <message>
        <source>No hero can reach this target.</source>
        <translation>Ни один герой не может дойти до этой цели.</translation>
    </message>
    <message>
        <source>Too few heroes can reach these targets.</source>
        <translation>До этих целей может дойти слишком мало героев.</translation>
    </message>
    <message>
        <source>This hero can reach no target.</source>
        <translation>Этот герой не может дойти ни до одной цели.</translation>
    </message>
    <message>
        <source>These heroes cannot all get home.</source>
        <translation>Эти герои не могут все дойти до целей.</translation>
    </message>
    <message>
        <source>This box can reach no goal.</source>
        <translation>Этот ящик не довести ни до одной цели.</translation>
    </message>
    <message>
        <source>This box can reach no target.</source>
        <translation>Этот ящик не довести ни до одной цели.</translation>
    </message>
    <message numerus="yes">
        <source>These %1 boxes have only %n goal(s) between them.</source>
        <translation>
            <numerusform>На эти ящики (%1) приходится всего %n цель.</numerusform>
            <numerusform>На эти ящики (%1) приходится всего %n цели.</numerusform>
            <numerusform>На эти ящики (%1) приходится всего %n целей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These %1 boxes have only %n target(s) between them.</source>
        <translation>
            <numerusform>На эти ящики (%1) приходится всего %n цель.</numerusform>
            <numerusform>На эти ящики (%1) приходится всего %n цели.</numerusform>
            <numerusform>На эти ящики (%1) приходится всего %n целей.</numerusform>
        </translation>
    </message>
    <message>
        <source>No box can reach this goal.</source>
        <translation>До этой цели не довести ни один ящик.</translation>
    </message>
    <message>
        <source>No box can reach this target.</source>
        <translation>До этой цели не довести ни один ящик.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n box(es) can reach these %1 goals.</source>
        <translation>
            <numerusform>До этих целей (%1) можно довести лишь %n ящик.</numerusform>
            <numerusform>До этих целей (%1) можно довести лишь %n ящика.</numerusform>
            <numerusform>До этих целей (%1) можно довести лишь %n ящиков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n box(es) can reach these %1 targets.</source>
        <translation>
            <numerusform>До этих целей (%1) можно довести лишь %n ящик.</numerusform>
            <numerusform>До этих целей (%1) можно довести лишь %n ящика.</numerusform>
            <numerusform>До этих целей (%1) можно довести лишь %n ящиков.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no player.</source>
        <translation>Нет игрока.</translation>
    </message>
    <message>
        <source>There is no hero.</source>
        <translation>Нет героя.</translation>
    </message>
    <message>
        <source>There is no goal.</source>
        <translation>Нет цели.</translation>
    </message>
    <message>
        <source>There is no target.</source>
        <translation>Нет цели.</translation>
    </message>
    <message>
        <source>There are more goals than boxes.</source>
        <translation>Целей больше, чем ящиков.</translation>
    </message>
    <message>
        <source>There are more targets than boxes.</source>
        <translation>Целей больше, чем ящиков.</translation>
    </message>
    <message>
        <source>These two boxes lock each other.</source>
        <translation>Эти два ящика запирают друг друга.</translation>
    </message>
    <message numerus="yes">
        <source>These %n box(es) lock each other.</source>
        <translation>
            <numerusform>Эти %n ящик запирают друг друга.</numerusform>
            <numerusform>Эти %n ящика запирают друг друга.</numerusform>
            <numerusform>Эти %n ящиков запирают друг друга.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player cannot get in here.</source>
        <translation>Игрок не может сюда попасть.</translation>
    </message>
    <message>
        <source>These two boxes cannot both get home, in whatever order they move.</source>
        <translation>Эти два ящика ни в каком порядке не довести оба до целей.</translation>
    </message>
    <message numerus="yes">
        <source>These %n box(es) cannot all get home, in whatever order they move.</source>
        <translation>
            <numerusform>Эти %n ящик ни в каком порядке не довести все до целей.</numerusform>
            <numerusform>Эти %n ящика ни в каком порядке не довести все до целей.</numerusform>
            <numerusform>Эти %n ящиков ни в каком порядке не довести все до целей.</numerusform>
        </translation>
    </message>
    <message>
        <source>very easy</source>
        <translation>очень легко</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>легко</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>средне</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>трудно</translation>
    </message>
    <message>
        <source>very hard</source>
        <translation>очень трудно</translation>
    </message>
    <message>
        <source>about %1, %2</source>
        <translation>около %1, %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>There is little to puzzle over.</source>
        <translation>Здесь почти не над чем думать.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n change(s) from one box to another.</source>
        <translation>
            <numerusform>Нужна %n смена ящика.</numerusform>
            <numerusform>Нужны %n смены ящика.</numerusform>
            <numerusform>Нужно %n смен ящика.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxes hinder each other: the solution returns to a box %n time(s).</source>
        <translation>
            <numerusform>Ящики мешают друг другу: решение возвращается к ним %n раз.</numerusform>
            <numerusform>Ящики мешают друг другу: решение возвращается к ним %n раза.</numerusform>
            <numerusform>Ящики мешают друг другу: решение возвращается к ним %n раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solution has %n push(es) away from the goals.</source>
        <translation>
            <numerusform>В решении %n толчок прочь от целей.</numerusform>
            <numerusform>В решении %n толчка прочь от целей.</numerusform>
            <numerusform>В решении %n толчков прочь от целей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solution has %n interaction(s) away from the targets.</source>
        <translation>
            <numerusform>В решении %n взаимодействие прочь от целей.</numerusform>
            <numerusform>В решении %n взаимодействия прочь от целей.</numerusform>
            <numerusform>В решении %n взаимодействий прочь от целей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tempting pushes lose: %1% of those toward a goal are traps.</source>
        <translation>Заманчивые толчки проигрывают: %1% толчков к цели — ловушки.</translation>
    </message>
    <message>
        <source>Tempting moves lose: %1% of those toward a target are traps.</source>
        <translation>Заманчивые ходы проигрывают: %1% ходов к цели — ловушки.</translation>
    </message>
    <message>
        <source>Few ways win: random play wins less than one game in a million.</source>
        <translation>Путей к победе мало: случайная игра выигрывает реже одной партии из миллиона.</translation>
    </message>
    <message>
        <source>Few ways win: random play wins one game in %1.</source>
        <translation>Путей к победе мало: случайная игра выигрывает одну партию из %1.</translation>
    </message>
    <message>
        <source>Generated %1</source>
        <translation>Сгенерированный %1</translation>
    </message>
    <message>
        <source>Made by Triptych&apos;s level generator.</source>
        <translation>Создано генератором уровней Triptych.</translation>
    </message>
    <message>
        <source>The room is too large to search. The limit is about 50 × 50 cells.</source>
        <translation>Комната слишком велика для поиска. Предел — около 50 × 50 клеток.</translation>
    </message>
    <message>
        <source>There cannot be more colours than boxes.</source>
        <translation>Цветов не может быть больше, чем ящиков.</translation>
    </message>
    <message>
        <source>In this game the heroes cannot move boxes of that many colours.</source>
        <translation>В этой игре герои не могут двигать ящики стольких цветов.</translation>
    </message>
    <message numerus="yes">
        <source>The room is too small for %n box(es).</source>
        <translation>
            <numerusform>Комната мала для %n ящика.</numerusform>
            <numerusform>Комната мала для %n ящиков.</numerusform>
            <numerusform>Комната мала для %n ящиков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied beside it: %1.</source>
        <translation>Скопировано рядом: %1.</translation>
    </message>
    <message>
        <source>Not copied: %1. Publish takes a collection to the game with all its images.</source>
        <translation>Не скопировано: %1. Команда «Опубликовать» переносит коллекцию в игру со всеми изображениями.</translation>
    </message>
    <message>
        <source>%1 is no image.</source>
        <translation>%1 — не изображение.</translation>
    </message>
    <message>
        <source>The album “%1” is part of the game&apos;s program, and takes no more collections. Name another, such as “my_%1”.</source>
        <translation>Альбом «%1» встроен в игру и не принимает новых коллекций. Укажите другой, например «my_%1».</translation>
    </message>
    <message>
        <source>These images were not found, so the built-in skin stands in: %1.</source>
        <translation>Эти изображения не найдены, их заменяет встроенный скин: %1.</translation>
    </message>
    <message>
        <source>Map %1 is left out. %2</source>
        <translation>Карта %1 пропущена. %2</translation>
    </message>
    <message>
        <source>There is no map to publish.</source>
        <translation>Нет карт для публикации.</translation>
    </message>
    <message>
        <source>%1 pushes %2.</source>
        <translation>%1 толкает %2.</translation>
    </message>
    <message>
        <source>%1 pulls %2.</source>
        <translation>%1 тянет %2.</translation>
    </message>
    <message>
        <source>%1 swaps places with %2.</source>
        <translation>%1 меняет местами себя и %2.</translation>
    </message>
    <message>
        <source>%1 throws %2 overhead.</source>
        <translation>%1 перебрасывает %2 через себя.</translation>
    </message>
    <message>
        <source>%1 jumps over %2.</source>
        <translation>%1 перепрыгивает %2.</translation>
    </message>
    <message>
        <source>%1 passes through %2.</source>
        <translation>%1 проходит сквозь %2.</translation>
    </message>
    <message>
        <source>%1 is stopped by %2.</source>
        <translation>%1 упирается в %2.</translation>
    </message>
    <message>
        <source>A hero</source>
        <translation>Герой</translation>
    </message>
    <message>
        <source>A moved box</source>
        <translation>Сдвинутый ящик</translation>
    </message>
    <message>
        <source>any box</source>
        <translation>любой ящик</translation>
    </message>
    <message>
        <source>any hero</source>
        <translation>любого героя</translation>
    </message>
    <message>
        <source>a box of the same colour</source>
        <translation>ящик того же цвета</translation>
    </message>
    <message>
        <source>a hero of the same colour</source>
        <translation>героя того же цвета</translation>
    </message>
    <message>
        <source>a black box</source>
        <translation>чёрный ящик</translation>
    </message>
    <message>
        <source>a black hero</source>
        <translation>чёрного героя</translation>
    </message>
    <message>
        <source>a box of another colour</source>
        <translation>ящик другого цвета</translation>
    </message>
    <message>
        <source>a hero of another colour</source>
        <translation>героя другого цвета</translation>
    </message>
    <message>
        <source>a box of a later colour</source>
        <translation>ящик более позднего по порядку цвета</translation>
    </message>
    <message>
        <source>a hero of a later colour</source>
        <translation>героя более позднего по порядку цвета</translation>
    </message>
    <message>
        <source>a box of an earlier colour</source>
        <translation>ящик более раннего по порядку цвета</translation>
    </message>
    <message>
        <source>a hero of an earlier colour</source>
        <translation>героя более раннего по порядку цвета</translation>
    </message>
    <message>
        <source>A black hero</source>
        <translation>Чёрный герой</translation>
    </message>
    <message>
        <source>A moved black box</source>
        <translation>Сдвинутый чёрный ящик</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>the piece that is met</comment>
        <translation>фигуру «%1»</translation>
    </message>
    <message>
        <source>But the %1</source>
        <translation>Но фигура «%1»</translation>
    </message>
    <message>
        <source>But every hero</source>
        <translation>Но любой герой</translation>
    </message>
    <message>
        <source>But every box</source>
        <translation>Но любой ящик</translation>
    </message>
    <message>
        <source>The colours come in this order: %1.</source>
        <translation>Порядок цветов: %1.</translation>
    </message>
    <message>
        <source>Heroes only walk.</source>
        <translation>Герои только ходят.</translation>
    </message>
    <message>
        <source>A row of any length moves at once.</source>
        <translation>Ряд любой длины сдвигается разом.</translation>
    </message>
    <message>
        <source>The longest row that moves at once is %1 pieces long.</source>
        <translation>Наибольшая длина ряда, который сдвигается разом: %1.</translation>
    </message>
    <message>
        <source>A moved piece cannot move another out of its way.</source>
        <translation>Сдвинутая фигура не может убрать другую со своего пути.</translation>
    </message>
    <message>
        <source>To pull a piece, press toward it.</source>
        <translation>Чтобы потянуть фигуру, нажмите в её сторону.</translation>
    </message>
    <message numerus="yes">
        <source>Like pieces within %n cell(s) of a moved one follow it.</source>
        <translation>
            <numerusform>Такие же фигуры в пределах %n клетки от сдвинутой следуют за ней.</numerusform>
            <numerusform>Такие же фигуры в пределах %n клеток от сдвинутой следуют за ней.</numerusform>
            <numerusform>Такие же фигуры в пределах %n клеток от сдвинутой следуют за ней.</numerusform>
        </translation>
    </message>
    <message>
        <source>A coloured wall stops only its own colour.</source>
        <translation>Цветная стена останавливает только свой цвет.</translation>
    </message>
    <message>
        <source>Coloured ground carries only its own colour.</source>
        <translation>Цветной пол держит только свой цвет.</translation>
    </message>
    <message>
        <source>Further faults: %1. “triptych-cli check” lists them all.</source>
        <translation>Ещё ошибок: %1. «triptych-cli check» перечислит все.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known, so the file is read as UTF-8.</source>
        <translation>Кодировка «%1» неизвестна, поэтому файл читается как UTF-8.</translation>
    </message>
    <message>
        <source>This line has bytes that are not in the file&apos;s encoding. Name the right one in its first line.</source>
        <translation>В этой строке есть байты не из кодировки файла. Укажите верную кодировку в его первой строке.</translation>
    </message>
    <message>
        <source>XML cannot hold a bare &amp; or a control character. Write &amp; as &amp;amp;, and remove any control character.</source>
        <translation>В XML нельзя писать одиночный &amp; и управляющие символы. Пишите &amp; как &amp;amp; и удалите управляющие символы.</translation>
    </message>
    <message>
        <source>%1 This level is left out.</source>
        <translation>%1 Этот уровень пропущен.</translation>
    </message>
    <message>
        <source>%1: move from %2 to %3</source>
        <translation>%1: перенести с %2 на %3</translation>
    </message>
    <message>
        <source>Move the hero from %1 to %2</source>
        <translation>Перенести героя с %1 на %2</translation>
    </message>
    <message>
        <source>Move the box from %1 to %2</source>
        <translation>Перенести брусок с %1 на %2</translation>
    </message>
    <message>
        <source>Move the target from %1 to %2</source>
        <translation>Перенести цель с %1 на %2</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Оставить как есть</translation>
    </message>
    <message numerus="yes">
        <source>Change %n cell(s)</source>
        <translation>
            <numerusform>Изменить %n клетку</numerusform>
            <numerusform>Изменить %n клетки</numerusform>
            <numerusform>Изменить %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a wall at %1</source>
        <translation>Поставить стену на %1</translation>
    </message>
    <message>
        <source>Take out the wall at %1</source>
        <translation>Убрать стену на %1</translation>
    </message>
    <message>
        <source>Nothing was found within the limits.</source>
        <translation>В заданных пределах ничего не найдено.</translation>
    </message>
    <message>
        <source>No single change was found that makes it winnable.</source>
        <translation>Не найдено одного изменения, которое сделало бы её решаемой.</translation>
    </message>
    <message>
        <source>No single change was found that makes it harder.</source>
        <translation>Не найдено одного изменения, которое сделало бы её труднее.</translation>
    </message>
    <message>
        <source>No single change was found that makes it easier.</source>
        <translation>Не найдено одного изменения, которое сделало бы её легче.</translation>
    </message>
    <message>
        <source>No other start was found that can be won.</source>
        <translation>Не найдено другого начала, с которого можно выиграть.</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>Карта %1</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, вариант %2</translation>
    </message>
    <message>
        <source>The suggestions cannot be written as a collection.</source>
        <translation>Предложения нельзя записать как коллекцию.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Resize Object</source>
        <translation>Изменение размера объекта</translation>
    </message>
    <message>
        <source>This is a NUL character, which text does not hold. Remove it. If there is one after each letter, reopen the file as UTF-16 (--encoding on the command line).</source>
        <translation>Это символ NUL, которого в тексте быть не должно. Удалите его. Если он стоит после каждой буквы, откройте файл заново как UTF-16 (--encoding в командной строке).</translation>
    </message>
    <message>
        <source>Replace it with a space</source>
        <translation>Заменить пробелом</translation>
    </message>
    <message>
        <source>The game cannot read %1.</source>
        <translation>Игра не читает %1.</translation>
    </message>
    <message>
        <source>The game takes the byte-order mark for a part of the first word.</source>
        <translation>Игра принимает метку порядка байтов за часть первого слова.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 with no byte-order mark.</source>
        <translation>Сохраните файл в UTF-8 без метки порядка байтов.</translation>
    </message>
    <message>
        <source>%1. What it held is kept in %2.</source>
        <translation>%1. Прежнее содержимое сохранено в %2.</translation>
    </message>
    <message>
        <source>Player %1&apos;s ball goes from %2 to %3.</source>
        <translation>Шар игрока %1 переходит с %2 на %3.</translation>
    </message>
    <message>
        <source>Player %1 gets a ball at %2.</source>
        <translation>Игрок %1 получает шар на %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>It takes balls of two players to judge a table.</source>
        <translation>Чтобы оценить стол, нужны шары двух игроков.</translation>
    </message>
    <message>
        <source>The table has balls already.</source>
        <translation>На столе уже есть шары.</translation>
    </message>
    <message>
        <source>The table has no room for so many balls.</source>
        <translation>На столе нет места для стольких шаров.</translation>
    </message>
    <message>
        <source>A config has no comments, so # and the words after it are read as keywords and files. Remove them.</source>
        <translation>В конфигурации нет комментариев: # и слова после него читаются как ключевые слова и файлы. Удалите их.</translation>
    </message>
    <message>
        <source>Remove the Comment</source>
        <translation>Удалить комментарий</translation>
    </message>
    <message>
        <source>Convert It to BMP</source>
        <translation>Преобразовать в BMP</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хорошо</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>Пинбол</translation>
    </message>
    <message>
        <source>Three Players</source>
        <translation>На троих</translation>
    </message>
    <message>
        <source>Four Players</source>
        <translation>На четверых</translation>
    </message>
    <message>
        <source>No Balls Yet</source>
        <translation>Без шаров</translation>
    </message>
    <message>
        <source>Takes a ball.</source>
        <translation>Забирает шар.</translation>
    </message>
    <message>
        <source>Sends a ball back.</source>
        <translation>Возвращает шар.</translation>
    </message>
    <message>
        <source>Bounces a ball off.</source>
        <translation>Отбивает шар.</translation>
    </message>
    <message>
        <source>Pulls all balls in.</source>
        <translation>Притягивает шары.</translation>
    </message>
    <message>
        <source>Pushes balls away.</source>
        <translation>Отталкивает шары.</translation>
    </message>
    <message>
        <source>Makes a ball larger.</source>
        <translation>Увеличивает шар.</translation>
    </message>
    <message>
        <source>Makes a ball smaller.</source>
        <translation>Уменьшает шар.</translation>
    </message>
    <message>
        <source>Both the order of play and the position count: when the players take turns to begin, player %1 wins %2.</source>
        <translation>Важны и порядок ходов, и позиция: если начинать по очереди, игрок %1 выигрывает %2.</translation>
    </message>
    <message>
        <source>The reason is going first: most of the lead is gone when the players take turns to begin.</source>
        <translation>Причина — первый ход: если начинать по очереди, перевес почти исчезает.</translation>
    </message>
    <message>
        <source>The reason is the order of play: most of the difference is gone when the players take turns to begin.</source>
        <translation>Причина — порядок ходов: если начинать по очереди, разница почти исчезает.</translation>
    </message>
    <message>
        <source>The reason is the position, with its unequal numbers of balls: whoever begins, player %1 wins %2.</source>
        <translation>Причина — позиция с неравным числом шаров: кто бы ни начинал, игрок %1 выигрывает %2.</translation>
    </message>
    <message>
        <source>The reason is the position: whoever begins, player %1 wins %2.</source>
        <translation>Причина — позиция: кто бы ни начинал, игрок %1 выигрывает %2.</translation>
    </message>
    <message>
        <source>%1 at %2, %3: no ball ever touches it.</source>
        <translation>%1 на %2, %3: сюда не попадает ни один шар.</translation>
    </message>
    <message numerus="yes">
        <source>More objects that no ball touches: %n.</source>
        <translation>
            <numerusform>Ещё объектов, которых не касаются шары: %n.</numerusform>
            <numerusform>Ещё объектов, которых не касаются шары: %n.</numerusform>
            <numerusform>Ещё объектов, которых не касаются шары: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Among beginners the verdict changes. %1</source>
        <translation>У новичков вывод другой. %1</translation>
    </message>
    <message>
        <source>Among good players the verdict changes. %1</source>
        <translation>У хороших игроков вывод другой. %1</translation>
    </message>
    <message>
        <source>Among experts the verdict changes. %1</source>
        <translation>У мастеров вывод другой. %1</translation>
    </message>
    <message>
        <source>Player %1&apos;s ball at %2, %3 is lost within two rounds in %4% of the games.</source>
        <translation>Шар игрока %1 на %2, %3 теряется за первые два круга в %4% партий.</translation>
    </message>
    <message>
        <source>%1% of the games are draws, which the verdict leaves out.</source>
        <translation>%1% партий кончаются вничью; в выводе они не учтены.</translation>
    </message>
    <message numerus="yes">
        <source>Games drag on: one takes about %n turns. Add pockets, or make them larger.</source>
        <translation>
            <numerusform>Партии затягиваются: примерно %n ход в каждой. Добавьте лузы или увеличьте их.</numerusform>
            <numerusform>Партии затягиваются: примерно %n хода в каждой. Добавьте лузы или увеличьте их.</numerusform>
            <numerusform>Партии затягиваются: примерно %n ходов в каждой. Добавьте лузы или увеличьте их.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Make It Fair looks for balls to move.</source>
        <translation>%1 «Сделать честным» найдёт, какие шары переставить.</translation>
    </message>
    <message>
        <source>almost no game</source>
        <translation>лишь редкие партии</translation>
    </message>
    <message>
        <source>about one game in 10</source>
        <translation>примерно одну партию из 10</translation>
    </message>
    <message>
        <source>almost every game</source>
        <translation>почти каждую партию</translation>
    </message>
    <message numerus="yes">
        <source>about %n games in 10</source>
        <translation>
            <numerusform>примерно %n партию из 10</numerusform>
            <numerusform>примерно %n партии из 10</numerusform>
            <numerusform>примерно %n партий из 10</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few games for a verdict.</source>
        <translation>Для вывода слишком мало партий.</translation>
    </message>
    <message>
        <source>Most games on this table have no winner.</source>
        <translation>В большинстве партий на этом столе нет победителя.</translation>
    </message>
    <message>
        <source>Fair: each player wins about as often.</source>
        <translation>Честно: все выигрывают примерно одинаково часто.</translation>
    </message>
    <message>
        <source>Borderline: player %1 wins somewhat more than a fair share.</source>
        <translation>На грани: игрок %1 выигрывает немного чаще, чем следует.</translation>
    </message>
    <message>
        <source>Borderline: player %1 wins somewhat less than a fair share.</source>
        <translation>На грани: игрок %1 выигрывает немного реже, чем следует.</translation>
    </message>
    <message>
        <source>Unfair: player %1 wins %2.</source>
        <translation>Нечестно: игрок %1 выигрывает %2.</translation>
    </message>
    <message>
        <source>Unfair: player %1 wins %2, where 1 in %3 would be fair.</source>
        <translation>Нечестно: игрок %1 выигрывает %2, а не 1 из %3.</translation>
    </message>
    <message numerus="yes">
        <source>That is sure, after %n games by the computer.</source>
        <translation>
            <numerusform>Это точно: компьютер сыграл %n партию.</numerusform>
            <numerusform>Это точно: компьютер сыграл %n партии.</numerusform>
            <numerusform>Это точно: компьютер сыграл %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is fairly sure, after %n games by the computer.</source>
        <translation>
            <numerusform>Это довольно точно: компьютер сыграл %n партию.</numerusform>
            <numerusform>Это довольно точно: компьютер сыграл %n партии.</numerusform>
            <numerusform>Это довольно точно: компьютер сыграл %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is not sure, after %n games by the computer.</source>
        <translation>
            <numerusform>Это неточно: компьютер сыграл %n партию.</numerusform>
            <numerusform>Это неточно: компьютер сыграл %n партии.</numerusform>
            <numerusform>Это неточно: компьютер сыграл %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
    <message>
        <source>Triptych met a fault of its own: %1</source>
        <translation>В Triptych произошла внутренняя ошибка: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Not all of this model could be used.</source>
        <translation>Не всё в этой модели удалось использовать.</translation>
    </message>
    <message>
        <source>Import the Rest</source>
        <translation>Импортировать остальное</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Запись %1…</translation>
    </message>
    <message>
        <source>Its address is %1</source>
        <translation>Адрес: %1</translation>
    </message>
    <message numerus="yes">
        <source>Added %n wall(s), since each row of a Sokoban file starts and ends with one.</source>
        <translation>
            <numerusform>Добавлена %n стена: каждая строка файла Sokoban начинается и кончается стеной.</numerusform>
            <numerusform>Добавлены %n стены: каждая строка файла Sokoban начинается и кончается стеной.</numerusform>
            <numerusform>Добавлено %n стен: каждая строка файла Sokoban начинается и кончается стеной.</numerusform>
        </translation>
    </message>
    <message>
        <source>difficulty %1</source>
        <translation>трудность %1</translation>
    </message>
    <message>
        <source>can be won, but was not rated within the limits</source>
        <translation>можно выиграть, но не оценена в заданных пределах</translation>
    </message>
    <message>
        <source>Needless boxes: %1</source>
        <translation>Лишние ящики: %1</translation>
    </message>
    <message>
        <source>Needless floor: %1</source>
        <translation>Лишний пол: %1</translation>
    </message>
    <message>
        <source>There is no map to analyze.</source>
        <translation>Нет карты для анализа.</translation>
    </message>
    <message>
        <source>A part of %1 cannot be read. Give --lossy to convert the rest.</source>
        <translation>Часть %1 не читается. Укажите --lossy, чтобы преобразовать остальное.</translation>
    </message>
    <message>
        <source>--size takes a width and a height in cells, up to %1, such as 9x9.</source>
        <translation>--size принимает ширину и высоту в клетках, до %1, например 9x9.</translation>
    </message>
    <message>
        <source>--symmetry takes “none”, “mirror” or “turn”, not “%1”.</source>
        <translation>--symmetry принимает «none», «mirror» или «turn», а не «%1».</translation>
    </message>
    <message>
        <source>%1 cannot be written. Name a file in a folder that exists.</source>
        <translation>Нельзя записать %1. Укажите файл в существующей папке.</translation>
    </message>
    <message>
        <source>An SLC file cannot hold solutions. Generate a .sok file, and convert that.</source>
        <translation>Файл SLC не может хранить решения. Создайте файл .sok и преобразуйте его.</translation>
    </message>
    <message>
        <source>The new levels would replace %1. Name another file for them.</source>
        <translation>Новые уровни заменили бы %1. Укажите для них другой файл.</translation>
    </message>
    <message>
        <source>publish needs --root and the game&apos;s folder.</source>
        <translation>Для publish нужен --root с папкой игры.</translation>
    </message>
    <message>
        <source>%1 is there already. Give --force to replace it.</source>
        <translation>%1 уже существует. Укажите --force, чтобы заменить.</translation>
    </message>
    <message>
        <source>--want takes “winnable”, “harder”, “easier” or “start”, not “%1”.</source>
        <translation>--want принимает «winnable», «harder», «easier» или «start», а не «%1».</translation>
    </message>
    <message>
        <source>The suggestions would replace %1. Name another file for them.</source>
        <translation>Предложения заменили бы %1. Укажите для них другой файл.</translation>
    </message>
    <message>
        <source>There are no suggestions, so %1 was not written.</source>
        <translation>Предложений нет, поэтому файл %1 не записан.</translation>
    </message>
    <message>
        <source>Fewer suggestions were found than were asked for.</source>
        <translation>Найдено меньше предложений, чем запрошено.</translation>
    </message>
    <message>
        <source>The file has faults. All that could be read is open.</source>
        <translation>В файле есть ошибки. Открыто всё, что удалось прочитать.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Публикация…</translation>
    </message>
    <message>
        <source>The game cannot be served: %1</source>
        <translation>Не удалось запустить сервер игры: %1</translation>
    </message>
    <message>
        <source>The command is: %1 %2</source>
        <translation>Команда пишется так: %1 %2</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Файл, который нужно записать.</translation>
    </message>
    <message>
        <source>Checks, converts, draws and plays levels. A file&apos;s format is told from its content and its name.</source>
        <translation>Проверяет, преобразует, рисует и играет уровни. Формат файла определяется по содержимому и имени.</translation>
    </message>
    <message>
        <source>Show this help. After a command, show that command&apos;s alone.</source>
        <translation>Показать эту справку. После команды — только справку по ней.</translation>
    </message>
    <message>
        <source>The size of the image, in pixels.</source>
        <translation>Размер изображения в пикселях.</translation>
    </message>
    <message>
        <source>The seed of the random choices.</source>
        <translation>Зерно случайных чисел.</translation>
    </message>
    <message>
        <source>%1 writes %2. Give OUT such an ending.</source>
        <translation>%1 записывает %2. Дайте OUT такое расширение.</translation>
    </message>
    <message>
        <source>%1 would replace the file that it reads. Give OUT another name.</source>
        <translation>%1 заменил бы файл, который читает. Дайте OUT другое имя.</translation>
    </message>
    <message>
        <source>This file (%1) cannot become “%2”. It can become: %3.</source>
        <translation>Этот файл (%1) нельзя преобразовать в «%2». Возможны: %3.</translation>
    </message>
    <message>
        <source>The ending of %1 names no format, so it keeps the format of %2.</source>
        <translation>Расширение %1 не называет формата, поэтому остаётся формат %2.</translation>
    </message>
    <message>
        <source>Give one of these commands: %1. --help says more.</source>
        <translation>Укажите одну из команд: %1. Подробности даёт --help.</translation>
    </message>
    <message>
        <source>The format to write, where OUT&apos;s ending does not say.</source>
        <translation>Формат записи, если он не ясен из расширения OUT.</translation>
    </message>
    <message>
        <source>Leave out what the new format cannot hold.</source>
        <translation>Отбросить то, чего не хранит новый формат.</translation>
    </message>
    <message>
        <source>Replace files in %1?</source>
        <translation>Заменить файлы в %1?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Экспорт %1…</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Экспортировать как…</translation>
    </message>
    <message>
        <source>`balance` looks for the fewest balls to move.</source>
        <translation>`balance` ищет, как переставить как можно меньше шаров.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s), and as many with each player beginning in turn.</source>
        <translation>
            <numerusform>%n партия и столько же, где игроки начинают по очереди.</numerusform>
            <numerusform>%n партии и столько же, где игроки начинают по очереди.</numerusform>
            <numerusform>%n партий и столько же, где игроки начинают по очереди.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 wins %2; with the order turned, %3.</source>
        <translation>Игрок %1 выигрывает %2; при смене очерёдности — %3.</translation>
    </message>
    <message>
        <source>Whoever begins wins %1.</source>
        <translation>Начинающий выигрывает %1.</translation>
    </message>
    <message>
        <source>A game takes %1 turns. Draws: %2. Never ending: %3.</source>
        <translation>Ходов в партии: %1. Ничьих: %2. Бесконечных: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2, %3: %n ball(s).</source>
        <translation>
            <numerusform>%1 в %2, %3: %n шар.</numerusform>
            <numerusform>%1 в %2, %3: %n шара.</numerusform>
            <numerusform>%1 в %2, %3: %n шаров.</numerusform>
        </translation>
    </message>
    <message>
        <source>--players and --balls put balls on a table that has none.</source>
        <translation>--players и --balls расставляют шары на столе, где их нет.</translation>
    </message>
    <message>
        <source>--strength must be beginner, good or expert.</source>
        <translation>--strength должно быть beginner, good или expert.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Each of the two gets the other&apos;s balls.</source>
        <translation>Каждый из двух получает шары другого.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Поменять</translation>
    </message>
    <message>
        <source>With</source>
        <translation>С</translation>
    </message>
    <message>
        <source>Swap Players</source>
        <translation>Обмен игроков</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>A config beside the table may allow fewer than nine.</source>
        <translation>Конфигурация рядом со столом может допускать меньше девяти.</translation>
    </message>
    <message>
        <source>Balls for each</source>
        <translation>Шаров у каждого</translation>
    </message>
    <message>
        <source>More balls make a longer game.</source>
        <translation>Чем больше шаров, тем дольше партия.</translation>
    </message>
    <message>
        <source>Place Balls Fairly</source>
        <translation>Честная расстановка шаров</translation>
    </message>
    <message>
        <source>%1 folds into itself at point %2. Make the bend wider, or the track narrower.</source>
        <translation>%1: дорожка складывается у точки %2. Сделайте поворот шире или дорожку уже.</translation>
    </message>
    <message>
        <source>%1 runs into itself near point %2. Raise a point, so that a ball can pass under.</source>
        <translation>%1: дорожка врезается в себя около точки %2. Поднимите точку, чтобы шар прошёл снизу.</translation>
    </message>
    <message>
        <source>The outline of %1 crosses itself after point %2. Move that corner.</source>
        <translation>%1: контур пересекает себя после точки %2. Передвиньте этот угол.</translation>
    </message>
    <message>
        <source>%1 has no ground under all or some of it. Move it onto a part that balls collide with.</source>
        <translation>%1: полностью или частично нет опоры. Передвиньте на деталь, с которой сталкиваются шары.</translation>
    </message>
    <message>
        <source>The course has no ball, so one is put at the start. Place one.</source>
        <translation>На трассе нет шара, поэтому он поставлен в начало. Поставьте свой.</translation>
    </message>
    <message>
        <source>%1 is left out, since the game has only one ball.</source>
        <translation>%1 не используется: в игре только один шар.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>%1 is partly inside another part. Move it clear.</source>
        <translation>%1 частично находится внутри другой детали. Отодвиньте.</translation>
    </message>
    <message>
        <source>%1 overlaps the ball or other pins. Move them apart.</source>
        <translation>%1 пересекается с шаром или другими кеглями. Раздвиньте их.</translation>
    </message>
    <message>
        <source>%1 starts below the lower bound. Raise it, or lower the bound.</source>
        <translation>%1 находится под нижней границей. Поднимите деталь или опустите границу.</translation>
    </message>
    <message>
        <source>%1 rolls off before any throw. Put it on level ground, such as a track&apos;s deck.</source>
        <translation>%1 скатывается ещё до броска. Поставьте на ровное место, например на площадку в конце дорожки.</translation>
    </message>
    <message>
        <source>%1 has a pin that no throw was found to reach.</source>
        <translation>%1: есть кегля, до которой не достал ни один найденный бросок.</translation>
    </message>
    <message>
        <source>%1 would take the course over %2 pins.</source>
        <translation>%1: число кеглей на трассе превысило бы %2.</translation>
    </message>
    <message>
        <source>%1 would take the course over %2 faces.</source>
        <translation>%1: число граней трассы превысило бы %2.</translation>
    </message>
    <message>
        <source>A course may have %L1 parts at most.</source>
        <translation>Число деталей трассы не может превышать %L1.</translation>
    </message>
    <message>
        <source>The course cannot be built. Line %1: %2</source>
        <translation>Трассу нельзя собрать. Строка %1: %2</translation>
    </message>
    <message>
        <source>Its meshes are beside it.</source>
        <translation>Меши лежат рядом.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move the Point</source>
        <translation>Перемещение точки</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Крен</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>This is not JSON: %1. Look for a missing comma, bracket or quotation mark.</source>
        <translation>Это не JSON: %1. Поищите пропущенную запятую, скобку или кавычку.</translation>
    </message>
    <message>
        <source>This needs “%1”. Add it.</source>
        <translation>Здесь нужен ключ «%1». Добавьте его.</translation>
    </message>
    <message>
        <source>A part needs a “kind”, which is one of: %1.</source>
        <translation>У детали должен быть «kind», один из: %1.</translation>
    </message>
    <message>
        <source>This part needs a list of “points” with at least %1 in it.</source>
        <translation>Этой детали нужен список «points», где точек не меньше %1.</translation>
    </message>
    <message>
        <source>A course starts with {&quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Трасса начинается с {&quot;format&quot;: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A course needs a “version”, such as 1.</source>
        <translation>У трассы должен быть ключ «version», например 1.</translation>
    </message>
    <message>
        <source>This course was made by a newer Triptych. Update Triptych to use it.</source>
        <translation>Эта трасса создана в более новой версии Triptych. Обновите программу, чтобы работать с ней.</translation>
    </message>
    <message>
        <source>A course needs a list of “parts”, in square brackets.</source>
        <translation>Трассе нужен список «parts» в квадратных скобках.</translation>
    </message>
    <message>
        <source>A part may have %L1 points at most.</source>
        <translation>Число точек детали не может превышать %L1.</translation>
    </message>
    <message>
        <source>almostBowling course</source>
        <translation>Трасса almostBowling</translation>
    </message>
    <message>
        <source>A course may be %1 MiB long at most.</source>
        <translation>Размер трассы не может превышать %1 МиБ.</translation>
    </message>
    <message>
        <source>“%1” takes a number from %2 to %3.</source>
        <translation>«%1» принимает число от %2 до %3.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>«%1» принимает целое число от %2 до %3.</translation>
    </message>
    <message>
        <source>“%1” takes one of: %2.</source>
        <translation>«%1» принимает одно из значений: %2.</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>«%1» принимает true или false.</translation>
    </message>
    <message>
        <source>“%1” takes a text in quotation marks.</source>
        <translation>«%1» принимает текст в кавычках.</translation>
    </message>
    <message>
        <source>“%1” takes a colour such as &quot;#ff8000&quot;.</source>
        <translation>«%1» принимает цвет, например &quot;#ff8000&quot;.</translation>
    </message>
    <message>
        <source>“%1” takes two or three numbers from %2 to %3, in brackets.</source>
        <translation>«%1» принимает два или три числа от %2 до %3 в скобках.</translation>
    </message>
    <message>
        <source>“%1” takes two numbers from %2 to %3, in brackets.</source>
        <translation>«%1» принимает два числа от %2 до %3 в скобках.</translation>
    </message>
    <message>
        <source>“%1” takes three numbers from %2 to %3, in brackets.</source>
        <translation>«%1» принимает три числа от %2 до %3 в скобках.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Daylight is painted over it.</source>
        <translation>Поверх него рисуется дневной свет.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Толщина</translation>
    </message>
    <message>
        <source>How far the underside is from the top.</source>
        <translation>Расстояние от верха до низа.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>The shape of the track from side to side.</source>
        <translation>Форма дорожки в поперечном сечении.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Плоский</translation>
    </message>
    <message>
        <source>Guttered</source>
        <translation>С желобами</translation>
    </message>
    <message>
        <source>Half-pipe</source>
        <translation>Полутруба</translation>
    </message>
    <message>
        <source>The width wherever a point has none of its own.</source>
        <translation>Ширина там, где у точки нет своей.</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Бортики</translation>
    </message>
    <message>
        <source>The height of the rails. With 0 there are none.</source>
        <translation>Высота бортиков. При 0 их нет.</translation>
    </message>
    <message>
        <source>Bank the bends</source>
        <translation>Крен в поворотах</translation>
    </message>
    <message>
        <source>Raise the outside of each bend whose point has no bank of its own.</source>
        <translation>Поднимать внешний край каждого поворота, у точки которого нет своего крена.</translation>
    </message>
    <message>
        <source>Join the ends</source>
        <translation>Соединить концы</translation>
    </message>
    <message>
        <source>Lead the track from its last point back to its first.</source>
        <translation>Провести дорожку от последней точки обратно к первой.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Площадка</translation>
    </message>
    <message>
        <source>The length of a level deck for the pins, after the last point.</source>
        <translation>Длина ровной площадки для кеглей после последней точки.</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Полосы</translation>
    </message>
    <message>
        <source>Stripes show the track&apos;s shape and the speed.</source>
        <translation>Полосы показывают форму дорожки и скорость.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Вдоль</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Поперёк</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Клетки</translation>
    </message>
    <message>
        <source>Stripe colour</source>
        <translation>Цвет полос</translation>
    </message>
    <message>
        <source>The colour of every second stripe.</source>
        <translation>Цвет каждой второй полосы.</translation>
    </message>
    <message>
        <source>Rail colour</source>
        <translation>Цвет бортиков</translation>
    </message>
    <message>
        <source>The colour of the rails, the sides and the underside.</source>
        <translation>Цвет бортиков, боков и низа.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Where the part is.</source>
        <translation>Где находится деталь.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Degrees to the left, seen from above.</source>
        <translation>Градусы влево, если смотреть сверху.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Подъём</translation>
    </message>
    <message>
        <source>Degrees by which the far end is raised.</source>
        <translation>На сколько градусов поднят дальний конец.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Наклон</translation>
    </message>
    <message>
        <source>Degrees by which it leans to the right.</source>
        <translation>На сколько градусов деталь наклонена вправо.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>The width, the length and the height.</source>
        <translation>Ширина, длина и высота.</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Плавно</translation>
    </message>
    <message>
        <source>Start level, so that the ball meets no edge.</source>
        <translation>Начинать горизонтально, чтобы шар не ударялся о край.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Отверстие</translation>
    </message>
    <message>
        <source>The share of the width that is open at the bottom.</source>
        <translation>Доля ширины, открытая на дне.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>A mesh or a model, which is read again whenever it changes.</source>
        <translation>Меш или модель; при каждом изменении файл читается заново.</translation>
    </message>
    <message>
        <source>Which axis points up in the file.</source>
        <translation>Какая ось в файле направлена вверх.</translation>
    </message>
    <message>
        <source>The format&apos;s usual one</source>
        <translation>Обычная для формата</translation>
    </message>
    <message>
        <source>Each length in the file is multiplied by this.</source>
        <translation>На это умножается каждая длина в файле.</translation>
    </message>
    <message>
        <source>Paint daylight</source>
        <translation>Нарисовать дневной свет</translation>
    </message>
    <message>
        <source>Shade the faces, since the game has no lights.</source>
        <translation>Затенить грани, ведь в игре нет освещения.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>How the pins are set out.</source>
        <translation>Как расставлены кегли.</translation>
    </message>
    <message>
        <source>Four rows make ten pins.</source>
        <translation>Четыре ряда дают десять кеглей.</translation>
    </message>
    <message>
        <source>The size of the sphere that it collides as.</source>
        <translation>Размер сферы, по которой считаются столкновения.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Масса</translation>
    </message>
    <message>
        <source>A heavy ball drives through light pins.</source>
        <translation>Тяжёлый шар проходит сквозь лёгкие кегли.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Меш</translation>
    </message>
    <message>
        <source>A mesh to draw in place of a sphere.</source>
        <translation>Меш, который рисуется вместо сферы.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Назначение</translation>
    </message>
    <message>
        <source>Whether the game draws it, and whether balls hit it.</source>
        <translation>Рисует ли игра деталь и сталкиваются ли с ней шары.</translation>
    </message>
    <message>
        <source>Show and collision</source>
        <translation>Вид и столкновения</translation>
    </message>
    <message>
        <source>Show only</source>
        <translation>Только вид</translation>
    </message>
    <message>
        <source>Collision only</source>
        <translation>Только столкновения</translation>
    </message>
    <message>
        <source>Coarse collision</source>
        <translation>Грубые столкновения</translation>
    </message>
    <message>
        <source>Collide with fewer faces, which is faster and less smooth.</source>
        <translation>Меньше граней для столкновений: быстрее, но не так гладко.</translation>
    </message>
    <message>
        <source>Where the mirror stands, and the middle of the circle.</source>
        <translation>Место зеркала и центр круга.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Add a mirror image that follows each change.</source>
        <translation>Добавить отражение, которое следует за каждым изменением.</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Слева и справа</translation>
    </message>
    <message>
        <source>Front and back</source>
        <translation>Спереди и сзади</translation>
    </message>
    <message>
        <source>Across the nearest track</source>
        <translation>Через ближайшую дорожку</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Add copies that follow each change.</source>
        <translation>Добавить копии, которые следуют за каждым изменением.</translation>
    </message>
    <message>
        <source>Along a line</source>
        <translation>Вдоль линии</translation>
    </message>
    <message>
        <source>Round a circle</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Along the nearest track</source>
        <translation>Вдоль ближайшей дорожки</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>How many there are, with the first.</source>
        <translation>Сколько их всего, вместе с первой.</translation>
    </message>
    <message>
        <source>From one copy to the next.</source>
        <translation>От одной копии до следующей.</translation>
    </message>
    <message>
        <source>Draw a smooth outline through the corners.</source>
        <translation>Провести через углы плавный контур.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>The colour of the sky.</source>
        <translation>Цвет неба.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>The colour of the countdown.</source>
        <translation>Цвет обратного отсчёта.</translation>
    </message>
    <message>
        <source>Where the game&apos;s camera stands.</source>
        <translation>Где стоит камера игры.</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Нижняя граница</translation>
    </message>
    <message>
        <source>The height below which a body is off the field.</source>
        <translation>Высота, ниже которой тело считается вне поля.</translation>
    </message>
    <message>
        <source>Where the point is.</source>
        <translation>Где находится точка.</translation>
    </message>
    <message>
        <source>The track&apos;s width at this point.</source>
        <translation>Ширина дорожки в этой точке.</translation>
    </message>
    <message>
        <source>Degrees by which the right side is raised.</source>
        <translation>На сколько градусов поднят правый край.</translation>
    </message>
    <message>
        <source>Gap after this point</source>
        <translation>Разрыв после этой точки</translation>
    </message>
    <message>
        <source>Leave the track out from here to the next point.</source>
        <translation>Пропустить дорожку отсюда до следующей точки.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Дорожка</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Платформа</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Ландшафт</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Кегля</translation>
    </message>
    <message>
        <source>Unknown part</source>
        <translation>Неизвестная деталь</translation>
    </message>
    <message>
        <source>“heights” takes from 2 to %1 rows, each with as many numbers as there are rows.</source>
        <translation>«heights» принимает от 2 до %1 строк, и в каждой столько чисел, сколько строк.</translation>
    </message>
    <message>
        <source>“paint” takes a text for each row of heights, with a colour or - for each point.</source>
        <translation>«paint» принимает по тексту на строку высот, с цветом или - для каждой точки.</translation>
    </message>
    <message>
        <source>This model has no file. Choose one.</source>
        <translation>У этой модели нет файла. Выберите его.</translation>
    </message>
    <message>
        <source>There is no file %1 beside the course.</source>
        <translation>Рядом с трассой нет файла %1.</translation>
    </message>
    <message>
        <source>Fewer than two scenes could be judged.</source>
        <translation>Удалось оценить меньше двух сцен.</translation>
    </message>
    <message>
        <source>No scene is clearly easier than the one before it.</source>
        <translation>Нет сцены заметно легче предыдущей.</translation>
    </message>
    <message>
        <source>Scene %1 is easier than scene %2, which comes before it.</source>
        <translation>Сцена %1 легче сцены %2, которая идёт раньше.</translation>
    </message>
    <message>
        <source>about one time in %1</source>
        <translation>примерно один раз из %1</translation>
    </message>
    <message>
        <source>about one time in five</source>
        <translation>примерно один раз из пяти</translation>
    </message>
    <message>
        <source>about one time in four</source>
        <translation>примерно один раз из четырёх</translation>
    </message>
    <message>
        <source>about one time in three</source>
        <translation>примерно один раз из трёх</translation>
    </message>
    <message>
        <source>about two times in five</source>
        <translation>примерно два раза из пяти</translation>
    </message>
    <message>
        <source>about half the time</source>
        <translation>примерно через раз</translation>
    </message>
    <message>
        <source>about three times in five</source>
        <translation>примерно три раза из пяти</translation>
    </message>
    <message>
        <source>about two times in three</source>
        <translation>примерно два раза из трёх</translation>
    </message>
    <message>
        <source>about four times in five</source>
        <translation>примерно четыре раза из пяти</translation>
    </message>
    <message>
        <source>about nine times in ten</source>
        <translation>примерно девять раз из десяти</translation>
    </message>
    <message>
        <source>nearly every time</source>
        <translation>почти всегда</translation>
    </message>
    <message>
        <source>A good player downs no pin here.</source>
        <translation>Хороший игрок не сбивает здесь ни одной кегли.</translation>
    </message>
    <message>
        <source>A good player downs %1 of %2 on average, and hardly ever clears this in one throw.</source>
        <translation>Хороший игрок сбивает в среднем %1 из %2 и почти никогда не проходит сцену одним броском.</translation>
    </message>
    <message>
        <source>A good player clears this in one throw %1, and downs %2 of %3 on average.</source>
        <translation>Хороший игрок проходит сцену одним броском %1 и сбивает в среднем %2 из %3.</translation>
    </message>
    <message>
        <source>The luckiest throw downs %1 of %2.</source>
        <translation>Самый удачный бросок сбивает %1 из %2.</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Нельзя играть</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n throw(s)</source>
        <translation>
            <numerusform>Пройдена за %n бросок</numerusform>
            <numerusform>Пройдена за %n броска</numerusform>
            <numerusform>Пройдена за %n бросков</numerusform>
        </translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>Не выяснено</translation>
    </message>
    <message>
        <source>Never cleared</source>
        <translation>Не пройдена</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 вверх</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 вниз</translation>
    </message>
    <message>
        <source>%1 at %2°</source>
        <translation>%1 под %2°</translation>
    </message>
    <message>
        <source>%1 at %2°, slope %3°</source>
        <translation>%1 под %2°, уклон %3°</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>Первый уровень</translation>
    </message>
    <message>
        <source>The text round this place would swallow the new levels. Problems says why.</source>
        <translation>Текст вокруг этого места поглотил бы новые уровни. Причина указана в «Проблемах».</translation>
    </message>
    <message>
        <source>The text between the levels would swallow some of them. Problems says why.</source>
        <translation>Текст между уровнями поглотил бы некоторые из них. Причина указана в «Проблемах».</translation>
    </message>
    <message>
        <source>There is no player. Place one.</source>
        <translation>Нет игрока. Поставьте его.</translation>
    </message>
    <message>
        <source>There is no goal, so the level cannot be won.</source>
        <translation>Нет цели, поэтому уровень нельзя выиграть.</translation>
    </message>
    <message>
        <source>Boxes and goals differ in number: %1 and %2.</source>
        <translation>Ящиков и целей не поровну: %1 и %2.</translation>
    </message>
    <message>
        <source>This %1 is outside the walls, and still counts toward a win.</source>
        <translation>%1: находится за стенами, но учитывается для победы.</translation>
    </message>
    <message>
        <source>This blank line cuts a level in two. Remove it.</source>
        <translation>Эта пустая строка делит уровень надвое. Удалите её.</translation>
    </message>
    <message>
        <source>This plays the same as map %1.</source>
        <translation>Играется так же, как карта %1.</translation>
    </message>
    <message>
        <source>This plays the same as level %1.</source>
        <translation>Играется так же, как уровень %1.</translation>
    </message>
    <message>
        <source>This file holds no level.</source>
        <translation>В этом файле нет уровней.</translation>
    </message>
    <message>
        <source>Solution %1 does not solve the level.</source>
        <translation>Решение %1 не решает уровень.</translation>
    </message>
    <message>
        <source>Solution %1 stops at move %2. %3</source>
        <translation>Решение %1 обрывается на ходе %2. %3</translation>
    </message>
    <message>
        <source>Remove the solution</source>
        <translation>Удалить решение</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, «%2»</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Уровень %1: %2</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (уровень %2)</translation>
    </message>
    <message>
        <source>%1 (levels %2)</source>
        <translation>%1 (уровни %2)</translation>
    </message>
    <message>
        <source>%1 (levels %2 and %3 more)</source>
        <translation>%1 (уровни %2 и ещё %3)</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>решения</translation>
    </message>
    <message>
        <source>the IDs of levels</source>
        <translation>идентификаторы уровней</translation>
    </message>
    <message numerus="yes">
        <source>One solution has %n change(s) from one box to another.</source>
        <translation>
            <numerusform>В одном из решений %n смена ящика.</numerusform>
            <numerusform>В одном из решений %n смены ящика.</numerusform>
            <numerusform>В одном из решений %n смен ящика.</numerusform>
        </translation>
    </message>
    <message>
        <source>The room needs a player, a box and a goal. It does not matter where the first two stand.</source>
        <translation>В комнате нужны игрок, ящик и цель. Где стоят первые два, неважно.</translation>
    </message>
    <message>
        <source>It cannot be read, or the level has no player.</source>
        <translation>Его не удаётся прочитать, или на уровне нет игрока.</translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n толчок</numerusform>
            <numerusform>%n толчка</numerusform>
            <numerusform>%n толчков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box line(s)</source>
        <translation>
            <numerusform>%n линия ящиков</numerusform>
            <numerusform>%n линии ящиков</numerusform>
            <numerusform>%n линий ящиков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box change(s)</source>
        <translation>
            <numerusform>%n смена ящика</numerusform>
            <numerusform>%n смены ящика</numerusform>
            <numerusform>%n смен ящика</numerusform>
        </translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Взаимодействия</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Толчки</translation>
    </message>
    <message>
        <source>Box lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>Box changes</source>
        <translation>Смены</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Это %1.</translation>
    </message>
    <message>
        <source>This is %1, %2.</source>
        <translation>Это %1, %2.</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>в отражении</translation>
    </message>
    <message>
        <source>turned</source>
        <translation>с поворотом</translation>
    </message>
    <message>
        <source>with the player elsewhere</source>
        <translation>с игроком в другом месте</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>уровень %1</translation>
    </message>
    <message>
        <source>This level has no stored solution. Solve it first.</source>
        <translation>У этого уровня нет записанного решения. Сначала решите его.</translation>
    </message>
    <message>
        <source>Run-length text holds only Sokoban levels.</source>
        <translation>Сжатый текст годится только для уровней Sokoban.</translation>
    </message>
    <message>
        <source>A split makes at most the limit of %1 files.</source>
        <translation>При разделении действует предел числа файлов: %1.</translation>
    </message>
    <message>
        <source>%1 exists already, so nothing was written. Move or rename it first.</source>
        <translation>%1 уже существует, поэтому ничего не записано. Сначала переместите или переименуйте этот файл.</translation>
    </message>
    <message>
        <source>%1 holds no level.</source>
        <translation>В %1 нет уровней.</translation>
    </message>
    <message>
        <source>Draw the places where the boxes are to end first.</source>
        <translation>Сначала нарисуйте места, куда должны встать ящики.</translation>
    </message>
    <message>
        <source>The pieces cannot be set out in a won position. Look for some outside the walls.</source>
        <translation>Фигуры не удаётся расставить в выигранную позицию. Проверьте, нет ли их за стенами.</translation>
    </message>
    <message>
        <source>They cannot be swapped, since other pieces are in the way.</source>
        <translation>Поменять их местами нельзя: мешают другие фигуры.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Можно выиграть</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Нельзя выиграть</translation>
    </message>
    <message>
        <source>A solution file must lie beside its level, under the same name.</source>
        <translation>Файл решения должен лежать рядом с уровнем под тем же именем.</translation>
    </message>
    <message>
        <source>player</source>
        <translation>игрок</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>цель</translation>
    </message>
    <message>
        <source>Another box is behind this one.</source>
        <translation>За этим ящиком стоит другой.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>На пути стена.</translation>
    </message>
    <message>
        <source>A wall is behind this box.</source>
        <translation>За этим ящиком стена.</translation>
    </message>
    <message>
        <source>Move the player from %1 to %2</source>
        <translation>Переставить игрока с %1 на %2</translation>
    </message>
    <message>
        <source>Move the goal from %1 to %2</source>
        <translation>Переставить цель с %1 на %2</translation>
    </message>
    <message>
        <source>The level cannot be won, so make it winnable first.</source>
        <translation>Уровень нельзя выиграть: сначала сделайте его проходимым.</translation>
    </message>
    <message>
        <source>The level was not rated within the limits, so there is nothing to compare with.</source>
        <translation>Уровень не удалось оценить в заданных пределах, поэтому сравнивать не с чем.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Не попадёт: %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Заменит %1</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Введите имя.</translation>
    </message>
    <message>
        <source>That place is outside the project&apos;s folder.</source>
        <translation>Это место вне папки проекта.</translation>
    </message>
    <message>
        <source>A name that begins with a dot would be hidden.</source>
        <translation>Имя, начинающееся с точки, было бы скрыто.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Не удаётся прочитать папку %1.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files and folders. Open a smaller one.</source>
        <translation>В %1 больше %2 файлов и папок. Откройте папку поменьше.</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk.</source>
        <translation>%1 больше нет на диске.</translation>
    </message>
    <message>
        <source>A folder cannot be moved into itself.</source>
        <translation>Папку нельзя переместить в неё саму.</translation>
    </message>
    <message>
        <source>Two files would get the name %1.</source>
        <translation>Два файла получили бы имя %1.</translation>
    </message>
    <message>
        <source>It will no longer find %1. %2</source>
        <translation>Он больше не найдёт %1. %2</translation>
    </message>
    <message>
        <source>It is a link, which may no longer lead to its file.</source>
        <translation>Это ссылка, и она может перестать вести к своему файлу.</translation>
    </message>
    <message>
        <source>The game finds this file only under the name “%1”.</source>
        <translation>Игра находит этот файл только под именем «%1».</translation>
    </message>
    <message>
        <source>Its new name does not show what it is. The usual names are %1.</source>
        <translation>По новому имени не понять, что это за файл. Обычные имена: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be moved to %2: %3</source>
        <translation>Не удаётся переместить %1 в %2: %3</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Не удаётся создать папку %1.</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime.</source>
        <translation>Файл %1 тем временем изменился.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ничего не изменено.</translation>
    </message>
    <message>
        <source>Not everything could be put back.</source>
        <translation>Не всё удалось вернуть.</translation>
    </message>
    <message>
        <source>This file could not be checked. %1</source>
        <translation>Этот файл не удалось проверить. %1</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Не удаётся создать папку %1.</translation>
    </message>
    <message>
        <source>The entry “%1” is there twice.</source>
        <translation>Запись «%1» встречается дважды.</translation>
    </message>
    <message>
        <source>%1 was not unpacked. %2</source>
        <translation>Архив %1 не распакован. %2</translation>
    </message>
    <message>
        <source>It holds no level.</source>
        <translation>В нём нет уровня.</translation>
    </message>
    <message>
        <source>A zip may hold at most %L1 files, with %L2 MB in all.</source>
        <translation>В zip-архиве может быть не более %L1 файлов общим размером %L2 МБ.</translation>
    </message>
    <message>
        <source>The entry “%1” would land outside the folder.</source>
        <translation>Запись «%1» оказалась бы вне папки.</translation>
    </message>
    <message>
        <source>The entry “%1” is a link, which could lead outside the folder.</source>
        <translation>Запись «%1» — ссылка, которая может вести за пределы папки.</translation>
    </message>
    <message>
        <source>The entry “%1” cannot be read: %2</source>
        <translation>Не удаётся прочитать запись «%1»: %2</translation>
    </message>
    <message>
        <source>It has another size than the zip says.</source>
        <translation>Её размер не тот, что указан в архиве.</translation>
    </message>
    <message>
        <source>A newer Triptych has made it. Unpack it with another program.</source>
        <translation>Его создал более новый Triptych. Распакуйте его другой программой.</translation>
    </message>
    <message>
        <source>The zip cannot be made. %1</source>
        <translation>Не удаётся создать zip-архив. %1</translation>
    </message>
    <message>
        <source>It is no zip, or it is damaged.</source>
        <translation>Это не zip-архив, или он повреждён.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Честно</translation>
    </message>
    <message>
        <source>Probably fair</source>
        <translation>Скорее честно</translation>
    </message>
    <message>
        <source>Unfair</source>
        <translation>Нечестно</translation>
    </message>
    <message>
        <source>Probably unfair</source>
        <translation>Скорее нечестно</translation>
    </message>
    <message>
        <source>Seldom has a winner</source>
        <translation>Победитель редок</translation>
    </message>
    <message>
        <source>Not quite even</source>
        <translation>Не совсем поровну</translation>
    </message>
    <message>
        <source>Fewer than two players</source>
        <translation>Меньше двух игроков</translation>
    </message>
    <message>
        <source>Levels to open, or a folder to open as a project.</source>
        <translation>Уровни, которые нужно открыть, или папка, открываемая как проект.</translation>
    </message>
    <message>
        <source>Start in play mode, where this file was last played.</source>
        <translation>Начать в режиме игры с того места, где в этот файл играли в последний раз.</translation>
    </message>
    <message numerus="yes">
        <source>An almostBowling course with %n part(s).</source>
        <translation>
            <numerusform>Трасса almostBowling: %n деталь.</numerusform>
            <numerusform>Трасса almostBowling: %n детали.</numerusform>
            <numerusform>Трасса almostBowling: %n деталей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed by hand since the last build: %1. Give --replace to build over that.</source>
        <translation>Изменено вручную после последней сборки: %1. Укажите --replace, чтобы заменить.</translation>
    </message>
    <message>
        <source>Show all of the scene, or what the player sees.</source>
        <translation>Показать всю сцену или то, что видит игрок.</translation>
    </message>
    <message>
        <source>The speed that the ball starts with.</source>
        <translation>Начальная скорость шара.</translation>
    </message>
    <message>
        <source>The clipboard holds no parts of a course.</source>
        <translation>В буфере обмена нет деталей трассы.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублирование</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Добавление: %1</translation>
    </message>
    <message>
        <source>New Course</source>
        <translation>Новая трасса</translation>
    </message>
    <message>
        <source>Make a Course of This Scene…</source>
        <translation>Сделать трассу из этой сцены…</translation>
    </message>
    <message>
        <source>Start a course with this scene&apos;s meshes and bodies as its parts, to add tracks and shapes that stay editable.</source>
        <translation>Начать трассу из мешей и тел этой сцены, чтобы добавлять дорожки и фигуры, которые остаются редактируемыми.</translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation>Сборка %1…</translation>
    </message>
    <message>
        <source>These files were changed by hand, or were not built from this course. Replace them?</source>
        <translation>Эти файлы изменены вручную или собраны не из этой трассы. Заменить их?</translation>
    </message>
    <message>
        <source>%1 was left as it is, so it differs from the course.</source>
        <translation>Файл %1 оставлен как есть и отличается от трассы.</translation>
    </message>
    <message>
        <source>Built %1 and its meshes for the game.</source>
        <translation>Для игры собраны %1 и меши.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Поднять</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Опустить</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Сгладить</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>What the brush does to a landscape.</source>
        <translation>Что кисть делает с ландшафтом.</translation>
    </message>
    <message>
        <source>How far the brush reaches.</source>
        <translation>Радиус действия кисти.</translation>
    </message>
    <message>
        <source>The colour that the brush paints.</source>
        <translation>Цвет, которым красит кисть.</translation>
    </message>
    <message>
        <source>Drag over a landscape. Hold Ctrl to lower it, and Shift to smooth it. Esc goes back to Move.</source>
        <translation>Ведите по ландшафту. С Ctrl он опускается, с Shift сглаживается. Esc возвращает к перемещению.</translation>
    </message>
    <message>
        <source>Drag a point to move it, and with Shift to raise it. Its handles set width and bank. Ctrl+click adds a point. Right drag orbits.</source>
        <translation>Тяните точку, чтобы сдвинуть, а с Shift — поднять. Её маркеры задают ширину и крен. Ctrl+щелчок добавляет точку. Правая кнопка вращает вид.</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Добавление точки</translation>
    </message>
    <message>
        <source>Click points on the ground to draw a track. Double-click the last one, or press Esc, to finish.</source>
        <translation>Щёлкайте по земле, чтобы нарисовать дорожку. Двойной щелчок по последней точке или Esc завершает её.</translation>
    </message>
    <message>
        <source>Click the corners of the platform. Double-click the last one, or press Esc, to finish.</source>
        <translation>Щёлкайте по углам платформы. Двойной щелчок по последнему или Esc завершает её.</translation>
    </message>
    <message>
        <source>Click where it should stand. Hold Shift to place several. Esc goes back to Move.</source>
        <translation>Щёлкните там, где должна стоять деталь. С Shift можно поставить несколько. Esc возвращает к перемещению.</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>Долина</translation>
    </message>
    <message>
        <source>The Corkscrew</source>
        <translation>Штопор</translation>
    </message>
    <message>
        <source>The Lagoon</source>
        <translation>Лагуна</translation>
    </message>
    <message numerus="yes">
        <source>%n throw(s)</source>
        <translation>
            <numerusform>%n бросок</numerusform>
            <numerusform>%n броска</numerusform>
            <numerusform>%n бросков</numerusform>
        </translation>
    </message>
    <message>
        <source>The OpenGL driver refuses a shader: %1</source>
        <translation>Драйвер OpenGL отклонил шейдер: %1</translation>
    </message>
    <message>
        <source>No throw was found to show. Play one.</source>
        <translation>Не найдено броска для показа. Сделайте бросок.</translation>
    </message>
    <message numerus="yes">
        <source>A throw that downs %n pin(s)</source>
        <translation>
            <numerusform>Бросок, сбивающий %n кеглю</numerusform>
            <numerusform>Бросок, сбивающий %n кегли</numerusform>
            <numerusform>Бросок, сбивающий %n кеглей</numerusform>
        </translation>
    </message>
    <message>
        <source>The last throw</source>
        <translation>Последний бросок</translation>
    </message>
    <message>
        <source>The last throw, from above</source>
        <translation>Последний бросок, вид сверху</translation>
    </message>
    <message>
        <source>A good throw</source>
        <translation>Хороший бросок</translation>
    </message>
    <message>
        <source>A good throw, from above</source>
        <translation>Хороший бросок, вид сверху</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>%1, level %2: %3</source>
        <translation>%1, уровень %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>Duplicates: %1 of %n level(s).</source>
        <translation>
            <numerusform>Дубликатов: %1 из %n уровня.</numerusform>
            <numerusform>Дубликатов: %1 из %n уровней.</numerusform>
            <numerusform>Дубликатов: %1 из %n уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>A zip holds the whole file, so it takes no --map.</source>
        <translation>В zip-архив входит весь файл, поэтому --map не нужен.</translation>
    </message>
    <message>
        <source>--%1 is only for an OUT that ends in .%2.</source>
        <translation>--%1 подходит только для OUT с окончанием .%2.</translation>
    </message>
    <message>
        <source>--moves stops at move %1. %2</source>
        <translation>--moves обрывается на ходе %1. %2</translation>
    </message>
    <message>
        <source>map %1: %2 so far</source>
        <translation>карта %1: пока %2</translation>
    </message>
    <message>
        <source>Give --skin or --dress, and not both.</source>
        <translation>Укажите --skin или --dress, но не оба сразу.</translation>
    </message>
    <message>
        <source>can be won in %1</source>
        <translation>можно выиграть: %1</translation>
    </message>
    <message>
        <source>%1; it was %2</source>
        <translation>%1; было: %2</translation>
    </message>
    <message>
        <source>--%1 takes “moves” or “pushes”, not “%2”.</source>
        <translation>--%1 принимает «moves» или «pushes», а не «%2».</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>&amp;Renumber Titles…</source>
        <translation>&amp;Перенумеровать названия…</translation>
    </message>
    <message>
        <source>Set the &amp;Author…</source>
        <translation>Указать &amp;автора…</translation>
    </message>
    <message>
        <source>&amp;Tidy…</source>
        <translation>О&amp;чистить…</translation>
    </message>
    <message>
        <source>Crop, and remove the walls that do nothing.</source>
        <translation>Обрезать и убрать бесполезные стены.</translation>
    </message>
    <message>
        <source>&amp;Split the Collection…</source>
        <translation>Раз&amp;делить коллекцию…</translation>
    </message>
    <message>
        <source>It is on the clipboard, as text.</source>
        <translation>Текст скопирован в буфер обмена.</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Копировать как текст</translation>
    </message>
    <message>
        <source>The board, its title and its author.</source>
        <translation>Поле, его название и автор.</translation>
    </message>
    <message>
        <source>Copy as Text with the Solutio&amp;n</source>
        <translation>Копировать как текст с решением</translation>
    </message>
    <message>
        <source>The chosen solution, or else the shortest.</source>
        <translation>Выбранное решение, а иначе самое короткое.</translation>
    </message>
    <message>
        <source>Copy as Run-&amp;Length Text</source>
        <translation>Копировать как сжатый текст</translation>
    </message>
    <message>
        <source>The board on one line, such as 5#|#@$.#|5#.</source>
        <translation>Поле в одну строку, например 5#|#@$.#|5#.</translation>
    </message>
    <message>
        <source>Organ&amp;ise</source>
        <translation>Упорядочить</translation>
    </message>
    <message>
        <source>&amp;Merge Other Collections into This…</source>
        <translation>Пр&amp;исоединить другие коллекции…</translation>
    </message>
    <message>
        <source>Find Duplicates…</source>
        <translation>Найти дубликаты…</translation>
    </message>
    <message>
        <source>In this file, and in the project&apos;s folder.</source>
        <translation>В этом файле и в папке проекта.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Open it in its own encoding first, and leave it open.</source>
        <translation>%1 не в UTF-8. Сначала откройте файл в его кодировке и не закрывайте.</translation>
    </message>
    <message>
        <source>Split the Collection</source>
        <translation>Разделение коллекции</translation>
    </message>
    <message>
        <source>The parts become new files beside this one, which stays as it is.</source>
        <translation>Части станут новыми файлами рядом с этим, а он не изменится.</translation>
    </message>
    <message>
        <source>Into equal parts</source>
        <translation>На равные части</translation>
    </message>
    <message>
        <source>Before each that is selected</source>
        <translation>Перед каждым выбранным</translation>
    </message>
    <message>
        <source>Where to cut</source>
        <translation>Где делить</translation>
    </message>
    <message>
        <source>Shift and Ctrl select several in the list.</source>
        <translation>С Shift и Ctrl в списке можно выбрать несколько.</translation>
    </message>
    <message>
        <source>In each part</source>
        <translation>В каждой части</translation>
    </message>
    <message>
        <source>The last part gets the rest.</source>
        <translation>В последнюю часть попадёт остаток.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>The new files, and what goes into each.</source>
        <translation>Новые файлы и их содержимое.</translation>
    </message>
    <message>
        <source>Splitting…</source>
        <translation>Разделение…</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) beside this one.</source>
        <translation>
            <numerusform>Рядом записан %n файл.</numerusform>
            <numerusform>Рядом записано %n файла.</numerusform>
            <numerusform>Рядом записано %n файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge Collections into This One</source>
        <translation>Присоединить коллекции к этой</translation>
    </message>
    <message>
        <source>Merge Collections</source>
        <translation>Объединение коллекций</translation>
    </message>
    <message>
        <source>Renumber Titles</source>
        <translation>Перенумерация названий</translation>
    </message>
    <message>
        <source>The numbers follow the order of the file. In the pattern, # is the number, ### is the number with three digits, and * is the old title without its number.</source>
        <translation>Номера идут в порядке файла. В шаблоне # — номер, ### — номер из трёх цифр, * — прежнее название без номера.</translation>
    </message>
    <message>
        <source>Such as “Garden #” or “##. *”.</source>
        <translation>Например, «Сад #» или «##. *».</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Первый номер</translation>
    </message>
    <message>
        <source>The others count on from it.</source>
        <translation>Остальные идут за ним по порядку.</translation>
    </message>
    <message>
        <source>The first titles, and the last.</source>
        <translation>Первые названия и последнее.</translation>
    </message>
    <message>
        <source>Set the Author</source>
        <translation>Указание автора</translation>
    </message>
    <message>
        <source>Each gets this name as its own author, in place of any that it has.</source>
        <translation>Каждый получит это имя автора вместо прежнего.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Leave it empty to take the credit away.</source>
        <translation>Оставьте пустым, чтобы убрать эти сведения.</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Очистка</translation>
    </message>
    <message>
        <source>This removes the outer walls that touch no floor, and crops what is left. Each level plays as before, and its solutions still win.</source>
        <translation>Внешние стены, не касающиеся пола, будут убраны, а остальное обрезано. Каждый уровень играется как прежде, и его решения остаются верными.</translation>
    </message>
    <message>
        <source>Tidying…</source>
        <translation>Очистка…</translation>
    </message>
    <message>
        <source>There was nothing to tidy.</source>
        <translation>Очищать нечего.</translation>
    </message>
    <message numerus="yes">
        <source>Tidied %n level(s).</source>
        <translation>
            <numerusform>Очищен %n уровень.</numerusform>
            <numerusform>Очищено %n уровня.</numerusform>
            <numerusform>Очищено %n уровней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n wall(s).</source>
        <translation>
            <numerusform>Убрана %n стена.</numerusform>
            <numerusform>Убраны %n стены.</numerusform>
            <numerusform>Убрано %n стен.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Moves</source>
        <translation>Сохранение ходов</translation>
    </message>
    <message>
        <source>The moves have been added. Ctrl+S saves the file.</source>
        <translation>Ходы добавлены. Ctrl+S сохранит файл.</translation>
    </message>
    <message>
        <source>Rename Solution</source>
        <translation>Переименование решения</translation>
    </message>
    <message>
        <source>&amp;Save the Moves in the Level</source>
        <translation>&amp;Сохранить ходы в уровне</translation>
    </message>
    <message>
        <source>Store the moves so far with the level, solved or not.</source>
        <translation>Записать сделанные ходы в уровень, даже если он не решён.</translation>
    </message>
    <message>
        <source>Rename the Solution…</source>
        <translation>Переименовать решение…</translation>
    </message>
    <message>
        <source>&amp;Delete the Solution</source>
        <translation>&amp;Удалить решение</translation>
    </message>
    <message>
        <source>Delete Solution</source>
        <translation>Удаление решения</translation>
    </message>
    <message>
        <source>The clipboard holds no moves for this level.</source>
        <translation>В буфере обмена нет ходов для этого уровня.</translation>
    </message>
    <message>
        <source>The file has no levels.</source>
        <translation>В файле нет уровней.</translation>
    </message>
    <message>
        <source>The PDF cannot be made.</source>
        <translation>Не удаётся создать PDF.</translation>
    </message>
    <message>
        <source>%1 levels are beyond the limit of %2 in one PDF.</source>
        <translation>Уровней: %1 — это больше предела в %2 для одного PDF.</translation>
    </message>
    <message>
        <source>The skin cannot be copied to %1.</source>
        <translation>Не удаётся скопировать скин в %1.</translation>
    </message>
    <message>
        <source>%1 is no skin: it has %2 × %3 pixels. A skin is a sheet of square tiles, four wide and at least four high.</source>
        <translation>%1 — не скин: его размер в пикселях %2 × %3. Скин состоит из квадратных плиток: четыре в ширину и не меньше четырёх в высоту.</translation>
    </message>
    <message>
        <source>This level has no stored solution, and none was found.</source>
        <translation>У этого уровня нет сохранённого решения, и найти его не удалось.</translation>
    </message>
    <message>
        <source>An animation may have at most %L1 moves.</source>
        <translation>В анимации может быть не более %L1 ходов.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s), with titles and credits</source>
        <translation>
            <numerusform>%n уровень с названиями и сведениями об авторах</numerusform>
            <numerusform>%n уровня с названиями и сведениями об авторах</numerusform>
            <numerusform>%n уровней с названиями и сведениями об авторах</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules in words: %1</source>
        <translation>Правила словами: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n изображение</numerusform>
            <numerusform>%n изображения</numerusform>
            <numerusform>%n изображений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n решение</numerusform>
            <numerusform>%n решения</numerusform>
            <numerusform>%n решений</numerusform>
        </translation>
    </message>
    <message>
        <source>No solutions</source>
        <translation>Без решений</translation>
    </message>
    <message>
        <source>The game itself, in English, German and Russian</source>
        <translation>Сама игра на английском, немецком и русском</translation>
    </message>
    <message>
        <source>These levels cannot be played: %1.</source>
        <translation>В эти уровни нельзя играть: %1.</translation>
    </message>
    <message>
        <source>A web page may have at most %1 MB. Share fewer levels.</source>
        <translation>Веб-страница может занимать не более %1 МБ. Возьмите меньше уровней.</translation>
    </message>
    <message>
        <source>There is no level that can be played.</source>
        <translation>Нет ни одного уровня, в который можно играть.</translation>
    </message>
    <message>
        <source>Only level %1</source>
        <translation>Только уровень %1</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>The moves just played</source>
        <translation>Только что сделанные ходы</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>The solver gives up on a level at these limits.</source>
        <translation>На этих пределах решатель оставляет уровень.</translation>
    </message>
    <message>
        <source>For one level.</source>
        <translation>На один уровень.</translation>
    </message>
    <message>
        <source>%1 holds no level to pack.</source>
        <translation>В %1 нет уровня для упаковки.</translation>
    </message>
    <message>
        <source>Make a GIF this many times as fast, from 0.25 to 8.</source>
        <translation>Ускорить GIF во столько раз, от 0.25 до 8.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>An animation may have at most %1 pixels to a side.</source>
        <translation>Сторона анимации может быть не больше %1 пикселей.</translation>
    </message>
    <message>
        <source>An animation may have at most %L1 frames. Choose a higher speed.</source>
        <translation>В анимации может быть не более %L1 кадров. Выберите скорость выше.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, %L3 s</source>
        <translation>%1 × %2 пикс., %L3 с</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Zip-архив</translation>
    </message>
    <message>
        <source>%1, which is missing</source>
        <translation>%1 (не найден)</translation>
    </message>
    <message>
        <source>Taken from other folders: %1.</source>
        <translation>Взято из других папок: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln файл</numerusform>
            <numerusform>%Ln файла</numerusform>
            <numerusform>%Ln файлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln уровень</numerusform>
            <numerusform>%Ln уровня</numerusform>
            <numerusform>%Ln уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>Used by a level</source>
        <translation>Нужен уровню</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln предупреждение</numerusform>
            <numerusform>%Ln предупреждения</numerusform>
            <numerusform>%Ln предупреждений</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>не прошло: %L1</translation>
    </message>
    <message>
        <source>%L1 doubtful</source>
        <translation>под вопросом: %L1</translation>
    </message>
    <message>
        <source>%L1 passed</source>
        <translation>в порядке: %L1</translation>
    </message>
    <message>
        <source>%L1 not decided</source>
        <translation>не выяснено: %L1</translation>
    </message>
    <message>
        <source>still being checked</source>
        <translation>проверка ещё идёт</translation>
    </message>
    <message>
        <source>Each format takes the files that can be written in it:</source>
        <translation>Каждый формат берёт те файлы, которые можно в нём записать:</translation>
    </message>
    <message>
        <source>Not exported. %1</source>
        <translation>Не экспортируется. %1</translation>
    </message>
    <message>
        <source>It replaces what is there.</source>
        <translation>Заменит то, что там есть.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will be written.</source>
        <translation>
            <numerusform>Будет записан %Ln файл.</numerusform>
            <numerusform>Будут записаны %Ln файла.</numerusform>
            <numerusform>Будет записано %Ln файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these files can be exported to another format.</source>
        <translation>Ни один из этих файлов нельзя экспортировать в другой формат.</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>Экспорт в папку</translation>
    </message>
    <message>
        <source>Preparing the export…</source>
        <translation>Подготовка экспорта…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) exported.</source>
        <translation>
            <numerusform>Экспортирован %Ln файл.</numerusform>
            <numerusform>Экспортированы %Ln файла.</numerusform>
            <numerusform>Экспортировано %Ln файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be copied: %2</source>
        <translation>Не удаётся скопировать %1: %2</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Новая папка</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение %1…</translation>
    </message>
    <message>
        <source>It stays, and names a file that will be gone.</source>
        <translation>Он останется, но ссылается на файл, которого не будет.</translation>
    </message>
    <message>
        <source>With all that is in it.</source>
        <translation>Со всем содержимым.</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>В корзину</translation>
    </message>
    <message>
        <source>What goes to the trash can be brought back from there.</source>
        <translation>То, что попадёт в корзину, можно оттуда вернуть.</translation>
    </message>
    <message>
        <source>%1 cannot be moved to the trash, and stays where it is. %2</source>
        <translation>%1 не удаётся переместить в корзину, и файл остаётся на месте. %2</translation>
    </message>
    <message>
        <source>Line %1: %2 → %3</source>
        <translation>Строка %1: %2 → %3</translation>
    </message>
    <message>
        <source>Some things cannot be mended, and will stop working.</source>
        <translation>Кое-что исправить нельзя, и оно перестанет работать.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will be changed to match.</source>
        <translation>
            <numerusform>Будет исправлен %Ln файл.</numerusform>
            <numerusform>Будут исправлены %Ln файла.</numerusform>
            <numerusform>Будет исправлено %Ln файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other file needs a change.</source>
        <translation>Другие файлы менять не нужно.</translation>
    </message>
    <message>
        <source>Go Ahead Anyway</source>
        <translation>Всё равно продолжить</translation>
    </message>
    <message>
        <source>Looking for references…</source>
        <translation>Поиск ссылок…</translation>
    </message>
    <message>
        <source>Mend References</source>
        <translation>Исправление ссылок</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Move Files</source>
        <translation>Переместить файлы</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Под&amp;елиться…</translation>
    </message>
    <message>
        <source>Make one file to give to someone.</source>
        <translation>Создать один файл, который можно кому-нибудь передать.</translation>
    </message>
    <message>
        <source>Save an Animation…</source>
        <translation>Сохранить анимацию…</translation>
    </message>
    <message>
        <source>Make a GIF of what was just played, or of the solution.</source>
        <translation>Сделать GIF из только что сыгранного или из решения.</translation>
    </message>
    <message>
        <source>Choose Where to Unpack %1</source>
        <translation>Куда распаковать %1</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Close &amp;Others</source>
        <translation>Закрыть &amp;остальные</translation>
    </message>
    <message>
        <source>Close to the &amp;Right</source>
        <translation>Закрыть &amp;справа</translation>
    </message>
    <message>
        <source>&amp;Show in Folder</source>
        <translation>Показать в п&amp;апке</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>Копировать п&amp;уть</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Открытые документы</translation>
    </message>
    <message>
        <source>List all open tabs.</source>
        <translation>Список всех открытых вкладок.</translation>
    </message>
    <message>
        <source>No program was found to show %1.</source>
        <translation>Не найдена программа, чтобы показать %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n удар</numerusform>
            <numerusform>%n удара</numerusform>
            <numerusform>%n ударов</numerusform>
        </translation>
    </message>
    <message>
        <source>A game needs the balls of two players at least.</source>
        <translation>Для партии нужны шары хотя бы двух игроков.</translation>
    </message>
    <message>
        <source>The last shot</source>
        <translation>Последний удар</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>Партия до этого момента</translation>
    </message>
    <message>
        <source>A game of the computer&apos;s</source>
        <translation>Партия компьютера</translation>
    </message>
    <message>
        <source>A glTF model&apos;s accessors may hold %L1 numbers at most.</source>
        <translation>В аксессорах модели glTF может быть не более %L1 чисел.</translation>
    </message>
    <message>
        <source>One of its “%1” is named by something other than a whole number from 0.</source>
        <translation>Ссылка на элемент «%1» не является целым числом от 0.</translation>
    </message>
    <message>
        <source>A polygon may have %L1 corners at most. Export the model as triangles.</source>
        <translation>У многоугольника может быть не более %L1 углов. Экспортируйте модель треугольниками.</translation>
    </message>
    <message>
        <source>With it, the model&apos;s textures would have more pixels than the limit.</source>
        <translation>С ней в текстурах модели было бы больше пикселей, чем допустимо.</translation>
    </message>
    <message>
        <source>The clipboard holds more than the limit of %1 MB.</source>
        <translation>В буфере обмена больше допустимых %1 МБ.</translation>
    </message>
    <message>
        <source>Draw a bowling track, put pins on it, and throw the first ball.</source>
        <translation>Нарисуйте дорожку для боулинга, поставьте кегли и бросьте первый шар.</translation>
    </message>
    <message>
        <source>Draw a pool table, make it fair with one click, and play the computer.</source>
        <translation>Нарисуйте бильярдный стол, одним щелчком сделайте его честным и сыграйте с компьютером.</translation>
    </message>
    <message>
        <source>This scene is built from %1. Make your changes there.</source>
        <translation>Эта сцена собирается из %1. Вносите изменения там.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s file. Import it first, with “convert”.</source>
        <translation>%1 — файл другой программы. Сначала импортируйте его командой «convert».</translation>
    </message>
</context>
<context>
    <name>triptych::TuningPanel</name>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Go back to the standard constants.</source>
        <translation>Вернуть стандартные константы.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Write a file for the command line&apos;s --physics.</source>
        <translation>Записать файл для параметра --physics командной строки.</translation>
    </message>
    <message>
        <source>These are the editor&apos;s own physics. They are kept in your settings, never in a level.</source>
        <translation>Это собственная физика редактора. Она хранится в ваших настройках, а не в уровне.</translation>
    </message>
    <message>
        <source>Export Physics</source>
        <translation>Экспорт физики</translation>
    </message>
</context>
<context>
    <name>triptych::WelcomePage</name>
    <message>
        <source>Draw a level, and play it while you draw.</source>
        <translation>Рисуйте уровень и сразу играйте в него.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Click a picture to open it.</source>
        <translation>Щёлкните картинку, чтобы открыть.</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>Открыть папку…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Создать…</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::CourseEditor</name>
    <message>
        <source>Show the &amp;Collision Mesh</source>
        <translation>Показывать меш ст&amp;олкновений</translation>
    </message>
    <message>
        <source>Draw its edges over the world mesh.</source>
        <translation>Рисовать его рёбра поверх меша мира.</translation>
    </message>
    <message>
        <source>Show the Lower Bound</source>
        <translation>Показывать нижнюю границу</translation>
    </message>
    <message>
        <source>Draw the height below which a body is off the field.</source>
        <translation>Рисовать высоту, ниже которой тело выбывает.</translation>
    </message>
    <message>
        <source>Click points on the ground to draw a smooth lane.</source>
        <translation>Щёлкайте по земле, чтобы нарисовать плавную дорожку.</translation>
    </message>
    <message>
        <source>Click the corners of a level slab.</source>
        <translation>Щёлкайте по углам ровной плиты.</translation>
    </message>
    <message>
        <source>Add a ramp for the ball to jump from.</source>
        <translation>Добавить трамплин для шара.</translation>
    </message>
    <message>
        <source>Add a block.</source>
        <translation>Добавить брусок.</translation>
    </message>
    <message>
        <source>Add a round post.</source>
        <translation>Добавить круглый столб.</translation>
    </message>
    <message>
        <source>Add a bowl, which may have a hole.</source>
        <translation>Добавить чашу, в которой может быть отверстие.</translation>
    </message>
    <message>
        <source>Click where the ball should start.</source>
        <translation>Щёлкните там, откуда должен стартовать шар.</translation>
    </message>
    <message>
        <source>Add a single pin.</source>
        <translation>Добавить одну кеглю.</translation>
    </message>
    <message>
        <source>Add a triangle, a line or a circle of pins.</source>
        <translation>Добавить треугольник, ряд или круг из кеглей.</translation>
    </message>
    <message>
        <source>Lay ground under the course, to shape with the brush.</source>
        <translation>Подложить под трассу землю, которую можно лепить кистью.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Raise, lower, smooth or paint a landscape.</source>
        <translation>Поднять, опустить, сгладить или раскрасить ландшафт.</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>Модель…</translation>
    </message>
    <message>
        <source>Add a mesh, or a model from another program. It follows its file.</source>
        <translation>Добавить меш или модель из другой программы. Она следует за своим файлом.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Delete the selected point, or parts.</source>
        <translation>Удалить выбранную точку или детали.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезание</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить вс&amp;ё</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Group or Ungroup</source>
        <translation>Сгруппировать или разгруппировать</translation>
    </message>
    <message>
        <source>A click in the view selects a whole group, and a double click one part of it.</source>
        <translation>Щелчок в окне вида выбирает всю группу, двойной щелчок — одну её деталь.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>Скрыть или показать</translation>
    </message>
    <message>
        <source>A hidden part is left out of this view, and is still in the game.</source>
        <translation>Скрытая деталь не видна здесь, но остаётся в игре.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрытие</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>Закрепить или открепить</translation>
    </message>
    <message>
        <source>A locked part cannot be clicked, dragged or deleted.</source>
        <translation>Закреплённую деталь нельзя выбрать щелчком, перетащить или удалить.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Закрепление</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Опускание</translation>
    </message>
    <message>
        <source>Move the Camera</source>
        <translation>Перемещение камеры</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Трасса</translation>
    </message>
    <message>
        <source>&amp;Drop to the Surface</source>
        <translation>&amp;Опустить на поверхность</translation>
    </message>
    <message>
        <source>Make the selected parts stand on what is under them.</source>
        <translation>Поставить выбранные детали на то, что под ними.</translation>
    </message>
    <message>
        <source>Put the Game&apos;s &amp;Camera Here</source>
        <translation>Поставить к&amp;амеру игры сюда</translation>
    </message>
    <message>
        <source>Move it to where you look from now.</source>
        <translation>Перенести её туда, откуда вы сейчас смотрите.</translation>
    </message>
    <message>
        <source>Add to the &amp;Level Set</source>
        <translation>Добавить в &amp;набор уровней</translation>
    </message>
    <message>
        <source>Put this scene on its folder&apos;s list, so that the game plays it.</source>
        <translation>Внести эту сцену в список её папки, чтобы она появилась в игре.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Детали</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Draw a track, and play it here at once.</source>
        <translation>Нарисуйте дорожку и сразу играйте здесь.</translation>
    </message>
    <message>
        <source>In this course</source>
        <translation>На этой трассе</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::CourseInspector</name>
    <message>
        <source>Choose a File</source>
        <translation>Выбор файла</translation>
    </message>
    <message>
        <source>3D model</source>
        <translation>3D-модель</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Трасса</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 и ещё %n</numerusform>
            <numerusform>%1 и ещё %n</numerusform>
            <numerusform>%1 и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Точка %1</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::CourseOutline</name>
    <message>
        <source>Parts</source>
        <translation>Детали</translation>
    </message>
    <message>
        <source>The parts of the course. Double-click a name to change it.</source>
        <translation>Детали трассы. Дважды щёлкните имя, чтобы изменить его.</translation>
    </message>
    <message>
        <source>Hidden in this view. Click to show.</source>
        <translation>Скрыто в этом виде. Щёлкните, чтобы показать.</translation>
    </message>
    <message>
        <source>Click to hide in this view.</source>
        <translation>Щёлкните, чтобы скрыть в этом виде.</translation>
    </message>
    <message>
        <source>Locked. Click to unlock.</source>
        <translation>Закреплено. Щёлкните, чтобы открепить.</translation>
    </message>
    <message>
        <source>Click to lock against dragging.</source>
        <translation>Щёлкните, чтобы запретить перетаскивание.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрытие</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Закрепление</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::DifficultyChart</name>
    <message>
        <source>Difficulty of each scene</source>
        <translation>Сложность каждой сцены</translation>
    </message>
    <message>
        <source>Of a hundred pins, how many a good player&apos;s first throw leaves standing.</source>
        <translation>Сколько кеглей из ста остаётся после первого броска хорошего игрока.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::DifficultyPanel</name>
    <message>
        <source>&amp;Judge the Scenes</source>
        <translation>Оц&amp;енивать сцены</translation>
    </message>
    <message>
        <source>Try throws in the background after each edit. Turn it off to stop.</source>
        <translation>Пробовать броски в фоне после каждой правки. Выключите, чтобы остановить.</translation>
    </message>
    <message>
        <source>&amp;Level Set</source>
        <translation>&amp;Набор уровней</translation>
    </message>
    <message>
        <source>Judging scene %1 of %2…</source>
        <translation>Оценка сцены %1 из %2…</translation>
    </message>
    <message>
        <source>The search is off.</source>
        <translation>Поиск выключен.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::GlPane</name>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this computer does not offer. The inspector and Source still work.</source>
        <translation>Для 3D-вида нужен OpenGL 3.3, а на этом компьютере его нет. Инспектор и текст по-прежнему работают.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::ListEditor</name>
    <message>
        <source>The game plays these scenes in order. Double-click one to open it; drag it to move it.</source>
        <translation>Игра проходит эти сцены по порядку. Двойной щелчок открывает сцену, перетаскивание переставляет.</translation>
    </message>
    <message>
        <source>&amp;New Scene…</source>
        <translation>&amp;Новая сцена…</translation>
    </message>
    <message>
        <source>Write a scene that plays at once, and add it.</source>
        <translation>Записать готовую к игре сцену и добавить её.</translation>
    </message>
    <message>
        <source>&amp;Add Scenes…</source>
        <translation>&amp;Добавить сцены…</translation>
    </message>
    <message>
        <source>Add scenes after the selected one.</source>
        <translation>Добавить сцены после выбранной.</translation>
    </message>
    <message>
        <source>Add Scenes</source>
        <translation>Добавление сцен</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>Open the selected scene in its own tab.</source>
        <translation>Открыть выбранную сцену в отдельной вкладке.</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Раньше</translation>
    </message>
    <message>
        <source>Play the selected scene sooner.</source>
        <translation>Играть выбранную сцену раньше.</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Позже</translation>
    </message>
    <message>
        <source>Play the selected scene later.</source>
        <translation>Играть выбранную сцену позже.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Убрать</translation>
    </message>
    <message>
        <source>Take the scene out of the list. Its file stays.</source>
        <translation>Убрать сцену из списка. Её файл останется.</translation>
    </message>
    <message>
        <source>&amp;Export Level Set…</source>
        <translation>&amp;Экспорт набора уровней…</translation>
    </message>
    <message>
        <source>Copy the list, its scenes and their meshes into one folder, for the game.</source>
        <translation>Скопировать список, его сцены и их меши в одну папку для игры.</translation>
    </message>
    <message>
        <source>&amp;Level Set</source>
        <translation>&amp;Набор уровней</translation>
    </message>
    <message>
        <source>There is no file %1 beside the list.</source>
        <translation>Рядом со списком нет файла %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Перестановка</translation>
    </message>
    <message>
        <source>Remove a Scene</source>
        <translation>Удаление сцены</translation>
    </message>
    <message>
        <source>Export Level Set</source>
        <translation>Экспорт набора уровней</translation>
    </message>
    <message>
        <source>Scene of this level set</source>
        <translation>Сцена этого набора уровней</translation>
    </message>
    <message>
        <source>Some scenes have errors. Problems names them.</source>
        <translation>В некоторых сценах есть ошибки. Они названы в панели «Проблемы».</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Всё равно экспортировать</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Трудность</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MatchPane</name>
    <message>
        <source>Repeat the &amp;Last Throw</source>
        <translation>Повторить последний &amp;бросок</translation>
    </message>
    <message>
        <source>Throw it again, on the scene as it is now.</source>
        <translation>Бросить снова в сцене, какая она сейчас.</translation>
    </message>
    <message>
        <source>Throw with a &amp;Flick</source>
        <translation>Бросать &amp;взмахом</translation>
    </message>
    <message>
        <source>Throw as the game does, by moving the mouse and tapping the button. Else pull back to aim.</source>
        <translation>Бросать, как в игре: двигать мышь и нажимать кнопку. Иначе — оттягивать для прицела.</translation>
    </message>
    <message>
        <source>Put the pins back.</source>
        <translation>Вернуть кегли на места.</translation>
    </message>
    <message>
        <source>Move the mouse and tap the left button: up the screen is +Y. A right click puts the ball back. Ctrl+Z takes back a throw.</source>
        <translation>Двигайте мышь и нажмите левую кнопку: вверх — это +Y. Правый щелчок возвращает шар. Ctrl+Z отменяет бросок.</translation>
    </message>
    <message>
        <source>Pull back and let go to throw, or aim with the arrows and press Space. A right click puts the ball back. Ctrl+Z takes back a throw.</source>
        <translation>Оттяните и отпустите либо цельтесь стрелками и жмите пробел. Правый щелчок возвращает шар. Ctrl+Z отменяет бросок.</translation>
    </message>
    <message>
        <source>Pins left %1 · Throws %2</source>
        <translation>Кеглей: %1 · Бросков: %2</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Next Scene</source>
        <translation>Следующая сцена</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>Пройдено!</translation>
    </message>
    <message>
        <source>&amp;Take Back a Throw</source>
        <translation>&amp;Отменить бросок</translation>
    </message>
    <message>
        <source>Follow the Ball</source>
        <translation>Следовать за шаром</translation>
    </message>
    <message>
        <source>The camera travels with the ball. Else it stays where the game&apos;s does.</source>
        <translation>Камера движется за шаром. Иначе она стоит там же, где в игре.</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n throw(s)</source>
        <translation>
            <numerusform>Рекорд: %n бросок</numerusform>
            <numerusform>Рекорд: %n броска</numerusform>
            <numerusform>Рекорд: %n бросков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n throw(s)!</source>
        <translation>
            <numerusform>Пройдено за %n бросок!</numerusform>
            <numerusform>Пройдено за %n броска!</numerusform>
            <numerusform>Пройдено за %n бросков!</numerusform>
        </translation>
    </message>
    <message>
        <source>A right click or Space puts the ball back.</source>
        <translation>Правый щелчок или пробел возвращает шар.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MatchView</name>
    <message>
        <source>Play-test</source>
        <translation>Пробная игра</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshActions</name>
    <message>
        <source>Select faces first, or all three vertices of one.</source>
        <translation>Сначала выделите грани или все три вершины одной грани.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>The clipboard holds no faces.</source>
        <translation>В буфере обмена нет граней.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Import into This Mesh</source>
        <translation>Импорт в этот меш</translation>
    </message>
    <message>
        <source>Models and meshes</source>
        <translation>Модели и меши</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Select &amp;Faces</source>
        <translation>Выделять &amp;грани</translation>
    </message>
    <message>
        <source>Double-click a face to select all of its flat side.</source>
        <translation>Двойной щелчок по грани выделяет всю её плоскую сторону.</translation>
    </message>
    <message>
        <source>Select &amp;Vertices</source>
        <translation>Выделять &amp;вершины</translation>
    </message>
    <message>
        <source>The corners at one place are one vertex.</source>
        <translation>Углы в одной точке — это одна вершина.</translation>
    </message>
    <message>
        <source>Keep Faces &amp;Joined</source>
        <translation>Не &amp;разрывать грани</translation>
    </message>
    <message>
        <source>Neighbours stretch to follow the faces that you move. Turn it off to pull faces away.</source>
        <translation>Соседние грани тянутся за перемещаемыми. Выключите, чтобы отрывать грани.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезание</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Copy the faces, to paste into any mesh.</source>
        <translation>Копировать грани, чтобы вставить в любой меш.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить вс&amp;ё</translation>
    </message>
    <message>
        <source>Extrude by</source>
        <translation>Выдавить на</translation>
    </message>
    <message>
        <source>How far Extrude lifts the faces. Below 0 it sinks them.</source>
        <translation>Насколько выдавливание поднимает грани. Меньше 0 — вдавливает.</translation>
    </message>
    <message>
        <source>&amp;Extrude</source>
        <translation>В&amp;ыдавить</translation>
    </message>
    <message>
        <source>Lift the faces, with new sides round them.</source>
        <translation>Поднять грани, добавив вокруг них боковые стороны.</translation>
    </message>
    <message>
        <source>&amp;Subdivide</source>
        <translation>Раз&amp;бить</translation>
    </message>
    <message>
        <source>Make four faces of each.</source>
        <translation>Сделать из каждой грани четыре.</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>Раз&amp;вернуть</translation>
    </message>
    <message>
        <source>Turn the faces over, so that their other side is seen and solid.</source>
        <translation>Развернуть грани, чтобы видимой и твёрдой стала другая сторона.</translation>
    </message>
    <message>
        <source>Fill with &amp;Colour</source>
        <translation>Залить &amp;цветом</translation>
    </message>
    <message>
        <source>Give the selection the colour in the tool bar.</source>
        <translation>Окрасить выделенное цветом с панели инструментов.</translation>
    </message>
    <message>
        <source>Paint Day&amp;light</source>
        <translation>Нанести дневной &amp;свет</translation>
    </message>
    <message>
        <source>Darken the faces that look away from the sun. The game has no lights of its own.</source>
        <translation>Затемнить грани, отвёрнутые от солнца. Своего освещения у игры нет.</translation>
    </message>
    <message>
        <source>Work Out &amp;Normals</source>
        <translation>Пересчитать &amp;нормали</translation>
    </message>
    <message>
        <source>Set each NORM from its face&apos;s corners.</source>
        <translation>Вычислить каждый NORM по углам его грани.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Delete the faces, or all faces at the vertices.</source>
        <translation>Удалить грани или все грани при этих вершинах.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>&amp;Mesh</source>
        <translation>&amp;Меш</translation>
    </message>
    <message>
        <source>by </source>
        <translation>на </translation>
    </message>
    <message>
        <source>&amp;Import into This Mesh…</source>
        <translation>&amp;Импорт в этот меш…</translation>
    </message>
    <message>
        <source>Add the faces of an OBJ, PLY, glTF, Collada, STL or .trx file.</source>
        <translation>Добавить грани из файла OBJ, PLY, glTF, Collada, STL или .trx.</translation>
    </message>
    <message>
        <source>&amp;Export a Model…</source>
        <translation>&amp;Экспорт модели…</translation>
    </message>
    <message>
        <source>Write the mesh as OBJ, PLY, glTF, Collada or STL.</source>
        <translation>Записать меш как OBJ, PLY, glTF, Collada или STL.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshDocument</name>
    <message>
        <source>The mesh changed in the meantime. Try again.</source>
        <translation>Тем временем меш изменился. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshEditor</name>
    <message>
        <source>&amp;Mesh</source>
        <translation>&amp;Меш</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>The colour to paint with, to fill with, and of new shapes.</source>
        <translation>Цвет кисти, заливки и новых фигур.</translation>
    </message>
    <message>
        <source>&amp;Add a Shape</source>
        <translation>Добавить &amp;фигуру</translation>
    </message>
    <message>
        <source>Add a lane, ramp, box, bowl, sphere or cylinder by its measures.</source>
        <translation>Добавить дорожку, трамплин, брусок, чашу, сферу или цилиндр по размерам.</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Красить</translation>
    </message>
    <message>
        <source>Paint vertex colours with a brush.</source>
        <translation>Красить вершины кистью.</translation>
    </message>
    <message>
        <source>Show &amp;Edges</source>
        <translation>Показывать р&amp;ёбра</translation>
    </message>
    <message>
        <source>Draw the faces&apos; edges over the shaded look, up to 50,000 faces.</source>
        <translation>Рисовать рёбра поверх затенённого вида, до 50 000 граней.</translation>
    </message>
    <message>
        <source>Update the Scene&apos;s &amp;Collision Mesh</source>
        <translation>&amp;Обновить меш столкновений сцены</translation>
    </message>
    <message>
        <source>The scene plays on another mesh. Give that one the faces of this.</source>
        <translation>Сцена играется на другом меше. Передать ему грани этого.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>A scene that uses this mesh. Its bodies stay in view, and the play-test plays it.</source>
        <translation>Сцена с этим мешем. Её тела остаются на виду, и в пробной игре идёт она.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>New Scene on This &amp;Mesh</source>
        <translation>Новая сцена на этом &amp;меше</translation>
    </message>
    <message>
        <source>Write a scene beside the mesh, with a ball and pins on it, and open it.</source>
        <translation>Записать рядом с мешем сцену с шаром и кеглями на нём и открыть её.</translation>
    </message>
    <message>
        <source>To play on this mesh, choose Mesh &gt; New Scene on This Mesh.</source>
        <translation>Чтобы играть на этом меше, выберите Меш &gt; Новая сцена на этом меше.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshInspector</name>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>The middle of the selection. Z is up.</source>
        <translation>Середина выделенного. Z направлена вверх.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>How far the selection reaches.</source>
        <translation>Протяжённость выделенного.</translation>
    </message>
    <message>
        <source>Faces: %L1</source>
        <translation>Граней: %L1</translation>
    </message>
    <message>
        <source>Faces selected: %L1 of %L2</source>
        <translation>Выделено граней: %L1 из %L2</translation>
    </message>
    <message>
        <source>Vertices selected: %L1</source>
        <translation>Выделено вершин: %L1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::MeshPicker</name>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::NearnessActions</name>
    <message>
        <source>within </source>
        <translation>до </translation>
    </message>
    <message>
        <source>Select C&amp;onnected</source>
        <translation>Выделить с&amp;вязанное</translation>
    </message>
    <message>
        <source>Select all that is joined to the selection.</source>
        <translation>Выделить всё, что связано с выделенным.</translation>
    </message>
    <message>
        <source>Select the Same Co&amp;lour</source>
        <translation>Выделить тот же &amp;цвет</translation>
    </message>
    <message>
        <source>Select all that has a colour of the selection.</source>
        <translation>Выделить всё, что имеет цвет выделенного.</translation>
    </message>
    <message>
        <source>Select the Same &amp;Slope</source>
        <translation>Выделить тот &amp;же уклон</translation>
    </message>
    <message>
        <source>Select all faces that are as steep as the selection: all floors, say, or all walls.</source>
        <translation>Выделить все грани с тем же уклоном: скажем, все полы или все стены.</translation>
    </message>
    <message>
        <source>Same Colour</source>
        <translation>Тот же цвет</translation>
    </message>
    <message>
        <source>Same Slope</source>
        <translation>Тот же уклон</translation>
    </message>
    <message>
        <source>By how many of 255 red, green and blue may differ.</source>
        <translation>На сколько из 255 могут отличаться красный, зелёный и синий.</translation>
    </message>
    <message>
        <source>By how many degrees the slope may differ.</source>
        <translation>На сколько градусов может отличаться уклон.</translation>
    </message>
    <message>
        <source>S&amp;oft Selection</source>
        <translation>Мя&amp;гкий выбор</translation>
    </message>
    <message>
        <source>Vertices near the selection follow it a part of the way, which makes hills and hollows.</source>
        <translation>Вершины рядом с выделенным отчасти следуют за ним: так получаются холмы и впадины.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>How far from the selection vertices still follow.</source>
        <translation>На каком расстоянии от выделенного вершины ещё следуют за ним.</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Сварить</translation>
    </message>
    <message>
        <source>No two vertices are that close.</source>
        <translation>Настолько близких вершин нет.</translation>
    </message>
    <message>
        <source>The vertices that were close are now joined.</source>
        <translation>Близкие вершины объединены.</translation>
    </message>
    <message>
        <source>&amp;Weld</source>
        <translation>Свари&amp;ть</translation>
    </message>
    <message>
        <source>Join vertices that are close: those of the selection, or with none, all.</source>
        <translation>Объединить близкие вершины: выделенные, а без выделения — все.</translation>
    </message>
    <message>
        <source>&amp;Mesh</source>
        <translation>&amp;Меш</translation>
    </message>
    <message>
        <source>How close vertices must be to become one.</source>
        <translation>Насколько близки должны быть вершины, чтобы слиться.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::OptionField</name>
    <message>
        <source>On what is under it</source>
        <translation>На том, что снизу</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Take the height of what is under it, and follow that when it changes.</source>
        <translation>Взять высоту того, что снизу, и следовать за его изменениями.</translation>
    </message>
    <message>
        <source>Leave this to the program.</source>
        <translation>Оставить выбор программе.</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Выбор файла</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::Outliner</name>
    <message>
        <source>Outliner</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>All that is in the scene. Double-click to look at a thing.</source>
        <translation>Всё, что есть в сцене. Двойной щелчок наводит на объект.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneCards</name>
    <message>
        <source>Scenes</source>
        <translation>Сцены</translation>
    </message>
    <message>
        <source>Double-click a scene to open it. Drag it to change the order of play.</source>
        <translation>Двойной щелчок открывает сцену. Перетаскивание меняет порядок.</translation>
    </message>
    <message>
        <source>Pins: %1</source>
        <translation>Кеглей: %1</translation>
    </message>
    <message>
        <source>No pins: the game stays here</source>
        <translation>Нет кеглей: игра здесь застрянет</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Отсутствует</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Перестановка</translation>
    </message>
    <message>
        <source>No scenes yet. Choose New Scene or Add Scenes above.</source>
        <translation>Сцен пока нет. Выберите вверху «Новая сцена» или «Добавить сцены».</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneChooser</name>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneEditor</name>
    <message>
        <source>Add &amp;Pins</source>
        <translation>Добавить &amp;кегли</translation>
    </message>
    <message>
        <source>Click a surface to put a pin, or a rack of them, on it.</source>
        <translation>Щёлкните поверхность, чтобы поставить на неё кеглю или расстановку.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>Add pins like the selected bodies, beside them.</source>
        <translation>Добавить рядом с выделенными телами такие же кегли.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублирование</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Delete the selected pins.</source>
        <translation>Удалить выделенные кегли.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезание</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Select &amp;All Pins</source>
        <translation>Выделить вс&amp;е кегли</translation>
    </message>
    <message>
        <source>Make from the &amp;World Mesh</source>
        <translation>Создать из меша &amp;мира</translation>
    </message>
    <message>
        <source>Give the scene a collision mesh with the faces of its world mesh.</source>
        <translation>Дать сцене меш столкновений с гранями её меша мира.</translation>
    </message>
    <message>
        <source>Use a &amp;Scaled Copy of the Mesh</source>
        <translation>Взять копию меша по &amp;размеру</translation>
    </message>
    <message>
        <source>Write a copy of the mesh at the size of the sphere, and use that.</source>
        <translation>Записать копию меша размером со сферу и использовать её.</translation>
    </message>
    <message>
        <source>&amp;Drop to the Surface</source>
        <translation>&amp;Опустить на поверхность</translation>
    </message>
    <message>
        <source>Lay the selected bodies on the collision mesh.</source>
        <translation>Положить выделенные тела на меш столкновений.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Опускание</translation>
    </message>
    <message>
        <source>Put the Game&apos;s &amp;Camera Here</source>
        <translation>Поставить к&amp;амеру игры сюда</translation>
    </message>
    <message>
        <source>Move it to where you look from now.</source>
        <translation>Перенести её туда, откуда вы сейчас смотрите.</translation>
    </message>
    <message>
        <source>Move the Camera</source>
        <translation>Перемещение камеры</translation>
    </message>
    <message>
        <source>Make the Collision Mesh from the &amp;World Mesh</source>
        <translation>Создать меш столкновений из меша &amp;мира</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>С&amp;цена</translation>
    </message>
    <message>
        <source>Show the &amp;Collision Mesh</source>
        <translation>Показывать меш ст&amp;олкновений</translation>
    </message>
    <message>
        <source>Draw its edges over the world mesh.</source>
        <translation>Рисовать его рёбра поверх меша мира.</translation>
    </message>
    <message>
        <source>Show Collision Spheres</source>
        <translation>Показывать сферы столкновений</translation>
    </message>
    <message>
        <source>Draw the sphere that each body collides as.</source>
        <translation>Рисовать сферу, которой сталкивается каждое тело.</translation>
    </message>
    <message>
        <source>Show the Lower Bound</source>
        <translation>Показывать нижнюю границу</translation>
    </message>
    <message>
        <source>Draw the height below which a body is off the field.</source>
        <translation>Рисовать высоту, ниже которой тело выбывает.</translation>
    </message>
    <message>
        <source>Look Through the Game&apos;s Camera</source>
        <translation>Смотреть через камеру игры</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>In this scene</source>
        <translation>В этой сцене</translation>
    </message>
    <message>
        <source>Add to the &amp;Level Set</source>
        <translation>Добавить в &amp;набор уровней</translation>
    </message>
    <message>
        <source>Put this scene on its folder&apos;s list, so that the game plays it.</source>
        <translation>Внести эту сцену в список её папки, чтобы она появилась в игре.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneInspector</name>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Выделено: %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Править</translation>
    </message>
    <message>
        <source>Edit: %1</source>
        <translation>Править: %1</translation>
    </message>
    <message>
        <source>Open this mesh in its own tab.</source>
        <translation>Открыть этот меш в отдельной вкладке.</translation>
    </message>
    <message>
        <source>World mesh</source>
        <translation>Меш мира</translation>
    </message>
    <message>
        <source>What the player sees.</source>
        <translation>То, что видит игрок.</translation>
    </message>
    <message>
        <source>Collision mesh</source>
        <translation>Столкновения</translation>
    </message>
    <message>
        <source>What the ball and the pins roll on. It may be the world mesh too.</source>
        <translation>Меш, по которому катятся шар и кегли. Им может быть и меш мира.</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Нижняя граница</translation>
    </message>
    <message>
        <source>A body whose centre is below this height is off the field.</source>
        <translation>Тело, центр которого ниже этой высоты, выбывает.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>The colour behind everything.</source>
        <translation>Цвет позади всего.</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Цвет текста</translation>
    </message>
    <message>
        <source>The colour of the countdown.</source>
        <translation>Цвет обратного отсчёта.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Where its centre is. Z is up.</source>
        <translation>Где находится центр. Z направлена вверх.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Of the sphere that collides. The mesh is drawn at its own size.</source>
        <translation>Радиус сферы столкновений. Меш рисуется в своём размере.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Масса</translation>
    </message>
    <message>
        <source>Relative to the other bodies.</source>
        <translation>Относительно других тел.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Меш</translation>
    </message>
    <message>
        <source>What it is drawn as.</source>
        <translation>Как тело выглядит.</translation>
    </message>
    <message>
        <source>The mesh is not the size of the sphere.</source>
        <translation>Размер меша не совпадает со сферой.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SceneTrial</name>
    <message>
        <source>Throws</source>
        <translation>Броски</translation>
    </message>
    <message>
        <source>Show the Last Throw&apos;s Trail</source>
        <translation>Показывать след последнего броска</translation>
    </message>
    <message>
        <source>Show a Good Player&apos;s Throws</source>
        <translation>Показывать броски хорошего игрока</translation>
    </message>
    <message>
        <source>Draw how their paths spread, and where the ball falls off.</source>
        <translation>Показать разброс их путей и места, где шар падает.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::SnapControls</name>
    <message>
        <source>S&amp;nap to the Grid</source>
        <translation>Прив&amp;язка к сетке</translation>
    </message>
    <message>
        <source>Move by whole steps, turn by 15° and scale by tenths. Hold Ctrl in a drag for the opposite.</source>
        <translation>Сдвигать целыми шагами, поворачивать по 15° и масштабировать по десятым. Ctrl при перетаскивании — наоборот.</translation>
    </message>
    <message>
        <source>Snap to Vertices</source>
        <translation>Привязка к вершинам</translation>
    </message>
    <message>
        <source>What you drag jumps to the vertex under the pointer, or in line with it.</source>
        <translation>Перетаскиваемое встаёт на вершину под указателем или вровень с ней.</translation>
    </message>
    <message>
        <source>Snap to Surfaces</source>
        <translation>Привязка к поверхностям</translation>
    </message>
    <message>
        <source>What you drag by its centre stands on the surface under it.</source>
        <translation>Перетаскиваемое за центр встаёт на поверхность под ним.</translation>
    </message>
    <message>
        <source>Snapping step</source>
        <translation>Шаг привязки</translation>
    </message>
    <message>
        <source>The step that moves snap to.</source>
        <translation>Шаг, к которому привязываются перемещения.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::ThrowChart</name>
    <message>
        <source>Map of throws</source>
        <translation>Карта бросков</translation>
    </message>
    <message>
        <source>Direction across, speed up. Click a throw to play it.</source>
        <translation>По горизонтали — направление, по вертикали — скорость. Щелчок играет бросок.</translation>
    </message>
    <message>
        <source>%L1° at a speed of %L2</source>
        <translation>%L1° со скоростью %L2</translation>
    </message>
    <message>
        <source>%1: not tried yet</source>
        <translation>%1: ещё не испробован</translation>
    </message>
    <message>
        <source>%1: %2 of %3 down</source>
        <translation>%1: сбито %2 из %3</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>direction →   speed ↑</source>
        <translation>угол →   скорость ↑</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>кегли</translation>
    </message>
    <message>
        <source>Click to play it.</source>
        <translation>Щёлкните, чтобы сыграть.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::ThrowsPanel</name>
    <message>
        <source>Try throws in the background after each edit. Turn it off to stop.</source>
        <translation>Пробовать броски в фоне после каждой правки. Выключите, чтобы остановить.</translation>
    </message>
    <message>
        <source>Play the &amp;Best</source>
        <translation>Сыграть &amp;лучший</translation>
    </message>
    <message>
        <source>Play the fewest throws found that clear the scene, else the best throw.</source>
        <translation>Сыграть кратчайшую найденную серию, проходящую сцену, иначе — лучший бросок.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Иг&amp;ра</translation>
    </message>
    <message>
        <source>Searching: %L1 tried…</source>
        <translation>Поиск: испробовано %L1…</translation>
    </message>
    <message>
        <source>The search is off.</source>
        <translation>Поиск выключен.</translation>
    </message>
    <message>
        <source>&amp;Search for Throws</source>
        <translation>&amp;Искать броски</translation>
    </message>
    <message>
        <source>Throw as a &amp;Good Player Aims</source>
        <translation>Бросить, как целится &amp;хороший игрок</translation>
    </message>
    <message>
        <source>Play the aim that downs most pins on average, for a hand that errs by 1° and 5%.</source>
        <translation>Сыграть бросок, который в среднем сбивает больше всего кеглей при ошибке руки в 1° и 5 %.</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::VectorField</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-вид</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сбоку</translation>
    </message>
    <message>
        <source>The arrows move a cross, Enter clicks there or drags while it is held, and Ctrl with an arrow orbits.</source>
        <translation>Стрелки двигают перекрестие, Enter щёлкает в нём, а при удержании перетаскивает; Ctrl со стрелкой вращает вид.</translation>
    </message>
    <message>
        <source>View from the top</source>
        <translation>Вид сверху</translation>
    </message>
</context>
<context>
    <name>triptych::bowling::ViewportEditor</name>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Перемещать</translation>
    </message>
    <message>
        <source>Select, and drag the arrows.</source>
        <translation>Выделите и тяните стрелки.</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>Вра&amp;щать</translation>
    </message>
    <message>
        <source>Select, and drag the rings.</source>
        <translation>Выделите и тяните кольца.</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Масштабировать</translation>
    </message>
    <message>
        <source>Select, and drag the handles to resize.</source>
        <translation>Выделите и тяните маркеры, чтобы менять размер.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>The Game&apos;s Look</source>
        <translation>Как в игре</translation>
    </message>
    <message>
        <source>The file&apos;s colours, on the front of each face alone.</source>
        <translation>Цвета файла, только на лицевой стороне граней.</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>С затенением</translation>
    </message>
    <message>
        <source>Both sides of each face, lit so that shape shows.</source>
        <translation>Обе стороны граней с освещением, выявляющим форму.</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Каркас</translation>
    </message>
    <message>
        <source>The edges alone.</source>
        <translation>Только рёбра.</translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translation>&amp;Вписать выделенное</translation>
    </message>
    <message>
        <source>With nothing selected, show everything.</source>
        <translation>Если ничего не выделено, показать всё.</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>Вписать вс&amp;ё</translation>
    </message>
    <message>
        <source>From the Front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>From the Side</source>
        <translation>Сбоку</translation>
    </message>
    <message>
        <source>From the Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>In Perspective</source>
        <translation>В перспективе</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>С&amp;етка</translation>
    </message>
    <message>
        <source>Tint &amp;Back Faces</source>
        <translation>Отмечать &amp;обратные стороны</translation>
    </message>
    <message>
        <source>Stripe the sides that the game does not draw.</source>
        <translation>Штриховать стороны, которых игра не рисует.</translation>
    </message>
    <message>
        <source>Show Normals</source>
        <translation>Показывать нормали</translation>
    </message>
    <message>
        <source>Draw each face&apos;s NORM, which the game collides by.</source>
        <translation>Рисовать NORM каждой грани, по которому игра считает столкновения.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Снять выделение</translation>
    </message>
    <message>
        <source>Shadows and Drop Lines</source>
        <translation>Тени и отвесы</translation>
    </message>
    <message>
        <source>Show what each thing is straight above.</source>
        <translation>Показать, над чем находится каждый предмет.</translation>
    </message>
    <message>
        <source>Top View Beside</source>
        <translation>Вид сверху рядом</translation>
    </message>
    <message>
        <source>Show a second view, from the top. The tools work in both.</source>
        <translation>Показать второй вид, сверху. Инструменты работают в обоих.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::Adviser</name>
    <message>
        <source>Looking for a hint…</source>
        <translation>Поиск подсказки…</translation>
    </message>
    <message>
        <source>This map cannot be won.</source>
        <translation>Эту карту нельзя выиграть.</translation>
    </message>
    <message>
        <source>The solver found no way from here within its limits.</source>
        <translation>В заданных пределах решатель не нашёл пути отсюда.</translation>
    </message>
    <message>
        <source>Hint: press left.</source>
        <translation>Подсказка: нажмите влево.</translation>
    </message>
    <message>
        <source>Hint: press right.</source>
        <translation>Подсказка: нажмите вправо.</translation>
    </message>
    <message>
        <source>Hint: press up.</source>
        <translation>Подсказка: нажмите вверх.</translation>
    </message>
    <message>
        <source>Hint: press down.</source>
        <translation>Подсказка: нажмите вниз.</translation>
    </message>
    <message numerus="yes">
        <source>It can be won in %n more move(s).</source>
        <translation>
            <numerusform>Можно выиграть ещё за %n ход.</numerusform>
            <numerusform>Можно выиграть ещё за %n хода.</numerusform>
            <numerusform>Можно выиграть ещё за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>This position is lost.</source>
        <translation>Эта позиция проиграна.</translation>
    </message>
    <message>
        <source>Take back some moves.</source>
        <translation>Отмените несколько ходов.</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>Этот уровень нельзя пройти.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::AnalysisLine</name>
    <message>
        <source>Difficulty %1</source>
        <translation>Трудность %1</translation>
    </message>
    <message>
        <source>Looking closer…</source>
        <translation>Идёт разбор…</translation>
    </message>
    <message>
        <source>How hard the level is for a person, from 0 to 100. It was fitted on Sokoban levels that people played. “About” marks an estimate, for a large level.</source>
        <translation>Насколько уровень труден для человека, от 0 до 100. Шкала подобрана по уровням Sokoban, в которые играли люди. «Около» означает оценку для большого уровня.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::AnalysisMarker</name>
    <message>
        <source>Show &amp;Needless Boxes and Floor</source>
        <translation>Показать &amp;лишние ящики и пол</translation>
    </message>
    <message>
        <source>&amp;Remove Needless Boxes and Floor</source>
        <translation>У&amp;брать лишние ящики и пол</translation>
    </message>
    <message>
        <source>Take the needless boxes away, and put walls on the needless floor.</source>
        <translation>Убрать лишние ящики и поставить стены на лишний пол.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message numerus="yes">
        <source>%n needless</source>
        <translation>
            <numerusform>%n лишний</numerusform>
            <numerusform>%n лишних</numerusform>
            <numerusform>%n лишних</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Needless Boxes and Floor</source>
        <translation>Убрать лишние ящики и пол</translation>
    </message>
    <message>
        <source>Mark what the level is no easier without.</source>
        <translation>Отметить то, без чего уровень не станет легче.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::BackwardDriver</name>
    <message>
        <source>A map can be designed backward only in games where boxes are pushed and nothing else.</source>
        <translation>Строить карту с конца можно лишь в играх, где ящики только толкают.</translation>
    </message>
    <message>
        <source>The hero cannot walk there.</source>
        <translation>Герой не может туда пройти.</translation>
    </message>
    <message>
        <source>The player cannot walk there.</source>
        <translation>Игрок не может туда пройти.</translation>
    </message>
    <message>
        <source>No way was found to pull the box there.</source>
        <translation>Не найден способ перетянуть ящик туда.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::BoardDriver</name>
    <message>
        <source>This box cannot be moved from here.</source>
        <translation>Этот ящик отсюда не сдвинуть.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::BoardPlayPane</name>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Начать заново</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>&amp;Отменить ход</translation>
    </message>
    <message>
        <source>Ctrl+Z or Backspace in the pane.</source>
        <translation>Ctrl+Z или Backspace в пробной игре.</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Шаг &amp;вперёд</translation>
    </message>
    <message>
        <source>Ctrl+Y in the pane.</source>
        <translation>Ctrl+Y в пробной игре.</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Moves</source>
        <translation>Воспроизведение или &amp;пауза</translation>
    </message>
    <message>
        <source>Play the Moves &amp;Again</source>
        <translation>Повторить &amp;ходы</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n смена</numerusform>
            <numerusform>%n смены</numerusform>
            <numerusform>%n смен</numerusform>
        </translation>
    </message>
    <message>
        <source>To move: %1.</source>
        <translation>Ходит: %1.</translation>
    </message>
    <message>
        <source>Rules and notices</source>
        <translation>Правила и сообщения</translation>
    </message>
    <message>
        <source>A new best! %1</source>
        <translation>Новый рекорд! %1</translation>
    </message>
    <message>
        <source>A new best by moves! %1</source>
        <translation>Новый рекорд по ходам! %1</translation>
    </message>
    <message>
        <source>A new best by pushes! %1</source>
        <translation>Новый рекорд по толчкам! %1</translation>
    </message>
    <message>
        <source>Solved! %1</source>
        <translation>Решено! %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Рекорд: %1</translation>
    </message>
    <message>
        <source>R in the pane.</source>
        <translation>R в панели игры.</translation>
    </message>
    <message>
        <source>Bookmarks, your wins, and other things to do with the moves.</source>
        <translation>Закладки, ваши победы и другие действия с ходами.</translation>
    </message>
    <message>
        <source>This position can be won. Pull on, or make it the start.</source>
        <translation>Эту позицию можно выиграть. Тяните дальше или сделайте её начальной.</translation>
    </message>
    <message>
        <source>This is the solved position. Click where the game is to end, then pull the boxes away.</source>
        <translation>Это решённая позиция. Щёлкните там, где игра должна закончиться, и оттягивайте ящики.</translation>
    </message>
    <message>
        <source>The start is solved already. Design Backward (Ctrl+Shift+B) pulls the boxes away.</source>
        <translation>Начальная позиция уже решена. «Строить с конца» (Ctrl+Shift+B) позволяет оттянуть ящики.</translation>
    </message>
    <message numerus="yes">
        <source>Backward: %n pull(s)</source>
        <translation>
            <numerusform>С конца: %n протяжка</numerusform>
            <numerusform>С конца: %n протяжки</numerusform>
            <numerusform>С конца: %n протяжек</numerusform>
        </translation>
    </message>
    <message>
        <source>End of the replay: %1</source>
        <translation>Конец повтора: %1</translation>
    </message>
    <message>
        <source>Backward: Arrows pull, and with Shift only walk. Or click a box, then where it goes. Ctrl+Enter makes the start.</source>
        <translation>С конца: стрелки тянут, с Shift — просто шаг. Или щёлкните ящик, затем клетку. Ctrl+Enter — сделать началом.</translation>
    </message>
    <message>
        <source>Play: Arrows move. Click to walk; click a box, then where it goes. Ctrl+Z takes back, and Esc leaves.</source>
        <translation>Игра: стрелки — ход, щелчок — идти; щёлкните ящик, затем клетку для него. Ctrl+Z — отмена, Esc — выход.</translation>
    </message>
    <message>
        <source>Tab picks a hero.</source>
        <translation>Tab — выбор героя.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::BoardView</name>
    <message>
        <source>All colours and pieces</source>
        <translation>Все цвета и фигуры</translation>
    </message>
    <message>
        <source>Six races by ten colours, or Sokoban&apos;s five pieces.</source>
        <translation>Шесть типов фигур в десяти цветах или пять фигур Sokoban.</translation>
    </message>
    <message>
        <source>&amp;Wall In the Floor</source>
        <translation>Обнести пол &amp;стенами</translation>
    </message>
    <message>
        <source>Put walls round the selection, or round the floor that the pieces stand on.</source>
        <translation>Поставить стены вокруг выделенного или вокруг пола, на котором стоят фигуры.</translation>
    </message>
    <message>
        <source>Wall In</source>
        <translation>Обнесение стенами</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>&amp;Обрезать</translation>
    </message>
    <message>
        <source>Recolour the &amp;Selection</source>
        <translation>Пере&amp;красить выделенное</translation>
    </message>
    <message>
        <source>Make It %1</source>
        <translation>Перекрасить в %1</translation>
    </message>
    <message>
        <source>Select the pieces first.</source>
        <translation>Сначала выделите фигуры.</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Перекраска</translation>
    </message>
    <message>
        <source>This map borrows the board of map %1 in %2.</source>
        <translation>Эта карта заимствует поле карты %1 из %2.</translation>
    </message>
    <message>
        <source>Go to the original</source>
        <translation>К оригиналу</translation>
    </message>
    <message>
        <source>Make a copy here</source>
        <translation>Сделать здесь копию</translation>
    </message>
    <message>
        <source>Copy the Board</source>
        <translation>Копирование поля</translation>
    </message>
    <message>
        <source>This map has no rows.</source>
        <translation>У этой карты нет строк.</translation>
    </message>
    <message>
        <source>Give it a room</source>
        <translation>Создать комнату</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>Cut off the bare floor round the walls.</source>
        <translation>Обрезать пустой пол вокруг стен.</translation>
    </message>
    <message>
        <source>This level has no rows.</source>
        <translation>В этом уровне нет строк.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::CollectionEditor</name>
    <message>
        <source>&amp;Collection</source>
        <translation>Ко&amp;ллекция</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Карта</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Dress</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Dresses</source>
        <translation>Оформления</translation>
    </message>
    <message>
        <source>&amp;Title, Credits and Game</source>
        <translation>&amp;Название, авторы и игра</translation>
    </message>
    <message>
        <source>&amp;Dresses</source>
        <translation>О&amp;формления</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>Games and &amp;Albums</source>
        <translation>&amp;Игры и альбомы</translation>
    </message>
    <message>
        <source>Those that this file defines.</source>
        <translation>Те, что определены в этом файле.</translation>
    </message>
    <message>
        <source>Add to A&amp;lbum…</source>
        <translation>Добавить в аль&amp;бом…</translation>
    </message>
    <message>
        <source>List this collection in an album, so that the game offers it.</source>
        <translation>Включить эту коллекцию в альбом, чтобы игра её предлагала.</translation>
    </message>
    <message>
        <source>&amp;Image for This Cell…</source>
        <translation>&amp;Изображение для этой клетки…</translation>
    </message>
    <message>
        <source>For the top piece of the cell that was last clicked. An image can be dropped there too.</source>
        <translation>Для верхней фигуры клетки, по которой щёлкнули последней. Изображение можно и перетащить туда.</translation>
    </message>
    <message>
        <source>Image for This Cell</source>
        <translation>Изображение для этой клетки</translation>
    </message>
    <message>
        <source>&amp;Dress</source>
        <translation>&amp;Оформление</translation>
    </message>
    <message>
        <source>It stands in for images that are missing.</source>
        <translation>Он заменяет недостающие изображения.</translation>
    </message>
    <message>
        <source>Show the &amp;Built-in Skin Alone</source>
        <translation>Показывать только вс&amp;троенный скин</translation>
    </message>
    <message>
        <source>In place of the dress. Each of its colours has a mark.</source>
        <translation>Вместо оформления. У каждого его цвета свой знак.</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>Карта %1</translation>
    </message>
    <message>
        <source>Title and &amp;Game of All Maps</source>
        <translation>Название и игра вс&amp;ех карт</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Title and Author of the Co&amp;llection</source>
        <translation>Название и автор ко&amp;ллекции</translation>
    </message>
    <message>
        <source>&amp;Title and Author</source>
        <translation>&amp;Название и автор</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::CollectionSet</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n толчок</numerusform>
            <numerusform>%n толчка</numerusform>
            <numerusform>%n толчков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n interaction(s)</source>
        <translation>
            <numerusform>%n взаимодействие</numerusform>
            <numerusform>%n взаимодействия</numerusform>
            <numerusform>%n взаимодействий</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ConversionNotice</name>
    <message>
        <source>Convert to Colorban</source>
        <translation>Преобразовать в Colorban</translation>
    </message>
    <message>
        <source>Open a copy that can have colours, other rules and pictures of its own. This file stays as it is.</source>
        <translation>Открыть копию, в которой возможны цвета, другие правила и свои изображения. Этот файл не изменится.</translation>
    </message>
    <message>
        <source>This file is now Colorban&apos;s, and other Sokoban programs may misread it.</source>
        <translation>Теперь это файл Colorban, и другие программы для Sokoban могут прочитать его неверно.</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>Преобразование…</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::CreditRows</name>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Копирайт</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Лицензия</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Add a Credit</source>
        <translation>Добавить сведения</translation>
    </message>
    <message>
        <source>A description, a licence, a date, or another credit.</source>
        <translation>Описание, лицензия, дата или другие сведения.</translation>
    </message>
    <message>
        <source>Leave it empty to take the credit away.</source>
        <translation>Оставьте пустым, чтобы убрать эти сведения.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::CurveView</name>
    <message>
        <source>Difficulty curve</source>
        <translation>Кривая трудности</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>не оценена</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Уровень %1: %2</translation>
    </message>
    <message>
        <source>It is much harder than those before it.</source>
        <translation>Он намного труднее предыдущих.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DesignActions</name>
    <message>
        <source>Design &amp;Backward</source>
        <translation>Строить с &amp;конца</translation>
    </message>
    <message>
        <source>Start from the solved position and pull the boxes away. Wherever you stop can be won.</source>
        <translation>Начать с решённой позиции и оттягивать ящики. Где бы вы ни остановились, уровень можно выиграть.</translation>
    </message>
    <message>
        <source>Make &amp;This Position the Start</source>
        <translation>Сделать эту позицию на&amp;чальной</translation>
    </message>
    <message>
        <source>Swap Boxes and Targets</source>
        <translation>Поменять местами ящики и цели</translation>
    </message>
    <message>
        <source>Swap Boxes and Goals</source>
        <translation>Поменять местами ящики и цели</translation>
    </message>
    <message>
        <source>Make This the Start</source>
        <translation>Сделать началом</translation>
    </message>
    <message>
        <source>Make the Re&amp;verse Map</source>
        <translation>Создать о&amp;братную карту</translation>
    </message>
    <message>
        <source>From a won position: a map that is played back to the start, by pulling.</source>
        <translation>Из выигранной позиции: карта, где ящики тянут обратно к началу.</translation>
    </message>
    <message>
        <source>Use Position as Start</source>
        <translation>Смена начальной позиции</translation>
    </message>
    <message numerus="yes">
        <source>This is now the start, and its solution of %n move(s) is stored.</source>
        <translation>
            <numerusform>Теперь это начальная позиция, и её решение в %n ход записано.</numerusform>
            <numerusform>Теперь это начальная позиция, и её решение в %n хода записано.</numerusform>
            <numerusform>Теперь это начальная позиция, и её решение в %n ходов записано.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the Reverse Map</source>
        <translation>Создание обратной карты</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DressActions</name>
    <message>
        <source>&amp;Rename the Dress…</source>
        <translation>&amp;Переименовать оформление…</translation>
    </message>
    <message>
        <source>&amp;Delete the Dress</source>
        <translation>&amp;Удалить оформление</translation>
    </message>
    <message>
        <source>Delete Dress</source>
        <translation>Удаление оформления</translation>
    </message>
    <message>
        <source>&amp;Choose the Dress</source>
        <translation>&amp;Выбрать оформление</translation>
    </message>
    <message>
        <source>The game will start with this one.</source>
        <translation>С него игра будет начинать.</translation>
    </message>
    <message>
        <source>Choose Dress</source>
        <translation>Выбор оформления</translation>
    </message>
    <message>
        <source>&amp;New Dress…</source>
        <translation>&amp;Новое оформление…</translation>
    </message>
    <message>
        <source>D&amp;uplicate the Dress…</source>
        <translation>&amp;Дублировать оформление…</translation>
    </message>
    <message>
        <source>&amp;Skins…</source>
        <translation>&amp;Скины…</translation>
    </message>
    <message>
        <source>Look through the skins, and give one to the dress.</source>
        <translation>Просмотреть скины и назначить один из них оформлению.</translation>
    </message>
    <message>
        <source>My Images for &amp;All Maps…</source>
        <translation>Мои изображения для &amp;всех карт…</translation>
    </message>
    <message>
        <source>Choose files that are named for their pieces, such as box.png or hero_a.png.</source>
        <translation>Выберите файлы, названные по фигурам, например box.png или hero_a.png.</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s F&amp;older…</source>
        <translation>Выбрать папку и&amp;гры…</translation>
    </message>
    <message>
        <source>The folder that holds “def”, with its albums and skins.</source>
        <translation>Папка, в которой лежит «def» с альбомами и скинами.</translation>
    </message>
    <message>
        <source>Change Dress</source>
        <translation>Изменение оформления</translation>
    </message>
    <message>
        <source>In pixels:</source>
        <translation>В пикселях:</translation>
    </message>
    <message>
        <source>Text:</source>
        <translation>Текст:</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Родитель</translation>
    </message>
    <message>
        <source>Start from the album&apos;s dress:</source>
        <translation>Взять за основу оформление альбома:</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>An album can use only images from within the game&apos;s folder. Put it in a skin first.</source>
        <translation>Альбом может использовать только изображения из папки игры. Сначала поместите его в скин.</translation>
    </message>
    <message>
        <source>Images Named hero, box, target, wall, ground, background, or Like box_a</source>
        <translation>Изображения с именами hero, box, target, wall, ground, background или вида box_a</translation>
    </message>
    <message>
        <source>These are named for no piece of the maps, and were not used: %1. Name an image hero, box, target, htarget, wall, ground or background, or for one colour, like box_a.</source>
        <translation>Эти файлы не названы по фигурам карт и не использованы: %1. Назовите изображение hero, box, target, htarget, wall, ground или background, а для одного цвета — например box_a.</translation>
    </message>
    <message>
        <source>Set Images</source>
        <translation>Задать изображения</translation>
    </message>
    <message>
        <source>All maps use %1.</source>
        <translation>Все карты используют %1.</translation>
    </message>
    <message>
        <source>Duplicate Dress</source>
        <translation>Дублирование оформления</translation>
    </message>
    <message>
        <source>New Dress</source>
        <translation>Новое оформление</translation>
    </message>
    <message>
        <source>Its key:</source>
        <translation>Ключ:</translation>
    </message>
    <message>
        <source>Rename Dress</source>
        <translation>Переименование оформления</translation>
    </message>
    <message>
        <source>A skin is a folder of images in the game&apos;s folder.</source>
        <translation>Скин — это папка с изображениями в папке игры.</translation>
    </message>
    <message>
        <source>Choose that folder: the one that holds “def”, or one to make it in.</source>
        <translation>Выберите папку игры: ту, где лежит «def», или ту, где её создать.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Set Skin</source>
        <translation>Смена скина</translation>
    </message>
    <message>
        <source>The Game&apos;s Folder</source>
        <translation>Папка игры</translation>
    </message>
    <message>
        <source>%1 holds no albums or skins.</source>
        <translation>В папке %1 нет ни альбомов, ни скинов.</translation>
    </message>
    <message>
        <source>The game&apos;s folder has them in “def”.</source>
        <translation>В папке игры они лежат в «def».</translation>
    </message>
    <message>
        <source>Start a New One Here</source>
        <translation>Создать новую здесь</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DressInspector</name>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Override the selected field.</source>
        <translation>Переопределить выбранный параметр.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Take this file&apos;s own value away, so that the inherited one holds.</source>
        <translation>Убрать значение, заданное в этом файле, чтобы действовало унаследованное.</translation>
    </message>
    <message>
        <source>Where changes go</source>
        <translation>Куда вносить изменения</translation>
    </message>
    <message>
        <source>Tile size, colours and names always go in the file&apos;s own album, which is made when it is needed.</source>
        <translation>Размер плитки, цвета и имена всегда пишутся в собственный альбом файла; при необходимости он создаётся.</translation>
    </message>
    <message>
        <source>For this map</source>
        <translation>Для этой карты</translation>
    </message>
    <message>
        <source>For the album</source>
        <translation>Для альбома</translation>
    </message>
    <message>
        <source>The dress&apos;s fields</source>
        <translation>Параметры оформления</translation>
    </message>
    <message>
        <source>Double-click a row to override it.</source>
        <translation>Дважды щёлкните строку, чтобы переопределить её.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>%1 cannot be shown. The built-in skin stands in for a piece.</source>
        <translation>Не удаётся показать %1. Для фигуры берётся встроенный скин.</translation>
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
        <source>Drop an image here to use it.</source>
        <translation>Перетащите сюда изображение, чтобы использовать его.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DressStrip</name>
    <message>
        <source>Dresses</source>
        <translation>Оформления</translation>
    </message>
    <message>
        <source>Click a dress to see the map in it.</source>
        <translation>Щёлкните оформление, чтобы увидеть карту в нём.</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>выбрано</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>пропущено</translation>
    </message>
    <message>
        <source>on offer</source>
        <translation>доступно</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::DuplicatesDialog</name>
    <message>
        <source>Looking for duplicates…</source>
        <translation>Поиск дубликатов…</translation>
    </message>
    <message>
        <source>This file has no duplicates. Open a folder to search its other files too.</source>
        <translation>В этом файле нет дубликатов. Откройте папку, чтобы искать и в других её файлах.</translation>
    </message>
    <message>
        <source>There are no duplicates, in this file or in the project&apos;s folder.</source>
        <translation>Дубликатов нет ни в этом файле, ни в папке проекта.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Дубликаты</translation>
    </message>
    <message>
        <source>Tick the copies that should go.</source>
        <translation>Отметьте копии, которые нужно удалить.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Отличие</translation>
    </message>
    <message>
        <source>Remove These</source>
        <translation>Удалить эти</translation>
    </message>
    <message>
        <source>Another file opens in a tab, where you can undo this or save it.</source>
        <translation>Другой файл откроется во вкладке, где это можно отменить или сохранить.</translation>
    </message>
    <message>
        <source>Tick All but the First</source>
        <translation>Отметить все, кроме первого</translation>
    </message>
    <message>
        <source>Keep one of each, and tick the copies in other files too.</source>
        <translation>Оставить по одному и отметить копии также в других файлах.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) can be found more than once. Tick the copies that should go.</source>
        <translation>
            <numerusform>%n уровень встречается не один раз. Отметьте копии, которые нужно удалить.</numerusform>
            <numerusform>%n уровня встречаются не один раз. Отметьте копии, которые нужно удалить.</numerusform>
            <numerusform>%n уровней встречаются не один раз. Отметьте копии, которые нужно удалить.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) can be found more than once. The copies within this file are ticked.</source>
        <translation>
            <numerusform>%n уровень встречается не один раз. Копии внутри этого файла отмечены.</numerusform>
            <numerusform>%n уровня встречаются не один раз. Копии внутри этого файла отмечены.</numerusform>
            <numerusform>%n уровней встречаются не один раз. Копии внутри этого файла отмечены.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Этот файл</translation>
    </message>
    <message>
        <source>An SLC file is not edited in place, so nothing can be removed from it.</source>
        <translation>Файл SLC не редактируется на месте, поэтому удалить из него ничего нельзя.</translation>
    </message>
    <message>
        <source>Remove These (%1)</source>
        <translation>Удалить эти (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n duplicate(s).</source>
        <translation>
            <numerusform>Удалён %n дубликат.</numerusform>
            <numerusform>Удалено %n дубликата.</numerusform>
            <numerusform>Удалено %n дубликатов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Duplicates</source>
        <translation>Удаление дубликатов</translation>
    </message>
    <message>
        <source>%1 has changed since the search, so nothing was removed from it.</source>
        <translation>%1 изменился после поиска, поэтому из него ничего не удалено.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::EnvelopePage</name>
    <message>
        <source>Games and albums of this file</source>
        <translation>Игры и альбомы этого файла</translation>
    </message>
    <message>
        <source>Games and albums</source>
        <translation>Игры и альбомы</translation>
    </message>
    <message>
        <source>A game is rules. An album is a game with dresses and collections.</source>
        <translation>Игра — это правила. Альбом — это игра с оформлениями и коллекциями.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete Definition</source>
        <translation>Удаление определения</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Новый альбом…</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Новая игра…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>What the game&apos;s menus call it.</source>
        <translation>Как это называется в меню игры.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>The rules that the album&apos;s maps are played by.</source>
        <translation>Правила, по которым играются карты альбома.</translation>
    </message>
    <message>
        <source>Dresses from</source>
        <translation>Оформления из</translation>
    </message>
    <message>
        <source>The album whose dresses this one starts with.</source>
        <translation>Альбом, чьи оформления берутся за основу.</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Преобразование</translation>
    </message>
    <message>
        <source>A change to the whole matrix of the base game, such as that pushes become pulls.</source>
        <translation>Изменение всей матрицы базовой игры: например, тянуть вместо того, чтобы толкать.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Коллекции</translation>
    </message>
    <message>
        <source>The files that the album offers. Double-click to open one.</source>
        <translation>Файлы, которые предлагает альбом. Двойной щелчок открывает файл.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove Collection</source>
        <translation>Удаление коллекции</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>New Album</source>
        <translation>Новый альбом</translation>
    </message>
    <message>
        <source>Its key:</source>
        <translation>Ключ:</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Изменение правил</translation>
    </message>
    <message>
        <source>Change Album</source>
        <translation>Изменение альбома</translation>
    </message>
    <message>
        <source>Save this file in def/albums in the game&apos;s folder first, or choose that folder.</source>
        <translation>Сначала сохраните этот файл в def/albums в папке игры или выберите эту папку.</translation>
    </message>
    <message>
        <source>Add a Collection</source>
        <translation>Добавить коллекцию</translation>
    </message>
    <message>
        <source>Add Collection</source>
        <translation>Добавление коллекции</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Игра %1</translation>
    </message>
    <message>
        <source>Album %1</source>
        <translation>Альбом %1</translation>
    </message>
    <message>
        <source>This file defines none yet.</source>
        <translation>В этом файле их пока нет.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>A collection on the web</source>
        <translation>Коллекция в сети</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ExportActions</name>
    <message>
        <source>Copy as a P&amp;icture</source>
        <translation>Копировать как &amp;картинку</translation>
    </message>
    <message>
        <source>As it is shown, with what is drawn of its solution.</source>
        <translation>Как на экране, вместе с нарисованным решением.</translation>
    </message>
    <message>
        <source>As a gamion, or in a Sokoban program&apos;s .sok, .xsb or .slc.</source>
        <translation>В формате gamion либо в .sok, .xsb или .slc для программ Sokoban.</translation>
    </message>
    <message>
        <source>As .sok with the solutions, as .xsb without them, or as .slc.</source>
        <translation>В .sok с решениями, в .xsb без них или в .slc.</translation>
    </message>
    <message>
        <source>E&amp;xport All Maps…</source>
        <translation>&amp;Экспорт всех карт…</translation>
    </message>
    <message>
        <source>E&amp;xport All Levels…</source>
        <translation>&amp;Экспорт всех уровней…</translation>
    </message>
    <message>
        <source>Export the Selected Maps…</source>
        <translation>Экспорт выделенных карт…</translation>
    </message>
    <message>
        <source>Export the Selected Levels…</source>
        <translation>Экспорт выбранных уровней…</translation>
    </message>
    <message>
        <source>Export a Picture…</source>
        <translation>Экспорт картинки…</translation>
    </message>
    <message>
        <source>Export a Contact Sheet…</source>
        <translation>Экспорт обзорного листа…</translation>
    </message>
    <message>
        <source>All levels, or those selected if they are several: in one PNG, or on the pages of a PDF.</source>
        <translation>Все уровни или выбранные, если их несколько: в одном PNG или на страницах PDF.</translation>
    </message>
    <message>
        <source>Export Maps</source>
        <translation>Экспорт карт</translation>
    </message>
    <message>
        <source>Export Levels</source>
        <translation>Экспорт уровней</translation>
    </message>
    <message>
        <source>Export a Contact Sheet</source>
        <translation>Экспорт обзорного листа</translation>
    </message>
    <message>
        <source>Copied a picture of %1 × %2 pixels.</source>
        <translation>Скопирована картинка %1 × %2 пикс.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::GenerateDialog</name>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Сгенерировать</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Ос&amp;тановить</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>Генерация уровней</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Сгенерировать</translation>
    </message>
    <message>
        <source>Make new levels in place of those that are not ticked.</source>
        <translation>Создать новые уровни вместо неотмеченных.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>Click a picture to play the level. Tick the ones to keep.</source>
        <translation>Щёлкните картинку, чтобы сыграть. Отметьте уровни, которые нужно оставить.</translation>
    </message>
    <message>
        <source>Breeding rooms…</source>
        <translation>Идёт подбор комнат…</translation>
    </message>
    <message>
        <source>No level was found. Try a larger room, or another number of boxes.</source>
        <translation>Уровень не найден. Попробуйте комнату побольше или другое число ящиков.</translation>
    </message>
    <message numerus="yes">
        <source>%n new level(s).</source>
        <translation>
            <numerusform>%n новый уровень.</numerusform>
            <numerusform>%n новых уровня.</numerusform>
            <numerusform>%n новых уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Keep This Level</source>
        <translation>&amp;Оставить этот уровень</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep %n Level(s)</source>
        <translation>
            <numerusform>&amp;Оставить %n уровень</numerusform>
            <numerusform>&amp;Оставить %n уровня</numerusform>
            <numerusform>&amp;Оставить %n уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Generated Levels</source>
        <translation>Добавление сгенерированных уровней</translation>
    </message>
    <message>
        <source>Keep the ticked levels?</source>
        <translation>Оставить отмеченные уровни?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>G&amp;enerate Levels…</source>
        <translation>С&amp;генерировать уровни…</translation>
    </message>
    <message>
        <source>Have new levels made, play them, and keep those you like.</source>
        <translation>Создать новые уровни, сыграть в них и оставить понравившиеся.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::LevelGallery</name>
    <message>
        <source>Generated levels</source>
        <translation>Сгенерированные уровни</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::LiveShortener</name>
    <message>
        <source>Searching…</source>
        <translation>Идёт поиск…</translation>
    </message>
    <message>
        <source>Shorten Solutions</source>
        <translation>Сокращение решений</translation>
    </message>
    <message>
        <source>It cannot be won.</source>
        <translation>Пройти нельзя.</translation>
    </message>
    <message>
        <source>No solution was found within the limits.</source>
        <translation>В заданных пределах решение не найдено.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n interaction(s)</source>
        <translation>
            <numerusform>%n взаимодействие</numerusform>
            <numerusform>%n взаимодействия</numerusform>
            <numerusform>%n взаимодействий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n толчок</numerusform>
            <numerusform>%n толчка</numerusform>
            <numerusform>%n толчков</numerusform>
        </translation>
    </message>
    <message>
        <source>Shortened from %1 to %2.</source>
        <translation>Было %1, стало %2.</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>Решено: %1.</translation>
    </message>
    <message>
        <source>Looking for fewer than %1…</source>
        <translation>Поиск решения короче %1…</translation>
    </message>
    <message>
        <source>It stays at %1.</source>
        <translation>По-прежнему %1.</translation>
    </message>
    <message>
        <source>No solution is shorter.</source>
        <translation>Решения короче нет.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) fewer</source>
        <translation>
            <numerusform>на %n ход меньше</numerusform>
            <numerusform>на %n хода меньше</numerusform>
            <numerusform>на %n ходов меньше</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n interaction(s) fewer</source>
        <translation>
            <numerusform>на %n взаимодействие меньше</numerusform>
            <numerusform>на %n взаимодействия меньше</numerusform>
            <numerusform>на %n взаимодействий меньше</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es) fewer</source>
        <translation>
            <numerusform>на %n толчок меньше</numerusform>
            <numerusform>на %n толчка меньше</numerusform>
            <numerusform>на %n толчков меньше</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>%1 shortened</source>
        <translation>сокращено: %1</translation>
    </message>
    <message>
        <source>%1 newly solved</source>
        <translation>впервые решено: %1</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::MapForm</name>
    <message>
        <source>Heroes take turns</source>
        <translation>Герои ходят по очереди</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>What other maps and scripts call this one.</source>
        <translation>Как эту карту называют другие карты и скрипты.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>The album or game whose rules and dresses this map has.</source>
        <translation>Альбом или игра, чьи правила и оформления у этой карты.</translation>
    </message>
    <message>
        <source>Multiplayer</source>
        <translation>Несколько игроков</translation>
    </message>
    <message>
        <source>After each move, the turn passes to a hero of the next colour.</source>
        <translation>После каждого хода очередь переходит к герою следующего цвета.</translation>
    </message>
    <message>
        <source>Set Credit</source>
        <translation>Изменение сведений</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>Изменение ключа</translation>
    </message>
    <message>
        <source>Set Game</source>
        <translation>Смена игры</translation>
    </message>
    <message>
        <source>Set Multiplayer</source>
        <translation>Смена очерёдности ходов</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Коллекция</translation>
    </message>
    <message>
        <source>The album or game of the maps that name none. It is written in the file.</source>
        <translation>Альбом или игра для карт, где они не указаны. Записывается в файл.</translation>
    </message>
    <message>
        <source>Try as</source>
        <translation>Пробовать как</translation>
    </message>
    <message>
        <source>Shows and plays the collection in another album, and leaves the file as it is.</source>
        <translation>Показывать и играть коллекцию в другом альбоме, не меняя файл.</translation>
    </message>
    <message>
        <source>As the collection: %1</source>
        <translation>Как у коллекции: %1</translation>
    </message>
    <message>
        <source>What the file says</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>The game&apos;s folder is not known, so maps wear the built-in skin.</source>
        <translation>Папка игры неизвестна, поэтому карты показаны во встроенном скине.</translation>
    </message>
    <message>
        <source>The game&apos;s folder is %1.</source>
        <translation>Папка игры: %1.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::MapList</name>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Drag maps to reorder them. The right button offers more.</source>
        <translation>Перетаскивайте карты, чтобы менять их порядок. Остальное — по правой кнопке.</translation>
    </message>
    <message>
        <source>Delete Maps</source>
        <translation>Удаление карт</translation>
    </message>
    <message>
        <source>&amp;New Map</source>
        <translation>&amp;Новая карта</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Новая карта</translation>
    </message>
    <message>
        <source>D&amp;uplicate Maps</source>
        <translation>&amp;Дублировать карты</translation>
    </message>
    <message>
        <source>Duplicate Maps</source>
        <translation>Дублирование карт</translation>
    </message>
    <message>
        <source>&amp;Delete Maps</source>
        <translation>&amp;Удалить карты</translation>
    </message>
    <message>
        <source>Cu&amp;t Maps</source>
        <translation>&amp;Вырезать карты</translation>
    </message>
    <message>
        <source>&amp;Copy Maps</source>
        <translation>&amp;Копировать карты</translation>
    </message>
    <message>
        <source>Copy the selected maps as text, with their notes.</source>
        <translation>Копировать выделенные карты как текст, вместе с заметками.</translation>
    </message>
    <message>
        <source>&amp;Paste Maps</source>
        <translation>В&amp;ставить карты</translation>
    </message>
    <message>
        <source>Add the levels that the clipboard&apos;s text holds.</source>
        <translation>Добавить уровни из текста в буфере обмена.</translation>
    </message>
    <message>
        <source>Paste Maps</source>
        <translation>Вставка карт</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Previous Map</source>
        <translation>Предыдущая карта</translation>
    </message>
    <message>
        <source>Next Map</source>
        <translation>Следующая карта</translation>
    </message>
    <message>
        <source>Reorder Maps</source>
        <translation>Перестановка карт</translation>
    </message>
    <message>
        <source>No map matches.</source>
        <translation>Подходящих карт нет.</translation>
    </message>
    <message>
        <source>This file has no maps. The + button adds one.</source>
        <translation>В этом файле нет карт. Кнопка + добавляет карту.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Drag levels to reorder them. The right button offers more.</source>
        <translation>Перетаскивайте уровни, чтобы менять порядок. Правая кнопка предлагает больше.</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>Удаление уровней</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Новый уровень</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Новый уровень</translation>
    </message>
    <message>
        <source>D&amp;uplicate Levels</source>
        <translation>&amp;Дублировать уровни</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>Дублирование уровней</translation>
    </message>
    <message>
        <source>&amp;Delete Levels</source>
        <translation>&amp;Удалить уровни</translation>
    </message>
    <message>
        <source>Cu&amp;t Levels</source>
        <translation>&amp;Вырезать уровни</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>&amp;Копировать уровни</translation>
    </message>
    <message>
        <source>Copy the selected levels as text, with their notes.</source>
        <translation>Копировать выбранные уровни как текст, с их заметками.</translation>
    </message>
    <message>
        <source>&amp;Paste Levels</source>
        <translation>В&amp;ставить уровни</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Предыдущий уровень</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>Перестановка уровней</translation>
    </message>
    <message>
        <source>The list is sorted. Apply its order to the file, or list all as in the file, first.</source>
        <translation>Список отсортирован. Сначала примените его порядок к файлу или покажите всё, как в файле.</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Вставка уровней</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>Подходящих уровней нет.</translation>
    </message>
    <message>
        <source>This file has no levels. The + button adds one.</source>
        <translation>В этом файле нет уровней. Кнопка + добавит уровень.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::MapModel</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n предупреждение</numerusform>
            <numerusform>%n предупреждения</numerusform>
            <numerusform>%n предупреждений</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n ящик</numerusform>
            <numerusform>%n ящика</numerusform>
            <numerusform>%n ящиков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::colorban::MatrixModel</name>
    <message>
        <source>push</source>
        <translation>толчок</translation>
    </message>
    <message>
        <source>pull</source>
        <translation>тяга</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>обмен</translation>
    </message>
    <message>
        <source>leap</source>
        <translation>бросок</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>прыжок</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>проход</translation>
    </message>
    <message>
        <source>block</source>
        <translation>стоп</translation>
    </message>
    <message>
        <source>%1 meets %2: %3</source>
        <translation>Встречаются %1 и %2: %3</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PictureDialog</name>
    <message>
        <source> pixels</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>Экспорт картинки</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Клетка</translation>
    </message>
    <message>
        <source>The picture is made to fit the level.</source>
        <translation>Размер картинки подгоняется под уровень.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>The level is drawn as large as fits.</source>
        <translation>Уровень рисуется настолько крупно, насколько помещается.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PlayDriver</name>
    <message>
        <source>Its hero is no longer on the map.</source>
        <translation>Героя этого хода больше нет на карте.</translation>
    </message>
    <message>
        <source>The moves stop at move %1. %2</source>
        <translation>Ходы обрываются на ходу %1. %2</translation>
    </message>
    <message>
        <source>Move %1 cannot be read, so the playpath ends before it.</source>
        <translation>Ход %1 не читается, поэтому прохождение кончается перед ним.</translation>
    </message>
    <message>
        <source>There is no hero to move.</source>
        <translation>Нет героя, которым можно ходить.</translation>
    </message>
    <message>
        <source>The hero cannot walk there.</source>
        <translation>Герой не может туда пройти.</translation>
    </message>
    <message>
        <source>Boxes can be dragged only in games where they are pushed and nothing else.</source>
        <translation>Перетаскивать ящики можно лишь в играх, где их только толкают.</translation>
    </message>
    <message>
        <source>No way was found to push the box there.</source>
        <translation>Не найден способ дотолкать туда ящик.</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>На уровне нет игрока.</translation>
    </message>
    <message>
        <source>Move %1 cannot be read, so the moves end before it.</source>
        <translation>Ход %1 не читается, поэтому ходы кончаются перед ним.</translation>
    </message>
    <message>
        <source>The player cannot walk there.</source>
        <translation>Игрок не может туда пройти.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PlayView</name>
    <message>
        <source>Play-test</source>
        <translation>Пробная игра</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>Победа за %n ход</numerusform>
            <numerusform>Победа за %n хода</numerusform>
            <numerusform>Победа за %n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ProgressActions</name>
    <message>
        <source>Boo&amp;kmarks</source>
        <translation>&amp;Закладки</translation>
    </message>
    <message>
        <source>Back to the &amp;Last Position That Could Be Won</source>
        <translation>Назад к последней &amp;выигрышной позиции</translation>
    </message>
    <message>
        <source>Bookmark This Position</source>
        <translation>Добавить закладку на эту позицию</translation>
    </message>
    <message>
        <source>Go to the Latest Bookmark</source>
        <translation>К последней закладке</translation>
    </message>
    <message>
        <source>Watch My Win with the Fewest Moves</source>
        <translation>Посмотреть мою лучшую победу по ходам</translation>
    </message>
    <message>
        <source>Watch My Win with the Fewest Pushes</source>
        <translation>Посмотреть мою лучшую победу по толчкам</translation>
    </message>
    <message>
        <source>Store My &amp;Win in the File</source>
        <translation>Записать мою победу в &amp;файл</translation>
    </message>
    <message>
        <source>Add your best wins to the file as solutions.</source>
        <translation>Добавить ваши лучшие победы в файл как решения.</translation>
    </message>
    <message>
        <source>Import Solutions…</source>
        <translation>Импорт решений…</translation>
    </message>
    <message>
        <source>Count the solutions in a .sok file as your wins.</source>
        <translation>Засчитать решения из файла .sok как ваши победы.</translation>
    </message>
    <message>
        <source>Export My Solutions…</source>
        <translation>Экспорт моих решений…</translation>
    </message>
    <message>
        <source>Write your best wins in this file to a .sok file.</source>
        <translation>Записать ваши лучшие победы в этом файле в файл .sok.</translation>
    </message>
    <message>
        <source>Looking for the last position that could be won…</source>
        <translation>Поиск последней выигрышной позиции…</translation>
    </message>
    <message numerus="yes">
        <source>Took back %n move(s).</source>
        <translation>
            <numerusform>Отменён %n ход.</numerusform>
            <numerusform>Отменено %n хода.</numerusform>
            <numerusform>Отменено %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not even the start can be won.</source>
        <translation>Выиграть нельзя даже из начальной позиции.</translation>
    </message>
    <message>
        <source>This position can be won.</source>
        <translation>Эту позицию можно выиграть.</translation>
    </message>
    <message>
        <source>This position is not known to be lost, but no way to win was found in time.</source>
        <translation>Не доказано, что эта позиция проиграна, но путь к победе за отведённое время не найден.</translation>
    </message>
    <message>
        <source>Bookmarked. Shift+B comes back here.</source>
        <translation>Закладка добавлена. Shift+B вернёт сюда.</translation>
    </message>
    <message>
        <source>Remove These Bookmarks</source>
        <translation>Удалить эти закладки</translation>
    </message>
    <message>
        <source>There is no bookmark yet. B makes one.</source>
        <translation>Закладок пока нет. Клавиша B добавляет закладку.</translation>
    </message>
    <message>
        <source>The file has your win already.</source>
        <translation>Ваша победа уже есть в файле.</translation>
    </message>
    <message>
        <source>Store My Win</source>
        <translation>Запись моей победы</translation>
    </message>
    <message>
        <source>Your win is stored in %1.</source>
        <translation>Ваша победа записана в %1.</translation>
    </message>
    <message>
        <source>Your win has been added. Ctrl+S saves the file.</source>
        <translation>Ваша победа добавлена. Ctrl+S сохранит файл.</translation>
    </message>
    <message>
        <source>Import Solutions</source>
        <translation>Импорт решений</translation>
    </message>
    <message>
        <source>Sokoban files</source>
        <translation>Файлы Sokoban</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Solutions that win: %1. Better than yours: %2. Left out, since they do not win: %3.</source>
        <translation>Выигрышных решений: %1. Лучше ваших: %2. Пропущено невыигрышных: %3.</translation>
    </message>
    <message>
        <source>Export My Solutions</source>
        <translation>Экспорт моих решений</translation>
    </message>
    <message>
        <source>You have won nothing in this file yet.</source>
        <translation>В этом файле у вас пока нет побед.</translation>
    </message>
    <message>
        <source>%1 is open in a tab. Choose another name.</source>
        <translation>Файл %1 открыт во вкладке. Выберите другое имя.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote your solutions of %n level(s).</source>
        <translation>
            <numerusform>Записаны ваши решения для %n уровня.</numerusform>
            <numerusform>Записаны ваши решения для %n уровней.</numerusform>
            <numerusform>Записаны ваши решения для %n уровней.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ProgressKeeper</name>
    <message>
        <source>Your game goes on where you left it. Shift+F5 restarts.</source>
        <translation>Игра продолжается с того места, где вы её оставили. Shift+F5 — начать заново.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PublishActions</name>
    <message>
        <source>Pu&amp;blish…</source>
        <translation>Опу&amp;бликовать…</translation>
    </message>
    <message>
        <source>Put the collection, with its images, into the real game&apos;s folder.</source>
        <translation>Поместить коллекцию с изображениями в папку настоящей игры.</translation>
    </message>
    <message>
        <source>Play in the Real &amp;Game</source>
        <translation>Играть в настоящей и&amp;гре</translation>
    </message>
    <message>
        <source>Open this map in your browser, in your copy of the Colorban player.</source>
        <translation>Открыть эту карту в браузере, в вашей копии игры Colorban.</translation>
    </message>
    <message>
        <source>Replace the copy that you published before?</source>
        <translation>Заменить опубликованную ранее копию?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Публикация…</translation>
    </message>
    <message>
        <source>No file had to change.</source>
        <translation>Менять файлы не потребовалось.</translation>
    </message>
    <message>
        <source>Written in %1:</source>
        <translation>Записано в %1:</translation>
    </message>
    <message>
        <source>It is published. Its address in the game is:</source>
        <translation>Опубликовано. Адрес в игре:</translation>
    </message>
    <message>
        <source>Copy the Address</source>
        <translation>Копировать адрес</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>The real game is at %1</source>
        <translation>Настоящая игра доступна по адресу %1</translation>
    </message>
    <message>
        <source>No browser could be started. Open this address in yours:</source>
        <translation>Не удалось запустить браузер. Откройте в нём этот адрес:</translation>
    </message>
    <message>
        <source>Where is your copy of the real game?</source>
        <translation>Где находится ваша копия настоящей игры?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>The Game&apos;s Folder</source>
        <translation>Папка игры</translation>
    </message>
    <message>
        <source>%1 is not the game&apos;s folder: it has no %2.</source>
        <translation>%1 — не папка игры: в ней нет %2.</translation>
    </message>
    <message>
        <source>Colorban&apos;s player is Boardspirator. Download it from %1, unpack it, and choose its folder.</source>
        <translation>Colorban работает в Boardspirator. Скачайте его с %1, распакуйте и выберите его папку.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::PublishDialog</name>
    <message>
        <source>&amp;List it in the album</source>
        <translation>Включить в &amp;альбом</translation>
    </message>
    <message>
        <source>Offer a new album on the game&apos;s &amp;front page</source>
        <translation>Предлагать новый альбом на &amp;главной странице игры</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Опубликовать</translation>
    </message>
    <message>
        <source>List it in an album</source>
        <translation>Включить в альбом</translation>
    </message>
    <message>
        <source>Without an album, only its address opens it.</source>
        <translation>Без альбома коллекция открывается только по адресу.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Альбом</translation>
    </message>
    <message>
        <source>Choose one, or type the key of a new one.</source>
        <translation>Выберите альбом или введите ключ нового.</translation>
    </message>
    <message>
        <source>Front page</source>
        <translation>Главная страница</translation>
    </message>
    <message>
        <source>This adds the album to def/albums/album.jwon.txt.</source>
        <translation>Альбом будет добавлен в def/albums/album.jwon.txt.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>A copy of the collection, with its unsaved edits and all its images, goes into the game&apos;s folder. Your own file stays as it is.</source>
        <translation>Копия коллекции с несохранёнными правками и всеми изображениями попадёт в папку игры. Ваш файл не изменится.</translation>
    </message>
    <message>
        <source>The game&apos;s folder</source>
        <translation>Папка игры</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::QueryBar</name>
    <message>
        <source>Apply the List&apos;s &amp;Order to the File</source>
        <translation>Применить порядок списка к файлу</translation>
    </message>
    <message>
        <source>Put what is listed into this order in the file. The rest stays in place.</source>
        <translation>Расставить показанное в файле в этом порядке. Остальное останется на месте.</translation>
    </message>
    <message>
        <source>Search the maps</source>
        <translation>Поиск по картам</translation>
    </message>
    <message>
        <source>Search the levels</source>
        <translation>Поиск уровней</translation>
    </message>
    <message>
        <source>By title, key, author or number.</source>
        <translation>По названию, ключу, автору или номеру.</translation>
    </message>
    <message>
        <source>By title, author or number.</source>
        <translation>По названию, автору или номеру.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>&amp;Find a Map</source>
        <translation>Н&amp;айти карту</translation>
    </message>
    <message>
        <source>&amp;Find a Level</source>
        <translation>На&amp;йти уровень</translation>
    </message>
    <message>
        <source>&amp;Sort and Filter…</source>
        <translation>Сортировка и фильтр…</translation>
    </message>
    <message>
        <source>By title, author, size, boxes, or the stored solutions.</source>
        <translation>По названию, автору, размеру, ящикам или записанным решениям.</translation>
    </message>
    <message>
        <source>Apply to File</source>
        <translation>В файл</translation>
    </message>
    <message>
        <source>List All, as in the File</source>
        <translation>Показать всё, как в файле</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Взаимодействия</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Толчки</translation>
    </message>
    <message>
        <source>Apply the Order</source>
        <translation>Применение порядка</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>All match</source>
        <translation>Подходят все</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::QueryForm</name>
    <message>
        <source>Reversed</source>
        <translation>В обратном порядке</translation>
    </message>
    <message>
        <source>Place in the file</source>
        <translation>Место в файле</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Ящики</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решён</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Неважно</translation>
    </message>
    <message>
        <source>With a stored solution</source>
        <translation>С записанным решением</translation>
    </message>
    <message>
        <source>With none</source>
        <translation>Без решения</translation>
    </message>
    <message>
        <source>Put the greatest first.</source>
        <translation>Наибольшие — первыми.</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Сортировка</translation>
    </message>
    <message>
        <source>This sorts the list. The file stays as it is.</source>
        <translation>Сортируется список. Файл не меняется.</translation>
    </message>
    <message>
        <source>Show only</source>
        <translation>Только вид</translation>
    </message>
    <message>
        <source>Whether the file holds a solution that wins.</source>
        <translation>Есть ли в файле верное решение.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Any part of it will do.</source>
        <translation>Достаточно любой части.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>любое</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Не меньше</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не больше</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::RequestForm</name>
    <message>
        <source>Any shape</source>
        <translation>Любой формы</translation>
    </message>
    <message>
        <source>Mirrored left to right</source>
        <translation>Зеркальная</translation>
    </message>
    <message>
        <source>The same upside down</source>
        <translation>Та же вверх ногами</translation>
    </message>
    <message>
        <source>This map&apos;s walls</source>
        <translation>Стены этой карты</translation>
    </message>
    <message>
        <source>This map&apos;s walls and targets</source>
        <translation>Стены и цели этой карты</translation>
    </message>
    <message>
        <source>As the game needs</source>
        <translation>Как нужно игре</translation>
    </message>
    <message>
        <source>As hard as possible</source>
        <translation>Как можно труднее</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>The most cells across, with the walls.</source>
        <translation>Наибольшая ширина в клетках, со стенами.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>The most cells down, with the walls.</source>
        <translation>Наибольшая высота в клетках, со стенами.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>The levels will need this game&apos;s rules.</source>
        <translation>Уровням понадобятся правила этой игры.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>New walls, with or without symmetry, or the ones you drew.</source>
        <translation>Новые стены, с симметрией или без, либо нарисованные вами.</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>Наибольший размер</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Ящики</translation>
    </message>
    <message>
        <source>Three to five boxes give the neatest levels.</source>
        <translation>Самые изящные уровни выходят с тремя–пятью ящиками.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>How many colours the boxes have.</source>
        <translation>Сколько цветов у ящиков.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Трудность</translation>
    </message>
    <message>
        <source>How hard the levels are for a person.</source>
        <translation>Насколько уровни трудны для человека.</translation>
    </message>
    <message>
        <source>This level&apos;s walls</source>
        <translation>Стены этого уровня</translation>
    </message>
    <message>
        <source>This level&apos;s walls and goals</source>
        <translation>Стены и цели этого уровня</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::RulesPanel</name>
    <message>
        <source>both go ahead</source>
        <translation>обе фигуры идут вперёд</translation>
    </message>
    <message>
        <source>both go backward</source>
        <translation>обе фигуры идут назад</translation>
    </message>
    <message>
        <source>they change places</source>
        <translation>они меняются местами</translation>
    </message>
    <message>
        <source>the piece met leaps over the mover</source>
        <translation>встречная фигура перелетает через идущую</translation>
    </message>
    <message>
        <source>the mover jumps over the piece met</source>
        <translation>идущая фигура перепрыгивает встречную</translation>
    </message>
    <message>
        <source>the mover goes in</source>
        <translation>идущая фигура входит в клетку</translation>
    </message>
    <message>
        <source>nothing moves</source>
        <translation>ничто не движется</translation>
    </message>
    <message>
        <source>All pieces</source>
        <translation>Все фигуры</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Матрица</translation>
    </message>
    <message>
        <source>What the piece of a row does when it meets that of a column.</source>
        <translation>Что делает фигура из строки, встретив фигуру из столбца.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>The game that this one starts as a copy of.</source>
        <translation>Игра, с копии которой начинается эта.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Предел</translation>
    </message>
    <message>
        <source>How many pieces in a row one move can set going.</source>
        <translation>Сколько фигур подряд может сдвинуть один ход.</translation>
    </message>
    <message>
        <source>Herding</source>
        <translation>Стадность</translation>
    </message>
    <message>
        <source>Like pieces within this many cells follow one that is moved.</source>
        <translation>Такие же фигуры в пределах стольких клеток следуют за сдвинутой.</translation>
    </message>
    <message>
        <source>Also those that are not on this map.</source>
        <translation>Включая те, которых нет на этой карте.</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Изменение правил</translation>
    </message>
    <message>
        <source>“%1” is this file&apos;s own game.</source>
        <translation>«%1» — собственная игра этого файла.</translation>
    </message>
    <message>
        <source>This column follows the matrix</source>
        <translation>Этот столбец подчиняется матрице</translation>
    </message>
    <message>
        <source>This column blocks everyone</source>
        <translation>Этот столбец никого не пускает</translation>
    </message>
    <message>
        <source>This column lets everyone in</source>
        <translation>Этот столбец пропускает всех</translation>
    </message>
    <message>
        <source>Click a rule below to make a game of your own.</source>
        <translation>Щёлкните правило, чтобы создать свою игру.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::ScopeDialog</name>
    <message>
        <source>The whole collection (%1)</source>
        <translation>Вся коллекция (%1)</translation>
    </message>
    <message>
        <source>What is selected (%1)</source>
        <translation>Выбранное (%1)</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Охват</translation>
    </message>
    <message>
        <source>Shift and Ctrl select several in the list.</source>
        <translation>С Shift и Ctrl в списке можно выбрать несколько.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SideEffects</name>
    <message numerus="yes">
        <source>%n map(s) in other files borrowed a board that has moved or gone: %1</source>
        <translation>
            <numerusform>%n карта в других файлах заимствовала поле, которое перемещено или удалено: %1</numerusform>
            <numerusform>%n карты в других файлах заимствовали поле, которое перемещено или удалено: %1</numerusform>
            <numerusform>%n карт в других файлах заимствовали поле, которое перемещено или удалено: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Set Game</source>
        <translation>Смена игры</translation>
    </message>
    <message>
        <source>In its new folder, this collection is no longer played as “%1”.</source>
        <translation>В новой папке эта коллекция больше не играется как «%1».</translation>
    </message>
    <message>
        <source>Keep Its Rules</source>
        <translation>Оставить её правила</translation>
    </message>
    <message>
        <source>Follow the Move</source>
        <translation>Учесть перенос</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SkinBrowser</name>
    <message>
        <source>Skins</source>
        <translation>Скины</translation>
    </message>
    <message>
        <source>The built-in skins, and the folders of def/skins.</source>
        <translation>Встроенные скины и папки из def/skins.</translation>
    </message>
    <message>
        <source>The skin&apos;s pictures</source>
        <translation>Изображения скина</translation>
    </message>
    <message>
        <source>A cross stands for one that is missing.</source>
        <translation>Крестик означает, что изображения нет.</translation>
    </message>
    <message>
        <source>&amp;Use for This Dress</source>
        <translation>&amp;Взять для оформления</translation>
    </message>
    <message>
        <source>&amp;New Skin from This One…</source>
        <translation>&amp;Новый скин из этого…</translation>
    </message>
    <message>
        <source>Use for This Dress</source>
        <translation>Взять для оформления</translation>
    </message>
    <message>
        <source>A built-in skin is first written as a folder of PNGs.</source>
        <translation>Встроенный скин сначала записывается как папка с PNG.</translation>
    </message>
    <message>
        <source>New Skin from This One</source>
        <translation>Новый скин из этого</translation>
    </message>
    <message>
        <source>Write a complete folder of PNGs, to paint over.</source>
        <translation>Записать полную папку PNG, чтобы рисовать поверх них.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Не хватает: %1.</translation>
    </message>
    <message>
        <source>This skin has all 60 pictures.</source>
        <translation>В этом скине есть все 60 изображений.</translation>
    </message>
    <message numerus="yes">
        <source>This skin lacks %n picture(s) of the 60.</source>
        <translation>
            <numerusform>В этом скине не хватает %n изображения из 60.</numerusform>
            <numerusform>В этом скине не хватает %n изображений из 60.</numerusform>
            <numerusform>В этом скине не хватает %n изображений из 60.</numerusform>
        </translation>
    </message>
    <message>
        <source>New Skin</source>
        <translation>Новый скин</translation>
    </message>
    <message>
        <source>Its folder&apos;s name:</source>
        <translation>Имя папки:</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SkinMenu</name>
    <message>
        <source>S&amp;kin</source>
        <translation>С&amp;кин</translation>
    </message>
    <message>
        <source>&amp;Remove This Skin from the List</source>
        <translation>&amp;Убрать этот скин из списка</translation>
    </message>
    <message>
        <source>Add Skins</source>
        <translation>Добавление скинов</translation>
    </message>
    <message>
        <source>Skin sheets</source>
        <translation>Изображения скинов</translation>
    </message>
    <message>
        <source>&amp;Add Skins…</source>
        <translation>&amp;Добавить скины…</translation>
    </message>
    <message>
        <source>Sheets of four tiles&apos; width, as other Sokoban programs use. One can be dropped on the level too.</source>
        <translation>Изображения шириной в четыре плитки, как в других программах для Sokoban. Скин можно и перетащить на уровень.</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>&amp;Стандартный</translation>
    </message>
    <message>
        <source>Remove the skin “%1” from the list?</source>
        <translation>Убрать скин «%1» из списка?</translation>
    </message>
    <message>
        <source>This deletes Triptych&apos;s copy of it. The file that you added stays.</source>
        <translation>Будет удалена копия, которую хранит Triptych. Добавленный вами файл останется.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Убрать</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolutionTable</name>
    <message>
        <source>Can be won</source>
        <translation>Можно выиграть</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Нельзя выиграть</translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>Не выяснено</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Позиции</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Трудность</translation>
    </message>
    <message>
        <source>%1 positions, %2 s</source>
        <translation>позиций — %1, %2 с</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolutionTracer</name>
    <message>
        <source>Show Each Box&apos;s &amp;Route</source>
        <translation>Показывать &amp;путь каждого ящика</translation>
    </message>
    <message>
        <source>The way that each box takes in the solution. Point at a box or its goal to see its route alone.</source>
        <translation>Путь каждого ящика в решении. Наведите указатель на ящик или его цель, чтобы увидеть только его путь.</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Пути</translation>
    </message>
    <message>
        <source>Show the &amp;Order of the Goals</source>
        <translation>Показывать по&amp;рядок целей</translation>
    </message>
    <message>
        <source>Number the goals as the solution fills them, and each box like its goal.</source>
        <translation>Пронумеровать цели в порядке заполнения, а каждый ящик — как его цель.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Show How Often the &amp;Floor Is Used</source>
        <translation>Показывать, как &amp;часто используется пол</translation>
    </message>
    <message>
        <source>The more often the solution enters a cell, the redder it is.</source>
        <translation>Чем чаще решение заходит на клетку, тем она краснее.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Частота</translation>
    </message>
    <message>
        <source>Show Boxes That Never &amp;Move</source>
        <translation>Показывать &amp;неподвижные ящики</translation>
    </message>
    <message>
        <source>Put a padlock on each box that the solution leaves where it is.</source>
        <translation>Пометить замком каждый ящик, который решение не сдвигает.</translation>
    </message>
    <message>
        <source>Unmoved</source>
        <translation>Неподвижные</translation>
    </message>
    <message>
        <source>No solution yet</source>
        <translation>Решения пока нет</translation>
    </message>
    <message>
        <source>Every box moves</source>
        <translation>Сдвигаются все ящики</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolutionsPanel</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Click one to see it, and double-click to name it.</source>
        <translation>Щелчок показывает решение, двойной щелчок даёт ему имя.</translation>
    </message>
    <message>
        <source>Shorten the chosen solution, or else the best. If there is none, find one.</source>
        <translation>Сократить выбранное решение, а иначе лучшее. Если решения нет, найти его.</translation>
    </message>
    <message>
        <source>Solve or Sh&amp;orten by Moves</source>
        <translation>Решить или со&amp;кратить по ходам</translation>
    </message>
    <message>
        <source>Fewest Moves</source>
        <translation>Меньше ходов</translation>
    </message>
    <message>
        <source>Solve or Shorten by &amp;Interactions</source>
        <translation>Решить или сократить по взаимодействиям</translation>
    </message>
    <message>
        <source>Solve or Shorten by &amp;Pushes</source>
        <translation>Решить или сократить по толчкам</translation>
    </message>
    <message>
        <source>Fewest Interactions</source>
        <translation>Меньше взаимодействий</translation>
    </message>
    <message>
        <source>Fewest Pushes</source>
        <translation>Меньше толчков</translation>
    </message>
    <message>
        <source>Shorten All Solutions…</source>
        <translation>Сократить все решения…</translation>
    </message>
    <message>
        <source>Those of the whole collection.</source>
        <translation>Во всей коллекции.</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Все…</translation>
    </message>
    <message>
        <source>Stop Shortening</source>
        <translation>Остановить сокращение</translation>
    </message>
    <message>
        <source>Keep the best so far.</source>
        <translation>Оставить лучшее из найденного.</translation>
    </message>
    <message>
        <source>Stop and Keep</source>
        <translation>Остановить и записать</translation>
    </message>
    <message>
        <source>Stored Solutions</source>
        <translation>Записанные решения</translation>
    </message>
    <message>
        <source>Name the Solution</source>
        <translation>Назвать решение</translation>
    </message>
    <message>
        <source>Delete the Solution</source>
        <translation>Удалить решение</translation>
    </message>
    <message>
        <source>Delete Solution</source>
        <translation>Удаление решения</translation>
    </message>
    <message>
        <source>Shorten the solutions of the whole collection?</source>
        <translation>Сократить решения всей коллекции?</translation>
    </message>
    <message numerus="yes">
        <source>Each gets up to %n second(s). Where there is none, one is looked for. You can work on, and stop at any time.</source>
        <translation>
            <numerusform>На каждое уйдёт до %n секунды. Где решения нет, оно ищется. Можно работать дальше и остановить в любой момент.</numerusform>
            <numerusform>На каждое уйдёт до %n секунд. Где решения нет, оно ищется. Можно работать дальше и остановить в любой момент.</numerusform>
            <numerusform>На каждое уйдёт до %n секунд. Где решения нет, оно ищется. Можно работать дальше и остановить в любой момент.</numerusform>
        </translation>
    </message>
    <message>
        <source>By Moves</source>
        <translation>По ходам</translation>
    </message>
    <message>
        <source>By Interactions</source>
        <translation>По взаимодействиям</translation>
    </message>
    <message>
        <source>By Pushes</source>
        <translation>По толчкам</translation>
    </message>
    <message>
        <source>Name Solution</source>
        <translation>Переименование решения</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>no win</source>
        <translation>не решает</translation>
    </message>
    <message>
        <source>No solution is stored.</source>
        <translation>Записанных решений нет.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolveAllPanel</name>
    <message>
        <source>Store the Solutions</source>
        <translation>Записать решения</translation>
    </message>
    <message>
        <source>Solve All</source>
        <translation>Решить все</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Store Solutions</source>
        <translation>Запись решений</translation>
    </message>
    <message>
        <source>Order by Difficulty</source>
        <translation>Упорядочить по трудности</translation>
    </message>
    <message>
        <source>Solves and rates each map.</source>
        <translation>Решает и оценивает каждую карту.</translation>
    </message>
    <message>
        <source>Each that has no result yet gets the time that Preferences allows.</source>
        <translation>Каждому без результата отводится время, заданное в настройках.</translation>
    </message>
    <message>
        <source>Add each to the file, where that has none as good.</source>
        <translation>Добавить каждое в файл, если там нет такого же хорошего.</translation>
    </message>
    <message>
        <source>Put the easiest first in the file, and those that are not rated last.</source>
        <translation>Поставить в файле самые лёгкие первыми, а неоценённые — последними.</translation>
    </message>
    <message>
        <source>How many have been tried.</source>
        <translation>Сколько уже опробовано.</translation>
    </message>
    <message>
        <source>Click a heading to sort, and a row to go there.</source>
        <translation>Щёлкните заголовок для сортировки, а строку — для перехода.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Winnable: %1 of %2.</source>
        <translation>Можно выиграть: %1 из %2.</translation>
    </message>
    <message>
        <source>Not winnable: %1.</source>
        <translation>Нельзя: %1.</translation>
    </message>
    <message>
        <source>Not decided: %1.</source>
        <translation>Не выяснено: %1.</translation>
    </message>
    <message>
        <source>Solves and rates each level.</source>
        <translation>Решает и оценивает каждый уровень.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SolverTools</name>
    <message>
        <source>&amp;Solver</source>
        <translation>Р&amp;ешатель</translation>
    </message>
    <message>
        <source>Solve While I &amp;Draw</source>
        <translation>Решать при &amp;рисовании</translation>
    </message>
    <message>
        <source>Search again after each stroke.</source>
        <translation>Искать заново после каждого штриха.</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Show the next move of a way to win.</source>
        <translation>Показать следующий ход на пути к победе.</translation>
    </message>
    <message>
        <source>&amp;Watch the Solution</source>
        <translation>С&amp;мотреть решение</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>&amp;Store the Solution</source>
        <translation>&amp;Записать решение</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Search with No Time &amp;Limit</source>
        <translation>Искать &amp;без предела времени</translation>
    </message>
    <message>
        <source>Search On</source>
        <translation>Искать дальше</translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation>Запись решения</translation>
    </message>
    <message>
        <source>Stored the solution.</source>
        <translation>Решение записано.</translation>
    </message>
    <message>
        <source>Show D&amp;ead Cells</source>
        <translation>Показывать &amp;тупиковые клетки</translation>
    </message>
    <message>
        <source>Where the hero or box in hand could never get home from.</source>
        <translation>Откуда выбранный герой или ящик никогда не попадёт на цель.</translation>
    </message>
    <message>
        <source>Show &amp;Unused Floor</source>
        <translation>Показывать &amp;лишний пол</translation>
    </message>
    <message>
        <source>The floor that the solution never uses.</source>
        <translation>Пол, который решение не использует.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Solve All</source>
        <translation>Решить все</translation>
    </message>
    <message>
        <source>Solve &amp;All Maps</source>
        <translation>Решить &amp;все карты</translation>
    </message>
    <message>
        <source>Solve &amp;All Levels</source>
        <translation>Решить &amp;все уровни</translation>
    </message>
    <message>
        <source>Add it to the file, beside any other solutions.</source>
        <translation>Добавить в файл рядом с другими решениями.</translation>
    </message>
    <message>
        <source>A solution that is as good is stored already.</source>
        <translation>Такое же хорошее решение уже записано.</translation>
    </message>
    <message>
        <source>Where a box could never reach a goal from.</source>
        <translation>Откуда ящик никогда не дойдёт до цели.</translation>
    </message>
    <message>
        <source>Order by Difficult&amp;y</source>
        <translation>Упорядочить по трудности</translation>
    </message>
    <message>
        <source>Solve and rate them all, and put the easiest first in the file.</source>
        <translation>Решить и оценить все и поставить самые лёгкие в начало файла.</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>Ко&amp;ллекция</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SuggestionList</name>
    <message>
        <source>Suggestions</source>
        <translation>Предложения</translation>
    </message>
    <message>
        <source>Point at one to see it, and click to apply it.</source>
        <translation>Наведите, чтобы увидеть; щёлкните, чтобы применить.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::SuggestionsPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>Предложения</translation>
    </message>
    <message>
        <source>Suggest &amp;Changes</source>
        <translation>Предложить &amp;изменения</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>Р&amp;ешатель</translation>
    </message>
    <message>
        <source>Keep Improving</source>
        <translation>Улучшать дальше</translation>
    </message>
    <message>
        <source>Show what walls do</source>
        <translation>Показать влияние стен</translation>
    </message>
    <message>
        <source>Lock Cells</source>
        <translation>Закрепить клетки</translation>
    </message>
    <message>
        <source>Make it winnable</source>
        <translation>Сделать решаемой</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Сделать труднее</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>Сделать легче</translation>
    </message>
    <message>
        <source>Hardest start</source>
        <translation>Самое трудное начало</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>Что искать</translation>
    </message>
    <message>
        <source>The hardest start keeps the walls and the targets. The others make one change.</source>
        <translation>Самое трудное начало сохраняет стены и цели. Остальные делают одно изменение.</translation>
    </message>
    <message>
        <source>Mark each cell by what a wall there would do, and each wall by what taking it out would do.</source>
        <translation>Отметить на каждой клетке, что дала бы стена, а на каждой стене — что дало бы её удаление.</translation>
    </message>
    <message>
        <source>Choose cells that no suggestion may change.</source>
        <translation>Выбрать клетки, которые предложения не должны менять.</translation>
    </message>
    <message>
        <source>Stop Improving</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Click or drag on the canvas to lock and unlock cells. Esc ends this.</source>
        <translation>Щёлкайте или ведите по холсту, чтобы закрепить или открепить клетки. Esc завершает.</translation>
    </message>
    <message>
        <source>The search could not be finished.</source>
        <translation>Поиск не удалось завершить.</translation>
    </message>
    <message numerus="yes">
        <source>Tried %1 of %n variant(s).</source>
        <translation>
            <numerusform>Проверено %1 из %n варианта.</numerusform>
            <numerusform>Проверено %1 из %n вариантов.</numerusform>
            <numerusform>Проверено %1 из %n вариантов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tried %n variant(s).</source>
        <translation>
            <numerusform>Проверен %n вариант.</numerusform>
            <numerusform>Проверено %n варианта.</numerusform>
            <numerusform>Проверено %n вариантов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Идёт поиск…</translation>
    </message>
    <message>
        <source>Point at one to see it, and click to apply it.</source>
        <translation>Наведите, чтобы увидеть; щёлкните, чтобы применить.</translation>
    </message>
    <message>
        <source>Find the changes that make this level winnable, harder or easier.</source>
        <translation>Найти изменения, делающие уровень проходимым, труднее или легче.</translation>
    </message>
    <message>
        <source>The hardest start keeps the walls and the goals. The others make one change.</source>
        <translation>Самый трудный старт сохраняет стены и цели. Остальные делают одно изменение.</translation>
    </message>
    <message>
        <source>Make one change after another, until you stop it. Your level stays as it is until you choose one.</source>
        <translation>Делать одно изменение за другим, пока вы не остановите. Ваш уровень не меняется, пока вы не выберете вариант.</translation>
    </message>
    <message>
        <source>There is no level to make suggestions for.</source>
        <translation>Нет уровня, для которого можно что-то предложить.</translation>
    </message>
    <message>
        <source>Rating your level…</source>
        <translation>Оценка вашего уровня…</translation>
    </message>
    <message>
        <source>Your level: %1.</source>
        <translation>Ваш уровень: %1.</translation>
    </message>
    <message>
        <source>Your level cannot be won.</source>
        <translation>Ваш уровень нельзя пройти.</translation>
    </message>
    <message>
        <source>Your level is not decided.</source>
        <translation>Для вашего уровня ответа нет.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::TallyBar</name>
    <message>
        <source>Boxes and targets</source>
        <translation>Ящики и цели</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n ящик</numerusform>
            <numerusform>%n ящика</numerusform>
            <numerusform>%n ящиков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n цель</numerusform>
            <numerusform>%n цели</numerusform>
            <numerusform>%n целей</numerusform>
        </translation>
    </message>
    <message>
        <source>No box or target is in play.</source>
        <translation>В игре нет ни ящиков, ни целей.</translation>
    </message>
    <message>
        <source>Boxes and goals</source>
        <translation>Ящики и цели</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s)</source>
        <translation>
            <numerusform>%n цель</numerusform>
            <numerusform>%n цели</numerusform>
            <numerusform>%n целей</numerusform>
        </translation>
    </message>
    <message>
        <source>No boxes or goals yet.</source>
        <translation>Пока нет ни ящиков, ни целей.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::Timeline</name>
    <message>
        <source>Playpath</source>
        <translation>Прохождение</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Watch one of the map&apos;s stored playpaths.</source>
        <translation>Посмотреть одно из сохранённых прохождений карты.</translation>
    </message>
    <message>
        <source>Watch one of the level&apos;s stored solutions.</source>
        <translation>Посмотреть одно из записанных решений уровня.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала ходов</translation>
    </message>
    <message>
        <source>Drag to go back and forth through the moves.</source>
        <translation>Перетаскивайте, чтобы двигаться по ходам вперёд и назад.</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Скорость повтора</translation>
    </message>
    <message>
        <source>How fast the moves are played.</source>
        <translation>Как быстро проигрываются ходы.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>Shortest solution</source>
        <translation>Кратчайшее решение</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::TrialPane</name>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Difficulty %1.</source>
        <translation>Трудность %1.</translation>
    </message>
    <message>
        <source>Click the level, and play with the arrows or the mouse.</source>
        <translation>Щёлкните уровень и играйте стрелками или мышью.</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::VerdictBadge</name>
    <message>
        <source>%1 positions, %2 s</source>
        <translation>позиций — %1, %2 с</translation>
    </message>
    <message>
        <source>The solver is off</source>
        <translation>Решатель выключен</translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation>Нечего решать</translation>
    </message>
    <message>
        <source>Cannot be won: there is no hero</source>
        <translation>Нельзя выиграть: нет героя</translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>Поиск: %1</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Идёт поиск</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Нельзя выиграть</translation>
    </message>
    <message>
        <source>This is proved.</source>
        <translation>Это доказано.</translation>
    </message>
    <message>
        <source>Not decided: %1</source>
        <translation>Не выяснено: %1</translation>
    </message>
    <message>
        <source>Preferences has the solver&apos;s limits.</source>
        <translation>Пределы решателя задаются в настройках.</translation>
    </message>
    <message>
        <source>Won from the start</source>
        <translation>Выиграна с самого начала</translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n move(s), and no fewer</source>
        <translation>
            <numerusform>Можно выиграть за %n ход, не меньше</numerusform>
            <numerusform>Можно выиграть за %n хода, не меньше</numerusform>
            <numerusform>Можно выиграть за %n ходов, не меньше</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n move(s)</source>
        <translation>
            <numerusform>Можно выиграть за %n ход</numerusform>
            <numerusform>Можно выиграть за %n хода</numerusform>
            <numerusform>Можно выиграть за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won: there is no player</source>
        <translation>Пройти нельзя: нет игрока</translation>
    </message>
</context>
<context>
    <name>triptych::colorban::WallLegend</name>
    <message>
        <source>harder</source>
        <translation>труднее</translation>
    </message>
    <message>
        <source>easier</source>
        <translation>легче</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>так же</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>нельзя выиграть</translation>
    </message>
    <message>
        <source>winnable</source>
        <translation>решаема</translation>
    </message>
    <message>
        <source>not decided</source>
        <translation>не решено</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::Balancer</name>
    <message>
        <source>&amp;Make It Fair</source>
        <translation>Сделать &amp;честным</translation>
    </message>
    <message>
        <source>Look for the fewest balls to move so that each player wins as often.</source>
        <translation>Найти, как переставить как можно меньше шаров, чтобы все выигрывали одинаково часто.</translation>
    </message>
    <message>
        <source>&amp;Place Balls Fairly…</source>
        <translation>&amp;Расставить шары честно…</translation>
    </message>
    <message>
        <source>Put balls on a table that has none, so that each player wins as often.</source>
        <translation>Расставить шары на пустом столе так, чтобы все выигрывали одинаково часто.</translation>
    </message>
    <message>
        <source>Place Balls Fairly</source>
        <translation>Честная расстановка шаров</translation>
    </message>
    <message>
        <source>Make It Fair</source>
        <translation>Сделать честным</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::CandidateBar</name>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>The search goes on</source>
        <translation>Поиск продолжается</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Change the table as the chosen candidate says. Ctrl+Z takes it back.</source>
        <translation>Изменить стол по выбранному варианту. Ctrl+Z отменяет это.</translation>
    </message>
    <message>
        <source>Stop the search, and leave the table as it is.</source>
        <translation>Остановить поиск и оставить стол как есть.</translation>
    </message>
    <message>
        <source>Fresh games find the table fair as it is: %1.</source>
        <translation>По новым партиям стол и так честный: %1.</translation>
    </message>
    <message>
        <source>These placings are fair. Each shows how often the players win with it.</source>
        <translation>Эти расстановки честные. У каждой указано, как часто выигрывают игроки.</translation>
    </message>
    <message>
        <source>Moving one ball makes it fair. Each way shows how often the players then win.</source>
        <translation>Достаточно переставить один шар. У каждого варианта указано, как часто выигрывают игроки.</translation>
    </message>
    <message numerus="yes">
        <source>Moving %n balls makes it fair. Each way shows how often the players then win.</source>
        <translation>
            <numerusform>Достаточно переставить %n шар. У каждого варианта указано, как часто выигрывают игроки.</numerusform>
            <numerusform>Достаточно переставить %n шара. У каждого варианта указано, как часто выигрывают игроки.</numerusform>
            <numerusform>Достаточно переставить %n шаров. У каждого варианта указано, как часто выигрывают игроки.</numerusform>
        </translation>
    </message>
    <message>
        <source>No fair table was found. This one is the nearest.</source>
        <translation>Честный стол не найден. Этот ближе всего к нему.</translation>
    </message>
    <message>
        <source>No move of a ball was found to help. Change the pockets or the objects.</source>
        <translation>Перестановка шаров не помогла. Измените лузы или объекты.</translation>
    </message>
    <message>
        <source>Looking for fair places for the balls…</source>
        <translation>Поиск честных мест для шаров…</translation>
    </message>
    <message>
        <source>Playing the table as it is…</source>
        <translation>Игра на столе как он есть…</translation>
    </message>
    <message>
        <source>Trying ways to move one ball…</source>
        <translation>Пробуем переставить один шар…</translation>
    </message>
    <message numerus="yes">
        <source>Trying ways to move %n balls…</source>
        <translation>
            <numerusform>Пробуем переставить %n шар…</numerusform>
            <numerusform>Пробуем переставить %n шара…</numerusform>
            <numerusform>Пробуем переставить %n шаров…</numerusform>
        </translation>
    </message>
    <message>
        <source>Ways to make the table fair</source>
        <translation>Способы сделать стол честным</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::ConfigDocument</name>
    <message>
        <source>Add Table</source>
        <translation>Добавление стола</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::ConfigEditor</name>
    <message>
        <source>Tables</source>
        <translation>Столы</translation>
    </message>
    <message>
        <source>Click an image or a sound to replace it. Magenta is transparent in the game.</source>
        <translation>Щёлкните изображение или звук, чтобы заменить. Пурпурный цвет в игре прозрачен.</translation>
    </message>
    <message>
        <source>Add &amp;Player</source>
        <translation>Добавить &amp;игрока</translation>
    </message>
    <message>
        <source>Add Player</source>
        <translation>Добавление игрока</translation>
    </message>
    <message>
        <source>&amp;Config</source>
        <translation>&amp;Конфигурация</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>&amp;Make the Missing Files</source>
        <translation>&amp;Создать недостающие файлы</translation>
    </message>
    <message>
        <source>Write the editor&apos;s own pictures and sounds beside the config.</source>
        <translation>Записать рядом с конфигурацией изображения и звуки самого редактора.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) beside the config.</source>
        <translation>
            <numerusform>Рядом с конфигурацией записан %n файл.</numerusform>
            <numerusform>Рядом с конфигурацией записаны %n файла.</numerusform>
            <numerusform>Рядом с конфигурацией записано %n файлов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::FairnessPanel</name>
    <message>
        <source>&amp;Heat Map</source>
        <translation>&amp;Тепловая карта</translation>
    </message>
    <message>
        <source>Show on the canvas where the balls roll: the brighter, the more often.</source>
        <translation>Показать на холсте, где катятся шары: чем ярче, тем чаще.</translation>
    </message>
    <message>
        <source>&amp;Watch a Typical Game</source>
        <translation>&amp;Показать типичную партию</translation>
    </message>
    <message>
        <source>Play in the play-test a game of middling length that the usual winner won.</source>
        <translation>Показать в пробной игре партию средней длины, которую выиграл обычный победитель.</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Причины</translation>
    </message>
    <message>
        <source>Whose balls the heat map shows</source>
        <translation>Чьи шары показывает тепловая карта</translation>
    </message>
    <message>
        <source>The reasons for the verdict will stand here.</source>
        <translation>Здесь появятся причины вывода.</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Ничего особенного.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>The figure on each ball is its risk of being lost within two rounds.</source>
        <translation>Число у шара — риск потерять его за первые два круга.</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Все игроки</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::JudgedCanvas</name>
    <message>
        <source>&amp;Go to the Fairness Panel</source>
        <translation>К панели «&amp;Баланс»</translation>
    </message>
    <message>
        <source>Show the reasons for the verdict.</source>
        <translation>Показать причины вывода.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::PlayView</name>
    <message>
        <source>Play-test</source>
        <translation>Пробная игра</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::PoolPlayPane</name>
    <message>
        <source>Re&amp;peat the Last Shot</source>
        <translation>Повторить последний &amp;удар</translation>
    </message>
    <message>
        <source>Play the last shot again, on the table as it is now.</source>
        <translation>Сыграть последний удар снова на столе, какой он сейчас.</translation>
    </message>
    <message>
        <source>&amp;Take Back a Shot</source>
        <translation>&amp;Отменить удар</translation>
    </message>
    <message>
        <source>Put the balls back where they are drawn.</source>
        <translation>Вернуть шары туда, где они нарисованы.</translation>
    </message>
    <message>
        <source>Show the Shot&apos;s Pat&amp;h</source>
        <translation>Показывать &amp;траекторию удара</translation>
    </message>
    <message>
        <source>While you aim, draw where the balls will go.</source>
        <translation>При прицеливании рисовать, куда покатятся шары.</translation>
    </message>
    <message>
        <source>Play: Press on a ringed ball, drag away and let go. Or Space picks a ball, the arrows aim, and Enter shoots.</source>
        <translation>Игра: оттяните обведённый шар и отпустите. Или: пробел выбирает шар, стрелки целятся, Enter бьёт.</translation>
    </message>
    <message>
        <source>The last shot cannot be played on this table: its player has no ball to shoot.</source>
        <translation>Последний удар на этом столе не сыграть: у его игрока нет шара.</translation>
    </message>
    <message>
        <source>A typical game: turn %1 of %2</source>
        <translation>Типичная партия: ход %1 из %2</translation>
    </message>
    <message>
        <source>The computer plays %1</source>
        <translation>Компьютер играет за %1</translation>
    </message>
    <message>
        <source>The computer wins as player %1.</source>
        <translation>Компьютер победил за игрока %1.</translation>
    </message>
    <message numerus="yes">
        <source>Player %1 wins in %n shot(s)!</source>
        <translation>
            <numerusform>Игрок %1 победил за %n удар!</numerusform>
            <numerusform>Игрок %1 победил за %n удара!</numerusform>
            <numerusform>Игрок %1 победил за %n ударов!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n удар</numerusform>
            <numerusform>%n удара</numerusform>
            <numerusform>%n ударов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: won in %n shot(s)</source>
        <translation>
            <numerusform>Рекорд: победа за %n удар</numerusform>
            <numerusform>Рекорд: победа за %n удара</numerusform>
            <numerusform>Рекорд: победа за %n ударов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::ScoreStrip</name>
    <message>
        <source>Draw some balls to play</source>
        <translation>Нарисуйте шары, чтобы играть</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn</source>
        <translation>Ход игрока %1</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Игрок %1 победил!</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>No balls left</source>
        <translation>Шаров не осталось</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Whose turn it is, and the balls that each player has left. Click a player to hand them to the computer, or to take them back.</source>
        <translation>Чей ход и сколько шаров осталось у каждого игрока. Щелчок передаёт игрока компьютеру или возвращает человеку.</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::Seating</name>
    <message>
        <source>Pla&amp;yers</source>
        <translation>Игрок&amp;и</translation>
    </message>
    <message>
        <source>&amp;Computer Plays the Others</source>
        <translation>&amp;За остальных играет компьютер</translation>
    </message>
    <message>
        <source>You play the first player, and the computer all others.</source>
        <translation>Вы играете за первого игрока, компьютер — за всех остальных.</translation>
    </message>
    <message>
        <source>It aims roughly, and does not think of where the balls stop.</source>
        <translation>Целится неточно и не думает, где остановятся шары.</translation>
    </message>
    <message>
        <source>It aims well, and keeps out of trouble. The verdict rests on its games.</source>
        <translation>Целится хорошо и избегает риска. Вывод основан на его партиях.</translation>
    </message>
    <message>
        <source>It seldom misses, and leaves you little.</source>
        <translation>Редко промахивается и почти не оставляет шансов.</translation>
    </message>
    <message>
        <source>Computer Plays Player &amp;%1</source>
        <translation>Компьютер играет за игрока &amp;%1</translation>
    </message>
    <message>
        <source>Computer&apos;s Strength</source>
        <translation>Сила компьютера</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::SkinSheet</name>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>Images and sounds</source>
        <translation>Изображения и звуки</translation>
    </message>
    <message>
        <source>One too many</source>
        <translation>Лишний</translation>
    </message>
    <message>
        <source>Meaning not known</source>
        <translation>Назначение неизвестно</translation>
    </message>
    <message>
        <source>A keyword whose meaning is not known. It is kept as it is.</source>
        <translation>Ключевое слово с неизвестным назначением. Оно остаётся как есть.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The later players move up.</source>
        <translation>Следующие игроки сдвинутся вверх.</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Удаление игрока</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить %1</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(нет)</translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation>%1: отсутствует</translation>
    </message>
    <message>
        <source>%1: unreadable</source>
        <translation>%1: не читается</translation>
    </message>
    <message>
        <source>Click to choose another file.</source>
        <translation>Щёлкните, чтобы выбрать другой файл.</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Выберите изображение</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Выберите звук</translation>
    </message>
    <message>
        <source>BMP images</source>
        <translation>Изображения BMP</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>Замена изображения</translation>
    </message>
    <message>
        <source>Replace Sound</source>
        <translation>Замена звука</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::StarterStrip</name>
    <message>
        <source>Start from:</source>
        <translation>Начать с:</translation>
    </message>
    <message>
        <source>Replace the table with this one. Ctrl+Z takes it back.</source>
        <translation>Заменить стол этим. Ctrl+Z отменяет это.</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Заготовка «%1»</translation>
    </message>
    <message>
        <source>Hide the starting layouts</source>
        <translation>Скрыть заготовки</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TableEditor</name>
    <message>
        <source>T&amp;able</source>
        <translation>С&amp;тол</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>Use the Config&apos;s &amp;Sprites</source>
        <translation>Использовать &amp;спрайты конфигурации</translation>
    </message>
    <message>
        <source>Draw the table with the images of the config beside it.</source>
        <translation>Рисовать стол изображениями из соседней конфигурации.</translation>
    </message>
    <message>
        <source>Its Sprites</source>
        <translation>Её спрайты</translation>
    </message>
    <message>
        <source>&amp;Add to the Config</source>
        <translation>&amp;Добавить в конфигурацию</translation>
    </message>
    <message>
        <source>&amp;Open the Config</source>
        <translation>&amp;Открыть конфигурацию</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Put this table on the list of the config beside it, which is made if there is none.</source>
        <translation>Внести этот стол в список конфигурации рядом с ним; если её нет, она будет создана.</translation>
    </message>
    <message>
        <source>The file “config” beside this table is not UltraPool&apos;s. Save the table in another folder.</source>
        <translation>Файл «config» рядом с этим столом не от UltraPool. Сохраните стол в другой папке.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n player(s), and the config fewer. Add Player lets them all play.</source>
        <translation>
            <numerusform>На столе %n игрок, а в конфигурации меньше. Чтобы играли все, выберите «Добавить игрока».</numerusform>
            <numerusform>На столе %n игрока, а в конфигурации меньше. Чтобы играли все, выберите «Добавить игрока».</numerusform>
            <numerusform>На столе %n игроков, а в конфигурации меньше. Чтобы играли все, выберите «Добавить игрока».</numerusform>
        </translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>S&amp;wap Two Players…</source>
        <translation>По&amp;менять двух игроков…</translation>
    </message>
    <message>
        <source>Each of the two gets the other&apos;s balls.</source>
        <translation>Каждый из двух получает шары другого.</translation>
    </message>
    <message>
        <source>Swap Players</source>
        <translation>Обмен игроков</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TableInspector</name>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Rows are added or taken away at the bottom.</source>
        <translation>Строки добавляются и убираются снизу.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Columns are added or taken away on the right.</source>
        <translation>Столбцы добавляются и убираются справа.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Разрешение</translation>
    </message>
    <message>
        <source>How many pixels the game gives to one side of a cell.</source>
        <translation>Сколько пикселей игра отводит на сторону клетки.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>In the game, without the border.</source>
        <translation>В игре, без рамки.</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Шары</translation>
    </message>
    <message>
        <source>How many each player has.</source>
        <translation>Сколько их у каждого игрока.</translation>
    </message>
    <message>
        <source>Set Resolution</source>
        <translation>Изменение разрешения</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 пикс.</translation>
    </message>
    <message>
        <source>player %1: %2</source>
        <translation>игрок %1: %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The config beside this table lists it.</source>
        <translation>Этот стол есть в списке соседней конфигурации.</translation>
    </message>
    <message>
        <source>The config beside this table does not list it yet.</source>
        <translation>Этого стола пока нет в списке соседней конфигурации.</translation>
    </message>
    <message>
        <source>There is no config beside this table. The game offers only the tables that its config lists.</source>
        <translation>Рядом с этим столом нет конфигурации. Игра предлагает только столы из своей конфигурации.</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TableJudge</name>
    <message>
        <source>&amp;Judge</source>
        <translation>&amp;Оценивать</translation>
    </message>
    <message>
        <source>Have the computer play the table against itself after each change. Turn it off to stop.</source>
        <translation>Компьютер играет сам с собой после каждого изменения. Выключите, чтобы остановить.</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TableList</name>
    <message>
        <source>No table is listed yet. Add one with +, or with “Add to the Config” in its own tab.</source>
        <translation>В списке пока нет столов. Добавьте стол кнопкой + или командой «Добавить в конфигурацию» в его вкладке.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Столы</translation>
    </message>
    <message>
        <source>The tables that the game offers. Double-click one to open it.</source>
        <translation>Столы, которые предлагает игра. Двойной щелчок открывает стол.</translation>
    </message>
    <message>
        <source>Add &amp;Tables…</source>
        <translation>Добавить &amp;столы…</translation>
    </message>
    <message>
        <source>Take off the List</source>
        <translation>Убрать из списка</translation>
    </message>
    <message>
        <source>The file itself stays.</source>
        <translation>Сам файл останется.</translation>
    </message>
    <message>
        <source>Remove Table</source>
        <translation>Удаление стола</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>Открыть стол</translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation>%1: отсутствует</translation>
    </message>
    <message>
        <source>Add Tables</source>
        <translation>Добавление столов</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Move Table</source>
        <translation>Перемещение стола</translation>
    </message>
    <message>
        <source>There is no file “%1” beside the config.</source>
        <translation>Рядом с конфигурацией нет файла «%1».</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::TallyView</name>
    <message>
        <source>%1% (%2–%3)</source>
        <translation>%1% (%2–%3)</translation>
    </message>
    <message>
        <source>Results of the computer&apos;s games</source>
        <translation>Результаты партий компьютера</translation>
    </message>
    <message>
        <source>Choose an object&apos;s row to see it on the canvas.</source>
        <translation>Выберите строку объекта, чтобы увидеть его на холсте.</translation>
    </message>
    <message>
        <source>The first player always begins. In brackets, the 95% interval.</source>
        <translation>Всегда начинает первый игрок. В скобках — 95-процентный интервал.</translation>
    </message>
    <message>
        <source>Each player begins in turn, which takes away the advantage of moving first.</source>
        <translation>Игроки начинают по очереди, что снимает преимущество первого хода.</translation>
    </message>
    <message>
        <source>Turns in a game</source>
        <translation>Ходов в партии</translation>
    </message>
    <message>
        <source>Games that never end</source>
        <translation>Бесконечные партии</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Player %1 wins</source>
        <translation>Победы игрока %1</translation>
    </message>
    <message>
        <source>Whoever begins wins</source>
        <translation>Победы начинающего</translation>
    </message>
    <message>
        <source>never touched</source>
        <translation>ни одного касания</translation>
    </message>
    <message>
        <source>%1% of balls</source>
        <translation>%1% шаров</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 в %2, %3</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Как в игре</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Among beginners: %1</source>
        <translation>У новичков: %1</translation>
    </message>
    <message>
        <source>Among experts: %1</source>
        <translation>У мастеров: %1</translation>
    </message>
</context>
<context>
    <name>triptych::ultrapool::VerdictBar</name>
    <message>
        <source>There are no balls yet.</source>
        <translation>Шаров пока нет.</translation>
    </message>
    <message>
        <source>Draw some, or have them placed.</source>
        <translation>Нарисуйте их или поручите расстановку программе.</translation>
    </message>
    <message>
        <source>It takes balls of two players to judge a table.</source>
        <translation>Чтобы оценить стол, нужны шары двух игроков.</translation>
    </message>
    <message>
        <source>Press 1 or 2, and click on the table.</source>
        <translation>Нажмите 1 или 2 и щёлкните по столу.</translation>
    </message>
    <message>
        <source>The table is not being judged.</source>
        <translation>Стол не оценивается.</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Честный ли стол?</translation>
    </message>
    <message>
        <source>The computer is playing the table against itself…</source>
        <translation>Компьютер играет на столе сам с собой…</translation>
    </message>
    <message>
        <source>It changes with the players&apos; strength.</source>
        <translation>Вывод зависит от силы игроков.</translation>
    </message>
</context>
</TS>
