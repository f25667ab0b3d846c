import { numberTestEvent } from './numberTests/index.ts';

export const whatsappTopics = {
  numberTest: numberTestEvent,
};
