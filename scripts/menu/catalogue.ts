// What the menu knows of the games and their battles, asked of the rules and the screens.
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';
import type { Catalogue } from '../../src/ui/menu/catalogue.ts';
import { listingOf } from '../../src/ui/menu/listing.ts';
import { screenFor } from '../../src/ui/systems.ts';
import { POSTERS } from './posters.ts';
import { titleShot } from './title-shot.ts';

export function makeCatalogue(): Catalogue {
  return {
    games: SYSTEMS.map(({ id, name, optionalRules }) => ({
      id,
      name,
      line: POSTERS[id]!.line,
      theme: screenFor(id).theme,
      roundName: screenFor(id).roundName,
      usualOptions: Object.fromEntries(optionalRules.map(({ key, usual }) => [key, usual])),
    })),
    battles: BUILT_IN_SCENARIOS.map((file) => listingOf(checkScenario(file))),
    shot: titleShot().shot,
  };
}
