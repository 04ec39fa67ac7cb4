import { PAGE_HEADERS } from "../api/client";
import { monotonicNow, setServerClock } from "../api/serverClock";
import type { Listener, LiveEvent } from "./listener";

/** Hands on each server-sent event of a body, until that ends. Rejects if it is cut, or is no such stream. */
async function readEvents(body: ReadableStream<Uint8Array>, hear: (event: LiveEvent) => void): Promise<void> {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      const [name, data] = [/^event: ?(.*)/m.exec(block)?.[1], /^data: ?(.*)/m.exec(block)?.[1]];
      if (name && data) hear({ name, fields: JSON.parse(data) });
    }
  }
}

/** The server pings at once, so a stream that says nothing for this long is held up by a proxy. */
const OPENING_MILLISECONDS = 5000;
/** It then pings every 8 seconds. */
const SILENCE_MILLISECONDS = 18_000;
const FIRST_PAUSE_MILLISECONDS = 1000;
const LONGEST_PAUSE_MILLISECONDS = 60_000;

/** What the windows of one browser tell each other. */
type Message =
  { kind: "claim"; rank: number } | { kind: "event"; event: LiveEvent; first: boolean } | { kind: "release" };

/**
 * Keeps the server's events coming until it is closed.
 *
 * On HTTP/1.1 a browser has six connections for all its windows, so only the one that claimed the stream
 * last holds it, and it passes each event on to the others. Plain http has no Web Locks to do that with.
 */
export class Connection {
  up = false;
  private readonly windows = new BroadcastChannel("pegwise.live");
  private held?: { rank: number; request: AbortController };
  private timer?: ReturnType<typeof setTimeout>;
  private pause = 0;

  constructor(private readonly listener: Listener) {
    this.windows.onmessage = ({ data }) => this.heed(data);
    void this.open();
  }

  close(): void {
    this.lose();
    this.windows.close();
  }

  private async open(): Promise<void> {
    const held = { rank: Date.now() + Math.random(), request: new AbortController() };
    this.held = held;
    this.tell({ kind: "claim", rank: held.rank });
    this.expectWithin(OPENING_MILLISECONDS);
    const response = await this.receive(held.request.signal).catch(() => null);
    if (this.held !== held) return;
    // Asking again would not make anyone of this browser. A change of player brings a new connection.
    if (response?.status === 401) this.close();
    else this.retry(Number(response?.headers.get("Retry-After")) * 1000 || 0);
  }

  /** Unlike `EventSource`, `fetch` can send the page's header, and tells why it was refused. */
  private async receive(signal: AbortSignal): Promise<Response> {
    const askedAt = monotonicNow();
    const headers = { ...PAGE_HEADERS, Accept: "text/event-stream" };
    const response = await fetch("/api/v1/events", { headers, cache: "no-store", signal });
    let first = true;
    if (response.ok && response.body)
      await readEvents(response.body, (event) => {
        signal.throwIfAborted();
        this.tell({ kind: "event", event, first });
        this.take(event, first, askedAt);
        first = false;
      });
    return response;
  }

  private take(event: LiveEvent, first: boolean, askedAt?: number): void {
    this.expectWithin(SILENCE_MILLISECONDS);
    if (event.name === "ping") {
      setServerClock(String(event.fields.now), askedAt);
      // A stream that is cut as soon as it opens counts as a failure.
      if (!first) this.pause = 0;
    }
    if (first || !this.up) this.setUp(true);
    this.listener.hear(event);
  }

  private heed(message: Message): void {
    if (message.kind === "claim") this.answerClaim(message.rank);
    else if (this.held) return;
    else if (message.kind === "event") this.take(message.event, message.first);
    else this.retry();
  }

  private answerClaim(rank: number): void {
    if (this.held && this.held.rank > rank) {
      this.tell({ kind: "claim", rank: this.held.rank });
    } else {
      this.drop();
      this.expectWithin(SILENCE_MILLISECONDS);
    }
  }

  private expectWithin(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), milliseconds);
  }

  /** The pauses double, and are drawn at random so that a class doesn't come back all at once. */
  private retry(atLeast = 0): void {
    this.lose();
    this.pause = Math.min(this.pause * 2 || FIRST_PAUSE_MILLISECONDS, LONGEST_PAUSE_MILLISECONDS);
    this.timer = setTimeout(() => this.open(), atLeast + (this.pause * (1 + Math.random())) / 2);
  }

  private lose(): void {
    if (this.held) this.tell({ kind: "release" });
    this.drop();
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.held?.request.abort();
    this.held = undefined;
    if (this.up) this.setUp(false);
  }

  private setUp(up: boolean): void {
    this.up = up;
    this.listener.connected(up);
  }

  private tell(message: Message): void {
    this.windows.postMessage(message);
  }
}
