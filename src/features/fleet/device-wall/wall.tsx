import { useComputed } from '@preact/signals';
import { CameraOff, type IconNode, Monitor, MonitorOff, WifiOff } from 'lucide';
import { createContext, type ReactElement, useContext, useLayoutEffect, useRef, useState } from 'react';
import { supports } from '#contract/commands.ts';
import { DAY, HOUR, MINUTE } from '#contract/constants.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { Translate } from '#contract/texts.ts';
import { displayTime } from '#domain/time-display.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useModel } from '#features/kit/host/use-model.ts';
import { Gallery } from '#features/kit/table/gallery/gallery.tsx';
import type { TileParts } from '#features/kit/table/gallery/tile.tsx';
import { useTable } from '#features/kit/table/table.ts';
import { Icon } from '#ui/icon.tsx';
import { StatusCell } from '../devices/cells.tsx';
import { createFreshPictures, type FreshPictures } from './fresh-pictures.ts';
import * as css from './wall.css.ts';

const RESIZED = '&w=560&h=315&fit=inside&q=70';

const PicturesContext = createContext<FreshPictures | undefined>(undefined);
const usePictures = (): FreshPictures => useContext(PicturesContext) as FreshPictures;

/** Why a tile does not show what its screen shows. */
function noticeFor(t: Translate, device: Device, pictured: boolean): [IconNode, string] | undefined {
  if (!device.paired) return [WifiOff, t('views.wall.unpaired')];
  if (device.status === 'offline') {
    const since = device.last_connected;
    return [WifiOff, since ? t('views.wall.offline', { time: displayTime(since) }) : t('views.wall.never')];
  }
  if (device.screen_on === false) return [MonitorOff, t('views.wall.off')];
  if (pictured) return undefined;
  return supports(device, 'screenshot') ? [Monitor, t('views.wall.no_picture')] : [CameraOff, t('views.wall.unable')];
}

function Picture({ item }: { item: Device }): ReactElement {
  const { apiUrl } = useHost().client;
  const pictures = usePictures();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => pictures.watch(ref.current as Element, item), [pictures, item]);
  const [broken, setBroken] = useState<string>();
  const path = item.screenshot === broken ? null : item.screenshot;
  const notice = noticeFor(useText(), item, path !== null);
  const dark = item.status === 'online' && item.screen_on === false;
  return (
    <div ref={ref} className={css.screen}>
      {path && !dark && (
        <img
          className={notice ? css.past : css.picture}
          src={apiUrl + path + RESIZED}
          alt=""
          decoding="async"
          draggable={false}
          onError={() => setBroken(path)}
        />
      )}
      {notice && (
        <div className={css.notice}>
          <Icon of={notice[0]} size={20} />
          {notice[1]}
        </div>
      )}
    </div>
  );
}

function ageText(t: Translate, minutes: number): string {
  const age = minutes * MINUTE;
  if (age >= DAY) return t('views.wall.days', { number: Math.floor(age / DAY) });
  if (age >= HOUR) return t('views.wall.hours', { number: Math.floor(age / HOUR) });
  return minutes > 0 ? t('views.wall.minutes', { number: minutes }) : t('views.wall.just_now');
}

function Details({ item }: { item: Device }): ReactElement {
  const t = useText();
  const { now } = usePictures();
  const minutes = useComputed(() => Math.floor((now.value - Date.parse(item.screenshot_at ?? '')) / MINUTE)).value;
  const dark = item.status === 'online' && item.screen_on === false;
  return (
    <>
      <StatusCell item={item} />
      {item.screenshot_at && !dark && (
        <time
          className={css.age}
          dateTime={item.screenshot_at}
          title={t('commands.taken', { time: displayTime(item.screenshot_at) })}
        >
          {ageText(t, minutes)}
        </time>
      )}
    </>
  );
}

const PARTS: TileParts<Device> = { Picture, Details, page: (id) => ({ name: 'device', id }) };

/** The gallery of devices: what each screen shows. */
export function DeviceWall(): ReactElement {
  const { client } = useHost();
  const { readonly } = useTable().section;
  const pictures = useModel(() => createFreshPictures(client, readonly), [client, readonly]);
  return (
    <PicturesContext.Provider value={pictures}>
      <Gallery parts={PARTS} />
    </PicturesContext.Provider>
  );
}
