// From a drawn map to the first state of a practice battle.
import type { Segment } from '../../../src/rules/board/square.ts';
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import { DiceCup } from '../../../src/rules/dice/dice-cup.ts';
import { open } from '../../../src/rules/engine.ts';
import type { Weapon } from '../../../src/rules/machina-obscura/content.ts';
import { type CardTable, unaccountedFor } from '../../../src/rules/machina-obscura/core/card-table.ts';
import { openTurn } from '../../../src/rules/machina-obscura/core/placing.ts';
import type { Character, MachinaState, Options } from '../../../src/rules/machina-obscura/field.ts';
import { playOn } from '../../../src/rules/machina-obscura/flow.ts';
import { Play } from '../../../src/rules/machina-obscura/play.ts';
import type { MachinaScenario } from '../../../src/rules/machina-obscura/scenario.ts';
import { fieldOf } from '../../../src/rules/machina-obscura/set-up.ts';
import { drawnScenario } from '../drawing.ts';
import { ARMOURY, KINDS, ORDINARY, type WeaponId } from './kit.ts';

/** Left out: the ORDINARY scores, a pistol, and no Special Card. */
export interface Profile extends Partial<typeof ORDINARY> {
  side?: string;
  weapons?: (WeaponId | Weapon)[];
  specials?: string[];
}

type BySide<Item> = Record<string, Item[]>;

export interface Setting {
  figures?: Record<string, Profile>;
  /** Left out, a hand is empty, and so its side is never asked to answer. */
  hands?: BySide<string>;
  placed?: BySide<string>;
  /** Starts with the laying of cards, rather than with the first character. */
  placing?: boolean;
  /** These three as a scenario file writes them. */
  objectives?: BySide<object>;
  levers?: object[];
  valves?: object[];
  walls?: Segment[];
  doors?: Segment[];
  gates?: Segment[];
  options?: Partial<Options>;
  roundLimit?: { rounds: number; winner?: string };
  seed?: string;
}

/** The scenario file for a drawing. The weapons of its figures are handed out later. */
export function scenarioOf(drawing: string, setting: Setting = {}) {
  const { figures = {}, levers, valves, options } = setting;
  const scenario = drawnScenario('machina-obscura', drawing, setting, (mark) => {
    const { side: _side, specials = [], weapons: _weapons, ...scores } = figures[mark] ?? {};
    return { character: 'duellist', specials, scores: { ...ORDINARY, ...scores } };
  });
  return { ...scenario, levers, valves, options };
}

function armed(figure: Character, { weapons = ['pistol'] }: Profile = {}): Character {
  const carried = weapons.map((one) => (typeof one === 'string' ? ARMOURY[one] : one));
  return { ...figure, arms: carried.map((weapon) => ({ weapon, loaded: weapon.shots })) };
}

function dealt(cards: CardTable, { hands = {}, placed = {} }: Setting, cup: DiceCup): CardTable {
  const seats = cards.seats.map((seat) => ({ ...seat, hand: hands[seat.side] ?? [], placed: placed[seat.side] ?? [] }));
  const table = { ...cards, kinds: KINDS, seats };
  return { ...table, deck: cup.shuffle(unaccountedFor(table)) };
}

/** Unless it starts with placing, the first turn's ties in Reflex go by side and then by the alphabet. */
export function layOut(drawing: string, setting: Setting = {}): MachinaState {
  const scenario = checkScenario(scenarioOf(drawing, setting)) as MachinaScenario;
  const { state: common } = open(scenario, { seed: setting.seed ?? 'table', practice: true });
  const cup = new DiceCup(common.rng);
  const field = fieldOf(scenario, common, cup);
  const figures = field.figures.map((figure) => armed(figure, setting.figures?.[figure.id]));
  const cards = dealt(field.cards, setting.placing ? setting : {}, cup);
  const tieBreaks = new DiceCup({ ...common.rng, loaded: figures.map((_, i) => i + 1) });
  const play = new Play({ ...field, figures, cards }, tieBreaks);
  openTurn(play);
  playOn(play);
  return { ...play.field, cards: setting.placing ? cards : dealt(cards, setting, cup), rng: cup.rng() };
}
