import { useEffect } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { isPupil } from "../../shared/api/session";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { locale } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { me } from "../../shared/session/me";
import { enterAsPupil } from "../pupils/device";
import { type Room, withCode } from "./room";
import "../pupils/pupils.css";

const problems = textsOf("pupilProblems");
const roomText = textsOf("rooms");
const text = textsOf("pupils");

/** The list never changes by itself, or a name could move from under a finger. */
function FreeNames({ code }: { code: string }) {
  const { data, waiting, reload } = useAnswer(
    () => call(api.GET("/api/v1/rooms/{code}/names", withCode(code))),
    code,
  );
  const tap = useAction(
    (id: number) =>
      enterAsPupil(async () => {
        await call(api.POST("/api/v1/rooms/{code}/names/{id}/sessions", { params: { path: { code, id } } }));
        return `/room/${code}`;
      }),
    problems,
  );
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  if (!data) return <>{waiting}</>;
  return (
    <section class="card stack">
      <h2>{data.cards_only ? text.cardsOnly : text.tapName}</h2>
      {me.value?.account && <p class="warning small">{text.signsOut(me.value.nickname ?? "")}</p>}
      {tap.error}
      {!data.cards_only && (
        <>
          <ul class="free-names" aria-label={text.tapName}>
            {[...data.items]
              .sort((one, other) => compare(one.name, other.name))
              .map(({ id, name }) => (
                <li key={id}>
                  <button type="button" class="button" translate={false} onClick={() => tap.run(id)}>
                    {name}
                  </button>
                </li>
              ))}
          </ul>
          <p class="soft small">{text.noName}</p>
        </>
      )}
      <div class="buttons">
        {!data.cards_only && (
          <button type="button" class="button" onClick={reload}>
            {text.lookAgain}
          </button>
        )}
        <a class="button" href="/card">
          {text.useCard}
        </a>
      </div>
    </section>
  );
}

interface Props {
  code: string;
  /** Whether the teacher has taken this pupil out. They then come back only if they ask to. */
  removed: boolean;
  enter(room: Room): void;
}

/** A pupil who is signed in walks in. Anyone else taps their name, or uses their card. */
export function LessonDoor({ code, removed, enter }: Props) {
  const joining = useAction(
    async () =>
      enter(await call(api.POST("/api/v1/rooms/{code}/players", { ...withCode(code), body: { name: "" } }))),
    problems,
  );
  useEffect(() => {
    if (isPupil() && !removed) void joining.run();
  }, []);
  if (!isPupil()) return <FreeNames code={code} />;
  return (
    <>
      {joining.error}
      {(removed || joining.error) && (
        <button type="button" class="button primary" onClick={() => joining.run()}>
          {roomText.join}
        </button>
      )}
    </>
  );
}
