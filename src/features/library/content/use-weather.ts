import { useEffect, useState } from 'react';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Weather } from '#contract/schemas/weather.ts';
import { useHost } from '#features/kit/host/host.ts';
import type { StageContext } from '#stage/context.ts';

/** The weather of the device that a preview stands for. */
export function useWeather(device: StageContext['device']): Weather | undefined {
  const { client } = useHost();
  const [last, setLast] = useState<{ place: string; weather: Weather }>();
  const query = device && { ...device.position };
  const place = query && JSON.stringify(query);

  useEffect(() => {
    if (!place) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    const ask = async (): Promise<void> => {
      const weather = await client
        .call<Weather>('/weather', { query })
        .catch((): Weather => ({ status: 'unavailable' }));
      if (stopped) return;
      setLast({ place, weather });
      timer = setTimeout(ask, weather.status === 'waiting' ? SECOND : MINUTE);
    };
    void ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [place]);

  if (!place) return undefined;
  return last?.place === place ? last.weather : { status: 'waiting' };
}
