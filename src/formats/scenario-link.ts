// A scenario file in an address: a version, a slash, and the file's JSON, packed.
import { InputError, refuseNewer } from '../rules/input-error.ts';
import type { ScenarioFile } from './built-in-scenarios.ts';
import { checkLinkLength, LONGEST_LINK, packed, unpacked } from './packed-link.ts';
import { readWrittenScenario } from './scenario-file.ts';

const VERSION = 1;
const LARGEST_MB = 4;

function checkSize(bytes: number): void {
  if (bytes > LARGEST_MB * 1e6) throw new InputError(`The link unpacks to more than ${LARGEST_MB} MB.`);
}

/** Null if the scenario is too long for a link. */
export function linkDetailFor(file: ScenarioFile): string | null {
  const text = JSON.stringify(file);
  if (new TextEncoder().encode(text).length > LARGEST_MB * 1e6) return null;
  const detail = `${VERSION}/${packed(text)}`;
  return detail.length > LONGEST_LINK ? null : detail;
}

/** The scenario as it was written, and not yet checked. Throws an InputError that names the cause. */
export function scenarioInLink(detail: string): unknown {
  checkLinkLength(detail);
  const [, version, body = ''] = /^(\d{1,6})\/(.*)$/.exec(detail) ?? [];
  refuseNewer('The link', Number(version), VERSION);
  const bytes = Number(version) === VERSION ? unpacked(body, checkSize) : null;
  if (!bytes) throw new InputError('The link is damaged or cut short. Copy the whole of it, or ask for the file.');
  return readWrittenScenario(bytes);
}
