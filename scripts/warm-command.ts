import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Plays a little, so that the command saves the compiled code of what a GM runs most. See `src/cli/launch.ts`. */
export function warmCommand(command: string): void {
  const cwd = mkdtempSync(join(tmpdir(), 'weatherglass-'));
  const env = { ...process.env, WEATHERGLASS_SAVE_COMPILED: 'yes' };
  for (const args of [
    'init --seed warm --climate manila',
    'advance 200',
    'forecast --days 100',
    'forecast --system threshold',
    'init --force --seed warm --map archipelago',
    'map',
    'voyage --distance 50',
  ])
    execFileSync(process.execPath, [command, ...args.split(' ')], { cwd, env, stdio: 'pipe' });
  rmSync(cwd, { recursive: true });
}
