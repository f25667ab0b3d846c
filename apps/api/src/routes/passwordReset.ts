import type { api, PasswordReset, Translated } from '@balcao/contracts';
import { isMailSet, mailResetCode, recordDeedOf, resetPassword } from '@balcao/core';
import type { Request } from 'express';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';

const SENT: Translated = { pt: 'Email enviado com sucesso!', en: 'Email sent!', es: '¡Correo enviado!' };
const RESET: Translated = {
  pt: 'Senha redefinida com sucesso.',
  en: 'Password reset successfully.',
  es: 'Contraseña restablecida con éxito.',
};

export const passwordReset: Handlers<typeof api.passwordReset> = {
  status: () => ({ available: isMailSet() }),
  async ask({ params, request }) {
    await mailResetCode(params.email, languageOf(request));
    return { message: SENT[languageOf(request)] };
  },
  reset: ({ body, request }) => reset(body, request),
  resetByPath: ({ params, request }) => reset(params, request),
};

async function reset(given: PasswordReset, request: Request) {
  await resetPassword(given);
  await recordDeedOf(given.email, { kind: 'signIn', action: 'passwordReset.reset', address: request.ip });
  return { message: RESET[languageOf(request)] };
}
