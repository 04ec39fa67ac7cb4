import { useMemo } from "preact/hooks";
import { newGame } from "../../game/referees/browserReferee";
import { MODES } from "../../rules/modes";
import { api, callAsPlayer } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { NotFound } from "../../shared/shell/DeadEnd";
import type { RouteProps } from "../../shared/shell/navigation";
import { place } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { UnscoredGame } from "../learn/coach/UnscoredGame";
import { PassNeeded } from "../pass/PassGate";
import { Summary } from "./EveryoneDid";
import { DAILY_MODES, type DailyMode } from "./today";

const problems = textsOf("pastDailyProblems");
const text = textsOf("pastDailies");
const dailyText = textsOf("dailies");

function PastDaily({ mode, day }: { mode: DailyMode; day: string }) {
  const read = () =>
    callAsPlayer(() => api.GET("/api/v1/dailies/{mode}/{day}", { params: { path: { mode, day } } }));
  const { data, waiting, reload } = useAnswer(read, day, problems);
  const game = useMemo(() => data?.secret && newGame(data.rules, data.secret), [data?.secret]);
  const [title, archive] = [modeNames[mode], `/archive/${mode}`];
  if (data?.locked) return <PassNeeded title={title} back={archive} onUnlocked={reload} />;
  if (!data || !game) {
    return (
      <Screen title={title} back={archive}>
        {waiting || (
          <div class="card stack">
            <p>{text.stillOpen}</p>
            <a class="button primary" href={`/play/${mode}`}>
              {dailyText.playToday}
            </a>
          </div>
        )}
      </Screen>
    );
  }
  const Details = () =>
    data.summary && (
      <section class="everyone" aria-label={text.everyone}>
        <Summary summary={data.summary} />
      </section>
    );
  const next = (
    <a class="button primary" href={archive}>
      {dailyText.archive}
    </a>
  );
  return (
    <UnscoredGame
      name={`archive.${mode}.${data.day}`}
      earlierName={`archive.${mode}`}
      game={game}
      palette={MODES[mode].palette}
      title={title}
      subtitle={text.unscored(dayText(data.day))}
      back={archive}
      ending={{ Details, next }}
    />
  );
}

export default function ArchiveGame({ parameter: day }: RouteProps) {
  const mode = DAILY_MODES.find((daily) => place.value.path.startsWith(`/archive/${daily}/`));
  return mode ? <PastDaily mode={mode} day={day} /> : <NotFound />;
}
