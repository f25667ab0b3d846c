import type { Translated } from '@balcao/contracts';
import type { Registration } from '../../infra/runtime/index.ts';

interface Kind {
  title: Translated;
  text: Translated;
  link: string;
  /** A recurring job keeps it true with `setAlerts`, so it cannot be dismissed. */
  isWatched?: boolean;
  /** It is about the install, so the company's supers are told in place of its admins. */
  isForSupers?: boolean;
}

const LEFT_TO_PEOPLE: Translated = {
  pt: 'Enquanto isso, os clientes vão para a equipe.',
  en: 'Meanwhile, its customers go to the team.',
  es: 'Mientras tanto, los clientes pasan al equipo.',
};

const kinds = {
  connectionDown: {
    title: {
      pt: 'A conexão {name} está fora do ar',
      en: 'The connection {name} is down',
      es: 'La conexión {name} está caída',
    },
    text: {
      pt: 'Está assim há mais de {minutes} minutos. As respostas ficam na fila até ela voltar. A tela Conexões diz o motivo e o que fazer.',
      en: 'It has been so for over {minutes} minutes. Replies wait until it is back. The Connections screen says why, and what to do.',
      es: 'Lleva más de {minutes} minutos así. Las respuestas esperan hasta que vuelva. La pantalla Conexiones dice el motivo y qué hacer.',
    },
    link: '/connections',
    isWatched: true,
  },
  unseenInQueue: {
    title: {
      pt: 'Nenhum atendente vê quem espera em {name}',
      en: 'No agent sees who is waiting in {name}',
      es: 'Ningún agente ve a quien espera en {name}',
    },
    text: {
      pt: 'Clientes esperando: {count}. Ponha alguém nessa fila, em Usuários, ou atenda você.',
      en: 'Customers waiting: {count}. Put somebody in that queue, under Users, or answer them yourself.',
      es: 'Clientes esperando: {count}. Pon a alguien en esa cola, en Usuarios, o atiéndelos tú.',
    },
    link: '/users',
    isWatched: true,
  },
  unseenWithoutQueue: {
    title: {
      pt: 'Nenhum atendente vê quem espera sem fila',
      en: 'No agent sees who is waiting with no queue',
      es: 'Ningún agente ve a quien espera sin cola',
    },
    text: {
      pt: 'Clientes esperando: {count}. Transfira-os para uma fila com atendentes, ou atenda você.',
      en: 'Customers waiting: {count}. Transfer them to a queue that has agents, or answer them yourself.',
      es: 'Clientes esperando: {count}. Transfiérelos a una cola con agentes, o atiéndelos tú.',
    },
    link: '/tickets',
    isWatched: true,
  },
  promptFailing: {
    title: {
      pt: 'A IA do prompt {name} falhou',
      en: 'The AI of the prompt {name} failed',
      es: 'La IA del prompt {name} falló',
    },
    text: LEFT_TO_PEOPLE,
    link: '/prompts',
  },
  integrationFailing: {
    title: {
      pt: 'A integração {name} falhou',
      en: 'The integration {name} failed',
      es: 'La integración {name} falló',
    },
    text: LEFT_TO_PEOPLE,
    link: '/queue-integration',
  },
  billCopyFailing: {
    title: {
      pt: 'A segunda via da fila {name} falhou',
      en: 'Bill copies failed in the queue {name}',
      es: 'La copia de facturas falló en la cola {name}',
    },
    text: LEFT_TO_PEOPLE,
    link: '/settings',
  },
  voiceFailing: {
    title: {
      pt: 'A voz do prompt {name} falhou',
      en: 'The voice of the prompt {name} failed',
      es: 'La voz del prompt {name} falló',
    },
    text: {
      pt: 'Enquanto isso, as respostas vão em texto. Confira a chave e a região do Azure.',
      en: 'Meanwhile, replies go as text. Check the Azure key and region.',
      es: 'Mientras tanto, las respuestas van como texto. Revisa la clave y la región de Azure.',
    },
    link: '/prompts',
  },
  scriptNotRun: {
    title: {
      pt: 'Um script do fluxo {name} não foi executado',
      en: 'A script of the flow {name} was not run',
      es: 'Un script del flujo {name} no se ejecutó',
    },
    text: {
      pt: 'O fluxo seguiu sem o resultado dele. No Typebot, desligue “Execute on client” nesse bloco.',
      en: 'The flow went on without its result. In Typebot, turn off “Execute on client” in that block.',
      es: 'El flujo siguió sin su resultado. En Typebot, desactiva “Execute on client” en ese bloque.',
    },
    link: '/queue-integration',
  },
  campaignPaused: {
    title: {
      pt: 'A campanha {name} foi pausada',
      en: 'The campaign {name} was paused',
      es: 'La campaña {name} se pausó',
    },
    text: {
      pt: 'Ela não envia nada até você reiniciá-la. O relatório dela diz o motivo.',
      en: 'It sends nothing until you restart it. Its report says why.',
      es: 'No envía nada hasta que la reanudes. Su informe dice el motivo.',
    },
    link: '/campaigns',
  },
  workHeld: {
    title: { pt: 'Há envios retidos', en: 'Some sending is held', es: 'Hay envíos retenidos' },
    text: {
      pt: 'Vieram de um backup, ou de um usuário que saiu. Libere-os ou descarte-os em Revisar, no alto de qualquer tela.',
      en: 'It came from a backup, or from a user who has left. Release or discard it under Review, at the top of any screen.',
      es: 'Vienen de una copia de seguridad, o de un usuario que se fue. Libéralos o descártalos en Revisar, arriba en cualquier pantalla.',
    },
    link: '/tickets',
    isWatched: true,
  },
  webhookStopped: {
    title: {
      pt: 'O webhook de {host} foi desligado',
      en: 'The webhook at {host} was turned off',
      es: 'El webhook de {host} se desactivó',
    },
    text: {
      pt: 'Ele não recebe nem guarda eventos até você ligá-lo de novo.',
      en: 'It gets and keeps no events until you turn it on again.',
      es: 'No recibe ni guarda eventos hasta que lo actives de nuevo.',
    },
    link: '/messages-api?tab=webhooks',
  },
  storageNearlyFull: {
    title: {
      pt: 'O espaço para arquivos está acabando',
      en: 'The room for files is running out',
      es: 'El espacio para archivos se está acabando',
    },
    text: {
      pt: 'A empresa usa mais de 90% do que o plano permite. Quando acabar, ninguém envia arquivos. Peça um plano maior, ou exclua atendimentos antigos.',
      en: 'The company uses over 90% of what its plan allows. Once it is gone, nobody can send files. Ask for a larger plan, or delete old tickets.',
      es: 'La empresa usa más del 90% de lo que permite su plan. Cuando se acabe, nadie podrá enviar archivos. Pide un plan mayor, o elimina tickets antiguos.',
    },
    link: '/subscription',
    isWatched: true,
  },
  storageFull: {
    title: {
      pt: 'O espaço para arquivos acabou',
      en: 'There is no room left for files',
      es: 'No queda espacio para archivos',
    },
    text: {
      pt: 'Ninguém consegue enviar arquivos. Os textos seguem, e tudo o que os clientes mandam continua chegando. Peça um plano maior, ou exclua atendimentos antigos.',
      en: 'Nobody can send files. Texts go on, and all that customers send still arrives. Ask for a larger plan, or delete old tickets.',
      es: 'Nadie puede enviar archivos. Los textos siguen, y todo lo que envían los clientes sigue llegando. Pide un plan mayor, o elimina tickets antiguos.',
    },
    link: '/subscription',
    isWatched: true,
  },
  diskLow: {
    title: {
      pt: 'O disco do servidor está enchendo',
      en: 'The server’s disk is filling up',
      es: 'El disco del servidor se está llenando',
    },
    text: {
      pt: 'Com menos de {gigabytes} GB livres, nenhuma empresa envia arquivos. Libere espaço ou aumente o disco. Quem mais guarda arquivos é {name}.',
      en: 'With under {gigabytes} GB free, no company can send files. Free some space or enlarge the disk. {name} keeps the most in files.',
      es: 'Con menos de {gigabytes} GB libres, ninguna empresa podrá enviar archivos. Libera espacio o amplía el disco. Quien más archivos guarda es {name}.',
    },
    link: '/settings?tab=companies',
    isWatched: true,
    isForSupers: true,
  },
  diskFull: {
    title: {
      pt: 'O disco do servidor está cheio',
      en: 'The server’s disk is full',
      es: 'El disco del servidor está lleno',
    },
    text: {
      pt: 'Há menos de {gigabytes} GB livres, e nenhuma empresa envia arquivos. Libere espaço ou aumente o disco, antes que as mensagens parem. Quem mais guarda arquivos é {name}.',
      en: 'Under {gigabytes} GB is free, and no company can send files. Free some space or enlarge the disk, before messages stop. {name} keeps the most in files.',
      es: 'Quedan menos de {gigabytes} GB libres, y ninguna empresa puede enviar archivos. Libera espacio o amplía el disco, antes de que se detengan los mensajes. Quien más archivos guarda es {name}.',
    },
    link: '/settings?tab=companies',
    isWatched: true,
    isForSupers: true,
  },
} satisfies Record<string, Kind>;

export type AlertKind = keyof typeof kinds;

export const alertKinds: Record<AlertKind, Kind> = kinds;

/** A kind of a higher module's own. Its `module.ts` lists `register`. */
export function defineAlertKind(name: string, kind: Kind): { name: AlertKind; register: Registration } {
  return { name: name as AlertKind, register: () => void Object.assign(alertKinds, { [name]: kind }) };
}
