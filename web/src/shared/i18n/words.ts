import type { Board } from "../../rules/board";
import type { Clue, Code } from "../../rules/clue";
import type { Palette } from "../../rules/modes";
import { count } from "./format";
import { translate } from "./translate";

/** A line breaks between facts, never inside one. */
const facts = (...parts: string[]) => parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");

/** The game's own vocabulary, and the few words that every screen uses. */
export const words = translate(
  {
    earth: ["orange", "yellow", "green", "red", "black", "white", "sand", "brown"],
    vivid: ["orange", "yellow", "green", "red", "blue", "lilac", "pink", "teal"],
    symbols: ["circle", "triangle", "square", "diamond", "star", "cross", "hexagon", "ring"],
    clue: ({ exact, misplaced }: Clue) => `${exact} exact, ${misplaced} misplaced`,
    board: ({ pegs, colours, repeats }: Board) =>
      facts(`${pegs} pegs`, `${colours} colours`, repeats ? "repeats" : "no repeats"),
    tries: (tries: number) => count(tries, "try", "tries"),
    attempts: (attempts: number) => count(attempts, "attempt"),
    points: (points: number) => count(points, "point"),
    repeats: "Repeats",
    assistant: "Assistant",
    back: "Back",
    cancel: "Cancel",
    close: "Close",
    home: "Home",
    howToPlay: "How to play",
    learn: "Learn",
    level: (level: number) => `Level ${level}`,
    loading: "Loading…",
    me: "Me",
    pickNickname: "Pick a nickname",
    play: "Play",
    ranks: "Ranks",
    records: "Records",
    retry: "Try again",
    rules: "Rules",
    settings: "Settings",
    share: "Share",
    tryMyCode: "Try my code",
  },
  {
    earth: ["orange", "jaune", "vert", "rouge", "noir", "blanc", "sable", "brun"],
    vivid: ["orange", "jaune", "vert", "rouge", "bleu", "lilas", "rose", "turquoise"],
    symbols: ["rond", "triangle", "carré", "losange", "étoile", "croix", "hexagone", "anneau"],
    clue: ({ exact, misplaced }) => `${count(exact, "bien placé")}, ${count(misplaced, "mal placé")}`,
    board: ({ pegs, colours, repeats }) =>
      facts(`${pegs} pions`, `${colours} couleurs`, repeats ? "répétitions" : "sans répétition"),
    tries: (tries) => count(tries, "essai"),
    attempts: (attempts) => count(attempts, "essai"),
    points: (points) => count(points, "point"),
    repeats: "Couleurs répétées",
    assistant: "Assistant",
    back: "Retour",
    cancel: "Annuler",
    close: "Fermer",
    home: "Accueil",
    howToPlay: "Comment jouer",
    learn: "Apprendre",
    level: (level) => `Niveau ${level}`,
    loading: "Chargement…",
    me: "Moi",
    pickNickname: "Choisir un pseudo",
    play: "Jouer",
    ranks: "Palmarès",
    records: "Records",
    retry: "Réessayer",
    rules: "Règles",
    settings: "Réglages",
    share: "Partager",
    tryMyCode: "Trouve mon code",
  },
);

export const modeNames = translate(
  {
    classic: "Classic",
    expert: "Expert",
    "daily-code": "Code of the day",
    solo: "Solo",
    practice: "Practice",
    "daily-challenge": "Daily challenge",
    custom: "Custom",
    "duel-computer": "Duel against the computer",
    "duel-online": "Online duel",
    "duel-local": "Pass and play",
  },
  {
    classic: "Classique",
    expert: "Expert",
    "daily-code": "Code du jour",
    solo: "Solo",
    practice: "Entraînement",
    "daily-challenge": "Défi quotidien",
    custom: "Personnalisé",
    "duel-computer": "Duel contre l’ordinateur",
    "duel-online": "Duel en ligne",
    "duel-local": "Chacun son tour",
  },
);

export const difficultyNames = translate(
  { beginner: "Beginner", standard: "Standard", advanced: "Advanced", expert: "Expert" },
  { beginner: "Débutant", standard: "Standard", advanced: "Avancé", expert: "Expert" },
);

export const colourName = (palette: Palette, colour: number): string => words[palette][colour - 1] ?? "";

export const codeName = (palette: Palette, code: Code): string =>
  [...code].map((peg) => colourName(palette, Number(peg))).join(", ");
