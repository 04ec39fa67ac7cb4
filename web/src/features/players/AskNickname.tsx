import { useEffect, useId } from "preact/hooks";
import * as v from "valibot";
import { api, callAsPlayer } from "../../shared/api/client";
import { Form } from "../../shared/forms/Form";
import { nameProblems } from "../../shared/forms/nameProblems";
import { textsOf } from "../../shared/i18n/texts";
import { me, refreshMe, setMe } from "../../shared/session/me";
import { persisted } from "../../shared/storage/persisted";
import { notify } from "../../shared/ui/messages";
import { NicknameField } from "./NicknameField";
import "./players.css";

const text = textsOf("players");

const skipped = () => persisted("nickname.skipped", v.boolean(), false);

async function takeNickname(nickname = ""): Promise<void> {
  const player = await callAsPlayer(() => api.PATCH("/api/v1/me", { body: { nickname } }));
  setMe(player);
  notify(text.named(player.nickname ?? ""));
}

/** Saves a nickname that was typed and left unsent. False if that failed, and the form then says why. */
export async function keepTypedNickname(): Promise<boolean> {
  const field = document.querySelector<HTMLInputElement>(".ask-nickname input");
  try {
    if (field?.value.trim()) await takeNickname(field.value);
    return true;
  } catch {
    field?.form?.requestSubmit();
    return false;
  }
}

// The card goes, and would take the focus with it.
const leaveCard = () => document.querySelector<HTMLElement>("h1")?.focus({ preventScroll: true });

/** Where someone meets a person. It never stands in the way, and once skipped it stays away. */
export function AskNickname({ onNamed }: { onNamed?(): void }) {
  const titleId = useId();
  const player = me.value;
  useEffect(() => {
    if (!player?.nickname && !skipped().value) void refreshMe();
  }, []);
  if (player === undefined || player?.nickname || skipped().value) return null;
  const skip = () => {
    leaveCard();
    skipped().value = true;
  };
  return (
    <section class="ask-nickname" aria-labelledby={titleId}>
      <Form
        submit={text.save}
        problems={nameProblems}
        work={async ({ nickname }) => {
          await takeNickname(nickname);
          leaveCard();
          onNamed?.();
        }}
      >
        <div class="beside">
          <h2 class="grow" id={titleId}>
            {text.askName}
          </h2>
          <button type="button" class="link-button" onClick={skip}>
            {text.skip}
          </button>
        </div>
        <NicknameField />
      </Form>
    </section>
  );
}
