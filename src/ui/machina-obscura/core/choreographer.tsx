// Events into animation. Nothing here works out what happened.
import type { Cue } from '../../../game/stage.ts';
import type { Square } from '../../../rules/board/square.ts';
import type { Throw } from '../../../rules/dice/dice-cup.ts';
import { type Attack, needs } from '../../../rules/machina-obscura/core/attack.ts';
import type { CoreEvent } from '../../../rules/machina-obscura/core/events.ts';
import { seatOf } from '../../hud/seats.ts';
import { say } from '../../hud/say.ts';
import type { Showpiece } from '../../system-screen.ts';
import { CARD_VERBS, type CardView, fighterOf } from './card-view.ts';
import { ShownCard } from './card.tsx';

type EventOf<Type extends CoreEvent['type']> = Extract<CoreEvent, { type: Type }>;
export type Beat = Cue | Showpiece;

/** An enemy's card must be read; the viewer knows its own. */
const MS_TO_SHOW = { own: 800, other: 1600 };

/** A throw of mixed dice falls one kind at a time, and the last carries the caption. */
function diceOf(at: Square, { dice }: Throw, success: boolean, caption: string): Cue[] {
  const kinds = [...new Set(dice.map(({ faces }) => faces))];
  return kinds.map((sides) => ({
    kind: 'dice',
    at,
    sides,
    faces: dice.filter(({ faces }) => faces === sides).map(({ face }) => face),
    success,
    caption: sides === kinds.at(-1) ? caption : 'Damage',
  }));
}

/** Follows where everyone is as the events go by. */
export abstract class CardChoreographer<V extends CardView> {
  protected readonly view: V;
  protected readonly places: Map<string, Square>;

  constructor(view: V, places: Iterable<readonly [string, Square]>) {
    this.view = view;
    this.places = new Map(places);
  }

  protected abstract blow(attack: Attack, hit: boolean): Cue;
  protected abstract fullVitality(figure: string): number;

  protected coreBeats(event: CoreEvent): Beat[] {
    switch (event.type) {
      case 'turn':
        return [{ kind: 'focus', at: this.at(event.figure) }];
      case 'card':
        return [this.shown(event)];
      case 'attack': {
        const { attack, face, hit } = event;
        const at = this.at(attack.attacker);
        return [
          { kind: 'focus', at },
          {
            kind: 'dice',
            at,
            sides: 20,
            faces: [face],
            success: hit,
            caption: `Attack: ${needs(attack.roll)} or less`,
          },
          this.blow(attack, hit),
        ];
      }
      case 'defence': {
        const { attack, thrown, success } = event;
        const style = attack.ranged ? 'dodge' : 'parry';
        const dice = diceOf(
          this.at(attack.target),
          thrown,
          success,
          `${attack.ranged ? 'Dodge' : 'Parry'}: ${needs(attack.defence!)} or less`,
        );
        return success
          ? [
              ...dice,
              { kind: 'defend', token: attack.target, from: this.at(attack.attacker), style },
              say(attack.target, attack.ranged ? 'Dodged' : 'Parried', 'good'),
            ]
          : dice;
      }
      case 'damage':
        return this.damage(event);
      case 'luck': {
        const { figure, face, luck, success } = event;
        const die: Cue = {
          kind: 'dice',
          at: this.at(figure),
          sides: 20,
          faces: [face],
          success,
          caption: `Luck: ${luck} or less`,
        };
        return success ? [die, say(figure, 'A lucky escape!', 'good')] : [die];
      }
      case 'hazard':
        return diceOf(this.at(event.figure), event.thrown, true, `${event.thrown.total} − armour ${event.armour}`);
      case 'wound': {
        const { figure, damage, critical, vitality } = event;
        const bars = [vitality / this.fullVitality(figure)];
        if (damage === 0) return [{ kind: 'impact', token: figure, text: 'Armour holds', result: 'saved', bars }];
        return [
          {
            kind: 'impact',
            token: figure,
            text: `${critical ? 'Critical ' : ''}−${damage}`,
            result: critical ? 'critical' : 'wound',
            bars,
          },
        ];
      }
      case 'heal':
        return [
          ...diceOf(this.at(event.figure), event.thrown, true, 'Healing'),
          say(event.figure, `+${event.thrown.total}`, 'good'),
        ];
      case 'out':
        return [{ kind: 'posture', token: event.figure, posture: 'dead' }];
      case 'draw':
        return this.view.turn && event.cause === 'bought' ? [say(this.view.turn.figure, 'Buys a card', 'chalk')] : [];
      case 'round':
      case 'placed':
      case 'tie-break':
      case 'cancelled':
      case 'reshuffle':
      case 'discard':
      case 'score':
      case 'side-out':
      case 'outcome':
        return [];
    }
  }

  protected at(figure: string): Square {
    return this.places.get(figure)!;
  }

  private shown({ card, side, figure, how }: EventOf<'card'>): Showpiece {
    const { view } = this;
    const seat = seatOf(view, side);
    const caption = `${figure ? fighterOf(view, figure).name : view.sides[seat]!.name} ${CARD_VERBS[how]} ${view.cards.kinds[card]!.name}`;
    const flips = how === 'turned' || how === 'sprung';
    const content = (
      <ShownCard key={`${card} ${side}`} card={view.cards.kinds[card]!} seat={seat} caption={caption} flips={flips} />
    );
    return {
      kind: 'showpiece',
      ms: side === view.side && how !== 'sprung' ? MS_TO_SHOW.own : MS_TO_SHOW.other,
      content,
      sound: flips ? 'card-turned' : 'card-played',
      voice: card,
    };
  }

  private damage({ attack, thrown, criticalDice, critical, damage }: EventOf<'damage'>): Cue[] {
    const at = this.at(attack.target);
    const chances: Cue = {
      kind: 'dice',
      at,
      sides: 20,
      faces: criticalDice,
      success: critical,
      caption: `Critical on ${attack.criticalNumbers.join(' or ')}`,
    };
    const share = attack.share === 100 ? '' : ` × ${attack.share}%`;
    const sum = `${thrown.total}${critical ? ' × 2' : ''}${share} − armour ${attack.armour} = ${damage}`;
    return [...(criticalDice.length > 0 ? [chances] : []), ...diceOf(at, thrown, damage > 0, sum)];
  }
}
