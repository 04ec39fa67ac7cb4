import type { Schemas } from "../../shared/api/types";
import { dateText } from "../../shared/i18n/dates";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { LineChart } from "../../shared/ui/LineChart";

const text = textsOf("rating");

const LEAST_SPAN = 100;

function pointOf({ races, rating, at }: Schemas["RatingPoint"]) {
  const value = number(rating);
  const said = at
    ? text.afterRace(value, number(races), dateText(at, { dateStyle: "medium" }))
    : text.atStart(value);
  return { x: races, y: rating, text: said };
}

export function Rating({ rating }: { rating: Schemas["OwnRating"] }) {
  return (
    <section class="card stack" aria-label={text.title}>
      <div class="figure-heading">
        <div>
          <h2>{text.title}</h2>
          <p class="soft small">{text.races(rating.races)}</p>
        </div>
        <strong>{number(rating.rating)}</strong>
      </div>
      <LineChart label={text.graph} points={rating.history.map(pointOf)} leastSpan={LEAST_SPAN} />
      {rating.provisional ? (
        <p class="small">{text.provisional(rating.provisional_for)}</p>
      ) : (
        <a class="button" href="/ranks?board=rating">
          {text.seeRank}
        </a>
      )}
    </section>
  );
}
