import { paletteFace } from "../../shared/ui/look";
import { Peg } from "../../shared/ui/Peg";

export const Logo = () => (
  <span class="pegs logo">
    {[1, 3, 5].map((colour) => (
      <Peg colour={colour} face={paletteFace("vivid", colour)} />
    ))}
  </span>
);
