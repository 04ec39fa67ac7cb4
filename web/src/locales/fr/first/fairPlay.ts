import type { Texts } from "../../types";

export const fairPlay: Texts["fairPlay"] = {
  problem: "Signaler un problème",
  unread: "La modération vous a écrit",
  suspended: "Compte suspendu : voir pourquoi",
};
