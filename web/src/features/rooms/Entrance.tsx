import { useLayoutEffect, useRef } from "preact/hooks";
import { api, call, callAsPlayer, isRefusal } from "../../shared/api/client";
import { type Problem, problemText } from "../../shared/api/problems";
import { isPupil } from "../../shared/api/session";
import type { Schemas } from "../../shared/api/types";
import { useAnswer } from "../../shared/api/useAnswer";
import { Field } from "../../shared/forms/Field";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { me, refreshMe } from "../../shared/session/me";
import { Screen } from "../../shared/shell/Screen";
import { CodeForm } from "./CodeForm";
import { LessonDoor } from "./LessonDoor";
import { rememberedName } from "./rememberedName";
import { type Room, roomProblems, spacedCode, withCode } from "./room";
import { rulesInWords, schedule } from "./wording";

const problems = textsOf("roomProblems");
const text = textsOf("rooms");

const MOST_PLAYERS = 200;

type Door = Schemas["RoomPreview"];

interface Props {
  code: string;
  /** Why the room itself could not be read. */
  refusal: Problem;
  enter(room: Room): void;
  reload(): void;
}

async function knock(code: string, refusal: Problem): Promise<Door> {
  // Wrong codes are counted, so one is not tried twice.
  if (refusal.code === "unknown_room") throw refusal;
  const asking = call(api.GET("/api/v1/rooms/{code}/door", withCode(code)));
  const [door] = await Promise.all([asking, me.peek() === undefined && refreshMe()]);
  return door;
}

function whyShut(
  { status, closed, locked, full, player_count, lesson_of }: Door,
  { body }: Problem,
): string | undefined {
  if (body.rule === "barred") return problems.barred;
  if (isPupil() && !lesson_of) return text.notForPupils;
  if (closed) return text.closed;
  if (status === "finished") return problems.room_finished;
  if (locked) return problems.room_locked;
  if (full) return problems.room_full({ rule: player_count < MOST_PLAYERS ? "passed_through" : undefined });
}

function NameForm({ code, initial, enter }: Pick<Props, "code" | "enter"> & { initial: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!initial) holder.current?.querySelector("input")?.focus();
  }, []);
  const join = async ({ name = "" }: Values) => {
    const room = await callAsPlayer(() =>
      api.POST("/api/v1/rooms/{code}/players", { ...withCode(code), body: { name } }),
    );
    enter(room);
    await refreshMe();
    rememberedName.value = name.trim();
  };
  return (
    <div ref={holder}>
      <Form submit={text.join} work={join} problems={roomProblems}>
        <Field
          name="name"
          label={text.yourName}
          help={text.nameHelp}
          initial={initial}
          autocomplete="given-name"
          capitals="words"
        />
      </Form>
    </div>
  );
}

function Onwards({ door, lookAgain }: { door: Door; lookAgain(): void }) {
  if (door.next)
    return (
      <a class="button primary" href={`/room/${door.next}`}>
        {text.toNextRoom}
      </a>
    );
  if (door.status === "finished") return null;
  return (
    <button type="button" class="button" onClick={lookAgain}>
      {words.retry}
    </button>
  );
}

/** The way in for someone who has no seat, or why there is none. Looking takes no seat and makes no guest. */
export function Entrance({ code, refusal, enter, reload }: Props) {
  const answer = useAnswer(() => knock(code, refusal), code, roomProblems);
  const removed = refusal.code === "removed_from_room";
  const { data: door, failure } = answer;
  const unknown = isRefusal(failure, "unknown_room");
  const shut = door && whyShut(door, refusal);
  const lessonTitle = door?.lesson_of && door.title;
  const lookAgain = () => {
    reload();
    answer.reload();
  };
  return (
    <Screen title={lessonTitle || modeNames.room} titleIsName={Boolean(lessonTitle)} back="/room">
      <div class="room-column stack">
        {unknown ? (
          <>
            <p class="card" role="alert">
              {problemText(failure, roomProblems)}
            </p>
            <CodeForm />
          </>
        ) : (
          answer.waiting
        )}
        {door && !door.lesson_of && (
          <section class="hero room-hero">
            <h2 class="room-code" translate={false}>
              {spacedCode(door.code)}
            </h2>
            {door.title && <strong translate={false}>{door.title}</strong>}
            <p>{schedule(door)}</p>
            <p class="soft small">{rulesInWords(door)}</p>
          </section>
        )}
        {shut && (
          <div class="card stack">
            <p role="alert">{shut}</p>
            {refusal.body.rule !== "barred" && <Onwards door={door} lookAgain={lookAgain} />}
          </div>
        )}
        {door && !shut && (
          <>
            {removed && (
              <p class="card" role="alert">
                {text.removed}
              </p>
            )}
            {door.lesson_of ? (
              <LessonDoor code={door.code} removed={removed} enter={enter} />
            ) : (
              <NameForm
                code={door.code}
                initial={removed ? "" : rememberedName.value || (me.value?.nickname ?? "")}
                enter={enter}
              />
            )}
          </>
        )}
      </div>
    </Screen>
  );
}
