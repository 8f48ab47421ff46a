import type { Chance } from '../chance.ts';
import { blob, farmstead, type Feature, Seaway } from '../seaway.ts';
import type { Faction, Setting } from '../theme.ts';

const island = (chance: Chance): Feature => blob(chance, 'island', chance.between(24, 36) / 10);
const rock = (chance: Chance): Feature => blob(chance, 'rock', chance.between(10, 14) / 10);
const pond = (chance: Chance): Feature => blob(chance, 'pond', chance.between(28, 38) / 10);

const callsigns =
  'Albion Boreas Corsair Dauntless Egret Fury Gannet Halcyon Intrepid Juno Kraken Lark Meteor Nautilus Osprey Petrel Resolute Sabre Tempest Valiant'.split(
    ' ',
  );

const fleet = (...names: string[]): Faction => ({
  names,
  leaders: ['cutter', 'ironclad'],
  ranks: ['cutter', 'torpedo-boat', 'ironclad'],
  rare: ['submarine', 'scout-airship'],
  callsigns,
});
const column = (...names: string[]): Faction => ({
  names,
  leaders: ['steam-tank'],
  ranks: ['steam-tank', 'armoured-car', 'armoured-car'],
  rare: ['scout-airship'],
  callsigns,
});
const fleets = [fleet('Home Squadron', 'Channel Fleet'), fleet('Free Traders', 'Corsair Flotilla')] as const;

export const vesselSetting: Setting = {
  places: ['Carrick', 'Dunholm', 'Gannet', 'Inchmore', 'Lorne', 'Saltby', 'Skerry', 'Tarbert', 'Wexcombe'],
  hold: { radius: 6, points: 6 },
  rounds: 25,
  themes: [
    {
      id: 'strait',
      name: 'Strait',
      prize: 'the narrows',
      titles: ['* Sound', '* Narrows'],
      factions: fleets,
      lay(chance, size) {
        const seaway = new Seaway(chance, size);
        seaway.coasts();
        seaway.scatter(rock, 1);
        seaway.mist();
        return seaway.finish('water');
      },
    },
    {
      id: 'islands',
      name: 'Islands',
      prize: 'the anchorage',
      titles: ['The * Isles', '* Roads'],
      factions: fleets,
      lay(chance, size) {
        const seaway = new Seaway(chance, size);
        seaway.scatter(island, 2);
        seaway.scatter(rock, 2);
        seaway.mist();
        return seaway.finish('water');
      },
    },
    {
      id: 'downs',
      name: 'Open country',
      prize: 'the common',
      titles: ['* Downs', '* Common'],
      factions: [column('First Landships', 'Royal Engines'), column('Iron Brigade', 'Rebel Column')],
      lay(chance, size) {
        const seaway = new Seaway(chance, size);
        for (const feature of [farmstead, pond, island, farmstead, rock]) seaway.scatter(feature, 1);
        return seaway.finish('land');
      },
    },
  ],
};
