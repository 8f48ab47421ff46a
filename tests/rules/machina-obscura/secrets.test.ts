import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/ai/decide.ts';
import { AI_LEVELS } from '../../../src/ai/levels.ts';
import { DiceCup, seededRng } from '../../../src/rules/dice/dice-cup.ts';
import { apply, forecast, imagine, legalCommands, sideToAct, viewFor } from '../../../src/rules/engine.ts';
import { CARDS } from '../../../src/rules/machina-obscura/content.ts';
import { knownCards } from '../../../src/rules/machina-obscura/core/card-table.ts';
import { isLaidFaceDown } from '../../../src/rules/machina-obscura/core/card.ts';
import type { MachinaState } from '../../../src/rules/machina-obscura/field.ts';
import { machinaObscura } from '../../../src/rules/machina-obscura/system.ts';
import { GAMES, randomPlay } from './random-play.ts';

const { answers } = machinaObscura;

/** The same table with everything that a side may not know dealt afresh. It does not use `imagine`, which it checks. */
function redealt(state: MachinaState, side: string, seed: string): MachinaState {
  const cup = new DiceCup(seededRng(seed));
  const { seats, deck, kinds } = state.cards;
  const others = seats.filter((seat) => seat.side !== side);
  const unseen = others.filter((seat) => !seat.spiedBy.includes(side));
  const pool = cup.shuffle(
    knownCards([...deck, ...others.flatMap(({ hand }) => hand), ...unseen.flatMap(({ placed }) => placed)]),
  );
  const waiting = () =>
    pool.splice(
      pool.findIndex((id) => ['turned', 'trap'].includes(kinds[id]!.timing)),
      1,
    )[0]!;
  const laid = seats.map((seat) => (unseen.includes(seat) ? seat.placed.map(waiting) : seat.placed));
  const hasChosen = (id: string) =>
    state.agenda.some((task) => task.do === 'lay-cards') &&
    !state.agenda.some((task) => task.do === 'place' && task.side === id);
  const dealt = seats.map((seat, i) => {
    if (seat.side === side) return seat;
    const hand = pool.splice(0, seat.hand.length);
    const laying = hand.filter((id) => hasChosen(seat.side) && isLaidFaceDown(kinds[id]!) && cup.die(2) === 1);
    return { ...seat, hand, laying, placed: laid[i]! };
  });
  return { ...state, rng: cup.rng(), cards: { ...state.cards, seats: dealt, deck: pool } };
}

/** What a side can find out without giving a command that is accepted. */
function knowledge(state: MachinaState, side: string) {
  const view = viewFor(state, side);
  const legal = legalCommands(view);
  const probes = Object.keys(CARDS).flatMap((card) => [
    ...['turn-card', 'play-card', 'answer'].map((type) => ({ type, card })),
    { type: 'place', cards: [card] },
  ]);
  const refusals = [...probes, ...state.figures.map(({ id }) => ({ type: 'attack', target: id }))].map((command) => {
    const result = apply(state, command);
    return result.ok || result.reason;
  });
  const forecasts = legal.filter(({ type }) => type !== 'move').map((command) => forecast(view, command));
  return { legal, refusals, forecasts, choices: AI_LEVELS.map((level) => decide(view, level, 'choice')) };
}

function namesIn(value: unknown) {
  const text = JSON.stringify(value);
  return Object.keys(CARDS).filter((id) => text.includes(`"${id}"`));
}

describe.each(GAMES)('in $name ($seed)', ({ start, seed, limit }) => {
  const steps = [...randomPlay(start(), seed, limit)];

  test('what a side may not know changes no view', () => {
    for (const [i, { before }] of steps.entries()) {
      const { id } = before.sides[i % before.sides.length]!;
      expect(JSON.stringify(viewFor(redealt(before, id, `${i}`), id))).toBe(JSON.stringify(viewFor(before, id)));
    }
  });

  test("nor its legal commands, refusals or forecasts, nor any computer player's choice", () => {
    for (const [i, { before, view }] of steps.filter((_, step) => step % 13 < 2).entries()) {
      expect(knowledge(redealt(before, view.side, `${i}`), view.side)).toEqual(knowledge(before, view.side));
    }
  });

  test('who is asked next, and all that is told, is the same whatever the hands hold', () => {
    for (const [i, { before, view, command, after, events }] of steps.entries()) {
      // Laying takes cards out of the other hands. Face-down cards stay as they are, since they may spring.
      if (command.type === 'place') continue;
      const pool = new DiceCup(seededRng(`${i}`)).shuffle(before.cards.deck);
      const seats = before.cards.seats.map((seat) =>
        seat.side === view.side ? seat : { ...seat, hand: pool.splice(0, seat.hand.length) },
      );
      const result = apply({ ...before, cards: { ...before.cards, seats } } as MachinaState, command);
      expect(result.ok && [sideToAct(result.state), result.events]).toEqual([sideToAct(after), events]);
    }
  });

  test('events name only cards that are face up', () => {
    for (const { before, after, events } of steps) {
      const shown = events.flatMap((event) => (event.type === 'card' ? [event.card] : []));
      const open = [...before.cards.used, ...after.cards.used, ...before.figures.flatMap(({ specials }) => specials)];
      expect([...open, ...(events.some(({ type }) => type === 'reshuffle') ? shown : [])]).toEqual(
        expect.arrayContaining(namesIn(events)),
      );
    }
  });

  test('a veiled view shows no card in any hand, face down or in the deck, and its side can still pass', () => {
    for (const { view } of steps) {
      const veiled = answers!.veil(view);
      expect([namesIn([veiled.cards.seats, veiled.cards.deck]), machinaObscura.holdsSecrets(veiled)]).toEqual([
        [],
        false,
      ]);
      expect(view.cards.used).toEqual(expect.arrayContaining(namesIn(veiled.agenda)));
      expect(machinaObscura.refusal(veiled, answers!.pass) === null).toBe(answers!.isAsked(view));
    }
  });

  test('an imagined state fits the view, and plays on', () => {
    for (const [i, { before }] of steps.entries()) {
      if (i % 5 > 0) continue;
      const view = viewFor(before, before.sides[i % before.sides.length]!.id);
      const imagined = imagine(view, `${i}`) as MachinaState;
      expect(viewFor(imagined, view.side)).toEqual(view);
      expect([...randomPlay(imagined, `${i}`, 4)]).not.toHaveLength(0);
    }
  });
});
