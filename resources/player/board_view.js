import { NOBODY } from "./engine.js";
import { contextOf, NO_FACING } from "./painter.js";

/** @import { Layout, Painter } from "./painter.js" */
/** @import { Play } from "./play.js" */

/** @typedef {{x: number, y: number, start: number}} Slide How far from its cell a mover was at the start time. */

export const SLIDE_MS = 110;
/** The least and the most height of a cell, in CSS pixels. A board that then does not fit follows the hero. */
const CELL_RANGE = [9, 88];
const NUDGE_CELLS = 0.18;

/** @returns {boolean} */
export function prefersStill() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Shows a game on the canvas, and slides the movers to where they now stand. */
export class BoardView {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Painter} painter
     * @param {Play} play
     */
    constructor(canvas, painter, play) {
        this.canvas = canvas;
        this.painter = painter;
        this.play = play;
        this.terrain = document.createElement("canvas");
        /** @type {Layout} */
        this.layout = { left: 0, top: 0, width: 1, height: 1 };
        /** @type {number[]} The cells where the movers were last seen. */
        this.cells = [];
        /** @type {Map<number, Slide>} */
        this.slides = new Map();
        /** @type {Map<number, number>} */
        this.facings = new Map();
        this.frame = 0;
        new ResizeObserver(() => canvas.ariaBusy === "false" && this.arrange()).observe(canvas);
        painter.darkTheme.addEventListener("change", () => void this.show(this.play));
    }

    /** @type {(play: Play) => Promise<void>} */
    async show(play) {
        this.play = play;
        this.cells = [...play.engine.positions];
        this.slides.clear();
        this.facings.clear();
        this.canvas.ariaBusy = "true";
        await this.painter.load(play.level);
        if (this.play === play) {
            this.arrange();
            this.canvas.ariaBusy = "false";
        }
    }

    /** @returns {void} */
    arrange() {
        const { canvas, painter, play: { level } } = this;
        canvas.width = this.terrain.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
        canvas.height = this.terrain.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
        const { pageColour, backdrops } = painter.collection.dresses[level.dress];
        canvas.style.backgroundColor = pageColour;
        const [least, most] = CELL_RANGE.map((side) => side * devicePixelRatio);
        const margin = backdrops.length > 0 && canvas.clientWidth > 600 ? 2.2 : 0.5;
        this.layout = painter.fit(level, canvas, margin, [least, most]);
        this.followHero();
        this.paintTerrain();
        this.paint();
    }

    /**
     * Centres a board that is too large on its hero, if he is near the edge. Returns whether it has moved.
     * @returns {boolean}
     */
    followHero() {
        const { canvas, layout, play: { engine, hero, level } } = this;
        const [x, y] = hero === NOBODY ? [0, 0] : engine.pointOf(engine.positions[hero]);
        /** @type {(start: number, cell: number, side: number, count: number, room: number) => number} */
        const followed = (start, cell, side, count, room) => {
            const centre = (cell + 0.5) * side;
            if (side * count <= room || Math.abs(start + centre - room / 2) < room * 0.35)
                return start;
            return Math.round(Math.max(room - side * count, Math.min(0, room / 2 - centre)));
        };
        const left = followed(layout.left, x, layout.width, level.width, canvas.width);
        const top = followed(layout.top, y, layout.height, level.height, canvas.height);
        this.layout = { ...layout, left, top };
        return left !== layout.left || top !== layout.top;
    }

    /** @returns {void} */
    paintTerrain() {
        const context = contextOf(this.terrain);
        context.clearRect(0, 0, this.terrain.width, this.terrain.height);
        this.painter.paintTerrain(context, this.layout, this.play.level);
        // The board is drawn once more beside the canvas, so that only its shadow falls on it.
        const { width } = this.terrain;
        context.save();
        Object.assign(context, { globalCompositeOperation: "destination-over", shadowColor: "#0005" });
        Object.assign(context, { shadowBlur: 16 * devicePixelRatio, shadowOffsetX: width, shadowOffsetY: 4 });
        context.drawImage(this.terrain, -width, 0);
        context.restore();
    }

    /**
     * Catches up with the game.
     * @returns {void}
     */
    update() {
        const { engine, turns } = this.play;
        const last = turns.at(-1)?.move;
        if (last)
            this.facings.set(last.hero, last.direction);
        else
            this.facings.clear();
        engine.positions.forEach((cell, mover) => {
            if (cell === this.cells[mover])
                return;
            const [fromX, fromY] = engine.pointOf(this.cells[mover]);
            const [toX, toY] = engine.pointOf(cell);
            const [lagX, lagY] = this.lagOf(mover);
            this.slide(mover, fromX + lagX - toX, fromY + lagY - toY);
            this.cells[mover] = cell;
        });
        if (this.followHero())
            this.paintTerrain();
        this.paint();
    }

    /**
     * Shows that the chosen hero cannot go that way.
     * @type {(direction: number) => void}
     */
    nudge(direction) {
        const way = direction & 1 ? NUDGE_CELLS : -NUDGE_CELLS;
        this.facings.set(this.play.hero, direction);
        this.slide(this.play.hero, direction < 2 ? way : 0, direction < 2 ? 0 : way);
        this.paint();
    }

    /** @type {(mover: number, x: number, y: number) => void} */
    slide(mover, x, y) {
        if (!prefersStill())
            this.slides.set(mover, { x, y, start: performance.now() });
    }

    /**
     * Returns how far from its cell the mover is drawn at this moment.
     * @type {(mover: number) => [number, number]}
     */
    lagOf(mover) {
        const slide = this.slides.get(mover);
        const left = slide ? 1 - (performance.now() - slide.start) / SLIDE_MS : 0;
        if (slide && left > 0)
            return [slide.x * left, slide.y * left];
        this.slides.delete(mover);
        return [0, 0];
    }

    /** @returns {void} */
    paint() {
        const { painter, layout, play: { engine, level, hero } } = this;
        const context = contextOf(this.canvas);
        context.clearRect(0, 0, this.canvas.width, this.canvas.height);
        context.drawImage(this.terrain, 0, 0);
        engine.positions.forEach((cell, mover) => {
            const [lagX, lagY] = this.lagOf(mover);
            const [x, y] = engine.pointOf(cell);
            const isHome = engine.isHome(mover) && Math.hypot(lagX, lagY) < 0.5;
            const pose = painter.poseOf(level, mover, this.facings.get(mover) ?? NO_FACING, isHome);
            painter.paintImage(context, layout, pose, x + lagX, y + lagY);
            if (mover === hero && engine.heroes.length > 1)
                this.markHero(context, x + lagX, y + lagY);
        });
        cancelAnimationFrame(this.frame);
        if (this.slides.size > 0)
            this.frame = requestAnimationFrame(() => this.paint());
    }

    /** @type {(context: CanvasRenderingContext2D, x: number, y: number) => void} */
    markHero(context, x, y) {
        const { left, top, width, height } = this.layout;
        context.beginPath();
        context.ellipse(left + (x + 0.5) * width, top + (y + 0.5) * height, width * 0.48, height * 0.48, 0, 0, 7);
        for (const [strokeStyle, lineWidth] of [["#000", height / 11], ["#fff", height / 22]]) {
            Object.assign(context, { strokeStyle, lineWidth });
            context.stroke();
        }
    }

    /**
     * Returns the cell under a point of the window, or NOBODY.
     * @type {(clientX: number, clientY: number) => number}
     */
    cellUnder(clientX, clientY) {
        const { canvas, layout, play: { engine, level } } = this;
        const box = canvas.getBoundingClientRect();
        const x = Math.floor((((clientX - box.left) * canvas.width) / box.width - layout.left) / layout.width);
        const y = Math.floor((((clientY - box.top) * canvas.height) / box.height - layout.top) / layout.height);
        return x >= 0 && y >= 0 && x < level.width && y < level.height ? engine.cellAt(x, y) : NOBODY;
    }
}
