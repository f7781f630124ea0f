// usage: node tests/player/replay-walks.js FILE.expected.json
// Exports each collection that the file lists, replays its playpaths in the page, and fails on any difference.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { exportPage, launch, visit } from "./browser.js";

/**
 * Returns the moves of each playpath of each map.
 * @type {(text: string) => string[][]}
 */
function playpathsIn(text) {
    return text.split(/^:::map(?:=.*)?$/m).slice(1)
        .map((map) => [...map.matchAll(/^:::playpath.*\n((?:[^:\n].*\n?)+)/gm)].map((match) => match[1]));
}

const listPath = process.argv[2];
const browser = await launch();
const page = await browser.newPage();
let count = 0;
let differences = 0;
for (const { file, args, replay: { replays } } of JSON.parse(readFileSync(listPath, "utf8"))) {
    const path = join(dirname(listPath), file);
    const playpaths = playpathsIn(readFileSync(path, "utf8"));
    await visit(page, exportPage(path, ...args));
    const walks = replays.map(({ map, playpath }) => [map, playpaths[map - 1][playpath - 1]]);
    const answers = await page.evaluate((all) => all.map((walk) => window.triptych.replay(...walk)), walks);
    for (const [index, expected] of replays.entries()) {
        const answer = { ...answers[index], playpath: expected.playpath };
        ++count;
        if (!isDeepStrictEqual(answer, expected)) {
            ++differences;
            console.error(`${file}:\n  expected ${JSON.stringify(expected)}\n  the page ${JSON.stringify(answer)}`);
        }
    }
}
await browser.close();
console.log(`${count} walks replayed in the page, ${differences} different`);
process.exitCode = count > 0 && differences === 0 ? 0 : 1;
