import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, call, isSignedOut } from "../../shared/api/client";
import { sessionEnded } from "../../shared/api/session";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { dayText } from "../../shared/i18n/dates";
import { locale } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { pageLink } from "../../shared/shell/location";
import { Screen } from "../../shared/shell/Screen";
import { closeDialog, openDialog } from "../../shared/ui/dialogs";
import { Contact } from "./Contact";
import { drafts, Message } from "./Message";
import { noticeState } from "./noticeState";

const grounds = textsOf("noticeGrounds");
const headings = textsOf("noticeHeadings");
const text = textsOf("notices");
const problems = textsOf("reportProblems");
const reportText = textsOf("reports");
const effects = textsOf("noticeEffects");

type Notice = Schemas["Notice"];

/** Their `before` is a day. */
const ABOUT_A_RACE: Notice["kind"][] = ["remove_race", "tell_rival"];

/** An answer that is about no decision is the answer to a problem. */
const isReply = ({ kind, about }: Notice): boolean => kind === "answer" && !about;

function headingOf(notice: Notice): string {
  if (isReply(notice)) return text.reply;
  return notice.kind === "undo" && notice.upheld ? text.upheld : headings[notice.kind];
}

function effectOf(notice: Notice): string | null {
  if (notice.undone || isReply(notice)) return null;
  const nameKept = notice.kind === "undo" && notice.about?.startsWith("rename_") && !notice.after;
  const before = ABOUT_A_RACE.includes(notice.kind) ? dayText(notice.before) : notice.before;
  return nameKept ? text.nameKept : effects[notice.kind]({ ...notice, before });
}

async function readNotices(): Promise<Notice[]> {
  try {
    return (await call(api.GET("/api/v1/me/notices"))).items;
  } catch (error) {
    if (isSignedOut(error) && !sessionEnded.value) return [];
    throw error;
  }
}

function AppealForm({ id, onSent }: { id: number; onSent(notice: Notice): void }) {
  const draft = `appeal ${id}`;
  const sending = useAction(async () => {
    const body = { text: drafts.get(draft) ?? "" };
    const notice = await call(api.POST("/api/v1/me/notices/{id}/appeal", { params: { path: { id } }, body }));
    closeDialog();
    onSent(notice);
  }, problems);
  return (
    <>
      <Message label={text.why} draft={draft} />
      <p class="soft small">{text.once}</p>
      {sending.error}
      <button type="button" class="button primary" aria-disabled={sending.busy} onClick={sending.run}>
        {reportText.send}
      </button>
    </>
  );
}

function NoticeCard({ notice }: { notice: Notice }) {
  const [appealed, setAppealed] = useState(false);
  const outcome = useRef<HTMLParagraphElement>(null);
  // The button that had the focus has gone.
  useLayoutEffect(() => {
    if (appealed) outcome.current?.focus();
  }, [appealed]);
  const { about, question, ground, message } = notice;
  const effect = effectOf(notice);
  const appeal = notice.appeal ?? (appealed ? "waiting" : null);
  const openAppeal = () =>
    openDialog(text.appeal, () => <AppealForm id={notice.id} onSent={() => setAppealed(true)} />);
  return (
    <article class="card stack narrow-card notice-card">
      <p class="beside soft small">
        <time class="grow" dateTime={notice.created_at}>
          {new Date(notice.created_at).toLocaleString(locale(), { dateStyle: "long", timeStyle: "short" })}
        </time>
        {!notice.read && !notice.in_force && !notice.undone && <span class="chip">{text.isNew}</span>}
        {notice.in_force && <span class="chip warning">{text.inForce}</span>}
        {notice.undone && <span class="chip">{text.undone}</span>}
      </p>
      <h2 class={notice.undone ? "soft" : undefined}>{headingOf(notice)}</h2>
      {about && (
        <p>
          <b>{text.about}</b> {headings[about]}
        </p>
      )}
      {question && (
        <p class="soft">
          <b>{text.asked}</b> {question}
        </p>
      )}
      {effect && <p>{effect}</p>}
      {ground && (
        <p>
          <b>{text.reason}</b> {grounds[ground]}
        </p>
      )}
      {message && <blockquote>{message}</blockquote>}
      {appeal && (
        <p ref={outcome} class="soft" tabIndex={-1}>
          {notice.upheld ? `${text.upheld}.` : text[appeal]}
        </p>
      )}
      {notice.can_appeal && !appeal && (
        <button type="button" class="button" onClick={openAppeal}>
          {text.appeal}
        </button>
      )}
    </article>
  );
}

export default function NoticesScreen() {
  const { data: notices, waiting } = useAnswer(readNotices);
  const newestUnread = notices?.find((notice) => !notice.read)?.id;
  useEffect(() => {
    if (newestUnread === undefined) return;
    call(api.POST("/api/v1/me/notices/{id}/reading", { params: { path: { id: newestUnread } } })).then(
      () => {
        if (noticeState.value === "unread") noticeState.value = "read";
      },
      // They stay unread, and the banner comes back.
      () => {},
    );
  }, [newestUnread]);
  return (
    <Screen title={text.title} back="/">
      {waiting}
      {notices?.length === 0 && <p class="card narrow-card">{text.none}</p>}
      {notices?.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} />
      ))}
      <div class="narrow-card">
        <a class="link-button" href={pageLink("fair-play")}>
          {reportText.rules}
        </a>
        <Contact />
      </div>
    </Screen>
  );
}
