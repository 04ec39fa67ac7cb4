import { computed } from "@preact/signals";
import { grammarOf } from "../../locales/grammar";
import { textsOf } from "./texts";

const writing = textsOf("writing");
const grammar = computed(() => grammarOf(writing.locale));

export const locale = (): string => writing.locale;

export const number = (value: number): string => grammar.value.number(value);

export const signed = (change: number): string => (change < 0 ? "−" : "+") + number(Math.abs(change));

/** "1:24", or "1:01:24" past an hour. */
export function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
