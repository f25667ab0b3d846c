import { api, knowledgeSources, type UnansweredQuestion } from '@balcao/contracts';
import { Box, Link, Stack, Typography } from '@mui/material';
import type { z } from 'zod';
import { ApiError, call, refetchResource } from '../../../../client/index.ts';
import { FormDialog, toast, useTexts } from '../../../../ui/index.ts';
import { ArticleFields, articleForm } from '../ArticleFields.tsx';
import { texts } from './texts.ts';

interface Props {
  asked: UnansweredQuestion;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function AnswerDialog({ asked: { id, question, examples }, onSaved, onClose }: Props) {
  const t = useTexts(texts);

  async function save(values: z.input<typeof articleForm>) {
    const body = articleForm.parse(values);
    await call(api.unansweredQuestions.answer, { params: { id }, body }).catch((error: unknown) => {
      // The question has gone meanwhile, but what was written is still worth keeping.
      if (!(error instanceof ApiError) || error.code !== 'ERR_NO_QUESTION_FOUND') throw error;
      return call(api.knowledgeSources.createArticle, { body });
    });
    await Promise.all([onSaved(), refetchResource(knowledgeSources)]);
    toast(t('answered'));
  }

  return (
    <FormDialog
      title={t('answerTitle')}
      width={640}
      schema={articleForm}
      initial={{ title: question.slice(0, 200), text: '', audience: 'customers' }}
      onSubmit={save}
      onClose={onClose}
    >
      <Box sx={{ p: 3, borderRadius: 1, bgcolor: 'action.hover' }}>
        <Typography variant="caption" color="textSecondary">
          {t('asked')}
        </Typography>
        {examples.map((example, place) => (
          <Stack key={place} direction="row" sx={{ gap: 3 }}>
            <Typography sx={{ flex: 1, overflowWrap: 'anywhere' }}>{example.question}</Typography>
            <Link href={`/tickets/${example.ticketUuid}`} target="_blank">
              {example.protocol}
            </Link>
          </Stack>
        ))}
      </Box>
      <ArticleFields titleHint={t('titleHint')} />
    </FormDialog>
  );
}
