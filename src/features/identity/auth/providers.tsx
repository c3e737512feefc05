import type { ReactElement, ReactNode } from 'react';
import { API_BASE } from '#contract/constants.ts';
import type { Provider, ProviderIntent } from '#contract/guest.ts';
import { useSubmission } from '#features/kit/forms/plain-form.tsx';
import type { Host } from '#features/kit/host/host.ts';
import { useHost, useText } from '#features/kit/host/use-host.ts';
import { Button } from '#ui/button.tsx';
import { stack } from '#ui/layout.css.ts';
import * as css from './guest-card.css.ts';

/** Each provider's mark, as coloured paths on a 24 px square. */
const MARKS: Record<Provider, Record<string, string>> = {
  google: {
    '#4285f4': 'M12 10h10.8a11 11 0 0 1-3.4 10.1l-3.6-2.8a6.5 6.5 0 0 0 2.3-3H12z',
    '#34a853': 'M19.4 20.1A11 11 0 0 1 2.2 17l3.7-2.8a6.5 6.5 0 0 0 9.9 3.1z',
    '#fbbc05': 'M2.2 17a11 11 0 0 1 0-10l3.7 2.8a6.5 6.5 0 0 0 0 4.4z',
    '#ea4335': 'M2.2 7a11 11 0 0 1 17.2-3.1l-3.2 3.2A6.5 6.5 0 0 0 5.9 9.8z',
  },
  microsoft: {
    '#f25022': 'M1 1h10.5v10.5H1z',
    '#7fba00': 'M12.5 1H23v10.5H12.5z',
    '#00a4ef': 'M1 12.5h10.5V23H1z',
    '#ffb900': 'M12.5 12.5H23V23H12.5z',
  },
};

/** Goes to an address of the server's that leads on to an identity provider. */
export async function leaveFor({ client, language, leave }: Host, path: string): Promise<void> {
  const uuid = client.session.branding.value?.uuid;
  const query = new URLSearchParams({
    ...(uuid && { uuid }),
    lng: language.value,
    ...(await client.credentials.prepareReturn()),
  });
  leave(`${client.apiUrl}${path}?${query}`);
}

function ProviderButton({ intent, provider }: { intent: ProviderIntent; provider: Provider }): ReactElement {
  const host = useHost();
  const { run } = useSubmission();
  return (
    <Button onClick={() => run(() => leaveFor(host, `${API_BASE}/auth/${intent}/${provider}`))}>
      <svg width={16} height={16} viewBox="0 0 24 24" aria-hidden="true">
        {Object.entries(MARKS[provider]).map(([fill, d]) => (
          <path key={fill} fill={fill} d={d} />
        ))}
      </svg>
      {useText()(`auth.providers.${provider}`)}
    </Button>
  );
}

/** The providers that the server is set up for, if any, then `children`. The last thing in a `Form`, which shows their failures. */
export function Providers({ intent, children }: { intent: ProviderIntent; children?: ReactNode }): ReactElement | null {
  const t = useText();
  const providers = useHost().client.session.options.value?.providers ?? [];
  if (providers.length === 0 && !children) return null;
  return (
    <div className={stack} part="providers">
      <p className={css.separator}>{t('auth.or')}</p>
      <div className={css.providers}>
        {providers.map((provider) => (
          <ProviderButton key={provider} intent={intent} provider={provider} />
        ))}
        {children}
      </div>
    </div>
  );
}
