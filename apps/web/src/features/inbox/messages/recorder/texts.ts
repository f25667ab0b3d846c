import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  recording: { pt: 'Gravação', en: 'Recording', es: 'Grabación' },
  asking: { pt: 'Aguardando o microfone…', en: 'Waiting for the microphone…', es: 'Esperando el micrófono…' },
  discard: { pt: 'Descartar gravação', en: 'Discard recording', es: 'Descartar grabación' },
  send: { pt: 'Enviar áudio', en: 'Send audio', es: 'Enviar audio' },
  tooShort: {
    pt: 'A gravação ficou curta demais e foi descartada.',
    en: 'The recording was too short, and was discarded.',
    es: 'La grabación fue demasiado corta y se descartó.',
  },
  needsHttps: {
    pt: 'O navegador só libera o microfone em endereços HTTPS. Fale com o administrador.',
    en: 'The browser allows the microphone only on HTTPS addresses. Ask your administrator.',
    es: 'El navegador solo permite el micrófono en direcciones HTTPS. Habla con el administrador.',
  },
  notAllowed: {
    pt: 'O microfone está bloqueado. Libere-o nas permissões do site, ao lado do endereço.',
    en: "The microphone is blocked. Allow it in the site's permissions, beside the address.",
    es: 'El micrófono está bloqueado. Permítelo en los permisos del sitio, junto a la dirección.',
  },
  noMicrophone: {
    pt: 'Nenhum microfone encontrado. Conecte um e tente de novo.',
    en: 'No microphone was found. Plug one in and try again.',
    es: 'No se encontró ningún micrófono. Conecta uno e inténtalo de nuevo.',
  },
  failed: {
    pt: 'Não foi possível usar o microfone. Outro programa pode estar com ele.',
    en: 'The microphone could not be used. Another program may have it.',
    es: 'No se pudo usar el micrófono. Puede que otro programa lo esté usando.',
  },
} satisfies Texts;
