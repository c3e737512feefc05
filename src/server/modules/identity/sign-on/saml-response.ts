import { LIMITS } from '#contract/limits.ts';
import { email } from '#contract/schemas/basics.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { nameFrom } from '../providers/oidc.ts';
import { type Member, textsOf } from './connection.ts';
import { type Exchange, partyTo, requestId } from './saml-party.ts';
import { elementsAt, parseXml } from './xml.ts';

const BEARER = 'urn:oasis:names:tc:SAML:2.0:cm:bearer';
const CLAIMS = 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims';

/** What Entra ID, Okta and the LDAP schema call each attribute. */
const ATTRIBUTES = {
  email: ['email', 'mail', `${CLAIMS}/emailaddress`, 'urn:oid:0.9.2342.19200300.100.1.3'],
  first_name: ['firstName', 'givenName', `${CLAIMS}/givenname`, 'urn:oid:2.5.4.42'],
  last_name: ['lastName', 'sn', `${CLAIMS}/surname`, 'urn:oid:2.5.4.4'],
  groups: ['groups', 'http://schemas.microsoft.com/ws/2008/06/identity/claims/groups'],
};

/** Entra ID's name ID is by default the user principal name, which changes. This does not. */
const OBJECT_ID = 'http://schemas.microsoft.com/identity/claims/objectidentifier';

const GROUPS_WITHHELD = 'http://schemas.microsoft.com/claims/groups.link';

const rootOf = (response: string): Element | undefined => parseXml(Buffer.from(response, 'base64').toString());

export function isUnasked(response: string): boolean {
  return rootOf(response)?.hasAttribute('InResponseTo') === false;
}

/** Reads the signed assertion alone. The library checks neither the recipient nor that there is an end. */
function isAnswerTo(assertion: Element | undefined, exchange: Exchange): boolean {
  const confirmations = elementsAt(assertion, 'Subject', 'SubjectConfirmation');
  const fits = (confirmation: Element): boolean => {
    const [data] = elementsAt(confirmation, 'SubjectConfirmationData');
    return (
      confirmation.getAttribute('Method') === BEARER &&
      data?.getAttribute('Recipient') === exchange.addresses.callback &&
      data.getAttribute('InResponseTo') === requestId(exchange) &&
      Boolean(data.getAttribute('NotOnOrAfter'))
    );
  };
  return confirmations.length > 0 && confirmations.every(fits);
}

/** An attribute may come several times, as Keycloak's roles do. The library keeps only the last. */
function valuesIn(assertion: Element | undefined, name: string): string[] {
  const values = elementsAt(assertion, 'AttributeStatement', 'Attribute')
    .filter((attribute) => attribute.getAttribute('Name') === name)
    .flatMap((attribute) => elementsAt(attribute, 'AttributeValue'));
  return textsOf(values.map(({ textContent }) => textContent?.trim()));
}

/** The library words its own causes, in English. */
function refuse({ message }: Error): never {
  throw new Refusal(422, 'sign_on.refused', { values: { cause: String(message).slice(0, LIMITS.summaryLength) } });
}

export async function readResponse(
  exchange: Exchange,
  groupsClaim: string | null | undefined,
  response: string,
): Promise<Member> {
  const { provider, addresses } = exchange;
  const root = rootOf(response);
  if (!root) throw new Refusal(422, 'sign_on.not_a_response');
  if (elementsAt(root, 'EncryptedAssertion').length > 0) throw new Refusal(422, 'sign_on.encrypted');
  const { profile } = await partyTo(exchange).validatePostResponseAsync({ SAMLResponse: response }).catch(refuse);
  if (!profile) throw new Refusal(422, 'sign_on.not_a_response');

  const assertion = parseXml(profile.getAssertionXml?.() ?? '');
  const destination = root.getAttribute('Destination') || addresses.callback;
  if (destination !== addresses.callback || !isAnswerTo(assertion, exchange))
    throw new Refusal(422, 'sign_on.misaddressed');

  const values = (names: string[]): string[] => names.flatMap((name) => valuesIn(assertion, name));
  const nameId = profile.nameIDFormat?.endsWith(':transient') ? undefined : profile.nameID || undefined;
  const [objectId] = values([OBJECT_ID]);
  const subject = objectId ? `objectidentifier ${objectId}` : nameId;
  if (!subject) throw new Refusal(422, 'sign_on.no_subject');
  const groups = values(groupsClaim ? [groupsClaim] : ATTRIBUTES.groups);
  const withheld = groups.length === 0 && values([GROUPS_WITHHELD]).length > 0;
  return {
    issuer: provider.issuer,
    subject,
    nameId,
    email: email.safeParse(values(ATTRIBUTES.email)[0] ?? nameId).data,
    emailTrusted: true,
    first_name: nameFrom(values(ATTRIBUTES.first_name)[0]),
    last_name: nameFrom(values(ATTRIBUTES.last_name)[0]),
    groups: withheld ? undefined : groups,
  };
}
