/** Makes saves and exports in the layouts of Azgaar's generator, from a picture: `~` sea, `l` lake, `.` land, `^` peak. */
const SPACING = 10;
const HEIGHTS: Record<string, number> = { '~': 5, l: 19, '.': 28, '^': 78 };
const FEATURES: Record<string, number> = { '~': 1, l: 3, '.': 2, '^': 2 };
const WINDS = [225, 45, 225, 315, 135, 315];

const ISLES = [
  '~~~~~~~~~~~~~~~~~~~~',
  '~~~~~~~~~~~~~~~~~~~~',
  '~~.........~~~~~~~~~',
  '~~.^^......~~~~...~~',
  '~~.^^..~~~~~~~~...~~',
  '~~.........~~~~...~~',
  '~~..ll.....~~~~~~~~~',
  '~~..ll.....~~~~~~~~~',
  '~~.........~~~~~~~~~',
  '~~~~~~~~~~~~~~~~~~~~',
];

export const BURGS = [
  { name: 'Firthhead', x: 66, y: 45, port: 1, population: 9 },
  { name: 'Farport', x: 155, y: 45, port: 1, population: 5 },
  { name: 'Highkeep', x: 35, y: 35, port: 0, population: 2 },
  { name: 'Mere', x: 62, y: 68, port: 3, population: 1 },
  { name: 'Ruin', x: 85, y: 75, removed: true },
];

interface Drawing {
  picture?: string[];
  burgs?: object[];
}

function partsOf({ picture = ISLES, burgs = BURGS }: Drawing) {
  const [cellsX, cellsY, symbols] = [picture[0]?.length ?? 0, picture.length, [...picture.join('')]];
  const points = symbols.map((_, cell) => [
    ((cell % cellsX) + 0.5) * SPACING,
    (Math.floor(cell / cellsX) + 0.5) * SPACING,
  ]);
  return {
    size: [cellsX * SPACING, cellsY * SPACING],
    coordinates: { latT: 4, latN: 44, latS: 40 },
    grid: { spacing: SPACING, cellsX, cellsY, points },
    // It rains in the west of the map and not in the east.
    cells: symbols.map((symbol, cell) => ({
      h: HEIGHTS[symbol],
      f: FEATURES[symbol],
      temp: symbol === '^' ? -9 : 14,
      prec: cell % cellsX < 13 ? 12 : 0,
    })),
    burgs: [{}, ...burgs],
  };
}

export function azgaarSave({
  newLayout = false,
  newline = '\r\n',
  drawing = '<g/>\n',
  ...map
}: Drawing & { newLayout?: boolean; newline?: string; drawing?: string } = {}) {
  const { size, coordinates, grid, cells, burgs } = partsOf(map);
  const settings = {
    geography: { coordinates },
    units: { distance: { unit: 'mi', scale: 3 }, height: { exponent: 2 } },
    climate: { winds: WINDS },
    lore: { name: 'Isles' },
  };
  const layer = (key: 'h' | 'prec' | 'f' | 'temp') => cells.map((cell) => cell[key]).join();
  return [
    [newLayout ? '1.154.0' : '1.99.3', 'A made-up map', '2024-1-1', '1', ...size].join('|'),
    newLayout
      ? JSON.stringify(settings)
      : `mi|3|square|ft|2${'|'.repeat(15)}${JSON.stringify({ winds: WINDS, era: 'a|b' })}|Isles|1`,
    newLayout ? '' : JSON.stringify(coordinates),
    '',
    '[]',
    `<svg id="map">\n${drawing}</svg>`,
    JSON.stringify(grid),
    ...(['h', 'prec', 'f', 'f', 'temp'] as const).map(layer),
    ...['[]', '[]', '[]', JSON.stringify(burgs)],
    ...Array<string>(20).fill('[0,0]'),
  ].join(newline);
}

export function azgaarJson(map: Drawing = {}) {
  const { coordinates, grid, cells, burgs } = partsOf(map);
  const settings = { distanceUnit: 'mi', distanceScale: '3', heightExponent: '2', options: { winds: WINDS } };
  return JSON.stringify({
    info: { mapName: 'Isles' },
    settings,
    mapCoordinates: coordinates,
    grid: { ...grid, cells },
    pack: { burgs },
  });
}
