import { styled } from '@mui/material';
import { memo, useCallback } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useLanguage } from '../../client/index.ts';
import { color, touch, type Screen } from '../../ui/index.ts';
import { screenAt } from '../screens.ts';

/** A link to a screen or a section, marked by its `aria-current`. */
export const MenuLink = styled(Link)({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  flexShrink: 0,
  gap: 8,
  minHeight: 32,
  padding: '0 10px',
  borderRadius: 6,
  fontWeight: 500,
  textDecoration: 'none',
  color: color('text.secondary'),
  outlineOffset: -2,
  [touch]: { minHeight: 44 },
  '&:hover': { backgroundColor: color('action.hover'), color: color('text.primary') },
  '&[aria-current]': { backgroundColor: color('action.selected'), color: color('primary.main') },
});

export const useCurrentScreen = (): Screen | undefined => screenAt(useLocation().pathname);

export const ScreenLink = memo(function ScreenLink({
  screen: { path, label, icon: Icon, badge: Badge },
  isCurrent,
  hasIcon = true,
  onClick,
}: {
  screen: Screen;
  isCurrent: boolean;
  hasIcon?: boolean;
  onClick?: () => void;
}) {
  const language = useLanguage();
  const reveal = useCallback(
    (link: HTMLElement | null) => link?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [],
  );
  return (
    <MenuLink
      to={path}
      aria-current={isCurrent ? 'page' : undefined}
      ref={isCurrent ? reveal : undefined}
      onClick={onClick}
    >
      {hasIcon && <Icon />}
      {label[language]}
      {Badge && <Badge />}
    </MenuLink>
  );
});
