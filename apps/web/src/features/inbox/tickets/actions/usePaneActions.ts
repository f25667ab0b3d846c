import { can, type Ticket } from '@balcao/contracts';
import {
  AlarmClock,
  AlarmClockOff,
  ArrowRightLeft,
  Check,
  Hand,
  MessageSquareText,
  PanelRight,
  Tag,
  Trash2,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { useLanguage, useUser } from '../../../../client/index.ts';
import { useTexts, type Action } from '../../../../ui/index.ts';
import { openDialog, type PlainDialog } from '../dialogs/openDialog.ts';
import { ticketActions } from '../slots.ts';
import { texts } from '../texts.ts';
import { useTicketActions } from '../useTicketActions.ts';

interface Pane {
  focusComposer: () => void;
  togglePanel: () => void;
}

/** All that can be done to the open ticket as it now stands. */
export function usePaneActions(ticket: Ticket, { focusComposer, togglePanel }: Pane) {
  const t = useTexts(texts);
  const language = useLanguage();
  const me = useUser();
  const { take, giveBack, resolve, wake, busy } = useTicketActions(ticket);
  const { status, isSnoozed } = ticket;

  const dialog = (kind: PlainDialog) => () => openDialog({ kind, ticket });
  const action = (id: string, label: keyof typeof texts, icon: LucideIcon, run: () => void): Action => ({
    id,
    label: t(label),
    icon,
    group: 'ticket',
    run,
  });

  const added = ticketActions.entries
    .filter((entry) => entry.useHasChoices?.() !== false && entry.isOffered(me, ticket))
    .map((entry): Action => ({
      id: entry.id,
      label: entry.label[language],
      icon: entry.icon,
      group: 'ticket',
      run: () => openDialog({ kind: 'added', ticket, dialog: entry.dialog }),
    }));

  const answering =
    status === 'open'
      ? action('reply', 'reply', MessageSquareText, focusComposer)
      : action('accept', status === 'closed' ? 'reopen' : 'accept', Hand, take);
  const moves = [
    status !== 'closed' && action('resolve', 'resolve', Check, resolve),
    action('transfer', 'transfer', ArrowRightLeft, dialog('transfer')),
    status === 'open' && action('return', 'return', Undo2, giveBack),
    isSnoozed
      ? action('snooze', 'wake', AlarmClockOff, wake)
      : status !== 'closed' && action('snooze', 'snooze', AlarmClock, dialog('snooze')),
  ];
  const manages = can(me, 'tickets.manage');
  const actions = [
    can(me, 'messages.send') && answering,
    ...(manages ? moves : []),
    ...added,
    manages && action('tags', 'editTags', Tag, dialog('tags')),
    action('contact', 'contact', PanelRight, togglePanel),
    can(me, 'tickets.delete') && action('delete', 'delete', Trash2, dialog('delete')),
  ];
  return { actions: actions.filter((offered) => offered !== false), busy };
}
