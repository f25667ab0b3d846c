import { recipeNames, type RecipeName } from '@balcao/contracts';
import { Box, Button, Typography } from '@mui/material';
import {
  Cake,
  ClipboardList,
  HandCoins,
  MessageCircleQuestion,
  Split,
  Star,
  type LucideIcon,
} from 'lucide-react';
import { useState } from 'react';
import { color, Page, useTexts } from '../../../ui/index.ts';
import { RecipeDialog } from './RecipeDialog.tsx';
import { purposes, texts } from './texts.ts';

const ICONS: [RecipeName, LucideIcon][] = [
  ['qualifyLead', ClipboardList],
  ['followUp', MessageCircleQuestion],
  ['chaseCharge', HandCoins],
  ['birthday', Cake],
  ['survey', Star],
  ['route', Split],
];

const card = {
  display: 'grid',
  gridTemplateRows: 'auto 1fr auto',
  justifyItems: 'start',
  gap: 2,
  p: 4,
  border: `1px solid ${color('divider')}`,
  borderRadius: '10px',
  backgroundColor: color('background.paper'),
};

export default function RecipesPage() {
  const t = useTexts(texts);
  const nameOf = useTexts(recipeNames);
  const purposeOf = useTexts(purposes);
  const [chosen, setChosen] = useState<RecipeName>();

  return (
    <Page title={t('title')} description={t('description')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(280px, 1fr))', gap: 4 }}>
        {ICONS.map(([recipe, Icon]) => (
          <Box key={recipe} sx={card}>
            <Typography variant="h2" sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
              <Icon aria-hidden />
              {nameOf(recipe)}
            </Typography>
            <Typography color="textSecondary">{purposeOf(recipe)}</Typography>
            <Button
              aria-label={t('useOne', { name: nameOf(recipe) })}
              onClick={() => setChosen(recipe)}
              sx={{ mt: 1 }}
            >
              {t('use')}
            </Button>
          </Box>
        ))}
      </Box>
      {chosen && <RecipeDialog recipe={chosen} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}
