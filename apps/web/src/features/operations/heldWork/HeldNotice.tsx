import { api } from '@balcao/contracts';
import { Box, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState } from 'react';
import { call } from '../../../client/index.ts';
import { Notice, useTexts, type Texts } from '../../../ui/index.ts';

const HeldDialog = lazy(() => import('./HeldDialog.tsx'));

const texts = {
  notice: {
    pt: 'Há envios retidos, à espera da sua decisão.',
    en: 'Some sending is held, and waits for your decision.',
    es: 'Hay envíos retenidos, a la espera de tu decisión.',
  },
  review: { pt: 'Revisar', en: 'Review', es: 'Revisar' },
} satisfies Texts;

/** Above every screen of an admin, for as long as anything is held. */
export default function HeldNotice() {
  const t = useTexts(texts);
  const [isOpen, setOpen] = useState(false);
  const { data, refetch } = useQuery({
    queryKey: ['heldWork'],
    queryFn: () => call(api.heldWork.list),
    gcTime: 0,
  });
  const isEmpty = !data?.groups.length;
  if (isEmpty && isOpen) setOpen(false);
  if (!data || isEmpty) return null;

  function open() {
    setOpen(true);
    void refetch();
  }

  return (
    <Box sx={{ p: 2 }}>
      <Notice
        tone="warning"
        action={
          <Button size="small" onClick={open}>
            {t('review')}
          </Button>
        }
      >
        {t('notice')}
      </Notice>
      <Suspense>
        {isOpen && <HeldDialog groups={data.groups} onDecided={refetch} onClose={() => setOpen(false)} />}
      </Suspense>
    </Box>
  );
}
