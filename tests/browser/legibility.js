// Lists what can't be read on the page as it is laid out: text or pegs that are cut, broken, spilt or overlaid.
(names) => {
  const SLACK = 1.5;
  const LEAST_COLUMN_GAP = 6;
  const faults = new Set();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, readStyle(element)).get(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    lineage(element).every((one) => style(one).clipPath !== "inset(50%)");
  const isPainted = (element) =>
    style(element).display !== "inline" && style(element).backgroundColor !== "rgba(0, 0, 0, 0)";

  function readStyle(element) {
    const { display, position, overflowX, overflowY, clipPath, backgroundColor } = getComputedStyle(element);
    const frame = element.getBoundingClientRect();
    return { display, position, overflowX, overflowY, clipPath, backgroundColor, frame };
  }

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A line's box is taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 4,
        bottom: bottom - height / 4,
      }));
  }

  const pieces = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    if (!node.data.trim()) continue;
    const name = `"${node.data.trim().slice(0, 40)}"`;
    if (element.closest("header") && !element.checkVisibility()) faults.add(`${name} is hidden`);
    if (!isShown(element)) continue;
    // Players' names and links can be of any length, so they may be broken or shortened.
    const isFree = !element.translate;
    for (const box of linesOf(node)) pieces.push({ name, element, box, isFree });
    for (const { 0: word, index } of isFree ? [] : node.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      const lines = new Set(linesOf(node, index, index + word.length).map(({ top }) => Math.round(top)));
      if (lines.size > 1 && !names.some((known) => known.includes(word))) faults.add(`"${word}" is broken`);
    }
  }
  for (const element of root.querySelectorAll(".peg, .hidden-peg, .socket, .key-pegs, .lucide:not(.pin)")) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const name = `.${[...element.classList].slice(0, 2).join(".")}`;
    if (isShown(element)) pieces.push({ name, element, box: { left, right, top, bottom } });
  }

  /** Trims a piece to what its ancestors let show, and notes those that it escapes. */
  function confine({ name, element, box, isFree }) {
    for (const [low, high, overflow] of [
      ["left", "right", "overflowX"],
      ["top", "bottom", "overflowY"],
    ]) {
      let reachable = false;
      for (const around of lineage(element).slice(0, -2)) {
        const { frame } = style(around);
        const escapes = !reachable && (box[low] < frame[low] - SLACK || box[high] > frame[high] + SLACK);
        const mode = style(around)[overflow];
        const scrolls = mode === "auto" || mode === "scroll";
        if (escapes && mode === "visible" && isPainted(around)) faults.add(`${name} spills out`);
        if (escapes && mode !== "visible" && !scrolls && !isFree) faults.add(`${name} is cut`);
        if (escapes && scrolls && frame[high] - frame[low] < 2 * (box[high] - box[low]) && low === "top")
          faults.add(`${name} has no room`);
        if (mode === "visible") continue;
        reachable = true;
        box[low] = Math.max(box[low], frame[low]);
        box[high] = Math.min(box[high], frame[high]);
      }
    }
  }
  pieces.forEach(confine);

  const layerOf = (element) => lineage(element).find((one) => /fixed|sticky/.test(style(one).position));
  const shared = (one, other, low, high) => Math.min(one[high], other[high]) - Math.max(one[low], other[low]);
  for (const piece of pieces) piece.layer = layerOf(piece.element);
  for (const [index, one] of pieces.entries()) {
    for (const other of pieces.slice(0, index)) {
      if (one.layer !== other.layer || shared(one.box, other.box, "top", "bottom") <= SLACK) continue;
      const across = shared(one.box, other.box, "left", "right");
      const nested = one.element.contains(other.element) || other.element.contains(one.element);
      if (across > SLACK && !nested) faults.add(`${one.name} overlaps ${other.name}`);
      const [cell, otherCell] = [one, other].map(({ element }) => element.closest(".text-page :is(td, th)"));
      const bothShow = [one, other].every(({ box }) => box.right > box.left);
      if (cell && otherCell && cell !== otherCell && bothShow && across > -LEAST_COLUMN_GAP)
        faults.add(`${one.name} touches ${other.name}`);
    }
  }

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  return [...faults];
};
