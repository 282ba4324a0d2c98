/** Light or dark belongs to the browser, not to a campaign. */
export type Theme = 'auto' | 'light' | 'dark';

const KEY = 'weatherglass-theme';

export const themeNow = () => (document.documentElement.dataset.theme ?? 'auto') as Theme;

/** Keeps a theme if given one, and shows whichever is kept. */
export function applyTheme(theme?: Theme): void {
  const { dataset } = document.documentElement;
  try {
    if (theme) localStorage.setItem(KEY, (dataset.theme = theme));
    else dataset.theme = localStorage.getItem(KEY) ?? 'auto';
  } catch {
    // A browser that refuses storage keeps the choice until the page is closed.
  }
}
