// The move of core/colorban/rules/engine.cpp, step for step. All that differs from game to game comes from the tables
// which that engine has worked out, and the tests hold both to the same walks.

/** @import { Collection, Level } from "./data.js" */

/**
 * @typedef {{hero: number, direction: number}} Move The directions are left, right, up and down, from 0.
 * @typedef {{mover: number, from: number, to: number, direction: number}} Step
 */

export const NOBODY = -1;
export const DIRECTIONS = [0, 1, 2, 3];
const Meeting = { push: "1", pull: "2", swap: "3", leap: "4", jump: "5", pass: "6", block: "7" };
const OUTSIDE = { inPlay: false, admits: 0, homeTo: 0, images: [] };

/** A position on one board. Cells are numbered row by row, with a border of one cell round the board. */
export class Engine {
    /**
     * @param {Collection} collection
     * @param {Level} level
     */
    constructor(collection, level) {
        this.level = level;
        this.game = collection.games[level.game];
        this.stride = level.width + 2;
        this.offsets = [-1, 1, -this.stride, this.stride];
        this.terrain = Array.from({ length: this.stride * (level.height + 2) }, (_, cell) => {
            const [x, y] = this.pointOf(cell);
            const inside = x >= 0 && y >= 0 && x < level.width && y < level.height;
            return inside ? collection.terrains[level.cells[y * level.width + x]] : OUTSIDE;
        });
        this.breeds = level.movers.map(([breed]) => breed);
        this.names = this.breeds.map((breed) => collection.breeds[breed]);
        this.heroes = [...this.breeds.keys()].filter((mover) => this.breeds[mover] < collection.breeds.length / 2);
        this.positions = level.movers.map(([, x, y]) => this.cellAt(x, y));
        this.occupants = new Int32Array(this.terrain.length).fill(NOBODY);
        this.positions.forEach((cell, mover) => (this.occupants[cell] = mover));

        /** @type {Step[]} The plan is the part of this list from `first` up to `end`. */
        this.steps = [];
        this.stepIndexes = new Int32Array(this.breeds.length);
        this.first = 0;
        this.end = 0;
        /** The mover that the hero interacted with in the move last planned. */
        this.met = NOBODY;
    }

    /** @type {(x: number, y: number) => number} */
    cellAt(x, y) {
        return (y + 1) * this.stride + x + 1;
    }

    /** @type {(cell: number) => [number, number]} */
    pointOf(cell) {
        return [(cell % this.stride) - 1, Math.floor(cell / this.stride) - 1];
    }

    /** @type {(cell: number, mover: number) => boolean} */
    admits(cell, mover) {
        return ((this.terrain[cell].admits >> this.breeds[mover]) & 1) === 1;
    }

    /** @type {(mover: number) => boolean} */
    isHome(mover) {
        return ((this.terrain[this.positions[mover]].homeTo >> this.breeds[mover]) & 1) === 1;
    }

    /** @returns {number} */
    homeCount() {
        return this.breeds.filter((_, mover) => this.isHome(mover)).length;
    }

    /** @returns {boolean} */
    isWon() {
        return this.level.homesToWin > 0 && this.homeCount() >= this.level.homesToWin;
    }

    /**
     * Works out a move without making it. Returns its steps, or null if it is refused.
     * @type {(move: Move) => Step[] | null}
     */
    plan({ hero, direction }) {
        this.first = this.end = 0;
        this.met = NOBODY;
        if (!this.attempt(hero, direction, 1, 1, true))
            return null;
        if (this.game.herdSense > 0 && this.end - this.first >= 2)
            this.herd();
        const steps = this.steps.slice(this.first, this.end);
        const staysOn = (/** @type {number} */ cell) =>
            this.occupants[cell] !== NOBODY && !this.hasStep(this.occupants[cell]);
        const ends = steps.map((step) => step.to);
        return new Set(ends).size < ends.length || ends.some(staysOn) ? null : steps;
    }

    /**
     * Puts the movers at one end of their steps: "to" makes a move, and "from" takes it back.
     * @type {(steps: Step[], end: "from" | "to") => void}
     */
    shift(steps, end) {
        for (const step of steps)
            this.occupants[this.positions[step.mover]] = NOBODY;
        for (const step of steps) {
            this.occupants[step[end]] = step.mover;
            this.positions[step.mover] = step[end];
        }
    }

    /** @type {(mover: number) => boolean} */
    hasStep(mover) {
        const index = this.stepIndexes[mover];
        return index >= this.first && index < this.end && this.steps[index].mover === mover;
    }

    /** @type {(cell: number, direction: number, distance: number) => number} */
    cellBeyond(cell, direction, distance) {
        const point = this.pointOf(cell);
        const axis = direction >> 1;
        const far = point[axis] + (direction & 1 ? distance : -distance);
        point[axis] = Math.max(-1, Math.min(far, axis ? this.level.height : this.level.width));
        return this.cellAt(...point);
    }

    /** @type {(mover: number, direction: number, depth: number, distance: number, mayPull: boolean) => boolean} */
    attempt(mover, direction, depth, distance, mayPull) {
        const from = this.positions[mover];
        const to = this.cellBeyond(from, direction, distance);
        const isEndless = this.end === 2 * this.breeds.length + 2 || depth > this.game.deepestChain;
        if (!this.admits(to, mover) || this.hasStep(mover) || isEndless)
            return false;
        this.stepIndexes[mover] = this.end;
        this.steps[this.end++] = { mover, from, to, direction };

        const other = this.occupants[to];
        if (other === NOBODY || this.hasStep(other))
            return true;
        const meeting = this.game.meetings[this.breeds[mover]][this.breeds[other]];
        if (meeting === Meeting.pass)
            return true;
        if (meeting === Meeting.block || (meeting === Meeting.pull && !mayPull) || depth > this.game.deepnessLimit)
            return false;
        if (depth === 1)
            this.met = other;
        return this.interact(meeting, mover, other, direction, depth + 1);
    }

    /** @type {(meeting: string, mover: number, other: number, direction: number, depth: number) => boolean} */
    interact(meeting, mover, other, direction, depth) {
        const back = direction ^ 1;
        switch (meeting) {
        case Meeting.push:
            return this.attempt(other, direction, depth, 1, true);
        case Meeting.swap:
            return this.attempt(other, back, depth, 1, true);
        case Meeting.pull:
            --this.end;
            return this.attempt(mover, back, depth, 1, false) && this.attempt(other, back, depth, 1, true);
        case Meeting.jump:
            --this.end;
            return this.attempt(mover, direction, depth, depth, true);
        default:
            // In a leap the hero stays, so his step is dropped.
            if (!this.attempt(other, back, depth, 2, true))
                return false;
            this.first = Math.min(this.first + 1, this.end);
            return true;
        }
    }

    /**
     * Has the leader's like neighbours follow it. Both the lines and their cells go from the far corner when it goes
     * right or down.
     * @returns {void}
     */
    herd() {
        const lead = this.steps[this.first + 1];
        const [xs, ys] = this.pointOf(lead.from).map((centre, axis) => {
            const low = Math.max(centre - this.game.herdSense, 0);
            const high = Math.min(centre + this.game.herdSense, (axis ? this.level.height : this.level.width) - 1);
            return Array.from({ length: high - low + 1 }, (_, nth) => (lead.direction & 1 ? high - nth : low + nth));
        });
        const sideways = lead.direction < 2;
        for (const line of sideways ? xs : ys) {
            for (const along of sideways ? ys : xs)
                this.follow(sideways ? this.cellAt(line, along) : this.cellAt(along, line), lead);
        }
    }

    /** @type {(cell: number, lead: Step) => void} */
    follow(cell, lead) {
        const mover = this.occupants[cell];
        const isAlike = mover !== NOBODY && this.breeds[mover] === this.breeds[lead.mover];
        if (!isAlike || !this.terrain[cell].inPlay || this.hasStep(mover))
            return;
        const { first, end } = this;
        if (!this.attempt(mover, lead.direction, 2, 1, true))
            Object.assign(this, { first, end });
    }
}
