import { mapLinkOf, type Message } from '@balcao/contracts';
import { ExternalLink, MapPin } from 'lucide-react';
import { useTexts } from '../../../../ui/index.ts';
import { kindTexts } from '../MessagePreview.tsx';
import { Card } from './Card.tsx';

export function Location({ message }: { message: Message }) {
  const kinds = useTexts(kindTexts);
  const { location } = message.details;
  if (!location) return null;
  const { name, address, latitude, longitude } = location;
  return (
    <Card
      icon={<MapPin />}
      title={name || kinds('locationMessage')}
      detail={address || `${latitude.toFixed(5)}, ${longitude.toFixed(5)}`}
      href={mapLinkOf(location)}
    >
      <ExternalLink />
    </Card>
  );
}
