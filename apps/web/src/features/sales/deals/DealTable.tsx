import { api, writeMoney, type Deal } from '@balcao/contracts';
import { Link, Typography } from '@mui/material';
import { SquareKanban } from 'lucide-react';
import type { z } from 'zod';
import { call, usePagedList } from '../../../client/index.ts';
import { PagedRows, ResourceTable, SecondaryLine, useTexts } from '../../../ui/index.ts';
import { NextStep } from './NextStep.tsx';
import { originNames, texts } from './texts.ts';
import { useDealTitle } from './useDeals.ts';

interface Props {
  criteria: z.input<typeof api.deals.list.query>;
  search?: string;
  onClearSearch?: () => void;
  onOpen: (deal: Deal) => void;
}

export function DealTable({ criteria, search = '', onClearSearch, onOpen }: Props) {
  const t = useTexts({ ...texts, ...originNames });
  const titleOf = useDealTitle();
  const list = usePagedList(['deals', 'list', criteria], async (pageNumber) => {
    const { deals, hasMore, count, total } = await call(api.deals.list, {
      query: { ...criteria, pageNumber },
    });
    return { rows: deals.map((deal) => ({ ...deal, count, total })), hasMore };
  });
  const { count = 0, total = 0 } = list.rows?.[0] ?? {};
  return (
    <PagedRows
      {...list}
      search={search}
      onClearSearch={onClearSearch}
      empty={{ icon: <SquareKanban />, title: t('none'), text: t('noneHint') }}
    >
      {(rows) => (
        <>
          <Typography color="textSecondary" sx={{ mb: 2 }}>
            {t('totals', { count, total: writeMoney(total) })}
          </Typography>
          <ResourceTable
            label={t('deals')}
            rows={rows}
            columns={[
              {
                header: t('deal'),
                cell: (deal) => (
                  <>
                    {deal.contactId ? (
                      <Link
                        component="button"
                        color="inherit"
                        underline="hover"
                        align="left"
                        onClick={() => onOpen(deal)}
                        sx={{ fontWeight: 500 }}
                      >
                        {titleOf(deal)}
                      </Link>
                    ) : (
                      titleOf(deal)
                    )}
                    <SecondaryLine>{deal.contactId ? deal.contactName : t('noContact')}</SecondaryLine>
                  </>
                ),
              },
              { header: t('value'), cell: ({ value }) => writeMoney(value), width: 130 },
              {
                header: t('received'),
                cell: ({ received }) => (received ? writeMoney(received) : '—'),
                width: 120,
                isLabelled: true,
              },
              {
                header: t('status'),
                cell: (deal) => (
                  <>
                    {deal.status === 'open' ? deal.stageName : t(deal.status)}
                    {deal.status === 'open' ? (
                      <NextStep deal={deal} />
                    ) : (
                      <SecondaryLine>{deal.lostReason}</SecondaryLine>
                    )}
                  </>
                ),
                width: 200,
              },
              { header: t('owner'), cell: ({ ownerName }) => ownerName, width: 140, wideOnly: true },
              {
                header: t('origin'),
                cell: ({ origin, originName }) => <SecondaryLine>{originName || t(origin)}</SecondaryLine>,
                width: 170,
                wideOnly: true,
              },
            ]}
          />
        </>
      )}
    </PagedRows>
  );
}
