import { api, users, type User } from '@balcao/contracts';
import { Stack } from '@mui/material';
import { UsersRound } from 'lucide-react';
import { useUser } from '../../../client/index.ts';
import { InitialsAvatar, Pill, ResourcePage, sharedTexts, useTexts } from '../../../ui/index.ts';
import { InviteButton, PendingInvitations } from '../invitations/index.ts';
import { QueueLabels, UnstaffedWarning } from '../queues/index.ts';
import { managesStore, useOwnStores } from '../stores/index.ts';
import { texts } from './texts.ts';
import { UserFields } from './UserFields.tsx';

export default function UsersPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const me = useUser();
  const ownStores = useOwnStores();
  // The server also refuses one whose role or queues go beyond the user's own, and says so.
  const mayTouch = ({ super: isSuper, storeIds }: User) =>
    (me.super || !isSuper) &&
    (storeIds.length > 0 ? storeIds : [null]).every((storeId) => managesStore(me, storeId));
  const storesOf = ({ storeIds }: User) =>
    ownStores
      .filter(({ id }) => storeIds.includes(id))
      .map(({ name }) => name)
      .join(', ');
  return (
    <ResourcePage
      resource={users}
      updateEndpoint={api.users.update}
      texts={texts}
      icon={<UsersRound />}
      nameOf={(user) => user.name}
      tools={<InviteButton />}
      may={{ edit: mayTouch, remove: (user) => user.id !== me.id && mayTouch(user) }}
      columns={[
        {
          header: shared('name'),
          cell: (user) => (
            <Stack direction="row" sx={{ alignItems: 'center', gap: 2, fontWeight: 500 }}>
              <InitialsAvatar name={user.name} size={24} />
              <span>
                {user.name}
                {!user.active && <Pill>{t('inactive')}</Pill>}
              </span>
            </Stack>
          ),
        },
        { header: shared('email'), cell: (user) => user.email },
        {
          header: t('profile'),
          cell: (user) => [user.role?.name ?? t(user.profile), storesOf(user)].filter(Boolean).join(' · '),
        },
        {
          header: t('queues'),
          cell: (user) => <QueueLabels queues={user.queues} />,
          width: 320,
          wideOnly: true,
        },
      ]}
      draftOf={(user) => ({
        name: user?.name ?? '',
        email: user?.email ?? '',
        password: '',
        ...(user?.id === me.id && { currentPassword: '' }),
        profile: user?.profile ?? 'user',
        roleId: user?.roleId ?? null,
        storeIds: (user ?? me).storeIds,
        queueIds: user?.queues.map(({ id }) => id) ?? [],
        whatsappId: user?.whatsappId ?? null,
        allTicket: user?.allTicket ?? 'desabled',
        active: user?.active ?? true,
        ...(me.super && { super: user?.super ?? false }),
      })}
      fields={UserFields}
    >
      <UnstaffedWarning />
      <PendingInvitations />
    </ResourcePage>
  );
}
