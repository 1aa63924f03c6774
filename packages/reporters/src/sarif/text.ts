import { escapeTerminal } from "@x/core";

const LONGEST_TEXT = 1000;

/** In a SARIF message, brackets make a link and braces a placeholder. */
export function messageText(text: string): string {
  const short = text.length > LONGEST_TEXT ? `${[...text].slice(0, LONGEST_TEXT).join("")}…` : text;
  return escapeTerminal(short)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");
}

export function asSentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
