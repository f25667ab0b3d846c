import { Button, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { chooseLanguage, useLanguage } from '../../../client/index.ts';
import { languageOptions, Logo, PageTitle, sharedTexts, useTexts } from '../../../ui/index.ts';
import { usePageBranding } from './usePageBranding.ts';

interface Props {
  title: string;
  text: string;
  /** The page knows its company by itself. */
  hasOwnBranding?: boolean;
  children: ReactNode;
}

export function AuthLayout({ title, text, hasOwnBranding = false, children }: Props) {
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  if (!usePageBranding(!hasOwnBranding)) return null;
  return (
    <Stack
      component="main"
      sx={{ minHeight: '100dvh', alignItems: 'center', justifyContent: 'center', gap: 6, p: 4 }}
    >
      <PageTitle>{title}</PageTitle>
      <Stack sx={{ alignItems: 'center', gap: 1, textAlign: 'center' }}>
        <Logo size={48} />
        <Typography variant="h1" sx={{ mt: 3 }}>
          {title}
        </Typography>
        <Typography color="textSecondary">{text}</Typography>
      </Stack>
      <Paper
        variant="outlined"
        sx={{ display: 'grid', gap: 4, width: '100%', maxWidth: 380, p: 6, borderRadius: '10px' }}
      >
        {children}
      </Paper>
      <Stack direction="row" role="group" aria-label={shared('language')}>
        {languageOptions.map(({ value, label }) => (
          <Button
            key={value}
            variant="text"
            size="small"
            lang={value}
            aria-pressed={value === language}
            onClick={() => chooseLanguage(value)}
            sx={
              value === language
                ? { color: 'text.primary', fontWeight: 600 }
                : { color: 'text.secondary', fontWeight: 400 }
            }
          >
            {label}
          </Button>
        ))}
      </Stack>
    </Stack>
  );
}
