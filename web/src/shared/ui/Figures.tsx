import "./figures.css";

export type Figure = [value: string | number, label: string];

/** Large numbers, each over what it counts. */
export function Figures({ of: figures }: { of: (Figure | false | null | undefined)[] }) {
  const shown = figures.filter((figure) => !!figure);
  if (!shown.length) return null;
  return (
    <dl class="figures">
      {shown.map(([value, label]) => (
        <div>
          <dt class="soft">{label}</dt> <dd>{value}</dd>{" "}
        </div>
      ))}
    </dl>
  );
}
