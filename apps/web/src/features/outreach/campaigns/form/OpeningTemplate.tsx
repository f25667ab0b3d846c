import { type Connection } from '@balcao/contracts';
import { Suspense } from 'react';
import { useWatch } from 'react-hook-form';
import { useLanguage } from '../../../../client/index.ts';
import { Notice, useTexts } from '../../../../ui/index.ts';
import { TemplateField } from '../../../whatsapp/templates/index.ts';
import type { CampaignValues } from './campaignValues.ts';
import { texts } from './texts.ts';
import { useVariableNames } from './useVariableNames.ts';

/** On a channel with templates, one of them opens a campaign. */
export function OpeningTemplate({ connection: { id, dailyLimit } }: { connection: Connection }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { confirmation } = useWatch<Pick<CampaignValues, 'confirmation'>>();
  const names = useVariableNames();
  return (
    <>
      <Notice tone="info">
        {t(confirmation ? 'templateAsks' : 'templateTells')} {t('unchecked')}{' '}
        {dailyLimit && t('dailyLimit', { limit: dailyLimit.toLocaleString(language) })}
      </Notice>
      <Suspense>
        <TemplateField connectionId={id} variables={names} />
      </Suspense>
    </>
  );
}
