import { FileSpreadsheet } from 'lucide';
import { type DragEvent, type ReactElement, useRef, useState } from 'react';
import { MEGABYTE } from '#contract/constants.ts';
import type { ImportRules } from '#contract/schemas/sheet.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { muted, strong } from '#ui/layout.css.ts';
import { useText } from '../host/host.ts';
import * as css from './sheets.css.ts';

interface Props {
  rules: ImportRules | undefined;
  /** Of the file that is chosen. */
  fileName?: string;
  onFile(file: File): void;
}

export function DropZone({ rules, fileName, onFile }: Props): ReactElement {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);
  const formats = rules?.formats.map((format) => `.${format}`).join(', ');

  function hover(event: DragEvent<HTMLElement>): void {
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === 'dragenter' || event.type === 'dragover');
    const file = event.type === 'drop' && event.dataTransfer?.files[0];
    if (file) onFile(file);
  }

  function picked(): void {
    const field = input.current as HTMLInputElement;
    const file = field.files?.[0];
    // Otherwise choosing the same file again, once it is corrected, would go unnoticed.
    field.value = '';
    if (file) onFile(file);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same by keyboard
    <div
      className={classes(css.zone, !fileName && css.emptyZone, over && css.hoveredZone)}
      onDragEnter={hover}
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={hover}
    >
      <Icon of={FileSpreadsheet} className={css.zoneIcon} />
      <div className={css.zoneText}>
        <p className={strong}>{fileName ?? t('sheets.import.drop')}</p>
        {!fileName && rules && (
          <p className={muted}>
            {t('sheets.import.limits', { formats: formats ?? '', megabytes: rules.bytes / MEGABYTE, rows: rules.rows })}
          </p>
        )}
      </div>
      <Button autoFocus onClick={() => input.current?.click()}>
        {t(fileName ? 'sheets.import.choose_another' : 'sheets.import.choose')}
      </Button>
      <input ref={input} type="file" hidden accept={formats} aria-label={t('sheets.import.file')} onChange={picked} />
    </div>
  );
}
