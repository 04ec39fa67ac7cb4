import { Copy, Download } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { navigate } from "../../shared/shell/navigation";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { saveFile } from "../../shared/ui/saveFile";

const profileText = textsOf("profile");
const text = textsOf("accounts");

async function copy(shown: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(shown.textContent);
    notify(text.copied);
  } catch {
    // Plain http has no clipboard object, but the older command still works there.
    getSelection()?.selectAllChildren(shown);
    notify(document.execCommand("copy") ? text.copied : text.copyByHand);
  }
}

function save(nickname: string, code: string): void {
  const lines = [
    `Pegwise · ${location.origin}/me/recover`,
    `${profileText.nickname}\n${nickname}`,
    `${text.recoveryCode}\n${code}\n`,
  ];
  saveFile("pegwise-recovery-code.txt", new Blob([lines.join("\n\n")], { type: "text/plain" }));
}

interface Props {
  nickname: string;
  code: string;
  /** Where the player goes once they have kept it. */
  next?: string;
}

/** The one showing of a recovery code: it is kept in no storage and in no address. */
export function RecoveryCode({ nickname, code, next = "/me" }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <>
      <section class="hero stack" aria-label={text.recoveryCode}>
        <h2 ref={heading} tabIndex={-1}>
          {text.keepCode}
        </h2>
        <p class="soft">{text.keepCodeDetail}</p>
        <p ref={shown} class="recovery-code" translate={false}>
          {code}
        </p>
      </section>
      <div class="buttons">
        <button type="button" class="button" onClick={() => shown.current && copy(shown.current)}>
          <Icon of={Copy} size={18} />
          {text.copy}
        </button>
        <button type="button" class="button" onClick={() => save(nickname, code)}>
          <Icon of={Download} size={18} />
          {text.saveFile}
        </button>
      </div>
      <button type="button" class="button primary" onClick={() => navigate(next, { replace: true })}>
        {text.codeSaved}
      </button>
    </>
  );
}
