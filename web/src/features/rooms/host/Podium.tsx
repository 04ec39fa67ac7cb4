import { Crown } from "lucide";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { Icon } from "../../../shared/ui/Icon";
import type { RoomPlayer } from "../room";
import "./podium.css";

const text = textsOf("podium");

const NAMES_ON_A_STEP = 4;

/** Those of each of the first three ranks. Nobody stands there with no point. */
export const podiumSteps = (players: RoomPlayer[]): RoomPlayer[][] =>
  [1, 2, 3]
    .map((step) => players.filter(({ rank, points }) => rank === step && points))
    .filter((tied) => tied.length > 0);

/** Sized in em. Those who tie share a step. */
export function Podium({ players }: { players: RoomPlayer[] }) {
  return (
    <ol class="podium" aria-label={text.title}>
      {podiumSteps(players).map((tied) => {
        const { rank, points } = tied[0] as RoomPlayer;
        const named = tied.length > NAMES_ON_A_STEP ? tied.slice(0, NAMES_ON_A_STEP - 1) : tied;
        return (
          <li key={rank} data-rank={rank}>
            {rank === 1 && <Icon of={Crown} class="podium-crown" />}
            <p class={tied.length > 1 ? "podium-names tied" : "podium-names"}>
              {named.map(({ name }) => (
                <strong translate={false} style={{ "--letters": [...name].length }}>
                  {name}{" "}
                </strong>
              ))}
              {named !== tied && <span>{text.andOthers(tied.length - named.length)} </span>}
            </p>
            <p class="podium-step">
              <strong>{text.places[Number(rank) - 1]}</strong> {words.points(points ?? 0)}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
