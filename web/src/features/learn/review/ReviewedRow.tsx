import { RotateCcw } from "lucide";
import type { Schemas } from "../../../shared/api/types";
import { number } from "../../../shared/i18n/format";
import { textsOf } from "../../../shared/i18n/texts";
import { here } from "../../../shared/shell/location";
import { ClueInWords } from "../../../shared/ui/ClueInWords";
import { Icon } from "../../../shared/ui/Icon";
import { KeyPegs } from "../../../shared/ui/KeyPegs";
import { HiddenPegs, Pegs } from "../../../shared/ui/Peg";
import { Certainties } from "../Certainties";
import type { Step } from "./steps";

const listText = textsOf("codeList");
const text = textsOf("review");

interface Props extends Step {
  /** Missing until the server answers, and past the rows that the solver takes. */
  verdict?: Schemas["RowReview"];
  certain?: Schemas["Deduction"][];
}

function Gauge({ label, value }: { label: string; value: number }) {
  return (
    <p class="gauge">
      <span class="soft">{label}</span> <span class="gauge-bar" style={{ "--filled": `${value}%` }} />
      <strong>{value}</strong>
    </p>
  );
}

export function ReviewedRow({ place, row, before, after, hinted, wasPossible, verdict, certain }: Props) {
  return (
    <li class="card reviewed-row">
      {hinted && (
        <p class="beside small" style={{ "--peg": "24px" }}>
          <span class="soft">{text.hinted}</span>
          <span class="pegs">
            <Pegs code={hinted} />
            <HiddenPegs pegs={row.code.length - hinted.length} />
          </span>
        </p>
      )}
      <div class="beside reviewed-guess" style={{ "--pegs": row.code.length }}>
        <span class="row-number">{place}</span>
        <Pegs code={row.code} />
        <KeyPegs clue={row} pegs={row.code.length} />
        <ClueInWords clue={row} />
        <span class="unseen">. </span>
      </div>
      <div class="reviewed-figures small">
        <p>
          {before === undefined || after === undefined ? (
            <span class="soft">{listText.counting}</span>
          ) : (
            <>
              <span class="unseen">{text.codes(before, after)}</span>
              <span aria-hidden="true">
                <span class="soft">{number(before)} →</span> <strong>{number(after)}</strong>
              </span>
            </>
          )}
        </p>
        {/* Rounded down, so that only a guess with none better shows 100. */}
        {verdict && <Gauge label={text.skill} value={Math.floor(verdict.skill)} />}
        {verdict && <Gauge label={text.luck} value={Math.round(verdict.luck)} />}
      </div>
      {certain && <Certainties deductions={certain} />}
      <div class="reviewed-next small">
        {verdict?.best && (
          <p class="beside">
            <span class="soft">{wasPossible(verdict.best) ? text.better : text.betterProbe}</span>{" "}
            <Pegs code={verdict.best} size={24} />
          </p>
        )}
        <a class="link-button" href={`/review/${place}${here().hash}`} aria-label={text.retryRow(place)}>
          <Icon of={RotateCcw} size={15} />
          {text.retry}
        </a>
      </div>
    </li>
  );
}
