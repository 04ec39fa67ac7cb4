/** Moves the focus with no scroll. In a frame, it never takes the keyboard from the page round it. */
export function moveFocus(element?: HTMLElement | null): void {
  if (self === top || document.hasFocus()) element?.focus({ preventScroll: true });
}
