import { HOUR } from './constants.ts';

export const DRY_SKIES = ['clear', 'fair', 'partly_cloudy', 'cloudy', 'fog'] as const;
const WET_SKIES = ['showers', 'light_rain', 'rain', 'heavy_rain', 'sleet', 'snow', 'thunder'] as const;
export const SKIES = [...DRY_SKIES, ...WET_SKIES] as const;
export type Sky = (typeof SKIES)[number];

/** Why a device has no forecast: the server's operator has turned weather off, or the service has given none that is fresh. */
export const WEATHER_LACKS = ['off', 'no_position', 'unavailable'] as const;
export type WeatherLack = (typeof WEATHER_LACKS)[number];

/** How long after it was made a forecast is still shown. */
export const FORECAST_LIFE = 24 * HOUR;
/** The most that a zone shows after today. */
export const FORECAST_DAYS = 7;
