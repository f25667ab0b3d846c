import type { Message } from '@balcao/contracts';
import { Download, FileText } from 'lucide-react';
import { useLanguage } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { Card } from './Card.tsx';
import { texts } from './texts.ts';
import { downloadUrlOf, writeSize } from './writeMedia.ts';

/** A file to download: a document, or media that this browser cannot show. */
export function Document({ message: { details, mediaUrl, failure } }: { message: Message }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { name = '', size = 0 } = details.media ?? {};
  const facts = [/\.(\w{1,5})$/.exec(name)?.[1]?.toUpperCase(), size > 0 && writeSize(size, language)];
  if (!mediaUrl) facts.push(t(failure ? 'notDownloaded' : 'downloading'));
  return (
    <Card
      icon={<FileText />}
      title={name}
      detail={facts.filter(Boolean).join(' · ')}
      href={mediaUrl ? downloadUrlOf(mediaUrl) : undefined}
      download={name}
    >
      {mediaUrl && <Download />}
    </Card>
  );
}
