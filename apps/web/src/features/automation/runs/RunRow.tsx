import type { RuleLogEntry } from '@balcao/contracts';
import { Box, Link as MuiLink, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { hairline, phone, useDates, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const layout = {
  display: 'grid',
  gridTemplateColumns: '104px 168px minmax(0, 1fr)',
  alignItems: 'baseline',
  gap: '2px 12px',
  py: 2,
  borderBottom: hairline,
  overflowWrap: 'anywhere',
  [phone]: { gridTemplateColumns: 'auto minmax(0, 1fr)', '& > :last-child': { gridColumn: '1 / -1' } },
};

/** When, for whom and what. The ticket opens beside it, so that an unsaved rule stays. */
export function RunRow({
  at,
  contact,
  children,
}: Pick<RuleLogEntry, 'at' | 'contact'> & { children: ReactNode }) {
  const t = useTexts(texts);
  const dates = useDates();
  return (
    <Box role="listitem" sx={layout}>
      <Typography component="time" dateTime={at} variant="caption" color="textSecondary">
        {dates.dateTime(at)}
      </Typography>
      {contact ? (
        <MuiLink
          component={Link}
          to={contact.ticketUuid ? `/tickets/${contact.ticketUuid}` : `/contacts/${contact.id}`}
          target="_blank"
          color="inherit"
          underline="hover"
          sx={{ fontWeight: 500 }}
        >
          {contact.name}
        </MuiLink>
      ) : (
        <Typography color="textSecondary">{t('hidden')}</Typography>
      )}
      <Box>{children}</Box>
    </Box>
  );
}
