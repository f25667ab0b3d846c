import { can, hasFeature } from '@balcao/contracts';
import { Button, Link, Skeleton, Stack, Typography } from '@mui/material';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useUser } from '../../../../client/index.ts';
import { ErrorState, Loading, Notice, useTexts, writeNumber } from '../../../../ui/index.ts';
import { ContactAvatar } from '../ContactAvatar.tsx';
import ContactDialog from '../form/ContactDialog.tsx';
import { texts as contactTexts } from '../texts.ts';
import { useContactName } from '../useContactName.ts';
import { useFullContact } from '../useFullContact.ts';
import { BlockButton } from './BlockButton.tsx';
import { Consent } from './Consent.tsx';
import { ContactTags } from './ContactTags.tsx';
import { Properties } from './Properties.tsx';
import { texts } from './texts.ts';

const skeleton = (
  <Stack sx={{ alignItems: 'center', gap: 2, p: 4 }}>
    <Skeleton variant="circular" width={64} height={64} />
    <Skeleton width="50%" />
    <Skeleton width="40%" />
  </Stack>
);

/** The same on the contact's page and in a ticket's side panel. */
export default function ContactDetails({ contactId, isOnPage }: { contactId: number; isOnPage?: boolean }) {
  const t = useTexts({ ...contactTexts, openPage: texts.openPage });
  const user = useUser();
  const manages = can(user, 'contacts.manage');
  const nameOf = useContactName();
  const { data: contact, error, refetch } = useFullContact(contactId);
  const [editingId, setEditingId] = useState<number>();
  if (!contact) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading>{skeleton}</Loading>;

  const isHidden = contact.identities.some(({ isPrimary }) => isPrimary);
  const number =
    writeNumber(contact.number) || (contact.isGroup ? t('group') : isHidden && t('hiddenNumber'));
  return (
    <Stack key={contactId} sx={{ gap: 3, p: 4 }}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 3, overflowWrap: 'anywhere' }}>
        <ContactAvatar contact={contact} size={48} />
        <div>
          <Typography variant="h2" component="p">
            {nameOf(contact)}
          </Typography>
          {number && number !== nameOf(contact) && <Typography color="textSecondary">{number}</Typography>}
          {!isOnPage && (
            <Link component={RouterLink} to={`/contacts/${contactId}`}>
              {t('openPage')}
            </Link>
          )}
        </div>
      </Stack>
      {manages && (
        <Stack direction="row" sx={{ gap: 2 }}>
          <Button startIcon={<Pencil />} onClick={() => setEditingId(contactId)}>
            {t('edit')}
          </Button>
          {!contact.isGroup && !contact.hasHiddenTickets && <BlockButton contact={contact} />}
        </Stack>
      )}
      {contact.isBlocked && <Notice tone="warning">{t('isBlocked')}</Notice>}
      <Properties contact={contact} isOnPage={isOnPage} />
      <ContactTags contact={contact} />
      {manages && !contact.isGroup && hasFeature(user.company, 'useCampaigns') && (
        <Consent contact={contact} />
      )}
      {editingId === contactId && <ContactDialog contact={contact} onClose={() => setEditingId(undefined)} />}
    </Stack>
  );
}
