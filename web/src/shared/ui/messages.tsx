import { signal } from "@preact/signals";
import { X } from "lucide";
import { words } from "../i18n/words";
import { afterPaint } from "./afterPaint";
import { Icon } from "./Icon";

const NOTICE_MILLISECONDS = 8000;

interface Message {
  id: number;
  text: string;
}

const spoken = signal<Message | null>(null);
const notice = signal<Message | null>(null);
let lastId = 0;
let silences = 0;

/** Tells screen readers alone, once the frame that shows the change has been painted. */
export function announce(text: string): void {
  const silencesBefore = silences;
  afterPaint(() => {
    if (silences === silencesBefore) spoken.value = { id: ++lastId, text };
  });
}

/** Removes the last announcement from the page at once, and cancels those that wait for a paint. */
export function silence(): void {
  silences++;
  spoken.value = null;
}

/** Tells everyone, at the top of the screen, for a few seconds. */
export function notify(text: string): void {
  const message = { id: ++lastId, text };
  notice.value = message;
  setTimeout(() => {
    if (notice.value === message) notice.value = null;
  }, NOTICE_MILLISECONDS);
}

/** Each message is a new node, so the same words twice are read twice. */
export function Messages() {
  return (
    <>
      <div class="unseen" aria-live="polite">
        {spoken.value && <p key={spoken.value.id}>{spoken.value.text}</p>}
      </div>
      {notice.value && (
        <div class="notice beside" key={notice.value.id}>
          <p class="grow" role="alert">
            {notice.value.text}
          </p>
          <button
            type="button"
            class="icon-button"
            aria-label={words.close}
            onClick={() => (notice.value = null)}
          >
            <Icon of={X} size={20} />
          </button>
        </div>
      )}
    </>
  );
}
