import type { Chance } from '../chance.ts';
import { filled, lit, type Maker, oneOf, withLetter } from '../piece.ts';
import { Plot } from '../plot.ts';
import type { Faction, Setting } from '../theme.ts';
import { highway, waterway } from '../ways.ts';

const SIGNS = ['NOODLES', 'LUCKY 88', 'KARAOKE', 'PACHINKO', 'DIM SUM', 'MOTEL', 'PAWN', 'IMPLANTS', 'ARCADE', 'BATHS'];
const SHORT_SIGNS = ['TEA', 'BAR', 'BAO', 'INK', 'PHO', '24H'];

const stalls = lit(oneOf(['ccc', 'cc', 'ccc/.../ccc'], 'stall'));
const stall = oneOf(['cc', 'ccc'], 'stall');
const car = oneOf(['mm'], 'car');
const rubbish = oneOf(['b', 'b,', 'c', 'bc', 's']);
const barrier = oneOf(['==']);
const kiosk: Maker = () => ({ rows: ['##', '##'], looks: [{ kind: 'neon', words: SHORT_SIGNS }] });
const blaze: Maker = () => ({ rows: ['b.'], fires: [[1, 0, 1, 1]] });
/** The last row is the street, with stairs at one end. */
const rooftop: Maker = (chance) => {
  const [width, height] = [chance.between(4, 5), 3];
  return {
    rows: [...withLetter(filled('.', width, height), width - 2, 1, 'm'), ...filled('.', width, 1)],
    looks: [{ kind: 'vent' }],
    roofs: [[0, 0, width, height]],
    stairs: [[0, height, 1, 1]],
  };
};

/** Along the north and south edges, with a doorway between each two. */
function shopFronts(plot: Plot, chance: Chance, from: number, to: number): void {
  for (let left = from; left + 3 <= to;) {
    const width = Math.min(chance.between(3, 5), to - left);
    plot.lay({ rows: filled('#', width, 1), looks: [{ kind: 'neon', words: SIGNS }] }, left, 0);
    left += width + 1;
  }
  plot.keep([from, 0, to - from, 2]);
}

const CALLSIGNS =
  'Ash Bao Cricket Dizzy Echo Feng Ghost Hana Ivy Jin Kite Lotus Mei Neon Orchid Pike Qiu Razor Sable Tao Umber Viper Wren Xiu Yun Zed Moth Jade Rook Lin';

const gang = (...names: string[]): Faction => ({
  names,
  leaders: ['fang', 'king', 'fixer', 'street-samurai'],
  ranks: ['ganger', 'ganger', 'ganger', 'riot-officer'],
  rare: ['street-medic', 'street-samurai', 'fixer'],
  callsigns: CALLSIGNS.split(' '),
});
const factions = [
  gang('Night Herons', 'Paper Tigers', 'Ninth Floor'),
  gang('Red Lanterns', 'Iron Lotus', 'Harbour Kings'),
] as const;

export const chinaSetting: Setting = {
  places: ['Jade Gate', 'Lantern Row', 'Nine Dragons', 'Old Canton', 'Pearl Street', 'Temple Street', 'White Crane'],
  hold: { radius: 2, points: 5 },
  rounds: 20,
  themes: [
    {
      id: 'market',
      name: 'Night market',
      prize: 'the market square',
      titles: ['* Market', 'Closing Time at *'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        shopFronts(plot, chance, 0, plot.width);
        plot.crown(
          lit(
            oneOf(['cc   /     /     /     /   cc', 'c   b/c    /     /    c/b   c'], 'cobbles', 'stall'),
            [2, 2, 1, 1],
          )(chance),
        );
        plot.shield(oneOf(['#/#/c', 'c/#/#']));
        for (const maker of [stalls, kiosk, stalls, stall, car, stall, rubbish, rubbish]) plot.scatter(maker, 1);
        plot.floor([1, plot.y - 3, plot.width - 2, 1], 'lanterns');
        plot.sprinkle(',', 2);
        return plot.finish('c');
      },
    },
    {
      id: 'backstreets',
      name: 'Backstreets',
      prize: 'the junction',
      titles: ['* Junction', 'The Roofs of *'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        highway(plot, 'road');
        shopFronts(plot, chance, 0, plot.x - 2);
        plot.floor([plot.x - 1, plot.y - 3, 3, 1], 'crossing');
        plot.lay({ rows: ['m', 'm'], looks: [{ kind: 'car' }] }, plot.x + chance.pick([-1, 1]), 1);
        plot.crown(lit(oneOf(['==   /     /     /     /   ==', 'b   =/    =/     /=    /=   b']))(chance));
        plot.shield(oneOf(['#/#/b', 'b/#/#']));
        for (const maker of [rooftop, rooftop, kiosk, car, blaze, barrier, rubbish, rubbish]) plot.scatter(maker, 1);
        return plot.finish('c');
      },
    },
    {
      id: 'canal',
      name: 'Canal district',
      prize: 'the bridge',
      titles: ['* Canal', '* Bridge'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        waterway(plot, chance, 'bridge', false);
        shopFronts(plot, chance, 0, plot.x - 2);
        plot.crown({ rows: ['=      ', '    b  ', '       ', '  b    ', '      ='], lamps: [[1, 1, 1, 1]] });
        plot.floor([plot.x - 4, plot.y - 2, 9, 1], 'lanterns');
        plot.shield(oneOf(['#/#/c', 'c/#/#']));
        for (const maker of [rooftop, stalls, kiosk, stall, car, rubbish, rubbish]) plot.scatter(maker, 1);
        return plot.finish('c');
      },
    },
  ],
};
