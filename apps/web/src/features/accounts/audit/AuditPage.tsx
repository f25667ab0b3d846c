import { api, auditKinds, type AuditEntry, type AuditKind, type Language } from '@balcao/contracts';
import { Box, Tab, Tabs, Typography } from '@mui/material';
import { ScrollText } from 'lucide-react';
import { use, useState } from 'react';
import { call, useLanguage, usePagedList } from '../../../client/index.ts';
import {
  Page,
  PagedRows,
  ResourceTable,
  SearchBox,
  useDates,
  useSearch,
  useTexts,
} from '../../../ui/index.ts';
import { settingTexts } from '../settings/index.ts';
import { describeAction } from './describeAction.ts';
import { describeChanges, wordsForField } from './describeChanges.ts';
import { loadWording } from './loadWording.ts';
import { auditWordings } from './slots.ts';
import { texts } from './texts.ts';
import type { Wording } from './words.ts';

const wordingLoaded = loadWording(auditWordings.entries);

export default function AuditPage() {
  use(wordingLoaded);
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
              {
                header: t('who'),
                cell: ({ userName, apiKeyId }) =>
                  apiKeyId ? `API · ${userName}` : userName || t('commandLine'),
                width: 180,
              },
              { header: t('what'), cell: (entry) => <EntryDescription entry={entry} /> },
              { header: t('address'), cell: ({ address }) => address, width: 160, wideOnly: true },
            ]}
          />
        )}
      </PagedRows>
    </Page>
  );
}

function EntryDescription({ entry }: { entry: AuditEntry }) {
  const { action, changes } = entry;
  const language = useLanguage();
  const listed = action.endsWith('.create') ? [] : changes;
  return (
    <Box sx={{ py: 1, color: action === 'auth.refused' ? 'error.main' : undefined }}>
      {describeAction(action, language)}{' '}
      <strong style={{ fontWeight: 500 }}>{describeSubject(entry, language)}</strong>
      {describeChanges(listed, language).map((line) => (
        <Typography key={line} variant="caption" component="div" color="textSecondary">
          {line}
        </Typography>
      ))}
    </Box>
  );
}

/** A setting is named as its screen names it. */
function describeSubject({ action, subject }: AuditEntry, language: Language): string {
  const label =
    action === 'settings.update' && ((settingTexts as Wording)[subject] ?? wordsForField(subject));
  return label ? label[language] : subject;
}
