import type { aiModules } from '@balcao/contracts';
import type { Texts } from '../../../../ui/index.ts';
import { catalogueTexts } from '../texts.ts';

export const texts = {
  ...catalogueTexts,
  title: { pt: 'Configuração de IA', en: 'AI configuration', es: 'Configuración de IA' },
  description: {
    pt: 'Instruções e arquivos que se somam ao prompt de uma fila. Preços e promoções a IA consulta no catálogo.',
    en: 'Instructions and files that are added to a queue’s prompt. The AI looks prices and promotions up in the catalogue.',
    es: 'Instrucciones y archivos que se suman al prompt de una cola. La IA consulta precios y promociones en el catálogo.',
  },
  add: { pt: 'Nova configuração', en: 'New configuration', es: 'Nueva configuración' },
  edit: { pt: 'Editar configuração', en: 'Edit configuration', es: 'Editar configuración' },
  empty: {
    pt: 'Ensine à IA as regras da loja, como os documentos para financiar.',
    en: 'Teach the AI your rules, such as the papers needed for financing.',
    es: 'Enseña a la IA tus reglas, como los documentos para financiar.',
  },
  saved: { pt: 'Configuração salva com sucesso!', en: 'Configuration saved.', es: 'Configuración guardada.' },
  deleted: { pt: 'Configuração excluída.', en: 'Configuration deleted.', es: 'Configuración eliminada.' },
  subject: { pt: 'Módulo e título', en: 'Module and title', es: 'Módulo y título' },
  instructions: { pt: 'Prompt', en: 'Prompt', es: 'Prompt' },
  file: { pt: 'Arquivo', en: 'File', es: 'Archivo' },
  module: { pt: 'Módulo', en: 'Module', es: 'Módulo' },
  heading: { pt: 'Título', en: 'Title', es: 'Título' },
  queue: { pt: 'Fila', en: 'Queue', es: 'Cola' },
  noQueue: { pt: 'Nenhuma (fora de uso)', en: 'None (not in use)', es: 'Ninguna (sin uso)' },
  queueHint: {
    pt: 'Vale para o prompt que atende nesta fila e para os que transferem para ela.',
    en: 'It feeds the prompt that answers in this queue, and those that hand over to it.',
    es: 'Alimenta el prompt que atiende en esta cola y los que transfieren a ella.',
  },
  promptName: { pt: 'Nome do prompt', en: 'Prompt name', es: 'Nombre del prompt' },
  model: { pt: 'Modelo', en: 'Model', es: 'Modelo' },
  modelHint: {
    pt: 'Só uma anotação: quem responde é o modelo do prompt da fila.',
    en: 'Only a note: the model of the queue’s prompt is the one that answers.',
    es: 'Solo una nota: responde el modelo del prompt de la cola.',
  },
  promptText: { pt: 'Descrição do prompt', en: 'Prompt description', es: 'Descripción del prompt' },
  secrecy: {
    pt: 'Tudo o que a IA lê pode chegar ao cliente. Não escreva aqui preços mínimos.',
    en: 'Whatever the AI reads may reach a customer. Write no minimum prices here.',
    es: 'Todo lo que lee la IA puede llegar al cliente. No escribas aquí precios mínimos.',
  },
  textFile: { pt: 'Arquivo .txt', en: 'A .txt file', es: 'Archivo .txt' },
  fileHint: {
    pt: 'Opcional, com até 50.000 caracteres.',
    en: 'Optional, with up to 50,000 characters.',
    es: 'Opcional, con hasta 50.000 caracteres.',
  },
  toList: { pt: 'Todas as configurações', en: 'All configurations', es: 'Todas las configuraciones' },
  next: { pt: 'Próximo', en: 'Next', es: 'Siguiente' },
} satisfies Texts;

export const moduleNames = {
  Cartão: { pt: 'Cartão', en: 'Card', es: 'Tarjeta' },
  'Financiamento à Vista': {
    pt: 'Financiamento à Vista',
    en: 'Financing and cash',
    es: 'Financiación y contado',
  },
  Outro: { pt: 'Outro', en: 'Other', es: 'Otro' },
} satisfies Texts<(typeof aiModules)[number]>;
