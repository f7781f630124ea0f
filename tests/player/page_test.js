// Plays the exported page as a person would, by keys and by touch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { exportPage, launch, runCli, visit, writeScratch } from "./browser.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

const HOSTILE = "</script><img src=x onerror=\"window.hacked=1\"><!-- {{script}} &amp;";
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const sokobanFile = writeScratch("three.sok", `Collection: Three Rooms

#######
#@ $ .#
#     #
#######
Title: First
Author: Ada

Solution
rRR

#####
#.$@#
#####
Title: Second
`);
const heroesFile = writeScratch("heroes.txt", `/{
"credits": {"title": ${JSON.stringify(HOSTILE)}},
"games": {"own": {"basekey": "colorban", "nam": ${JSON.stringify(HOSTILE)}, "interact": {"hero_a": {"box_b": "jump"}}}}
/}
:::map
######
#aA1-#
#-2Bb#
######
:::board_end
:::title=${HOSTILE}
:::author=${HOSTILE}
:::description=${HOSTILE}
:::dress=mine
:::chosen
:::story=${HOSTILE}
:::back_image=https://example.invalid/back.png

:::map_end
`);
const sokoban = exportPage(sokobanFile);
const heroes = exportPage(heroesFile);
const browser = await launch();
after(() => browser.close());

/**
 * Opens the page in a browser with nothing stored. The test fails if the page reports an error or makes a request.
 * @type {(t: TestContext, address: string, options?: BrowserContextOptions, first?: () => void) => Promise<Page>}
 */
async function open(t, address, options = {}, first = () => {}) {
    const context = await browser.newContext({ locale: "en-GB", ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || request.url().startsWith("data:") ||
        faults.push(request.url()));
    t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    await page.addInitScript(first);
    await visit(page, address);
    return page;
}

/** @type {(page: Page, keys: string) => Promise<void>} */
async function press(page, keys) {
    for (const key of keys.split(" "))
        await page.keyboard.press({ L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" }[key] ?? key);
}

/** @type {(page: Page) => Promise<boolean>} */
const isWon = async (page) => (await page.getByRole("status").getAttribute("data-won")) === "true";
/** @type {(page: Page, id: string) => Promise<string | null>} */
const textOf = (page, id) => page.locator(`#${id}`).textContent();
/** @type {(page: Page, name: string) => Promise<void>} */
const click = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/**
 * Taps a cell of a board of that size. On a phone the board fills the width, with a quarter of a cell at each side.
 * @type {(page: Page, size: [number, number], x: number, y: number) => Promise<void>}
 */
async function tapCell(page, [width, height], x, y) {
    const box = await page.locator("#board").boundingBox();
    const side = box.width / (width + 0.5);
    await page.touchscreen.tap(box.x + (x + 0.75) * side, box.y + box.height / 2 + (y + 0.5 - height / 2) * side);
}

/** @type {(page: Page, across: number, down: number) => Promise<void>} */
async function swipe(page, across, down) {
    const session = await page.context().newCDPSession(page);
    for (let step = 0; step <= 10; ++step) {
        const touchPoints = [{ x: 40 + (across * step) / 10, y: 200 + (down * step) / 10 }];
        await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the arrows win, and undo, redo and restart go back and forth", async (t) => {
    const page = await open(t, sokoban);
    await press(page, "U R R");
    assert.deepEqual([await isWon(page), await textOf(page, "moves"), await textOf(page, "interactions")], [false, "2", "1"]);
    await press(page, "R");
    assert.ok(await isWon(page));
    await press(page, "z");
    assert.ok(!(await isWon(page)));
    await press(page, "r");
    assert.equal(await textOf(page, "moves"), "0");
    await press(page, "y Control+y Control+Shift+z");
    assert.ok(await isWon(page));
    await press(page, "Enter");
    assert.equal(await textOf(page, "title"), "Second");
});

test("each level has an address, and an unfinished game waits", async (t) => {
    const page = await open(t, `${sokoban}#map=2`);
    assert.equal(await textOf(page, "title"), "Second");
    await click(page, "Previous level");
    assert.ok(page.url().endsWith("#map=1"));
    await press(page, "D PageDown PageUp");
    assert.equal(await textOf(page, "moves"), "1");
    await page.evaluate(() => (location.hash = "map=2"));
    await page.getByRole("heading", { name: "Second" }).waitFor();
});

test("the best score outlives a reload, and the picker shows it", async (t) => {
    const page = await open(t, sokoban);
    await press(page, "D U R R R r R R R");
    assert.equal(await textOf(page, "verdict"), "A new best!");
    await press(page, "r D U R R R");
    await page.reload();
    await click(page, "Levels");
    assert.equal(await textOf(page, "tally"), "1 of 2 solved");
    assert.deepEqual(await page.locator("#cards .won i").allTextContents(), ["✓ 3"]);
    await page.getByRole("link", { name: "Second" }).click();
    await page.getByRole("heading", { name: "Second" }).waitFor();
    await press(page, "L");
    assert.equal(await textOf(page, "verdict"), "All levels solved!");
});

test("play goes on where storage is refused", async (t) => {
    const page = await open(t, sokoban, {}, () => Object.defineProperty(window, "localStorage", {
        get() {
            throw new DOMException("Refused", "SecurityError");
        },
    }));
    await press(page, "R R R PageDown PageUp");
    assert.equal(await textOf(page, "best"), "3");
});

test("a tap walks, a swipe pushes, and a long swipe stops before a box", async (t) => {
    const page = await open(t, sokoban, PHONE);
    await tapCell(page, [7, 4], 3, 2);
    await page.locator("#moves", { hasText: "3" }).waitFor();
    await page.getByRole("button", { name: "Restart" }).tap();
    await swipe(page, 300, 10);
    assert.equal(await textOf(page, "moves"), "1");
    await swipe(page, 50, 0);
    await tapCell(page, [7, 4], 4, 1);
    assert.ok(await isWon(page));
});

test("a button takes the first tap after a quick swipe", async (t) => {
    const page = await open(t, sokoban, PHONE);
    await swipe(page, 300, 10);
    assert.equal(await textOf(page, "moves"), "1");
    await page.getByRole("button", { name: "Undo" }).tap();
    await page.locator("#moves", { hasText: "0" }).waitFor();
});

test("a tap or Tab chooses a hero, and the copied solution wins in the editor's engine", async (t) => {
    const page = await open(t, heroes, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
    await tapCell(page, [6, 4], 4, 2);
    await press(page, "L Tab R");
    await click(page, "Copy my solution");
    await page.locator("[data-notice]").waitFor();
    const moves = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(moves, "|b.0.L|a.0.R");
    assert.ok(JSON.parse(runCli("replay", heroesFile, "--moves", moves, "--json")).replays[0].won);
});

test("where the clipboard is refused, the solution is shown to be copied", async (t) => {
    const page = await open(t, sokoban, {}, () => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await press(page, "R R R");
    await click(page, "Copy my solution");
    assert.equal(await page.getByRole("textbox").inputValue(), "rRR");
});

test("solutions are left out unless asked for, and watching one earns no score", async (t) => {
    assert.ok(!readFileSync(new URL(sokoban), "utf8").includes("rRR"));
    const page = await open(t, exportPage(sokobanFile, "--solutions"));
    await click(page, "Solution");
    await page.locator("[data-won=true]").waitFor();
    assert.equal(await textOf(page, "best"), "–");
    await press(page, "r R R R");
    assert.equal(await textOf(page, "best"), "3");
});

test("an author's text stays text", async (t) => {
    const page = await open(t, heroes);
    assert.equal(await page.title(), `${HOSTILE} – ${HOSTILE}`);
    assert.deepEqual([await textOf(page, "title"), await textOf(page, "hint")], [HOSTILE, HOSTILE]);
    await press(page, "l Escape ?");
    assert.equal((await textOf(page, "about-text")).split(HOSTILE).length - 1, 5);
    assert.deepEqual(await page.evaluate(() => [document.images.length, window.hacked]), [0, undefined]);
});

test("a static host is asked for the page alone, and the policy forbids more", async (t) => {
    const asked = [];
    const server = createServer((request, response) => {
        asked.push(request.url);
        response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(new URL(heroes)));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const page = await browser.newPage();
    t.after(() => page.close().then(() => server.close()));
    await visit(page, `http://127.0.0.1:${server.address().port}/game.html`);
    await press(page, "R Tab L l");
    assert.ok(await page.evaluate(() => fetch("/more").then(() => false, () => true)));
    await assert.rejects(page.addScriptTag({ content: "window.hacked = 1" }));
    assert.deepEqual(asked, ["/game.html"]);
});

test("pieces slide, unless the reader prefers reduced motion", async (t) => {
    for (const [reducedMotion, slides] of [["no-preference", true], ["reduce", false]]) {
        const page = await open(t, sokoban, { reducedMotion });
        // The clock is held, so that the first picture is surely taken while the slide has only begun.
        const differ = await page.evaluate(async () => {
            const picture = () => document.querySelector("canvas").toDataURL();
            performance.now = () => 0;
            dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
            const atOnce = picture();
            performance.now = () => 1000;
            await new Promise(requestAnimationFrame);
            return atOnce !== picture();
        });
        assert.equal(differ, slides);
    }
});

test("the page speaks the browser's language or the chosen one, and each game's own words", async (t) => {
    const page = await open(t, heroes, { locale: "de-AT" });
    await click(page, "Regeln und Mitwirkende");
    assert.match(await textOf(page, "about-text"), /springt über/);
    await page.getByRole("combobox").selectOption("ru");
    assert.match(await textOf(page, "about-text"), /перепрыгивает/);
    await page.reload();
    await page.getByRole("button", { name: "Заново" }).waitFor();
    const english = await open(t, sokoban);
    await press(english, "?");
    const words = await english.locator("body").innerText();
    assert.match(words, /Pushes/);
    assert.doesNotMatch(words, /hero|target|interaction|\bmap/i);
});

test("on a phone each control has a name, is large enough, and lies on the screen", async (t) => {
    for (const locale of ["en", "de", "ru"]) {
        const page = await open(t, heroes, { ...PHONE, locale });
        await press(page, "R Tab L");
        const faulty = await page.evaluate(async () => {
            await Promise.all(document.getAnimations().map((animation) => animation.finished));
            return [...document.querySelectorAll("button")].filter((button) => {
                const { left, right, bottom, width, height } = button.getBoundingClientRect();
                const fits = left >= 0 && right <= 360 && bottom <= 640 && Math.min(width, height) >= 44;
                return !(button.ariaLabel || button.textContent) || (width > 0 && !fits);
            }).map((button) => button.id);
        });
        assert.deepEqual(faulty, []);
    }
});

test("the player is under 60 KB, and holds each image once", () => {
    const text = readFileSync(new URL(sokoban), "utf8");
    const images = text.match(/data:image\/png[^"]*/g);
    assert.equal(new Set(images).size, images.length);
    assert.ok(Buffer.byteLength(text) - images.join("").length < 60_000);
});
