/** Never rounds a possible thing to 0% or an uncertain one to 100%. */
export function percent(chance: number): string {
  // The same chance, reached by two sums, must not round both ways.
  const rounded = Math.round(chance * 100 + 1e-9);
  if (rounded === 0 && chance > 1e-12) return '<1%';
  return rounded === 100 && chance < 1 - 1e-12 ? '>99%' : `${rounded}%`;
}

/** With a true minus. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function possessive(name: string): string {
  return name.endsWith('s') ? `${name}’` : `${name}’s`;
}
