import { Bot } from "lucide";
import type { ComponentChildren } from "preact";
import { textsOf } from "../../shared/i18n/texts";
import { Avatar, type AvatarName } from "../../shared/ui/Avatar";
import { Icon } from "../../shared/ui/Icon";
import { Clues } from "../rooms/Rivals";
import { progress } from "../rooms/wording";
import type { Rival } from "./race";
import { ratingInWords, rivalName } from "./wording";

const text = textsOf("races");

export function RivalPicture({ rival, size = 36 }: { rival: Rival; size?: number }) {
  if (!rival.computer) return <Avatar avatar={rival.avatar as AvatarName | null} size={size} />;
  return (
    <span class="avatar" style={{ "--size": `${size}px` }}>
      <Icon of={Bot} size={Math.round(size * 0.6)} strokeWidth={1.8} />
    </span>
  );
}

export function RivalName({ rival }: { rival: Rival }): ComponentChildren {
  return (
    <strong class="rival-name" translate={!rival.name}>
      {rivalName(rival)}
    </strong>
  );
}

/** Who the rival is, and their clues as they come. */
export function RivalLane({ rival, pegs, card }: { rival: Rival; pegs: number; card?: boolean }) {
  const { status, clues } = rival;
  return (
    <section class={`rival-lane ${card ? "card" : "strip"} ${status ?? ""}`} aria-label={text.rival}>
      <p class="rival-line">
        {card && <RivalPicture rival={rival} />}
        <span class="rival-who">
          <RivalName rival={rival} /> <span class="soft">{ratingInWords(rival)}</span>
        </span>{" "}
        {status && <span class="rival-progress">{progress({ status, clues })}</span>}
      </p>
      {clues.length ? (
        <Clues clues={clues} pegs={pegs} />
      ) : (
        <p class="soft no-clues">{status ? text.noRowYet : text.cluesAfterYourRow}</p>
      )}
    </section>
  );
}
