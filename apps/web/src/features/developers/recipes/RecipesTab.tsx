import { VERSION, type Permission } from '@balcao/contracts';
import { Box, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { useState } from 'react';
import { CodeBlock, hairline, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** The very files that the tests run. */
const files = import.meta.glob<string>('./*', {
  base: '../../../../../../packages/client/recipes',
  query: '?raw',
  import: 'default',
  eager: true,
});

const RECIPES = [
  ['sendMessage', 'messages.send'],
  ['sendFile', 'messages.send'],
  ['saveContact', 'contacts.manage'],
  ['winDeal', 'deals.manage'],
  ['syncContacts', 'contacts.read'],
  ['listWaiting', 'tickets.read'],
  ['receiveEvents', 'api.manage'],
] as const satisfies [keyof typeof texts, Permission][];

export function RecipesTab() {
  const t = useTexts(texts);
  const [kind, setKind] = useState<'sh' | 'ts'>('sh');
  const isTyped = kind === 'ts';
  const setUp = [
    `export BALCAO_URL=${location.origin}`,
    `export BALCAO_KEY=${t('yourKey')}`,
    ...(isTyped ? [`npm install ./balcao-client-${VERSION}.tgz`] : []),
  ];
  const balcao = {
    type: 'http',
    url: `${location.origin}/api/mcp`,
    headers: { Authorization: `Bearer ${t('yourKey')}` },
  };

  return (
    <>
      <ToggleButtonGroup
        exclusive
        size="small"
        aria-label={t('language')}
        value={kind}
        onChange={(_event, chosen: typeof kind | null) => setKind(chosen ?? kind)}
        sx={{ my: 5 }}
      >
        <ToggleButton value="sh">curl</ToggleButton>
        <ToggleButton value="ts">TypeScript</ToggleButton>
      </ToggleButtonGroup>
      <Recipe
        title={t('setUp')}
        hint={`${t('setUpHint')} ${isTyped ? t('clientHint') : ''}`}
        code={setUp.join('\n')}
      />
      {RECIPES.map(([name, permission]) => (
        <Recipe
          key={name}
          title={t(name)}
          hint={`${t(`${name}Hint`)} ${t('needs', { permission })}`}
          code={files[`./${name}.${kind}`]?.trim() ?? ''}
        />
      ))}
      <Recipe
        title={t('assistant')}
        hint={t('assistantHint')}
        code={JSON.stringify({ mcpServers: { balcao } }, null, 2)}
      />
    </>
  );
}

function Recipe({ title, hint, code }: { title: string; hint: string; code: string }) {
  return (
    <Box
      component="section"
      aria-label={title}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, py: 6, borderTop: hairline }}
    >
      <Typography variant="h2">{title}</Typography>
      <Typography color="textSecondary">{hint}</Typography>
      <CodeBlock name={title}>{code}</CodeBlock>
    </Box>
  );
}
