import { LOG_PAGE_SIZE } from '@balcao/contracts';
import { DialogContent } from '@mui/material';
import type { QueryKey } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { Fragment, useEffect, type ReactNode } from 'react';
import { queryClient, usePagedList } from '../../../client/index.ts';
import { Modal, PagedRows, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

interface Props<Entry> {
  name: string;
  /** Tells this list from the others. */
  about: QueryKey;
  fetchPage: (pageNumber: number) => Promise<{ entries: Entry[]; hasMore: boolean }>;
  tools?: ReactNode;
  children: (entry: Entry) => ReactNode;
  onClose: () => void;
}

export function LogDialog<Entry>({ name, about, fetchPage, tools, children, onClose }: Props<Entry>) {
  const t = useTexts(texts);
  const { query, rows } = usePagedList(['runLog', ...about], async (pageNumber) => {
    const { entries, hasMore } = await fetchPage(pageNumber);
    return {
      rows: entries.map((entry, place) => ({ id: pageNumber * LOG_PAGE_SIZE + place, entry })),
      hasMore,
    };
  });
  // No live event tells of new entries, so each opening reads afresh.
  useEffect(() => () => queryClient.removeQueries({ queryKey: ['runLog'] }), []);

  return (
    <Modal title={t('logOf', { name })} width={760} onClose={onClose}>
      {tools}
      <DialogContent tabIndex={0} sx={{ minHeight: 'min(320px, 50dvh)' }}>
        <PagedRows
          query={query}
          rows={rows}
          search=""
          empty={{ icon: <History />, title: t('noEntries'), text: t('keptFor') }}
        >
          {(shown) => (
            <div role="list">
              {shown.map(({ id, entry }) => (
                <Fragment key={id}>{children(entry)}</Fragment>
              ))}
            </div>
          )}
        </PagedRows>
      </DialogContent>
    </Modal>
  );
}
