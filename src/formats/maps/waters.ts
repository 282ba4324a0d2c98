/** Which water is one body, and which is ocean. The JSON export lists the wrong features, so this goes by the cells. */
import { at } from '../../core/lists.ts';
import { cellsAround, isWater, type Survey } from './survey.ts';

/** Two cells share a side if, somewhere on the line midway between their points, no other point is nearer. */
function shareSide(survey: Survey, cell: number, other: number): boolean {
  const { xPx, yPx } = survey;
  const [x, y] = [at(xPx, cell), at(yPx, cell)];
  const [east, south] = [at(xPx, other) - x, at(yPx, other) - y];
  let [least, most] = [-Infinity, Infinity];
  for (const third of cellsAround(survey, x, y, 2)) {
    if (third === cell || third === other) continue;
    const [thirdEast, thirdSouth] = [at(xPx, third) - x, at(yPx, third) - y];
    const side = east * thirdSouth - south * thirdEast;
    const limit = (thirdEast * (thirdEast - east) + thirdSouth * (thirdSouth - south)) / side;
    if (side >= 0) most = Math.min(most, limit);
    else least = Math.max(least, limit);
  }
  return least < most;
}

/** The generator opens low lakes to the sea and leaves them their own numbers. This gives water that meets one number. */
export function joinWaters(survey: Survey): number[] {
  const { feature, xPx, yPx } = survey;
  const joinedTo = new Map<number, number>();
  function rootOf(id: number): number {
    let root = id;
    for (let next = joinedTo.get(root); next !== undefined; next = joinedTo.get(root)) root = next;
    if (root !== id) joinedTo.set(id, root);
    return root;
  }
  feature.forEach((id, cell) => {
    if (!isWater(survey, cell)) return;
    for (const other of cellsAround(survey, at(xPx, cell), at(yPx, cell), 1)) {
      if (feature[other] === id || !isWater(survey, other)) continue;
      const roots = [rootOf(id), rootOf(at(feature, other))];
      if (roots[0] !== roots[1] && shareSide(survey, cell, other))
        joinedTo.set(Math.max(...roots), Math.min(...roots));
    }
  });
  return feature.map(rootOf);
}

/** The generator's own rule: water that reaches the edge is ocean, and the rest is lake. */
export function oceansOf(survey: Survey): Set<number> {
  const { columns, rows, feature } = survey;
  const onEdge = (cell: number) => cell < columns || cell >= columns * (rows - 1) || (cell + 1) % columns < 2;
  return new Set(feature.filter((_, cell) => onEdge(cell) && isWater(survey, cell)));
}
