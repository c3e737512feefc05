import type { ReactElement } from 'react';
import { ResourceTable, type Scoping } from '../resource-table/resource-table.tsx';
import { devicesSection } from './section.tsx';

export function Devices(scoping: Scoping): ReactElement {
  return <ResourceTable section={devicesSection} {...scoping} />;
}
