/** The GM's own map, under the grid. */
import { signal } from '@preact/signals';
import { useEffect, useId } from 'preact/hooks';
import { round2 } from '../../../core/maths.ts';
import type { HexGrid } from '../../../map/grid.ts';
import { ensureSaved } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { openId } from '../../store/state.ts';
import { FileButton } from '../../ui/file-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { boxOf, type Camera } from './camera.ts';
import type { Drag } from './gestures.ts';
import { deletePicture, FIRST_FIT, loadPicture, saveFit, savePicture, type Fit } from './picture-store.ts';

export const pictureUrl = signal<string>();
const fit = signal(FIRST_FIT);

function show(image: Blob | undefined, how = FIRST_FIT): void {
  if (pictureUrl.value) URL.revokeObjectURL(pictureUrl.value);
  pictureUrl.value = image && URL.createObjectURL(image);
  fit.value = how;
}

export function useSavedPicture(): void {
  const id = openId.value;
  useEffect(() => {
    // A browser that refuses its store has no picture to give, and says so when one is chosen.
    void loadPicture(id).then(
      (saved) => id === openId.value && show(saved?.image, saved?.fit),
      () => undefined,
    );
    return () => show(undefined);
  }, [id]);
}

const keepFit = () => attempt(saveFit(openId.value, fit.value));

export async function takePicture(file: File): Promise<void> {
  const trial = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await trial
    .decode()
    .catch(() => Promise.reject(new Error(`${file.name} cannot be shown. Save it as a PNG, JPEG or WebP.`)))
    .finally(() => URL.revokeObjectURL(trial.src));
  await ensureSaved();
  await Promise.all([savePicture(openId.value, file), saveFit(openId.value, FIRST_FIT)])
    .catch(() => {
      throw new Error('This browser would not store the picture, so it will be gone when you leave the map.');
    })
    .finally(() => show(file));
}

export const pictureDrag = ({ hexKm }: HexGrid): Drag => ({
  move(from, to) {
    const { eastHexes, southHexes } = fit.value;
    fit.value = {
      ...fit.value,
      eastHexes: eastHexes + (to.xKm - from.xKm) / hexKm,
      southHexes: southHexes + (from.yKm - to.yKm) / hexKm,
    };
  },
  end: keepFit,
  cancel: keepFit,
});

/** `faded` lets the terrain that is being painted show through. */
export function Picture({ map, camera, faded }: { map: HexGrid; camera: Camera; faded: boolean }) {
  if (!pictureUrl.value) return null;
  const { scalePct, stretchPct, eastHexes, southHexes, opacityPct } = fit.value;
  const { x, y, width } = boxOf(camera, map);
  const hexPx = map.hexKm * camera.pxPerKm;
  const style = {
    width: `${(width * scalePct) / 100}px`,
    translate: `${x + eastHexes * hexPx}px ${y + southHexes * hexPx}px`,
    scale: `1 ${stretchPct / 100}`,
    opacity: Math.min(opacityPct / 100, faded ? 0.55 : 1),
  };
  return <img class="map-picture" src={pictureUrl.value} alt="Your own map" style={style} />;
}

function Dial({ label, of, least, most }: { label: string; of: keyof Fit; least: number; most: number }) {
  const id = useId();
  const value = round2(fit.value[of]);
  function turn({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }) {
    if (!Number.isFinite(valueAsNumber)) return;
    fit.value = { ...fit.value, [of]: valueAsNumber };
    keepFit();
  }
  const range = { min: least, max: most, step: (most - least) / 400 };
  return (
    <div class="field map-dial">
      <label id={id} for={`${id}-number`}>
        {label}
      </label>
      <input type="range" aria-labelledby={id} {...range} value={value} onInput={turn} />
      <input type="number" id={`${id}-number`} step={0.1} value={value} onChange={turn} />
    </div>
  );
}

export function PictureBar() {
  const remove = () => {
    show(undefined);
    attempt(deletePicture(openId.value));
  };
  return (
    <div class="map-chips">
      <FileButton
        label={pictureUrl.value ? 'Another picture' : 'Choose a picture'}
        accept="image/*"
        onFiles={([file]) => file && attempt(takePicture(file))}
      />
      {pictureUrl.value && (
        <button onClick={remove}>
          <Icon name="remove" />
          Take it away
        </button>
      )}
    </div>
  );
}

export function PictureDials({ map: { columns, rows } }: { map: HexGrid }) {
  if (!pictureUrl.value)
    return (
      <p class="faint small">
        Choose or drop a picture of your own map, to lay the grid over it. It stays in this browser, not in
        the campaign’s file.
      </p>
    );
  return (
    <>
      <div class="columns map-dials">
        <Dial label="Scale, %" of="scalePct" least={20} most={220} />
        <Dial label="Height, %" of="stretchPct" least={60} most={140} />
        <Dial label="Hexes east" of="eastHexes" least={-columns / 2} most={columns / 2} />
        <Dial label="Hexes south" of="southHexes" least={-rows / 2} most={rows / 2} />
        <Dial label="Opacity, %" of="opacityPct" least={0} most={100} />
      </div>
      <p class="faint small">
        Drag its north-west corner into place, scale it to fit, then paint the terrain over it.
      </p>
    </>
  );
}
