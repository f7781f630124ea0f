// All that the page says, in the editor's three languages. The type checker holds each table to the English one.

/** @import { Language } from "./data.js" */

/** @typedef {typeof ENGLISH} Words */

const ENGLISH = {
    level: "Level", levels: "Levels", previous: "Previous level", next: "Next level", close: "Close",
    about: "Rules and credits", board: "The board. The arrow keys move.", language: "Language",
    undo: "Undo", redo: "Redo", restart: "Restart", hero: "Hero", solution: "Solution", pause: "Pause",
    moves: "Moves", interactions: "Interactions", home: "Home", best: "Best",
    won: "Solved!", newBest: "A new best!", allWon: "All levels solved!", watched: "That was the author’s solution.",
    copySolution: "Copy my solution", copyLink: "Copy a link to this level", copied: "Copied",
    copyByHand: "Copy this text", unplayable: "This level cannot be played.",
    rules: "Rules", controls: "Controls", artwork: "Artwork", madeWith: "Made with Triptych",
    objective: "Bring the pieces home to targets of their colours. Black goes with every colour.",
    sokobanRules: "The player pushes one box at a time, and never pulls.",
    byTouch: "Swipe to move. Tap or click a cell to walk there, or the piece next to you to move it.",
    byKeys: "The arrows or W A S D move. Z undoes, Y redoes, R restarts, and L lists the levels.",
    byHeroes: "Tap a hero to choose him, or press Tab or Space. Esc goes to the buttons.",
    tally: (/** @type {number} */ won, /** @type {number} */ all) => `${won} of ${all} solved`,
    credit: {
        title: "Title", author: "Author", editor: "Editor", copyright: "Copyright", license: "Licence", source: "Source",
        thanks: "Thanks to", date: "Date", version: "Version", email: "Email", notes: "Notes",
    },
};

/** @type {Words} */
const GERMAN = {
    level: "Level", levels: "Level", previous: "Voriges Level", next: "Nächstes Level", close: "Schließen",
    about: "Regeln und Mitwirkende", board: "Das Spielfeld. Die Pfeiltasten ziehen.", language: "Sprache",
    undo: "Zurück", redo: "Vor", restart: "Neustart", hero: "Held", solution: "Lösung", pause: "Pause",
    moves: "Züge", interactions: "Interaktionen", home: "Im Ziel", best: "Rekord",
    won: "Gelöst!", newBest: "Ein neuer Rekord!", allWon: "Alle Level gelöst!", watched: "Das war die Musterlösung.",
    copySolution: "Meine Lösung kopieren", copyLink: "Link zu diesem Level kopieren", copied: "Kopiert",
    copyByHand: "Diesen Text kopieren", unplayable: "Dieses Level lässt sich nicht spielen.",
    rules: "Regeln", controls: "Steuerung", artwork: "Grafik", madeWith: "Erstellt mit Triptych",
    objective: "Bringen Sie die Figuren auf Ziele ihrer Farbe. Schwarz passt zu jeder Farbe.",
    sokobanRules: "Der Spieler schiebt immer nur eine Kiste und zieht nie.",
    byTouch: "Wischen zieht. Tippen oder klicken Sie auf ein Feld, um hinzugehen, oder auf die Figur nebenan, um sie zu bewegen.",
    byKeys: "Die Pfeile oder W A S D ziehen. Z nimmt zurück, Y wiederholt, R startet neu, L zeigt die Level.",
    byHeroes: "Tippen Sie auf einen Helden, um ihn zu wählen, oder drücken Sie Tab oder die Leertaste. Esc führt zu den Schaltflächen.",
    tally: (won, all) => `${won} von ${all} gelöst`,
    credit: {
        title: "Titel", author: "Autor", editor: "Bearbeitung", copyright: "Copyright", license: "Lizenz", source: "Quelle",
        thanks: "Dank an", date: "Datum", version: "Version", email: "E-Mail", notes: "Notizen",
    },
};

/** @type {Words} */
const RUSSIAN = {
    level: "Уровень", levels: "Уровни", previous: "Предыдущий уровень", next: "Следующий уровень", close: "Закрыть",
    about: "Правила и авторы", board: "Игровое поле. Ходите стрелками.", language: "Язык",
    undo: "Назад", redo: "Вперёд", restart: "Заново", hero: "Герой", solution: "Решение", pause: "Пауза",
    moves: "Ходы", interactions: "Действия", home: "На месте", best: "Рекорд",
    won: "Решено!", newBest: "Новый рекорд!", allWon: "Все уровни решены!", watched: "Это было решение автора.",
    copySolution: "Копировать моё решение", copyLink: "Копировать ссылку на уровень", copied: "Скопировано",
    copyByHand: "Скопируйте этот текст", unplayable: "В этот уровень нельзя играть.",
    rules: "Правила", controls: "Управление", artwork: "Оформление", madeWith: "Сделано в Triptych",
    objective: "Доставьте фигуры на цели их цвета. Чёрный подходит к любому цвету.",
    sokobanRules: "Игрок толкает только один ящик за раз и никогда не тянет.",
    byTouch: "Проведите пальцем, чтобы сделать ход. Нажмите на клетку, чтобы дойти до неё, или на соседнюю фигуру, чтобы сдвинуть её.",
    byKeys: "Стрелки или W A S D — ход. Z — назад, Y — вперёд, R — заново, L — список уровней.",
    byHeroes: "Чтобы выбрать героя, нажмите на него, на Tab или на пробел. Esc переводит к кнопкам.",
    tally: (won, all) => `Решено ${won} из ${all}`,
    credit: {
        title: "Название", author: "Автор", editor: "Редактор", copyright: "Права", license: "Лицензия", source: "Источник",
        thanks: "Спасибо", date: "Дата", version: "Версия", email: "Почта", notes: "Заметки",
    },
};

/** @type {Record<Language, [Words, Partial<Words>]>} Each language, with what a Sokoban file says otherwise. */
const LANGUAGES = {
    en: [ENGLISH, { interactions: "Pushes", home: "Goals", hero: "Player", objective: "Push every box onto a goal." }],
    de: [GERMAN, { interactions: "Schübe", home: "Ziele", hero: "Spieler", objective: "Schieben Sie jede Kiste auf ein Ziel." }],
    ru: [RUSSIAN, { interactions: "Толчки", home: "Цели", hero: "Игрок", objective: "Поставьте каждый ящик на цель." }],
};

/**
 * Returns the first of these that the page speaks, such as "de" for "de-AT", or else English.
 * @type {(wishes: string[]) => Language}
 */
export function firstSpoken(wishes) {
    const codes = wishes.map((wish) => wish.split("-")[0]);
    return /** @type {Language} */ (codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en");
}

/** @type {(language: Language, isSokoban: boolean) => Words} */
export function wordsOf(language, isSokoban) {
    const [words, sokoban] = LANGUAGES[language];
    return isSokoban ? { ...words, ...sokoban } : words;
}

/**
 * Gives each element with `data-word` that word as its text, and each with `data-label` that word as its name.
 * @type {(language: Language, words: Words) => void}
 */
export function translatePage(language, words) {
    const word = (/** @type {string | null} */ key) => String(words[/** @type {keyof Words} */ (key)]);
    document.documentElement.lang = language;
    for (const worded of document.querySelectorAll("[data-word]"))
        worded.textContent = word(worded.getAttribute("data-word"));
    for (const labelled of document.querySelectorAll("[data-label]")) {
        labelled.ariaLabel = word(labelled.getAttribute("data-label"));
        if (labelled instanceof HTMLButtonElement)
            labelled.title = labelled.ariaLabel;
    }
}
