import { api, type KnowledgeSource } from '@balcao/contracts';
import { Box, Button, DialogActions, DialogContent, Link, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { FileText, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { call, useLiveEvent, usePagedList } from '../../../../client/index.ts';
import { hairline, Modal, PagedRows, sharedTexts, toastError, useTexts } from '../../../../ui/index.ts';
import { AudienceLabel } from '../AudienceLabel.tsx';
import { PassageText } from '../PassageText.tsx';
import { SourceStatus } from './SourceStatus.tsx';
import { texts } from './texts.ts';

/** The text that was taken from a source, passage by passage. */
export function TextDialog({ source: opened, onClose }: { source: KnowledgeSource; onClose: () => void }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const [source, setSource] = useState(opened);
  const { id, kind, pageCount, passageCount } = source;
  useLiveEvent('knowledgeSource', (event) => {
    if ('knowledgeSource' in event && event.knowledgeSource.id === id) setSource(event.knowledgeSource);
  });
  const { query, rows } = usePagedList(['sourcePassages', id, source.readAt], async (pageNumber) => {
    const { passages, hasMore } = await call(api.knowledgeSources.listPassages, {
      params: { id },
      query: { pageNumber },
    });
    return { rows: passages, hasMore };
  });
  const refresh = useMutation({
    mutationFn: () => call(api.knowledgeSources.refresh, { params: { id } }),
    onError: toastError,
  });

  return (
    <Modal title={source.title} onClose={onClose} width={760}>
      <Box sx={{ px: 5, pb: 3 }}>
        <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 4, mb: 1 }}>
          <AudienceLabel audience={source.audience} />
          {pageCount > 0 && <Typography color="textSecondary">{t('pages', { count: pageCount })}</Typography>}
          <Typography color="textSecondary">{t('passages', { count: passageCount })}</Typography>
        </Stack>
        <SourceStatus source={source} />
      </Box>
      <DialogContent tabIndex={0} sx={{ py: 0 }}>
        <PagedRows
          query={query}
          rows={rows}
          search=""
          empty={{ icon: <FileText />, title: t('noText'), text: t('noTextHint') }}
        >
          {(passages) =>
            passages.map(({ id: key, text, url }, place) => (
              <Box key={key} sx={{ py: 3, borderTop: hairline }}>
                {url && url !== passages[place - 1]?.url && (
                  <Link href={url} target="_blank" rel="noreferrer" noWrap sx={{ display: 'block', mb: 1 }}>
                    {url}
                  </Link>
                )}
                <PassageText text={text} />
              </Box>
            ))
          }
        </PagedRows>
      </DialogContent>
      <DialogActions>
        {(kind === 'site' || source.status === 'failed') && (
          <Button
            startIcon={<RefreshCw />}
            disabled={source.status === 'reading'}
            loading={refresh.isPending}
            onClick={() => refresh.mutate()}
          >
            {t('refresh')}
          </Button>
        )}
        <Button onClick={onClose}>{shared('close')}</Button>
      </DialogActions>
    </Modal>
  );
}
