const SOURCE = /^(?:([a-z][a-z\d+.-]*):\/\/)?(\*|(?:\*\.)?[a-z\d.-]+)(?::(\d+|\*))?\/?$/i;

/** Whether a host source of a Content-Security-Policy takes in an origin. One for HTTP also stands for HTTPS. */
export function takesIn(source: string, origin: string, ownScheme = 'https'): boolean {
  const [, scheme = ownScheme, host, port] = SOURCE.exec(source.toLowerCase()) ?? [];
  const url = URL.canParse(origin) ? new URL(origin) : undefined;
  if (!host || !url || ![`${scheme}:`, `${scheme}s:`].includes(url.protocol)) return false;
  const standard = url.protocol === 'https:' ? ['443', '80'] : ['80'];
  const samePort = port === '*' || (url.port ? port === url.port : port === undefined || standard.includes(port));
  return samePort && (host.startsWith('*') ? url.hostname.endsWith(host.slice(1)) : url.hostname === host);
}
