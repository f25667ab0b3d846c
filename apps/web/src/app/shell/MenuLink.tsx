import { styled, useForkRef } from '@mui/material';
import { useEffect, useRef, type ComponentProps } from 'react';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { color, touch, type Screen } from '../../ui/index.ts';

const Entry = styled(Link)({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  height: 32,
  padding: '0 12px',
  borderRadius: 6,
  fontWeight: 500,
  textDecoration: 'none',
  color: color('text.secondary'),
  [touch]: { height: 44 },
  '&:hover': { backgroundColor: color('action.hover'), color: color('text.primary') },
  '&[aria-current]': { backgroundColor: color('action.selected'), color: color('primary.main') },
});

type Props = ComponentProps<'a'> & Pick<Screen, 'subpages'> & { to: string };

/** Marked, and scrolled into view, while its screen or one of that screen's subpages is open. */
export function MenuLink({ to, subpages = {}, ref, ...props }: Props) {
  const { pathname } = useLocation();
  const isCurrent =
    `${pathname}/`.startsWith(`${to}/`) || Object.keys(subpages).some((route) => matchPath(route, pathname));
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (isCurrent) link.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);
  return (
    <Entry {...props} ref={useForkRef(ref, link)} to={to} aria-current={isCurrent ? 'page' : undefined} />
  );
}
