import { api, type CampaignReport } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useState } from 'react';
import { call, refetch, useLanguage } from '../../../../client/index.ts';
import { ConfirmDialog, Notice, useTexts } from '../../../../ui/index.ts';
import { reportKey } from '../Controls.tsx';
import { texts } from './texts.ts';

export function HeldNotice({
  report: {
    campaign: { id },
    counts,
  },
}: {
  report: CampaignReport;
}) {
  const t = useTexts(texts);
  const language = useLanguage();
  const [isAsking, setAsking] = useState(false);
  const release = () =>
    call(api.campaigns.releaseHeld, { params: { id } }).then(() => refetch(reportKey(id)));
  return (
    <>
      <Notice tone="warning" action={<Button onClick={() => setAsking(true)}>{t('release')}</Button>}>
        {t('someHeld', { count: counts.held.toLocaleString(language) })}
      </Notice>
      {isAsking && (
        <ConfirmDialog
          title={t('release')}
          text={t('releaseText')}
          confirmLabel={t('release')}
          color="primary"
          onConfirm={release}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
