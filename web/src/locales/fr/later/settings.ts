import type { Texts } from "../../types";

export const settings: Texts["settings"] = {
  language: "Langue",
  theme: "Thème",
  automatic: "Auto",
  light: "Clair",
  dark: "Sombre",
  palette: "Palette des pions",
  byMode: "Selon le mode",
  earth: "Terre",
  vivid: "Vive",
  paletteHelp: "Chaque couleur porte toujours son symbole : inutile de distinguer les teintes pour jouer.",
  digits: "Chiffres sur les pions",
  digitsHelp: "À la place des couleurs et des symboles, sur tous les plateaux.",
  cluesInWords: "Partager les indices en mots",
  cluesInWordsHelp:
    "À côté de chaque ligne d’une grille partagée, pour les amis qui écoutent leurs messages.",
  whilePlaying: "Pendant la partie",
  lessMotion: "Moins d’animations",
  lessMotionHelp: "Toujours le cas si votre appareil le demande.",
  sound: "Sons",
  vibration: "Vibrations",
  vibrationHelp: "Sur les téléphones qui le permettent.",
  shortcuts: "Raccourcis clavier",
  shortcutsHelp: "Les chiffres posent les pions ; les lettres copient, épinglent et barrent.",
};
