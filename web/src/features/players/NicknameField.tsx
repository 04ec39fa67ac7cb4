import { useContext } from "preact/hooks";
import { Field } from "../../shared/forms/Field";
import { Fault } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { me } from "../../shared/session/me";

const text = textsOf("profile");

/** The field for choosing a nickname. When it is taken, it offers the free one that the server found. */
export function NicknameField({ optional }: { optional?: boolean }) {
  const { suggestion } = useContext(Fault);
  const take = (form: HTMLFormElement | null, nickname: string) => {
    const input = form?.elements.namedItem("nickname") as HTMLInputElement;
    input.value = nickname;
    input.focus();
    form?.requestSubmit();
  };
  return (
    <Field
      name="nickname"
      label={text.nickname}
      help={me.value?.account ? `${text.nicknameHelp} ${text.signInName}` : text.nicknameHelp}
      initial={me.value?.nickname ?? ""}
      autocomplete="username"
      capitals="words"
      optional={optional}
    >
      {suggestion && (
        <button type="button" class="button" onClick={(event) => take(event.currentTarget.form, suggestion)}>
          {text.useSuggestion(suggestion)}
        </button>
      )}
    </Field>
  );
}
