import { KeyRound } from "lucide";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { SecretPicker } from "../../../game/editor/SecretPicker";
import type { Code } from "../../../rules/clue";
import { api, call } from "../../../shared/api/client";
import { useAction } from "../../../shared/api/useAction";
import { textsOf } from "../../../shared/i18n/texts";
import { closeDialog, openDialog } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { notify } from "../../../shared/ui/messages";
import { type Room, withCode } from "../room";
import { ActionButton } from "./ActionButton";
import { change, hosted } from "./hosted";
import { hostProblems } from "./hostProblems";

const text = textsOf("projector");

const start = (code: string, number: number, secret?: Code) =>
  change(call(api.POST("/api/v1/rooms/{code}/rounds", { ...withCode(code), body: { number, secret } })));

function OwnSecret({ number }: { number: number }) {
  const { room } = hosted();
  const sent = useRef(false);
  const { run, error } = useAction((secret: Code) => {
    sent.current = true;
    return start(room.code, number, secret);
  }, hostProblems);
  const picker = useRef<HTMLDivElement>(null);
  const begun = room.round >= number;
  useLayoutEffect(() => {
    if (!begun) return;
    closeDialog();
    if (!sent.current) notify(text.startedElsewhere);
  }, [begun]);
  useEffect(() => picker.current?.querySelector<HTMLElement>("[type=password]")?.focus(), []);
  return (
    <div ref={picker} class="stack own-secret">
      <p class="soft">{text.secretHelp}</p>
      <SecretPicker board={room.rules} label={text.start(number)} onPick={run} watched />
      {error}
    </div>
  );
}

/** Starts the next round, with a random secret or the host's own. */
export function StartRound({ room }: { room: Room }) {
  const number = room.round + 1;
  const choose = () => openDialog(text.secretFor(number), () => <OwnSecret number={number} />);
  return (
    <>
      {!room.host_plays && (
        <button type="button" class="button" onClick={choose}>
          <Icon of={KeyRound} />
          {text.chooseSecret}
        </button>
      )}
      <ActionButton primary work={() => start(room.code, number)}>
        {text.start(number)}
      </ActionButton>
    </>
  );
}
