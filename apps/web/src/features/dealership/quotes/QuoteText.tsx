import { Box } from '@mui/material';
import { FormattedText } from '../../inbox/messages/index.ts';

/** A quote as the customer reads it. */
export const QuoteText = ({ body }: { body: string }) => (
  <Box
    sx={{
      p: 3,
      borderRadius: '12px',
      bgcolor: 'action.selected',
      whiteSpace: 'pre-wrap',
      overflowWrap: 'anywhere',
    }}
  >
    <FormattedText text={body} isWhole />
  </Box>
);
