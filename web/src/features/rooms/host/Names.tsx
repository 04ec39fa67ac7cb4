import { useLayoutEffect, useRef } from "preact/hooks";
import { textsOf } from "../../../shared/i18n/texts";
import type { RoomPlayer } from "../room";
import { useSize } from "./useSize";

const text = textsOf("projector");

/** In em of the screen's text, from a handful of names to a full room. */
const SCALES = [1.6, 1.35, 1.15, 1, 0.9, 0.8, 0.73, 0.68];

/** The names in the lobby, as large as lets them all show. */
export function Names({ players, onPick }: { players: RoomPlayer[]; onPick(id: number): void }) {
  const list = useRef<HTMLUListElement>(null);
  const size = useSize(list);
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const fits = (scale: number) => {
      box.style.setProperty("--scale", String(scale));
      return box.scrollHeight <= box.clientHeight;
    };
    box.classList.remove("shortened");
    box.classList.toggle("shortened", !SCALES.some(fits));
  }, [players, size]);
  return (
    <ul ref={list} class="lobby-names" aria-label={text.players}>
      {players.map(({ id, name }) => (
        <li key={id}>
          <button type="button" translate={false} onClick={() => onPick(id)}>
            {name}
          </button>
        </li>
      ))}
      {players.length === 0 && <li class="soft">{text.nobodyYet}</li>}
    </ul>
  );
}
