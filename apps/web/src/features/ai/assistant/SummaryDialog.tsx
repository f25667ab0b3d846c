import { api } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { call } from '../../../client/index.ts';
import { copyText, toast, useTexts } from '../../../ui/index.ts';
import type { ComposerToolProps } from '../../inbox/messages/index.ts';
import { AssistantDialog } from './AssistantDialog.tsx';
import { Written } from './parts.tsx';
import { taskNames } from './taskNames.ts';
import { texts } from './texts.ts';

export default function SummaryDialog({ ticketId: id, onClose }: ComposerToolProps) {
  const t = useTexts(texts);
  return (
    <AssistantDialog
      title={useTexts(taskNames)('summarise')}
      ask={() => call(api.assistant.summarise, { params: { id } })}
      action={{ label: t('copy'), onClick: ({ text }) => void copyText(text).then(() => toast(t('copied'))) }}
      onClose={onClose}
    >
      {({ text }) => (
        <>
          <Written text={text} />
          <Typography variant="caption" color="textSecondary">
            {t('caution')}
          </Typography>
        </>
      )}
    </AssistantDialog>
  );
}
