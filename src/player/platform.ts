// The first match wins, because most user agents name several ancestors.
const SYSTEMS: [RegExp, string][] = [
  [/BrightSign/, 'BrightSign'],
  [/Tizen/, 'Tizen'],
  [/Web[0O]S/i, 'webOS'],
  [/CrOS/, 'Chrome OS'],
  [/Android/, 'Android'],
  [/iPad|iPhone/, 'iOS'],
  [/Windows/, 'Windows'],
  [/Macintosh/, 'macOS'],
  [/Linux/, 'Linux'],
];

const BROWSERS: [RegExp, string][] = [
  [/Edg\w*\//, 'Edge'],
  [/Firefox\/|FxiOS/, 'Firefox'],
  [/Chrome\/|CriOS/, 'Chrome'],
  [/Safari\//, 'Safari'],
];

/** What a screen runs on, such as "Linux · Chrome". */
export function describePlatform(userAgent: string): string {
  const found = [SYSTEMS, BROWSERS].map((names) => names.find(([pattern]) => pattern.test(userAgent))?.[1]);
  return found.filter(Boolean).join(' · ') || 'Web';
}
