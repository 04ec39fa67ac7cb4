import type { ComponentChildren } from "preact";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { lookOf } from "../../shared/ui/look";
import { pegsPicture, type TileProps } from "../../shared/ui/Tile";
import { chosenRepeats, isRecordMode, recordFor } from "../records/records";
import type { SingleMode } from "./resumeTile";

const text = textsOf("home");

const SAMPLES: Partial<Record<SingleMode, [code: string, after?: string]>> = {
  classic: ["4132"],
  expert: ["47218"],
  "bulls-and-cows": ["4027"],
  practice: ["33", "36"],
  "first-steps": ["213"],
  custom: ["612", "+ −"],
};

/** A mode's board in a picture, with the player's record or else what it is. */
export function modeTile(mode: SingleMode): TileProps {
  const { rules, palette, choice } = MODES[mode];
  const [code, after] = SAMPLES[mode] ?? ["1532"];
  const record = isRecordMode(mode) && recordFor(mode, chosenRepeats(mode));
  return {
    href: choice === "custom" ? "/custom" : `/play/${mode}`,
    name: modeNames[mode],
    state: record ? text.record(words.tries(record.tries)) : text[mode],
    picture: [
      pegsPicture(code, lookOf(rules, palette)),
      after && <span class="picture-note" data-text={mode === "practice" ? text.left(after) : after} />,
    ],
  };
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack" aria-label={title}>
      <h2 class="section-title">{title}</h2>
      <div class="tiles">{children}</div>
    </section>
  );
}
