import type { ComponentChildren } from 'preact';
import type { Moment } from '../../../battle/running-battle.ts';
import type { Cue, Tone } from '../../../game/stage.ts';
import type { Square } from '../../../rules/board/square.ts';
import { strides } from '../../../rules/board/steps.ts';
import type { ChinaEvent, Condition, EventOf } from '../../../rules/china-bright/events.ts';
import {
  armOf,
  type Attack,
  boardFor,
  type Character,
  type ChinaView,
  type PoolDie,
} from '../../../rules/china-bright/field.ts';
import { landName, landsIn } from '../../../rules/china-bright/land.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { capitalised } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import { say } from '../../hud/say.ts';
import type { Showpiece } from '../../system-screen.ts';
import { Tray } from '../parts/tray.tsx';
import { Flexing, WoundTrack } from '../parts/wound-track.tsx';
import { healthOf, lookOf, postureOf } from '../tokens.ts';
import { armourName, VERDICT_NAMES } from '../words.ts';

type Beat = Cue | Showpiece;

const MS = { throw: 1000, settle: 600, wound: 1100 } as const;
const CONDITIONS: Readonly<Record<Condition, readonly [string, Tone]>> = {
  down: ['Down', 'bad'],
  up: ['Gets up', 'good'],
  dying: ['Dying', 'bad'],
  stable: ['Stable', 'good'],
  dropped: ['Drops', 'bad'],
  dead: ['Dead', 'bad'],
};

/** Follows where everyone is through one moment's events. */
class Choreographer {
  private readonly view: ChinaView;
  private readonly places: Map<string, Square>;

  constructor({ before, after }: Moment<ChinaView, ChinaEvent>) {
    this.view = after;
    this.places = new Map(before.figures.map(({ id, at }) => [id, at]));
  }

  beatsFor(event: ChinaEvent): Beat[] {
    switch (event.type) {
      case 'declared':
        return [{ kind: 'focus', at: this.at(event.figure) }];
      case 'attack':
      case 'throw':
        return [this.tray(event.figure, `rolls ${event.dice.length} dice`, event.dice, true)];
      case 'settled':
        return [this.tray(event.figure, 'settles the special dice', event.dice, false)];
      case 'healing':
        return event.dice.length > 0
          ? [this.tray(event.figure, 'rolls to heal', event.dice, true)]
          : [say(event.figure, 'Rests', 'good')];
      case 'move':
        this.places.set(event.figure, event.path.at(-1)!);
        return [
          {
            kind: 'walk',
            walkers: [{ token: event.figure, path: strides(boardFor(this.view), event.from, event.path) }],
          },
        ];
      case 'door':
        return [{ kind: 'change', openDoor: event.door }];
      case 'land':
        return [{ kind: 'focus', at: this.at(event.figure) }, ...this.land(event)];
      case 'wound':
        return this.wound(event);
      case 'condition':
        return [
          say(event.figure, ...CONDITIONS[event.condition]),
          { kind: 'posture', token: event.figure, posture: postureOf(this.character(event.figure)) },
        ];
      case 'ablation':
        return [
          say(event.figure, event.to.protection === 0 ? 'Armour ruined' : `Armour ${armourName(event.to)}`, 'bad'),
        ];
      case 'shoved':
        if (!event.to) return [say(event.figure, 'Does not budge', 'chalk')];
        this.places.set(event.figure, event.to);
        return [{ kind: 'thrown', token: event.figure, to: event.to, metres: event.metres }];
      case 'fall': {
        const dice = event.dice.map((face): PoolDie => ({ face, kind: 'plain' }));
        return [
          this.tray(
            event.figure,
            `falls ${landName(event.fall)}: dice turn to make ${event.lands.map(landName).join(' and ')}`,
            dice,
            true,
          ),
        ];
      }
      case 'rail':
        return [say(event.figure, `Shock ${landName(event.land)}`, 'bad')];
      case 'burn':
        return [
          event.change === 'out'
            ? say(event.figure, 'Put out', 'good')
            : this.impact(event.figure, `Burn ${landName(event.burn)}`, 'wound', 'thermal'),
        ];
      case 'treated':
        return [say(event.figure, `Box ${event.wound.height} treated`, 'good')];
      case 'trauma':
        return [say(event.figure, `Trauma: ${event.part}`, 'aim')];
      case 'crossed':
        return [say(event.figure, `Dying: box ${event.box}`, 'bad')];
      default:
        return [];
    }
  }

  private character(id: string): Character {
    return figureById(this.view, id)!;
  }

  private at(id: string): Square {
    return this.places.get(id)!;
  }

  private showpiece(id: string, caption: string, ms: number, content: ComponentChildren): Showpiece {
    const { name, side } = this.character(id);
    return {
      kind: 'showpiece',
      ms,
      content: (
        <div key={`${id} ${caption}`} class={`table-talk seat-${seatOf(this.view, side)}`}>
          <p>
            <b class="name">{name}</b> {caption}
          </p>
          {content}
        </div>
      ),
    };
  }

  private tray(id: string, caption: string, dice: readonly PoolDie[], thrown: boolean): Showpiece {
    const blank = dice.every(({ face }) => face > 0) && landsIn(dice.map(({ face }) => face)).length === 0;
    const tray = this.showpiece(
      id,
      blank ? `${caption}: no match` : caption,
      thrown ? MS.throw : MS.settle,
      <Tray dice={dice} thrown={thrown} />,
    );
    return { ...tray, sound: thrown ? 'dice-thrown' : 'die-set' };
  }

  private impact(
    token: string,
    text: string,
    result: 'saved' | 'wound' | 'critical',
    force?: 'thermal' | 'electric',
  ): Cue {
    return { kind: 'impact', token, text, result, bars: [healthOf(this.character(token))], force };
  }

  private blow(token: string, { weapon: id, target }: Attack, hit: boolean): Cue[] {
    const actor = this.character(token);
    const { range, harm, dice, heavy } = armOf(actor, id)!.weapon;
    const at = this.at(target);
    const look: Cue = { kind: 'look', token, look: { ...lookOf(this.view, actor), weapon: id } };
    if (range === 1) return [look, { kind: 'strike', token, at, hit, style: harm === 'shock' ? 'baton' : 'blade' }];
    if (harm === 'burn') return [look, { kind: 'lob', token, to: at }];
    const scatters = heavy > 0 && range < 10;
    return [
      look,
      { kind: 'shoot', token, at, hit, style: scatters ? 'pellets' : 'bullet', shots: scatters ? 6 : dice > 0 ? 4 : 1 },
    ];
  }

  private land({ figure, action, verdict, land }: EventOf<'land'>): Cue[] {
    const token = action.target;
    if (!verdict) return [say(figure, `${landName(land)}: no target`, 'chalk')];
    const hit = verdict.is === 'works' || verdict.is === 'stopped';
    const cues = action.do === 'attack' ? this.blow(figure, action, hit) : [];
    if (action.do === 'shove') cues.push({ kind: 'strike', token: figure, at: this.at(token), hit, style: 'shove' });
    if (verdict.is === 'works') return [say(figure, landName(land), 'aim'), ...cues];
    if (verdict.is === 'stopped')
      return [...cues, this.impact(token, `Armour stops ${landName(verdict.damage)}`, 'saved')];
    if (verdict.is === 'dodged') cues.push({ kind: 'defend', token, from: this.at(figure), style: 'dodge' });
    return [...cues, say(figure, `${landName(land)}: ${capitalised(VERDICT_NAMES[verdict.is])}`, 'chalk')];
  }

  private wound({ figure, hit, wound }: EventOf<'wound'>): Beat[] {
    const flexing = (
      <div class="wound-chooser" style={{ '--from': hit.land.height - wound.height }}>
        <Flexing from={hit.land} to={wound} />
        <WoundTrack
          body={this.character(figure)}
          offer={(box) =>
            box === wound.height ? (
              <span key={box} class="box filled arriving">
                <small>{box}</small>
                {wound.width}
              </span>
            ) : undefined
          }
        />
      </div>
    );
    return [
      this.impact(
        figure,
        landName(wound),
        wound.height >= 8 ? 'critical' : 'wound',
        hit.source === 'shock' ? 'electric' : undefined,
      ),
      this.showpiece(figure, `takes it in box ${wound.height}`, MS.wound, flexing),
    ];
  }
}

export function cuesOf(moment: Moment<ChinaView, ChinaEvent>): Beat[] {
  const choreographer = new Choreographer(moment);
  return moment.events.flatMap((event) => choreographer.beatsFor(event));
}
