// Runs the built command line as a user would. `npm test` builds it first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { ROOT } from '../project/scratch.ts';

export interface Run {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

export async function node(args: readonly string[], cwd = ROOT): Promise<Run> {
  const child = spawn(process.execPath, args, { cwd, timeout: 100_000 });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

export function enfilade(...args: string[]): Promise<Run> {
  return node([join(ROOT, 'bin/enfilade.js'), ...args]);
}

export async function enfiladeJson<Value = unknown>(...args: string[]): Promise<Value> {
  const run = await enfilade(...args, '--json');
  expect(run.status, run.stderr).toBe(0);
  return JSON.parse(run.stdout);
}

export function expectRefusal(run: Run, cause: string | RegExp): void {
  expect(run).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^enfilade: .*\n$/) });
  expect(run.stderr).toMatch(cause);
}
