import { ChevronDown } from "lucide";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { openServerBoards, savedServerGame } from "../../game/referees/savedServerGames";
import { api, call, isRefusal, isSignedOut } from "../../shared/api/client";
import { problemText } from "../../shared/api/problems";
import { lastPlayer, sessionEnded } from "../../shared/api/session";
import { useAction } from "../../shared/api/useAction";
import { useSavedChoice } from "../../shared/api/useSavedChoice";
import { textsOf } from "../../shared/i18n/texts";
import { loadMe, me, refreshMe } from "../../shared/session/me";
import { navigate, place } from "../../shared/shell/navigation";
import { persisted } from "../../shared/storage/persisted";
import { confirm, openDialog } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { Switch } from "../../shared/ui/Switch";
import { flushOutbox, outboxWaits } from "../offline/outbox";
import { ACTIVE_AT, leaveDevice, putAsideIfMissed } from "./device";
import "./pupils.css";

const text = textsOf("pupils");

const MINUTE = 60_000;
/** As on the server. The page keeps the time too, so that it clears itself even with no network. */
const IDLE = 30 * MINUTE;

/** When the pupil last touched a shared device; `null` on their own. */
const activeAt = persisted<number | null>(ACTIVE_AT, v.nullable(v.number()), null);

const tellServer = (own_device?: boolean) =>
  call(api.PATCH("/api/v1/pupil-sessions/current", { body: { own_device } }));

const endSession = () =>
  call(api.DELETE("/api/v1/sessions/current")).catch((error) => isSignedOut(error) || Promise.reject(error));

/** Where the next pupil begins: at the door of the lesson on screen, or else at their card. */
const nextAddress = () => (place.peek().path.startsWith("/room/") ? place.peek().path : "/card");

async function signOut(): Promise<void> {
  await flushOutbox();
  const isUnsent = outboxWaits() || openServerBoards().some((board) => savedServerGame(board).value?.unsent);
  if (isUnsent && !(await confirm(text.unsentTitle, text.unsent, text.signOut))) return;
  const { pupil } = me.value ?? {};
  // A name that was tapped by mistake is free again.
  if (pupil?.seat_only && pupil.lesson) await leaveSeat(pupil.lesson).catch(() => {});
  await endSession();
  await leaveDevice(nextAddress());
}

async function leaveSeat(code: string): Promise<void> {
  const { me: id, status } = await call(api.GET("/api/v1/rooms/{code}", { params: { path: { code } } }));
  if (id !== null && status !== "finished")
    await call(api.DELETE("/api/v1/rooms/{code}/players/{id}", { params: { path: { code, id } } }));
}

function useIdleTimer(): void {
  useEffect(() => {
    const isIdle = () => activeAt.value !== null && Date.now() - activeAt.value > IDLE;
    const check = () => {
      if (isIdle())
        void endSession()
          .catch(() => {})
          .then(() => leaveDevice("/card"));
    };
    // A game that the browser referees sends nothing, so the server is told that someone is still there.
    const noteTouch = () => {
      if (isIdle()) check();
      else if (activeAt.value !== null && Date.now() - activeAt.value > MINUTE) {
        activeAt.value = Date.now();
        tellServer().catch(() => {});
      }
    };
    const listening = new AbortController();
    for (const event of ["pointerdown", "keydown"]) addEventListener(event, noteTouch, listening);
    document.addEventListener("visibilitychange", check, listening);
    const timer = setInterval(check, MINUTE / 4);
    check();
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, []);
}

/** Any request from outside a lesson that is over ends the session. A seat alone leads back to its lesson. */
async function checkOutsideLesson(): Promise<void> {
  const { lesson } = (await loadMe())?.pupil ?? {};
  if (lesson)
    await call(api.GET("/api/v1/me/skill")).catch(
      (error) => isRefusal(error, "restricted") && navigate(`/room/${lesson}`, { replace: true }),
    );
}

function OwnDevice() {
  const choice = useSavedChoice(activeAt.value === null, async (isOwn) => {
    await tellServer(isOwn);
    activeAt.value = isOwn ? null : Date.now();
  });
  return (
    <>
      <Switch
        label={text.ownDevice}
        help={text.ownDeviceHelp}
        value={choice.value}
        onChange={choice.onChange}
      />
      {choice.error}
    </>
  );
}

/** Over every screen of a pupil's: who is signed in, and the way out. */
export default function PupilBar() {
  const leaving = useAction(signOut);
  const [name = "", { path }, pupil] = [lastPlayer.value?.pupil, place.value, me.value?.pupil];
  useEffect(putAsideIfMissed, []);
  useIdleTimer();
  useEffect(() => {
    if (sessionEnded.value) void leaveDevice(nextAddress());
  }, [sessionEnded.value]);
  useEffect(() => {
    if (/^\/(room\/|review|card)/.test(path)) void refreshMe();
    else checkOutsideLesson().catch(() => {});
  }, [path]);
  useEffect(() => {
    if (pupil) activeAt.value = pupil.own_device ? null : (activeAt.value ?? Date.now());
  }, [pupil?.own_device]);
  useEffect(() => {
    if (leaving.failure) notify(problemText(leaving.failure));
  }, [leaving.failure]);
  return (
    <section class="pupil-bar" aria-label={name}>
      {pupil?.seat_only ? (
        <strong translate={false}>{name}</strong>
      ) : (
        <button
          type="button"
          translate={false}
          aria-haspopup="dialog"
          onClick={() => openDialog(name, OwnDevice)}
        >
          <strong>{name}</strong>
          <Icon of={ChevronDown} size={16} />
        </button>
      )}
      <button type="button" class="link-button" onClick={() => leaving.run()}>
        {text.notYou}
      </button>
    </section>
  );
}
