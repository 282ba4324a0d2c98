import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { sharedEngine, type Opened } from '../../engine/client.ts';
import type { Answer } from '../../engine/answer.ts';
import { messageOf } from '../../store/notices.ts';
import { campaign } from '../../store/state.ts';
import type { Camera } from './camera.ts';
import type { Frame, Scene } from './frame.ts';

/** Finer than this costs more than it shows. */
const MOST_DENSITY = 2;

/** A frame, with the campaign as it was when the frame was asked for. */
export type Drawn = Frame & { readonly of: Opened };

/** The latest frame. One is drawn at a time, and whatever was wanted in between is skipped. */
export function useFrame(scene: Scene, camera: Camera | undefined): Answer<Drawn> {
  const of = campaign.value;
  const wanted = useMemo(() => ({}), [JSON.stringify([scene, camera]), of]);
  const [answer, setAnswer] = useState<Answer<Drawn> & { to?: object }>({});
  const asked = useRef<object>(undefined);
  useEffect(() => {
    if (!camera || asked.current !== answer.to || asked.current === wanted) return;
    asked.current = wanted;
    sharedEngine()
      .engine.map.frame(scene, camera, Math.min(devicePixelRatio, MOST_DENSITY), answer.value?.stage)
      .then(
        (frame) => setAnswer({ to: wanted, value: { ...frame, of } }),
        (error: unknown) => setAnswer({ to: wanted, error: messageOf(error) }),
      );
  }, [wanted, answer]);
  return answer;
}
