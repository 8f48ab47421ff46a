import aetherExchange from '../../maps/aether-exchange.json' with { type: 'json' };
import ambush from '../../maps/ambush.json' with { type: 'json' };
import broadside from '../../maps/broadside.json' with { type: 'json' };
import causeway from '../../maps/causeway.json' with { type: 'json' };
import checkpoint from '../../maps/checkpoint.json' with { type: 'json' };
import convoy from '../../maps/convoy.json' with { type: 'json' };
import duel from '../../maps/duel.json' with { type: 'json' };
import harbourRaid from '../../maps/harbour-raid.json' with { type: 'json' };
import ironFields from '../../maps/iron-fields.json' with { type: 'json' };
import landingSite from '../../maps/landing-site.json' with { type: 'json' };
import lastStand from '../../maps/last-stand.json' with { type: 'json' };
import lastTrain from '../../maps/last-train.json' with { type: 'json' };
import libraryHeist from '../../maps/library-heist.json' with { type: 'json' };
import longValley from '../../maps/long-valley.json' with { type: 'json' };
import nightMarket from '../../maps/night-market.json' with { type: 'json' };
import nightRaid from '../../maps/night-raid.json' with { type: 'json' };
import rooftops from '../../maps/rooftops.json' with { type: 'json' };
import theHive from '../../maps/the-hive.json' with { type: 'json' };
import thePack from '../../maps/the-pack.json' with { type: 'json' };
import turncoats from '../../maps/turncoats.json' with { type: 'json' };
import workshop from '../../maps/workshop.json' with { type: 'json' };

/** A scenario as its file holds it. docs/scenarios.md describes the other fields. */
export interface ScenarioFile {
  readonly id: string;
  readonly system: string;
  readonly name: string;
  readonly [field: string]: unknown;
}

/** In the order of the menu; the first is the default. */
export const BUILT_IN_SCENARIOS: readonly ScenarioFile[] = [
  checkpoint,
  nightRaid,
  thePack,
  ambush,
  longValley,
  causeway,
  workshop,
  duel,
  libraryHeist,
  aetherExchange,
  broadside,
  convoy,
  harbourRaid,
  ironFields,
  landingSite,
  lastStand,
  theHive,
  turncoats,
  nightMarket,
  rooftops,
  lastTrain,
];
