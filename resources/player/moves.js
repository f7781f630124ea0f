// Moves as a playpath has them: `lruD` for a lone hero, and `|b.0.R` where there are several.

import { Play } from "./play.js";

/** @import { Collection } from "./data.js" */
/** @import { Engine, Move } from "./engine.js" */

const LETTERS = "lrud";
const MOST_EXPANDED = 1_000_000;

/**
 * Returns each hero by the name that a playpath gives him, such as "b.0".
 * @type {(engine: Engine) => Map<string, number>}
 */
function heroesByName(engine) {
    /** @type {Record<string, number>} */
    const counts = {};
    return new Map(engine.heroes.map((hero) => {
        const colour = engine.names[hero].slice(-1);
        counts[colour] = (counts[colour] ?? -1) + 1;
        return [`${colour}.${counts[colour]}`, hero];
    }));
}

/**
 * Writes out run lengths, such as `3l2(ur)`. One that would make the text too long stays, and so cannot be read.
 * @type {(text: string) => string}
 */
function expandRuns(text) {
    let room = MOST_EXPANDED;
    /** @type {(run: string, count: string, group?: string, letter?: string) => string} */
    const expand = (run, count, group, letter) => {
        const body = group ?? letter ?? "";
        const times = Number(count || 1);
        room -= Math.max(body.length, 1) * times;
        return room < 0 ? run : body.repeat(times);
    };
    for (let before = ""; before !== text;)
        [before, text] = [text, text.replace(/(\d*)\(([a-z]*)\)|(\d+)([a-z])/g,
            (run, groups, group, letters, letter) => expand(run, groups ?? letters, group, letter))];
    return text;
}

/**
 * Reads moves up to the first that cannot be read. `whole` is false if there is such a one.
 * @type {(text: string, engine: Engine) => {moves: Move[], whole: boolean}}
 */
export function readMoves(text, engine) {
    const symbols = text.toLowerCase().replace(/[\s*]/g, "");
    const named = symbols.includes("|");
    const heroes = heroesByName(engine);
    const moves = [];
    for (const part of named ? symbols.split("|").filter(Boolean) : expandRuns(symbols)) {
        const hero = named ? heroes.get(/^(.+)\..$/.exec(part)?.[1] ?? "") : engine.heroes.at(0);
        const direction = LETTERS.indexOf(part.slice(-1));
        if (hero === undefined || direction < 0)
            return { moves, whole: false };
        moves.push({ hero, direction });
    }
    return { moves, whole: true };
}

/**
 * Writes the moves that were made, in the form that the editor's Paste Moves reads.
 * @type {(play: Play) => string}
 */
export function movesText({ engine, turns }) {
    const names = new Map([...heroesByName(engine)].map(([name, hero]) => [hero, `|${name}.`]));
    return turns.map(({ move, steps }) => {
        const letter = LETTERS[move.direction];
        return (names.size > 1 ? names.get(move.hero) : "") + (steps.length > 1 ? letter.toUpperCase() : letter);
    }).join("");
}

/**
 * Plays moves on the level with this number, aside from the game on the screen. It returns what
 * `triptych-cli replay --json` lists for them.
 * @type {(collection: Collection, map: number, text: string) => object}
 */
export function replay(collection, map, text) {
    const level = collection.levels[map - 1];
    if (!level)
        throw new RangeError(`There is no map ${map}.`);
    const play = new Play(collection, level);
    const { engine } = play;
    const { moves, whole } = readMoves(text, engine);
    const complete = moves.every((move) => play.move(move)) && whole;
    const movers = [...engine.positions.entries()]
        .sort((one, other) => one[1] - other[1])
        .map(([mover, cell]) => [engine.names[mover], ...engine.pointOf(cell)]);
    return { map, playpath: 1, ...play.counts(), complete, won: engine.isWon(), movers };
}
