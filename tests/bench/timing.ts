export function percentile(values: number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
