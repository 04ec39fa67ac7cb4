import { api, call } from "../../shared/api/client";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { dateText } from "../../shared/i18n/dates";
import { shownLanguage, textsOf } from "../../shared/i18n/texts";
import { NotFound } from "../../shared/shell/DeadEnd";
import { navigate, place } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { saveFile } from "../../shared/ui/saveFile";
import { Cards } from "./Cards";
import { type ClassProps, ofClass } from "./classroom";
import { NewHomework } from "./NewHomework";
import { Pupils } from "./Pupils";
import { ResultsTable } from "./ResultsTable";
import "./classes.css";

const problems = textsOf("classProblems");
const text = textsOf("classes");

function Overview({ classroom }: ClassProps) {
  const { id, name, lesson, expires_at } = classroom;
  const starting = useAction(async () => {
    const { code } = await call(api.POST("/api/v1/classes/{id}/lessons", ofClass(id)));
    navigate(`/room/${code}`);
  }, problems);
  const saving = useAction(async (format: "xlsx" | "csv") => {
    const params = { path: { id }, query: { lang: shownLanguage.value } };
    saveFile(
      `${name}.${format}`,
      await call(api.GET(`/api/v1/classes/{id}/results.${format}`, { params, parseAs: "blob" })),
    );
  });
  return (
    <>
      <div class="buttons">
        <a class="button" href={`/classes/${id}/pupils`}>
          {text.pupilsTitle}
        </a>
        <a class="button" href={`/classes/${id}/cards`}>
          {text.printCards}
        </a>
        <a class="button" href={`/classes/${id}/homework`}>
          {text.setHomework}
        </a>
        <button type="button" class="button primary" aria-busy={starting.busy} onClick={() => starting.run()}>
          {lesson ? text.backToLesson : text.startLesson}
        </button>
      </div>
      {starting.error}
      <ResultsTable classroom={classroom}>
        {(["xlsx", "csv"] as const).map((format) => (
          <button
            type="button"
            class="link-button"
            aria-busy={saving.busy}
            onClick={() => saving.run(format)}
          >
            {text[format]}
          </button>
        ))}
      </ResultsTable>
      {saving.error}
      <p class="soft small">{text.keptUntil(dateText(expires_at, { dateStyle: "long" }))}</p>
    </>
  );
}

const PARTS = {
  pupils: [Pupils, "pupilsTitle"],
  cards: [Cards, "cards"],
  homework: [NewHomework, "setHomework"],
} as const;

/** A class at `/classes/ID`, and its parts below that address. */
export default function ClassScreen() {
  const [, , id = "", name] = place.value.path.split("/");
  const {
    data: classroom,
    waiting,
    reload,
  } = useAnswer(() => call(api.GET("/api/v1/classes/{id}", ofClass(id))), id);
  const [Part, title] = Object.entries(PARTS).find(([each]) => each === name)?.[1] ?? [Overview];
  if (name && !title) return <NotFound />;
  const subtitle =
    classroom &&
    (title ? <span translate={false}>{classroom.name}</span> : text.pupils(classroom.pupils.length));
  return (
    <Screen
      title={title ? text[title] : (classroom?.name ?? text.title)}
      titleIsName={!title}
      subtitle={subtitle}
      back={title ? `/classes/${id}` : "/classes"}
      wide={!title || title === "cards"}
    >
      {waiting}
      {classroom && <Part classroom={classroom} reload={reload} />}
    </Screen>
  );
}
