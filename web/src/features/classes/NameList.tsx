import { X } from "lucide";
import { useId, useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { Choice } from "../../shared/ui/Choice";
import { Icon } from "../../shared/ui/Icon";
import { spacedCode, withCode } from "../rooms/room";
import { LONGEST_NAME, type Order, type ReadList, readList } from "./pastedList";

const text = textsOf("classes");

const LONGEST_TEXT = 100_000;
const ORDERS: Order[] = ["first-last", "last-first", "whole"];

function FromRoom({ onCopy }: { onCopy(names: string[]): void }) {
  const { data } = useAnswer(() => call(api.GET("/api/v1/rooms")));
  const copy = useAction(async (code: string) => {
    const { players } = await call(api.GET("/api/v1/rooms/{code}", withCode(code)));
    onCopy(players.map(({ name }) => name));
  });
  const rooms = data?.items.filter((room) => room.hosting && room.player_count && !room.lesson_of);
  if (!rooms?.length) return null;
  return (
    <>
      <select
        class="input"
        aria-label={text.fromRoom}
        onChange={({ currentTarget: { value } }) => value && copy.run(value)}
      >
        <option value="">{text.fromRoom}</option>
        {rooms.map(({ code, title, player_count }) => (
          <option value={code}>
            {title ?? spacedCode(code)} · {text.pupils(player_count)}
          </option>
        ))}
      </select>
      {copy.error}
    </>
  );
}

interface Pasted extends Pick<ReadList, "doubt"> {
  list: string;
  isAsking?: boolean;
}

interface Props {
  names: string[];
  onChange(names: string[]): void;
}

/** Where a list is pasted, and its names are shown and mended before they are saved. The text is never sent. */
export function NameList({ names, onChange }: Props) {
  const id = useId();
  const [{ list, doubt, isAsking }, setPasted] = useState<Pasted>({ list: "" });
  const take = (pasted: string, order?: Order) => {
    const read = readList(pasted, order);
    // A wrong guess at the order would send last names, so there are no names until the teacher has said.
    const mustAsk = !order && read.doubt !== undefined && read.doubt.order !== "whole";
    setPasted({ list: pasted, doubt: read.doubt, isAsking: mustAsk });
    onChange(mustAsk ? [] : read.names);
  };
  return (
    <>
      <div>
        <div class="field-label">
          <label for={id}>{text.list}</label>
        </div>
        <textarea
          id={id}
          class="input"
          rows={5}
          maxLength={LONGEST_TEXT}
          autocomplete="off"
          spellcheck={false}
          aria-describedby={`${id}-help`}
          value={list}
          onInput={(event) => take(event.currentTarget.value)}
        />
        <p id={`${id}-help`} class="soft small">
          {text.listHelp}
        </p>
      </div>
      {!list && <FromRoom onCopy={onChange} />}
      {doubt && (
        <Choice
          label={text.whichOrder(doubt.line)}
          options={ORDERS.map((order) => [order, text[order]])}
          value={isAsking ? undefined : doubt.order}
          onChange={(order) => take(list, order)}
        />
      )}
      {isAsking && (
        // It stops the form, which names it as missing.
        <label hidden>
          {text.order}
          <input required />
        </label>
      )}
      {list.trim() && !isAsking && !names.length && <p class="warning">{text.noNames}</p>}
      {names.length > 0 && (
        <fieldset>
          <legend class="field-label">{text.asRead(names.length)}</legend>
          <ul class="read-names">
            {names.map((name, place) => (
              <li>
                <input
                  class="input"
                  aria-label={text.pupilNumber(place + 1)}
                  maxLength={LONGEST_NAME}
                  autocomplete="off"
                  value={name}
                  onInput={({ currentTarget: { value } }) =>
                    onChange(names.map((each, at) => (at === place ? value : each)))
                  }
                />
                <button
                  type="button"
                  class="icon-button"
                  aria-label={text.leaveOut(name)}
                  onClick={() => onChange(names.filter((_, at) => at !== place))}
                >
                  <Icon of={X} size={18} />
                </button>
              </li>
            ))}
          </ul>
        </fieldset>
      )}
    </>
  );
}

/** A name that was emptied in the preview is left out. */
export const toSave = (names: string[]): string[] => names.filter((name) => name.trim());
