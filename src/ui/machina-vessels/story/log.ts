// The log's entries for what happens only to vessels.
import type { EventOf, VesselEvent } from '../../../rules/machina-vessels/events.ts';
import type { VesselView } from '../../../rules/machina-vessels/field.ts';
import { SPEED_NAMES } from '../../../rules/machina-vessels/speed.ts';
import type { LogEntry } from '../../battle/log.tsx';
import { coreEntry, logWith, pensFor } from '../../machina-obscura/core/log.ts';
import { FATES, faultName, GROUND_NAMES, vesselOf } from '../words.ts';

const LEVEL_VERBS = { under: 'dives', surface: 'surfaces', low: 'descends', high: 'climbs' } as const;

function faultEntry(view: VesselView, event: EventOf<'fault'>): LogEntry {
  const { major, name } = pensFor(view, event);
  const { figure, face, pick, fault, rule } = event;
  const harm = fault === 'fire' ? ' catches fire' : fault ? `’s ${faultName(fault)} is hit` : ' takes no further harm';
  const details = [
    { text: ['1 engine, 2 rudder, 3 a weapon, 4 fire'], rule },
    ...(pick ? [{ text: ['Which weapon: ', { face: pick.face, sides: pick.faces }], rule }] : []),
  ];
  return { ...major(name(figure), harm), die: { face, sides: 4 }, details };
}

function entryFor(view: VesselView, event: VesselEvent): LogEntry | null {
  const { major, minor, name } = pensFor(view, event);
  switch (event.type) {
    case 'speed':
      // The log stays up while people pass the screen, and a submerged vessel's speed is its secret.
      return event.submerged ? null : minor(name(event.figure), `: ${SPEED_NAMES[event.speed]}`);
    case 'collision':
      return major(name(event.figure), ' runs into ', event.struck ? name(event.struck) : GROUND_NAMES[event.ground!]);
    case 'retreat':
      return major(name(event.figure), ' leaves the field');
    case 'level':
      return major(name(event.figure), ` ${LEVEL_VERBS[event.level]}${event.forced ? ', out of air' : ''}`);
    case 'sighting':
      return event.level === 'under' ? major(name(event.figure), ' is located') : null;
    case 'fault':
      return faultEntry(view, event);
    case 'repair':
      return major(
        name(event.figure),
        event.fault === 'fire' ? ' puts out the fire' : ` repairs its ${faultName(event.fault)}`,
      );
    case 'mount':
      return minor(
        name(event.figure),
        event.change === 'reloaded'
          ? ` reloads its ${faultName(event.mount)}`
          : `’s ${faultName(event.mount)} misfires`,
      );
    case 'smoke':
      return minor(name(event.figure), ' makes smoke');
    case 'out':
      return major(name(event.figure), ` is ${FATES[vesselOf(view, event.figure).design.kind]}`);
    case 'attack': {
      const entry = coreEntry(view, event)!;
      return { ...entry, text: [...entry.text, ` with its ${faultName(event.attack.weapon)}`] };
    }
    case 'sail':
      return null;
    default:
      return coreEntry(view, event);
  }
}

export function logOf(events: readonly VesselEvent[], view: VesselView): LogEntry[] {
  return logWith(events, view, (event) => entryFor(view, event));
}
