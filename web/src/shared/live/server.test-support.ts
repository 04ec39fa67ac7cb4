import { onTestFinished, vi } from "vitest";
import { settle } from "../api/network.test-support";

export const NOW = "2027-03-22T09:00:00Z";

class Stream {
  private sink!: ReadableStreamDefaultController<Uint8Array>;
  readonly body = new ReadableStream<Uint8Array>({
    start: (sink) => {
      this.sink = sink;
    },
  });
  open = true;

  write(bytes: Uint8Array): void {
    this.sink.enqueue(bytes);
  }

  send(name: string, fields: object): void {
    this.write(new TextEncoder().encode(`event: ${name}\ndata: ${JSON.stringify(fields)}\n\n`));
  }

  cut(): void {
    this.open = false;
    this.sink.error(new TypeError("cut"));
  }
}

/** Stands in for `GET /events`, under fake timers. */
export function stubEvents() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  const streams: Stream[] = [];
  const server = {
    /** When each stream was asked for. */
    asked: [] as number[],
    /** What to answer instead of a stream. */
    refusal: undefined as (() => Response) | undefined,
    /** Whether nothing that the server says gets through. */
    silent: false,
    open: () => streams.filter((stream) => stream.open),
    send(name: string, fields: object): Promise<void> {
      if (!server.silent) for (const stream of server.open()) stream.send(name, fields);
      return settle();
    },
    cut(): Promise<void> {
      for (const stream of server.open()) stream.cut();
      return settle();
    },
    /** Lets time pass, a second at a time, with a ping every 8. */
    async pass(seconds: number): Promise<void> {
      for (let second = 1; second <= seconds; second++) {
        await settle(1000);
        if (second % 8 === 0) await server.send("ping", { now: NOW });
      }
    },
  };
  vi.stubGlobal("fetch", async (_: string, { signal }: { signal: AbortSignal }) => {
    server.asked.push(performance.now());
    if (server.refusal) return server.refusal();
    const stream = new Stream();
    streams.push(stream);
    signal.addEventListener("abort", () => stream.cut());
    if (!server.silent) stream.send("ping", { now: NOW });
    return new Response(stream.body);
  });

  // Node's own channel crosses threads, so tests would hear each other.
  const channels = new Set<Channel>();
  class Channel {
    onmessage?: (message: { data: unknown }) => void;
    constructor() {
      channels.add(this);
    }
    postMessage(data: unknown) {
      if (!channels.has(this)) throw new Error("The channel is closed.");
      for (const other of channels)
        if (other !== this) setImmediate(() => channels.has(other) && other.onmessage?.({ data }));
    }
    close() {
      channels.delete(this);
    }
  }
  vi.stubGlobal("BroadcastChannel", Channel);
  onTestFinished(() => void vi.useRealTimers());
  return Object.assign(server, { channels });
}
