/** Light or dark belongs to the browser, not to a campaign. */
import { recall, remember } from './preferences.ts';

export type Theme = 'auto' | 'light' | 'dark';

export const themeNow = () => (document.documentElement.dataset.theme ?? 'auto') as Theme;

/** Keeps a theme if given one, and shows whichever is kept. */
export function applyTheme(theme?: Theme): void {
  if (theme) remember('theme', theme);
  document.documentElement.dataset.theme = theme ?? recall('theme') ?? 'auto';
}
