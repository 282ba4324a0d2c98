import type { ComponentChildren } from 'preact';

interface Props {
  readonly title: string;
  readonly about?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A titled part of a view. */
export function Sheet({ title, about, class: more = '', children }: Props) {
  return (
    <section class={`sheet stack ${more}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {about && <p class="faint">{about}</p>}
      </header>
      {children}
    </section>
  );
}
