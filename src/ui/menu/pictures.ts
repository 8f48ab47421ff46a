const ADDRESSES = import.meta.glob<string>('./pictures/*.webp', { eager: true, import: 'default' });

/** The address of a picture that `npm run menu` has painted. */
export function pictureOf(name: 'title' | `${'game' | 'battle'}-${string}`): string {
  return ADDRESSES[`./pictures/${name}.webp`]!;
}
