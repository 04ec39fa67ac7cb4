import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import {
  type Day,
  type Friend,
  FriendName,
  nameOf,
  outcomeOf,
  type Result,
  showResult,
} from "../friends/Results";

const text = textsOf("friends");

/** Fewer tries make a darker cell. The number says the same, so nothing rests on colour. */
const shadeOf = ({ tries }: Result) =>
  tries === null ? "lost" : tries <= 3 ? "best" : tries === 4 ? "good" : tries === 5 ? "fair" : "";

/** Members by dates: the `most` who have played most, and the viewer. */
export function WeekTable({ days, most }: { days: Day[]; most: number }) {
  const dates = [...days].reverse();
  const lines = new Map<string, [Friend, Map<string, Result>]>();
  for (const { day, results } of days)
    for (const result of results)
      lines.set(result.handle, [result, (lines.get(result.handle)?.[1] ?? new Map()).set(day, result)]);
  const shown = [...lines.values()]
    .sort(([, one], [, other]) => other.size - one.size)
    .filter(([friend], place) => place < most || friend.is_me);
  if (!shown.length) return null;
  return (
    <section class="card week-card">
      <h2>{text.week}</h2>
      <table class="week-table" aria-label={text.week}>
        <thead>
          <tr>
            <td />
            {dates.map(({ day }) => (
              <th class="soft" scope="col" abbr={dayText(day, { weekday: "long" })}>
                {dayText(day, { weekday: "narrow" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([friend, results]) => (
            <tr>
              <th scope="row">
                <FriendName friend={friend} />
              </th>
              {dates.map(({ day }) => {
                const result = results.get(day);
                const label =
                  result && [nameOf(friend), dayText(day, { weekday: "long" }), outcomeOf(result)].join(", ");
                return (
                  <td>
                    {result ? (
                      <button
                        type="button"
                        class={shadeOf(result)}
                        aria-label={label}
                        onClick={() => showResult(result, day)}
                      >
                        {result.tries ?? "X"}
                      </button>
                    ) : (
                      <span />
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
