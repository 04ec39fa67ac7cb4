import { Check, Hourglass, X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { range } from "../../../rules/board";
import { serverNow } from "../../../shared/api/serverClock";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { Icon } from "../../../shared/ui/Icon";
import { KeyPegs } from "../../../shared/ui/KeyPegs";
import type { Room, RoomPlayer } from "../room";
import { layTiles } from "./tileLayout";
import { useSize } from "./useSize";
import "./wall.css";

const text = textsOf("wall");
const states = textsOf("wallStates");

const STUCK_MILLISECONDS = 60_000;
const LOOK_MILLISECONDS = 2000;

/** Who has begun, and has sent no guess for a minute. */
export function useStuck({ players, paused_at }: Room): RoomPlayer[] {
  const [, setLooked] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLooked(Date.now()), LOOK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  const since = (paused_at ? Date.parse(paused_at) : serverNow()) - STUCK_MILLISECONDS;
  return players.filter(
    ({ status, last_row_at }) => status === "playing" && last_row_at && Date.parse(last_row_at) <= since,
  );
}

type State = RoomPlayer["status"] | "stuck";

const ICONS = { cracked: Check, lost: X, unfinished: X, stuck: Hourglass, playing: null, not_started: null };

interface TileProps {
  player: RoomPlayer;
  state: State;
  rules: Room["rules"];
  compact: boolean;
  clues: number;
}

function Tile({ player, state, rules, compact, clues }: TileProps) {
  const { name, clues: all } = player;
  const icon = ICONS[state];
  const last = all.at(-1);
  const skipped = Math.max(0, all.length - clues);
  const going = state === "playing" || state === "stuck";
  const outcome = state === "cracked" ? text.crackedIn(all.length) : all.length;
  const caption = going ? text.row(all.length + 1) : outcome;
  return (
    <>
      <span class="tile-name" translate={false} style={{ "--letters": [...name].length }}>
        {name}
      </span>
      <span class="unseen">
        : {states[state](all.length)}
        {last && state !== "cracked" && `, ${words.clue(last)}`}
      </span>
      <span class="tile-state" aria-hidden="true">
        {icon && <Icon of={icon} strokeWidth={3} />}
        {last && (compact ? all.length : caption)}
      </span>
      <span class="tile-clues" aria-hidden="true">
        {all.slice(skipped).map((clue, index) => (
          <KeyPegs key={skipped + index} clue={clue} pegs={rules.pegs} />
        ))}
        {going &&
          clues >= rules.attempts &&
          range(rules.attempts - all.length).map(() => <span class="attempt-left" />)}
        {state === "not_started" && !compact && text.notStarted}
      </span>
    </>
  );
}

interface Props {
  room: Room;
  stuck: RoomPlayer[];
  onPick(id: number): void;
}

/** Everyone's clues, in tiles that keep their places. */
export function Wall({ room: { players, rules }, stuck, onPick }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const layout = size && layTiles(size, Math.max(players.length, 1), rules);
  return (
    <div ref={box} class="wall">
      {layout && (
        <ul
          class={layout.compact ? "wall-tiles compact" : "wall-tiles"}
          aria-label={text.everyone}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls
          tabIndex={0}
          style={{
            "--columns": layout.columns,
            "--key-columns": Math.ceil(rules.pegs / 2),
            "--tile-height": `${layout.heightPixels}px`,
            fontSize: `${layout.fontPixels}px`,
          }}
        >
          {players.map((player) => {
            const state = stuck.includes(player) ? "stuck" : player.status;
            return (
              // biome-ignore lint/a11y/useKeyWithClickEvents: a shortcut to what the Players button opens
              <li key={player.id} data-state={state} onClick={() => onPick(player.id)}>
                <Tile player={player} state={state} rules={rules} {...layout} />
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
