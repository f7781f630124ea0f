// How long a page of 1,000 levels takes from the start of its loading to a drawn board, and then to its level picker.

import { readFileSync, statSync } from "node:fs";
import { exportPage, launch, writeScratch } from "../../player/browser.js";

const RUNS = 7;

// The suite's levels are large ones. It has 497, so some come three times.
const suite = readFileSync(new URL("../../../../shared/corpus/suite.xsb", import.meta.url), "utf8");
const boards = suite.match(/(?:^[ \-_]*#[-_ #@$.*+]*\r?\n)+/gm);
const levels = Array.from({ length: 1000 }, (_, index) => `${boards[index % boards.length]}Title: Level ${index + 1}\n`);
const file = writeScratch("thousand.sok", levels.join("\n"));
const before = performance.now();
const address = exportPage(file);
console.log(`export: ${Math.round(performance.now() - before)} ms, ${statSync(new URL(address)).size} bytes`);

const browser = await launch();
const times = { board: [], picker: [] };
for (let run = 0; run < RUNS; ++run) {
    const page = await browser.newPage();
    await page.addInitScript(() => {
        window.afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        window.drawn = new Promise((resolve) => new MutationObserver(() => {
            if (document.querySelector("#board[aria-busy=false]"))
                resolve();
        }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] }))
            .then(window.afterPaint).then(() => performance.now());
    });
    await page.goto(`${address}#map=1000`);
    times.board.push(await page.evaluate(() => window.drawn));
    times.picker.push(await page.evaluate(async () => {
        const start = performance.now();
        document.getElementById("levels").click();
        await window.afterPaint();
        return performance.now() - start;
    }));
    await page.close();
}
await browser.close();
for (const [name, all] of Object.entries(times))
    console.log(`${name}: ${Math.round(all.sort((one, other) => one - other)[RUNS >> 1])} ms (median of ${RUNS})`);
