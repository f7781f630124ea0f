// What the page's tests share: exporting a collection with the built program, and opening it in Chromium.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const CLI = process.env.TRIPTYCH_CLI ?? fileURLToPath(new URL("../../build/bin/triptych-cli", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "triptych-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let pages = 0;

/** @type {(...args: string[]) => string} */
export function runCli(...args) {
    return execFileSync(CLI, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/**
 * Writes a file that lasts as long as the process, and returns its path.
 * @type {(name: string, text: string) => string}
 */
export function writeScratch(name, text) {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
}

/**
 * Exports the collection at this path, and returns the page's address.
 * @type {(path: string, ...options: string[]) => string}
 */
export function exportPage(path, ...options) {
    const page = join(folder, `page-${++pages}.html`);
    runCli("convert", path, page, ...options);
    return pathToFileURL(page).href;
}

/**
 * Starts the Chromium that CHROMIUM names, or else the one on the PATH.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch() {
    const executablePath = process.env.CHROMIUM ??
        (process.env.PATH ?? "").split(delimiter).map((each) => join(each, "chromium")).find(existsSync);
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Goes to the page, and waits until its board is drawn.
 * @type {(page: import("playwright-core").Page, address: string) => Promise<void>}
 */
export async function visit(page, address) {
    await page.goto(address);
    await page.locator("#board[aria-busy=false]").waitFor();
}
