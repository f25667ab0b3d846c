import { CssBaseline, ThemeProvider } from '@mui/material';
import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { Navigation, queryClient, useLanguage } from '../client/index.ts';
import { Brand, theme, Toasts, Tooltips } from '../ui/index.ts';
import { AppRoutes } from './AppRoutes.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

export function App() {
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <ThemeProvider theme={theme} modeStorageKey="preferredTheme" noSsr disableTransitionOnChange>
      <CssBaseline enableColorScheme />
      <Brand />
      <QueryClientProvider client={queryClient}>
        <ErrorBoundary>
          <BrowserRouter>
            <Navigation />
            <AppRoutes />
          </BrowserRouter>
        </ErrorBoundary>
        <Toasts />
        <Tooltips />
      </QueryClientProvider>
    </ThemeProvider>
  );
}
