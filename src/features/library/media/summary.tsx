import type { ReactElement } from 'react';
import type { Media } from '#contract/schemas/media.ts';
import { useText } from '#features/kit/host/host.ts';
import { TextCell } from '#features/kit/table/cells.tsx';
import { summaryText } from './facts.ts';
import { PageFaultMark } from './page-fault.tsx';
import { isUnsettled, StatusCell } from './status-cell.tsx';

/** The line below the name, in a narrow table and in the gallery. */
export function Summary({ item }: { item: Media }): ReactElement {
  const t = useText();
  if (isUnsettled(item)) return <StatusCell item={item} plain />;
  return (
    <>
      <TextCell text={summaryText(t, item)} quiet />
      <PageFaultMark item={item} />
    </>
  );
}
