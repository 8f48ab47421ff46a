const LONGEST_QUOTE = 60;
const MOST_LISTED = 5;

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Text from a file, cut to a length that fits in a message. */
export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

export function listed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** No note if there is nothing to count. */
export function noteOn(count: number, one: string, sentence: (things: string) => string): string[] {
  return count > 0 ? [sentence(counted(count, one))] : [];
}

export function noteListing(items: Iterable<string>, opening: string): string[] {
  const distinct = [...new Set(items)];
  return distinct.length > 0 ? [`${opening}: ${listed(distinct.map(quoted))}.`] : [];
}
