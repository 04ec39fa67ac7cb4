import { useState } from "preact/hooks";
import { MODES } from "../../rules/modes";
import { api, callAsPlayer } from "../../shared/api/client";
import { usePages } from "../../shared/api/usePages";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import type { RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { Choice } from "../../shared/ui/Choice";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { PassLock } from "../pass/PassGate";
import { passLocked } from "../pass/state";
import { summaryFacts } from "./summaryFacts";
import type { DailyMode } from "./today";
import { DAILY_MODES } from "./today";

const text = textsOf("pastDailies");
const dailyText = textsOf("dailies");

function Days({ mode }: { mode: DailyMode }) {
  const { items, waiting, more, list } = usePages((cursor) =>
    callAsPlayer(() => api.GET("/api/v1/dailies/{mode}", { params: { path: { mode }, query: { cursor } } })),
  );
  if (!items) return <>{waiting}</>;
  if (items.length === 0) return <p class="card">{text.empty}</p>;
  return (
    <>
      <ul class="card entries" aria-label={dailyText.archive} ref={list}>
        {items.map(({ day, summary, game }) => (
          <LinkEntry
            key={day}
            href={`/archive/${mode}/${day}`}
            name={dayText(day, { weekday: "short", day: "numeric", month: "long", year: "numeric" })}
            detail={summary ? summaryFacts(summary).join(" · ") : undefined}
            end={
              game && (
                <span class="small">
                  {game.status === "won" ? dailyText.won(game.rows.length) : dailyText.lost}
                </span>
              )
            }
          />
        ))}
      </ul>
      {more}
    </>
  );
}

export default function ArchiveScreen({ parameter }: RouteProps) {
  const [mode, setMode] = useState<DailyMode>(
    DAILY_MODES.find((daily) => daily === parameter) ?? "daily-code",
  );
  const choose = (chosen: DailyMode) => {
    history.replaceState(history.state, "", `/archive/${chosen}`);
    setMode(chosen);
  };
  return (
    <Screen title={dailyText.archive} back="/play">
      <p class="soft small">{text.explanation}</p>
      <Choice
        label={text.which}
        options={DAILY_MODES.map((daily) => [daily, modeNames[daily]])}
        value={mode}
        onChange={choose}
      />
      {MODES[mode].needsPass && passLocked() ? (
        <a class="button primary" href="/pass">
          <PassLock />
        </a>
      ) : (
        <Days key={mode} mode={mode} />
      )}
    </Screen>
  );
}
