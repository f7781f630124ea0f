/** @import { Player } from "./player.js" */

/** A finger makes its first move after this many CSS pixels, and one more after each longer stretch. */
const FIRST_SWIPE = 22;
const FURTHER_SWIPE = 64;

/** @type {Record<string, number | undefined>} By their place, so that W A S D work on any keyboard. */
const DIRECTION_KEYS = { ArrowLeft: 0, ArrowRight: 1, ArrowUp: 2, ArrowDown: 3, KeyA: 0, KeyD: 1, KeyW: 2, KeyS: 3 };

/**
 * Returns what a key does, or nothing if it is left to the browser.
 * @type {(event: KeyboardEvent, player: Player, board: HTMLElement) => (() => void) | undefined}
 */
function actionOfKey(event, player, board) {
    // A keyboard with other letters than Latin ones gives the letter that has the key's place.
    const letter = /^\P{ASCII}$/u.test(event.key) ? event.code.slice(-1) : event.key;
    const key = letter.toLowerCase();
    const redo = () => player.redo();
    const undo = event.shiftKey ? redo : () => player.undo();
    if (event.altKey)
        return undefined;
    if (event.ctrlKey || event.metaKey)
        return { z: undo, y: redo }[key];

    const isOnBoard = event.target === board || event.target === document.body;
    const hasHeroes = isOnBoard && player.play.engine.heroes.length > 1;
    const nextHero = hasHeroes ? () => player.chooseNextHero(event.shiftKey ? -1 : 1) : undefined;
    const direction = DIRECTION_KEYS[event.key] ?? DIRECTION_KEYS[event.code];
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
        z: undo,
        u: undo,
        backspace: undo,
        y: redo,
        r: () => player.restart(),
        l: () => player.picker.open(player.index),
        "?": () => player.showAbout(),
        pageup: () => player.goTo(player.index - 1),
        pagedown: () => player.goTo(player.index + 1),
        " ": nextHero,
        tab: nextHero,
        escape: () => player.leaveBoard(),
        enter: isOnBoard && player.play.engine.isWon() ? () => player.goOn() : undefined,
    };
    return actions[key] ?? (direction === undefined ? undefined : () => player.step(direction));
}

/** @type {(player: Player, board: HTMLElement) => void} */
export function listenToKeys(player, board) {
    addEventListener("keydown", (event) => {
        const action = document.querySelector("dialog[open]") ? undefined : actionOfKey(event, player, board);
        if (action) {
            event.preventDefault();
            action();
        }
    });
}

/**
 * A finger or the mouse swipes to move, and taps to walk or to choose a hero.
 * @type {(player: Player, board: HTMLElement) => void}
 */
export function listenToPointer(player, board) {
    /** @type {{id: number, x: number, y: number, direction?: number} | null} */
    let touch = null;
    board.addEventListener("pointerdown", (event) => {
        // A second finger is there to zoom.
        touch = event.isPrimary && event.button === 0 ? { id: event.pointerId, x: event.clientX, y: event.clientY } : null;
        if (touch)
            board.setPointerCapture(event.pointerId);
    });
    board.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
        if (touch?.id !== pointerId)
            return;
        const [across, down] = [clientX - touch.x, clientY - touch.y];
        const direction = Math.abs(across) > Math.abs(down) ? Number(across > 0) : 2 + Number(down > 0);
        const needed = touch.direction === undefined ? FIRST_SWIPE : FURTHER_SWIPE;
        if (Math.hypot(across, down) < needed)
            return;
        // A long swipe walks on, but never pushes a box further than the player may have meant.
        player.step(direction, direction === touch.direction);
        touch = { id: pointerId, x: clientX, y: clientY, direction };
    });
    board.addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
        if (touch?.id === pointerId && touch.direction === undefined)
            player.tap(player.view.cellUnder(clientX, clientY));
        touch = null;
    });
    board.addEventListener("pointercancel", () => (touch = null));
    // Chromium would take a quick swipe for a fling, and spend the next tap on a button on stopping it.
    board.addEventListener("touchmove", (event) => {
        if (event.touches.length === 1 && event.cancelable)
            event.preventDefault();
    }, { passive: false });
}
