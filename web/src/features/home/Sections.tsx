import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Tile } from "../../shared/ui/Tile";
import { unsolvedOwnMisses } from "../learn/puzzles/ownMisses";
import { RunTile } from "../learn/puzzles/RunTile";
import { PassLock } from "../pass/PassGate";
import { useRating } from "./figures";

const text = textsOf("home");

export function Together() {
  const own = useRating();
  return (
    <section class="home-section" aria-labelledby="together">
      <h2 class="section-title" id="together">
        {text.together}
      </h2>
      <div class="tiles">
        <Tile
          href="/race"
          name={text.race}
          what={text.raceDetail}
          earns={<PassLock otherwise={own?.races ? text.rating(own.rating) : text.rated} />}
        />
        <Tile href="/room" name={modeNames.room} what={text.room} earns={text.hostOrJoin} />
      </div>
      <div class="tiles pills">
        <Tile href="/duels" name={text.duels} what={text.duelsDetail} earns={text.forPoints} />
        <Tile href="/try" name={words.tryMyCode} what={text.tryMyCode} earns={text.unscored} />
      </div>
    </section>
  );
}

/** `missedWins` are the server's. */
export function Puzzles({ missedWins = 0 }: { missedWins?: number }) {
  const missed = missedWins + unsolvedOwnMisses().length;
  return (
    <section class="home-section" aria-labelledby="puzzles">
      <h2 class="section-title" id="puzzles">
        {text.puzzles}
      </h2>
      <div class="tiles">
        <RunTile kind="streak" />
        <RunTile kind="storm" />
        {missed > 0 && (
          <Tile
            href="/puzzles/missed"
            name={text.missed}
            what={text.missedDetail}
            earns={text.toSolve(missed)}
          />
        )}
      </div>
    </section>
  );
}
