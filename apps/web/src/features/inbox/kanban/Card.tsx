import { can, type Ticket } from '@balcao/contracts';
import { useDraggable } from '@dnd-kit/core';
import { Box, IconButton, Menu, MenuItem, Stack, Typography } from '@mui/material';
import { ArrowLeftRight, GripVertical, MessageSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useUser } from '../../../client/index.ts';
import {
  ActionIcon,
  color,
  DotLabel,
  floatingShadow,
  hairline,
  useTexts,
  writeNumber,
} from '../../../ui/index.ts';
import { ContactAvatar, useContactName } from '../../contacts/records/index.ts';
import { MessagePreview } from '../messages/index.ts';
import type { Lane } from './cards.ts';
import { texts } from './texts.ts';

interface Props {
  ticket: Ticket;
  lane: Lane;
  lanes: Lane[];
  onMove: (ticket: Ticket, to: Lane) => void;
}

/** A pointer drags it from anywhere, the keyboard from its grip. Its menu moves it with no dragging at all. */
export function Card({ ticket, lane, lanes, onMove }: Props) {
  const t = useTexts(texts);
  const name = useContactName()(ticket.contact);
  const mayMove = can(useUser(), 'tickets.manage');
  const [menuAnchor, setMenuAnchor] = useState<HTMLElement>();
  const { setNodeRef, setActivatorNodeRef, listeners, attributes, isDragging } = useDraggable({
    id: ticket.id,
    data: { card: ticket, from: lane.id },
    disabled: !mayMove,
  });

  return (
    <Box sx={{ px: 2, pb: 2 }}>
      <Box
        ref={setNodeRef}
        {...listeners}
        sx={{
          opacity: isDragging ? 0.4 : 1,
          cursor: mayMove ? 'grab' : undefined,
          touchAction: 'manipulation',
          userSelect: 'none',
        }}
      >
        <CardFace
          ticket={ticket}
          grip={
            mayMove && (
              <IconButton
                ref={setActivatorNodeRef}
                {...attributes}
                aria-roledescription={undefined}
                aria-label={t('drag', { name })}
                sx={{ cursor: 'inherit' }}
              >
                <GripVertical />
              </IconButton>
            )
          }
        >
          {mayMove && lanes.length > 1 && (
            <ActionIcon
              label={t('move', { name })}
              icon={ArrowLeftRight}
              onClick={({ currentTarget }) => setMenuAnchor(currentTarget)}
            />
          )}
          <IconButton
            aria-label={t('open', { name })}
            data-tooltip={t('open', { name })}
            component={Link}
            to={`/tickets/${ticket.uuid}`}
            draggable={false}
          >
            <MessageSquare />
          </IconButton>
        </CardFace>
      </Box>
      {menuAnchor && (
        <Menu open anchorEl={menuAnchor} onClose={() => setMenuAnchor(undefined)}>
          {lanes
            .filter(({ id }) => id !== lane.id)
            .map((other) => (
              <MenuItem
                key={other.id}
                onClick={() => {
                  setMenuAnchor(undefined);
                  onMove(ticket, other);
                }}
              >
                <DotLabel name={other.name} color={other.tag?.color ?? color('divider')} />
              </MenuItem>
            ))}
        </Menu>
      )}
    </Box>
  );
}

export function CardFace({
  ticket,
  grip,
  isLifted,
  children,
}: {
  ticket: Ticket;
  grip?: ReactNode;
  isLifted?: boolean;
  children?: ReactNode;
}) {
  const t = useTexts(texts);
  const { id, contact, user, lastMessage, lastMessageType } = ticket;
  const name = useContactName()(contact);
  return (
    <Stack
      component="article"
      aria-label={name}
      sx={{
        gap: 1,
        pt: 2,
        pr: 1,
        pb: 1,
        pl: 3,
        border: hairline,
        borderRadius: '8px',
        bgcolor: 'background.paper',
        ...(isLifted && { boxShadow: floatingShadow, cursor: 'grabbing' }),
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
        <ContactAvatar contact={contact} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography noWrap sx={{ fontWeight: 600 }}>
            {name}
          </Typography>
          <Typography variant="caption" component="p" color="textSecondary" noWrap>
            {contact.number && writeNumber(contact.number)}
          </Typography>
        </Box>
        {grip}
      </Stack>
      <Typography component="div" color="textSecondary" noWrap sx={{ pr: 2, minHeight: 20 }}>
        <MessagePreview mediaType={lastMessageType} text={lastMessage} />
      </Typography>
      <Stack direction="row" sx={{ alignItems: 'center', minHeight: 32 }}>
        <Typography variant="caption" color="textSecondary" noWrap sx={{ flex: 1 }}>
          #{id} · {user?.name ?? t('waiting')}
        </Typography>
        {children}
      </Stack>
    </Stack>
  );
}
