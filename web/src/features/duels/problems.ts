import { Problem, type ProblemTexts } from "../../shared/api/problems";
import { translate } from "../../shared/i18n/translate";

/** The player's own duel that a refusal points to. */
export const duelInTheWay = (failure: unknown): string | undefined =>
  failure instanceof Problem ? failure.body.duel : undefined;

export const problems: ProblemTexts = translate(
  {
    unknown_invite: "No invite has this code. Check it: a code holds no O, 0, I or 1.",
    invite_expired: "This invite has expired: an invite lasts 7 days. Ask for a new one.",
    invite_taken: "Someone else has already taken this invite. Ask for a new one.",
    invite_cancelled: "This invite has been cancelled.",
    invite_reserved: "This invite is meant for another player.",
    own_invite: "This invite is your own. Send it to someone else.",
    invalid_secret: "These rules allow each colour only once in a secret.",
    invalid_code: "This secret doesn’t fit the duel’s board.",
    duel_undecided: "You have a duel under way. Finish it, or give it up, first.",
    duel_started: "Too late: the invite has been accepted, and the duel has started.",
    opponent_blocked:
      "You have blocked this player. To play them, unblock them at the foot of the Duels tab.",
    opponent_gone: "This player has left the game, so there can be no rematch.",
    not_found: "There is no such duel, or it isn’t yours. If you have an account, sign in to see your duels.",
    not_signed_in: "This duel isn’t yours on this device. If you have an account, sign in to see it.",
    invalid_input: "There is no duel at this address. The link may have been cut short.",
  },
  {
    unknown_invite:
      "Aucune invitation ne porte ce code. Vérifiez-le : il ne contient ni O, ni 0, ni I, ni 1.",
    invite_expired: "Cette invitation a expiré : elle était valable 7 jours. Demandez-en une nouvelle.",
    invite_taken: "Quelqu’un d’autre a déjà accepté cette invitation. Demandez-en une nouvelle.",
    invite_cancelled: "Cette invitation a été annulée.",
    invite_reserved: "Cette invitation est destinée à quelqu’un d’autre.",
    own_invite: "Cette invitation est la vôtre. Envoyez-la à quelqu’un d’autre.",
    invalid_secret: "Avec ces règles, une couleur ne figure qu’une fois dans le code secret.",
    invalid_code: "Ce code secret ne correspond pas au plateau du duel.",
    duel_undecided: "Vous avez un duel en cours. Terminez-le ou abandonnez-le d’abord.",
    duel_started: "Trop tard : l’invitation a été acceptée, et le duel a commencé.",
    opponent_blocked:
      "Vous avez bloqué cette personne. Pour l’affronter, débloquez-la en bas de l’onglet Duels.",
    opponent_gone: "Votre adversaire a quitté le jeu : pas de revanche possible.",
    not_found:
      "Ce duel n’existe pas ou n’est pas le vôtre. Si vous avez un compte, connectez-vous pour voir vos duels.",
    not_signed_in:
      "Ce duel n’est pas le vôtre sur cet appareil. Si vous avez un compte, connectez-vous pour le voir.",
    invalid_input: "Il n’y a pas de duel à cette adresse. Le lien a peut-être été tronqué.",
  },
);
