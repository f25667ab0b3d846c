import { plainText, type ListedTicket, type Ticket } from '@balcao/contracts';
import { AlarmClock, CircleAlert } from 'lucide-react';
import { createContext, useContext } from 'react';
import { color, CountBadge, DotLabel, useDates, useTexts, visuallyHidden } from '../../../../ui/index.ts';
import { ChannelIcon } from '../../../channels/slots/index.ts';
import { ContactAvatar, ForgeryMark, useContactName } from '../../../contacts/records/index.ts';
import { MessagePreview, useDraftText, useHasFailedUnsent } from '../../messages/index.ts';
import type { ListView } from '../cache/listRules.ts';
import { texts } from '../texts.ts';
import { useSnoozeText } from '../useSnoozeText.ts';
import { Highlighted } from './Highlighted.tsx';
import { LabelLine, NameLine, Picture, PreviewLine, SecondaryText, Truncated } from './rowLayout.ts';
import { WaitingClock } from './WaitingClock.tsx';

const TAGS_SHOWN = 2;
const LETTERS_IN_LINE = 40;

interface Props {
  ticket: ListedTicket;
  view: ListView;
}

/** A row's picture and its three lines. */
export function Summary({ ticket, view }: Props) {
  const t = useTexts(texts);
  const dates = useDates();
  const nameOf = useContactName();
  const { contact, status, user, target, unreadMessages: unread, waitingSince, isSnoozed } = ticket;
  const hasFailed = useHasFailedUnsent(ticket.id) || ticket.hasFailedMessage;
  const isMixedIn = !view.status && !view.snoozed && status !== 'open';
  const aside = isMixedIn
    ? t(status === 'closed' ? 'resolved' : status)
    : user?.id !== view.viewerId && user?.name;
  return (
    <>
      <Picture>
        <ContactAvatar contact={contact} size={36} />
      </Picture>
      <NameLine>
        <Truncated style={{ fontWeight: unread ? 600 : 500 }}>
          <Highlighted text={nameOf(contact)} term={view.searchParam} />
        </Truncated>
        {ticket.mayBeForged && <ForgeryMark />}
        <SecondaryText style={{ flex: 1 }}>{aside}</SecondaryText>
        {(waitingSince ?? target) && !isSnoozed && <WaitingClock since={waitingSince} target={target} />}
        <time>{dates.timeOrDate(ticket.updatedAt)}</time>
      </NameLine>
      <PreviewLine>
        {hasFailed && (
          <CircleAlert
            role="img"
            aria-label={t('hasFailed')}
            style={{ width: 14, height: 14, color: color('error.main') }}
          />
        )}
        <Truncated style={{ flex: 1, color: color(unread ? 'text.primary' : 'text.secondary') }}>
          {ticket.subject && !ticket.match && (
            <span style={{ color: color('text.primary'), fontWeight: 500 }}>
              <Highlighted text={ticket.subject} term={view.searchParam} />
              {' · '}
            </span>
          )}
          <Preview ticket={ticket} view={view} />
        </Truncated>
        {unread > 0 && (
          <>
            <span style={visuallyHidden}>{t('unread')}</span>
            <CountBadge count={unread} strong />
          </>
        )}
      </PreviewLine>
      {isSnoozed ? <SnoozeLine ticket={ticket} /> : <Labels ticket={ticket} />}
    </>
  );
}

function Preview({ ticket: { id, match, matchingNote, lastMessage, lastMessageType }, view }: Props) {
  const t = useTexts(texts);
  const draft = useDraftText(id);
  const found = match?.excerpt ?? matchingNote;
  if (found) return <Highlighted text={plainText(found)} term={view.searchParam} lead={12} />;
  if (draft) {
    return (
      <>
        <span style={{ color: color('primary.main'), fontWeight: 500 }}>{t('draft')}</span> {draft}
      </>
    );
  }
  if (!lastMessage && lastMessageType === 'chat') return t('noPreview');
  return <MessagePreview mediaType={lastMessageType} text={lastMessage} />;
}

/** With one connection, its name would say nothing. A context, since a query in each row would slow the scroll. */
export const HasSeveralConnections = createContext(true);

function Labels({ ticket: { queue, whatsapp, channel, tags } }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const hasSeveralConnections = useContext(HasSeveralConnections);
  // A tag that is cut to a few letters cannot be read, so it goes into the count.
  const room =
    LETTERS_IN_LINE -
    (queue?.name.length ?? 8) -
    (hasSeveralConnections ? Math.min(whatsapp?.name.length ?? 0, 14) : 0);
  const shown = tags
    .slice(0, TAGS_SHOWN)
    .filter(
      (_, index) => tags.slice(0, index + 1).reduce((sum, { name }) => sum + name.length + 3, 0) <= room,
    );
  const more = tags.slice(shown.length).map(({ name }) => name);
  return (
    <LabelLine>
      <span style={{ display: 'flex', flexShrink: 0, maxWidth: '50%' }}>
        <DotLabel {...(queue ?? { name: t('noQueue'), color: color('control.border') })} />
      </span>
      {hasSeveralConnections && whatsapp && (
        <span style={{ display: 'flex', alignItems: 'center', flex: '0 1 auto', minWidth: 64 }}>
          <ChannelIcon channel={channel} />
          <Truncated title={whatsapp.name}>{whatsapp.name}</Truncated>
        </span>
      )}
      {shown.map((tag) => (
        <DotLabel key={tag.id} {...tag} />
      ))}
      {more.length > 0 && <span title={more.join(', ')}>+{more.length}</span>}
    </LabelLine>
  );
}

function SnoozeLine({ ticket }: { ticket: Ticket }) {
  const snoozeText = useSnoozeText();
  return (
    <LabelLine>
      <AlarmClock style={{ width: 12, height: 12 }} />
      <Truncated>{snoozeText(ticket)}</Truncated>
    </LabelLine>
  );
}
