import type { ComponentChildren } from "preact";
import { type Code, coloursIn } from "../../rules/clue";
import { faceOf, type Look } from "./look";
import { Peg } from "./Peg";

export interface TileProps {
  href: string;
  name: string;
  /** Where the player stands in it, or else what it is. */
  state: ComponentChildren;
  /** Set where that is a game to go on with. */
  open?: boolean;
  picture?: ComponentChildren;
}

/** One of the `.tiles` of a screen. */
export function Tile({ href, name, state, open, picture }: TileProps) {
  return (
    <a class="tile card" href={href}>
      {picture && (
        <span class="tile-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      <strong>{name}</strong> <span class={open ? "small tile-open" : "small soft"}>{state}</span>
    </a>
  );
}

/** For a tile's picture: some pegs, then as many empty slots. */
export const pegsPicture = (code: Code, look: Look, slots = 0): ComponentChildren => [
  coloursIn(code).map((colour) => <Peg colour={colour} face={faceOf(look, colour)} />),
  Array.from({ length: slots }, () => <span class="empty-peg" />),
];
