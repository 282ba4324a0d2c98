import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { sharedEngine } from '../../engine/client.ts';
import type { Answer } from '../../engine/hooks.ts';
import { messageOf } from '../../store/notices.ts';
import { overview } from '../../store/state.ts';
import type { Camera } from './camera.ts';
import type { Frame, Scene } from './frame.ts';

/** Finer than this costs more than it shows. */
const MOST_DENSITY = 2;

/** A frame, with the campaign's text as it was when the frame was asked for. */
export type Drawn = Frame & { readonly text: string | undefined };

/** The latest frame. One is drawn at a time, and whatever was wanted in between is skipped. */
export function useFrame(scene: Scene, camera: Camera | undefined): Answer<Drawn> {
  const text = overview.value?.text;
  const wanted = useMemo(() => ({}), [JSON.stringify([scene, camera]), text]);
  const [answer, setAnswer] = useState<Answer<Drawn> & { to?: object }>({});
  const asked = useRef<object>(undefined);
  useEffect(() => {
    if (!camera || asked.current !== answer.to || asked.current === wanted) return;
    asked.current = wanted;
    sharedEngine()
      .engine.map.frame(scene, camera, Math.min(devicePixelRatio, MOST_DENSITY), answer.value?.stage)
      .then(
        (frame) => setAnswer({ to: wanted, value: { ...frame, text } }),
        (error: unknown) => setAnswer({ to: wanted, error: messageOf(error) }),
      );
  }, [wanted, answer]);
  return answer;
}
