import { textsOf } from "../../../shared/i18n/texts";
import { isOver, type Match, other, outcomeOf, SEATS, withResignation } from "./match";

const duelText = textsOf("duel");
const text = textsOf("passAndPlay");

export function verdict(match: Match): string {
  const winner = SEATS.find((seat) => outcomeOf(match, seat) === "won");
  if (winner !== undefined) return text.wins(match.players[winner].name);
  return SEATS.every((seat) => outcomeOf(match, seat) === "draw") ? duelText.draw : text.nobodyWins;
}

/** What follows if the player whose board is on screen gives up. */
export function giveUpDetail(match: Match): string {
  const { turn, players } = match;
  const [me, rival] = [players[turn].name, players[other(turn)].name];
  const after = withResignation(match);
  if (!isOver(after)) return text.giveUpFirst(me, rival);
  return text.giveUpLast(verdict(after));
}
