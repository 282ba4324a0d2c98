import type { Scene } from '../effects/scene.ts';
import { SKY_LABELS, skyOfDay } from './sky.ts';

export function outlookWords({ weather }: Scene, _daysAhead: number, _seed: number): string {
  return `${SKY_LABELS[skyOfDay(weather)]}, most likely.`;
}
