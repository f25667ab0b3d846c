import { generateKeyPairSync, randomUUID, verify, type KeyPairKeyObjectResult } from 'node:crypto';
import express from 'express';
import { z } from 'zod';
import { fakeService } from './service.ts';

const PROJECT = 'duas-rodas';
const EMAIL = 'balcao@duas-rodas.example.test';

const errorOf = (code: number, message: string) => ({ error: { code, message } });

const grant = z.object({
  grant_type: z.literal('urn:ietf:params:oauth:grant-type:jwt-bearer'),
  assertion: z.jwt({ alg: 'RS256' }),
});
const claims = z.object({
  iss: z.literal(EMAIL),
  aud: z.literal('https://oauth2.googleapis.com/token'),
  scope: z.literal('https://www.googleapis.com/auth/dialogflow'),
  exp: z.number().refine((seconds) => seconds * 1000 > Date.now()),
});
const query = z.object({
  queryInput: z.union([
    z.object({ text: z.object({ text: z.string().min(1).max(256), languageCode: z.string() }) }),
    z.object({ event: z.object({ name: z.literal('WELCOME'), languageCode: z.string() }) }),
  ]),
});

const INTENTS: [RegExp, string[], object?][] = [
  [/^(oi|olá|hello|hola)/i, ['Olá! Sou o assistente da Duas Rodas.', 'Como posso ajudar?']],
  [/horário/i, ['Abrimos de segunda a sexta, das 8h às 18h.']],
  [/atendente/i, ['Vou chamar alguém da equipe.'], { endInteraction: true }],
];

function resultFor(text: string) {
  const [, texts, intent] = INTENTS.find(([pattern]) => pattern.test(text)) ?? [];
  if (!texts) return { queryText: text, intent: { isFallback: true } };
  const fulfillmentMessages = texts.map((said) => ({ text: { text: [said] } }));
  return { queryText: text, fulfillmentText: texts[0], fulfillmentMessages, intent: { ...intent } };
}

/** Dialogflow ES and Google's token endpoint, with one agent and one service account. */
export function fakeDialogflow(url: string) {
  const dialogflow = fakeService(url, errorOf);
  const tokens = new Set<string>();
  let pair: KeyPairKeyObjectResult | undefined;
  const keys = () => (pair ??= generateKeyPairSync('rsa', { modulusLength: 2048 }));
  const keyFile = () => ({
    type: 'service_account',
    project_id: PROJECT,
    client_email: EMAIL,
    private_key: keys().privateKey.export({ type: 'pkcs8', format: 'pem' }),
  });

  function isGenuine(assertion: string): boolean {
    const [header = '', payload = '', signature = ''] = assertion.split('.');
    return (
      verify(
        'sha256',
        Buffer.from(`${header}.${payload}`),
        keys().publicKey,
        Buffer.from(signature, 'base64url'),
      ) && claims.safeParse(JSON.parse(Buffer.from(payload, 'base64url').toString())).success
    );
  }

  dialogflow.routes
    .get('/key.json', (_request, response) => response.json(keyFile()))
    .post('/token', express.urlencoded(), ({ body }, response) => {
      const { data } = grant.safeParse(body);
      if (!data || !isGenuine(data.assertion))
        return void response
          .status(400)
          .json({ error: 'invalid_grant', error_description: 'Invalid JWT Signature.' });
      const token = `ya29.${randomUUID()}`;
      tokens.add(`Bearer ${token}`);
      response.json({ access_token: token, expires_in: 3599, token_type: 'Bearer' });
    })
    .post('/v2/projects/:project/agent/sessions/:call', ({ params, body, headers }, response) => {
      const refuse = (code: number, message: string) =>
        void response.status(code).json(errorOf(code, message));
      const input = query.safeParse(body).data?.queryInput;
      if (!tokens.has(headers.authorization ?? ''))
        refuse(401, 'Request had invalid authentication credentials.');
      else if (params.project !== PROJECT)
        refuse(403, `IAM permission on 'projects/${params.project}/agent' denied.`);
      else if (!input || !/^[\w-]{1,36}:detectIntent$/.test(params.call)) refuse(400, 'Invalid argument.');
      else response.json({ queryResult: resultFor('text' in input ? input.text.text : 'Olá') });
    });
  return Object.assign(dialogflow, { keyFile, revokeTokens: () => tokens.clear() });
}
