import { useId } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { Switch } from "../../shared/ui/Switch";
import { usePush } from "./usePush";
import "../../shared/ui/input.css";

const text = textsOf("push");
const writing = textsOf("writing");

const USUAL_HOUR = 18;

const hourInWords = (hour: number): string =>
  new Intl.DateTimeFormat(writing.locale, { timeStyle: "short", timeZone: "UTC" }).format(hour * 3_600_000);

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

function Hour({ value, onChange }: { value: number; onChange(hour: number): void }) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {text.hour}
      </label>
      <select id={id} class="input" onChange={(event) => onChange(event.currentTarget.selectedIndex)}>
        {HOURS.map((hour) => (
          <option selected={hour === value}>{hourInWords(hour)}</option>
        ))}
      </select>
    </div>
  );
}

export function PushSettings() {
  const { ready, whyNot, wishes, change, error } = usePush();
  if (!ready && !whyNot) return null;
  return (
    <>
      <h2 class="section-title">{text.title}</h2>
      <div class="card stack">
        {whyNot ? (
          error || <p>{text[whyNot]}</p>
        ) : (
          <>
            <Switch
              label={text.duels}
              help={text.duelsHelp}
              value={wishes.duels}
              onChange={(duels) => change({ duels })}
            />
            <Switch
              label={text.reminder}
              help={text.reminderHelp}
              value={wishes.hour !== null}
              onChange={(on) => change({ hour: on ? USUAL_HOUR : null })}
            />
            {wishes.hour !== null && <Hour value={wishes.hour} onChange={(hour) => change({ hour })} />}
            {error}
            <p class="soft small">{text.thisDevice}</p>
          </>
        )}
      </div>
    </>
  );
}
