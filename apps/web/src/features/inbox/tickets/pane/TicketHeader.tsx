import { channelAbilities, type Ticket } from '@balcao/contracts';
import { Box, Button, ButtonBase, Stack, Typography } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import { navigate, useLanguage } from '../../../../client/index.ts';
import {
  ActionButton,
  ActionIcon,
  ActionMenu,
  hairline,
  HEADER_HEIGHT,
  onePane,
  phone,
  useTexts,
  visuallyHidden,
  writeNumber,
  type Action,
} from '../../../../ui/index.ts';
import { screensOf } from '../../../channels/slots/index.ts';
import { ContactAvatar, ForgeryMark, useContactName } from '../../../contacts/records/index.ts';
import { PresenceLine } from '../../typing/index.ts';
import { ticketActions } from '../slots.ts';
import { texts } from '../texts.ts';

interface Props {
  ticket: Ticket;
  actions: Action[];
  busy: boolean;
  panelOpen: boolean;
}

/** The header's least widths for a button, and for its word beside its icon. The menu has them all too. */
const ROOM = {
  main: { icon: 480, word: 480 },
  added: { icon: 560, word: 780 },
  occasional: { icon: 660, word: 900 },
};

function HeaderButton({
  action,
  room,
  disabled,
}: {
  action?: Action;
  room: keyof typeof ROOM;
  disabled?: boolean;
}) {
  if (!action) return null;
  const { icon, word } = ROOM[room];
  return (
    <Button
      variant="text"
      color="inherit"
      title={action.label}
      disabled={disabled}
      onClick={action.run}
      sx={{ gap: 1.5, px: 2, [`@container (width < ${icon}px)`]: { display: 'none' } }}
    >
      <action.icon />
      <Box component="span" sx={{ [`@container (width < ${word}px)`]: visuallyHidden }}>
        {action.label}
      </Box>
    </Button>
  );
}

export function TicketHeader({ ticket, actions, busy, panelOpen }: Props) {
  const t = useTexts(texts);
  const { contact, queue, protocol, subject } = ticket;
  const name = useContactName()(contact);
  const language = useLanguage();
  const screens = ticket.channel && !channelAbilities[ticket.channel].numbers && screensOf(ticket);
  const title = subject || name;
  const details = [
    subject && name,
    screens ? screens.label[language] : writeNumber(contact.number),
    queue?.name,
    t('protocol', { protocol }),
  ];
  const action = (id: string) => actions.find((offered) => offered.id === id);
  const resolve = action('resolve');
  return (
    <Stack
      direction="row"
      sx={{
        containerType: 'inline-size',
        alignItems: 'center',
        gap: 1,
        height: HEADER_HEIGHT,
        flexShrink: 0,
        pl: 5,
        pr: 2,
        borderBottom: hairline,
        [onePane]: { pl: 1, pr: 1 },
      }}
    >
      <ActionIcon
        label={t('back')}
        icon={ArrowLeft}
        onClick={() => navigate('/tickets')}
        sx={{ display: 'none', [onePane]: { display: 'flex' } }}
      />
      <Box sx={{ mr: 2, [phone]: { display: 'none' } }}>
        <ContactAvatar contact={contact} />
      </Box>
      <Box sx={{ flex: 1, minWidth: 0, position: 'relative' }}>
        <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
          <Typography variant="h2" noWrap title={subject || undefined}>
            {title}
          </Typography>
          {ticket.mayBeForged && <ForgeryMark />}
        </Stack>
        <Typography variant="caption" component="p" color="textSecondary" noWrap>
          <PresenceLine ticketId={ticket.id}>
            {details.filter((detail) => detail && detail !== title).join(' · ')}
          </PresenceLine>
        </Typography>
        <ButtonBase
          aria-label={t('contact')}
          onClick={action('contact')?.run}
          sx={{ position: 'absolute', inset: -3, display: 'none', [phone]: { display: 'block' } }}
        />
      </Box>
      {ticketActions.entries.map(
        ({ id, isInHeader }) => isInHeader && <HeaderButton key={id} action={action(id)} room="added" />,
      )}
      {!ticket.isSnoozed && <HeaderButton action={action('snooze')} room="occasional" />}
      <HeaderButton action={action('return')} room="occasional" disabled={busy} />
      <HeaderButton action={action('transfer')} room="main" />
      {resolve && (
        <Button startIcon={<resolve.icon />} disabled={busy} onClick={resolve.run} sx={{ mx: 1 }}>
          {resolve.label}
        </Button>
      )}
      <ActionButton
        action={action('contact')}
        aria-expanded={panelOpen}
        color={panelOpen ? 'primary' : 'default'}
        sx={{ [phone]: { display: 'none' } }}
      />
      <ActionMenu label={t('options')} actions={actions} />
    </Stack>
  );
}
