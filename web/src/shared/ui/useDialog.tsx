import type { ComponentType } from "preact";
import { openDialog } from "./dialogs";
import { BoardLook, useLook } from "./look";

/** Opens a dialog whose pegs look as they do here. */
export function useDialog(): (title: string, Body: ComponentType) => void {
  const look = useLook();
  return (title, Body) =>
    openDialog(title, () => (
      <BoardLook.Provider value={look}>
        <Body />
      </BoardLook.Provider>
    ));
}
