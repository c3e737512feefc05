import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import { DevicePage } from '#features/device-page/device-page.tsx';
import * as css from './shell.css.ts';

export function EditDevicePage(): ReactElement {
  return (
    <div className={css.page}>
      <DevicePage id={Number(useParams().id)} />
    </div>
  );
}
