import { openGame } from "../../game/referees/browserReferee";
import { MODES, type ModeWith, modesWith } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Tile, type TileProps } from "../../shared/ui/Tile";
import { PassLock } from "../pass/PassGate";
import { passLocked } from "../pass/state";
import { resumesUnranked, unrankedRows } from "../play/unranked";
import { type BrowserRecordMode, chosenRepeats, recordFor } from "../records/records";
import type { OpenRows, SingleServerMode } from "./openRows";

const dailyText = textsOf("dailies");
const text = textsOf("home");

const resumeAfter = (rows?: number) => (rows ? text.resumeAt(rows + 1) : undefined);

function recordOrInvitation(mode: BrowserRecordMode) {
  const record = recordFor(mode, chosenRepeats(mode));
  return record ? <span>{text.record(words.tries(record.tries))}</span> : text.forRecords;
}

export function ModeTiles({ openRows }: { openRows: OpenRows }) {
  const inBrowser = (mode: ModeWith<{ kind: "single"; referee: "browser" }>) => ({
    href: `/play/${mode}`,
    name: modeNames[mode],
    what: text[mode],
    resume: resumeAfter(openGame(mode)?.guesses.length),
  });
  const onServer = (mode: SingleServerMode): TileProps => ({
    href: `/play/${mode}`,
    name: modeNames[mode],
    what: text[mode],
    earns: MODES[mode].needsPass ? <PassLock otherwise={text.forPoints} /> : text.forPoints,
    resume: resumeAfter(openRows(mode)),
  });
  const solo = onServer("solo");
  if (resumesUnranked())
    Object.assign(solo, { what: text.unrankedOpen, resume: resumeAfter(unrankedRows()) });
  else if (unrankedRows() > 0) solo.what = text.unrankedToo;
  const customRows = openRows("custom");
  // Without the Pass the form is locked, but an open game can be finished.
  const resumesCustom = customRows || (customRows === 0 && passLocked());
  return (
    <div class="tiles pills alone">
      <Tile {...solo} action={solo.resume ? text.resume : words.play} />
      {modesWith({ countsFor: "records", referee: "browser" }).map((mode) => (
        <Tile {...inBrowser(mode)} earns={recordOrInvitation(mode)} />
      ))}
      <Tile {...inBrowser("practice")} earns={text.unscored} />
      <Tile {...onServer("custom")} href={resumesCustom ? "/play/custom" : "/custom"} />
      <Tile href="/assistant" name={words.assistant} what={text.assistant} earns={text.advises} />
      <Tile href="/archive" name={dailyText.archive} what={text.archive} earns={text.unscored} />
    </div>
  );
}
