import { fillAbout } from "./about.js";
import { BoardView, prefersStill, SLIDE_MS } from "./board_view.js";
import { element } from "./data.js";
import { NOBODY } from "./engine.js";
import { movesText, readMoves } from "./moves.js";
import { Painter } from "./painter.js";
import { Picker } from "./picker.js";
import { Play } from "./play.js";
import { Scores } from "./scores.js";
import { firstSpoken, translatePage, wordsOf } from "./words.js";

/** @import { Collection } from "./data.js" */

const WALK_MS = SLIDE_MS * 0.65;
const SOLUTION_MS = SLIDE_MS * 2;

/** @type {(id: string, text: string | number) => void} */
function setText(id, text) {
    element(id, HTMLElement).textContent = String(text);
}

/** The game on the page: which level is shown, and what the controls do to it. */
export class Player {
    /** @param {Collection} collection */
    constructor(collection) {
        this.collection = collection;
        this.scores = new Scores();
        this.language = firstSpoken([this.scores.read("language"), ...navigator.languages]);
        this.words = wordsOf(this.language, collection.isSokoban);
        this.index = 0;
        this.play = new Play(collection, collection.levels[0]);
        /** @type {Map<number, Play>} Games that were left unfinished, by their level's index. */
        this.unfinished = new Map();
        /** Whether the author's solution has made any of the moves. Such a win is not the player's. */
        this.isHelped = false;
        this.wasWon = false;
        /** @type {"won" | "newBest" | "allWon" | "watched"} */
        this.verdict = "won";
        /** The timer of a walk or of the solution, or 0. */
        this.timer = 0;
        const painter = new Painter(collection);
        this.view = new BoardView(element("board", HTMLCanvasElement), painter, this.play);
        this.picker = new Picker(painter, this.scores, () => this.words);
    }

    /** @type {(wish: string) => void} */
    speak(wish) {
        this.language = firstSpoken([wish]);
        this.words = wordsOf(this.language, this.collection.isSokoban);
        element("language", HTMLSelectElement).value = this.language;
        translatePage(this.language, this.words);
        fillAbout(this.collection, this.play.level, this.language, this.words);
        this.showLevel();
    }

    /**
     * Shows the level that the address names, else the one that was last played.
     * @returns {void}
     */
    followAddress() {
        const lastKey = `last.${this.collection.id}`;
        const number = Number(/[#&]map=(\d+)/.exec(location.hash)?.[1] ?? this.scores.read(lastKey));
        this.open(this.collection.levels[number - 1] ? number - 1 : 0);
    }

    /** @type {(index: number) => void} */
    open(index) {
        this.stop();
        if (this.play.turns.length > 0 && !this.wasWon && !this.isHelped)
            this.unfinished.set(this.index, this.play);
        this.index = index;
        this.play = this.unfinished.get(index) ?? new Play(this.collection, this.collection.levels[index]);
        this.unfinished.delete(index);
        this.isHelped = this.wasWon = false;
        this.scores.write(`last.${this.collection.id}`, String(index + 1));
        void this.view.show(this.play);
        this.showLevel();
        this.view.canvas.focus();
    }

    /** @type {(index: number) => void} */
    goTo(index) {
        if (index !== this.index && this.collection.levels[index]) {
            history.replaceState(null, "", `#map=${index + 1}`);
            this.open(index);
        }
    }

    /**
     * After a win, goes to the next level, or to the list after the last.
     * @returns {void}
     */
    goOn() {
        if (this.index + 1 < this.collection.levels.length)
            this.goTo(this.index + 1);
        else
            this.picker.open(this.index);
    }

    /**
     * Makes a change that the player has asked for, which ends any walk.
     * @type {(change: (play: Play) => unknown) => void}
     */
    act(change) {
        this.stop();
        if (this.play.level.playable)
            change(this.play);
        this.refresh();
    }

    /** @type {(direction: number, onlyWalk?: boolean) => void} */
    step(direction, onlyWalk = false) {
        const { play } = this;
        const move = { hero: play.hero, direction };
        if (!play.level.playable || (onlyWalk && (!play.engine.plan(move) || play.engine.met !== NOBODY)))
            return;
        const before = play.turns.length;
        this.beginOwnGame();
        this.act(() => play.move(move));
        if (play.turns.length === before)
            this.view.nudge(direction);
    }

    /**
     * A first move of the player's own leaves the author's solution behind.
     * @returns {void}
     */
    beginOwnGame() {
        if (this.isHelped && this.play.turns.length === 0) {
            this.isHelped = false;
            this.play.ahead = [];
        }
    }

    /** @type {(cell: number) => void} */
    tap(cell) {
        const { engine, hero, level } = this.play;
        if (cell === NOBODY || !level.playable)
            return;
        const direction = engine.offsets.indexOf(cell - engine.positions[hero]);
        const walk = this.play.walkTo(cell);
        if (engine.heroes.includes(engine.occupants[cell])) {
            this.act((play) => (play.hero = engine.occupants[cell]));
        } else if (direction >= 0) {
            this.step(direction);
        } else if (walk.length > 0) {
            this.beginOwnGame();
            this.play.ahead = walk.reverse();
            while (prefersStill() && this.play.ahead.length > 1 && !engine.isWon())
                this.play.redo();
            this.run(WALK_MS);
        }
    }

    /** @returns {void} */
    undo() {
        this.act((play) => play.undo());
    }

    /** @returns {void} */
    redo() {
        this.act((play) => play.redo());
    }

    /** @returns {void} */
    restart() {
        this.act((play) => play.restart());
    }

    /** @type {(step: 1 | -1) => void} */
    chooseNextHero(step) {
        this.act((play) => play.chooseNextHero(step));
    }

    /**
     * Plays the author's solution, from where it was paused if the game is still on its way.
     * @returns {void}
     */
    toggleSolution() {
        const { play } = this;
        if (this.isHelped && this.timer) {
            this.act(() => null);
            return;
        }
        if (this.wasWon || !play.level.solution.startsWith(movesText(play)))
            play.restart();
        play.ahead = readMoves(play.level.solution, play.engine).moves.slice(play.turns.length).reverse();
        this.isHelped = true;
        this.stop();
        this.timer = setTimeout(() => this.run(SOLUTION_MS), SOLUTION_MS);
        this.refresh();
    }

    /**
     * Makes the moves ahead, one after another, up to a win.
     * @type {(interval: number) => void}
     */
    run(interval) {
        this.stop();
        const { play } = this;
        if (play.redo() && play.ahead.length > 0 && (this.wasWon || !play.engine.isWon()))
            this.timer = setTimeout(() => this.run(interval), interval);
        this.refresh();
    }

    /** @returns {void} */
    stop() {
        clearTimeout(this.timer);
        this.timer = 0;
    }

    /** @returns {void} */
    leaveBoard() {
        this.act(() => null);
        element("levels", HTMLElement).focus();
    }

    /** @returns {void} */
    showAbout() {
        fillAbout(this.collection, this.play.level, this.language, this.words);
        element("about", HTMLDialogElement).showModal();
        element("about-sheet", HTMLElement).focus();
    }

    /**
     * Returns the moves of the win on the board, else those of the best one.
     * @returns {string}
     */
    ownSolution() {
        return this.wasWon && !this.isHelped ? movesText(this.play) : (this.scores.best(this.play.level)?.path ?? "");
    }

    /** @returns {void} */
    judgeWin() {
        const { play, scores, collection: { levels } } = this;
        if (this.isHelped) {
            this.verdict = "watched";
            return;
        }
        const isFirst = !scores.best(play.level);
        const beats = scores.record(play.level, { ...play.counts(), path: movesText(play) });
        const isLast = isFirst && levels.length > 1 && levels.every((level) => !level.playable || scores.best(level));
        this.verdict = isLast ? "allWon" : beats ? "newBest" : "won";
    }

    /** @returns {void} */
    showLevel() {
        const { collection, index, words, play: { level, engine } } = this;
        const title = level.title || `${words.level} ${index + 1}`;
        const author = (level.credits.find(([key]) => key === "author") ??
            collection.credits.find(([key]) => key === "author"))?.[1];
        document.title = `${title} – ${collection.title}`;
        setText("title", title);
        setText("subtitle", [collection.title, author].filter(Boolean).join(" · "));
        setText("number", `${index + 1} / ${collection.levels.length}`);
        const rules = collection.dresses[level.dress].texts[0] ?? words.objective;
        setText("hint", level.playable ? level.description || rules : words.unplayable);
        setText("go-on-text", index + 1 < collection.levels.length ? words.next : words.levels);
        element("previous", HTMLButtonElement).disabled = index === 0;
        element("next", HTMLButtonElement).disabled = index + 1 === collection.levels.length;
        element("hero", HTMLElement).hidden = engine.heroes.length < 2;
        element("solution", HTMLElement).hidden = !level.solution;
        this.refresh();
    }

    /** @returns {void} */
    refresh() {
        const { play, words } = this;
        const { moves, interactions } = play.counts();
        // A level that starts solved is won by coming back to that.
        const isWon = moves > 0 && play.engine.isWon();
        if (isWon && !this.wasWon)
            this.judgeWin();
        this.wasWon = isWon;
        const best = this.scores.best(play.level);
        setText("moves", moves);
        setText("interactions", interactions);
        setText("home", `${Math.min(play.engine.homeCount(), play.level.homesToWin)} / ${play.level.homesToWin}`);
        setText("best", best?.moves ?? "–");
        setText("verdict", isWon ? words[this.verdict] : "");
        setText("solution-text", this.isHelped && this.timer ? words.pause : words.solution);
        element("status", HTMLElement).dataset.won = String(isWon);
        element("copy-win", HTMLElement).hidden = this.isHelped;
        element("copy-best", HTMLElement).hidden = !best;
        element("undo", HTMLElement).ariaDisabled = element("restart", HTMLElement).ariaDisabled = String(moves === 0);
        element("redo", HTMLElement).ariaDisabled = String(play.ahead.length === 0);
        this.view.update();
    }
}
