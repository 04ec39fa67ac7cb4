import type { Texts } from "../../types";

export const share: Texts["share"] = {
  copied: "Copié. Collez-le où vous voulez.",
  copyThis: "Copiez ce texte et envoyez-le",
};
