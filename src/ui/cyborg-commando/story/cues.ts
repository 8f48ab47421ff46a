import type { Moment } from '../../../battle/running-battle.ts';
import type { Cue, Force } from '../../../game/stage.ts';
import type { Square } from '../../../rules/board/square.ts';
import { strides } from '../../../rules/board/steps.ts';
import type { Form, Weapon } from '../../../rules/cyborg-commando/content.ts';
import type { D10x } from '../../../rules/cyborg-commando/d10x.ts';
import type { CyborgEvent, EventOf } from '../../../rules/cyborg-commando/events.ts';
import { armOf, boardFor, type CyborgView, type Fighter } from '../../../rules/cyborg-commando/field.ts';
import { rollNeeded } from '../../../rules/cyborg-commando/shot.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { say } from '../../hud/say.ts';
import { barsOf, lookOf, tokenOf } from '../tokens.ts';
import { actionName, EFFECT_WORDS } from '../words.ts';

const FORCES: Readonly<Record<Form, Force>> = {
  laser: 'laser',
  impact: 'impact',
  thermal: 'thermal',
  'electro-magnetic': 'electric',
  sonic: 'sonic',
};

function styleOf({ form, kind, burst, natural }: Weapon): Extract<Cue, { kind: 'shoot' }>['style'] {
  if (form === 'laser' || form === 'sonic') return form;
  if (kind === 'zap') return 'microwave';
  if (kind === 'projected') return natural ? 'acid' : 'flame';
  if (kind === 'slow') return burst > 0 ? 'rocket' : 'dart';
  return 'bullet';
}

/** Follows where everyone is through one moment's events. */
class Choreographer {
  private readonly view: CyborgView;
  private readonly places: Map<string, Square>;

  constructor({ before, after }: Moment<CyborgView, CyborgEvent>) {
    this.view = after;
    this.places = new Map(before.figures.map(({ id, at }) => [id, at]));
  }

  cuesFor(event: CyborgEvent): Cue[] {
    switch (event.type) {
      case 'arrival': {
        const token = { ...tokenOf(this.view, this.fighter(event.figure)), at: event.at };
        this.places.set(event.figure, event.at);
        return [{ kind: 'focus', at: event.at }, { kind: 'appear', token }, say(event.figure, 'Arrives', 'good')];
      }
      case 'move': {
        for (const { figure, path } of event.walks) this.places.set(figure, path.at(-1)!);
        const board = boardFor(this.view);
        return [
          {
            kind: 'walk',
            walkers: event.walks.map(({ figure, from, path }) => ({ token: figure, path: strides(board, from, path) })),
          },
        ];
      }
      case 'attack':
        return this.attack(event);
      case 'damage': {
        const { figure, amount, doubled, ip, form } = event;
        const bars = barsOf({ ...this.fighter(figure), ip });
        return [
          {
            kind: 'impact',
            token: figure,
            text: `−${amount}`,
            result: doubled ? 'critical' : 'wound',
            bars,
            force: FORCES[form],
          },
        ];
      }
      case 'special': {
        const caption = `Doubles: ${EFFECT_WORDS[event.effect].name.toLowerCase()}`;
        return [{ kind: 'die', at: this.at(event.figure), sides: 10, face: event.face, success: true, caption }];
      }
      case 'effect':
        if (!event.to)
          return [
            say(event.figure, event.weapon === null ? 'No weapon to lose' : EFFECT_WORDS[event.effect].name, 'bad'),
          ];
        this.places.set(event.figure, event.to);
        return [{ kind: 'leap', token: event.figure, to: event.to }];
      case 'out':
        return [{ kind: 'posture', token: event.figure, posture: 'dead' }];
      case 'check':
        return [
          { kind: 'focus', at: this.at(event.figure) },
          this.dice(event.figure, event, event.success, `needs ${event.score} or less`),
          say(
            event.figure,
            `${actionName(this.fighter(event.figure), event.deed)} ${event.success ? 'succeeds' : 'fails'}`,
            event.success ? 'good' : 'bad',
          ),
        ];
      case 'repaired':
        return [say(event.figure, `+${event.amount} IP`, 'good')];
      case 'forgone':
        return event.cause === 'stunned' ? [say(event.figure, 'Loses an action', 'bad')] : [];
      case 'door':
        return [{ kind: 'change', openDoor: event.door }];
      case 'gate':
        return [{ kind: 'change', openGates: event.openGates }];
      default:
        return [];
    }
  }

  private fighter(id: string): Fighter {
    return figureById(this.view, id)!;
  }

  private at(id: string): Square {
    return this.places.get(id)!;
  }

  private dice(over: string, { dice, roll }: D10x, success: boolean, verdict: string): Cue {
    return {
      kind: 'dice',
      at: this.at(over),
      sides: 10,
      faces: dice,
      sum: true,
      success,
      caption: `${dice.join(' × ')} = ${roll} · ${verdict}`,
    };
  }

  private attack(event: EventOf<'attack'>): Cue[] {
    const { figure: token, hit, verdict, test } = event;
    const { weapon } = armOf(this.fighter(token), event.weapon)!;
    const at = this.at(event.target);
    const needed = rollNeeded(test);
    const cues: Cue[] = [
      { kind: 'focus', at: this.at(token) },
      { kind: 'look', token, look: { ...lookOf(this.view, this.fighter(token)), weapon: weapon.id } },
      this.dice(token, event, hit, verdict === 'clean-miss' ? 'clean miss' : needed ? `needs ${needed}` : 'cannot hit'),
    ];
    if (weapon.kind === 'physical')
      cues.push({ kind: 'strike', token, at, hit, style: weapon.id === 'claw' ? 'claws' : 'fist' });
    else if (weapon.kind === 'lobbed') cues.push({ kind: 'lob', token, to: at });
    else
      cues.push({ kind: 'shoot', token, at, hit, style: styleOf(weapon), shots: weapon.id === 'machine-gun' ? 4 : 1 });
    if (weapon.burst > 0 && verdict !== 'clean-miss')
      cues.push({
        kind: 'blast',
        at,
        radius: weapon.burst,
        fragmentRadius: weapon.burst,
        fire: weapon.form === 'thermal',
      });
    return cues;
  }
}

export function cuesOf(moment: Moment<CyborgView, CyborgEvent>): Cue[] {
  const choreographer = new Choreographer(moment);
  return moment.events.flatMap((event) => choreographer.cuesFor(event));
}
