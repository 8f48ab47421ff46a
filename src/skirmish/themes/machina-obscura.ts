import { building, lit, type Maker, oneOf } from '../piece.ts';
import { Plot } from '../plot.ts';
import type { Faction, Setting } from '../theme.ts';
import { waterway } from '../ways.ts';

const office = building({ floors: ['tiles', 'rug'], furniture: 'kck', looks: ['desk'] });
const warehouse = building({ floors: ['plates'], furniture: 'cbc' });
const engine = lit(oneOf(['mmm', 'mm/mm', 'mmmm'], 'plates'));
const boiler = oneOf(['##/##', '###'], 'pipes');
const coil = lit(oneOf(['m'], 'plates', 'coil'));
const stores = oneOf(['b', 'bb', 'cc', 'cb', 'cc/b ']);
const shelves = oneOf(['kkkk/..../kkkk', 'kkk/.../kkk', 'kkk']);
const shelf = oneOf(['kkk', 'kk']);
const readingTable = lit(oneOf(['..../.cc./....', '.../.c./...'], 'rug', 'desk'), [1, 1, 1, 1]);
const desk = oneOf(['cc', 'c'], 'desk');
const valve: Maker = () => ({
  rows: ['m....'],
  looks: [{ kind: 'grating', area: [1, 0, 4, 1] }],
  jets: [[0.5, 0.5, 4.5, 0.5]],
});

const CALLSIGNS =
  'Ada Barnaby Cordelia Dorian Edith Fenwick Greta Horace Imogen Jasper Lavinia Mortimer Nell Osric Prudence Quill Rosalind Silas Tabitha Ulric Verity Wendell Agnes Bram Clemency Digby Esme Fitz Gideon Hester';

const crew = (...names: string[]): Faction => ({
  names,
  leaders: ['gunslinger', 'constable', 'duellist', 'engineer'],
  ranks: ['gunslinger', 'constable', 'duellist', 'engineer', 'brawler', 'alchemist'],
  rare: ['automaton'],
  callsigns: CALLSIGNS.split(' '),
});
const factions = [
  crew('Cogwrights', 'Lamplighters', 'Aether Society'),
  crew('Soot Street gang', 'Brass Hand', 'Night Assizes'),
] as const;

export const machinaSetting: Setting = {
  places: ['Ashgrove', 'Blackwell', 'Cinder Lane', 'Dunmarrow', 'Gallowgate', 'Harrowby', 'Pellam', 'Thackeray'],
  hold: { radius: 2, points: 5 },
  rounds: 20,
  themes: [
    {
      id: 'foundry',
      name: 'Foundry',
      prize: 'the gear pit',
      titles: ['* Foundry', 'The * Works'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        plot.enclose();
        plot.floor([3, 0, plot.width - 9, 1], 'pipes');
        plot.floor([1, plot.home - 2, 3, 5], 'tiles');
        plot.floor([4, plot.y, plot.x - 4, 1], 'plates');
        plot.crown({
          rows: chance.pick(['m   b/     /     /     /b   m', '#   m/     /     /     /m   #']).split('/'),
          looks: [{ kind: 'plates' }, { kind: 'grating', area: [1, 1, 3, 3] }, { kind: 'coil' }],
          lamps: [[2, 2, 1, 1]],
        });
        plot.shield(oneOf(['#/#/m', 'm/#/#'], 'pipes'));
        for (const maker of [office, valve, engine, boiler, engine, stores, coil, stores]) plot.scatter(maker, 1);
        plot.sprinkle(',', 2);
        return plot.finish('c');
      },
    },
    {
      id: 'library',
      name: 'Library',
      prize: 'the reading room',
      titles: ['The * Library', 'The * Archive'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        plot.enclose();
        plot.fill([chance.between(5, 7), 1, 4, 1], 'k');
        plot.keep([4, 1, 8, 2]);
        plot.floor([plot.x - 1, 1, 3, plot.height - 2], 'tiles');
        plot.floor([1, plot.home - 2, 3, 5], 'tiles');
        plot.crown(
          lit(
            oneOf(['cc   /     /     /     /   cc', 'c   c/     /     /     /c   c'], 'rug', 'desk'),
            [2, 2, 1, 1],
          )(chance),
        );
        plot.shield(oneOf(['k/k/k']));
        for (const maker of [shelves, readingTable, shelves, shelf, coil, desk, shelf, desk]) plot.scatter(maker, 1);
        return plot.finish('k');
      },
    },
    {
      id: 'wharf',
      name: 'Canal wharf',
      prize: 'the swing bridge',
      titles: ['* Wharf', '* Lock'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        plot.floor([0, 0, plot.x - 1, plot.height], 'cobbles');
        waterway(plot, chance, 'bridge', false);
        plot.crown({ rows: ['m      ', '    b  ', '       ', '  b    ', '      m'], lamps: [[1, 1, 1, 1]] });
        plot.shield(oneOf(['#/#/c', 'c/#/#']));
        for (const maker of [warehouse, warehouse, engine, stores, valve, stores, stores]) plot.scatter(maker, 1);
        return plot.finish('c');
      },
    },
  ],
};
