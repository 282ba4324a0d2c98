/** Writes the campaign file's JSON Schema, which editors use for help and checks. */
import { writeFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { campaignSchema } from '../src/campaign/schema/campaign.ts';

const schema = {
  title: 'Weatherglass campaign',
  ...z.toJSONSchema(campaignSchema, { io: 'output', target: 'draft-7' }),
};
writeFileSync('dist/campaign.schema.json', `${JSON.stringify(schema, undefined, 1)}\n`);
