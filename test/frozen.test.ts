import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { seededSample } from './support/seeded.js';

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
const sample = JSON.parse(seededSample(library, readFileSync('examples/archipelago.yaml', 'utf8')));

// This proves nothing right. It notices when a seed's weather changes, which the changelog must then say.
test.each(Object.keys(sample))('the seeded output of %s is what it was', (system) => {
  const { days, storms, voyage, odds } = sample[system];
  const [{ date, highC, lowC, precipitationMm, windKmh, summary }] = days;
  expect({
    first: { date, highC, lowC, precipitationMm, windKmh, summary },
    figures: digest(days.map(({ summary, effects, ...figures }) => figures)),
    words: digest(days.map(({ summary, effects }) => [summary, effects])),
    storms: digest(storms),
    voyages: digest([voyage, odds]),
  }).toMatchSnapshot();
});
