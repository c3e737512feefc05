import { TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import type { Media } from '#contract/schemas/media.ts';
import { useText } from '#features/kit/host/host.ts';
import { Icon } from '#ui/icon.tsx';
import * as css from './page-fault.css.ts';

/** Marks a web page that screens skip. */
export function PageFaultMark({ item: { page_fault } }: { item: Media }): ReactElement | null {
  const t = useText();
  const warning = page_fault && t(`content.page_faults.${page_fault}`);
  return warning ? (
    <span className={css.warning} role="img" aria-label={warning} title={warning}>
      <Icon of={TriangleAlert} size={14} />
    </span>
  ) : null;
}
