import { textsOf } from "../../shared/i18n/texts";
import { KeyPeg } from "../../shared/ui/KeyPegs";

const text = textsOf("howToPlay");

export function ClueLegend() {
  return (
    <div class="clue-legend">
      <p>{text.goal}</p>
      {(["exact", "misplaced"] as const).map((kind) => (
        <p class="beside">
          <span class="key-pegs">
            <KeyPeg kind={kind} />
          </span>
          <span>
            <strong>{text[kind]}</strong> · {text[`${kind}Means`]}
          </span>
        </p>
      ))}
      <p class="soft">{text.anonymous}</p>
    </div>
  );
}

export function KeyboardLegend() {
  return (
    <>
      <h2>{text.keys}</h2>
      <dl class="keyboard-legend small">
        {text.keyNames.map((key, index) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{text.keyUses[index]}</dd>
          </>
        ))}
      </dl>
    </>
  );
}

/** A first visit's explanation. It sits among the empty rows, so it covers nothing. */
export function Introduction({ onDone }: { onDone(): void }) {
  return (
    <div class="introduction card small">
      <ClueLegend />
      <button type="button" class="button" onClick={onDone}>
        {text.gotIt}
      </button>
    </div>
  );
}

export function HowToPlay() {
  return (
    <>
      <ClueLegend />
      <h2>{text.controls}</h2>
      {text.touch.map((line) => (
        <p class="small">{line}</p>
      ))}
      <KeyboardLegend />
    </>
  );
}
