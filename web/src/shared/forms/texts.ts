import { translate } from "../i18n/translate";

export const text = translate(
  { missing: (field: string) => `Fill in “${field}”.`, show: "Show what is typed" },
  { missing: (field) => `Remplissez le champ « ${field} ».`, show: "Afficher la saisie" },
);
