import type { ReactElement } from 'react';
import { page } from '#features/forms/settings-form.css.ts';
import { useText } from '#features/host/host.ts';
import { Profile } from '#features/profile/profile.tsx';
import { title } from '#ui/layout.css.ts';
import { useConsole } from '../host.ts';

export function ProfilePage(): ReactElement {
  return (
    <div className={page}>
      <h1 className={title}>{useText()('shell.pages.profile')}</h1>
      <Profile onLanguage={useConsole().setLanguage} />
    </div>
  );
}
