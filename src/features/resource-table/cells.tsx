import type { ReactElement } from 'react';
import { displayTime } from '#domain/time-display.ts';
import * as css from './cells.css.ts';

export function TextCell({ text, quiet }: { text: string | null | undefined; quiet?: boolean }): ReactElement {
  return (
    <span className={quiet || !text ? css.quiet : css.text} title={text ?? undefined}>
      {text || '–'}
    </span>
  );
}

export function TimestampCell({ instant }: { instant: string | null }): ReactElement {
  return <TextCell text={instant && displayTime(instant)} quiet />;
}

export function KeyCell({ text }: { text: string | undefined }): ReactElement {
  return text ? <span className={css.key}>{text}</span> : <TextCell text="" />;
}
