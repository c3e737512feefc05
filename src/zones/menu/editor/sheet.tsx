import type { ReactElement } from 'react';
import type { InPlaceProps } from '#features/kit/zones/zone-editor.ts';
import type { MenuZone } from '../schema.ts';
import { TableSheet } from './table-sheet.tsx';
import { TypedSheet } from './typed-sheet.tsx';

export function MenuSheet(props: InPlaceProps<MenuZone>): ReactElement {
  return props.zone.source === 'typed' ? <TypedSheet {...props} /> : <TableSheet {...props} />;
}
