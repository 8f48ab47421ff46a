// Events into animation. Nothing here works out what happened.
import type { Moment } from '../../../battle/running-battle.ts';
import type { Cue, Tone } from '../../../game/stage.ts';
import type { Square } from '../../../rules/board/square.ts';
import { strides } from '../../../rules/board/steps.ts';
import type { Throw } from '../../../rules/dice/dice-cup.ts';
import { type Attack, needs } from '../../../rules/machina-obscura/core/attack.ts';
import type { EventOf, MachinaEvent } from '../../../rules/machina-obscura/events.ts';
import { boardFor, figureById, type MachinaView } from '../../../rules/machina-obscura/field.ts';
import { seatOf } from '../../hud/seats.ts';
import type { Showpiece } from '../../system-screen.ts';
import { ShownCard } from '../cards/card.tsx';
import { lookOf } from '../tokens.ts';
import { CARD_VERBS, weaponOf } from './words.ts';

type Beat = Cue | Showpiece;

/** An enemy's card must be read; the viewer knows its own. */
const MS_TO_SHOW = { own: 800, other: 1600 };

function say(token: string, text: string, tone: Tone): Cue {
  return { kind: 'say', token, text, tone };
}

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
class Choreographer {
  private readonly view: MachinaView;
  private readonly before: MachinaView;
  private readonly places: Map<string, Square>;

  constructor({ before, after }: Moment<MachinaView, MachinaEvent>) {
    this.view = after;
    this.before = before;
    this.places = new Map(before.figures.map(({ id, at }) => [id, at]));
  }

  beatsFor(event: MachinaEvent): Beat[] {
    switch (event.type) {
      case 'turn':
        return [{ kind: 'focus', at: this.at(event.figure) }];
      case 'move':
        this.places.set(event.figure, event.path.at(-1)!);
        return [
          {
            kind: 'walk',
            walkers: [
              {
                token: event.figure,
                path: strides(boardFor(this.view), event.from, event.path, [...this.places.values()]),
              },
            ],
          },
        ];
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
        const bars = [vitality / figureById(this.view, figure)!.profile.vitality];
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
      case 'weapon': {
        const { figure, weapon, change } = event;
        if (change === 'drawn')
          return [
            { kind: 'look', token: figure, look: { ...lookOf(this.view, figureById(this.view, figure)!), weapon } },
            say(figure, weaponOf(this.view, figure, weapon).name, 'chalk'),
          ];
        return [change === 'reloaded' ? say(figure, 'Reloaded', 'chalk') : say(figure, 'Misfire!', 'bad')];
      }
      case 'shot-lost':
        return [say(event.figure, 'No shot', 'bad')];
      case 'tripped':
        return [say(event.figure, `Tripped: −${event.apLost} AP`, 'bad')];
      case 'door':
        return [{ kind: 'change', openDoor: event.door }];
      case 'lever':
        return [say(event.figure, 'Pulls the lever', 'chalk'), { kind: 'change', openGates: event.openGates }];
      case 'valve':
        return [{ kind: 'jet', from: event.at, squares: event.squares }];
      case 'barrel': {
        const { from, to } = event;
        const others = this.before.changes.barrels.filter(({ x, y }) => x !== from.x || y !== from.y);
        return [
          { kind: 'change', cleared: [from], barrels: others },
          { kind: 'roll', from, to },
          { kind: 'change', barrels: [...others, to] },
        ];
      }
      case 'bomb':
        return [
          { kind: 'lob', token: event.figure, to: event.at },
          { kind: 'blast', at: event.at, radius: 1, fragmentRadius: 1, fire: true },
        ];
      case 'cloud':
        return [
          { kind: 'lob', token: event.figure, to: event.at },
          { kind: 'change', smoke: event.squares },
        ];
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

  private at(figure: string): Square {
    return this.places.get(figure)!;
  }

  private shown({ card, side, figure, how }: EventOf<'card'>): Showpiece {
    const { view } = this;
    const seat = seatOf(view, side);
    const caption = `${figureById(view, figure)?.name ?? view.sides[seat]!.name} ${CARD_VERBS[how]} it`;
    const content = (
      <ShownCard
        key={`${card} ${side}`}
        card={view.cards.kinds[card]!}
        seat={seat}
        caption={caption}
        flips={how === 'turned' || how === 'sprung'}
      />
    );
    return {
      kind: 'showpiece',
      ms: side === view.side && how !== 'sprung' ? MS_TO_SHOW.own : MS_TO_SHOW.other,
      content,
    };
  }

  private blow({ attacker: token, target, weapon: id, ranged }: Attack, hit: boolean): Cue {
    const { kind, harm, reach } = weaponOf(this.view, token, id);
    const at = this.at(target);
    if (!ranged) return { kind: 'strike', token, at, hit, style: kind === 'blade' ? 'blade' : 'club' };
    const scatters = kind === 'longarm' && reach <= 5;
    return {
      kind: 'shoot',
      token,
      at,
      hit,
      shots: scatters ? 6 : 1,
      style: harm === 'aether' ? 'aether' : harm === 'fire' ? 'flame' : scatters ? 'pellets' : 'bullet',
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
    const sum = `${thrown.total}${critical ? ' × 2' : ''} × ${attack.share}% − armour ${attack.armour} = ${damage}`;
    return [...(criticalDice.length > 0 ? [chances] : []), ...diceOf(at, thrown, damage > 0, sum)];
  }
}

export function cuesOf(moment: Moment<MachinaView, MachinaEvent>): Beat[] {
  const choreographer = new Choreographer(moment);
  return moment.events.flatMap((event) => choreographer.beatsFor(event));
}
