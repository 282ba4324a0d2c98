/** A climate in a file of its own, such as `climate fit` writes. */
import { readClimate } from '../../../campaign/campaign.ts';
import { Source } from '../../../campaign/source.ts';
import { resolveClimate } from '../../../climate/resolve.ts';
import type { ClimateSpec } from '../../../climate/spec.ts';

/** No campaign has these keys at its top. */
export const isClimateFile = (text: string): boolean => /^\ufeff?(like|high[CF]|latitudeDeg):/im.test(text);

export function climateIn(text: string, fileName: string): ClimateSpec {
  const source = new Source(text, fileName);
  const climate = readClimate(source);
  source.within(() => resolveClimate(climate));
  return typeof climate === 'string' ? { like: climate } : climate;
}
