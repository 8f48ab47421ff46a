// The animation of what happens only on foot.
import type { Moment } from '../../../battle/running-battle.ts';
import type { Cue } from '../../../game/stage.ts';
import { strides } from '../../../rules/board/steps.ts';
import type { Attack } from '../../../rules/machina-obscura/core/attack.ts';
import type { MachinaEvent } from '../../../rules/machina-obscura/events.ts';
import { boardFor, figureById, type MachinaView } from '../../../rules/machina-obscura/field.ts';
import { say } from '../../hud/say.ts';
import { type Beat, CardChoreographer } from '../core/choreographer.tsx';
import { lookOf, weaponOf } from '../tokens.ts';

class Choreographer extends CardChoreographer<MachinaView> {
  private readonly before: MachinaView;

  constructor({ before, after }: Moment<MachinaView, MachinaEvent>) {
    super(
      after,
      before.figures.map(({ id, at }) => [id, at]),
    );
    this.before = before;
  }

  beatsFor(event: MachinaEvent): Beat[] {
    switch (event.type) {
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
      default:
        return this.coreBeats(event);
    }
  }

  protected fullVitality(figure: string): number {
    return figureById(this.view, figure)!.profile.vitality;
  }

  protected blow({ attacker: token, target, weapon: id, ranged }: Attack, hit: boolean): Cue {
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
}

export function cuesOf(moment: Moment<MachinaView, MachinaEvent>): Beat[] {
  const choreographer = new Choreographer(moment);
  return moment.events.flatMap((event) => choreographer.beatsFor(event));
}
