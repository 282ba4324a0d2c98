/** Small choices that belong to this browser and not to a campaign's file. One that refuses storage forgets them. */

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`weatherglass-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`weatherglass-${name}`);
    else localStorage.setItem(`weatherglass-${name}`, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}
