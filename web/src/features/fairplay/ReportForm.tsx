import { useState } from "preact/hooks";
import type { GameView } from "../../game/referees/referee";
import { api, callAsPlayer } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { textsOf } from "../../shared/i18n/texts";
import { Choice } from "../../shared/ui/Choice";
import { notify } from "../../shared/ui/messages";
import { Switch } from "../../shared/ui/Switch";
import { Contact } from "./Contact";
import { drafts, Message } from "./Message";

const problems = textsOf("reportProblems");
const text = textsOf("reports");

export type Kind = Schemas["NewReport"]["kind"];

interface Props {
  /** With several, the player picks one. */
  kinds: [Kind, ...Kind[]];
  /** A nickname, the code of a group or a room, or a screen. Without it, the player types one. */
  target?: string;
  /** Whose name it is, by their id in the room. */
  seat?: number;
  /** Names a player who may have no nickname. */
  handle?: string;
  game?: GameView;
  onSent(): void;
}

/** The winning row is left out, since it is the secret. */
function attachment({ rules: { pegs, colours, repeats }, rows }: GameView): Schemas["AttachedGame"] {
  const told = rows.filter((row) => row.exact < pegs).slice(-100);
  return {
    pegs,
    colours,
    repeats,
    rows: told.map(({ code, exact, misplaced }) => ({ code, exact, misplaced })),
  };
}

export function ReportForm({ kinds, target, seat, handle, game, onSent }: Props) {
  const [kind, setKind] = useState(kinds[0]);
  const [typed, setTyped] = useState("");
  const [attach, setAttach] = useState(false);
  const draft = `${kinds[0]} ${target} ${seat ?? handle}`;
  const attached = game && attachment(game);
  const sending = useAction(async () => {
    const body = {
      kind,
      target: target ?? (kind === "problem" ? "" : typed),
      player_id: seat,
      handle,
      text: drafts.get(draft) ?? "",
      game: attach ? attached : null,
    };
    await callAsPlayer(() => api.POST("/api/v1/reports", { body }));
    drafts.delete(draft);
    onSent();
    notify(text.sent);
  }, problems);
  const send = (event: Event) => {
    event.preventDefault();
    void sending.run();
  };
  return (
    <form class="stack" onSubmit={send}>
      {kinds.length > 1 && (
        <Choice
          label={text.about}
          options={kinds.map((one) => [one, text[one]])}
          value={kind}
          onChange={setKind}
        />
      )}
      {target === undefined && kind !== "problem" && (
        <label class="message-field">
          <span class="field-label">{kind === "group" ? text.groupCode : text.theirNickname}</span>
          <input
            class="input"
            maxLength={64}
            autocapitalize="none"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
      <Message
        label={kind === "problem" || kind === "room" ? text.whatHappened : text.details}
        draft={draft}
      />
      {!!attached?.rows.length && (
        <Switch label={text.attach} help={text.attachHelp} value={attach} onChange={setAttach} />
      )}
      <p class="soft small">{kind === "problem" ? text.replies : text.discreet}</p>
      {sending.error}
      <button type="submit" class="button primary" aria-disabled={sending.busy}>
        {text.send}
      </button>
      <Contact />
    </form>
  );
}
