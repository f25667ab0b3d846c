import type { api, PasswordReset, Translated } from '@balcao/contracts';
import { askForResetCode, isMailSet, resetPassword } from '@balcao/core';
import type { CallContext, Handlers } from '../../invoke/handlers.ts';

const SENT: Translated = { pt: 'Email enviado com sucesso!', en: 'Email sent!', es: '¡Correo enviado!' };
const RESET: Translated = {
  pt: 'Senha redefinida com sucesso.',
  en: 'Password reset successfully.',
  es: 'Contraseña restablecida con éxito.',
};

export const passwordReset: Handlers<typeof api.passwordReset> = {
  status: () => ({ available: isMailSet() }),
  async ask({ params, language }) {
    await askForResetCode(params.email, language);
    return { message: SENT[language] };
  },
  reset: (call) => reset(call.body, call),
  resetByPath: (call) => reset(call.params, call),
};

async function reset(given: PasswordReset, { ipAddress, language }: CallContext) {
  await resetPassword(given, ipAddress);
  return { message: RESET[language] };
}
