import type { ReactElement, ReactNode } from 'react';
import { type Destination, leadsTo, useHost } from './host.ts';
import { useLink } from './use-link.ts';

interface Props {
  to: Destination;
  className: string;
  tabIndex?: number;
  part?: string;
  'aria-label'?: string;
  'aria-current'?: 'page';
  onFollow?(): void;
  children: ReactNode;
}

/** Where the host does not lead, it is text. */
export function Link({ to, onFollow, ...props }: Props): ReactElement {
  const host = useHost();
  const { href, onClick: follow } = useLink(to, onFollow);

  if (!leadsTo(host, to)) {
    return (
      <span className={props.className} style={{ color: 'inherit', pointerEvents: 'none' }}>
        {props.children}
      </span>
    );
  }
  if (href) return <a {...props} href={href} draggable={false} onClick={follow} />;
  return (
    <a
      tabIndex={0}
      {...props}
      role="link"
      // biome-ignore lint/a11y/useValidAnchor: it leads to a page inside the widget
      onClick={follow}
      onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.click()}
    />
  );
}
