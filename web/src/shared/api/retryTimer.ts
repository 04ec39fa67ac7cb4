import { Problem } from "./problems";

const FIRST_MILLISECONDS = 500;
const LONGEST_MILLISECONDS = 5000;

/** Runs a task again after each failure, at intervals that double. */
export class RetryTimer {
  private timer?: ReturnType<typeof setTimeout>;
  private delay = 0;

  constructor(private readonly task: () => void) {}

  /** Waits longer if the server has asked for that. */
  after(failure: unknown): void {
    clearTimeout(this.timer);
    this.delay = Math.min(this.delay * 2 || FIRST_MILLISECONDS, LONGEST_MILLISECONDS);
    const asked = failure instanceof Problem ? failure.secondsToWait * 1000 : 0;
    this.timer = setTimeout(this.task, Math.max(this.delay, asked));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.delay = 0;
  }
}
