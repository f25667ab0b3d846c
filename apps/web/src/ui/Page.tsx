import { PRODUCT_NAME } from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { createStore, useStore } from '../client/index.ts';
import { brand } from './Brand.tsx';
import { phone } from './theme/tokens.ts';

/** How many things await the user. It leads the tab's title on every screen. */
export const titleCount = createStore(0);

/** Names the browser's tab. */
export function PageTitle({ children: title }: { children: string }) {
  const count = useStore(titleCount);
  const product = useStore(brand)?.name ?? PRODUCT_NAME;
  useEffect(() => {
    document.title = `${count > 0 ? `(${count}) ` : ''}${title} · ${product}`;
  }, [title, count, product]);
  return null;
}

interface Props {
  title: string;
  description?: string;
  tools?: ReactNode;
  width?: number;
  children: ReactNode;
}

const USUAL_WIDTH = 1120;

/** A screen with a title, which scrolls as a whole. */
export function Page({ title, description, tools, width = USUAL_WIDTH, children }: Props) {
  return (
    <Box sx={{ flex: 1, overflowY: 'auto', position: 'relative', p: 8, [phone]: { p: 4 } }}>
      <PageTitle>{title}</PageTitle>
      {/* A narrow one starts where the others do, so that titles hold still between screens. */}
      <Box sx={{ maxWidth: Math.max(width, USUAL_WIDTH), mx: 'auto', '& > *': { maxWidth: width } }}>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 3, mb: 5 }}>
          <Box sx={{ flex: '1 1 240px' }}>
            <Typography variant="h1">{title}</Typography>
            {description && <Typography color="textSecondary">{description}</Typography>}
          </Box>
          {tools && (
            <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2, [phone]: { width: '100%' } }}>
              {tools}
            </Stack>
          )}
        </Stack>
        <div>{children}</div>
      </Box>
    </Box>
  );
}

/** What would be a page, inside another page's tab. */
export function PageSection({ title, description, tools, children }: Props) {
  return (
    <section aria-label={title}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2, my: 5 }}>
        <Typography color="textSecondary" sx={{ flex: '1 1 240px', [phone]: { flexBasis: '100%' } }}>
          {description}
        </Typography>
        {tools}
      </Stack>
      {children}
    </section>
  );
}
