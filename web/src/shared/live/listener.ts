/** What changed. `fields` names the room by `code` or the duel by `id`, and never holds a secret. */
export interface LiveEvent {
  name: string;
  fields: Readonly<Record<string, unknown>>;
}

export interface Listener {
  hear(event: LiveEvent): void;
  /** The stream has opened, or has been lost. Either way, events may have been missed. */
  connected(up: boolean): void;
}
