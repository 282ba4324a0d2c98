import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { compassWords } from '../../../core/compass.ts';
import { clock } from '../../../core/text.ts';
import type { Site } from '../../../map/site.ts';
import { measuresIn, type Measure, type Measures } from '../../../core/measures.ts';
import type { Pin } from '../../../world/pins.ts';

const figure = (name: string, measure: Pick<Measure, 'text'>, value: number | undefined) =>
  value !== undefined && `${name} ${measure.text(value)}`;

const happening = (name: string, happens: boolean | undefined) =>
  happens !== undefined && (happens ? name : `no ${name}`);

const PERCENT = { text: (share: number) => `${share}%` };

/** `06:00-12:00 snow, wind 30 mph` */
function pinWords(
  { draw, hours, values }: Pin,
  { temperature, rain, wind }: Measures,
  hoursPerDay: number,
): string {
  const { precipitation, precipitationMm, events = [] } = values;
  const when = hours
    ? `${[hours.fromHour, hours.toHour].map((hour) => clock((hour * hoursPerDay) / 24)).join('-')} `
    : '';
  const words = [
    draw !== undefined && 'rerolled',
    precipitation === 'none' ? 'dry' : precipitation,
    precipitationMm !== undefined && rain.text(precipitationMm),
    figure('high', temperature, values.highC),
    figure('low', temperature, values.lowC),
    figure('temperature', temperature, values.temperatureC),
    figure('wind', wind, values.windKmh),
    figure('wind from the', { text: compassWords }, values.windFromDeg),
    figure('cloud', PERCENT, values.cloudPct),
    figure('humidity', PERCENT, values.humidityPct),
    happening('fog', values.fog),
    happening('thunder', values.thunder),
    ...events,
  ];
  return when + words.filter(Boolean).join(', ');
}

export function pinsWords({ campaign, world }: OpenCampaign, site: Site, pins: readonly Pin[]): string[] {
  const measures = measuresIn(campaign.units, site.atSea);
  return [...new Set(pins.map((pin) => pinWords(pin, measures, world.calendar.hoursPerDay)))];
}
