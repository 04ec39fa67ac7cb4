import { useState } from "preact/hooks";
import type { RouteProps } from "../../app/routes";
import { api, callAsPlayer } from "../../shared/api/client";
import { usePages } from "../../shared/api/usePages";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { Choice } from "../../shared/ui/Choice";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { PassLock } from "../pass/PassGate";
import { passLocked } from "../pass/state";
import { summaryFacts } from "./summaryFacts";
import type { DailyMode } from "./today";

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
  const [mode, setMode] = useState<DailyMode>(parameter === "daily-challenge" ? parameter : "daily-code");
  const choose = (chosen: DailyMode) => {
    history.replaceState(history.state, "", `/archive/${chosen}`);
    setMode(chosen);
  };
  return (
    <Screen title={dailyText.archive} back="/">
      <p class="soft small">{text.explanation}</p>
      <Choice
        label={text.which}
        options={[
          ["daily-code", modeNames["daily-code"]],
          ["daily-challenge", modeNames["daily-challenge"]],
        ]}
        value={mode}
        onChange={choose}
      />
      {mode === "daily-challenge" && passLocked() ? (
        <a class="button primary" href="/pass">
          <PassLock />
        </a>
      ) : (
        <Days key={mode} mode={mode} />
      )}
    </Screen>
  );
}
