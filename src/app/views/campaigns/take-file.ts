import { go } from '../../shell/routes.ts';
import { addCampaign } from '../../store/campaigns.ts';

export async function takeFile(file: File): Promise<void> {
  await addCampaign(await file.text(), file.name);
  go('today');
}
