import type { Ticket } from '@balcao/contracts';
import { Box, Button, Skeleton, Stack } from '@mui/material';
import { lazy, Suspense, useRef, type DragEvent } from 'react';
import { ErrorState, Loading, Notice, useActions, useTexts } from '../../../../ui/index.ts';
import { Thread } from '../../messages/index.ts';
import { usePresence } from '../../typing/index.ts';
import { usePaneActions } from '../actions/usePaneActions.ts';
import { PANEL_WIDTH, useSidePanel } from '../panel/useSidePanel.ts';
import { texts } from '../texts.ts';
import { useSnoozeText } from '../useSnoozeText.ts';
import { useTicketActions } from '../useTicketActions.ts';
import { ReplyArea } from './ReplyArea.tsx';
import { TicketHeader } from './TicketHeader.tsx';
import { useMarkRead } from './useMarkRead.ts';
import { useOpenTicket } from './useOpenTicket.ts';

const SidePanel = lazy(() => import('../panel/SidePanel.tsx'));

/** Key it by `uuid`. */
export function TicketPane({ uuid }: { uuid: string }) {
  const { data: ticket, error, refetch } = useOpenTicket(uuid);
  if (ticket) return <Conversation ticket={ticket} />;
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading>
      <Skeleton width={200} sx={{ m: 4 }} />
    </Loading>
  );
}

/** While no composer takes a dropped file, the browser would open it in place of the inbox. */
function keepPage(event: DragEvent): void {
  if (event.dataTransfer.types.includes('Files')) event.preventDefault();
}

function Conversation({ ticket }: { ticket: Ticket }) {
  const onShown = useMarkRead(ticket);
  usePresence(ticket.id);
  const column = useRef<HTMLDivElement>(null);
  const panel = useSidePanel();
  const { actions, busy } = usePaneActions(ticket, {
    focusComposer: () => column.current?.querySelector('textarea')?.focus(),
    togglePanel: panel.toggle,
  });
  useActions(actions);

  return (
    <Stack direction="row" sx={{ flex: 1, minHeight: 0 }} onDragOver={keepPage} onDrop={keepPage}>
      <Stack ref={column} sx={{ flex: 1, minWidth: 0 }}>
        <TicketHeader ticket={ticket} actions={actions} busy={busy} panelOpen={panel.open} />
        {ticket.isSnoozed && <SnoozeNotice ticket={ticket} />}
        <Thread ticket={ticket} onShown={onShown} />
        <ReplyArea ticket={ticket} />
      </Stack>
      {panel.open && (
        <Suspense fallback={panel.docked && <Box sx={{ width: PANEL_WIDTH }} />}>
          <SidePanel ticket={ticket} docked={panel.docked} onClose={panel.toggle} />
        </Suspense>
      )}
    </Stack>
  );
}

function SnoozeNotice({ ticket }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const snoozeText = useSnoozeText();
  const { wake, busy } = useTicketActions(ticket);
  const button = (
    <Button size="small" loading={busy} onClick={wake}>
      {t('wake')}
    </Button>
  );
  return (
    <Box sx={{ p: 2 }}>
      <Notice tone="info" action={button}>
        {snoozeText(ticket)}
      </Notice>
    </Box>
  );
}
