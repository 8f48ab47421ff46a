import { building, filled, lit, type Maker, oneOf } from '../piece.ts';
import { Plot } from '../plot.ts';
import type { Faction, Setting } from '../theme.ts';
import { approach, highway, waterway } from '../ways.ts';

const cottage = building({ floors: ['planks', 'tiles'], furniture: 'kcc', looks: ['desk'] });
const shed = building({ floors: ['concrete'], furniture: 'cbcm' });
const barn = building({ floors: ['planks'], furniture: 'ccb', looks: ['hay'] });
const copse = oneOf(['##s/s# ', 's#/##', '#s/ #', '##/s '], 'trees');
const treeLine = oneOf(['#/#/#', '#s/# /# '], 'trees');
const outcrop = oneOf(['##', '#,/##', '#/#'], 'rocks');
const hedge = oneOf(['ssss', 'sss', 'sss/s  ']);
const sandbags = oneOf(['===', '==/= ', '==']);
const stores = oneOf(['cc', 'cb', 'b', 'cc/b ', 'c']);
const bales = oneOf(['cc', 'c', 'cc/ c'], 'hay');
const lorry = oneOf(['mmm'], 'truck');
const crater = oneOf([',,', ','], 'crater');
const pond = oneOf(['s~~ /~~~~/ ~~s', '~~s/~~~']);
const field: Maker = (chance) => {
  const width = chance.between(4, 5);
  return { rows: ['s'.repeat(width), ...filled('.', width, 3)], looks: [{ kind: 'field', area: [0, 1, width, 3] }] };
};

const CALLSIGNS =
  'Adler Baptiste Costa Dunne Eriksen Farouk Greer Halloran Ibarra Jansen Kovac Lindqvist Mbeki Novak Okafor Petrov Quinn Reyes Sato Tierney Ueda Varga Weiss Yilmaz Zeller Amari Brandt Cole Duarte Engel';

const troops = (...names: string[]): Faction => ({
  names,
  leaders: ['sergeant'],
  ranks: ['rifleman', 'rifleman', 'rifleman', 'raider', 'partisan', 'sentry'],
  rare: ['machine-gunner', 'marksman', 'grenadier', 'medic'],
  callsigns: CALLSIGNS.split(' '),
});
const factions = [
  troops('Coalition patrol', 'Second Platoon', 'Relief column'),
  troops('Border guard', 'Valley militia', 'Free Company'),
] as const;

export const crimsonSetting: Setting = {
  places: ['Aldern', 'Brezna', 'Corvo', 'Dunmere', 'Eschau', 'Halvik', 'Kessel', 'Marlow', 'Orsk', 'Sarn', 'Velden'],
  hold: { radius: 3, points: 5 },
  rounds: 20,
  themes: [
    {
      id: 'village',
      name: 'Village',
      prize: 'the checkpoint',
      titles: ['* Crossroads', 'The Road to *'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        approach(plot, 'track');
        highway(plot, 'road');
        plot.crown(lit(oneOf(['==  c/=    /     /    =/c  ==', 'c  ==/    =/     /=    /==  c'], 'barrier'))(chance));
        plot.lay({ rows: ['m', 'm', 'm'], looks: [{ kind: 'truck' }] }, plot.x + chance.pick([-1, 1]), 1);
        plot.shield(treeLine);
        plot.scatter(cottage, 2);
        for (const maker of [copse, sandbags, stores, hedge, stores, crater, stores]) plot.scatter(maker, 1);
        plot.sprinkle('s', 3);
        return plot.finish('c');
      },
    },
    {
      id: 'river',
      name: 'River crossing',
      prize: 'the bridge',
      titles: ['* Bridge', 'The Fords of *'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        approach(plot, 'track', plot.x - 2);
        waterway(plot, chance, 'ford', true);
        plot.crown({ rows: ['=      ', '=   b  ', '       ', '  b   =', '      ='], lamps: [[1, 1, 1, 1]] });
        plot.shield(treeLine);
        plot.scatter(cottage, 1);
        for (const maker of [copse, outcrop, sandbags, copse, stores, hedge, stores]) plot.scatter(maker, 1);
        plot.sprinkle('s', 4);
        plot.sprinkle(',', 3);
        return plot.finish('c');
      },
    },
    {
      id: 'depot',
      name: 'Rail depot',
      prize: 'the loading yard',
      titles: ['* Sidings', '* Depot'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        approach(plot, 'track', plot.x - 4);
        plot.floor([plot.x - 4, 0, 9, plot.height], 'concrete');
        plot.floor([plot.x - 1, 0, 1, plot.height], 'rails');
        plot.keep([plot.x - 1, 0, 3, plot.height]);
        plot.lay({ rows: filled('m', 1, 3), looks: [{ kind: 'truck' }] }, plot.x - 1, chance.between(0, plot.y - 6));
        plot.crown(lit(oneOf(['c   b/c    /     /    c/b   c', '=   c/=    /  b  /    =/c   =']))(chance));
        plot.shield(oneOf(['#/#/c', 'c/#/#']));
        plot.scatter(shed, 2);
        for (const maker of [lorry, stores, sandbags, stores, copse, stores, crater]) plot.scatter(maker, 1);
        plot.sprinkle(',', 3);
        return plot.finish('c');
      },
    },
    {
      id: 'farm',
      name: 'Farmland',
      prize: 'the farmyard',
      titles: ['* Farm', 'Harvest at *'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        approach(plot, 'track');
        plot.floor([plot.x, 0, 1, plot.height], 'track');
        plot.keep([plot.x, 0, 1, plot.height]);
        plot.crown(
          lit(oneOf(['cc  b/     /     /     /b  cc', 'c  cc/c    /     /    c/cc  c'], 'cobbles', 'hay'))(chance),
        );
        plot.shield(treeLine);
        for (const maker of [barn, field, pond, copse, hedge, bales, outcrop, bales]) plot.scatter(maker, 1);
        plot.sprinkle('s', 3);
        return plot.finish('c');
      },
    },
  ],
};
