import { range } from "../../rules/board";
import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { inFours } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { Paper, PrintButton } from "../worksheets/Paper";
import { byName, type ClassProps, NotFromHome, ofClass } from "./classroom";

const text = textsOf("classes");

const TO_A_PAGE = 12;

/** Every pupil's card, or with `?pupil=ID` one that has been replaced. */
export function Cards({ classroom: { id } }: ClassProps) {
  const { data, waiting } = useAnswer(() => call(api.GET("/api/v1/classes/{id}/cards", ofClass(id))));
  const only = Number(new URLSearchParams(location.search).get("pupil"));
  if (!data) return <>{waiting}</>;
  const cards = byName(data.items).filter((card) => !only || card.id === only);
  return (
    <>
      <NotFromHome />
      <div class="card stack">
        <p>{text.cardsHelp}</p>
        <PrintButton />
      </div>
      <Paper>
        {range(Math.ceil(cards.length / TO_A_PAGE)).map((page) => (
          <ul class="sheet pupil-cards" aria-label={text.cards}>
            {cards.slice(page * TO_A_PAGE, (page + 1) * TO_A_PAGE).map(({ name, card, qr_code }) => (
              <li translate={false}>
                <img src={qr_code} alt={text.qrCodeOf(name)} />
                <p>
                  <strong>{name}</strong> <span>{data.name}</span> <code>{inFours(card)}</code>{" "}
                  <small>{data.url.replace(/^https:\/\//, "")}</small>
                </p>
              </li>
            ))}
          </ul>
        ))}
      </Paper>
    </>
  );
}
