import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/ai/decide.ts';
import { AI_LEVELS } from '../../../src/ai/levels.ts';
import { DiceCup, seededRng } from '../../../src/rules/dice/dice-cup.ts';
import { apply, forecast, imagine, legalCommands, viewFor } from '../../../src/rules/engine.ts';
import { SPEEDS, type Vessel, type VesselState, type VesselView } from '../../../src/rules/machina-vessels/field.ts';
import { holdsSecrets, veil } from '../../../src/rules/machina-vessels/view.ts';
import { eventsFor } from '../../../src/rules/match/table.ts';
import { GAMES, randomPlay } from './random-play.ts';
import { type Entry, FAR, table } from './table.ts';

/** The rulebook's own words, so that the rules' function is not its own judge. */
function isHidden({ figures }: VesselState, vessel: Vessel, side: string): boolean {
  const near = ({ at }: Vessel) => Math.hypot(at.x - vessel.at.x, at.y - vessel.at.y) <= 600;
  const found = figures.some((one) => one.side === side && one.vitality > 0 && near(one));
  return vessel.level === 'under' && vessel.vitality > 0 && !found;
}

/** The same battle with all that a side may not know made up afresh. It does not use `imagine`. */
function reshuffled(state: VesselState, side: string, seed: string): VesselState {
  const cup = new DiceCup(seededRng(seed));
  const figures = state.figures.map((vessel) => {
    if (vessel.side === side) return vessel;
    const card = vessel.card && cup.pick(SPEEDS);
    if (!isHidden(state, vessel, side)) return { ...vessel, card };
    const at = { x: cup.die(4000), y: cup.die(3000) };
    const moved = {
      ...vessel,
      card,
      at,
      heading: cup.die(24) - 1,
      speed: cup.pick(SPEEDS.slice(0, 5)),
      air: cup.die(3),
    };
    return isHidden(state, moved, side) ? moved : { ...moved, at: vessel.at };
  });
  const deck = cup.shuffle(state.cards.deck);
  const swapped = (faces: readonly (string | null)[]) =>
    faces.map((face) => {
      deck.push(face);
      return deck.shift()!;
    });
  const seats = state.cards.seats.map((seat) =>
    seat.side === side
      ? seat
      : {
          ...seat,
          hand: swapped(seat.hand),
          laying: [],
          placed: seat.spiedBy.includes(side) ? seat.placed : swapped(seat.placed),
        },
  );
  return { ...state, figures, rng: cup.rng(), cards: { ...state.cards, seats, deck } };
}

/** What a side can find out without giving a command that is accepted. */
function knowledge(state: VesselState, side: string) {
  const view = viewFor(state, side);
  const legal = legalCommands(view);
  const probes = state.figures.flatMap(({ id }) => [
    { type: 'fire', mount: 'torpedo', target: id },
    { type: 'ring', vessel: id, speed: 'full-ahead' },
  ]);
  const refusals = [...probes, { type: 'change-level', level: 'under' }].map((command) => {
    const result = apply(state, command);
    return result.ok || result.reason;
  });
  const forecasts = legal.map((command) => forecast(view, command));
  return { legal, refusals, forecasts, choices: AI_LEVELS.map((level) => decide(view, level, 'choice')) };
}

describe.each(GAMES)('in $name', ({ start, seed, limit }) => {
  const steps = [...randomPlay(start(), seed, limit)];

  test('what a side may not know changes no view', () => {
    for (const [i, { before }] of steps.entries()) {
      const { id } = before.sides[i % before.sides.length]!;
      expect(JSON.stringify(viewFor(reshuffled(before, id, `${i}`), id))).toBe(JSON.stringify(viewFor(before, id)));
    }
  });

  test("nor its legal commands, refusals or forecasts, nor any computer player's choice", () => {
    for (const [i, { before, view }] of steps.filter((_, step) => step % 31 === 0).entries()) {
      expect(knowledge(reshuffled(before, view.side, `${i}`), view.side)).toEqual(knowledge(before, view.side));
    }
  });

  test('a veil shows no Speed Card, and no submarine that is hidden from anyone', () => {
    for (const { before, view } of steps) {
      const shown = veil(view).figures;
      const secret = shown.filter((one) => one.card || before.sides.some(({ id }) => isHidden(before, one, id)));
      expect(secret).toEqual([]);
    }
  });

  test('events tell of a hidden submarine’s place only when it shoots, is shot at or collides', () => {
    for (const { before, after, events } of steps) {
      const loud =
        events.some(({ type }) => type === 'collision') ||
        JSON.stringify([events, after.agenda]).includes('"attacker"');
      for (const { id: side } of after.sides) {
        const hidden = after.figures.filter(
          (one, i) => isHidden(after, one, side) && isHidden(before, before.figures[i]!, side),
        );
        const leaks = eventsFor(events, side).filter(
          (event) =>
            (event.type === 'sail' || event.type === 'speed' || (event.type === 'sighting' && !loud)) &&
            hidden.some(({ id }) => id === event.figure),
        );
        expect(leaks).toEqual([]);
      }
    }
  });

  test('no event tells of a Speed Card that is still face down', () => {
    for (const { after, events } of steps) {
      const faceDown = after.figures.filter(({ card }) => card).map(({ id }) => id);
      expect(events.filter((event) => event.type === 'speed' && faceDown.includes(event.figure))).toEqual([]);
    }
  });

  test('an imagined state fits the view, and plays on', () => {
    for (const [i, { before }] of steps.entries()) {
      if (i % 7 > 0) continue;
      const view = viewFor(before, before.sides[i % before.sides.length]!.id);
      const imagined = imagine(view, `${i}`) as VesselState;
      expect(JSON.stringify(viewFor(imagined, view.side))).toBe(JSON.stringify(view));
      expect([...randomPlay(imagined, `${i}`, 8)]).not.toHaveLength(0);
    }
  });
});

const BOAT: Entry = { at: [10, 10], kind: 'submarine', level: 'under' };

test('an imagined submarine still has its turn to come, if the order says so', () => {
  const battle = table({ A: FAR, s: BOAT, B: { at: [44, 5] } });
  const imagined = () => (imagine(battle.view('blue'), 'seed') as VesselState).figures.find(({ id }) => id === 's');
  expect(imagined()).toMatchObject({ active: true, card: expect.any(String) });
  battle.sail().endTurn();
  expect(imagined()).toMatchObject({ active: true, card: null });
  battle.sail().endTurn();
  expect(imagined()).toMatchObject({ active: false, card: null });
});

test('what one side has seen of a submarine is a secret from a third', () => {
  const battle = table({
    A: { at: [10, 15], heading: 90, speed: 'half-ahead' },
    s: BOAT,
    g: { ...FAR, side: 'green' },
  });
  expect(holdsSecrets(battle.view('blue'))).toBe(true);
  const lastSeen = (view: VesselView) => view.unseen.map((contact) => contact.lastSeen?.at);
  expect(lastSeen(battle.sail().view('blue'))).toEqual([{ x: 1000, y: 1000 }]);
  expect(lastSeen(veil(battle.view('blue')))).toEqual([undefined]);
});
