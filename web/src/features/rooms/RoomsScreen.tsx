import { Presentation, Users } from "lucide";
import { facts } from "../../locales/grammar";
import { api, call, callAsPlayer } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { usePages } from "../../shared/api/usePages";
import { locale } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { loadMe } from "../../shared/session/me";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { PassLock } from "../pass/PassGate";
import { passLocked } from "../pass/state";
import { CodeForm } from "./CodeForm";
import { roomProblems, spacedCode } from "./room";
import { keptUntil, roundTitle } from "./wording";
import "./rooms.css";

const text = textsOf("rooms");

// The server fills in every setting, though the generated type asks for them all.
const DEFAULTS = {} as Schemas["NewRoom"];

const readRooms = async (cursor?: string) =>
  (await loadMe())
    ? call(api.GET("/api/v1/rooms", { params: { query: { cursor } } }))
    : { items: [], next: null };

function HostOffer() {
  const hosting = useAction(async () => {
    const room = await callAsPlayer(() => api.POST("/api/v1/rooms", { body: DEFAULTS }));
    navigate(`/room/${room.code}`);
  }, roomProblems);
  return (
    <section class="hero stack host-offer">
      <h2>{text.pitch}</h2>
      <p class="soft">{text.pitchDetail}</p>
      {hosting.error}
      {passLocked() ? (
        <a class="button primary" href="/pass">
          <span>
            {text.host} · <PassLock />
          </span>
        </a>
      ) : (
        <button
          type="button"
          class="button primary"
          aria-disabled={hosting.busy}
          onClick={() => hosting.run()}
        >
          {text.host}
        </button>
      )}
    </section>
  );
}

function RoomEntry({ room }: { room: Schemas["ListedRoom"] }) {
  const { code, status, hosting, player_count, created_at } = room;
  const when = new Date(created_at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const stage = status === "lobby" || status === "finished" ? text[status] : roundTitle(room);
  return (
    <LinkEntry
      href={`/room/${code}`}
      name={room.title ?? spacedCode(code)}
      verbatim
      detail={`${when}\u00a0· ${facts(text.players(player_count), ...(hosting ? [text.youHost] : []))} · ${keptUntil(room) || text.underWay}`}
      icon={<Icon of={hosting ? Presentation : Users} />}
      end={<span class="small">{stage}</span>}
    />
  );
}

/** The way to host a room, to join one, and back to one's own. */
export default function RoomsScreen() {
  const { items: rooms, waiting, more, list } = usePages(readRooms);
  return (
    <Screen title={modeNames.room} back="/together">
      <div class="columns room-ways">
        <CodeForm />
        <HostOffer />
      </div>
      {waiting}
      {!!rooms?.length && (
        <>
          <h2 class="section-title">{text.myRooms}</h2>
          <ul class="card entries" aria-label={text.myRooms} ref={list}>
            {rooms.map((room) => (
              <RoomEntry room={room} />
            ))}
          </ul>
          {more}
        </>
      )}
    </Screen>
  );
}
