import { problemText } from "../../shared/api/problems";
import { words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";

interface Props {
  title: string;
  back: string;
  failure: unknown;
  reload(): void;
}

/** A room that has not been read yet, or why it can't be. */
export function Unread({ failure, reload, ...screen }: Props) {
  return (
    <Screen {...screen}>
      {failure === undefined ? (
        <p class="soft loading">{words.loading}</p>
      ) : (
        <div class="card stack">
          <p role="alert">{problemText(failure)}</p>
          <button type="button" class="button" onClick={reload}>
            {words.retry}
          </button>
        </div>
      )}
    </Screen>
  );
}
