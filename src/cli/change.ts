import { accessSync, constants, existsSync, realpathSync } from 'node:fs';
import { copyFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import { openCampaign, type OpenCampaign } from '../campaign/campaign.ts';
import { InputError } from '../core/errors.ts';
import { onFile, writeWhole } from './files.ts';
import { DEFAULT_CAMPAIGN, type SharedFlags } from './flags.ts';
import { checkOut, tell } from './output/print.ts';
import { openSession, type Session } from './session.ts';

/** A killed command's lock goes stale after five seconds, and the next command waits longer than that. */
const LOCKING = {
  stale: 5000,
  retries: { retries: 200, minTimeout: 100, maxTimeout: 100 },
  onCompromised: () => undefined,
};

/** Differs after any write to the file. */
async function stampOf(path: string): Promise<string> {
  const { ino, size, mtimeMs } = await onFile(path, () => stat(path));
  return `${ino} ${size} ${mtimeMs}`;
}

/** The command has no undo, so a campaign that is about to lose something is first kept beside itself. */
export async function keepCopy(path: string): Promise<void> {
  let count = 1;
  while (existsSync(`${path}.${count}.bak`)) count++;
  const copy = `${path}.${count}.bak`;
  await onFile(copy, () => copyFile(path, copy));
  tell(`The campaign as it was is kept in ${copy}.`);
}

/**
 * Rewrites the campaign file as `change` says, and gives the campaign as it then stands. The file is locked
 * meanwhile, and left as it was if `change` fails or gives a text that would not open.
 */
export async function changeCampaign(
  flags: SharedFlags,
  change: (session: Session & OpenCampaign) => string | Promise<string>,
): Promise<OpenCampaign> {
  const path = flags.campaign ?? DEFAULT_CAMPAIGN;
  if (!existsSync(path))
    throw new InputError(`${path}: there is no such campaign. Start one with: weatherglass init`);
  for (const flag of ['seed', 'climate', 'system'] as const)
    if (flags[flag] !== undefined)
      throw new InputError(
        `--${flag}: this command plays the campaign as it is saved. Change "${flag}" in ${path}.`,
      );
  await checkOut(flags);

  // The lock is a folder beside the file, and a failure to make it would be waited out as if it were taken.
  const folder = dirname(realpathSync(path));
  await onFile(folder, () => accessSync(folder, constants.W_OK));
  const release = await onFile(path, () => lock(path, LOCKING));
  try {
    const stamp = await stampOf(path);
    const session = await openSession({ ...flags, campaign: path });
    const text = session.source?.text ?? '';
    const changed = openCampaign(await change({ ...session, text }), path);
    if (changed.text === text) return changed;
    // An editor takes no lock, and ours goes stale during long work.
    if ((await stampOf(path)) !== stamp)
      throw new InputError(
        `${path}: this changed while the command ran, and was left so. Run the command again.`,
      );
    await writeWhole(path, changed.text);
    return changed;
  } finally {
    // A lock that went stale is no longer ours to release.
    await release().catch(() => undefined);
  }
}
