const MILLISECONDS = 1300;
/** The key pegs land first. */
const DELAY_MILLISECONDS = 250;

/** Throws small copies of the winning row's pegs, over everything and out of any tap's way. */
export function celebrate(pieces: number): void {
  const pegs = [...document.querySelectorAll(".row.winning .peg")];
  if (!pegs.length || getComputedStyle(document.documentElement).getPropertyValue("--motion").trim() === "0")
    return;
  const boxes = pegs.map((peg) => peg.getBoundingClientRect());
  const sky = document.body.appendChild(document.createElement("div"));
  sky.className = "confetti";
  const flights = Array.from({ length: pieces }, (_, piece) => {
    const [peg, box] = [pegs[piece % pegs.length] as Element, boxes[piece % pegs.length] as DOMRect];
    // A browser can move an HTML element without the page's thread, and not an SVG.
    const holder = sky.appendChild(document.createElement("span"));
    holder.append(peg.cloneNode(true));
    const [across, up, size] = [
      (Math.random() - 0.35) * 320,
      40 + Math.random() * 110,
      0.5 + Math.random() * 0.6,
    ];
    const at = (share: number, down: number) =>
      `translate(${box.x + box.width / 2 + across * share}px, ${box.y + down}px) rotate(${across * share}deg) scale(${size})`;
    return holder.animate(
      [
        { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(0.2, 0.7, 0.6, 1)" },
        { transform: at(0.45, -up), opacity: 1, offset: 0.35, easing: "cubic-bezier(0.5, 0, 0.9, 0.6)" },
        { transform: at(1, 220), opacity: 0 },
      ],
      { duration: MILLISECONDS, delay: DELAY_MILLISECONDS + piece * 8 },
    ).finished;
  });
  void Promise.allSettled(flights).then(() => sky.remove());
}
