import type { JSX } from 'preact';

/** Line drawings in a 24 × 24 box. */
const PATHS = {
  glass:
    'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM7 17a7.1 7.1 0 1 1 10 0M12 5v1.5M5 12h1.5m11 0H19M7 7l1 1m9-1-1 1m-5.5 5.5L15 9M9.5 18.5h5',
  today: 'M2 18h20M6 21h12M7 18a5 5 0 0 1 10 0M12 6v4M4 10.5l2.5 2.5M20 10.5 17.5 13',
  calendar: 'M4 5h16v16H4zM4 10h16M8 3v4m8-4v4M8 14h1m2.5 0h1m2.5 0h1M8 17.5h1m2.5 0h1',
  map: 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14',
  journeys: 'M3 17h18l-3 4H6zM12 2v15M12 4c5 2 7 6 7 10h-7M12 7c-4 1-6 4-6.5 7H12',
  climate: 'M8 14.5V5a2 2 0 0 1 4 0v9.5a4 4 0 1 1-4 0zM10 9v9m6-12h4m-4 4h3',
  dice: 'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 8.5h.8M15.2 8.5h.8M11.6 12h.8M8 15.5h.8M15.2 15.5h.8',
  settings:
    'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm0 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm0-8v8m0 4v8M2 12h8m4 0h8M5 5l5.5 5.5m3 3L19 19m0-14-5.5 5.5m-3 3L5 19',
  campaigns: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zm0 0v14',
  players: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  undo: 'M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'm15 4 5 5-5 5m5-5H10a6 6 0 0 0 0 12h3',
  more: 'm8 10 4 4 4-4',
  back: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  close: 'm6 6 12 12M18 6 6 18',
  add: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6m4-6v6',
  edit: 'M20 3C11 4 7 10 4 21M20 3c0 8-4 13-13 13m5-5h5',
  pin: 'M9 3h6l-1 6 4 5H6l4-5zm3 11v8',
  reroll: 'M20 4v5h-5M4 20v-5h5M5 9a7.5 7.5 0 0 1 15 0M4 15a7.5 7.5 0 0 0 15 0',
  copy: 'M9 9h11v12H9zM5 15H4V3h11v2',
  download: 'M12 3v12m-5-5 5 5 5-5M4 17v4h16v-4',
  upload: 'M12 15V3M7 8l5-5 5 5M4 17v4h16v-4',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  search: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm5 12 6 6',
  play: 'm7 4 13 8-13 8z',
  pause: 'M8 5v14m8-14v14',
  anchor:
    'M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm0 4v14M8 10h8M4 14c1 5 4 7 8 7s7-2 8-7M3 16l1-2 2 1m15 1-1-2-2 1',
  storm:
    'M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6zm4-6c-7 0-10 4-10 9a6 6 0 0 0 4 5.6M8 21c7 0 10-4 10-9a6 6 0 0 0-4-5.6',
  waves: 'M2 9c3 0 3-3 5-3s2 3 5 3 3-3 5-3 2 3 5 3M2 17c3 0 3-3 5-3s2 3 5 3 3-3 5-3 2 3 5 3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      aria-hidden="true"
      fill="none"
      stroke="currentColor"
      stroke-width="1.5"
    >
      <path d={PATHS[name]} stroke-linecap="round" stroke-linejoin="round" />
    </svg>
  );
}

type ButtonProps = Pick<JSX.IntrinsicElements['button'], 'onClick' | 'disabled'>;

export function IconButton({ name, label, ...button }: { name: IconName; label: string } & ButtonProps) {
  return (
    <button type="button" class="quiet" aria-label={label} title={label} {...button}>
      <Icon name={name} />
    </button>
  );
}
