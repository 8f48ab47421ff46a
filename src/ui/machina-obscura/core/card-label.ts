import { landingChance } from '../../../rules/machina-obscura/core/attack.ts';
import type { MachinaForecast } from '../../../rules/machina-obscura/core/forecast.ts';
import { percent } from '../../format.ts';

/** What the gold button says for a card, with the chance of the roll that it leads to. */
export function cardLabel(type: string, forecast: MachinaForecast | null): string {
  const deed = type === 'turn-card' ? 'Turn it over' : 'Play card';
  if (forecast?.attack) return `${deed} · ${percent(landingChance(forecast.attack))}`;
  return forecast?.modifiers.length ? `${deed} · ${percent(forecast.chance)}` : deed;
}
