import { Fragment } from "preact";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Avatar } from "../../shared/ui/Avatar";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import type { Alert } from "../alerts/unseen";
import { headline } from "../alerts/wording";
import { chosenName, personName } from "../players/names";
import { scoreSentence } from "../players/score";
import { dayAndTime } from "./opponent";

const listText = textsOf("duelList");
const text = textsOf("alerts");

export function AlertEntry({ alert }: { alert: Alert }) {
  const { outcome, opponent, tries, score, deadline } = alert;
  const name = opponent ? personName(opponent) : listText.formerPlayer;
  const parts = [
    outcome && <span translate={!chosenName(opponent)}>{name}</span>,
    tries && text.triesTo(words.tries(tries.mine), tries.theirs),
    score && score.won + score.lost + score.drawn > 0 && scoreSentence(score),
    deadline && listText.deadline(dayAndTime(deadline)),
  ].filter(Boolean);
  return (
    <LinkEntry
      href={`/duels/${alert.duel}`}
      name={headline(alert)}
      icon={<Avatar avatar={opponent?.avatar} name={chosenName(opponent)} />}
      detail={parts.map((part, index) => (
        <Fragment key={index}>
          {index > 0 && " · "}
          {part}
        </Fragment>
      ))}
    />
  );
}
