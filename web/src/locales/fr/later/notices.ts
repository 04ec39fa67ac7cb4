import type { Texts } from "../../types";
import { words } from "../first/words";

export const notices: Texts["notices"] = {
  title: "Avis de modération",
  none: "La modération ne vous a jamais écrit.",
  isNew: "Nouveau",
  inForce: "En vigueur",
  undone: "Annulée",
  about: "Au sujet de :",
  reason: "Motif :",
  appeal: "Contester",
  why: "Pourquoi cette décision est-elle injuste ?",
  once: "La modération vous lira et vous répondra ici. Chaque décision peut être contestée une fois.",
  waiting: "Votre contestation attend une réponse.",
  answered: "Votre contestation a reçu une réponse.",
  upheld: "Votre contestation a été acceptée",
  reply: "Votre signalement a reçu une réponse",
  asked: "Vous aviez écrit :",
  nameKept: "Le nom choisi depuis est conservé. L’ancien peut de nouveau servir.",
};

export const noticeHeadings: Texts["noticeHeadings"] = {
  rename_player: "Votre pseudo a été changé",
  hide_nickname: "Votre pseudo a été masqué",
  rename_group: "Votre groupe a été renommé",
  hide_group: "Votre groupe a été masqué",
  rename_seat: "Votre nom dans un salon a été changé",
  remove_seat: "Votre place dans un salon vous a été retirée",
  close_room: "Votre salon a été fermé",
  delete_score: "Un de vos scores a été supprimé",
  remove_race: "Une de vos courses a été annulée",
  tell_rival: "Une course contre vous a été annulée",
  reset_scores: "Vos scores ont été remis à zéro",
  restrict_duels: "Les duels en ligne et les courses vous ont été fermés",
  restrict_groups: "Les groupes vous ont été fermés",
  restrict_leaderboards: "Les classements vous ont été fermés",
  suspend: "Votre compte a été suspendu",
  undo: "Une décision a été annulée",
  answer: "Votre contestation a été examinée",
};

export const noticeEffects: Texts["noticeEffects"] = {
  rename_player: ({ before, after }) =>
    `« ${before} » est devenu « ${after} ». Vous pouvez en choisir un autre.`,
  hide_nickname: ({ before }) =>
    `Tant que votre pseudo est « ${before} » ou lui ressemble, les autres ne le voient pas et vous ne figurez pas dans les classements.`,
  rename_group: ({ before, after }) => `« ${before} » est devenu « ${after} ».`,
  hide_group: ({ before }) => `Personne ne peut voir ni rejoindre « ${before} ».`,
  rename_seat: ({ before, after }) => `« ${before} » est devenu « ${after} ».`,
  remove_seat: ({ before }) =>
    `Vous y étiez sous le nom « ${before} », et ne pouvez plus y revenir. Vous gardez vos parties.`,
  close_room: ({ before }) =>
    `Personne ne peut plus rejoindre le salon ${before} ni y jouer. Vous pouvez encore en télécharger les résultats.`,
  delete_score: ({ before }) => `Il valait ${words.points(Number(before))}.`,
  reset_scores: ({ before }) =>
    `Ils valaient ${words.points(Number(before))}. Si vous aviez une cote, elle revient à son point de départ.`,
  remove_race: ({ before }) => `Elle datait du ${before}. Votre cote a été recalculée sans elle.`,
  tell_rival: ({ before }) =>
    `Elle datait du ${before}. Cette décision ne vous vise pas, mais votre cote a été recalculée sans cette course.`,
  restrict_duels: () => "Vous pouvez finir ceux qui sont en cours, mais pas en lancer ni en rejoindre.",
  restrict_groups: () =>
    "Vous pouvez voir et quitter vos groupes, mais pas en créer, en rejoindre ni en gérer, ni ouvrir un salon.",
  restrict_leaderboards: () => "Vous ne les voyez plus et n’y figurez plus. Vos points sont conservés.",
  suspend: () =>
    "Vous ne pouvez plus jouer en ligne, et le délai de vos duels est suspendu. Vous pouvez contester, exporter vos données ou supprimer votre compte.",
  undo: ({ after }) => (after ? `Le nom « ${after} » a été rétabli.` : "Cette décision ne s’applique plus."),
  answer: () => "La modération a maintenu la décision.",
};

export const noticeGrounds: Texts["noticeGrounds"] = {
  offensive: "un nom offensant ou illégal.",
  impersonation: "un nom trompeur, ou qui usurpe une identité.",
  personal_details: "des coordonnées ou un lien dans un nom.",
  cheating: "triche ou manipulation d’un classement.",
  automation: "jeu automatisé ou surcharge du serveur.",
  harassment: "comportement qui importune d’autres joueurs.",
  other: "voir le message de la modération.",
};
