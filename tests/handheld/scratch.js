// Folders and commands for the tests that work with files.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Calls `body(folder)` with an empty folder, and removes it afterwards. */
export function withFolder(body) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'fixcam-')));
  try {
    body(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function run(command, args, env = {}) {
  const result = spawnSync(command, args, { encoding: 'utf8', env: { ...process.env, ...env } });
  if (result.error) throw result.error;
  return result;
}
