import { useEffect, useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";

export type Acquaintance = Schemas["Acquaintance"];

// The route's limit.
const PER_REQUEST = 50;

let gathering: { handles: Set<string>; answer: Promise<Acquaintance[]> } | undefined;

function gather() {
  const handles = new Set<string>();
  const answer = new Promise((leave) => setTimeout(leave)).then(async () => {
    if (gathering?.handles === handles) gathering = undefined;
    const query = { handles: [...handles].join() };
    return (await call(api.GET("/api/v1/players", { params: { query } }))).items;
  });
  return { handles, answer };
}

/** Nobody, if the handle names no other player. Rows that are drawn together share one request. */
async function readAcquaintance(handle: string): Promise<Acquaintance | undefined> {
  if (!gathering || (gathering.handles.size === PER_REQUEST && !gathering.handles.has(handle)))
    gathering = gather();
  gathering.handles.add(handle);
  return (await gathering.answer).find((each) => each.handle === handle);
}

/** For what only adds to a screen, and so is left out where it can't be had. A new `version` reads again. */
export function useAcquaintance(handle: string, version?: unknown): Acquaintance | undefined {
  const [known, setKnown] = useState<Acquaintance>();
  useEffect(() => {
    let wanted = true;
    readAcquaintance(handle).then(
      (found) => wanted && setKnown(found),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [handle, version]);
  return known?.handle === handle ? known : undefined;
}
