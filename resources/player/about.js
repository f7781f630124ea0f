import { element, make } from "./data.js";

/** @import { Collection, Credits, Language, Level } from "./data.js" */
/** @import { Words } from "./words.js" */

/** @type {[keyof Words["credit"], RegExp][]} The first that fits a credit's key gives its label. */
const CREDIT_LABELS = [
    ["title", /^title/], ["author", /^author/], ["editor", /^editor/], ["copyright", /^copyright/],
    ["license", /^license/], ["source", /source|site|_link|download|copied_from/], ["thanks", /_by$|^contributed/],
    ["date", /date|created|_on$/], ["version", /^version|maturity/], ["email", /^email/],
];

/** @type {(heading: string, credits: Credits, words: Words) => HTMLElement[]} */
function creditList(heading, credits, words) {
    const list = make("dl");
    for (const [key, value] of credits) {
        const label = CREDIT_LABELS.find(([, pattern]) => pattern.test(key))?.[0] ?? "notes";
        list.append(make("dt", words.credit[label]), make("dd", value));
    }
    return credits.length > 0 ? [make("h3", heading), list] : [];
}

/** @type {(sentences: string[]) => HTMLElement} */
function bulletList(sentences) {
    const list = make("ul");
    list.append(...sentences.map((sentence) => make("li", sentence)));
    return list;
}

/**
 * Fills the dialog that tells the rules, the controls and the credits.
 * @type {(collection: Collection, level: Level, language: Language, words: Words) => void}
 */
export function fillAbout(collection, level, language, words) {
    const game = collection.games[level.game];
    const dress = collection.dresses[level.dress];
    const paragraphs = (/** @type {string[]} */ ...texts) => texts.filter(Boolean).map((text) => make("p", text));
    const { isSokoban } = collection;
    const heroes = level.movers.filter(([breed]) => breed < collection.breeds.length / 2).length;
    element("about-text", HTMLElement).replaceChildren(
        ...paragraphs(collection.description, level.description),
        make("h3", isSokoban ? words.rules : `${words.rules}: ${game.name}`),
        ...paragraphs(...dress.texts),
        bulletList([words.objective, ...(isSokoban ? [words.sokobanRules] : game.sentences[language])]),
        make("h3", words.controls),
        bulletList([words.byTouch, words.byKeys, ...(heroes > 1 ? [words.byHeroes] : [])]),
        ...creditList(level.title || words.level, level.credits, words),
        ...creditList(collection.title, collection.credits, words),
        ...creditList(words.artwork, dress.credits, words),
    );
}
