import { can, type Ticket } from '@balcao/contracts';
import { Box, Drawer, Stack, Typography } from '@mui/material';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUser } from '../../../../client/index.ts';
import {
  ActionIcon,
  hairline,
  HEADER_HEIGHT,
  sharedTexts,
  SlotContent,
  useTexts,
} from '../../../../ui/index.ts';
import { ContactDetails, contactSections } from '../../../contacts/records/index.ts';
import { ticketSections } from '../slots.ts';
import { texts as ticketTexts } from '../texts.ts';
import { OtherTickets } from './OtherTickets.tsx';
import { texts } from './texts.ts';
import { TicketTags } from './TicketTags.tsx';
import { PANEL_WIDTH } from './useSidePanel.ts';

interface Props {
  ticket: Ticket;
  /** Beside the thread, rather than over it. */
  docked: boolean;
  onClose: () => void;
}

export default function SidePanel({ ticket, docked, onClose }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const title = useTexts(ticketTexts)('contact');
  const user = useUser();
  const panel = (
    <Stack
      component="aside"
      aria-label={title}
      sx={{ width: PANEL_WIDTH, flexShrink: 0, height: '100%', borderLeft: hairline }}
    >
      <Stack
        direction="row"
        sx={{
          alignItems: 'center',
          height: HEADER_HEIGHT,
          flexShrink: 0,
          pl: 4,
          pr: 2,
          borderBottom: hairline,
        }}
      >
        <Typography variant="h2" sx={{ flex: 1 }}>
          {title}
        </Typography>
        <ActionIcon label={shared('close')} icon={X} onClick={onClose} />
      </Stack>
      <Box sx={{ flex: 1, overflowY: 'auto' }}>
        {can(user, 'contacts.read') && <ContactDetails contactId={ticket.contactId} />}
        {can(user, 'tickets.manage') && (
          <Section title={t('tags')}>
            <TicketTags ticket={ticket} />
          </Section>
        )}
        <SlotContent slot={contactSections} props={{ contactId: ticket.contactId }} />
        <SlotContent slot={ticketSections} props={{ ticket }} />
        <Section title={t('history')}>
          <OtherTickets ticket={ticket} />
        </Section>
      </Box>
    </Stack>
  );
  if (docked) return panel;
  return (
    <Drawer open anchor="right" onClose={onClose} slotProps={{ paper: { 'aria-label': title } }}>
      {panel}
    </Drawer>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box sx={{ p: 4, borderTop: hairline }}>
      <Typography component="h3" sx={{ mb: 2, fontWeight: 600 }}>
        {title}
      </Typography>
      {children}
    </Box>
  );
}
