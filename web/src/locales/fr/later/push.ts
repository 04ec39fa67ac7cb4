import type { Texts } from "../../types";

export const push: Texts["push"] = {
  title: "Notifications",
  duels: "Mes duels",
  duelsHelp: "Un résultat, un défi, une revanche, votre tour, ou le dernier jour d’un duel.",
  reminder: "Rappel quotidien",
  reminderHelp: "Seulement si vous n’avez pas encore joué le code du jour.",
  hour: "Me le rappeler à",
  thisDevice: "Elles arrivent sur cet appareil même quand Pegwise est fermé, jusqu’à votre déconnexion.",
  offer: "Me prévenir de sa réponse",
  willTell: "Vous recevrez une notification. Vous pouvez les couper dans les réglages.",
  off: "L’hébergeur de ce site a désactivé les notifications.",
  away: "Les notifications pourront être réglées dès que le serveur répondra.",
  insecure:
    "Les notifications demandent une adresse https, que ce site n’a pas. Son hébergeur peut en créer une.",
  notInstalled:
    "Sur iPhone ou iPad, seule l’application installée reçoit les notifications : touchez Partager, puis Sur l’écran d’accueil.",
  unsupported:
    "Ce navigateur ne peut pas recevoir de notifications, du moins ici : c’est courant en navigation privée.",
  blocked: "Ce navigateur bloque les notifications de Pegwise. Autorisez-les dans ses réglages pour ce site.",
  notAllowed: "Les notifications n’ont pas été autorisées : elles restent coupées.",
  noService:
    "Ce navigateur n’a pas pu joindre son service de notification. Il est peut-être coupé dans ses réglages.",
};

export const pushProblems: Texts["pushProblems"] = {
  push_off: push.off,
  unknown_push_service:
    "Ce site n’écrit pas au service de notification de ce navigateur. Son hébergeur peut l’ajouter.",
  unknown_time_zone:
    "Le serveur ne connaît pas le fuseau horaire de cet appareil. Vérifiez-le dans ses réglages.",
};
