import { DIRECTIONS, Engine, NOBODY } from "./engine.js";

/** @import { Collection, Level } from "./data.js" */
/** @import { Move, Step } from "./engine.js" */

/**
 * @typedef {{moves: number, interactions: number, changes: number}} Counts
 * @typedef {Counts & {move: Move, steps: Step[], lastMet: number}} Turn A move that was made, with the counts after it.
 */

/** A game in progress: the moves so far, those that were taken back, and the hero who is chosen. */
export class Play {
    /**
     * @param {Collection} collection
     * @param {Level} level
     */
    constructor(collection, level) {
        this.level = level;
        this.engine = new Engine(collection, level);
        this.hero = this.engine.heroes[0] ?? NOBODY;
        /** @type {Turn[]} */
        this.turns = [];
        /** @type {Move[]} What redo makes, with the next move last. */
        this.ahead = [];
    }

    /** @returns {Counts} */
    counts() {
        const { moves = 0, interactions = 0, changes = 0 } = this.turns.at(-1) ?? {};
        return { moves, interactions, changes };
    }

    /**
     * Makes the move, unless it is refused. It replaces the moves ahead, unless it is the next of them.
     * @type {(move: Move) => boolean}
     */
    move(move) {
        const steps = this.engine.plan(move);
        if (!steps)
            return false;
        const { met } = this.engine;
        const turn = { ...this.counts(), move, steps, lastMet: this.turns.at(-1)?.lastMet ?? NOBODY };
        ++turn.moves;
        if (met !== NOBODY) {
            ++turn.interactions;
            turn.changes += Number(turn.lastMet !== NOBODY && turn.lastMet !== met);
            turn.lastMet = met;
        }
        this.engine.shift(steps, "to");
        this.turns.push(turn);
        const next = this.ahead.pop();
        if (next?.hero !== move.hero || next.direction !== move.direction)
            this.ahead = [];
        this.hero = this.level.multiplayer ? this.heroOfNextBreed(move.hero) : move.hero;
        return true;
    }

    /** @returns {boolean} */
    undo() {
        const turn = this.turns.pop();
        if (turn) {
            this.engine.shift(turn.steps, "from");
            this.ahead.push(turn.move);
            this.hero = turn.move.hero;
        }
        return turn !== undefined;
    }

    /** @returns {boolean} */
    redo() {
        const next = this.ahead.at(-1);
        return next !== undefined && this.move(next);
    }

    /**
     * Goes back to the start. Redo can make the moves again.
     * @returns {void}
     */
    restart() {
        while (this.turns.length > 0)
            this.undo();
    }

    /** @type {(step: 1 | -1) => void} */
    chooseNextHero(step) {
        const { heroes } = this.engine;
        this.hero = heroes.at((heroes.indexOf(this.hero) + step) % heroes.length) ?? NOBODY;
    }

    /** @type {(hero: number) => number} */
    heroOfNextBreed(hero) {
        const { heroes, breeds } = this.engine;
        const order = [...new Set(heroes.map((each) => breeds[each]))];
        const next = order[(order.indexOf(breeds[hero]) + 1) % order.length];
        return order.length < 2 ? hero : (heroes.find((each) => breeds[each] === next) ?? hero);
    }

    /**
     * Returns a shortest walk of the chosen hero to the cell that moves nothing else. It is empty if there is none.
     * @type {(goal: number) => Move[]}
     */
    walkTo(goal) {
        const { engine, hero } = this;
        const start = engine.positions[hero];
        const arrivals = new Map([[start, 0]]);
        // A map's iterator also visits what is added on the way, so it serves as the queue.
        for (const from of arrivals.keys()) {
            if (arrivals.has(goal))
                break;
            for (const direction of DIRECTIONS) {
                const cell = from + engine.offsets[direction];
                if (!arrivals.has(cell) && engine.admits(cell, hero) && engine.occupants[cell] === NOBODY)
                    arrivals.set(cell, direction);
            }
        }
        const moves = [];
        for (let cell = goal; cell !== start && arrivals.has(cell);) {
            const direction = arrivals.get(cell) ?? 0;
            moves.push({ hero, direction });
            cell -= engine.offsets[direction];
        }
        return moves.reverse();
    }
}
