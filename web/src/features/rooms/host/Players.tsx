import { Ban, ChevronRight, UserMinus, Users } from "lucide";
import { useState } from "preact/hooks";
import { api, call } from "../../../shared/api/client";
import { problemText } from "../../../shared/api/problems";
import { useSavedChoice } from "../../../shared/api/useSavedChoice";
import { Field } from "../../../shared/forms/Field";
import { Form, type Values } from "../../../shared/forms/Form";
import { locale } from "../../../shared/i18n/format";
import { textsOf } from "../../../shared/i18n/texts";
import { closeDialog, confirm, openDialog } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { notify } from "../../../shared/ui/messages";
import { Switch } from "../../../shared/ui/Switch";
import { ReportButton } from "../../fairplay/ReportButton";
import { type RoomPlayer, withCode } from "../room";
import { ActionButton } from "./ActionButton";
import { EndRound } from "./EndRound";
import { HandoverButton } from "./Handover";
import { change, changeSettings, hosted } from "./hosted";
import { hostProblems } from "./hostProblems";
import { PauseRound } from "./PauseRound";
import { PlayerGames } from "./PlayerGames";
import "./dialogs.css";

const text = textsOf("roomPlayers");

/** From this many names, the list can be searched. */
const MANY = 12;

const plain = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .toLowerCase();

/** Asked afresh, since a removal can end the last round. */
const canJoin = (code: string): Promise<boolean> =>
  call(api.GET("/api/v1/rooms/{code}/door", withCode(code))).then(
    ({ locked, status }) => !locked && status !== "finished",
    () => false,
  );

function Barred() {
  const { room, reload } = hosted();
  const lift = (id: number) =>
    call(
      api.DELETE("/api/v1/rooms/{code}/players/{id}/bar", { params: { path: { code: room.code, id } } }),
    ).finally(reload);
  if (!room.barred.length) return null;
  return (
    <section class="stack" aria-label={text.barredList}>
      <h3>{text.barredList}</h3>
      {room.barred.map(({ id, name }) => (
        <p key={id} class="beside">
          <span class="grow" translate={false}>
            {name}
          </span>
          <ActionButton work={() => lift(id)}>{text.liftBar}</ActionButton>
        </p>
      ))}
    </section>
  );
}

function OnePlayer({ player: { id, name } }: { player: RoomPlayer }) {
  const { room, reload } = hosted();
  const path = { code: room.code, id };
  const isPupil = room.lesson_of !== null && id !== room.me;
  const rename = async (values: Values) => {
    const body = { name: values.name ?? "" };
    await change(call(api.PATCH("/api/v1/rooms/{code}/players/{id}", { params: { path }, body })));
    closeDialog();
  };
  const remove = async (bar: boolean) => {
    closeDialog();
    if (bar && !(await confirm(text.barTitle(name), text.barHelp, text.bar))) return;
    const params = { path, query: { bar } };
    await call(api.DELETE("/api/v1/rooms/{code}/players/{id}", { params })).then(
      async () => notify(bar ? text.barred : (await canJoin(room.code)) ? text.removed : text.removedForNow),
      (failure) => notify(problemText(failure, hostProblems)),
    );
    reload();
  };
  return (
    <div class="stack player-actions">
      {isPupil ? (
        <div class="menu">
          <button type="button" onClick={() => remove(false)}>
            <Icon of={UserMinus} size={20} />
            <span>
              {text.freeName} <small>{text.freeNameHelp}</small>
            </span>
          </button>
        </div>
      ) : (
        <Form submit={text.rename} work={rename} problems={hostProblems}>
          <Field name="name" label={text.name} initial={name} capitals="words" />
        </Form>
      )}
      {id !== room.me && !isPupil && (
        <div class="menu">
          <button type="button" onClick={() => remove(false)}>
            <Icon of={UserMinus} size={20} />
            <span>
              {text.remove}{" "}
              <small>
                {room.locked ? text.removeWhileLocked : room.status === "finished" ? "" : text.removeHelp}
              </small>
            </span>
          </button>
          <button type="button" onClick={() => remove(true)}>
            <Icon of={Ban} size={20} />
            <span>
              {text.bar} <small>{text.barHelp}</small>
            </span>
          </button>
          <HandoverButton id={id} name={name} />
          <ReportButton worded about="roomName" code={room.code} playerId={id} name={name} />
        </div>
      )}
      <PlayerGames id={id} name={name} />
    </div>
  );
}

/** Opens what the host can do about one player. */
export function openPlayer(id: number): void {
  const player = hosted().room.players.find((one) => one.id === id);
  if (player) openDialog(text.about(player.name), () => <OnePlayer player={player} />);
}

export function Everyone({ canEnd }: { canEnd?: boolean }) {
  const { room } = hosted();
  const [sought, setSought] = useState("");
  const lock = useSavedChoice(room.locked, (locked) => changeSettings({ locked }), hostProblems);
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  const found = room.players
    .filter(({ name }) => plain(name).includes(plain(sought)))
    .sort((one, other) => compare(one.name, other.name));
  return (
    <>
      {canEnd && room.status === "playing" && (
        <div class="buttons">
          <PauseRound room={room} />
          <EndRound room={room} />
        </div>
      )}
      <Switch label={text.lock} help={text.lockHelp} value={lock.value} onChange={lock.onChange} />
      {lock.error}
      {(room.players.length >= MANY || sought) && (
        <input
          class="input"
          type="search"
          aria-label={text.find}
          placeholder={text.find}
          maxLength={40}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      {found.length === 0 && <p class="soft">{sought ? text.noSuchName : text.nobody}</p>}
      <div class="menu">
        {found.map(({ id, name }) => (
          <button key={id} type="button" onClick={() => openPlayer(id)}>
            <span class="grow" translate={false}>
              {name}
            </span>
            <Icon of={ChevronRight} size={20} />
          </button>
        ))}
      </div>
      {room.missing.length > 0 && (
        <p class="soft">
          <strong>{text.missing}</strong>{" "}
          <span translate={false}>
            {room.missing
              .map(({ name }) => name)
              .sort(compare)
              .join(", ")}
          </span>
        </p>
      )}
      <Barred />
    </>
  );
}

/** Opens the list of players, and the lock. */
export function Players() {
  return (
    <button type="button" class="button" onClick={() => openDialog(text.title, () => <Everyone />)}>
      <Icon of={Users} />
      {text.title}
    </button>
  );
}
