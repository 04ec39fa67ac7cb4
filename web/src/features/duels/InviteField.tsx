import { useId, useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import { useAction } from "../../shared/api/useAction";
import { textsOf } from "../../shared/i18n/texts";
import { navigate } from "../../shared/shell/navigation";
import { INVITE_LENGTH, readInvite } from "./inviteCode";
import { duelInTheWay } from "./problems";

const problems = textsOf("duelProblems");
const text = textsOf("newDuel");

export const fetchInvite = (code: string) =>
  call(api.GET("/api/v1/invites/{code}", { params: { path: { code: code.slice(0, 64) || "-" } } }));

/** Where an invite is typed or pasted. A refused one stays in the field, with the reason. */
export function InviteField() {
  const fieldId = useId();
  const [typed, setTyped] = useState("");
  const [malformed, setMalformed] = useState(false);
  const open = useAction(async () => {
    const code = readInvite(typed);
    setMalformed(code.length !== INVITE_LENGTH);
    if (code.length !== INVITE_LENGTH) return;
    await fetchInvite(code).catch((error) => {
      if (!(error instanceof Problem && duelInTheWay(error))) throw error;
    });
    navigate(`/join/${code}`);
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
        {text.inviteCode}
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
        <button type="submit" class="button primary">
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
