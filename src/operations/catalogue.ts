import blackMire from '../../operations/nightjar/black-mire.json' with { type: 'json' };
import brodFerry from '../../operations/nightjar/brod-ferry.json' with { type: 'json' };
import grauhorn from '../../operations/nightjar/grauhorn.json' with { type: 'json' };
import halmDepot from '../../operations/nightjar/halm-depot.json' with { type: 'json' };
import nightjar from '../../operations/nightjar/operation.json' with { type: 'json' };
import sawmill from '../../operations/nightjar/sawmill.json' with { type: 'json' };
import stOrsola from '../../operations/nightjar/st-orsola.json' with { type: 'json' };
import viaduct from '../../operations/nightjar/viaduct.json' with { type: 'json' };
import eelWharf from '../../operations/paper-moon/eel-wharf.json' with { type: 'json' };
import lineZero from '../../operations/paper-moon/line-zero.json' with { type: 'json' };
import paperMoon from '../../operations/paper-moon/operation.json' with { type: 'json' };
import towerNine from '../../operations/paper-moon/tower-nine.json' with { type: 'json' };
import { checkOperation, type Operation } from './operation.ts';

/** Each keeps its battles in scenario files of their own, so that they can be edited and simulated like any other. */
export const OPERATIONS: readonly Operation[] = [
  { ...nightjar, battles: [brodFerry, halmDepot, sawmill, stOrsola, viaduct, blackMire, grauhorn] },
  { ...paperMoon, battles: [eelWharf, lineZero, towerNine] },
].map(checkOperation);
