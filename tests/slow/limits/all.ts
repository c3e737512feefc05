import { accounts } from './accounts.ts';
import { ads } from './ads.ts';
import { approvals } from './approvals.ts';
import { campaigns } from './campaigns.ts';
import { content } from './content.ts';
import { devices } from './devices.ts';
import { elsewhere } from './elsewhere.ts';
import type { Entries } from './entry.ts';
import { forms } from './forms.ts';
import { media } from './media.ts';
import { outside } from './outside.ts';
import { plugins } from './plugins.ts';
import { rates } from './rates.ts';
import { requests } from './requests.ts';
import { rooms } from './rooms.ts';
import { sheets } from './sheets.ts';
import { signOn } from './sign-on.ts';
import { sockets } from './sockets.ts';
import { takeovers } from './takeovers.ts';
import { uploads } from './uploads.ts';

export const ENTRIES: Entries = {
  ...requests,
  ...sockets,
  ...accounts,
  ...signOn,
  ...devices,
  ...approvals,
  ...content,
  ...campaigns,
  ...takeovers,
  ...media,
  ...uploads,
  ...sheets,
  ...outside,
  ...plugins,
  ...rooms,
  ...forms,
  ...ads,
  ...rates,
  ...elsewhere,
};
