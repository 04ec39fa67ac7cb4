/** One kind of thing that waits in the outbox. */
export interface OutboxKind {
  waits(): boolean;
  /** Takes at least one item off the list, or throws. */
  sendNext(): Promise<void>;
}
