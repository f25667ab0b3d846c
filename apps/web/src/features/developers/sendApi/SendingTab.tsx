import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { CodeBlock, hairline, onePane, useTexts } from '../../../ui/index.ts';
import { useNumbers } from '../../channels/connections/index.ts';
import { examples } from './examples.ts';
import { TestForm } from './TestForm.tsx';
import { texts } from './texts.ts';

export function SendingTab() {
  const t = useTexts(texts);
  const { query, rows } = useNumbers();
  const token = rows?.find((connection) => connection.token)?.token ?? '';
  return (
    <>
      <Box component="ul" sx={{ my: 5, pl: 5, color: 'text.secondary', lineHeight: '24px' }}>
        {(['tokenRule', 'numberRule', 'pendingRule', 'closeRule'] as const).map((rule) => (
          <li key={rule}>{t(rule)}</li>
        ))}
      </Box>
      <Call kind="text">{!query.isPending && <TestForm token={token} />}</Call>
      <Call kind="media">{!query.isPending && <TestForm token={token} withFile />}</Call>
      {rows?.some(({ abilities }) => abilities.templates) && <Call kind="template" />}
      <Call kind="status" />
    </>
  );
}

function Call({ kind, children }: { kind: keyof typeof examples; children?: ReactNode }) {
  const t = useTexts(texts);
  return (
    <Box
      component="section"
      aria-label={t(kind)}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)',
        alignItems: 'start',
        gap: 8,
        py: 6,
        borderTop: hairline,
        [onePane]: { gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 },
      }}
    >
      <Box sx={{ display: 'grid', gap: 2 }}>
        <Typography variant="h2">{t(kind)}</Typography>
        <Typography color="textSecondary">{t(`${kind}Hint`)}</Typography>
        <CodeBlock name={t(kind)}>{examples[kind]}</CodeBlock>
      </Box>
      {children}
    </Box>
  );
}
