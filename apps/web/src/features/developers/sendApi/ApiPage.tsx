import { Button } from '@mui/material';
import { BookOpen } from 'lucide-react';
import { Page, TabbedContent, useTexts } from '../../../ui/index.ts';
import { KeysTab } from '../apiKeys/index.ts';
import { RecipesTab } from '../recipes/index.ts';
import { WebhooksTab } from '../webhooks/index.ts';
import { SendingTab } from './SendingTab.tsx';
import { texts } from './texts.ts';
import { TokensTab } from './TokensTab.tsx';

export default function ApiPage() {
  const t = useTexts(texts);
  return (
    <Page
      title={t('title')}
      description={t('description')}
      tools={
        <Button startIcon={<BookOpen />} href="/api/docs" target="_blank">
          {t('reference')}
        </Button>
      }
    >
      <TabbedContent
        label={t('title')}
        tabs={[
          { name: 'sending', label: t('sending'), content: SendingTab },
          { name: 'keys', label: t('keys'), content: KeysTab },
          { name: 'tokens', label: t('tokens'), content: TokensTab },
          { name: 'webhooks', label: t('webhooks'), content: WebhooksTab },
          { name: 'recipes', label: t('recipes'), content: RecipesTab },
        ]}
      />
    </Page>
  );
}
