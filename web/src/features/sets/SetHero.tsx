import type { ComponentChildren } from "preact";
import { textsOf } from "../../shared/i18n/texts";
import { Steps } from "./SetEntries";
import { doneIn, isOpen, nextIn, timeLeft, type WholeSet } from "./set";

const text = textsOf("sets");

/** Where the player stands in a set, and the way to its next code. */
export function SetHero({ set, children }: { set: WholeSet; children?: ComponentChildren }) {
  const [next, done] = [nextIn(set), doneIn(set)];
  const finishers = set.standings.filter(({ finished }) => finished.length === set.codes).length;
  const headline = set.group
    ? text.pitch
    : done === set.codes && isOpen(set)
      ? text.allDone
      : text.toDo(set.codes, set.puzzles);
  return (
    <section class="hero stack set-hero" aria-label={set.group ? text.thisWeek : headline}>
      <p class="eyebrow">
        {set.group && isOpen(set) ? `${text.thisWeek} · ${timeLeft(set)}` : timeLeft(set)}
      </p>
      <h2>{headline}</h2>
      <p class="beside">
        <Steps set={set} />
        <span class="grow">
          {text.done(done, set.codes)}
          {set.group && finishers > 0 && ` · ${text.finishedBy(finishers)}`}
        </span>
      </p>
      {(next || children) && (
        <div class="buttons">
          {children}
          {next && (
            <a class="button primary" href={`/sets/${set.id}/${next}`}>
              {text.play(next, set.puzzles)}
            </a>
          )}
        </div>
      )}
    </section>
  );
}
