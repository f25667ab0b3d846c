import { Typography } from '@mui/material';

/** One line of secondary text, cut to whatever width its cell has. */
export const SecondaryLine = ({ children }: { children: string }) => (
  <Typography noWrap color="textSecondary" sx={{ contain: 'inline-size' }}>
    {children}
  </Typography>
);
