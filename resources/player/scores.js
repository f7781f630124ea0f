/** @import { Level } from "./data.js" */

/** @typedef {{moves: number, interactions: number, path: string}} Score */

// The number is the version of what is stored. Another version has other keys, and so is never misread.
const PREFIX = "triptych.1.";

/** What the browser keeps between visits. Where it refuses to, all is kept until the page is closed. */
export class Scores {
    constructor() {
        /** @type {Map<string, string>} */
        this.unsaved = new Map();
    }

    /** @type {(key: string) => string} */
    read(key) {
        try {
            return this.unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
        } catch {
            return "";
        }
    }

    /** @type {(key: string, value: string) => void} */
    write(key, value) {
        try {
            localStorage.setItem(PREFIX + key, value);
            this.unsaved.delete(key);
        } catch {
            this.unsaved.set(key, value);
        }
    }

    /** @type {(level: Level) => Score | null} */
    best(level) {
        const parts = /^(\d+) (\d+) (\S+)$/.exec(this.read(`best.${level.id}`));
        return parts && { moves: Number(parts[1]), interactions: Number(parts[2]), path: parts[3] };
    }

    /**
     * Keeps the score if it has fewer moves than the best, or as many and fewer interactions. Returns whether it
     * has beaten an earlier one.
     * @type {(level: Level, score: Score) => boolean}
     */
    record(level, score) {
        const best = this.best(level);
        const beats = best !== null && (score.moves - best.moves || score.interactions - best.interactions) < 0;
        if (!best || beats)
            this.write(`best.${level.id}`, `${score.moves} ${score.interactions} ${score.path}`);
        return beats;
    }
}
