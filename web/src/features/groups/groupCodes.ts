import { Problem } from "../../shared/api/problems";
import { readCode } from "../../shared/forms/typedCodes";

const UNKNOWN = { type: "about:blank", title: "Not Found", status: 404, code: "unknown_group", detail: "" };

/** The code in what a player typed or pasted: a code in any case and spacing, a link or a whole invitation. */
export function readGroupCode(typed: string): string {
  const code = readCode(typed, "group");
  // An empty code would name another route.
  if (!code) throw new Problem(UNKNOWN);
  return code;
}

/** The options of a request about one group. */
export const forGroup = (code: string) => ({ params: { path: { code } } });
