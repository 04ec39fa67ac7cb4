import * as v from "valibot";
import { records } from "../records/records";
import { makeCopy, takeCopy } from "./portable";

const FORMAT = 1;
const MOST_BYTES = 1_000_000;

const heading = v.object({ pegwise: v.literal("records"), format: v.number() });
const contents = v.object({ saved: v.looseObject({ [records.name]: records.schema }) });

export const recordsFile = (): Blob =>
  new Blob([JSON.stringify({ pegwise: "records", format: FORMAT, saved: makeCopy() })], {
    type: "application/json",
  });

/** Adds a file's records to this browser's. One that is refused changes nothing. */
export async function readRecordsFile(
  file: Blob,
): Promise<"read" | "tooLarge" | "foreign" | "newer" | "damaged"> {
  if (file.size > MOST_BYTES) return "tooLarge";
  const written: unknown = await new Response(file).json().catch(() => null);
  if (!v.is(heading, written)) return "foreign";
  if (written.format > FORMAT) return "newer";
  if (!v.is(contents, written)) return "damaged";
  takeCopy(written.saved);
  return "read";
}
