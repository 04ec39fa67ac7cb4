import { openGame } from "../../game/referees/browserReferee";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { setting } from "../../shared/preferences/settings";
import { PassLock } from "../pass/PassGate";
import { passLocked } from "../pass/state";
import { resumesUnranked, unrankedRows } from "../play/unranked";
import { recordFor } from "../records/records";
import type { OpenRows } from "./openRows";

const dailyText = textsOf("dailies");
const text = textsOf("home");

interface TileProps {
  href: string;
  name: string;
  what: string;
  /** What playing it counts for. */
  earns: string;
  /** The rows played in its open game. */
  rows?: number;
  needsPass?: boolean;
}

export function Tile({ href, name, what, earns, rows, needsPass }: TileProps) {
  return (
    <a class="tile card" href={href}>
      <strong>{name}</strong>
      <span class="soft small">{what}</span>
      <span class={rows ? "tile-note resume" : "tile-note"}>
        {rows ? text.resumeAt(rows + 1) : needsPass ? <PassLock otherwise={earns} /> : earns}
      </span>
    </a>
  );
}

function recordOrInvitation(mode: "classic" | "expert"): string {
  const record = recordFor(mode, setting(`${mode}Repeats`));
  return record ? text.record(words.tries(record.tries)) : text.forRecords;
}

export function ModeTiles({ openRows }: { openRows: OpenRows }) {
  const inBrowser = (mode: "classic" | "expert" | "practice") => ({
    href: `/play/${mode}`,
    name: modeNames[mode],
    what: text[mode],
    rows: openGame(mode)?.guesses.length,
  });
  const onServer = (mode: "solo" | "custom") => ({
    name: modeNames[mode],
    what: text[mode],
    earns: text.forPoints,
    rows: openRows(mode),
  });
  const solo = onServer("solo");
  if (resumesUnranked()) Object.assign(solo, { what: text.unrankedOpen, rows: unrankedRows() });
  else if (unrankedRows() > 0) solo.what = text.unrankedToo;
  const custom = onServer("custom");
  // Without the Pass the form is locked, but an open game can be finished.
  const resumesCustom = custom.rows || (custom.rows === 0 && passLocked());
  return (
    <div class="tiles">
      <Tile {...solo} href="/play/solo" />
      <Tile {...inBrowser("classic")} earns={recordOrInvitation("classic")} />
      <Tile {...inBrowser("expert")} earns={recordOrInvitation("expert")} />
      <Tile {...inBrowser("practice")} earns={text.unscored} />
      <Tile {...custom} href={resumesCustom ? "/play/custom" : "/custom"} needsPass />
      <Tile href="/assistant" name={words.assistant} what={text.assistant} earns={text.advises} />
      <Tile href="/archive" name={dailyText.archive} what={text.archive} earns={text.unscored} />
      <Tile href="/try" name={words.tryMyCode} what={text.tryMyCode} earns={text.unscored} />
    </div>
  );
}
