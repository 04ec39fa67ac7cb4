import { Fragment } from "preact";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Avatar } from "../../shared/ui/Avatar";
import type { Alert } from "../alerts/unseen";
import { headline } from "../alerts/wording";
import { chosenName, personName } from "../players/names";
import { scoreSentence } from "../players/score";
import { dayAndTime } from "./opponent";
import "./alerts.css";

const listText = textsOf("duelList");
const text = textsOf("alerts");

function Details({ alert: { outcome, opponent, tries, score, deadline } }: { alert: Alert }) {
  const name = opponent ? personName(opponent) : listText.formerPlayer;
  const parts = [
    outcome && <span translate={!chosenName(opponent)}>{name}</span>,
    tries && text.triesTo(words.tries(tries.mine), tries.theirs),
    score && score.won + score.lost + score.drawn > 0 && scoreSentence(score),
    deadline && listText.deadline(dayAndTime(deadline)),
  ].filter(Boolean);
  return (
    <span class="soft small">
      {parts.map((part, index) => (
        <Fragment key={index}>
          {index > 0 && " · "}
          {part}
        </Fragment>
      ))}
    </span>
  );
}

export function AlertCards({ alerts }: { alerts: Alert[] }) {
  if (!alerts.length) return null;
  return (
    <ul class="alert-cards" aria-label={text.title}>
      {alerts.map((alert) => (
        <li key={alert.id}>
          <a class="card alert-card" href={`/duels/${alert.duel}`}>
            <Avatar avatar={alert.opponent?.avatar} />
            <span class="alert-news">
              <strong>{headline(alert)}</strong> <Details alert={alert} />
            </span>{" "}
            <span class="alert-action small">{alert.kind === "turn" ? words.play : text.seeIt}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
