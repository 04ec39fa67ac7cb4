// What a tap on the teacher's table opens.
import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { usePages } from "../../shared/api/usePages";
import { Form, type Values } from "../../shared/forms/Form";
import { dateText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { closeDialog, openDialog } from "../../shared/ui/dialogs";
import { PlayedGame } from "../learn/review/PlayedGame";
import { onceAgreed } from "./classroom";
import { DueField, endOf } from "./DueField";

const problems = textsOf("classProblems");
const setText = textsOf("sets");
const text = textsOf("classes");

export type Work = Schemas["Work"];
export type PupilLine = Schemas["PupilLine"];

const shortDate = (instant: string) => dateText(instant, { day: "numeric", month: "short" });

/** Homework goes by its last day. */
export const dayOf = ({ at, due }: Work): string =>
  shortDate(due ? new Date(Date.parse(due) - 1).toISOString() : at);

export const nameOf = (work: Work): string => `${text[work.kind]} ${dayOf(work)}`;

function PupilGames({ id, pupil, work }: { id: string; pupil: PupilLine; work?: Work }) {
  const { items, waiting, more } = usePages((cursor) =>
    call(
      api.GET("/api/v1/classes/{id}/pupils/{pupil}/games", {
        params: { path: { id, pupil: pupil.id }, query: { work: work?.id, cursor, limit: 10 } },
      }),
    ),
  );
  return (
    <>
      {pupil.habit && !work && (
        <p>
          <strong>{text[pupil.habit]}.</strong> {text[`${pupil.habit}Help`]}
        </p>
      )}
      {waiting}
      {items?.length === 0 && <p class="soft">{text.noGames}</p>}
      {(work ? [...(items ?? [])].reverse() : items)?.map((game, place) => (
        <PlayedGame
          key={game.id}
          title={
            work?.due
              ? setText.code(place + 1, game.given > 0)
              : `${modeNames[game.mode]} · ${shortDate(game.started_at)}`
          }
          game={game}
          player={pupil.name}
        />
      ))}
      {more}
    </>
  );
}

/** Their games in one piece of work, or all of them. */
export function openGames(id: string, pupil: PupilLine, work?: Work): void {
  openDialog(work ? `${pupil.name} · ${nameOf(work)}` : pupil.name, () => (
    <PupilGames id={id} pupil={pupil} work={work} />
  ));
}

export function openHomework(id: string, work: Work, reload: () => void): void {
  const named = { params: { path: { id, set: work.id } } };
  const move = async ({ due }: Values) => {
    await call(api.PATCH("/api/v1/classes/{id}/homework/{set}", { ...named, body: { due: endOf(due) } }));
    closeDialog();
    reload();
  };
  const remove = () =>
    onceAgreed([text.deleteHomework, text.deleteHomeworkDetail, text.delete], () =>
      call(api.DELETE("/api/v1/classes/{id}/homework/{set}", named)).finally(reload),
    );
  openDialog(nameOf(work), () => (
    <>
      <Form submit={text.moveDeadline} work={move} problems={problems}>
        <DueField setAt={work.at} due={work.due ?? undefined} />
        <p class="soft small">{text.moveDeadlineHelp}</p>
      </Form>
      <button type="button" class="button" onClick={remove}>
        {text.deleteHomework}
      </button>
    </>
  ));
}
