import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { campaignJsonSchema } from '../scripts/json-schema.ts';

const validate = new Ajv().compile(JSON.parse(campaignJsonSchema()));
const inFolder = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

test("the examples, a saved campaign and the manual's campaigns all pass, as an editor reads them", () => {
  const inManual = inFolder('docs', '.md').flatMap((page) =>
    [...page.matchAll(/^```yaml\n([^]*?)^```/gm)].map(([, text]) => text),
  );
  for (const text of [...inFolder('examples', '.yaml'), ...inFolder('test/fixtures', '.yaml'), ...inManual])
    expect(
      validate(parse(text)) || validate.errors.map(({ instancePath }) => instancePath),
      text.slice(0, 300),
    ).toBe(true);
});

test.each(['sead: x', 'system: dice', 'pins: [{ date: 1492-03-04, cloudPct: 101 }]', 'map: { hexMiles: 6 }'])(
  '%j does not pass',
  (text) => {
    expect(validate(parse(text))).toBe(false);
  },
);
