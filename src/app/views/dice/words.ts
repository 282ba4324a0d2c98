export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `wind-damage` and `windDamage` are "Wind damage", and `heightM` is "Height, m". */
export function wordsOf(name: string): string {
  const spaced = name.replace(/-|(?=[A-Z])/g, ' ').toLowerCase();
  return capital(spaced.replace(/ m$/, ', m').replace(/ c$/, ', °C'));
}
