import { forceOf } from '../core/beaufort.ts';
import { compassWords } from '../core/compass.ts';
import type { Scene } from '../effects/scene.ts';
import { SKY_LABELS, skyOfDay } from './sky.ts';

export function summaryOf({ weather }: Scene, _seed: number): string {
  return `${SKY_LABELS[skyOfDay(weather)]}, with a ${forceOf(weather.windKmh).name} from the ${compassWords(weather.windFromDeg)}.`;
}
