import { can } from '@balcao/contracts';
import { Box, Button } from '@mui/material';
import { ArrowLeft, MessageSquarePlus } from 'lucide-react';
import { Link, useLocation, useNavigate, useParams } from 'react-router-dom';
import { useLiveEvent, useUser } from '../../../client/index.ts';
import { ErrorState, hairline, onePane, Page, SlotContent, useTexts } from '../../../ui/index.ts';
import { ContactDetails, contactSections, useContactName, useFullContact } from '../records/index.ts';
import { texts } from './texts.ts';
import { Timeline } from './Timeline.tsx';

export default function ContactPage() {
  const t = useTexts(texts);
  const user = useUser();
  const nameOf = useContactName();
  const navigate = useNavigate();
  const contactId = Number(useParams().contactId);
  const { data: contact, error, refetch } = useFullContact(contactId);
  const isFromList = useLocation().state === 'list';
  const goBack = () => void (isFromList ? navigate(-1) : navigate('/contacts'));
  useLiveEvent('contact', (event) => event.action === 'delete' && event.contactId === contactId && goBack());

  return (
    <Page
      title={contact ? nameOf(contact) : t('contact')}
      tools={
        <>
          <Button startIcon={<ArrowLeft />} onClick={goBack}>
            {t('back')}
          </Button>
          {contact && can(user, 'tickets.manage') && (
            <Button
              variant="contained"
              component={Link}
              to={`/tickets?newFor=${contactId}`}
              startIcon={<MessageSquarePlus />}
            >
              {t('write')}
            </Button>
          )}
        </>
      }
    >
      {error && !contact ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: '380px minmax(0, 1fr)',
            alignItems: 'start',
            gap: 6,
            [onePane]: { gridTemplateColumns: 'minmax(0, 1fr)' },
          }}
        >
          <Box sx={{ border: hairline, borderRadius: '10px' }}>
            <ContactDetails contactId={contactId} isOnPage />
            <SlotContent slot={contactSections} props={{ contactId }} />
          </Box>
          <Timeline contactId={contactId} />
        </Box>
      )}
    </Page>
  );
}
