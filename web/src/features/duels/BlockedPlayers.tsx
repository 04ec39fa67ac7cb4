import { api, call } from "../../shared/api/client";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { Avatar } from "../../shared/ui/Avatar";
import { notify } from "../../shared/ui/messages";
import { personName } from "../players/names";
import { withId } from "./duel";
import { loadOpenDuels } from "./openDuels";

const text = textsOf("duel");

export async function unblock(id: string, name: string): Promise<void> {
  await call(api.DELETE("/api/v1/me/blocks/{id}", withId(id)));
  notify(text.unblocked(name));
}

/** The players whom the viewer has blocked; nothing when there are none. */
export function BlockedPlayers() {
  const blocks = useAnswer(() => call(api.GET("/api/v1/me/blocks", { params: { query: { limit: 100 } } })));
  const lift = useAction(async (id: string, name: string) => {
    await unblock(id, name);
    document.querySelector<HTMLElement>("h1")?.focus({ preventScroll: true });
    blocks.reload();
    void loadOpenDuels();
  });
  if (!blocks.data?.items.length) return null;
  return (
    <>
      <h2 class="section-title">{text.blockedPlayers}</h2>
      <ul class="card entries">
        {blocks.data.items.map((blocked) => {
          const { id, avatar } = blocked;
          const name = personName(blocked);
          return (
            <li class="entry" key={id}>
              <Avatar avatar={avatar} />
              <strong class="grow" translate={false}>
                {name}
              </strong>
              <button
                type="button"
                class="button"
                aria-label={text.unblock(name)}
                onClick={() => lift.run(id, name)}
              >
                {text.unblock("")}
              </button>
            </li>
          );
        })}
      </ul>
      {lift.error}
    </>
  );
}
