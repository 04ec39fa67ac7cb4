import { ChevronLeft, ChevronRight } from "lucide";
import { textsOf } from "../i18n/texts";
import { Icon } from "./Icon";
import "./lists.css";

const text = textsOf("stepper");

interface Props {
  caption: string;
  /** How many days, weeks or months ago. */
  ago: number;
  onChange(ago: number): void;
}

/** Steps back in time, and forward as far as the present. */
export function Stepper({ caption, ago, onChange }: Props) {
  return (
    <div class="beside stepper" data-repeats>
      <button type="button" class="icon-button" aria-label={text.earlier} onClick={() => onChange(ago + 1)}>
        <Icon of={ChevronLeft} />
      </button>
      <strong class="grow" aria-live="polite">
        {caption}
      </strong>
      <button
        type="button"
        class="icon-button"
        aria-label={text.later}
        aria-disabled={ago === 0}
        onClick={() => onChange(Math.max(0, ago - 1))}
      >
        <Icon of={ChevronRight} />
      </button>
    </div>
  );
}
