/** What follows this in the address is all that the players' window knows. */
export const PLAYERS_HASH = '#players=';
