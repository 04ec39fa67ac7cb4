import type { ComponentChildren } from "preact";
import { SecretPicker } from "../../game/editor/SecretPicker";
import { type Board, secretCount } from "../../rules/board";
import type { Code } from "../../rules/clue";
import { Problem } from "../../shared/api/problems";
import { useAction } from "../../shared/api/useAction";
import { textsOf } from "../../shared/i18n/texts";
import { navigate } from "../../shared/shell/navigation";
import { AskNickname, keepTypedNickname } from "../players/AskNickname";
import type { Duel } from "./duel";
import { duelInTheWay } from "./problems";
import "./duels.css";

const problems = textsOf("duelProblems");
const text = textsOf("newDuel");

interface Props {
  board: Board;
  /** Whom the secret is for. */
  heading: string;
  label: string;
  start(secret: Code): Promise<Duel>;
  /** The opponent will see the player's nickname, so one who has none is asked. */
  asksName?: boolean;
  /** Above the secret: the rules, or who is asking. */
  children: ComponentChildren;
}

/** An invite that the player took in another tab, or whose answer was lost, leads to their duel. */
function seatAlreadyMine(failure: unknown): string {
  const id = failure instanceof Problem && failure.code === "invite_taken" && duelInTheWay(failure);
  if (!id) throw failure;
  return id;
}

/** Every duel on the server starts with a secret. A refusal leaves the secret as it was set. */
export function StartDuel({ board, heading, label, start, asksName, children }: Props) {
  const action = useAction(async (secret: Code) => {
    if (!(await keepTypedNickname())) return;
    const id = await start(secret).then((duel) => duel.id, seatAlreadyMine);
    navigate(`/duels/${id}`, { replace: true });
  }, problems);
  const inTheWay = duelInTheWay(action.failure);
  return (
    <div class="narrow stack">
      {children}
      {asksName && <AskNickname />}
      {secretCount(board) > 0 && (
        <>
          <h2 class="section-title">{heading}</h2>
          <SecretPicker board={board} label={label} onPick={action.run} />
        </>
      )}
      {action.error && (
        <div class="card stack" ref={(card) => card?.scrollIntoView({ block: "nearest" })}>
          {action.error}
          {inTheWay && (
            <a class="button primary" href={`/duels/${inTheWay}`}>
              {text.openIt}
            </a>
          )}
        </div>
      )}
    </div>
  );
}
