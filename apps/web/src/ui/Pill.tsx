import { styled } from '@mui/material';
import { color, hairline } from './theme/tokens.ts';

/** A quiet word beside a name, such as "Default". */
export const Pill = styled('span')({
  marginLeft: 8,
  padding: '1px 6px',
  border: hairline,
  borderRadius: 6,
  fontSize: 12,
  fontWeight: 400,
  whiteSpace: 'nowrap',
  color: color('text.secondary'),
});
