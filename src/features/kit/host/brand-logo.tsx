import { Presentation } from 'lucide';
import type { ReactElement } from 'react';
import type { Client } from '#client/client.ts';
import { PRODUCT_NAME } from '#contract/constants.ts';
import { Icon } from '#ui/icon.tsx';
import * as css from './brand-logo.css.ts';
import { useHost } from './use-host.ts';

export function useProductName(): string {
  return useHost().client.session.branding.value?.product_name ?? PRODUCT_NAME;
}

/** A saved image is a path on the server. One that is yet to be saved is a `data:` URL. */
export function imageAddress({ apiUrl }: Client, image: string): string {
  return image.startsWith('/') ? apiUrl + image : image;
}

/** The brand's logo, or else its name beside a neutral mark. */
export function BrandLogo({ width }: { width: number }): ReactElement {
  const { client } = useHost();
  const logo = client.session.branding.value?.logo;
  const name = useProductName();

  if (logo) {
    return (
      <img
        className={css.image}
        part="logo"
        src={imageAddress(client, logo)}
        alt={name}
        width={width}
        height={width / 4}
      />
    );
  }
  const size = Math.round(width / 8.5);
  return (
    <span className={css.wordmark} part="logo" style={{ fontSize: `${size}px` }}>
      <Icon of={Presentation} size={size} className={css.mark} />
      {name}
    </span>
  );
}
