import type { Texts } from '../../../ui/index.ts';

export const texts = {
  unsupported: {
    pt: 'Mensagem de um tipo não suportado. Veja no celular.',
    en: 'This kind of message is not supported. See it on the phone.',
    es: 'Tipo de mensaje no compatible. Míralo en el móvil.',
  },
  ciphertext: {
    pt: 'Aguardando esta mensagem. Pode levar um instante.',
    en: 'Waiting for this message. It may take a moment.',
    es: 'Esperando este mensaje. Puede tardar un momento.',
  },
  onlyOnPhone: {
    pt: 'Só pode ser aberta no celular.',
    en: 'It opens only on the phone.',
    es: 'Solo se puede abrir en el móvil.',
  },
  voiceCall: { pt: 'Chamada de voz perdida', en: 'Missed voice call', es: 'Llamada de voz perdida' },
  videoCall: { pt: 'Chamada de vídeo perdida', en: 'Missed video call', es: 'Videollamada perdida' },
  downloading: { pt: 'Baixando…', en: 'Downloading…', es: 'Descargando…' },
  notDownloaded: { pt: 'Não baixado', en: 'Not downloaded', es: 'Sin descargar' },
  play: { pt: 'Ouvir', en: 'Play', es: 'Escuchar' },
  pause: { pt: 'Pausar', en: 'Pause', es: 'Pausar' },
  position: { pt: 'Posição no áudio', en: 'Position in the audio', es: 'Posición en el audio' },
  speed: { pt: 'Velocidade: {rate}', en: 'Speed: {rate}', es: 'Velocidad: {rate}' },
  chat: { pt: 'Conversar', en: 'Chat', es: 'Conversar' },
  chatWith: { pt: 'Conversar com {name}', en: 'Chat with {name}', es: 'Conversar con {name}' },
  fromAd: { pt: 'Veio de um anúncio', en: 'Came from an ad', es: 'Vino de un anuncio' },
} satisfies Texts;
