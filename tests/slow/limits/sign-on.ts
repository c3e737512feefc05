import { MEGABYTE } from '#contract/constants.ts';
import { provisioner } from '../../support/provisioning.ts';
import { samlProvider } from '../../support/saml-provider.ts';
import type { Customer } from './capped-server.ts';
import { atMost, counted, type Entries, inUnits, list, text } from './entry.ts';

const PATH = '/account/sign-on';

function map({ admin, roleId: role_id }: Customer, rules: number) {
  const rule = (index: number) => ({ provider_group: `Group ${index}`, role_id });
  return admin.call('PUT', `${PATH}/mapping`, { rules: list(rules, rule), otherwise: { role_id } });
}

export async function directoryOf(customer: Customer) {
  await map(customer, 0);
  return provisioner(customer.admin);
}

/** Gives metadata of any length. */
async function paddedMetadata() {
  const provider = await samlProvider();
  provider.close();
  const metadata = provider.metadata();
  return (size: number) => metadata.replace('\n', ' '.repeat(size - metadata.length + 1));
}

export const signOn: Entries = {
  'LIMITS.mappingRules': atMost((customer) => (size) => map(customer, size)),
  'LIMITS.signOnDomains': atMost(async (customer) => {
    await map(customer, 0);
    await customer.admin.call('PUT', `${PATH}/draft`, { protocol: 'saml', metadata: (await paddedMetadata())(5000) });
    // As if the provider had passed its test.
    customer.sql('update sign_ons set connection = draft, draft = null where account_id = ?', customer.id);
    return (size) => customer.admin.call('PUT', PATH, { domains: list(size, (index) => `site${index}.example`) });
  }),
  'LIMITS.samlBytes': atMost(async ({ admin }) => {
    const metadata = await paddedMetadata();
    return (size) => admin.call('PUT', `${PATH}/draft`, { protocol: 'saml', metadata: metadata(size) });
  }),
  'LIMITS.samlMetadataBytes': atMost(
    async ({ admin, site }) => {
      const metadata = await paddedMetadata();
      return (size) => {
        site.pages['/metadata'] = metadata(size);
        return admin.call('PUT', `${PATH}/draft`, { protocol: 'saml', metadata: `${site.url}/metadata` });
      };
    },
    inUnits(MEGABYTE, 'MB'),
  ),
  'LIMITS.directoryTextLength': atMost(async (customer) => {
    const { call } = await directoryOf(customer);
    return (size) => call('POST', '/Groups', { displayName: text(size) });
  }),
  'LIMITS.directoryGroups': counted(
    async (customer) => {
      const { call } = await directoryOf(customer);
      return (count) => call('POST', '/Groups', { displayName: `Group ${count}` });
    },
    { table: 'directory_groups' },
  ),
  'LIMITS.scimOperations': atMost(async (customer) => {
    const { create, patch } = await directoryOf(customer);
    const id = await create('/Groups', { displayName: 'Group' });
    const rename = (index: number) => ({ op: 'replace', path: 'displayName', value: `Name ${index}` });
    return (size) => patch(`/Groups/${id}`, ...list(size, rename));
  }),
};
