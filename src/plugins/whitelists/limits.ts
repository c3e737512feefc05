export const MOST_SITES = 30;
