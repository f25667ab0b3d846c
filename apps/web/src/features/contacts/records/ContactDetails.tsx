import { can, hasFeature } from '@balcao/contracts';
import { Button, Skeleton, Stack, Typography } from '@mui/material';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useUser } from '../../../client/index.ts';
import { ErrorState, Loading, Notice, useTexts, writeNumber } from '../../../ui/index.ts';
import { BlockButton } from './BlockButton.tsx';
import { ContactAvatar } from './ContactAvatar.tsx';
import { ContactFacts } from './ContactFacts.tsx';
import ContactDialog from './form/ContactDialog.tsx';
import { OptOutButton } from './OptOutButton.tsx';
import { texts } from './texts.ts';
import { useContactName } from './useContactName.ts';
import { useFullContact } from './useFullContact.ts';

const skeleton = (
  <Stack sx={{ alignItems: 'center', gap: 2, p: 4 }}>
    <Skeleton variant="circular" width={64} height={64} />
    <Skeleton width="50%" />
    <Skeleton width="40%" />
  </Stack>
);

/** The top of a ticket's side panel. */
export default function ContactDetails({ contactId }: { contactId: number }) {
  const t = useTexts(texts);
  const user = useUser();
  const manages = can(user, 'contacts.manage');
  const hasCampaigns = manages && hasFeature(user.company, 'useCampaigns');
  const nameOf = useContactName();
  const { data: contact, error, refetch } = useFullContact(contactId);
  const [editingId, setEditingId] = useState<number>();
  if (!contact) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading>{skeleton}</Loading>;

  const number = writeNumber(contact.number) || t(contact.isGroup ? 'group' : 'hiddenNumber');
  return (
    <Stack sx={{ gap: 4, p: 4 }}>
      <Stack sx={{ alignItems: 'center', textAlign: 'center', overflowWrap: 'anywhere' }}>
        <ContactAvatar contact={contact} size={64} />
        <Typography variant="h2" component="p" sx={{ mt: 2 }}>
          {nameOf(contact)}
        </Typography>
        {number !== nameOf(contact) && <Typography color="textSecondary">{number}</Typography>}
        <Stack direction="row" sx={{ gap: 2, mt: 3 }}>
          <Button startIcon={<Pencil />} disabled={!manages} onClick={() => setEditingId(contactId)}>
            {t('edit')}
          </Button>
          {manages && !contact.isGroup && !contact.hasHiddenTickets && (
            <BlockButton key={contactId} contact={contact} />
          )}
        </Stack>
        {hasCampaigns && !contact.isGroup && <OptOutButton key={contactId} contact={contact} />}
      </Stack>
      {contact.isBlocked && <Notice tone="warning">{t('isBlocked')}</Notice>}
      <ContactFacts contact={contact} />
      {editingId === contactId && <ContactDialog contact={contact} onClose={() => setEditingId(undefined)} />}
    </Stack>
  );
}
