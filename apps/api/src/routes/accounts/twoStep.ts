import type { api, Translated } from '@balcao/contracts';
import { beginTwoStep, renewRecoveryCodes, turnOffTwoStep, turnOnTwoStep } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

const OFF: Translated = {
  pt: 'Verificação em duas etapas desativada.',
  en: 'Two-step sign-in is off.',
  es: 'Verificación en dos pasos desactivada.',
};

export const twoStep: Handlers<typeof api.twoStep> = {
  begin: ({ actor, body }) => beginTwoStep(actor, body.password),
  turnOn: ({ actor, body }) => turnOnTwoStep(actor, body.code),
  renewRecoveryCodes: ({ actor, body }) => renewRecoveryCodes(actor, body.password),
  async turnOff({ actor, body, language }) {
    await turnOffTwoStep(actor, body.password);
    return { message: OFF[language] };
  },
};
