import { ChevronLeft, ChevronRight } from "lucide";
import { useState } from "preact/hooks";
import { unpack } from "../../deduction/codesLeft";
import type { Code } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { Pegs } from "../../shared/ui/Peg";
import "./codeList.css";

const text = textsOf("codeList");

const PAGE = 24;

/** Packed codes, a page at a time, so that a million cost no more to draw than a few. */
export function CodeList({ codes, onPick }: { codes: number[]; onPick(code: Code): void }) {
  const [turned, setTurned] = useState({ codes, page: 0 });
  const page = turned.codes === codes ? turned.page : 0;
  const pages = Math.ceil(codes.length / PAGE);
  const shown = codes.slice(page * PAGE, (page + 1) * PAGE).map(unpack);
  const turn = (step: number) => setTurned({ codes, page: (page + step + pages) % pages });
  return (
    <>
      <p class="soft small">{text.tap}</p>
      {pages > 1 && (
        <div class="code-pages beside">
          <button type="button" class="icon-button" aria-label={text.previous} onClick={() => turn(-1)}>
            <Icon of={ChevronLeft} />
          </button>
          <p class="grow" aria-live="polite">
            {text.range(page * PAGE + 1, page * PAGE + shown.length, codes.length)}
          </p>
          <button type="button" class="icon-button" aria-label={text.next} onClick={() => turn(1)}>
            <Icon of={ChevronRight} />
          </button>
        </div>
      )}
      <fieldset class="code-list" aria-label={text.title} style={{ "--pegs": shown[0]?.length }}>
        {shown.map((code) => (
          <button type="button" onClick={() => onPick(code)}>
            <Pegs code={code} />
          </button>
        ))}
      </fieldset>
    </>
  );
}
