import { Upload } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { HouseStyle } from '#contract/schemas/house-style.ts';
import { ColourField } from '#features/kit/forms/typed-fields.tsx';
import { describeFailure } from '#features/kit/host/failures.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { chooseFiles } from '#ui/file-input.ts';
import { ItemField } from '../content/item-picker.tsx';
import * as css from './new-layout.css.ts';
import { PICTURES } from './pictures.tsx';

interface Props {
  style: HouseStyle;
  onChange(change: Partial<HouseStyle>): void;
}

/** The logo and the two colours that starters take. */
export function HouseStyleFields({ style, onChange }: Props): ReactElement {
  const [host, t] = [useHost(), useText()];
  const { session } = host.client;
  const [uploading, setUploading] = useState(false);
  const [fault, setFault] = useState<string>();

  async function upload(): Promise<void> {
    const [file] = await chooseFiles({ accept: 'image/*', multiple: false });
    if (!file) return;
    setFault(undefined);
    setUploading(true);
    try {
      const { id, kind } = await PICTURES.upload(host, file);
      if (kind === 'image') onChange({ logo_id: id });
      else setFault(t('starters.style.no_image', { name: file.name }));
    } catch (error) {
      setFault(`${file.name}: ${describeFailure(t, error).text}`);
    }
    setUploading(false);
  }

  return (
    <>
      <div className={css.houseStyle}>
        {session.can('view_media') && (
          <>
            <div className={css.logo}>
              <ItemField
                label={t('starters.style.logo')}
                section="media"
                only="kind eq image"
                optional
                value={style.logo_id}
                onChange={(logo_id) => onChange({ logo_id })}
              />
            </div>
            {session.can('upload_media') && (
              <Button icon={Upload} busy={uploading} onClick={upload}>
                {t('starters.style.upload')}
              </Button>
            )}
          </>
        )}
        <div className={css.colours}>
          {(['primary_colour', 'secondary_colour'] as const).map((field) => (
            <ColourField
              key={field}
              label={t(`starters.style.${field}`)}
              optional
              value={style[field]}
              onChange={(colour) => onChange({ [field]: colour })}
            />
          ))}
        </div>
        <p className={css.note}>
          {t(session.can('manage_templates') ? 'starters.style.remembered' : 'starters.style.once')}
        </p>
      </div>
      {fault && <Alert tone="error">{fault}</Alert>}
    </>
  );
}
