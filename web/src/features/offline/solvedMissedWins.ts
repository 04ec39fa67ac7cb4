import * as v from "valibot";
import { isFinal } from "../../game/referees/serverReferee";
import type { Code } from "../../rules/clue";
import { api, call } from "../../shared/api/client";
import { persisted } from "../../shared/storage/persisted";
import { codeShape } from "../../shared/storage/shapes";
import type { OutboxKind } from "./outboxKind";

const shape = v.array(v.object({ id: v.string(), code: codeShape }));

/** The answers to missed wins that the server has not yet been told of, by the id of their game. */
export const unsentAnswers = persisted("missedWins.unsent", shape, []);

export const solvedMissedWins: OutboxKind = {
  waits: () => unsentAnswers.value.length > 0,
  async sendNext() {
    const { id, code } = unsentAnswers.value[0] as { id: string; code: Code };
    const request = { params: { path: { id } }, body: { code } };
    await call(api.POST("/api/v1/me/missed-wins/{id}/answer", request)).catch((error) => {
      if (!isFinal(error)) throw error;
    });
    unsentAnswers.value = unsentAnswers.value.filter((answer) => answer.id !== id);
  },
};
