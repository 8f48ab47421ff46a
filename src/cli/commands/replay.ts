import type { BattleRecord } from '../../formats/record.ts';
import { reRunConfined } from '../replay/confined.ts';
import type { Verdict } from '../replay/re-run.ts';
import { loadRecord } from '../replay/load-record.ts';
import { type Row, table } from '../table.ts';
import type { Report } from '../terminal.ts';

function describeOutcome({ opening }: BattleRecord, { outcome }: Verdict): string {
  if (!outcome) return 'The battle is not over.';
  const winner = opening.state.sides.find(({ id }) => id === outcome.winner);
  return `${winner ? `Won by ${winner.name}` : 'A draw'}. ${outcome.reason}`;
}

function describeSides({ opening, players, names }: BattleRecord): Row[] {
  return opening.state.sides.map(({ name }, seat) => ['Side', `${name}: ${names[seat] || players[seat]}`]);
}

export async function replay(source: string): Promise<Report> {
  const record = loadRecord(source);
  const json = await reRunConfined(record);
  const { parting } = json;
  return {
    json,
    lines: table([
      ...(record.title ? [['Title', record.title]] : []),
      ['Scenario', `${record.scenario.name} (${json.scenario})${json.practice ? ', practice' : ''}`],
      ['Seed', json.seed],
      ...describeSides(record),
      ['Commands', json.commands],
      ['Outcome', describeOutcome(record, json)],
      ['Verified', parting ? `No: it parts at command ${parting.command}. ${parting.reason}` : 'Yes'],
      ['Opening', json.opensAlike ? "The same with today's content" : "Not what today's content gives for this seed"],
    ]),
  };
}
