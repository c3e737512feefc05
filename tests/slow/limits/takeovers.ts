import { DAY, HOUR } from '#contract/constants.ts';
import { pairedScreen } from '../../support/screen.ts';
import type { Customer } from './capped-server.ts';
import { atMost, counted, cutTo, type Entries, expectTaken, itemsOf, text } from './entry.ts';

async function sender({ admin }: Customer) {
  const devices = { resources: [(await pairedScreen(admin)).id] };
  return (length = HOUR, fields: object = {}) =>
    admin.post('/takeovers', { devices, text: 'Closed', until: new Date(Date.now() + length), ...fields });
}

export const takeovers: Entries = {
  'LIMITS.takeoverTextLength': atMost(async (customer) => {
    const send = await sender(customer);
    return (size) => send(HOUR, { text: text(size) });
  }),
  'LIMITS.takeoverDays': atMost(async (customer) => {
    const send = await sender(customer);
    return (days) => send(days * DAY);
  }),
  'LIMITS.runningTakeovers': counted(async (customer) => {
    const send = await sender(customer);
    return () => send();
  }),
  'LIMITS.endedTakeovers': cutTo(async (customer) => {
    const send = await sender(customer);
    let ended = 0;
    return async (count) => {
      for (; ended < count; ended++)
        await customer.admin.call('DELETE', `/takeovers/${expectTaken(await send()).resource.id}`);
      return (await customer.admin.get('/takeovers')).body.total;
    };
  }),
  'LIMITS.takeoverMessages': itemsOf('takeoverMessages', 'takeover_messages', { text: 'Closed' }),
};
