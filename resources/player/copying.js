import { element } from "./data.js";

const NOTICE_MS = 1600;

/**
 * Puts the text on the clipboard, and has the button say so. A browser that refuses, as on a host without HTTPS,
 * shows the text to be copied by hand.
 * @type {(text: string, button: HTMLElement, notice: string) => Promise<void>}
 */
export async function copyText(text, button, notice) {
    try {
        await navigator.clipboard.writeText(text);
        button.dataset.notice = notice;
        setTimeout(() => delete button.dataset.notice, NOTICE_MS);
    } catch {
        const field = element("copy-text", HTMLTextAreaElement);
        field.value = text;
        element("copier", HTMLDialogElement).showModal();
        field.focus();
        field.select();
    }
}
