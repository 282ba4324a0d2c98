import { undo, undos } from '../store/campaigns.ts';
import { attempt } from '../store/notices.ts';
import { campaign } from '../store/state.ts';
import { Icon } from '../ui/icon.tsx';

export function Masthead() {
  const last = undos.value.at(-1);
  return (
    <header class="masthead">
      <a class="button quiet campaign-name" href="#/campaigns" title="Campaigns">
        <Icon name="campaigns" />
        <span>{campaign.value.name}</span>
      </a>
      <button
        class="quiet"
        aria-label="Undo"
        disabled={!last}
        title={last && `Undo: ${last.label} (Z)`}
        onClick={() => attempt(undo())}
      >
        <Icon name="undo" />
        <span class="wide-only">Undo</span>
      </button>
      <a class="button quiet" href="#/players" aria-label="Players">
        <Icon name="players" />
        <span class="wide-only">Players</span>
      </a>
    </header>
  );
}
