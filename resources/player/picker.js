import { element, make } from "./data.js";

/** @import { Painter } from "./painter.js" */
/** @import { Scores } from "./scores.js" */
/** @import { Words } from "./words.js" */

const THUMBNAIL = { width: 200, height: 150 };

/** The dialog that lists the levels, with what is won. A level's picture is drawn when it scrolls into view. */
export class Picker {
    /**
     * @param {Painter} painter
     * @param {Scores} scores
     * @param {() => Words} words
     */
    constructor(painter, scores, words) {
        this.levels = painter.collection.levels;
        this.scores = scores;
        this.words = words;
        this.dialog = element("picker", HTMLDialogElement);
        this.list = element("cards", HTMLElement);
        this.list.addEventListener("click", ({ target }) => {
            if (target instanceof Element && target.closest("a"))
                this.dialog.close();
        });
        this.watcher = new IntersectionObserver((entries) => {
            for (const { target, isIntersecting } of entries) {
                const canvas = isIntersecting ? Object.assign(make("canvas"), THUMBNAIL) : null;
                target.replaceChildren(canvas ?? "");
                if (canvas)
                    void painter.paintThumbnail(canvas, this.levels[Number(target.getAttribute("data-index"))]);
            }
        }, { root: this.list, rootMargin: "300px" });
    }

    /** @type {(index: number, isCurrent: boolean) => HTMLAnchorElement} */
    card(index, isCurrent) {
        const level = this.levels[index];
        const best = this.scores.best(level);
        const card = make("a");
        card.href = `#map=${index + 1}`;
        card.ariaCurrent = String(isCurrent);
        card.classList.toggle("won", best !== null);
        const picture = make("div");
        picture.dataset.index = String(index);
        this.watcher.observe(picture);
        card.append(picture, make("b", String(index + 1)), make("span", level.title));
        if (best) {
            const mark = make("i", `✓ ${best.moves}`);
            mark.role = "img";
            mark.ariaLabel = mark.title = `${this.words().won} ${this.words().moves}: ${best.moves}`;
            card.append(mark);
        }
        return card;
    }

    /** @type {(current: number) => void} */
    open(current) {
        this.watcher.disconnect();
        const cards = this.levels.map((_, index) => this.card(index, index === current));
        this.list.replaceChildren();
        for (const card of cards)
            this.list.append(card);
        const won = cards.filter((card) => card.classList.contains("won")).length;
        element("tally", HTMLElement).textContent = this.words().tally(won, cards.length);
        Object.assign(element("progress", HTMLProgressElement), { max: cards.length, value: won });
        this.dialog.showModal();
        cards[current].focus();
        cards[current].scrollIntoView({ block: "center" });
    }
}
