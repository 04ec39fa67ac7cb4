import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Something that a lower layer uses and only app/ can make: the provider for app/, and the hook that reads it. */
export function handedDown<T>() {
  const Context = createContext<T | null>(null);
  function useHanded(): T {
    const handed = useContext(Context);
    if (handed === null) throw new Error("This is drawn outside App's providers.");
    return handed;
  }
  return [Context.Provider, useHanded] as const;
}
