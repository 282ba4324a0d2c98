/** What a campaign keeps for any ship or party. */
export interface TravellerSpec {
  readonly id?: string;
  readonly at: string;
  readonly to?: string;
  readonly via?: readonly string[];
  readonly foodDays?: number;
  readonly waterDays?: number;
  /** The rest of its state, as JSON. */
  readonly reckoning?: string;
}
