import { vi } from "vitest";

export type Handler = (route: string, body: never) => Response | Promise<Response>;

export const refusal = (status: number, code: string, more: object = {}, headers?: HeadersInit): Response =>
  Response.json({ status, code, detail: code, ...more }, { status, headers });

/** Puts `answer` in the server's place. Gives the routes that were asked for, such as "POST /games". */
export function stubNetwork(answer: Handler): string[] {
  const asked: string[] = [];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.clearAllTimers();
  vi.stubGlobal(
    "Request",
    class extends Request {
      constructor(address: string, options: RequestInit) {
        super(new URL(address, "http://pegwise.test"), options);
      }
    },
  );
  vi.stubGlobal("fetch", async (request: Request) => {
    const route = `${request.method} ${new URL(request.url).pathname.replace("/api/v1", "")}`;
    asked.push(route);
    return answer(route, JSON.parse((await request.text()) || "null") as never);
  });
  return asked;
}

/** Moves the clock, and lets every answer arrive. Nothing here waits on the machine, so the turns are enough. */
export async function settle(milliseconds = 0): Promise<void> {
  vi.advanceTimersByTime(milliseconds);
  for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
}
