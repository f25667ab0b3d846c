import { plainText, type MediaType } from '@balcao/contracts';
import {
  CalendarDays,
  ChartBar,
  CircleDashed,
  CircleHelp,
  Clock,
  FileText,
  Image,
  Link,
  MapPin,
  Mic,
  PhoneMissed,
  ShoppingCart,
  Sticker,
  Tag,
  UserRound,
  UsersRound,
  Video,
  type LucideIcon,
} from 'lucide-react';
import { useTexts, type Texts } from '../../../ui/index.ts';

type Kind = Exclude<MediaType, 'chat'>;

export const kindTexts = {
  image: { pt: 'Foto', en: 'Photo', es: 'Foto' },
  video: { pt: 'Vídeo', en: 'Video', es: 'Vídeo' },
  audio: { pt: 'Áudio', en: 'Audio', es: 'Audio' },
  application: { pt: 'Documento', en: 'Document', es: 'Documento' },
  sticker: { pt: 'Figurinha', en: 'Sticker', es: 'Sticker' },
  locationMessage: { pt: 'Localização', en: 'Location', es: 'Ubicación' },
  vcard: { pt: 'Contato', en: 'Contact', es: 'Contacto' },
  poll: { pt: 'Enquete', en: 'Poll', es: 'Encuesta' },
  order: { pt: 'Pedido', en: 'Order', es: 'Pedido' },
  product: { pt: 'Produto', en: 'Product', es: 'Producto' },
  event: { pt: 'Evento', en: 'Event', es: 'Evento' },
  invite: { pt: 'Convite', en: 'Invitation', es: 'Invitación' },
  story: { pt: 'Story', en: 'Story', es: 'Historia' },
  link: { pt: 'Conteúdo compartilhado', en: 'Shared content', es: 'Contenido compartido' },
  call_log: { pt: 'Chamada perdida', en: 'Missed call', es: 'Llamada perdida' },
  unsupported: { pt: 'Mensagem não suportada', en: 'Unsupported message', es: 'Mensaje no compatible' },
  ciphertext: { pt: 'Aguardando a mensagem', en: 'Waiting for the message', es: 'Esperando el mensaje' },
} satisfies Texts<Kind>;

export const kindIcons: Record<Kind, LucideIcon> = {
  image: Image,
  video: Video,
  audio: Mic,
  application: FileText,
  sticker: Sticker,
  locationMessage: MapPin,
  vcard: UserRound,
  poll: ChartBar,
  order: ShoppingCart,
  product: Tag,
  event: CalendarDays,
  invite: UsersRound,
  story: CircleDashed,
  link: Link,
  call_log: PhoneMissed,
  unsupported: CircleHelp,
  ciphertext: Clock,
};

const ENOUGH_FOR_A_LINE = 500;

/** The kinds whose body has a fact on each line. */
const LISTED = new Set<MediaType>(['order', 'product', 'event', 'invite']);

interface Props {
  mediaType: MediaType;
  text: string;
}

/** A message in a few words, for where no icon can go, such as a desktop notification. */
export function usePreviewText() {
  const t = useTexts(kindTexts);
  return ({ mediaType, text }: Props): string => {
    const words = mediaType === 'locationMessage' ? text.replace(/^[^|]*\|[^|]*\|/, '') : text;
    const start = words.slice(0, ENOUGH_FOR_A_LINE);
    return (
      plainText(LISTED.has(mediaType) ? start.replace(/\n+/g, ' · ') : start) ||
      (mediaType === 'chat' ? '' : t(mediaType))
    );
  };
}

/** A message in one line. It is inline: put it in something that cuts it short. */
export function MessagePreview(props: Props) {
  const gistOf = usePreviewText();
  const Icon = props.mediaType !== 'chat' && kindIcons[props.mediaType];
  return (
    <>
      {Icon && <Icon style={{ width: 14, height: 14, marginRight: 4, verticalAlign: -2 }} />}
      {gistOf(props)}
    </>
  );
}
