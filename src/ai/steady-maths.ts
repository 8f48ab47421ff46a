// Browsers may round Math.exp, Math.log and ** differently, and a seed must give the same game in all of them. These use
// only the four operations and Math.sqrt, and are right to about five digits.

export function exp(x: number): number {
  const small = x / 256;
  let result = 1 + small * (1 + (small / 2) * (1 + (small / 3) * (1 + small / 4)));
  for (let i = 0; i < 8; i++) result *= result;
  return result;
}

export function log(x: number): number {
  const root = Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(x))));
  const ratio = (root - 1) / (root + 1);
  return 32 * ratio * (1 + ratio * ratio * (1 / 3 + (ratio * ratio) / 5));
}

/** For a base that is not negative and an exponent that is not. */
export function power(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  return base === 0 ? 0 : exp(exponent * log(base));
}
