// The page's script against core's engine, in home-made games that no original player supports.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { exportPage, launch, runCli, visit, writeScratch } from "./browser.js";

const browser = await launch();
after(() => browser.close());

let seed = 1;
/** @type {<T>(choices: ArrayLike<T>) => T} */
function pick(choices) {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length];
}

/** @returns {object} */
function randomGame() {
    const movers = ["hero_a", "hero_b", "box_a", "box_b"];
    const entries = ["push", "push", "pull", "swap", "leap", "jump", "pass", "block"];
    const row = () => Object.fromEntries(movers.map((met) => [met, pick(entries)]));
    const interact = Object.fromEntries(movers.map((mover) => [mover, row()]));
    return { basekey: "colorban", DEEPNESS_LIMIT: pick([1, 2, 3, 9]), herd_sense: pick([0, 1, 2]), interact };
}

/** @returns {string} */
function randomBoard() {
    const rows = Array.from({ length: 6 }, () => Array.from({ length: 7 }, () => pick("--------AAABB12jKy")));
    [rows[2][2], rows[3][4]] = ["a", "b"];
    return rows.map((row) => row.join(" ")).join("\n");
}

/**
 * Runs in the page. Gives for each map three walks, each of good moves and then a last one that may be refused.
 * @type {(tries: string[][][]) => string[][]}
 */
function walksOf(tries) {
    const { replay } = window.triptych;
    return tries.map((walks, map) => walks.map((moves) =>
        moves.reduce((walk, move, nth) =>
            nth === moves.length - 1 || replay(map + 1, walk + move).complete ? walk + move : walk, "")));
}

test("random walks in random games end as they do in core", async () => {
    const games = Array.from({ length: 80 }, randomGame);
    const boards = games.map(randomBoard);
    const envelope = JSON.stringify({ games: Object.fromEntries(games.map((game, index) => [`g${index}`, game])) });
    /** @type {(walks: string[][]) => string} */
    const fileWith = (walks) => writeScratch("games.txt", `/{\n${envelope.slice(1, -1)}\n/}\n` + boards.map((board, index) =>
        `:::map\n:::context_akey=g${index}\n${board}\n:::board_end\n` +
        (walks[index] ?? []).map((walk) => `:::playpath\n${walk}\n\n`).join("") + ":::map_end\n").join("\n"));
    const page = await browser.newPage();
    await visit(page, exportPage(fileWith([])));
    const someMoves = () => Array.from({ length: 40 }, () => `|${pick("ab")}.0.${pick("lrud")}`);
    const walks = await page.evaluate(walksOf, boards.map(() => [someMoves(), someMoves(), someMoves()]));
    const inPage = await page.evaluate((all) => all.flatMap((ofMap, map) =>
        ofMap.map((walk, nth) => ({ ...window.triptych.replay(map + 1, walk), playpath: nth + 1 }))), walks);

    // Some walks end in a refused move, so the program answers no.
    assert.throws(() => runCli("replay", fileWith(walks), "--json"), ({ stdout }) => {
        assert.deepEqual(inPage, JSON.parse(stdout).replays);
        return true;
    });
    assert.ok(inPage.reduce((sum, { interactions }) => sum + interactions, 0) > 500);
});

test("replay reads moves as the command line does", async () => {
    const path = writeScratch("row.sok", "#########\n#@  $  .#\n#       #\n#########\n");
    const page = await browser.newPage();
    await visit(page, exportPage(path));
    for (const moves of ["rrRRR", "5r", "2(rd2(r)ul)", "r r\nR", "rr?r", "|x.0.r|x.0.D", "|x.1.r", "l", "99999999999r"]) {
        let output;
        try {
            output = runCli("replay", path, "--moves", moves, "--json");
        } catch ({ stdout }) {
            output = stdout;
        }
        assert.deepEqual(await page.evaluate((text) => window.triptych.replay(1, text), moves),
            JSON.parse(output).replays[0], moves);
    }
});
