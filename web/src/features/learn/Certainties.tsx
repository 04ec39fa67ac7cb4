import type { Schemas } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";
import { useLook } from "../../shared/ui/look";
import { Peg } from "../../shared/ui/Peg";
import { certainties } from "./review/certainties";
import "./certainties.css";

const text = textsOf("review");

export function Certainties({ deductions }: Pick<Schemas["RowReview"], "deductions">) {
  const facts = certainties(deductions, useLook());
  if (facts.length === 0) return null;
  return (
    <ul class="certainties" aria-label={text.certain}>
      {facts.map(({ colours, sentence }) => (
        <li>
          <span class="pegs">
            {colours.map((colour) => (
              <Peg colour={colour} />
            ))}
          </span>
          {sentence}
        </li>
      ))}
    </ul>
  );
}
