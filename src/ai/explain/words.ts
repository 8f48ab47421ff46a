/** Never rounds a possible thing to 0% or an uncertain one to 100%. */
export function percent(chance: number): string {
  // The same chance, reached by two sums, must not round both ways.
  const rounded = Math.round(chance * 100 + 1e-9);
  if (rounded === 0 && chance > 1e-12) return '<1%';
  return rounded === 100 && chance < 1 - 1e-12 ? '>99%' : `${rounded}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function possessive(name: string): string {
  return name.endsWith('s') ? `${name}’` : `${name}’s`;
}

export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}
