import { MODES } from "../../rules/modes";
import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import type { DailyGame } from "./today";

const text = textsOf("pastDailies");

export function AmongGroups({ game: { id, mode, day } }: { game: DailyGame }) {
  const read = () =>
    call(api.GET("/api/v1/dailies/{mode}/{day}/groups", { params: { path: { mode, day } } }));
  const { data } = useAnswer(read, id);
  if (!data?.items.length) return null;
  const ranked = MODES[mode].countsFor === "points";
  return (
    <ul class="among-groups small" aria-label={text.groups}>
      {data.items.map(({ code, name, others, beaten, level }) => (
        <li>
          <a
            href={ranked ? `/ranks?board=daily&scope=group&group=${code}` : `/groups/${code}`}
            translate={false}
          >
            {name}
          </a>{" "}
          <span class="soft">
            {others ? text.among(beaten, level, others - beaten - level) : text.firstInGroup}
          </span>
        </li>
      ))}
    </ul>
  );
}
