import { X509Certificate } from 'node:crypto';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { isSecureAddress } from './addresses.ts';
import { elementsAt, parseXml } from './xml.ts';

const REDIRECT_BINDING = 'urn:oasis:names:tc:SAML:2.0:bindings:HTTP-Redirect';

export interface SamlProvider {
  issuer: string;
  entryPoint: string;
  /** In PEM. There are several while one replaces another. */
  certificates: string[];
}

function certificateIn({ textContent }: Element): string[] {
  try {
    return [new X509Certificate(Buffer.from(textContent ?? '', 'base64')).toString()];
  } catch {
    return [];
  }
}

export function parseMetadata(xml: string): SamlProvider {
  const root = parseXml(xml.trim());
  const entities = root?.localName === 'EntityDescriptor' ? [root] : elementsAt(root, 'EntityDescriptor');
  const [descriptor, another] = entities.flatMap((entity) => elementsAt(entity, 'IDPSSODescriptor'));
  const issuer = (descriptor?.parentNode as Element | undefined)?.getAttribute('entityID');
  if (!issuer || another) throw new Refusal(422, 'sign_on.not_metadata');

  const entryPoint = elementsAt(descriptor, 'SingleSignOnService')
    .find((service) => service.getAttribute('Binding') === REDIRECT_BINDING)
    ?.getAttribute('Location');
  if (!entryPoint || !isSecureAddress(entryPoint)) throw new Refusal(422, 'sign_on.no_entry_point');

  const certificates = elementsAt(descriptor, 'KeyDescriptor')
    .filter((key) => key.getAttribute('use') !== 'encryption')
    .flatMap((key) => elementsAt(key, 'KeyInfo', 'X509Data', 'X509Certificate'))
    .flatMap(certificateIn);
  if (certificates.length === 0) throw new Refusal(422, 'sign_on.no_certificate');
  return { issuer, entryPoint, certificates };
}
