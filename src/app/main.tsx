// First, so that each view's own styles come after them.
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import icon from './public/icon.svg?raw';
import { App } from './shell/app.tsx';
import { start } from './store/campaigns.ts';
import { PLAYERS_HASH, PLAYERS_WINDOW } from './views/players/link.ts';
import { applyTheme } from './store/theme.ts';

applyTheme();
document
  .querySelector('link[rel=icon]')
  ?.setAttribute('href', `data:image/svg+xml,${encodeURIComponent(icon)}`);

// The players' window never opens a campaign: all that it knows is in its address.
if (location.hash.startsWith(PLAYERS_HASH)) {
  void import('./views/players/window.tsx').then(({ PlayersWindow }) =>
    render(<PlayersWindow />, document.body),
  );
} else {
  void start();
  if (window.name.startsWith(PLAYERS_WINDOW)) void import('./views/players/second-screen.ts');
  render(<App />, document.body);
}
