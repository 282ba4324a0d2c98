/** The campaign file's JSON Schema, which editors use for help and checks. */
import * as z from 'zod/mini';
import { campaignSchema } from '../src/campaign/schema/campaign.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const ON_OR_OFF = { enum: ['yes', 'no', 'on', 'off', true, false] };

/** The schema describes finished values. These are the other ways in which a GM may type one. */
function otherForms({ type, items, minimum, enum: choices, const: only }: Schema): unknown[] {
  // An editor reads hex 0101, or seed 42, as a number.
  if (type === 'string') return choices || only ? [] : [{ type: 'number' }];
  // The one number with no limits is a bearing.
  if (type === 'number') return minimum === undefined ? [{ type: 'string', pattern: '^[NESWnesw]' }] : [];
  if (type === 'boolean') return [ON_OR_OFF];
  return type === 'array' ? [items, { type: 'string' }] : [];
}

function asTyped(key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || key === 'propertyNames') return value;
  const { description, ...schema } = value as Schema;
  // A month may be just its name and length: `Thaw 45`.
  if (key === 'months') schema.items = { anyOf: [schema.items as Schema, { type: 'string' }] };
  const others = otherForms(schema);
  return others.length > 0 ? { description, anyOf: [schema, ...others] } : value;
}

export function campaignJsonSchema(): string {
  const finished = z.toJSONSchema(campaignSchema, { io: 'output', target: 'draft-7' });
  const typed = JSON.parse(JSON.stringify(finished), asTyped) as Schema;
  const properties = { ...typed.properties, storms: { anyOf: [typed.properties?.storms, ON_OR_OFF] } };
  return `${JSON.stringify({ title: 'Weatherglass campaign', ...typed, properties })}\n`;
}
