import { styled } from '@mui/material';
import { useStore } from '../../client/index.ts';
import { color, hairline, touch } from '../theme/tokens.ts';
import { isSingleKey, shortcutOf, singleKeysOn } from './shortcuts.ts';

const onApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
const signs: Record<string, string> = {
  Mod: onApple ? '⌘' : 'Ctrl',
  Alt: onApple ? '⌥' : 'Alt',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

const Row = styled('span')({ display: 'inline-flex', gap: 4, marginLeft: 'auto', paddingLeft: 16 });
const Hint = styled(Row)({ [touch]: { display: 'none' } });
const Key = styled('kbd')({
  minWidth: 20,
  padding: '0 5px',
  border: hairline,
  borderRadius: 4,
  font: 'inherit',
  fontSize: 11,
  lineHeight: '18px',
  textAlign: 'center',
  color: color('text.secondary'),
});

const keysOf = (shortcut: string) =>
  shortcut.split('+').map((key) => <Key key={key}>{signs[key] ?? key}</Key>);

export const Keys = ({ shortcut }: { shortcut: string }) => <Row>{keysOf(shortcut)}</Row>;

/** An action's keys beside its name, when it has some and they are on. */
export function KeysHint({ actionId }: { actionId: string }) {
  const shortcut = shortcutOf(actionId);
  const singleKeys = useStore(singleKeysOn);
  if (!shortcut || (isSingleKey(shortcut) && !singleKeys)) return null;
  return <Hint aria-hidden>{keysOf(shortcut)}</Hint>;
}
