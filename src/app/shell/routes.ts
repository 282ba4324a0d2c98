import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { chooseDay } from '../store/state.ts';
import type { IconName } from '../ui/icon.tsx';
import { View as Today } from '../views/today/view.tsx';

export interface Route {
  readonly id: IconName;
  readonly label: string;
  readonly load: () => Promise<{ View: ComponentType }>;
}

const HOME: Route = { id: 'today', label: 'Today', load: () => Promise.resolve({ View: Today }) };

export const TABS: readonly Route[] = [
  HOME,
  { id: 'calendar', label: 'Calendar', load: () => import('../views/calendar/view.tsx') },
  { id: 'map', label: 'Map', load: () => import('../views/map/view.tsx') },
  { id: 'journeys', label: 'Journeys', load: () => import('../views/journeys/view.tsx') },
  { id: 'climate', label: 'Climate', load: () => import('../views/climate/view.tsx') },
  { id: 'dice', label: 'Dice', load: () => import('../views/dice/view.tsx') },
  { id: 'settings', label: 'Settings', load: () => import('../views/settings/view.tsx') },
];

const ROUTES: readonly Route[] = [
  ...TABS,
  { id: 'campaigns', label: 'Campaigns', load: () => import('../views/campaigns/view.tsx') },
  { id: 'players', label: 'Players', load: () => import('../views/players/view.tsx') },
];

const routeNow = () => ROUTES.find(({ id }) => location.hash === `#/${id}`) ?? HOME;

export const route = signal(routeNow());

addEventListener('hashchange', () => (route.value = routeNow()));

export function go(id: Route['id']): void {
  location.hash = `#/${id}`;
}

/** Shows a day in full; with none, today. */
export function openDay(day?: number): void {
  chooseDay(day);
  go('today');
}
