// What the editor writes into the page. editor/colorban/share/page_data.cpp is the other side of these types.

/**
 * @typedef {"en" | "de" | "ru"} Language
 * @typedef {[key: string, value: string][]} Credits
 *
 * @typedef {object} Game The rule tables of one game.
 * @property {string} name
 * @property {number} deepnessLimit
 * @property {number} deepestChain A longer chain goes round in circles, and is refused.
 * @property {number} herdSense
 * @property {string[]} meetings For each mover's breed, a digit for each breed that it may meet. See `Meeting`.
 * @property {Record<Language, string[]>} sentences The rules in words.
 *
 * @typedef {object} Terrain What lies under the movers in a cell.
 * @property {boolean} inPlay
 * @property {number} admits A bit for each mover's breed that may enter.
 * @property {number} homeTo A bit for each mover's breed that is at home here.
 * @property {number[]} images Drawn in this order.
 *
 * @typedef {object} Backdrop
 * @property {string} colour
 * @property {number} image It is repeated. -1 stands for none, as everywhere.
 * @property {[number, number]} cells The size of the image, in cells.
 *
 * @typedef {object} Dress
 * @property {number} aspect A cell's width over its height.
 * @property {string} pageColour Empty if the page's own theme is to show.
 * @property {Backdrop[]} backdrops They lie under the board and its margin.
 * @property {string[]} texts The author's objective, rules and story.
 * @property {Credits} credits
 *
 * @typedef {object} Level
 * @property {string} id It depends only on the board and the rules, so scores outlive a new export.
 * @property {string} title
 * @property {string} description
 * @property {Credits} credits
 * @property {number} game
 * @property {number} dress
 * @property {number} width
 * @property {number} height
 * @property {number[]} cells Terrains, row by row.
 * @property {[breed: number, x: number, y: number, poses: number][]} movers In reading order.
 * @property {number} homesToWin
 * @property {boolean} multiplayer
 * @property {boolean} playable
 * @property {string} solution Empty unless the author has put it in.
 *
 * @typedef {object} Collection
 * @property {string} id
 * @property {string} title
 * @property {string} description
 * @property {Credits} credits
 * @property {boolean} isSokoban Whether it is a plain Sokoban file, which has that game's words.
 * @property {string[]} breeds The names of the movers' breeds. The first half are the heroes'.
 * @property {string[]} images As data addresses.
 * @property {Record<number, number | undefined>} darkImages What takes an image's place in the dark theme.
 * @property {number[][]} poses Images of a mover: facing each direction and none, and then the same at home.
 * @property {Terrain[]} terrains
 * @property {Game[]} games
 * @property {Dress[]} dresses
 * @property {Level[]} levels
 */

/**
 * Returns the element with this id, which the page must have.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type))
        throw new Error(`The page has no ${id}.`);
    return found;
}

/**
 * Returns a new element. Its text is never read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [text]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, text = "") {
    const made = document.createElement(tag);
    made.textContent = text;
    return made;
}

/** @returns {Collection} */
export function readCollection() {
    return JSON.parse(element("collection", HTMLScriptElement).text);
}
