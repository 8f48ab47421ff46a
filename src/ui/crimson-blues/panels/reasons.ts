/** The openings of refusals that are too long for a button, and what the button says in their place. */
const BRIEFS = [
  [/^No line of sight|^Nobody on your side sees/, 'Out of sight'],
  [/^Out of range|^That square is beyond/, 'Out of range'],
  [/^Out of reach|^No route|^There is no route/, 'Out of reach'],
  [/^No enemy|^Nobody to|^No watchful/, 'No target'],
  [/^Nobody (near|adjacent)/, 'No need'],
  [/^The magazine is full/, 'Full'],
  [/^No ammunition|^No firearm/, 'Empty'],
  [/^No dressings|^None left/, 'None left'],
  [/^No object or wall/, 'No cover'],
  [/^Needs \d AP/, 'Low AP'],
  [/^Needs \d Stamina/, 'Too tired'],
  [/^Already/, 'Done'],
  [/^Not while Suppressed/, 'Suppressed'],
] as const;

/** A refusal in two or three words, if it can be put so. */
export function inBrief(refusal: string): string | undefined {
  return BRIEFS.find(([opening]) => opening.test(refusal))?.[1];
}
