import { api, auditKinds, type AuditEntry, type AuditKind } from '@balcao/contracts';
import { Box, Tab, Tabs, Typography } from '@mui/material';
import { ScrollText } from 'lucide-react';
import { useState } from 'react';
import { call, useLanguage, usePagedList } from '../../client/index.ts';
import { Page, PagedRows, ResourceTable, SearchBox, useDates, useSearch, useTexts } from '../../ui/index.ts';
import { describeAction } from './describeAction.ts';
import { texts } from './texts.ts';

export default function AuditPage() {
  const t = useTexts(texts);
  const dates = useDates();
  const { box, list: searching } = useSearch();
  const { search } = searching;
  const [kind, setKind] = useState<AuditKind>();
  const list = usePagedList(['audit', kind, search], async (pageNumber) => {
    const { records, hasMore } = await call(api.audit.list, {
      query: { kind, searchParam: search, pageNumber },
    });
    return { rows: records, hasMore };
  });

  return (
    <Page title={t('title')} description={t('description')} tools={<SearchBox {...box} />}>
      <Tabs
        value={kind ?? 'all'}
        variant="scrollable"
        aria-label={t('title')}
        onChange={(_event, tab: AuditKind | 'all') => setKind(tab === 'all' ? undefined : tab)}
      >
        {(['all', ...auditKinds] as const).map((tab) => (
          <Tab key={tab} value={tab} label={t(tab)} />
        ))}
      </Tabs>
      <PagedRows {...list} {...searching} empty={{ icon: <ScrollText />, text: t('empty') }}>
        {(rows) => (
          <ResourceTable
            label={t('title')}
            rows={rows}
            columns={[
              {
                header: t('when'),
                cell: ({ createdAt }) => <time>{dates.dateTime(createdAt)}</time>,
                width: 136,
              },
              { header: t('who'), cell: ({ userName }) => userName || t('commandLine'), width: 180 },
              { header: t('what'), cell: (entry) => <Deed entry={entry} /> },
              { header: t('address'), cell: ({ address }) => address, width: 160, wideOnly: true },
            ]}
          />
        )}
      </PagedRows>
    </Page>
  );
}

function Deed({ entry: { action, subject, changes } }: { entry: AuditEntry }) {
  const language = useLanguage();
  const listed = action.endsWith('.create') ? [] : changes;
  return (
    <Box sx={{ py: 1, color: action === 'auth.refused' ? 'error.main' : undefined }}>
      {describeAction(action, language)} <strong style={{ fontWeight: 500 }}>{subject}</strong>
      {listed.map(({ field, from, to }) => (
        <Typography key={field} variant="caption" component="div" color="textSecondary">
          <code>{field}</code>: {from && `${from} → `}
          {to || '—'}
        </Typography>
      ))}
    </Box>
  );
}
