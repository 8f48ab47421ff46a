// The animation of what happens only to vessels.
import type { Moment } from '../../../battle/running-battle.ts';
import type { Cue } from '../../../game/stage.ts';
import type { Attack } from '../../../rules/machina-obscura/core/attack.ts';
import { WEAPONS } from '../../../rules/machina-vessels/content.ts';
import type { VesselEvent } from '../../../rules/machina-vessels/events.ts';
import type { VesselView } from '../../../rules/machina-vessels/field.ts';
import { SPEED_NAMES } from '../../../rules/machina-vessels/speed.ts';
import { entryOf } from '../../../rules/match/own.ts';
import { say } from '../../hud/say.ts';
import { type Beat, CardChoreographer } from '../../machina-obscura/core/choreographer.tsx';
import { squareOf, staged } from '../charting.ts';
import { tokenAt, wakeOf } from '../tokens.ts';
import { mountName, vesselOf } from '../words.ts';

class Choreographer extends CardChoreographer<VesselView> {
  constructor({ before, after }: Moment<VesselView, VesselEvent>) {
    const lastSeen = before.unseen.flatMap(({ id, lastSeen: seen }) => (seen ? [{ id, at: seen.at }] : []));
    super(
      after,
      [...before.figures, ...lastSeen].map(({ id, at }) => [id, squareOf(at)]),
    );
  }

  beatsFor(event: VesselEvent): Beat[] {
    if (event.type === 'card') return this.coreBeats(event);
    if (event.type === 'sighting') this.places.set(event.figure, squareOf(event.pose.at));
    const named =
      'attack' in event ? [event.attack.attacker, event.attack.target] : 'figure' in event ? [event.figure] : [];
    // There is nowhere to show what happens to a submarine that has never been seen.
    if (!named.every((id) => this.places.has(id))) return [];
    switch (event.type) {
      case 'speed':
        return [say(event.figure, SPEED_NAMES[event.speed], 'move')];
      case 'sail': {
        const poses = event.poses.map(staged);
        this.places.set(event.figure, poses.at(-1)!.at);
        return [
          { kind: 'sail', token: event.figure, poses, speed: wakeOf(vesselOf(this.view, event.figure), event.speed) },
        ];
      }
      case 'collision':
        return [say(event.figure, 'Collision!', 'bad')];
      case 'retreat':
        return [{ kind: 'vanish', token: event.figure }];
      case 'level':
        return [{ kind: 'level', token: event.figure, level: event.level }];
      case 'sighting': {
        const token = tokenAt(this.view, vesselOf(this.view, event.figure), event.pose, event.level);
        return [
          { kind: 'focus', at: token.at },
          { kind: 'appear', token: { ...token, posture: 'standing' } },
          say(event.figure, 'Submarine!', 'chalk'),
        ];
      }
      case 'fault': {
        const { figure, face, fault } = event;
        const die: Cue = {
          kind: 'dice',
          at: this.at(figure),
          sides: 4,
          faces: [face],
          success: true,
          caption: 'System damage',
        };
        return fault ? [die, say(figure, fault === 'fire' ? 'On fire!' : `${mountName(fault)} hit`, 'bad')] : [die];
      }
      case 'repair':
        return [say(event.figure, event.fault === 'fire' ? 'Fire out' : `${mountName(event.fault)} repaired`, 'good')];
      case 'mount':
        return [
          event.change === 'reloaded' ? say(event.figure, 'Reloaded', 'chalk') : say(event.figure, 'Misfire!', 'bad'),
        ];
      case 'smoke':
        return [say(event.figure, 'Makes smoke', 'chalk')];
      default:
        return this.coreBeats(event);
    }
  }

  protected fullVitality(figure: string): number {
    return vesselOf(this.view, figure).design.hull;
  }

  protected blow({ attacker, target, weapon: mount }: Attack, hit: boolean): Cue {
    const { mounts, ownWeapons } = vesselOf(this.view, attacker).design;
    const { weapon } = mounts.find((fitted) => [fitted.weapon, `${fitted.arc}-${fitted.weapon}`].includes(mount))!;
    return {
      kind: 'salvo',
      token: attacker,
      at: this.at(target),
      style: entryOf(WEAPONS, ownWeapons, weapon).kind,
      hit,
    };
  }
}

export function cuesOf(moment: Moment<VesselView, VesselEvent>): Beat[] {
  const choreographer = new Choreographer(moment);
  return moment.events.flatMap((event) => choreographer.beatsFor(event));
}
