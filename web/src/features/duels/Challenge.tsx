import type { ComponentChildren } from "preact";
import type { Rules } from "../../rules/game";
import { Named } from "../../shared/i18n/Named";
import { rulesInWords } from "./DuelRules";

/** Who is asking for a duel, and on what rules. */
export function Challenge({
  title,
  name = "",
  rules,
  children,
}: {
  title: string;
  /** The player whom the title names. */
  name?: string;
  rules: Rules;
  children?: ComponentChildren;
}) {
  return (
    <section class="hero challenge">
      <h2>
        <Named name={name}>{title}</Named>
      </h2>
      <p>{rulesInWords(rules)}</p>
      {children && <p class="soft small">{children}</p>}
    </section>
  );
}
