import { api } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { call } from '../../../client/index.ts';
import { Notice, useTexts } from '../../../ui/index.ts';
import { SourceList } from '../../automation/sources/index.ts';
import type { ComposerToolProps } from '../../inbox/messages/index.ts';
import { useInsertOnNewLine } from '../../knowledge/reply/index.ts';
import { AssistantDialog } from './AssistantDialog.tsx';
import { Written } from './parts.tsx';
import { taskNames } from './taskNames.ts';
import { texts } from './texts.ts';

/** One with nothing to check goes straight to the composer. */
export default function SuggestionDialog(props: ComposerToolProps) {
  const { ticketId: id, onClose } = props;
  const onInsert = useInsertOnNewLine(props);
  const t = useTexts(texts);
  return (
    <AssistantDialog
      title={useTexts(taskNames)('suggest')}
      ask={() => call(api.assistant.suggest, { params: { id } })}
      onAnswer={({ text, sources, unsourcedPrice }) => !sources?.length && !unsourcedPrice && onInsert(text)}
      action={{ label: t('use'), onClick: ({ text }) => onInsert(text) }}
      onClose={onClose}
    >
      {({ sources = [], ...suggestion }) => (
        <>
          <Written {...suggestion} />
          {sources.some(({ isForAgents }) => isForAgents) && <Notice tone="warning">{t('forAgents')}</Notice>}
          {sources.length > 0 && (
            <Typography variant="caption" color="textSecondary">
              {t('sources')}
            </Typography>
          )}
          <SourceList sources={sources} />
        </>
      )}
    </AssistantDialog>
  );
}
