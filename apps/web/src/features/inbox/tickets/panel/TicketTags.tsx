import { api, type Ticket } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { call } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { TagEditor, type TagChange } from '../../../contacts/tags/index.ts';
import { cacheTicket } from '../cache/ticketCache.ts';
import { texts } from './texts.ts';

/** Each change is saved as it is made. */
export function TicketTags({ ticket, autoFocus }: { ticket: Ticket; autoFocus?: boolean }) {
  const t = useTexts(texts);
  const saved = useRef(ticket);
  const { mutate, error } = useMutation({
    // One at a time, and each from the outcome of the last, so that quick changes do not undo each other.
    scope: { id: `tags:${ticket.id}` },
    async mutationFn(change: TagChange) {
      const { tags } = saved.current.revision > ticket.revision ? saved.current : ticket;
      const ids = await change(tags.map(({ id }) => id));
      saved.current = await call(api.kanban.setTags, {
        body: { ticketId: ticket.id, tags: ids.map((id) => ({ id })) },
      });
      cacheTicket(saved.current);
    },
  });
  return (
    <TagEditor
      label={t('tags')}
      addLabel={t('addTag')}
      tags={ticket.tags}
      error={error}
      autoFocus={autoFocus}
      onChange={mutate}
    />
  );
}
