// The lines that Today and Together give to sets.
import { Presentation, Trophy } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { setAlerts } from "../alerts/unseen";
import { doneIn, type SetOutline, timeLeft, titleOf } from "./set";
import "./sets.css";

const text = textsOf("sets");

export const Steps = ({ set }: { set: SetOutline }) => (
  <span class="set-steps" aria-hidden="true">
    {set.games.map((_, place) => (
      <span class={place < doneIn(set) ? "done" : undefined} />
    ))}
  </span>
);

export function SetEntry({ set }: { set: SetOutline }) {
  const isNew = setAlerts.value.some((alert) => alert.set === set.id);
  return (
    <LinkEntry
      href={`/sets/${set.id}`}
      name={titleOf(set)}
      verbatim={Boolean(set.group)}
      detail={`${text.done(doneIn(set), set.codes)} · ${timeLeft(set)}`}
      icon={<Steps set={set} />}
      end={isNew && <strong class="warning small">{text.isNew}</strong>}
    />
  );
}

export const lessonEntry = (code?: string | null) =>
  code && (
    <LinkEntry
      href={`/room/${code}`}
      name={text.joinLesson}
      detail={text.lesson}
      icon={<Icon of={Presentation} size={32} />}
    />
  );

export const cupResults = () =>
  setAlerts.value
    .filter(({ kind }) => kind === "cup")
    .map(({ set, group, rank }) => (
      <LinkEntry
        href={`/sets/${set}`}
        name={text.cupOver(rank ?? 0)}
        detail={<span translate={false}>{group}</span>}
        icon={<Icon of={Trophy} size={28} />}
      />
    ));
