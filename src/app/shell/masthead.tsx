import { history, pending, redo, undo } from '../store/campaigns.ts';
import { campaign } from '../store/state.ts';
import { Icon, IconButton } from '../ui/icon.tsx';

export function Masthead() {
  const { undos, redos } = history.value;
  const [last, next] = [undos.at(-1), redos.at(-1)];
  return (
    <header class={pending.value > 0 ? 'masthead busy' : 'masthead'}>
      <a class="button quiet campaign-name" href="#/campaigns" title="Campaigns">
        <Icon name="campaigns" />
        <span>{campaign.value.name}</span>
        <Icon name="more" />
      </a>
      {next && <IconButton name="redo" label={`Redo: ${next.label}`} onClick={redo} />}
      <button
        class="quiet"
        aria-label="Undo"
        disabled={!last}
        title={last && `Undo: ${last.label} (Z)`}
        onClick={undo}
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
