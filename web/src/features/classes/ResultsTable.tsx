import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { Stepper } from "../../shared/ui/Stepper";
import { shownSkill } from "../progress/summary";
import { byName, type Classroom } from "./classroom";
import { dayOf, nameOf, openGames, openHomework, type PupilLine, type Work } from "./WorkDialogs";

const text = textsOf("classes");

const SHOWN = 7;
/** More than a year's work, for the line of each pupil's skill. */
const READ_AT_ONCE = 15 * SHOWN;
/** A habit that costs this many points of skill stands out from the rest. */
const COSTLY = 8;

/** A pupil's skill from one piece of work to the next, from 30 up. */
function Trend({ skills }: Pick<PupilLine, "skills">) {
  const known = skills.filter((skill) => skill !== null);
  const points = known.map((skill, at) => [
    2 + (56 * at) / (known.length - 1),
    22 - (Math.max(skill, 30) - 30) / 3.5,
  ]);
  return (
    <svg class="trend" viewBox="0 0 60 24" aria-hidden="true">
      {known.length > 1 && <polyline points={points.join(" ")} />}
    </svg>
  );
}

/** More cracked codes make a darker cell. The numbers say the same, so nothing rests on colour. */
const shadeOf = (cracked: number, codes: number) =>
  cracked === codes ? "all" : cracked === 0 ? "none" : cracked >= codes / 2 ? "most" : "";

interface LineProps {
  id: string;
  pupil: PupilLine;
  /** Each with its place among all the class's work. */
  work: [Work, number][];
}

function Line({ id, pupil, work }: LineProps) {
  const { name, cracked, skill, habit, habit_cost } = pupil;
  return (
    <tr>
      <th scope="row">
        <button type="button" translate={false} onClick={() => openGames(id, pupil)}>
          {name}
        </button>
      </th>
      {work.map(([piece, place]) => {
        const count = cracked[place] ?? null;
        return (
          <td>
            {count === null ? (
              <span class="cell">
                <span class="unseen">{text.notPlayed}</span>
              </span>
            ) : (
              <button
                type="button"
                class={`cell ${shadeOf(count, piece.codes)}`}
                onClick={() => openGames(id, pupil, piece)}
              >
                {text.outOf(count, piece.codes)}
              </button>
            )}
          </td>
        );
      })}
      <td class="pupil-skill">
        <Trend skills={pupil.skills} /> <strong>{skill === null ? "–" : shownSkill(skill)}</strong>
      </td>
      <td class={Number(habit_cost) >= COSTLY ? "habit costly warning" : "habit soft"}>
        {habit && text[habit]}
      </td>
    </tr>
  );
}

/** Pupils by pieces of work, the latest in view. `children` go under it. */
export function ResultsTable({
  classroom: { id },
  children,
}: {
  classroom: Classroom;
  children: ComponentChildren;
}) {
  const [ago, setAgo] = useState(0);
  const skip = Math.floor((ago * SHOWN) / READ_AT_ONCE) * READ_AT_ONCE;
  const params = { path: { id }, query: { skip, limit: READ_AT_ONCE } };
  const { data, waiting, reload } = useAnswer(
    () => call(api.GET("/api/v1/classes/{id}/results", { params })),
    String(skip),
  );
  const scroller = useRef<HTMLElement>(null);
  // On a phone, who needs help comes into view first.
  useLayoutEffect(() => scroller.current?.scrollTo(scroller.current.scrollWidth, 0), [Boolean(data)]);
  if (!data) return <>{waiting}</>;
  if (!data.work.length) return <p class="card">{text.noWork}</p>;
  const end = Math.max(data.work.length + skip - ago * SHOWN, Math.min(SHOWN, data.work.length));
  const work = data.work
    .map((piece, place): [Work, number] => [piece, place])
    .slice(Math.max(0, end - SHOWN), end);
  const period = [work[0], work.at(-1)].map((each) => each && dayOf(each[0])).join(" – ");
  const earliest = Math.ceil((skip + data.work.length + data.earlier) / SHOWN) - 1;
  return (
    <div class="card stack results-card">
      {earliest > 0 && (
        <Stepper caption={period} ago={ago} onChange={(wanted) => setAgo(Math.min(wanted, earliest))} />
      )}
      <section class="results-scroller" ref={scroller} aria-label={text.results}>
        <table class="class-results" aria-label={text.results}>
          <thead>
            <tr>
              <td />
              {work.map(([piece]) => (
                <th scope="col" abbr={nameOf(piece)}>
                  {piece.due ? (
                    <button type="button" onClick={() => openHomework(id, piece, reload)}>
                      <span>{text[piece.kind]}</span> {dayOf(piece)}
                    </button>
                  ) : (
                    <a href={`/room/${piece.id}`}>
                      <span>{text.lesson}</span> {dayOf(piece)}
                    </a>
                  )}
                </th>
              ))}
              <th scope="col">{text.skill}</th>
              <th scope="col">{text.needsHelp}</th>
            </tr>
          </thead>
          <tbody>
            {byName(data.pupils).map((pupil) => (
              <Line key={pupil.id} id={id} pupil={pupil} work={work} />
            ))}
          </tbody>
        </table>
      </section>
      <div class="beside results-foot">
        <p class="soft small grow">{text.tableHelp}</p>
        {children}
      </div>
    </div>
  );
}
