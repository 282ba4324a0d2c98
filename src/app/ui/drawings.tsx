/** The almanac's drawings. Their markup is our own, and holds no text of the GM's. */
import { moonIcon, skyIcon, windIcon } from '../../report/icons.ts';
import { SKY_LABELS, type Sky } from '../../words/sky.ts';

function Drawing({ art, label }: { art: string; label?: string }) {
  const named = label === undefined ? { 'aria-hidden': true } : { role: 'img' as const, 'aria-label': label };
  return <svg class="icon" viewBox="0 0 48 48" {...named} dangerouslySetInnerHTML={{ __html: art }} />;
}

export const SkyIcon = ({ sky, night }: { sky: Sky; night?: boolean }) => (
  <Drawing art={skyIcon(sky, night)} label={SKY_LABELS[sky]} />
);

export const MoonIcon = ({ phase, label }: { phase: number; label?: string }) => (
  <Drawing art={moonIcon(phase)} label={label} />
);

export const WindIcon = ({ fromDeg }: { fromDeg: number }) => <Drawing art={windIcon(fromDeg)} />;
