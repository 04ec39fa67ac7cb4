import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { textsOf } from "../i18n/texts";
import { useAction } from "./useAction";
import { useAnswer } from "./useAnswer";

const text = textsOf("paging");

interface Page<T> {
  items: T[];
  next: string | null;
}

/** A list that the server gives in pages. `list` is the ref of the element that holds one child per item. */
export function usePages<T>(read: (cursor?: string) => Promise<Page<T>>) {
  const { data: first, waiting } = useAnswer(read);
  const [later, setLater] = useState<{ after?: Page<T>; pages: Page<T>[] }>({ pages: [] });
  const list = useRef<HTMLUListElement>(null);
  const added = later.after === first ? later.pages : [];
  const pages = first ? [first, ...added] : [];
  const items = pages.flatMap((page) => page.items);
  const cursor = pages.at(-1)?.next;
  const extend = useAction(async (from: string) =>
    setLater({ after: first, pages: [...added, await read(from)] }),
  );
  // The button goes with the last page, so the focus moves on to the first new item.
  useLayoutEffect(() => {
    const firstNew = items.length - (added.at(-1)?.items.length ?? 0);
    list.current?.children[firstNew]?.querySelector("a")?.focus();
  }, [later]);
  const more = cursor && (
    <>
      {extend.error}
      <button type="button" class="button" onClick={() => extend.run(cursor)}>
        {text.more}
      </button>
    </>
  );
  return { items: first && items, waiting, more, list };
}
