import { useState } from "preact/hooks";
import { number } from "../i18n/format";
import { gridLines, nearest } from "./chartScale";
import "./lineChart.css";

export interface ChartPoint {
  x: number;
  y: number;
  /** The point in words, its value included. */
  text: string;
}

interface Props {
  label: string;
  /** By rising `x`. With fewer than two, nothing is drawn. */
  points: ChartPoint[];
  /** The least that the height stands for, so that a small change doesn't look like a large one. */
  leastSpan: number;
  /** What no value can pass. */
  most?: number;
}

/** A line whose points are read one at a time. It is a slider, which keyboards and screen readers know. */
export function LineChart({ label, points, leastSpan, most }: Props) {
  const [picked, setPicked] = useState<number>();
  const last = points.length - 1;
  const index = Math.min(picked ?? last, last);
  const [first, end, shown] = [points[0], points[last], points[index]];
  if (!first || !end || !shown || first === end) return null;

  const grid = gridLines(
    points.map(({ y }) => y),
    leastSpan,
    most,
  );
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const across = (x: number) => ((x - first.x) / (end.x - first.x)) * 100;
  const down = (y: number) => ((high - y) / (high - low)) * 100;
  const line = points.map(({ x, y }) => `${across(x)},${down(y)}`).join(" ");
  const point = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const places = points.map(({ x }) => across(x));
    setPicked(nearest(places, ((event.clientX - left) / width) * 100));
  };
  return (
    <div class="line-chart">
      <div class="line-chart-values" aria-hidden="true">
        {grid.map((value) => (
          <span>{number(value)}</span>
        ))}
      </div>
      <div
        class="line-chart-plot"
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={(event) => event.pointerType === "mouse" && setPicked(undefined)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} 100,100`} />
          {grid.map((value) => (
            <line x2="100" y1={down(value)} y2={down(value)} />
          ))}
          <polyline points={line} />
        </svg>
        <span class="line-chart-dot" style={{ left: `${across(shown.x)}%`, top: `${down(shown.y)}%` }} />
        <input
          type="range"
          aria-label={label}
          aria-valuetext={shown.text}
          max={last}
          value={index}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="soft small" aria-hidden="true">
        {shown.text}
      </p>
    </div>
  );
}
