import type { api, Translated } from '@balcao/contracts';
import { networkOf, readRuleLog, receiveCall, rehearseRule, renewRuleHook, ruleService } from '@balcao/core';
import { isFromPage, showNotice } from '../../http/forms.ts';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

const THANKS: Translated = {
  pt: 'Recebemos os seus dados. Obrigado!',
  en: 'We have received your details. Thank you!',
  es: 'Recibimos tus datos. ¡Gracias!',
};

export const rules: Handlers<typeof api.rules> = {
  ...resourceHandlers(ruleService),
  rehearse: ({ actor, body }) => rehearseRule(actor, body),
  log: ({ actor, params, query }) => readRuleLog(actor, params.id, query),
  renewHook: ({ actor, params }) => renewRuleHook(actor, params.id),

  async call({ params, body, language, ipAddress, request, response }) {
    const { thanksUrl } = await receiveCall(params.token, body, networkOf(ipAddress));
    if (isFromPage(request) && thanksUrl) response.redirect(303, thanksUrl);
    else if (isFromPage(request)) showNotice(response, THANKS[language]);
    return { status: 'received' };
  },
};
