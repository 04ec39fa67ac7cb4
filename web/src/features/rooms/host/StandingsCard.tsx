import { textsOf } from "../../../shared/i18n/texts";
import type { Room } from "../room";
import { Standings } from "../Standings";

const text = textsOf("rooms");

/** Those who don't fit are a scroll away. */
export function StandingsCard({ room }: { room: Room }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take a keyboard's focus
    <section class="card host-standings" aria-label={text.standings} tabIndex={0}>
      <h2>{text.standings}</h2>
      <Standings room={room} />
    </section>
  );
}
