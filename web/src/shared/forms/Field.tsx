import { Eye, EyeOff } from "lucide";
import type { ComponentChildren } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { textsOf } from "../i18n/texts";
import { Icon } from "../ui/Icon";
import { Fault } from "./Form";
import "../ui/input.css";

const text = textsOf("forms");

export interface FieldProps {
  /** The request's name for it, which is how a refusal points at it. */
  name: string;
  label: string;
  help?: string;
  initial?: string;
  optional?: boolean;
  autocomplete?: string;
  capitals?: "none" | "words" | "sentences" | "characters";
  /** Hides the text, with a button to show it. */
  password?: boolean;
  maxLength?: number;
  /** Under the input. */
  children?: ComponentChildren;
}

export function Field({ name, label, help, password, ...props }: FieldProps) {
  const id = useId();
  const fault = useContext(Fault);
  const [shown, setShown] = useState(false);
  const faulty = fault.field === name;
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="field-box">
        <input
          id={id}
          class="input"
          name={name}
          type={(password && !shown ? "password" : "text") as "text"}
          defaultValue={props.initial}
          required={!props.optional}
          maxLength={props.maxLength ?? (password ? 256 : 200)}
          autocomplete={props.autocomplete ?? "off"}
          autocapitalize={props.capitals ?? "none"}
          spellcheck={false}
          aria-invalid={faulty}
          aria-describedby={[faulty && `${id}-fault`, help && `${id}-help`].filter(Boolean).join(" ")}
        />
        {password && (
          <button
            type="button"
            class="icon-button"
            aria-label={text.show}
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
          >
            {shown ? <Icon of={EyeOff} size={20} /> : <Icon of={Eye} size={20} />}
          </button>
        )}
      </div>
      {faulty && <div id={`${id}-fault`}>{fault.message}</div>}
      {help && !faulty && (
        <p id={`${id}-help`} class="soft small">
          {help}
        </p>
      )}
      {props.children}
    </div>
  );
}

/** For a code that someone reads out or pastes; the server minds neither its case nor its spaces. */
export const CodeField = (props: FieldProps) => <Field capitals="characters" maxLength={64} {...props} />;
