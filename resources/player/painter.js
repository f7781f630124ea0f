/** @import { Collection, Level } from "./data.js" */

/**
 * @typedef {object} Layout Where a board lies on a canvas, in the canvas's pixels.
 * @property {number} left Of the first cell.
 * @property {number} top
 * @property {number} width Of one cell.
 * @property {number} height
 */

export const NO_FACING = 4;
const MOST_SCALED = 600;

/** Draws levels with the page's images, each of which is decoded when it is first needed. */
export class Painter {
    /** @param {Collection} collection */
    constructor(collection) {
        this.collection = collection;
        /** @type {Map<number, HTMLImageElement>} */
        this.images = new Map();
        /** @type {Map<string, HTMLCanvasElement>} */
        this.scaled = new Map();
        this.darkTheme = matchMedia("(prefers-color-scheme: dark)");
        this.darkTheme.addEventListener("change", () => {
            this.images.clear();
            this.scaled.clear();
        });
    }

    /** @type {(index: number) => HTMLImageElement} */
    image(index) {
        const { images, darkImages } = this.collection;
        const image = this.images.get(index) ??
            Object.assign(new Image(), { src: images[this.darkTheme.matches ? (darkImages[index] ?? index) : index] });
        this.images.set(index, image);
        return image;
    }

    /**
     * Resolves when all of the level's images can be drawn.
     * @type {(level: Level) => Promise<unknown>}
     */
    load(level) {
        const { terrains, poses, dresses } = this.collection;
        const indexes = new Set([
            ...[...new Set(level.cells)].flatMap((terrain) => terrains[terrain].images),
            ...level.movers.flatMap((mover) => poses[mover[3]]),
            ...dresses[level.dress].backdrops.map((backdrop) => backdrop.image),
        ]);
        return Promise.allSettled([...indexes].filter((index) => index >= 0).map((index) => this.image(index).decode()));
    }

    /**
     * Returns the layout that centres the level, with `margin` cells round it. A cell's height stays in the range.
     * @type {(level: Level, canvas: HTMLCanvasElement, margin: number, range: [number, number]) => Layout}
     */
    fit(level, canvas, margin, [least, most]) {
        const { aspect } = this.collection.dresses[level.dress];
        const fitting = Math.min(canvas.width / (level.width + margin) / aspect, canvas.height / (level.height + margin));
        const height = Math.floor(Math.max(least, Math.min(fitting, most)));
        const width = Math.max(1, Math.floor(height * aspect));
        const left = Math.round((canvas.width - width * level.width) / 2);
        return { left, top: Math.round((canvas.height - height * level.height) / 2), width, height };
    }

    /**
     * Draws an image on a cell, whose column and row need not be whole.
     * @type {(context: CanvasRenderingContext2D, layout: Layout, index: number, x: number, y: number) => void}
     */
    paintImage(context, { left, top, width, height }, index, x, y) {
        if (index < 0 || this.image(index).naturalWidth === 0)
            return;
        const key = `${index} ${width} ${height}`;
        let scaled = this.scaled.get(key);
        if (!scaled) {
            if (this.scaled.size > MOST_SCALED)
                this.scaled.clear();
            scaled = Object.assign(document.createElement("canvas"), { width, height });
            const scaler = contextOf(scaled);
            scaler.imageSmoothingQuality = "high";
            scaler.drawImage(this.image(index), 0, 0, width, height);
            this.scaled.set(key, scaled);
        }
        context.drawImage(scaled, Math.round(left + x * width), Math.round(top + y * height));
    }

    /** @type {(context: CanvasRenderingContext2D, layout: Layout, level: Level) => void} */
    paintBackdrops(context, { left, top, width, height }, level) {
        context.save();
        context.translate(left - width, top - height);
        context.beginPath();
        context.roundRect(0, 0, (level.width + 2) * width, (level.height + 2) * height, height / 4);
        for (const { colour, image, cells } of this.collection.dresses[level.dress].backdrops) {
            context.fillStyle = colour;
            context.fill();
            const picture = image < 0 ? null : this.image(image);
            const pattern = picture?.naturalWidth ? context.createPattern(picture, "repeat") : null;
            if (picture && pattern) {
                pattern.setTransform({ a: (cells[0] * width) / picture.width, d: (cells[1] * height) / picture.height });
                context.fillStyle = pattern;
                context.fill();
            }
        }
        context.restore();
    }

    /**
     * Draws all that never moves, as far as it lies on the canvas.
     * @type {(context: CanvasRenderingContext2D, layout: Layout, level: Level) => void}
     */
    paintTerrain(context, layout, level) {
        this.paintBackdrops(context, layout, level);
        const { left, top, width, height } = layout;
        const right = Math.min(level.width, (context.canvas.width - left) / width);
        const bottom = Math.min(level.height, (context.canvas.height - top) / height);
        for (let y = Math.max(0, Math.floor(-top / height)); y < bottom; ++y) {
            for (let x = Math.max(0, Math.floor(-left / width)); x < right; ++x) {
                for (const index of this.collection.terrains[level.cells[y * level.width + x]].images)
                    this.paintImage(context, layout, index, x, y);
            }
        }
    }

    /** @type {(level: Level, mover: number, facing: number, isHome: boolean) => number} */
    poseOf(level, mover, facing, isHome) {
        return this.collection.poses[level.movers[mover][3]][facing + (isHome ? NO_FACING + 1 : 0)];
    }

    /**
     * Draws the level's start, as large as fits.
     * @type {(canvas: HTMLCanvasElement, level: Level) => Promise<void>}
     */
    async paintThumbnail(canvas, level) {
        await this.load(level);
        const context = contextOf(canvas);
        const layout = this.fit(level, canvas, 0.5, [1, canvas.height / 5]);
        canvas.style.backgroundColor = this.collection.dresses[level.dress].pageColour;
        this.paintTerrain(context, layout, level);
        level.movers.forEach(([breed, x, y], mover) => {
            const isHome = ((this.collection.terrains[level.cells[y * level.width + x]].homeTo >> breed) & 1) === 1;
            this.paintImage(context, layout, this.poseOf(level, mover, NO_FACING, isHome), x, y);
        });
    }
}

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
export function contextOf(canvas) {
    const context = canvas.getContext("2d");
    if (!context)
        throw new Error("This browser cannot draw on a canvas.");
    return context;
}
