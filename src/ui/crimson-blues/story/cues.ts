// Events into animation. Nothing here works out what happened.
import type { Moment } from '../../../battle/running-battle.ts';
import type { Cue } from '../../../game/stage.ts';
import { strides } from '../../../rules/board/steps.ts';
import type { Square } from '../../../rules/board/square.ts';
import type { Roll } from '../../../rules/crimson-blues/check.ts';
import type { CrimsonEvent, EventOf } from '../../../rules/crimson-blues/events.ts';
import { boardFor, type CrimsonView } from '../../../rules/crimson-blues/field.ts';
import { BANDS } from '../../../rules/crimson-blues/range-bands.ts';
import { say } from '../../hud/say.ts';
import { barsOf, lookOf, postureOf, tokenOf } from '../tokens.ts';
import { Cast, CHECK_NAMES, needs, STATUS_NAMES } from './cast.ts';

/** Follows where everyone is as the events go by. */
class Choreographer {
  readonly cues: Cue[] = [];
  private readonly cast: Cast;
  private readonly moment: Moment<CrimsonView, CrimsonEvent>;
  private readonly places: Map<string, Square>;

  constructor(moment: Moment<CrimsonView, CrimsonEvent>) {
    this.moment = moment;
    this.cast = new Cast(moment.after);
    this.places = new Map(moment.before.figures.map(({ id, at }) => [id, at]));
  }

  follow(event: CrimsonEvent): void {
    const cues = this.cuesFor(event);
    this.cues.push(...cues);
  }

  private at(figure: string, cue: (square: Square) => Cue): Cue[] {
    const square = this.places.get(figure);
    return square ? [cue(square)] : [];
  }

  private focus(figure: string): Cue[] {
    return this.at(figure, (at) => ({ kind: 'focus', at }));
  }

  private die(figure: string, roll: Roll, caption: string): Cue[] {
    return this.at(figure, (at) => ({ kind: 'die', at, sides: 20, face: roll.face, success: roll.success, caption }));
  }

  private takeUp(token: string, weapon: string): Cue {
    return { kind: 'look', token, look: lookOf(this.moment.after, this.cast.identity(token), weapon) };
  }

  private move({ figure: token, from, path, gait }: EventOf<'move'>): Cue[] {
    const focus = this.focus(token);
    const to = path.at(-1)!;
    this.places.set(token, to);
    if (gait === 'pounce') return [{ kind: 'leap', token, to }];
    if (gait !== 'rove') {
      const others = [...this.places.values()].filter((square) => square !== to);
      return [
        ...focus,
        { kind: 'walk', walkers: [{ token, path: strides(boardFor(this.moment.after), from, path, others) }] },
      ];
    }
    // Everyone's steps while Roving happen at once, so they are gathered into one walk.
    const last = this.cues.at(-1);
    if (last?.kind !== 'walk') return [{ kind: 'walk', walkers: [{ token, path }] }];
    const earlier = last.walkers.find((walker) => walker.token === token)?.path ?? [];
    this.cues.pop();
    return [
      {
        kind: 'walk',
        walkers: [...last.walkers.filter((walker) => walker.token !== token), { token, path: [...earlier, ...path] }],
      },
    ];
  }

  private attack({ attacker: token, weapon: id, at, mode, roll, hit, shots }: EventOf<'attack'>): Cue[] {
    const weapon = this.cast.weapon(token, id);
    const reaction =
      mode === 'overwatch' || mode === 'stand-fast'
        ? [say(token, mode === 'overwatch' ? 'Overwatch!' : 'Stand Fast!', 'aim')]
        : [];
    const opening = [...this.focus(token), ...reaction, this.takeUp(token, id), ...this.die(token, roll, needs(roll))];
    if (weapon.kind === 'melee') {
      return [
        ...opening,
        { kind: 'strike', token, at, hit, style: weapon.natural ? 'claws' : id === 'unarmed' ? 'fist' : 'blade' },
      ];
    }
    if (weapon.kind !== 'gun') return opening;
    return [
      ...opening,
      { kind: 'shoot', token, at, hit, shots, style: weapon.burst ? 'rocket' : weapon.pellets ? 'pellets' : 'bullet' },
    ];
  }

  private impact(
    event: EventOf<'hit' | 'suffer' | 'heal'>,
    text: string,
    result: 'saved' | 'wound' | 'critical',
  ): Cue[] {
    return [
      {
        kind: 'impact',
        token: event.figure,
        text,
        result,
        bars: barsOf(this.cast.identity(event.figure).creature, event),
      },
    ];
  }

  private cuesFor(event: CrimsonEvent): Cue[] {
    switch (event.type) {
      case 'turn':
        return this.focus(event.figure);
      case 'move':
        return this.move(event);
      case 'attack':
        return this.attack(event);
      case 'suppressive-fire':
        return [
          ...this.focus(event.attacker),
          { kind: 'shoot', token: event.attacker, at: event.at, style: 'spray', shots: 10, hit: false },
        ];
      case 'check': {
        // A sentry's failed looks are many, and the log has them.
        if (event.purpose === 'fragments' || (event.purpose === 'notice' && !event.roll.success)) return [];
        return [
          ...this.focus(event.figure),
          ...this.die(event.figure, event.roll, `${CHECK_NAMES[event.purpose]}: ${needs(event.roll)}`),
        ];
      }
      case 'blast': {
        const { at, radius, reach, fire, thrower, cleared } = event;
        const lob: Cue[] = thrower ? [{ kind: 'lob', token: thrower, to: at }] : [];
        return [...lob, { kind: 'blast', at, radius, fragmentRadius: reach, fire }, { kind: 'change', cleared }];
      }
      case 'hit':
        if (event.result === 'saved') return this.impact(event, 'Saved', 'saved');
        return this.impact(
          event,
          `${event.result === 'critical' ? 'Critical ' : ''}−${event.hpLost + event.chpLost}`,
          event.result,
        );
      case 'suffer':
        return this.impact(event, `${STATUS_NAMES[event.status]} −${event.thrown.total}`, 'wound');
      case 'heal':
        return [say(event.figure, `+${event.thrown.total} HP`, 'good')];
      case 'status': {
        const helpful = event.status === 'cover' || event.status === 'overwatch';
        if (event.on) return [say(event.figure, STATUS_NAMES[event.status], helpful ? 'good' : 'bad')];
        return helpful ? [] : [say(event.figure, `Not ${STATUS_NAMES[event.status].toLowerCase()}`, 'good')];
      }
      case 'condition':
        return [
          { kind: 'posture', token: event.figure, posture: postureOf(event.condition) },
          ...(event.condition === 'stable' ? [say(event.figure, 'Stable', 'good')] : []),
        ];
      case 'spotted': {
        const { figure } = event;
        if (this.cast.isOwn(figure.id)) return [say(figure.id, 'Spotted!', 'bad')];
        this.places.set(figure.id, figure.at);
        return [
          { kind: 'focus', at: figure.at },
          { kind: 'appear', token: tokenOf(this.moment.after, figure, false) },
        ];
      }
      case 'smoke':
        return [
          { kind: 'lob', token: event.figure, to: event.at },
          { kind: 'change', smoke: event.squares },
        ];
      case 'door':
        return [{ kind: 'change', openDoor: event.door }];
      case 'shout':
        return this.at(event.figure, (at) => ({
          kind: 'pulse',
          at,
          radius: BANDS.short.reach,
          tone: event.ability === 'rally' ? 'good' : 'bad',
        }));
      case 'weapon':
        return [
          say(
            event.figure,
            { jammed: 'Jammed!', cleared: 'Cleared', reloaded: 'Reloaded' }[event.change],
            event.change === 'jammed' ? 'bad' : 'chalk',
          ),
        ];
      case 'alerted':
        return [say(event.figure, 'Alerted!', 'bad')];
      case 'blocked':
        return [say(event.figure, 'Blocked', 'bad')];
      case 'crew-lost':
        return [say(event.figure, 'Crew hit', 'bad')];
      case 'mine-found':
        return [say(event.figure, 'Mine!', 'bad')];
      case 'round':
      case 'engagement':
      case 'roving':
      case 'tie-break':
      case 'long-contest':
      case 'scatter':
      case 'fragments':
      case 'score':
      case 'side-out':
      case 'outcome':
        return [];
    }
  }
}

export function cuesOf(moment: Moment<CrimsonView, CrimsonEvent>): Cue[] {
  const choreographer = new Choreographer(moment);
  for (const event of moment.events) choreographer.follow(event);
  return choreographer.cues;
}
