/** Checks the readers of maps against real saves. The figures were worked out from the files by a separate program. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openCampaign } from '../../src/campaign/campaign.ts';
import { times } from '../../src/core/lists.ts';
import { applyImport } from '../../src/formats/apply/apply.ts';
import type { ImportOptions } from '../../src/formats/imported.ts';
import { parseJson } from '../../src/formats/json.ts';
import { surveyOfJson, surveyOfSave } from '../../src/formats/maps/azgaar.ts';
import { isWater } from '../../src/formats/maps/survey.ts';
import { readImport } from '../../src/formats/recognise.ts';
import { findBodies } from '../../src/map/nearest.ts';
import { inFolder } from '../folders.ts';

// prettier-ignore
const AZGAAR = [
  // file                  columns rows  water  north  south  ports  on the main sea
  ['haia-1.71.map',        151,    66,   7228,  26.1,  18.9,  5,     1],
  ['beisfia.map',          166,    60,   6493,  34.2, -34.2,  77,    61],
  ['mones-1.97-full.json',  43,    23,    584,  42.6,  15.6,  21,    21],
] as const;

// prettier-ignore
const TEXT_MAPPER = [
  // file                          hexes  water
  ['hex-describe-default-map.txt', 200,   3],
  ['forgotten-depths.txt',          80,   5],
  ['gnomeyland-example.txt',        57,   3],
] as const;

const textOf = (name: string) => readFileSync(inFolder('maps', name), 'utf8');

async function imported(name: string, options?: ImportOptions) {
  const { text, summary } = applyImport(
    openCampaign('seed: samples\n'),
    await readImport(textOf(name), options),
  );
  const { map, places, home, followed } = openCampaign(text).world.geography;
  assert(map && summary.kind === 'map' && followed.length === 1);
  return { summary, map, places, home };
}

for (const [name, columns, rows, water, northDeg, southDeg, ports, onMainSea] of AZGAAR) {
  const survey = name.endsWith('.json') ? surveyOfJson(parseJson(textOf(name))) : surveyOfSave(textOf(name));
  const wet = survey.height.filter((_, cell) => isWater(survey, cell)).length;
  assert.deepEqual([survey.columns, survey.rows, wet], [columns, rows, water], name);

  for (const options of [{}, { hexMiles: 200 }]) {
    const { summary, map, places, home } = await imported(name, options);
    assert.deepEqual([map.northDeg, map.southDeg, summary.ports], [northDeg, southDeg, ports], name);
    assert(
      Math.abs(summary.waterPct - (100 * water) / (columns * rows)) < 4,
      `${name}: ${summary.waterPct}% water`,
    );
    const { bodyOf } = findBodies(map, (hex) => map.isWater(hex));
    const watersAt = (hex = 0) =>
      [hex, ...times(6, (side) => map.neighbour(hex, side))]
        .filter((each) => map.isWater(each))
        .map((each) => bodyOf[each]);
    const inReach = places.filter(
      ({ port, hex }) => port && watersAt(hex).some((body) => watersAt(home.hex).includes(body)),
    );
    assert(inReach.length >= onMainSea, `${name}: ${inReach.length} ports can be reached from home`);
    console.log(
      `${name}: ${summary.hexes} hexes, ${summary.waterPct}% water, ${inReach.length} of ${ports} ports on one sea`,
    );
  }
}

for (const [name, hexes, water] of TEXT_MAPPER) {
  const { summary } = await imported(name);
  assert.deepEqual([summary.hexes, Math.round((summary.waterPct * hexes) / 100)], [hexes, water], name);
  console.log(`${name}: ${hexes} hexes, ${water} water`);
}
