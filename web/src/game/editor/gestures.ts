const LONG_PRESS_MILLISECONDS = 450;
const CLICK_DELAY_MILLISECONDS = 1000;

interface Gestures {
  tap(): void;
  /** A long press, or a right click. A second call undoes the first. */
  note?(): void;
  /** The peg was dragged to this slot, or away from all of them. */
  drop(slot: number | null): void;
}

// One pointer's press at a time: `spent` once it has become more than a tap, and `noted` if that was a note.
let press = { spent: false, noted: false };
// The button that a finger has just tapped, whose click is still to come.
let tapped: { button: HTMLElement; at: number } | null = null;

function takeNote(note: Gestures["note"]): void {
  if (!press.spent && note) {
    press.noted = true;
    note();
  }
  press.spent = true;
}

function liftedCopy(peg: Element): HTMLElement {
  const lifted = document.createElement("div");
  lifted.className = "lifted-peg";
  lifted.append(peg.cloneNode(true));
  return document.body.appendChild(lifted);
}

function isInside(box: DOMRect, { clientX: x, clientY: y }: PointerEvent): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function follow(down: PointerEvent, source: HTMLElement, { tap, note, drop }: Gestures): void {
  const current = { spent: false, noted: false };
  press = current;
  if (down.pointerType !== "touch") tapped = null;
  if (down.button !== 0) return;
  const box = source.getBoundingClientRect();
  const peg = source.querySelector(".peg");
  const listening = new AbortController();
  let lifted: HTMLElement | undefined;

  const longPress = setTimeout(() => {
    if (down.pointerType !== "mouse" && press === current && note) takeNote(note);
  }, LONG_PRESS_MILLISECONDS);

  const move = (event: PointerEvent) => {
    // A drag starts only once the pointer leaves the button, so an unsteady tap is still a tap.
    if (event.pointerId !== down.pointerId || !peg || (!lifted && isInside(box, event))) return;
    // The finger only rested before it set off, so the note is taken back.
    if (current.noted) note?.();
    current.noted = false;
    current.spent = true;
    lifted ??= liftedCopy(peg);
    lifted.style.translate = `${event.clientX}px ${event.clientY}px`;
  };

  const end = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    clearTimeout(longPress);
    lifted?.remove();
    if (event.type === "pointercancel") return;
    if (event.pointerType === "touch" && !current.spent) {
      // The click comes a frame after the finger lifts, and not at all while another finger is down.
      tapped = { button: source, at: event.timeStamp };
      tap();
    }
    if (!lifted) return;
    const slot = document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>("[data-slot]");
    drop(slot ? Number(slot.dataset.slot) : null);
  };

  addEventListener("pointermove", move, listening);
  addEventListener("pointerup", end, listening);
  addEventListener("pointercancel", end, listening);
}

/** The handlers that let a button holding a peg be tapped, pressed long, right-clicked and dragged. */
export const pegGestures = (gestures: Gestures) => ({
  onPointerDown: (event: PointerEvent) => follow(event, event.currentTarget as HTMLElement, gestures),
  // Making up the mouse's events for a finger would hold back the peg's frame. The guard against double
  // taps needs the click of any other control.
  onTouchEnd(event: TouchEvent) {
    if (!event.cancelable || !tapped?.button.closest("[data-repeats]")) return;
    event.preventDefault();
    tapped = null;
  },
  onClick(event: MouseEvent) {
    const done =
      tapped?.button === event.currentTarget && event.timeStamp - tapped.at < CLICK_DELAY_MILLISECONDS;
    tapped = null;
    // A click from a keyboard or a screen reader has no press before it.
    if (!done && (event.detail === 0 || !press.spent)) gestures.tap();
    press.spent = false;
  },
  onContextMenu(event: MouseEvent) {
    event.preventDefault();
    takeNote(gestures.note);
  },
});
