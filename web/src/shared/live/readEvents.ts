import type { LiveEvent } from "./listener";

/** Hands on each server-sent event of a body, until that ends. Rejects if it is cut, or is no such stream. */
export async function readEvents(
  body: ReadableStream<Uint8Array>,
  hear: (event: LiveEvent) => void,
): Promise<void> {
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
