import type { ComponentChildren } from "preact";
import type { Rules } from "../rules/game";
import { rulesInWords } from "./DuelRules";

/** Who is asking for a duel, and on what rules. */
export function Challenge({
  title,
  rules,
  children,
}: {
  title: string;
  rules: Rules;
  children?: ComponentChildren;
}) {
  return (
    <section class="hero challenge">
      <h2>{title}</h2>
      <p>{rulesInWords(rules)}</p>
      {children && <p class="soft small">{children}</p>}
    </section>
  );
}
