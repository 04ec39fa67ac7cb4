import { useState } from "preact/hooks";
import { Field } from "../forms/Field";
import type { Me } from "../profile/me";
import { text as profileText } from "../profile/texts";
import { Choice } from "../ui/Choice";
import { text } from "./texts";

export const AccountName = () => (
  <Field name="nickname" label={profileText.nickname} autocomplete="username" />
);

/** Tells a password manager whose password the form is about. */
export const KnownAccountName = ({ player }: { player: Me | null }) => (
  <input type="text" name="nickname" autocomplete="username" value={player?.nickname ?? ""} readOnly hidden />
);

export const CurrentPassword = ({ label = text.password }) => (
  <Field name="password" label={label} autocomplete="current-password" password />
);

export const NewPassword = ({ name = "new_password", label = text.newPassword }) => (
  <Field name={name} label={label} help={text.passwordHelp} autocomplete="new-password" password />
);

/** Asks what becomes of this device's guest, if it has anything to bring. The form gets `merge`. */
export function MergeQuestion({ guest }: { guest: Me | null }) {
  const [answer, setAnswer] = useState<"merge" | "leave">("merge");
  if (!guest?.has_progress) return null;
  return (
    <div>
      <Choice
        label={text.mergeQuestion}
        options={[
          ["merge", text.merge],
          ["leave", text.leave],
        ]}
        value={answer}
        onChange={setAnswer}
      />
      <p class="soft small" aria-live="polite">
        {text[`${answer}Help`]}
      </p>
      <input type="hidden" name="merge" value={answer === "merge" ? "yes" : ""} />
    </div>
  );
}
