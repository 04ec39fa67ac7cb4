import { Field } from "../../shared/forms/Field";
import { textsOf } from "../../shared/i18n/texts";
import type { Me } from "../../shared/session/me";

const profileText = textsOf("profile");
const text = textsOf("accounts");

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
