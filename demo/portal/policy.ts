/** The strict policy of the manual's page on embedding, with `'self'` for the portal's own files and calls. */
export function policyFor(server: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' ${server}`,
    "style-src 'self'",
    `connect-src 'self' ${server} ${server.replace('http', 'ws')}`,
    `img-src 'self' ${server} data:`,
    `media-src ${server} blob:`,
    `frame-src ${server} https:`,
    "require-trusted-types-for 'script'",
  ].join('; ');
}
