import { sharedEngine } from '../../engine/client.ts';
import { go } from '../../shell/routes.ts';
import { addCampaign, whileBusy } from '../../store/campaigns.ts';
import { tell } from '../../store/notices.ts';
import { records } from '../climate/dropped.ts';

async function take(file: File): Promise<void> {
  const named = (error: unknown): never => {
    throw error instanceof Error ? new Error(`${file.name}: ${error.message}`) : error;
  };
  const sorted = await sharedEngine().engine.imports.sort(file).catch(named);
  switch (sorted.kind) {
    case 'campaign':
      await addCampaign(sorted.text, file.name);
      go('today');
      tell(`Opened ${file.name} as a campaign of its own.`);
      break;
    case 'records':
      records.value = [file];
      go('climate');
      break;
    case 'import':
      await (await import('./import-dialog.tsx')).offerImport(file).catch(named);
  }
}

/** Deals with any file that the GM drops or opens. */
export const takeFile = (file: File): Promise<void> => whileBusy(take(file));
