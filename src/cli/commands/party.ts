import type { Command } from 'commander';
import { defineRoster } from '../journeys/roster.ts';
import { addPartyOptions } from '../journeys/flags.ts';

export function define(command: Command): void {
  defineRoster(command, 'parties', addPartyOptions);
}
