import { generateServiceProviderMetadata, SAML, ValidateInResponseTo } from '@node-saml/node-saml';
import { MINUTE } from '#contract/constants.ts';
import type { Checks } from '../providers/login-flow.ts';
import type { Addresses } from './addresses.ts';
import type { SamlProvider } from './saml-metadata.ts';

const CLOCK_SKEW = 2 * MINUTE;

/** One sign-in between this server and a provider. */
export interface Exchange extends Pick<Checks, 'nonce'> {
  provider: SamlProvider;
  addresses: Addresses;
}

export const requestId = ({ nonce }: Exchange): string => `_${nonce}`;

function ownDetails({ callback, entity_id }: Addresses) {
  return { issuer: entity_id, callbackUrl: callback, identifierFormat: null };
}

export function ownMetadata(addresses: Addresses): string {
  return generateServiceProviderMetadata(ownDetails(addresses));
}

export function partyTo(exchange: Exchange): SAML {
  const { issuer, entryPoint, certificates } = exchange.provider;
  return new SAML({
    ...ownDetails(exchange.addresses),
    entryPoint,
    idpIssuer: issuer,
    idpCert: certificates,
    // With neither demanded, the library demands one of the two. Providers differ in which they sign.
    wantAssertionsSigned: false,
    wantAuthnResponseSigned: false,
    // Otherwise it asks for a password, and Entra ID turns away those who use anything better.
    disableRequestedAuthnContext: true,
    acceptedClockSkewMs: CLOCK_SKEW,
    generateUniqueId: () => requestId(exchange),
    // The library would take the answer to any browser's request. `isAnswerTo()` takes only this one's.
    validateInResponseTo: ValidateInResponseTo.never,
  });
}
