import { api, type UnansweredQuestion } from '@balcao/contracts';
import { Box, Button } from '@mui/material';
import { MessageCircleQuestionMark, X } from 'lucide-react';
import { useState } from 'react';
import { call, refetch, usePagedList } from '../../../../client/index.ts';
import {
  ActionIcon,
  ConfirmDialog,
  Page,
  PagedRows,
  ResourceTable,
  SearchBox,
  SecondaryLine,
  useDates,
  useSearch,
  useTexts,
} from '../../../../ui/index.ts';
import { AnswerDialog } from './AnswerDialog.tsx';
import { texts } from './texts.ts';

const KEY = ['unansweredQuestions'];

export default function UnansweredPage() {
  const t = useTexts(texts);
  const { dateTime } = useDates();
  const search = useSearch();
  const [answering, setAnswering] = useState<UnansweredQuestion>();
  const [dismissing, setDismissing] = useState<UnansweredQuestion>();
  const searchParam = search.list.search;
  const list = usePagedList([...KEY, searchParam], async (pageNumber) => {
    const { questions, hasMore } = await call(api.unansweredQuestions.list, {
      query: { searchParam, pageNumber },
    });
    return { rows: questions, hasMore };
  });

  function questionCell({ question, examples }: UnansweredQuestion) {
    const others = [...new Set(examples.map((one) => one.question))].filter((other) => other !== question);
    return (
      <Box sx={{ py: 1.5 }}>
        {question}
        {others.length > 0 && <SecondaryLine>{others.join(' · ')}</SecondaryLine>}
      </Box>
    );
  }

  return (
    <Page title={t('title')} description={t('description')} tools={<SearchBox {...search.box} />}>
      <PagedRows
        {...list}
        {...search.list}
        empty={{ icon: <MessageCircleQuestionMark />, title: t('noRows'), text: t('empty') }}
      >
        {(rows) => (
          <ResourceTable
            label={t('title')}
            rows={rows}
            columns={[
              { header: t('question'), cell: questionCell },
              { header: t('count'), cell: ({ count }) => count, width: 130, isLabelled: true },
              { header: t('askedAt'), cell: ({ askedAt }) => dateTime(askedAt), width: 130, wideOnly: true },
              {
                header: t('article'),
                cell: (row) => (
                  <Button size="small" onClick={() => setAnswering(row)}>
                    {t('answer')}
                  </Button>
                ),
                width: 120,
              },
            ]}
            actions={(row) => (
              <ActionIcon
                label={t('dismissNamed', { name: row.question })}
                icon={X}
                onClick={() => setDismissing(row)}
              />
            )}
          />
        )}
      </PagedRows>
      {answering && (
        <AnswerDialog
          asked={answering}
          onSaved={() => refetch(KEY)}
          onClose={() => setAnswering(undefined)}
        />
      )}
      {dismissing && (
        <ConfirmDialog
          title={t('dismissNamed', { name: dismissing.question })}
          text={t('dismissWarning')}
          confirmLabel={t('dismiss')}
          onConfirm={() =>
            call(api.unansweredQuestions.remove, { params: { id: dismissing.id } }).finally(() =>
              refetch(KEY),
            )
          }
          onClose={() => setDismissing(undefined)}
        />
      )}
    </Page>
  );
}
