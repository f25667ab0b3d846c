import type { Message } from '@balcao/contracts';
import { Link, Typography } from '@mui/material';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** The address is shown and not the title, since it is the visitor's browser that tells it. */
export default function VisitedPage({ message: { details } }: { message: Message }) {
  const t = useTexts(texts);
  const { url = '', title, utm = {} } = details.page ?? {};
  const tags = [utm.source, utm.medium, utm.campaign].filter(Boolean).join(' / ');
  return (
    <Typography variant="caption" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
      {t('onPage')}{' '}
      <Link
        href={url}
        title={title}
        target="_blank"
        rel="noopener noreferrer"
        color="inherit"
        underline="always"
      >
        {url.replace(/^https?:\/\/(www\.)?/, '').slice(0, 80)}
      </Link>
      {tags && ` · ${tags}`}
    </Typography>
  );
}
