import type { Span } from '../../weather/weather.ts';

/** `Wrath: heavy band` */
export const stormWords = ({ name, band }: NonNullable<Span['storm']>): string =>
  `${name}: ${band === 'eye' ? 'the eye' : `${band} band`}`;
