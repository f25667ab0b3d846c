import { conversationFields, type Condition, type Figure } from '@balcao/contracts';
import { styled } from '@mui/material';
import { Link } from 'react-router-dom';
import { color } from '../../../ui/index.ts';

/** The address that opens, over the dashboard, the conversations behind a figure. */
export function drillDownTo(figure: Figure, of = '', ...all: Condition[]): string {
  const params = { figure, ...(of && { of }), ...(all.length > 0 && { filter: JSON.stringify({ all }) }) };
  return `/?${new URLSearchParams(params).toString()}`;
}

/** No value stands for what had none. */
export const having = (field: keyof typeof conversationFields, value: string | number | null): Condition =>
  value === null || value === '' ? { field, op: 'isEmpty' } : { field, op: 'is', value };

/** A figure that leads to its conversations. */
export const FigureLink = styled(Link)({
  color: 'inherit',
  textDecoration: 'none',
  borderRadius: 4,
  '&:hover': { color: color('primary.main'), textDecoration: 'underline' },
});
