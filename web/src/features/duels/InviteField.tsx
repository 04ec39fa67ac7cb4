import { useId, useState } from "preact/hooks";
import { api, call, isRefusal } from "../../shared/api/client";
import { useAction } from "../../shared/api/useAction";
import { findElsewhere, isWellFormed, readCode } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { navigate } from "../../shared/shell/navigation";
import { duelInTheWay } from "./problems";

const problems = textsOf("duelProblems");
const text = textsOf("newDuel");

export const fetchInvite = (code: string) =>
  call(api.GET("/api/v1/invites/{code}", { params: { path: { code: code.slice(0, 64) || "-" } } }));

/** Where a text leads, whatever kind of code it is; `null` if it is no code. Rejects if refused. */
async function addressOf(typed: string): Promise<string | null> {
  const code = readCode(typed, "duel");
  if (!isWellFormed(code, "duel")) return findElsewhere(typed, "duel");
  try {
    await fetchInvite(code);
  } catch (failure) {
    const elsewhere = isRefusal(failure, "unknown_invite") && (await findElsewhere(typed, "duel"));
    if (elsewhere) return elsewhere;
    if (!duelInTheWay(failure)) throw failure;
  }
  return `/join/${code}`;
}

/** Where any code or link is typed or pasted. A refused one stays in the field, with the reason. */
export function InviteField() {
  const fieldId = useId();
  const [typed, setTyped] = useState("");
  const [malformed, setMalformed] = useState(false);
  const open = useAction(async () => {
    setMalformed(false);
    const address = await addressOf(typed);
    if (address) navigate(address);
    else setMalformed(true);
  }, problems);
  return (
    <form
      class="card invite-field"
      onSubmit={(event) => {
        event.preventDefault();
        void open.run();
      }}
    >
      <label class="field-label" for={fieldId}>
        {text.anyCode}
      </label>
      <div class="beside">
        <input
          id={fieldId}
          class="input grow"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="go"
          maxLength={500}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {text.join}
        </button>
      </div>
      {malformed && (
        <p class="warning" role="alert">
          {text.malformedInvite}
        </p>
      )}
      {open.error}
    </form>
  );
}
