import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { ProblemTexts } from "./problems";
import { useAction } from "./useAction";

/**
 * A switch or a menu that the server keeps. A choice made while another is being saved is saved after it,
 * so the last one always wins. `value` shows that choice until then, and `saved` otherwise.
 */
export function useSavedChoice<T>(saved: T, save: (choice: T) => Promise<unknown>, texts?: ProblemTexts) {
  const pending = useMemo(() => signal<{ choice: T } | null>(null), []);
  const { run, busy, error } = useAction(async () => {
    for (let next = pending.peek(); next; next = pending.peek()) {
      try {
        await save(next.choice);
      } catch (failure) {
        if (pending.peek() === next) throw failure;
      } finally {
        if (pending.peek() === next) pending.value = null;
      }
    }
  }, texts);
  const onChange = (choice: T): Promise<void> => {
    // A double tap makes the same choice twice.
    if (JSON.stringify(pending.peek()) !== JSON.stringify({ choice })) pending.value = { choice };
    return run();
  };
  return { value: pending.value ? pending.value.choice : saved, onChange, busy, error };
}
