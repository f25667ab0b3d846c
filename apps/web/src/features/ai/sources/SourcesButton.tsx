import { api, type Message } from '@balcao/contracts';
import { Button, DialogContent, Skeleton, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { BookOpen } from 'lucide-react';
import { useState } from 'react';
import { call } from '../../../client/index.ts';
import { Loading, Modal, RetryNotice, useTexts } from '../../../ui/index.ts';
import { SourceList } from '../../automation/sources/index.ts';
import { texts } from './texts.ts';

export default function SourcesButton({ message: { id, details } }: { message: Message }) {
  const t = useTexts(texts);
  const [isOpen, setOpen] = useState(false);
  const count = details.sourceCount ?? 0;
  return (
    // A tap in the dialog would otherwise reach the bubble, and open its menu.
    <div role="presentation" onClick={(event) => event.stopPropagation()}>
      <Button
        variant="text"
        startIcon={<BookOpen />}
        onClick={() => setOpen(true)}
        sx={{ minHeight: 24, ml: -1.5, px: 1.5, py: 0, fontSize: 12 }}
      >
        {t(count === 1 ? 'one' : 'many', { count })}
      </Button>
      {isOpen && <SourcesDialog id={id} onClose={() => setOpen(false)} />}
    </div>
  );
}

function SourcesDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const t = useTexts(texts);
  const query = useQuery({
    queryKey: ['sources', id],
    queryFn: () => call(api.bots.sources, { params: { id } }),
  });
  return (
    <Modal title={t('title')} onClose={onClose} width={560}>
      <DialogContent sx={{ display: 'grid', gridAutoRows: 'max-content', gap: 3, pb: 5 }}>
        <Typography color="textSecondary">{t('hint')}</Typography>
        <RetryNotice query={query} />
        {query.isPending && (
          <Loading rows={3}>
            <Skeleton />
          </Loading>
        )}
        <SourceList sources={query.data ?? []} isOpen />
      </DialogContent>
    </Modal>
  );
}
