import { useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';

interface Props {
  readonly label: string;
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

export function FileButton({ label, onFiles, ...rest }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function take(chosen: HTMLInputElement) {
    onFiles([...(chosen.files ?? [])]);
    // So that choosing the same file again is a change too.
    chosen.value = '';
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        <Icon name="upload" />
        {label}
      </button>
      <input ref={input} type="file" hidden {...rest} onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
