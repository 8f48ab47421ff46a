// The log's entries for what happens only on foot.
import type { MachinaEvent } from '../../../rules/machina-obscura/events.ts';
import type { MachinaView } from '../../../rules/machina-obscura/field.ts';
import type { LogEntry } from '../../battle/log.tsx';
import { coreEntry, logWith, pensFor } from '../core/log.ts';
import { weaponOf } from '../tokens.ts';

function entryFor(view: MachinaView, event: MachinaEvent): LogEntry | null {
  const { major, minor, name } = pensFor(view, event);
  switch (event.type) {
    case 'move':
      return minor(name(event.figure), ' moves');
    case 'weapon': {
      const weapon = weaponOf(view, event.figure, event.weapon).name.toLowerCase();
      return minor(
        name(event.figure),
        { reloaded: ` reloads the ${weapon}`, drawn: ` draws the ${weapon}`, misfired: `’s ${weapon} misfires` }[
          event.change
        ],
      );
    }
    case 'shot-lost':
      return major(name(event.figure), '’s shot is lost: ', name(event.target), ' is out of sight or reach');
    case 'tripped':
      return major(name(event.figure), ` stops, and loses ${event.apLost} AP`);
    case 'lever':
      return major(name(event.figure), ' pulls a lever');
    case 'valve':
      return major(name(event.figure), ' opens a steam valve');
    case 'barrel':
      return major(name(event.figure), ' pushes a barrel');
    case 'door':
    case 'bomb':
    case 'cloud':
      return null;
    default:
      return coreEntry(view, event);
  }
}

export function logOf(events: readonly MachinaEvent[], view: MachinaView): LogEntry[] {
  return logWith(events, view, (event) => entryFor(view, event));
}
