/**
 * What the views can ask of the library. A module runs in the worker, and is loaded on first use. Each of its exports
 * takes the open campaign first and gives plain data; one that changes the campaign gives its new text.
 */
export const MODULES = {
  calendar: () => import('../views/calendar/engine.ts'),
  campaigns: () => import('../views/campaigns/engine.ts'),
  climate: () => import('../views/climate/engine.ts'),
  dice: () => import('../views/dice/engine.ts'),
  ground: () => import('../views/map/edits.ts'),
  imports: () => import('../views/campaigns/import-engine.ts'),
  journeys: () => import('../views/journeys/engine.ts'),
  map: () => import('../views/map/engine.ts'),
  play: () => import('../views/today/play.ts'),
  players: () => import('../views/players/engine.ts'),
  settings: () => import('../views/settings/engine.ts'),
  today: () => import('../views/today/engine.ts'),
};
