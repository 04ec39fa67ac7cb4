import type { Schemas } from "../api/types";
import { translate } from "../i18n/translate";
import { words } from "../i18n/words";

type Notice = Schemas["Notice"];

export const text = translate(
  {
    title: "Notices",
    none: "No moderator has written to you.",
    isNew: "New",
    inForce: "In force",
    undone: "Undone",
    about: "About:",
    reason: "Reason:",
    appeal: "Appeal",
    why: "Why is this decision wrong?",
    once: "A moderator will read this, and answer here. You can appeal each decision once.",
    waiting: "Your appeal is waiting for an answer.",
    answered: "Your appeal has been answered.",
  },
  {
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
  },
);

export const headings = translate(
  {
    rename_player: "Your nickname was changed",
    hide_nickname: "Your nickname is hidden",
    rename_group: "Your group was renamed",
    hide_group: "Your group is hidden",
    delete_score: "One of your scores was deleted",
    reset_scores: "Your scores were reset",
    restrict_duels: "Online duels are closed to you",
    restrict_groups: "Groups are closed to you",
    restrict_leaderboards: "Leaderboards are closed to you",
    suspend: "Your account is suspended",
    undo: "A decision was undone",
    answer: "Your appeal was answered",
  },
  {
    rename_player: "Votre pseudo a été changé",
    hide_nickname: "Votre pseudo est masqué",
    rename_group: "Votre groupe a été renommé",
    hide_group: "Votre groupe est masqué",
    delete_score: "Un de vos scores a été supprimé",
    reset_scores: "Vos scores ont été remis à zéro",
    restrict_duels: "Les duels en ligne vous sont fermés",
    restrict_groups: "Les groupes vous sont fermés",
    restrict_leaderboards: "Les classements vous sont fermés",
    suspend: "Votre compte est suspendu",
    undo: "Une décision a été annulée",
    answer: "Votre contestation a été examinée",
  },
);

export const effects = translate(
  {
    rename_player: ({ before, after }: Notice) => `“${before}” is now “${after}”. You can choose another.`,
    hide_nickname: ({ before }: Notice) =>
      `Others don’t see “${before}”, and you are off the leaderboards until you choose another nickname.`,
    rename_group: ({ before, after }: Notice) => `“${before}” is now “${after}”.`,
    hide_group: ({ before }: Notice) => `Nobody can see or join “${before}”.`,
    delete_score: ({ before }: Notice) => `It was worth ${words.points(Number(before))}.`,
    reset_scores: ({ before }: Notice) => `They were worth ${words.points(Number(before))}.`,
    restrict_duels: () => "You can finish those under way, but not start or join another.",
    restrict_groups: () => "You can see and leave your groups, but not create, join or manage one.",
    restrict_leaderboards: () => "You can’t see them, and you aren’t listed. Your points are kept.",
    suspend: () => "You can’t play online. You can still appeal, export your data or delete your account.",
    undo: () => "It no longer applies.",
    answer: () => "The decision stands.",
  },
  {
    rename_player: ({ before, after }) =>
      `« ${before} » devient « ${after} ». Vous pouvez en choisir un autre.`,
    hide_nickname: ({ before }) =>
      `Les autres ne voient pas « ${before} », et vous quittez les classements jusqu’au choix d’un autre pseudo.`,
    rename_group: ({ before, after }) => `« ${before} » devient « ${after} ».`,
    hide_group: ({ before }) => `Personne ne peut voir ni rejoindre « ${before} ».`,
    delete_score: ({ before }) => `Il valait ${words.points(Number(before))}.`,
    reset_scores: ({ before }) => `Ils valaient ${words.points(Number(before))}.`,
    restrict_duels: () => "Vous pouvez finir ceux qui sont en cours, mais pas en lancer ni en rejoindre.",
    restrict_groups: () =>
      "Vous pouvez voir et quitter vos groupes, mais pas en créer, en rejoindre ni en gérer.",
    restrict_leaderboards: () => "Vous ne les voyez plus et n’y figurez plus. Vos points sont conservés.",
    suspend: () =>
      "Vous ne pouvez plus jouer en ligne. Vous pouvez contester, exporter vos données ou supprimer votre compte.",
    undo: () => "Elle ne s’applique plus.",
    answer: () => "La décision est maintenue.",
  },
);

export const grounds = translate(
  {
    offensive: "an offensive or illegal name.",
    impersonation: "a name that misleads, or poses as someone else.",
    personal_details: "personal details or a link in a name.",
    cheating: "cheating, or rigging a leaderboard.",
    automation: "automated play, or overloading the server.",
    harassment: "bothering other players.",
    other: "see the moderator’s message.",
  },
  {
    offensive: "un nom offensant ou illégal.",
    impersonation: "un nom trompeur, ou qui usurpe une identité.",
    personal_details: "des coordonnées ou un lien dans un nom.",
    cheating: "triche ou manipulation d’un classement.",
    automation: "jeu automatisé ou surcharge du serveur.",
    harassment: "comportement qui importune d’autres joueurs.",
    other: "voir le message de la modération.",
  },
);
