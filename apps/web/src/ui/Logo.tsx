import { useStore } from '../client/index.ts';
import { brand } from './Brand.tsx';
import { color } from './theme/tokens.ts';

/** The brand's own, on white so that any shows in the dark theme too. Without one, a speech bubble over a counter. */
export function Logo({ size = 24, width = 5 * size }: { size?: number; width?: number }) {
  const address = useStore(brand)?.logoUrl;
  if (address) {
    const style = {
      height: size,
      maxWidth: width,
      padding: 2,
      borderRadius: 6,
      objectFit: 'contain',
      background: 'white',
    } as const;
    return <img src={address} alt="" style={style} />;
  }
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden style={{ flexShrink: 0 }}>
      <rect width="32" height="32" rx="8" style={{ fill: color('primary.main') }} />
      <g style={{ fill: color('primary.contrastText') }}>
        <path d="M12 7h8a4 4 0 0 1 4 4v2a4 4 0 0 1-4 4h-4l-4 3.5V17a4 4 0 0 1-4-4v-2a4 4 0 0 1 4-4Z" />
        <rect x="6" y="22.5" width="20" height="3" rx="1.5" />
      </g>
    </svg>
  );
}
