import type { Command } from 'commander';
import { defineRoster } from './ship-roster.ts';
import { addPartyOptions } from './voyage-options.ts';

export function define(command: Command): void {
  defineRoster(command, 'parties', addPartyOptions);
}
