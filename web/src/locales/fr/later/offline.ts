import type { Texts } from "../../types";

export const install: Texts["install"] = {
  title: "Hors ligne",
  ready: "Prêt à jouer sans réseau.",
  notYet:
    "Pas encore enregistré sur cet appareil. Il suffit de quelques secondes de connexion, hors navigation privée.",
  insecure:
    "Les navigateurs ne gardent une appli hors ligne que depuis une adresse https. Ici, tout se joue en ligne.",
  install: "Installer l’appli",
  byHand:
    "Pour l’installer, choisissez « Sur l’écran d’accueil » ou « Installer » dans le menu ou le bouton de partage du navigateur.",
};
