/** The median, the 95th percentile against its budget, and the slowest, of some times in ms. */
export function percentiles(times: readonly number[], budget?: number): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (rank: number): string => `${sorted[Math.ceil((rank / 100) * sorted.length) - 1]!.toFixed(1)} ms`;
  const against = budget === undefined ? '' : ` (budget ${budget} ms)`;
  return `median ${at(50)}, 95th percentile ${at(95)}${against}, slowest ${at(100)}`;
}
