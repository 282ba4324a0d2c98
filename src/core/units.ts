/** Everything inside is metric; these convert at the edges. */
export const UNIT_SYSTEMS = ['metric', 'imperial'] as const;
export type Units = (typeof UNIT_SYSTEMS)[number];

/** The units that a campaign is shown in. */
export const unitsOf = ({ units = 'metric' }: { readonly units?: Units }): Units => units;

export const KM_PER_NMI = 1.852;
export const KM_PER_MILE = 1.609344;
export const M_PER_FT = 0.3048;
export const MM_PER_INCH = 25.4;
export const KMH_PER_MS = 3.6;

export const toFahrenheit = (celsius: number): number => celsius * 1.8 + 32;

export const toCelsius = (fahrenheit: number): number => (fahrenheit - 32) / 1.8;
