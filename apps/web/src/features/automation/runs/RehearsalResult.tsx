import type { Rehearsal } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useLanguage } from '../../../client/index.ts';
import { Notice, useTexts } from '../../../ui/index.ts';
import { RunRow } from './RunRow.tsx';
import { texts } from './texts.ts';
import { useReasonWords } from './useReasonWords.ts';

interface Props {
  rehearsal: Rehearsal;
  /** What would be done for each, beside the texts. */
  alsoDoes?: string;
  children?: ReactNode;
}

const bubble = {
  width: 'fit-content',
  mb: 0.5,
  px: 2.5,
  py: 1,
  borderRadius: '12px',
  bgcolor: 'action.selected',
  whiteSpace: 'pre-wrap',
};

export function RehearsalResult({ rehearsal, alsoDoes, children }: Props) {
  const t = useTexts(texts);
  const language = useLanguage();
  const reasonOf = useReasonWords();
  const { count, contacts, entries, skipped, isPartial } = rehearsal;
  const written = (figure: number) => figure.toLocaleString(language);
  const headline = count === 0 ? 'nobody' : count === 1 ? 'once' : contacts === 1 ? 'forOne' : 'forMany';

  return (
    <>
      <div>
        <Typography role="status" sx={{ fontSize: 15, fontWeight: 600 }}>
          {t(headline, { count: written(count), contacts: written(contacts) })}
        </Typography>
        <Typography color="textSecondary">{t('todaysValues')}</Typography>
      </div>
      {isPartial && <Notice tone="warning">{t('partial')}</Notice>}
      {children}
      {skipped.length > 0 && (
        <section>
          <Typography component="h3" sx={{ fontWeight: 600 }}>
            {t('leftOut')}
          </Typography>
          {skipped.map(({ reason, unmet, count: times }, place) => (
            <Typography key={place} color="textSecondary" sx={{ mt: 1, overflowWrap: 'anywhere' }}>
              {written(times)} × {reasonOf(reason, unmet)}
            </Typography>
          ))}
        </section>
      )}
      {entries.length > 0 && (
        <section>
          <Typography component="h3" sx={{ fontWeight: 600 }}>
            {t('reached')}
          </Typography>
          <div role="list">
            {entries.map(({ at, contact, reason, texts: sent }, place) => (
              <RunRow key={place} at={at} contact={contact}>
                {sent.map((text, index) => (
                  <Box key={index} sx={bubble}>
                    {text}
                  </Box>
                ))}
                {reason && (
                  <Typography color="warning">{t('wroteNothing', { reason: reasonOf(reason) })}</Typography>
                )}
                {alsoDoes && <Typography color="textSecondary">{alsoDoes}</Typography>}
              </RunRow>
            ))}
          </div>
          {count > entries.length && (
            <Typography color="textSecondary" sx={{ mt: 2 }}>
              {t('onlyLatest', { count: entries.length })}
            </Typography>
          )}
        </section>
      )}
    </>
  );
}
