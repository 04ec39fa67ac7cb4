const MOST_STEPS = 4;

/** Round values, highest first, that enclose all of these and at least `leastSpan`. */
export function gridLines(values: number[], leastSpan: number, ceiling = Infinity): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(leastSpan, most - least);
  const unit = 10 ** Math.floor(Math.log10(span / MOST_STEPS));
  const step = unit * ([1, 2, 5].find((times) => times * unit * MOST_STEPS >= span) ?? 10);
  // What has never been below zero gets no scale there.
  const from = Math.max(Math.min(least, 0), Math.min((least + most - span) / 2, ceiling - span));
  const [low, high] = [Math.floor(from / step), Math.ceil((from + span) / step)];
  return Array.from({ length: high - low + 1 }, (_, index) => (high - index) * step);
}

/** The index of the value that is nearest to `wanted`. */
export function nearest(values: number[], wanted: number): number {
  const gaps = values.map((value) => Math.abs(value - wanted));
  return gaps.indexOf(Math.min(...gaps));
}
