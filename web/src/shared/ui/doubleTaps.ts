/**
 * Keeps the second tap of a double tap, or of a key, off whatever took the place of the first one's control.
 * A control whose name or list changes, yet is meant to be tapped twice quickly, says so with `data-repeats`.
 */
const DOUBLE_TAP_MILLISECONDS = 350;
const REACH_PIXELS = 24;
const CONTROLS = "a, button, input, label, select, summary, textarea";

/** What a tap would act on. A list's rows reuse their elements, so the row is part of a control's meaning. */
interface Aim {
  control: Element | null;
  meaning: string;
}

interface FirstTap {
  event: MouseEvent | KeyboardEvent;
  aim: Aim;
  /** What was seen to take its control's place. */
  replacement?: Aim;
  /** Whether the page is no longer watched for one. */
  expired?: boolean;
}

let first: FirstTap | undefined;
let expiry: ReturnType<typeof setTimeout> | undefined;
/** The press in progress, when it is a double tap's second. */
let second: { aim: Aim; refused: boolean } | undefined;

const shield = document.createElement("span");
shield.className = "tap-shield";
shield.popover = "manual";

function aimAt(element: Element | null): Aim {
  const control = element?.closest(CONTROLS);
  if (!control || control.closest("[data-repeats]")) return { control: control ?? element, meaning: "" };
  const row = control.closest("li, tr");
  const name = [control.getAttribute("aria-label"), control.getAttribute("href")];
  return { control, meaning: [name, (row ?? control).textContent, row?.parentNode?.children.length].join() };
}

const aimOf = (event: MouseEvent | KeyboardEvent): Aim =>
  aimAt("key" in event ? document.activeElement : document.elementFromPoint(event.clientX, event.clientY));

const differ = (one: Aim, other: Aim) => one.control !== other.control || one.meaning !== other.meaning;

/** Covers the spot. A program that drives the page sees this and waits, where a cancelled click would be lost. */
function raiseShield({ clientX, clientY }: MouseEvent): void {
  // Under a modal dialog, all that is outside it is inert.
  const parent = document.querySelector("dialog[open]") ?? document.body;
  if (shield.parentNode === parent) return;
  shield.style.cssText = `left:${clientX}px;top:${clientY}px;--reach:${REACH_PIXELS + 1}px`;
  parent.append(shield);
  shield.showPopover?.();
}

/** Such a control is known without looking under the point, which would lay the page out before its frame. */
const repeating = (element: unknown): Element | null =>
  element instanceof Element && element.isConnected ? element.closest("[data-repeats] button") : null;

const changes = new MutationObserver(() => {
  if (!first || repeating(first.aim.control)) return;
  const now = aimOf(first.event);
  if (!first.replacement && !differ(first.aim, now)) return;
  first.replacement = now;
  if (!("key" in first.event)) raiseShield(first.event);
});

function expire(): void {
  clearTimeout(expiry);
  changes.disconnect();
  shield.remove();
  if (first) first.expired = true;
}

function forget(): void {
  expire();
  first = undefined;
}

function watch(event: MouseEvent | KeyboardEvent): void {
  forget();
  const known = repeating(event.target);
  first = { event, aim: known ? aimAt(known) : aimOf(event) };
  expiry = setTimeout(expire, DOUBLE_TAP_MILLISECONDS);
  changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}

function replacementOf({ event, aim, replacement, expired }: FirstTap): Aim | undefined {
  return expired && differ(aim, aimOf(event)) ? aimOf(event) : replacement;
}

/** By the events' own times: a slow phone may handle the second long after the shield has gone. */
function follows(event: MouseEvent | KeyboardEvent, earlier: MouseEvent | KeyboardEvent): boolean {
  if (event.timeStamp - earlier.timeStamp >= DOUBLE_TAP_MILLISECONDS) return false;
  if ("key" in event) return "key" in earlier && event.key === earlier.key;
  if ("key" in earlier) return false;
  return Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY) < REACH_PIXELS;
}

function refuse(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onPress(event: PointerEvent): void {
  const followed = first && follows(event, first.event) ? first : undefined;
  // The shield is looked for under the point: a browser aims a finger's events at the nearest control.
  const refused = followed?.expired
    ? Boolean(replacementOf(followed))
    : shield.isConnected && aimOf(event).control === shield;
  second = followed || refused ? { aim: aimOf(event), refused } : undefined;
  if (refused) event.stopPropagation();
  else forget();
}

function onClick(event: MouseEvent): void {
  // A keyboard's or a script's click has no press before it.
  if (event.detail === 0) return;
  const press = second;
  second = undefined;
  // The page may also change while the finger is down, as when the server answers.
  if (press && (press.refused || differ(press.aim, aimOf(event)))) refuse(event);
  else watch(event);
}

function onKey(event: KeyboardEvent): void {
  const held = event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement);
  const replacement = first && follows(event, first.event) && replacementOf(first);
  if (held || (replacement && !differ(replacement, aimOf(event)))) refuse(event);
  else if (event.key === "Enter" || event.key === " ") watch(event);
  else forget();
}

export function guardDoubleTaps(): void {
  addEventListener("pointerdown", onPress, true);
  // Or it would move the focus, and select a word.
  addEventListener("mousedown", (event) => second?.refused && refuse(event), true);
  addEventListener("click", onClick, true);
  // A finger on such a control may bring no click.
  addEventListener("pointerup", (event) => repeating(event.target) && watch(event), true);
  addEventListener("keydown", onKey, true);
}
