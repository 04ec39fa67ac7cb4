import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { api, call } from "../../../shared/api/client";
import type { Schemas } from "../../../shared/api/types";
import type { Room } from "../room";
import { withCode } from "../room";

export interface HostProps {
  room: Room;
  /** Takes the room from an answer. */
  show(room: Room): void;
  reload(): unknown;
}

const latest = signal<HostProps | null>(null);

/** A dialog is drawn outside its screen and may outlive it, so the screen shares the room as it changes. */
export function useHosted({ room, show, reload }: HostProps): void {
  useLayoutEffect(() => {
    latest.value = { room, show, reload };
  }, [room, show, reload]);
}

/** The room on screen, for whatever a screen that calls `useHosted` has opened. */
export const hosted = () => latest.value as HostProps;

/** Shows the room that a change answers with. A failure may hide a lost answer, or another tab's change. */
export async function change(answer: Promise<Room>): Promise<void> {
  const { show, reload } = hosted();
  try {
    show(await answer);
  } catch (error) {
    reload();
    throw error;
  }
}

export const changeSettings = (body: Schemas["RoomChanges"]): Promise<void> =>
  change(call(api.PATCH("/api/v1/rooms/{code}", { ...withCode(hosted().room.code), body })));
