import { api, type TagLabel, type Ticket } from '@balcao/contracts';
import { IconButton, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useRef } from 'react';
import { call } from '../../../../client/index.ts';
import { DotLabel, hairline, Notice, touch, useTexts } from '../../../../ui/index.ts';
import { cacheTicket } from '../cache/ticketCache.ts';
import { TagInput } from './TagInput.tsx';
import { texts } from './texts.ts';

/** A ticket's tags. Each change is saved as it is made. */
export function TicketTags({ ticket, autoFocus }: { ticket: Ticket; autoFocus?: boolean }) {
  const t = useTexts(texts);
  const saved = useRef(ticket);
  const { mutate, error } = useMutation({
    // One at a time, and each from the outcome of the last, so that quick changes do not undo each other.
    scope: { id: `tags:${ticket.id}` },
    async mutationFn(change: (tags: TagLabel[]) => TagLabel[] | Promise<TagLabel[]>) {
      const { tags } = saved.current.revision > ticket.revision ? saved.current : ticket;
      saved.current = await call(api.kanban.setTags, {
        body: { ticketId: ticket.id, tags: await change(tags) },
      });
      cacheTicket(saved.current);
    },
  });
  const create = (name: string) => call(api.tags.create, { body: { name } });

  return (
    <Stack sx={{ gap: 2 }}>
      {ticket.tags.length > 0 && (
        <Stack
          component="ul"
          direction="row"
          aria-label={t('tags')}
          sx={{ flexWrap: 'wrap', gap: 1, m: 0, p: 0 }}
        >
          {ticket.tags.map((tag) => (
            <Stack
              key={tag.id}
              component="li"
              direction="row"
              sx={{ alignItems: 'center', maxWidth: '100%', pl: 2, border: hairline, borderRadius: 1 }}
            >
              <DotLabel {...tag} />
              <IconButton
                aria-label={t('removeTag', { name: tag.name })}
                onClick={() => mutate((tags) => tags.filter(({ id }) => id !== tag.id))}
                sx={{ width: 24, height: 24, [touch]: { width: 36, height: 36 } }}
              >
                <X style={{ width: 12, height: 12 }} />
              </IconButton>
            </Stack>
          ))}
        </Stack>
      )}
      <TagInput
        autoFocus={autoFocus}
        taken={ticket.tags}
        onPick={(tag) => mutate(async (tags) => [...tags, 'id' in tag ? tag : await create(tag.name)])}
      />
      {error && <Notice tone="error">{error.message}</Notice>}
    </Stack>
  );
}
