import type { Command } from 'commander';
import { reroll } from '../../campaign/pinning.ts';
import { changeCampaign } from '../change.ts';
import { flagsOf } from '../flags.ts';
import { addScopeFlags, scopeOf, showScope, type ScopeFlags } from '../pin-scope.ts';

export function define(command: Command): void {
  addScopeFlags(command).action(async () => {
    const flags = flagsOf<ScopeFlags>(command);
    await showScope(
      flags,
      await changeCampaign(flags, (session) => reroll(session, scopeOf(flags, session))),
    );
  });
}
