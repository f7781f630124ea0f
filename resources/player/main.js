// Starts the game. The editor joins these modules into the page's one script, with this one last, so a name at the
// top level must be unique among all of them.

import { copyText } from "./copying.js";
import { element, readCollection } from "./data.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { replay } from "./moves.js";
import { Player } from "./player.js";

/** @type {(player: Player, board: HTMLElement) => void} */
function connectButtons(player, board) {
    /** @type {(text: () => string) => (button: HTMLElement) => Promise<void>} */
    const copy = (text) => (button) => copyText(text(), button, player.words.copied);
    /** @type {Record<string, (button: HTMLElement) => unknown>} */
    const actions = {
        levels: () => player.picker.open(player.index),
        previous: () => player.goTo(player.index - 1),
        next: () => player.goTo(player.index + 1),
        "go-on": () => player.goOn(),
        help: () => player.showAbout(),
        undo: () => player.undo(),
        redo: () => player.redo(),
        restart: () => player.restart(),
        hero: () => player.chooseNextHero(1),
        solution: () => player.toggleSolution(),
        "copy-win": copy(() => player.ownSolution()),
        "copy-best": copy(() => player.ownSolution()),
        "copy-link": copy(() => new URL(`#map=${player.index + 1}`, location.href).href),
    };
    for (const [id, action] of Object.entries(actions)) {
        const button = element(id, HTMLElement);
        button.addEventListener("click", (event) => {
            // After a click the keys belong to the board again. Someone who came by Tab keeps his place.
            if (event.detail > 0)
                board.focus();
            action(button);
        });
    }
    for (const dialog of document.querySelectorAll("dialog")) {
        dialog.addEventListener("click", ({ target }) => {
            if (target === dialog || (target instanceof Element && target.closest(".close")))
                dialog.close();
        });
    }
}

/** @returns {void} */
function start() {
    const collection = readCollection();
    const player = new Player(collection);
    const board = element("board", HTMLElement);
    const languages = element("language", HTMLSelectElement);
    connectButtons(player, board);
    listenToKeys(player, board);
    listenToPointer(player, board);
    languages.addEventListener("change", () => {
        player.scores.write("language", languages.value);
        player.speak(languages.value);
    });
    addEventListener("hashchange", () => player.followAddress());
    player.followAddress();
    player.speak(player.language);
    /** @type {(map: number, moves: string) => object} */
    const replayMap = (map, moves) => replay(collection, map, moves);
    Object.assign(window, { triptych: { replay: replayMap } });
}

start();
