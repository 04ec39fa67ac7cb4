import { CalendarDays, Sun } from "lucide";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { Tile, type TileProps } from "../../shared/ui/Tile";
import { isLocked } from "../dailies/dailyState";
import { today } from "../dailies/today";
import { PassLock } from "../pass/PassGate";
import { passLocked } from "../pass/state";
import { AssistantEntry, GetBetter } from "./GetBetter";
import { modeTile, Section } from "./modeTiles";
import { openTile, SINGLE_MODES } from "./openGames";
import type { SingleMode } from "./resumeTile";

const dailyText = textsOf("dailies");
const text = textsOf("home");

function tileOf(mode: SingleMode): TileProps {
  const [tile, player] = [modeTile(mode), today.value?.me];
  if (mode === "solo" && player?.points)
    tile.state = `${words.level(player.level)} · ${words.points(player.points)}`;
  if (MODES[mode].needsPass) tile.state = <PassLock otherwise={tile.state} />;
  // Without the Pass the form is locked, but a game that is open can be finished.
  if (passLocked() && today.value?.open_games?.some((game) => game.mode === mode))
    tile.href = `/play/${mode}`;
  return tile;
}

/** Each way to play alone. */
export default function PlayTab() {
  return (
    <Screen title={words.play}>
      <Section title={text.crackACode}>
        {(["solo", ...SINGLE_MODES.filter((mode) => mode !== "solo")] as const).map((mode) => (
          <Tile {...(openTile(mode) ?? tileOf(mode))} />
        ))}
      </Section>
      <GetBetter missedElsewhere={today.value?.missed_wins} />
      <ul class="card entries">
        <AssistantEntry />
        {isLocked("daily-challenge") && (
          <LinkEntry
            href="/play/daily-challenge"
            name={modeNames["daily-challenge"]}
            detail={<PassLock />}
            icon={<Icon of={Sun} />}
          />
        )}
        <LinkEntry
          href="/archive"
          name={dailyText.archive}
          detail={text.archive}
          icon={<Icon of={CalendarDays} />}
        />
      </ul>
    </Screen>
  );
}
