import { Mail, ShieldOff, Trash2, UserCheck, UserCog, Users, UsersRound, UserX } from 'lucide';
import type { ReactElement } from 'react';
import type { User } from '#contract/schemas/people.ts';
import type { FormValues } from '#features/kit/forms/form.tsx';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { isInPerson } from '#features/kit/host/in-person.ts';
import { showInvited } from '#features/kit/mail/invited.ts';
import { NoMailWarning } from '#features/kit/mail/no-mail.tsx';
import { returnPageOf } from '#features/kit/mail/return-page.ts';
import { useSendsMail } from '#features/kit/mail/sends-mail.ts';
import { confirming } from '#features/kit/operations/confirming.tsx';
import { OperationDialog, useSavedToast } from '#features/kit/operations/operation-dialog.tsx';
import { saveItem } from '#features/kit/operations/save-item.ts';
import { addButton } from '#features/kit/table/add-button.tsx';
import { LinkCell, TextCell } from '#features/kit/table/cells.tsx';
import { editAction } from '#features/kit/table/edit-action.ts';
import type { Action, ActionProps, Section } from '#features/kit/table/section.ts';
import { Badge } from '#ui/badge.tsx';
import { AccessFields, GroupField, RoleField, userChangeOf } from './access-fields.tsx';
import { LanguageField, PersonFields } from './person-fields.tsx';

const nameOf = ({ first_name, last_name }: User): string => `${first_name} ${last_name}`;

export function UserBadges({ item }: { item: User }): ReactElement {
  const t = useText();
  return (
    <>
      <Badge type={({ active: 'active', invited: 'pending', disabled: 'disabled' } as const)[item.status]}>
        {t(`people.states.${item.status}`)}
      </Badge>
      {item.primary && <Badge>{t('people.primary')}</Badge>}
    </>
  );
}

function InviteDialog({ onClose }: { onClose(): void }): ReactElement {
  const host = useHost();
  const t = useText();
  async function invite(values: FormValues): Promise<void> {
    const { email } = await saveItem<User>(host, 'users', undefined, {
      ...userChangeOf(values),
      ...returnPageOf(host),
    });
    showInvited(host, email);
  }
  return (
    <FormDialog
      title={t('people.invite')}
      submitLabel={t('people.send_invitation')}
      onSubmit={invite}
      onClose={onClose}
    >
      <NoMailWarning />
      <PersonFields />
      <LanguageField initial={host.language.value} />
      <AccessFields />
    </FormDialog>
  );
}

function InviteAgainDialog(props: ActionProps<User>): ReactElement {
  const host = useHost();
  const t = useText();
  const title = t('people.invite_again');
  const outcome = useSendsMail() ? 'people.invited' : 'people.invited_unsent';
  return (
    <OperationDialog
      {...props}
      title={title}
      submitLabel={title}
      operation="invite"
      data={() => returnPageOf(host)}
      toast={() => ({ title: t(outcome, { email: props.target.item?.email ?? '' }) })}
    >
      <NoMailWarning />
      <p>{t('people.invite_again_text')}</p>
    </OperationDialog>
  );
}

function assigning(
  label: 'people.role' | 'people.group',
  icon: Action<User>['icon'],
  Field: (props: object) => ReactElement,
): Action<User> {
  return {
    label,
    icon,
    group: 'edit',
    quick: true,
    permission: 'edit_users',
    Dialog: (props) => (
      <OperationDialog
        {...props}
        title={useText()(label)}
        operation="patchMulti"
        data={userChangeOf}
        toast={useSavedToast()}
      >
        <Field />
      </OperationDialog>
    ),
  };
}

const switching = { permission: 'edit_users', operation: 'patchMulti' } as const;

export const usersSection: Section<User> = {
  name: 'users',
  path: '/users',
  icon: Users,
  texts: {
    title: 'shell.settings.users',
    count: 'people.users.count',
    search: 'people.users.search',
    emptyTitle: 'common.no_results_found',
    emptyText: 'people.invite',
  },
  label: (item) => nameOf(item as User),
  sorting: { id: 'name', desc: false },
  alsoOn: ['roles', 'groups'],
  columns: [
    {
      id: 'name',
      label: 'people.name',
      width: 200,
      sortable: true,
      Cell: ({ item }) => (
        <LinkCell to={{ name: 'page', section: 'users', id: item.id }} permission="edit_users" text={nameOf(item)} />
      ),
    },
    {
      id: 'email',
      label: 'auth.email',
      width: 240,
      sortable: true,
      Cell: ({ item }) => <TextCell text={item.email} />,
    },
    { id: 'status', label: 'people.status', width: 190, sortable: true, Cell: UserBadges },
    { id: 'role', label: 'people.role', Cell: ({ item }) => <TextCell text={item.role.name} /> },
    { id: 'group', label: 'people.group', Cell: ({ item }) => <TextCell text={item.group?.name} /> },
    {
      id: 'external_id',
      label: 'people.external_id',
      hidden: true,
      Cell: ({ item }) => <TextCell text={item.external_id ?? ''} />,
    },
  ],
  filterable: [
    { id: 'name', label: 'people.name', kind: 'text' },
    { id: 'email', label: 'auth.email', kind: 'text' },
    {
      id: 'status',
      label: 'people.status',
      kind: {
        choices: {
          active: 'people.states.active',
          invited: 'people.states.invited',
          disabled: 'people.states.disabled',
        },
      },
    },
    { id: 'role', label: 'people.role', kind: 'text', suggest: 'roles' },
    { id: 'group', label: 'people.group', kind: 'text', suggest: 'groups' },
  ],
  actions: [
    editAction('users', 'edit_users'),
    assigning('people.role', UserCog, RoleField),
    assigning('people.group', UsersRound, GroupField),
    {
      label: 'people.invite_again',
      icon: Mail,
      group: 'edit',
      permission: 'add_users',
      available: ({ item }) => item?.email_confirmed === false && item.status !== 'disabled',
      Dialog: InviteAgainDialog,
    },
    confirming({
      ...switching,
      label: 'people.enable',
      text: 'people.enable_text',
      icon: UserCheck,
      group: 'edit',
      data: { disabled: false },
      available: ({ item }) => !item || item.status === 'disabled',
    }),
    confirming({
      label: 'people.reset',
      text: 'people.reset_text',
      icon: ShieldOff,
      group: 'danger',
      permission: 'reset_security',
      operation: 'reset-security',
      available: ({ item }, host) => item?.status !== 'invited' && isInPerson(host),
    }),
    confirming({
      ...switching,
      label: 'people.disable',
      text: 'people.disable_text',
      icon: UserX,
      group: 'danger',
      data: { disabled: true },
      available: ({ item }) => item?.status !== 'disabled' && !item?.primary,
    }),
    confirming({
      label: 'people.remove',
      text: 'people.remove_text',
      icon: Trash2,
      group: 'danger',
      permission: 'delete_users',
      operation: 'delete',
      available: ({ item }) => !item?.primary,
    }),
  ],
  Summary: UserBadges,
  Add: addButton('people.invite', 'add_users', InviteDialog),
};
