import type { MessageDetails } from '@balcao/contracts';
import { styled } from '@mui/material';
import { Send } from 'lucide-react';
import { color, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { inset, Mark } from './parts.ts';

const Frame = styled('div')({
  ...inset,
  marginTop: 2,
  padding: '4px 8px',
  color: color('text.secondary'),
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});

/** The campaign's own message lies in a closed ticket, which the agent may not be allowed to see. */
export function AnsweredCampaign({ name, text }: NonNullable<MessageDetails['campaign']>) {
  const t = useTexts(texts);
  return (
    <Frame>
      <Mark>
        <Send /> {t('answersCampaign', { name })}
      </Mark>
      {text}
    </Frame>
  );
}
