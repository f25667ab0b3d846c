import { api } from '@balcao/contracts';
import { Box, Button, DialogContent, Skeleton } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../../../client/index.ts';
import { hairline, Modal, Notice, RetryNotice, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** Mail is written for a white page, whatever the theme. */
const HEAD = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self' data:; style-src 'unsafe-inline'">
<style>html{background:white;color:black}body{margin:16px;font:14px/1.5 system-ui;overflow-wrap:break-word}
img{max-width:100%;object-fit:contain}pre{white-space:pre-wrap;font:inherit}</style>`;

/** It runs no script. The origin is for the cookie that its own pictures need. */
const SANDBOX = 'allow-same-origin allow-popups allow-popups-to-escape-sandbox';

const HEIGHT = '62dvh';

export function OriginalDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const t = useTexts(texts);
  const [remotePictures, setRemotePictures] = useState(false);
  const query = useQuery({
    queryKey: ['originalMail', id, remotePictures],
    queryFn: () => call(api.mailboxes.original, { params: { id }, query: { remotePictures } }),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  const { data, isPlaceholderData, isPending } = query;
  const isAsked = remotePictures && !isPlaceholderData;
  const load = !isAsked && (
    <Button size="small" loading={isPlaceholderData} onClick={() => setRemotePictures(true)}>
      {t('loadPictures')}
    </Button>
  );
  return (
    <Modal title={t('original')} onClose={onClose} width={760}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 3, pb: 5 }}>
        {isPending && <Skeleton variant="rounded" height={HEIGHT} />}
        <RetryNotice query={query} />
        {Boolean(data?.blockedPictures) && (
          <Notice tone="info" action={load}>
            {t(isAsked ? 'picturesMissing' : 'picturesBlocked')}
          </Notice>
        )}
        {data && (
          <Box
            component="iframe"
            title={t('original')}
            sandbox={SANDBOX}
            srcDoc={HEAD + data.html}
            sx={{ width: '100%', height: HEIGHT, border: hairline, borderRadius: 1 }}
          />
        )}
      </DialogContent>
    </Modal>
  );
}
