import { styled } from '@mui/material';
import { NavLink } from 'react-router-dom';
import { color } from './theme/tokens.ts';

/** A row of a list that leads somewhere, and is marked while that place is open. */
export const LinkRow = styled(NavLink)({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  padding: 8,
  borderRadius: 6,
  color: 'inherit',
  textDecoration: 'none',
  '&:focus-visible': { outlineOffset: -2 },
  '&:hover': { backgroundColor: color('action.hover') },
  '&.active': { backgroundColor: color('action.selected') },
});
