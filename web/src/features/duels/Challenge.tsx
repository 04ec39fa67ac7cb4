import type { ComponentChildren } from "preact";
import type { Rules } from "../../rules/game";
import { Named } from "../../shared/i18n/Named";
import { textsOf } from "../../shared/i18n/texts";
import { chosenName, type Person } from "../players/names";
import { RunningScore } from "../players/RunningScore";
import { rulesInWords } from "./DuelRules";

const text = textsOf("newDuel");

interface Props {
  title: string;
  /** The player whom the title names. */
  person: Person | null;
  rules?: Rules;
  children?: ComponentChildren;
}

/** Who is asking for a duel or is asked for one, how the two stand, and the rules. */
export function Challenge({ title, person, rules, children }: Props) {
  return (
    <section class="hero challenge">
      <h2>
        <Named name={chosenName(person) ?? ""}>{title}</Named>
      </h2>
      {person && <RunningScore handle={person.handle} />}
      {rules && <p>{rulesInWords(rules)}</p>}
      {children && <p class="soft small">{children}</p>}
      {person?.from_room && <p class="soft small">{text.roomNamesOnly}</p>}
    </section>
  );
}
