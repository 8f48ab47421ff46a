import { inArea } from '../../rules/board/square.ts';
import { drawSpout } from '../art/effects/water.ts';
import { isOpenWater } from '../board/setting.ts';
import type { Trace } from '../board/traces.ts';
import { anySeed, paintAt, raiseDust, type Company } from './company.ts';

const SPLASH_RADIUS = 20;

/** Water and the dark beyond the map keep no marks. */
export function markGround({ table, camera }: Company, trace: Trace): void {
  const onMap = inArea(trace.at, [0, 0, camera.map.width, camera.map.height]);
  if (onMap && !isOpenWater(table.ground.setting, trace.at)) table.traces.leave(trace);
}

/** A shot strikes the ground or the water. Of a burst, only some need be heard. */
export function strikeGround(company: Company, trace: Trace, heard: boolean): void {
  const { effects, table, sounds } = company;
  const wet = isOpenWater(table.ground.setting, trace.at);
  const seed = anySeed();
  if (wet) effects.add({ ms: 600, paint: paintAt(trace.at, 0, (c, t) => drawSpout(c, t, SPLASH_RADIUS, true, seed)) });
  else raiseDust(effects, trace.at, trace.angle);
  if (heard) sounds.make(wet ? 'splash' : 'ricochet');
  markGround(company, trace);
}
