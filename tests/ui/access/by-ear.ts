// A player who sees nothing: it presses keys, and goes by what is announced. It plays in Node and in the browser.

export interface Ears {
  /** Resolves, once the battle waits again, with what was announced. A question is answered with yes. */
  press(key: string): Promise<string>;
  /** Opens the lists and chooses the entry that is offered first. */
  pick(): Promise<string>;
}

/** Answers one question, and returns what was heard last. */
type Habit = (ears: Ears, heard: string) => Promise<string>;

const ready = (heard: string) => heard.includes('Enter: ');

async function pressAll(ears: Ears, ...keys: string[]) {
  let heard = '';
  for (const key of keys) heard = await ears.press(key);
  return heard;
}

/** Lays or answers with the first card that is named. */
function firstCard(ears: Ears, heard: string) {
  const key = /(?:this turn\.|a card\?) Cards: (\d) /.exec(heard)?.[1];
  return pressAll(ears, ...(key ? [key] : []), 'Enter');
}

const ABOUT_CARDS = /Lay cards face down|Answer with a card/;

const crimson: Habit = async (ears) => ears.press(ready(await ears.pick()) ? 'Enter' : 'e');

const machina: Habit = async (ears, heard) => {
  if (ABOUT_CARDS.test(heard)) return firstCard(ears, heard);
  if (/, 0 loaded/.test(heard) && ready(await ears.press('l'))) return ears.press('Enter');
  return ears.press(ready(await ears.pick()) ? 'Enter' : 'e');
};

const vessels: Habit = async (ears, heard) => {
  if (ABOUT_CARDS.test(heard)) return firstCard(ears, heard);
  if (heard.includes('5 for Half ahead') && !heard.includes('Enter: Half ahead')) await ears.press('5');
  if (heard.includes('steer with the arrows')) await ears.pick();
  return ears.press('Enter');
};

const cyborg: Habit = async (ears, heard) => {
  if (heard.includes('G forgoes it')) return pressAll(ears, 't', 'Enter');
  if (!heard.includes('Plan the turn')) return ears.press('e');
  const planned = new Set<string>();
  for (let name = selectedIn(heard); name && !planned.has(name); name = selectedIn(await ears.press('n'))) {
    planned.add(name);
    await ears.press('1');
    if (/Enter: (go|make) /.test(await ears.pick())) await ears.press('Enter');
  }
  return ears.press('e');
};

const selectedIn = (heard: string) => /\. ([^.]+) is selected/.exec(heard)?.[1];

const china: Habit = async (ears, heard) => {
  if (!/ declares\. 1 /.test(heard)) return ears.press('Enter');
  if ((await ears.pick()).includes('Enter: plan')) await ears.press('Enter');
  if ((await ears.press('t')).includes('Enter: plan')) await ears.press('Enter');
  return ears.press('e');
};

export const HABITS: Record<string, Habit> = {
  'crimson-blues': crimson,
  'machina-obscura': machina,
  'machina-vessels': vessels,
  'cyborg-commando': cyborg,
  'china-bright': china,
};
