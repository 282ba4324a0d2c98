import { writeFileSync } from 'node:fs';
import { campaignJsonSchema } from './json-schema.ts';

writeFileSync('dist/campaign.schema.json', campaignJsonSchema());
