import type { Texts } from "../../types";

export const nameRules: Texts["nameRules"] = {
  too_short: ({ min }) => `C’est trop court : il faut au moins ${min} caractères.`,
  too_long: ({ max }) => `C’est trop long : ${max} caractères au plus.`,
  character: ({ character }) =>
    `« ${character} » n’est pas accepté. Utilisez des lettres, des chiffres, des espaces et - _ ' . & + / , °`,
  no_letter: "Il faut au moins une lettre ou un chiffre.",
  required: "Un compte se connecte avec son pseudo : il doit en garder un.",
  taken: "Ce pseudo est déjà pris.",
  too_alike: "Ce pseudo ressemble trop à celui d’un autre joueur.",
  removed: "Cela ressemble trop à un nom que la modération a retiré.",
};

export const nameProblems: Texts["nameProblems"] = {
  refused: "Ce nom n’est pas accepté. Choisissez-en un autre.",
  mistaken: "En cas d’erreur, signalez un problème.",
};

export const refusedWords: Texts["refusedWords"] = {
  offensive: "Un nom ne peut pas être insultant, haineux ou sexuel.",
  staff: "Un nom ne peut pas se faire passer pour l’équipe du jeu.",
  reserved: "Le jeu réserve ce nom à ses invités ou à son ordinateur.",
  email: "Un nom ne peut pas contenir d’adresse e-mail.",
  link: "Un nom ne peut pas contenir de lien.",
  phone: "Un nom ne peut pas contenir de numéro de téléphone.",
  address: "Un nom ne peut pas contenir d’adresse postale.",
};
