/** Keeps work that can wait out of the frame that answers a tap. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
