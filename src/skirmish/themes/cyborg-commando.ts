import { filled, lit, type Maker, oneOf } from '../piece.ts';
import { Plot } from '../plot.ts';
import type { Faction, Setting } from '../theme.ts';

const computers = lit(oneOf(['mm', 'mmm', 'kk', 'kkk']));
const stores = oneOf(['cc', 'cb', 'b', 'cc/c ', 'c']);
const barricade = oneOf(['==', '===']);
const coolant = oneOf(['~~/~~', '~~~']);
const reactor = lit(oneOf(['m'], 'grating', 'coil'));
const nest = oneOf(['.bs/s..', 's.b/.../bs.', 'sb/..'], 'creep', 'pod');
const rocks = oneOf(['##/#,', '###/ #,', '#/#', '##'], 'rocks');
const crater = oneOf([',,', ','], 'crater');
const saucer: Maker = () => ({
  rows: ['s....', '.###.', '.###.', '.###b'],
  looks: [{ kind: 'creep' }, { kind: 'pod' }, { kind: 'saucer', area: [1, 1, 3, 3] }],
});

const factions: readonly [Faction, Faction] = [
  {
    names: ['CC Force', 'Strike Team Nine', 'Task Group Echo'],
    leaders: ['commando', 'commando', 'veteran-commando'],
    ranks: ['commando', 'soldier', 'soldier'],
    callsigns: 'Anvil Bishop Cobalt Dagger Ember Flint Granite Havoc Iris Jackal Kestrel Lancer Mako Nomad Onyx'.split(
      ' ',
    ),
  },
  {
    names: ['Invaders', 'The brood', 'Landing swarm'],
    leaders: ['alien-hulk', 'alien-skirmisher'],
    ranks: ['alien-skirmisher', 'alien-skirmisher', 'alien-hulk'],
    callsigns: 'Barb Chitter Dredge Fang Gnash Husk Ichor Lurk Maw Needle Rasp Skitter Thorn Vex Wretch'.split(' '),
  },
];

export const cyborgSetting: Setting = {
  places: ['Argus', 'Borealis', 'Cygnus', 'Delta Six', 'Helix', 'Kepler', 'Meridian', 'Tycho', 'Vostok'],
  hold: { radius: 3, points: 5 },
  rounds: 15,
  themes: [
    {
      id: 'station',
      name: 'Relay station',
      prize: 'the core',
      titles: ['* Station', '* Relay'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        const { x, y, height } = plot;
        plot.enclose();
        const bulkhead = chance.between(5, x - 5);
        plot.floor([1, 1, bulkhead - 1, height - 2], 'concrete');
        plot.fill([bulkhead, 1, 1, height - 2], '#', 'pipes');
        plot.keep([bulkhead, 0, 1, height]);
        for (const top of [chance.between(1, y - 4), y, chance.between(y + 3, height - 3)]) {
          plot.lay({ rows: filled('.', 1, top === y ? 1 : 2), lamps: [[0, 0, 1, 1]] }, bulkhead, top);
          plot.keep([bulkhead - 1, top - 1, 3, 4]);
        }
        plot.floor([bulkhead, y, x - bulkhead, 1], 'grating');
        plot.lay(
          { rows: ['   '], looks: [{ kind: 'lettering', words: ['BAY 1', 'BAY 2', 'LAB 4', 'DECK 7'] }] },
          1,
          plot.home,
        );
        plot.crown(
          lit(
            oneOf(['=   =/     /  m  /     /=   =', 'k   c/     /  m  /     /c   k'], 'grating', 'coil'),
            [2, 2, 1, 1],
          )(chance),
        );
        for (const maker of [nest, coolant, computers, computers, stores, barricade, reactor, stores])
          plot.scatter(maker, 1);
        return plot.finish('c');
      },
    },
    {
      id: 'landing',
      name: 'Landing site',
      prize: 'the landing pad',
      titles: ['* Field', 'Landing at *'],
      factions,
      lay(chance, size) {
        const plot = new Plot(chance, size);
        plot.floor([0, 0, plot.width, plot.height], 'dust');
        plot.floor([plot.x - 1, 0, 3, plot.height], 'concrete');
        plot.crown({
          rows: chance.pick(['==   /     /     /     /   ==', 'c   =/    =/     /=    /=   c']).split('/'),
          looks: [{ kind: 'concrete' }, { kind: 'pad', area: [1, 1, 3, 3] }, { kind: 'barrier' }],
          lamps: [[0, 4, 1, 1]],
        });
        plot.shield(oneOf(['#/#/#', '#,/##/ #'], 'rocks'));
        for (const maker of [saucer, rocks, nest, rocks, stores, barricade, crater, stores]) plot.scatter(maker, 1);
        return plot.finish('c');
      },
    },
  ],
};
