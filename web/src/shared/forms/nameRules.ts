import { translate } from "../i18n/translate";

/** By the `rule` of an `invalid_name` problem: what a nickname or a group's name may not say. */
export const wordRules: Record<string, string> = translate(
  {
    offensive: "A name can’t be insulting, hateful or sexual.",
    staff: "A name can’t pose as the people who run the game.",
    reserved: "The game keeps this name for its guests or its computer.",
    email: "A name can’t hold an e-mail address.",
    link: "A name can’t hold a link.",
    phone: "A name can’t hold a phone number.",
    address: "A name can’t hold a street address.",
  },
  {
    offensive: "Un nom ne peut pas être insultant, haineux ou sexuel.",
    staff: "Un nom ne peut pas se faire passer pour l’équipe du jeu.",
    reserved: "Le jeu réserve ce nom à ses invités ou à son ordinateur.",
    email: "Un nom ne peut pas contenir d’adresse e-mail.",
    link: "Un nom ne peut pas contenir de lien.",
    phone: "Un nom ne peut pas contenir de numéro de téléphone.",
    address: "Un nom ne peut pas contenir d’adresse postale.",
  },
);
