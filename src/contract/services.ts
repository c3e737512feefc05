export const SERVICE_TYPES = ['feed', 'calendar', 'hivestack'] as const;
export type ServiceType = (typeof SERVICE_TYPES)[number];

/** Those that the server polls. An ad account is asked whenever a screen needs an ad. */
export const POLLED: ServiceType[] = ['feed', 'calendar'];
export const POLL_MINUTES = { min: 1, default: 5, max: 1440 } as const;

export const AUTHORISATIONS = ['none', 'basic', 'bearer', 'header', 'oauth2'] as const;

/** So many failures in a row raise the alert. */
export const RECURRING_FAILURES = 3;
