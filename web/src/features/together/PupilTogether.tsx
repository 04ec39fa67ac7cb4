import { Bot, Smartphone } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { today } from "../dailies/today";
import { CodeForm } from "../rooms/CodeForm";
import { lessonEntry, SetEntry } from "../sets/SetEntries";

const duelText = textsOf("newDuel");
const tabText = textsOf("app");
const text = textsOf("sets");

/** A pupil meets nobody outside their class. */
export default function PupilTogether() {
  const { sets = [], lesson } = today.value ?? {};
  return (
    <Screen title={tabText.together}>
      <h2 class="section-title">{text.forClass}</h2>
      {lesson || sets.length ? (
        <ul class="card entries" aria-label={text.forClass}>
          {lessonEntry(lesson)}
          {sets.map((set) => (
            <SetEntry set={set} />
          ))}
        </ul>
      ) : (
        <p class="card">{text.noWork}</p>
      )}
      <ul class="card entries">
        <LinkEntry
          href="/duels/local"
          name={modeNames["duel-local"]}
          detail={duelText.localDetail}
          icon={<Icon of={Smartphone} />}
        />
        <LinkEntry
          href="/duels/computer"
          name={duelText.computer}
          detail={duelText.computerDetail}
          icon={<Icon of={Bot} />}
        />
      </ul>
      <CodeForm />
    </Screen>
  );
}
