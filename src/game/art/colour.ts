// Colours are six-digit hex strings, so that they can be mixed.

export type Rgb = readonly [number, number, number];

export function rgb(hex: string): Rgb {
  const value = parseInt(hex.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function alpha(hex: string, opacity: number): string {
  return `rgba(${rgb(hex).join(',')},${opacity.toFixed(3)})`;
}

export function mix(from: string, to: string, share: number): string {
  const target = rgb(to);
  const channels = rgb(from).map((value, i) => Math.round(value + ((target[i] ?? 0) - value) * share));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Lightens towards warm and darkens towards cool, never to plain white or black. */
export function shade(hex: string, amount: number): string {
  return amount > 0 ? mix(hex, '#fff8e4', amount) : mix(hex, '#080c18', -amount);
}
