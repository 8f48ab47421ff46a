// From what a file holds to what the rules work with.
import type { z } from 'zod';
import { distributionOf, mean } from '../../rules/dice/distribution.ts';
import { InputError, parseOrRefuse } from '../../rules/input-error.ts';
import { absentOwn, type Armed, type Own } from '../../rules/match/own.ts';
import { perObject } from '../../rules/memo.ts';
import type { Stock, Written } from '../armoury.ts';

/** Checks a figure that need not stand anywhere yet, with the stock that it draws on. */
export function reader<Figure extends Armed, Checked extends Own>(
  kindKey: keyof Figure & string,
  figureSchema: z.ZodType<Figure>,
  ownSchema: z.ZodType<Checked>,
  place: object = { at: [0, 0] },
): (figure: Written, stock: Stock) => { figure: Figure; own: Checked } {
  const checked = perObject((stock: Stock) => parseOrRefuse(ownSchema, stock, 'What the scenario has of its own'));
  return (written, stock) => {
    const own = checked(stock);
    const figure = parseOrRefuse(figureSchema, { ...written, ...place, id: 'figure', name: 'Figure' }, written.name);
    const [absent] = absentOwn(
      { own, sides: [{ figures: [figure as unknown as Armed & Record<string, string>] }] },
      kindKey,
    );
    if (absent) throw new InputError(`${written.name}: ${absent.message}`);
    return { figure, own };
  };
}

export function tenths(value: number): string {
  return value.toFixed(1);
}

export function withMean(dice: string): string {
  return `${dice} (mean ${tenths(mean(distributionOf(dice)))})`;
}
