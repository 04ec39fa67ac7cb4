import { batch, signal } from "@preact/signals";
import { Problem } from "../../shared/api/problems";

/** What reading a duel and reading a room share: answers are shown in order, and a failure is kept. */
export abstract class LiveRead<Reading> {
  readonly reading = signal<Reading | null>(null);
  /** Why the server won't show this to this player. */
  readonly refusal = signal<Problem | null>(null);
  /** Why the last read got no answer. */
  readonly failure = signal<unknown>(undefined);
  private asked = 0;
  private heard = 0;

  /** For `useLive`. It tells whether there is more to wait for, and rejects if it may work later. */
  readonly update = (): Promise<boolean> =>
    this.poll().catch((failure) => (failure === this.refusal.peek() ? false : Promise.reject(failure)));

  protected abstract poll(): Promise<boolean>;

  /** Shows what `take` makes of the answer, unless a later one has been shown meanwhile. */
  protected async ask<T>(request: Promise<T>, take: (answer: T) => Reading | null): Promise<T> {
    const turn = ++this.asked;
    const answer = await request.catch((failure) => {
      const refused = failure instanceof Problem && failure.status !== 429;
      if (refused) this.set(turn, () => null, failure);
      else if (turn >= this.heard) this.failure.value = failure;
      throw failure;
    });
    this.set(turn, () => take(answer));
    return answer;
  }

  /** Shows a reading that came another way. Any read under way is then too old. */
  protected showNow(make: () => Reading): void {
    this.set(++this.asked, make);
  }

  private set(turn: number, make: () => Reading | null, refusal: Problem | null = null): void {
    if (turn < this.heard) return;
    this.heard = turn;
    batch(() => {
      this.reading.value = make();
      this.refusal.value = refusal;
      this.failure.value = undefined;
    });
  }
}
