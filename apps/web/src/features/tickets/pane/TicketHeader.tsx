import type { Ticket } from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import {
  ActionIcon,
  hairline,
  HEADER_HEIGHT,
  InitialsAvatar,
  onePane,
  phone,
  useTexts,
} from '../../../ui/index.ts';
import { useContactName, writeNumber } from '../../contacts/index.ts';
import { texts } from '../texts.ts';
import { TicketActions } from './TicketActions.tsx';

export function TicketHeader({ ticket }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const { contact, queue, protocol } = ticket;
  const name = useContactName()(contact);
  const details = [writeNumber(contact.number), queue?.name, t('protocol', { protocol })];
  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        gap: 2,
        height: HEADER_HEIGHT,
        flexShrink: 0,
        pl: 5,
        pr: 2,
        borderBottom: hairline,
        [onePane]: { pl: 2, gap: 1 },
      }}
    >
      <ActionIcon
        label={t('back')}
        icon={ArrowLeft}
        onClick={() => void navigate('/tickets')}
        sx={{ display: 'none', [onePane]: { display: 'flex' } }}
      />
      <Box sx={{ mr: 1, [phone]: { display: 'none' } }}>
        <InitialsAvatar name={contact.name} src={contact.profilePicUrl} />
      </Box>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="h2" noWrap>
          {name}
        </Typography>
        <Typography variant="caption" component="p" color="textSecondary" noWrap>
          {details.filter((detail) => detail && detail !== name).join(' · ')}
        </Typography>
      </Box>
      <TicketActions ticket={ticket} />
    </Stack>
  );
}
