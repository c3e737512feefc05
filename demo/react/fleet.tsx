import { SignageDashboard, SignageDevices, SignageRegisterDevices } from 'placard-widgets/react';
import { type ReactElement, useState } from 'react';

export interface Server {
  apiUrl: string;
  brand: string;
}

/** The customer's screens: props steer the table, and its events come back as state. */
export function Fleet(server: Server): ReactElement {
  const [readonly, setReadonly] = useState(false);
  const [news, setNews] = useState('');

  return (
    <>
      <section>
        <h2>Overview</h2>
        <SignageDashboard {...server} cards="devices licenses" />
      </section>

      <section>
        <div className="heading">
          <h2>Your screens</h2>
          <output>{news}</output>
          <label>
            <input type="checkbox" checked={readonly} onChange={({ target }) => setReadonly(target.checked)} />
            Read-only
          </label>
        </div>
        <SignageDevices
          {...server}
          readonly={readonly}
          onSelectionChange={({ detail }) => setNews(detail.count ? `${detail.count} chosen` : '')}
        />
        <div className="callout">
          <div>
            <h3>Just unboxed a display?</h3>
            <p>
              <a href={`${server.apiUrl}/player`} target="_blank" rel="noopener">
                Open the player
              </a>{' '}
              on it, and enter the code that appears.
            </p>
          </div>
          <SignageRegisterDevices
            {...server}
            onDevicesRegistered={({ detail }) => setNews(`Added ${detail.devices.map(({ name }) => name).join(', ')}`)}
          />
        </div>
      </section>
    </>
  );
}
