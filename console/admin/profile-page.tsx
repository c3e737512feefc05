import type { ReactElement } from 'react';
import { useText } from '#features/host/host.ts';
import { Profile } from '#features/profile/profile.tsx';
import { classes } from '#ui/classes.ts';
import { title } from '#ui/layout.css.ts';
import { useConsole } from '../host.ts';
import * as css from './shell.css.ts';

export function ProfilePage(): ReactElement {
  return (
    <div className={classes(css.page, css.narrow)}>
      <h1 className={title}>{useText()('shell.pages.profile')}</h1>
      <Profile onLanguage={useConsole().setLanguage} />
    </div>
  );
}
