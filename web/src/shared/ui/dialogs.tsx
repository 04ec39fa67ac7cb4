import { signal } from "@preact/signals";
import { X } from "lucide";
import type { ComponentChildren, ComponentType } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../i18n/words";
import { Icon } from "./Icon";

interface Shown {
  title: string;
  Body: ComponentType;
  onClose?(): void;
}

const shown = signal<Shown | null>(null);

/** Opens the page's one modal dialog, in place of any other. */
export function openDialog(title: string, Body: ComponentType, onClose?: () => void): void {
  closeDialog();
  shown.value = { title, Body, onClose };
}

export function closeDialog(): void {
  const closing = shown.peek();
  shown.value = null;
  // Closing it while it is still in the page is what gives the focus back.
  document.querySelector<HTMLDialogElement>("dialog.dialog")?.close();
  closing?.onClose?.();
}

export const dialogIsOpen = (): boolean => shown.peek() !== null;

/** Asks before something that can't be undone; the safe answer has the focus. */
export function confirm(
  title: string,
  detail: ComponentChildren,
  yes: string,
  no = words.cancel,
): Promise<boolean> {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      closeDialog();
    };
    const Question = () => (
      <>
        <p>{detail}</p>
        <div class="buttons">
          <button type="button" class="button" onClick={closeDialog} autofocus>
            {no}
          </button>
          <button type="button" class="button primary" onClick={agree}>
            {yes}
          </button>
        </div>
      </>
    );
    openDialog(title, Question, () => resolve(false));
  });
}

function Dialog({ dialog }: { dialog: Shown }) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => element.current?.showModal(), [dialog]);
  const dismiss = (event: Event) => {
    if (event.target === element.current) closeDialog();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape does
    <dialog ref={element} class="dialog" aria-labelledby={titleId} onCancel={dismiss} onClick={dismiss}>
      <div class="stack">
        <header class="beside">
          <h2 id={titleId} class="grow">
            {dialog.title}
          </h2>
          <button type="button" class="icon-button" aria-label={words.close} onClick={closeDialog}>
            <Icon of={X} />
          </button>
        </header>
        <dialog.Body />
      </div>
    </dialog>
  );
}

export function Dialogs() {
  return shown.value && <Dialog dialog={shown.value} />;
}
