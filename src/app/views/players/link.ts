/** What follows this in the address is all that the players' window knows. */
export const PLAYERS_HASH = '#players=';

/** The name of the second screen and of its channel, and the start of the name of the tab that feeds it. */
export const PLAYERS_WINDOW = 'weatherglass-players';
