/** Runs every check on real files from other tools and weather services. They are not part of the project. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inFolder } from './folders.ts';

const samples = inFolder();
const checks = join(import.meta.dirname, 'samples');
for (const check of readdirSync(checks).filter((name) => name.endsWith('.ts'))) {
  console.log(`\n${check}`);
  execFileSync(process.execPath, ['--import', 'tsx', join(checks, check), samples], { stdio: 'inherit' });
}
