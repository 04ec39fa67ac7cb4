import type { ProblemTexts } from "../../shared/api/problems";
import { locale } from "../../shared/i18n/format";
import { translate } from "../../shared/i18n/translate";

export const text = translate(
  {
    pass: "The Pass",
    needed: "This needs the Pass",
    none: "You don’t have the Pass",
    until: (end: string) => `You have the Pass until ${end}`,
    forGood: "You have the Pass for good",
    gives: "What the Pass gives",
    benefits: [
      "The Daily challenge and its streak",
      "Custom games, with your own rules",
      "Duels: online, on one device or against the computer",
      "Leaderboards",
    ],
    shop: "Get the Pass",
    askHost: "Ask the person who hosts this game for a voucher.",
    voucher: "Voucher code",
    addsUp: "Its days add to those that you have left.",
    redeem: "Use the voucher",
    guestAdvice: "A guest’s Pass stays in this browser. An account takes it to all your devices.",
    accountLink: "Create an account or sign in",
  },
  {
    pass: "Le Pass",
    needed: "Il vous faut le Pass",
    none: "Vous n’avez pas le Pass",
    until: (end) => `Vous avez le Pass jusqu’au ${end}`,
    forGood: "Vous avez le Pass sans limite de durée",
    gives: "Ce que le Pass apporte",
    benefits: [
      "Le Défi quotidien et sa série",
      "Les parties personnalisées, avec vos règles",
      "Les duels : en ligne, sur un même appareil ou contre l’ordinateur",
      "Les classements",
    ],
    shop: "Obtenir le Pass",
    askHost: "Demandez un bon à la personne qui héberge ce jeu.",
    voucher: "Code du bon",
    addsUp: "Ses jours s’ajoutent à ceux qui vous restent.",
    redeem: "Utiliser le bon",
    guestAdvice: "Le Pass d’un invité reste dans ce navigateur. Avec un compte, il vous suit partout.",
    accountLink: "Créer un compte ou se connecter",
  },
);

export const problems: ProblemTexts = translate(
  {
    unknown_voucher: "No voucher has this code. Check it for a typing mistake.",
    voucher_used: "This voucher has already been used.",
    pass_for_good: "You have the Pass for good, so this voucher stays unused.",
  },
  {
    unknown_voucher: "Aucun bon ne porte ce code. Vérifiez la saisie.",
    voucher_used: "Ce bon a déjà été utilisé.",
    pass_for_good: "Vous avez le Pass sans limite de durée : ce bon reste inutilisé.",
  },
);

export const heldText = (until: string | null): string =>
  until
    ? text.until(new Date(until).toLocaleString(locale(), { dateStyle: "long", timeStyle: "short" }))
    : text.forGood;
