export { parseMetadata } from './saml-metadata.ts';
export { isUnasked, readResponse } from './saml-response.ts';
