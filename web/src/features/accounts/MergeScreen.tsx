import { useEffect } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { dayText } from "../../shared/i18n/dates";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { changePlayer, loadMe } from "../../shared/session/me";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { notify } from "../../shared/ui/messages";
import { releaseOfflineGames } from "../offline/offlineGames";
import { readWaitingGuest } from "./session";
import "./accounts.css";
import "./merge.css";

const text = textsOf("merge");

type Preview = Schemas["MergePreview"];

const leave = () => navigate("/me", { replace: true });

async function read() {
  const account = await loadMe();
  const { id, guest } = account ? await readWaitingGuest() : { id: null, guest: null };
  return id !== null && guest ? { id, guest, nickname: account?.nickname ?? text.linkedGuest } : null;
}

async function merge(guestId: number): Promise<void> {
  await call(api.POST("/api/v1/me/waiting-guest/merge"));
  await changePlayer();
  releaseOfflineGames(guestId);
  leave();
  notify(text.merged);
}

function WhatComes({ guest }: { guest: Preview }) {
  const gains = [
    guest.games && text.games(guest.games, guest.points),
    guest.invites && text.invites(guest.invites),
    guest.groups && text.groups(guest.groups),
    guest.rooms && text.rooms(guest.rooms),
    guest.rating !== null && text.rating(number(guest.rating)),
    guest.pass_for_good ? text.passForGood : guest.pass_days && text.passDays(guest.pass_days),
    guest.notices && text.notices(guest.notices),
  ].filter(Boolean);
  if (gains.length + guest.sanctions.length === 0) return <p class="soft">{text.nothingComes}</p>;
  return (
    <ul class="merge-list" aria-label={text.comes}>
      {guest.sanctions.map((sanction) => (
        <li class="warning">{text[sanction]}</li>
      ))}
      {gains.map((gain) => (
        <li>{gain}</li>
      ))}
    </ul>
  );
}

function WhatIsDropped({ guest }: { guest: Preview }) {
  const { dropped, dropped_count, dropped_seats, dropped_rating, void_races } = guest;
  if (dropped_count + dropped_seats.length + void_races === 0 && dropped_rating === null)
    return <p class="soft">{text.nothingDropped}</p>;
  return (
    <ul class="merge-list" aria-label={text.dropped}>
      {dropped_rating !== null && (
        <li>
          {text.rating(number(dropped_rating))}
          <p class="soft small">{text.ratingKept}</p>
        </li>
      )}
      {void_races > 0 && (
        <li>
          {text.races(void_races)}
          <p class="soft small">{text.racesVoid}</p>
        </li>
      )}
      {dropped_seats.map(({ room, name, kept }) => (
        <li>
          {text.seat(name, room)}
          <p class="soft small">{kept ? text.seatKept(kept) : text.hostWatches}</p>
        </li>
      ))}
      {dropped.map(({ mode, day, reason, points }) => (
        <li>
          {day ? `${modeNames[mode]}, ${dayText(day)}` : mode === "room" ? text.round : modeNames[mode]}
          <p class="soft small">
            {reason === "between_the_two" ? text.between_the_two(points ?? 0) : text.account_has_one}
          </p>
        </li>
      ))}
      {dropped_count > dropped.length && <li>{text.more(dropped_count - dropped.length)}</li>}
    </ul>
  );
}

/** Follows a sign-in. With no guest to ask about, it gives way to Me. */
export default function MergeScreen() {
  const { data, waiting } = useAnswer(read);
  const merging = useAction(merge);
  useEffect(() => {
    if (data === null) leave();
  }, [data]);
  return (
    <Screen title={data ? text.title : words.me} back="/me">
      {waiting}
      {data && (
        <section class="card stack account-step">
          <h2>{text.question(data.nickname)}</h2>
          <h3>{text.comes}</h3>
          <WhatComes guest={data.guest} />
          <h3>{text.dropped}</h3>
          <WhatIsDropped guest={data.guest} />
          <p class="soft small">{text.help}</p>
          {merging.error}
          <div class="buttons">
            <button type="button" class="button" onClick={leave}>
              {text.keepApart}
            </button>
            <button
              type="button"
              class="button primary"
              aria-disabled={merging.busy}
              onClick={() => merging.run(data.id)}
            >
              {text.merge}
            </button>
          </div>
        </section>
      )}
    </Screen>
  );
}
