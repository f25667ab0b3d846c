import { styled } from '@mui/material';

const Circle = styled('span')({ width: 8, height: 8, borderRadius: '50%', flexShrink: 0 });
const Label = styled('span')({
  display: 'inline-flex',
  alignItems: 'center',
  gap: 6,
  minWidth: 0,
  maxWidth: '100%',
});
const Name = styled('span')({ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' });

export const Dot = ({ color }: { color: string }) => <Circle style={{ backgroundColor: color }} />;

/** How queues, tags and states are shown: the colour is a dot, and the words stay neutral. */
export function DotLabel({ color, name }: { color: string; name: string }) {
  return (
    <Label>
      <Dot color={color} />
      <Name>{name}</Name>
    </Label>
  );
}
