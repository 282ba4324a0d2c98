import type { RuleSpec } from './spec.ts';

export interface Rule extends RuleSpec {
  readonly id: string;
  /** Of the rules that share a group, only the first that fits takes effect. It is the id unless given. */
  readonly group?: string;
  /** Breaks in it of up to this many hours do not count. */
  readonly lullHours?: number;
}
