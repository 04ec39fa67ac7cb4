import type { Schemas } from "../../shared/api/types";
import { translate } from "../../shared/i18n/translate";
import { words } from "../../shared/i18n/words";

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
    upheld: "Your appeal was upheld",
    reply: "Your report was answered",
    asked: "You wrote:",
    nameKept: "The name that was chosen since stays. The earlier one can be used again.",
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
    upheld: "Votre contestation a été acceptée",
    reply: "Votre signalement a reçu une réponse",
    asked: "Vous aviez écrit :",
    nameKept: "Le nom choisi depuis est conservé. L’ancien peut de nouveau servir.",
  },
);

/** In the past tense, so that each stays true once its decision has ended. */
export const headings = translate(
  {
    rename_player: "Your nickname was changed",
    hide_nickname: "Your nickname was hidden",
    rename_group: "Your group was renamed",
    hide_group: "Your group was hidden",
    delete_score: "One of your scores was deleted",
    reset_scores: "Your scores were reset",
    restrict_duels: "Online duels were closed to you",
    restrict_groups: "Groups were closed to you",
    restrict_leaderboards: "Leaderboards were closed to you",
    suspend: "Your account was suspended",
    undo: "A decision was undone",
    answer: "Your appeal was answered",
  },
  {
    rename_player: "Votre pseudo a été changé",
    hide_nickname: "Votre pseudo a été masqué",
    rename_group: "Votre groupe a été renommé",
    hide_group: "Votre groupe a été masqué",
    delete_score: "Un de vos scores a été supprimé",
    reset_scores: "Vos scores ont été remis à zéro",
    restrict_duels: "Les duels en ligne vous ont été fermés",
    restrict_groups: "Les groupes vous ont été fermés",
    restrict_leaderboards: "Les classements vous ont été fermés",
    suspend: "Votre compte a été suspendu",
    undo: "Une décision a été annulée",
    answer: "Votre contestation a été examinée",
  },
);

export const effects = translate(
  {
    rename_player: ({ before, after }: Notice) =>
      `“${before}” became “${after}”. You are free to choose another.`,
    hide_nickname: ({ before }: Notice) =>
      `While your nickname is “${before}” or one like it, others don’t see it and you are off the leaderboards.`,
    rename_group: ({ before, after }: Notice) => `“${before}” became “${after}”.`,
    hide_group: ({ before }: Notice) => `Nobody can see or join “${before}”.`,
    delete_score: ({ before }: Notice) => `It was worth ${words.points(Number(before))}.`,
    reset_scores: ({ before }: Notice) => `They were worth ${words.points(Number(before))}.`,
    restrict_duels: () => "You can finish those under way, but not start or join another.",
    restrict_groups: () => "You can see and leave your groups, but not create, join or manage one.",
    restrict_leaderboards: () => "You can’t see them, and you aren’t listed. Your points are kept.",
    suspend: () =>
      "You can’t play online, and the clocks of your duels are stopped. You can still appeal, export your data or delete your account.",
    undo: ({ after }: Notice) => (after ? `The name “${after}” was given back.` : "It no longer applies."),
    answer: () => "The moderator kept the decision.",
  },
  {
    rename_player: ({ before, after }) =>
      `« ${before} » est devenu « ${after} ». Vous pouvez en choisir un autre.`,
    hide_nickname: ({ before }) =>
      `Tant que votre pseudo est « ${before} » ou lui ressemble, les autres ne le voient pas et vous ne figurez pas dans les classements.`,
    rename_group: ({ before, after }) => `« ${before} » est devenu « ${after} ».`,
    hide_group: ({ before }) => `Personne ne peut voir ni rejoindre « ${before} ».`,
    delete_score: ({ before }) => `Il valait ${words.points(Number(before))}.`,
    reset_scores: ({ before }) => `Ils valaient ${words.points(Number(before))}.`,
    restrict_duels: () => "Vous pouvez finir ceux qui sont en cours, mais pas en lancer ni en rejoindre.",
    restrict_groups: () =>
      "Vous pouvez voir et quitter vos groupes, mais pas en créer, en rejoindre ni en gérer.",
    restrict_leaderboards: () => "Vous ne les voyez plus et n’y figurez plus. Vos points sont conservés.",
    suspend: () =>
      "Vous ne pouvez plus jouer en ligne, et le délai de vos duels est suspendu. Vous pouvez contester, exporter vos données ou supprimer votre compte.",
    undo: ({ after }) =>
      after ? `Le nom « ${after} » a été rétabli.` : "Cette décision ne s’applique plus.",
    answer: () => "La modération a maintenu la décision.",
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
