import {
  api,
  describeError,
  isErrorCode,
  outcomeWords,
  type CampaignRecipient,
  type CampaignReport,
  type Outcome,
} from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Users } from 'lucide-react';
import { useEffect } from 'react';
import { call, queryClient, useLanguage, usePagedList } from '../../../../client/index.ts';
import {
  color,
  DotLabel,
  PagedRows,
  ResourceTable,
  SearchBox,
  sharedTexts,
  useSearch,
  useTexts,
  writeNumber,
} from '../../../../ui/index.ts';
import { useCompanyClock } from '../../schedules/index.ts';
import { texts } from './texts.ts';

const TONES: Record<Outcome, string> = {
  waiting: 'control.border',
  asked: 'warning.main',
  declined: 'control.border',
  sent: 'primary.main',
  delivered: 'success.main',
  read: 'success.main',
  replied: 'success.main',
  held: 'warning.main',
  failed: 'error.main',
  optedOut: 'warning.main',
};

export function Recipients({
  report: { campaign, counts },
  outcome,
}: {
  report: CampaignReport;
  outcome?: Outcome;
}) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { dateTime } = useCompanyClock();
  const search = useSearch();
  const { id, startedAt } = campaign;
  const searchParam = search.list.search;
  const list = usePagedList(['campaignRecipients', id, outcome, searchParam], async (pageNumber) => {
    const query = { outcome, searchParam, pageNumber };
    const { records, hasMore } = await call(api.campaigns.recipients, { params: { id }, query });
    return { rows: records, hasMore };
  });
  // The cache keeps `counts` the same object until one of them changes.
  useEffect(() => {
    void queryClient.invalidateQueries({ queryKey: ['campaignRecipients', id] }, { cancelRefetch: false });
  }, [id, counts, startedAt]);

  return (
    <>
      <div style={{ display: 'flex' }}>
        <SearchBox {...search.box} />
      </div>
      <div>
        <PagedRows
          {...list}
          {...search.list}
          empty={{ icon: <Users />, text: t(startedAt ? 'nobody' : 'notStarted') }}
        >
          {(rows) => (
            <ResourceTable
              label={t('everyone')}
              rows={rows}
              columns={[
                { header: shared('name'), cell: ({ name }) => name },
                { header: t('number'), cell: ({ number }) => writeNumber(number), width: 190 },
                { header: t('outcome'), cell: (row) => <OutcomeCell {...row} />, width: 380 },
                {
                  header: t('sentAt'),
                  cell: ({ deliveredAt }) => deliveredAt && dateTime(deliveredAt),
                  width: 140,
                  wideOnly: true,
                },
              ]}
            />
          )}
        </PagedRows>
      </div>
    </>
  );
}

function OutcomeCell({ outcome, failure }: CampaignRecipient) {
  const language = useLanguage();
  return (
    <>
      <DotLabel color={color(TONES[outcome])} name={outcomeWords[outcome][language]} />
      {failure && isErrorCode(failure) && (
        <Typography variant="caption" component="div" color="textSecondary">
          {describeError(failure, language)}
        </Typography>
      )}
    </>
  );
}
