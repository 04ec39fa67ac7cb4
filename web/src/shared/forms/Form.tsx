import { type ComponentChildren, createContext, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem, type ProblemTexts, problemText } from "../api/problems";
import { useAction } from "../api/useAction";
import { textsOf } from "../i18n/texts";
import "../ui/input.css";
import "./forms.css";

const text = textsOf("forms");

export type Values = Partial<Record<string, string>>;

/** What is wrong with the form, for the field that is at fault. */
export const Fault = createContext<{ field?: string; suggestion?: string; message?: VNode | false }>({});

interface Props {
  /** The button's caption. */
  submit: string;
  /** Gets each field's text by its name. */
  work(values: Values, form: HTMLFormElement): Promise<unknown>;
  problems?: ProblemTexts;
  /** For what can't be undone. */
  grave?: boolean;
  children?: ComponentChildren;
}

/** A real form. Its fields own their text, so a password manager can fill them and a refusal keeps them. */
export function Form({ submit, work, problems, grave, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [missing, setMissing] = useState<{ field: string; label: string }>();
  const action = useAction(work, problems);
  const refusal = action.failure instanceof Problem ? action.failure.body : undefined;
  const field = missing?.field ?? refusal?.field;
  const sentence = missing
    ? text.missing(missing.label)
    : action.failure !== undefined && problemText(action.failure, problems);

  const message = sentence !== false && (
    <p class="warning" role="alert">
      {sentence}
    </p>
  );
  const faulty = field ? form.current?.querySelector<HTMLElement>(`.field-box [name="${field}"]`) : null;
  useLayoutEffect(() => faulty?.focus(), [missing, refusal]);

  const send = (event: SubmitEvent) => {
    event.preventDefault();
    const sent = event.currentTarget as HTMLFormElement;
    // The browser's own message would be in the browser's language, not in the player's.
    const empty = [...sent.querySelectorAll<HTMLInputElement>("[required]")].find((input) => !input.value);
    setMissing(empty && { field: empty.name, label: empty.labels?.[0]?.textContent ?? "" });
    if (!empty) void action.run(Object.fromEntries(new FormData(sent)) as Values, sent);
  };

  return (
    <form ref={form} class="card stack" method="post" noValidate onSubmit={send}>
      <Fault.Provider value={{ field, suggestion: refusal?.suggestion, message }}>{children}</Fault.Provider>
      {!faulty && message}
      <button type="submit" class={grave ? "button grave" : "button primary"} aria-disabled={action.busy}>
        {submit}
      </button>
    </form>
  );
}
